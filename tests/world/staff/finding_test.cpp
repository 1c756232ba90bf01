#include "tests/world/building/site.hpp"

namespace riffle::test {

/// Ada is a guide, and Bob builds in the farm.
class GuidesRounds : public Site {
 protected:
  GuidesRounds() {
    game.order("grant ada guide");
    ada.reads();
  }

  void close_farm() {
    Zones edited = zones;
    edited["farm.toml"] = "closed = true\n" + edited["farm.toml"];
    reload(edited);
  }
};

TEST_F(GuidesRounds, EachToolIsRefusedToAPlayerAndAudited) {
  auto cyd = game.join("Cyd");
  for (const std::string line : {"vnum mob hen", "rlist", "mlist", "olist", "tlist", "slist", "qlist",
                                 "zlist", "stat", "vstat mob hen", "tstat 1", "where", "checkload obj egg",
                                 "links", "holylight", "roomflags", "wizhelp", "redit"}) {
    game.take_audit();
    EXPECT_THAT(cyd.does(line), HasSubstr("may do that")) << line;
    ada.does(line);
    EXPECT_THAT(game.take_audit(), ElementsAre(testing::FieldsAre("Cyd", testing::_, false),
                                               testing::FieldsAre("Ada", line, true)));
  }
}

TEST_F(GuidesRounds, VnumFindsADefinitionByAWord) {
  EXPECT_THAT(ada.answer_to("vnum obj bask"), ElementsAre("1 item.", "[farm:basket] a basket"));
  EXPECT_THAT(ada.does("vnum room barn"), HasSubstr("[farm:barn] The Barn"));
}

TEST_F(GuidesRounds, VnumSaysWhenNothingAnswers) {
  EXPECT_EQ(ada.does("vnum mob yeti"), "No monster answers to \"yeti\".");
  EXPECT_THAT(ada.does("vnum yeti"), StartsWith("Usage: vnum"));
}

TEST_F(GuidesRounds, AListIsOfTheZoneAtHandUnlessAnotherIsNamed) {
  EXPECT_THAT(ada.does("mlist"), AllOf(HasSubstr("a cat"), Not(HasSubstr("a hen"))));
  EXPECT_THAT(ada.does("mlist farm"), AllOf(HasSubstr("a hen"), Not(HasSubstr("a cat"))));
  EXPECT_THAT(ada.does("slist *"), HasSubstr("farm:dealer"));
}

TEST_F(GuidesRounds, AListCanBeOfOneFlag) {
  EXPECT_THAT(ada.answer_to("olist flags container"),
              ElementsAre("2 items.", HasSubstr("basket"), HasSubstr("sack")));
}

TEST_F(GuidesRounds, ALongListIsCutShortAndSaysSo) {
  std::string items;
  for (int number = 0; number < 600; ++number) items += fmt::format("[items.bead{}]\n", number);
  add_to("farm.toml", items);
  EXPECT_THAT(game.order("olist farm"), AllOf(StartsWith("603 items."), HasSubstr("And 104 more.")));
}

TEST_F(GuidesRounds, AZonesBuilderFindsOnlyWhatIsTheirs) {
  EXPECT_THAT(bob.does("olist *"), AllOf(HasSubstr("egg"), Not(HasSubstr("cup"))));
  EXPECT_THAT(bob.does("vstat obj cup"), StartsWith("There is no item"));
  EXPECT_THAT(bob.does("stat cup"), StartsWith("Nothing in the world"));
}

TEST_F(GuidesRounds, AClosedZoneIsHiddenFromAGuide) {
  EXPECT_THAT(ada.does("vnum obj egg"), HasSubstr("farm:egg"));
  close_farm();
  bob.does_all({"goto farm", "spawn egg"});
  EXPECT_THAT(ada.does("vnum obj egg"), StartsWith("No item"));
  EXPECT_THAT(ada.does("where egg"), StartsWith("Nothing"));
  for (const char* line : {"rlist farm", "stat zone farm", "stat room farm:barn", "goto bob", "links farm"})
    EXPECT_EQ(ada.does(line), "The zone farm is closed, and is not yours.") << line;
}

TEST_F(GuidesRounds, VstatShowsADefinitionAndItsLine) {
  EXPECT_THAT(ada.does("vstat mob hen"),
              AllOf(StartsWith("a hen: monster farm:hen"), HasSubstr("File: farm.toml:19"),
                    HasSubstr("Carries: farm:egg")));
}

TEST_F(GuidesRounds, StatReachesAFarOffRoom) {
  EXPECT_THAT(ada.does("stat room farm:barn"),
              AllOf(StartsWith("The Barn: farm:barn"), HasSubstr("west leads to yard")));
}

TEST_F(GuidesRounds, StatReachesAFarOffItem) {
  ada.does("north");
  EXPECT_THAT(ada.does("stat cup"), AllOf(HasSubstr("At town:square"), HasSubstr("Value 10")));
}

TEST_F(GuidesRounds, StatShowsAZone) {
  EXPECT_THAT(ada.does("stat zone"), AllOf(HasSubstr("2 players"), HasSubstr("1 of town:cup at square")));
}

TEST_F(GuidesRounds, StatShowsAPlayerWhoIsAway) {
  game.join("Cyd").does_all({"get cup", "quit"});
  restart();
  EXPECT_THAT(ada.does("stat file cyd"), AllOf(HasSubstr("town:square (away)"), HasSubstr("Holds a cup")));
}

TEST_F(GuidesRounds, StatShowsNoAlias) {
  bob.does("alias hush say swordfish");
  EXPECT_THAT(bob.does("alias"), HasSubstr("swordfish"));
  EXPECT_THAT(game.order("stat bob"), AllOf(StartsWith("Bob: a player"), Not(HasSubstr("swordfish"))));
}

TEST_F(GuidesRounds, StatShowsWhatAScriptKeepsOnlyToItsBuilders) {
  add_to("town.lua", "zone:command('pin', function(e) e.actor.vars.pin = 'swordfish' end)");
  bob.does("pin");
  EXPECT_THAT(game.order("stat bob"), HasSubstr("pin = \"swordfish\""));
  EXPECT_THAT(ada.does("stat bob"), AllOf(HasSubstr("pin, kept by"), Not(HasSubstr("swordfish"))));
}

TEST_F(GuidesRounds, StatShowsTheSeedOnlyToBuilders) {
  EXPECT_THAT(bob.does("stat room farm"), HasSubstr("seed"));
  EXPECT_THAT(ada.does("stat room farm"), AllOf(StartsWith("The Yard"), Not(HasSubstr("seed"))));
}

TEST_F(GuidesRounds, StatShowsAZonesBuilderNoneOfTheUnseen) {
  bob.does("north");
  ada.does("north");
  EXPECT_THAT(bob.does("stat"), HasSubstr("Ada"));
  ada.does("invis");
  bob.reads();
  EXPECT_THAT(bob.does("stat"), Not(HasSubstr("Ada")));
  EXPECT_THAT(bob.does("stat ada"), StartsWith("Nothing in the world"));
}

TEST_F(GuidesRounds, WhereGivesATagThatNamesTheThing) {
  const std::string line = ada.does("where cup");
  EXPECT_THAT(line, HasSubstr("town:square @"));
  EXPECT_THAT(ada.does("stat " + line.substr(line.find('@'))), StartsWith("a cup: town:cup"));
}

TEST_F(GuidesRounds, CheckloadSaysWhatBringsAnItem) {
  EXPECT_THAT(ada.does("checkload obj egg"), HasSubstr("In zone farm: comes with farm:hen"));
  EXPECT_THAT(ada.does("checkload obj cup"), HasSubstr("spawns 1 of town:cup"));
}

TEST_F(GuidesRounds, LinksListsTheWaysOutAndIn) {
  EXPECT_THAT(ada.does("links farm"), AllOf(HasSubstr("farm:yard south leads to town"),
                                            HasSubstr("town:square north leads to farm")));
}

TEST_F(GuidesRounds, ShowCountsTheWorld) {
  EXPECT_THAT(ada.does("show stats"), HasSubstr("Characters: 2, of whom 2 in the game"));
}

TEST_F(GuidesRounds, ShowSaysWhatThisGameLacks) {
  EXPECT_EQ(ada.does("show houses"), "This game has no houses to show.");
}

TEST_F(GuidesRounds, WizhelpListsOnlyWhatTheRoleGives) {
  EXPECT_THAT(ada.does("wizhelp"), AllOf(HasSubstr(" holylight "), Not(HasSubstr(" grant "))));
  EXPECT_THAT(bob.does("wizhelp"), AllOf(HasSubstr(" rlist "), Not(HasSubstr(" holylight "))));
}

TEST_F(GuidesRounds, AnEditorsWordSaysHowItsWorkIsDone) {
  EXPECT_THAT(bob.does("medit hen"), AllOf(HasSubstr("[monsters]"), HasSubstr("vstat monster hen")));
}

TEST_F(GuidesRounds, HolylightShowsADarkRoomUntilTheRoleIsGone) {
  add_to("town.toml", "dark = true");
  EXPECT_THAT(ada.does("look"), HasSubstr("pitch dark"));
  ada.does("holylight");
  restart();
  EXPECT_THAT(ada.does("look"), HasSubstr("A cup lies here."));
  game.order("revoke ada");
  EXPECT_THAT(ada.does("look"), HasSubstr("pitch dark"));
}

TEST_F(GuidesRounds, RoomflagsShowsIds) {
  ada.does("roomflags");
  EXPECT_THAT(ada.does("look"), AllOf(StartsWith("[town:square] lit"), HasSubstr("here. [town:cup]")));
}

TEST_F(GuidesRounds, RoomflagsShowsAZonesBuilderOnlyTheirOwn) {
  bob.does("roomflags");
  EXPECT_THAT(bob.does("look"), StartsWith("The Square"));
  EXPECT_THAT(bob.does("north"), HasSubstr("[farm:yard]"));
}

TEST_F(GuidesRounds, InvisTakesALevelAndVisibleEndsIt) {
  EXPECT_THAT(ada.does("invis 31"), StartsWith("You now go unseen.\n"));
  EXPECT_EQ(ada.does("visible"), "You no longer go unseen.");
  EXPECT_EQ(ada.does("invis 0"), "You no longer go unseen.");
}

}  // namespace riffle::test
