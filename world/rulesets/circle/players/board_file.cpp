#include "world/rulesets/circle/players/board_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/rulesets/circle/players/c_struct.hpp"
#include "world/rulesets/circle/players/tagged_line.hpp"

namespace riffle::world::circle_import {
namespace {

struct SavedNotice {
  int level = 0;
  std::string_view heading;
  std::string_view text;
};

/// As many of `count` notices as can be read, if the machine's pointers had that many bytes.
std::vector<SavedNotice> saved_notices(std::string_view bytes, std::int64_t count,
                                       std::size_t pointer_width) {
  std::vector<SavedNotice> notices;
  while (std::ssize(notices) < count) {
    CStruct head{bytes};
    head.skip(4);
    head.skip(pointer_width);
    const int level = narrowed(head.number(4));
    const std::int64_t heading_bytes = head.number(4);
    const std::int64_t text_bytes = head.number(4);
    if (!head.is_whole() || heading_bytes <= 0 || text_bytes < 0) break;
    bytes.remove_prefix(head.size());
    if (heading_bytes + text_bytes > std::ssize(bytes)) break;
    const std::string_view heading = bytes.substr(0, static_cast<std::size_t>(heading_bytes));
    const std::string_view text = bytes.substr(heading.size(), static_cast<std::size_t>(text_bytes));
    if (heading.find('\0') != heading.size() - 1) break;
    notices.push_back({level, heading.substr(0, heading.size() - 1), text.substr(0, text.find('\0'))});
    bytes.remove_prefix(heading.size() + text.size());
  }
  return notices;
}

/// Reads a date such as `Sat Jan 02 2027`.
UnixTime noon_of(std::string_view date) {
  constexpr std::array<std::string_view, 12> kMonths{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                                     "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
  const std::vector<std::string_view> words = split_words(date);
  if (words.size() < 4) return 0;
  const auto month = static_cast<unsigned>(std::ranges::find(kMonths, words[1]) - kMonths.begin() + 1);
  const auto day = static_cast<unsigned>(parse_count(words[2], 31).value_or(0));
  const auto year = static_cast<int>(parse_count(words.back(), 9999).value_or(0));
  const std::chrono::year_month_day when{std::chrono::year{year}, std::chrono::month{month},
                                         std::chrono::day{day}};
  if (!when.ok() || year < 1970) return 0;
  return std::chrono::sys_seconds{std::chrono::sys_days{when} + std::chrono::hours{12}}
      .time_since_epoch()
      .count();
}

/// A heading is a date, a name in parentheses, `::` and the subject.
OldNotice notice_headed(std::string_view heading) {
  const std::size_t open = heading.find('(');
  const std::size_t close = heading.find(')', open);
  const std::size_t mark = heading.find("::", close);
  if (mark == std::string_view::npos) return {.subject = std::string{heading}};
  return {.author = std::string{heading.substr(open + 1, close - open - 1)},
          .posted = noon_of(heading.substr(0, open)),
          .subject = replaced(heading.substr(mark + 2), "\n", " ")};
}

std::vector<OldNotice> read_board_notices(const LibFiles& files, const std::string& name) {
  const std::string bytes = files.bytes(name).value_or("");
  if (bytes.empty()) return {};
  CStruct head{bytes};
  const std::int64_t count = head.number(4);
  const std::string_view rest = std::string_view{bytes}.substr(std::min(head.size(), bytes.size()));
  const std::vector<SavedNotice> wide = saved_notices(rest, count, 8);
  const std::vector<SavedNotice> narrow = saved_notices(rest, count, 4);
  std::vector<OldNotice> notices;
  for (const SavedNotice& saved : wide.size() >= narrow.size() ? wide : narrow) {
    OldNotice& notice = notices.emplace_back(notice_headed(files.decoded(name, saved.heading).text));
    notice.subject.erase(0, notice.subject.find_first_not_of(' '));
    notice.author_level = saved.level;
    notice.text = files.decoded(name, saved.text).text;
  }
  if (!head.is_whole() || std::ssize(notices) != count) {
    files.remarks().refuse(
        files.start_of(name),
        fmt::format("notice {} of this binary file is damaged, or not as tbaMUD saves one, so "
                    "it and those after it are lost",
                    notices.size() + 1));
  }
  return notices;
}

}  // namespace

std::vector<OldBoard> read_board_files(const LibFiles& files) {
  constexpr std::string_view kPrefix = "board.";
  std::vector<OldBoard> boards;
  for (const std::string& file : files.list("etc")) {
    const auto item = files.fork().boards_by_file.find(file);
    const bool is_known = item != files.fork().boards_by_file.end();
    if (!is_known && !file.starts_with(kPrefix)) continue;
    OldBoard& board = boards.emplace_back();
    board.origin = files.start_of("etc/" + file);
    board.name = file.starts_with(kPrefix) ? file.substr(kPrefix.size()) : file;
    board.notices = read_board_notices(files, "etc/" + file);
    if (is_known) {
      board.item = item->second;
      if (const BoardLevels* levels = find_record(files.fork().board_levels, board.item))
        board.levels = *levels;
    } else if (!board.notices.empty()) {
      files.remarks().ask(
          board.origin,
          fmt::format(R"(objects.NUMBER = {{ routine = "board", file = {} }})", string_literal(file)),
          "with the number of the board whose notices are");
    }
  }
  return boards;
}

}  // namespace riffle::world::circle_import
