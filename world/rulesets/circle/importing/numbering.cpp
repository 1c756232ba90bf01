#include "world/rulesets/circle/importing/numbering.hpp"

#include <fmt/format.h>

#include <bit>

namespace riffle::world::circle_import {
namespace {

/// What an object's `A` block changes, by number. The empty ones do nothing in tbaMUD either.
constexpr std::array<std::string_view, 25> kAppliedStats{"",
                                                         "str",
                                                         "dex",
                                                         "int",
                                                         "wis",
                                                         "con",
                                                         "cha",
                                                         "",
                                                         "",
                                                         "age",
                                                         "weight",
                                                         "height",
                                                         "mana",
                                                         "health",
                                                         "moves",
                                                         "",
                                                         "",
                                                         "ac",
                                                         "hitroll",
                                                         "damroll",
                                                         "saving_para",
                                                         "saving_rod",
                                                         "saving_petri",
                                                         "saving_breath",
                                                         "saving_spell"};

/// By bit, after the one that lets a thing be taken.
constexpr std::array kWearBits{Slot::finger, Slot::neck,  Slot::body,   Slot::head,   Slot::legs,
                               Slot::feet,   Slot::hands, Slot::arms,   Slot::shield, Slot::cloak,
                               Slot::waist,  Slot::wrist, Slot::weapon, Slot::held};

/// By the position of an `E` command.
constexpr std::array kWearPositions{Slot::light, Slot::finger, Slot::finger, Slot::neck,  Slot::neck,
                                    Slot::body,  Slot::head,   Slot::legs,   Slot::feet,  Slot::hands,
                                    Slot::arms,  Slot::shield, Slot::cloak,  Slot::waist, Slot::wrist,
                                    Slot::wrist, Slot::weapon, Slot::held};

std::optional<int> placed_number(Lines& in, Listing listing, int number, int usual) {
  const Meaning meaning = meanings_in(in).of(listing, number, usual);
  if (!meaning.is_settled)
    in.ask(fmt::format(R"({}.{} = "none")", enum_name(listing), number),
           meaning.name.empty() ? "unnamed" : meaning.name);
  return meaning.stock;
}

std::vector<int> bits_set_in(FlagFields fields) {
  constexpr int kBitsInField = 32;
  std::vector<int> numbers;
  int first = 0;
  for (const std::string_view field : fields) {
    for (std::uint32_t rest = parse_bits(field); rest != 0; rest &= rest - 1)
      numbers.push_back(first + std::countr_zero(rest));
    first += kBitsInField;
  }
  return numbers;
}

}  // namespace

const Meanings& meanings_in(const Lines& in) {
  static const Meanings kStock;
  return in.file().meanings != nullptr ? *in.file().meanings : kStock;
}

std::optional<int> stock_number(Lines& in, Listing listing, int number) {
  return placed_number(in, listing, number, number);
}

std::uint64_t stock_bits(Lines& in, Listing listing, FlagFields fields) {
  std::uint64_t bits = 0;
  for (const int bit : bits_set_in(fields)) {
    if (const std::optional<int> stock = stock_number(in, listing, bit)) bits |= std::uint64_t{1} << *stock;
  }
  return bits;
}

circle::Affects stock_affects(Lines& in, FlagFields fields, bool has_tba_layout) {
  const int unused_bits = has_tba_layout ? 1 : 0;
  // A fork of tbaMUD moves the bits of a record in the older layout up by one as it reads them.
  const bool is_moved_up = !has_tba_layout && meanings_in(in).given_number(Listing::affects, 0) == 1;
  circle::Affects affects;
  for (const int bit : bits_set_in(fields)) {
    const int number = is_moved_up ? bit + 1 : bit;
    if (const std::optional<int> stock = placed_number(in, Listing::affects, number, bit - unused_bits))
      affects.set(static_cast<circle::Affect>(*stock));
  }
  return affects;
}

void set_type(Lines& in, int number, Object& object) {
  const int type = stock_number(in, Listing::item_types, number).value_or(-1);
  object.type = enum_numbered<circle::ItemType>(type).value_or(circle::ItemType::other);
  // Some forks have a type for boards, which meanings.toml lists after tbaMUD's.
  if (type == stock_listing(Listing::item_types).stock_count) object.special = circle::Special::board;
}

void set_extra_bits(Lines& in, FlagFields fields, Object& object) {
  const auto bits = static_cast<std::uint32_t>(stock_bits(in, Listing::item_flags, fields));
  constexpr unsigned kFirstBar = 9;
  constexpr unsigned kNoSell = 16;
  constexpr unsigned kQuest = 17;
  object.flags = set_from<circle::ItemFlag>(bits & ((1U << kFirstBar) - 1));
  object.flags.set(circle::ItemFlag::no_sell, has_bit(bits, kNoSell));
  object.flags.set(circle::ItemFlag::quest, has_bit(bits, kQuest));
  object.bars = set_from<Barred>(bits >> kFirstBar);
}

void set_wear_bits(Lines& in, FlagFields fields, Object& object) {
  const auto bits = static_cast<std::uint32_t>(stock_bits(in, Listing::wear_flags, fields));
  object.is_portable = has_bit(bits, 0);
  for (unsigned index = 0; index < kWearBits.size(); ++index)
    object.wear.set(kWearBits.at(index), has_bit(bits, index + 1));
}

std::string_view applied_stat(Lines& in, int location) {
  if (location >= 0 && location < std::ssize(kAppliedStats))
    return kAppliedStats.at(static_cast<std::size_t>(location));
  in.leave_out("objects' bonuses that a fork has added");
  return {};
}

std::optional<Slot> slot_at_position(int position) {
  if (position < 0 || position >= std::ssize(kWearPositions)) return std::nullopt;
  return kWearPositions.at(static_cast<std::size_t>(position));
}

}  // namespace riffle::world::circle_import
