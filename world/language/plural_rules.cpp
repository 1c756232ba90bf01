#include "world/language/plural_rules.hpp"

#include <unicode/uenum.h>
#include <unicode/uloc.h>
#include <unicode/upluralrules.h>

#include <algorithm>
#include <stdexcept>

namespace riffle::world {

PluralRules::PluralRules(const std::string& language_tag) {
  if (language_tag == "en") {
    categories_ = {"one", "other"};
    return;
  }
  UErrorCode status = U_ZERO_ERROR;
  rules_.reset(uplrules_open(language_tag.c_str(), &status), uplrules_close);
  const std::unique_ptr<UEnumeration, void (*)(UEnumeration*)> keywords{
      uplrules_getKeywords(rules_.get(), &status), uenum_close};
  if (U_FAILURE(status) != 0)
    throw std::runtime_error(std::string{"ICU has no plural rules: "} + u_errorName(status));

  std::vector<std::string> own;
  while (const char* keyword = uenum_next(keywords.get(), nullptr, &status)) own.emplace_back(keyword);
  std::ranges::copy_if(kPluralCategories, std::back_inserter(categories_),
                       [&](std::string_view category) { return std::ranges::count(own, category) > 0; });
}

std::string_view PluralRules::category_of(std::int64_t number) const {
  if (rules_ == nullptr) return number == 1 || number == -1 ? categories_.front() : categories_.back();
  std::array<UChar, 8> keyword{};
  UErrorCode status = U_ZERO_ERROR;
  const int length =
      uplrules_select(rules_.get(), static_cast<double>(number), keyword.data(), keyword.size(), &status);
  for (const std::string_view category : categories_) {
    if (std::ranges::equal(category, std::u16string_view{keyword.data(), static_cast<std::size_t>(length)}))
      return category;
  }
  return kPluralCategories.back();
}

bool is_language_tag(std::string_view tag) {
  constexpr std::string_view kAllowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
  if (tag.size() >= ULOC_FULLNAME_CAPACITY || tag.find_first_not_of(kAllowed) != std::string_view::npos)
    return false;
  for (const char* const* code = uloc_getISOLanguages(); *code != nullptr; ++code) {
    if (tag.substr(0, tag.find('-')) == *code) return true;
  }
  return false;
}

}  // namespace riffle::world
