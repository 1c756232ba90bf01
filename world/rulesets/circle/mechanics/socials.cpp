#include "world/rulesets/circle/mechanics/socials.hpp"

#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

const Social::Lines& lines_for(const Social& social, const Gesture& gesture) {
  if (gesture.object != nullptr) return social.at_item;
  if (gesture.target == nullptr) return social.when_alone;
  if (gesture.target == &gesture.actor) return social.at_self;
  return !gesture.part.empty() && !social.at_part.actor.empty() ? social.at_part : social.when_aimed;
}

}  // namespace

const Social* social_abbreviated_by(const WorldDefs& defs, std::string_view word, int level) {
  count_work(cost::kGlance, index_of(defs).socials.size());
  const Social* first = nullptr;
  for (const Social* social : index_of(defs).socials) {
    if (social->level > level || !social->id.starts_with(word)) continue;
    if (social->id == word) return social;
    if (first == nullptr) first = social;
  }
  return first;
}

const Social* social_of(const WorldDefs& defs, const Gesture& gesture) {
  const std::vector<const Social*>& socials = index_of(defs).socials;
  const auto found =
      std::ranges::find_if(socials, [&](const world::Social* social) { return social == &gesture.social; });
  return found != socials.end() ? *found : nullptr;
}

Objection check_social(const World& world, const Social& social, const Gesture& gesture) {
  const bool is_at_another = gesture.target != nullptr && gesture.target != &gesture.actor;
  if (is_at_another && position_of(*gesture.target) < social.target_position)
    return Refusal{worded<"circle.socials.wrong_position", "{Target:the} is in no position for that.">(
        name_of(*gesture.target))};
  return check(world, gesture);
}

void apply_social(World& world, const Social& social, const Gesture& gesture) {
  Thing& actor = gesture.actor;
  const Social::Lines& lines = lines_for(social, gesture);
  const Act act{.actor = &actor,
                .victim = gesture.target != &actor ? gesture.target : nullptr,
                .item = gesture.object,
                .part = gesture.part,
                .is_gesture = true};
  world.emit(Gestured{actor.id, &social, id_of(gesture.target), true});
  if (actor.is_player()) act_to(world, actor, lines.actor, act);
  act_around(world, actor.place(), lines.others, act, social.hidden);
  if (act.victim != nullptr && is_about(actor) && !is_oblivious(*act.victim))
    act_to(world, *act.victim, lines.target, act);
}

}  // namespace riffle::world::circle
