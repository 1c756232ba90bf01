#include "server/accounts/crypt_hashes.hpp"

#include <crypt.h>

#include <algorithm>
#include <memory>

#include "world/base/words.hpp"

namespace riffle::server {
namespace {

constexpr std::string_view kCryptAlphabet =
    "./0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t kDesSaltLength = 2;
constexpr std::size_t kDesHashLength = 13;
/// CircleMUD 3.1 keeps only this much of a hash.
constexpr std::size_t kCutHashLength = 10;
/// With less of the digest than this, too many wrong passwords would match.
constexpr std::size_t kShortestDigest = 8;

bool has_shape_of_des(std::string_view kept) {
  if (kept.find_first_not_of(kCryptAlphabet) != std::string_view::npos) return false;
  // The last character of a whole hash holds only four bits.
  if (kept.size() == kDesHashLength) return kCryptAlphabet.find(kept.back()) % 4 == 0;
  return kept.size() == kCutHashLength;
}

/// A character who was renamed has the salt of the earlier name.
bool is_salted_with_name(const PasswordField& field) {
  return has_shape_of_des(field.kept) && world::lowercase(field.kept.substr(0, kDesSaltLength)) ==
                                             world::lowercase(field.name.substr(0, kDesSaltLength));
}

/// Such as "$1$salt$digest".
bool names_its_method(std::string_view kept) {
  if (!kept.starts_with('$') || std::ranges::count(kept, '$') < 2) return false;
  return crypt_checksalt(std::string{kept}.c_str()) != CRYPT_SALT_INVALID;
}

std::size_t length_of_setting(std::string_view kept) {
  constexpr std::size_t kBcryptSettingLength = 29;
  if (kept.starts_with("$2")) return kBcryptSettingLength;
  if (std::ranges::count(kept, '$') < 3) return kept.size();
  return kept.rfind('$') + 1;
}

/// What the fields of one game show of how it kept them.
struct GameHabits {
  std::ptrdiff_t hashes = 0;
  std::ptrdiff_t cut_hashes = 0;
  std::ptrdiff_t plain_texts = 0;
};

bool is_no_password(std::string_view kept) { return kept.empty() || kept == "*0" || kept == "*1"; }

bool is_des_hash(const PasswordField& field, const GameHabits& game) {
  if (!has_shape_of_des(field.kept)) return false;
  const bool is_game_of_hashes = game.hashes >= game.plain_texts;
  if (field.kept.size() == kDesHashLength) return is_game_of_hashes || is_salted_with_name(field);
  return is_game_of_hashes && game.cut_hashes > 0;
}

std::optional<OldPassword> method_of_field(const PasswordField& field, const GameHabits& game) {
  if (is_no_password(field.kept)) return std::nullopt;
  const bool is_des = is_des_hash(field, game);
  if (!is_des && !names_its_method(field.kept)) return OldPassword{};
  const std::size_t setting = is_des ? kDesSaltLength : length_of_setting(field.kept);
  if (field.kept.size() < setting + kShortestDigest) return std::nullopt;
  return OldPassword{.setting = std::string{field.kept.substr(0, setting)},
                     .kept_length = static_cast<int>(field.kept.size())};
}

/// tbaMUD drops leading blanks and all but ASCII from what is typed.
std::string without_what_tbamud_drops(std::string password) {
  std::erase_if(password, [](char byte) { return static_cast<unsigned char>(byte) > '~'; });
  return password.erase(0, password.find_first_not_of(' '));
}

}  // namespace

std::vector<std::optional<OldPassword>> methods_of(const std::vector<PasswordField>& fields) {
  GameHabits game;
  for (const PasswordField& field : fields) {
    if (is_no_password(field.kept) || names_its_method(field.kept)) continue;
    if (!has_shape_of_des(field.kept)) ++game.plain_texts;
    if (!is_salted_with_name(field)) continue;
    ++game.hashes;
    if (field.kept.size() == kCutHashLength) ++game.cut_hashes;
  }
  std::vector<std::optional<OldPassword>> methods;
  methods.reserve(fields.size());
  for (const PasswordField& field : fields) methods.push_back(method_of_field(field, game));
  return methods;
}

std::vector<std::string> as_the_old_game_kept(const OldPassword& method, const std::string& password) {
  // tbaMUD doubles each dollar sign before it looks at a line. A fork, or a tool that set the password, may
  // not.
  std::vector<std::string> readings{world::replaced(without_what_tbamud_drops(password), "$", "$$")};
  if (readings.front() != password) readings.push_back(password);
  if (method.setting.empty()) return readings;

  std::vector<std::string> hashes;
  const auto scratch = std::make_unique<crypt_data>();
  for (const std::string& reading : readings) {
    const char* hash = crypt_rn(reading.c_str(), method.setting.c_str(), scratch.get(), sizeof(crypt_data));
    if (hash != nullptr)
      hashes.emplace_back(std::string_view{hash}.substr(0, static_cast<std::size_t>(method.kept_length)));
  }
  return hashes;
}

bool counted_in_full(const OldPassword& method, const std::string& password) {
  return method.setting.size() != kDesSaltLength && without_what_tbamud_drops(password) == password;
}

}  // namespace riffle::server
