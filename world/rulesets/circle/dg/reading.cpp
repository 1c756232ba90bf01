#include "world/rulesets/circle/dg/reading.hpp"

#include <algorithm>
#include <optional>

#include "world/base/rng.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/rulesets/circle/dg/text.hpp"

namespace riffle::world::dg {
namespace {

using circle::TriggerDef;

class TriggerReader {
 public:
  TriggerReader(const std::string& file, std::string_view text, Findings& findings)
      : file_(file), rest_(text), findings_(findings) {}

  std::vector<TriggerDef> run() {
    std::vector<TriggerDef> triggers;
    bool is_lost = false;
    for (std::optional<std::string_view> line = next_line(); line && !line->starts_with('$');
         line = next_line()) {
      if (trimmed(*line).empty() || line->starts_with('*')) continue;
      const std::optional<std::int64_t> vnum =
          line->starts_with('#') ? parse_count(trimmed(line->substr(1)), 2'000'000'000) : std::nullopt;
      if (!vnum && !is_lost) mistake("expected # and the number of a trigger, or the $ that ends the file");
      std::optional<TriggerDef> trigger =
          vnum ? read_trigger({static_cast<std::int32_t>(*vnum)}) : std::nullopt;
      is_lost = !trigger;
      if (trigger) triggers.push_back(*std::move(trigger));
    }
    return triggers;
  }

 private:
  void mistake(std::string what) { findings_.error({line_number_, 1}, std::move(what)); }

  std::optional<std::string_view> next_line() {
    if (rest_.empty()) return std::nullopt;
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    ++line_number_;
    return line;
  }

  /// Gives `take` each line of a text, which ends with a line that ends with `~`.
  template <class Take>
  bool read_text(const Take& take) {
    const std::uint32_t first = line_number_ + 1;
    while (const std::optional<std::string_view> line = next_line()) {
      const bool is_last = line->ends_with('~');
      take(printable(is_last ? line->substr(0, line->size() - 1) : *line));
      if (is_last) return true;
    }
    findings_.error({first, 1}, "this text has no closing ~");
    return false;
  }

  bool read_words(std::string& words) {
    return read_text([&](const std::string& line) { words = shortened(words + line); });
  }

  bool read_head(TriggerDef& trigger) {
    const std::vector<std::string_view> fields = split_words(next_line().value_or(""));
    const std::optional<std::int64_t> kind = fields.size() >= 2 ? parse_count(fields[0], 2) : std::nullopt;
    if (!kind) {
      mistake(
          "expected 0 for a monster, 1 for an item or 2 for a room, then the letters of its types, and then "
          "its number");
      return false;
    }
    trigger.made_for = static_cast<circle::OwnerKind>(*kind);
    trigger.letters = read_bits(fields[1]);
    trigger.number = fields.size() > 2 ? to_int(fields[2]) : 0;
    return true;
  }

  void add_line(TriggerDef& trigger, std::string& text, std::string_view line) {
    const std::size_t begin = line.find_first_not_of(' ');
    if (begin == std::string_view::npos) return;
    if (line.size() - begin > kLongestLine)
      findings_.warning({line_number_, 1}, "this line is cut off after 511 bytes");
    trigger.lines.push_back({static_cast<std::uint32_t>(text.size()), line_number_});
    text += line[begin] == '*' ? "*" : shortened(std::string{line.substr(begin)});
  }

  std::optional<TriggerDef> read_trigger(circle::Vnum vnum) {
    TriggerDef trigger{.vnum = vnum, .file = file_, .first_line = line_number_};
    std::string name;
    std::string words;
    std::string text;
    const bool is_whole = read_words(name) && read_head(trigger) && read_words(words) &&
                          read_text([&](const std::string& line) { add_line(trigger, text, line); });
    if (!is_whole) return std::nullopt;
    trigger.name = name;
    trigger.words = words;
    trigger.text = text;
    trigger.lines.shrink_to_fit();
    return trigger;
  }

  const std::string& file_;
  std::string_view rest_;
  Findings& findings_;
  std::uint32_t line_number_ = 0;
};

}  // namespace

circle::TriggerFile read_triggers(const std::string& file, std::string_view text, Findings& findings) {
  return {stable_hash(text), TriggerReader{file, text, findings}.run()};
}

std::uint32_t read_bits(std::string_view text) {
  if (is_number(text)) return static_cast<std::uint32_t>(to_number(text));
  std::uint32_t bits = 0;
  for (const char letter : text) {
    if (letter >= 'a' && letter <= 'z') bits |= 1U << static_cast<unsigned>(letter - 'a');
  }
  return bits;
}

}  // namespace riffle::world::dg
