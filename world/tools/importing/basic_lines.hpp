#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The ways to take one line of a BASIC program, or of a table, apart.

namespace riffle::world::basic {

/// A plain table has no quoted prose, but a program's may hold a `'` or a `REM`.
enum class Quotes : std::uint8_t { ignored, respected };

struct CommentedLine {
  std::string_view content;
  std::string_view comment;  ///< Without its `REM`, `'` or `#`.
};
CommentedLine split_comment(std::string_view line, Quotes quotes);
/// Whether all of `line` is a comment. It is not fooled by a name such as "Remote cave".
bool is_comment_line(std::string_view line);
/// A ruled line, or the fence around a block of code.
bool is_decoration(std::string_view line);

/// What lies between the colons of a program's line, after its number.
std::vector<std::string_view> statements_of(std::string_view content);
/// What follows the keyword, if `statement` is a DATA statement.
std::optional<std::string_view> data_of(std::string_view statement);

/// The likeliest of tab, semicolon, bar and comma that `line` has outside quotes, or else a blank.
char separator_of(std::string_view line);
/// As a spreadsheet reads them: quotes are taken off, and empty cells are kept, except at the end.
std::vector<std::string> cells_of(std::string_view line, char separator);
/// What lies between any run of separators, blanks and quotes.
std::vector<std::string> words_of(std::string_view line);

/// Spreadsheets may write a whole number as 2.0, 2,00 or 2.00E+00.
std::optional<std::size_t> room_number(std::string_view word);
/// Whether `line` has so many numbers that it may be a row, if only a damaged one.
bool resembles_row(std::string_view line);
/// Whether `line` has digits and no letters.
bool is_only_figures(std::string_view line);

}  // namespace riffle::world::basic
