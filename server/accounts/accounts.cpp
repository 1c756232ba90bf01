#include "server/accounts/accounts.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <algorithm>
#include <stdexcept>

#include "server/log/log.hpp"
#include "world/base/rng.hpp"
#include "world/base/words.hpp"

namespace riffle::server {
namespace {

/// Words that commands and the login read as something other than a name.
constexpr std::array<std::string_view, 14> kReservedNames{
    "all",  "connect", "console", "create",       "delete", "gold",    "guest",
    "help", "leave",   "quit",    "screenreader", "self",   "someone", "you"};
/// Guests are numbered apart from accounts, so that no saved row can be taken for a later guest's.
constexpr std::uint64_t kFirstGuestId = std::uint64_t{1} << 40U;
constexpr const char* kHashingFailed = "The server is short of memory. Please try again.";

/// Empty if there was not the memory for it.
std::string hash_of(const std::string& password, const PasswordSettings& cost) {
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  const int failed =
      crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), static_cast<unsigned>(cost.passes),
                            static_cast<std::size_t>(cost.memory_kib) * 1024, crypto_pwhash_ALG_ARGON2ID13);
  return failed != 0 ? std::string{} : std::string{hash.data()};
}

}  // namespace

std::optional<std::string> fault_in_name(std::string_view name) {
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
  if (name.size() < 3 || name.size() > 20 || !std::ranges::all_of(name, is_letter))
    return "A name is 3 to 20 letters, from A to Z.";
  if (std::ranges::count(kReservedNames, world::lowercase(name)) > 0)
    return "That word means something else here. Please choose another name.";
  return std::nullopt;
}

std::optional<std::string> fault_in_password(std::string_view password) {
  const auto characters = std::ranges::count_if(
      password, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; });
  return characters < 8 || characters > 128 ? std::optional<std::string>{"A password is 8 to 128 characters."}
                                            : std::nullopt;
}

Accounts::Accounts(EventLoop& loop, WorldDriver& driver, ConnectionLimiter& limiter, const Settings& settings)
    : loop_(loop), driver_(driver), limiter_(limiter), settings_(settings), tokens_(driver, settings) {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
  const PasswordSettings usual;
  if (settings.passwords.memory_kib < usual.memory_kib || settings.passwords.passes < usual.passes) {
    log::warn(
        "passwords.memory_kib or passwords.passes is below its default, so new passwords are easier to "
        "crack");
  }
}

void Accounts::load(SavedState saved) {
  for (AccountRow& account : saved.accounts) {
    last_id_ = std::max(last_id_, account.id);
    std::string name = world::lowercase(account.name);
    AccountRow& kept = by_name_.emplace(std::move(name), std::move(account)).first->second;
    by_id_.put(kept.id, kept);
  }
  tokens_.load(saved.tokens);
  for (const BanRow& ban : saved.bans) {
    bans_[ban.key] = ban;
    if (const auto range = AddressRange::parse(ban.key.target); range && ban.key.kind == BanKind::address)
      limiter_.ban(*range);
  }
}

const AccountRow* Accounts::find(std::string_view name) const {
  const auto found = by_name_.find(world::lowercase(name));
  return found == by_name_.end() ? nullptr : &found->second;
}

const AccountRow* Accounts::find(world::CharacterId id) const { return by_id_.find(id); }

std::optional<std::string> Accounts::fault_in_creating(std::string_view name, const Address& from) {
  if (auto fault = fault_in_name(name)) return fault;
  if (find(name) != nullptr || bans_.contains({BanKind::name, world::lowercase(name)}))
    return "That name is taken.";
  if (driver_.is_stalled())
    return "The world cannot save just now, so no character can be made. Please try again soon.";
  if (!limiter_.is_exempt(from) &&
      creations_.count(from, Clock::now()) >= settings_.limits.accounts_per_hour) {
    return "Too many characters have been made from your address. Please try again in an hour.";
  }
  return std::nullopt;
}

std::chrono::seconds Accounts::delay_for(const Address& from) {
  return guessing_delay(wrong_passwords_.count(from, Clock::now()),
                        settings_.limits.wrong_passwords_per_minute);
}

bool Accounts::has_room(const Done& done) const {
  if (pending_ >= settings_.limits.pending_logins)
    done(nullptr, "Too many people are logging in at once. Please try again in a moment.");
  return pending_ < settings_.limits.pending_logins;
}

void Accounts::off_thread(std::function<std::string()> work, std::function<void(const std::string&)> then) {
  ++pending_;
  hasher_.add([this, work = std::move(work), then = std::move(then)]() mutable {
    loop_.post([this, result = work(), then = std::move(then)] {
      --pending_;
      then(result);
    });
  });
}

