#include "world/content/documents/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <span>

namespace riffle::world {
namespace {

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

std::size_t length_of_line_end(std::string_view text) {
  for (const std::string_view ending : {"\r\r\n", "\r\n", "\r", "\n"}) {
    if (text.starts_with(ending)) return ending.size();
  }
  return 0;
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
    text.remove_prefix(length_of_line_end(text));
  }
  return plain;
}

SourcePosition position_of(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return {static_cast<std::uint32_t>(std::ranges::count(before, '\n') + 1),
          static_cast<std::uint32_t>(offset - (before.rfind('\n') + 1) + 1)};
}

}  // namespace

bool is_utf8(std::string_view bytes) { return utf8_prefix(bytes) == bytes.size(); }

std::string encoding_of(std::string_view bytes) {
  if (is_utf8(bytes) && bytes.find('\0') == std::string_view::npos) return std::string{kUtf8};
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector{ucsdet_open(&status)};
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
  std::int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span{matches, static_cast<std::size_t>(count)}) {
    // ICU gives this much to UTF-16 and to the Asian encodings for any bytes that they could hold.
    constexpr std::int32_t kMerelyPossible = 10;
    if (ucsdet_getConfidence(match, &status) <= kMerelyPossible) break;
    std::string name = ucsdet_getName(match, &status);
    // As in browsers, that stands for windows-1252, since no text means the control codes in which the two
    // differ.
    if (name == "ISO-8859-1") break;
    if (name.starts_with("UTF-16") || to_utf8(bytes, name).find(kReplacementCharacter) == std::string::npos)
      return name;
  }
  return "windows-1252";
}

bool is_an_encoding(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  return !name.empty() && icu::LocalUConverterPointer{ucnv_open(name.c_str(), &status)}.isValid();
}

std::string to_utf8(std::string_view bytes, const std::string& encoding) {
  std::string text;
  return icu::UnicodeString{bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding.c_str()}
      .toUTF8String(text);
}

std::optional<std::string> plain_text(std::string_view bytes, Findings& findings) {
  const std::string encoding = encoding_of(bytes);
  const bool is_utf16 = encoding.starts_with("UTF-16");
  std::string text = is_utf16 ? with_plain_line_ends(to_utf8(bytes, encoding)) : with_plain_line_ends(bytes);
  const std::size_t unreadable = is_utf16 ? text.find(kReplacementCharacter) : utf8_prefix(text);
  const std::size_t fault = std::min({unreadable, text.find('\0'), text.size()});
  if (fault == text.size()) return text;
  findings.error(position_of(text, fault),
                 "this file is in an encoding that cannot be read; save it as UTF-8");
  return std::nullopt;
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
