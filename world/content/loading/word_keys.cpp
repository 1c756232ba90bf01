#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/loading/keys.hpp"
#include "world/language/plural_rules.hpp"
#include "world/language/prompt_format.hpp"

namespace riffle::world {
namespace {

template <class Value>
ValueKind<Placed<Value>> placed(const ValueKind<Value>& kind) {
  return {kind.type, [read = kind.read](Reading& reading, const Node& node) -> std::optional<Placed<Value>> {
            std::optional<Value> value = read(reading, node);
            if (!value) return std::nullopt;
            return Placed<Value>{*std::move(value), node.key.empty() ? node.at : node.key_at};
          }};
}

/// A table whose keys are any text.
template <class Value>
ValueKind<std::map<std::string, Value, std::less<>>> by_text(const ValueKind<Value>& element) {
  using Table = std::map<std::string, Value, std::less<>>;
  return {named(element).type,
          [read = element.read](Reading& reading, const Node& node) -> std::optional<Table> {
            if (node.type != Node::Type::table) return reading.expected(node, "a table");
            Table table;
            for (const Node& member : node.children) {
              if (auto value = read(reading, member)) table.emplace(member.key, *std::move(value));
            }
            return table;
          }};
}

/// Text on one line, which has to pass `is_fit`.
ValueKind<std::string> words_that(bool (*is_fit)(std::string_view), std::string what) {
  const ValueKind<std::string> any = words();
  return {any.type, [=](Reading& reading, const Node& node) -> std::optional<std::string> {
            std::optional<std::string> text = any.read(reading, node);
            return !text || is_fit(*text) ? text : reading.expected(node, what);
          }};
}

ValueKind<std::vector<std::string>> one_or_more(const ValueKind<std::string>& element) {
  const auto list = list_of(element);
  return {list.type,
          [read = list.read](Reading& reading, const Node& node) -> std::optional<std::vector<std::string>> {
            if (node.type == Node::Type::list && node.children.empty())
              return reading.expected(node, "at least one word");
            auto values = read(reading, node);
            return values->empty() ? std::nullopt : values;
          }};
}

bool is_not_blank(std::string_view text) { return !text.empty(); }

/// A quote or a colon at the start of a line makes it speech, and a semicolon ends a part of an alias.
bool can_name_a_command(std::string_view text) {
  return split_words(text).size() == 1 && text.find_first_of("'\":!") != 0 &&
         text.find(';') == std::string_view::npos;
}

Keys<WordsDef> make_words_keys() {
  using W = WordsDef;
  static constexpr std::array<std::string_view, names_of(Measure{}).size()> kUses{
      "Money, such as `[\"credit\", \"credits\"]`. Each of these gives one word, or a form for each plural "
      "category of the language.",
      "What a creature loses when it is hurt.",
      "Health's word in the prompt. By default it is `hp`, or the game's own word for `health`.",
      "What spells cost.",
      "What walking costs, in a ruleset that counts it.",
      "What a thing weighs.",
      "How much a creature can carry.",
      "How easy a creature is to hit.",
      "What armor adds to that.",
      "What a blow does.",
      "What kills and quests earn.",
      "What experience leads to."};
  auto keys =
      Keys<W>{"words",
              "`[words]`: the game's language, and its names for what it counts. See [Words](words.md)."}
          .key("language", &W::language,
               placed(words_that(is_language_tag, R"(the code of a language, such as "es" or "pt-BR")")),
               "`en` by default. Spanish, `es`, is shipped. Any other brings its rule for plurals, and needs "
               "`[messages]`.")
          .key("prompt", &W::prompt,
               placed(words_that(
                   is_prompt_format,
                   "a format in which each % starts one of %h %H %m %M %v %g %l %x %X %% %{field}")),
               "The prompt of players who have not set their own, in the codes of the command `prompt`.")
          .key("hidden", &W::hidden, list_of(choice<Measure>()),
               "Those of the following that the game does not use, and that players are not shown.");
  const auto forms = placed(one_or_more(words_that(is_not_blank, "a word")));
  for (std::size_t index = 0; index < kUses.size(); ++index) {
    const auto measure = static_cast<Measure>(index);
    keys.custom(enum_name(measure), forms.type, kUses[index],
                [measure, forms](Reading& reading, const Node& node, W& def) {
                  if (auto value = forms.read(reading, node))
                    def.measures.emplace(measure, *std::move(value));
                });
  }
  return keys;
}

const Keys<WordsDef>& words_keys() {
  static const auto keys = make_words_keys();
  return keys;
}

const Keys<WordsDef>& commands_keys() {
  using W = WordsDef;
  static const auto keys =
      Keys<W>{"commands",
              "`[commands]`: which of the built-in commands the game has, and what it calls them."}
          .key("remove", &W::removed_commands, list_of(placed(words())),
               "Commands that players do not have. Those that protect a player cannot be removed.")
          .key("names", &W::command_names,
               by_text(placed(one_or_more(
                   words_that(can_name_a_command, "one word, which does not begin with a quote, : or !")))),
               "All the words for a command, in place of its own: `{ get = [\"grab\", \"get\"] }`. `help` "
               "shows the first.");
  return keys;
}

/// An id's parts may be tables of their own: `"get.too_dark" = ...` is `too_dark = ...` under
/// `[messages.get]`.
void read_messages_under(Reading& reading, const Node& table, const std::string& prefix,
                         WordsDef::Table<std::string>& messages) {
  for (const Node& member : table.children) {
    const std::string id = prefix + member.key;
    if (member.type == Node::Type::table) {
      read_messages_under(reading, member, id + ".", messages);
      continue;
    }
    if (!words().read(reading, member)) continue;
    // Blanks at its ends and its line feeds are part of a message.
    std::string text;
    for (std::string_view rest = member.text; !rest.empty();) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      text += printable(line) + (line.size() < rest.size() ? "\n" : "");
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    if (!messages.emplace(id, Placed<std::string>{std::move(text), member.key_at}).second)
      reading.findings.error(member.key_at, fmt::format("the message {} is given twice", in_quotes(id)));
  }
}

void read_table_of_messages(Reading& reading, const Node& node, WordsDef::Table<std::string>& messages) {
  if (node.type == Node::Type::table) return read_messages_under(reading, node, "", messages);
  reading.expected(node, "a table");
}

void read_messages(Reading& reading, const Node& node, ZoneDef& zone) {
  read_table_of_messages(reading, node, zone.words.fill().messages);
}

bool is_id_of_sentence(std::string_view id) {
  constexpr std::size_t kLongestId = 100;
  const bool has_parts = id.find('.') != std::string_view::npos && !id.starts_with('.') &&
                         !id.ends_with('.') && id.find("..") == std::string_view::npos;
  return has_parts && id.size() <= kLongestId &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") == std::string_view::npos;
}

void read_sentences(Reading& reading, const Node& node, ZoneDef& zone) {
  WordsDef::Table<std::string>& sentences = zone.words.fill().sentences;
  read_table_of_messages(reading, node, sentences);
  std::erase_if(sentences, [&](const auto& sentence) {
    if (is_id_of_sentence(sentence.first)) return false;
    reading.findings.error(sentence.second.source,
                           R"(the id of a sentence is a subject, a dot and a name, as in "market.sold_out")");
    return true;
  });
}

void read_translations(Reading& reading, const Node& node, ZoneDef& zone) {
  if (node.type != Node::Type::table) {
    reading.expected(node, "a table");
    return;
  }
  for (const Node& member : node.children) {
    if (is_language_tag(member.key)) {
      read_table_of_messages(reading, member, zone.words.fill().translations[member.key]);
    } else {
      reading.findings.error(
          member.key_at,
          fmt::format(R"({} is not the code of a language, such as "es" or "pt-BR")", in_quotes(member.key)));
    }
  }
}

/// `{ gender = "feminine", genitive = "..." }`
ValueKind<Inflection> inflection_kind() {
  return {{"a table of a `gender` and forms by name",
           R"("type": "object", "additionalProperties": {"type": "string"})"},
          [](Reading& reading, const Node& node) -> std::optional<Inflection> {
            auto forms = forms_of_name().read(reading, node);
            if (!forms) return std::nullopt;
            Inflection inflection{.forms = *std::move(forms)};
            if (inflection.forms.erase("gender") > 0)
              inflection.gender = choice<Gender>().read(reading, *node.find("gender"));
            return inflection;
          }};
}

}  // namespace

ValueKind<std::map<std::string, std::string, std::less<>>> forms_of_name() {
  return by_text(words_that(is_not_blank, "a form of the name"));
}

Keys<ZoneDef> with_word_keys(Keys<ZoneDef> keys) {
  const auto into_words = [](const Keys<WordsDef>& table) {
    return [&table](Reading& reading, const Node& node, ZoneDef& zone) {
      table.read(reading, node, zone.words.fill());
    };
  };
  const auto nouns = by_text(placed(inflection_kind()));
  keys.custom("words", words_keys().type(), "The game's language, and its own words.",
              into_words(words_keys()))
      .custom("commands", commands_keys().type(), "Removes and renames commands.",
              into_words(commands_keys()))
      .custom("messages", {"a table of sentences by id", R"("type": "object")"},
              "The game's own sentences. `riffle messages` prints all that there are.", read_messages)
      .custom("sentences", {"a table of sentences by id", R"("type": "object")"},
              "New messages for scripts, in English. See [Words](words.md#sentences-for-scripts).",
              read_sentences)
      .custom("translations",
              {"a table of languages, each a table of sentences by id",
               R"("type": "object", "additionalProperties": {"type": "object"})"},
              "Messages in other languages, as in `[translations.es]`. The game's language picks one.",
              read_translations)
      .custom("forms", nouns.type,
              "The gender and forms of names that are no item's or monster's, such as a door's.",
              [nouns](Reading& reading, const Node& node, ZoneDef& zone) {
                if (auto table = nouns.read(reading, node)) zone.words.fill().nouns = *std::move(table);
              });
  return keys;
}

std::vector<const TableFacts*> word_tables() { return {&words_keys(), &commands_keys()}; }

}  // namespace riffle::world
