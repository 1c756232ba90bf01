#include "world/rulesets/circle/mechanics/happy_hour.hpp"

#include "world/engine/state/script_states.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world::circle {

const HappyHour& happy_hour_of(const World& world) {
  return script_state_of(world, SharedScriptState{}).extensions.get<HappyHour>();
}

std::int64_t happy_hours_left(const World& world) {
  return std::max<std::int64_t>(happy_hour_of(world).ends - hours_passed(world), 0);
}

void set_happy_hour(World& world, const HappyHour& hour) {
  const bool was_begun = happy_hour_of(world).ends != 0;
  edit_script_state(world, SharedScriptState{}, [&](ScriptState& script_state) {
    script_state.extensions.erase<HappyHour>();
    if (hour != HappyHour{}) script_state.extensions.fill<HappyHour>() = hour;
  });
  if (was_begun == (hour.ends != 0)) return;
  tell_everyone(
      world,
      {was_begun ? worded<"circle.happy.ends", "Happy hour is over.">()
                 : worded<"circle.happy.begins", "Happy hour is on! To see its bonuses: {!happyhour}">(),
       Color::bright_yellow});
}

void end_happy_hour_if_over(World& world) {
  if (happy_hour_of(world).ends != 0 && happy_hours_left(world) == 0) set_happy_hour(world, {});
}

std::int64_t with_bonus(const World& world, int HappyHour::* bonus, std::int64_t amount) {
  if (amount <= 0 || happy_hours_left(world) == 0) return amount;
  return amount + amount * (happy_hour_of(world).*bonus) / 100;
}

}  // namespace riffle::world::circle
