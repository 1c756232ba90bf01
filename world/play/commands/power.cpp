#include "world/play/commands/power.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/rank.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/rights.hpp"
#include "world/play/view/sentence.hpp"

namespace riffle::world {
namespace {

Objection check_power_over_player(const Thing& by, const Thing& player) {
  if (&by == &player || has_power_over(by, player)) return std::nullopt;
  if (!has_role(record_of(by).role, Role::moderator))
    return Refusal{"Only a moderator or an admin has power over players."};
  return Refusal{fmt::format("You have no power over {}, whose role is not below yours.", name_of(player))};
}

/// Nothing leaves a closed zone, but for what players had there when it closed.
bool is_on_trial_with(const World& world, const Thing& guide, const Thing& thing) {
  const Place place = whereabouts(thing);
  if (!place || !place.level->is_closed || !may_build(guide, place.level->key.zone)) return false;
  const Thing& holder = outermost(thing);
  if (holder.is_player()) return &holder == &guide && &thing != &guide;
  const Thing* master = master_of(world, holder);
  const bool is_a_pet_of_another = master != nullptr && master != &guide;
  const bool is_left_by_another = holder.claim() && holder.claim() != claim_of(guide);
  return !is_a_pet_of_another && !is_left_by_another;
}

Objection check_power_of_guide(const World& world, const Thing& guide, const Thing& thing) {
  if (record_of(guide).zones.empty()) return Refusal{"Only a moderator, a builder or an admin may do that."};
  if (is_on_trial_with(world, guide, thing)) return std::nullopt;
  return Refusal{"You can change only the monsters and items of your own zone, while it is closed."};
}

}  // namespace

std::string limit_for_guides() {
  return "A guide has power only over the monsters and items of a closed zone of their own.";
}

Objection check_power(const World& world, const Thing* by, const Thing& thing) {
  if (by == nullptr) return std::nullopt;
  if (record_of(*by).role < Role::moderator) return check_power_of_guide(world, *by, thing);
  const Thing& holder = outermost(thing);
  if (holder.is_player()) return check_power_over_player(*by, holder);
  if (const Thing* master = master_of(world, holder); master != nullptr && is_staff(*master)) {
    if (Objection objection = check_power_over_player(*by, *master)) return objection;
  }
  return check_may_inspect(world, by, thing);
}

Objection check_may_change(const World& world, const Thing* by, const Thing& thing) {
  if (Objection objection = check_power(world, by, thing)) return objection;
  const Thing& holder = outermost(thing);
  const std::string name = capitalized(definite(holder));
  if (holder.is_dying()) return Refusal{name + " is dead."};
  if (holder.is_player() && &holder != by && has_borrowed_life(holder))
    return Refusal{name + " is in a run or a closed zone, where those numbers are not their own."};
  const Level* level = holder.place().level;
  if (level != nullptr && level->is_run() && (by == nullptr || by->place().level != level))
    return Refusal{name + " is in a run, which nothing outside it can change."};
  return check_storage(world);
}

Objection check_may_moderate(const Thing* by, const Thing& player) {
  if (by == nullptr || may_overrule(*by, player)) return std::nullopt;
  if (by == &player) return Refusal{"That is for those of a lower role than yours."};
  return check_power_over_player(*by, player);
}

Thing* character_to_moderate(const Order& order) {
  Thing* player = named_character(order);
  if (player == nullptr) return nullptr;
  const Objection objection = check_may_moderate(order.by, *player);
  if (!objection) return player;
  order.refuse(objection->why);
  return nullptr;
}

Thing* thing_to_change(const Order& order, const Chosen& chosen) {
  const Objection objection =
      chosen ? check_may_change(order.world, order.by, chosen.one()) : Refusal{chosen.why_not};
  if (objection) {
    order.refuse(objection->why);
    return nullptr;
  }
  if (chosen.one().creature) pass_time(order.world, chosen.one());
  return &chosen.one();
}

std::string staff_name_for(const Thing* by, const Thing& player) {
  if (by == nullptr) return worded<"staff.an_admin", "An admin">();
  return is_unseen_staff(*by, player) ? capitalized(someone()) : by->character->name;
}

}  // namespace riffle::world
