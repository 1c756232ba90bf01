// Where things are, where they come from, and how zones hang together.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/holding.hpp"
#include "world/language/nouns.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/play/commands/finding/definition_facts.hpp"
#include "world/play/commands/finding/entries.hpp"
#include "world/play/commands/finding/finding.hpp"

namespace riffle::world {
namespace {

/// Enough of those who are away, and who have something of that name, to fill a list.
void unpack_owners_of(World& world, const std::vector<std::string>& words) {
  constexpr std::size_t kMostUnpacked = 200;
  std::set<const ItemKind*> named;
  for (const auto& [key, kind] : world.catalog) {
    if (fit_of(words, kind.def->keywords) != Fit::none ||
        fit_of(words, keywords_of(kind.def->disguise)) != Fit::none)
      named.insert(&kind);
  }
  if (fit_of(words, {"gold", "coins"}) != Fit::none) named.insert(nullptr);
  if (named.empty() || world.packed_things == 0) return;

  std::size_t owners = 0;
  count_work(cost::kGlance, world.packed_things);
  for (const auto& [name, player] : world.names) {
    const auto is_named = [&](const PackedThing& packed) { return named.contains(packed.kind); };
    if (std::ranges::none_of(player->character->packed_inventory, is_named)) continue;
    unpack(world, *player);
    if (++owners == kMostUnpacked) return;
  }
}

/// The staff also get the tag by which `goto` and `stat` take it, and the title of a place that has only a
/// number.
std::string whereabouts_in_words(const Order& order, const Thing& thing) {
  std::string line = fmt::format("  {:<28}{}", name_of(thing) + " ", location_of(order.world, thing));
  if (order.by == nullptr) return line;
  const Place place = whereabouts(thing);
  const bool is_numbered =
      place && place.level->key.zone.find_first_not_of("0123456789") == std::string::npos;
  if (is_numbered && !check_may_inspect(order.world, order.by, place.level->key.zone))
    line += fmt::format(" [{}]", title_of(place).chars);
  return thing.is_player() ? line : fmt::format("{} {}", line, tag_of(thing));
}

void where_things_are(const Order& order) {
  World& world = order.world;
  std::vector<Thing*> found;
  if (order.args.empty()) {
    for (const auto& [name, player] : world.online) found.push_back(player);
  } else {
    unpack_owners_of(world, keywords_of(order.args));
    found = all_called(world, order.by, order.args, Sought::anything);
  }
  if (found.empty())
    return order.refuse(order.args.empty() ? "Nobody is in the game."
                                           : "Nothing of that name is in the world.");
  std::vector<std::string> lines;
  count_work(cost::kName * 3, found.size());
  for (const Thing* thing : found) lines.push_back(whereabouts_in_words(order, *thing));
  report_bounded(order, std::move(lines));
}

/// The spawns and the definitions of one zone that bring the monster or the item with that key.
std::vector<std::string> common_loads_in(const ZoneDef& zone, Category category, const std::string& key) {
  const auto has_it = [&](const SmallList<DefinitionRef>& items) {
    return category == Category::item && std::ranges::count(items, key, &DefinitionRef::key) > 0;
  };
  std::vector<std::string> lines;
  for (const SpawnDef& spawn : zone.spawns) {
    const std::optional<DefinitionRef>& own = category == Category::monster ? spawn.monster : spawn.item;
    if (own && own->key == key) lines.push_back("spawns " + spawn_in_words(spawn));
    if (has_it(spawn.carries) || has_it(spawn.wears) || has_it(spawn.contains))
      lines.push_back("comes with " + spawn_in_words(spawn));
  }
  for (const auto& [id, monster] : zone.monsters) {
    if (has_it(monster->carries) || has_it(monster->wears)) lines.push_back("comes with " + monster->key);
    if (monster->shop && has_it(monster->shop->sells)) lines.push_back("is sold by " + monster->key);
  }
  for (const auto& [id, item] : zone.items) {
    if (has_it(item->contains)) lines.push_back("comes inside " + item->key);
  }
  for (const auto& [id, table] : zone.loot) {
    const auto gives_it = [&](const LootEntry& entry) { return entry.item && has_it({*entry.item}); };
    if (std::ranges::any_of(table->entries, gives_it)) lines.push_back("is in the loot table " + id);
  }
  count_work(cost::kLookup, zone.spawns.size() + zone.monsters.size() + zone.items.size());
  return lines;
}

void check_load(const Order& order) {
  const auto [kind, name] = first_word(order.args);
  const std::optional<Category> category = category_called(kind);
  const bool is_loaded =
      category == Category::monster || category == Category::item || category == Category::trigger;
  if (!is_loaded || name.empty()) return order.refuse_usage();
  const std::optional<DirectoryEntry> entry = entry_called(order, *category, name);
  if (!entry) return;

  const WorldDefs& defs = *order.world.defs;
  std::vector<std::string> lines{fmt::format("{} ({}):", capitalized(entry->name), label_of(*entry))};
  for (const auto& [id, zone] : defs.zones) {
    if (check_may_inspect(order.world, order.by, id)) continue;
    std::vector<std::string> loads = common_loads_in(*zone, *category, entry->key);
    if (entry->number)
      std::ranges::move(directory_of(defs).loads_in(defs, *zone, *category, *entry->number),
                        std::back_inserter(loads));
    for (const std::string& load : loads) lines.push_back(fmt::format("  In zone {}: {}", id, load));
  }
  if (lines.size() == 1)
    lines.emplace_back("  No zone brings it by itself, though a script or an effect may.");
  report_bounded(order, std::move(lines));
}

struct ZoneLink {
  std::string from;
  const PlaceRef* to = nullptr;
};

std::vector<ZoneLink> links_out_of(const ZoneDef& zone) {
  std::vector<ZoneLink> links;
  const auto add = [&](std::string_view room, std::string_view exit, const PlaceRef& to) {
    if (to.zone != zone.id) links.push_back({fmt::format("{}:{} {}", zone.id, room, exit), &to});
  };
  count_work(cost::kLookup, zone.rooms.size());
  for (const RoomDef& room : zone.rooms) {
    for (const ExitDef& exit : room.exits) add(room.id, exit.name, exit.to);
  }
  for (const auto& [glyph, legend] : zone.legend) {
    if (legend.to) add(std::string{glyph}, "stairs", *legend.to);
  }
  if (zone.back) add("<", "back", *zone.back);
  if (zone.next) add(">", "onward", *zone.next);
  return links;
}

void list_zone_links(const Order& order) {
  const FoundZone found = find_zone(order.world, order.by, order.args);
  if (found.zone == nullptr) return order.refuse(found.why_not);
  std::vector<std::string> out;
  std::vector<std::string> in;
  for (const auto& [id, zone] : order.world.defs->zones) {
    if (check_may_inspect(order.world, order.by, id)) continue;
    for (const auto& [from, to] : links_out_of(*zone)) {
      const std::string line = fmt::format("{} leads to {}", from, to->written);
      if (zone.get() == found.zone) out.push_back(line);
      if (to->zone == found.zone->id) in.push_back(line);
    }
  }
  FactSheet sheet{
      fmt::format("{} has {} out, and {} in.", found.zone->name, counted(std::ssize(out), "way"), in.size())};
  sheet.add_section("Out", out);
  sheet.add_section("In", in);
  report_bounded(order, std::move(sheet).lines());
}

std::vector<std::string> figures_of_world(const World& world) {
  std::size_t rooms = 0;
  std::size_t monsters = 0;
  std::size_t items = 0;
  for (const auto& [id, zone] : world.defs->zones) {
    rooms += zone->rooms.size();
    monsters += zone->monsters.size();
    items += zone->items.size();
  }
  count_work(cost::kGlance, world.things.size());
  const std::vector<Thing*> things = world.things.all();
  const auto alive = [&](ThingKind kind) { return std::ranges::count(things, kind, &Thing::kind); };
  return {fmt::format("Characters: {}, of whom {} in the game", world.names.size(), world.online.size()),
          fmt::format("Zones: {}, with {} written rooms and {} private copies", world.defs->zones.size(),
                      rooms, world.instances.size()),
          fmt::format("Monsters: {}, of {} kinds", alive(ThingKind::monster), monsters),
          fmt::format("Items: {}, of {} kinds",
                      alive(ThingKind::item) + static_cast<std::int64_t>(world.packed_things), items)};
}

Result show_snoopers(const Call& call) {
  if (!has_role(record_of(call.actor).role, Role::moderator))
    return refused("Only a moderator may see that.");
  std::vector<std::string> lines;
  count_work(cost::kLookup, call.world.online.size());
  for (const auto& [name, snooper] : call.world.online) {
    const Thing* snooped = call.world.things.find(connection_of(*snooper).snooped);
    if (snooped != nullptr && has_role(record_of(call.actor).role, record_of(*snooper).role))
      lines.push_back(fmt::format("{} snoops on {}.", name_of(*snooper), name_of(*snooped)));
  }
  if (lines.empty()) return call.reply("Nobody of your role or below is snooping.");
  return call.reply(fmt::format("{}", fmt::join(lines, "\n")));
}

/// Most of the subjects are other commands, each of which checks its own role.
Result show_subject(const Call& call) {
  constexpr auto kSubjects = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"zones", "zlist"},
      {"player", "stat player"},
      {"rent", "stat player"},
      {"stats", ""},
      {"errors", "zcheck *"},
      {"death", "rlist flags death"},
      {"godrooms", "rlist flags staff_only"},
      {"shops", "slist *"},
      {"houses", "hlist"},
      {"snoop", ""},
  });
  const auto [typed, rest] = first_word(call.args);
  const std::string word = lowercase(typed);
  const auto* subject =
      std::ranges::find_if(kSubjects, [&](const auto& one) { return one.first.starts_with(word); });
  if (word.empty() || subject == kSubjects.end()) return wrong_usage();
  if (subject->first == "stats")
    return call.reply(fmt::format("{}", fmt::join(figures_of_world(call.world), "\n")));
  if (subject->first == "snoop") return show_snoopers(call);

  std::string line = fmt::format("{} {}", subject->second, rest);
  if (!rest.empty() && subject->first == "zones") line = fmt::format("stat zone {}", rest);
  if (!rest.empty() && subject->first == "shops") line = fmt::format("vstat shop {}", rest);
  const Intent intent = call.commands.interpret(call.world, call.actor, line);
  if (intent.command == nullptr) return refused(fmt::format("This game has no {} to show.", subject->first));
  return carry_out(call.world, call.commands, call.actor, intent);
}

}  // namespace

std::vector<Command> seeking_commands() {
  return {
      {.name = "where",
       .role = Role::guide,
       .usage = "where [NAME]",
       .help = "Find the players, or anything of that name.",
       .order = where_things_are},
      {.name = "checkload",
       .role = Role::zone_builder,
       .usage = "checkload mob | obj | trig NUMBER | [ZONE:]ID",
       .help = "See where the zones bring a monster, an item or a trigger into play.",
       .order = check_load},
      {.name = "links",
       .role = Role::zone_builder,
       .gives_way = true,
       .usage = "links [ZONE]",
       .help = "List the ways between a zone and the others.",
       .order = list_zone_links},
      {.name = "show",
       .role = Role::guide,
       .gives_way = true,
       .usage = "show zones [ZONE] | player NAME | stats | errors | death | godrooms | shops [SHOP] | houses "
                "| snoop",
       .help = "See one of several surveys of the game.",
       .run = show_subject},
  };
}

}  // namespace riffle::world
