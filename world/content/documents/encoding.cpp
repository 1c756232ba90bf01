#include "world/content/documents/encoding.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace riffle::world {
namespace {

using namespace std::string_view_literals;

/// The length of the character that `bytes` starts with, or 0 if it is not UTF-8.
std::size_t read_utf8(std::string_view bytes, utf8proc_int32_t& code) {
  code = static_cast<unsigned char>(bytes.front());
  if (code < 0x80) return 1;
  const auto length =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes), &code);
  return length > 0 ? static_cast<std::size_t>(length) : 0;
}

/// Some or all of the ASCII that `bytes` starts with, which is passed over eight bytes at a time.
std::size_t ascii_words(std::string_view bytes) {
  constexpr std::uint64_t kHighBits = 0x8080'8080'8080'8080;
  std::size_t length = 0;
  for (std::uint64_t word = 0; length + sizeof word <= bytes.size(); length += sizeof word) {
    std::memcpy(&word, bytes.data() + length, sizeof word);
    if ((word & kHighBits) != 0) break;
  }
  return length;
}

std::size_t utf8_prefix(std::string_view bytes) {
  std::size_t valid = 0;
  utf8proc_int32_t code = 0;
  while (valid < bytes.size()) {
    const std::size_t length = read_utf8(bytes.substr(valid), code);
    if (length == 0) break;
    valid += length;
    valid += ascii_words(bytes.substr(valid));
  }
  return valid;
}

/// A half character becomes a byte that is not UTF-8, so that it is reported with its line.
std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first * 256U + second : second * 256U + first;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const char32_t code = unit(at);
    if (code < 0xD800 || code > 0xDFFF) {
      append_utf8(text, code);
    } else if (code < 0xDC00 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00U) == 0xDC00) {
      at += 2;
      append_utf8(text, 0x10000 + ((code - 0xD800) << 10U) + (unit(at) - 0xDC00));
    } else {
      text += '\xFF';
    }
  }
  if (bytes.size() % 2 != 0) text += '\xFF';
  return text;
}

std::string with_plain_line_ends(std::string_view text) {
  while (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  if (text.ends_with('\x1A')) text.remove_suffix(1);  // The end-of-file mark of DOS.
  std::string plain;
  plain.reserve(text.size() + 1);
  const bool has_returns = text.find('\r') != std::string_view::npos;
  while (!text.empty()) {
    const std::size_t end = std::min(has_returns ? text.find_first_of("\r\n") : text.find('\n'), text.size());
    const std::string_view line = text.substr(0, end);
    plain.append(line.substr(0, line.find_last_not_of(" \t") + 1)).push_back('\n');
    text.remove_prefix(end);
    const std::size_t ending = text.starts_with("\r\r\n") ? 3 : text.starts_with("\r\n") ? 2 : 1;
    text.remove_prefix(std::min(ending, text.size()));
  }
  return plain;
}

SourcePosition position_of(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return {static_cast<std::uint32_t>(std::ranges::count(before, '\n') + 1),
          static_cast<std::uint32_t>(offset - (before.rfind('\n') + 1) + 1)};
}

}  // namespace

std::optional<std::string> plain_text(std::string_view bytes, Findings& findings) {
  const bool has_pair = bytes.size() >= 2;
  const bool little = bytes.starts_with("\xFF\xFE"sv) || (has_pair && bytes[0] != 0 && bytes[1] == 0);
  const bool big = bytes.starts_with("\xFE\xFF"sv) || (has_pair && bytes[0] == 0 && bytes[1] != 0);
  std::string text =
      little || big ? with_plain_line_ends(from_utf16(bytes, big)) : with_plain_line_ends(bytes);
  const std::size_t fault = std::min(utf8_prefix(text), text.find('\0'));
  if (fault == text.size()) return text;
  findings.error(position_of(text, fault),
                 "this file is in an encoding that cannot be read; save it as UTF-8");
  return std::nullopt;
}

bool is_utf8(std::string_view bytes) { return utf8_prefix(bytes) == bytes.size(); }

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view kFrom0x80 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  static_assert(kFrom0x80.size() == 0x20);
  std::string text;
  for (const char byte : bytes) {
    char32_t code = static_cast<unsigned char>(byte);
    if (code >= 0x80 && code < 0xA0) code = kFrom0x80[code - 0x80];
    append_utf8(text, code);
  }
  return text;
}

void append_utf8(std::string& text, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string{text};
  std::string shown;
  while (!text.empty()) {
    utf8proc_int32_t code = 0;
    const std::size_t length = read_utf8(text, code);
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    if (length > 0) shown.append(control ? " " : text.substr(0, length));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return shown;
}

}  // namespace riffle::world
