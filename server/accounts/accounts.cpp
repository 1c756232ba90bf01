#include "server/accounts/accounts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "server/accounts/login_words.hpp"
#include "server/accounts/wizlock.hpp"
#include "server/log/log.hpp"
#include "world/base/rng.hpp"
#include "world/base/words.hpp"

namespace riffle::server {
namespace {

/// Guests are numbered apart from accounts, so that no saved row can be taken for a later guest's.
constexpr std::uint64_t kFirstGuestId = std::uint64_t{1} << 40U;
constexpr world::Wording kHashingFailed =
    world::wording<"account.short_of_memory", "The server is short of memory. Please try again.">;
constexpr world::Wording kNoSuchCharacter =
    world::wording<"account.no_such_character", "No character has that name.">;

}  // namespace

Accounts::Accounts(EventLoop& loop, WorldDriver& driver, ConnectionLimiter& limiter, const Settings& settings)
    : loop_(loop),
      driver_(driver),
      limiter_(limiter),
      settings_(settings),
      tokens_(driver, settings),
      bans_(loop, driver, limiter),
      turns_(settings.limits.wrong_passwords_per_minute) {
  prepare_to_hash();
  const PasswordSettings usual;
  if (settings.passwords.memory_kib < usual.memory_kib || settings.passwords.passes < usual.passes) {
    log::warn(
        "passwords.memory_kib or passwords.passes is below its default, so new passwords are easier to "
        "crack");
  }
}

void Accounts::add_all_to(SaveBatch& batch) const {
  for (const auto& [name, account] : by_name_) batch.accounts.push_back(account);
  for (const auto& [key, ban] : bans_.all()) batch.bans.push_back(ban);
  std::ranges::move(tokens_.rows(), std::back_inserter(batch.tokens));
  batch.last = {last_id_, guests_};
}

void Accounts::load(SavedState saved) {
  last_id_ = saved.last.character;
  guests_ = saved.last.guest;
  for (AccountRow& account : saved.accounts) {
    last_id_ = std::max(last_id_, account.id);
    std::string name = world::folded(account.name);
    AccountRow& kept = by_name_.emplace(std::move(name), std::move(account)).first->second;
    by_id_.put(kept.id, kept);
  }
  tokens_.load(saved.tokens);
  bans_.load(saved.bans);
  if (const std::optional<Wizlock> lock = bans_.wizlock())
    log::warn("{} To open it: riffle ctl wizlock off", lock->description());
}

const AccountRow* Accounts::find(std::string_view name) const {
  const auto found = by_name_.find(world::folded(name));
  return found == by_name_.end() ? nullptr : &found->second;
}

const AccountRow* Accounts::find(world::CharacterId id) const { return by_id_.find(id); }

std::optional<Remark> Accounts::fault_in_naming(std::string_view name, world::CharacterId id) {
  if (auto fault = fault_in_new_name(name)) return fault;
  if (const AccountRow* other = find(name); other != nullptr && other->id != id)
    return world::wording<"account.name_taken", "That name is taken.">;
  if (!looks_) {
    looks_.emplace();
    for (const auto& [key, account] : by_name_) looks_->add(account.name, account.id);
  }
  if (looks_->has_one_like(name, id))
    return world::wording<"account.name_looks_taken",
                          "That name looks too much like another character's. Please choose another.">;
  return std::nullopt;
}

std::optional<Remark> Accounts::fault_in_creating(std::string_view name, const Address& from) {
  if (auto fault = fault_in_naming(name)) return fault;
  if (auto fault = bans_.fault_in_taking(name)) return fault;
  if (auto fault = bans_.fault_in_being_new(from)) return fault;
  if (driver_.is_stalled())
    return world::wording<
        "account.cannot_save_new",
        "The world cannot save just now, so no character can be made. Please try again soon.">;
  if (!limiter_.is_exempt(from) &&
      creations_.count(from, Clock::now()) >= settings_.limits.accounts_per_hour) {
    return world::wording<
        "account.too_many_made",
        "Too many characters have been made from your address. Please try again in an hour.">;
  }
  return std::nullopt;
}

std::optional<std::chrono::seconds> Accounts::take_turn_to_verify(std::string_view name,
                                                                  const Address& from) {
  const std::chrono::seconds for_address =
      guessing_delay(wrong_passwords_.count(from, Clock::now()), settings_.limits.wrong_passwords_per_minute);
  const std::optional<world::Profile> profile = driver_.game().profile_of(name);
  // So that guesses from elsewhere cannot keep the owner out.
  const bool is_from_home = profile && !limiter_.is_exempt(from) && profile->last_origin == origin_of(from);
  if (!profile || is_from_home) return for_address;
  const std::optional<std::chrono::seconds> for_account = turns_.take_turn(profile->id, Clock::now());
  return for_account ? std::optional{std::max(*for_account, for_address)} : std::nullopt;
}

bool Accounts::has_room(const Done& done) const {
  if (pending_ >= settings_.limits.pending_logins)
    done(nullptr, world::wording<"login.too_many_at_once",
                                 "Too many people are logging in at once. Please try again in a moment.">);
  return pending_ < settings_.limits.pending_logins;
}

void Accounts::off_thread(std::function<std::string()> work, std::function<void(const std::string&)> then) {
  ++pending_;
  hasher_.add([this, work = std::move(work), then = std::move(then)]() mutable {
    loop_.post([this, result = work(), then = std::move(then)] {
      --pending_;
      then(result);
      if (pending_ == 0) weaker_hashes_.clear();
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
               driver_.note_last_numbers({last_id_, guests_});
               AccountRow& account =
                   by_name_[world::folded(name)] = {last_id_, proper_name(name), hash, wall_time()};
               if (looks_) looks_->add(account.name, account.id);
               by_id_.put(account.id, account);
               driver_.next_batch().accounts.push_back(account);
               done(&account, {});
             });
}

void Accounts::verify(const std::string& name, const std::string& password, const Address& from, Done done) {
  const AccountRow* account = find(name);
  if (account == nullptr)
    return done(
        nullptr,
        {world::wording<"login.nobody", "Nobody has that name. To make a character: {create} NAME PASSWORD">,
         {std::string{kCreateWord.shown()}}});
  if (!has_room(done)) return;
  const auto check = std::make_shared<PasswordCheck>();
  const auto matching_hash = [check, password, row = *account, cost = settings_.passwords] {
    *check = check_password(row, password, cost);
    return check->is_right ? row.password_hash : std::string{};
  };
  off_thread(matching_hash, [this, id = account->id, check, password, from,
                             done = std::move(done)](const std::string& matched) {
    AccountRow* current = by_id_.find(id);
    if (current == nullptr) return done(nullptr, kNoSuchCharacter);
    if (matched.empty() || !is_hash_of_current_password(*current, matched)) {
      ++failed_logins_;
      if (!limiter_.is_exempt(from)) wrong_passwords_.add(from, Clock::now());
      log::info("wrong password for {} from {}", current->name, from.to_string());
      return done(nullptr, world::wording<"login.wrong_password", "Wrong password.">);
    }
    if (const BanRow* ban = bans_.of_character(current->name))
      return done(nullptr,
                  notice_of_ban(
                      world::wording<
                          "login.character_banned",
                          "This character is banned{until|empty=| until {until}}{reason|empty=.|: {reason}}">,
                      *ban));
    turns_.note_right_password(id);
    if (current->old_password) {
      take_whole_password(*current, *check);
    } else if (matched == current->password_hash) {
      strengthen(*current, password);
    }
    done(current, {});
  });
}

void Accounts::take_whole_password(AccountRow& account, const PasswordCheck& check) {
  if (check.whole_hash.empty()) return;
  if (check.is_confirmed) {
    weaker_hashes_[account.id] = std::exchange(account.password_hash, check.whole_hash);
    account.old_password.reset();
    log::info("{} has confirmed a whole password", account.name);
  } else {
    account.old_password->given_once = check.whole_hash;
  }
  driver_.next_batch().accounts.push_back(account);
}

std::optional<Remark> Accounts::fault_in_entering(const AccountRow& account, const Address& from) const {
  if (const BanRow* ban = bans_.of_site(BanKind::uncleared, from); ban != nullptr && !account.is_cleared)
    return notice_of_ban(world::wording<"login.not_cleared",
                                        "Only characters whom the staff have cleared may come from your "
                                        "address{until|empty=| until {until}}.">,
                         *ban);
  const std::optional<Wizlock> lock = bans_.wizlock();
  // A wizlock puts nobody out, so one whose link has only dropped may come back.
  if (!lock || driver_.game().is_in_game(account.id)) return std::nullopt;
  const std::optional<world::Profile> profile = driver_.game().profile_of(account.name);
  if (lock->admits(driver_.game().rights_of(account.id).role, profile ? profile->level : 1))
    return std::nullopt;
  return lock->notice();
}

void Accounts::note_login(world::CharacterId id, const Address& from) {
  AccountRow* account = by_id_.find(id);
  if (account == nullptr) return;
  account->last_login = wall_time();
  account->last_host = from.to_string();
  // While nothing can be saved, each login would add a row to what waits.
  if (!driver_.is_stalled()) driver_.next_batch().accounts.push_back(*account);
}

void Accounts::set_cleared(world::CharacterId id, bool is_cleared) {
  AccountRow& account = *by_id_.find(id);
  account.is_cleared = is_cleared;
  driver_.next_batch().accounts.push_back(account);
}

bool Accounts::is_hash_of_current_password(const AccountRow& account, const std::string& hash) const {
  const auto weaker = weaker_hashes_.find(account.id);
  return hash == account.password_hash || (weaker != weaker_hashes_.end() && weaker->second == hash);
}

void Accounts::strengthen(const AccountRow& account, std::string password) {
  if (!is_weaker_than(account.password_hash, settings_.passwords)) return;
  off_thread([password = std::move(password), cost = settings_.passwords] { return hash_of(password, cost); },
             [this, id = account.id, old_hash = account.password_hash](const std::string& hash) {
               AccountRow* current = by_id_.find(id);
               if (hash.empty() || current == nullptr || current->password_hash != old_hash) return;
               weaker_hashes_[id] = std::exchange(current->password_hash, hash);
               driver_.next_batch().accounts.push_back(*current);
             });
}

void Accounts::set_password(const std::string& name, std::string password, Done done) {
  if (find(name) == nullptr) return done(nullptr, kNoSuchCharacter);
  if (const auto fault = fault_in_password(password)) return done(nullptr, *fault);
  if (driver_.is_stalled()) return done(nullptr, kCannotSaveNow);
  if (!has_room(done)) return;
  off_thread([password = std::move(password), cost = settings_.passwords] { return hash_of(password, cost); },
             [this, id = find(name)->id, done = std::move(done)](const std::string& hash) {
               if (hash.empty()) return done(nullptr, kHashingFailed);
               AccountRow* account = by_id_.find(id);
               if (account == nullptr) return done(nullptr, kNoSuchCharacter);
               account->password_hash = hash;
               account->old_password.reset();
               weaker_hashes_.erase(id);
               tokens_.end_all_of(id);
               driver_.next_batch().accounts.push_back(*account);
               driver_.after_commit([changed = *account, done] { done(&changed, {}); });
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
  driver_.note_last_numbers({last_id_, guests_});
  return AccountRow{.id = {kFirstGuestId + guests_}, .name = fmt::format("Guest{}", guests_)};
}

std::optional<Remark> Accounts::fault_in_visiting(const Address& from) const {
  if (!settings_.guests)
    return world::wording<"login.no_guests",
                          "This game takes no guests. You are welcome to make a character.">;
  if (const BanRow* ban = bans_.of_guests_from(origin_of(from))) return notice_to_guests(*ban);
  return bans_.fault_in_being_new(from);
}

void Accounts::rename(world::CharacterId id, const std::string& name) {
  if (looks_) {
    looks_->remove(find(id)->name, id);
    looks_->add(name, id);
  }
  auto entry = by_name_.extract(world::folded(find(id)->name));
  entry.key() = world::folded(name);
  entry.mapped().name = name;
  driver_.next_batch().accounts.push_back(by_name_.insert(std::move(entry)).position->second);
  driver_.apply(world::Renamed{id, name});
}

void Accounts::erase(world::CharacterId id, std::string farewell) {
  tokens_.end_all_of(id);
  if (looks_) looks_->remove(find(id)->name, id);
  by_name_.erase(world::folded(find(id)->name));
  by_id_.erase(id);
  driver_.next_batch().removed_accounts.push_back(id);
  driver_.apply(world::Erased{id, std::move(farewell)});
}

}  // namespace riffle::server
