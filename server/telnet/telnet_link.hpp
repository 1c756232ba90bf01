#pragma once

#include <functional>
#include <memory>

#include "protocol/telnet/telnet.hpp"
#include "server/config/settings.hpp"
#include "server/net/services.hpp"
#include "server/telnet/gmcp_modules.hpp"
#include "server/telnet/kept_connection.hpp"

namespace riffle::server {

/// Translates between a session and the telnet codec. What derives from it supplies the socket.
class TelnetLink : public Link {
 public:
  void deliver(const world::Message& message) final;
  void ask(std::string_view question, bool secret) final;
  void reveal_typing() final { telnet_.hide_typing(false); }
  bool answers(std::string_view line) final;
  void words_changed() final;
  /// Ahead of an upgrade, which cannot wait for the client to say whether it sends single keys.
  void give_up_on_keys();

 protected:
  TelnetLink(Services& services, const Settings& settings);

  void begin(Pass pass);
  void take_over(Pass pass, const KeptConnection& kept);
  /// All but what belongs to the socket.
  [[nodiscard]] KeptConnection kept() const;
  /// Consumes `bytes` for as long as the session wants input.
  void feed(std::string_view& bytes);
  void end_input();
  void end_session();
  [[nodiscard]] bool has_session() const { return session_ != nullptr; }
  [[nodiscard]] bool wants_input() const { return telnet_.awaits_keys() || session_->wants_input(); }
  Session& session() { return *session_; }
  protocol::Telnet& telnet() { return telnet_; }

 private:
  void handle(protocol::Event event);
  void report_client();
  void tell_labels();
  void ask_for_keys();
  void settle_keys(protocol::KeysAnswer answer);
  void draw_tiles(const std::vector<world::Text>& rows);
  void draw(const world::Frame& frame);
  [[nodiscard]] protocol::Status status() const;

  Services& services_;
  const Settings& settings_;
  protocol::Telnet telnet_;
  GmcpModules modules_;
  std::optional<protocol::KeysAnswer> untold_answer_;  ///< To a request for keys, until the session has it.
  Alarm keys_alarm_;
  bool keys_are_vouched_ = false;
  std::size_t labels_told_ = 0;  ///< The hash of the last `Char.StatusVars`, or 0 if none has been sent.
  std::unique_ptr<Session> session_;
};

}  // namespace riffle::server
