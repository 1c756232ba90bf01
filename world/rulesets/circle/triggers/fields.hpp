#pragma once

// What `%name.field(argument)%` stands for.

#include "world/rulesets/circle/triggers/running.hpp"

namespace riffle::world::circle {

/// `value` is that of the variable of that name, if there is one.
std::string value_of(Script& script, const dg::Reference& reference, const std::optional<std::string>& value);
/// Whether anything has a field of that name, which is in lower case.
bool is_field(std::string_view name);
/// Whether its fields are words of its own, as in `%random.6%`.
bool is_special_variable(std::string_view name);

struct FieldCall {
  Script& script;
  World& world;
  const Owner& subject;
  std::string_view field;
  std::string_view argument;

  [[nodiscard]] Thing& thing() const { return *subject.thing; }
};
using Field = std::string (*)(const FieldCall&);
using FieldTable = std::map<std::string_view, Field>;

const FieldTable& creature_fields();
const FieldTable& item_fields();
const FieldTable& room_fields();

inline std::string as_truth(bool holds) { return holds ? "1" : "0"; }
/// With an argument, whether it is that number.
std::string vnum_field(const FieldCall& call, Vnum vnum, std::string_view if_none);
/// The first of these, or with an argument the first of that number.
std::string first_item_field(const FieldCall& call, const std::vector<Thing*>& items);
/// The one after the subject.
std::string next_field(const FieldCall& call, const std::vector<Thing*>& things);

}  // namespace riffle::world::circle
