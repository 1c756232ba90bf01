#include "world/scripting/lua/idle_handlers.hpp"

#include <fmt/format.h>

#include "world/content/loading/zone_format.hpp"

namespace riffle::world {
namespace {

/// What a zone has to have for an event to happen in it.
struct Precondition {
  std::string_view what;
  bool (*holds)(const WorldDefs& defs, const ZoneDef& zone);
};

std::optional<Precondition> precondition_of(ScriptEvent event) {
  switch (event) {
    case ScriptEvent::descended:
    case ScriptEvent::card_kept:
    case ScriptEvent::run_ended:
      return Precondition{"[run]",
                          [](const WorldDefs&, const ZoneDef& zone) { return zone.run.has_value(); }};
    case ScriptEvent::dealt:
      return Precondition{"[maze]",
                          [](const WorldDefs&, const ZoneDef& zone) { return zone.maze.has_value(); }};
    case ScriptEvent::won:
    case ScriptEvent::lost:
      return Precondition{"[goal]", [](const WorldDefs& defs, const ZoneDef& zone) {
                            const auto head = defs.zone(zone.adventure());
                            return head && head->goal;
                          }};
    default:
      return std::nullopt;
  }
}

/// Why a monster or an item would not hear an event that is about one item.
std::optional<std::string> why_unheard(const WorldDefs& defs, const Attachment& to, ScriptEvent event) {
  using enum ScriptEvent;
  const bool is_about_wearing = event == worn || event == removed;
  if (to.kind == Attachment::Kind::monster &&
      (is_about_wearing || event == used || event == dropped || event == put))
    return "only the item, the place, the zone and the world hear of that";
  const auto item = to.kind == Attachment::Kind::item ? defs.item(to.key) : nullptr;
  if (!item) return std::nullopt;
  // A ruleset may let things be held that have no slot.
  if (is_about_wearing && !item->wear && item->ruleset == nullptr)
    return fmt::format("{} cannot be worn", item->name);
  const bool is_about_a_lid = event == opened || event == closed || event == locked || event == unlocked;
  if (is_about_a_lid && item->capacity == 0) return fmt::format("{} is no container", item->name);
  return std::nullopt;
}

std::optional<std::string> why_no_trade(const WorldDefs& defs, const Attachment& to) {
  if (to.kind == Attachment::Kind::item)
    return "only a shopkeeper, its place, its zone and the world hear of a trade";
  const auto monster = to.kind == Attachment::Kind::monster ? defs.monster(to.key) : nullptr;
  if (!monster || monster->shop || defs.rules.ruleset->format.keeps_a_shop(defs, *monster))
    return std::nullopt;
  return fmt::format("{} keeps no shop", monster->name);
}

}  // namespace

std::optional<std::string> why_never_run(const WorldDefs& defs, const Handler& handler) {
  using Kind = Attachment::Kind;
  if (handler.kind != Handler::Kind::on && handler.kind != Handler::Kind::before) return std::nullopt;
  const ScriptEvent event = handler.event_kind;
  if (event == ScriptEvent::created && handler.to.kind != Kind::world)
    return "only the world hears of that; use world:on";
  const bool is_tiding =
      event == ScriptEvent::renamed || event == ScriptEvent::deleted || event == ScriptEvent::loaded;
  if (is_tiding && handler.to.kind != Kind::world && handler.to.kind != Kind::zone)
    return "only the world and zones hear of that; use world:on";
  const bool is_on_a_thing = handler.to.kind == Kind::monster || handler.to.kind == Kind::item;
  if (is_on_a_thing && (event == ScriptEvent::prompted || event == ScriptEvent::hearing))
    return "only a place, a zone and the world hear of that";
  if (event == ScriptEvent::bought || event == ScriptEvent::sold) return why_no_trade(defs, handler.to);
  if (std::optional<std::string> why = why_unheard(defs, handler.to, event)) return why;
  if (event == ScriptEvent::chose_class && defs.rules.classes.empty()) return "the game has no classes";

  const std::optional<Precondition> needed = precondition_of(event);
  if (!needed) return std::nullopt;
  if (handler.to.kind == Kind::zone || handler.to.kind == Kind::place || handler.to.kind == Kind::cells) {
    const auto zone = defs.zone(handler.to.key.substr(0, handler.to.key.find(':')));
    if (!zone || needed->holds(defs, *zone)) return std::nullopt;
    return fmt::format("the zone {} has no {}", zone->id, needed->what);
  }
  if (std::ranges::any_of(defs.zones, [&](const auto& entry) { return needed->holds(defs, *entry.second); }))
    return std::nullopt;
  return fmt::format("no zone has a {}", needed->what);
}

}  // namespace riffle::world
