#include "server/http/web_link.hpp"

#include "server/http/from_page.hpp"

namespace riffle::server::http {

WebLink::WebLink(WebSocket& socket, Services& services, Pass pass, std::size_t line_bytes)
    : socket_(socket), line_bytes_(line_bytes), batch_(services.renderings), keys_answer_(services.loop) {
  session_ = services.sessions.open(*this, std::move(pass), {});
  flush();
}

void WebLink::received(std::string_view message) {
  session_->note_bytes(message.size());
  auto input = parse_page_input(message);
  if (!input) return;
  if (auto* line = std::get_if<PageLine>(&*input)) {
    if (line->text.size() > line_bytes_) session_->typed_too_much();
    if (line->text.size() <= line_bytes_) session_->typed(std::move(line->text));
  } else if (auto* key = std::get_if<Key>(&*input)) {
    session_->pressed(std::move(*key));
  } else {
    // A client that has no panel to measure pays for none of these.
    session_->client_changed(
        {.window = std::get<world::Size>(*input),
         .map_panel = true,
         .topics = {
             .vitals = true, .room = true, .grid = true, .inventory = true, .goal = true, .quests = true}});
  }
  flush();
}

void WebLink::deliver(const world::Message& message) {
  const auto* keys = std::get_if<world::KeysWanted>(&message);
  if (keys == nullptr) return batch_.add(message);
  if (!keys->on) return;
  keys_answer_.set(Clock::duration{}, [this] {
    session_->keys_settled(
        false,
        "Here the arrow keys move you whenever the input line is empty. For all the keys, select the map.");
  });
}

void WebLink::flush() {
  if (std::string json = batch_.take(); !json.empty()) socket_.send(std::move(json));
}

void WebLink::close() {
  flush();
  socket_.close();
}

}  // namespace riffle::server::http
