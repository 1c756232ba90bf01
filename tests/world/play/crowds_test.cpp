#include <set>
#include "tests/world/play/play.hpp"
#include "world/language/nouns.hpp"

namespace riffle::test {
namespace {

Scenario two_rooms(const std::string& more = "", world::GameSettings settings = {}) {
  return Scenario{
      Zones{{"a.toml", more + "\nrooms.hall.exits.north = 'yard'\nrooms.yard.exits.south = 'hall'"}},
      std::move(settings)};
}

std::string torches(int count, const std::string& more = "") {
  return fmt::format(
      "items.torch = {{ heft = 0, value = 2{} }}\nspawn = [{{ item = 'torch', at = 'hall', count = {} }}]",
      more, count);
}

std::string different_gems(int count) {
  std::string items;
  std::string spawns;
  for (int number = 0; number < count; ++number) {
    items += fmt::format("items.gem{0} = {{ name = 'a gem{0}', heft = 0 }}\n", number);
    spawns += fmt::format("{{ item = 'gem{}', at = 'hall' }},", number);
  }
  return fmt::format("{}spawn = [{}]", items, spawns);
}

/// How many different texts they were sent, of those that hold `part`.
std::size_t copies_of(const std::vector<Scenario::Player>& crowd, std::string_view part) {
  std::set<const world::Text*> copies;
  for (const Scenario::Player& player : crowd) {
    for (const world::Delivery& delivery : player.deliveries()) {
      const auto* prose = delivery.message.as<world::Prose>();
      if (prose != nullptr && prose->text->chars.find(part) != std::string::npos)
        copies.insert(prose->text.get());
    }
  }
  return copies.size();
}

std::vector<Scenario::Player> followers_of_ada(Scenario& game, int count) {
  std::vector<Scenario::Player> followers = crowd_in(game, count);
  for (Scenario::Player& follower : followers) follower.does("follow ada");
  game.advance(seconds(1));
  game.forget_output();
  return followers;
}

}  // namespace

TEST(AmongHundreds, AStepIsToldWithinASecond) {
  Scenario game = two_rooms();
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does("north");
  crowd_in(game, 200);
  bram.types("north");
  EXPECT_THAT(ada.reads(), IsEmpty());
  game.advance(seconds(1));
  EXPECT_THAT(ada.reads(), ElementsAre("Bram arrives from the south."));
}

TEST(AmongHundreds, SpeechIsToldAtOnceAfterTheStepsBeforeIt) {
  Scenario game = two_rooms();
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does("north");
  crowd_in(game, 200);
  bram.types("north");
  bram.types("say Hello");
  EXPECT_THAT(ada.reads(), ElementsAre("Bram arrives from the south.", "Bram says, \"Hello\""));
}

TEST(Shared, AllWhoHearALineGetOneCopyOfIt) {
  for (const char* line : {"chat lantern", "say lantern", "emote has a lantern", "smile", "get torch"}) {
    Scenario game = two_rooms(torches(1));
    auto ada = game.join("Ada");
    const auto crowd = crowd_in(game, 5);
    ada.does(line);
    EXPECT_EQ(copies_of(crowd, "Ada"), 1) << line;
  }
}

TEST(Shared, OneWhoIgnoresTheTalkerIsLeftOut) {
  Scenario game = two_rooms();
  auto ada = game.join("Ada");
  auto crowd = crowd_in(game, 2);
  crowd[0].does("ignore ada");
  ada.does("smile");
  EXPECT_THAT(crowd[0].reads(), IsEmpty());
  EXPECT_THAT(crowd[1].reads(), ElementsAre("Ada smiles."));
}

TEST(Plurals, FollowTheNounAndGiveUpWhereTheyAreUnsure) {
  for (const auto& [name, many] : std::initializer_list<std::pair<const char*, const char*>>{
           {"a torch", "7 torches"},
           {"an iron knife", "7 iron knives"},
           {"a ruby", "7 rubies"},
           {"a key", "7 keys"},
           {"a potion of healing", "7 potions of healing"},
           {"a pair of boots", "7 pairs of boots"},
           {"some bread", "some bread (x7)"},
           {"Excalibur", "Excalibur (x7)"},
           {"a talisman", "a talisman (x7)"},
           {"a torch (burnt out)", "a torch (burnt out) (x7)"}})
    EXPECT_EQ(world::so_many(7, name), many);
}

TEST(LikeThings, AreTakenInOneLine) {
  Scenario game = two_rooms(torches(200));
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  bram.reads();
  EXPECT_EQ(ada.does("get all"), "You take 200 torches.");
  EXPECT_THAT(bram.reads(), ElementsAre("Ada takes 200 torches."));
  EXPECT_EQ(ada.does("drop 150 torches"), "You drop 150 torches.");
}

TEST(LikeThings, AFewStillGetALineEach) {
  EXPECT_EQ(times(two_rooms(torches(3)).join("Ada").answer_to("get all"), "You take a torch."), 3);
}

TEST(LikeThings, AreSoldForTheirSum) {
  Scenario game = two_rooms(
      "items.torch = { heft = 0, value = 2 }\nmonsters.trader.shop = { buys = ['all'], bought = 'Thanks.' }\n"
      "spawn = [{ item = 'torch', at = 'hall', count = 9 }, { monster = 'trader', at = 'hall' }]");
  auto ada = game.join("Ada");
  ada.does("get all");
  EXPECT_EQ(ada.does("sell all"), "You sell 9 torches for 9 gold.");
}

TEST(LikeThings, KeepTheirOrderWithWhatTheySetOff) {
  Scenario game = two_rooms(torches(4, ", effects = [{ on = 'picked_up', message = 'It sputters.' }]"));
  EXPECT_EQ(game.join("Ada").does("get all") + "\n", repeated("You take a torch.\nIt sputters.\n", 4));
}

TEST(LikeThings, AreStillUnseenInTheDark) {
  Scenario game = two_rooms(torches(9) + "\nentrance = 'hall'\nrooms.yard.dark = true");
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does_all({"get all", "north"});
  bram.does("north");
  ada.does("drop all");
  EXPECT_THAT(bram.reads(), ElementsAre("Someone drops something."));
}

TEST(UnlikeThings, PastTwentyLinesAreOnlyCounted) {
  const Lines told = two_rooms(different_gems(100)).join("Ada").answer_to("get all");
  ASSERT_EQ(told.size(), 20);
  EXPECT_EQ(told.back(), "You take 81 other things.");
}

TEST(UnlikeThings, AVastHeapIsTakenInPartsAndNothingIsLost) {
  Scenario game = two_rooms(torches(1000), {.work = {5000}});
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("get all"), HasSubstr("You stop for breath"));
  for (int again = 0; again < 10; ++again) ada.does("get all");
  EXPECT_THAT(ada.does("i"), HasSubstr("a torch (x1000)"));
}

