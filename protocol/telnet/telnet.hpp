#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "protocol/screen/screen.hpp"
#include "protocol/telnet/deflater.hpp"
#include "protocol/telnet/options.hpp"
#include "protocol/telnet/typing.hpp"

namespace riffle::protocol {

struct TelnetLimits {
  std::size_t line_bytes = 4096;
  std::size_t subnegotiation_bytes = 8192;
};

/// What the client has told of itself.
struct Terminal {
  int width = 80;
  int height = 24;
  bool reports_height = false;
  bool color = false;
  bool screen_reader = false;
  bool ascii_only = false;
  bool utf8 = false;  ///< It has said so.
  bool gmcp = false;
  bool operator==(const Terminal&) const = default;
};

struct TerminalChanged {
  bool operator==(const TerminalChanged&) const = default;
};
struct KeysAnswer {
  enum class Kind : std::uint8_t { on, not_telnet, lines_only, echo_refused };
  Kind kind = Kind::on;
  bool operator==(const KeysAnswer&) const = default;
};
struct GmcpMessage {
  std::string name;
  std::string body;
  bool operator==(const GmcpMessage&) const = default;
};
/// Answer it with `send_status`.
struct StatusWanted {
  bool operator==(const StatusWanted&) const = default;
};
using Event = std::variant<Line, TooLong, KeyPress, TerminalChanged, KeysAnswer, GmcpMessage, StatusWanted>;

using Status = std::vector<std::pair<std::string, std::string>>;

/// All that another `Telnet` needs to go on with a conversation, unnoticed by the client.
struct Conversation {
  Terminal terminal;
  std::vector<Options::State> options;
  std::optional<Deflater::Progress> compression;
  std::string unfinished_typing;  ///< These two are bytes that have come, and make nothing whole yet.
  std::string unfinished_command;
  bool speaks_telnet = false;
  bool in_keys = false;
  bool hides_typing = false;
  bool echo_is_clients_wish = false;
  bool echo_refused = false;
  bool at_prompt = false;
};

/// One conversation with a telnet client, a MUD client or plain netcat. It does no I/O.
class Telnet {
 public:
  /// Opens with one probe. Nothing more that netcat would show is sent until the client answers it.
  explicit Telnet(TelnetLimits limits = {});
  Telnet(TelnetLimits limits, const Conversation& so_far);
  /// Only after `take_output`, and while no answer about keys is awaited.
  [[nodiscard]] Conversation conversation() const;

  /// Consumes `bytes` up to the end of the next event. So a line can change how the bytes after it are read.
  std::optional<Event> next(std::string_view& bytes);
  /// Call it for each read. If the person has just pressed Enter, their cursor has left the prompt.
  void note_arrival(std::string_view bytes);
  std::optional<Event> end_of_input();
  void discard_line() { typing_.discard_line(); }
  /// An Esc by itself is told from the start of an arrow key only by the silence after it.
  [[nodiscard]] bool may_be_at_escape() const { return typing_.may_be_at_escape(); }
  std::optional<Event> after_silence();
  [[nodiscard]] const Terminal& terminal() const { return terminal_; }

  void paragraph(Styled text);
  /// The same in two steps, for one that goes to many. Its bytes suit every terminal of the same kind.
  void render_paragraph(std::string& bytes, Styled text) const;
  void send_rendered(std::string_view bytes);
  /// Never 0.
  [[nodiscard]] std::uint32_t kind_of_terminal() const;
  void unwrapped(Styled row);
  /// The ASCII rows of a grid.
  void tiles(std::span<const Styled> rows);
  void prompt(Styled text);
  /// If the client's typing cannot be hidden, the person is shown `warning`.
  void hide_typing(bool hide, std::string_view warning = {});
  /// Unset, it follows what the client reports.
  void choose_color(std::optional<bool> color) { chosen_color_ = color; }
  void choose_unicode(std::optional<bool> unicode) { chosen_unicode_ = unicode; }

  /// Gives the answer now, or else later as an event. `vouched` takes the player's word that keys come
  /// singly.
  std::optional<KeysAnswer> ask_for_keys(bool vouched);
  [[nodiscard]] bool awaits_keys() const { return keys_ == Keys::asked; }
  /// Restores the terminal. It also gives up on an answer that has not come.
  void leave_keys();
  void draw(const Page& page);

  void send_gmcp(std::string_view name, std::string_view json);
  void send_status(const Status& status, bool as_plain_text);
  /// Restores the terminal and ends compression.
  void finish();

  /// Appends all that is to be sent.
  void take_output(std::string& wire);

 private:
  enum class Keys : std::uint8_t { off, asked, on };

  std::optional<Event> on_data(char byte);
  std::optional<Event> on_command(Command command);
  std::optional<Event> on_negotiation(Command command);
  std::optional<Event> on_keys_option(Option option, Options::Change change);
  std::optional<Event> on_subnegotiation(const Subnegotiation& sub);
  void on_terminal_type(std::string_view name);
  void make_offers();
  void enter_keys();
  void start_line();
  void mark_prompt();
  void write(std::string& out, Styled text, Row row) const;
  void seal(bool last);
  [[nodiscard]] bool echoes() const {
    return options_.is_on(Option::echo) && !hidden_ && keys_ == Keys::off && echo_is_clients_wish_;
  }
  [[nodiscard]] bool uses_color() const { return chosen_color_.value_or(terminal_.color); }
  [[nodiscard]] bool takes_only_ascii() const { return terminal_.ascii_only && chosen_unicode_ != true; }
  [[nodiscard]] bool uses_unicode() const { return uses_color() && chosen_unicode_.value_or(terminal_.utf8); }

  Framing framing_;
  Typing typing_;
  Options options_;
  Terminal terminal_;
  std::optional<bool> chosen_color_;
  std::optional<bool> chosen_unicode_;
  std::string last_terminal_type_;
  int terminal_types_ = 0;
  Keys keys_ = Keys::off;
  bool speaks_telnet_ = false;
  bool has_agreed_charset_ = false;
  bool hidden_ = false;
  bool echo_is_clients_wish_ = false;
  bool echo_refused_ = false;
  bool at_prompt_ = false;
  bool prompt_unmarked_ = false;

  std::string prompt_;
  std::string out_;     ///< Not yet compressed.
  std::string sealed_;  ///< Ready for the wire, ahead of `out_`.
  std::unique_ptr<Screen> screen_;
  std::unique_ptr<Deflater> deflater_;
};

}  // namespace riffle::protocol
