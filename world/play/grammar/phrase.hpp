#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The forms in which a player names something. They know nothing of the world.

#include "world/base/small_list.hpp"
#include "world/base/small_string.hpp"

namespace riffle::world {

/// No name is longer, so a line with more words than this names nothing.
inline constexpr std::size_t kMostWordsInPhrase = 24;

/// How well words name something, from worst to best.
enum class Fit : std::uint8_t {
  none,
  prefix,  ///< Each begins one of its keywords.
  plural,  ///< Each is one of them or its plural, and one is a plural.
  word,    ///< Each is one of them.
};
Fit fit_of(std::span<const std::string> words, const SmallList<SmallString>& keywords);
/// Whether `text` names something with those keywords at all.
bool fits(std::string_view text, const SmallList<SmallString>& keywords);
/// Whether `text` has every word of `topic`, in either number.
bool mentions(std::string_view text, std::string_view topic);
/// Whether they are all the words of `name`, in either number.
bool is_whole_name(std::span<const std::string> words, std::string_view name);

/// `sword`; `2.sword`, `2nd sword` or `second sword`; `3 swords`; `all`, `all.sword` or `all swords`.
struct Phrase {
  enum class Quantity : std::uint8_t { one, nth, count, all };
  Quantity quantity = Quantity::one;
  std::int64_t number = 1;  ///< 0 if what was typed will not do.
  std::string name;         ///< What follows the quantity, in lower case.
};
Phrase parse_phrase(std::string_view text);
/// Whether it is just "all" or "everything".
bool means_all(std::string_view text);

/// One way to read a command's words as two phrases.
struct Split {
  std::string_view first;
  std::string_view second;
};
/// Every way to cut `text` at one of `links`, since a name may itself hold one: `star in a jar in sack`.
std::vector<Split> splits_at(std::string_view text, std::initializer_list<WordList> links);
/// Those, and then every way to cut it between two words, from the right.
std::vector<Split> all_splits(std::string_view text, std::initializer_list<WordList> links);
/// Without its first word, if that is one of `links` and more follows.
std::string_view without_leading(std::string_view text, std::initializer_list<WordList> links);

}  // namespace riffle::world
