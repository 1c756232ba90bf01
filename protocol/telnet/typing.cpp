#include "protocol/telnet/typing.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "protocol/text/utf8.hpp"

namespace riffle::protocol {
namespace {

constexpr char kEscape = '\x1b';

bool is_erase(char byte) { return byte == '\x7f' || byte == '\b'; }
bool is_control(char byte) { return static_cast<unsigned char>(byte) < ' '; }

/// Where the last character of `text` starts, whole or not.
std::size_t last_start(std::string_view text) {
  std::size_t start = text.size() - 1;
  while (start > 0 && text.size() - start < 4 && (static_cast<unsigned char>(text[start]) & 0xC0U) == 0x80)
    --start;
  return start;
}

}  // namespace

Typing::Result Typing::take(char byte, std::string* echo) {
  if (std::exchange(after_return_, byte == '\r') && (byte == '\n' || byte == '\0')) return {};
  if (byte == '\r' || byte == '\n') {
    escape_ = Escape::none;
    if (single_keys_) return KeyPress{NamedKey::enter};
    if (echo != nullptr) *echo += "\r\n";
    return end_line();
  }
  if (escape_ != Escape::none) return take_escaped(byte, echo);
  if (byte == kEscape) {
    escape_ = Escape::begun;
    return {};
  }
  if (single_keys_) return take_key(byte);
  edit(byte, echo);
  return {};
}

Typing::Result Typing::take_escaped(char byte, std::string* echo) {
  if (escape_ == Escape::begun) {
    escape_ = byte == '[' ? Escape::sequence : byte == 'O' ? Escape::final_letter : Escape::none;
    if (escape_ != Escape::none) return {};
    // Two running cannot be the start of a sequence.
    if (single_keys_ && byte == kEscape) return KeyPress{NamedKey::escape};
    return take(byte, echo);
  }
  if (escape_ == Escape::sequence && byte >= ' ' && byte < '@') return {};
  escape_ = Escape::none;
  constexpr std::string_view kArrows = "ABDC";
  const std::size_t arrow = kArrows.find(byte);
  return single_keys_ && arrow != std::string_view::npos ? Result{KeyPress{static_cast<NamedKey>(arrow)}}
                                                         : Result{};
}

Typing::Result Typing::take_key(char byte) {
  if (is_erase(byte)) return KeyPress{NamedKey::erase};
  if (byte == '\x03' || byte == '\x04') return KeyPress{NamedKey::interrupt};
  if (byte == '\x15') return KeyPress{NamedKey::escape};  // Ctrl-U also gives up the line.
  if (is_control(byte)) return {};
  if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80) line_.clear();
  line_ += byte;
  if (ends_mid_character()) return {};
  std::string key = std::exchange(line_, {});
  const Glyph glyph = first_glyph(key);
  return glyph.is_text && glyph.bytes == key.size() ? Result{KeyPress{std::move(key)}} : Result{};
}

bool Typing::ends_mid_character() const {
  const std::size_t start = last_start(line_);
  const int length = std::countl_one(static_cast<unsigned char>(line_[start]));
  return length <= 4 && static_cast<std::size_t>(length) > line_.size() - start;
}

void Typing::edit(char byte, std::string* echo) {
  if (overflowed_) return;
  if (is_erase(byte) || byte == '\x15' || byte == '\x03') {
    const int before = echo != nullptr ? display_width(line_) : 0;
    if (is_erase(byte)) erase_last(line_);
    if (!is_erase(byte)) line_.clear();
    for (int column = echo != nullptr ? display_width(line_) : 0; column < before; ++column) *echo += "\b \b";
    return;
  }
  if (is_control(byte) && byte != '\t') return;
  overflowed_ = line_.size() == limit_;
  if (overflowed_) return;
  line_ += byte;
  if (echo != nullptr && !ends_mid_character())
    *echo += cleaned(std::string_view{line_}.substr(last_start(line_)));
}

Typing::Result Typing::end_line() {
  const std::string line = std::exchange(line_, {});
  return std::exchange(overflowed_, false) ? Result{TooLong{}} : Result{Line{cleaned(line)}};
}

Typing::Result Typing::finish() {
  return single_keys_ || (line_.empty() && !overflowed_) ? Result{} : end_line();
}

Typing::Result Typing::after_silence() {
  if (!may_be_at_escape()) return {};
  escape_ = Escape::none;
  return KeyPress{NamedKey::escape};
}

std::string Typing::bytes_so_far() const {
  if (after_return_) return "\r";
  std::string bytes = line_;
  if (overflowed_) bytes += ' ';
  if (escape_ != Escape::none) bytes += kEscape;
  if (escape_ == Escape::sequence) bytes += '[';
  if (escape_ == Escape::final_letter) bytes += 'O';
  return bytes;
}

void Typing::discard_line() {
  line_.clear();
  overflowed_ = false;
}

void Typing::set_single_keys(bool on) {
  if (std::exchange(single_keys_, on) != on) discard_line();
}

}  // namespace riffle::protocol
