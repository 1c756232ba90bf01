#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct UPluralRules;

namespace riffle::world {

inline constexpr std::array<std::string_view, 6> kPluralCategories{"zero", "one",  "two",
                                                                   "few",  "many", "other"};

/// Which form of a word a language uses with which number. The rules are Unicode's, from ICU.
class PluralRules {
 public:
  explicit PluralRules(const std::string& language_tag);

  /// One of `kPluralCategories`.
  [[nodiscard]] std::string_view category_of(std::int64_t number) const;
  /// Those that the language has, in the order of `kPluralCategories`.
  [[nodiscard]] const std::vector<std::string_view>& categories() const { return categories_; }

 private:
  std::shared_ptr<const UPluralRules>
      rules_;  ///< Null for English, which spares most games ICU's time and memory.
  std::vector<std::string_view> categories_;
};

/// Whether it is such as "es" or "pt-BR", and begins with the ISO code of a language.
bool is_language_tag(std::string_view tag);

}  // namespace riffle::world
