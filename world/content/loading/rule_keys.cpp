#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/documents/scalars.hpp"
#include "world/content/loading/keys.hpp"
#include "world/content/loading/pack_reading.hpp"
#include "world/content/loading/zone_format.hpp"

namespace riffle::world {
namespace {

constexpr int kFarthestStat = 1'000'000;

ValueKind<std::vector<std::int64_t>> row_of_numbers() {
  return list_of<std::int64_t>({{"a whole number", R"("type": "integer")"},
                                [](Reading& reading, const Node& node) -> std::optional<std::int64_t> {
                                  const std::optional<std::int64_t> value = as_whole_number(node);
                                  if (value && *value >= -kMostGold && *value <= kMostGold) return value;
                                  return reading.expected(node, "a whole number");
                                }});
}

template <class Def>
void add_upbringing_keys(Keys<Def>& keys) {
  const auto formulas = by_rule_name(formula(), RuleKind::growth);
  keys.key("start", &Def::start, formulas,
           "What a character begins with, rolled once: `health`, `mana`, `practices` or any stat.")
      .key("growth", &Def::growth, formulas, "What each new `level` adds to those, rolled once.")
      .key("tables", &Def::tables, by_rule_name(row_of_numbers(), std::nullopt),
           "Rows of numbers for formulas. `thac0[level]` counts from 0, and stops at the row's ends.");
}

const Keys<StatDef>& stat_keys() {
  using S = StatDef;
  const auto value = [] { return number(-kFarthestStat, kFarthestStat); };
  static const auto keys =
      Keys<S>{"stat", "`[rules.stats.ID]`: a number that every creature has, for formulas to use."}
          .key("name", &S::name, words(), "As `score` shows it. The id by default.")
          .key("start", &S::start, formula(), "A player's, rolled once; 0 by default.")
          .key("monsters", &S::monsters, value(), "A monster's, unless it has its own; 0 by default.")
          .key("min", &S::min, value(), "The least that it comes to, with all bonuses.")
          .key("max", &S::max, value(), "The most.")
          .key("players_max", &S::players_max, value(), "The most for a player, if that is less.")
          .key("hidden", &S::hidden, truth(), "`score` leaves it out.");
  return keys;
}

void finish_stat(Reading& reading, const Node& node, StatDef& stat) {
  stat.id = rule_id_from(reading, node);
  if (stat.name.empty()) stat.name = capitalized(replaced(stat.id, "_", " "));
  if (stat.min > stat.max) reading.findings.error(stat.source, R"("min" is above "max")");
  if (std::ranges::count(kFormulaWords, stat.id) > 0 || stat.id == growing::kPractices)
    reading.findings.error(stat.source, fmt::format("every creature has {} already", in_quotes(stat.id)));
}

Keys<RulesDef> make_rules_keys() {
  using R = RulesDef;
  auto keys =
      Keys<R>{"rules",
              "`[rules]`, in one file of the folder. What it leaves out is as in a game with no rules."}
          .key("day", &R::day, duration(), "How long a day and night last; 48 minutes by default.")
          .key("stats", &R::stats, named(stat_kind()), "In the order in which they are rolled and shown.")
          .key("experience", &R::experience, formula(),
               "At which `level` is reached. It can use only that, tables and classes.")
          .key("top_level", &R::top_level, number(1, 1000), "1000 by default.")
          .key("hit", &R::hit, formula(),
               "Whether a blow at `target` lands. By default `random(0, 100) <= target.hittability`.")
          .key("damage", &R::damage, formula(),
               "What it does. By default `blow`, the roll of the weapon or the bare hand.")
          .key("kill_experience", &R::kill_experience, formula(),
               "For killing `target`. By default `target.experience`.")
          .key("carry", &R::carry, formula(),
               "The heft that a player can carry, before items and boosts. It has no dice.")
          .key("regain_health", &R::regain_health, formula(),
               "What a player regains in four seconds out of a fight; 1 by default.")
          .key("regain_mana", &R::regain_mana, formula(),
               "The mana that a player regains in that time; 1 by default.")
          .key("practice", &R::practice, formula(),
               "The percent of a skill that one `practice` adds. With it, a class's skills start at 0, and "
               "otherwise at 100.");
  add_upbringing_keys(keys);
  return with_ruleset_keys(std::move(keys));
}

const Keys<RulesDef>& rules_keys() {
  static const Keys<RulesDef> keys = make_rules_keys();
  return keys;
}

Keys<ClassDef> make_class_keys() {
  using C = ClassDef;
  auto keys =
      Keys<C>{"class",
              "`[classes.ID]`, which a player chooses with `class`. What it leaves out is as in `[rules]`."}
          .key("name", &C::name, words(), "The id by default.")
          .key("description", &C::description, prose(), "Its line in `class`.")
          .key("mastery", &C::mastery, number(1, 100),
               "The percent that `practice` can bring a skill to; 100 by default.")
          .key("effects", &C::effects, effects_kind(EffectEvent::earned),
               "What happens to whoever chooses it, such as a kit.");
  add_upbringing_keys(keys);
  return keys;
}

const Keys<ClassDef>& class_keys() {
  static const Keys<ClassDef> keys = make_class_keys();
  return keys;
}

const Keys<ConditionDef>& condition_keys() {
  using C = ConditionDef;
  static const auto keys =
      Keys<C>{"condition",
              "`[conditions.ID]`: a state that lasts, which `afflict` brings and `cure` ends. On a `turns` "
              "grid, a turn counts as half a second."}
          .key("name", &C::name, words(), "As in \"You are poisoned\". The id by default.")
          .key("cause", &C::cause, words(), "As in \"Killed by poison\".")
          .key("lasts", &C::lasts, duration(), "A minute by default.")
          .key("begins", &C::begins, paragraphs(), "Shown to the one affected, in place of the usual line.")
          .key("ends", &C::ends, paragraphs(),
               "Shown to the one affected when it ends, in place of the usual line.")
          .key("effects", &C::effects, effects_kind(EffectEvent::pulse),
               "What it does time and again. The actor is whoever brought it, while they are in the zone.")
          .key("every", &C::every, duration(), "Between those; 2 seconds by default.")
          .key("stats", &C::stats, stat_bonuses(), "Added to stats, or to the most `health` or `mana`.")
          .key("boosts", &C::boosts, lasting_boosts(), "Added to the numbers that `boost` can change.")
          .key("afraid", &C::afraid, truth(), "A monster runs from its foe while it can.")
          .key("helpful", &C::helpful, truth(), "It can be brought on a friend.")
          .key("helpless", &C::helpless, truth(), "The creature can do nothing but look and wait.")
          .key("slow", &C::slow, number(1, 10), "Its moves take this many times as long.")
          .key("unseen", &C::unseen, truth(), "Nobody sees it, and monsters leave it alone until it strikes.")
          .key("sees_unseen", &C::sees_unseen, truth(), "It sees those all the same.")
          .key("broken_by", &C::broken_by, list_of(choice<Jolt>()), "What ends it early.");
  return keys;
}

void read_help_text(Reading& reading, const Node& node, HelpTopic& topic) {
  if (!paragraphs().read(reading, node)) return;
  std::string text;
  for (const std::string& row : read_rows(reading, node)) text += printable(row) + "\n";
  topic.text = text;
}

const Keys<HelpTopic>& help_keys() {
  static const auto keys =
      Keys<HelpTopic>{"help", "`[[help]]`: a topic. Of two with the same word, the first is meant."}
          .key("words", &HelpTopic::words, list_of(words()), "What to type after `help`.")
          .custom("text", paragraphs().type, "Shown line by line, as it is written.", read_help_text)
          .key("role", &HelpTopic::role, choice<Role>(), "Who may read it; anyone by default.");
  return keys;
}

/// Whether each `$` begins a slot that a sentence can fill.
bool is_sound_sentence(std::string_view rest, bool has_target) {
  for (auto at = rest.find('$'); at != std::string_view::npos; at = rest.find('$')) {
    rest.remove_prefix(at + 1);
    const bool is_verb =
        rest.starts_with('(') && rest.find(')') != std::string_view::npos && rest.find('|') < rest.find(')');
    if (!is_verb && !rest.starts_with('n') && !(has_target && rest.starts_with('t'))) return false;
  }
  return true;
}

ValueKind<std::string> sentence(bool has_target) {
  return {words().type, [has_target](Reading& reading, const Node& node) -> std::optional<std::string> {
            std::optional<std::string> line = words().read(reading, node);
            if (!line || is_sound_sentence(*line, has_target)) return line;
            return reading.expected(node, fmt::format("a sentence with no $ but in $n{} and $(nod|nods)",
                                                      has_target ? ", $t" : ""));
          }};
}

const Keys<Social>& social_keys() {
  using S = Social;
  static const auto keys =
      Keys<S>{"social",
              "`[socials.ID]`: a gesture, typed by its id. `$n` is who makes it, `$t` its target, and "
              "`$(nod|nods)` agrees with `$n`."}
          .key("alone", &S::alone, sentence(false), "With no target.")
          .key("aimed", &S::aimed, sentence(true), "With one. Without this, it takes none.")
          .key("alone_to_actor", &S::alone_to_actor, sentence(false),
               "What the one who makes it reads instead.")
          .key("aimed_to_actor", &S::aimed_to_actor, sentence(true),
               "What the one who makes it at someone reads instead.")
          .key("aimed_to_target", &S::aimed_to_target, sentence(true), "What its target reads instead.");
  return keys;
}

}  // namespace

ValueKind<StatValues> stat_bonuses() {
  const auto table = by_rule_name(number(-kFarthestStat, kFarthestStat), RuleKind::bonus);
  return {table.type, table.read};
}

ValueKind<StatValues> lasting_boosts() {
  const auto table = by_rule_name(number(-10'000, 10'000), std::nullopt);
  return {table.type, [read = table.read](Reading& reading, const Node& node) {
            for (const Node& member : node.children) {
              if (node.type == Node::Type::table && !enum_named<Stat>(member.key))
                reading.findings.error(member.key_at, fmt::format("{} is none of {}", in_quotes(member.key),
                                                                  fmt::join(names_of(Stat{}), ", ")));
            }
            return read(reading, node);
          }};
}

ValueKind<RulesDef> rules_kind() {
  return rules_keys().kind([](Reading& reading, const Node& node, RulesDef& rules) {
    if (rules.day.count < kHoursInADay)
      reading.expected(*node.find("day"), "long enough for each hour to have a tick");
  });
}

ValueKind<ClassDef> class_kind() {
  return class_keys().kind([](Reading& reading, const Node& node, ClassDef& class_def) {
    class_def.id = rule_id_from(reading, node);
    if (class_def.name.empty()) class_def.name = replaced(class_def.id, "_", " ");
    require_trigger(reading, class_def.effects, EffectEvent::earned);
  });
}

ValueKind<ConditionDef> condition_kind() {
  return condition_keys().kind([](Reading& reading, const Node& node, ConditionDef& condition) {
    condition.id = rule_id_from(reading, node);
    condition.zone = reading.parsed.id;
    if (condition.name.empty()) condition.name = replaced(condition.id, "_", " ");
    require_trigger(reading, condition.effects, EffectEvent::pulse);
  });
}

ValueKind<Social> social_kind() {
  return social_keys().kind([](Reading& reading, const Node& node, Social& social) {
    social.id = rule_id_from(reading, node);
    require_keys(reading, node, {"alone"});
  });
}

ValueKind<StatDef> stat_kind() { return stat_keys().kind(finish_stat); }

ValueKind<HelpTopic> help_kind() {
  return help_keys().kind(
      [](Reading& reading, const Node& node, HelpTopic&) { require_keys(reading, node, {"words", "text"}); });
}

std::vector<const TableFacts*> rule_tables() {
  return {&rules_keys(), &stat_keys(), &class_keys(), &condition_keys(), &social_keys(), &help_keys()};
}

}  // namespace riffle::world
