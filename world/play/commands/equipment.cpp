#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/measures.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/dialect.hpp"
#include "world/play/commands/for_each.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

bool is_wearable(const Thing& thing) { return thing.item && thing.item->wear; }
bool is_weapon(const Thing& thing) { return thing.item && thing.item->wear == Slot::weapon; }

/// Of equals, one that `suits` is meant.
Result wear(const Call& call, bool (*suits)(const Thing&)) {
  if (call.args.empty()) return wrong_usage();
  const auto can_go_on = [](const Thing& thing) { return is_wearable(thing) && !thing.is_worn(); };
  const auto rank = [&](const Thing& thing) { return thing.is_worn() ? 2 : static_cast<int>(!suits(thing)); };
  const Chosen chosen =
      choose_carried(call.actor, call.args,
                     {{.stakes = Stakes::costly, .number = Number::several}, is_wearable, rank, can_go_on});
  if (chosen.is_all && !chosen)
    return refused(worded<"wear.nothing_more", "You carry nothing more to wear.">());
  const bool swaps = chosen.picks.size() == 1 && !chosen.is_all;
  return for_each_chosen(call, chosen, [&](Thing& item, Portion) -> Objection {
    if (const Thing* other = swaps || !can_go_on(item) ? nullptr : in_the_way(call.actor, item)) {
      return Refusal{
          worded<"wear.slot_taken",
                 "You are already using {worn:the}. To swap it for {item:the}, {!wear} that by name.">(
              name_of(*other), name_of(item))};
    }
    return perform(call.world, Wear{call.actor, item});
  });
}

Result take_off(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const Chosen chosen = choose(
      call.args, only(call.actor.contents(), &Thing::is_worn),
      {.asking = {.missing = wording<"missing.worn", "You are using no {words|empty=such thing|{words}}.">,
                  .number = Number::several},
       .suits = std::not_fn(&Thing::is_card)});
  return for_each_chosen(call, chosen,
                         [&](Thing& item, Portion) { return perform(call.world, Remove{call.actor, item}); });
}

void list_contents(const std::vector<Thing*>& contents, std::size_t indent, std::vector<Text>& lines) {
  std::vector<std::pair<std::string, const Thing*>> rows;
  std::map<std::string, int> counts;
  for (const Thing* thing : contents) {
    if (thing->is_card()) continue;
    std::string name = name_of(*thing);
    if (thing->is_worn())
      name = worded<"inventory.in_use", "{item} ({is_weapon|yes=wielded|worn})">(
          name, thing->slot() == Slot::weapon);
    if (!thing->contents().empty() || ++counts[name] == 1) rows.emplace_back(std::move(name), thing);
  }
  for (const auto& [name, thing] : rows) {
    const int count = thing->contents().empty() ? counts[name] : 1;
    lines.emplace_back(std::string(indent, ' ') + (count > 1 ? with_count(name, count) : name));
    if (!thing->is_shut()) list_contents(thing->contents(), indent + 2, lines);
  }
}

Result inventory(const Call& call) {
  const Thing& me = call.actor;
  std::vector<Thing*> listed = me.contents();
  if (customs_of(me).lists_worn_things_apart) std::erase_if(listed, std::mem_fn(&Thing::is_worn));
  std::vector<Text> lines{listed.empty() ? worded<"inventory.empty", "You carry nothing.">()
                                         : worded<"inventory.heading", "You carry:">()};
  list_contents(listed, 2, lines);
  if (const std::vector<Thing*> cards = only(me.contents(), &Thing::is_card); !cards.empty())
    lines.emplace_back(worded<"inventory.cards", "Cards: {cards}.">(list_names(cards)));
  std::vector<std::string> figures;
  if (shows(Measure::heft))
    figures.push_back(
        worded<"inventory.load", "{@Heft}: {load}/{most}">(load_of(me), strength(call.world, me)));
  if (shows(Measure::gold)) figures.push_back(worded<"inventory.purse", "{@Gold}: {amount}">(me.amount()));
  if (!figures.empty()) lines.emplace_back(fmt::format("{}", fmt::join(figures, "   ")), Color::gray);
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result equipment(const Call& call) {
  std::vector<Thing*> worn = only(call.actor.contents(), &Thing::is_worn);
  std::ranges::stable_sort(worn, {}, [](const Thing* item) { return item->slot(); });
  std::vector<Text> lines{worn.empty() ? worded<"equipment.empty", "You are using nothing.">()
                                       : worded<"equipment.heading", "You are using:">()};
  for (const Thing* item : worn) {
    lines.emplace_back(fmt::format(
        "  {:7} {}", slot_name(item->slot()),
        worded<"equipment.item", "{item}{is_cursed|yes= (cursed)}">(name_of(*item), item->is_cursed())));
  }
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

}  // namespace

std::vector<Command> equipment_commands() {
  return {
      {.name = "inventory",
       .aliases = {"i"},
       .help = "List what you carry, and how heavy it is.",
       .run = inventory},
      {.name = "equipment", .aliases = {"eq"}, .help = "List what you wear and wield.", .run = equipment},
      {.name = "wear",
       .aliases = {"hold"},
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "wear THING | all",
       .help = "Put on {@armor}, which makes you harder to hit.",
       .run = [](const Call& call) { return wear(call, is_wearable); }},
      {.name = "wield",
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "wield WEAPON",
       .help = "Take a weapon in hand, in place of the one you had.",
       .run = [](const Call& call) { return wear(call, is_weapon); }},
      {.name = "remove",
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "remove THING | all",
       .help = "Take something off, unless it is cursed.",
       .run = take_off},
  };
}

}  // namespace riffle::world
