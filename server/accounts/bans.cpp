#include "server/accounts/bans.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/accounts/names.hpp"
#include "server/log/log.hpp"
#include "world/base/durations.hpp"
#include "world/base/words.hpp"

namespace riffle::server {
namespace {

std::optional<AddressRange> range_of(const BanKey& key) {
  return key.kind == BanKind::address ? AddressRange::parse(key.target) : std::nullopt;
}

}  // namespace

std::string_view word_for_site_ban(BanKind kind) {
  const auto* found = std::ranges::find(kSiteBans, kind, &std::pair<std::string_view, BanKind>::second);
  return found != kSiteBans.end() ? found->first : std::string_view{};
}

std::string terms_of(const BanRow& ban) {
  return (ban.until ? " until " + spelled(*ban.until) : "") + world::because(ban.reason);
}

Remark notice_of_ban(world::Wording wording, const BanRow& ban) {
  return {wording, {ban.until ? spelled(*ban.until) : "", ban.reason}};
}

Remark notice_to_guests(const BanRow& ban) {
  return notice_of_ban(world::wording<"login.guests_banned",
                                      "Guests from your address are banned{until|empty=| until {until}}.">,
                       ban);
}

void Bans::load(const std::vector<BanRow>& saved) {
  for (const BanRow& ban : saved) enforce(ban);
  lift_those_that_have_ended();
}

void Bans::add(const BanRow& ban) {
  enforce(ban);
  driver_.next_batch().bans.push_back(ban);
  lift_those_that_have_ended();
}

void Bans::enforce(const BanRow& ban) {
  bans_[ban.key] = ban;
  // The reason is left out, since others may share the address.
  if (const auto range = range_of(ban.key))
    limiter_.ban(
        *range,
        notice_of_ban(world::wording<"server.address_banned",
                                     "Your address is banned from this server{until|empty=| until {until}}.">,
                      ban));
}

bool Bans::lift(const BanKey& key) {
  if (bans_.erase(key) == 0) return false;
  if (const auto range = range_of(key)) limiter_.unban(*range);
  SaveBatch& batch = driver_.next_batch();
  std::erase_if(batch.bans, [&](const BanRow& ban) { return ban.key == key; });
  batch.lifted_bans.push_back(key);
  return true;
}

void Bans::lift_those_that_have_ended() {
  // The calendar's clock can be set, so it is looked at this often in any case.
  std::chrono::seconds wait = std::chrono::minutes{1};
  std::vector<BanKey> ended;
  for (const auto& [key, ban] : bans_) {
    if (!ban.until) continue;
    const std::chrono::seconds left = *ban.until - wall_time();
    if (left.count() <= 0) ended.push_back(key);
    if (left.count() > 0) wait = std::min(wait, left);
  }
  for (const BanKey& key : ended) {
    log::info("the ban on {} has ended", key.target);
    lift(key);
  }
  next_end_.set(wait, [this] { lift_those_that_have_ended(); });
}

const BanRow* Bans::of_character(std::string_view name) const {
  const auto found = bans_.find({BanKind::name, world::folded(name)});
  return found != bans_.end() ? &found->second : nullptr;
}

const BanRow* Bans::of_guests_from(world::Origin origin) const {
  if (origin == world::Origin{}) return nullptr;
  const auto found =
      std::ranges::find(bans_, origin, [](const auto& entry) { return entry.second.guests_from; });
  return found != bans_.end() ? &found->second : nullptr;
}

const BanRow* Bans::of_site(BanKind kind, const Address& address) const {
  for (auto at = bans_.lower_bound({kind, ""}); at != bans_.end() && at->first.kind == kind; ++at) {
    const std::optional<AddressRange> range = AddressRange::parse(at->first.target);
    if (range && range->contains(address)) return &at->second;
  }
  return nullptr;
}

const BanRow* Bans::first_of(BanKind kind) const {
  const auto found = bans_.lower_bound({kind, ""});
  return found != bans_.end() && found->first.kind == kind ? &found->second : nullptr;
}

std::optional<Wizlock> Bans::wizlock() const {
  const BanRow* row = first_of(BanKind::wizlock);
  if (row == nullptr) return std::nullopt;
  std::optional<Wizlock> lock = Wizlock::parse(row->key.target);
  if (lock) lock->reason = row->reason;
  return lock;
}

std::optional<Remark> Bans::fault_in_being_new(const Address& from) const {
  if (const std::optional<Wizlock> lock = wizlock()) return lock->notice();
  for (const BanKind kind : {BanKind::creation, BanKind::uncleared}) {
    if (const BanRow* ban = of_site(kind, from))
      return notice_of_ban(
          world::wording<
              "login.new_characters_banned",
              "No new characters or guests may come from your address{until|empty=| until {until}}.">,
          *ban);
  }
  return std::nullopt;
}

std::optional<Remark> Bans::fault_in_taking(std::string_view name) const {
  const std::string wanted = world::folded(name);
  const auto has_one = [&](BanKind kind, const auto& fits) {
    for (auto at = bans_.lower_bound({kind, ""}); at != bans_.end() && at->first.kind == kind; ++at) {
      if (fits(at->first.target)) return true;
    }
    return false;
  };
  const auto is_like = [&](const std::string& target) { return look_alike(name, target); };
  const auto is_inside = [&](const std::string& target) { return wanted.find(target) != std::string::npos; };
  if (has_one(BanKind::name, is_like))
    return world::wording<"account.name_banned", "That name is banned. Please choose another.">;
  if (has_one(BanKind::reserved, is_like))
    return world::wording<"account.name_reserved", "That name is reserved. Please choose another.">;
  if (has_one(BanKind::forbidden, is_inside))
    return world::wording<"account.name_forbidden", "That name is not allowed here. Please choose another.">;
  return std::nullopt;
}

}  // namespace riffle::server
