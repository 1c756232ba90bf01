#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/content/documents/diagnostic.hpp"
#include "world/language/measures.hpp"
#include "world/language/nouns.hpp"

namespace riffle::world {

template <class Value>
struct Placed {
  Value value;
  SourcePosition source;
};

/// What one file has under `[words]`, `[commands]`, `[messages]`, `[sentences]`, `[translations]` and
/// `[forms]`. All hold for the whole game.
struct WordsDef {
  template <class Value>
  using Table = std::map<std::string, Placed<Value>, std::less<>>;

  std::optional<Placed<std::string>> language;
  std::optional<Placed<std::string>> prompt;
  std::map<Measure, Placed<std::vector<std::string>>> measures;
  std::vector<Measure> hidden;
  std::vector<Placed<std::string>> removed_commands;
  Table<std::vector<std::string>> command_names;
  Table<std::string> messages;
  Table<std::string> sentences;                                         ///< New messages, in English.
  std::map<std::string, Table<std::string>, std::less<>> translations;  ///< By the code of their language.
  Table<Inflection> nouns;
};

}  // namespace riffle::world
