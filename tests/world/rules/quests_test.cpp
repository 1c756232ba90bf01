#include "tests/world/scripts/scripted.hpp"
#include "world/tools/lint/lint.hpp"

namespace riffle::test {
namespace {

/// The monk gives the quest `q`, which pays 9 gold.
Zones with_quest(const std::string& keys, const std::string& more = "") {
  return {{"a.toml", std::string{kChapel} +
                         "[quests.q]\nname = 'Errand'\ngiver = 'monk'\nreward = [{ give_gold = 9 }]\n" +
                         keys + "\n" + more}};
}

}  // namespace

TEST(Quests, TheGiverStartsOneAndTheLogShowsItsStep) {
  Scenario game{with_quest("offer = 'Help, $name.'\nsteps = [{ kill = 'rat' }]"), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("talk monk"), AllOf(HasSubstr("Help, Ada."), HasSubstr("New quest: Errand.")));
  EXPECT_THAT(ada.does("quests"), AllOf(HasSubstr("Errand"), HasSubstr("Kill a rat.")));
}

TEST(Quests, EachKindOfStepIsMetByItsDeed) {
  const std::vector<std::pair<std::string, Lines>> cases{
      {"talk = 'rat'", {"east", "talk rat"}},
      {"talk = 'monk', about = 'bells'", {"talk monk", "ask monk about bells"}},
      {"talk = 'monk', about = 'bells'", {"say what of the bells?"}},
      {"give = 'candle', to = 'monk'", {"get candle", "give candle to monk"}},
      {"kill = 'rat'", {"east", "kill rat"}},
      {"take = 'candle'", {"get candle"}},
      {"arrive = 'yard'", {"east"}}};
  for (const auto& [step, commands] : cases) {
    Scenario game{with_quest("steps = [{ " + step + " }]"), {}};
    auto ada = game.join("Ada");
    ada.does("talk monk");
    ada.does_all({commands.begin(), commands.end() - 1});
    EXPECT_EQ(game.all_gold(), 0) << step;
    EXPECT_THAT(ada.does(commands.back()), HasSubstr("Quest finished: Errand.")) << step;
    EXPECT_EQ(game.all_gold(), 9) << step;
  }
}

TEST(Quests, StepsAreMetInOrder) {
  Scenario game{with_quest("steps = [{ take = 'candle' }, { talk = 'rat' }]"), {}};
  game.join("Ada").does_all({"talk monk", "east", "talk rat", "west", "get candle"});
  EXPECT_EQ(game.all_gold(), 0);
}

TEST(Quests, AStepMayLieInAnInstanceOfAnotherZone) {
  Zones zones = with_quest("steps = [{ kill = 'den:bat' }]", "[rooms.porch]");
  zones["a.toml"].replace(zones["a.toml"].find("east = 'yard'"), 13, "east = 'den'");
  zones["den.toml"] =
      "private = true\nback = 'a'\nspawn = [{ monster = 'bat' }]\nmonsters.bat = { hp = 1, hittability = "
      "100, damage = 0 }\n[rooms.den]";
  Scenario game{zones, {.start = "a"}};
  game.join("Ada").does_all({"talk monk", "east", "kill bat"});
  EXPECT_EQ(game.all_gold(), 9);
}

TEST(Quests, OneIsHadOnceEvenThroughARestart) {
  Scenario game{with_quest("steps = [{ arrive = 'yard' }]"), {}};
  const Lines round{"talk monk", "east", "west"};
  game.join("Ada").does_all(round);
  game.restart();
  game.join("Ada").does_all(round);
  EXPECT_EQ(game.all_gold(), 9);
}

TEST(Quests, ARepeatableOneComesBackAfterItsTime) {
  Scenario game{with_quest("repeat = '1m'\nsteps = [{ arrive = 'yard' }]"), {}};
  auto ada = game.join("Ada");
  ada.does_all({"talk monk", "east", "west"});
  EXPECT_THAT(ada.does("talk monk"), HasSubstr("again in"));
  game.advance(seconds(60));
  ada.does_all({"talk monk", "east"});
  EXPECT_EQ(game.all_gold(), 18);
}

TEST(Quests, OneWaitsForThoseBeforeIt) {
  Scenario game{with_quest("steps = [{ arrive = 'yard' }]",
                           "[quests.sequel]\ngiver = 'monk'\nafter = ['q']\nsteps = [{ kill = 'rat' }]"),
                {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("talk monk"), Not(HasSubstr("Sequel")));
  ada.does_all({"east", "west"});
  EXPECT_THAT(ada.does("talk monk"), HasSubstr("New quest: Sequel."));
}

TEST(Quests, AKillCountsForTheGroupAndNotForABystander) {
  Scenario game{with_quest("steps = [{ kill = 'rat' }]"), {}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does_all({"talk monk", "group bram"});
  bram.does_all({"talk monk", "group ada"});
  game.join("Cy").does_all({"talk monk", "east"});
  ada.does_all({"east", "kill rat"});
  EXPECT_EQ(game.all_gold(), 18);
}

TEST(Quests, AGuestCanFinishOneByGiving) {
  Scenario game{with_quest("steps = [{ give = 'candle', to = 'monk' }]"), {}};
  game.join("Guest1").does_all({"talk monk", "get candle", "give candle to monk"});
  EXPECT_EQ(game.all_gold(), 9);
  EXPECT_EQ(game.count("a:candle"), 0);
}

TEST(Quests, AGiftThatNoStepWantsIsKept) {
  Scenario game{with_quest("steps = [{ give = 'candle', to = 'monk' }]"), {}};
  auto ada = game.join("Ada");
  ada.does_all({"get candle", "give candle to monk"});
  EXPECT_THAT(ada.does("inventory"), HasSubstr("candle"));
}

TEST(Quests, ProgressFollowsAStepThatAnEditMoves) {
  Scenario game{with_quest("steps = [{ talk = 'rat' }, { take = 'candle' }]"), {}};
  auto ada = game.join("Ada");
  ada.does_all({"talk monk", "east", "talk rat", "west"});
  game.reload(with_quest("steps = [{ take = 'candle' }, { talk = 'rat' }]"));
  EXPECT_THAT(ada.does("get candle"), HasSubstr("Quest finished"));
}

TEST(Quests, CuttingOneOfTwoLikeStepsDoesNotMeetTheOther) {
  Scenario game{with_quest("steps = [{ talk = 'rat' }, { take = 'candle' }, { talk = 'rat' }]"), {}};
  auto ada = game.join("Ada");
  ada.does_all({"talk monk", "east", "talk rat", "west", "get candle"});
  game.reload(with_quest("steps = [{ take = 'candle' }, { talk = 'rat' }]"));
  EXPECT_EQ(game.all_gold(), 0);
  ada.does_all({"east", "talk rat"});
  EXPECT_EQ(game.all_gold(), 9);
}

TEST(Quests, AStepThatIsGivenAnIdKeepsItsCount) {
  Scenario game{with_quest("steps = [{ give = 'candle', to = 'monk', count = 3 }]"), {}};
  auto ada = game.join("Ada");
  ada.does_all({"talk monk", "get candle", "give candle to monk"});
  game.reload(with_quest("steps = [{ give = 'candle', to = 'monk', count = 3, id = 'wax' }]"));
  EXPECT_THAT(ada.does("quests"), HasSubstr("1 of 3"));
}

TEST(Quests, ABuilderSeesWhereAPlayerIsStuck) {
  Scenario game{with_quest("steps = [{ kill = 'rat' }]"), {}};
  game.join("Ada").does("talk monk");
  EXPECT_THAT(game.order("stat ada"), HasSubstr("Quest a:q: Kill a rat."));
}

TEST(Quests, CheckWarnsOfOneThatPaysForEver) {
  EXPECT_THAT(lint(load(with_quest("repeat = true\nsteps = [{ take = 'candle' }]"))),
              Contains(testing::Field(&world::Diagnostic::message, HasSubstr("pays again and again"))));
}

TEST(Quests, AClientThatAsksGetsTheLog) {
  Scenario game{with_quest("steps = [{ kill = 'rat', count = 2 }]"), {}};
  auto ada = game.join("Ada", {.topics = {.quests = true}});
  ada.types("talk monk");
  game.advance({2});
  std::vector<int> needed;
  for (const world::Delivery& delivery : ada.deliveries()) {
    const auto* log = delivery.message.as<world::QuestLog>();
    if (log != nullptr && !log->quests.empty()) needed.push_back(log->quests.front().needed);
  }
  EXPECT_THAT(needed, ElementsAre(2));
}

TEST(Quests, ProgressOutlastsTheQuestsRemoval) {
  const Zones zones = with_quest("steps = [{ talk = 'rat' }, { take = 'candle' }]");
  Scenario game{zones, {}};
  game.join("Ada").does_all({"talk monk", "east", "talk rat", "west"});
  game.restart(defs_of({{"a.toml", kChapel}}));
  game.restart(defs_of(zones));
  EXPECT_THAT(game.join("Ada").does("get candle"), HasSubstr("Quest finished"));
}

TEST(Quests, AnAbandonedOnePaysNothing) {
  Scenario game{with_quest("steps = [{ arrive = 'yard' }]"), {}};
  game.join("Ada").does_all({"talk monk", "quests abandon errand", "east"});
  EXPECT_EQ(game.all_gold(), 0);
}

TEST(Quests, AScriptStartsAndAdvancesOne) {
  Zones zones = with_quest("steps = [{ text = 'Pray twice.', count = 2 }]");
  zones["a.lua"] =
      trying("if e.actor:quest_step('q') then e.actor:advance_quest('q') else e.actor:start_quest('q') end");
  Scenario game{zones, {}};
  auto ada = game.join("Ada");
  ada.does("try");
  EXPECT_THAT(ada.does("try"), HasSubstr("Pray twice. (1 of 2)"));
  EXPECT_THAT(ada.does("try"), HasSubstr("Quest finished"));
}

TEST(Quests, AnUnknownIdIsAMistake) {
  EXPECT_THAT(findings_in(with_quest("steps = [{ kill = 'rta' }]")), Contains(HasSubstr("rta")));
}

}  // namespace riffle::test
