// Boards, letters and notes. Each is written line by line, as a draft.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/books.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/mail.hpp"
#include "world/play/commands/reporting.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/commands/draft_editing.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/boards.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/ranks.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

constexpr std::size_t kMostOnABoard = 60;
constexpr std::ptrdiff_t kMostOnABoardFromOne = 10;

/// Boards of one kind are one board.
std::string book_of(const Thing& board) { return fmt::format("board {}", vnum_of(board).value); }

/// Null if there is none that the actor can see.
Thing* board_at_hand(const Call& call) {
  Thing* board = call.actor.is_player() ? special_at_hand(call.actor, Special::board) : nullptr;
  return board != nullptr && sees(call.actor, *board) ? board : nullptr;
}

bool is_shunned(const Call& call, const BookEntry& notice) {
  return ignores(call.world, call.actor, notice.author());
}

Result list_notices(const Call& call, const std::vector<NumberedEntry>& notices) {
  std::vector<Text> lines;
  for (std::size_t index = 0; index < notices.size(); ++index) {
    const BookEntry& notice = notices[index].entry;
    if (!is_shunned(call, notice))
      lines.push_back(
          std::move(Text{fmt::format("{:>3}. {}: ", index + 1, notice.name), Color::bright_cyan}.add(
              notice.text.substr(0, notice.text.find('\n')))));
  }
  lines.emplace_back(
      notices.empty()
          ? worded<"circle.board.bare", "The board is bare. To pin something up: {!write} HEADING">()
          : worded<"circle.board.hint", "To go on: {!read} NUMBER, {!write} HEADING, {!remove} NUMBER">(),
      Color::gray);
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result begin_draft(const Call& call, Draft draft) {
  if (const Objection objection = check_note(call, draft.heading)) return refused(objection->why);
  return open_editor(call, std::move(draft));
}

bool is_for_the_staff(const Draft& draft) { return draft.kind >= Draft::Kind::bug; }

/// Guests and the muted may write to the staff.
Objection check_draft(const Call& call, const Draft& draft, std::string_view text) {
  return is_for_the_staff(draft) ? check_report_length(draft.heading.size() + text.size() + 2)
                                 : check_note(call, text);
}

Objection check_board_level(const Call& call, const Thing& board, BoardUse use) {
  const int level = least_level_for(call.world, board, use);
  if (shown_level(call.actor) >= level) return std::nullopt;
  return Refusal{
      worded<"circle.board.not_for_you", "On this board, that is for {@level} {level} and up.">(level)};
}

bool may_remove_any_notice(const Call& call, const Thing& board) {
  const int level = least_level_for(call.world, board, BoardUse::remove);
  const CharacterRecord& record = record_of(call.actor);
  if (level == 0) return record.role == Role::admin;
  return shown_level(call.actor) >= level || (record.role == Role::admin && !record.is_junior);
}

Result write(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  if (const Thing* board = board_at_hand(call)) {
    if (const Objection objection = check_board_level(call, *board, BoardUse::write))
      return refused(objection->why);
    return begin_draft(call, {Draft::Kind::notice, std::string{call.args}, board->id});
  }
  const auto is_pen = [](const Thing* item) { return is_a(*item, ItemType::pen); };
  const Chosen note = choose_carried(call.actor, first_word(call.args).first,
                                     {.suits = [](const Thing& item) { return is_a(item, ItemType::note); }});
  if (!note || !is_a(note.one(), ItemType::note))
    return refused(
        worded<"circle.write.on_what", "You can write on a board, or on a note that you carry.">());
  if (std::ranges::none_of(call.actor.contents(), is_pen))
    return refused(worded<"circle.write.no_pen", "You have nothing to write with.">());
  return begin_draft(call, {.kind = Draft::Kind::note, .on = note.one().id});
}

Result pin_up(const Call& call, const Thing& board, const Draft& draft) {
  const std::vector<NumberedEntry> notices = read_book(call.world, book_of(board));
  const auto is_theirs = [&](const NumberedEntry& notice) { return notice.entry.is_by(call.me().id); };
  if (std::ranges::count_if(notices, is_theirs) >= kMostOnABoardFromOne)
    return refused(
        worded<"circle.board.too_many", "You have {count} notices up there already.">(kMostOnABoardFromOne));
  if (notices.size() >= kMostOnABoard) remove_entry(call.world, notices.front().key);
  add_entry(call.world, book_of(board), entry_by(call.actor, draft.heading + "\n" + draft.text));
  show(call.world, {narration<"circle.board.pinned", "{Actor} {actor|you=pin|pins} a notice to the board.">,
                    call.actor.id});
  return done();
}

Result post_letter(const Call& call, std::string_view name, std::string_view text) {
  const int stamp = rules_in(call.world).stamp;
  if (call.actor.amount() < stamp)
    return refused(worded<"circle.mail.stamp", "A stamp costs {price} {@gold:price}.">(stamp));
  Result result = send_letter(call, name, text);
  if (result.kind != Result::Kind::refused) levy_gold(call.world, call.actor, stamp);
  return result;
}

Result finish_draft(const Call& call, const Draft& draft) {
  if (is_for_the_staff(draft))
    return as_usual(call, enum_name(draft.kind),
                    trimmed(draft.heading + ": " + replaced(draft.text, "\n", " ")));
  if (draft.kind == Draft::Kind::letter) return post_letter(call, draft.heading, draft.text);
  if (const Objection objection = check_note(call, draft.text)) return refused(objection->why);
  Thing* paper = call.world.things.find(draft.on);
  if (paper == nullptr || whereabouts(*paper) != call.actor.place()) return refused(no_longer_there().why);
  if (draft.kind == Draft::Kind::notice) return pin_up(call, *paper, draft);
  ItemChanges& note = edit_changes(call.world, *paper);
  note.writing = draft.text;
  note.writer = call.me().id;
  return call.reply(worded<"circle.note.written", "It is written.">());
}

Result mail(const Call& call) {
  const auto [name, text] = first_word(call.args);
  if (name.empty() || small_word<"delete">.has(name)) return as_usual(call, "mail");
  if (special_at_hand(call.actor, Special::postmaster) == nullptr)
    return refused(worded<"circle.mail.no_office", "Letters are sent from a post office.">());
  if (!text.empty()) return post_letter(call, name, text);
  const Chosen receiver = choose_player(call.world, name, true);
  if (!receiver) return refused(receiver.why_not);
  if (const int stamp = rules_in(call.world).stamp; call.actor.amount() < stamp)
    return refused(worded<"circle.mail.stamp", "A stamp costs {price} {@gold:price}.">(stamp));
  return begin_draft(call, {Draft::Kind::letter, receiver.one().character->name});
}

Result check_mail(const Call& call) {
  const std::ptrdiff_t letters = unread_letters(call.world, call.actor);
  return call.reply(
      letters > 0 ? worded<"circle.mail.waiting",
                           "You have {count} new {count|one=letter|letters}. To read: {!receive}">(letters)
                  : worded<"circle.mail.none", "You have no new mail.">());
}

/// The letters stay in the mailbox, where `mail` shows them again.
Result receive_mail(const Call& call) {
  std::vector<Text> lines;
  for (const auto& [key, letter] : read_book(call.world, mailbox_of(call.me().id))) {
    if (letter.seen || is_shunned(call, letter)) continue;
    call.world.books.edit(key).seen = true;
    lines.push_back(std::move(Text{letter.name + ": ", Color::bright_cyan}.add(letter.text)));
  }
  call.screen().needs = std::max(call.screen().needs, call.world.last_book_change);
  if (lines.empty()) return check_mail(call);
  lines.emplace_back(worded<"circle.mail.kept", "To read old letters, or delete them: {!mail}">(),
                     Color::gray);
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

}  // namespace

Result go_on_writing(const Call& call) {
  Boxed<Draft>& draft = call.connection().draft;
  const std::string word = lowercase(trimmed(call.args));
  if (word == "/a") {
    draft.reset();
    return call.reply(worded<"circle.editor.abandoned", "You give it up.">());
  }
  if (word == "/s" || word == "@") {
    // If it is refused, what was written is still there.
    Result result = finish_draft(call, *draft);
    if (result.kind != Result::Kind::refused) draft.reset();
    return result;
  }
  std::variant<std::string, Result> outcome = edited(call, draft->text);
  if (const Result* answer = std::get_if<Result>(&outcome)) return *answer;
  auto& text = std::get<std::string>(outcome);
  if (const Objection objection = check_draft(call, *draft, text)) return refused(objection->why);
  draft->text = std::move(text);
  return done();
}

std::optional<Result> look_at_board(const Call& call) {
  const Thing* board = call.args.empty() ? nullptr : board_at_hand(call);
  if (board == nullptr) return std::nullopt;
  const std::optional<std::int64_t> number = parse_count(call.args, kMostGold);
  if (!number && !fits(without_leading(call.args, {small_word<"at">}), keywords_for(*board)))
    return std::nullopt;
  if (const Objection objection = check_board_level(call, *board, BoardUse::read))
    return refused(objection->why);

  const std::vector<NumberedEntry> notices = read_book(call.world, book_of(*board));
  call.screen().needs = std::max(call.screen().needs, call.world.last_book_change);
  if (!number) return list_notices(call, notices);
  if (*number < 1 || *number > std::ssize(notices))
    return refused(worded<"circle.board.no_such", "There is no notice of that number.">());
  const BookEntry& notice = notices[static_cast<std::size_t>(*number - 1)].entry;
  return is_shunned(call, notice)
             ? refused(worded<"circle.board.ignored", "You are ignoring its author.">())
             : call.reply(std::move(Text{notice.name + ": ", Color::bright_cyan}.add(notice.text)));
}

std::optional<Result> take_down_notice(const Call& call) {
  const std::optional<std::int64_t> number = parse_count(call.args, kMostGold);
  const Thing* board = number ? board_at_hand(call) : nullptr;
  if (board == nullptr) return std::nullopt;
  if (const Objection objection = check_board_level(call, *board, BoardUse::read))
    return refused(objection->why);
  const std::vector<NumberedEntry> notices = read_book(call.world, book_of(*board));
  if (*number < 1 || *number > std::ssize(notices))
    return refused(worded<"circle.board.no_such", "There is no notice of that number.">());
  const NumberedEntry& notice = notices[static_cast<std::size_t>(*number - 1)];
  if (!notice.entry.is_by(call.me().id) && !may_remove_any_notice(call, *board))
    return refused(worded<"circle.board.not_yours", "That notice is not yours.">());
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  remove_entry(call.world, notice.key);
  return call.reply(worded<"circle.board.taken_down", "You take the notice down.">());
}

std::vector<Command> writing_commands() {
  return {
      players_turn_command("write", "write HEADING | NOTE",
                           "Write a notice for the board that is here, or with a pen on a note.", write),
      players_turn_command("mail", "mail [PLAYER [WORDS] | delete NUMBER]",
                           "Read your mail, or at a post office send a letter.", mail),
      query("check", "check", "See whether you have new mail.", check_mail),
      query("receive", "receive", "Read your new mail.", receive_mail),
  };
}

}  // namespace riffle::world::circle
