#include <fmt/format.h>

#include "tests/support/bots.hpp"
#include "world/saving/saving.hpp"
#include "world/state/world.hpp"
#include "world/view/naming.hpp"

namespace riffle::test {
namespace {

using world::Rng;

std::string random_line(const world::World& state, const world::Thing& player, Rng& rng) {
  static const Lines kPlain{"look",
                            "get all",
                            "drop all",
                            "wear all",
                            "remove all",
                            "explore",
                            "explore",
                            "kill",
                            "kill",
                            "flee",
                            "rest",
                            "search",
                            "talk",
                            "wait",
                            "look closer",
                            "map",
                            "scan",
                            "goal",
                            "buy 1",
                            "drop 3 gold",
                            "get all from corpse",
                            "travel <",
                            "lljjhk",
                            "stop",
                            "shoot",
                            "cast spark",
                            "",
                            "open",
                            "close",
                            "watch arena",
                            "group Ada",
                            "group Bram",
                            "follow Ada",
                            "recall",
                            "quit",
                            "i",
                            "scores",
                            "mail Bram hello",
                            "fight"};
  static const Lines kWithThing{"get {}",          "drop {}",     "use {}",       "put all in {}",
                                "get all from {}", "give {} ada", "give {} bram", "give {} guestone",
                                "sell {}",         "kill {}",     "examine {}",   "talk {}"};
  const std::vector<world::Way> ways = player.place.level->ways_from(player.place.spot);
  std::vector<world::Thing*> things = player.place.level->things.at(player.place.spot);
  things.insert(things.end(), player.contents.begin(), player.contents.end());
  const int kind = rng.below(10);
  if (kind < 3 && !ways.empty()) return std::string{rng.pick(ways).name};
  if (kind == 3 && player.character->role != world::Role::player)
    return fmt::format("goto {}:*", rng.pick(state.atlas->zone_ids()));
  if (kind >= 6) return rng.pick(kPlain);
  const std::string& pattern = rng.pick(kWithThing);
  return fmt::format(fmt::runtime(pattern), world::keywords_for(*rng.pick(things)).back());
}

/// What has been saved must be exactly what the world holds, but for guests' things and where monsters stand.
std::string difference_from_saved(Scenario& game) {
  game.save();
  const auto essence = [&](const std::vector<world::ThingRow>& rows) {
    std::vector<world::ThingRow> kept = rows;
    std::erase_if(kept, [](const world::ThingRow& row) { return row.kind == world::ThingKind::monster; });
    return kept;
  };
  world::Rows live = all_rows(game.game().world());
  for (const world::Thing* thing : game.game().world().things.all()) {
    if (thing->claim.guest)
      std::erase_if(live.things, [&](const world::ThingRow& row) { return row.id == thing->serial; });
  }
  if (live.things.size() != game.saved().things.size() ||
      essence(live.things) != essence(game.saved().things))
    return "the saved things differ from the world's";
  for (const world::CharacterRow& row : game.saved().characters) {
    const world::Thing& player = *game.game().world().player(row.id);
    if (player.amount != row.gold || player.character->experience != row.experience)
      return "a saved character differs from the world's";
  }
  return {};
}

}  // namespace

std::string simulate(const std::shared_ptr<const world::Atlas>& atlas, const std::string& start,
                     world::Seed seed, int ticks) {
  const Lines names{"Ada", "Bram", "Cy", "Guestone", "Guesttwo"};
  Scenario game{atlas, {.start = start, .seed = seed, .linger = {20}}};
  Rng rng{seed};
  std::vector<Scenario::Player> players;
  players.reserve(names.size());
  for (const std::string& name : names) players.push_back(game.join(name));
  for (const char* line : {"grant ada builder", "grant cy builder"}) game.order(line);

  for (int tick = 0; tick < ticks; ++tick) {
    for (std::size_t index = 0; index < players.size(); ++index) {
      Scenario::Player& player = players[index];
      const world::Thing* body = game.game().world().player(player.id);
      player.reads();
      if (body == nullptr || !is_seated(*body) || !seat_of(*body).linked) {
        if (rng.below(25) == 0)
          game.join(names[index], {.screen_reader = rng.below(4) == 0,
                                   .topics = {true, true, true, rng.below(2) == 0, true, true}});
      } else if (seat_of(*body).awaits_keys) {
        game.apply(world::KeysSettled{player.id, rng.below(2) == 0, {}});
      } else if (rng.below(400) == 0) {
        game.apply(world::LinkLost{player.id});
      } else if (rng.below(20) == 0) {
        game.apply(world::Pressed{player.id, std::string(1, rng.pick(std::string_view{"hjklxgq:<>c"}))});
      } else if (game.game().queued(player.id) < 2) {
        player.types(random_line(game.game().world(), *body, rng));
      }
    }
    if (rng.below(100) == 0) game.order(fmt::format("reset {}", rng.pick(atlas->zone_ids())));
    if (rng.below(300) == 0) game.apply(world::StorageChanged{rng.below(3) == 0});
    if (rng.below(500) == 0) game.apply(world::Reloaded{atlas});
    game.advance({rng.below(1000) == 0 ? 7000 : 1});
    Lines faults = game.game().broken_invariants();
    if (const std::string difference = tick % 50 == 0 ? difference_from_saved(game) : ""; !difference.empty())
      faults.push_back(difference);
    if (!faults.empty()) return fmt::format("seed {}, tick {}: {}", seed.value, tick, faults.front());
    if (rng.below(700) == 0) game.restart();
  }
  return fmt::format("ok {:016x}", game.game().state_hash());
}

}  // namespace riffle::test
