#include "server/http/web_link.hpp"

#include <fmt/format.h>

#include "world/base/enum_names.hpp"
#include "world/content/documents/document.hpp"
#include "world/language/wording.hpp"

namespace riffle::server::http {

WebLink::WebLink(WebSocket& socket, Services& services, Pass pass, const Settings& settings, PageWords& words)
    : socket_(socket),
      words_(words),
      line_bytes_(settings.limits.line_bytes),
      has_workshop_(settings.http.workshop),
      batch_(services.renderings),
      keys_answer_(services.loop) {
  session_ = services.sessions.open(*this, std::move(pass), {});
  flush();
}

void WebLink::received(std::string_view message) {
  session_->note_bytes(message.size());
  if (std::optional<PageInput> input = parse_page_input(message))
    std::visit([this](auto& one) { take(one); }, *input);
  flush();
}

void WebLink::take(PageLine& line) {
  if (line.text.size() > line_bytes_) return session_->typed_too_much();
  switch (line.kind) {
    case PageLine::Kind::line:
      return session_->typed(std::move(line.text));
    case PageLine::Kind::click:
      return session_->clicked(std::move(line.text));
    case PageLine::Kind::answer:
      return session_->answered(std::move(line.text));
  }
}

// A client that has no panel to measure pays for none of these.
void WebLink::take(world::Size window) {
  session_->client_changed(
      {.window = window,
       .map_panel = true,
       .topics = {
           .vitals = true, .room = true, .grid = true, .inventory = true, .goal = true, .quests = true}});
}

void WebLink::take(Hello /*hello*/) {
  draws_scene_ = true;
  words_changed();
  session_->client_changed(
      {.map_panel = true,
       .topics = {
           .vitals = true, .room = true, .speech = true, .goal = true, .quests = true, .scene = true}});
}

void WebLink::deliver(const world::Message& message) {
  const auto* keys = message.as<world::KeysWanted>();
  if (keys == nullptr) {
    batch_.add(message);
    const auto* prompt = message.as<world::Prompt>();
    if (draws_scene_ && prompt != nullptr && !prompt->repeat) batch_.add("Done", nullptr);
    return;
  }
  if (!keys->on) return;
  if (draws_scene_) batch_.add("Keys", nullptr);
  keys_answer_.set(Clock::duration{}, [this] {
    session_->keys_settled(false, draws_scene_
                                      ? world::worded<"server.keys_in_page",
                                                      "Single keys are on, while the line is empty. Press ? "
                                                      "to list them, and Esc to type again.">()
                                      : world::worded<"server.keys_in_map_panel",
                                                      "Here the arrow keys move you whenever the input line "
                                                      "is empty. For all the keys, select the map.">());
  });
}

void WebLink::words_changed() {
  if (draws_scene_) batch_.add("Words", boost::json::string_view{words_.edition()});
}

void WebLink::welcome(const Welcome& welcome) {
  batch_.add("Welcome", boost::json::object{{"name", welcome.name},
                                            {"guest", welcome.is_guest},
                                            {"token", welcome.token},
                                            {"link", welcome.link},
                                            {"line_bytes", line_bytes_},
                                            {"workshop", has_workshop_}});
}

void WebLink::refuse(const LoginRefusal& refusal) {
  batch_.add("Refused", boost::json::object{{"kind", world::enum_name(refusal.kind)}, {"why", refusal.why}});
}

void WebLink::echo(std::string_view line) { batch_.add("Echo", boost::json::string_view{line}); }

void WebLink::part(Parting parting) {
  if (draws_scene_) batch_.add("Parting", parting == Parting::for_now ? "for_now" : "for_good");
}

void WebLink::flush() {
  if (std::string json = batch_.take(); !json.empty()) socket_.send(std::move(json));
}

void WebLink::close() {
  flush();
  socket_.close();
}

}  // namespace riffle::server::http
