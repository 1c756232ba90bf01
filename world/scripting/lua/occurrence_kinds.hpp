#pragma once

// The occurrences that an event and the action ahead of it have in common.

#include "world/scripting/lua/occurrences.hpp"

namespace riffle::world::occurring {

using Audience = Occurrence::Audience;

inline constexpr std::array kDoorEvents{ScriptEvent::opened, ScriptEvent::closed, ScriptEvent::locked,
                                        ScriptEvent::unlocked};

/// Coins are no thing once they are in a purse, so a handler never gets a handle to them.
inline Glimpse as_item(const World& world, const Glimpse& what, ThingId now_part_of) {
  const bool is_gold = world.things.find_even_if_gone(what.id)->kind == ThingKind::gold;
  return {is_gold ? ThingId{} : now_part_of, what.amount, what.known};
}

/// A zone hears of a player's coming or going only if it is into or out of it.
inline Occurrence leaving(ThingId player, Place place, std::string_view exit, bool leaves_zone) {
  Occurrence left{.event_kind = ScriptEvent::left,
                  .actor = player,
                  .place = place,
                  .name = exit,
                  .audience = Audience::those_there};
  if (!leaves_zone) left.zone = "";
  return left;
}

inline Occurrence entering(ThingId player, Place place, Place from, std::string_view exit,
                           std::string_view zone) {
  return {.event_kind = ScriptEvent::entered,
          .actor = player,
          .place = place,
          .from = from,
          .name = exit,
          .audience = Audience::those_there,
          .zone = zone};
}

inline Occurrence speech(ThingId speaker, std::string_view words) {
  return {.event_kind = ScriptEvent::heard, .actor = speaker, .text = words, .audience = Audience::earshot};
}

inline Occurrence question(ThingId asker, ThingId monster, std::string_view topic) {
  return {.event_kind = ScriptEvent::heard,
          .actor = asker,
          .target = monster,
          .text = topic,
          .hearers = {monster}};
}

inline Occurrence with_monster(ScriptEvent event_kind, ThingId actor, ThingId monster) {
  return {.event_kind = event_kind, .actor = actor, .target = monster, .hearers = {monster}};
}

inline Occurrence with_item(ScriptEvent event_kind, ThingId actor, const Glimpse& item,
                            ThingId container = {}) {
  return {.event_kind = event_kind,
          .actor = actor,
          .item = item,
          .container = container,
          .hearers = {item.id, container}};
}

inline Occurrence gift(ThingId giver, const Glimpse& item, ThingId receiver) {
  return {.event_kind = ScriptEvent::given,
          .actor = giver,
          .target = receiver,
          .item = item,
          .hearers = {receiver, item.id}};
}

inline Occurrence use_of(ThingId user, const Glimpse& item, ThingId target) {
  return {
      .event_kind = ScriptEvent::used, .actor = user, .target = target, .item = item, .hearers = {item.id}};
}

inline Occurrence casting(ThingId caster, const SpellDef& spell, ThingId target) {
  return {.event_kind = ScriptEvent::cast,
          .actor = caster,
          .target = target,
          .name = spell.key,
          .hearers = {target},
          .spell = &spell};
}

inline Occurrence in_place(ScriptEvent event_kind, ThingId actor, std::string_view name = {}) {
  return {.event_kind = event_kind, .actor = actor, .name = name, .audience = Audience::those_there};
}

inline Occurrence handling(ThingId actor, ThingId container, Handling how) {
  return {.event_kind = kDoorEvents.at(static_cast<std::size_t>(how)),
          .actor = actor,
          .container = container,
          .hearers = {container}};
}

inline void give_blow(const OccurrenceSink& sink, ThingId attacker, ThingId target, ThingId weapon,
                      std::optional<std::int64_t> damage) {
  sink({.event_kind = ScriptEvent::hit,
        .actor = attacker,
        .target = target,
        .amount = damage,
        .hearers = {attacker, weapon}});
  sink({.event_kind = ScriptEvent::struck,
        .actor = attacker,
        .target = target,
        .amount = damage,
        .hearers = {target},
        .audience = Audience::worn_by_target});
}

/// Has the translator take the alternative, if it has a use for that one.
template <class Translator, class Variant>
void translate(const Translator& translator, const Variant& any) {
  std::visit(
      [&](const auto& one) {
        if constexpr (requires { translator(one); }) translator(one);
      },
      any);
}

}  // namespace riffle::world::occurring
