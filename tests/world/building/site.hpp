#pragma once

#include "tests/world/play/play.hpp"
#include "world/tools/editing/splicing.hpp"

namespace riffle::test {

inline Zones town_and_farm() {
  return {{"town.toml", R"(name = "Town"
spawn = [{ item = "cup", at = "square" }, { item = "sack", at = "square" }, { gold = 30, at = "square" }]
items.cup = { value = 10 }
items.sack = { capacity = 50 }
monsters.cat = { hostile = false }

[rooms.square]
title = "The Square"
exits = { north = "farm", down = "cave" }
)"},
          {"farm.toml", R"(# The farm.
name = "Farm"

[rooms.yard]
title = "The Yard"  # Muddy.
exits = { south = "town", east = "barn" }

# Behind the house.
[rooms.barn]
title = "The Barn"
exits = { west = "yard" }

[items]
egg = { value = 10 }
basket = { capacity = 20 }
arrow = { stack = 10 }

[monsters]
hen = { hostile = false, experience = 50, gold = 9, carries = ["egg"] }
dealer = { shop = { buys = ["all"] } }
)"},
          {"cave.toml", "private = true\nrooms.mouth.exits.up = 'town'"}};
}

/// Bob may build in the farm, and Ada is a player. The zones' files are kept as a server would keep them.
class Site : public testing::Test {
 protected:
  Site() {
    game.editor = [this](const world::EditRequest& request) -> world::HostAnswered {
      Zones draft = zones;
      std::string& text = draft.at(request.zone + ".toml");
      text = world::spliced(text, request.splices);
      const world::LoadedZones loaded = load(draft);
      if (!loaded.ok()) return {request.ticket, false, {loaded.diagnostics.front().message}};
      reload(draft);
      return {request.ticket, true, {request.report}};
    };
    game.order("grant bob builder farm");
    bob.reads();
  }

  void TearDown() override { EXPECT_THAT(game.game().broken_invariants(), IsEmpty()); }

  void reload(const Zones& edited) { game.reload(zones = edited); }
  void add_to(const std::string& file, const std::string& text) {
    Zones edited = zones;
    edited[file] += text;
    reload(edited);
  }
  void restart() {
    game.restart(defs_of(zones));
    ada = game.join("Ada");
    bob = game.join("Bob");
  }
  const world::Thing& body_of(const Scenario::Player& player) {
    return *game.game().world().player(player.id);
  }
  std::string zone_of(const Scenario::Player& player) { return body_of(player).place().level->key.zone; }

  Zones zones = town_and_farm();
  Scenario game{zones, {.start = "town", .player_hittability = 100}};
  Scenario::Player ada = game.join("Ada");
  Scenario::Player bob = game.join("Bob");
};

}  // namespace riffle::test
