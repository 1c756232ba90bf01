#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/base/enum_names.hpp"

// What the language knows of names. It finds that by the name's own text, so a name can be passed around as a
// plain string, and a disguised item gives nothing away.

namespace riffle::world {

/// A name such as "unas botas" is plural in itself.
BOOST_DEFINE_FIXED_ENUM_CLASS(Gender, std::uint8_t, masculine, feminine, neuter, common, plural,
                              masculine_plural, feminine_plural);

struct Inflection {
  std::optional<Gender> gender;
  std::map<std::string, std::string, std::less<>> forms;  ///< Such as "genitive", by the game's own names.

  bool operator==(const Inflection&) const = default;
};

/// The form that a name has without being given it, from its article.
inline constexpr std::string_view kDefiniteForm = "the";

/// A name that lacks the form stays as it is. So does a count or an enchantment that follows it.
std::string in_form(std::string_view name, std::string_view form);

/// The name of its `Gender`, as it is given or as its article shows. It is empty if neither tells.
std::string_view gender_of(std::string_view name);
/// Whether a choice's `key` applies to `gender`. The key "plural" applies to each of the three plurals.
bool is_of_gender(std::string_view gender, std::string_view key);

/// "a torch" and 200 make "200 torches". A name whose plural is not known gets "(x200)" after it.
std::string so_many(std::int64_t count, std::string_view name);
/// "a torch (x2)"
std::string with_count(std::string_view name, std::int64_t count);

/// The words that something answers to: folded, each once, with no articles or punctuation.
std::vector<std::string> keywords_of(std::string_view name);
/// Both words must be folded.
bool is_plural_of(std::string_view word, std::string_view singular);

}  // namespace riffle::world
