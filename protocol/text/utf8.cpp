#include "protocol/text/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace riffle::protocol {
namespace {

/// Negative if `text` does not start with UTF-8.
utf8proc_ssize_t decode(std::string_view text, utf8proc_int32_t& code) {
  return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
}

bool is_ascii_byte(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

}  // namespace

Glyph first_glyph(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first < 0x80) return {1, 1, first >= ' ' && first != 0x7F};
  utf8proc_int32_t code = 0;
  const auto length = decode(text, code);
  if (length <= 0) return {1, 1, false};
  const bool disturbs =
      code < 0xA0 || (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return {static_cast<std::size_t>(length), utf8proc_charwidth(code), !disturbs};
}

Glyph first_cluster(std::string_view text) {
  constexpr utf8proc_int32_t kAsEmoji = 0xFE0F;
  // So that a heap of accents cannot make a row of any length.
  constexpr std::size_t kLongestCluster = 48;
  Glyph cluster = first_glyph(text);
  utf8proc_int32_t last = 0;
  utf8proc_int32_t state = 0;
  while (cluster.is_text && cluster.bytes < std::min(text.size(), kLongestCluster)) {
    const std::string_view rest = text.substr(cluster.bytes);
    if (is_ascii_byte(rest.front())) break;
    const Glyph next = first_glyph(rest);
    utf8proc_int32_t code = 0;
    if (last == 0) decode(text, last);
    decode(rest, code);
    if (!next.is_text || utf8proc_grapheme_break_stateful(last, code, &state)) break;
    cluster.columns = code == kAsEmoji ? 2 : std::min(cluster.columns + next.columns, 2);
    cluster.bytes += next.bytes;
    last = code;
  }
  return cluster;
}

int display_width(std::string_view text) {
  int columns = 0;
  while (!text.empty()) {
    const Glyph glyph = first_cluster(text);
    columns += glyph.columns;
    text.remove_prefix(glyph.bytes);
  }
  return columns;
}

bool is_printable_ascii(std::string_view text) {
  // Eight bytes at a time. One below a blank gets its top bit by the subtraction, and DEL by the addition.
  constexpr std::uint64_t kEachByte = 0x0101'0101'0101'0101;
  std::uint64_t bytes = 0;
  for (; text.size() >= sizeof bytes; text.remove_prefix(sizeof bytes)) {
    std::memcpy(&bytes, text.data(), sizeof bytes);
    if (((bytes | (bytes - kEachByte * ' ') | (bytes + kEachByte)) & kEachByte * 0x80) != 0) return false;
  }
  return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

std::string cleaned(std::string_view bytes) {
  if (is_printable_ascii(bytes)) return std::string{bytes};
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const Glyph glyph = first_glyph(bytes);
    if (glyph.is_text) {
      text += bytes.substr(0, glyph.bytes);
    } else if (bytes.front() == '\t') {
      text += ' ';
    } else if (glyph.bytes == 1 && static_cast<unsigned char>(bytes.front()) >= 0x80) {
      text += '?';
    }
    bytes.remove_prefix(glyph.bytes);
  }
  return text;
}

void erase_last(std::string& text) {
  // No cluster has an ASCII character anywhere but at its start.
  const auto ascii = std::find_if(text.rbegin(), text.rend(), is_ascii_byte);
  std::size_t start = ascii == text.rend() ? 0 : static_cast<std::size_t>(text.rend() - ascii) - 1;
  for (std::size_t at = start; at < text.size(); at += first_cluster(std::string_view{text}.substr(at)).bytes)
    start = at;
  text.resize(start);
}

std::string to_ascii(std::string_view text) {
  std::string ascii;
  while (!text.empty()) {
    const Glyph glyph = first_cluster(text);
    utf8proc_int32_t code = '?';
    decode(text, code);
    std::array<utf8proc_int32_t, 4> parts{'?'};
    if (code >= 0) utf8proc_decompose_char(code, parts.data(), parts.size(), UTF8PROC_DECOMPOSE, nullptr);
    if (glyph.columns > 0) ascii += parts[0] < 0x80 ? static_cast<char>(parts[0]) : '?';
    text.remove_prefix(glyph.bytes);
  }
  return ascii;
}

}  // namespace riffle::protocol
