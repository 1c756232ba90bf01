#include "world/language/compiling.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/language/directions.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

/// In the order of `Measure`.
constexpr std::array kMeasureWords{word_list<"words.gold", "gold">,
                                   word_list<"words.health", "health">,
                                   word_list<"words.hp", "hp">,
                                   word_list<"words.mana", "mana">,
                                   word_list<"words.moves", "moves">,
                                   word_list<"words.heft", "heft">,
                                   word_list<"words.strength", "strength">,
                                   word_list<"words.hittability", "hittability">,
                                   word_list<"words.armor", "armor">,
                                   word_list<"words.damage", "damage">,
                                   word_list<"words.experience", "experience">,
                                   word_list<"words.level", "level">};
static_assert(kMeasureWords.size() == names_of(Measure{}).size());

// Each of these is a list of pairs, such as "una=la".
constexpr WordList kDefiniteArticles = word_list<"grammar.definite_articles", "a=the, an=the, the=the">;
constexpr WordList kGendersOfArticles = word_list<"grammar.genders_of_articles", "">;
constexpr WordList kContractions = word_list<"grammar.contractions", "">;
constexpr WordList kPluralEndings =
    word_list<"grammar.plural_endings",
              "s=, es=, ies=y, ves=f, ves=fe, ves=ff, men=man, ice=ouse, eeth=ooth">;

/// A pattern may ask for these before any name has them. Any other form is taken for a slip until one has it.
constexpr auto kUsualForms = std::to_array<const char*>(
    {"the", "plural", "nominative", "accusative", "genitive", "dative", "instrumental", "prepositional",
     "locative", "ablative", "vocative", "partitive"});

class LanguageCompiler {
 public:
  explicit LanguageCompiler(const LanguageSource& source)
      : source_(source), language_{.tag = source.tag, .plurals = PluralRules{source.tag}} {}

  CompiledLanguage compile() {
    for (const CatalogEntry* entry : all_entries()) {
      if (entry->kind == CatalogEntry::Kind::word_list) read_word_list(*entry);
    }
    name_measures();
    name_directions();
    name_commands();
    read_grammar();
    language_.patterns.resize(all_entries().size());
    for (const CatalogEntry* entry : all_entries()) {
      if (entry->kind != CatalogEntry::Kind::word_list) read_pattern(*entry);
    }
    for (const auto& [id, english] : source_.declared) read_declared(id, english);
    return {std::make_shared<const Language>(std::move(language_)), std::move(mistakes_),
            std::move(mistakes_in_english_)};
  }

 private:
  [[nodiscard]] std::string_view text_of(const CatalogEntry& entry) const {
    const auto own = source_.messages.find(entry.id);
    return own != source_.messages.end() ? own->second : entry.english;
  }

  [[nodiscard]] const Language::Words& words_of(WordList list) const {
    return language_.word_lists.at(list.entry);
  }

  void read_word_list(const CatalogEntry& entry) {
    Language::Words& words = language_.word_lists[&entry];
    words.own = split_at_commas(text_of(entry));
    if (words.own.empty() && !entry.id.starts_with("grammar.")) {
      mistakes_.emplace(entry.id, "this list needs at least one word");
      words.own = split_at_commas(entry.english);
    }
    for (const std::vector<std::string>& list : {words.own, split_at_commas(entry.english)}) {
      for (const std::string& word : list) {
        if (std::ranges::count(words.accepted, folded(word)) == 0) words.accepted.push_back(folded(word));
      }
    }
  }

  void name_measures() {
    language_.measures = source_.measures;
    // A game that has renamed health does not expect to find "hp" in its prompt.
    if (source_.measures.contains(Measure::health))
      language_.measures.emplace(Measure::hp, source_.measures.at(Measure::health));
    for (std::size_t index = 0; index < kMeasureWords.size(); ++index)
      language_.measures.emplace(static_cast<Measure>(index), words_of(kMeasureWords[index]).own);
    language_.hidden = source_.hidden;
    language_.prompt = source_.prompt;
  }

  /// Where one of the language's letters is English for another direction, it is the language's.
  void name_directions() {
    for (const DirectionFacts& side : kDirections) {
      const WordList words = words_for(side.direction);
      for (const std::string& word : words_of(words).own) {
        if (language_.directions.emplace(folded(word), side.direction).first->second != side.direction)
          mistakes_.emplace(words.entry->id, fmt::format("\"{}\" is another direction too", word));
      }
    }
    for (const DirectionFacts& side : kDirections) {
      language_.directions.emplace(side.name, side.direction);
      language_.directions.emplace(side.brief, side.direction);
    }
  }

