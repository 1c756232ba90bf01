#pragma once

#include "tests/world/circle/market.hpp"

namespace riffle::test {

/// Two rooms under the importer's rules. In the first, `do LINE` has a trigger run that line.
inline Zones parlor_zones() {
  Zones zones{{"rules.toml",
               world::replaced(market_zones().at("rules.toml"), "start_room = 800", "start_room = 900")}};
  zones["9.toml"] = R"(
    rooms.900 = { title = "The Parlor", exits.north = "901", circle.triggers = [900] }
    rooms.901 = { title = "The Pantry", exits.south = "900" }
    items.900 = { name = "a stool", keywords = "stool", circle = { type = "furniture", values = [1] } }
    items.901 = { name = "a couch", circle = { type = "furniture", values = [2] } }
    items.902 = { name = "a kettle", circle.type = "other" }
    items.903 = { name = "a gray wig", stats.age = 28, circle.wear = ["head"] }
    items.904 = { name = "a @rpoker", keywords = "poker", circle = { type = "weapon", values = [0, 1, 1, 7], wear = ["weapon"] } }
    monsters.900 = { name = "the dummy", hp = 5000, stats = { ac = 1000, sex = 2 }, circle.flags = ["sentinel"] }
    monsters.901 = { name = "the moth", hp = 1, circle.flags = ["sentinel"] }
    monsters.902 = { name = "the parrot", hp = 50, circle = { flags = ["sentinel"], triggers = [901] } }
    [circle]
    first = 900
    last = 999
    resets = [{ item = 900, room = 900 }, { item = 901, room = 900 }, { item = 902, room = 900 }]
  )";
  zones["9.trg"] =
      "#900\nDoes what a test asks~\n2 c 100\ndo~\n"
      "switch %arg.car%\n"
      "case exp\n  nop %actor.exp(%arg.cdr%)%\n  break\n"
      "case mana\n  nop %actor.mana(%arg.cdr%)%\n  break\n"
      "case item\n  %load% obj %arg.cdr% %actor%\n  break\n"
      "case mob\n  %load% mob %arg.cdr%\n  break\n"
      "case purge\n  %purge% %arg.cdr%\n  break\n"
      "case away\n  %teleport% %actor% 901\n  break\n"
      "case back\n  %teleport% %arg.cdr% 900\n  break\n"
      "case skill\n  nop %actor.skillset(%arg.cdr%)%\n  break\n"
      "case cast\n  dg_cast '%arg.cdr%' %actor%\n  break\n"
      "case harm\n  %damage% %actor% %arg.cdr%\n  break\n"
      "case outlaw\n  nop %actor.is_killer(on)%\n  break\n"
      "case age\n  %send% %actor% %actor.age%\n  break\n"
      "done\n~\n"
      "#901\nHears a boot~\n0 e 0\nboots~\nsay Shame on you, %actor.name%!\n~\n$~\n";
  return zones;
}

/// Ada, a level 1 warrior, and Bram, a level 1 mage, are in the parlor.
class Parlor : public testing::Test {
 protected:
  Parlor() : game(parlor_defs(), {}) {}
  explicit Parlor(const Zones& zones) : game(zones, {}) {}

  static std::shared_ptr<const world::WorldDefs> parlor_defs() {
    static const auto kDefs = defs_of(parlor_zones());
    return kDefs;
  }

  Scenario::Player join_as(const std::string& name, const std::string& class_id) {
    Scenario::Player player = game.join(name);
    player.does("class " + class_id);
    return player;
  }

  static std::string news_for(Scenario::Player& player) {
    return fmt::format("{}", fmt::join(player.reads(), "\n"));
  }

  Scenario game;
  Scenario::Player ada = join_as("Ada", "warrior");
  Scenario::Player bram = join_as("Bram", "mage");
};

}  // namespace riffle::test
