#pragma once

// What `set` and `oset` can change. A field is made for one thing, and is used at once:
//
//   fields.push_back(number_field("bank", {0, kMostGold}, career_of(player).banked,
//                                 [&](Gold gold) { edit_career(world, player).banked = gold; }));

#include <functional>
#include <string>
#include <vector>

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

struct SettableField {
  std::string name;
  std::string value;  ///< As it is now.
  std::string takes;  ///< Such as "0 to 100".
  std::function<Objection(std::string_view typed)> set;
  std::vector<std::string_view> aliases;
  bool is_own_affair = false;  ///< Any of the staff may set their own.

  SettableField also_called(std::vector<std::string_view> names) && {
    aliases = std::move(names);
    return std::move(*this);
  }
};
using SettableFields = std::vector<SettableField>;

struct FieldRange {
  std::int64_t least = 0;
  std::int64_t most = 0;
};
/// The limit of a number that has no other.
inline constexpr int kMostInAField = 1'000'000;

/// It may have a minus sign. Nothing, if it is no number in the range.
std::optional<std::int64_t> number_within(std::string_view typed, FieldRange range);
/// Reads on or off, yes or no, or a level as tbaMUD's `invis` takes it, of which only 0 is off.
std::optional<bool> switch_position(std::string_view typed);

SettableField number_field(std::string name, FieldRange range, std::int64_t value,
                           std::function<void(std::int64_t)> set);
SettableField switch_field(std::string name, bool is_on, std::function<void(bool)> set);
/// The word `none` stands for an empty text.
SettableField text_field(std::string name, std::size_t longest, std::string value,
                         std::function<void(std::string)> set);
/// It takes one of the choices, or the start of only one.
SettableField choice_field(std::string name, std::vector<std::string> choices, std::string value,
                           std::function<void(std::size_t)> set);

/// Adds the field, in the place of any that has its name.
void put_field(SettableFields& fields, SettableField field);

/// Those of a player or a monster, with the ruleset's.
SettableFields fields_of_creature(World& world, Thing& creature);
SettableFields fields_of_item(World& world, Thing& item);
/// The name, keywords, line in a room, description and damage of a monster or an item.
void add_fields_of_looks(World& world, Thing& thing, SettableFields& fields);

/// One of a player's `Preferences::toggles`, as a field.
SettableField toggle_field(World& world, Thing& player, std::string name, std::string_view toggle,
                           bool is_set_when_on = true);
/// A creature's stat without its gear and conditions, as a field.
SettableField stat_field(World& world, Thing& creature, const StatDef& stat);
/// The player's level follows.
void set_experience(World& world, Thing& player, std::int64_t experience);
/// With the growth of each level that is gained, and without its share of the growth for each that is lost.
void advance_to_level(World& world, Thing& player, int level);
/// For when the most health or mana may have fallen.
void keep_within_most(World& world, Thing& creature);

}  // namespace riffle::world