void Accounts::create(const std::string& name, std::string password, const Address& from, Done done) {
  if (auto fault = fault_in_creating(name, from); fault || (fault = fault_in_password(password)))
    return done(nullptr, *fault);
  if (!has_room(done)) return;
  off_thread([password = std::move(password), cost = settings_.passwords] { return hash_of(password, cost); },
             [this, name, from, done = std::move(done)](const std::string& hash) {
               // Someone else may have been quicker.
               if (const auto fault = fault_in_creating(name, from); fault || hash.empty())
                 return done(nullptr, fault.value_or(kHashingFailed));
               if (!limiter_.is_exempt(from)) creations_.add(from, Clock::now());
               last_id_ = last_id_.next();
               AccountRow& account =
                   by_name_[world::lowercase(name)] = {last_id_, world::capitalized(name), hash, wall_time()};
               by_id_.put(account.id, account);
               driver_.next_batch().accounts.push_back(account);
               done(&account, {});
             });
}

void Accounts::verify(const std::string& name, std::string password, const Address& from, Done done) {
  const AccountRow* account = find(name);
  if (account == nullptr)
    return done(nullptr, "Nobody has that name. To make a character: create NAME PASSWORD");
  if (!has_room(done)) return;
  const auto matching_hash = [password = std::move(password), hash = account->password_hash] {
    return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0 ? hash
                                                                                         : std::string{};
  };
  off_thread(matching_hash, [this, account, from, done = std::move(done)](const std::string& matched) {
    if (matched.empty() || matched != account->password_hash) {
      ++failed_logins_;
      if (!limiter_.is_exempt(from)) wrong_passwords_.add(from, Clock::now());
      log::info("wrong password for {} from {}", account->name, from.to_string());
      return done(nullptr, "Wrong password.");
    }
    const auto ban = bans_.find({BanKind::name, world::lowercase(account->name)});
    if (ban == bans_.end()) return done(account, {});
    done(nullptr, fmt::format("This character is banned{}{}", ban->second.reason.empty() ? "." : ": ",
                              ban->second.reason));
  });
}

void Accounts::set_password(const std::string& name, std::string password, Done done) {
  if (find(name) == nullptr) return done(nullptr, "No character has that name.");
  if (const auto fault = fault_in_password(password)) return done(nullptr, *fault);
  if (driver_.is_stalled()) return done(nullptr, "The world cannot save just now. Please try again soon.");
  if (!has_room(done)) return;
  off_thread([password = std::move(password), cost = settings_.passwords] { return hash_of(password, cost); },
             [this, name, done = std::move(done)](const std::string& hash) {
               if (hash.empty()) return done(nullptr, kHashingFailed);
               AccountRow& account = by_name_.at(world::lowercase(name));
               account.password_hash = hash;
               tokens_.end_all_of(account.id);
               driver_.next_batch().accounts.push_back(account);
               driver_.after_commit([&account, done] { done(&account, {}); });
             });
}

world::Origin Accounts::origin_of(const Address& address) const {
  return limiter_.is_exempt(address) ? world::Origin{} : mark_of(address);
}

world::Origin Accounts::mark_of(const Address& address) {
  return {world::stable_hash(address.subscriber().to_string())};
}

std::optional<AccountRow> Accounts::new_guest(const Address& from) {
  constexpr int kMostInASecond = 10;
  if (guests_made_.count(from, Clock::now()) >= kMostInASecond) return std::nullopt;
  if (!limiter_.is_exempt(from)) guests_made_.add(from, Clock::now());
  ++guests_;
  return AccountRow{.id = {kFirstGuestId + guests_}, .name = fmt::format("Guest{}", guests_)};
}

void Accounts::ban(const BanRow& ban) {
  bans_[ban.key] = ban;
  if (const auto range = AddressRange::parse(ban.key.target); range && ban.key.kind == BanKind::address)
    limiter_.ban(*range);
  if (const AccountRow* account = find(ban.key.target)) tokens_.end_all_of(account->id);
  driver_.next_batch().bans.push_back(ban);
}

bool Accounts::unban(const BanKey& key) {
  if (bans_.erase(key) == 0) return false;
  if (const auto range = AddressRange::parse(key.target); range && key.kind == BanKind::address)
    limiter_.unban(*range);
  SaveBatch& batch = driver_.next_batch();
  std::erase_if(batch.bans, [&](const BanRow& ban) { return ban.key == key; });
  batch.lifted_bans.push_back(key);
  return true;
}

}  // namespace riffle::server
