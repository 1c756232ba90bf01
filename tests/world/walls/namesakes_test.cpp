// A character is an id, and a name is only what is shown.

#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {
namespace {

/// Ada stands in a room with a notice board, beside Troll.
class Namesakes : public testing::Test {
 protected:
  /// Another character takes the name.
  Scenario::Player new_troll() {
    const world::CharacterId id{100};
    game.apply(world::Joined{id, "Troll"});
    return {game, id};
  }

  void rename_troll() { game.apply(world::Renamed{troll.id, "Grub"}); }

  Scenario game{Zones{{"a.toml", "rooms.a.board = true"}, {"a.lua", trying("e.actor:tell(e.actor.serial)")}},
                {}};
  Scenario::Player ada = game.join("Ada");
  Scenario::Player troll = game.join("Troll");
};

TEST_F(Namesakes, IgnoringStaysWithTheCharacter) {
  ada.does("ignore troll");
  rename_troll();
  troll.does("say zebra");
  new_troll().does("say okapi");
  EXPECT_THAT(ada.reads(), AllOf(Not(Contains(HasSubstr("zebra"))), Contains(HasSubstr("okapi"))));
}

TEST_F(Namesakes, AReplyNeverGoesToOne) {
  troll.does("tell ada hello");
  game.apply(world::Erased{troll.id, "Goodbye."});
  Scenario::Player namesake = new_troll();
  ada.does("reply zebra");
  EXPECT_THAT(namesake.reads(), Not(Contains(HasSubstr("zebra"))));
}

TEST_F(Namesakes, AReportHoldsWhatWasSaidUnderAnEarlierName) {
  troll.does("say zebra");
  rename_troll();
  ada.does("report grub rude");
  EXPECT_THAT(game.order("reports 1"), HasSubstr("zebra"));
}

TEST_F(Namesakes, AReportOfOneHoldsNothingThatTheOtherSaid) {
  troll.does("say zebra");
  rename_troll();
  new_troll().does("say okapi");
  ada.does("report troll rude");
  EXPECT_THAT(game.order("reports 1"), AllOf(HasSubstr("okapi"), Not(HasSubstr("zebra"))));
}

TEST_F(Namesakes, AReportOfADeletedCharacterSaysSo) {
  ada.does("report troll rude");
  game.apply(world::Erased{troll.id, "Goodbye."});
  EXPECT_THAT(game.order("reports 1"), HasSubstr("Troll (deleted)"));
}

TEST_F(Namesakes, AChannelsHistoryLeavesOutOneWhoIsIgnoredUnderANewName) {
  troll.does("chat zebra");
  rename_troll();
  Scenario::Player bram = game.join("Bram");
  EXPECT_THAT(bram.does("history"), HasSubstr("zebra"));
  bram.does("ignore grub");
  EXPECT_THAT(bram.does("history"), Not(HasSubstr("zebra")));
}

TEST_F(Namesakes, AScriptTellsThemApartByTheirSerials) {
  const std::string serial = troll.does("try");
  rename_troll();
  EXPECT_EQ(troll.does("try"), serial);
  EXPECT_NE(new_troll().does("try"), serial);
}

TEST(Unseen, IsNotMetGreetedOrToldOf) {
  Zones zones = chapel(
      "zone:on('moved', function(e) zone:echo(e.actor.name .. ' moved.') end)\n"
      "room('nave'):on('entered', function(e) e.self:echo('Hail, ' .. e.actor.name) end)");
  zones["a.toml"] =
      world::replaced(zones["a.toml"], "hp = 50,",
                      "hp = 50, effects = [{ on = 'met', say = 'Peace, $name.', others = '$name bows.' }],");
  Scenario game{zones, {}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  game.order("grant ada admin");
  ada.does_all({"east", "west"});
  EXPECT_THAT(bram.reads(),
              testing::IsSupersetOf({HasSubstr("Hail, Ada"), HasSubstr("Ada bows"), HasSubstr("Ada moved")}));
  ada.does("unseen");
  bram.reads();
  ada.does_all({"east", "west"});
  EXPECT_THAT(bram.reads(), IsEmpty());
  EXPECT_EQ(game.game().seen_players(), 1);
}

}  // namespace
}  // namespace riffle::test
