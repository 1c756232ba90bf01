#pragma once

#include "world/language/language.hpp"

namespace riffle::world {

/// All that a shipped language and a game's files say of words, put together.
struct LanguageSource {
  std::string tag = "en";
  ByName<std::string> messages;  ///< By id. Those that are missing are in English.
  ByName<std::string> declared;  ///< The English of the messages that zone files add, by id.
  std::map<Measure, std::vector<std::string>> measures;
  std::set<Measure> hidden;
  std::string prompt;
  ByName<std::vector<std::string>> renamed_commands;
  std::set<std::string, std::less<>> removed_commands;
  ByName<Inflection> nouns;

  bool operator==(const LanguageSource&) const = default;
};

struct CompiledLanguage {
  std::shared_ptr<const Language> language;  ///< A message with a mistake is in English.
  ByName<std::string> mistakes;              ///< By the message's id.
  ByName<std::string> mistakes_in_english;   ///< Those in the declarations of zone files, by id.
};

CompiledLanguage compile_language(const LanguageSource& source);

/// "a, b c" has "a" and "b c".
std::vector<std::string> split_at_commas(std::string_view list);

}  // namespace riffle::world
