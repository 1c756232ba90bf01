#include "tests/simulation/generated_zones.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>
#include "tests/support/circle_worlds.hpp"
#include "world/base/words.hpp"

namespace riffle::test {
namespace {

const Lines kItems{"coin", "sword", "ring", "potion", "wand", "sack", "chest", "trap", "torch"};
const Lines kMonsters{"rat", "ogre", "sage", "keeper"};
const Lines kPlaces{"hub", "hub:b", "hub:c", "den", "den:b", "pit", "pit:*", "yard", "*"};

const Lines kPlaceTriggers{"entered", "reset"};
const Lines kItemTriggers{"entered", "picked_up", "worn", "used", "used", "hit", "struck", "reset"};
const Lines kMonsterTriggers{"met", "talked_to", "hit", "struck", "killed", "killed", "reset"};

class ZoneWriter {
 public:
  ZoneWriter(world::Seed seed, Vocabulary vocabulary)
      : rng_(seed), has_new_keys_(vocabulary == Vocabulary::current) {}

  std::string hub() {
    std::string text = zone_head();
    text += spawns({"a", "b", "c"});
    text +=
        room("a", "north = 'b', east = { to = 'c', door = true }, down = 'den', up = 'pit', west = 'yard'");
    text += room("b", "south = 'a', down = 'den'");
    text += room("c", "west = 'a', up = 'pit'");
    for (const auto& [id, keys] : {std::pair{"coin", "stack = 5"},
                                   {"sword", "wear = 'weapon'\ndamage = '2d6'"},
                                   {"ring", "wear = 'finger'\ncursed = true"},
                                   {"potion", "value = 3"},
                                   {"wand", "charges = 3\naim = 4"},
                                   {"sack", "capacity = 30"},
                                   {"chest", "capacity = 30\nfixed = true\nkey = 'ring'"},
                                   {"trap", "fixed = true\nhidden = true"},
                                   {"torch", "wear = 'light'\nlight = 3\nburns = 40"}})
      text += fmt::format("[items.{}]\n{}\n{}", id, keys, effects(kItemTriggers));
    for (const auto& [id, keys] : {std::pair{"rat", "hp = 2\nbehavior = 'wander'"},
                                   {"ogre", "hp = 9\ndamage = '1d4'"},
                                   {"sage", "hp = 3\nhostile = false"},
                                   {"keeper", "hostile = false\nbehavior = 'wander'"}})
      text += fmt::format("[monsters.{}]\n{}\n{}", id, keys, effects(kMonsterTriggers));
    return text + "[spells.spark]\nlevel = 1\nrange = 4\n" + effects({"used"});
  }

  std::string den() {
    std::string text = "private = true\nback = 'hub'\n" + goal();
    text += zone_head();
    text += spawns({"a", "b"});
    text += room("a", "north = 'b', up = 'hub'");
    return text + room("b", "south = 'a'");
  }

  std::string grid(bool is_private) {
    std::string text = fmt::format("private = {}\nkind = 'grid'\nback = 'hub'\nclock = '{}'\n", is_private,
                                   is_private ? "turns" : "realtime");
    if (is_private) text += goal();
    text += zone_head();
    text += spawns({});
    return text + "[maze]\nshape = 'square'\nsize = [4, 3]\nchambers = 1\n";
  }

 private:
  bool one_in(int chances) { return rng_.below(chances) == 0; }
  std::string item() { return "hub:" + rng_.pick(kItems); }
  std::string monster() { return "hub:" + rng_.pick(kMonsters); }
  std::string goal() {
    return one_in(2) ? "goal = { kind = 'clear' }\n" : "goal = { kind = 'gold', gold = 5 }\n";
  }

  std::string zone_head() {
    const int seconds = 2 + rng_.below(8);
    return fmt::format("reset = {{ every = '{}s' }}\n{}", seconds, effects(kPlaceTriggers));
  }

  std::string room(std::string_view id, std::string_view exits) {
    return fmt::format("[rooms.{}]\nexits = {{ {} }}\n{}", id, exits, effects(kPlaceTriggers));
  }

  std::string spawns(const Lines& rooms) {
    std::string text = "spawn = [\n  { monster = 'hub:rat' },\n  { gold = 9 },\n";
    for (int count = 0; count < 8; ++count) {
      const std::string what =
          one_in(3) ? fmt::format("monster = '{}'", monster()) : fmt::format("item = '{}'", item());
      text += fmt::format("  {{ {}{} }},\n", what,
                          rooms.empty() ? "" : fmt::format(", at = '{}'", rng_.pick(rooms)));
    }
    return text + "]\n";
  }

  std::string effects(const Lines& triggers) {
    std::string text = "effects = [\n";
    for (int count = rng_.below(4); count > 0; --count) {
      Lines keys = trigger(triggers);
      if (one_in(2)) keys.push_back(condition());
      std::vector<int> kinds{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13};
      rng_.shuffle(kinds);
      kinds.resize(one_in(2) ? 1 : 3);
      for (const int kind : kinds) keys.push_back(outcome(kind));
      // The commonest by far, since it takes the ground from under whatever runs next.
      if (one_in(3)) keys.push_back(fmt::format("teleport = '{}'", rng_.pick(kPlaces)));
      if (has_new_keys_ && &triggers == &kMonsterTriggers && one_in(3)) keys.push_back(act());
      text += fmt::format("  {{ {} }},\n", fmt::join(keys, ", "));
    }
    return text + "]\n";
  }

