#include "world/rulesets/circle/importing/socials.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/table.hpp"

namespace riffle::world::circle_import {
namespace {

using circle::Position;

struct SocialHead {
  std::string id;
  std::string sorts_as;
  bool hidden = false;
  Position position = Position::resting;
  Position target_position = Position::dead;
  int level = 0;
};

/// tbaMUD has `~name sorts-as hidden position target-position level`, and CircleMUD `name hidden
/// target-position`.
std::optional<SocialHead> social_head(std::string_view line) {
  constexpr int kHighestSocialLevel = 1000;
  constexpr std::size_t kLongestSocialId = 100;
  const bool is_tba = line.starts_with('~');
  const std::vector<std::string_view> fields = split_words(line.substr(is_tba ? 1 : 0));
  const std::size_t first_number = is_tba ? 2 : 1;
  std::vector<int> numbers;
  for (std::size_t index = first_number; index < fields.size(); ++index) {
    const std::optional<int> number = parse_number(fields[index]);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  if (numbers.size() < (is_tba ? 4 : 2) || fields[0].size() > kLongestSocialId) return std::nullopt;
  SocialHead head{.id = lowercase(printable(fields[0])), .hidden = numbers[0] != 0};
  const auto position = [&](std::size_t index) {
    return enum_numbered<Position>(numbers[index]).value_or(Position::standing);
  };
  head.target_position = position(is_tba ? 2 : 1);
  if (is_tba) {
    head.sorts_as = lowercase(printable(fields[1]));
    head.position = position(1);
    head.level = std::clamp(numbers[3], 0, kHighestSocialLevel);
  }
  return head;
}

std::string social_as_toml(const SocialHead& head, std::span<const std::string_view> lines,
                           const Scribe& scribe) {
  // They are taken in the file's order. One that is absent, or is `#`, says nothing.
  const auto next_line = [&]() -> std::string {
    if (lines.empty()) return {};
    const std::string_view line = lines.front();
    lines = lines.subspan(1);
    return line.starts_with('#') ? "" : scribe.plain(line);
  };
  const auto next_lines = [&](std::initializer_list<std::string_view> readers) {
    Table table;
    for (const std::string_view reader : readers) table.text(reader, next_line());
    return table;
  };
  Table table;
  if (head.sorts_as != head.id) table.text("sorts_as", head.sorts_as);
  table.name("position", head.position, Position::resting)
      .name("target_position", head.target_position, Position::dead)
      .flag("hidden", head.hidden)
      .number("level", head.level, 0);
  table.table("alone", next_lines({"actor", "others"}));
  table.table("aimed", next_lines({"actor", "others", "target"}));
  table.text("not_found", next_line());
  table.table("at_self", next_lines({"actor", "others"}));
  table.table("at_part", next_lines({"actor", "others", "target"}));
  table.table("at_item", next_lines({"actor", "others"}));
  return table.section("circle.socials." + as_key(head.id));
}

}  // namespace

std::vector<std::string> import_socials(const Source& source, const Scribe& scribe, Remarks& remarks) {
  std::vector<std::string> sections;
  std::optional<File> file = source.file("../misc/socials.new");
  if (!file || file->text.empty()) file = source.file("../misc/socials");
  if (!file) return sections;

  const std::vector<std::string_view> lines = lines_in(file->text);
  const auto ends_social = [](std::string_view line) { return trimmed(line) == "$" || social_head(line); };
  std::set<std::string> ids;
  for (auto line = lines.begin(); line != lines.end() && trimmed(*line) != "$";) {
    if (trimmed(*line).empty()) {
      ++line;
      continue;
    }
    const auto end = std::find_if(line + 1, lines.end(), ends_social);
    const Origin origin{file->path, static_cast<std::uint32_t>(line - lines.begin() + 1)};
    const std::optional<SocialHead> head = social_head(*line);
    if (!head) {
      remarks.warn(origin, fmt::format("expected a social's name and numbers, but found {}; it was left out",
                                       in_quotes(*line)));
    } else if (!ids.insert(head->id).second) {
      remarks.warn(origin,
                   fmt::format("the social {} is defined twice; the first was kept", in_quotes(head->id)));
    } else {
      sections.push_back(social_as_toml(*head, {line + 1, end}, scribe));
    }
    line = end;
  }
  return sections;
}

}  // namespace riffle::world::circle_import
