#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>

#include "protocol/telnet/codes.hpp"

namespace riffle::protocol {

struct Command {
  Verb verb;
  Option option{};  ///< For the four verbs that negotiate.
};
struct Subnegotiation {
  Option option;
  std::string payload;
};
struct OversizedSubnegotiation {};
/// Nothing yet, a byte of data, or a whole command.
using Token = std::variant<std::monostate, char, Command, Subnegotiation, OversizedSubnegotiation>;

/// Parts telnet's commands from the data. It takes a byte at a time, so it cannot matter where reads are cut.
class Framing {
 public:
  explicit Framing(std::size_t subnegotiation_bytes) : limit_(subnegotiation_bytes) {}
  Token take(char byte);
  /// Those that would bring a new one to where this one is.
  [[nodiscard]] std::string bytes_so_far() const;

 private:
  enum class State : std::uint8_t { data, command, option, sub_option, payload, payload_command };
  Token take_command(char byte);

  std::size_t limit_;
  State state_ = State::data;
  Verb verb_{};
  Option option_{};
  bool overflowed_ = false;
  std::string payload_;
};

void append_command(std::string& out, Verb verb);
void append_command(std::string& out, Verb verb, Option option);
void append_subnegotiation(std::string& out, Option option, std::string_view payload);

}  // namespace riffle::protocol
