#include "server/session/sessions.hpp"
#include "world/language/wording.hpp"

// The part of a session that asks for a password once the player is in the game, or was asking at an upgrade.

namespace riffle::server {

bool PlayerSession::prepare_to_ask_password(world::Ticket ticket) {
  const bool is_guest = sessions_.accounts_.find(name_) == nullptr;
  if (is_guest || in_keys_) {
    sessions_.driver_.apply(world::HostAnswered{
        ticket,
        false,
        {is_guest ? world::worded<"account.guest_has_no_password", "A guest has no password.">()
                  : world::worded<"account.leave_full_screen", "Leave the full screen first, with q.">()}});
    return false;
  }
  release_held();
  password_ticket_ = ticket;
  dialog_is_over_ = false;
  needs_attention();
  return true;
}

void PlayerSession::end_password_dialog(bool ok, std::string remark) {
  dialog_is_over_ = true;
  if (const auto ticket = std::exchange(password_ticket_, std::nullopt))
    sessions_.driver_.apply(world::HostAnswered{*ticket, ok, {std::move(remark)}});
  needs_attention();
}

void PlayerSession::change_password(world::Ticket ticket, const std::string& typed) {
  if (!prepare_to_ask_password(ticket)) return;
  dialog_ = password_dialog(dialog_context(), name_, typed, [this](bool ok, std::string remark) {
    if (ok && resumable_ && who_) welcome(sessions_.accounts_.tokens().issue({*who_}));
    end_password_dialog(ok, std::move(remark));
  });
}

void PlayerSession::confirm_deletion(world::Ticket ticket, const std::string& warning,
                                     std::function<void()> confirmed) {
  if (!prepare_to_ask_password(ticket)) return;
  dialog_ = confirming_dialog(
      dialog_context(), name_, warning,
      [this, confirmed = std::move(confirmed)](bool ok, const std::string& why_not) {
        if (!ok || !who_)
          return end_password_dialog(
              false, why_not + world::worded<"account.nothing_deleted", "Nothing is deleted.">());
        dialog_is_over_ = true;
        password_ticket_.reset();
        confirmed();
      });
}

void PlayerSession::let_secret_lapse() {
  release_held();
  if (!who_) set_login_deadline();
  dialog_ = lapsed_dialog(dialog_context(), [this] {
    dialog_is_over_ = true;
    owes_login_ = !who_;
    if (who_) pass_on(world::Typed{*who_, ""});  // For a prompt.
    needs_attention();
  });
  needs_attention();
}

}  // namespace riffle::server
