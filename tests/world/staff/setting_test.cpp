#include "tests/world/runs/runs.hpp"
#include "tests/world/scripts/scripted.hpp"
#include "tests/world/staff/changing.hpp"
#include "world/engine/state/stats.hpp"

namespace riffle::test {

using SettingFields = StaffAtWork;
INSTANTIATE_TEST_SUITE_P(Both, SettingFields, kBothRulesets);

TEST_P(SettingFields, ChangesOneWhoIsAwayAndSavesIt) {
  bram.does("quit");
  EXPECT_THAT(mia.does("set file bram gold 50"), HasSubstr("Bram's gold was 0, and is now 50."));
  mia.does_all({"set bram maxhit 500", "set bram hit 400"});
  game.restart();
  EXPECT_EQ(game.order("set bram gold"), "Bram's gold is 50. It takes 0 to 1000000000000000.");
  EXPECT_EQ(game.order("set bram health"), "Bram's health is 400. It takes 1 to 500.");
}

TEST_P(SettingFields, ChangesAMonsterAndSavesIt) {
  EXPECT_THAT(mia.does("set mob otter maxhit 77"), HasSubstr("and is now 77."));
  mia.does("set otter name a sleek otter");
  game.restart();
  EXPECT_THAT(game.order("set sleek maxhit"), StartsWith("The sleek otter's maxhealth is 77."));
}

TEST_P(SettingFields, ALowerMostHealthTakesTheHealthAlong) {
  mia.does("set bram maxhit 3");
  EXPECT_EQ(body_of(thing_of(bram)).health, 3);
}

TEST_P(SettingFields, ListsTheFieldsWithWhatTheyTake) {
  EXPECT_THAT(game.order("set bram"), testing::ContainsRegex("brief +off +on or off"));
  EXPECT_THAT(mia.does("set help"), HasSubstr("poofin"));
}

TEST_P(SettingFields, EveryNumberCanBeSetToItsLeastAndItsMost) {
  for (const std::string name : {"bram", "mob otter"}) {
    std::istringstream listing{game.order("set " + name)};
    int tried = 0;
    for (std::string line; std::getline(listing, line);) {
      const std::vector<std::string_view> words = world::split_words(line);
      if (words.size() < 5 || words[3] != "to" || words[0] == "level") continue;
      const std::string command = fmt::format("set {} {} ", name, words[0]);
      for (const std::size_t end : {2U, 4U}) {
        std::string asked = game.order(command);
        const std::vector<std::string_view> range = world::split_words(asked.erase(0, asked.rfind("It")));
        const std::string value{range[end].substr(0, range[end].find_first_of(".,"))};
        EXPECT_THAT(game.order(command + value), HasSubstr(", and is now ")) << command << value;
        game.advance(seconds(2));
      }
      ++tried;
    }
    EXPECT_GE(tried, 5);
  }
  game.restart();
}

TEST_P(SettingFields, SaysWhyItRefuses) {
  EXPECT_EQ(mia.does("set bram brief maybe"), "The field brief takes on or off, and not \"maybe\".");
  EXPECT_THAT(mia.does("set bram health 0"), StartsWith("The field health takes 1 to "));
  EXPECT_THAT(mia.does("set bram gold 99999999999999999999"), StartsWith("The field gold takes 0 to "));
  EXPECT_EQ(mia.does("set bram golld 1"), "Bram has no field \"golld\"; did you mean \"gold\"?");
  EXPECT_THAT(mia.does("set bram max 1"), StartsWith("Do you mean maxhealth"));
  EXPECT_EQ(mia.does("set bram name Brom"), "That has a command of its own: rename NAME NEWNAME");
  EXPECT_EQ(mia.does("set player otter gold 1"), "No player in the world is called \"otter\".");
  EXPECT_THAT(mia.does("set"), StartsWith("Usage: set"));
}

TEST_P(SettingFields, NoPlayerGoesUnseenByIt) {
  EXPECT_THAT(ada.does("set bram invis on"), StartsWith("Bram has no field"));
}

TEST_P(SettingFields, ALoadRoomIsWhereEachLoginBegins) {
  mia.does("set bram loadroom " + north_room());
  game.restart();
  game.join("Bram");
  EXPECT_THAT(game.order("set bram room"), StartsWith("Bram's room is " + north_room()));
}

TEST_P(SettingFields, ALevelOfTheStaffPointsToGrant) {
  EXPECT_THAT(ada.does("set bram level 5000"), HasSubstr("an admin gives with grant"));
}

TEST_P(SettingFields, TheStaffsSettingsGoByTheirOldNames) {
  ada.does_all({"set mia showvnums on", "set mia invis 32", "set mia color off"});
  EXPECT_THAT(preferences_of(thing_of(mia)).toggles, Contains("roomflags"));
  EXPECT_EQ(ada.does("set mia invstart"), "Mia's unseen is on. It takes on or off.");
  EXPECT_EQ(preferences_of(thing_of(mia)).color, world::Choice::off);
}

TEST_P(SettingFields, AdvanceGivesGrowthAndTakesItBack) {
  const int at_first = max_health(thing_of(bram));
  EXPECT_EQ(mia.does("advance bram 10"), "Bram's level was 1, and is now 10.");
  EXPECT_GT(max_health(thing_of(bram)), at_first);
  EXPECT_EQ(mia.does("advance bram 1"), "Bram's level was 10, and is now 1.");
  EXPECT_EQ(max_health(thing_of(bram)), at_first);
}

TEST_P(SettingFields, OneWhoIsAdvancedWhileAwayGrowsAtLogin) {
  const int at_first = max_health(thing_of(bram));
  bram.does("quit");
  game.order("advance bram 10");
  game.join("Bram");
  EXPECT_EQ(experience_level(thing_of(bram)), 10);
  EXPECT_GT(max_health(thing_of(bram)), at_first);
}

TEST_P(SettingFields, AdvanceMakesNobodyStaff) {
  EXPECT_THAT(ada.does("advance bram 1001"), HasSubstr("The staff have roles"));
}

TEST_P(SettingFields, NotitleHoldsUntilItIsGivenAgain) {
  mia.does("notitle bram");
  EXPECT_EQ(bram.does("title the Great"), "You have been barred from changing your title.");
  mia.does("notitle bram");
  EXPECT_EQ(bram.does("title the Great"), "You are now Bram the Great.");
}

TEST_P(SettingFields, OsetChangesOneItemAndSavesIt) {
  equip(ada);
  ada.does_all({"oset creel shortdesc a gilded basket", "oset basket cost 70"});
  game.restart();
  ada = game.join("Ada");
  EXPECT_THAT(ada.does("inventory"), HasSubstr("a gilded basket"));
  EXPECT_THAT(ada.does("oset basket value"), StartsWith("The gilded basket's value is 70."));
}

TEST_P(SettingFields, OsetAddsToWhatAnItemGives) {
  equip(ada);
  ada.does("oset creel apply maxhit 5");
  EXPECT_THAT(ada.does("oset creel apply health -2"), HasSubstr("was health +5, and is now health +3."));
  EXPECT_THAT(ada.does("oset creel apply luck 1"), StartsWith("The field apply takes health"));
}

TEST_P(SettingFields, OsetDoesNotReachIntoTheHandsOfAHigherRole) {
  equip(ada);
  EXPECT_THAT(mia.does("oset creel cost 1"), HasSubstr("You have no power over Ada"));
}

TEST(SettingAPassword, IsSetpasswordWithItsSecretCutOut) {
  Scenario game{chapel(""), {.host_commands = {{.name = "setpassword", .usage = "NAME", .secret_after = 1}}}};
  const auto ada = game.join("Ada");
  game.order("grant ada admin");
  for (const char* line : {"set ada password tallow", "set file ada pass tallow", "set ada pasword tallow"}) {
    const std::optional<world::Input> input = game.game().without_secrets(world::Typed{ada.id, line});
    ASSERT_TRUE(input) << line;
    EXPECT_EQ(std::get<world::Typed>(*input).line, "setpassword ada");
    EXPECT_EQ(std::get<world::Typed>(*input).secret, "tallow");
  }
}

TEST(StaffWords, GiveWayToTheGamesOwnVerbs) {
  Scenario game{chapel("zone:command('set', function(e) e.actor:tell('You set the table.') end)"), {}};
  auto ada = game.join("Ada");
  game.order("grant ada admin");
  ada.reads();
  EXPECT_EQ(ada.does("set table"), "You set the table.");
}

TEST_F(RunTest, NothingIsSetInAnothersRun) {
  ada.does_all({"pit", "hatch"});
  EXPECT_THAT(game.order("set ada gold 500"), HasSubstr("is in a run"));
  EXPECT_THAT(game.order("set bat health 1"), HasSubstr("is in a run"));
  EXPECT_THAT(game.order("restore ada"), HasSubstr("is in a run"));
}

TEST_F(Market, SetKnowsTheFieldsOfTbamud) {
  for (const auto& [field, value] : std::vector<std::pair<std::string, std::string>>{{"ac", "-50"},
                                                                                     {"afk", "on"},
                                                                                     {"age", "40"},
                                                                                     {"align", "-700"},
                                                                                     {"bank", "900"},
                                                                                     {"str", "18"},
                                                                                     {"stradd", "50"},
                                                                                     {"class", "thief"},
                                                                                     {"hunger", "off"},
                                                                                     {"killer", "on"},
                                                                                     {"maxmove", "300"},
                                                                                     {"move", "250"},
                                                                                     {"nosummon", "off"},
                                                                                     {"prac", "12"},
                                                                                     {"questpoints", "7"},
                                                                                     {"sex", "female"},
                                                                                     {"exp", "1500"},
                                                                                     {"hitroll", "-3"},
                                                                                     {"weight", "120"}}) {
    game.order(fmt::format("set ada {} {}", field, value));
    game.restart();
    EXPECT_THAT(game.order("set ada " + field), HasSubstr(" is " + value + ". ")) << field;
  }
}

TEST_F(Market, SettingLessExperienceTakesNoLevel) {
  game.order("advance ada 5");
  game.order("set ada exp 0");
  EXPECT_THAT(game.order("set ada level"), StartsWith("Ada's level is 5."));
}

TEST_F(Market, SetGivesATriggersVariable) {
  EXPECT_EQ(game.order("set ada variable solved 1"), "Ada's variable was 0 set, and is now 1 set.");
}

TEST_F(Market, OsetKnowsValuesAndFlags) {
  ada.does("do item 800");
  EXPECT_THAT(game.order("oset pie val0 9"), HasSubstr("and is now 9."));
  EXPECT_THAT(game.order("oset pie no_drop on"), HasSubstr("was off, and is now on."));
}

}  // namespace riffle::test
