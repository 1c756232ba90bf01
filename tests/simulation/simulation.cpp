#include "tests/simulation/simulation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tests/simulation/fair.hpp"
#include "tests/simulation/generated_zones.hpp"
#include "tests/simulation/sqlite_store.hpp"
#include "world/engine/saving/saving.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/world.hpp"
#include "world/rulesets/circle/content/tables.hpp"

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
                            "fight",
                            "pull",
                            "pull",
                            "up",
                            "down",
                            "wield all",
                            "unlock",
                            "alias z get all; $1",
                            "z look",
                            "look all",
                            "track ada",
                            "travel entrance",
                            "say relic",
                            "quests",
                            "class knight",
                            "talk sage",
                            "give coin keeper",
                            "yes",
                            "keep 1",
                            "travel >",
                            ">",
                            "daily",
                            "descent",
                            "cast stun",
                            "watch ada",
                            "watchers",
                            "gtell go",
                            "group expel bram",
                            "group leave",
                            "ignore cy",
                            "travel ada"};
  static const Lines kWithThing{"get {}",          "drop {}",     "use {}",           "put all in {}",
                                "get all from {}", "give {} ada", "give {} bram",     "give {} guestone",
                                "sell {}",         "kill {}",     "examine {}",       "talk {}",
                                "get 2 {}",        "drop 2.{}",   "drop all.{}",      "zap {}",
                                "open {}",         "lock {}",     "force {} get all", "force {} north",
                                "purge {}",        "throw {}"};
  static const Lines kImported{"class warrior",
                               "class mage",
                               "do gold 700",
                               "do item 833",
                               "do item 820",
                               "do later",
                               "do skill 'charm person'",
                               "do skill armor",
                               "do skill 'magic missile'",
                               "cast 'armor'",
                               "cast 'magic missile' rat",
                               "cast 'charm person' ogre",
                               "recite scroll",
                               "deposit 40",
                               "withdraw 15",
                               "buy pie",
                               "buy scroll",
                               "sell scroll",
                               "buy otter",
                               "buy otter",
                               "eat pie",
                               "donate all",
                               "junk pie",
                               "order followers get all",
                               "order followers drop all",
                               "order followers gossip hello",
                               "order otter kill rat",
                               "order otter give 5 coins ada",
                               "give 5 coins otter",
                               "split 9",
                               "steal gold clerk",
                               "quest join 1",
                               "write Eels",
                               "/s",
                               "/s",
                               "stand",
                               "open hatch"};
  if (world::circle::index_of(*state.defs).room({800}) != nullptr && rng.below(3) == 0)
    return rng.pick(kImported);
  if (state.defs->zones.contains("market") && rng.below(3) == 0) return random_line_of_packs(rng);
  const std::vector<world::Way> ways = player.place().level->ways_from(player.place().spot);
  std::vector<world::Thing*> things = player.place().level->things.at(player.place().spot);
  things.insert(things.end(), player.contents().begin(), player.contents().end());
  const int kind = rng.below(10);
  if (kind < 3 && !ways.empty()) return std::string{rng.pick(ways).name};
  if (kind == 3 && player.character->record->role != world::Role::player)
    return fmt::format("goto {}:*", rng.pick(state.defs->zone_ids()));
  if (kind >= 6) return rng.pick(kPlain);
  const std::string& pattern = rng.pick(kWithThing);
  return fmt::format(fmt::runtime(pattern), world::keywords_for(*rng.pick(things)).back());
}

/// With the smaller, searches, resets and deals are put off to later ticks even in these small zones.
world::Work budget_for(world::Seed seed) {
  return seed.value % 3 == 0 ? world::Work{500} : world::GameSettings{}.work;
}

class Simulation {
 public:
  Simulation(const Zones& zones, const std::string& start, world::Seed seed, UnmarkedWords* words)
      : words_(words),
        first_zones_(zones),
        zones_(zones),
        start_(start),
        rng_(seed),
        game_(in_its_language(defs_of(zones)),
              {.start = start,
               .seed = seed,
               .instances_per_address = 2,
               .lingering_guests_per_address = 1,
               .corpses_per_address = 2,
               .chain_effects = 60,
               .work = budget_for(seed),
               .linger = {20}},
              std::make_unique<SqliteStore>()) {
    game_.hold_deals();
    for (const std::string& name : kNames) players_.push_back(game_.join(name));
    for (const char* line : {"grant ada builder", "grant cy builder"}) game_.order(line);
  }

