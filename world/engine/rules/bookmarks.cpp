#include "world/engine/rules/bookmarks.hpp"

#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/engine/rules/welcome.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/places.hpp"

namespace riffle::world {
namespace {

void drop_bookmark(World& world, Thing& player) {
  Boxed<Bookmark>& bookmark = world.ledger.edit_record(player).bookmark;
  review_instance(world, bookmark->place.level.instance);
  bookmark.reset();
}

/// Null also for one that is being emptied.
Level* level_to_enter(const World& world, const LevelKey& key) {
  Level* level = world.level(key);
  return level != nullptr && !level->is_closing ? level : nullptr;
}

/// In the shared world the way back is on foot, once the player has settled somewhere else.
bool is_worth_keeping(const World& world, const Bookmark& bookmark) {
  const LevelKey& key = bookmark.place.level;
  return world.sleeping.contains(key) ||
         (key.instance != InstanceId{} && level_to_enter(world, key) != nullptr);
}

}  // namespace

void leave_bookmark(World& world, Thing& player, const SavedPlace& place) {
  const Boxed<Bookmark>& earlier = record_of(player).bookmark;
  // A run ends when its player is turned out of it.
  if (record_of(player).run) return;
  if (player.character->guest || (earlier && is_worth_keeping(world, *earlier))) return;
  CharacterRecord& record = world.ledger.edit_record(player);
  record.bookmark = Bookmark{place, std::exchange(record.attempt, {})};
}

/// Nothing if they have none, or if going there would end what they are in the middle of.
static std::optional<SavedPlace> load_room_for(const World& world, const Thing& player) {
  const CharacterRecord& record = record_of(player);
  const bool is_in_an_instance = player.character->journey->away_at.level.instance != InstanceId{};
  const std::size_t colon = record.load_room.find(':');
  if (colon == std::string::npos || is_in_an_instance || record.attempt || has_borrowed_life(player))
    return std::nullopt;
  const SavedPlace place{{InstanceId{}, record.load_room.substr(0, colon)},
                         record.load_room.substr(colon + 1)};
  const Level* level = world.level(place.level);
  if (level == nullptr || is_kept_out(*world.defs, player, *level->zone)) return std::nullopt;
  return place;
}

Place place_to_return_to(World& world, Thing& player) {
  SavedPlace saved = player.character->journey->away_at;
  note_absence(world, player, false);
  review_instance(world, saved.level.instance);
  const Boxed<Bookmark>& bookmark = record_of(player).bookmark;
  const bool is_missing = level_to_enter(world, saved.level) == nullptr;
  if (is_missing && bookmark && level_to_enter(world, bookmark->place.level) != nullptr) {
    saved = bookmark->place;
  } else if (world.sleeping.contains(saved.level)) {
    leave_bookmark(world, player, saved);
  } else if (bookmark && !is_worth_keeping(world, *bookmark)) {
    drop_bookmark(world, player);
  }

  if (const std::optional<SavedPlace> fixed = load_room_for(world, player)) saved = *fixed;

  Level* level = level_to_enter(world, saved.level);
  if (level != nullptr && is_kept_out(*world.defs, player, *level->zone)) level = nullptr;
  if (level != nullptr && lacks_made_room(*level, saved.spot)) level = nullptr;
  if (level == nullptr || !level->layout->find(saved.spot)) world.emit(Displaced{player.id});
  if (level == nullptr) return resolve(world, player, home_of(world));
  const Place place = place_named(*level, saved.spot);
  if (!is_unwelcome(player, place)) return place;
  world.emit(Displaced{.player = player.id, .is_unwelcome = true});
  return outside_house(world, player, place);
}

}  // namespace riffle::world
