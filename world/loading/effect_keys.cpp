#include <fmt/format.h>

#include "world/loading/keys.hpp"

namespace riffle::world {
namespace {

const Keys<Boost>& boost_keys() {
  static const auto keys =
      Keys<Boost>{"boost", "A change to one of a creature's numbers. A new boost to a stat replaces the old."}
          .key("stat", &Boost::stat,
               choice<Stat>({"strength", "hittability", "damage", "max_health", "light"}), "What changes.")
          .key("by", &Boost::by, number(-10'000, 10'000), "How much. Lower hittability is better.")
          .key("lasts", &Boost::lasts, duration(),
               "A minute by default. On a `turns` grid, a turn counts as half a second.");
  return keys;
}

const Keys<DoorRef>& door_ref_keys() {
  static const auto keys = Keys<DoorRef>{"opening", "The door that an effect opens."}
                               .key("at", &DoorRef::at, place(), "Its room, or on a grid its doorway.")
                               .key("exit", &DoorRef::exit, words(), "In a room, the exit that has it.");
  return keys;
}

ValueKind<Once> once_kind() {
  return {{"true, false or `player`", R"("enum": [true, false, "player"])"},
          [](Reading& reading, const Node& node) -> std::optional<Once> {
            if (node.text == "player") return Once::per_player;
            if (node.type != Node::Type::boolean) return reading.expected(node, R"(true, false or "player")");
            return node.integer != 0 ? Once::per_reset : Once::no;
          }};
}

const Keys<EffectDef>& effect_keys() {
  using E = EffectDef;
  const auto item = [] { return reference(DefinitionKind::item); };
  static const auto keys =
      Keys<E>{
          "effect",
          "A trigger, conditions that must all hold, and outcomes, which happen in the order of this table. "
          "Effects that set each other off stop 8 deep."}
          .key(
              "on", &E::on,
              choice<Trigger>({"entered", "met", "picked_up", "worn", "used", "talked_to", "hit", "struck",
                               "killed", "reset"}),
              "The trigger: by default `entered` for a place, `used` for an item, `talked_to` for a monster. "
              "`hit` is a blow that this weapon or monster lands, and `struck` one that this monster or this "
              "item's wearer takes; a blow that kills is `killed` instead.")
          .key("affects", &E::affects, choice<Affects>({"target", "actor"}),
               "Who is tested and affected, where the trigger has two parties. `target` by default.")
          .key("chance", &E::chance, fraction(), "Condition: luck.")
          .key("once", &E::once, once_kind(), "Condition: once for each reset, or once ever for each player.")
          .key("has_item", &E::has_item, item(), "Condition: carries this.")
          .key("lacks_item", &E::lacks_item, item(), "Condition: does not carry this.")
          .key("has_gold", &E::has_gold, coins(), "Condition: has at least this much.")
          .key("otherwise", &E::otherwise, paragraphs(), "Shown when an item or gold condition fails.")
          .key("last", &E::last, truth(), "If this effect happens, the later ones in its list do not.")
          .key("message", &E::message, paragraphs(), "Shown to the one affected, who is `$name`.")
          .key("others", &E::others, paragraphs(), "Shown to witnesses.")
          .key("take_gold", &E::take_gold, dice(), "Takes up to this much.")
          .key("give_gold", &E::give_gold, dice(), "Gives this much.")
          .key("take_item", &E::take_item, item(), "Takes one, if it is carried.")
          .key("give_item", &E::give_item, item(), "Gives one. If it is too heavy, it lands on the ground.")
          .key("heal", &E::heal, dice(), "Restores health.")
          .key("boost", &E::boost, boost_keys().kind([](Reading& reading, const Node& node, Boost&) {
            require_keys(reading, node, {"stat", "by"});
          }),
               "Changes a stat for a while.")
          .key("lift_curse", &E::lift_curse, truth(), "Lifts the curse of all that is carried.")
          .key("teach", &E::teach, reference(DefinitionKind::spell), "Teaches a spell for good.")
          .key("open_door", &E::open_door,
               door_ref_keys().kind(
                   [](Reading& reading, const Node& node, DoorRef&) { require_keys(reading, node, {"at"}); }),
               "Unlocks and opens a door.")
          .key("spawn_monster", &E::spawn_monster, reference(DefinitionKind::monster),
               "Brings a monster, until the next reset.")
          .key("spawn_item", &E::spawn_item, item(), "Puts an item on the ground, until the next reset.")
          .key("follow", &E::follow, truth(), "The monster with this effect starts or stops following.")
          .key("damage", &E::damage, dice(), "Hurts, whatever the armor.")
          .key("forget_map", &E::forget_map, truth(), "Wipes the player's memory of this zone.")
          .key("teleport", &E::teleport, place(),
               "Moves the one affected. `*` is anywhere in the zone they are in.")
          .key("vanish", &E::vanish, truth(), "The monster or item with this effect is gone afterwards.");
  return keys;
}

const Keys<SpellDef>& spell_keys() {
  static const auto keys =
      Keys<SpellDef>{"spell", "`[spells.ID]`: something that players and monsters `cast`."}
          .key("name", &SpellDef::name, words(), "What to type after `cast`. The id by default.")
          .key("description", &SpellDef::description, words(), "Its line in `spells`.")
          .key("cost", &SpellDef::cost, number(0, 10'000), "Mana; 1 by default.")
          .key("level", &SpellDef::level, number(1, 1000),
               "Every player knows it from this level. Without one, it must be taught.")
          .key("range", &SpellDef::range, number(0, 20), "In cells. Above 0, it is aimed at a foe.")
          .key("effects", &SpellDef::effects, effects_kind(Trigger::used), "What it does.");
  return keys;
}

}  // namespace

ValueKind<Effects> effects_kind(Trigger usual) {
  return list_of(effect_keys().kind([usual](Reading&, const Node& node, EffectDef& effect) {
    if (node.find("on") == nullptr) effect.on = usual;
  }));
}

ValueKind<SpellDef> spell_kind() {
  return spell_keys().kind([](Reading& reading, const Node& node, SpellDef& spell) {
    spell.key = fmt::format("{}:{}", reading.parsed.id, id_from(reading, node));
    if (spell.name.empty()) std::ranges::replace_copy(node.key, std::back_inserter(spell.name), '_', ' ');
  });
}

std::vector<const TableFacts*> effect_tables() {
  return {&spell_keys(), &effect_keys(), &boost_keys(), &door_ref_keys()};
}

}  // namespace riffle::world
