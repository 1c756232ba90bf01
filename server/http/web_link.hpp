#pragma once

#include <cstddef>
#include <memory>

#include "server/config/settings.hpp"
#include "server/http/from_page.hpp"
#include "server/http/page_words.hpp"
#include "server/http/to_page.hpp"
#include "server/http/wire/connection.hpp"
#include "server/net/services.hpp"

namespace riffle::server::http {

/// Joins one WebSocket to one session.
class WebLink final : public Link, public Receiver {
 public:
  WebLink(WebSocket& socket, Services& services, Pass pass, const Settings& settings, PageWords& words);

  void received(std::string_view message) override;
  void fell_behind() override { session_->fell_behind(); }
  [[nodiscard]] bool wants_input() const override { return session_->wants_input(); }

  void deliver(const world::Message& message) override;
  void ask(std::string_view question, bool secret) override { batch_.ask(question, secret); }
  void reveal_typing() override {}  // Each question and prompt says whether typing is hidden.
  void flush() override;
  [[nodiscard]] std::string_view transport() const override { return "page"; }
  void resume_reading() override { socket_.resume_reading(); }
  void close() override;
  void words_changed() override;
  void welcome(const Welcome& welcome) override;
  void refuse(const LoginRefusal& refusal) override;
  void echo(std::string_view line) override;
  void part(Parting parting) override;

 private:
  void take(PageLine& line);
  void take(Key& key) { session_->pressed(std::move(key)); }
  void take(world::Size window);
  void take(Hello hello);
  void take(ClosePanel& panel) { session_->closed_panel(std::move(panel.id)); }
  void take(Ping /*ping*/) { batch_.add("Pong", nullptr); }
  void take(const LoginForm& form) { session_->log_in(form); }
  void take(const Resumption& resumption) { session_->resume(resumption); }

  WebSocket& socket_;
  PageWords& words_;
  std::size_t line_bytes_;
  bool has_workshop_;
  bool draws_scene_ = false;
  PageBatch batch_;
  Alarm keys_answer_;
  std::unique_ptr<Session> session_;  ///< Last, so that the rest of the link outlives it.
};

}  // namespace riffle::server::http
