#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "server/session/dialogs.hpp"
#include "server/session/sessions.hpp"

namespace riffle::server {

/// One client, from the greeting to the farewell. It holds back each message until what it tells is saved.
class PlayerSession final : public Session {
 public:
  PlayerSession(Sessions& sessions, Link& link, Pass pass, const world::ClientTraits& client);
  PlayerSession(const PlayerSession&) = delete;
  PlayerSession& operator=(const PlayerSession&) = delete;
  ~PlayerSession() override;

  void typed(std::string line) override;
  void typed_too_much() override;
  void pressed(Key key) override;
  void client_changed(const world::ClientTraits& client) override;
  void keys_settled(bool on, std::string why_not) override;
  void input_ended() override;
  [[nodiscard]] bool wants_input() const override;

  void receive(world::Delivery& delivery);
  void release_held();
  /// Flushes, and does whatever has become possible.
  void attend();
  /// A character still in play is left with a dropped link.
  void close(const std::string& farewell);

  /// Runs the dialog that the world's `password` command stands for. `typed` is what followed the word.
  void change_password(world::Ticket ticket, const std::string& typed);
  [[nodiscard]] const Address& address() const { return pass_.address(); }
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  [[nodiscard]] Dialog::Context dialog_context();
  void enter(const Admission& admission);
  world::Secrecy pass_on(const world::Input& input);
  void show(const world::Message& message);
  void needs_attention();
  void let_go_of_character();
  [[nodiscard]] bool is_caught_up() const;

  Sessions& sessions_;
  Link& link_;
  Pass pass_;
  world::ClientTraits client_;
  std::optional<world::CharacterId> who_;
  std::string name_;

  std::unique_ptr<Dialog> dialog_;
  Alarm login_deadline_;
  std::optional<world::Ticket> password_ticket_;

  std::vector<world::Delivery> held_;
  std::size_t held_bytes_ = 0;

  bool dialog_is_over_ = false;
  bool awaits_turn_ = false;  ///< No more is read until all that was typed has run.
  bool owes_length_warning_ = false;
  bool in_keys_ = false;
  bool is_passing_input_ = false;
  bool is_listed_ = false;
  mutable bool has_paused_input_ = false;
  bool input_ended_ = false;
  bool closed_ = false;
};

}  // namespace riffle::server
