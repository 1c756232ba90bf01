#include "server/accounts/passwords.hpp"

#include <sodium.h>

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>

#include "server/accounts/crypt_hashes.hpp"
#include "world/base/words.hpp"

namespace riffle::server {
namespace {

bool is_hash_of(const std::string& hash, const std::string& password) {
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

}  // namespace

void prepare_to_hash() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

std::optional<Remark> fault_in_password(std::string_view password) {
  const auto characters = std::ranges::count_if(
      password, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; });
  if (characters < 8 || characters > 128)
    return world::wording<"account.password_length", "A password is 8 to 128 characters.">;
  return std::nullopt;
}

// A hash starts as "$argon2id$v=19$m=19456,t=2,p=1$". Its cost is the memory times the passes.
bool is_weaker_than(std::string_view hash, const PasswordSettings& cost) {
  const auto number_after = [&](std::string_view mark) {
    const std::string_view rest =
        hash.substr(std::min(hash.find(mark), hash.size() - mark.size()) + mark.size());
    return world::parse_count(rest.substr(0, rest.find(',')), std::numeric_limits<int>::max()).value_or(0);
  };
  const std::pair had{number_after("$m="), number_after(",t=")};
  return had.first * had.second < std::int64_t{cost.memory_kib} * cost.passes;
}

std::string hash_of(const std::string& password, const PasswordSettings& cost) {
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  const int failed =
      crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), static_cast<unsigned>(cost.passes),
                            static_cast<std::size_t>(cost.memory_kib) * 1024, crypto_pwhash_ALG_ARGON2ID13);
  return failed != 0 ? std::string{} : std::string{hash.data()};
}

PasswordCheck check_password(const AccountRow& account, const std::string& password,
                             const PasswordSettings& cost) {
  if (!account.old_password) return {.is_right = is_hash_of(account.password_hash, password)};
  const OldPassword& old = *account.old_password;
  const auto matches = [&](const std::string& kept) { return is_hash_of(account.password_hash, kept); };
  if (std::ranges::none_of(as_the_old_game_kept(old, password), matches)) return {};
  if (fault_in_password(password)) return {.is_right = true};
  if (is_hash_of(old.given_once, password))
    return {.is_right = true, .whole_hash = old.given_once, .is_confirmed = true};
  return {.is_right = true,
          .whole_hash = hash_of(password, cost),
          .is_confirmed = counted_in_full(old, password)};
}

}  // namespace riffle::server