  /// Returns what went wrong.
  Lines play_a_tick() {
    for (std::size_t index = 0; index < players_.size(); ++index) play(players_[index], kNames[index]);
    if (one_in(100)) game_.order(fmt::format("reset {}", rng_.pick(game_.game().defs()->zone_ids())));
    if (one_in(30))
      game_.order(fmt::format("{} bram builder {}", one_in(4) ? "revoke" : "grant",
                              rng_.pick(game_.game().defs()->zone_ids())));
    if (one_in(300)) game_.apply(world::StorageChanged{one_in(3)});
    if (one_in(150)) game_.apply(world::Reloaded{edit_zones()});
    if (one_in(200)) game_.order(fmt::format("instances close {}", rng_.pick(kNames)));
    if (one_in(1000)) game_.order(fmt::format("forget {}", rng_.pick(defs_of(first_zones_)->zone_ids())));
    if (one_in(500)) game_.apply(world::DateChanged{today_ = today_.next(), world::Seed{7}});
    if (one_in(5)) game_.finish_deals();
    game_.advance({one_in(1000) ? 7000 : 1});

    Lines faults = game_.game().broken_invariants();
    for (const world::LogLine& line : game_.take_log()) {
      if (line.is_error) faults.push_back(line.text);
    }
    if (faults.empty() && one_in(3)) game_.save();
    if (faults.empty() && one_in(30)) faults = game_.differences_from_saved();
    if (faults.empty() && one_in(400)) game_.restart(one_in(2) ? edit_zones() : nullptr);
    if (faults.empty() && one_in(400)) game_.upgrade(one_in(2) ? edit_zones() : nullptr);
    if (faults.empty() && one_in(1500)) erase_someone();
    return faults;
  }

  [[nodiscard]] std::uint64_t state_hash() { return game_.game().state_hash(); }

 private:
  static inline const Lines kNames{"Ada", "Bram", "Cy", "Guestone", "Guesttwo"};

  bool one_in(int chances) { return rng_.below(chances) == 0; }

  [[nodiscard]] std::shared_ptr<const world::WorldDefs> in_its_language(
      const std::shared_ptr<const world::WorldDefs>& defs) const {
    return words_ != nullptr ? with_marked_catalog(defs) : defs;
  }

  void play(Scenario::Player& player, const std::string& name) {
    if (words_ != nullptr && name.starts_with("Guest")) words_->look_at(player);
    const world::Thing* body = game_.game().world().player(player.id);
    player.reads();
    if (body == nullptr || !is_online(*body) || !connection_of(*body).is_up) {
      if (one_in(25))
        game_.join(name,
                   {.screen_reader = one_in(4),
                    .topics = {true, true, true, one_in(2), true, true, true, one_in(2)}},
                   world::Origin{rng_.below(2U)});
    } else if (connection_of(*body).awaits_keys) {
      game_.apply(world::KeysSettled{player.id, one_in(2), {}});
    } else if (one_in(400)) {
      game_.apply(world::LinkLost{player.id});
    } else if (one_in(20)) {
      game_.apply(world::Pressed{player.id, std::string(1, rng_.pick(std::string_view{"hjklxgq:<>cw1Y"}))});
    } else if (game_.game().queued(player.id) < 2) {
      const std::string line = random_line(game_.game().world(), *body, rng_);
      if (words_ != nullptr) words_->allow(line);
      player.types(line);
    }
  }

  /// They come back as a new character.
  void erase_someone() {
    const std::optional<world::Profile> profile = game_.game().profile_of(rng_.pick(kNames));
    if (!profile || profile->is_guest) return;
    game_.apply(world::Erased{profile->id, "Goodbye."});
    game_.save();
  }

  Zones with_one_closed_or_opened() {
    const std::string key = "closed = true\n";
    Zones draft = zones_;
    const std::string id{rng_.pick(game_.game().defs()->zone_ids())};
    const auto file = draft.find(id + ".toml");
    if (id == start_ || file == draft.end()) return draft;
    file->second = file->second.starts_with(key) ? file->second.substr(key.size()) : key + file->second;
    return draft;
  }

  /// Keeps the first edit that a server would accept, or now and then undoes them all.
  std::shared_ptr<const world::WorldDefs> edit_zones() {
    constexpr int kTries = 6;
    if (one_in(4)) zones_ = first_zones_;
    for (int tried = 0; tried < kTries; ++tried) {
      Zones draft = one_in(3) ? with_one_closed_or_opened() : edited(zones_, rng_);
      if (draft == zones_) continue;
      const world::LoadedZones loaded = load(draft);
      if (!loaded.ok() || !loaded.defs->zones.contains(start_)) continue;
      zones_ = std::move(draft);
      return in_its_language(loaded.defs);
    }
    return in_its_language(defs_of(zones_));
  }

  UnmarkedWords* words_;
  Zones first_zones_;
  Zones zones_;
  std::string start_;
  world::Date today_;
  Rng rng_;
  Scenario game_;
  std::vector<Scenario::Player> players_;
};

}  // namespace

std::string simulate(const Zones& zones, const std::string& start, world::Seed seed, int ticks,
                     UnmarkedWords* words) {
  int tick = 0;
  try {
    Simulation simulation{zones, start, seed, words};
    for (; tick < ticks; ++tick) {
      if (const Lines faults = simulation.play_a_tick(); !faults.empty())
        throw std::runtime_error(faults.front());
    }
    return fmt::format("ok {:016x}", simulation.state_hash());
  } catch (const std::runtime_error& error) {
    return fmt::format("seed {}, tick {}: {}", seed.value, tick, error.what());
  }
}

}  // namespace riffle::test
