#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The list of all that a game can put in its own words. An entry adds itself to the list before `main`, from
// the place in the code that uses it: see wording.hpp.

namespace riffle::world {

struct CatalogEntry {
  enum class Kind : std::uint8_t {
    pattern,    ///< Its slots are filled in the order in which the English first names them.
    narration,  ///< Its slots are those of `NarrationSlot`.
    word_list,  ///< Words with commas between them, for the parser.
  };

  CatalogEntry(std::string_view id_prefix, std::string_view own_id, std::string_view english_text,
               Kind its_kind);
  CatalogEntry(const CatalogEntry&) = delete;
  CatalogEntry& operator=(const CatalogEntry&) = delete;

  std::string id;
  std::string_view english;
  Kind kind;
  std::size_t index;  ///< In `all_entries()`.
};

/// A narration may give its last slot any name that suits it, such as `spell`.
enum class NarrationSlot : std::uint8_t { actor, target, object, price, words };

/// A command, as far as its words go.
struct CommandWording {
  std::string name;
  std::vector<std::string> aliases;
  std::string layer;  ///< The id of the ruleset that has it. It is empty for the base and the server.
  std::string usage;  ///< These two are patterns with no slots.
  std::string help;
  bool is_for_staff = false;  ///< It can be renamed, but has no entries.
  bool is_protected = false;  ///< It can be renamed, but not removed.
};

/// Make one at namespace scope. Its function is called once, when the list is first needed. Each command gets
/// the entries `commands.NAME.names`, `.usage` and `.help`. A ruleset's last two begin with the ruleset's id.
struct CommandSource {
  explicit CommandSource(std::vector<CommandWording> (*commands)());
};

/// None of these may be called before `main`.
const std::vector<const CatalogEntry*>& all_entries();
/// Null if there is none of that id.
const CatalogEntry* entry_named(std::string_view id);
const std::vector<CommandWording>& all_command_wordings();

/// `part` is "names", "usage" or "help".
std::string id_of_command(std::string_view layer, std::string_view name, std::string_view part);

/// A string literal as the argument of a template.
template <std::size_t Size>
struct Literal {
  consteval Literal(const char (&text)[Size]) {  // NOLINT(google-explicit-constructor)
    for (std::size_t index = 0; index < Size; ++index) chars[index] = text[index];
  }
  [[nodiscard]] constexpr std::string_view view() const { return {chars, Size - 1}; }

  char chars[Size]{};
};

template <Literal Prefix, Literal Id, Literal English, CatalogEntry::Kind Kind>
inline const CatalogEntry kEntry{Prefix.view(), Id.view(), English.view(), Kind};

}  // namespace riffle::world
