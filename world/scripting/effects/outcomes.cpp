#include "world/scripting/effects/outcomes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/definitions/default_texts.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/doors.hpp"
#include "world/engine/rules/experience.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/rules/goal_progress.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/loot.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/rules/quests.hpp"
#include "world/engine/rules/requirements.hpp"
#include "world/engine/rules/rewards.hpp"
#include "world/engine/rules/spawning.hpp"
#include "world/engine/rules/wearing.hpp"
#include "world/engine/sight/light.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/evaluation.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/maps.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

Rng& combat_rng_of(const Happening& at) { return at.place.level->combat_rng; }

/// The monster with this effect, if that is what has it and it is still there.
Thing* bearing_monster(const Happening& at) {
  Thing* thing = at.source.thing;
  return thing != nullptr && thing->monster && !thing->gone ? thing : nullptr;
}

std::int64_t evaluated(const Happening& at, const Amount& amount) {
  const auto* const* spell = std::get_if<const SpellDef*>(&at.source.bearer);
  const Thing* actor = at.actor != nullptr ? at.actor : at.subject;
  const int skill = spell != nullptr && amount.formula ? proficiency(*actor, **spell) : 0;
  const std::int64_t blow = amount.formula && actor->creature ? roll_blow(*actor, combat_rng_of(at)) : 0;
  return evaluate(at.world, amount, {.actor = actor, .target = at.subject, .blow = blow, .skill = skill},
                  combat_rng_of(at));
}

/// A gift that an adventure gives anew at each visit counts as its reward. Gold that its goal needs does not.
std::int64_t as_deserved(const Happening& at, std::int64_t amount) {
  if (!at.subject->is_player() || at.effect.once == Once::per_player || at.effect.on == EffectEvent::earned)
    return amount;
  const Boxed<Attempt>& attempt = record_of(*at.subject).attempt;
  const GoalDef* goal = attempt ? goal_at(at.world, *at.place.level) : nullptr;
  if (goal == nullptr || goal->kind == GoalKind::gold) return amount;
  if (!attempt->has_had_gifts) at.world.ledger.edit_record(*at.subject).attempt->has_had_gifts = true;
  return diminished(at.world, *at.subject, amount);
}

void spawn_here(const Happening& at, SpawnDef spawn) {
  const Thing* made = spawn_within_bounds(at.world, std::move(spawn), at.place);
  if (made != nullptr && at.is_told) at.world.emit(Spawned{made->id, Spawned::By::effect});
}

void bring_about(const Happening& at, const outcome::Say& say) {
  Thing* monster = bearing_monster(at);
  if (monster == nullptr) return;
  const std::string words = personalized(say.value, at.subject != nullptr ? definite(*at.subject) : "").chars;
  perform(at.world, Say{*monster, words});
}

void bring_about(const Happening& at, const outcome::GiveLoot& give) {
  if (!holds_for(at.world, *at.subject, give.value.key)) return;
  const Loot loot = draw_loot(*at.world.defs, give.value.key, combat_rng_of(at));
  for (const std::string& key : loot.items) award_item(at.world, *at.subject, key);
  award_gold(at.world, *at.subject, loot.gold);
}

void bring_about(const Happening& at, const outcome::GiveExperience& give) {
  if (at.subject->is_player())
    award_experience(at.world, *at.subject, as_deserved(at, evaluated(at, give.value)));
}

void bring_about(const Happening& at, const outcome::ClearFlag& clear) {
  set_flag(at.world, *at.subject, clear.value, false);
}

void bring_about(const Happening& at, const outcome::SetFlag& set) {
  set_flag(at.world, *at.subject, set.value, true);
}

void bring_about(const Happening& at, const outcome::AdvanceQuest& advance) {
  if (const auto quest = at.world.defs->quest(advance.value.key))
    advance_quest(at.world, *at.subject, *quest);
}

void bring_about(const Happening& at, const outcome::StartQuest& start) {
  if (const auto quest = at.world.defs->quest(start.value.key)) start_quest(at.world, *at.subject, *quest);
}

void bring_about(const Happening& at, const outcome::RestoreMana& restore) {
  regain(at.world, *at.subject, 0, bounded(evaluated(at, restore.value)));
  mark_for_presenting(at.world, *at.subject);
}

void bring_about(const Happening& at, const outcome::Cure& remedy) {
  cure(at.world, *at.subject, remedy.value);
}

void bring_about(const Happening& at, const outcome::Afflict& affliction) {
  if (const ConditionDef* condition = find_in(at.world.defs->rules.conditions, affliction.value))
    afflict(at.world, *at.subject, *condition, std::nullopt, at.actor);
}

void bring_about(const Happening& at, const outcome::CloseDoor& close) {
  work_door(at.world, at.place.level->key.instance, close.value, DoorState::closed);
}

void bring_about(const Happening& at, const outcome::TakeGold& take) {
  levy_gold(at.world, *at.subject, take.value.roll(combat_rng_of(at)));
}
void bring_about(const Happening& at, const outcome::GiveGold& give) {
  award_gold(at.world, *at.subject, as_deserved(at, give.value.roll(combat_rng_of(at))));
}

