#include "world/tools/importing/basic_reading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/tools/importing/basic_columns.hpp"
#include "world/tools/importing/basic_lines.hpp"

namespace riffle::world::basic {
namespace {

/// Fewer may be a title, such as "Up and Down".
constexpr std::size_t kFewestHeadedDirections = 3;

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (; !text.empty(); text.remove_prefix(lines.back().size() + 1))
    lines.push_back(text.substr(0, text.find('\n')));
  return lines;
}

bool has_row_of_data(std::string_view line) {
  const std::string_view content = split_comment(line, Quotes::respected).content;
  const auto is_data = [](std::string_view statement) { return data_of(statement).has_value(); };
  return resembles_row(content) && std::ranges::any_of(statements_of(content), is_data);
}

bool are_room_numbers(const std::vector<std::string>& words) {
  return std::ranges::all_of(words, [](const std::string& word) { return room_number(word).has_value(); });
}

/// A colon ends a statement, unless what follows can only be more of a row or of its headings.
bool continues_data(std::string_view statement) {
  const std::vector<std::string> words = words_of(statement);
  return are_room_numbers(words) || has_only_exits(columns_headed(words));
}

/// Numbers whose DATA is missing or misspelled.
bool is_stray_row(std::string_view statement) {
  if (!resembles_row(statement)) return false;
  const std::vector<std::string> words = words_of(statement);
  return room_number(words.front()) || nearest(words.front(), {"data"});
}

class TableReader {
 public:
  explicit TableReader(SourceFile& file) : file_(file) {}

  std::vector<Room> run() {
    const std::string text = replaced(file_.text(), kNoBreakSpace, " ");
    const std::vector<std::string_view> lines = lines_of(text);
    const bool is_program = std::ranges::any_of(lines, has_row_of_data);
    for (const std::string_view line : lines) {
      ++at_.line;
      if (trimmed(line).empty() || is_decoration(line)) continue;
      if (is_program) {
        read_program_line(line);
      } else {
        read_table_line(line);
      }
    }
    if (rooms_.empty())
      file_.fail({},
                 fmt::format("there is no row of {} numbers in this file", directions_of(columns_).size()));
    if (headings_line_ > 0)
      file_.note(fmt::format("By line {}, the columns are {}.", headings_line_, listed_columns(columns_)));
    if (statements_ > 0)
      file_.note(fmt::format("Left out: {} other than DATA.", counted(statements_, "statement")));
    return std::move(rooms_);
  }

 private:
  /// A line above the table.
  struct Title {
    SourcePosition at;
    std::string_view text;
  };

  void read_program_line(std::string_view line) {
    const auto [content, comment] = split_comment(line, Quotes::respected);
    std::string data;
    for (const std::string_view statement : statements_of(content)) {
      if (const auto values = data_of(statement)) {
        data += fmt::format(" {}", *values);
      } else if (!data.empty() && continues_data(statement)) {
        data += fmt::format(" {}", statement);
      } else if (is_stray_row(statement)) {
        file_.fail(at_, "this looks like a row, but the other rows are DATA statements and this is not");
      }
    }
    if (data.empty()) {
      if (!take_bare_directions(content)) ++statements_;
      point_out_other_order(content);
      read_comment(comment);
    } else if (!take_bare_directions(data)) {
      add_rooms(words_of(data));
    }
  }

  void read_table_line(std::string_view line) {
    const auto [content, comment] = split_comment(line, Quotes::ignored);
    if (rooms_.empty() && take_separator(line)) return;
    if (rooms_.empty() && take_headings(line)) return;
    if (is_comment_line(line)) {
      read_comment(comment);
    } else if (words_of(line).empty()) {
      if (!rooms_.empty()) empty_rows_.push_back(at_.line);
    } else if (rooms_.empty() && is_title(line)) {
      titles_.push_back({at_, line});
      file_.leave_out(at_.line, fmt::format("{}, above the table", in_quotes(trimmed(line))));
      point_out_other_order(line);
    } else if (!has_only_exits(columns_)) {
      add_room(cells_for_columns(line));
    } else if (words_of(content).empty()) {
      read_comment(comment);
    } else {
      if (rooms_.empty()) refuse_strange_headings(separator_of(content));
      add_rooms(numbers_of(content));
    }
  }

