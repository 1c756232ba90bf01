// `stat`, for what is in play, and `vstat`, for what the zones define.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/health.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/finding/definition_facts.hpp"
#include "world/play/commands/finding/entries.hpp"
#include "world/play/commands/finding/finding.hpp"
#include "world/play/commands/finding/live_facts.hpp"

namespace riffle::world {
namespace {

void report_thing(const Order& order, Thing& thing) {
  if (thing.creature && thing.place()) pass_time(order.world, thing);
  report_bounded(order, facts_of_thing(order.world, order.by, thing).lines());
}

void stat_thing(const Order& order, std::string_view words, Sought sought) {
  if (words.empty()) return order.refuse_usage();
  const Chosen chosen = choose_anywhere(order.world, order.by, words, sought, true);
  if (!chosen) return order.refuse(chosen.why_not);
  report_thing(order, chosen.one());
}

void report_place(const Order& order, const FoundPlace& found) {
  if (!found) return order.refuse(found.why_not);
  if (!found.place)
    return order.refuse(fmt::format(
        "{} is private, and you are in no copy of it. To see what is written: vstat", found.named->zone));
  report_bounded(order, facts_of_place(order.world, order.by, found.place).lines());
}

void stat_room(const Order& order, std::string_view words) {
  if (!words.empty()) return report_place(order, find_place(order.world, order.by, words));
  if (order.by == nullptr) return order.refuse_usage();
  const Place here = order.by->place();
  if (const Objection objection = check_may_inspect(order.world, order.by, here.level->key.zone))
    return order.refuse(objection->why);
  report_place(order, {here});
}

void stat_zone(const Order& order, std::string_view words) {
  const FoundZone found = find_zone(order.world, order.by, words);
  if (found.zone == nullptr) return order.refuse(found.why_not);
  report_bounded(order, facts_of_zone(order.world, order.by, *found.zone).lines());
}

void stat_anything(const Order& order) {
  const auto [typed, rest] = first_word(order.args);
  const std::string word = lowercase(typed);
  if (word.empty() || (word == "here" && rest.empty())) return stat_room(order, {});
  if (word == "room") return stat_room(order, rest);
  if (word == "zone") return stat_zone(order, rest);
  if (word == "player" || word == "file") return stat_thing(order, rest, Sought::player);

  const std::optional<Category> kind = rest.empty() ? std::nullopt : category_called(word);
  if (kind == Category::monster) return stat_thing(order, rest, Sought::creature);
  if (kind == Category::item) return stat_thing(order, rest, Sought::item);

  const Chosen chosen = choose_anywhere(order.world, order.by, order.args, Sought::anything, true);
  if (chosen) return report_thing(order, chosen.one());
  const FoundPlace place = find_place(order.world, order.by, order.args);
  if (!place) return order.refuse(chosen.why_not);
  report_place(order, place);
}

void stat_definition(const Order& order, Category category, std::string_view name) {
  if (name.empty()) return order.refuse_usage();
  if (const std::optional<DirectoryEntry> entry = entry_called(order, category, name))
    report_bounded(order, facts_of_definition(*order.world.defs, category, *entry).lines());
}

void vstat(const Order& order) {
  const auto [kind, name] = first_word(order.args);
  const std::optional<Category> category = category_called(kind);
  if (!category) return order.refuse_usage();
  stat_definition(order, *category, name);
}

}  // namespace

std::vector<Command> inspecting_commands() {
  return {
      {.name = "stat",
       .role = Role::zone_builder,
       .usage = "stat [NAME | mob NAME | obj NAME | player NAME | room [PLACE] | zone [ZONE]]",
       .help =
           "See all about this place, or about any place, zone, creature or item, or a player who is away.",
       .order = stat_anything},
      {.name = "vstat",
       .role = Role::zone_builder,
       .usage = "vstat mob | obj | room | trig | shop | quest | zone NUMBER | [ZONE:]ID",
       .help = "See a definition, and where it is written.",
       .order = vstat},
      {.name = "tstat",
       .role = Role::zone_builder,
       .usage = "tstat NUMBER",
       .help = "Read a trigger.",
       .order = [](const Order& order) { stat_definition(order, Category::trigger, order.args); }},
  };
}

}  // namespace riffle::world
