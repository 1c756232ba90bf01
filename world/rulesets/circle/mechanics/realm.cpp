#include "world/rulesets/circle/mechanics/realm.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/engine/state/traits.hpp"

namespace riffle::world::circle {

Place room_at(const World& world, Vnum vnum) {
  const Index::Room* room = index_of(world).room(vnum);
  Level* level = room != nullptr ? world.level({InstanceId{}, room->zone->id}) : nullptr;
  const std::optional<Spot> spot =
      level != nullptr && !level->is_closing ? level->layout->find(room->def->id) : std::nullopt;
  return spot ? Place{level, *spot} : Place{};
}

Vnum vnum_of(Place room) { return facts_of(room).vnum; }

Vnum vnum_of(const Thing& thing) {
  if (thing.item && thing.item->circle) return thing.item->circle->vnum;
  if (!thing.monster || !thing.monster->circle) return kNoVnum;
  return {thing.monster->circle->vnum.value + shift_of(thing, kVnumShift)};
}

const RoomFacts& facts_of(Place room) {
  static const RoomFacts blank;
  const RoomDef* def = room ? room_of(room) : nullptr;
  return def != nullptr && def->circle ? *def->circle : blank;
}

Special special_of(const Thing& thing) {
  if (thing.item && thing.item->circle) return thing.item->circle->special;
  return thing.monster && thing.monster->circle ? thing.monster->circle->special : Special::none;
}

std::string aliases_of(const Thing& thing) {
  if (thing.is_player()) return thing.character->name;
  if (thing.state->altered && !thing.state->altered->aliases.empty()) return thing.state->altered->aliases;
  if (thing.item && thing.item->circle) return thing.item->circle->aliases;
  if (thing.monster && thing.monster->circle) return thing.monster->circle->aliases;
  if (thing.appearance() != nullptr) return fmt::format("{}", fmt::join(thing.appearance()->keywords, " "));
  return thing.kind == ThingKind::gold ? "coins gold" : "corpse";
}

std::vector<Thing*> people_in(Place room) {
  if (!room) return {};
  std::vector<Thing*> people = only(room.level->things.at(room.spot),
                                    [](const Thing& thing) { return thing.creature && !thing.is_dying(); });
  std::ranges::reverse(people);
  return people;
}

std::vector<Thing*> noticed_in(Place room) {
  return only(people_in(room), [](const Thing& one) { return !is_unseen_staff(one); });
}

std::vector<Thing*> items_in(Place room) {
  if (!room) return {};
  return only(room.level->things.at(room.spot), [](const Thing& thing) { return !thing.creature; });
}

std::vector<Thing*> pack_of(const Thing& holder) {
  count_work(cost::kGlance, holder.contents().size());
  return only({holder.contents().rbegin(), holder.contents().rend()}, std::not_fn(&Thing::is_worn));
}

std::vector<Thing*> worn_by(const Thing& creature) {
  count_work(cost::kGlance, creature.contents().size());
  return only(creature.contents(), &Thing::is_worn);
}

Thing* special_at_hand(const Thing& creature, Special special) {
  const auto has_it = [&](const Thing& thing) { return special_of(thing) == special; };
  const std::vector<Thing*> carried = only(creature.contents(), has_it);
  return carried.empty() ? creature.place().level->things.first_at(creature.place().spot, has_it)
                         : carried.front();
}

Sky sky_over(const World& world) {
  constexpr std::int64_t kHoursASkyLasts = 5;
  constexpr std::array kSkies{Sky::sunny,  Sky::sunny, Sky::sunny, Sky::cloudy,   Sky::cloudy,
                              Sky::cloudy, Sky::rainy, Sky::rainy, Sky::lightning};
  return Rng{
      derive(derive(world.seed, "sky"), static_cast<std::uint64_t>(hours_passed(world) / kHoursASkyLasts))}
      .pick(kSkies);
}

}  // namespace riffle::world::circle
