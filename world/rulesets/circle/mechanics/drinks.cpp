#include "world/rulesets/circle/mechanics/drinks.hpp"

#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {
namespace {

bool is_bottomless(const Thing& vessel) { return values_of(vessel)[0] < 0 || values_of(vessel)[1] < 0; }

}  // namespace

int amount_in(const Thing& vessel) { return is_bottomless(vessel) ? 1'000'000 : values_of(vessel)[1]; }

int room_left_in(const Thing& vessel) {
  return is_bottomless(vessel) ? 0 : std::max(values_of(vessel)[0] - values_of(vessel)[1], 0);
}

const Liquid* liquid_in(const World& world, const Thing& vessel) {
  const std::vector<Liquid>& liquids = rules_in(world).liquids;
  const auto number = static_cast<std::size_t>(values_of(vessel)[2]);
  return number < liquids.size() ? &liquids[number] : nullptr;
}

int fill_with(World& world, Thing& vessel, int liquid, int amount) {
  amount = std::min(amount, room_left_in(vessel));
  if (amount <= 0 || (amount_in(vessel) > 0 && values_of(vessel)[2] != liquid)) return 0;
  set_value(world, vessel, 1, values_of(vessel)[1] + amount);
  set_value(world, vessel, 2, liquid);
  change_heft(world, vessel, amount);
  return amount;
}

void drain(World& world, Thing& vessel, int amount) {
  if (is_bottomless(vessel)) return;
  amount = std::min(amount, amount_in(vessel));
  set_value(world, vessel, 1, values_of(vessel)[1] - amount);
  change_heft(world, vessel, -amount);
  if (amount_in(vessel) == 0) set_value(world, vessel, 3, 0);
}

std::string fullness_of(const World& world, const Thing& vessel) {
  constexpr std::array kShares{wording<"circle.vessel.low", "It is less than half full of {liquid}.">,
                               wording<"circle.vessel.half", "It is about half full of {liquid}.">,
                               wording<"circle.vessel.high", "It is more than half full of {liquid}.">,
                               wording<"circle.vessel.full", "It is full of {liquid}.">};
  if (amount_in(vessel) == 0) return worded<"circle.vessel.empty", "It is empty.">();
  const std::int64_t thirds =
      room_left_in(vessel) == 0 ? 3 : std::int64_t{amount_in(vessel)} * 3 / values_of(vessel)[0];
  const Liquid* liquid = liquid_in(world, vessel);
  return kShares.at(static_cast<std::size_t>(thirds))(
      liquid != nullptr ? liquid->name : worded<"name.something", "something">());
}

}  // namespace riffle::world::circle
