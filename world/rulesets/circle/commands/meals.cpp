
#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/drinks.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

Chosen choose_vessel(const Call& call, std::string_view name) {
  std::vector<Thing*> near = things_within_reach(call.actor);
  std::vector<Candidate> candidates;
  for (const Thing* thing : near) {
    Candidate& candidate = candidates.emplace_back(candidate_for(*thing));
    candidate.suits = holds_liquid(*thing);
    const Liquid* liquid = candidate.suits && amount_in(*thing) > 0 ? liquid_in(call.world, *thing) : nullptr;
    if (liquid != nullptr)
      std::ranges::copy(keywords_of(liquid->name), std::back_inserter(candidate.keywords));
  }
  const Chosen tagged = name.starts_with('@') ? choose(name, near) : Chosen{};
  const Selection chosen = select(
      without_leading(name, {small_word<"from">, small_word<"into">, small_word<"in">}), candidates, {});
  if (!chosen && !tagged) return {.why_not = chosen.why_not};
  Thing& vessel = tagged ? tagged.one() : *near[chosen.one()];
  if (!holds_liquid(vessel))
    return {.why_not = worded<"circle.vessel.not_one", "{Thing:the} holds no drink.">(name_of(vessel))};
  if (is_a(vessel, ItemType::drink) && vessel.holder() == nullptr)
    return {.why_not = worded<"circle.vessel.pick_up_first", "Pick {vessel:the} up first.">(name_of(vessel))};
  return {.picks = {{&vessel}}};
}

Result drink_from_the_water(const Call& call) {
  const Sector sector = facts_of(call.actor.place()).sector;
  if (sector != Sector::shallows && sector != Sector::deep_water && sector != Sector::underwater)
    return wrong_usage();
  show(call.world,
       {narration<"circle.drink.scoops", "{Actor} {actor|you=scoop|scoops} up some water.">, call.actor.id});
  change_need(call.world, call.actor, stats::kThirst, 1);
  return took_turn();
}

/// Whether the words name something that has no table, and so is used as in any game.
bool names_a_common_item(const Call& call) {
  const Chosen chosen =
      choose(without_leading(call.args, {small_word<"from">}), things_within_reach(call.actor));
  return chosen && chosen.one().item && item_table(chosen.one()) == nullptr;
}

Result drink(const Call& call, bool sips) {
  if (call.args.empty()) return drink_from_the_water(call);
  const Chosen vessel = choose_vessel(call, call.args);
  if (!vessel) return names_a_common_item(call) ? as_usual(call, "drink") : refused(vessel.why_not);
  return call.attempt(Use{.actor = call.actor, .item = vessel.one(), .is_taste = sips});
}

Result eat(const Call& call, bool tastes) {
  if (call.args.empty()) return wrong_usage();
  const Chosen chosen = choose(
      call.args, pack_of(call.actor),
      {.asking = {kNoneCarried}, .suits = [](const Thing& item) { return is_a(item, ItemType::food); }});
  if (!chosen) return refused(chosen.why_not);
  Thing& food = chosen.one();
  if (tastes && holds_liquid(food)) return drink(call, true);
  if (food.item && item_table(food) == nullptr) return as_usual(call, "eat");
  if (!is_a(food, ItemType::food))
    return refused(worded<"circle.eat.cannot", "You cannot eat {item:the}.">(name_of(food)));
  return call.attempt(Use{.actor = call.actor, .item = food, .is_taste = tastes});
}

Result decant(const Call& call, Thing& from, Thing& to) {
  if (&from == &to || !is_a(to, ItemType::drink))
    return refused(worded<"circle.pour.not_into", "You cannot pour it into that.">());
  if (amount_in(from) == 0)
    return refused(worded<"circle.vessel.is_empty", "{Vessel:the} is empty.">(name_of(from)));
  if (room_left_in(to) == 0)
    return refused(worded<"circle.vessel.is_full", "{Vessel:the} is full.">(name_of(to)));
  const bool is_poisoned = values_of(from)[3] != 0;
  const int poured = fill_with(call.world, to, values_of(from)[2], amount_in(from));
  if (poured == 0)
    return refused(
        worded<"circle.pour.other_liquid",
               "Something else is in {vessel:the}. To be rid of that: {!pour} NAME out">(name_of(to)));
  if (is_poisoned) set_value(call.world, to, 3, 1);
  drain(call.world, from, poured);
  show(call.world,
       {.pattern = narration<"circle.fill.done", "{Actor} {actor|you=fill|fills} {object} from {source}.">,
        .actor = call.actor.id,
        .object = name_of(to),
        .words = name_of(from),
        .what = glimpse_of(to),
        .named_in_words = from.id});
  return took_turn();
}

Result fill(const Call& call) {
  const auto [name, source] = first_word(call.args);
  if (name.empty()) return wrong_usage();
  const Chosen to = choose_vessel(call, name);
  if (!to) return refused(to.why_not);
  const std::vector<Thing*> fountains =
      only(things_lying_by(call.actor), [](const Thing& thing) { return is_a(thing, ItemType::fountain); });
  if (source.empty())
    return fountains.empty()
               ? refused(worded<"circle.fill.no_source", "There is nothing here to fill it from.">())
               : decant(call, *fountains.front(), to.one());
  const Chosen from = choose_vessel(call, source);
  return from ? decant(call, from.one(), to.one()) : refused(from.why_not);
}

Result pour(const Call& call) {
  const auto [name, target] = first_word(call.args);
  if (target.empty()) return wrong_usage();
  const Chosen from = choose_vessel(call, name);
  if (!from) return refused(from.why_not);
  if (!is_a(from.one(), ItemType::drink))
    return refused(worded<"circle.pour.not_from", "You cannot pour from that.">());
  if (!word_list<"circle.pour.out", "out">.has(target)) {
    const Chosen to = choose_vessel(call, target);
    return to ? decant(call, from.one(), to.one()) : refused(to.why_not);
  }
  drain(call.world, from.one(), amount_in(from.one()));
  show(call.world,
       {.pattern = narration<"circle.pour.emptied", "{Actor} {actor|you=empty|empties} {object}.">,
        .actor = call.actor.id,
        .object = name_of(from.one()),
        .what = glimpse_of(from.one())});
  return took_turn();
}

}  // namespace

std::vector<Command> meal_commands() {
  return {
      players_turn_command("eat", "eat FOOD", "Eat. While you are hungry or thirsty, you heal slowly.",
                           [](const Call& call) { return eat(call, false); }),
      players_turn_command("taste", "taste FOOD", "Eat a little of it.",
                           [](const Call& call) { return eat(call, true); }),
      players_turn_command("drink", "drink CONTAINER | FOUNTAIN", "Drink from it.",
                           [](const Call& call) { return drink(call, false); }),
      players_turn_command("sip", "sip CONTAINER | FOUNTAIN", "Drink a little from it.",
                           [](const Call& call) { return drink(call, true); }),
      turn_command("fill", "fill CONTAINER [FOUNTAIN]", "Fill it.", fill),
      turn_command("pour", "pour CONTAINER out | CONTAINER", "Empty it, on the ground or into another.",
                   pour),
  };
}

}  // namespace riffle::world::circle
