#include "tests/support/program.hpp"
#include "tests/world/scripts/scripted.hpp"
#include "world/scripting/lua/reference.hpp"
#include "world/tools/lint/lint.hpp"

namespace riffle::test {
namespace {

constexpr const char* kFailing =
    "local function inner() error('oops') end\nzone:command('try', function() inner() end)";

}  // namespace

TEST(ScriptErrors, ReachTheLogWithATraceback) {
  Scenario game{chapel(kFailing), {}};
  game.join("Ada").does("try");
  EXPECT_THAT(script_log(game), AllOf(HasSubstr("a.lua:1: oops"), HasSubstr("a.lua:2")));
}

TEST(ScriptErrors, ReachBuildersAndNoPlayer) {
  Scenario game{chapel(kFailing), {}};
  auto bram = game.join("Bram");
  game.order("grant bram builder");
  EXPECT_THAT(game.join("Ada").does("try"), Not(testing::AnyOf(HasSubstr("oops"), HasSubstr("lua"))));
  EXPECT_EQ(times(bram.reads(), "a.lua:1: oops"), 1);
}

TEST(Checking, FindsASyntaxError) {
  EXPECT_THAT(findings_in(chapel("\n\nif then")), ElementsAre(StartsWith("a.lua:3:")));
}

TEST(Checking, FindsAnUnknownEventAndSaysWhatWasMeant) {
  EXPECT_THAT(findings_in(chapel("\nzone:on('haerd', print)")),
              ElementsAre(AllOf(StartsWith("a.lua:2:"), HasSubstr("\"heard\""))));
}

TEST(Checking, FindsAnUnknownIdAtTheTop) {
  EXPECT_THAT(findings_in(chapel("monster 'mnok'")),
              ElementsAre(AllOf(StartsWith("a.lua:1:"), HasSubstr("mnok"))));
}

TEST(Checking, FindsAnUnknownIdInsideAHandler) {
  EXPECT_THAT(findings_in(chapel(trying("\ne.actor:give_item('baed')"))),
              ElementsAre(AllOf(StartsWith("a.lua:2:"), HasSubstr("baed"))));
}

TEST(Checking, WarnsOfAnIdThatIsComparedWithoutItsZone) {
  EXPECT_THAT(findings_in(chapel(trying("print(e.item.id == 'bead')"))),
              ElementsAre(HasSubstr(R"(write "a:bead")")));
}

TEST(Checking, NamesTheModuleThatIsAtFault) {
  Zones zones = chapel("require 'shared'");
  zones["shared.lua"] = "\nreturn nil + 1";
  EXPECT_THAT(findings_in(zones), Contains(StartsWith("shared.lua:2:")));
}

TEST(Checking, RefusesAFileThatChangesTheWorldAsItLoads) {
  EXPECT_THAT(findings_in(chapel("room('nave'):spawn('rat')")), Contains(StartsWith("a.lua:1:")));
}

TEST(Checking, CountsWhatAScriptUsesAsUsed) {
  const auto warnings_of_bead = [](const std::string& script) {
    return std::ranges::count_if(lint(load(chapel(script))), [](const world::Diagnostic& found) {
      return found.message.find("\"bead\"") != std::string::npos;
    });
  };
  EXPECT_EQ(warnings_of_bead(""), 1);
  EXPECT_EQ(warnings_of_bead(trying("e.actor:give_item('bead')")), 0);
}

TEST(Tracing, ShowsEventsHandlersAndWhatTheyPrint) {
  Scenario game{chapel("zone:on('picked_up', function(e) print('saw', e.item.id) end)"), {}};
  auto ada = game.join("Ada");
  game.order("grant ada builder");
  ada.does("trace");
  EXPECT_THAT(ada.does("get candle"),
              AllOf(HasSubstr("[a] picked_up: actor Ada"), HasSubstr("runs a.lua:1"), HasSubstr("a:candle")));
  ada.does("trace off");
  EXPECT_EQ(ada.does("drop candle"), "You drop a candle.");
}

TEST(Docs, TheScriptReferenceAndStubsAreInStepWithTheBindings) {
  EXPECT_EQ(contents_of("docs/script-api.md"), world::script_reference())
      << "riffle api > docs/script-api.md";
  EXPECT_EQ(contents_of("docs/riffle.d.lua"), world::script_stubs())
      << "riffle api --format lua > docs/riffle.d.lua";
}

}  // namespace riffle::test
