#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/numbering.hpp"
#include "world/rulesets/circle/importing/reading.hpp"

namespace riffle::world::circle_import {
namespace {

struct Arguments {
  std::vector<int> numbers;
  std::string_view rest;
};

/// Comments have no mark and may start with a digit, so no more numbers are read than are wanted.
Arguments arguments_in(std::string_view text, std::size_t most) {
  Arguments arguments{.rest = trimmed(text)};
  while (arguments.numbers.size() < most) {
    const auto number = leading_number(arguments.rest);
    if (!number) break;
    arguments.numbers.push_back(number->value);
    arguments.rest = trimmed(number->rest);
  }
  return arguments;
}

/// One line for the name, and in most forks another for the builders.
std::vector<std::string> read_zone_names(Lines& in) {
  std::vector<std::string> names;
  while (!in.at_boundary() && (in.peek().ends_with('~') || arguments_in(in.peek(), 3).numbers.size() < 3)) {
    const std::string_view line = in.line();
    if (names.size() >= 2) {
      in.note_stray();
    } else {
      names.emplace_back(line.substr(0, line.find('~')));
    }
  }
  return names;
}

void read_zone_head(Lines& in, Zone& zone) {
  constexpr std::string_view kExpected = "a zone's first and last rooms, its lifespan and its reset mode";
  constexpr std::size_t kTbaFields = 10;
  const std::vector<std::string> names = read_zone_names(in);
  const auto head = in.fields(3, kExpected);
  const auto number = [&](std::size_t index) { return in.number(head[index], kExpected); };
  const bool has_first = head.size() > 3 && number(0) <= number(1);
  const std::size_t last = has_first ? 1 : 0;
  if (has_first) zone.first = std::max(number(0), 0);
  zone.last = std::max(number(last), 0);
  zone.lifespan = number(last + 1);
  const int mode = number(last + 2);
  if (mode == 0) zone.when = ResetWhen::never;
  if (mode == 1) zone.when = ResetWhen::empty;
  if (has_first && head.size() >= kTbaFields) {
    zone.flags = stock_flags<circle::ZoneFlag>(in, Listing::zone_flags, FlagFields{head}.subspan(4, 4));
    zone.min_level = parse_number(head[8]).value_or(0);
    zone.max_level = parse_number(head[9]).value_or(0);
  }
  if (!names.empty()) zone.name = names.front();
  if (names.size() > 1) zone.builders = names.back();
  // tbaMUD names the builders first. Forks of CircleMUD 3.0 name them second.
  if (names.size() > 1 && has_first) std::swap(zone.name, zone.builders);
}

void set_slot(Lines& in, int position, Reset& reset) {
  const int stock_position = stock_number(in, Listing::wear_positions, position).value_or(-1);
  if (const std::optional<Slot> slot = slot_at_position(stock_position)) {
    reset.slot = *slot;
  } else {
    reset.kind = Reset::Kind::give;
  }
}

void set_door_state(Lines& in, int number, Reset& reset) {
  const auto state = enum_numbered<DoorState>(number);
  if (!state) in.warn(fmt::format("a door has no state {}, so it is closed", number));
  reset.state = state.value_or(DoorState::closed);
}

/// `numbers` are those after the if-flag.
void set_arguments(Lines& in, std::span<const int> numbers, std::string_view rest, Reset& reset) {
  using enum Reset::Kind;
  if (reset.kind == door) {
    reset.where = as_vnum(numbers[0]);
    reset.direction = numbers[1];
    set_door_state(in, numbers[2], reset);
  } else if (reset.kind == remove) {
    reset.where = as_vnum(numbers[0]);
    reset.what = as_vnum(numbers[1]);
  } else if (reset.kind == trigger) {
    reset.what = as_vnum(numbers[1]);
    reset.where = as_vnum(numbers[2]);
  } else if (reset.kind == variable) {
    reset.context = numbers[1];
    reset.where = as_vnum(numbers[2]);
    std::tie(reset.variable, reset.value) = first_word(rest);
  } else {
    reset.what = as_vnum(numbers[0]);
    reset.limit = std::max(numbers[1], 0);
    if (reset.kind == equip) {
      set_slot(in, numbers[2], reset);
    } else if (reset.kind != give) {
      reset.where = as_vnum(numbers[2]);
    }
  }
}

void read_reset(Lines& in, std::string_view line, Zone& zone) {
  using enum Reset::Kind;
  const char letter = line.front();
  if (std::string_view{"MOGEPDRTV"}.find(letter) == std::string_view::npos)
    return in.leave_out("reset commands that a fork has added");
  Reset reset{{in.origin()}, Reset::Kind{letter}};
  const std::size_t wanted = reset.kind == give || reset.kind == remove ? 3 : 4;
  const auto [numbers, rest] = arguments_in(line.substr(1), wanted);
  if (numbers.size() < wanted) return in.refuse(fmt::format("{} numbers after {}", wanted, letter));
  reset.follows = numbers[0] != 0;
  if (reset.kind == trigger || reset.kind == variable) {
    const auto on = enum_numbered<circle::OwnerKind>(numbers[1]);
    if (!on) return in.leave_out("reset commands that a fork has added");
    reset.on = *on;
  }
  set_arguments(in, std::span{numbers}.subspan(1), rest, reset);
  zone.resets.push_back(std::move(reset));
}

}  // namespace

Zone read_zone(Lines& in) {
  Zone zone;
  read_zone_head(in, zone);
  while (!in.at_boundary()) {
    const std::string_view line = in.line();
    if (first_word(line).first == "S") break;
    if (line.starts_with('Z')) {
      zone.is_maze = true;
    } else if (!line.starts_with('*')) {
      read_reset(in, line, zone);
    }
  }
  return zone;
}

}  // namespace riffle::world::circle_import
