#include "world/play/view/panels.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/experience.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/rules/trading.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/measures.hpp"
#include "world/language/nouns.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/buttons.hpp"
#include "world/play/view/presentation.hpp"
#include "world/play/view/thing_view.hpp"
#include "world/play/view/tiles.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostInSight = 30;
constexpr std::size_t kMostInPack = 100;

Panel::Entry only_option(std::string name, std::string note, std::string line) {
  std::vector<Button> buttons{{name, std::move(line)}};
  return {std::move(name), std::move(note), std::move(buttons)};
}

Panel choice_of_class(const Thing& player) {
  Panel panel{Panel::Kind::choice};
  const ClassDef* own = class_of(player);
  const bool may_choose = is_in_run(player) ? !record_of(player).run->has_begun : own == nullptr;
  if (!may_choose) return panel;
  for (const ClassDef* class_def : classes_open_to(player)) {
    if (class_def != own)
      panel.entries.push_back(only_option(capitalized(class_def->name), class_def->description.chars,
                                          line_for("class", class_def->id)));
  }
  if (!panel.entries.empty())
    panel.entries.push_back({.name = own != nullptr ? worded<"panels.go_on_as", "Go on as {class}">(own->name)
                                                    : worded<"panels.later", "Later">()});
  panel.title = own != nullptr
                    ? worded<"panels.may_change_class",
                             "Your class is {class}. Until your first step you can change it.">(own->name)
                    : worded<"panels.choose_class", "Choose a class, for life.">();
  return panel;
}

Panel choice_panel(const World& world, const Thing& player) {
  if (!connection_of(player).asked_about.empty())
    return {Panel::Kind::choice,
            worded<"panels.go_ahead", "Go ahead?">(),
            {only_option(worded<"panels.yes", "Yes">(), "", line_for("yes")),
             only_option(worded<"panels.no", "No">(), "", std::string{small_word<"no">.shown()})}};
  const auto hand = runs().hand_of(world, player);
  if (hand.empty()) return choice_of_class(player);
  Panel panel{Panel::Kind::choice, worded<"panels.keep_a_card", "Keep one of these cards.">()};
  for (const auto& card : hand) {
    panel.entries.push_back(only_option(capitalized(card->name), card->description.text().chars,
                                        line_for("keep", std::to_string(panel.entries.size() + 1))));
  }
  return panel;
}

void add_wares(const World& world, const Thing& player, Panel& panel) {
  int number = 0;
  for (const Thing* keeper : open_shops_by(world, player)) {
    const ShopDef& shop = *keeper->monster->shop;
    for (const DefinitionRef& name : shop.sells) {
      const auto ware = world.defs->item(name.key);
      if (!ware || ware->fixed) continue;
      const std::string mark = fmt::format("#{}", ++number);
      panel.entries.push_back(
          {.name = ware->name,
           .note = worded<"panels.for_sale", "for sale, {price} {@gold:price}">(asking_price(shop, *ware)),
           .buttons = {button_for("buy", mark), button_for("examine", mark)},
           .depth = 1});
    }
  }
}

/// A keyword has lost its accents, which the text that it came from still has.
std::string as_written_in(std::string_view text, const std::string& keyword) {
  if (lowercase(text).find(keyword) != std::string::npos) return keyword;
  for (const std::string_view word : split_words(text)) {
    const std::string_view bare = word.substr(0, word.find_first_of(",.;:!?"));
    if (folded(bare) == keyword) return lowercase(bare);
  }
  return keyword;
}

/// Only those that the room's description speaks of. The others are for a player to think of.
void add_details(const Thing& player, Panel& panel) {
  const RoomDef* room = room_of(player.place());
  if (room == nullptr || room->details.empty() || is_dark_to(player, player.place())) return;
  const std::string description = description_of(player.place()).chars;
  const std::vector<std::string> words = keywords_of(description);
  for (const Detail& detail : room->details) {
    const auto word = std::ranges::find_first_of(detail.keywords, words);
    if (word == detail.keywords.end()) continue;
    panel.entries.push_back(
        {.name = worded<"panels.detail", "the {detail}">(as_written_in(description, *word)),
         .buttons = {button_for("look", *word)}});
  }
}

Panel here_panel(const World& world, const Thing& player) {
  Panel panel{Panel::Kind::here};
  if (visit_of(player).is_watching()) return panel;
  const bool on_grid = player.place().level->grid() != nullptr;
  std::vector<Thing*> things = on_grid ? things_in_sight(player) : things_at_hand(player);
  std::ranges::stable_partition(things, [](const Thing* thing) { return thing->monster != nullptr; });
  if (things.size() > kMostInSight)
    panel.title = worded<"panels.first_of", "The first {shown} of {all}">(kMostInSight, things.size());
  things.resize(std::min(things.size(), kMostInSight));
  for (const Thing* thing : things) {
    const bool is_hurt = thing->creature && body_of(*thing).health < max_health(*thing);
    panel.entries.push_back(
        {.name = name_of(*thing),
         .note = joined_by_commas(
             {is_hurt ? condition_of(*thing) : "", thing->creature ? lasting_conditions_of(*thing) : "",
              on_grid ? bearing(point_of(player.place()), point_of(thing->place())) : ""}),
         .buttons = buttons_for_seen(world, player, *thing),
         .color = color_of(*thing),
         .key = key_in_panel(*thing)});
  }
  add_wares(world, player, panel);
  add_details(player, panel);
  return panel;
}

