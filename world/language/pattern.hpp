#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::world {

struct CatalogEntry;
struct Language;
struct PatternBranch;

struct PatternPart {
  enum class Kind : std::uint8_t { literal, slot, choice };

  Kind kind = Kind::literal;
  std::uint8_t slot = 0;
  bool is_capitalized = false;
  std::string text;  ///< Of a literal. For a slot, it is the form that is asked for.
  std::vector<PatternBranch> branches;

  bool operator==(const PatternPart&) const;
};

/// A message, ready to be filled. The game's words and the names of its commands are already in it.
using MessagePattern = std::vector<PatternPart>;

struct PatternBranch {
  enum class Test : std::uint8_t { always, number, plural_category, empty, gender, tag };

  Test test = Test::always;
  std::string key;
  std::int64_t number = 0;
  MessagePattern pattern;

  bool operator==(const PatternBranch&) const = default;
};

inline bool PatternPart::operator==(const PatternPart&) const = default;

struct ParsedPattern {
  MessagePattern pattern;
  std::string mistake;  ///< The first, if there is any.
};

/// What any wording of one message has to keep to.
struct PatternTerms {
  std::string_view english;
  std::vector<std::string> slots;
  bool takes_any_form = false;  ///< For a translation into a language that the game does not speak.
};

/// Of `language`, all but the patterns must be ready.
ParsedPattern parse_pattern(std::string_view text, const PatternTerms& terms, const Language& language);
ParsedPattern parse_pattern(std::string_view text, const CatalogEntry& entry, const Language& language);

/// The names of an entry's slots in lower case, by number. Those that a narration lacks are empty.
std::vector<std::string> slot_names_of(const CatalogEntry& entry);

struct DeclaredSlots {
  std::vector<std::string> names;
  std::string mistake;
};

/// The slots of a message that a zone file declares.
DeclaredSlots slots_declared_by(std::string_view english);

}  // namespace riffle::world
