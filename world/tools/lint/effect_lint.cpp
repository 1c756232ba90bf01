#include "world/tools/lint/effect_lint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "world/base/words.hpp"
#include "world/content/definitions/effect_lists.hpp"
#include "world/language/nouns.hpp"

namespace riffle::world {
namespace {

using Owner = EffectList::Owner;

std::vector<EffectEvent> triggers_of_item(const ItemDef& item) {
  std::vector triggers{EffectEvent::entered, EffectEvent::used, EffectEvent::reset, EffectEvent::command};
  if (!item.fixed) triggers.push_back(EffectEvent::picked_up);
  if (item.wear) triggers.insert(triggers.end(), {EffectEvent::worn, EffectEvent::struck});
  if (item.wear == Slot::weapon) triggers.insert(triggers.end(), {EffectEvent::hit, EffectEvent::killed});
  return triggers;
}

std::vector<EffectEvent> triggers_of(const ZoneDef& zone, const EffectList& list) {
  if (list.owner == Owner::item) return triggers_of_item(*zone.items.at(list.id));
  if (list.owner == Owner::spell) return {EffectEvent::used};
  if (list.owner == Owner::monster)
    return {EffectEvent::met,    EffectEvent::talked_to, EffectEvent::hit,     EffectEvent::struck,
            EffectEvent::killed, EffectEvent::reset,     EffectEvent::command, EffectEvent::asked};
  return {EffectEvent::entered, EffectEvent::reset, EffectEvent::command};
}

/// Whether nothing can keep it from happening, time after time.
bool is_certain(const EffectDef& effect) {
  return effect.chance.millionths == Chance::kCertain && effect.once == Once::no && effect.asks_nothing() &&
         !effect.has<outcome::Vanish>();
}

/// A line that is an exit's name, or that gives a way out of the game, is never offered to a zone.
bool is_reserved(const ZoneDef& zone, const EffectList& list, const std::vector<std::string>& command) {
  if (command.empty()) return false;
  if (command.front() == "quit" || command.front() == "stop") return true;
  const auto room = std::ranges::find(zone.rooms, list.id, &RoomDef::id);
  return list.owner == Owner::room && room != zone.rooms.end() &&
         std::ranges::any_of(room->exits,
                             [&](const ExitDef& exit) { return keywords_of(exit.name) == command; });
}

bool can_be_set(const WorldDefs& defs, const std::string& flag) {
  const auto sets_it = [&](const Effects& effects) {
    return std::ranges::any_of(effects, [&](const EffectDef& effect) {
      return effect.has<outcome::SetFlag>() && *effect.find<outcome::SetFlag>() == flag;
    });
  };
  for (const auto& [id, zone] : defs.zones) {
    if (std::ranges::any_of(effect_lists_of(*zone),
                            [&](const EffectList& list) { return sets_it(*list.effects); }))
      return true;
    if (std::ranges::any_of(zone->quests, [&](const auto& entry) { return sets_it(entry.second->reward); }))
      return true;
    if (std::ranges::any_of(zone->classes, [&](const auto& entry) { return sets_it(entry.second->effects); }))
      return true;
    if (std::ranges::any_of(zone->conditions,
                            [&](const auto& entry) { return sets_it(entry.second->effects); }))
      return true;
  }
  return std::ranges::any_of(defs.script_uses,
                             [&](const auto& entry) { return entry.second.words.contains(flag); });
}

std::optional<std::string> why_it_cannot_fire(const WorldDefs& defs, const ZoneDef& zone,
                                              const EffectList& list, const EffectDef& effect) {
  const std::vector<EffectEvent> triggers = triggers_of(zone, list);
  if (std::ranges::count(triggers, effect.on) == 0) {
    std::vector<std::string> names;
    for (const EffectEvent trigger : triggers) names.push_back(in_quotes(enum_name(trigger)));
    return fmt::format("it is on {}, and only {} can happen here", in_quotes(enum_name(effect.on)),
                       listed(names, "or"));
  }
  if (is_reserved(zone, list, effect.command)) return "an exit or the game itself answers that command first";
  if (effect.chance.millionths == 0) return "its chance is 0";
  if (effect.on == EffectEvent::reset && effect.once == Once::per_player)
    return R"(a reset has no player for once = "player")";
  if (effect.has_item && effect.lacks_item && effect.has_item->key == effect.lacks_item->key)
    return "it needs an item both carried and lacking";
  if (!effect.has_flag.empty() && !can_be_set(defs, effect.has_flag))
    return fmt::format("nothing sets the flag {}", in_quotes(effect.has_flag));
  for (const EffectDef* earlier = list.effects->data(); earlier != &effect; ++earlier) {
    const bool is_rival =
        earlier->on == effect.on && earlier->command == effect.command && earlier->topic == effect.topic;
    const bool refuses = !earlier->refuse.empty();
    const bool ends_the_list = refuses || (earlier->last && effect.refuse.empty());
    // Other ways in, such as a teleport, get past a refusal to enter.
    if (is_rival && is_certain(*earlier) && ends_the_list && !(refuses && effect.on == EffectEvent::entered))
      return "an earlier one always happens, and is the last";
  }
  return std::nullopt;
}

std::optional<std::string_view> idle_outcome(const EffectList& list, const EffectDef& effect) {
  const bool is_monster = list.owner == Owner::monster;
  if (effect.has<outcome::Follow>() && !is_monster) return "follow";
  if (effect.has<outcome::Say>() && !is_monster) return "say";
  if (effect.has<outcome::Act>() && !is_monster) return "act";
  if (effect.has<outcome::Vanish>() && !is_monster && list.owner != Owner::item) return "vanish";
  return std::nullopt;
}

/// The written room that a teleport leads to, if it is one.
const RoomDef* room_at(const WorldDefs& defs, const PlaceRef& place) {
  const ZoneDef* zone = defs.zone(place.zone).get();
  if (zone == nullptr || zone->rooms.empty()) return nullptr;
  const std::string id = place.spot.empty() ? zone->entrance : place.spot.str();
  if (id.empty() && !zone->maze) return &zone->rooms.front();
  const auto room = std::ranges::find(zone->rooms, id, &RoomDef::id);
  return room == zone->rooms.end() ? nullptr : &*room;
}

/// The effect that is sure to send on whoever enters, if there is one.
const EffectDef* certain_teleport(const Effects& effects) {
  for (const EffectDef& effect : effects) {
    if (effect.on != EffectEvent::entered || !effect.refuse.empty()) continue;
    if (effect.has<outcome::Teleport>() && is_certain(effect)) return &effect;
    if (effect.has<outcome::Teleport>() || effect.last) return nullptr;
  }
  return nullptr;
}

bool leads_back_to(const WorldDefs& defs, const EffectDef& first) {
  std::set<const EffectDef*> seen;
  for (const EffectDef* hop = &first; hop != nullptr && seen.insert(hop).second;) {
    const RoomDef* room = room_at(defs, *hop->find<outcome::Teleport>());
    hop = room != nullptr ? certain_teleport(room->effects) : nullptr;
    if (hop == &first) return true;
  }
  return false;
}

bool comes_after_itself(const WorldDefs& defs, const QuestDef& quest) {
  std::set<std::string> seen;
  std::vector<DefinitionRef> earlier = quest.after;
  while (!earlier.empty()) {
    const std::string key = earlier.back().key;
    earlier.pop_back();
    if (seen.insert(key).second) std::ranges::copy(defs.quest(key)->after, std::back_inserter(earlier));
  }
  return seen.contains(quest.key);
}

void lint_steps(const WorldDefs& defs, const QuestDef& quest, Findings& findings) {
  for (const StepDef& step : quest.steps) {
    if (step.kind == StepDef::Kind::kill && defs.monster(step.monster->key)->invulnerable)
      findings.warning(step.source, "this step can never be met: that monster is invulnerable");
  }
  const auto only_takes = [](const StepDef& step) { return step.kind == StepDef::Kind::take; };
  const auto takes_an_item = [](const EffectDef& effect) { return effect.has<outcome::TakeItem>(); };
  if (quest.repeat == Ticks{} && std::ranges::all_of(quest.steps, only_takes) &&
      std::ranges::none_of(quest.reward, takes_an_item))
    findings.warning(quest.source,
                     R"(this quest pays again and again for the same items; use a "give" step)");
}

bool teleports_for_ever(const WorldDefs& defs, const EffectList& list, const EffectDef& effect) {
  if (certain_teleport(*list.effects) != &effect) return false;
  const PlaceRef& to = *effect.find<outcome::Teleport>();
  if (list.owner == Owner::maze_rooms) return to.zone == list.zone && to.spot == PlaceRef::kAnywhere;
  if (list.owner == Owner::cells)
    return to.zone == list.zone && !to.spot.empty() &&
           to.spot == defs.zone(list.zone)->legend.at(list.id.front()).name;
  return list.owner == Owner::room && leads_back_to(defs, effect);
}

}  // namespace

std::vector<Diagnostic> lint_effects(const WorldDefs& defs, const ZoneDef& zone) {
  std::vector<Diagnostic> warnings;
  Findings findings{zone.file, warnings};
  for (const EffectList& list : effect_lists_of(zone)) {
    for (const EffectDef& effect : *list.effects) {
      if (const auto why = why_it_cannot_fire(defs, zone, list, effect))
        findings.warning(effect.source, "this effect can never fire: " + *why);
      if (const auto key = idle_outcome(list, effect))
        findings.warning(effect.source,
                         fmt::format("{} does nothing here, for it needs a {}", in_quotes(*key),
                                     *key == "vanish" ? "monster or an item" : "monster"));
      if (teleports_for_ever(defs, list, effect))
        findings.warning(effect.source,
                         "this teleport leads back here, in a loop that only the limit on effects stops");
    }
  }
  for (const auto& [id, quest] : zone.quests) {
    if (!quest->has_flag.empty() && !can_be_set(defs, quest->has_flag))
      findings.warning(quest->source, fmt::format("this quest can never start: nothing sets the flag {}",
                                                  in_quotes(quest->has_flag)));
    if (comes_after_itself(defs, *quest))
      findings.warning(quest->source, "this quest can never start: it comes after itself");
    lint_steps(defs, *quest, findings);
    for (const EffectDef& effect : quest->reward) {
      if (effect.has<outcome::Say>() || effect.has<outcome::Act>() || effect.has<outcome::Follow>())
        findings.warning(effect.source,
                         R"(a reward has no monster to "say", "act" or "follow"; use "message")");
    }
  }
  return warnings;
}

}  // namespace riffle::world
