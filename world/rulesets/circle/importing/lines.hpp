#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "world/rulesets/circle/importing/realm.hpp"
#include "world/rulesets/circle/importing/source.hpp"

namespace riffle::world::circle_import {

/// Which tilde ends a text: in tbaMUD one that ends a line, and in older servers the first.
enum class TextEnd : std::uint8_t { last_on_line, first_tilde };

/// Thrown to give up on one record.
class Unreadable : public std::runtime_error {
 public:
  Unreadable(Origin where, const std::string& cause) : std::runtime_error(cause), at(std::move(where)) {}
  Origin at;
};

/// A place in a file, from which it reads in two modes: lines of fields, and texts that end with a tilde.
class Lines {
 public:
  explicit Lines(const File& file) : file_(&file) {}
  /// Goes on from the same place, with no remarks so far.
  [[nodiscard]] Lines branch(TextEnd text_end) const;

  /// The next line that is neither blank nor a comment, trimmed. It is empty at the end of the file.
  std::string_view line();
  [[nodiscard]] std::string_view peek() const;
  /// The line that was read last, with the blanks around it.
  [[nodiscard]] std::string_view last_line() const { return place_.last; }
  std::string text();
  /// The next line's fields, of which there must be at least `least`.
  std::vector<std::string_view> fields(std::size_t least, std::string_view expected);
  /// The numbers that the next line starts with, of which there must be at least `least`.
  std::vector<int> numbers(std::size_t least, std::string_view expected);
  [[nodiscard]] int number(std::string_view field, std::string_view expected) const;

  /// Whether the next line starts a record or ends the file.
  [[nodiscard]] bool at_boundary() const;
  /// For when the place is lost, and may be inside a text. It passes over a line such as `#1 in town`.
  void skip_to_boundary();
  /// Counts the line that was read last as one that has no place in the format.
  void note_stray();

  /// Of the line that was read last.
  [[nodiscard]] Origin origin() const;
  [[nodiscard]] std::string unexpected(std::string_view expected) const;
  [[noreturn]] void fail(std::string_view expected) const;
  void warn(std::string message) { remarks_.warn(origin(), std::move(message)); }
  void leave_out(const std::string& what) { remarks_.leave_out(origin(), what); }
  void ask(const std::string& line, const std::string& what) { remarks_.ask(origin(), line, what); }
  /// Refuses the world for this line, but goes on reading the record.
  void refuse(std::string_view expected) { remarks_.refuse(origin(), unexpected(expected)); }

  [[nodiscard]] const File& file() const { return *file_; }
  [[nodiscard]] const Remarks& remarks() const { return remarks_; }
  [[nodiscard]] int strays() const { return strays_; }
  /// Whether the other `TextEnd` would have read some text differently.
  [[nodiscard]] bool met_inner_tilde() const { return met_inner_tilde_; }

 private:
  struct Place {
    std::size_t offset = 0;
    std::uint32_t line = 0;
    std::string_view last;
  };

  std::optional<std::string_view> raw_line(Place& place) const;
  std::string_view line_from(Place& place) const;

  const File* file_;
  Place place_;
  TextEnd text_end_ = TextEnd::last_on_line;
  Remarks remarks_;
  int strays_ = 0;
  bool met_inner_tilde_ = false;
};

/// The number in a line such as `#3001`.
std::optional<Vnum> record_number(std::string_view line);

}  // namespace riffle::world::circle_import
