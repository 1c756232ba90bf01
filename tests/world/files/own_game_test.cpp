#include "tests/world/scripts/scripted.hpp"
#include "world/tools/lint/lint.hpp"
#include "world/tools/playtest/playing.hpp"

namespace riffle::test {
namespace {

/// No exit leads to its vault.
Zones with_a_vault(const Zones& more = {}) {
  Zones zones = more;
  zones["a.toml"] = R"(entrance = 'hall'
rooms.hall.exits = { north = 'yard' }
rooms.yard.exits = { south = 'hall' }
rooms.vault.exits = { up = 'hall' })";
  return zones;
}

Lines warnings_about(const Zones& zones, const std::string& start = "", const std::string& home = "") {
  Lines warnings = findings_in(zones);
  for (const world::Diagnostic& warning : world::lint(load(zones), start, world::kUsualDeals, home))
    warnings.push_back(warning.message);
  return warnings;
}

Lines reasons_against(const std::string& test, const Zones& zones, const world::Playing& how = {}) {
  const world::TestResult result = world::run_test({"a.play", test}, defs_of(zones), {}, how);
  Lines reasons;
  for (const world::Diagnostic& mistake : result.mistakes) reasons.push_back(mistake.message);
  for (const world::PlayFailure& failure : result.failures) reasons.push_back(failure.why);
  return reasons;
}

constexpr const char* kAsksNewcomers = R"(world:on('created', function(e)
  e.actor.vars.species = e.actor:choose('Which species?', { 'human', 'vesk' })
  e.actor.vars.callsign = e.actor:ask('Your callsign?')
end)
zone:command('try', function(e) e.actor:tell(e.actor.vars.callsign .. ' the ' .. e.actor.vars.species) end))";

}  // namespace

TEST(Reaching, ARoomThatNothingLeadsToIsWarnedOf) {
  EXPECT_THAT(warnings_about(with_a_vault()), ElementsAre(R"(the room "vault" cannot be reached)"));
}

TEST(Reaching, TheStartIsReached) { EXPECT_THAT(warnings_about(with_a_vault(), "a:vault"), IsEmpty()); }

TEST(Reaching, HomeIsReached) { EXPECT_THAT(warnings_about(with_a_vault(), "", "a:vault"), IsEmpty()); }

TEST(Reaching, AScriptLeadsToARoomThatItHoldsInAVariable) {
  const std::string script = "local to = { 'vault' }\n" + trying("e.actor:teleport(to[1])");
  EXPECT_THAT(warnings_about(with_a_vault({{"a.lua", script}})), IsEmpty());
}

TEST(Reaching, AScriptThatMovesNobodyLeadsNowhere) {
  EXPECT_THAT(warnings_about(with_a_vault({{"a.lua", trying("room('vault'):echo('Hush.')")}})),
              ElementsAre(HasSubstr("cannot be reached")));
}

TEST(Reaching, TheScriptOfAZoneWithoutPlacesLeadsToARoom) {
  const std::string script = "world:command('beam', function(e) e.actor:teleport('a:vault') end)";
  EXPECT_THAT(warnings_about(with_a_vault({{"b.toml", "name = 'Beams'"}, {"b.lua", script}})), IsEmpty());
}

TEST(Reaching, AFileOfOnlyWordsGetsNoWarning) {
  for (const char* words : {"words.health = 'Vitals'", "commands.remove = ['zap']",
                            "messages.'test.no_server' = 'No.'", "forms.'a hall' = { gender = 'feminine' }"})
    EXPECT_THAT(warnings_about(with_a_vault({{"words.toml", words}}), "a:vault"), IsEmpty()) << words;
}

TEST(OwnTests, TellOfWhatTheyGiveInTheGamesWords) {
  EXPECT_THAT(reasons_against("Ada has: 5 gold\nAda reads: 5 credits",
                              chapel("", "words.gold = ['credit', 'credits']")),
              IsEmpty());
}

TEST(OwnTests, TakeNamesInAnyScript) {
  EXPECT_THAT(
      reasons_against("Иван joins\nJosé: say hola\nИВАН reads: hola", chapel("", "words.language = 'es'")),
      IsEmpty());
}

TEST(OwnTests, SendAGuestAwayAtARestartWhateverKickIsCalled) {
  EXPECT_THAT(reasons_against("Guest1 has: bead\nGuest1: inventory\nGuest1 reads: bead\nrestart\n"
                              "Guest1: inventory\nGuest1 does not read: bead",
                              chapel("", "commands.names = { kick = ['boot'] }")),
              IsEmpty());
}

TEST(OwnTests, AnswerTheQuestionsOfCreation) {
  EXPECT_THAT(
      reasons_against("Ada reads: Which species?\nAda: vesk\nAda reads: Your callsign?\nAda: Sparrow\n"
                      "Ada reads: The Nave\nAda: try\nAda reads: Sparrow the vesk",
                      chapel(kAsksNewcomers)),
      IsEmpty());
}

TEST(OwnTests, CannotMoveOrEquipOneWhoHasNotAnswered) {
  for (const std::string line : {"Ada is at: yard", "Ada has: bead"})
    EXPECT_THAT(reasons_against(line + "\nAda reads: x", chapel(kAsksNewcomers)),
                ElementsAre(HasSubstr("has not answered")));
}

TEST(OwnTests, ThatAreRecordedGetAnswersToTheQuestionsOfCreation) {
  const world::ProvenTape proven = world::prove_tape("start a:nave\nAda: east\nAda reads: The Yard\n",
                                                     defs_of(chapel(kAsksNewcomers)), {});
  EXPECT_EQ(proven.text, "start a:nave\nAda: 1\nAda: Ada\nAda: east\nAda reads: The Yard\n");
  EXPECT_EQ(proven.trouble, "");
}

}  // namespace riffle::test