  void name_commands() {
    for (const auto& [name, words] : source_.renamed_commands) language_.command_names[name] = {words};
    for (const CommandWording& command : all_command_wordings()) {
      const CatalogEntry* entry = entry_named(id_of_command("", command.name, "names"));
      if (entry == nullptr) continue;
      const std::vector<std::string>& words = language_.word_lists.at(entry).own;
      if (words == split_at_commas(entry->english)) continue;
      const auto is_one_word = [](const std::string& word) { return split_words(word).size() == 1; };
      if (std::ranges::all_of(words, is_one_word)) {
        language_.command_names.emplace(command.name, CommandNames{words, true});
      } else {
        mistakes_.emplace(entry->id, "each name of a command is one word, with commas between them");
      }
    }
    language_.removed_commands = source_.removed_commands;
  }

  std::vector<std::pair<std::string, std::string>> pairs_in(WordList list,
                                                            const std::vector<std::string>& words) {
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const std::string_view pair : words) {
      if (const std::size_t sign = pair.find('='); sign != std::string_view::npos) {
        pairs.emplace_back(trimmed(pair.substr(0, sign)), trimmed(pair.substr(sign + 1)));
      } else {
        mistakes_.emplace(list.entry->id, fmt::format("\"{}\" needs an = and what it stands for", pair));
      }
    }
    return pairs;
  }

  void read_grammar() {
    language_.plural_endings = pairs_in(kPluralEndings, words_of(kPluralEndings).accepted);
    for (auto& [article, definite] : pairs_in(kDefiniteArticles, words_of(kDefiniteArticles).own))
      language_.definite_articles.emplace(lowercase(article), std::move(definite));
    for (auto& [article, gender] : pairs_in(kGendersOfArticles, words_of(kGendersOfArticles).own)) {
      if (!enum_named<Gender>(gender))
        mistakes_.emplace(kGendersOfArticles.entry->id, fmt::format("\"{}\" is no gender", gender));
      language_.genders_of_articles.emplace(lowercase(article), std::move(gender));
    }
    for (auto& [words, merged] : pairs_in(kContractions, words_of(kContractions).own)) {
      const auto [word, article] = first_word(words);
      if (article.empty())
        mistakes_.emplace(kContractions.entry->id, "a contraction is of two words, as in \"a el=al\"");
      language_.contractions.push_back({std::string{word}, std::string{article}, std::move(merged)});
    }

    language_.nouns = source_.nouns;
    language_.form_names = {kUsualForms.begin(), kUsualForms.end()};
    for (const auto& [name, inflection] : source_.nouns) {
      for (const auto& [form, text] : inflection.forms) language_.form_names.insert(form);
    }
  }

  void read_pattern(const CatalogEntry& entry) {
    ParsedPattern parsed = parse_pattern(text_of(entry), entry, language_);
    if (!parsed.mistake.empty()) {
      mistakes_.emplace(entry.id, std::move(parsed.mistake));
      parsed = parse_pattern(entry.english, entry, language_);
    }
    language_.patterns[entry.index] = std::move(parsed.pattern);
  }

  /// A mistake in the English is noted in `mistakes_in_english`, and leaves the message empty.
  void read_declared(const std::string& id, const std::string& english) {
    DeclaredSlots slots = slots_declared_by(english);
    const PatternTerms terms{english, slots.names};
    ParsedPattern parsed{.mistake = std::move(slots.mistake)};
    if (parsed.mistake.empty()) parsed = parse_pattern(english, terms, language_);
    const auto own = source_.messages.find(id);
    if (!parsed.mistake.empty()) {
      mistakes_in_english_.emplace(id, parsed.mistake);
    } else if (own != source_.messages.end()) {
      ParsedPattern reworded = parse_pattern(own->second, terms, language_);
      if (reworded.mistake.empty()) {
        parsed = std::move(reworded);
      } else {
        mistakes_.emplace(id, std::move(reworded.mistake));
      }
    }
    language_.declared.emplace(id, DeclaredMessage{english, terms.slots, std::move(parsed.pattern)});
  }

  const LanguageSource& source_;
  Language language_;
  ByName<std::string> mistakes_;
  ByName<std::string> mistakes_in_english_;
};

}  // namespace

CompiledLanguage compile_language(const LanguageSource& source) { return LanguageCompiler{source}.compile(); }

std::vector<std::string> split_at_commas(std::string_view list) {
  std::vector<std::string> words;
  while (!list.empty()) {
    const std::string_view word = list.substr(0, list.find(','));
    if (!trimmed(word).empty()) words.emplace_back(trimmed(word));
    list.remove_prefix(std::min(word.size() + 1, list.size()));
  }
  return words;
}

}  // namespace riffle::world
