#include <fmt/format.h>

#include <map>

#include "world/base/words.hpp"
#include "world/content/loading/digest.hpp"
#include "world/content/loading/keys.hpp"
#include "world/content/loading/requirement_keys.hpp"
#include "world/content/loading/zone_format.hpp"
#include "world/language/nouns.hpp"

namespace riffle::world {
namespace {

const Keys<Boost>& boost_keys() {
  static const auto keys =
      Keys<Boost>{"boost", "A change to one of a creature's numbers. A new boost to a stat replaces the old."}
          .key("stat", &Boost::stat, choice<Stat>(), "What changes.")
          .key("by", &Boost::by, number(-10'000, 10'000), "How much. Lower hittability is better.")
          .key("lasts", &Boost::lasts, duration(),
               "A minute by default. On a `turns` grid, a turn counts as half a second.");
  return keys;
}

const Keys<DoorRef>& door_ref_keys() {
  static const auto keys = Keys<DoorRef>{"opening", "The door that an effect opens or closes."}
                               .key("at", &DoorRef::at, place(), "Its room, or on a grid its doorway.")
                               .key("exit", &DoorRef::exit, words(), "In a room, the exit that has it.");
  return keys;
}

ValueKind<Once> once_kind() {
  return {{"true, false or `player`", R"("enum": [true, false, "player"])"},
          [](Reading& reading, const Node& node) -> std::optional<Once> {
            if (lowercase(trimmed(node.text)) == "player") return Once::per_player;
            if (node.type != Node::Type::boolean) return reading.expected(node, R"(true, false or "player")");
            return node.integer != 0 ? Once::per_reset : Once::no;
          }};
}

ValueKind<std::vector<std::string>> command_kind() {
  return {words().type, [](Reading& reading, const Node& node) -> std::optional<std::vector<std::string>> {
            const auto line = words().read(reading, node);
            if (!line) return std::nullopt;
            std::vector<std::string> command = keywords_of(*line);
            if (command.empty()) return reading.expected(node, R"(a command, such as "pull lever")");
            return command;
          }};
}

template <class Kind>
auto kind_of_value() {
  using Value = decltype(Kind::value);
  if constexpr (std::same_as<Value, Dice>) {
    return dice();
  } else if constexpr (std::same_as<Value, Amount>) {
    return amount();
  } else if constexpr (requires { Kind::kIsFlagName; }) {
    return flag_name();
  } else if constexpr (requires { Kind::kIsCondition; }) {
    return rule_name(RuleKind::condition);
  } else if constexpr (requires { Kind::kIsProse; }) {
    return paragraphs();
  } else if constexpr (std::same_as<Value, DefinitionRef>) {
    return reference(Kind::kNames);
  } else if constexpr (std::same_as<Value, PlaceRef>) {
    return place();
  } else if constexpr (std::same_as<Value, std::string>) {
    return words();
  } else if constexpr (std::same_as<Value, Boost>) {
    return boost_keys().kind(
        [](Reading& reading, const Node& node, Boost&) { require_keys(reading, node, {"stat", "by"}); });
  } else if constexpr (std::same_as<Value, DoorRef>) {
    return door_ref_keys().kind(
        [](Reading& reading, const Node& node, DoorRef&) { require_keys(reading, node, {"at"}); });
  } else {
    static_assert(std::same_as<Value, bool> || std::same_as<Value, Yes>, "say how this value is read");
    return truth();
  }
}

template <class Kind>
void add_outcome_key(Keys<EffectDef>& keys) {
  const auto kind = kind_of_value<Kind>();
  keys.custom(Kind::kFacts.key, kind.type, Kind::kFacts.help,
              [read = kind.read](Reading& reading, const Node& node, EffectDef& effect) {
                auto value = read(reading, node);
                if (!value) return;
                if constexpr (!std::same_as<decltype(Kind::value), Yes>) {
                  effect.outcomes.emplace_back(Kind{*std::move(value)});
                } else if (*value) {
                  effect.outcomes.emplace_back(Kind{});
                }
              });
}

Keys<EffectDef> make_effect_keys() {
  using E = EffectDef;
  auto keys =
      Keys<E>{
          "effect",
          "A trigger, conditions that must all hold, and outcomes, which happen in the order of this table. "
          "Effects that set each other off stop 8 deep, or at `limits.chain_effects` in all."}
          .key(
              "on", &E::on, choice<EffectEvent>(),
              "The trigger: by default `entered` for a place, `used` for an item, `talked_to` for a monster. "
              "`hit` is a blow that this weapon or monster lands, and `struck` one that this monster or this "
              "item's wearer takes; a blow that kills is `killed` instead.")
          .key("command", &E::command, command_kind(),
               "Makes the trigger a command of its own, such as `pull lever`, which works in this place or "
               "with this thing at hand. After a thing's lone verb, its name may follow.")
          .key("topic", &E::topic, list_of(words()),
               "Makes the trigger a player's asking this monster about any of these, or saying it nearby.")
          .key("unlisted", &E::unlisted, truth(), "`talk` does not offer this topic.")
          .key("affects", &E::affects, choice<Affects>(),
               "Who is tested and affected, where the trigger has two parties. `target` by default.")
          .key("chance", &E::chance, fraction(), "Condition: luck.")
          .key("once", &E::once, once_kind(), "Condition: once for each reset, or once ever for each player.")
          .key("id", &E::id, words(),
               "Names a `once` effect, uniquely in its zone. It then stays spent through any edit, and a new "
               "id makes it new.")
          .key("formerly", &E::formerly, number(1, 1'000'000),
               "The position of a `once` effect in its list, from 1, under Riffle 0.1. Only for a list that "
               "is reordered before the world is upgraded.");
  add_requirement_keys(keys);
  keys.key("otherwise", &E::otherwise, paragraphs(),
           "Shown when one of the conditions from `has_item` to `when` fails.")
      .key("last", &E::last, truth(), "If this effect happens, the later ones in its list do not.")
      .key("refuse", &E::refuse, paragraphs(),
           "Makes it happen ahead of the deed, which is then refused with these words. For `entered`, "
           "`picked_up`, `worn`, `used` and `talked_to`.")
      .key("message", &E::message, paragraphs(), "Shown to the one affected, who is `$name`.")
      .key("others", &E::others, paragraphs(), "Shown to witnesses.");
  for_each_kind_of_outcome([&]<class Kind>(const Kind&) { add_outcome_key<Kind>(keys); });
  return keys;
}

const Keys<EffectDef>& effect_keys() {
  static const Keys<EffectDef> keys = make_effect_keys();
  return keys;
}

void finish_effect(Reading& reading, const Node& node, EffectDef& effect, EffectEvent usual) {
  const auto mistake = [&](std::string why) { reading.findings.error(effect.source, std::move(why)); };
  const bool has_command = node.find("command") != nullptr;
  if (node.find("on") == nullptr) effect.on = has_command ? EffectEvent::command : usual;
  if (node.find("on") == nullptr && !has_command && !effect.topic.empty()) effect.on = EffectEvent::asked;
  if (effect.topic.empty() == (effect.on == EffectEvent::asked))
    mistake(R"(an effect has "on" or a "topic", not both)");
  for (std::string& phrase : effect.topic) {
    phrase = lowercase(phrase);
    if (keywords_of(phrase).empty()) mistake("a topic needs a word");
  }
  if (has_command != (effect.on == EffectEvent::command))
    mistake(R"(an effect has "on" or a "command", not both)");
  if (effect.once == Once::no && (!effect.id.empty() || effect.formerly))
    mistake(R"(only an effect with "once" has an "id" or a "formerly")");
  constexpr std::array kRefusable{EffectEvent::entered, EffectEvent::picked_up, EffectEvent::worn,
                                  EffectEvent::used, EffectEvent::talked_to};
  if (!effect.refuse.empty() && std::ranges::count(kRefusable, effect.on) == 0)
    mistake(fmt::format("an effect on {} cannot refuse", in_quotes(enum_name(effect.on))));
  std::ranges::sort(effect.outcomes, {}, [](const Outcome& outcome) { return outcome.index(); });
  if (effect.once != Once::no) effect.digest = digest_of(node, effect);
}

/// One answer of a monster's `topics`, written out as an effect. The table's key comes first among its
/// phrases.
Node as_effect_on(const Node& topic, const Node& answer) {
  Node effect = answer;
  if (answer.type != Node::Type::table) {
    effect = {.type = Node::Type::table, .at = answer.at, .children = {answer}};
    effect.children.front().key = "say";
  }
  Node phrases{.type = Node::Type::list,
               .at = topic.key_at,
               .key = "topic",
               .children = {{.type = Node::Type::text, .at = topic.key_at, .text = topic.key}}};
  if (const Node* more = effect.find("topic")) {
    for (const Node& phrase : more->type == Node::Type::list ? more->children : std::vector{*more})
      phrases.children.push_back(phrase);
  }
  std::erase_if(effect.children, [](const Node& member) { return member.key == "topic"; });
  effect.children.push_back(std::move(phrases));
  return effect;
}

void number_twins(Effects& effects) {
  std::map<Digest, std::uint32_t> seen;
  for (EffectDef& effect : effects) {
    if (effect.once != Once::no) effect.digest.twin = seen[effect.digest]++;
  }
}

const Keys<SpellDef>& spell_keys() {
  static const auto keys = with_ruleset_keys(
      Keys<SpellDef>{"spell",
                     "`[spells.ID]`: something that players and monsters `cast`. `[skills.ID]` is the same, "
                     "but is typed by its id alone."}
          .key("name", &SpellDef::name, words(), "What to type after `cast`. The id by default.")
          .key("word", &SpellDef::word, words(),
               "For a skill: the word that players are shown and type. Its id works too.")
          .key("description", &SpellDef::description, words(), "Its line in `spells`.")
          .key("cost", &SpellDef::cost, number(0, 10'000), "Mana; by default 1, or for a skill 0.")
          .key("level", &SpellDef::level, number(1, 1000),
               "Every player knows it from this level. Without one, it must be taught.")
          .key("classes", &SpellDef::classes, by_rule_name(number(1, 1000), RuleKind::class_id),
               "The level from which each of these classes has it.")
          .key("cooldown", &SpellDef::cooldown, duration(),
               "Until it can be used again. On a `turns` grid, a turn counts as half a second.")
          .key("success", &SpellDef::success, formula(),
               "Whether it works. By default `1d100 <= skill`. A failure costs the same.")
          .key("failure", &SpellDef::failure, paragraphs(), "Shown when it does not.")
          .key("range", &SpellDef::range, number(0, 20), "In cells. Above 0, it is aimed at a foe.")
          .key("effects", &SpellDef::effects, effects_kind(EffectEvent::used), "What it does."));
  return keys;
}

}  // namespace

ValueKind<Effects> effects_kind(EffectEvent usual) {
  const auto list =
      list_of(effect_keys().kind([usual](Reading& reading, const Node& node, EffectDef& effect) {
        finish_effect(reading, node, effect, usual);
      }));
  return {list.type, [read = list.read](Reading& reading, const Node& node) {
            std::optional<Effects> effects = read(reading, node);
            if (effects) number_twins(*effects);
            return effects;
          }};
}

ValueKind<Effects> topics_kind() {
  const ValueType effects = effects_kind(EffectEvent::asked).type;
  return {{"a table by topic, each what is said, or " + effects.words,
           R"("type": "object", "additionalProperties": {"anyOf": [{"type": "string"}, {)" + effects.schema +
               "}]}"},
          [](Reading& reading, const Node& node) -> std::optional<Effects> {
            if (node.type != Node::Type::table) return reading.expected(node, "a table");
            Node list{.type = Node::Type::list, .at = node.at};
            for (const Node& topic : node.children) {
              const bool has_several = topic.type == Node::Type::list;
              for (const Node& answer : has_several ? topic.children : std::vector{topic})
                list.children.push_back(as_effect_on(topic, answer));
            }
            return effects_kind(EffectEvent::asked).read(reading, list);
          }};
}

void require_trigger(Reading& reading, const Effects& effects, EffectEvent only) {
  for (const EffectDef& effect : effects) {
    if (effect.on != only || effect.once != Once::no)
      reading.findings.error(effect.source, R"(an effect here has no "on", "command", "topic" or "once")");
  }
}

ValueKind<SpellDef> spell_kind(bool is_skill) {
  return spell_keys().kind([is_skill](Reading& reading, const Node& node, SpellDef& spell) {
    spell.is_skill = is_skill;
    if (is_skill) rule_id_from(reading, node);
    if (const Node* word = node.find("word");
        word != nullptr && (!is_skill || split_words(spell.word).size() != 1))
      reading.findings.error(word->at, R"(only a skill has a "word", and it is a single word)");
    if (is_skill && node.find("cost") == nullptr) spell.cost = 0;
    spell.key = fmt::format("{}:{}", reading.parsed.id, id_from(reading, node));
    if (spell.name.empty()) std::ranges::replace_copy(node.key, std::back_inserter(spell.name), '_', ' ');
  });
}

std::vector<const TableFacts*> effect_tables() {
  return {&spell_keys(), &effect_keys(), &boost_keys(), &door_ref_keys()};
}

}  // namespace riffle::world