void bring_about(const Happening& at, const outcome::TakeItem& take) {
  if (Thing* item = carried(*at.subject, take.value.key)) consume(at.world, *item);
}

void bring_about(const Happening& at, const outcome::GiveItem& give) {
  award_item(at.world, *at.subject, give.value.key);
}

void bring_about(const Happening& at, const outcome::Heal& heal) {
  regain(at.world, *at.subject, bounded(evaluated(at, heal.value)), 0);
  mark_for_presenting(at.world, *at.subject);
}

void bring_about(const Happening& at, const outcome::ChangeStat& change) {
  give_boost(at.world, *at.subject, change.value);
}
void bring_about(const Happening& at, const outcome::LiftCurse& /*lift*/) {
  lift_curses(at.world, *at.subject);
}

void bring_about(const Happening& at, const outcome::Teach& lesson) {
  if (at.subject->is_player()) teach(at.world, *at.subject, lesson.value.key);
}

void bring_about(const Happening& at, const outcome::OpenDoor& open) {
  work_door(at.world, at.place.level->key.instance, open.value, DoorState::open);
}
void bring_about(const Happening& at, const outcome::SpawnMonster& spawn) {
  spawn_here(at, {.monster = spawn.value});
}
void bring_about(const Happening& at, const outcome::SpawnItem& spawn) {
  spawn_here(at, {.item = spawn.value});
}

void bring_about(const Happening& at, const outcome::Follow& follow) {
  Thing* monster = bearing_monster(at);
  if (monster == nullptr || monster->is_dying() || !at.subject->is_player()) return;
  if (follow.value) return start_following(at.world, *monster, *at.subject);
  if (body_of(*monster).leader == at.subject->id) stop_following(at.world, *monster);
}

void bring_about(const Happening& at, const outcome::Act& act) {
  Thing* monster = bearing_monster(at);
  if (monster == nullptr) return;
  const std::string line = replaced(act.value, "$name", at.subject != nullptr ? definite(*at.subject) : "");
  const Result result = run_command(at.world, at.commands, *monster, line);
  // A refusal may be just what the builder meant, so only one who set it off is told.
  const bool is_by_a_builder =
      at.actor != nullptr && at.actor->is_player() && record_of(*at.actor).role >= Role::builder;
  if (result.kind == Result::Kind::refused && is_by_a_builder)
    tell(at.world, *at.actor,
         {fmt::format("The act {} of {} was refused: {}", in_quotes(line), definite(*monster), result.why),
          Color::bright_yellow});
}

void bring_about(const Happening& at, const outcome::Damage& harm) {
  const int damage = bounded(evaluated(at, harm.value));
  if (at.effect.message.empty() && damage > 0)
    tell(at.world, *at.subject,
         {worded<"effect.hurts", "You are hurt by {cause}.">(name_of(at.world, at.source.bearer)),
          Color::bright_red});
  const bool is_by_another = at.actor != nullptr && at.actor != at.subject && !at.actor->gone;
  hurt(at.world, *at.subject, damage, is_by_another ? at.actor : nullptr, at.source.bearer);
}

void bring_about(const Happening& at, const outcome::ForgetMap& /*forget*/) {
  if (!at.subject->is_player()) return;
  forget_map(at.world, *at.subject, at.place.level->key);
  if (!at.effect.has<outcome::Teleport>()) remember_surroundings(at.world, *at.subject);
}

void bring_about(const Happening& at, const outcome::Teleport& where) {
  teleport(at.world, *at.subject, where.value,
           at.effect.others.empty() ? Travel::teleport : Travel::unseen_teleport);
}

void bring_about(const Happening& at, const outcome::Vanish& /*vanish*/) {
  Thing* bearer = at.source.thing;
  // One that is dying leaves its corpse as usual.
  if (bearer != nullptr && !bearer->gone && !bearer->is_dying())
    remove_from_play(at.world, *bearer, Removed::By::effect);
}

void speak(const Happening& at) {
  const std::string name = definite(*at.subject);
  if (!at.effect.message.empty())
    tell(at.world, *at.subject, personalized(shown_message(at.effect.message), name));
  if (at.effect.others.empty()) return;
  // Whoever is in a room is a witness, however dark it is.
  const bool is_unseen = at.place.level->grid() == nullptr && is_dark(at.place);
  const Prose line{
      personalized(shown_message(at.effect.others), is_unseen ? worded<"name.someone", "someone">() : name)};
  for (Thing* witness : witnesses(at.place)) {
    if (witness != at.subject && !is_unseen_staff(*at.subject, *witness)) send(at.world, *witness, line);
  }
}

}  // namespace

void happen(const Happening& happening, Part part) {
  if (part != Part::impersonal) speak(happening);
  for (const Outcome& outcome : happening.effect.outcomes) {
    const bool is_personal = facts(outcome).falls_on == OutcomeFacts::FallsOn::creature;
    if (part == (is_personal ? Part::impersonal : Part::personal)) continue;
    if (is_personal && (happening.subject->gone || happening.subject->is_dying())) continue;
    std::visit([&](const auto& one) { bring_about(happening, one); }, outcome);
    narrate_news(happening.world);
  }
}

}  // namespace riffle::world
