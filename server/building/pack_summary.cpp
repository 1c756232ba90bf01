#include "server/building/pack_summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/content/loading/pack_reading.hpp"

namespace riffle::server {
namespace {

std::vector<std::string> counts_of_definitions(const world::WorldDefs& defs, const world::PackDef& pack) {
  std::vector<std::string> counts;
  const auto add = [&](const auto definitions, std::string_view noun) {
    std::int64_t count = 0;
    for (const std::string& id : pack.zones) count += std::ssize((*defs.zone(id)).*definitions);
    if (count > 0) counts.push_back(world::counted(count, noun));
  };
  add(&world::ZoneDef::rooms, "room");
  add(&world::ZoneDef::items, "item");
  add(&world::ZoneDef::monsters, "monster");
  add(&world::ZoneDef::quests, "quest");
  add(&world::ZoneDef::conditions, "condition");
  return counts;
}

}  // namespace

std::vector<PackAddition> additions_of(const world::WorldDefs& defs, const world::PackDef& pack) {
  std::vector<std::string> commands;
  for (const auto& [word, command] : defs.pack_commands) {
    if (command.pack == pack.name && !command.is_alias) commands.push_back(word);
  }
  std::vector<std::string> zones;
  std::vector<std::string> classes;
  std::vector<std::string> spells;
  for (const std::string& id : pack.zones) {
    if (!world::is_words_of_pack(defs, id)) zones.push_back(id);
    for (const auto& [name, definition] : defs.zone(id)->classes) classes.push_back(name);
    for (const auto& [name, definition] : defs.zone(id)->spells) spells.push_back(name);
  }

  std::vector<PackAddition> additions;
  const auto add = [&](std::string_view heading, const std::vector<std::string>& names) {
    if (!names.empty()) additions.push_back({heading, fmt::format("{}", fmt::join(names, ", "))});
  };
  add("Commands", commands);
  add("Zones", zones);
  add("Defines", counts_of_definitions(defs, pack));
  add("Classes", classes);
  add("Skills", spells);
  add("Stats", pack.stats);
  add("Help", pack.topics);
  return additions;
}

}  // namespace riffle::server