std::string note_on_carried(const Thing& item) {
  if (item.is_card()) return item.item->description.text().chars;
  const std::string facts = item.item ? item_facts(item) : "";
  if (!item.is_worn()) return facts;
  return worded<"panels.in_use", "{is_weapon|yes=Wielded|Worn}. {facts}">(item.slot() == Slot::weapon, facts);
}

Color color_of_carried(const Thing& item) {
  if (item.is_card()) return Color::bright_magenta;
  return item.is_worn() ? Color::bright_white : Color::plain;
}

void add_carried(const World& world, const Thing& player, const Thing& holder, int depth, Panel& panel) {
  for (const Thing* item : holder.contents()) {
    if (panel.entries.size() == kMostInPack) return;

    panel.entries.push_back(
        {.name = name_of(*item),
         .note = note_on_carried(*item),
         .buttons = depth < 2 ? buttons_for_carried(world, player, *item) : std::vector<Button>{},
         .color = color_of_carried(*item),
         .depth = depth});
    if (!item->is_shut()) add_carried(world, player, *item, depth + 1, panel);
  }
}

Panel pack_panel(const World& world, const Thing& player) {
  Panel panel{Panel::Kind::pack};
  if (shows(Measure::heft))
    panel.title = worded<"panels.load", "{@Heft} {load} of {most}">(load_of(player), strength(world, player));
  add_carried(world, player, player, 0, panel);
  return panel;
}

std::string line_to_use(const Thing& player, const SpellDef& spell) {
  if (spell.is_skill) return spell.shown_word();
  return presentation_for(player).line_to_cast(spell);
}

Panel skills_panel(const World& world, const Thing& player) {
  Panel panel{Panel::Kind::skills};
  for (const auto& spell : known_spells(world, player)) {
    const Ticks left = cooldown_left(player, *spell);
    const std::string terms = joined_by_commas(
        {spell->cost > 0 ? worded<"panels.cost", "{cost} {@mana:cost}">(spell->cost) : "",
         spell->range > 1 && player.place().level->grid() != nullptr
             ? worded<"facts.range", "range {cells}">(spell->range)
             : "",
         left.count > 0 ? worded<"panels.ready_in", "ready in {time}">(spelled_for(player, left)) : ""});
    const bool is_ready = left.count == 0 && spell->cost <= body_of(player).mana;
    Panel::Entry entry =
        only_option(capitalized(spell->name),
                    terms.empty() ? spell->description : capitalized(terms) + ". " + spell->description,
                    line_to_use(player, *spell));
    entry.color = is_ready ? Color::bright_cyan : Color::gray;
    if (rules_of(player).own.practice) entry.buttons.push_back(button_for("practice", spell->name));
    panel.entries.push_back(std::move(entry));
  }
  return panel;
}

Panel company_panel(const World& world, const Thing& player) {
  const std::vector<Button> own_buttons{
      {worded<"buttons.speak_to_group", "Speak to the group">(), line_for("gtell") + " "},
      button_for("group", small_word<"leave">.shown(), worded<"buttons.leave_group", "Leave the group">())};
  // A group knows its members by their names, wherever they are.
  const SeenBy nobody;
  Panel panel{Panel::Kind::company};
  for (const Thing* member : members_with(world, player)) {
    std::vector<Button> buttons = member == &player ? own_buttons : buttons_for_player(player, *member);
    if (member != &player && record_of(player).leads_group)
      buttons.push_back(button_for("group",
                                   fmt::format("{} {}", small_word<"expel">.shown(), name_of(*member)),
                                   worded<"buttons.expel", "Expel">()));
    panel.entries.push_back(
        {name_of(*member),
         joined_by_commas({record_of(*member).leads_group ? worded<"panels.leader", "leader">() : "",
                           is_online(*member) ? condition_of(*member) : worded<"panels.away", "away">(),
                           is_online(*member) ? member->place().level->zone->name : ""}),
         std::move(buttons), Color::bright_green});
  }
  for (const Thing* host : hosts_inviting(world, player))
    panel.entries.push_back(
        {name_of(*host),
         worded<"panels.invites_you", "invites you">(),
         {button_for("group", name_of(*host), worded<"buttons.join_their_group", "Join their group">())},
         Color::bright_yellow});
  for (const CharacterId id : visit_of(player).invited) {
    if (const Thing* invited = world.player(id); invited != nullptr && is_online(*invited))
      panel.entries.push_back({.name = name_of(*invited),
                               .note = worded<"panels.has_yet_to_answer", "has yet to answer">(),
                               .color = Color::gray});
  }
  return panel;
}

}  // namespace

std::string key_in_panel(const Thing& thing) {
  return thing.is_player() ? thing.character->name : tag_of(thing);
}

std::vector<Panel> panels_for(const World& world, const Thing& player) {
  std::vector<Panel> panels;
  for (const auto make : {choice_panel, here_panel, pack_panel, skills_panel, company_panel}) {
    Panel& panel = panels.emplace_back(make(world, player));
    count_work(cost::kName, panel.entries.size());
    for (Panel::Entry& entry : panel.entries) drop_removed_commands(entry.buttons);
  }
  return panels;
}

}  // namespace riffle::world
