// Groups, in tbaMUD's words.

#include "tests/world/circle/market.hpp"

namespace riffle::test {
namespace {

using testing::HasSubstr;

class OldGroups : public Market {
 protected:
  Scenario::Player bram = join_as("Bram", "thief");
  Scenario::Player cleo = join_as("Cleo", "mage");

  static std::string answer(Scenario::Player& player, const std::string& line) {
    player.reads();
    return player.does(line);
  }
};

TEST_F(OldGroups, AnyoneBesideANewGroupsLeaderCanJoin) {
  ada.does("group new");
  EXPECT_EQ(answer(bram, "group join ada"), "You join Ada's group.");
  EXPECT_EQ(answer(cleo, "gr j bram"), "You join Ada's group.");
}

TEST_F(OldGroups, NobodyJoinsFromAnotherRoom) {
  ada.does_all({"group new", "e"});
  bram.does("group join ada");
  EXPECT_THAT(answer(bram, "group"), HasSubstr("You are in no group."));
}

TEST_F(OldGroups, AClosedGroupTakesAnInvitation) {
  ada.does_all({"group new", "group option open"});
  bram.does("group join ada");
  ASSERT_THAT(answer(bram, "group"), HasSubstr("You are in no group."));
  ada.does("group bram");
  EXPECT_THAT(answer(bram, "group"), HasSubstr("Ada"));
}

TEST_F(OldGroups, OneWhomTheLeaderIgnoresCannotJoin) {
  ada.does_all({"group new", "ignore cleo"});
  bram.does("group join ada");
  EXPECT_EQ(answer(cleo, "group join bram"), "That group is not open to you.");
}

TEST_F(OldGroups, NobodyIsInTwo) {
  ada.does("group new");
  bram.does("group new");
  EXPECT_THAT(answer(bram, "group join ada"), HasSubstr("You are in a group already."));
}

TEST_F(OldGroups, AreListedUnlessAnonymous) {
  ada.does("group new");
  EXPECT_EQ(answer(bram, "group list"), "  Ada: 1 member, in Eel Market (open)");
  ada.does("group option anon");
  EXPECT_EQ(answer(bram, "group list"), "No group is listed.");
}

TEST_F(OldGroups, OnlyTheLeaderSetsOptions) {
  ada.does("group new");
  bram.does("group join ada");
  EXPECT_EQ(answer(bram, "group option open"), "Only the leader can do that.");
}

TEST_F(OldGroups, KeepTheirOptionsWhenTheLeaderLeaves) {
  ada.does("group new");
  bram.does("group join ada");
  cleo.does("group join ada");
  ada.does("group leave");
  EXPECT_EQ(answer(ada, "group list"), "  Bram: 2 members, in Eel Market (open)");
}

TEST_F(OldGroups, LastWithOneMemberUntilThatOneLeaves) {
  ada.does("group new");
  bram.does_all({"group join ada", "group leave"});
  EXPECT_EQ(answer(ada, "group"), "You lead a group, and nobody has joined it.");
  ada.does("group leave");
  EXPECT_EQ(answer(ada, "group list"), "No group is listed.");
}

}  // namespace
}  // namespace riffle::test
