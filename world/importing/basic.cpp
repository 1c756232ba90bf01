#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "world/base/words.hpp"
#include "world/documents/document.hpp"
#include "world/documents/encoding.hpp"
#include "world/importing/importing.hpp"

namespace riffle::world {
namespace {

constexpr std::array<std::string_view, 6> kBasicColumns{"north", "south", "east", "west", "up", "down"};

struct BasicRoom {
  std::uint32_t line = 0;
  std::vector<std::int64_t> exits;
};

/// The part of a line that holds numbers. Nothing for a statement of a program other than DATA. In a plain
/// table every line is a row, since passing over one would renumber all the rooms after it.
std::optional<std::string> numbers_in(std::string_view written, bool is_program) {
  std::string line = lowercase(written) + " ";
  line.erase(std::min({line.find("rem"), line.find('\''), line.find("# "), line.size()}));
  if (is_program) {
    const std::size_t word = line.find_first_not_of("0123456789 \t");
    if (word == std::string::npos || line.compare(word, 4, "data") != 0) return std::nullopt;
    line = replaced(line.substr(word), "data", " ");
  }
  std::ranges::replace_if(
      line, [](char c) { return c == ',' || c == ';' || c == ':' || c == '"' || c == '\t'; }, ' ');
  return line;
}

/// Spreadsheets may write a whole number as 2.0 or 2.00E+00.
std::optional<std::int64_t> room_number(std::string_view word) {
  double value = -1;
  if (std::from_chars(word.begin(), word.end(), value).ptr != word.end()) return std::nullopt;
  const bool is_whole = value >= 0 && value <= 1'000'000 && value == std::floor(value);
  return is_whole ? std::optional{static_cast<std::int64_t>(value)} : std::nullopt;
}

}  // namespace

Imported import_basic(const std::string& file, std::string_view bytes) {
  std::vector<Diagnostic> faults;
  Findings findings{file, faults};
  const auto text = plain_text(bytes, findings);
  if (!text) throw ImportError(file, faults.front().position.line, faults.front().message);

  const bool is_program = lowercase(*text).find("data") != std::string::npos;
  std::vector<BasicRoom> rooms;
  std::uint32_t line = 0;
  std::int64_t statements = 0;
  for (std::string_view rest = *text; !rest.empty(); rest.remove_prefix(rest.find('\n') + 1)) {
    ++line;
    const auto numbers = numbers_in(rest.substr(0, rest.find('\n')), is_program);
    if (!numbers && rest.front() != '\n') ++statements;
    const std::vector<std::string_view> words =
        numbers ? split_words(*numbers) : std::vector<std::string_view>{};
    if (rooms.empty() && std::ranges::equal(words, kBasicColumns)) continue;
    if (words.size() % kBasicColumns.size() != 0) {
      throw ImportError(
          file, line,
          fmt::format("a row has 6 numbers, for north, south, east, west, up and down, but this has {}",
                      words.size()));
    }
    for (const std::string_view word : words) {
      const auto target = room_number(word);
      if (!target)
        throw ImportError(file, line,
                          fmt::format("expected the number of a room, or 0, but found {}", in_quotes(word)));
      if (rooms.empty() || rooms.back().exits.size() == kBasicColumns.size()) rooms.push_back({line});
      rooms.back().exits.push_back(*target);
    }
  }
  if (rooms.empty()) throw ImportError(file, 1, "there is no row of 6 numbers in this file");

  const std::string name = printable(file.substr(file.rfind('/') + 1));
  const std::string id = lowercase(name.substr(0, name.rfind('.')));
  std::string toml = fmt::format("name = {}\n", string_literal(capitalized(id)));
  std::int64_t exit_count = 0;
  for (std::size_t number = 1; const BasicRoom& room : rooms) {
    std::vector<std::string> exits;
    for (std::size_t column = 0; const std::int64_t target : room.exits) {
      if (target > std::ssize(rooms))
        throw ImportError(
            file, room.line,
            fmt::format("an exit leads to room {}, but there are only {}", target, rooms.size()));
      if (target != 0) exits.push_back(fmt::format("{} = \"{}\"", kBasicColumns.at(column), target));
      ++column;
    }
    exit_count += std::ssize(exits);
    toml += fmt::format(
        "\n[rooms.{0}]\ntitle = \"Room {0}\"\n{1}\n", number++,
        exits.empty() ? "ending = true" : fmt::format("exits = {{ {} }}", fmt::join(exits, ", ")));
  }
  Imported imported{
      {{id + ".toml", toml}},
      {fmt::format("Imported {} and {}.", counted(std::ssize(rooms), "room"), counted(exit_count, "exit"))}};
  if (statements > 0)
    imported.report.push_back(fmt::format("Left out: {} other than DATA.", counted(statements, "statement")));
  return imported;
}

}  // namespace riffle::world
