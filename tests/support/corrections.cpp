#include "tests/support/corrections.hpp"

#include <algorithm>
#include <fstream>
#include <stdexcept>

#include "tests/support/reading.hpp"
#include "world/base/words.hpp"

namespace riffle::test {
namespace {

struct Correction {
  std::string game;
  std::string after;
  Lines wrong;
  Lines right;
};

std::vector<Correction> read_corrections() {
  std::vector<Correction> corrections;
  std::ifstream file{"tests/releases/corrections.txt"};
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("in ")) corrections.push_back({line.substr(3)});
    if (line.starts_with("after ")) corrections.back().after = line.substr(6);
    if (line.starts_with("- ")) corrections.back().wrong.push_back(line.substr(2));
    if (line.starts_with("+ ")) corrections.back().right.push_back(line.substr(2));
  }
  return corrections;
}

bool fits_pattern(std::string_view line, std::string_view pattern) {
  return pattern.ends_with("...") ? line.starts_with(pattern.substr(0, pattern.size() - 3)) : line == pattern;
}

Lines with_correction(const Lines& transcript, const Correction& correction) {
  auto from = correction.after.empty() ? transcript.begin() : std::ranges::find(transcript, correction.after);
  Lines result{transcript.begin(), from};
  while (from != transcript.end()) {
    const auto found =
        std::search(from, transcript.end(), correction.wrong.begin(), correction.wrong.end(), fits_pattern);
    result.insert(result.end(), from, found);
    if (found == transcript.end()) break;
    result.insert(result.end(), correction.right.begin(), correction.right.end());
    from = found + std::ssize(correction.wrong);
  }
  if (result == transcript)
    throw std::runtime_error("there is nothing to correct in " + correction.wrong.front());
  return result;
}

/// Without the name of the player who was shown it, if it has one.
std::string_view shown_part(std::string_view line) {
  const std::size_t name = line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
  return name > 0 && name < line.size() && line[name] == '|' ? line.substr(name + 1) : line;
}

}  // namespace

Lines corrected(const std::string& game, Lines transcript) {
  for (const Correction& correction : read_corrections()) {
    if (correction.game == game) transcript = with_correction(transcript, correction);
  }
  return transcript;
}

bool reads_as(std::string_view now, std::string_view then) {
  if (now == then) return true;
  const std::string_view old_row = shown_part(then);
  const std::string_view new_row = shown_part(now);
  if (then.substr(0, then.size() - old_row.size()) != now.substr(0, now.size() - new_row.size()))
    return false;
  if (!holds(old_row, "#") && !holds(old_row, "|") && !holds(old_row, "--")) return false;

  for (std::size_t column = 0; column < std::max(old_row.size(), new_row.size()); ++column) {
    const char was = column < old_row.size() ? old_row[column] : ' ';
    const char is = column < new_row.size() ? new_row[column] : ' ';
    const bool is_bare_rock = (was == '-' || was == '|') && is == ' ';
    const bool is_remembered = was == ' ' && holds(")]!?(*$", std::string_view{&is, 1});
    if (was != is && !is_bare_rock && !is_remembered) return false;
  }
  return true;
}

}  // namespace riffle::test
