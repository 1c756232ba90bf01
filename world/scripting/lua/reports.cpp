#include "world/scripting/lua/reports.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {

void report(World& world, std::string_view zone, const std::string& message) {
  std::string lines;
  for (std::string_view rest = message; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    lines.append(lines.empty() ? "" : "\n  ").append(trimmed(printable(line)));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  tell_builders_of(world, zone, {lines, Color::bright_yellow});
  world.outbox.log.push_back({.text = replaced(lines, "\n  ", " | "), .is_of_script = true});
}

void report_of(World& world, Handler& handler, const std::string& message) {
  constexpr Ticks kQuietAfterAReport = seconds(2);
  if (world.now - handler.last_reported < kQuietAfterAReport) return;
  handler.last_reported = world.now;
  report(world, handler.script->zone, message);
}

void trace(World& world, std::string_view zone, const std::string& line) {
  for (const auto& [id, traced] : world.scripts.traces) {
    Thing* builder = world.things.find(id);
    if (traced == zone && builder != nullptr && may_build(*builder, zone))
      send_privately(world, *builder, Prose{{fmt::format("[{}] {}", zone, line), Color::gray}});
  }
}

std::string described(const World& world, const Occurrence& occurrence, Place place) {
  std::vector<std::string> parts;
  const auto add = [&](std::string_view field, ThingId id) {
    if (const Thing* thing = world.things.find_even_if_gone(id))
      parts.push_back(fmt::format("{} {}", field, name_of(*thing)));
  };
  add("actor", occurrence.actor);
  add("target", occurrence.target);
  if (occurrence.item && occurrence.item->id == ThingId{})
    parts.push_back(fmt::format("item {} gold", occurrence.item->amount));
  if (occurrence.item) add("item", occurrence.item->id);
  add("container", occurrence.container);
  if (!occurrence.text.empty()) parts.push_back("text " + in_quotes(occurrence.text));
  if (!occurrence.name.empty()) parts.push_back("name " + in_quotes(occurrence.name));
  if (occurrence.amount) parts.push_back(fmt::format("amount {}", *occurrence.amount));
  parts.push_back("place " + place.level->layout->name_of(place.spot));
  return fmt::format("{}: {}", facts(occurrence.event_kind).name, fmt::join(parts, ", "));
}

}  // namespace riffle::world
