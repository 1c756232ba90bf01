#include <fmt/format.h>

#include "server/host/host_commands.hpp"
#include "world/base/words.hpp"
#include "world/language/measures.hpp"

// The commands that change an account.

namespace riffle::server {
namespace {

const Remark kCannotSaveJustNow{Accounts::kCannotSaveNow};

std::string no_account_of(std::string_view name) {
  return world::guest_number_in(name) ? "A guest has no account. To be rid of one: kick or ban"
                                      : "No character has that name.";
}

Remark warning_of_deletion(const world::Game& game, const std::string& name) {
  if (!world::shows(world::Measure::level))
    return {world::wording<"account.deletion_warning_without_level",
                           "This deletes {name}, with all belongings, mail and scores. It cannot be undone.">,
            {name}};
  const std::optional<world::Profile> profile = game.profile_of(name);
  return {world::wording<"account.deletion_warning",
                         "This deletes {name}, of {@level} {level}, with all belongings, mail and scores. It "
                         "cannot be undone.">,
          {name, std::to_string(profile ? profile->level : 1)}};
}

}  // namespace

const AccountRow* HostCommands::account_to_change(const Request& request, std::string_view name) {
  const AccountRow* account = reach_.accounts.find(name);
  const std::optional<std::string> objection =
      account != nullptr ? objection_by_rank(request, account->id, "change") : no_account_of(name);
  if (!objection) return account;
  refuse(request, *objection);
  return nullptr;
}

void HostCommands::set_password(const Request& request) {
  if (request.secret.empty()) return answer(request.ticket, false, {"Usage: setpassword NAME PASSWORD"});
  if (account_to_change(request, request.arguments) == nullptr) return;
  reach_.accounts.set_password(
      request.arguments, request.secret,
      [this, ticket = request.ticket](const AccountRow* account, const Remark& why_not) {
        answer(ticket, account != nullptr,
               {account != nullptr ? fmt::format("{} has a new password.", account->name)
                                   : why_not.in_english()});
      });
}

void HostCommands::password(const Request& request) {
  PlayerSession* session = request.from ? reach_.sessions.of(*request.from) : nullptr;
  if (session == nullptr) return answer(request.ticket, false, {"From here, use: setpassword NAME PASSWORD"});
  session->change_password(request.ticket, request.secret);
}

void HostCommands::rename(const Request& request) {
  const auto [old_name, wanted] = world::first_word(request.arguments);
  if (wanted.empty()) return refuse(request, "Usage: rename NAME NEWNAME");
  const AccountRow* account = account_to_change(request, old_name);
  if (account == nullptr) return;
  if (const auto fault = reach_.accounts.fault_in_naming(wanted, account->id))
    return refuse(request, fault->in_english());
  for (const std::string_view name : {old_name, wanted}) {
    if (reach_.accounts.bans().of_character(name) != nullptr)
      return refuse(request, fmt::format("A ban goes by the name, so first: unban {}", name));
  }
  if (reach_.driver.is_stalled()) return refuse(request, kCannotSaveJustNow.in_english());

  const std::string name = proper_name(wanted);
  const std::string report = fmt::format("{} is now {}.", account->name, name);
  if (PlayerSession* session = reach_.sessions.of(account->id)) session->take_name(name);
  reach_.accounts.rename(account->id, name);
  answer_once_saved(request.ticket, report);
}

void HostCommands::delete_character(const Request& request) {
  const auto [typed_name, rest] = world::first_word(request.arguments);
  if (typed_name.empty() || (!rest.empty() && world::lowercase(rest) != "confirm"))
    return refuse(request, "Usage: delete NAME [confirm]");
  const AccountRow* account = account_to_change(request, typed_name);
  if (account == nullptr) return;
  if (account->id == request.from) return refuse(request, "For your own character: deleteme");
  const std::string name = account->name;
  if (rest.empty())
    return answer(request.ticket, false,
                  {warning_of_deletion(reach_.driver.game(), name).in_english(),
                   fmt::format("To go ahead: delete {} confirm", name)});
  if (reach_.driver.is_stalled()) return refuse(request, kCannotSaveJustNow.in_english());
  reach_.accounts.erase(account->id,
                        world::worded<"account.deleted_by_admin", "An admin has deleted this character.">());
  answer_once_saved(request.ticket, name + " is deleted.");
}

void HostCommands::delete_own_character(const Request& request) {
  PlayerSession* session = request.from ? reach_.sessions.of(*request.from) : nullptr;
  if (session == nullptr) return refuse(request, "From here, use: delete NAME");
  const world::Profile profile = *reach_.driver.game().profile_of(session->name());
  if (profile.is_guest)
    return refuse(
        request, world::worded<"account.guest_cannot_delete", "Nothing is kept of a guest. Just {!quit}.">());
  // Or else the name could be taken again, with a clean slate.
  if (profile.is_sanctioned)
    return refuse(
        request,
        world::worded<"account.muted_cannot_delete", "Not while you are muted. You could ask an admin.">());
  session->confirm_deletion(
      request.ticket, warning_of_deletion(reach_.driver.game(), session->name()).text(), [this, request] {
        const AccountRow* account = reach_.accounts.find(*request.from);
        if (account == nullptr || reach_.driver.is_stalled())
          return refuse(request, kCannotSaveJustNow.text());
        reach_.driver.audit({account->name, "deleteme"});
        reach_.accounts.erase(account->id,
                              world::worded<"account.deleted", "Your character is deleted. Goodbye.">());
        answer(request.ticket, true, {});
      });
}

}  // namespace riffle::server
