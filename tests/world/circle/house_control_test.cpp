#include "tests/world/circle/market_house.hpp"
#include "world/engine/rules/belongings.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class HouseControl : public MarketHouse {
 protected:
  void set_date(std::string_view date) { game.apply(world::DateChanged{world::parse_date(date).value()}); }
};

TEST_F(HouseControl, IsOnlyForAdmins) {
  game.order("grant bram builder");
  EXPECT_EQ(bram.does("hcontrol destroy 807"), "Only an admin may do that.");
}

TEST_F(HouseControl, LetsAGuideSeeTheList) {
  game.order("grant bram guide");
  EXPECT_THAT(bram.does("show houses"), HasSubstr("never       Ada"));
}

TEST_F(HouseControl, WorksFromTheConsole) {
  EXPECT_THAT(game.order("hcontrol build 802 west bram"), HasSubstr("is now Bram's house"));
  EXPECT_THAT(game.order("hlist"), HasSubstr("never       Bram"));
}

TEST_F(HouseControl, KnowsNoRoomAsThisOneAtTheConsole) {
  EXPECT_THAT(game.order("hcontrol build . west bram"), HasSubstr("There is no room \".\""));
}

TEST_F(HouseControl, TellsTheConsoleThatAnOwnersCommandNeedsACharacter) {
  EXPECT_THAT(game.order("house bram"), HasSubstr("\"house\" needs a character"));
}

TEST_F(HouseControl, IsAudited) {
  game.take_audit();
  root.does("hcontrol pay 807");
  const std::vector<world::AuditEntry> audit = game.take_audit();
  ASSERT_EQ(audit.size(), 1);
  EXPECT_EQ(audit.front().line, "hcontrol pay 807");
}

TEST_F(HouseControl, ListsHousesWithTheirDatesAndGuests) {
  root.does("hcontrol destroy 807");
  set_date("2027-03-01");
  root.does_all({"hcontrol build 807 u ada", "hcontrol b 802 w bram"});
  set_date("2027-04-02");
  root.does("hcontrol pay 807");
  invite_bram();
  root.reads();
  EXPECT_THAT(root.answer_to("hcontrol show"),
              testing::ElementsAre("  House   Atrium  Built       Last paid   Owner",
                                   "    802      800  2027-03-01  never       Bram",
                                   "    807      800  2027-03-01  2027-04-02  Ada", "         Guests: Bram"));
}

TEST_F(HouseControl, ShowsWhatAHouseHolds) {
  ada.does_all({"do item 833", "do item 830", "put tooth creel", "d", "drop creel"});
  root.does("d");
  EXPECT_THAT(root.answer_to("hcontrol show ."),
              testing::ElementsAre("House 807, of Ada, holds 2 things:", "    833  a creel",
                                   "    830    a rat's tooth"));
}

TEST_F(HouseControl, SaysWhyItCannotBuild) {
  game.join("Guest1");
  root.reads();
  for (const auto& [words, reason] : std::vector<std::pair<std::string, std::string>>{
           {"802 west", "Usage: hcontrol"},
           {"899 west ada", "There is no room \"899\""},
           {"99999999999 west ada", "There is no room"},
           {"807 up bram", "Ada's house already"},
           {"800 east ada", "Players start or wake in that room"},
           {"802 north ada", "no exit \"north\""},
           {"802 west zenobia", "Nobody is called"},
           {"802 west guest1", "is not saved"}})
    EXPECT_THAT(root.does("hcontrol build " + words), HasSubstr(reason));
}

TEST_F(HouseControl, NeedsAWayBackFromTheAtrium) {
  game.reload(market_with("8.toml", "[rooms.804]\n", "[rooms.804]\nexits.up = '803'\n"));
  EXPECT_THAT(root.does("hcontrol build 804 up ada"), HasSubstr("from which one leads back"));
}

TEST_F(HouseControl, KnowsNoHouseInAPlainRoom) {
  for (const std::string verb : {"destroy", "pay", "show"})
    EXPECT_THAT(root.does("hcontrol " + verb + " 802"), HasSubstr("There is no house \"802\""));
}

TEST_F(HouseControl, ShowsStrangersAndTheirPetsOutOfANewHouse) {
  bram.does_all({"do gold 300", "s", "buy otter", "n", "e"});
  root.does("hcontrol build 802 west ada");
  EXPECT_THAT(bram.does("look"), AllOf(HasSubstr("Eel Square"), HasSubstr("otter")));
}

TEST_F(HouseControl, OpensADestroyedHouseAndKeepsItsThingsForTheirOwner) {
  ada.does_all({"do item 833", "d", "drop creel", "up", "quit"});
  root.does_all({"hcontrol destroy 807", "quit"});
  EXPECT_THAT(bram.does("d"), AllOf(HasSubstr("The Yard"), Not(HasSubstr("creel"))));
  bram.does("quit");
  game.advance(world::kDroppedLifetime);
  EXPECT_THAT(game.join("Ada").does("get creel from property"), HasSubstr("a creel"));
}

TEST_F(HouseControl, LetsAResetReplaceWhatADestroyedHouseHeld) {
  ada.does_all({"d", "kill rat"});
  wait(20);
  ada.does_all({"get all corpse", "drop tooth"});
  root.does("hcontrol destroy 807");
  game.order("reset 8");
  game.advance({5});
  EXPECT_EQ(game.count("8:830"), 2);
}

TEST_F(HouseControl, DestroysAHouseWhoseRoomIsMissing) {
  game.reload(market_without_the_yard());
  root.does("hcontrol destroy 807");
  EXPECT_EQ(root.does("hcontrol show"), "There are no houses.");
}

}  // namespace
}  // namespace riffle::test
