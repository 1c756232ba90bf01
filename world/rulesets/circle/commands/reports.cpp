// `bug`, `idea` and `typo` in tbaMUD's forms. They are the usual reports, which the staff read with
// `reports`.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/state/books.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/commands/draft_editing.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"

namespace riffle::world::circle {
namespace {

/// With no number, all of them.
Result show_own_reports(const Call& call, Draft::Kind kind, std::optional<std::int64_t> number) {
  std::vector<Text> lines;
  for (const auto& [key, report] : read_book(call.world, kReportBook)) {
    const bool is_meant =
        report.text.starts_with(enum_name(kind)) && number.value_or(key.number) == key.number;
    if (is_meant && report.is_by(call.me().id))
      lines.emplace_back(
          fmt::format("  {:>3}  {}", key.number, report.text.substr(report.text.find(": ") + 2)));
  }
  if (lines.empty()) return call.reply(worded<"circle.reports.none", "No such report of yours is open.">());
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result report_in_old_words(const Call& call, Draft::Kind kind) {
  const auto [word, rest] = first_word(call.args);
  const std::optional<std::int64_t> number = parse_count(rest, kMostGold);
  if (word_list<"circle.reports.words.submit", "submit">.has(word))
    return rest.empty() ? wrong_usage() : open_editor(call, {kind, std::string{rest}});
  const bool lists = rest.empty() && word_list<"circle.reports.words.list", "list">.has(word);
  const bool shows = number && word_list<"circle.reports.words.show", "show">.has(word);
  if (lists || shows) return show_own_reports(call, kind, number);
  if (number && word_list<"circle.reports.words.close", "resolve, remove, edit">.has(word))
    return refused(worded<"circle.reports.for_staff", "The staff read and close these with: {!reports}">());
  return call.args.empty() ? wrong_usage() : as_usual(call, enum_name(kind));
}

Command old_report_command(Draft::Kind kind, std::string help) {
  const std::string name{enum_name(kind)};
  return {.name = name,
          .pace = Pace::speech,
          .works_when_muted = true,
          .is_gesture = true,
          .usage = name + " WORDS | submit HEADING | list | show NUMBER",
          .help = std::move(help),
          .run = [kind](const Call& call) { return report_in_old_words(call, kind); }};
}

}  // namespace

std::vector<Command> reporting_commands() {
  return {old_report_command(Draft::Kind::bug, "Tell the staff of something that went wrong here."),
          old_report_command(Draft::Kind::idea, "Suggest something to the staff."),
          old_report_command(Draft::Kind::typo, "Tell the staff of a slip in the text here.")};
}

}  // namespace riffle::world::circle
