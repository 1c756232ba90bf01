#include "world/play/commands/mail.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/books.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/dialect.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/sentence.hpp"
#include "world/play/view/telling.hpp"

// Letters and notices: what is written now and read later.

namespace riffle::world {
namespace {

constexpr std::size_t kMostLetters = 30;
constexpr std::ptrdiff_t kMostLettersFromOne = 10;
constexpr std::size_t kMostNotices = 30;
constexpr std::ptrdiff_t kMostNoticesFromOne = 3;
constexpr const char* kBoard = "board";

std::string mailbox_of(const Thing& player) { return world::mailbox_of(player.character->id); }
std::ptrdiff_t count_by(const std::vector<NumberedEntry>& notes, CharacterId author) {
  return std::ranges::count_if(notes, [&](const NumberedEntry& note) { return note.entry.is_by(author); });
}

void tell_of_mail(World& world, Thing& player, const std::string& sender) {
  tell(world, player,
       {worded<"mail.arrived", "You have mail from {name}. To read it: {!mail}">(sender),
        Color::bright_yellow});
}

Result show_notes(const Call& call, const std::string& book, std::string_view if_empty) {
  std::vector<Text> lines;
  int number = 0;
  for (const auto& [key, note] : read_book(call.world, book)) {
    ++number;
    if (ignores(call.world, call.actor, note.author())) continue;
    Text line{fmt::format("{}. {}: ", number, note.name), Color::bright_cyan};
    lines.push_back(std::move(line.add(note.text)));
  }
  call.screen().needs = std::max(call.screen().needs, call.world.last_book_change);
  if (lines.empty()) return call.reply(std::string{if_empty});
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result mail(const Call& call) {
  World& world = call.world;
  const auto [word, rest] = first_word(call.args);
  const auto letters = read_book(world, mailbox_of(call.actor));
  if (word.empty()) {
    for (const auto& [key, letter] : letters) {
      if (!letter.seen) world.books.edit(key).seen = true;
    }
    return show_notes(call, mailbox_of(call.actor), worded<"mail.none", "You have no mail.">());
  }
  if (rest.empty()) return wrong_usage();
  const auto number = parse_count(rest, kMostGold);
  if (!small_word<"delete">.has(word) || (!number && !small_word<"all">.has(rest)))
    return send_letter(call, word, rest);
  if (number == 0 || number > std::ssize(letters))
    return refused(worded<"mail.no_such_letter", "You have no letter of that number.">());
  if (const Objection objection = check_storage(world)) return refused(objection->why);
  for (std::int64_t index = 0; index < std::ssize(letters); ++index) {
    if (!number || *number == index + 1) remove_entry(world, letters[static_cast<std::size_t>(index)].key);
  }
  return call.reply(worded<"mail.deleted", "Deleted.">());
}

bool is_at_board(const Call& call) { return !call.on_grid() && room_of(call.actor.place())->board; }

Result board(const Call& call) {
  if (!is_at_board(call)) return refused(worded<"board.none_here", "There is no notice board here.">());
  if (call.args.empty()) return show_board(call);
  const auto [word, rest] = first_word(call.args);
  const auto notices = read_book(call.world, kBoard);
  const auto number = parse_count(rest, std::ssize(notices));
  if (!small_word<"remove">.has(word) || number.value_or(0) == 0) return wrong_usage();
  const auto& notice = notices[static_cast<std::size_t>(*number - 1)];
  if (!notice.entry.is_by(call.me().id) && !has_role(call.me().record->role, Role::moderator))
    return refused(worded<"board.not_yours", "That notice is not yours.">());
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  remove_entry(call.world, notice.key);
  return call.reply(worded<"board.taken_down", "You take the notice down.">());
}

Result post(const Call& call) {
  if (!is_at_board(call)) return refused(worded<"board.none_here", "There is no notice board here.">());
  if (call.args.empty()) return wrong_usage();
  if (const Objection objection = check_note(call, call.args)) return refused(objection->why);
  const auto notices = read_book(call.world, kBoard);
  if (count_by(notices, call.me().id) >= kMostNoticesFromOne) {
    return refused(
        worded<"board.too_many", "You have {count} notices up. Take one down first: {!board} remove NUMBER">(
            kMostNoticesFromOne));
  }
  if (notices.size() >= kMostNotices) remove_entry(call.world, notices.front().key);
  add_entry(call.world, kBoard, entry_by(call.actor, std::string{call.args}));
  tell_witnesses(call.world, {narration<"board.pins", "{Actor} {actor|you=pin|pins} a notice to the board.">,
                              call.actor.id});
  return done();
}

}  // namespace

Objection check_note(const Call& call, std::string_view text) {
  if (call.me().guest)
    return Refusal{worded<"mail.not_for_guests", "Guests cannot do that. Make a character, and you can.">()};
  if (Objection objection = check_voice(call.world, call.actor)) return objection;
  if (const std::size_t most = customs_of(call.actor).longest_note; text.size() > most)
    return Refusal{worded<"mail.too_long", "That is too long: the limit is {most} bytes.">(most)};
  return check_storage(call.world);
}

Result send_letter(const Call& call, std::string_view name, std::string_view text) {
  if (const Objection objection = check_note(call, text)) return refused(objection->why);
  const Chosen chosen = choose_player(call.world, name, true);
  if (!chosen) return refused(chosen.why_not);
  Thing& other = chosen.one();
  const auto letters = read_book(call.world, mailbox_of(other));
  if (other.character->guest || ignores(call.world, other, call.actor))
    return refused(worded<"mail.refused", "{name} takes no mail from you.">(name_of(other)));
  if (letters.size() >= kMostLetters || count_by(letters, call.me().id) >= kMostLettersFromOne) {
    return refused(worded<"mail.mailbox_full", "{name}'s mailbox has no room for more.">(name_of(other)));
  }
  add_entry(call.world, mailbox_of(other), entry_by(call.actor, std::string{text}));
  tell_of_mail(call.world, other, call.me().name);
  return call.reply(worded<"mail.sent", "Your letter to {name} is sent.">(name_of(other)));
}

void send_notice(World& world, Thing& player, const std::string& sender, std::string text) {
  auto notices = read_book(world, mailbox_of(player));
  std::erase_if(notices, [](const NumberedEntry& letter) { return !letter.entry.by.empty(); });
  if (notices.size() >= kMostLetters / 2) remove_entry(world, notices.front().key);
  add_entry(world, mailbox_of(player), {.name = sender, .text = std::move(text)});
  tell_of_mail(world, player, sender);
}

Result show_board(const Call& call) {
  return show_notes(call, kBoard,
                    worded<"board.bare", "The board is bare. To pin something up: {!post} WORDS">());
}

std::ptrdiff_t unread_letters(const World& world, const Thing& player) {
  return std::ranges::count_if(read_book(world, mailbox_of(player)), [&](const NumberedEntry& letter) {
    return !letter.entry.seen && !ignores(world, player, letter.entry.author());
  });
}

std::vector<Command> mail_commands() {
  return {
      {.name = "mail",
       .usage = "mail [PLAYER WORDS | delete NUMBER | delete all]",
       .help = "Read your mail, or write to a player who may be away.",
       .run = mail},
      {.name = "board",
       .usage = "board [remove NUMBER]",
       .help = "Read the notice board, where there is one.",
       .run = board},
      {.name = "post",
       .pace = Pace::speech,
       .usage = "post WORDS",
       .help = "Pin a notice to the board. The oldest of 30 makes way.",
       .run = post},
  };
}

}  // namespace riffle::world
