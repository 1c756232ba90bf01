#include "server/accounts/names.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

#include "server/accounts/login_words.hpp"
#include "world/base/words.hpp"
#include "world/language/phrases.hpp"

namespace riffle::server {
namespace {

/// Words that commands and the login read as something other than a name.
constexpr std::array<std::string_view, 14> kReservedNames{
    "all",  "connect", "console", "create",       "delete", "gold",    "guest",
    "help", "leave",   "quit",    "screenreader", "self",   "someone", "you"};

constexpr world::Wording kNameMeansSomethingElse =
    world::wording<"account.name_is_a_word",
                   "That word means something else here. Please choose another name.">;

void require_of_icu(UErrorCode status) {
  if (U_FAILURE(status) != 0)
    throw std::runtime_error(std::string{"ICU cannot check names: "} + u_errorName(status));
}

/// It takes the letters that Unicode recommends for names, if they are of one script and no accent is
/// doubled.
const USpoofChecker* spoof_checker() {
  static const icu::LocalUSpoofCheckerPointer checker = [] {
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUSpoofCheckerPointer made{uspoof_open(&status)};
    require_of_icu(status);
    uspoof_setAllowedChars(made.getAlias(), uspoof_getRecommendedSet(&status), &status);
    uspoof_setRestrictionLevel(made.getAlias(), USPOOF_SINGLE_SCRIPT_RESTRICTIVE);
    uspoof_setChecks(made.getAlias(), USPOOF_ALL_CHECKS, &status);
    require_of_icu(status);
    return made;
  }();
  return checker.getAlias();
}

/// A byte that is not UTF-8 becomes U+FFFD, which is no letter.
icu::UnicodeString in_nfc(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = icu::Normalizer2::getNFCInstance(status);
  require_of_icu(status);
  return normalizer->normalize(
      icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())}), status);
}

bool is_spelled_as_a_name(const icu::UnicodeString& name, int fewest_letters) {
  constexpr int kMostCharacters = 20;
  constexpr std::uint32_t kFirstLetters = U_GC_LC_MASK | U_GC_LO_MASK;
  constexpr std::uint32_t kLaterLetters = U_GC_L_MASK | U_GC_MN_MASK | U_GC_MC_MASK;
  if (name.countChar32() > kMostCharacters) return false;
  int letters = 0;
  for (std::int32_t at = 0; at < name.length(); at = name.moveIndex32(at, 1)) {
    const UChar32 point = name.char32At(at);
    if ((U_GET_GC_MASK(point) & (at == 0 ? kFirstLetters : kLaterLetters)) == 0) return false;
    if (ublock_getCode(point) == UBLOCK_COMBINING_DIACRITICAL_MARKS) continue;
    // A character of Chinese, Japanese or Korean is a syllable, so two of them make a name.
    letters += u_getIntPropertyValue(point, UCHAR_EAST_ASIAN_WIDTH) == U_EA_WIDE ? 2 : 1;
  }
  UErrorCode status = U_ZERO_ERROR;
  return letters >= fewest_letters &&
         uspoof_check2UnicodeString(spoof_checker(), name, nullptr, &status) == 0 && U_SUCCESS(status) != 0;
}

std::uint64_t hash_of_look(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  // Unicode takes "m" for "rn", but not in a font of fixed width. A private character hides it from that
  // rule.
  const icu::UnicodeString letters = icu::UnicodeString::fromUTF8(world::replaced(name, "m", "\uE000"));
  icu::UnicodeString skeleton;
  uspoof_getSkeletonUnicodeString(spoof_checker(), 0, letters, skeleton, &status);
  require_of_icu(status);
  std::string bytes;
  return std::hash<std::string>{}(skeleton.toUTF8String(bytes));
}

/// How a name looks as it is written, and how it looks with no accents and only its first capital.
std::array<std::uint64_t, 2> looks_of_name(std::string_view name) {
  const std::string written = world::capitalized(std::string{name});
  const std::string plain = world::capitalized(world::folded(name));
  const std::uint64_t look = hash_of_look(written);
  return {look, plain == written ? look : hash_of_look(plain)};
}

std::optional<Remark> fault_in_spelling(std::string_view name, int fewest_letters) {
  if (!is_spelled_as_a_name(in_nfc(name), fewest_letters))
    return world::wording<"account.name_misspelled", "A name is 3 to 20 letters, all of one alphabet.">;
  if (std::ranges::count(kReservedNames, world::folded(name)) > 0) return kNameMeansSomethingElse;
  return std::nullopt;
}

std::optional<Remark> fault_in_meaning(std::string_view name) {
  for (const world::WordList words :
       {kConnectWord, kCreateWord, kGuestWord, kHelpWord, kQuitWord, kScreenReaderWord,
        world::small_word<"all">, world::word_list<"parser.me", "me, self, myself">,
        world::word_list<"account.reserved_names", "someone, you">}) {
    if (words.has(name)) return kNameMeansSomethingElse;
  }
  if (std::ranges::count(world::words_for_coins(), world::folded(name)) > 0) return kNameMeansSomethingElse;
  return std::nullopt;
}

}  // namespace

std::optional<Remark> fault_in_name(std::string_view name) { return fault_in_spelling(name, 3); }

std::optional<Remark> fault_in_new_name(std::string_view name) {
  if (auto fault = fault_in_name(name)) return fault;
  return fault_in_meaning(name);
}

std::optional<Remark> fault_in_imported_name(std::string_view name) {
  if (auto fault = fault_in_spelling(name, 2)) return fault;
  return fault_in_meaning(name);
}

std::string proper_name(std::string_view typed) {
  std::string bytes;
  return world::capitalized(in_nfc(typed).toUTF8String(bytes));
}

bool look_alike(std::string_view one, std::string_view other) {
  const std::array looks = looks_of_name(one);
  return std::ranges::find_first_of(looks, looks_of_name(other)) != looks.end();
}

void NameLooks::add(std::string_view name, world::CharacterId owner) {
  for (const std::uint64_t look : looks_of_name(name)) owners_.emplace(look, owner);
}

void NameLooks::remove(std::string_view name, world::CharacterId owner) {
  for (const std::uint64_t look : looks_of_name(name)) owners_.erase({look, owner});
}

std::vector<world::CharacterId> NameLooks::owners_like(std::string_view name) const {
  std::vector<world::CharacterId> owners;
  for (const std::uint64_t look : looks_of_name(name)) {
    for (auto at = owners_.lower_bound({look, {}}); at != owners_.end() && at->first == look; ++at)
      owners.push_back(at->second);
  }
  return owners;
}

bool NameLooks::has_one_like(std::string_view name, world::CharacterId asker) const {
  return std::ranges::any_of(owners_like(name), [&](world::CharacterId owner) { return owner != asker; });
}

}  // namespace riffle::server