TEST(ManyThings, WeighWhatTheyShouldThroughEveryChange) {
  const auto zone = [](int heft) {
    return Zones{{"a.toml", fmt::format("items.pea.heft = {}\nitems.bag = {{ heft = 0, capacity = 99 "
                                        "}}\nitems.dart = {{ stack = 10, heft = 10 }}\n"
                                        "items.belt = {{ heft = 0, wear = 'waist', strength = 7 }}\n"
                                        "spawn = [{{ item = 'bag' }}, {{ item = 'dart' }}, {{ item = 'belt' "
                                        "}}, {{ item = 'pea', count = 80 }}]\n[rooms.a]",
                                        heft)}};
  };
  Scenario game{zone(1), {.player_strength = 200}};
  auto ada = game.join("Ada");
  for (const auto& [line, heft] : {std::pair{"get all", "90/200"},
                                   {"wear belt", "90/207"},
                                   {"drop 4 darts", "86/207"},
                                   {"put 40 peas in bag", "86/207"},
                                   {"get darts", "90/207"},
                                   {"drop 3 peas", "87/207"},
                                   {"get pea from bag", "87/207"},
                                   {"drop pea", "86/207"}}) {
    ada.does(line);
    EXPECT_THAT(ada.does("score"), testing::EndsWith(heft)) << line;
    EXPECT_THAT(game.game().broken_invariants(), IsEmpty()) << line;
  }
  game.reload(zone(2));
  EXPECT_THAT(ada.does("score"), testing::EndsWith("162/207"));
}

