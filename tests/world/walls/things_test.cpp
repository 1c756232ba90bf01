// No command and no operation of scripts takes a thing or a coin from a guest to a saved player, or out of a
// run or a closed zone.

#include "tests/world/walls/walls.hpp"
#include "world/scripting/lua/members.hpp"

namespace riffle::test {
namespace {

const Lines kThingWords{" pie ada",
                        " 7 gold ada",
                        " 7 coins ada",
                        " pie otter",
                        " 7 gold otter",
                        " 7 coins otter",
                        " pie in creel",
                        " creel",
                        " 7 gold",
                        " 7 coins",
                        " all",
                        " ada",
                        ""};

/// Their gold, and how many things they have.
std::pair<world::Gold, std::size_t> wealth_of(Scenario& game, const Scenario::Player& player) {
  const world::Thing& body = *game.game().world().player(player.id);
  return {body.amount(), body.contents().size()};
}

class WallOfThings : public Wall {
 protected:
  /// The commands after which Ada can have more than she had. Both have an otter to give orders to.
  Lines ways_from(const std::string& name) {
    Lines ways;
    for (const std::string& command : every_command(GetParam())) {
      Scenario game = new_game();
      Scenario::Player ada = enter(game, "Ada");
      Scenario::Player giver = enter(game, name);
      equip(ada);
      ada.does_all({"group " + name, "junk all"});
      equip(giver);
      giver.does("group ada");
      const auto before = wealth_of(game, ada);
      for (const std::string& words : kThingWords) {
        if (game.game().is_in_game(giver.id)) giver.does(command + words);
        if (game.game().is_in_game(giver.id)) giver.does("order followers " + command + words);
      }
      ada.does_all({"order followers get all", "order followers give all ada",
                    "order followers give 7 coins ada", "order followers drop all", "get all"});
      const auto after = wealth_of(game, ada);
      if (after.first > before.first || after.second > before.second) ways.push_back(command);
    }
    return ways;
  }
};

/// `8`, or `a`, is closed, and has a way out to a quay. Things that are given away arrive there.
Zones closed_square_of(Ruleset rules) {
  Zones zones = square_of(rules);
  if (rules == Ruleset::standard) {
    zones["a.toml"] = "closed = true\n" + world::replaced(zones["a.toml"], "exits.north = 'lane'",
                                                          "exits.north = 'lane', exits.out = 'quay'");
    zones["quay.toml"] = "rooms.quay.title = 'The Quay'";
    return zones;
  }
  zones["8.toml"] = "closed = true\n" + world::replaced(zones["8.toml"], "[rooms.800]\n",
                                                        "[rooms.800]\nexits.out = 'quay:900'\n");
  zones["quay.toml"] = "circle = { first = 900, last = 999 }\nrooms.900.title = 'The Quay'";
  zones["rules.toml"] = world::replaced(zones["rules.toml"], "start_room = 800", "start_room = 900");
  const std::size_t donation = zones["rules.toml"].find("donation_rooms");
  if (donation != std::string::npos)
    zones["rules.toml"].erase(donation, zones["rules.toml"].find('\n', donation) - donation);
  zones["rules.toml"] =
      world::replaced(zones["rules.toml"], "start_room = 900", "start_room = 900\ndonation_rooms = [900]");
  return zones;
}

std::size_t things_at_quay(Scenario& game) {
  const std::vector<world::Thing*> things = game.game().world().level({{}, "quay"})->things.all_with_kept();
  return static_cast<std::size_t>(
      std::ranges::count_if(things, [](const world::Thing* thing) { return !thing->is_player(); }));
}

TEST_P(WallOfThings, IsNeededSinceManyCommandsPassThings) {
  EXPECT_THAT(ways_from("Bram"), testing::IsSupersetOf({"give", "drop"}));
}

TEST_P(WallOfThings, NoCommandPassesAnythingFromAGuest) { EXPECT_THAT(ways_from("Guest1"), IsEmpty()); }

TEST_P(WallOfThings, NoCommandTakesAnythingOutOfAClosedZone) {
  const auto defs = defs_of(closed_square_of(GetParam()));
  const std::string zone = GetParam() == Ruleset::standard ? "a" : "8";
  for (const std::string& command : every_command(GetParam(), world::Role::zone_builder)) {
    Scenario game{defs, {.start = "quay"}};
    Scenario::Player ada = enter(game, "Ada");
    Scenario::Player bob = enter(game, "Bob");
    game.order("grant bob builder " + zone);
    ada.does("group bob");
    bob.does("group ada");
    const auto before = std::pair{wealth_of(game, ada), wealth_of(game, bob)};
    bob.does("goto " + zone);
    equip(bob);
    ASSERT_THAT(bob.does("inventory"), HasSubstr("pie"));
    for (const std::string& words : kThingWords) {
      if (game.game().is_in_game(bob.id)) bob.does(command + words);
      if (game.game().is_in_game(bob.id)) bob.does("order followers " + command + words);
    }
    game.join("Bob").does_all({"/s", "order followers out"});
    game.order("transfer bob quay");
    EXPECT_EQ(std::pair(wealth_of(game, ada), wealth_of(game, bob)), before) << command;
    EXPECT_EQ(things_at_quay(game), 0) << command;
  }
}

INSTANTIATE_TEST_SUITE_P(Both, WallOfThings, testing::Values(Ruleset::standard, Ruleset::imported));

TEST(WallOfThingsInRuns, NoCommandTakesAnythingOut) {
  Zones zones = square_of(Ruleset::standard);
  zones["a.toml"] += "\nkind = 'grid'\nmaze = { shape = 'square', size = [3, 3] }\nrun = { shuffle = 50 }";
  zones["a.toml"] = zones["a.toml"].substr(zones["a.toml"].find("items ="));
  zones["a.toml"] = world::replaced(zones["a.toml"], ", at = 'square'", "");
  zones["quay.toml"] = "rooms.quay.exits.pit = 'a'";
  const auto defs = defs_of(zones);
  for (const std::string& command : every_command(Ruleset::standard)) {
    Scenario game{defs, {.start = "quay"}};
    Scenario::Player ada = game.join("Ada");
    Scenario::Player bob = game.join("Bob");
    const auto before = std::pair{wealth_of(game, ada), wealth_of(game, bob)};
    bob.does_all({"pit", "kit"});
    ASSERT_THAT(bob.does("inventory"), HasSubstr("pie"));
    for (const std::string& words : kThingWords) {
      if (game.game().is_in_game(bob.id)) bob.types(command + words);
      game.apply(world::KeysSettled{bob.id, false, "A test has no full screen."});
      game.advance(seconds(2));
    }
    game.order("transfer bob quay");
    game.join("Bob");
    EXPECT_EQ(std::pair(wealth_of(game, ada), wealth_of(game, bob)), before) << command;
    EXPECT_EQ(things_at_quay(game), 0) << command;
  }
}

// Each operation is called on what is behind the wall, with everything outside it as its argument, and the
// other way round.
TEST(WallOfThingsInScripts, NoOperationMovesAThingThroughAWall) {
  for (const std::string behind : {"guest", "closed", "run"}) {
    for (const world::Member& member : world::all_members()) {
      if (member.form != world::Member::Form::operation && member.form != world::Member::Form::taking)
        continue;
      const Zones zones{
          {"quay.toml",
           "rooms.quay.exits = { closed = 'closed', run = 'run' }\nitems = { pie = {}, creel = { capacity = "
           "9 } }\nmonsters.otter = { hostile = false }"},
          {"closed.toml", "closed = true\n[rooms.a]"},
          {"run.toml", "kind = 'grid'\nmaze = { shape = 'square', size = [3, 3] }\nrun = { shuffle = 50 }"},
          {"quay.lua", fmt::format(R"(
local sides = {{}}
world:command('kit', function(e)
  sides[#sides + 1] = {{ e.actor:give_item('creel'), e.place:spawn('otter'), e.place, e.actor }}
  if e.args == 'pie' then table.insert(sides[#sides], 1, e.actor:give_item('pie')) end
end)
world:command('try', function()
  for _, inner in ipairs(sides[2]) do
    for _, outer in ipairs(sides[1]) do
      pcall(function() inner:{0}(outer) end)
      pcall(function() outer:{0}(inner) end)
    end
  end
end))",
                                   member.name)}};
      Scenario game{zones, {.start = "quay"}};
      Scenario::Player ada = game.join("Ada");
      Scenario::Player inside = game.join(behind == "guest" ? "Guest1" : "Bob");
      game.order("grant bob builder closed");
      if (behind != "guest") inside.does(behind);
      ada.does("kit");
      inside.does("kit pie");
      ASSERT_EQ(game.count("quay:pie"), 1);
      ada.does("try");
      game.order("transfer bob quay");
      game.order("transfer ada quay");
      ada.does_all({"get all", "get all from creel"});
      const std::string outside = ada.does("inventory") + (behind == "guest" ? "" : inside.does("inventory"));
      EXPECT_THAT(outside, Not(HasSubstr("pie"))) << behind << " " << member.name;
    }
  }
}

}  // namespace
}  // namespace riffle::test
