#include "server/telnet/telnet_link.hpp"

#include <deque>

#include "server/config/version.hpp"
#include "server/loop/world_driver.hpp"
#include "server/session/structured.hpp"
#include "world/base/words.hpp"
#include "world/content/definitions/world_defs.hpp"
#include "world/content/documents/document.hpp"
#include "world/language/wording.hpp"

namespace riffle::server {
namespace {

using protocol::KeysAnswer;
using HueRuns = std::vector<protocol::HueRun>;

/// `runs` must outlive the result.
protocol::Styled styled(const world::Text& text, HueRuns& runs) {
  runs.clear();
  for (const world::Text::Run& run : text.runs)
    runs.push_back({run.begin, static_cast<protocol::Hue>(run.color)});
  return {text.chars, runs};
}

/// Good until the next call.
protocol::Styled styled(const world::Text& text) {
  static thread_local HueRuns runs;
  return styled(text, runs);
}

std::optional<bool> unless_automatic(world::Choice choice) {
  return choice == world::Choice::automatic ? std::nullopt : std::optional{choice == world::Choice::on};
}

std::string why_no_keys(KeysAnswer::Kind kind) {
  switch (kind) {
    case KeysAnswer::Kind::on:
      return {};
    case KeysAnswer::Kind::not_telnet:
      return world::worded<"server.keys_whole_lines",
                           "Your client sends whole lines, so play in line mode: h, j, k or l, and Enter. "
                           "See also: {!help} {!keys}">();
    case KeysAnswer::Kind::lines_only:
      return world::worded<
          "server.keys_not_sent",
          "Your client does not send single keys, so play in line mode: h, j, k or l, and Enter.">();
    case KeysAnswer::Kind::echo_refused:
      return world::worded<"server.keys_own_echo",
                           "Your client kept its own echo, so this is line mode. In BusyBox, press Ctrl-C "
                           "and then c, and try again.">();
  }
  return {};
}

}  // namespace

TelnetLink::TelnetLink(Services& services, const Settings& settings)
    : services_(services),
      settings_(settings),
      telnet_({settings.limits.line_bytes, settings.limits.subnegotiation_bytes}),
      keys_alarm_(services.loop) {}

void TelnetLink::begin(Pass pass) { session_ = services_.sessions.open(*this, std::move(pass), {}); }

void TelnetLink::take_over(Pass pass, const KeptConnection& kept) {
  telnet_ = protocol::Telnet{{settings_.limits.line_bytes, settings_.limits.subnegotiation_bytes},
                             kept.conversation};
  // It may be half a password, and what is asked next may be no secret.
  if (kept.conversation.hides_typing) telnet_.discard_line();
  modules_ = GmcpModules{kept.gmcp_modules};
  session_ = services_.sessions.take_over(*this, std::move(pass), kept.session);
}

KeptConnection TelnetLink::kept() const {
  return {.conversation = telnet_.conversation(),
          .gmcp_modules = modules_.named(),
          .session = session_->so_far()};
}

void TelnetLink::give_up_on_keys() {
  if (!has_session() || !telnet_.awaits_keys()) return;
  telnet_.leave_keys();
  keys_alarm_.cancel();
  session_->keys_settled(false,
                         world::worded<"server.keys_again", "For the full screen, type {!keys} again.">());
}

void TelnetLink::end_session() {
  keys_alarm_.cancel();
  session_.reset();
}

void TelnetLink::feed(std::string_view& bytes) {
  while (!bytes.empty() && wants_input()) {
    if (auto event = telnet_.next(bytes)) handle(*std::move(event));
  }
  if (!bytes.empty() || !telnet_.may_be_at_escape()) return;
  keys_alarm_.set(std::chrono::milliseconds{100}, [this] {
    if (auto escape = wants_input() ? telnet_.after_silence() : std::nullopt) handle(*std::move(escape));
    flush();
  });
}

void TelnetLink::end_input() {
  if (auto last = telnet_.end_of_input()) handle(*std::move(last));
  session_->input_ended();
}

void TelnetLink::handle(protocol::Event event) {
  const auto on_key = [&](protocol::KeyPress& press) {
    // The game has to know of the full screen first, or it could not tell that these keys spell a password.
    if (untold_answer_) settle_keys(*untold_answer_);
    // Both layers list the special keys in the same order.
    if (const auto* named = std::get_if<protocol::NamedKey>(&press.key))
      return session_->pressed(static_cast<world::SpecialKey>(*named));
    session_->pressed(std::move(std::get<std::string>(press.key)));
  };
  const auto on_gmcp = [&](protocol::GmcpMessage& message) {
    if (world::lowercase(message.name) == "core.ping") telnet_.send_gmcp("Core.Ping", {});
    modules_.take(message);
    report_client();
  };
  std::visit(world::Overloaded{[&](protocol::Line& line) { session_->typed(std::move(line.text)); },
                               [&](protocol::TooLong&) { session_->typed_too_much(); }, on_key, on_gmcp,
                               [&](protocol::TerminalChanged&) { report_client(); },
                               [&](KeysAnswer& answer) { settle_keys(answer); },
                               [&](protocol::StatusWanted&) { telnet_.send_status(status(), false); }},
             event);
}

void TelnetLink::report_client() {
  const protocol::Terminal& terminal = telnet_.terminal();
  session_->client_changed({.window = {terminal.width, terminal.height},
                            .reports_height = terminal.reports_height,
                            .screen_reader = terminal.screen_reader,
                            .topics = terminal.gmcp ? modules_.topics() : world::Topics{}});
}

void TelnetLink::deliver(const world::Message& message) {
  const auto on_display = [&](const world::Display& display) {
    telnet_.choose_color(unless_automatic(display.color));
    telnet_.choose_unicode(unless_automatic(display.unicode));
    keys_are_vouched_ = display.raw_keys;
  };
  const auto on_farewell = [&](const world::Farewell& farewell) {
    telnet_.leave_keys();
    if (!farewell.reason.empty()) telnet_.paragraph({farewell.reason});
    telnet_.send_gmcp("Core.Goodbye", world::string_literal(farewell.reason));
  };
  const auto on_picture = [&](const world::Picture& picture) {
    if (picture.is_grid) return draw_tiles(picture.rows);
    for (const world::Text& row : picture.rows) telnet_.unwrapped(styled(row));
  };
  const auto on_prose = [&](const world::Prose& prose) {
    // A line or two is sooner copied than looked up.
    constexpr std::size_t kFewestBytesWorthSharing = 200;
    if (prose.text.use_count() == 1 || prose.text->chars.size() < kFewestBytesWorthSharing)
      return telnet_.paragraph(styled(*prose.text));
    const auto render = [&](std::string& bytes) { telnet_.render_paragraph(bytes, styled(*prose.text)); };
    telnet_.send_rendered(services_.renderings.of(prose.text, telnet_.kind_of_terminal(), render));
  };
  const auto on_speech = [&](const world::Speech& speech) {
    const auto render = [&](std::string& json) { json = structured(message)->json; };
    telnet_.send_gmcp(kSpeechName, services_.renderings.of(speech.said, Renderings::kJson, render));
  };
  const auto on_script_gmcp = [&](const world::ScriptGmcp& gmcp) {
    if (modules_.wants_from_script(gmcp.body->name)) telnet_.send_gmcp(gmcp.body->name, gmcp.body->json);
  };
  const auto on_other = [&](const auto&) {
    if (labels_told_ == 0 && message.is<world::Vitals>()) tell_labels();
    if (const auto gmcp = structured(message)) telnet_.send_gmcp(gmcp->name, gmcp->json);
  };
  const auto on_prompt = [&](const world::Prompt& prompt) { telnet_.prompt(styled(*prompt.text)); };
  const auto on_frame = [&](const world::Frame& frame) { draw(frame); };
  const auto on_keys = [&](const world::KeysWanted& keys) {
    keys.on ? ask_for_keys() : telnet_.leave_keys();
  };
  message.visit(world::Overloaded{on_prose, on_speech, on_prompt, on_frame, on_keys, on_picture, on_display,
                                  on_farewell, on_script_gmcp, on_other});
}

void TelnetLink::words_changed() {
  if (has_session() && session_->so_far().client.topics.vitals) tell_labels();
}

void TelnetLink::tell_labels() {
  const Structured labels = status_labels();
  const std::size_t hash = std::hash<std::string>{}(labels.json);
  if (std::exchange(labels_told_, hash) != hash) telnet_.send_gmcp(labels.name, labels.json);
}

void TelnetLink::ask(std::string_view question, bool secret) {
  if (secret)
    telnet_.hide_typing(true,
                        world::worded<"login.typing_shows", "(Your client will show what you type.)">());
  telnet_.prompt({question});
}

bool TelnetLink::answers(std::string_view line) {
  if (line != "MSSP-REQUEST") return false;
  telnet_.send_status(status(), true);
  return true;
}

void TelnetLink::ask_for_keys() {
  const auto answer = telnet_.ask_for_keys(std::exchange(keys_are_vouched_, false));
  untold_answer_ = answer;
  keys_alarm_.set(answer ? Clock::duration{} : std::chrono::milliseconds{1500}, [this, answer] {
    if (!answer) telnet_.leave_keys();
    settle_keys(answer.value_or(KeysAnswer{KeysAnswer::Kind::lines_only}));
    flush();
  });
}

void TelnetLink::settle_keys(KeysAnswer answer) {
  untold_answer_.reset();
  keys_alarm_.cancel();
  session_->keys_settled(answer.kind == KeysAnswer::Kind::on, why_no_keys(answer.kind));
}

void TelnetLink::draw_tiles(const std::vector<world::Text>& rows) {
  std::vector<HueRuns> runs(rows.size());
  std::vector<protocol::Styled> tiles;
  tiles.reserve(rows.size());
  for (const world::Text& row : rows) tiles.push_back(styled(row, runs[tiles.size()]));
  telnet_.tiles(tiles);
}

void TelnetLink::draw(const world::Frame& frame) {
  static thread_local std::deque<HueRuns> runs;
  std::size_t used = 0;
  const auto convert = [&](const world::Text& text) {
    if (used == runs.size()) runs.emplace_back();
    return styled(text, runs[used++]);
  };
  protocol::Page page{.log_rows = frame.log_rows, .status = convert(frame.status)};
  page.map.reserve(frame.map.size());
  for (const world::Text& text : frame.top) page.top.push_back(convert(text));
  for (const world::Text& text : frame.map) page.map.push_back(convert(text));
  for (const world::Text& text : frame.log) page.log.push_back(convert(text));
  if (frame.cursor) page.cursor = {frame.cursor->x, frame.cursor->y};
  telnet_.draw(page);
}

protocol::Status TelnetLink::status() const {
  const ServerFigures figures = services_.figures();
  protocol::Status status{{"NAME", settings_.name},
                          {"PLAYERS", std::to_string(services_.driver.game().seen_players())},
                          {"UPTIME", std::to_string(std::chrono::system_clock::to_time_t(figures.started))},
                          {"CODEBASE", "Riffle " + std::string{version()}},
                          {"AREAS", std::to_string(figures.game.zones)},
                          {"ANSI", "1"},
                          {"UTF-8", "1"},
                          {"GMCP", "1"},
                          {"MCCP", "1"}};
  const auto add = [&](const char* name, const std::string& value) {
    if (!value.empty() && value != "0") status.emplace_back(name, value);
  };
  const ListingSettings& listing = settings_.listing;
  const int tls_port = settings_.tls.listen ? settings_.tls.listen->port : 0;
  add("HOSTNAME", listing.host);
  add("PORT", std::to_string(listing.port != 0 ? listing.port : settings_.listen.front().port));
  add("SSL", std::to_string(listing.tls_port != 0 ? listing.tls_port : tls_port));
  add("CONTACT", listing.contact);
  add("WEBSITE", listing.website);
  return status;
}

}  // namespace riffle::server
