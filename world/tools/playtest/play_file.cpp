#include "world/tools/playtest/play_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

#include "world/base/durations.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/loading/values.hpp"

namespace riffle::world {
namespace {

using LineKind = PlayLine::Kind;

constexpr std::array<std::pair<std::string_view, LineKind>, 5> kSaidOfSomeone{{
    {"", LineKind::types},
    {"reads", LineKind::reads},
    {"does not read", LineKind::does_not_read},
    {"has", LineKind::has},
    {"is at", LineKind::is_at},
}};

/// It holds why, if the line cannot be read.
using ReadLine = std::variant<PlayLine, std::string>;

/// A name may be in any script, so every character outside ASCII is taken for a letter.
bool is_players_name(std::string_view name) {
  const auto can_be_in_name = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || static_cast<unsigned char>(c) >= 0x80;
  };
  return !name.empty() && std::ranges::all_of(lowercase(name), can_be_in_name);
}

std::optional<ReadLine> read_direction(std::string_view word, std::string_view rest) {
  if (word == "restart" && rest.empty()) return PlayLine{LineKind::restart};
  if (word == "start" && !rest.empty()) return PlayLine{.kind = LineKind::start, .text = std::string{rest}};
  if (word == "seed") {
    const auto seed = parse_count(rest, std::numeric_limits<std::int64_t>::max());
    return seed ? ReadLine{PlayLine{.kind = LineKind::seed, .number = *seed}}
                : "a seed is a whole number from 0";
  }
  if (word == "wait") {
    constexpr Ticks kLongestWait = seconds(7 * 86'400);
    const Ticks span{parse_milliseconds(rest).value_or(0) * kTicksPerSecond / 1000};
    if (span.count == 0 || span > kLongestWait)
      return R"(wait takes a duration from a tick to a week, such as "3s" or "10m")";
    return PlayLine{.kind = LineKind::wait, .number = span.count};
  }
  if (rest == "joins" && is_players_name(word)) return PlayLine{LineKind::joins, std::string{word}};
  return std::nullopt;
}

ReadLine read_line(std::string_view line) {
  const auto [word, rest] = first_word(line);
  if (std::optional<ReadLine> direction = read_direction(word, rest)) return *std::move(direction);

  const std::size_t colon = line.find(':');
  const auto [who, verb] = first_word(line.substr(0, colon));
  const auto* form = std::ranges::find(kSaidOfSomeone, verb, [](const auto& one) { return one.first; });
  if (colon == std::string_view::npos || form == kSaidOfSomeone.end() || !is_players_name(who))
    return R"(this is none of "Ada: COMMAND", "Ada reads: TEXT", "Ada does not read: TEXT", "Ada has: ITEM", "Ada is at: PLACE", "Ada joins", "wait 3s", "restart", "start PLACE" and "seed N")";

  const std::string_view text = trimmed(line.substr(colon + 1));
  if (text.empty() && form->second != LineKind::types) return "something has to follow the colon";
  if (who == kConsole && (form->second == LineKind::has || form->second == LineKind::is_at))
    return "the console has no body";
  return PlayLine{form->second, std::string{who}, std::string{text}};
}

}  // namespace

std::vector<PlayLine> parse_play(std::string_view text, Findings& findings) {
  std::vector<PlayLine> lines;
  bool has_begun = false;
  for (std::uint32_t number = 1; !text.empty(); ++number) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(whole.size() + 1, text.size()));
    const std::string line{trimmed(printable(whole))};
    if (line.empty() || line.starts_with('#')) continue;

    ReadLine read = read_line(line);
    if (const auto* why = std::get_if<std::string>(&read)) {
      findings.error({number, 1}, *why);
      continue;
    }
    PlayLine& added = lines.emplace_back(std::get<PlayLine>(std::move(read)));
    added.line = number;
    const bool sets_the_stage = added.kind == LineKind::seed || added.kind == LineKind::start;
    if (sets_the_stage && has_begun) findings.error({number, 1}, "seed and start come before all else");
    has_begun |= !sets_the_stage;
  }
  return lines;
}

}  // namespace riffle::world
