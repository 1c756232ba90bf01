#include "world/play/turns/menus.hpp"

#include "world/base/words.hpp"
#include "world/engine/rules/experience.hpp"
#include "world/engine/rules/using.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/sightings.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/measures.hpp"
#include "world/language/wording.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/thing_view.hpp"

namespace riffle::world {
namespace {

using Entries = std::vector<Menu::Entry>;

bool suits_verb(const World& world, const Thing& item, std::string_view verb) {
  if (!item.item || item.is_card()) return false;
  if (verb == "wear") return item.item->wear && !item.is_worn();
  if (verb == "remove") return item.is_worn();
  if (verb == "use") return has_a_use(world, item);
  if (verb == "throw") return can_be_thrown(world, item);
  return verb == "drop";
}

Entries carried_for(const World& world, const Thing& player, std::string_view verb) {
  Entries entries;
  for (const Thing* item : player.contents()) {
    if (!suits_verb(world, *item, verb)) continue;
    std::string label = worded<"menu.item", "{item}{is_worn|yes= (in use)|}. {facts}">(
        name_of(*item), item->is_worn(), item_facts(*item));
    if (std::ranges::count(entries, label, &Menu::Entry::label) == 0)
      entries.push_back({std::move(label), tag_of(*item)});
  }
  return entries;
}

Entries skills_for(const World& world, const Thing& player) {
  Entries entries;
  for (const auto& spell : known_spells(world, player)) {
    std::string label = spell->name;
    if (spell->cost > 0 && shows(Measure::mana))
      label += " " + worded<"menu.cost", "({cost} {@mana:cost})">(spell->cost);
    if (const Ticks left = cooldown_left(player, *spell); left.count > 0)
      label += " " + worded<"menu.ready_in", "(in {time})">(spelled_for(player, left));
    entries.push_back({label + ". " + spell->description, spell->name});
  }
  return entries;
}

Entries destinations_for(Thing& player) {
  const Grid& grid = *player.place().level->grid();
  const Point here = point_of(player.place());
  std::multimap<int, Menu::Entry> by_distance;
  for (const auto& [spot, item] : note_sightings(player, things_in_sight(player)).items) {
    const Point there = grid.point_of(spot);
    by_distance.emplace(steps_between(here, there), Menu::Entry{item.name + ": " + bearing(here, there),
                                                                player.place().level->layout->name_of(spot)});
  }
  Entries entries;
  for (auto& [steps, entry] : by_distance) {
    if (steps > 0) entries.push_back(std::move(entry));
  }
  return entries;
}

Entries creatures_for(const Thing& player) {
  Entries entries;
  for (const Thing* thing : things_in_sight(player)) {
    if (!thing->is_player())
      entries.push_back({name_of(*thing) + ": " + bearing(point_of(player.place()), point_of(thing->place())),
                         tag_of(*thing)});
  }
  return entries;
}

}  // namespace

std::optional<Menu> menu_for(const World& world, Thing& player, std::string_view command) {
  const SeenBy seen{world, player};
  Menu menu{.verb = line_for(command) + " "};
  if (command == "cast") {
    menu.entries = skills_for(world, player);
  } else if (command == "travel") {
    menu.entries = destinations_for(player);
  } else if (command == "examine") {
    menu.entries = creatures_for(player);
  } else {
    menu.entries = carried_for(world, player, command);
  }
  return menu.entries.empty() ? std::nullopt : std::optional{std::move(menu)};
}

std::optional<std::string> picked_from(const Menu& menu, std::string_view typed) {
  if (!typed.starts_with(menu.verb)) return std::nullopt;
  const std::string_view rest = trimmed(typed.substr(menu.verb.size()));
  if (rest.empty()) return menu.verb + menu.entries[menu.marked].words;
  const std::int64_t number = parse_count(rest, std::ssize(menu.entries)).value_or(0);
  if (number == 0) return std::nullopt;
  return menu.verb + menu.entries[static_cast<std::size_t>(number - 1)].words;
}

}  // namespace riffle::world
