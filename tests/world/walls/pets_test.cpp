// What a pet does by order is its master's own act.

#include "tests/world/circle/market.hpp"
#include "tests/world/play/play.hpp"
#include "world/engine/state/traits.hpp"

namespace riffle::test {
namespace {

/// Troll has an otter, and stands beside Ada.
class PetOwner : public Market {
 protected:
  PetOwner() { troll.does_all({"do gold 300", "s", "buy otter", "n"}); }

  Scenario::Player troll = join_as("Troll", "warrior");
};

TEST_F(PetOwner, SpeaksThroughItWhileNothingForbids) {
  troll.does("order otter gossip zebra");
  EXPECT_THAT(wait(1), HasSubstr("zebra"));
}

TEST_F(PetOwner, WhoIsMutedCanStillHaveItDoOtherThings) {
  game.order("mute troll");
  troll.does("order otter sit");
  EXPECT_THAT(wait(1), HasSubstr("The otter sits"));
}

TEST_F(PetOwner, IsReportedWithWhatItSaid) {
  troll.does("order otter gossip zebra");
  ada.does("report troll rude");
  EXPECT_THAT(game.order("reports 1"), HasSubstr("zebra"));
}

TEST_F(PetOwner, IsHeldToTheSpeechLimitThroughIt) {
  ada.reads();
  for (int line = 0; line < 90; ++line) troll.types("order otter gossip " + std::string(1500, 'z'));
  game.advance(seconds(10));
  EXPECT_LE(times(ada.reads(), "gossip"), 30);
}

TEST_F(PetOwner, CannotHaveItAttackAPlayerWhomHeMayNotAttack) {
  ada.reads();
  troll.does("order otter kill ada");
  EXPECT_THAT(wait(10), Not(HasSubstr("otter")));
  EXPECT_EQ(game.game().world().player(ada.id)->creature->fight.foe, world::ThingId{});
}

TEST_F(PetOwner, CannotFetchAGuestsCoinsFromIt) {
  Scenario::Player guest = join_as("Guest1", "warrior");
  guest.does_all({"do gold 50", "give 50 coins otter"});
  troll.does_all({"order otter give 50 coins troll", "order otter drop 50 coins", "get all"});
  EXPECT_EQ(troll.does("gold"), "You have 0 gold.");
}

TEST_F(PetOwner, WhoIsDeletedLeavesItFreeOfTheCharm) {
  const auto count_charmed = [&] {
    return std::ranges::count_if(game.game().world().things.all(), [](const world::Thing* thing) {
      return thing->monster && has_quality(*thing, world::Quality::charmed);
    });
  };
  ASSERT_EQ(count_charmed(), 1);
  game.apply(world::Erased{troll.id, "Goodbye."});
  EXPECT_EQ(count_charmed(), 0);
  EXPECT_THAT(ada.does("look"), HasSubstr("otter"));
}

TEST(SilentGuest, CannotSpeakThroughAPet) {
  Scenario game{market_zones(), {.silent_guests = true}};
  auto ada = game.join("Ada");
  ada.does("class warrior");
  game.join("Guest1").does_all(
      {"class warrior", "do gold 300", "s", "buy otter", "n", "order otter gossip zebra"});
  const Lines read = ada.reads();
  EXPECT_GT(times(read, "otter"), 0);
  EXPECT_EQ(times(read, "zebra"), 0);
}

TEST_F(Market, NoSocialTakesACommandThatProtectsAPlayer) {
  const std::string socials =
      "[circle.socials.ignore]\nalone = { actor = 'You sniff.' }\n[circle.socials.channel]\nalone = { actor "
      "= 'You dig.' }\n";
  game.reload(market_with("8.toml", "[circle.socials.curtsey]", socials + "[circle.socials.curtsey]"));
  Scenario::Player bob = join_as("Bob", "warrior");
  ada.does("ignore bob");
  bob.does("say zebra");
  EXPECT_THAT(wait(1), Not(HasSubstr("zebra")));
  EXPECT_THAT(ada.does("channel"), HasSubstr("gossip"));
}

TEST_F(Market, NoTriggerGreetsOrCountsTheUnseen) {
  Zones zones =
      market_with("8.toml", "triggers = [800] }\n\n[rooms.801]", "triggers = [800, 801] }\n\n[rooms.801]");
  zones["8.trg"] =
      world::replaced(zones["8.trg"], "$~", "#801\nGreets~\n2 g 100\n~\n%echo% Hail, %actor.name%.\n~\n$~");
  game.reload(zones);
  game.order("reset 8");
  Scenario::Player eve = join_as("Eve", "warrior");
  game.order("grant eve admin");
  eve.does_all({"n", "s"});
  EXPECT_THAT(wait(1), HasSubstr("Hail, Eve"));
  eve.does("unseen");
  ada.reads();
  eve.does_all({"n", "s"});
  EXPECT_EQ(wait(1), "");
}

TEST_F(Market, AnExitToAPrivateZoneLeadsThere) {
  Zones zones = market_with("8.toml", "[rooms.803]\n", "[rooms.803]\nexits.south = 'den'\n");
  zones["den.toml"] = "private = true\nrooms.a.title = 'My Own Den'";
  game.reload(zones);
  ada.does("s");
  EXPECT_THAT(ada.does("s"), HasSubstr("My Own Den"));
}

TEST_F(Market, FleeingToAPrivateZoneLeadsThere) {
  Zones zones = market_with("8.toml", "\"Gnawed oars.\"\nexits.north = \"807\"",
                            "\"Gnawed oars.\"\nexits.north = 'den'");
  zones["den.toml"] = "private = true\nrooms.a.title = 'My Own Den'";
  game.reload(zones);
  ada.does_all({"d", "s"});
  std::string read;
  for (int tries = 0; tries < 20 && read.find("My Own Den") == std::string::npos; ++tries)
    read += ada.does("flee");
  EXPECT_THAT(read, HasSubstr("My Own Den"));
}

}  // namespace
}  // namespace riffle::test
