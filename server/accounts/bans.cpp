#include "server/accounts/bans.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/log/log.hpp"
#include "world/base/durations.hpp"
#include "world/base/words.hpp"

namespace riffle::server {
namespace {

std::optional<AddressRange> range_of(const BanKey& key) {
  return key.kind == BanKind::address ? AddressRange::parse(key.target) : std::nullopt;
}

}  // namespace

std::string terms_of(const BanRow& ban) {
  return (ban.until ? " until " + spelled(*ban.until) : "") + world::because(ban.reason);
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
    limiter_.ban(*range, "Your address is banned from this server" + terms_of({.until = ban.until}));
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
  const auto found = bans_.find({BanKind::name, world::lowercase(name)});
  return found != bans_.end() ? &found->second : nullptr;
}

const BanRow* Bans::of_guests_from(world::Origin origin) const {
  if (origin == world::Origin{}) return nullptr;
  const auto found =
      std::ranges::find(bans_, origin, [](const auto& entry) { return entry.second.guests_from; });
  return found != bans_.end() ? &found->second : nullptr;
}

std::optional<std::string> Bans::fault_in_taking(std::string_view name) const {
  const std::string wanted = world::lowercase(name);
  if (of_character(name) != nullptr) return "That name is banned. Please choose another.";
  if (bans_.contains({BanKind::reserved, wanted})) return "That name is reserved. Please choose another.";
  for (auto at = bans_.lower_bound({BanKind::forbidden, ""});
       at != bans_.end() && at->first.kind == BanKind::forbidden; ++at) {
    if (wanted.find(at->first.target) != std::string::npos)
      return "That name is not allowed here. Please choose another.";
  }
  return std::nullopt;
}

}  // namespace riffle::server
