#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/commands/command.hpp"
#include "world/commands/finding.hpp"
#include "world/sight/sight.hpp"
#include "world/state/stats.hpp"
#include "world/view/grid_view.hpp"
#include "world/view/naming.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

/// Attempts the action on each thing, all in one turn. It is refused only if nothing could be done.
Outcome for_each_chosen(const Call& call, const Choices& chosen,
                        const std::function<Objection(Thing&)>& act) {
  if (!chosen) return refused(chosen.why_not);
  const Place here = call.actor.place;
  std::vector<std::string> objections;
  bool any = false;
  for (Thing* thing : chosen.things) {
    if (thing->gone || call.actor.place != here) continue;
    const Objection objection = act(*thing);
    any |= !objection;
    if (objection && std::ranges::count(objections, objection->why) == 0)
      objections.push_back(objection->why);
  }
  const std::string why = fmt::format("{}", fmt::join(objections, "\n"));
  if (!any) return refused(why);
  if (!why.empty()) call.reply(why);
  return took_turn();
}

Outcome take_all(const Call& call, const Choices& chosen) {
  return for_each_chosen(call, chosen,
                         [&](Thing& thing) { return attempt(call.world, Take{call.actor, thing}); });
}

/// `get 5 gold` takes the pile, as `get gold` does.
std::string_view without_count(const Call& call, std::string_view phrase) {
  return read_amount(call.actor, phrase).coins ? "gold" : phrase;
}

Outcome take_from(const Call& call, std::string_view what, const Thing& container) {
  if (!container.is_container())
    return refused(fmt::format("You cannot take anything from {}.", definite(container)));
  if (container.locked) return refused(capitalized(definite(container)) + " is locked.");
  if (container.contents.empty()) return refused(capitalized(definite(container)) + " is empty.");
  return take_all(call, choose(without_count(call, what), container.contents, "There is no {} in it."));
}

Outcome take(const Call& call) {
  const auto [what, source] = split_at(call.args, {"from"}, false);
  if (!source.empty()) {
    const Choices container = choose_nearby(call.actor, source);
    return container ? take_from(call, what, container.one()) : refused(container.why_not);
  }
  if (!sees(call.actor, call.actor.place)) return refused("It is too dark to find anything.");
  const bool everything = what.empty() || lowercase(what) == "all";
  std::vector<Thing*> lying = everything ? things_underfoot(call.actor) : things_at_hand(call.actor);
  if (everything) std::erase_if(lying, [](const Thing* thing) { return !thing->is_portable(); });
  if (everything)
    return lying.empty() ? refused("There is nothing here to take.") : take_all(call, {lying, true});

  const Choices chosen = choose(without_count(call, what), lying, "You see no {} here.");
  if (chosen && chosen.one().kind == ThingKind::corpse)
    return take_from(call, "all",
                     choose_nearby(call.actor, what) ? choose_nearby(call.actor, what).one() : chosen.one());
  if (const auto [first, last] = split_at(what, {}, true); !chosen && !last.empty()) {
    if (const Choices container = choose_nearby(call.actor, last);
        container && container.one().is_container())
      return take_from(call, first, container.one());
  }
  return take_all(call, chosen);
}

Outcome hand_over(const Call& call, std::string_view what, Destination to) {
  if (what.empty()) return wrong_usage();
  if (const Amount amount = read_amount(call.actor, what); amount.is_gold) {
    return amount.coins ? call.attempt(Pay{call.actor, *amount.coins, to})
                        : refused("An amount of gold is a whole number from 1 to what you have.");
  }
  Choices chosen = choose_carried(call.actor, what);
  if (chosen.many)
    std::erase_if(chosen.things, [&](Thing* thing) { return thing->worn || Destination{thing} == to; });
  if (chosen.many && !chosen) return refused("You carry nothing loose.");
  return for_each_chosen(call, chosen,
                         [&](Thing& thing) { return attempt(call.world, HandOver{call.actor, thing, to}); });
}

Outcome put(const Call& call) {
  const auto [what, where] = split_at(call.args, {"in", "into"}, true);
  if (where.empty()) return wrong_usage();
  const Choices container = choose_nearby(call.actor, where);
  if (!container) return refused(container.why_not);
  if (container.one().creature)
    return refused(fmt::format("To hand something to {}, give it.", definite(container.one())));
  return hand_over(call, what, &container.one());
}

Outcome give(const Call& call) {
  const auto [what, whom] = split_at(call.args, {"to"}, true);
  if (whom.empty() || lowercase(whom) == "gold") return wrong_usage();
  const Choices receiver = choose(whom, creatures_at_hand(call.actor), "You see no {} beside you.");
  return receiver ? hand_over(call, what, &receiver.one()) : refused(receiver.why_not);
}

Outcome wear(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  Choices chosen = choose_carried(call.actor, call.args);
  if (chosen.many)
    std::erase_if(chosen.things,
                  [](const Thing* thing) { return thing->worn || !thing->item || !thing->item->wear; });
  if (chosen.many && !chosen) return refused("You carry nothing more to wear.");
  return for_each_chosen(call, chosen, [&](Thing& item) -> Objection {
    if (const Thing* other = chosen.many ? in_the_way(call.actor, item) : nullptr) {
      return Refusal{fmt::format("You are already using {}. To swap it for {}, wear that by name.",
                                 definite(*other), definite(item))};
    }
    return attempt(call.world, Wear{call.actor, item});
  });
}

