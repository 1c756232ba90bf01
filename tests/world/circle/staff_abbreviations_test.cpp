// Abbreviations of tbaMUD's immortals that a social, or a whole word of Riffle's, could take.

#include "tests/world/circle/market.hpp"

namespace riffle::test {

class ContestedAbbreviations : public Market {
 protected:
  ContestedAbbreviations() {
    Zones zones = market_zones();
    zones["8.toml"] += "\n[circle.socials.peck]\nalone = { actor = 'Peck, peck.', others = '$n pecks.' }\n";
    game.reload(zones);
  }

  void make_her_an_admin() { game.order("grant ada admin"); }
};

TEST_F(ContestedAbbreviations, GoTakesNoPlayerToARoomByItsNumber) {
  const std::string here = ada.does("look");
  EXPECT_EQ(ada.does("go 802"), "You cannot go that way.");
  EXPECT_EQ(ada.does("look"), here);
}

TEST_F(ContestedAbbreviations, GoIsGotoForTheStaff) {
  make_her_an_admin();
  game.take_audit();
  ada.does("go 802");
  EXPECT_THAT(game.take_audit(), testing::ElementsAre(testing::Field(&world::AuditEntry::line, "goto 802")));
}

TEST_F(ContestedAbbreviations, GoStillTakesTheStaffThroughAnExit) {
  make_her_an_admin();
  const std::string here = ada.does("look");
  game.take_audit();
  ada.does("go south");
  EXPECT_THAT(game.take_audit(), testing::IsEmpty());
  EXPECT_NE(ada.does("look"), here);
}

TEST_F(ContestedAbbreviations, ASocialGivesWayOnlyForOneWhoHasTheStaffsCommand) {
  EXPECT_EQ(ada.does("pe"), "Peck, peck.");
  make_her_an_admin();
  EXPECT_EQ(ada.does("pe"), ada.does("peace"));
  EXPECT_EQ(ada.does("peck"), "Peck, peck.");
}

TEST_F(ContestedAbbreviations, PaPagesAndPardonsNobody) {
  Scenario::Player bram = join_as("Bram", "thief");
  make_her_an_admin();
  ada.does("pa bram Awake?");
  EXPECT_THAT(bram.reads(), testing::Contains(testing::HasSubstr("Awake?")));
}

TEST_F(ContestedAbbreviations, NoCommandTriggerTakesTheLineOfOneWithNohassle) {
  make_her_an_admin();
  ada.does("do gold 5");
  EXPECT_EQ(ada.does("gold"), "You have 5 gold.");
  ada.does_all({"nohassle", "do gold 5"});
  EXPECT_EQ(ada.does("gold"), "You have 5 gold.");
}

TEST_F(ContestedAbbreviations, ASocialIsShownToItsMakerDespiteNorepeat) {
  ada.does("norepeat");
  EXPECT_EQ(ada.does("pe"), "Peck, peck.");
}

}  // namespace riffle::test
