#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "world/base/small_string.hpp"
#include "world/base/text.hpp"
#include "world/language/entry.hpp"

// How code puts something to a player. Each sentence has an id, and is written here in English, which is only
// the default. The arguments fill the slots in the order in which the English first names them:
//
//   worded<"get.not_a_container", "You cannot take anything from {thing:the}.">(name_of(thing))
//   worded<"mail.waiting", "You have {count} new {count|one=letter|letters}. To read: {!mail}">(letters)
//
// docs/words.md has the whole syntax. The result is in the language of the game that is being played, which a
// reload can change, so it must not be kept in a static variable.

namespace riffle::world {

/// What fills a slot. It only refers to its text. Nothing in that is ever read as a pattern.
struct Filling {
  // NOLINTBEGIN(google-explicit-constructor)
  Filling() = default;
  Filling(std::string_view words) : text(words) {}
  Filling(const std::string& words) : text(words) {}
  Filling(const SmallString& words) : text(words.view()) {}
  Filling(const char* words) : text(words) {}
  Filling(const Text& words) : text(words.chars), colored(&words) {}
  Filling(bool truth) : tag(truth ? "yes" : "no") {}
  template <std::integral Number>
  Filling(Number value) : number(static_cast<std::int64_t>(value)) {}
  // NOLINTEND(google-explicit-constructor)

  std::string_view text;
  const Text* colored = nullptr;
  std::optional<std::int64_t> number;
  std::string_view tag;      ///< What a choice can ask about it: "you", "yes", "plural" or a gender.
  bool is_definite = false;  ///< A slot that asks for no form gets the form `the`.
};

inline Filling tagged(std::string_view text, std::string_view tag) {
  Filling filling{text};
  filling.tag = tag;
  return filling;
}

/// Stands for one entry, for a table of sentences or for a function that takes one.
struct Wording {
  const CatalogEntry* entry = nullptr;

  bool operator==(const Wording&) const = default;
  explicit operator bool() const { return entry != nullptr; }

  /// In `color`, except where a filling has colors of its own. Throws if there are too few fillings.
  [[nodiscard]] Text filled(std::span<const Filling> fillings, Color color = Color::plain) const;

  /// The same, written onto the end of `text`, which none of the fillings may refer to.
  void fill_into(Text& text, std::span<const Filling> fillings, Color color) const;

  template <class... Fillings>
  void add_to(Text& text, Color color, const Fillings&... fillings) const {
    fill_into(text, std::array<Filling, sizeof...(Fillings)>{fillings...}, color);
  }
  template <class... Fillings>
  [[nodiscard]] Text in(Color color, const Fillings&... fillings) const {
    return filled(std::array<Filling, sizeof...(Fillings)>{fillings...}, color);
  }

  template <class... Fillings>
  std::string operator()(const Fillings&... fillings) const {
    return in(Color::plain, fillings...).chars;
  }
};

/// The name of the slot that the brace at the start of `text` refers to. It is empty if there is none. Under
/// UBSan, GCC 12 cannot run `find` at compile time, so this walks the text itself.
constexpr std::string_view slot_opened_by(std::string_view text) {
  std::size_t colon = 0;
  std::size_t end = 1;
  for (; end < text.size() && text[end] != '|' && text[end] != '}'; ++end) {
    if (text[end] == ':' && colon == 0) colon = end;
  }
  if (text[1] == '!') return {};
  if (text[1] == '@') return colon == 0 ? std::string_view{} : text.substr(colon + 1, end - colon - 1);
  return text.substr(1, (colon == 0 ? end : colon) - 1);
}

inline constexpr std::size_t kMostSlots = 12;

struct SlotNames {
  std::array<std::string_view, kMostSlots> names;
  std::size_t count = 0;
};

/// A capital first letter only asks for a capital in the filling.
constexpr bool is_same_slot(std::string_view one, std::string_view other) {
  return one.size() == other.size() && !one.empty() && (one[0] | ' ') == (other[0] | ' ') &&
         one.substr(1) == other.substr(1);
}

/// Those of an English pattern, in the order of their first mention.
constexpr SlotNames slots_in(std::string_view english) {
  SlotNames slots;
  for (std::size_t at = 0; at + 1 < english.size(); ++at) {
    if (english[at] != '{') continue;
    if (english[at + 1] == '{') {
      ++at;
      continue;
    }
    const std::string_view name = slot_opened_by(english.substr(at));
    bool is_new = !name.empty();
    for (std::size_t index = 0; index < slots.count; ++index)
      is_new &= !is_same_slot(slots.names[index], name);
    if (is_new) slots.names.at(slots.count++) = name;
  }
  return slots;
}

template <Literal Id, Literal English>
inline constexpr Wording wording{&kEntry<"", Id, English, CatalogEntry::Kind::pattern>};

/// For a `Sentence`, of which each viewer gets their own: "{Actor} {actor|you=take|takes} {object}."
template <Literal Id, Literal English>
inline constexpr Wording narration{&kEntry<"", Id, English, CatalogEntry::Kind::narration>};

template <Literal Id, Literal English, class... Fillings>
std::string worded(const Fillings&... fillings) {
  static_assert(slots_in(English.view()).count == sizeof...(Fillings), "Give one argument for each slot.");
  return wording<Id, English>(fillings...);
}

/// The same in a color. A filling that is a `Text` keeps the colors that it has.
template <Literal Id, Literal English, class... Fillings>
Text worded_in(Color color, const Fillings&... fillings) {
  static_assert(slots_in(English.view()).count == sizeof...(Fillings), "Give one argument for each slot.");
  return wording<Id, English>.in(color, fillings...);
}

/// The same, added to `text` with no copy in between.
template <Literal Id, Literal English, class... Fillings>
void add_worded(Text& text, Color color, const Fillings&... fillings) {
  static_assert(slots_in(English.view()).count == sizeof...(Fillings), "Give one argument for each slot.");
  wording<Id, English>.add_to(text, color, fillings...);
}

/// Words that a player may type for one meaning. The English ones are understood in every language.
struct WordList {
  const CatalogEntry* entry = nullptr;

  /// Whether `typed` is one of them, in any case and with or without accents.
  [[nodiscard]] bool has(std::string_view typed) const;
  /// The first, which is the one to show.
  [[nodiscard]] std::string_view shown() const;
  /// The language's own, as they are written.
  [[nodiscard]] const std::vector<std::string>& own() const;
  /// Those and then the English, all folded.
  [[nodiscard]] const std::vector<std::string>& accepted() const;
};

/// `word_list<"settings.on", "on, yes">.has(call.args)`
template <Literal Id, Literal English>
inline constexpr WordList word_list{&kEntry<"", Id, English, CatalogEntry::Kind::word_list>};

/// One whose id is made of its one English word: `small_word<"from">` is `parser.from`.
template <Literal English>
inline constexpr WordList small_word{&kEntry<"parser.", English, English, CatalogEntry::Kind::word_list>};

/// The word that the game shows for the command of that name, as `{!name}` does in a pattern.
std::string_view word_for_command(std::string_view name);
/// A line that gives that command in this game: "grab @17".
std::string line_for(std::string_view name, std::string_view args = {});

}  // namespace riffle::world