  /// `sep=;` tells a spreadsheet what parts the cells.
  bool take_separator(std::string_view line) {
    const std::string hint = lowercase(replaced(trimmed(line), "\"", ""));
    if (!hint.starts_with("sep=") || resembles_row(hint)) return false;
    separator_ = hint.size() > 4 ? hint[4] : '\t';
    return true;
  }

  [[nodiscard]] bool is_title(std::string_view line) const {
    if (resembles_row(line) || is_only_figures(line)) return false;
    const bool fills_columns = !has_only_exits(columns_) && cells_of(line, *separator_).size() > 1;
    return !fills_columns;
  }

  /// A line that has a cell for each column is no title, and might give the columns another order.
  void refuse_strange_headings(char separator) const {
    if (headings_line_ > 0) return;
    for (const Title& title : titles_) {
      const char own_separator = separator_of(title.text);
      const std::vector<std::string> cells =
          cells_of(title.text, own_separator == ' ' ? separator : own_separator);
      if (cells.size() != columns_.size()) continue;
      if (const auto fault = fault_in_headings(columns_headed(cells))) file_.fail(title.at, *fault);
    }
  }

  bool take_headings(std::string_view line) {
    if (take_bare_directions(split_comment(line, Quotes::ignored).content)) return true;
    const char separator = separator_.value_or(separator_of(line));
    Columns columns = columns_headed(cells_of(line, separator));
    if (is_comment_line(line) || directions_of(columns).size() < kFewestHeadedDirections) return false;
    separator_ = separator;
    use_columns(std::move(columns));
    return true;
  }

  bool take_bare_directions(std::string_view text) {
    Columns columns = columns_headed(words_of(text));
    if (!rooms_.empty() || !has_only_exits(columns) || columns.size() < kFewestHeadedDirections) return false;
    use_columns(std::move(columns));
    return true;
  }

  void use_columns(Columns columns) {
    if (const auto fault = fault_in_headings(columns)) file_.fail(at_, *fault);
    if (headings_line_ > 0 && directions_of(columns) != directions_of(columns_))
      file_.fail(at_, fmt::format("these headings differ from those in line {}", headings_line_));
    columns_ = std::move(columns);
    headings_line_ = at_.line;
  }

  /// A comment of nothing but the six directions is a row of headings. With other words it may as well list
  /// the player's commands, so it is only pointed out.
  void read_comment(std::string_view comment) {
    const std::vector<Direction> order = directions_of(columns_headed(words_of(comment)));
    if (std::ranges::is_permutation(order, directions_of(usual_columns())) && take_bare_directions(comment))
      return;
    point_out_other_order(comment);
    if (resembles_row(comment))
      file_.leave_out(at_.line, fmt::format("{}, which is in a comment", in_quotes(comment)));
  }

  void point_out_other_order(std::string_view text) {
    const std::vector<Direction> order = directions_of(columns_headed(words_of(text)));
    const std::vector<Direction> in_use = directions_of(columns_);
    if (order.size() > kFewestHeadedDirections && std::ranges::search(in_use, order).empty()) {
      file_.note(fmt::format(
          "Line {} names the directions in another order, and was not obeyed. If that is the order of "
          "the columns, put them alone on a line above the table.",
          at_.line));
    }
  }

