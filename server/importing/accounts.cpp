#include "server/importing/accounts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <thread>

#include "server/accounts/crypt_hashes.hpp"
#include "server/accounts/passwords.hpp"
#include "server/files/side_by_side.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::server {
namespace {

/// To compare the passwords themselves would cost as much as to hash them, and anything quicker that was kept
/// of one would be a weak hash.
bool is_as_last_imported(const AccountRow& account, const OldPassword& now,
                         std::chrono::sys_seconds last_login) {
  if (!account.old_password || now.file_time == 0 || last_login > account.last_login) return false;
  const OldPassword& before = *account.old_password;
  return before.file_time == now.file_time && before.setting == now.setting &&
         before.kept_length == now.kept_length;
}

unsigned threads_for_hashing(const PasswordSettings& cost) {
  constexpr int kMostKibAtOnce = 1024 * 1024;
  return std::min(std::thread::hardware_concurrency(),
                  static_cast<unsigned>(kMostKibAtOnce / cost.memory_kib));
}

}  // namespace

AccountImport::AccountImport(const world::Game& game, const SavedState& saved)
    : game_(game), tokens_(saved.tokens), last_(saved.last) {
  for (const AccountRow& account : saved.accounts) {
    saved_.emplace(account.id, account);
    last_.character = std::max(last_.character, account.id);
    looks_.add(account.name, account.id);
    if (!game.profile_of(account.name)) names_outside_world_.insert(world::folded(account.name));
  }
}

std::optional<std::string> AccountImport::fault_in_naming(const std::string& name,
                                                          world::CharacterId id) const {
  if (const std::optional<Remark> fault = fault_in_imported_name(name)) return fault->in_english();
  const std::optional<world::Profile> holder = game_.profile_of(name);
  if ((holder && holder->id != id) || names_outside_world_.contains(world::folded(name)))
    return "That name is taken.";
  return std::nullopt;
}

std::variant<world::CharacterId, std::string> AccountImport::open(const std::string& name) {
  if (std::optional<std::string> fault = fault_in_naming(name, {})) return *std::move(fault);
  for (const world::CharacterId other : looks_.owners_like(name)) {
    // This import may have deleted or renamed the other since.
    const std::string& others_name = saved_.at(other).name;
    if (game_.profile_of(others_name)) return fmt::format("That name looks too much like {}.", others_name);
  }
  names_outside_world_.insert(world::folded(name));
  last_.character = last_.character.next();
  return last_.character;
}

AccountRow AccountImport::row_for(const world::ImportedAccount& imported) const {
  const std::string name = game_.rights_of(imported.id).name;
  const auto earlier = saved_.find(imported.id);
  if (earlier == saved_.end()) return {.id = imported.id, .name = name, .created = imported.created};
  AccountRow row = earlier->second;
  if (world::folded(name) != world::folded(row.name)) {
    if (const std::optional<std::string> fault = fault_in_naming(name, row.id))
      throw std::runtime_error(fmt::format("{} cannot be renamed {}, so nothing was imported. {}", row.name,
                                           world::printable(name), *fault));
  }
  row.name = name;
  return row;
}

std::vector<std::string> AccountImport::take(const std::vector<world::ImportedAccount>& imported,
                                             const FileTime& time_of_file) {
  std::vector<PasswordField> fields;
  fields.reserve(imported.size());
  for (const world::ImportedAccount& one : imported) fields.push_back({one.old_name, one.password});
  std::vector<std::optional<OldPassword>> methods = methods_of(fields);

  std::vector<std::string> report;
  int confirmed = 0;
  int unchanged = 0;
  for (std::size_t index = 0; index < imported.size(); ++index) {
    const world::ImportedAccount& one = imported[index];
    std::optional<OldPassword>& method = methods[index];
    if (method) method->file_time = time_of_file(one.old_name);
    AccountRow& row = rows_.emplace_back(row_for(one));
    if (!row.old_password && !row.password_hash.empty()) {
      ++confirmed;
    } else if (!method) {
      row.password_hash.clear();
      row.old_password.reset();
      report.push_back(fmt::format(
          "{0} has no password that can be checked. To give one: riffle ctl setpassword {0} PASSWORD",
          row.name));
    } else if (is_as_last_imported(row, *method, one.last_login)) {
      ++unchanged;
    } else {
      row.old_password = *method;
      unhashed_.push_back({rows_.size() - 1, one.password});
    }
    if (one.last_login >= row.last_login) {
      row.last_login = one.last_login;
      row.last_host = world::printable(one.last_host);
    }
    row.is_cleared = one.is_cleared;
  }
  report.insert(report.begin(), fmt::format("Passwords: {} wrapped in argon2id, {} unchanged since the last "
                                            "import, {} kept as set here, {} unusable.",
                                            unhashed_.size(), unchanged, confirmed, report.size()));
  return report;
}

void AccountImport::hash_passwords(const PasswordSettings& cost,
                                   const std::function<void(std::size_t, std::size_t)>& progress) {
  prepare_to_hash();
  std::mutex counting;
  std::size_t done = 0;
  side_by_side(unhashed_.size(), threads_for_hashing(cost), [&](std::size_t index) {
    std::string& hash = rows_[unhashed_[index].row].password_hash;
    hash = hash_of(unhashed_[index].kept, cost);
    if (hash.empty())
      throw std::runtime_error("there is too little memory to hash the passwords, so nothing was imported");
    const std::scoped_lock lock{counting};
    progress(++done, unhashed_.size());
  });
}

void AccountImport::add_to(SaveBatch& clearing, SaveBatch& batch) const {
  clearing.removed_accounts = batch.world.removed_characters;
  std::set<world::CharacterId> with_other_password;
  for (const AccountRow& row : rows_) {
    const auto earlier = saved_.find(row.id);
    if (earlier == saved_.end()) continue;
    if (earlier->second.name != row.name) clearing.accounts.push_back({row.id, std::to_string(row.id.value)});
    if (earlier->second.password_hash != row.password_hash) with_other_password.insert(row.id);
  }
  for (const TokenRow& token : tokens_) {
    if (with_other_password.contains(token.account)) batch.ended_tokens.push_back(token.hash);
  }
  batch.accounts = rows_;
  batch.last = last_;
}

}  // namespace riffle::server
