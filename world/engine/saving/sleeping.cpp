#include "world/engine/saving/sleeping.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/scores.hpp"
#include "world/engine/saving/details.hpp"
#include "world/engine/saving/restoring.hpp"
#include "world/engine/saving/saving.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/places.hpp"

namespace riffle::world {

void put_to_sleep(World& world, Level& level) {
  // What a guest has held is never saved.
  std::vector<Thing*> guests_things;
  for (Thing* thing : level.things.all_with_kept()) {
    for_each_within(*thing, [&](Thing& each) {
      if (each.claim().guest) guests_things.push_back(&each);
    });
  }
  for (Thing* thing : guests_things) destroy(world, *thing);

  world.sleeping[level.key] = rows_of(world, level);
  world.ledger.note_level(level.key);
  for (Thing* thing : level.things.all_with_kept()) unload(world, *thing);
  if (const auto instance = world.instances.find(level.key.instance); instance != world.instances.end())
    world.agenda.cancel(instance->second.expiry);
  review_instance(world, level.key.instance);
  retire_level(world, level);
}

std::map<std::string, MissingZone, std::less<>> missing_zones(const World& world) {
  std::map<std::string, MissingZone, std::less<>> missing;
  for (const auto& [key, sleeper] : world.sleeping) {
    MissingZone& zone = missing[key.zone];
    ++zone.levels;
    zone.things += std::ssize(sleeper.things);
    for (const ThingRow& row : sleeper.things) {
      if (read_record(row).state.claim) ++zone.owned_things;
    }
  }
  const std::string prefix = score_book("");
  for (const auto& [key, entry] : *world.books) {
    if (!key.book.starts_with(prefix)) continue;
    if (const std::string zone = key.book.substr(prefix.size()); !world.defs->zone(zone))
      ++missing[zone].scores;
  }
  return missing;
}

void warn_of_sleepers(World& world) {
  std::set<std::string> zones;
  for (const auto& [key, sleeper] : world.sleeping) zones.insert(key.zone);
  if (zones.empty()) return;
  world.outbox.log.push_back(
      {false,
       fmt::format("the zones lack {}; all that was there is kept until it is back, or until: forget ZONE",
                   listed({zones.begin(), zones.end()}))});
}

void forget_zone(World& world, const std::string& zone) {
  std::vector<LevelKey> levels;
  for (const auto& [key, sleeper] : world.sleeping) {
    if (key.zone == zone) levels.push_back(key);
  }
  discard_sleeping_levels(world, zone);
  for (const LevelKey& level : levels) {
    std::vector<SavedPlace> made_rooms;
    for_each_place_row(world, level, "", [&](const PlaceEntry& entry) {
      if (entry.second.is_made()) made_rooms.push_back(entry.first);
      return true;
    });
    erase_places_of(world, level);
    for (const SavedPlace& room : made_rooms) remove_links_to(world, room);
  }
  for (const NumberedEntry& score : read_book(world, score_book(zone))) remove_entry(world, score.key);
  world.ledger.commit_before_telling();
}

void forget_player_in_sleeping_levels(World& world, CharacterId player) {
  for (auto& [key, sleeper] : world.sleeping) {
    LevelRecord level = read_record(sleeper.level);
    forget_player(level.state, player);
    sleeper.level.details = details_of(level);

    std::map<ThingSerial, decltype(ThingRow::holder)> holders_of_removed;
    for (ThingRow& row : sleeper.things) {
      ThingRecord record = read_record(row);
      if (record.state.claim.by == player) holders_of_removed[row.id] = row.holder;
      if (record.leader != player) continue;
      record.leader = {};
      row.details = details_of(record);
    }
    std::erase_if(sleeper.things, [&](const ThingRow& row) { return holders_of_removed.contains(row.id); });
    for (ThingRow& row : sleeper.things) {
      while (std::holds_alternative<ThingSerial>(row.holder) &&
             holders_of_removed.contains(std::get<ThingSerial>(row.holder)))
        row.holder = holders_of_removed.at(std::get<ThingSerial>(row.holder));
    }
    for (const auto& [serial, holder] : holders_of_removed) world.ledger.note_removed(serial);
    world.ledger.note_level(key);
  }
}

}  // namespace riffle::world