  Lines trigger(const Lines& triggers) {
    if (has_new_keys_ && one_in(10)) return {"command = 'pull'"};
    const std::string& on = rng_.pick(triggers);
    Lines keys{fmt::format("on = '{}'", on)};
    const bool can_refuse = on == "entered" || on == "picked_up" || on == "worn" || on == "talked_to";
    if (has_new_keys_ && can_refuse && one_in(10)) keys.emplace_back("refuse = 'No.'");
    if (one_in(6)) keys.emplace_back("affects = 'actor'");
    return keys;
  }

  std::string condition() {
    const std::string needed = item();
    return rng_.pick(Lines{"chance = 0.3", "chance = 0.3", "once = true", "once = 'player'", "has_gold = 3",
                           "last = true", fmt::format("has_item = '{}'", needed),
                           fmt::format("lacks_item = '{}'", needed)});
  }

  std::string outcome(int kind) {
    switch (kind) {
      case 0:
        return "take_gold = 2";
      case 1:
        return "give_gold = '1d4'";
      case 2:
        return fmt::format("take_item = '{}'", item());
      case 3:
        return fmt::format("give_item = '{}'", item());
      case 4:
        return "heal = 4, message = 'Ah, $name.', others = '$name sighs.'";
      case 5:
        return fmt::format("boost = {{ stat = '{}', by = -3, lasts = '3s' }}",
                           rng_.pick(Lines{"strength", "max_health", "light"}));
      case 6:
        return "lift_curse = true, teach = 'hub:spark'";
      case 7:
        return "open_door = { at = 'hub:a', exit = 'east' }";
      case 8:
        return fmt::format("spawn_monster = '{}'", monster());
      case 9:
        return fmt::format("spawn_item = '{}'", item());
      case 10:
        return fmt::format("follow = {}", one_in(2));
      case 11:
        return "damage = '1d12'";
      case 12:
        return "forget_map = true";

      default:
        return "vanish = true";
    }
  }

  std::string act() {
    return fmt::format(
        "act = '{}'",
        rng_.pick(Lines{"say Ho, $name.", "get all", "drop all", "give all to $name", "north", "down",
                        "kill $name", "follow $name", "rest", "search", "use potion", "wear all", "flee",
                        "pull", "talk sage", "open east", "put all in sack", "quit"}));
  }

  world::Rng rng_;
  bool has_new_keys_;
};

}  // namespace

Zones generated_zones(world::Seed seed, Vocabulary vocabulary) {
  ZoneWriter writer{seed, vocabulary};
  return {{"hub.toml", writer.hub()},
          {"den.toml", writer.den()},
          {"pit.toml", writer.grid(true)},
          {"yard.toml", writer.grid(false)}};
}

Zones edited(Zones zones, world::Rng& rng) {
  const auto file = std::next(zones.begin(), rng.below(static_cast<int>(zones.size())));
  Lines lines;
  std::istringstream text{file->second};
  for (std::string line; std::getline(text, line);) lines.push_back(line);
  const auto any_line = [&] { return lines.begin() + rng.below(static_cast<int>(lines.size())); };

  const int kind = rng.below(20);
  if (kind == 0 || lines.empty()) {
    zones.erase(file);
    return zones;
  }
  const auto line = any_line();
  if (kind < 7) {
    lines.erase(line);
  } else if (kind < 12) {
    std::iter_swap(line, any_line());
  } else if (const std::size_t digit = line->find_first_of("123456789"); digit != std::string::npos) {
    (*line)[digit] = rng.pick(std::string_view{"0123456789"});
  }
  file->second = fmt::format("{}\n", fmt::join(lines, "\n"));
  return zones;
}

Zones market_with_neighbors() {
  Zones zones = market_zones();
  zones["8.toml"] =
      world::replaced(zones["8.toml"], "[rooms.800]\n",
                      "[rooms.800]\nexits.hedge = 'hedge'\nexits.cellar = 'cellar'\nexits.well = 'well'\n");
  zones["hedge.toml"] = R"(back = '8:800'
maze = { shape = 'hex', size = [3, 2] }
reset = { every = '20s' }
items = { basket = { capacity = 30 }, tonic = { verb = 'drink', charges = 1, effects = [{ heal = 3, teleport = '8:807' }] } }
monsters.hare = { hp = 3, gold = 4, behavior = 'wander' }
spawn = [{ monster = 'hare', count = 2 }, { item = 'basket' }, { item = 'tonic' }, { item = '8:800' }]
)";
  zones["cellar.toml"] = R"(back = '8:800'
private = true
kind = 'grid'
maze = { shape = 'square', size = [3, 2] }
spawn = [{ monster = '8:805' }, { item = '8:833' }, { gold = 9 }]
)";
  zones["well.toml"] = R"(kind = 'grid'
maze = { shape = 'square', size = [3, 3] }
spawn = [{ monster = 'hedge:hare' }, { item = 'hedge:basket' }, { gold = 5 }]
run = { shuffle = 20 }
)";
  return zones;
}

Zones quick_descent() {
  Zones zones = with_packs({}, {"descent"});
  // Bots are not to find the baton, which sets the stage for tests.
  std::erase_if(zones, [](const auto& file) { return file.first.find("props.") != std::string::npos; });
  std::string& descent = zones.at("packs/descent/descent.toml");
  descent = world::replaced(descent, "size = [26, 8]\nchambers = 6", "size = [14, 5]\nchambers = 2");
  descent = world::replaced(descent, "shuffle = 300", "shuffle = 60");
  zones["gate.toml"] = R"(items.gem = {}
spawn = [{ item = 'gem', count = 5 }, { gold = 10, count = 5 }]
rooms.gate.exits = { descent = 'descent', daily = 'descent:daily' })";
  return zones;
}

}  // namespace riffle::test
