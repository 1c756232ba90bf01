#pragma once

#include <cstddef>
#include <memory>

#include "server/http/to_page.hpp"
#include "server/http/wire/connection.hpp"
#include "server/net/services.hpp"

namespace riffle::server::http {

/// Joins one WebSocket to one session.
class WebLink final : public Link, public Receiver {
 public:
  WebLink(WebSocket& socket, Services& services, Pass pass, std::size_t line_bytes);

  void received(std::string_view message) override;
  void fell_behind() override { session_->fell_behind(); }
  [[nodiscard]] bool wants_input() const override { return session_->wants_input(); }

  void deliver(const world::Message& message) override;
  void ask(std::string_view question, bool secret) override { batch_.ask(question, secret); }
  void reveal_typing() override {}  // Each question and prompt says whether typing is hidden.
  void flush() override;
  void resume_reading() override { socket_.resume_reading(); }
  void close() override;

 private:
  WebSocket& socket_;
  std::size_t line_bytes_;
  PageBatch batch_;
  Alarm keys_answer_;
  std::unique_ptr<Session> session_;  ///< Last, so that the rest of the link outlives it.
};

}  // namespace riffle::server::http
