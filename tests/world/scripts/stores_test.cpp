// Scripts' saved tables.

#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {
namespace {

constexpr const char* kScoreStore = R"(local s = store 'scores'
local function show(e, rows)
  local parts = {}
  for _, row in ipairs(rows) do parts[#parts + 1] = row.key end
  e.actor:tell('[' .. table.concat(parts, ' ') .. ']')
end
zone:command('fill', function(e)
  for key, value in pairs { ant = 3, bee = 10, beetle = 3, cat = 'none', [2] = { score = 4.5 }, [10] = -1, ['#2'] = true } do
    s:set(key, value)
  end
end)
zone:command('add', function(e) s:set(e.args, (s:get(e.args) or 0) + 1) end)
zone:command('erase', function(e) s:set(e.args, nil) end)
zone:command('peek', function(e) e.actor:tell(tostring(s:get(e.args))) end)
zone:command('rows', function(e) show(e, s:range()) end)
)";

class Stores : public testing::Test {
 protected:
  /// What Ada reads, and then what is logged, when that runs on a filled store.
  std::string filled_then(const std::string& body) {
    game.reload(chapel(kScoreStore + trying(body)));
    ada.does("fill");
    const std::string read = ada.does("try");
    return read + script_log(game);
  }

  Scenario game{chapel(kScoreStore), {}};
  Scenario::Player ada = game.join("Ada");
};

TEST_F(Stores, ListNumbersBeforeStrings) {
  EXPECT_EQ(filled_then("show(e, s:range())"), "[2 10 #2 ant bee beetle cat]");
}

TEST_F(Stores, IncludeBothEndsOfARange) {
  EXPECT_EQ(filled_then("show(e, s:range { from = 'ant', to = 'beetle' })"), "[ant bee beetle]");
}

TEST_F(Stores, FindKeysByPrefix) {
  EXPECT_EQ(filled_then("show(e, s:range { prefix = 'bee' })"), "[bee beetle]");
}

TEST_F(Stores, LimitAReversedRangeFromItsEnd) {
  EXPECT_EQ(filled_then("show(e, s:range { to = 'bee', reverse = true, limit = 2 })"), "[bee ant]");
}

TEST_F(Stores, HaveNothingInARangeThatEndsBeforeItBegins) {
  EXPECT_EQ(filled_then("show(e, s:range { from = 'cat', to = 'ant' })"), "[]");
}

TEST_F(Stores, RefuseAMisspelledPartOfARange) {
  EXPECT_THAT(filled_then("s:range { form = 1 }"), HasSubstr("range takes only from, to"));
}

TEST_F(Stores, RankNumbersAndScoresAndBreakTiesByKey) {
  EXPECT_EQ(filled_then("show(e, s:top(9))"), "[bee 2 ant beetle 10]");
}

TEST_F(Stores, RankFromTheBottom) { EXPECT_EQ(filled_then("show(e, s:bottom(1))"), "[10]"); }

TEST_F(Stores, RankARowByItsLatestValue) {
  EXPECT_EQ(filled_then("s:set('bee', 0) s:set('ant', nil) show(e, s:top(9))"), "[2 beetle bee 10]");
}

TEST_F(Stores, CountTheirRows) { EXPECT_EQ(filled_then("s:set('cat', nil) e.actor:tell(s.count)"), "6"); }

TEST_F(Stores, GiveCopiesOfTables) {
  EXPECT_EQ(filled_then("s:get(2).score = 1 e.actor:tell(s:get(2).score)"), "4.5");
}

TEST_F(Stores, RefuseAKeyThatIsNeitherWholeNorText) {
  EXPECT_THAT(filled_then("s:set(e.actor, 1)"), HasSubstr("a string or a whole number for a key"));
  EXPECT_THAT(filled_then("s:set(1.5, 1)"), HasSubstr("a whole number"));
}

TEST_F(Stores, KeepEveryKindOfKeyAndTheirRankingThroughARestart) {
  const std::string before = filled_then("show(e, s:range()) show(e, s:top(9))");
  game.restart();
  EXPECT_EQ(game.join("Ada").does("try"), before);
}

TEST_F(Stores, ForgetAnErasedRowForGood) {
  ada.does_all({"add ant", "erase ant"});
  game.restart();
  EXPECT_EQ(game.join("Ada").does("rows"), "[]");
}

TEST_F(Stores, AreAsTheyWereAfterAHandlerFails) {
  filled_then("s:set('ant', 9) s:set('bee', nil) s:set('dog', 1) error('no')");
  EXPECT_EQ(ada.does("rows"), "[2 10 #2 ant bee beetle cat]");
  EXPECT_EQ(ada.does("peek ant"), "3");
}

TEST_F(Stores, LoseAWriteThatWasPaidForWhenARestartRefundsThePayment) {
  filled_then("e.actor:give_gold(5) wait '1s' e.actor:take_gold(5) s:set('ant', 9) wait '1h'");
  game.advance(world::seconds(2));
  ASSERT_EQ(ada.does("peek ant"), "9");
  game.restart();
  ada = game.join("Ada");
  EXPECT_EQ(ada.does("peek ant"), "3");
  EXPECT_THAT(ada.does("inventory"), HasSubstr("Gold: 5"));
}

TEST_F(Stores, LetAllOfAFailedHandlerStandOnceAnotherHasBuiltOnItsRow) {
  filled_then("s:set('ant', 4) s:set('bee', 11) wait '5s' error('no')");
  ada.does("add ant");
  game.advance(world::seconds(6));
  EXPECT_EQ(ada.does("peek ant"), "5");
  EXPECT_EQ(ada.does("peek bee"), "11");
}

TEST_F(Stores, SleepWhileTheirScriptIsGone) {
  ada.does("add ant");
  game.restart(defs_of({{"b.toml", kChapel}}));
  game.restart(defs_of(chapel(kScoreStore)));
  EXPECT_EQ(game.join("Ada").does("peek ant"), "1");
}

Zones with_neighbor(const std::string& script) {
  Zones zones = chapel(script);
  zones["b.toml"] = "name = 'B'";
  zones["b.lua"] = "world:command('bump', function() store('scores'):set('ant', 7) end)";
  return zones;
}

TEST_F(Stores, OfOneNameInTwoZonesAreTwo) {
  game.reload(with_neighbor(kScoreStore));
  ada.does("bump");
  EXPECT_EQ(ada.does("peek ant"), "nil");
}

TEST_F(Stores, OfAnotherZoneAreReachedByTheirFullName) {
  game.reload(with_neighbor(trying("e.actor:tell(store('b:scores'):get('ant'))")));
  ada.does("bump");
  EXPECT_EQ(ada.does("try"), "7");
}

TEST_F(Stores, OfAnotherZoneAreBeyondAConfinedScript) {
  game.reload(
      with_neighbor("-- confined:\n" + trying("store('own'):set(1, 1) store('b:scores'):get('ant')")));
  ada.does("try");
  EXPECT_THAT(script_log(game), HasSubstr("confined to the zone a, and cannot reach the zone b"));
}

TEST(StoreLimits, StopAZoneAtItsRowsButLetOldOnesChange) {
  Scenario game{chapel(kScoreStore), {.scripts = {.store_rows = 1}}};
  auto ada = game.join("Ada");
  ada.does_all({"add ant", "add bee", "add ant"});
  EXPECT_THAT(script_log(game), HasSubstr("limits.store_rows)"));
  EXPECT_EQ(ada.does("rows"), "[ant]");
  EXPECT_EQ(ada.does("peek ant"), "2");
}

TEST(StoreLimits, StopOnePlayerAndNotTheNextAlsoAfterARestart) {
  Scenario game{chapel(kScoreStore), {.scripts = {.store_rows_per_player = 1}}};
  game.join("Ada").does("add ant");
  game.restart();
  game.join("Ada").does("add bee");
  EXPECT_THAT(script_log(game), HasSubstr("limits.store_rows_per_player"));
  auto bo = game.join("Bo");
  bo.does("add cat");
  EXPECT_EQ(bo.does("rows"), "[ant cat]");
}

TEST(StoreLimits, MakeRoomWhenARowIsErased) {
  Scenario game{chapel(kScoreStore), {.scripts = {.store_rows = 1, .store_rows_per_player = 1}}};
  auto ada = game.join("Ada");
  ada.does_all({"add ant", "erase ant", "add bee"});
  EXPECT_EQ(ada.does("rows"), "[bee]");
}

TEST(StoreLimits, StopAZoneAtItsBytes) {
  Scenario game{chapel(trying("store('s'):set(1, ('x'):rep(2000))")), {.scripts = {.store_kib = 1}}};
  game.join("Ada").does("try");
  EXPECT_THAT(script_log(game), HasSubstr("limits.store_kib"));
}

}  // namespace
}  // namespace riffle::test
