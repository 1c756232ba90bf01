#include "server/session/player_session.hpp"

#include <algorithm>

#include "server/log/log.hpp"

namespace riffle::server {
namespace {

/// With this many messages waiting for the disk, a player's own commands wait too.
constexpr std::size_t kMostHeldWhileReading = 200;

world::ClientTraits clamped(world::ClientTraits client) {
  client.window = {std::clamp(client.window.width, 20, 500), std::clamp(client.window.height, 8, 200)};
  return client;
}

std::size_t rough_size(const world::Message& message) {
  const auto total = [](const std::vector<world::Text>& rows) {
    std::size_t bytes = 0;
    for (const world::Text& row : rows) bytes += row.chars.size();
    return bytes;
  };
  return 16 + std::visit(world::Overloaded{[](const world::Prose& prose) { return prose.text.chars.size(); },
                                           [&](const world::Picture& picture) { return total(picture.rows); },
                                           [&](const world::MapView& map) { return total(map.rows); },
                                           [](const auto&) { return std::size_t{64}; }},
                         message);
}

}  // namespace

PlayerSession::PlayerSession(Sessions& sessions, Link& link, Pass pass, const world::ClientTraits& client)
    : sessions_(sessions),
      link_(link),
      pass_(std::move(pass)),
      client_(clamped(client)),
      login_deadline_(sessions.loop_) {
  sessions_.all_.insert(this);
  dialog_ = login_dialog(dialog_context(), sessions_.settings_,
                         [this](const Admission& admission) { enter(admission); });
  login_deadline_.set(sessions_.settings_.limits.login_time,
                      [this] { close("You took too long to log in. Goodbye."); });
}

PlayerSession::~PlayerSession() {
  closed_ = true;
  let_go_of_character();
  sessions_.all_.erase(this);
  sessions_.holding_.erase(this);
  if (is_listed_) std::ranges::replace(sessions_.to_attend_, this, nullptr);
}

Dialog::Context PlayerSession::dialog_context() {
  return {sessions_.loop_, sessions_.accounts_, link_, address(), [this] { needs_attention(); }};
}

void PlayerSession::enter(const Admission& admission) {
  if (closed_) return;
  const world::CharacterId id = admission.account.id;
  if (PlayerSession* earlier = sessions_.of(id))
    earlier->close("Your character has been taken over by another login.");
  dialog_is_over_ = true;
  login_deadline_.cancel();
  who_ = id;
  name_ = admission.account.name;
  sessions_.playing_[id.value] = this;
  log::info("{} logged in from {}", name_, address().to_string());
  sessions_.driver_.apply(world::Joined{id, name_, admission.guest, client_});
  if (admission.screen_reader) sessions_.driver_.apply(world::Typed{id, "screenreader on"});
  needs_attention();
}

void PlayerSession::let_go_of_character() {
  const auto who = std::exchange(who_, std::nullopt);
  if (!who) return;
  sessions_.playing_.erase(who->value);
  log::info("{} disconnected", name_);
  sessions_.driver_.apply(world::LinkLost{*who});
  if (const auto ticket = std::exchange(password_ticket_, std::nullopt))
    sessions_.driver_.apply(world::HostAnswered{*ticket, false, {}});
}

world::Secrecy PlayerSession::pass_on(const world::Input& input) {
  is_passing_input_ = true;
  const world::Secrecy secrecy = sessions_.driver_.apply(input);
  is_passing_input_ = false;
  return secrecy;
}

void PlayerSession::typed(std::string line) {
  if (closed_) return;
  if (dialog_ && !dialog_is_over_) {
    if (dialog_->wants_input()) dialog_->take(std::move(line));
    return;
  }
  if (!who_) return;
  if (pass_on(world::Typed{*who_, std::move(line)}) == world::Secrecy::none) return;
  // What was typed ahead may be the answers to its questions, so nothing more is read until it has run.
  awaits_turn_ = true;
  needs_attention();
}

void PlayerSession::typed_too_much() {
  owes_length_warning_ = awaits_turn_ = true;
  needs_attention();
}

void PlayerSession::pressed(Key key) {
  if (who_ && !password_ticket_) pass_on(world::Pressed{*who_, std::move(key)});
}

void PlayerSession::client_changed(const world::ClientTraits& client) {
  if (std::exchange(client_, clamped(client)) != client_ && who_)
    pass_on(world::ClientChanged{*who_, client_});
}

void PlayerSession::keys_settled(bool on, std::string why_not) {
  in_keys_ = on;
  if (who_) sessions_.driver_.apply(world::KeysSettled{*who_, on, std::move(why_not)});
}

void PlayerSession::input_ended() {
  input_ended_ = true;
  needs_attention();
}

bool PlayerSession::wants_input() const {
  const bool in_dialog = dialog_ && !dialog_is_over_;
  const bool has_room = who_ && held_.size() < kMostHeldWhileReading &&
                        sessions_.driver_.game().queued(*who_) <
                            static_cast<std::size_t>(sessions_.settings_.game.queued_commands);
  const bool wants = !closed_ && !awaits_turn_ && (in_dialog ? dialog_->wants_input() : has_room);
  has_paused_input_ |= !wants;
  return wants;
}

void PlayerSession::receive(world::Delivery& delivery) {
  // The world is done with the character now, however long its farewell has to wait.
  if (std::holds_alternative<world::Farewell>(delivery.message)) {
    sessions_.playing_.erase(delivery.to.value);
    log::info("{} left the game", name_);
    who_.reset();
  }
  if (held_.empty() && delivery.needs <= sessions_.driver_.committed()) return show(delivery.message);
  if (!held_.empty() && std::holds_alternative<world::Frame>(held_.back().message) &&
      std::holds_alternative<world::Frame>(delivery.message)) {
    held_bytes_ -= rough_size(held_.back().message);
    held_.pop_back();
  }
  held_bytes_ += rough_size(delivery.message);
  held_.push_back(std::move(delivery));
  sessions_.holding_.insert(this);
  if (held_bytes_ > sessions_.settings_.limits.output_bytes)
    close("The world cannot save just now, and too much is waiting. Please come back soon.");
}

void PlayerSession::release_held() {
  std::vector<world::Delivery> waiting = std::exchange(held_, {});
  auto next = waiting.begin();
  for (; next != waiting.end() && next->needs <= sessions_.driver_.committed(); ++next) {
    held_bytes_ -= rough_size(next->message);
    show(next->message);
  }
  if (next == waiting.end() || closed_) return;
  held_.assign(std::make_move_iterator(next), std::make_move_iterator(waiting.end()));
  sessions_.holding_.insert(this);
}

void PlayerSession::show(const world::Message& message) {
  if (closed_) return;
  if (const auto* farewell = std::get_if<world::Farewell>(&message)) return close(farewell->reason);
  if (const auto* keys = std::get_if<world::KeysWanted>(&message)) in_keys_ &= keys->on;
  link_.deliver(message);
  if (!is_passing_input_) needs_attention();
}

void PlayerSession::needs_attention() {
  if (!std::exchange(is_listed_, true)) sessions_.attend_soon(*this);
}

bool PlayerSession::is_caught_up() const {
  if (dialog_) return dialog_->wants_input();
  return held_.empty() && (!who_ || sessions_.driver_.game().is_idle(*who_));
}

void PlayerSession::attend() {
  is_listed_ = false;
  if (closed_) return;
  if (std::exchange(dialog_is_over_, false)) dialog_.reset();
  if (awaits_turn_ && is_caught_up()) {
    awaits_turn_ = false;

    if (std::exchange(owes_length_warning_, false)) {
      const std::string warning = "That was too long, so none of it was used.";
      if (dialog_) dialog_->repeat(warning);
      if (!dialog_ && !in_keys_) link_.deliver(world::Prose{warning});
      if (!dialog_ && who_ && !in_keys_) pass_on(world::Typed{*who_, ""});
    }
  }
  if (input_ended_ && is_caught_up()) return close({});
  link_.flush();
  if (std::exchange(has_paused_input_, false) && wants_input()) link_.resume_reading();
}

void PlayerSession::close(const std::string& farewell) {
  if (std::exchange(closed_, true)) return;
  held_.clear();
  login_deadline_.cancel();
  link_.deliver(world::Farewell{farewell});
  link_.close();
  let_go_of_character();
}

void PlayerSession::change_password(world::Ticket ticket, const std::string& typed) {
  const auto refuse = [&](const char* why) {
    sessions_.driver_.apply(world::HostAnswered{ticket, false, {why}});
  };
  if (sessions_.accounts_.find(name_) == nullptr) return refuse("A guest has no password.");
  if (in_keys_) return refuse("Leave the full screen first, with q.");
  password_ticket_ = ticket;
  dialog_is_over_ = false;
  dialog_ = password_dialog(dialog_context(), name_, typed, [this, ticket](bool ok, std::string remark) {
    dialog_is_over_ = true;
    password_ticket_.reset();
    sessions_.driver_.apply(world::HostAnswered{ticket, ok, {std::move(remark)}});
    needs_attention();
  });
  needs_attention();
}

}  // namespace riffle::server
