#include "world/play/commands/reporting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/books.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/rank.hpp"
#include "world/engine/state/script_channels.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/measures.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/presentation.hpp"
#include "world/play/view/telling.hpp"

// What players tell the staff. A report's text is a heading, and then a line for each thing that was said.

namespace riffle::world {
namespace {

constexpr std::size_t kMostReports = 1000;
constexpr std::ptrdiff_t kMostReportsFromOne = 10;
constexpr std::size_t kLongestReport = 1000;
constexpr std::size_t kMostLinesReported = 20;
constexpr std::size_t kMostLettersReported = 3;

/// Only a moderator or an admin reads what was said between players.
bool may_read(Role role, const BookEntry& report) {
  return has_role(role, is_of_a_player(report) ? Role::moderator : Role::guide);
}

/// Guests get a new name each time, so theirs are counted by address.
std::int64_t mark_of_reporter(const Thing& player) {
  return player.character->guest ? static_cast<std::int64_t>(visit_of(player).address.value >> 1U) : 0;
}

Result file_report(const Call& call, const std::string& subject, std::string_view words,
                   const std::vector<std::string>& evidence, CharacterId about = {}) {
  const bool is_of_someone = about != CharacterId{};
  World& world = call.world;
  if (const Objection objection = check_report_length(words.size())) return refused(objection->why);
  if (const Objection objection = check_storage(world)) return refused(objection->why);
  const std::vector<NumberedEntry> open = read_book(world, kReportBook);
  const std::int64_t mark = mark_of_reporter(call.actor);
  // Counted apart, so that one who has sent many typos can still report abuse.
  const auto is_theirs = [&](const NumberedEntry& one) {
    if (is_of_a_player(one.entry) != is_of_someone) return false;
    return mark != 0 ? one.entry.score == mark : one.entry.is_by(call.me().id);
  };
  if (std::ranges::count_if(open, is_theirs) >= kMostReportsFromOne)
    return refused(worded<"report.too_many_of_yours",
                          "The staff have {count} reports of yours to read. Please wait until they have.">(
        kMostReportsFromOne));
  if (open.size() >= kMostReports)
    return refused(
        worded<"report.too_many", "The staff have more reports than they can keep. Please try later.">());

  const SavedPlace place = saved_form(call.actor.place());
  const std::string heading = fmt::format("{} from {}, at {}:{} on {}: {}", subject, call.me().name,
                                          place.level.zone, place.spot, spelled(world.today), words);
  std::string text = heading;
  for (const std::string& line : evidence) text += "\n  " + line;
  BookEntry report = entry_by(call.actor, std::move(text), mark);
  report.about = about;
  add_entry(world, kReportBook, std::move(report));

  const std::int64_t number = read_book(world, kReportBook).back().key.number;
  world.outbox.log.push_back({.text = heading});
  tell_everyone(
      world,
      {fmt::format("[Staff] A new {} from {}. To read it: reports {}", subject, call.me().name, number),
       Color::bright_yellow},
      is_of_someone ? Role::moderator : Role::guide);
  if (evidence.empty())
    return call.reply(worded<"report.filed", "Thank you. The staff will see that, with where you are.">());
  return call.reply(
      worded<"report.filed_with_lines",
             "Thank you. The staff will see that, with {count} {count|one=line|lines} that led to it.">(
          evidence.size()));
}

/// All that the reporter has lately heard or said, in order.
std::vector<Remark> lines_heard(const Call& call) {
  std::vector<Remark> lines = call.visit().heard;
  std::ranges::move(channel_lines_to_report(call.world, call.actor), std::back_inserter(lines));
  for (const auto& [channel, said] : call.world.channel_history) {
    if (channel != kStaffChannel) lines.insert(lines.end(), said.begin(), said.end());
  }
  std::ranges::sort(lines, {}, &Remark::number);
  return lines;
}

/// The character of that name, or else one who went by it in what was heard: a guest may have left already.
std::optional<Author> one_called(const World& world, std::string_view name,
                                 const std::vector<Remark>& heard) {
  const std::string wanted = folded(name);
  if (const auto found = world.names.find(wanted); found != world.names.end())
    return Author{found->second->character->id, found->second->character->name};
  for (const Remark& remark : heard | std::views::reverse) {
    if (folded(remark.author.name) != wanted) continue;
    const Thing* renamed = world.player(remark.author.id);
    return renamed != nullptr ? Author{remark.author.id, renamed->character->name} : remark.author;
  }
  if (const Thing* stranger = player_shown_as(world, name))
    return Author{stranger->character->id, stranger->character->name};
  return std::nullopt;
}

/// What came from that player, and what the reporter said where that one could hear it.
std::vector<Remark> lines_between(std::vector<Remark> lines, CharacterId reporter, CharacterId other) {
  std::erase_if(lines, [&](const Remark& remark) {
    if (remark.author.id == other) return false;
    return remark.author.id != reporter || (remark.is_private && remark.to != other);
  });
  if (lines.size() > kMostLinesReported) lines.erase(lines.begin(), lines.end() - kMostLinesReported);
  return lines;
}

/// Their title, and their latest letters to the reporter.
std::vector<std::string> writings_of(const Call& call, CharacterId other) {
  std::vector<std::string> lines;
  for (const auto& [key, letter] : read_book(call.world, mailbox_of(call.me().id))) {
    if (letter.is_by(other)) lines.push_back(fmt::format("{:>13}  {}", "a letter", letter.text));
  }
  if (lines.size() > kMostLettersReported) lines.erase(lines.begin(), lines.end() - kMostLettersReported);
  if (const Thing* player = call.world.player(other);
      player != nullptr && !preferences_of(*player).title.empty())
    lines.push_back(fmt::format("{:>13}  {}", "their title", preferences_of(*player).title));
  if (const Thing* player = call.world.player(other)) {
    const Alterations& looks = alterations_of(*player);
    if (!looks.description.empty())
      lines.push_back(fmt::format("{:>13}  {}", "their looks", replaced(looks.description.chars, "\n", " ")));
    if (!looks.presence.empty()) lines.push_back(fmt::format("{:>13}  {}", "their pose", looks.presence));
  }
  return lines;
}

void list_reports(const Order& order, const std::vector<NumberedEntry>& open) {
  std::vector<std::string> lines;
  for (const auto& [key, report] : open)
    lines.push_back(fmt::format("  {:>3}  {}", key.number, report.text.substr(0, report.text.find('\n'))));
  lines.emplace_back(open.empty()
                         ? "No report is open."
                         : "To read one: reports NUMBER. When it is dealt with: reports close NUMBER");
  order.report(std::move(lines));
}

void reports(const Order& order) {
  const Role role = order.by != nullptr ? record_of(*order.by).role : Role::admin;
  std::vector<NumberedEntry> open = read_book(order.world, kReportBook);
  std::erase_if(open, [&](const NumberedEntry& one) { return !may_read(role, one.entry); });
  if (order.args.empty()) return list_reports(order, open);

  const auto [word, rest] = first_word(order.args);
  const bool closes = lowercase(word) == "close";
  const std::optional<std::int64_t> number = parse_count(closes ? rest : order.args, kMostGold);
  if (!number) return order.refuse_usage();
  const auto found =
      std::ranges::find(open, *number, [](const NumberedEntry& one) { return one.key.number; });
  if (found == open.end()) return order.refuse("No open report has that number. To list them: reports");
  if (!closes) {
    std::vector<std::string> lines{fmt::format("{}: {}", *number, found->entry.text)};
    if (found->entry.text.find('\n') != std::string::npos)
      lines.emplace_back("In those lines, \"you\" is the one who reported.");
    return order.report(std::move(lines));
  }
  if (const Objection objection = check_storage(order.world)) return order.refuse(objection->why);
  remove_entry(order.world, found->key);
  order.report({fmt::format("Report {} is closed.", *number)});
}

Result report_player(const Call& call) {
  const auto [name, reason] = first_word(call.args);
  const std::vector<Remark> heard = lines_heard(call);
  const std::optional<Author> other = one_called(call.world, name, heard);
  if (!other)
    return refused(worded<"report.no_such_player", "Nobody is called {name}. Usage: {!report} PLAYER REASON">(
        in_quotes(name)));
  if (other->id == call.me().id)
    return refused(worded<"report.yourself", "That is you. Usage: {!report} PLAYER REASON">());
  if (reason.empty())
    return refused(worded<"report.needs_reason", "Say why, in a few words: {!report} {name} REASON">(name));
  const std::vector<Remark> lines = lines_between(heard, call.me().id, other->id);
  const bool was_heard =
      std::ranges::any_of(lines, [&](const Remark& remark) { return remark.author.id == other->id; });
  std::vector<std::string> evidence = writings_of(call, other->id);
  for (const Remark& remark : was_heard ? lines : std::vector<Remark>{})
    evidence.push_back(fmt::format("{:>4} s before  {}", (call.world.now - remark.at).count / kTicksPerSecond,
                                   remark.line.text->chars));
  return file_report(call, fmt::format("{}{}", kReportOf, other->name), reason, evidence, other->id);
}

std::string state_for_group(const Thing& player) {
  const Body& body = body_of(player);
  std::vector<std::string> figures;
  if (shows(Measure::health))
    figures.push_back(
        worded<"report.health", "{health}/{most} {@health:most}">(body.health, max_health(player)));
  if (shows(Measure::mana))
    figures.push_back(worded<"report.mana", "{mana}/{most} {@mana:most}">(body.mana, max_mana(player)));
  if (const int moves = presentation_for(player).moves_of(player); moves > 0 && shows(Measure::moves))
    figures.push_back(worded<"report.moves", "{moves} {@moves:moves}">(moves));
  if (figures.empty()) figures.push_back(condition_of(player));
  return worded<"report.to_group", "{name} reports {figures}.">(name_of(player), joined_by_and(figures));
}

Result report_to_group(const Call& call) {
  if (const Objection objection = check_voice(call.world, call.actor)) return refused(objection->why);
  const Prose line{state_for_group(call.actor)};
  const std::vector<Thing*> members = members_with(call.world, call.actor);
  if (members.empty())
    return refused(
        worded<"report.no_group",
               "You are in no group to report to. To tell the staff of a player: {!report} PLAYER REASON">());
  for (Thing* member : members) {
    if (!ignores(call.world, *member, call.actor)) send(call.world, *member, line);
  }
  return done();
}

Result report(const Call& call) { return call.args.empty() ? report_to_group(call) : report_player(call); }

bool names_a_player(const World& world, std::string_view args) {
  const std::string name = folded(first_word(args).first);
  return world.names.contains(name) || guest_number_in(name).has_value();
}

Command note_command(const std::string& name, std::string help) {
  return {.name = name,
          .pace = Pace::speech,
          .works_when_muted = true,
          .is_gesture = true,
          .usage = name + " WORDS",
          .help = std::move(help),
          .run = [name](const Call& call) {
            return call.args.empty() ? wrong_usage() : file_report(call, name, call.args, {});
          }};
}

}  // namespace

Objection check_report_length(std::size_t bytes) {
  if (bytes <= kLongestReport) return std::nullopt;
  return Refusal{worded<"report.too_long", "That is too long: the limit is {most} bytes.">(kLongestReport)};
}

std::ptrdiff_t open_reports_for(const World& world, const Thing& player) {
  const Role role = record_of(player).role;
  if (!is_staff(role)) return 0;
  return std::ranges::count_if(read_book(world, kReportBook),
                               [&](const NumberedEntry& one) { return may_read(role, one.entry); });
}

std::vector<Command> note_commands() {
  return {
      {.name = "report",
       .pace = Pace::speech,
       .works_when_muted = true,
       .is_gesture = true,
       .protects = names_a_player,
       .usage = "report [PLAYER REASON]",
       .help = "Tell the staff of a player who is spoiling the game. They get the last lines between the two "
               "of you. Alone, it tells your group how you are doing.",
       .run = report},
      note_command("bug", "Tell the staff of something that went wrong here."),
      note_command("typo", "Tell the staff of a slip in the text here."),
      note_command("idea", "Suggest something to the staff.")};
}

std::vector<Command> report_commands() {
  return {{.name = "reports",
           .role = Role::guide,
           .usage = "reports [[close] NUMBER]",
           .help = "List what players have reported, read one, or close it. Only moderators and admins see "
                   "reports of players.",
           .order = reports}};
}

}  // namespace riffle::world
