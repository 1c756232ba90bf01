#include "world/base/words.hpp"
#include "world/base/work.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

namespace riffle::world {
namespace {

constexpr std::size_t kLongestCompared = 64;

bool is_blank(char byte) { return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n'; }
bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

char ascii_lowercase(char byte) {
  return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

bool is_all_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return is_ascii(byte); });
}

std::string lowercase_of_ascii(std::string_view text) {
  count_work(cost::kGlance, text.size());
  std::string lower{text};
  for (char& byte : lower) byte = ascii_lowercase(byte);
  return lower;
}

std::string encoded(utf8proc_int32_t point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.begin(), bytes.begin() + utf8proc_encode_char(point, bytes.data())};
}

/// Edits that turn one word into the other, where swapping two neighbors counts as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  count_work(cost::kName + cost::kGlance * std::ssize(a) * std::ssize(b));
  using Row = std::array<std::size_t, kLongestCompared + 1>;
  Row older{};
  Row old{};
  Row row{};
  for (std::size_t j = 0; j <= b.size(); ++j) row[j] = j;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older = old;
    old = row;
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row[b.size()];
}

}  // namespace

std::string lowercase(std::string_view text) {
  if (is_all_ascii(text)) return lowercase_of_ascii(text);
  count_work(cost::kGlance, text.size());
  std::string lower;
  lower.reserve(text.size());
  while (!text.empty()) {
    const char first = text.front();
    utf8proc_int32_t point = 0;
    const utf8proc_ssize_t length =
        is_ascii(first) ? 0
                        : utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                           std::ssize(text), &point);
    if (length <= 0) {
      lower += ascii_lowercase(first);
      text.remove_prefix(1);
      continue;
    }
    lower += encoded(utf8proc_tolower(point));
    text.remove_prefix(static_cast<std::size_t>(length));
  }
  return lower;
}

std::string folded(std::string_view text) {
  if (is_all_ascii(text)) return lowercase_of_ascii(text);
  count_work(cost::kLookup, text.size());
  constexpr auto kOptions = static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPAT |
                                                           UTF8PROC_DECOMPOSE | UTF8PROC_IGNORE);
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  const utf8proc_ssize_t length = utf8proc_decompose(bytes, std::ssize(text), nullptr, 0, kOptions);
  if (length < 0) return lowercase(text);
  std::vector<utf8proc_int32_t> points(static_cast<std::size_t>(length));
  utf8proc_decompose(bytes, std::ssize(text), points.data(), length, kOptions);

  std::string plain;
  for (const utf8proc_int32_t point : points) {
    // Only these marks are accents. In scripts such as Devanagari and Thai, marks are the vowels.
    const bool is_accent = point >= 0x300 && point <= 0x36F;
    if (!is_accent) plain += encoded(point);
  }
  return plain;
}

std::string capitalized(std::string text) {
  if (text.empty() || is_ascii(text[0])) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
  }
  utf8proc_int32_t first = 0;
  const utf8proc_ssize_t length =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &first);
  if (length > 0) text.replace(0, static_cast<std::size_t>(length), encoded(utf8proc_totitle(first)));
  return text;
}

Text with_capital(const Text& text) {
  Text raised = text;
  raised.chars = capitalized(text.chars);
  // A capital may take more or fewer bytes than its small letter.
  for (Text::Run& run : raised.runs) {
    if (run.begin > 0)
      run.begin = static_cast<std::uint32_t>(run.begin + raised.chars.size() - text.chars.size());
  }
  return raised;
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::pair<std::string_view, std::string_view> first_word(std::string_view text) {
  text = trimmed(text);
  std::size_t end = 0;
  while (end < text.size() && !is_blank(text[end])) ++end;
  return {text.substr(0, end), trimmed(text.substr(end))};
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto split = first_word(text); !split.first.empty(); split = first_word(split.second)) {
    words.push_back(split.first);
  }
  count_work(cost::kGlance, text.size());
  return words;
}

std::optional<std::int64_t> parse_count(std::string_view digits, std::int64_t most) {
  std::int64_t count = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, count);
  if (error != std::errc{} || stop != end || digits.starts_with('-') || count > most) return std::nullopt;
  return count;
}

std::string replaced(std::string_view text, std::string_view slot, std::string_view filling) {
  std::string filled;
  for (auto at = text.find(slot); at != std::string_view::npos; at = text.find(slot)) {
    filled.append(text.substr(0, at)).append(filling);
    text.remove_prefix(at + slot.size());
  }
  return filled.append(text);
}

std::string listed(const std::vector<std::string>& parts, std::string_view conjunction) {
  std::string list;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) list += i + 1 == parts.size() ? fmt::format(" {} ", conjunction) : ", ";
    list += parts[i];
  }
  return list;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<std::string> nearest(std::string_view word, const std::vector<std::string_view>& candidates) {
  const std::string wanted = folded(word);
  if (wanted.size() > kLongestCompared) return std::nullopt;
  std::optional<std::string> best;
  std::size_t to_beat = std::clamp<std::size_t>((wanted.size() + 1) / 3, 1, 3) + 1;
  for (const std::string_view candidate : candidates) {
    const std::string known = folded(candidate);
    const std::size_t gap = std::max(known.size(), wanted.size()) - std::min(known.size(), wanted.size());
    if (known.size() > kLongestCompared || gap >= to_beat) continue;
    if (const std::size_t distance = edit_distance(wanted, known); distance < to_beat) {
      to_beat = distance;
      best = std::string(candidate);
    }
  }
  return best;
}

std::optional<std::uint64_t> guest_number_in(std::string_view name) {
  constexpr std::string_view kGuest = "guest";
  if (!lowercase(name).starts_with(kGuest)) return std::nullopt;
  constexpr std::int64_t kMostGuests = 1'000'000'000'000;
  const std::optional<std::int64_t> number = parse_count(name.substr(kGuest.size()), kMostGuests);
  return number ? std::optional{static_cast<std::uint64_t>(*number)} : std::nullopt;
}

}  // namespace riffle::world
