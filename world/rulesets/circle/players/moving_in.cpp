#include "world/rulesets/circle/players/moving_in.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "world/base/words.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"
#include "world/rulesets/circle/players/moving_character.hpp"
#include "world/rulesets/circle/players/moving_houses.hpp"
#include "world/rulesets/circle/players/moving_items.hpp"
#include "world/rulesets/circle/players/moving_notes.hpp"
#include "world/rulesets/circle/players/newcomers.hpp"
#include "world/rulesets/circle/players/old_colors.hpp"
#include "world/rulesets/circle/players/taking_back.hpp"

namespace riffle::world::circle_import {
namespace {

void check_move(const World& world, const OldGame& old, const PlayerImportRequest& request) {
  if (!circle::is_circle_game(world))
    throw std::runtime_error(
        "These zones are not those of an imported game: none has [rules.circle]. Import the world first, "
        "with riffle import circle.");
  std::set<std::string> names;
  for (const OldCharacter& character : old.characters) names.insert(folded(character.name));
  for (const auto& [from, to] : request.renames) {
    if (!names.contains(from))
      throw std::runtime_error(fmt::format("--rename {}={}: no character of that name was read from {}.",
                                           from, to, request.folder));
  }
}

/// It goes by the first character, who is the game's owner and is never deleted.
std::string mark_of_game(const OldGame& old) {
  if (old.characters.empty()) return "none";
  return fmt::format("{}@{}", old.characters.front().id, old.characters.front().born);
}

void find_color_marks(Move& move) {
  if (!has_ampersand_colors(move.old)) return;
  ColorMarks marks = move.old.color_marks;
  marks.ampersand = true;
  move.scribe = Scribe{marks};
  move.report.add_line("Codes such as &r in the players' texts were read as colors.");
}

/// The staff have the four levels above the mortals'. In a fork with more levels than the rules have, those
/// four belong to mortals, who must not be given a role.
void find_staff_levels(Move& move) {
  constexpr int kStaffLevels = 4;
  const int top_level = move.world.defs->rules.own.top_level;
  const auto highest = std::ranges::max_element(move.old.characters, {}, &OldCharacter::level);
  if (highest == move.old.characters.end() || highest->level <= top_level + kStaffLevels) {
    move.lowest_staff_level = top_level + 1;
    return;
  }
  move.report.add_line(fmt::format(
      "{} has level {}, and the rules' top_level is {}. So it is not known who is of the staff, and "
      "nobody gets a role. Set top_level to the mortals' highest level, and run this again.",
      highest->name, highest->level, top_level));
}

std::string reason_for_absence(OldAbsentee::Cause cause) {
  switch (cause) {
    case OldAbsentee::Cause::deleted:
      return "the character was deleted in the old game";
    case OldAbsentee::Cause::no_file:
      return "the index names the character, who has no file";
    case OldAbsentee::Cause::duplicate:
      return "another character has the same name or id";
    case OldAbsentee::Cause::damaged:
      break;
  }
  return "the character's file is damaged";
}

void count_what_was_read(Move& move) {
  MoveReport& report = move.report;
  report.read(Counted::characters, std::ssize(move.old.characters) + std::ssize(move.old.absentees));
  const auto count_holdings = [&](const std::vector<OldItem>& items, Gold coins) {
    report.read(Counted::items, count_items(items));
    report.read(Counted::coins, coins + coins_among(move.world, items));
  };
  for (const OldCharacter& old : move.old.characters)
    count_holdings(old.items, as_coins(old.gold) + as_coins(old.bank));
  for (const OldAbsentee& absentee : move.old.absentees) count_holdings(absentee.items, 0);
  for (const OldHouse& house : move.old.houses) count_holdings(house.items, 0);
}

void leave_absentees(Move& move) {
  for (const OldAbsentee& absentee : move.old.absentees) {
    move.report.left(Counted::characters, 1, reason_for_absence(absentee.cause), absentee.name);
    leave_items(move, absentee.items, kOwnerStays, absentee.name);
  }
}

void leave_character(Move& move, const OldCharacter& old, const std::string& reason) {
  move.report.left(Counted::characters, 1, reason, old.name);
  move.report.left(Counted::coins, as_coins(old.gold) + as_coins(old.bank), kOwnerStays, old.name);
  leave_items(move, old.items, kOwnerStays, old.name);
}

std::chrono::sys_seconds moment_at(UnixTime time) {
  return std::chrono::sys_seconds{std::chrono::seconds{time}};
}

ImportedAccount account_for(const OldCharacter& old, const Thing& player) {
  return {.id = player.character->id,
          .password = old.password,
          .old_name = old.name,
          .created = moment_at(old.born),
          .last_login = moment_at(old.last_login),
          .last_host = old.host,
          .is_cleared = old.flags.has(OldFlag::site_ok)};
}

ImportedBan imported_ban(const OldBan& ban) {
  ImportedBan imported{.site = ban.site, .by = ban.by, .since = moment_at(ban.since)};
  if (ban.kind == OldBan::Kind::new_characters) imported.scope = ImportedBan::Scope::new_characters;
  if (ban.kind == OldBan::Kind::select) imported.scope = ImportedBan::Scope::uncleared;
  return imported;
}

}  // namespace

ImportedPlayers move_in(World& world, const OldGame& old, const PlayerImportRequest& request) {
  check_move(world, old, request);
  Move move{.world = world, .old = old, .request = request, .game_mark = mark_of_game(old)};
  find_color_marks(move);
  find_staff_levels(move);
  count_what_was_read(move);
  leave_absentees(move);
  note_use_of_imported_houses(world);

  ImportedPlayers imported{.forbidden_words = old.forbidden_names};
  std::size_t done = 0;
  const std::vector<Newcomer> newcomers = admit_newcomers(move);
  take_back_items(move);
  for (const Newcomer& newcomer : newcomers) {
    if (newcomer.player != nullptr) {
      const ThingSerial before = world.last_thing;
      move_character(move, *newcomer.old, *newcomer.player);
      note_items_made_since(world, before, *newcomer.player);
      move.report.moved(Counted::characters, 1);
      imported.accounts.push_back(account_for(*newcomer.old, *newcomer.player));
    } else {
      leave_character(move, *newcomer.old, newcomer.why_not);
    }
    if (request.progress) request.progress("Moving characters", ++done, old.characters.size());
  }
  move_letters(move);
  move_boards(move);
  move_houses(move);
  run_consequences(world);

  std::ranges::transform(old.bans, std::back_inserter(imported.bans), imported_ban);
  imported.report = move.report.lines();
  return imported;
}

}  // namespace riffle::world::circle_import
