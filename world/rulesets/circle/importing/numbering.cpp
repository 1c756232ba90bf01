#include "world/rulesets/circle/importing/numbering.hpp"

#include "world/rulesets/circle/importing/fields.hpp"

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

}  // namespace

void set_extra_bits(Lines& in, std::uint32_t bits, Object& object) {
  constexpr unsigned kFirstBar = 9;
  constexpr unsigned kNoSell = 16;
  constexpr unsigned kQuest = 17;
  object.flags = set_from<circle::ItemFlag>(bits & ((1U << kFirstBar) - 1));
  object.flags.set(circle::ItemFlag::no_sell, has_bit(bits, kNoSell));
  object.flags.set(circle::ItemFlag::quest, has_bit(bits, kQuest));
  object.bars = set_from<Barred>(bits >> kFirstBar);
  if (bits >> kQuest > 1) in.leave_out("objects' flags that a fork has added");
}

void set_wear_bits(Lines& in, std::uint32_t bits, Object& object) {
  object.is_portable = has_bit(bits, 0);
  for (unsigned index = 0; index < kWearBits.size(); ++index)
    object.wear.set(kWearBits.at(index), has_bit(bits, index + 1));
  if (bits >> kWearBits.size() > 1) in.leave_out("places to wear things that a fork has added");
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
