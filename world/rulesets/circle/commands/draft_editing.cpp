#include "world/rulesets/circle/commands/draft_editing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <boost/algorithm/string/split.hpp>

#include "world/base/words.hpp"
#include "world/language/wording.hpp"

namespace riffle::world::circle {
namespace {

using Edited = std::variant<std::string, Result>;

std::vector<std::string> lines_of_draft(const std::string& text) {
  std::vector<std::string> lines;
  if (!text.empty()) boost::split(lines, text, [](char letter) { return letter == '\n'; });
  return lines;
}

Result list_draft(const Call& call, const std::string& text, bool with_numbers) {
  if (text.empty()) return call.reply(worded<"circle.editor.blank", "You have written nothing yet.">());
  if (!with_numbers) return call.reply(text);
  int number = 0;
  for (const std::string& line : lines_of_draft(text)) call.reply(fmt::format("{:>3}: {}", ++number, line));
  return done();
}

/// `/d 2`, `/e 2 WORDS` or `/i 2 WORDS`
Edited with_line_changed(const std::string& text, char command, std::string_view args) {
  std::vector<std::string> lines = lines_of_draft(text);
  const auto [digits, words] = first_word(args);
  const std::int64_t number = parse_count(digits, std::ssize(lines)).value_or(0);
  if (number == 0)
    return refused(worded<"circle.editor.no_line", "Give the number of a line. To see the numbers: /n">());
  const auto line = lines.begin() + (number - 1);
  if (command == 'd') lines.erase(line);
  if (command == 'e') *line = words;
  if (command == 'i') lines.emplace(line, words);
  return fmt::format("{}", fmt::join(lines, "\n"));
}

/// `/r 'old' 'new'` replaces the first, and `/ra` all.
Edited with_words_replaced(std::string text, std::string_view args) {
  std::vector<std::string> parts;
  boost::split(parts, args, [](char letter) { return letter == '\''; });
  const std::size_t at = parts.size() == 5 && !parts[1].empty() ? text.find(parts[1]) : std::string::npos;
  if (at == std::string::npos)
    return refused(
        worded<"circle.editor.no_match", "Type /r 'OLD' 'NEW', with words that you have written.">());
  if (trimmed(parts[0]) == "a") return replaced(text, parts[1], parts[3]);
  return text.replace(at, parts[1].size(), parts[3]);
}

}  // namespace

Result open_editor(const Call& call, Draft draft) {
  call.connection().draft = Boxed{std::move(draft)};
  return call.reply(worded<"circle.editor.begin",
                           "Write your lines. End with /s on a line of its own, or give up with /a.">());
}

Edited edited(const Call& call, const std::string& text) {
  const std::string_view line = trimmed(call.args);
  const std::string word = lowercase(first_word(line).first);
  const bool is_a_command = word.size() >= 2 && word.starts_with('/') &&
                            (word == "/ra" || word.find_first_not_of("0123456789", 2) == std::string::npos);
  if (!is_a_command) return text + (text.empty() ? "" : "\n") + std::string{call.args};

  switch (const char command = word[1]) {
    case 'c':
      call.reply(worded<"circle.editor.cleared", "You start again.">());
      return std::string{};
    case 'd':
    case 'e':
    case 'i':
      return with_line_changed(text, command, line.substr(2));
    case 'r':
      return with_words_replaced(text, line.substr(2));
    case 'l':
    case 'n':
      return list_draft(call, text, command == 'n');
    case 'f':
      return call.reply(
          worded<"circle.editor.no_need", "There is no need: lines are wrapped for each reader.">());
    case 'h':
      return call.reply(
          worded<
              "circle.editor.help",
              "/s ends it, /a gives it up, and /c clears it. /l shows it, and /n with numbers.\n/d 2 deletes "
              "line 2, /e 2 WORDS replaces it, and /i 2 WORDS goes before it.\n/r 'OLD' 'NEW' replaces "
              "words once, and /ra everywhere.">());
    default:
      return refused(worded<"circle.editor.no_such", "The editor has no such command. To list them: /h">());
  }
}

}  // namespace riffle::world::circle
