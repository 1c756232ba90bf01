#include "server/accounts/tokens.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

#include <algorithm>
#include <array>

namespace riffle::server {
namespace {

constexpr std::size_t kTokenBytes = 32;
constexpr std::size_t kMostTokensOfOne = 10;

/// A token is as hard to guess as a key, so a quick hash is enough.
std::string hash_of_token(std::string_view token) {
  const std::vector<unsigned char> bytes{token.begin(), token.end()};
  std::array<unsigned char, crypto_generichash_BYTES> hash{};
  crypto_generichash(hash.data(), hash.size(), bytes.data(), bytes.size(), nullptr, 0);
  return fmt::format("{:02x}", fmt::join(hash, ""));
}

}  // namespace

std::string random_name(std::size_t bytes) {
  std::vector<unsigned char> random(bytes);
  randombytes_buf(random.data(), random.size());
  return fmt::format("{:02x}", fmt::join(random, ""));
}

void Tokens::load(const std::vector<TokenRow>& saved) {
  for (const TokenRow& row : saved) {
    by_hash_[row.hash] = {{row.account}, row.expires};
    by_holder_.emplace(row.account, row.hash);
  }
  sweep();
}

std::string Tokens::issue(Holder holder) {
  if (by_hash_.size() > 2 * size_after_sweep_) sweep();
  if (const std::vector<std::string> own = hashes_of(holder.id); own.size() >= kMostTokensOfOne)
    erase(std::ranges::min(own, {}, [&](const std::string& hash) { return by_hash_.at(hash).expires; }));
  std::string token = random_name(kTokenBytes);
  const std::string hash = hash_of_token(token);
  by_holder_.emplace(holder.id, hash);
  by_hash_[hash] = {std::move(holder)};
  extend(hash);
  return token;
}

std::optional<Tokens::Holder> Tokens::find(std::string_view token) const {
  const auto found = by_hash_.find(hash_of_token(token));
  if (found == by_hash_.end() || found->second.expires <= wall_time()) return std::nullopt;
  return found->second.holder;
}

void Tokens::renew(std::string_view token) {
  if (const std::string hash = hash_of_token(token); by_hash_.contains(hash)) extend(hash);
}

void Tokens::end(std::string_view token) { erase(hash_of_token(token)); }

void Tokens::end_all_of(world::CharacterId id) {
  for (const std::string& hash : hashes_of(id)) erase(hash);
}

std::vector<TokenRow> Tokens::rows() const {
  std::vector<TokenRow> rows;
  for (const auto& [hash, entry] : by_hash_) {
    if (entry.holder.guest_name.empty()) rows.push_back({hash, entry.holder.id, entry.expires});
  }
  return rows;
}

std::vector<Tokens::OfGuest> Tokens::of_guests() const {
  std::vector<OfGuest> tokens;
  for (const auto& [hash, entry] : by_hash_) {
    if (!entry.holder.guest_name.empty()) tokens.push_back({hash, entry.holder});
  }
  return tokens;
}

void Tokens::take_over(const OfGuest& token) {
  by_holder_.emplace(token.holder.id, token.hash);
  by_hash_[token.hash] = {token.holder};
  extend(token.hash);
}

void Tokens::extend(const std::string& hash) {
  Entry& entry = by_hash_.at(hash);
  entry.expires = wall_time() + settings_.http.token_lifetime;
  if (entry.holder.guest_name.empty())
    driver_.next_batch().tokens.push_back({hash, entry.holder.id, entry.expires});
}

void Tokens::erase(const std::string& hash) {
  const auto entry = by_hash_.extract(hash);
  if (!entry) return;
  by_holder_.erase({entry.mapped().holder.id, hash});
  if (entry.mapped().holder.guest_name.empty()) driver_.next_batch().ended_tokens.push_back(hash);
}

std::vector<std::string> Tokens::hashes_of(world::CharacterId id) const {
  std::vector<std::string> hashes;
  for (auto at = by_holder_.lower_bound({id, ""}); at != by_holder_.end() && at->first == id; ++at)
    hashes.push_back(at->second);
  return hashes;
}

void Tokens::sweep() {
  std::vector<std::string> ended;
  for (const auto& [hash, entry] : by_hash_) {
    const bool is_of_a_gone_guest =
        !entry.holder.guest_name.empty() && !driver_.game().is_in_game(entry.holder.id);
    if (is_of_a_gone_guest || entry.expires <= wall_time()) ended.push_back(hash);
  }
  for (const std::string& hash : ended) erase(hash);
  size_after_sweep_ = by_hash_.size();
}

}  // namespace riffle::server