Outcome take_off(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  std::vector<Thing*> worn = call.actor.contents;
  std::erase_if(worn, [](const Thing* item) { return !item->worn; });
  return for_each_chosen(call, choose(call.args, worn, "You are using no {}."),
                         [&](Thing& item) { return attempt(call.world, Remove{call.actor, item}); });
}

Outcome use(const Call& call) {
  auto [what, whom] = split_at(call.args, {"on", "at"}, false);
  if (what.empty()) return wrong_usage();
  Choices chosen = choose_nearby(call.actor, what);
  if (!chosen && whom.empty()) {
    const auto [first, last] = split_at(what, {}, true);
    if (Choices shorter = choose_nearby(call.actor, first);
        shorter && shorter.one().item && shorter.one().item->aim > 0)
      std::tie(chosen, whom) = std::pair{shorter, last};
  }
  if (!chosen) return refused(chosen.why_not);
  Thing& item = chosen.one();
  if (item.is_portable() && item.holder == nullptr)
    return refused(fmt::format("Take {} first.", definite(item)));
  if (item.item && item.item->wear &&
      std::ranges::count(item.item->effects, Trigger::used, &EffectDef::on) == 0)
    return call.attempt(Wear{call.actor, item});
  if (!item.item || item.item->aim == 0) return call.attempt(Use{call.actor, item});
  const Choices target = choose_target(call.world, call.actor, whom);
  return target ? call.attempt(Use{call.actor, item, &target.one()}) : refused(target.why_not);
}

void list_contents(const Thing& holder, std::size_t indent, std::vector<Text>& lines) {
  std::vector<std::pair<std::string, const Thing*>> rows;
  std::map<std::string, int> counts;
  for (const Thing* thing : holder.contents) {
    std::string name = name_of(*thing) + (!thing->worn                        ? ""
                                          : thing->item->wear == Slot::weapon ? " (wielded)"
                                                                              : " (worn)");
    if (!thing->contents.empty() || ++counts[name] == 1) rows.emplace_back(std::move(name), thing);
  }
  for (const auto& [name, thing] : rows) {
    const int count = thing->contents.empty() ? counts[name] : 1;
    lines.emplace_back(std::string(indent, ' ') + name + (count > 1 ? fmt::format(" (x{})", count) : ""));
    if (!thing->locked) list_contents(*thing, indent + 2, lines);
  }
}

Outcome inventory(const Call& call) {
  const Thing& me = call.actor;
  std::vector<Text> lines{me.contents.empty() ? "You carry nothing." : "You carry:"};
  list_contents(me, 2, lines);
  lines.emplace_back(fmt::format("Heft: {}/{}   Gold: {}", load_of(me), strength(call.world, me), me.amount),
                     Color::gray);
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Outcome equipment(const Call& call) {
  std::vector<Thing*> worn = call.actor.contents;
  std::erase_if(worn, [](const Thing* item) { return !item->worn; });
  std::ranges::stable_sort(worn, {}, [](const Thing* item) { return item->item->wear; });
  std::vector<Text> lines{worn.empty() ? "You are using nothing." : "You are using:"};
  for (const Thing* item : worn) {
    lines.emplace_back(fmt::format("  {:8}{}{}", kSlotNames.at(static_cast<std::size_t>(*item->item->wear)),
                                   name_of(*item), item->is_cursed() ? " (cursed)" : ""));
  }
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

}  // namespace

std::vector<Command> thing_commands() {
  return {
      {.name = "get",
       .aliases = {"take", "g"},
       .pace = Pace::turn,
       .usage = "get THING | all [from CONTAINER]",
       .help =
           "Pick something up. Here and elsewhere, 2.sword is the second sword and all.sword is every one.",
       .run = take},
      {.name = "drop",
       .pace = Pace::turn,
       .usage = "drop THING | all | AMOUNT gold",
       .help = "Put something down. It is swept away after a day.",
       .run = [](const Call& call) { return hand_over(call, call.args, call.actor.place); }},
      {.name = "put",
       .pace = Pace::turn,
       .usage = "put THING | all | AMOUNT gold in CONTAINER",
       .help = "Put something in a bag or a chest.",
       .run = put},
      {.name = "give",
       .pace = Pace::turn,
       .usage = "give THING | AMOUNT gold [to] PLAYER",
       .help = "Hand something to a player beside you.",
       .run = give},
      {.name = "inventory",
       .aliases = {"i"},
       .help = "List what you carry, and how heavy it is.",
       .run = inventory},
      {.name = "equipment", .aliases = {"eq"}, .help = "List what you wear and wield.", .run = equipment},
      {.name = "wear",
       .aliases = {"hold"},
       .pace = Pace::turn,
       .usage = "wear THING | all",
       .help = "Put on armor, which makes you harder to hit.",
       .run = wear},
      {.name = "wield",
       .pace = Pace::turn,
       .usage = "wield WEAPON",
       .help = "Take a weapon in hand, in place of the one you had.",
       .run = wear},
      {.name = "remove",
       .pace = Pace::turn,
       .usage = "remove THING | all",
       .help = "Take something off, unless it is cursed.",
       .run = take_off},
      {.name = "use",
       .aliases = {"quaff", "drink", "eat", "read", "zap"},
       .pace = Pace::turn,
       .usage = "use THING [on MONSTER]",
       .help = "Drink a potion, read a scroll, aim a wand or pull a lever.",
       .run = use},
  };
}

}  // namespace riffle::world