TEST(Procession, IsOneLineAtEachEnd) {
  Scenario game = two_rooms();
  auto ada = game.join("Ada");
  auto stayer = game.join("Stayer");
  auto greeter = game.join("Greeter");
  greeter.does("north");
  followers_of_ada(game, 40);
  ada.does("north");
  game.advance({2});
  EXPECT_THAT(stayer.reads(), ElementsAre("Ada and 40 followers leave north."));
  EXPECT_THAT(greeter.reads(), ElementsAre("Ada and 40 followers arrive from the south."));
}

TEST(Procession, TellsItsLeaderWhoCameAndItsMembersOnlyWhereTheyAre) {
  Scenario game = two_rooms();
  auto ada = game.join("Ada");
  auto followers = followers_of_ada(game, 8);
  ada.does("north");
  game.advance({2});
  EXPECT_THAT(ada.reads(), ElementsAre("You are followed by 8 others."));
  const Lines told = followers[2].reads();
  EXPECT_THAT(told, testing::IsSupersetOf({"You follow Ada.", "Yard"}));
  EXPECT_EQ(times(told, "arrive") + times(told, "leave"), 0);
}

TEST(Procession, IsNotMadeOfFollowersWhoWanderOffByThemselves) {
  Scenario game = two_rooms();
  auto ada = game.join("Ada");
  auto followers = followers_of_ada(game, 10);
  followers[0].types("north");
  followers[1].types("north");
  game.advance({2});
  EXPECT_THAT(ada.reads(), ElementsAre("Fan1 leaves north.", "Fan2 leaves north."));
}

TEST(Procession, IsMoreThanAParty) {
  Scenario game = two_rooms();
  auto ada = game.join("Ada");
  auto stayer = game.join("Stayer");
  followers_of_ada(game, 7);
  ada.does("north");
  EXPECT_EQ(times(stayer.reads(), " leaves north."), 8);
}

TEST(Procession, LeavesNothingBehindInAnInstanceThatCloses) {
  Scenario game{
      Zones{{"a.toml", "rooms.a.exits.in = 'b'"}, {"b.toml", "private = true\nback = 'a'\n[rooms.b]"}},
      {.start = "a"}};
  auto ada = game.join("Ada");
  for (const Scenario::Player& follower : followers_of_ada(game, 8))
    ada.does("group fan" + std::to_string(follower.id.value - 1));
  ada.does_all({"in", "back"});
  game.advance(seconds(1));
  // The group had no room for the eighth, who is still in an instance of their own.
  EXPECT_THAT(game.order("instances"), AllOf(StartsWith("1 instance open"), testing::EndsWith("Fan8")));
  EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
}

TEST(Crowd, HearsOfArrivalsTogether) {
  Scenario game = two_rooms();
  auto crowd = crowd_in(game, 40);
  for (const char* name : {"Ada", "Bram", "Cy", "Dov", "Eli"}) game.join(name);
  game.advance({1});
  EXPECT_THAT(crowd[0].reads(), ElementsAre("Ada, Bram, Cy and 2 others have joined the game."));
}

TEST(Crowd, IsSparedWhoFollowsWhom) {
  Scenario game = two_rooms();
  auto crowd = crowd_in(game, 40);
  EXPECT_EQ(crowd[0].does("follow fan2"), "You now follow Fan2.");
  EXPECT_THAT(crowd[1].reads(), ElementsAre("Fan1 now follows you."));
  EXPECT_THAT(crowd[2].reads(), IsEmpty());
}

