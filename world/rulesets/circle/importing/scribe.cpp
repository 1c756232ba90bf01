#include "world/rulesets/circle/importing/scribe.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/loading/values.hpp"
#include "world/rulesets/circle/importing/pictures.hpp"
#include "world/rulesets/circle/importing/source.hpp"

namespace riffle::world::circle_import {
namespace {

/// Sets lines as a zone file's prose has them: those that start with a blank stand alone, and the rest are
/// joined.
class Typesetter {
 public:
  void add_words(std::string_view line) {
    constexpr std::size_t kFileWidth = 100;
    for (const std::string_view word : split_words(line)) {
      const bool fits = is_joining_ && lines_.back().size() + word.size() < kFileWidth;
      if (fits) {
        lines_.back().append(" ").append(word);
      } else {
        lines_.emplace_back(word);
      }
      is_joining_ = true;
    }
  }

  void add_drawn(std::string line) {
    lines_.push_back(std::move(line));
    is_joining_ = false;
  }

  void end_paragraph() {
    if (!lines_.empty() && !lines_.back().empty()) lines_.emplace_back();
    is_joining_ = false;
  }

  [[nodiscard]] std::string text() const {
    std::string text = fmt::format("{}", fmt::join(lines_, "\n"));
    return text.erase(text.find_last_not_of('\n') + 1);
  }

 private:
  std::vector<std::string> lines_;
  bool is_joining_ = false;
};

std::string_view whole_characters(std::string_view text, std::size_t most_bytes) {
  if (text.size() <= most_bytes) return text;
  const auto continues_a_character = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
  };
  while (most_bytes > 0 && continues_a_character(text[most_bytes])) --most_bytes;
  return text.substr(0, most_bytes);
}

}  // namespace

std::vector<std::string> Scribe::recolored_lines(std::string_view text, Recolor& recolor) const {
  std::vector<std::string> lines;
  for (const std::string_view line : lines_in(text)) lines.push_back(recolor(line, marks_));
  return lines;
}

std::string Scribe::laid_out(std::string_view text, Recolor& recolor) const {
  const std::vector<std::string> bare = recolored_lines(text, without_colors);
  const std::vector<std::string> lines = recolored_lines(text, recolor);
  const std::vector<bool> drawn = drawn_lines(bare);
  std::string margin;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (drawn[index] && !lines[index].empty() && !lines[index].starts_with(' ')) margin = " ";
  }
  Typesetter page;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (drawn[index]) {
      page.add_drawn(lines[index].empty() ? "" : margin + lines[index]);
      continue;
    }
    if (lines[index].empty() || bare[index].starts_with("  ")) page.end_paragraph();
    page.add_words(lines[index]);
  }
  return page.text();
}

std::string Scribe::plain(std::string_view text) const {
  constexpr std::size_t kLongestLine = 1000;
  const std::string line = fmt::format("{}", fmt::join(recolored_lines(text, without_colors), " "));
  return fmt::format("{}", fmt::join(split_words(whole_characters(line, kLongestLine)), " "));
}

std::string Scribe::prose(std::string_view text) const { return laid_out(text, as_markup); }

std::string Scribe::paragraphs(std::string_view text) const { return laid_out(text, without_colors); }

std::string Scribe::verbatim(std::string_view text) const {
  std::string kept = fmt::format("{}", fmt::join(recolored_lines(text, as_markup), "\n"));
  return kept.erase(kept.find_last_not_of('\n') + 1);
}

std::string_view fitting_part(std::string_view text, std::size_t spare_bytes) {
  const std::string_view part = whole_characters(text, kLongestText - spare_bytes);
  if (part.size() == text.size()) return text;
  const std::size_t last_break = part.rfind('\n');
  return last_break == std::string_view::npos ? part : part.substr(0, last_break + 1);
}

}  // namespace riffle::world::circle_import
