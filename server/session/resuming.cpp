#include "server/session/sessions.hpp"
#include "world/language/wording.hpp"

// The part of a session that logs in by a form or a token.

namespace riffle::server {

bool PlayerSession::is_at_login() const {
  return !closed_ && name_.empty() && dialog_ && dialog_->wants_input();
}

void PlayerSession::log_in(const LoginForm& form) {
  if (!is_at_login()) return;
  const auto admit = [this](const Admission& admission) {
    if (closed_) return;
    name_ = admission.account.name;
    welcome(sessions_.accounts_.tokens().issue({admission.account.id, admission.guest ? name_ : ""}));
    enter(admission);
  };
  dialog_ =
      form_dialog(dialog_context(), form, admit, [this](const std::string& why) { refuse({.why = why}); });
  needs_attention();
}

void PlayerSession::resume(const Resumption& resumption) {
  using enum LoginRefusal::Kind;
  if (!is_at_login()) return;
  Tokens& tokens = sessions_.accounts_.tokens();
  const std::optional<Tokens::Holder> holder = tokens.find(resumption.token);
  const bool is_guest = holder && !holder->guest_name.empty();
  if (!holder || (is_guest && !sessions_.driver_.game().is_in_game(holder->id)))
    return refuse({token_ended, world::worded<"login.ended", "That login has ended.">()});

  const AccountRow account =
      is_guest ? AccountRow{holder->id, holder->guest_name} : *sessions_.accounts_.find(holder->id);
  if (const auto fault = sessions_.accounts_.fault_in_entering(account, address()))
    return refuse({.why = fault->text()});
  const PlayerSession* live = sessions_.of(holder->id);
  if (live != nullptr && !(live->resumable_ && live->resumable_->link == resumption.abandoned_link))
    return refuse({in_play, world::worded<"login.in_play", "{name} is being played from somewhere else.">(
                                account.name)});
  tokens.renew(resumption.token);
  name_ = account.name;
  welcome(resumption.token);
  enter({account, is_guest});
  needs_attention();
}

void PlayerSession::refuse(const LoginRefusal& refusal) {
  if (closed_) return;
  link_.refuse(refusal);
  close(refusal.why);
}

void PlayerSession::welcome(std::string token) {
  constexpr std::size_t kLinkNameBytes = 8;
  resumable_ = std::make_unique<Resumable>(std::move(token), random_name(kLinkNameBytes), Clock::now());
  link_.welcome({name_, sessions_.accounts_.find(name_) == nullptr, resumable_->token, resumable_->link});
}

}  // namespace riffle::server
