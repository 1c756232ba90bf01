// `[rules.circle]`, and the `circle` of spells and skills.

#include "world/rulesets/circle/keys/zone_keys.hpp"

namespace riffle::world {
namespace {

const Keys<circle::Liquid>& liquid_keys() {
  using L = circle::Liquid;
  static const auto keys = Keys<L>{"circle liquid", "What four units of it add to those stats."}
                               .key("name", &L::name, words(), "As players read it.")
                               .key("drunk", &L::drunk, number(-100, 100), "See above.")
                               .key("hunger", &L::hunger, number(-100, 100), "See above.")
                               .key("thirst", &L::thirst, number(-100, 100), "See above.");
  return keys;
}

const Keys<circle::Titles>& circle_titles_keys() {
  using T = circle::Titles;
  static const auto keys = Keys<T>{"circle titles",
                                   "`[rules.circle.titles.CLASS]`. Each list begins with level 1, and its "
                                   "last title holds for all higher levels."}
                               .key("male", &T::male, list_of(words()), "For all who are not female.")
                               .key("female", &T::female, list_of(words()), "The same as `male` by default.");
  return keys;
}

const Keys<circle::Rules>& circle_rules_keys() {
  using R = circle::Rules;
  const auto health = [] { return number(kLeastHealth, 0); };
  const auto numbers = [] { return by_rule_name(number(0, 100), std::nullopt); };
  static const auto keys =
      Keys<R>{"circle rules",
              "`[rules.circle]`. With it, formulas can also use `position`, from 0 for dead to 8 for "
              "standing, and the name of any affect."}
          .key("start_room", &R::start_room, vnum(),
               "Where players begin and wake, unless `start` or `home` is set.")
          .key("donation_rooms", &R::donation_rooms, list_of(vnum()), "Where what is donated turns up.")
          .key("falls_at", &R::falls_at, health(), "The health at which a stunned creature is incapacitated.")
          .key("bleeds_at", &R::bleeds_at, health(), "At which it is dying.")
          .key("dies_at", &R::dies_at, health(), "At which it is dead.")
          .key("most_gain", &R::most_gain, number(0, 1'000'000'000), "Of experience at one time.")
          .key("stamp", &R::stamp, number(0, 1'000'000), "What a letter costs.")
          .key("move_costs", &R::move_costs, numbers(), "By sector. A step costs the mean of its two ends.")
          .key("armor_weights", &R::armor_weights, numbers(),
               "By slot, how many times armor counts there; once by default.")
          .key("liquids", &R::liquids, list_of(liquid_keys().kind()),
               "In the order of their numbers, from 0.")
          .key("titles", &R::titles, by_rule_name(circle_titles_keys().kind(), RuleKind::class_id),
               "By class, those that players are given with their levels.")
          .key("armor_class", &R::armor_class, formula(), "As `score` and triggers give it.")
          .key("bare_hands", &R::bare_hands, formula(), "The `blow` of a player with no weapon.")
          .key("harm", &R::harm, formula(), "What `target` loses to a `blow`, a skill or a spell.")
          .key("saves_against_spells", &R::saves_against_spells, formula(),
               "Whether a creature makes that saving throw.")
          .key("saves_against_items", &R::saves_against_items, formula(),
               "Whether a creature makes its saving throw against an item's spell.")
          .key("blow_experience", &R::blow_experience, formula(), "For doing `target` the harm `blow`.")
          .key("group_experience", &R::group_experience, formula(),
               "For each of a group that kills `target`. `power` is how many are in the room.")
          .key("death_loss", &R::death_loss, formula(), "Of experience. No level is lost with it.")
          .key("flight_loss", &R::flight_loss, formula(), "The experience lost by fleeing from `target`.")
          .key("alignment_shift", &R::alignment_shift, formula(), "For killing `target`.")
          .key("hourly_health", &R::hourly_health, formula(), "What a creature regains in a game hour.")
          .key("hourly_mana", &R::hourly_mana, formula(), "The mana that a creature regains in a game hour.")
          .key("hourly_moves", &R::hourly_moves, formula(),
               "The moves that a creature regains in a game hour.")
          .key("most_carried", &R::most_carried, formula(), "How many things a player can have in hand.")
          .key("most_wielded", &R::most_wielded, formula(),
               "The heft of the heaviest weapon that a creature can wield.")
          .key("most_charmed", &R::most_charmed, formula(), "How many pets stay with a player.")
          .key("pet_price", &R::pet_price, formula(), "Of that monster.");
  return keys;
}

const Keys<circle::Magic>& circle_magic_keys() {
  using M = circle::Magic;
  static const auto keys =
      Keys<M>{
          "circle magic",
          "The `circle` of a spell or a skill. In its formulas, `power` is the level at which it is cast."}
          .key("number", &M::number, number(0, 1000), "By which items' `values` and triggers name it.")
          .key("cost_drop", &M::cost_drop, number(0, 10'000),
               "By which `cost` falls with each level that one has had it.")
          .key("least_cost", &M::least_cost, number(0, 10'000), "Below which it does not.")
          .key("lag", &M::lag, number(0, 100), "Rounds until its user can act again; 1 by default.")
          .key("position", &M::position, choice<circle::Position>(),
               "The least that it takes; `standing` by default.")
          .key("targets", &M::targets, set_of<circle::Target>(),
               "What it can be cast on. With `foe`, that is whom one is fighting unless one says.")
          .key("spread", &M::spread, choice<circle::Spread>(),
               "The caster's `group`, or all others in the `room`.")
          .key("violent", &M::violent, truth(), "It is an attack.")
          .key("works", &M::works, formula(), "Whether it does anything to `target`.")
          .key("backfires", &M::backfires, formula(), "Whether it all but kills its caster instead.")
          .key("immune", &M::immune, set_of<circle::MonsterFlag>(),
               "It does nothing to a monster with one of these flags.")
          .key("save", &M::can_be_saved_against, truth(),
               "Nor to one who makes a saving throw. That always halves `damage`.")
          .key("damage", &M::damage, formula(), "What it does. For a backstab, how many times the blow.")
          .key("heal", &M::heal, formula(), "The health that it gives.")
          .key("cures", &M::cures, rule_name(RuleKind::condition), "A condition that it ends.")
          .key("condition", &M::condition, rule_name(RuleKind::condition), "One that it brings.")
          .key("hours", &M::hours, formula(), "For so many game hours.")
          .key("stats", &M::stats, by_rule_name(formula(), RuleKind::bonus), "What that adds.")
          .key("affects", &M::affects, set_of<circle::Affect>(), "The affects that the condition gives.")
          .key("timed_by_user", &M::timed_by_user, truth(),
               "From an item, the `power` in its `hours` is the user's level, and not the item's.")
          .key("adds_hours", &M::adds_hours, truth(), "Casting it again adds to its time.")
          .key("adds_stats", &M::adds_stats, truth(), "And to its `stats`.")
          .key("does", &M::does, choice<circle::SpellEffect>(), "What else it does.")
          .key("makes", &M::makes, vnum(), "The item or monster of that.")
          .key("needs", &M::needs, vnum(), "An item that it uses up.")
          .key("starts", &M::starts, by_rule_name(number(0, 100), RuleKind::class_id),
               "The percent with which each of these classes begins.");
  return keys;
}

}  // namespace

ValueKind<circle::Rules> circle_rules_kind() { return circle_rules_keys().kind(); }
ValueKind<circle::Magic> circle_magic_kind() { return circle_magic_keys().kind(); }

std::vector<const TableFacts*> circle_rule_tables() {
  return {&circle_rules_keys(), &liquid_keys(), &circle_titles_keys(), &circle_magic_keys()};
}

}  // namespace riffle::world
