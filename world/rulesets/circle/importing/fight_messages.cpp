#include "world/rulesets/circle/importing/fight_messages.hpp"

#include <algorithm>
#include <span>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/table.hpp"

namespace riffle::world::circle_import {
namespace {

constexpr std::array<std::string_view, 4> kOutcomeKeys{"kill", "miss", "hit", "at_god"};
constexpr std::array<std::string_view, 3> kReaderKeys{"attacker", "victim", "others"};
constexpr std::size_t kLinesOfAMessage = kOutcomeKeys.size() * kReaderKeys.size();
constexpr int kHighestMessageNumber = 100'000;

std::string fight_message_as_toml(int number, std::span<const std::string_view> lines, ColorMarks marks) {
  Table message;
  message.number("number", number);
  auto line = lines.begin();
  for (const std::string_view outcome : kOutcomeKeys) {
    for (const std::string_view reader : kReaderKeys) {
      if (!line->starts_with('#'))
        message.text(fmt::format("{}.{}", outcome, reader), trimmed(as_markup(*line, marks)));
      ++line;
    }
  }
  return message.section("[circle.fight_messages]");
}

}  // namespace

std::vector<std::string> import_fight_messages(const Source& source, ColorMarks marks, Remarks& remarks) {
  std::vector<std::string> sections;
  const std::optional<File> file = source.file("../misc/messages");
  if (!file) return sections;
  // tbaMUD's editor saves its colors as tabs.
  marks.tab = marks.at_sign;

  const std::vector<std::string_view> lines = lines_in(file->text);
  const auto begins_record = [](std::string_view line) { return trimmed(line) == "M"; };
  const auto last = std::ranges::find(lines, "$", trimmed);
  for (auto head = std::find_if(lines.begin(), last, begins_record); head != last;) {
    const auto next = std::find_if(head + 1, last, begins_record);
    const Origin origin{file->path, static_cast<std::uint32_t>(head - lines.begin() + 1)};
    const std::span<const std::string_view> record{head + 1, next};
    const std::optional<int> number =
        record.empty() ? std::nullopt : parse_number(first_word(record[0]).first);
    if (!number || *number < 0 || *number > kHighestMessageNumber) {
      remarks.warn(origin,
                   "this fight message does not begin with the number of its attack; it was left out");
    } else if (record.size() <= kLinesOfAMessage) {
      remarks.warn(origin, fmt::format("this fight message has only {} of its {} lines; it was left out",
                                       record.size() - 1, kLinesOfAMessage));
    } else {
      sections.push_back(fight_message_as_toml(*number, record.subspan(1), marks));
    }
    head = next;
  }
  return sections;
}

}  // namespace riffle::world::circle_import
