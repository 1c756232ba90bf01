#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

namespace riffle::protocol {

/// Text in these is valid UTF-8 with no control codes.
struct Line {
  std::string text;
  bool operator==(const Line&) const = default;
};
/// Stands for input that was over its limit. No part of it is passed on.
struct TooLong {
  bool operator==(const TooLong&) const = default;
};
enum class NamedKey : std::uint8_t { up, down, left, right, enter, erase, escape, interrupt };
struct KeyPress {
  std::variant<NamedKey, std::string> key;
  bool operator==(const KeyPress&) const = default;
};

/// Turns the bytes that a person types into lines, or into single keys.
class Typing {
 public:
  using Result = std::variant<std::monostate, Line, TooLong, KeyPress>;

  explicit Typing(std::size_t line_bytes) : limit_(line_bytes) {}

  /// If `echo` is given, it gets what the terminal should show for this byte.
  Result take(char byte, std::string* echo = nullptr);
  /// The last line may lack its end.
  Result finish();
  [[nodiscard]] bool may_be_at_escape() const { return single_keys_ && escape_ == Escape::begun; }
  /// Nothing has followed the last byte for a while.
  Result after_silence();
  void discard_line();
  void set_single_keys(bool on);
  [[nodiscard]] const std::string& unfinished() const { return line_; }
  /// Those that would bring a new one to where this one is.
  [[nodiscard]] std::string bytes_so_far() const;

 private:
  enum class Escape : std::uint8_t { none, begun, sequence, final_letter };

  Result take_escaped(char byte, std::string* echo);
  Result take_key(char byte);
  Result end_line();
  void edit(char byte, std::string* echo);
  [[nodiscard]] bool ends_mid_character() const;

  std::size_t limit_;
  std::string line_;
  Escape escape_ = Escape::none;
  bool after_return_ = false;
  bool overflowed_ = false;
  bool single_keys_ = false;
};

}  // namespace riffle::protocol
