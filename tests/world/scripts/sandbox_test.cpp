#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {

TEST(Sandbox, HasNoWayOut) {
  for (const char* name :
       {"io", "os", "debug", "package", "coroutine", "load", "loadfile", "dofile", "string.dump"})
    EXPECT_EQ(value_of(name), "nil") << name;
}

TEST(Sandbox, TakesNoBytecode) {
  EXPECT_THAT(findings_in(chapel("\x1bLuaT")), Contains(StartsWith("a.lua:")));
}

TEST(Sandbox, RequiresOnlyFilesOfTheFolder) {
  EXPECT_THAT(findings_in(chapel("require '../x'")), Contains(StartsWith("a.lua:1:")));
}

TEST(Sandbox, StopsWhatWouldNeverEnd) {
  for (const char* body : {"while true do end", "while true do pcall(function() while true do end end) end",
                           "xpcall(function() while true do end end, function() while true do end end)",
                           "local s = ('a'):rep(5000) s:find(('a-'):rep(20) .. 'b')",
                           "table.sort({ 3, 2, 1 }, function() while true do end end)",
                           "table.move({}, 1, math.maxinteger - 1, 2)",
                           "string.gsub('abc', '.', function() while true do end end)"})
    EXPECT_THAT(outcome_of(body), HasSubstr("limits.script_instructions")) << body;
}

TEST(Sandbox, StopsAFileThatWouldNeverLoad) {
  EXPECT_THAT(findings_in(chapel("\nwhile true do end")),
              Contains(AllOf(StartsWith("a.lua:2:"), HasSubstr("instructions"))));
}

TEST(Sandbox, StopsEndlessRecursion) {
  for (const char* body :
       {"local function f() return 1 + f() end f()", "local function f() string.gsub('a', '.', f) end f()",
        "local t = setmetatable({}, { __index = function(t, k) return t[k] end }) return t.x"})
    EXPECT_THAT(outcome_of(body), HasSubstr("a.lua:1:")) << body;
}

TEST(Sandbox, RefusesAVastString) {
  for (const char* body : {"string.rep('x', 1 << 40)", "local s = 'x' for _ = 1, 40 do s = s .. s end"})
    EXPECT_THAT(outcome_of(body), HasSubstr("a.lua:1:")) << body;
}

TEST(Sandbox, BoundsMemoryEvenUnderPcall) {
  Scenario game{chapel(trying("local t = {} for i = 1, 1e6 do pcall(function() t[i] = ('x'):rep(999) .. i "
                              "end) end e.actor:tell('Done.')")),
                {.scripts = {.instructions = 10'000'000, .memory_kib = 512}}};
  EXPECT_THAT(game.join("Ada").does("try"), Not(HasSubstr("Done.")));
  EXPECT_THAT(script_log(game), HasSubstr("limits.script_memory_kib"));
}

TEST(Sandbox, BoundsTimers) {
  Scenario game{chapel(trying("for i = 1, 9 do zone:after('1h', 't' .. i) end") +
                       "for i = 1, 9 do zone:timer('t' .. i, print) end"),
                {.scripts = {.timers = 5}}};
  game.join("Ada").does("try");
  EXPECT_THAT(script_log(game), HasSubstr("limits.script_timers"));
}

TEST(Sandbox, RunsNoFinalizer) {
  EXPECT_THAT(outcome_of("setmetatable({}, { __gc = function() while true do end end })"), HasSubstr("__gc"));
}

TEST(Sandbox, HandlersThatSetEachOtherOffAreStopped) {
  Scenario game{chapel("zone:on('heard', function(e) e.actor:say('again') end)"), {}};
  EXPECT_LE(times(game.join("Ada").answer_to("say hi"), "again"), 8);
  EXPECT_THAT(script_log(game), HasSubstr("set each other off"));
}

TEST(Sandbox, OneZoneCannotChangeAnothersFunctions) {
  Zones zones = chapel("local shared = require 'shared'\n" +
                       trying("e.actor:tell(shared.word() .. ('x'):upper() .. tostring(leak))"));
  zones["shared.lua"] = "return { word = function() return 'mine' end }";
  zones["b.toml"] = "[rooms.b]";
  zones["b.lua"] = "require('shared').word = print string.upper = print leak = 1";
  EXPECT_EQ((Scenario{zones, {.start = "a"}}.join("Ada").does("try")), "mineXnil");
}

TEST(Sandbox, PairsGoesInSortedOrder) {
  EXPECT_EQ(outcome_of(
                "local s = '' for k in pairs { z = 1, m = 1, a = 1, 'x' } do s = s .. k end e.actor:tell(s)"),
            "1amz");
}

TEST(Sandbox, ShowsNoAddress) {
  EXPECT_THAT(value_of("tostring({}) .. tostring(print) .. ('%s'):format({})"), Not(HasSubstr("0x")));
}

TEST(Sandbox, LuckFollowsTheSeed) {
  const auto rolled_with = [](std::uint64_t seed) {
    return Scenario{chapel(trying("e.actor:tell(math.random(1 << 30) .. roll('1d1000'))")), {.seed = {seed}}}
        .join("Ada")
        .does("try");
  };
  EXPECT_EQ(rolled_with(1), rolled_with(1));
  EXPECT_NE(rolled_with(1), rolled_with(2));
}

TEST(Sandbox, PatternsAreLuas) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"('hello world'):find('o w')", "5,7"},
      {"('key = value'):match('^(%w+)%s*=%s*(%w+)$')", "key,value"},
      {"('f(a(b)c)d'):match('%b()')", "(a(b)c)"},
      {"('THE (quick) fox'):find('%f[%a]%a+', 5)", "6,10"},
      {"('abcabc'):match('(a)(.-)%1')", "a,bc"},
      {"('hello'):match('()ll()')", "3,5"},
      {"('abc'):gsub('', '-')", "-a-b-c-,4"},
      {"('abc'):gsub('%w', '%0%0', 2)", "aabbc,2"},
      {"('a b'):gsub('%w', { a = 'x' })", "x b,2"},
      {"('x-9]'):match('[^%a][0-9][]]')", "-9]"},
      {"('one two'):gmatch('%a+', 4)()", "two"},
      {"('a.b'):find('.', 1, true)", "2,2"},
      {"('%5.1f|%-3d|%q'):format(1.25, 7, 'a')", "  1.2|7  |\"a\""}};
  for (const auto& [call, results] : cases)
    EXPECT_EQ(value_of("'<' .. table.concat({ " + call + " }, ',')"), "<" + results) << call;
}

}  // namespace riffle::test
