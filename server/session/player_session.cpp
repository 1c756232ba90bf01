#include "server/session/player_session.hpp"

#include <algorithm>

#include "server/log/log.hpp"
#include "server/loop/prefetching.hpp"
#include "server/session/sessions.hpp"
#include "world/base/prefetch.hpp"

namespace riffle::server {
namespace {

/// With this many messages waiting for the disk, a player's own commands wait too.
constexpr std::size_t kMostHeldWhileReading = 200;

constexpr int kBytesReadInATick = 8192;

constexpr DropNotice kCannotSave{
    world::wording<"server.cannot_save",
                   "The world cannot save just now, and too much is waiting. Please come back soon.">,
    world::wording<
        "server.could_not_save",
        "Your last connection was dropped. The world cannot save just now, and too much is waiting.">};
constexpr DropNotice kTooMuchAtOnce{
    world::wording<"server.too_much_at_once",
                   "More happened around you at once than the server can hold for one connection. Nothing is "
                   "lost: please connect again.">,
    world::wording<"server.was_too_much_at_once",
                   "Your last connection was dropped. More happened around you at once than the server can "
                   "hold for one connection.">};
constexpr DropNotice kFellBehind{
    world::wording<"server.fell_behind",
                   "Your client fell too far behind in reading what it was sent. Nothing is lost: please "
                   "connect again.">,
    world::wording<
        "server.had_fallen_behind",
        "Your last connection was dropped. Your client fell too far behind in reading what it was sent.">};

/// What ends a command, or changes how the next bytes are read.
bool is_an_answer(const world::Message& message) {
  if (const auto* prompt = message.as<world::Prompt>()) return !prompt->repeat;
  return message.is<world::KeysWanted>() || message.is<world::Farewell>();
}

world::ClientTraits clamped(world::ClientTraits client) {
  client.window = {std::clamp(client.window.width, 20, 500), std::clamp(client.window.height, 8, 200)};
  return client;
}

std::size_t rough_size_of_panel(const world::ScriptPanel& panel) {
  if (!panel.content) return panel.id.size();
  std::size_t bytes = 0;
  const auto add_buttons = [&](const std::vector<world::Button>& buttons) {
    for (const world::Button& button : buttons) bytes += button.label.size() + button.line.size();
  };
  for (const world::Text& line : panel.content->lines) bytes += line.chars.size();
  for (const world::ScriptPanel::Row& row : panel.content->rows) {
    bytes += row.text.chars.size() + row.detail.chars.size();
    add_buttons(row.buttons);
  }
  add_buttons(panel.content->buttons);
  return bytes;
}

std::size_t rough_size(const world::Message& message) {
  const auto total = [](const std::vector<world::Text>& rows) {
    std::size_t bytes = 0;
    for (const world::Text& row : rows) bytes += row.chars.size();
    return bytes;
  };
  return 16 + message.visit(world::Overloaded{
                  [](const world::Prose& prose) { return prose.text->chars.size(); },
                  [](const world::Speech& speech) { return speech.said->line.size(); },
                  [&](const world::Picture& picture) { return total(picture.rows); },
                  [&](const world::MapView& map) { return total(map.rows); },
                  [](const world::ScriptGmcp& gmcp) { return gmcp.body->json.size(); },
                  [](const world::ScriptPanel& panel) { return rough_size_of_panel(panel); },
                  [](const auto&) { return std::size_t{64}; }});
}

}  // namespace

PlayerSession::PlayerSession(Sessions& sessions, Link& link, Pass pass, const world::ClientTraits& client)
    : sessions_(sessions),
      link_(link),
      pass_(std::move(pass)),
      number_(++sessions.last_number_),
      client_(clamped(client)),
      login_deadline_(sessions.loop_),
      pause_(sessions.loop_) {
  sessions_.all_.push_back(*this);
  begin_login();
}

PlayerSession::PlayerSession(Sessions& sessions, Link& link, Pass pass, const SessionSoFar& so_far)
    : sessions_(sessions),
      link_(link),
      pass_(std::move(pass)),
      number_(++sessions.last_number_),
      client_(so_far.client),
      name_(so_far.name),
      login_deadline_(sessions.loop_),
      pause_(sessions.loop_),
      in_keys_(so_far.in_keys),
      owes_secret_(so_far.owes_secret) {
  sessions_.all_.push_back(*this);
  if (so_far.who == world::CharacterId{}) return;
  who_ = so_far.who;
  sessions_.playing_.put(so_far.who, *this);
  if (!owes_secret_) link_.reveal_typing();
}

void PlayerSession::finish_takeover() {
  if (closed_) return;
  if (std::exchange(owes_secret_, false)) return let_secret_lapse();
  if (who_) return;
  begin_login(
      world::worded<"login.upgraded", "The server has been upgraded. Please start again, with your name.">());
  needs_attention();
}

SessionSoFar PlayerSession::so_far() const {
  return {.who = who_.value_or(world::CharacterId{}),
          .name = who_ ? name_ : "",
          .client = client_,
          .in_keys = in_keys_,
          .owes_secret = dialog_ && !dialog_is_over_ && dialog_->awaits_secret()};
}

void PlayerSession::begin_login(std::string_view remark) {
  dialog_ = login_dialog(dialog_context(), sessions_.settings_, remark,
                         [this](const Admission& admission) { enter(admission); });
  set_login_deadline();
}

void PlayerSession::set_login_deadline() {
  login_deadline_.set(sessions_.settings_.limits.login_time, [this] {
    close(world::worded<"login.too_slow", "You took too long to log in. Goodbye.">());
  });
}

PlayerSession::~PlayerSession() {
  closed_ = true;
  let_go_of_character();
}

Dialog::Context PlayerSession::dialog_context() {
  return {sessions_.loop_, sessions_.accounts_, link_, address(), [this] { needs_attention(); }};
}

void PlayerSession::enter(const Admission& admission) {
  if (closed_) return;
  const world::CharacterId id = admission.account.id;
  if (PlayerSession* earlier = sessions_.of(id)) {
    // The login that takes over may have the very same token.
    if (earlier->resumable_) earlier->resumable_->token.clear();
    earlier->close(
        world::worded<"login.taken_over", "Your character has been taken over by another login.">());
  }
  dialog_is_over_ = true;
  login_deadline_.cancel();
  who_ = id;
  name_ = admission.account.name;
  sessions_.playing_.put(id, *this);
  log::info("{} logged in from {}", name_, address().to_string());
  sessions_.accounts_.note_login(id, address());
  if (!admission.advice.empty()) link_.deliver(world::Prose{admission.advice});
  if (const auto untold = sessions_.untold_farewells_.extract(id))
    link_.deliver(world::Prose{untold.mapped()()});
  sessions_.driver_.apply(world::Joined{id, name_, admission.guest, client_,
                                        sessions_.accounts_.origin_of(address()),
                                        Accounts::mark_of(address())});
  if (admission.screen_reader)
    sessions_.driver_.apply(world::Typed{id, world::line_for("screenreader", "on")});
  needs_attention();
}

void PlayerSession::let_go_of_character() {
  const auto who = std::exchange(who_, std::nullopt);
  if (!who) return;
  sessions_.playing_.erase(*who);
  if (resumable_) sessions_.accounts_.tokens().renew(resumable_->token);
  log::info("{} disconnected", name_);
  const Clock::duration silence = resumable_ ? Clock::now() - resumable_->last_heard : Clock::duration{};
  sessions_.driver_.apply(world::LinkLost{*who, {silence / sessions_.settings_.tick}});
  if (const auto ticket = std::exchange(password_ticket_, std::nullopt))
    sessions_.driver_.apply(world::HostAnswered{*ticket, false, {}});
}

world::Secrecy PlayerSession::pass_on(const world::Input& input) {
  is_passing_input_ = true;
  const world::Secrecy secrecy = sessions_.driver_.apply(input);
  is_passing_input_ = false;
  const world::Game& game = sessions_.driver_.game();
  if (const world::Tick from = who_ ? game.readiness(*who_).from : game.now(); from > game.now())
    read_no_more_until(sessions_.driver_.time_of(from));
  return secrecy;
}

void PlayerSession::expect_input() const {
  world::prefetch_whole(*this);
  // Asking this has the world fetch the player.
  if (who_) static_cast<void>(sessions_.driver_.game().readiness(*who_));
}

void PlayerSession::note_bytes(std::size_t count) {
  const Clock::time_point now = Clock::now();
  if (resumable_) resumable_->last_heard = now;
  const Clock::duration tick = sessions_.settings_.tick;
  bytes_paid_until_ =
      std::max(bytes_paid_until_, now) + tick * static_cast<std::int64_t>(count) / kBytesReadInATick;
  if (bytes_paid_until_ > now + tick) read_no_more_until(bytes_paid_until_);
}

void PlayerSession::read_no_more_until(Clock::time_point time) {
  is_pausing_ = true;
  pause_.set(std::max(time, bytes_paid_until_), [this] {
    is_pausing_ = false;
    needs_attention();
  });
}

void PlayerSession::typed(std::string line) {
  if (closed_) return;
  if (dialog_ && !dialog_is_over_) return answered(std::move(line));
  if (!who_) return;
  if (resumable_) {
    const auto concealed = sessions_.driver_.game().without_secrets(world::Typed{*who_, line});
    link_.echo(concealed ? std::get<world::Typed>(*concealed).line : line);
  }
  give_line(std::move(line));
}

void PlayerSession::answered(std::string line) {
  if (!closed_ && dialog_ && !dialog_is_over_ && dialog_->wants_input()) dialog_->take(std::move(line));
}

void PlayerSession::clicked(std::string line) {
  if (!closed_ && who_ && !password_ticket_) give_line(std::move(line));
}

void PlayerSession::give_line(std::string line) {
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

void PlayerSession::closed_panel(std::string id) {
  if (!closed_ && who_) pass_on(world::PanelClosed{*who_, std::move(id)});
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
  const bool has_room =
      who_ && held_.size() < kMostHeldWhileReading && sessions_.driver_.game().readiness(*who_).has_room;
  const bool wants =
      !closed_ && !awaits_turn_ && !is_pausing_ && (in_dialog ? dialog_->wants_input() : has_room);
  has_paused_input_ |= !wants;
  return wants;
}

void PlayerSession::receive(world::Delivery& delivery) {
  // The world is done with the character now, however long its farewell has to wait.
  if (delivery.message.is<world::Farewell>()) {
    sessions_.playing_.erase(delivery.to);
    log::info("{} left the game", name_);
    if (resumable_) sessions_.accounts_.tokens().end(resumable_->token);
    who_.reset();
  }

  const bool is_committed = delivery.needs <= sessions_.driver_.committed();
  const bool is_awaited = is_passing_input_ || is_an_answer(delivery.message);
  if (is_awaited) release_held();
  if (is_awaited && is_committed && held_.empty()) {
    show(delivery.message);
    if (!is_passing_input_) needs_attention();
    return;
  }

  holds_an_answer_ |= is_awaited || delivery.message.is<world::Frame>();
  hold(delivery);
  if (is_committed) return after_commit();
  if (!InHolding::is_linked()) sessions_.holding_.push_back(*this);
  if (held_bytes_ <= sessions_.settings_.limits.output_bytes) return;
  release_held();
  if (held_bytes_ > sessions_.settings_.limits.output_bytes)
    drop(sessions_.driver_.is_stalled() ? kCannotSave : kTooMuchAtOnce);
}

void PlayerSession::hold(world::Delivery& delivery) {
  if (!held_.empty() && held_.back().message.is<world::Frame>() && delivery.message.is<world::Frame>()) {
    held_bytes_ -= rough_size(held_.back().message);
    held_.pop_back();
  }
  held_bytes_ += rough_size(delivery.message);
  if (held_.empty()) held_ = sessions_.lend_list();
  held_.push_back(std::move(delivery));
}

void PlayerSession::after_commit() {
  sessions_.attend_soon(*this, holds_an_answer_ ? Haste::answer : Haste::news);
}

void PlayerSession::release_held() {
  if (held_.empty()) return;
  if (held_.front().needs <= sessions_.driver_.committed()) {
    std::vector<world::Delivery> waiting = std::exchange(held_, {});
    prefetch_prose_of(waiting);
    auto next = waiting.begin();
    for (; next != waiting.end() && next->needs <= sessions_.driver_.committed(); ++next) {
      held_bytes_ -= rough_size(next->message);
      show(next->message);
    }
    waiting.erase(waiting.begin(), next);
    if (closed_ || waiting.empty()) {
      sessions_.take_back(std::move(waiting));
    } else {
      held_ = std::move(waiting);
    }
  }
  holds_an_answer_ &= !held_.empty();
  if (!held_.empty() && !InHolding::is_linked()) sessions_.holding_.push_back(*this);
}

void PlayerSession::show(const world::Message& message) {
  if (closed_) return;
  if (const auto* farewell = message.as<world::Farewell>()) return close(farewell->reason);
  if (const auto* keys = message.as<world::KeysWanted>()) in_keys_ &= keys->on;
  link_.deliver(message);
}

void PlayerSession::needs_attention() { sessions_.attend_soon(*this, Haste::answer); }

void PlayerSession::fell_behind() { drop(kFellBehind); }

void PlayerSession::words_changed() {
  if (closed_) return;
  link_.words_changed();
  sessions_.attend_soon(*this, Haste::news);
}

void PlayerSession::drop(const DropNotice& notice) {
  if (closed_) return;
  log::warn("{} was dropped, with the words: {}", who_ ? name_ : address().to_string(),
            Remark{notice.farewell}.in_english());
  if (who_ && sessions_.accounts_.find(name_) != nullptr)
    sessions_.untold_farewells_[*who_] = notice.reminder;
  close(notice.farewell(), Parting::for_now);
}

bool PlayerSession::is_caught_up() const {
  if (dialog_) return dialog_->wants_input();
  return held_.empty() && (!who_ || sessions_.driver_.game().is_idle(*who_));
}

void PlayerSession::attend() {
  release_held();
  if (closed_) return;
  if (std::exchange(dialog_is_over_, false)) {
    dialog_.reset();
    if (std::exchange(owes_login_, false))
      begin_login(world::worded<"login.start_again", "Please start again, with your name.">());
  }
  if (awaits_turn_ && is_caught_up()) {
    awaits_turn_ = false;

    if (std::exchange(owes_length_warning_, false)) {
      const std::string warning =
          world::worded<"server.line_too_long", "That was too long, so none of it was used.">();
      if (dialog_) dialog_->repeat(warning);
      if (!dialog_ && !in_keys_) link_.deliver(world::Prose{warning});
      if (!dialog_ && who_ && !in_keys_) pass_on(world::Typed{*who_, ""});
    }
  }
  if (input_ended_ && is_caught_up()) return close({});
  link_.flush();
  if (std::exchange(has_paused_input_, false) && wants_input()) link_.resume_reading();
}

void PlayerSession::close(const std::string& farewell, Parting parting) {
  release_held();
  if (std::exchange(closed_, true)) return;
  held_.clear();
  login_deadline_.cancel();
  if (resumable_ && parting == Parting::for_good) sessions_.accounts_.tokens().end(resumable_->token);
  link_.part(parting);
  link_.deliver(world::Farewell{farewell});
  link_.close();
  let_go_of_character();
}

}  // namespace riffle::server
