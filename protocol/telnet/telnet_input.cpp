#include <algorithm>
#include <cctype>
#include <charconv>

#include "protocol/telnet/telnet.hpp"
#include "protocol/text/utf8.hpp"

namespace riffle::protocol {
namespace {

using namespace std::string_view_literals;
using Change = Options::Change;

std::string in_capitals(std::string_view text) {
  std::string capitals{text.substr(0, 64)};
  std::ranges::transform(capitals, capitals.begin(),
                         [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
  return capitals;
}

bool names_a_color_terminal(std::string_view name) {
  constexpr std::array kSigns{"ANSI"sv, "COLOR"sv,     "XTERM"sv,      "SCREEN"sv,     "TMUX"sv,   "LINUX"sv,
                              "RXVT"sv, "ALACRITTY"sv, "FOOT"sv,       "MUSHCLIENT"sv, "MUDLET"sv, "CMUD"sv,
                              "ZMUD"sv, "ATLANTIS"sv,  "KILDCLIENT"sv, "BEIP"sv};
  return std::ranges::any_of(
      kSigns, [&](std::string_view sign) { return name.find(sign) != std::string_view::npos; });
}

std::optional<Event> as_event(Typing::Result result) {
  if (auto* line = std::get_if<Line>(&result)) return std::move(*line);
  if (auto* press = std::get_if<KeyPress>(&result)) return std::move(*press);
  return std::holds_alternative<TooLong>(result) ? std::optional<Event>{TooLong{}} : std::nullopt;
}

}  // namespace

Telnet::Telnet(TelnetLimits limits) : framing_(limits.subnegotiation_bytes), typing_(limits.line_bytes) {
  // Netcat hands these bytes to the terminal, so they are erased again, on a line of their own.
  options_.ask(out_, Option::terminal_type);
  // A listing's crawler says nothing until it is offered this.
  options_.ask(out_, Option::mssp);
  out_ += "\r\x1b[K\r\n";
}

std::optional<Event> Telnet::next(std::string_view& bytes) {
  while (!bytes.empty()) {
    const Token token = framing_.take(bytes.front());
    bytes.remove_prefix(1);
    std::optional<Event> event;
    if (const char* byte = std::get_if<char>(&token)) {
      event = on_data(*byte);
    } else if (const auto* command = std::get_if<Command>(&token)) {
      event = on_command(*command);
    } else if (const auto* sub = std::get_if<Subnegotiation>(&token)) {
      event = on_subnegotiation(*sub);
    } else if (std::holds_alternative<OversizedSubnegotiation>(token)) {
      event = TooLong{};
    }
    if (event) return event;
  }
  return std::nullopt;
}

void Telnet::note_arrival(std::string_view bytes) {
  const bool looks_typed = !bytes.starts_with(kIac) && bytes.find_first_of("\r\n") != std::string_view::npos;
  if (looks_typed && !options_.is_on(Option::echo)) at_prompt_ = false;
}

std::optional<Event> Telnet::end_of_input() { return as_event(typing_.finish()); }

std::optional<Event> Telnet::after_silence() { return as_event(typing_.after_silence()); }

std::optional<Event> Telnet::on_data(char byte) {
  auto event = as_event(typing_.take(byte, echoes() ? &out_ : nullptr));
  if (event && echoes()) at_prompt_ = false;
  if (event) prompt_unmarked_ = false;
  return event;
}

void Telnet::make_offers() {
  speaks_telnet_ = true;
  for (const Option option :
       {Option::window_size, Option::end_of_record, Option::charset, Option::gmcp, Option::mccp2})
    options_.ask(out_, option);
  if (hidden_) options_.ask(out_, Option::echo);
}

std::optional<Event> Telnet::on_command(Command command) {
  // The first command is heard before the offers are made, since it may be an offer of the client's own.
  std::optional<Event> event = command.verb >= Verb::will ? on_negotiation(command) : std::nullopt;
  if (!speaks_telnet_) make_offers();
  if (command.verb == Verb::erase_character) return on_data('\b');
  if (command.verb == Verb::erase_line || command.verb == Verb::interrupt) typing_.discard_line();
  if (command.verb == Verb::interrupt && keys_ == Keys::on) return KeyPress{NamedKey::interrupt};
  // After Ctrl-C, telnet discards all output until its timing mark is answered, so the prompt is shown again.
  const bool is_mark = command.verb == Verb::please_do && command.option == Option::timing_mark;
  if ((is_mark || command.verb == Verb::are_you_there) && keys_ == Keys::off && !prompt_.empty()) {
    out_.append("\r\n").append(prompt_);
    at_prompt_ = true;
    mark_prompt();
  }
  return event;
}

std::optional<Event> Telnet::on_negotiation(Command command) {
  const Change change = options_.hear(out_, command);
  if (change == Change::none) return std::nullopt;
  const bool on = change == Change::agreed || change == Change::volunteered;
  switch (command.option) {
    case Option::echo:
    case Option::suppress_go_ahead:
      return on_keys_option(command.option, change);
    case Option::terminal_type:
      if (on) append_subnegotiation(out_, Option::terminal_type, "\x01");
      break;
    case Option::charset:
      if (on) append_subnegotiation(out_, Option::charset, "\x01;UTF-8;US-ASCII");
      break;
    case Option::end_of_record:
      // The first prompt went out before it was known how to mark it.
      if (prompt_unmarked_ && at_prompt_) mark_prompt();
      break;
    case Option::mccp2:
      if (on) append_subnegotiation(out_, Option::mccp2, {});
      seal(true);
      if (on) deflater_ = std::make_unique<Deflater>();
      break;
    case Option::mssp:
      return on ? std::optional<Event>{StatusWanted{}} : std::nullopt;
    case Option::gmcp:
      return std::exchange(terminal_.gmcp, on) != on ? std::optional<Event>{TerminalChanged{}} : std::nullopt;
    case Option::window_size:
    case Option::timing_mark:
      break;
  }
  return std::nullopt;
}

std::optional<Event> Telnet::on_keys_option(Option option, Change change) {
  const bool on = change == Change::agreed || change == Change::volunteered;
  if (option == Option::echo) {
    echo_refused_ = change == Change::refused;
    if (change != Change::agreed) echo_is_clients_wish_ = on;
  }
  if (keys_ == Keys::off || (keys_ == Keys::on && on)) return std::nullopt;
  if (!on) {
    const bool lacks_echo = keys_ == Keys::asked && option == Option::echo;
    leave_keys();
    return KeysAnswer{lacks_echo ? KeysAnswer::Kind::echo_refused : KeysAnswer::Kind::lines_only};
  }
  // Clients that cannot send single keys accept ECHO all the same, so it is offered only after the other.
  if (!options_.is_on(Option::suppress_go_ahead)) return std::nullopt;
  options_.ask(out_, Option::echo);
  if (!options_.is_on(Option::echo)) return std::nullopt;
  enter_keys();
  return KeysAnswer{};
}

std::optional<Event> Telnet::on_subnegotiation(const Subnegotiation& sub) {
  if (!speaks_telnet_) make_offers();
  const Terminal before = terminal_;
  const std::string_view payload = sub.payload;
  const auto number_at = [&](std::size_t at) {
    return static_cast<unsigned char>(payload[at]) * 256 + static_cast<unsigned char>(payload[at + 1]);
  };
  if (sub.option == Option::window_size && payload.size() == 4) {
    terminal_.width = number_at(0) == 0 ? Terminal{}.width : std::clamp(number_at(0), 20, 500);
    terminal_.height = number_at(2) == 0 ? Terminal{}.height : std::clamp(number_at(2), 8, 200);
    terminal_.reports_height = number_at(2) != 0;
  } else if (sub.option == Option::terminal_type && payload.starts_with('\0')) {
    on_terminal_type(in_capitals(payload.substr(1)));
  } else if (sub.option == Option::charset && payload.starts_with('\x02')) {
    has_agreed_charset_ = true;
    terminal_.ascii_only = in_capitals(payload.substr(1)) == "US-ASCII";
    terminal_.utf8 = in_capitals(payload.substr(1)) == "UTF-8";
  } else if (sub.option == Option::charset && payload.starts_with('\x03')) {
    terminal_.ascii_only = !terminal_.utf8;
  } else if (sub.option == Option::gmcp && terminal_.gmcp) {
    const std::size_t blank = std::min(payload.find_first_of(" \n"), payload.size());
    return GmcpMessage{cleaned(payload.substr(0, blank)),
                       std::string{payload.substr(std::min(blank + 1, payload.size()))}};
  }
  return terminal_ == before ? std::nullopt : std::optional<Event>{TerminalChanged{}};
}

void Telnet::on_terminal_type(std::string_view name) {
  constexpr int kMostAsked = 4;
  constexpr unsigned kAnsi = 1;
  constexpr unsigned kUtf8 = 4;
  constexpr unsigned kScreenReader = 64;
  if (unsigned bits = 0; name.starts_with("MTTS ")) {
    std::from_chars(name.begin() + 5, name.end(), bits);
    terminal_.color = (bits & kAnsi) != 0;
    // What was agreed by CHARSET stands.
    if (!has_agreed_charset_) {
      terminal_.utf8 = (bits & kUtf8) != 0;
      terminal_.ascii_only = !terminal_.utf8;
    }
    terminal_.screen_reader = (bits & kScreenReader) != 0;
    return;
  }
  terminal_.color |= names_a_color_terminal(name);
  // Windows' telnet. Asked again, it would go on to VTNT, and then send binary records in place of keys.
  if (name == "ANSI" && terminal_types_ == 0) return;
  if (name == last_terminal_type_ || terminal_types_ + 1 >= kMostAsked ||
      !options_.is_on(Option::terminal_type))
    return;
  ++terminal_types_;
  last_terminal_type_ = name;
  append_subnegotiation(out_, Option::terminal_type, "\x01");
}

}  // namespace riffle::protocol
