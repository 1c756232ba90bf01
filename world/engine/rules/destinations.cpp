#include "world/engine/rules/destinations.hpp"

#include "world/base/work.hpp"
#include "world/engine/rules/footing.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/places.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

Origin origin_of(const Thing& traveler) { return is_online(traveler) ? visit_of(traveler).origin : Origin{}; }

Objection check_room_for_instance(const World& world, const Thing& traveler) {
  if (world.instance_counts.total() >= world.settings.instances)
    return Refusal{worded<"move.too_many_adventures",
                          "Too many adventures are under way just now. Please try again in a while.">()};
  const Origin origin = origin_of(traveler);
  if (origin != Origin{} && world.instance_counts.from(origin) >= world.settings.instances_per_address)
    return Refusal{worded<"move.too_many_from_address",
                          "Too many adventures are under way from your address. One ends when its players "
                          "walk out of it, a day after they quit in it, or when an admin closes it.">()};
  return std::nullopt;
}

/// Going back up within an adventure, one comes out on the stairs that lead down.
Place stairs_down_to(Place arrival, const Level& below) {
  const Grid* grid = arrival.level->grid();
  if (grid == nullptr) return arrival;
  count_work(cost::kGlance, grid->tiles.size());
  for (Spot spot; spot.value < grid->tiles.size(); ++spot.value) {
    if (grid->tiles[spot.value] != Tile::stairs_on) continue;
    const auto way = way_named({arrival.level, spot}, "down");
    if (way && way->away != nullptr && way->away->zone == below.key.zone) return {arrival.level, spot};
  }
  return arrival;
}

/// A made room is there only in the level that it was made in, and only until it is unmade.
bool is_there_for(const World& world, const Thing& traveler, const ZoneDef& zone, const PlaceRef& place) {
  if (zone.has_places() && place.spot.find(kBeforeRoomKey) == std::string::npos) return true;
  const auto instance = zone.is_private ? instance_for(world, traveler, place) : InstanceId{};
  const Level* level = instance ? world.level({*instance, zone.id}) : nullptr;
  if (level == nullptr) return zone.has_places() && zone.pattern_of(place.spot) == nullptr;
  return !lacks_made_room(*level, place.spot);
}

}  // namespace

Objection check_entry(const World& world, const Thing& traveler, const PlaceRef& place) {
  const auto zone = world.defs->zone(place.zone);
  if (!zone || !is_there_for(world, traveler, *zone, place))
    return Refusal{worded<"move.way_is_gone", "That way leads nowhere any more.">()};
  if (is_kept_out(*world.defs, traveler, *zone))
    return Refusal{worded<"move.not_open", "That part of the world is not open yet.">()};
  const Level* here = traveler.place().level;
  if (here != nullptr && here->zone->adventure() == zone->adventure()) return std::nullopt;
  if (zone->is_private && !instance_for(world, traveler, place)) {
    if (Objection objection = check_room_for_instance(world, traveler)) return objection;
  }
  const bool ends_attempt = traveler.is_player() && record_of(traveler).attempt;
  const bool weighty = zone->is_private || zone->closed || ends_attempt ||
                       (here != nullptr && (here->zone->is_private || here->is_closed));
  return weighty ? check_storage(world) : std::nullopt;
}

Place resolve(World& world, const Thing& traveler, const PlaceRef& place) {
  if (place.written == PlaceRef::kAnywhere && traveler.place())
    return any_safe_place(*traveler.place().level);
  const auto zone = world.defs->zone(place.zone);
  if (!zone || !is_there_for(world, traveler, *zone, place)) return {};
  InstanceId instance;
  if (zone->is_private) {
    if (const auto existing = instance_for(world, traveler, place)) {
      instance = *existing;
    } else if (zone->run) {
      instance = open_run(world, *zone, origin_of(traveler), is_daily(*zone, place));
    } else {
      instance = open_instance(world, zone->adventure(), origin_of(traveler));
    }
  }
  Level* level = world.level({instance, zone->id});
  if (level == nullptr || level->is_closing) return {};
  return place_in(*level, place);
}

Place place_beyond(const World& world, const Thing& traveler, const Way& way) {
  if (way.to) return {traveler.place().level, *way.to};
  const auto zone = world.defs->zone(way.away->zone);
  if (!zone || way.away->spot == PlaceRef::kAnywhere) return {};
  const auto instance = zone->is_private ? instance_for(world, traveler, *way.away) : InstanceId{};
  Level* level = instance ? world.level({*instance, zone->id}) : nullptr;
  if (level == nullptr || lacks_made_room(*level, way.away->spot)) return {};
  return place_named(*level, way.away->spot);
}

Place place_in(Level& level, const PlaceRef& place) {
  return place.spot == PlaceRef::kAnywhere ? any_safe_place(level) : place_named(level, place.spot);
}

Place resolve(World& world, const Thing& traveler, const Way& way) {
  Level* here = traveler.place().level;
  if (way.to) return {here, *way.to};
  const Place to = resolve(world, traveler, *way.away);
  const std::optional<PlaceRef>& back = here->zone->back;
  const bool goes_back_up =
      back && way.away == &*back && back->spot.empty() && are_in_one_adventure(here, to.level);
  return goes_back_up ? stairs_down_to(to, *here) : to;
}

}  // namespace riffle::world
