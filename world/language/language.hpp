#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "world/base/geometry.hpp"
#include "world/language/measures.hpp"
#include "world/language/nouns.hpp"
#include "world/language/pattern.hpp"
#include "world/language/plural_rules.hpp"

namespace riffle::world {

template <class Value>
using ByName = std::map<std::string, Value, std::less<>>;

/// What a command is called, where that is not what its record says.
struct CommandNames {
  std::vector<std::string> words;  ///< The first is the one to show. They are not folded.
  bool keeps_english = false;      ///< They are a translation, beside which the English words still work.
};

struct Contraction {
  std::string word;
  std::string article;
  std::string merged;
};

/// A message that a zone file has declared for its scripts.
struct DeclaredMessage {
  std::string english;
  std::vector<std::string> slots;
  MessagePattern pattern;  ///< In the game's language.
};

/// All the words of one game, ready for use. `compile_language` makes it.
struct Language {
  struct Words {
    std::vector<std::string> own;
    std::vector<std::string> accepted;
  };

  std::string tag;  ///< Such as "es".
  PluralRules plurals;
  std::vector<MessagePattern> patterns;  ///< By the index of their entries.
  std::unordered_map<const CatalogEntry*, Words> word_lists;
  ByName<DeclaredMessage> declared;  ///< By id.

  std::map<Measure, std::vector<std::string>> measures;  ///< A form for each of the first plural categories.
  std::set<Measure> hidden;
  std::string prompt;  ///< In the codes of `prompt`. If it is empty, the ruleset's usual one is shown.

  ByName<Direction> directions;  ///< By each of their words, folded.
  ByName<CommandNames> command_names;
  std::set<std::string, std::less<>> removed_commands;

  ByName<Inflection> nouns;  ///< By their names.
  std::set<std::string, std::less<>> form_names;
  ByName<std::string> definite_articles;  ///< By the article that each replaces.
  ByName<std::string> genders_of_articles;
  std::vector<Contraction> contractions;
  std::vector<std::pair<std::string, std::string>> plural_endings;  ///< For several, and for one.

  [[nodiscard]] const std::vector<std::string>& words_for(Measure measure) const {
    return measures.at(measure);
  }
  [[nodiscard]] std::string_view word_for_command(std::string_view name) const {
    const auto names = command_names.find(name);
    return names == command_names.end() ? name : names->second.words.front();
  }
};

/// That of a game which changes no word.
const std::shared_ptr<const Language>& english();

/// The one that this thread speaks now: that of the latest `Speaking` that still lives, or else English.
const Language& language();

/// `Game` makes one whenever it is called, so no rule has to pass the language along.
class Speaking {
 public:
  explicit Speaking(std::shared_ptr<const Language> spoken);
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;
  ~Speaking();

 private:
  std::shared_ptr<const Language> spoken_;
  const Language* before_;
};

}  // namespace riffle::world
