#include "world/scripting/effects/running.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/requirements.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/places.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr Ticks kQuietBetweenReports = seconds(10);

bool is_possible(const Happening& at) {
  if (!at.place || (at.subject != nullptr && at.subject->is_dying())) return false;
  if (!at.world.storage_stalled || !at.effect.refuse.empty()) return true;
  const auto needs_storage = [](const Outcome& outcome) { return facts(outcome).needs_storage; };
  return at.effect.once != Once::per_player && std::ranges::none_of(at.effect.outcomes, needs_storage);
}

bool qualifies(const Happening& at, const Thing* subject) {
  return meets(at.world, at.effect, subject, at.actor, at.place.level->combat_rng);
}

bool is_lucky(const Happening& at) {
  return at.effect.chance.millionths == Chance::kCertain ||
         at.place.level->combat_rng.happens(at.effect.chance);
}

std::optional<OnceMark> mark_of(const Happening& at) {
  const EffectList list = at.source.list();
  const Place place = at.source.place;
  return at.world.once_register.mark_of(
      list, at.effect, list.is_of_many_places() ? place.level->layout->name_of(place.spot) : "");
}

bool is_of_made_room(const Happening& at) { return at.source.list().owner == EffectList::Owner::pattern; }

bool is_spent(const Happening& at) {
  if (at.effect.once == Once::no) return false;
  const std::optional<OnceMark> mark = mark_of(at);
  if (!mark) return true;
  if (at.effect.once == Once::per_player)
    return at.subject == nullptr || !at.subject->is_player() ||
           record_of(*at.subject).spent_effects.contains(*mark);
  if (at.source.thing != nullptr) return std::ranges::count(at.source.thing->state->spent_effects, *mark) > 0;
  if (is_of_made_room(at)) {
    const SinceReset* since = since_reset_in(*at.source.place.level, at.source.place.spot);
    return since != nullptr && since->spent_effects.contains(*mark);
  }
  return at.place.level->state->spent_effects.contains(*mark);
}

void mark_spent(const Happening& at) {
  Ledger& ledger = at.world.ledger;
  if (at.effect.once == Once::no) return;
  const OnceMark mark = mark_of(at).value();
  if (at.effect.once == Once::per_player) {
    ledger.edit_record(*at.subject).spent_effects.insert(mark);
    // What a builder spends in a closed zone is given back at its door.
    if (!record_of(*at.subject).trial) at.world.once_register.note_had(at.source.list(), at.effect);
  } else if (at.source.thing != nullptr) {
    ledger.edit(*at.source.thing).spent_effects.push_back(mark);
  } else if (is_of_made_room(at)) {
    edit_since_reset(at.world, at.source.place).spent_effects.insert(mark);
  } else {
    ledger.edit(*at.place.level).spent_effects.insert(mark);
  }
}

}  // namespace

bool EffectRunner::set_off(World& world, const Source& source, const Occasion& occasion) {
  return source.answers(occasion.on) && run(world, source, occasion, false).is_answered;
}

void EffectRunner::grant(World& world, const Effects& effects, Thing& player) const {
  const LineageScope scope{world, one_deeper(world)};
  for (const EffectDef& effect : effects) {
    const Source source = source_of(*player.place().level->zone, player.place());
    const Happening at{world, commands_, effect, source, &player, &player, player.place()};
    if (!qualifies(at, &player) || !is_lucky(at)) continue;
    happen(at, Part::all);
    if (effect.last) return;
  }
}

Objection EffectRunner::ask(World& world, const Source& source, const Occasion& occasion) {
  return source.answers(occasion.on) ? run(world, source, occasion, true).objection : std::nullopt;
}

EffectRunner::Response EffectRunner::run(World& world, const Source& source, const Occasion& occasion,
                                         bool refusals) {
  const Thing* mover = occasion.target != nullptr ? occasion.target : occasion.actor;
  const StayNumber stay = mover != nullptr ? mover->creature->stay : StayNumber{};
  Response response;
  for (const EffectDef& effect : *source.effects) {
    if (effect.on != occasion.on || effect.refuse.empty() == refusals ||
        (occasion.is_meant && !occasion.is_meant(effect)))
      continue;
    Thing* subject =
        effect.affects == Affects::target && occasion.target != nullptr ? occasion.target : occasion.actor;
    const Happening at{world,
                       commands_,
                       effect,
                       source,
                       occasion.actor,
                       subject,
                       subject != nullptr ? subject->place() : source.place,
                       !occasion.is_first_reset};
    if (!is_possible(at) || is_spent(at)) continue;
    if (!qualifies(at, subject)) {
      if (effect.otherwise.empty() || subject == nullptr) continue;
      tell(world, *subject, personalized(effect.otherwise, name_of(*subject)));
      response.is_answered = true;
      continue;
    }
    if (!is_lucky(at)) continue;
    response.is_answered = true;
    // A refusal holds even when there is no budget or storage for the rest of its effect.
    if (refusals) response.objection = Refusal{personalized(effect.refuse, name_of(*subject)).chars};
    if (refusals && world.storage_stalled) break;
    if (!draw_on_budget(world)) {
      report_overrun(world, source, effect);
      break;
    }

    const LineageScope scope{world, one_deeper(world)};
    mark_spent(at);
    if (source.thing != nullptr && source.thing->is_hidden()) world.ledger.edit(*source.thing).known = true;
    if (occasion.on == EffectEvent::reset) {
      happen_at_reset(at, occasion);
    } else {
      happen(at, Part::all);
    }
    const bool has_left =
        mover != nullptr && (mover->gone || mover->creature->stay != stay || mover->is_dying());
    if (refusals || effect.last || has_left || (source.thing != nullptr && source.thing->gone)) break;
  }
  return response;
}

/// What changes the place happens once, and the rest to each player there.
void EffectRunner::happen_at_reset(const Happening& happening, const Occasion& occasion) {
  happen(happening, Part::impersonal);
  if (occasion.is_first_reset) return;
  World& world = happening.world;
  const Place place = happening.place;
  const bool is_zone_wide = std::holds_alternative<const ZoneDef*>(happening.source.bearer);
  for (Thing* player : std::vector{place.level->players}) {
    const bool is_there = is_zone_wide ? player->place().level == place.level : player->place() == place;
    if (!is_there || player->is_dying() || !qualifies(happening, player)) continue;
    const LineageScope scope{world, with_own_budget(world)};
    happen({world, commands_, happening.effect, happening.source, player, player, player->place()},
           Part::personal);
  }
}

void EffectRunner::report_overrun(World& world, const Source& source, const EffectDef& effect) {
  const std::string zone_id = source.list().zone;
  Tick& last = last_overrun_.try_emplace(zone_id, kLongAgo).first->second;
  if (world.now - last < kQuietBetweenReports) return;
  last = world.now;
  const auto zone = world.defs->zone(zone_id);
  const std::string limit =
      world.chain.lineage.depth >= kDeepestEffect
          ? fmt::format("set each other off {} deep", kDeepestEffect)
          : fmt::format("ran to their budget of {} (limits.chain_effects)", world.settings.chain_effects);
  const std::string report =
      fmt::format("{}:{}: effects {}, so this one of {} was dropped.", zone ? zone->file : zone_id,
                  effect.source.line, limit, name_of(world, source.bearer));
  tell_everyone(world, {report, Color::bright_yellow}, Role::builder);
  world.outbox.log.push_back({false, report});
}

}  // namespace riffle::world
