#include "world/engine/sight/sightings.hpp"

#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/maps.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostSightings = 500;
constexpr std::size_t kMostInACell = 4;

void add_sighting(Sightings& sightings, const Thing& thing) {
  const Spot spot = thing.place().spot;
  if (!(thing.item || thing.kind == ThingKind::gold) || sightings.items.size() >= kMostSightings ||
      sightings.items.count(spot) >= kMostInACell)
    return;
  sightings.items.emplace(spot,
                          Sightings::Item{thing.id, name_of(thing), thing.item ? thing.item->glyph : '*'});
}

/// They are not saved. In an instance, what lies on the known cells is as good as what was seen there.
void begin_sightings(Sightings& sightings, const Thing& player) {
  const Level& level = *player.place().level;
  sightings = {level.key, level.state->deal};
  if (level.key.instance == InstanceId{}) return;
  const MapMemory& memory = memory_of(player, level);
  for (const Thing* thing : level.things.all()) {
    if (!thing->is_hidden() && memory.knows(*level.layout, thing->place().spot))
      add_sighting(sightings, *thing);
  }
}

}  // namespace

const Sightings& note_sightings(Thing& player, const std::vector<Thing*>& in_sight) {
  Level& level = *player.place().level;
  Sightings& sightings = visit_of(player).sightings.fill();
  if (sightings.level != level.key || sightings.deal != level.state->deal) begin_sightings(sightings, player);

  const MapMemory& memory = memory_of(player, level);
  count_work(cost::kGlance, sightings.items.size());
  std::erase_if(sightings.items, [&](const auto& entry) {
    const Place place{&level, entry.first};
    return !memory.knows(*level.layout, place.spot) ||
           (distance(player.place(), place) <= kFarthestSight && sees(player, place));
  });
  for (const Thing* thing : in_sight) add_sighting(sightings, *thing);
  return sightings;
}

}  // namespace riffle::world
