#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/numbering.hpp"
#include "world/rulesets/circle/importing/reading.hpp"

namespace riffle::world::circle_import {
namespace {

constexpr std::string_view kRoomBlock = "D and a direction, E, or the S that ends a room";

std::optional<int> direction_in(std::string_view block) {
  if (!block.starts_with('D')) return std::nullopt;
  const std::optional<int> number = parse_number(first_word(block.substr(1)).first);
  return number >= 0 ? number : std::nullopt;
}

/// A block that a fork has added starts with a capital and perhaps a number, and lasts until one that we
/// know.
void skip_strange_block(Lines& in, std::string_view block) {
  const std::string_view mark = first_word(block).first;
  const bool is_mark = mark[0] >= 'A' && mark[0] <= 'Z' && mark[0] != 'D' &&
                       (mark.size() == 1 || parse_number(mark.substr(1)));
  if (!is_mark) in.fail(kRoomBlock);
  in.leave_out("blocks that a fork has added to rooms");
  for (std::string_view next = in.peek(); next != "S" && next != "E" && !direction_in(next);
       next = in.peek()) {
    const bool is_cut_short = in.at_boundary();
    in.line();
    if (is_cut_short) in.fail(kRoomBlock);
  }
}

Exit read_exit(Lines& in, bool has_tba_layout) {
  constexpr std::string_view kExpected = "an exit's door, key and target";
  enum DoorKind : std::uint8_t { plain = 1, pickproof, hidden, hidden_pickproof };
  Exit exit;
  exit.description = in.text();
  exit.keywords = in.text();
  const auto fields = in.fields(3, kExpected);
  exit.origin = in.origin();
  const int door = parse_number(fields[0]).value_or(0);
  exit.has_door = door >= plain && door <= hidden_pickproof;
  exit.pickproof = door == pickproof || door == hidden_pickproof;
  exit.hidden = door == hidden || door == hidden_pickproof;
  if (door > hidden_pickproof) in.leave_out("doors of kinds that a fork has added");
  exit.key = as_vnum(in.number(fields[1], kExpected));
  const std::optional<int> target = parse_number(fields[2]);
  if (!target)
    in.warn(fmt::format("{} is not a room's number, so this exit leads nowhere", in_quotes(fields[2])));
  if (target && !(has_tba_layout && *target == 0)) exit.target = as_vnum(*target);
  if (fields.size() > 3) in.leave_out("lines' fields that a fork has added");
  return exit;
}

void read_room_head(Lines& in, Room& room) {
  constexpr std::string_view kExpected = "a room's zone, flags and sector";
  constexpr std::size_t kClassicFields = 3;
  constexpr std::size_t kTbaFields = 6;
  const auto head = in.fields(kClassicFields, kExpected);
  if (!parse_number(head[0])) in.fail(kExpected);
  room.has_tba_layout = head.size() >= kTbaFields;
  const std::size_t known = room.has_tba_layout ? kTbaFields : kClassicFields;
  if (head.size() > known) in.leave_out("lines' fields that a fork has added");
  room.flags = stock_flags<circle::RoomFlag>(in, Listing::room_flags, FlagFields{head}.subspan(1, known - 2));
  room.sector =
      stock_value(in, Listing::sectors, in.number(head[known - 1], kExpected), circle::Sector::inside);
}

}  // namespace

Room read_room(Lines& in) {
  Room room;
  room.name = in.text();
  room.description = in.text();
  read_room_head(in, room);
  while (true) {
    if (in.at_boundary()) {
      in.warn("this room does not end with S");
      break;
    }
    const std::string_view block = in.line();
    const std::string_view mark = first_word(block).first;
    if (mark == "S") break;
    if (mark == "E") {
      room.extras.push_back(read_extra(in));
    } else if (const std::optional<int> direction = direction_in(block)) {
      room.exits[*direction] = read_exit(in, room.has_tba_layout);
    } else if (mark == "T" && mark != block) {
      read_attachment(in, block, room);
    } else {
      skip_strange_block(in, block);
    }
  }
  while (!in.at_boundary()) read_attachment(in, in.line(), room);
  return room;
}

}  // namespace riffle::world::circle_import