  /// A row's own separator comes first, because a comma between semicolons is a decimal one.
  std::vector<std::string> numbers_of(std::string_view content) {
    std::vector<std::string> cells = cells_of(content, separator_.value_or(separator_of(content)));
    if (cells.size() == columns_.size() && are_room_numbers(cells)) return cells;
    std::vector<std::string> words = words_of(content);
    if (words.size() > columns_.size() && !has_noted_long_line_) {
      has_noted_long_line_ = true;
      file_.note(fmt::format("Line {} has {} numbers, and each {} were read as a room.", at_.line,
                             words.size(), columns_.size()));
    }
    return words;
  }

  [[nodiscard]] std::vector<std::string> cells_for_columns(std::string_view line) const {
    if (std::ranges::count(line, '"') % 2 != 0)
      file_.fail(at_, "a quote is not closed; a cell cannot hold a line break");
    std::vector<std::string> cells = cells_of(line, *separator_);
    const bool lacks_an_exit =
        std::ranges::any_of(std::span{columns_}.subspan(std::min(cells.size(), columns_.size())),
                            [](const Column& column) { return column.kind == Column::Kind::exit; });
    if (cells.size() > columns_.size() || lacks_an_exit)
      file_.fail(at_, fmt::format("line {} has {} headings, but this row has {}", headings_line_,
                                  columns_.size(), counted(std::ssize(cells), "cell")));
    cells.resize(columns_.size());
    return cells;
  }

  /// One line may hold several rooms.
  void add_rooms(std::span<const std::string> numbers) {
    const std::size_t width = columns_.size();
    if (numbers.size() % width != 0) {
      file_.fail(at_, fmt::format("a row has {} numbers, for {}, but this has {}", width,
                                  listed_columns(columns_), numbers.size()));
    }
    for (; !numbers.empty(); numbers = numbers.subspan(width)) add_room(numbers.first(width));
  }

  void add_room(std::span<const std::string> cells) {
    for (const std::uint32_t line : empty_rows_)
      file_.leave_out(line, "a row of empty cells, which is not counted as a room");
    empty_rows_.clear();
    rooms_.push_back({.at = at_});
    for (std::size_t index = 0; index < cells.size(); ++index) read_cell(index, cells[index]);
  }

  void read_cell(std::size_t index, const std::string& cell) {
    const Column& column = columns_[index];
    Room& room = rooms_.back();
    file_.check_length(at_, cell);
    switch (column.kind) {
      case Column::Kind::exit:
        if (const std::size_t target = exit_target(cell); target != 0)
          room.exits.push_back({column.direction, target});
        break;
      case Column::Kind::room_number:
        if (room_number(cell) != rooms_.size())
          file_.fail(at_, fmt::format("this is row {0}, so it must be room {0}, but under {1} it has {2}",
                                      rooms_.size(), in_quotes(column.heading), in_quotes(cell)));
        break;
      case Column::Kind::title:
        room.title = cell;
        break;
      case Column::Kind::description:
        room.description = cell;
        break;
      case Column::Kind::unknown:
        if (!cell.empty() && columns_left_out_.insert(index).second)
          file_.leave_out(headings_line_, fmt::format("column {}, {}", index + 1, in_quotes(column.heading)));
        break;
    }
  }

  [[nodiscard]] std::size_t exit_target(std::string_view cell) const {
    const auto target = room_number(cell);
    if (!target)
      file_.fail(at_, fmt::format("expected the number of a room, or 0, but found {}", in_quotes(cell)));
    return *target;
  }

  SourceFile& file_;
  SourcePosition at_{0, 1};
  Columns columns_ = usual_columns();
  std::uint32_t headings_line_ = 0;
  std::optional<char> separator_;  ///< Always known if there are columns other than exits.
  std::vector<Title> titles_;
  std::vector<Room> rooms_;

  std::vector<std::uint32_t> empty_rows_;  ///< Since the last room. Those after the table renumber nothing.
  std::set<std::size_t> columns_left_out_;
  std::int64_t statements_ = 0;
  bool has_noted_long_line_ = false;
};

}  // namespace

std::vector<Room> read_rooms(SourceFile& file) { return TableReader{file}.run(); }

}  // namespace riffle::world::basic
