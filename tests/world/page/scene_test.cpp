#include "tests/world/circle/market.hpp"
#include "tests/world/runs/runs.hpp"

namespace riffle::test {
namespace {

using world::Panel;
using world::Tiles;

const world::ClientTraits kPage{.map_panel = true, .topics = {.vitals = true, .room = true, .scene = true}};

template <class Topic>
Topic latest(const Scenario::Player& player, const std::function<bool(const Topic&)>& is_wanted = {}) {
  Topic found;
  for (const world::Delivery& delivery : player.deliveries()) {
    const auto* topic = delivery.message.as<Topic>();
    if (topic != nullptr && (!is_wanted || is_wanted(*topic))) found = *topic;
  }
  return found;
}

/// It lets time pass, and reads nothing, so that the topics stay among the deliveries.
void give(Scenario& game, Scenario::Player& player, const Lines& lines) {
  for (const std::string& line : lines) player.types(line);
  game.advance(seconds(3));
}

Panel panel_of(const Scenario::Player& player, Panel::Kind kind) {
  return latest<Panel>(player, [&](const Panel& panel) { return panel.kind == kind; });
}

Lines labels_of(const std::vector<world::Button>& buttons) {
  Lines labels;
  for (const world::Button& button : buttons) labels.push_back(button.label);
  return labels;
}

std::string line_for(const Scenario::Player& player, Panel::Kind kind, std::string_view name,
                     std::string_view label) {
  for (const Panel::Entry& entry : panel_of(player, kind).entries) {
    const auto button = std::ranges::find(entry.buttons, label, &world::Button::label);
    if (entry.name == name && button != entry.buttons.end()) return button->line;
  }
  ADD_FAILURE() << "no deed " << label << " for " << name;
  return "";
}

Scenario two_cells(const std::string& more = "") {
  return zone_of(
      "map = '''\n---------\n|<.+..r$|\n---------\n'''\nlegend = { r = { monster = 'rat' }, '$' = { gold = 5 "
      "}, '+' = { door = true } }\nmonsters.rat = {}\n" +
      more);
}

TEST(SceneTiles, HoldNothingBehindAShutDoor) {
  Scenario game = two_cells();
  const Tiles tiles = latest<Tiles>(game.join("Ada", kPage));
  EXPECT_EQ(tiles.rows.at(1), "X<.D");
  ASSERT_EQ(tiles.figures.size(), 1);
  EXPECT_EQ(tiles.figures.front().kind, Tiles::Figure::Kind::you);
}

TEST(SceneTiles, RememberWhatIsNoLongerInSight) {
  Scenario game = two_cells();
  auto ada = game.join("Ada", kPage);
  give(game, ada, {"l", "open east", "l", "h", "close east"});
  const Tiles tiles = latest<Tiles>(ada);
  EXPECT_EQ(tiles.rows.at(1), "X<.D....X");
  EXPECT_EQ(tiles.light.at(1), "****");
  EXPECT_EQ(tiles.figures.front().kind, Tiles::Figure::Kind::remembered);
  EXPECT_EQ(std::ranges::count(tiles.figures, Tiles::Figure::Kind::foe, &Tiles::Figure::kind), 0);
}

TEST(SceneTiles, ShowNoHiddenTrap) {
  Scenario game = corridor("<^.", "legend.'^'.item = 'pit'\nitems.pit = { fixed = true, hidden = true }");
  auto ada = game.join("Ada", kPage);
  EXPECT_EQ(latest<Tiles>(ada).figures.size(), 1);
  EXPECT_THAT(panel_of(ada, Panel::Kind::here).entries, IsEmpty());
}

TEST(SceneTiles, GiveWayToTheRoomsWhenAShowIsLeft) {
  Scenario game{zones_in("conf/zones"), {.start = "town"}};
  auto ada = game.join("Ada", kPage);
  ada.does("watch arena");
  ada.types("stop");
  EXPECT_THAT(latest<world::RoomGraph>(ada).rooms, Not(IsEmpty()));
}

TEST(SceneRooms, AreOnlyThoseVisited) {
  Scenario game;
  auto ada = game.join("Ada", kPage);
  give(game, ada, {"north"});
  const auto graph = latest<world::RoomGraph>(ada);
  ASSERT_EQ(graph.rooms.size(), 2);
  EXPECT_EQ(graph.rooms[1].title, "The Green");
  EXPECT_THAT(ada.does(graph.rooms[1].line), HasSubstr("The Green"));
}

TEST(SceneRooms, CannotBeTraveledToUnseen) {
  EXPECT_THAT(Scenario{}.join("Ada").does("travel @1"), HasSubstr("You know no way"));
}

TEST(ScenePanels, ShowWhatIsInABag) {
  Scenario game;
  auto ada = game.join("Ada", kPage);
  give(game, ada, {"north", "get bag", "get lamp"});
  give(game, ada, {line_for(ada, Panel::Kind::pack, "a lamp", "Put in the bag")});
  EXPECT_EQ(panel_of(ada, Panel::Kind::pack).entries.at(1).depth, 1);
  EXPECT_THAT(ada.does(line_for(ada, Panel::Kind::pack, "a lamp", "Take out")), HasSubstr("You take a lamp"));
}

TEST(ScenePanels, DoNotSeeThroughADisguise) {
  Scenario game;
  auto ada = game.join("Ada", kPage);
  give(game, ada, {"north", "get ring"});
  EXPECT_EQ(panel_of(ada, Panel::Kind::pack).entries.at(0).name, "a plain ring");
}

TEST(ScenePanels, BuyAndSell) {
  Scenario game;
  auto ada = game.join("Ada", kPage);
  give(game, ada, {"north", "get gold"});
  give(game, ada, {line_for(ada, Panel::Kind::here, "a sword", "Buy")});
  give(game, ada, {line_for(ada, Panel::Kind::pack, "a sword", "Sell for 10 gold")});
  EXPECT_EQ(latest<world::Vitals>(ada).gold, 40);
}

TEST(ScenePanels, OfferToJoinAGroupThatHasInvited) {
  Scenario game;
  auto ada = game.join("Ada", kPage);
  game.join("Bram").does("group ada");
  give(game, ada, {line_for(ada, Panel::Kind::company, "Bram", "Join their group")});
  EXPECT_EQ(panel_of(ada, Panel::Kind::company).entries.size(), 2);
}

using SceneOfAnImport = Market;

TEST_F(SceneOfAnImport, HasDeedsThatNameTheirThings) {
  const auto buttons_now = [&] {
    game.apply(world::ClientChanged{ada.id, {}});
    game.apply(world::ClientChanged{ada.id, kPage});
    std::vector<world::Button> buttons;
    for (const Panel::Kind kind : {Panel::Kind::pack, Panel::Kind::here}) {
      for (const Panel::Entry& entry : panel_of(ada, kind).entries)
        buttons.insert(buttons.end(), entry.buttons.begin(), entry.buttons.end());
    }
    return buttons;
  };
  game.order("grant ada builder");
  for (const auto& [id, item] : game.game().defs()->zone("8")->items) ada.does("spawn item " + id);
  ada.does("get all");
  std::set<std::string> tried;
  for (const world::Button& button : buttons_now()) {
    if (button.line.ends_with(' ') || !tried.insert(button.label.substr(0, 4)).second) continue;
    if (std::ranges::count(buttons_now(), button) > 0) {
      EXPECT_THAT(ada.does(button.line), Not(HasSubstr("@"))) << button.line;
    }
  }
  EXPECT_GT(tried.size(), 5);
}

TEST(SceneMoment, PutsExploringLastWhileAFoeIsInSight) {
  Scenario game = corridor("<..r", "legend.r.monster = 'rat'\nmonsters.rat = {}");
  EXPECT_THAT(labels_of(latest<world::Moment>(game.join("Ada", kPage)).buttons),
              ElementsAre("Fight", "Search", "Explore anyway"));
}

TEST(SceneMoment, OffersAKnownRemedyToOneWhoIsBadlyHurt) {
  Scenario game = corridor("<!^", R"(legend = { '!'.item = 'tonic', '^'.effects = [{ damage = 12 }] }
items.tonic = { verb = 'drink', charges = 1, effects = [{ heal = 5 }] })");
  auto ada = game.join("Ada", kPage);
  give(game, ada, {"east", "get tonic"});
  EXPECT_THAT(labels_of(latest<world::Moment>(ada).buttons), Not(Contains("Heal")));
  give(game, ada, {"east"});
  EXPECT_THAT(labels_of(latest<world::Moment>(ada).buttons), Contains("Heal"));
}

TEST(SceneMoment, OffersToJoinOneWhoInvites) {
  Scenario game;
  auto ada = game.join("Ada", kPage);
  game.join("Bram").does("group ada");
  EXPECT_THAT(labels_of(latest<world::Moment>(ada).buttons), Contains("Join Bram"));
}

TEST(Gauges, FillWhileThePlayerDoesNothing) {
  Scenario game = zone_of("rooms.a.effects = [{ damage = 3 }]");
  auto ada = game.join("Ada", kPage);
  ASSERT_EQ(latest<world::Vitals>(ada).health, 17);
  game.advance(seconds(15));
  EXPECT_EQ(latest<world::Vitals>(ada).health, 20);
  EXPECT_EQ(game.game().next_due(), std::nullopt);
}

TEST(DroppedLink, TellsOfWhatWasSaidInItsSilence) {
  Scenario game;
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  bram.does("tell ada Early");
  game.advance(seconds(10));
  bram.does("tell ada Late");
  game.apply(world::LinkLost{ada.id, seconds(5)});
  game.forget_output();
  const Lines read = game.join("Ada").reads();
  EXPECT_EQ(times(read, "Late"), 1);
  EXPECT_EQ(times(read, "Early"), 0);
}

class SceneOfARun : public RunTest {
 protected:
  SceneOfARun() : RunTest(kSmallDeck) { game.apply(world::ClientChanged{ada.id, kPage}); }
  world::Broadcast broadcast() { return game.game().broadcast_of("ada"); }
};

TEST_F(SceneOfARun, OffersTheOtherClassesUntilTheFirstStep) {
  give(game, ada, {"pit"});
  EXPECT_EQ(panel_of(ada, Panel::Kind::choice).entries.at(0).name, "Singer");
  give(game, ada, {"wait"});
  EXPECT_THAT(panel_of(ada, Panel::Kind::choice).entries, IsEmpty());
}

TEST_F(SceneOfARun, AsksBeforeItIsGivenUp) {
  give(game, ada, {"pit", "recall"});
  give(game, ada, {line_for(ada, Panel::Kind::choice, "Yes", "Yes")});
  EXPECT_EQ(latest<world::RoomInfo>(ada).title, "The Gate");
}

TEST_F(SceneOfARun, IsBroadcastOnlyOnceItsPlayerAllowsIt) {
  give(game, ada, {"pit"});
  EXPECT_FALSE(broadcast().tiles);
  give(game, ada, {"watchers on"});
  EXPECT_EQ(broadcast().tiles, latest<Tiles>(ada));
  EXPECT_EQ(game.game().public_boards().runs.size(), 1);
}

TEST_F(SceneOfARun, HasItsEndingShownOnce) {
  give(game, ada, {"pit", "recall", "yes"});
  const auto has_ending = [](const world::Moment& moment) { return !moment.ending.empty(); };
  EXPECT_THAT(latest<world::Moment>(ada, has_ending).ending.chars, HasSubstr("Your run is over"));
  give(game, ada, {"look"});
  EXPECT_FALSE(has_ending(latest<world::Moment>(ada)));
}

TEST_F(SceneOfARun, HasItsEndingBroadcast) {
  give(game, ada, {"watchers on", "pit", "wait", "recall", "yes"});
  ASSERT_THAT(broadcast().news, Not(IsEmpty()));
  EXPECT_THAT(broadcast().news.back().text->chars, HasSubstr("Ada's run is over."));
}

TEST_F(SceneOfARun, HasItsEndingBroadcastThoughItWasSharedLate) {
  give(game, ada, {"pit", "watchers on", "recall", "yes"});
  ASSERT_THAT(broadcast().news, Not(IsEmpty()));
  EXPECT_THAT(broadcast().news.back().text->chars, HasSubstr("Ada's run is over."));
}

TEST_F(SceneOfARun, KeepsTheEndingOfTodaysDealToItself) {
  give(game, ada, {"watchers on", "daily", "recall", "yes"});
  EXPECT_THAT(broadcast().news, IsEmpty());
}

TEST_F(SceneOfARun, IsNotBroadcastOnTodaysDeal) {
  give(game, ada, {"watchers on", "daily", "hatch"});
  EXPECT_FALSE(broadcast().tiles);
  EXPECT_THAT(broadcast().news, IsEmpty());
  EXPECT_THAT(game.game().public_boards().runs, IsEmpty());
}

TEST_F(SceneOfARun, BroadcastsNoTell) {
  give(game, ada, {"watchers on", "pit", "hatch"});
  bram.does("tell ada A secret");
  ASSERT_THAT(broadcast().news, Not(IsEmpty()));
  for (const world::Prose& line : broadcast().news) EXPECT_THAT(line.text->chars, Not(HasSubstr("secret")));
}

TEST_F(SceneOfARun, IsNotChangedByBeingBroadcast) {
  give(game, ada, {"watchers on", "pit"});
  const std::uint64_t before = game.game().state_hash();
  ASSERT_TRUE(broadcast().tiles);
  EXPECT_EQ(game.game().state_hash(), before);
}

TEST_F(SceneOfARun, PutsTheDaysScoreOnThePublicBoard) {
  give(game, ada, {"daily", "dig", "perish"});
  EXPECT_EQ(game.game().public_boards().boards.at(0).scores.at(0).name, "Ada");
}

}  // namespace
}  // namespace riffle::test