TEST(Crowd, ThatAllSpeaksAtOnceIsHeardInTurnAndInFull) {
  Scenario game = two_rooms("", {.work = {50'000}});
  auto crowd = crowd_in(game, 310);
  for (std::size_t speaker = 1; speaker <= 100; ++speaker) crowd[speaker].types("say Hurrah");
  const std::ptrdiff_t at_once = times(crowd[0].reads(), "Hurrah");
  EXPECT_LT(at_once, 40);
  game.advance(seconds(1));
  EXPECT_EQ(at_once + times(crowd[0].reads(), "Hurrah"), 100);
}

TEST(Crowd, HearsOfAGuestWhoIsGoneByThen) {
  Scenario game = two_rooms();
  auto guest = game.join("Guest1");
  auto crowd = crowd_in(game, 40);
  guest.types("quit");
  game.advance({1});
  EXPECT_THAT(crowd[0].reads(), ElementsAre("Guest1 has left the game."));
}

TEST(Crowd, OfLiveMapsIsDrawnOverSeveralTicksAndNoneIsMissed) {
  Scenario game{Zones{{"a.toml", "map = '''\n" + repeated(repeated(".", 40) + "\n", 20) + "'''"}},
                {.work = {10'000}}};
  auto ada = game.join("Ada");
  const auto crowd = crowd_in(game, 20, {.map_panel = true, .topics = {.grid = true}});
  const auto redrawn = [&] {
    return std::ranges::count_if(crowd,
                                 [](const Scenario::Player& fan) { return !fan.deliveries().empty(); });
  };
  ada.types("l");
  EXPECT_LT(redrawn(), 5);
  game.advance({3});
  EXPECT_EQ(redrawn(), 20);
}

TEST(Listing, NamesTwentyPlayersAndLookAllTheRest) {
  Scenario game = two_rooms();
  auto ada = game.join("Ada");
  crowd_in(game, 50);
  EXPECT_THAT(ada.does("look"),
              AllOf(HasSubstr("Fan20 and 30 others are here."), HasSubstr("To see the rest: look all")));
  EXPECT_THAT(ada.does("look all"), AllOf(HasSubstr("Fan1, "), HasSubstr("Fan50 are here.")));
}

TEST(Listing, HasThirtyLinesAndLookAllTheRest) {
  Scenario game = two_rooms(different_gems(100));
  auto ada = game.join("Ada");
  const Lines shown = ada.answer_to("look");
  EXPECT_EQ(times(shown, "lies here"), 30);
  EXPECT_THAT(shown, Contains("And 70 other things."));
  EXPECT_EQ(times(ada.answer_to("look all"), "lies here"), 100);
  EXPECT_EQ(ada.does("get gem99"), "You take a gem99.");
}

TEST(Listing, NeverHidesAMonsterBehindAHeap) {
  std::string zone = different_gems(100);
  zone.insert(zone.size() - 1, "{ monster = 'ogre', at = 'hall' }");
  EXPECT_THAT(two_rooms("monsters.ogre = {}\n" + zone).join("Ada").does("look"),
              HasSubstr("An ogre is here."));
}

TEST(Listing, LookAllShowsNothingInTheDark) {
  EXPECT_EQ(two_rooms(torches(1) + "\nrooms.hall.dark = true").join("Ada").does("look all"),
            "It is too dark to see anything.");
}

TEST(Listing, AVeryLongAnswerIsPagedForAnyClient) {
  Scenario game = two_rooms("", {.speech_burst = 1000});
  auto ada = game.join("Ada");
  for (int line = 0; line < 30; ++line) ada.does("chat " + repeated("x", 4000));
  EXPECT_EQ(ada.answer_to("history").size(), 15);
  EXPECT_EQ(ada.answer_to("").size(), 15);
}

}  // namespace riffle::test
