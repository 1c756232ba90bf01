#include "world/play/commands/finding/definition_facts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/play/commands/finding/entries.hpp"

namespace riffle::world {
namespace {

using Marks = std::initializer_list<std::pair<std::string_view, bool>>;

std::vector<std::string> those_that_hold(Marks marks) {
  std::vector<std::string> names;
  for (const auto& [name, holds] : marks) {
    if (holds) names.emplace_back(name);
  }
  return names;
}

std::vector<std::string> flags_or(const WorldDefs& defs, const Extensions& extensions, Marks common) {
  const Directory& directory = directory_of(defs);
  return directory.number_in(extensions) ? directory.flags_in(extensions) : those_that_hold(common);
}

std::vector<std::string> keys_in(std::span<const DefinitionRef> references) {
  std::vector<std::string> keys;
  std::ranges::transform(references, std::back_inserter(keys), &DefinitionRef::key);
  return keys;
}

std::string key_in(const std::optional<DefinitionRef>& reference) { return reference ? reference->key : ""; }

void describe_details(std::span<const Detail> details, FactSheet& sheet) {
  std::vector<std::string> names;
  for (const Detail& detail : details) names.push_back(fmt::format("{}", fmt::join(detail.keywords, " ")));
  sheet.add_list("Details", names);
}

void describe_appearance(const ZoneDef& zone, const Appearance& def, FactSheet& sheet) {
  sheet.add("File", position_in(zone.file, def.source.line));
  sheet.add_list("Keywords", {def.keywords.begin(), def.keywords.end()});
  sheet.add("Presence", def.presence.chars());
  sheet.add("Description", def.description.chars());
  describe_details(def.details, sheet);
  sheet.add_section("Effects", effects_in_words(def.effects));
}

void describe_shop(const ShopDef& shop, FactSheet& sheet) {
  sheet.add(fmt::format("Its shop asks {}% of an item's value, and pays {}%", shop.markup, shop.buyback));
  sheet.add_list("Sells", keys_in(shop.sells));
}

void describe_monster(const WorldDefs& defs, const ZoneDef& zone, const MonsterDef& monster,
                      FactSheet& sheet) {
  describe_appearance(zone, monster, sheet);
  sheet.add(fmt::format("Level {}, health {}, damage {}, hittability {}, experience {}, gold {}",
                        monster.level, spelled(monster.hp), spelled(monster.damage), monster.hittability,
                        monster.experience, spelled(monster.gold)));
  sheet.add_numbers("Stats", monster.stats);
  sheet.add_list("Flags", flags_of(defs, monster));
  sheet.add_list("Wears", keys_in(monster.wears));
  sheet.add_list("Carries", keys_in(monster.carries));
  sheet.add_list("Spells", keys_in(monster.spells));
  sheet.add("Loot", key_in(monster.loot));
  if (monster.shop) describe_shop(*monster.shop, sheet);
  directory_of(defs).describe(defs, monster.extensions, sheet);
}

void describe_item(const WorldDefs& defs, const ZoneDef& zone, const ItemDef& item, FactSheet& sheet) {
  describe_appearance(zone, item, sheet);
  sheet.add(fmt::format("Heft {}, value {}", item.heft, item.value));
  if (item.wear) sheet.add("Worn as", enum_name(*item.wear));
  if (item.damage) sheet.add("Damage", spelled(*item.damage));
  sheet.add_numbers("Numbers", {{"armor", item.armor},
                                {"capacity", item.capacity},
                                {"light", item.light},
                                {"range", item.range},
                                {"stack", item.stack},
                                {"strength", item.strength}});
  sheet.add_numbers("Stats", item.stats);
  sheet.add_numbers("Boosts", item.boosts);
  sheet.add_list("Flags", flags_of(defs, item));
  sheet.add("Disguise", item.disguise);
  sheet.add("Key", key_in(item.key_item));
  sheet.add_list("Contains", keys_in(item.contains));
  sheet.add("Loot", key_in(item.loot));
  directory_of(defs).describe(defs, item.extensions, sheet);
}

void describe_quest(const ZoneDef& zone, const QuestDef& quest, FactSheet& sheet) {
  sheet.add("File", position_in(zone.file, quest.source.line));
  sheet.add("Description", quest.description.chars);
  sheet.add("Giver", key_in(quest.giver));
  sheet.add_list("After", keys_in(quest.after));
  if (quest.repeat) sheet.add("Repeats after", spelled(*quest.repeat));
  std::vector<std::string> steps;
  for (const StepDef& step : quest.steps) steps.push_back(fmt::format("{}: {}", step.id, step.text));
  sheet.add_section("Steps", steps);
  sheet.add_section("Reward", effects_in_words(quest.reward));
}

void describe_written_room(const WorldDefs& defs, const ZoneDef& zone, std::string_view id,
                           FactSheet& sheet) {
  const RoomDef& room = *std::ranges::find(zone.rooms, id, &RoomDef::id);
  sheet.add("Description", room.description.chars());
  describe_room(defs, zone, room, sheet);
  for (const ExitDef& exit : room.exits) {
    const std::string door =
        exit.door ? fmt::format(" ({})", door_in_words(*exit.door, exit.door->state)) : "";
    sheet.add(fmt::format("{} leads to {}{}", exit.name, exit.to.written, door));
  }
  directory_of(defs).describe(defs, room.extensions, sheet);
}

}  // namespace

std::vector<std::string> flags_of(const WorldDefs& defs, const RoomDef& room) {
  std::vector<std::string> flags = flags_or(defs, room.extensions,
                                            {{"dark", room.dark},
                                             {"peaceful", room.peaceful},
                                             {"no_track", !room.track},
                                             {"no_monsters", !room.monsters}});
  std::ranges::move(those_that_hold({{"gate", room.gate},
                                     {"ending", room.ending},
                                     {"board", room.board},
                                     {"keeps_items", room.keeps_items}}),
                    std::back_inserter(flags));
  return flags;
}

std::vector<std::string> flags_of(const WorldDefs& defs, const MonsterDef& monster) {
  return flags_or(defs, monster.extensions,
                  {{"hostile", monster.hostile},
                   {"invulnerable", monster.invulnerable},
                   {"relentless", monster.relentless},
                   {"surefooted", monster.surefooted},
                   {"picks_up", monster.picks_up},
                   {"leaves", monster.leaves},
                   {"seizes", monster.seizes},
                   {"trainer", monster.trainer}});
}

std::vector<std::string> flags_of(const WorldDefs& defs, const ItemDef& item) {
  return flags_or(defs, item.extensions,
                  {{"weapon", item.damage.has_value()},
                   {"armor", item.armor != 0},
                   {"light", item.light > 0},
                   {"container", item.capacity > 0},
                   {"cursed", item.cursed},
                   {"treasure", item.treasure},
                   {"fixed", item.fixed},
                   {"hidden", item.hidden}});
}

std::vector<std::string> effects_in_words(const Effects& effects) {
  std::vector<std::string> lines;
  for (const EffectDef& effect : effects) {
    std::string line = fmt::format("line {}, on {}", effect.source.line, enum_name(effect.on));
    if (!effect.command.empty()) line += fmt::format(" \"{}\"", fmt::join(effect.command, " "));
    if (!effect.topic.empty()) line += fmt::format(" \"{}\"", effect.topic.front());
    lines.push_back(std::move(line));
  }
  return lines;
}

std::string door_in_words(const DoorDef& door, DoorState state) {
  std::vector<std::string> parts = those_that_hold({{"pickproof", door.pickproof}, {"hidden", door.hidden}});
  parts.insert(parts.begin(), fmt::format("{} {}", enum_name(state), door.name));
  if (door.key) parts.push_back("key " + door.key->key);
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string spawn_in_words(const SpawnDef& spawn) {
  const std::string what =
      spawn.gold ? spelled(*spawn.gold) + " gold" : key_in(spawn.monster) + key_in(spawn.item);
  const std::string where = spawn.at ? " at " + spawn.at->written : "";
  return fmt::format("{} of {}{}", spawn.count, what, where);
}

void describe_room(const WorldDefs& defs, const ZoneDef& zone, const RoomDef& room, FactSheet& sheet) {
  if (room.source.line != 0) sheet.add("Written at", position_in(zone.file, room.source.line));
  sheet.add_list("Flags", flags_of(defs, room));
  describe_details(room.details, sheet);
  sheet.add_section("Effects", effects_in_words(room.effects));
}

void describe_zone(const WorldDefs& defs, const ZoneDef& zone, FactSheet& sheet) {
  sheet.add("File", position_in(zone.file, 0));
  sheet.add(fmt::format("{}, {} and {}", counted(std::ssize(zone.rooms), "written room"),
                        counted(std::ssize(zone.monsters), "monster"),
                        counted(std::ssize(zone.items), "item")));
  sheet.add_list("Is", those_that_hold({{"a grid", zone.kind == ZoneKind::grid},
                                        {"a maze", zone.maze.has_value()},
                                        {"played by turns", zone.clock == Clock::turns},
                                        {"private", zone.is_private},
                                        {"closed", is_closed(defs, zone)},
                                        {"peaceful", zone.peaceful},
                                        {"open to fights between players", zone.pvp},
                                        {"a run", zone.run.has_value()},
                                        {"scripted", defs.scripts.contains(zone.id)}}));
  sheet.add("Part of", zone.part_of);
  if (zone.goal) sheet.add("Goal", zone.goal->text);
  if (zone.reset.every && zone.reset.when != ResetWhen::never)
    sheet.add(fmt::format("Resets every {}{}", spelled(*zone.reset.every),
                          zone.reset.when == ResetWhen::empty ? ", when it is empty" : ""));
  sheet.add_list("Flags", directory_of(defs).flags_in(zone.extensions));
  sheet.add_section("Effects", effects_in_words(zone.effects));
  std::vector<std::string> spawns;
  std::ranges::transform(zone.spawns, std::back_inserter(spawns), spawn_in_words);
  sheet.add_section("Spawns", spawns);
  directory_of(defs).describe(defs, zone.extensions, sheet);
}

FactSheet facts_of_definition(const WorldDefs& defs, Category category, const DirectoryEntry& entry) {
  const ZoneDef& zone = *defs.zone(zone_in_key(entry.key));
  const bool has_id = entry.key != zone.id;
  FactSheet sheet{
      fmt::format("{}: {} {}", entry.name, enum_name(category), has_id ? entry.key : label_of(entry))};
  if (category == Category::zone) {
    describe_zone(defs, zone, sheet);
  } else if (!has_id) {
    directory_of(defs).describe(defs, category, entry, sheet);
  } else if (category == Category::room) {
    describe_written_room(defs, zone, std::string_view{entry.key}.substr(zone.id.size() + 1), sheet);
  } else if (category == Category::item) {
    describe_item(defs, zone, *defs.item(entry.key), sheet);
  } else if (category == Category::quest) {
    describe_quest(zone, *defs.quest(entry.key), sheet);
  } else {
    describe_monster(defs, zone, *defs.monster(entry.key), sheet);
  }
  return sheet;
}

}  // namespace riffle::world
