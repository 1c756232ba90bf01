#include "world/rulesets/circle/triggers/fields.hpp"

#include <fmt/format.h>

#include "world/content/documents/diagnostic.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/rulesets/circle/commands/dialect.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/happy_hour.hpp"
#include "world/rulesets/circle/mechanics/hours.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/triggers/commands.hpp"
#include "world/rulesets/circle/triggers/finding.hpp"
#include "world/rulesets/circle/triggers/variables.hpp"

namespace riffle::world::circle {
namespace {

std::string time_variable(Script& script, const dg::Reference& reference) {
  const GameDate date = game_date(script.world);
  const std::string field = dg::folded(reference.field);
  if (field == "hour") return std::to_string(hour_of_day(script.world));
  if (field == "day") return std::to_string(date.day);
  if (field == "month") return std::to_string(date.month);
  return field == "year" ? std::to_string(date.year) : "";
}

std::string random_variable(Script& script, const dg::Reference& reference) {
  const Place room = script.here();
  Rng& combat_rng = room.level->combat_rng;
  if (dg::is_same(reference.field, "char")) {
    const Thing* chooser = script.owner.kind() == OwnerKind::monster ? script.owner.thing : nullptr;
    const std::vector<Thing*> others = only(noticed_in(room), [&](const Thing& other) {
      return chooser == nullptr || (&other != chooser && sees(*chooser, other));
    });
    return others.empty() ? "" : handle_of(script.world, combat_rng.pick(others));
  }
  if (dg::is_same(reference.field, "dir")) {
    const std::vector<Way> ways = room.level->ways_from(room.spot);
    return ways.empty() ? "" : std::string{combat_rng.pick(ways).name};
  }
  const int sides = dg::to_int(reference.field);
  return std::to_string(sides > 0 ? combat_rng.between(1, sides) : 0);
}

/// Nowhere, after a complaint, if the field is no room's number.
Place room_in_field(Script& script, const dg::Reference& reference) {
  const Place room = room_at(script.world, {dg::to_int(reference.field)});
  if (!room) script.complain(fmt::format("%{}% has no room {}", reference.name, in_quotes(reference.field)));
  return room;
}

std::string people_variable(Script& script, const dg::Reference& reference) {
  if (dg::to_int(reference.field) <= 0) return "0";
  const Place room = room_in_field(script, reference);
  return room ? std::to_string(noticed_in(room).size()) : "-1";
}

std::string findmob_variable(Script& script, const dg::Reference& reference) {
  const Vnum wanted{dg::to_int(reference.argument)};
  return std::to_string(only(people_in(room_in_field(script, reference)), [&](const Thing& other) {
                          return other.monster && vnum_of(other) == wanted;
                        }).size());
}

std::string findobj_variable(Script& script, const dg::Reference& reference) {
  return std::to_string(
      count_items(script.world, reference.argument, items_in(room_in_field(script, reference))));
}

std::string global_variable(Script& script, const dg::Reference& reference) {
  return global_of(script.world, SharedScriptState{}, reference.field, std::nullopt).value_or("");
}

/// A bonus, or for any other field the hours that are left.
std::string happyhour_variable(Script& script, const dg::Reference& reference) {
  const std::int64_t left = happy_hours_left(script.world);
  if (left == 0) return "0";
  const HappyHour& hour = happy_hour_of(script.world);
  if (dg::is_same(reference.field, "qp")) return std::to_string(hour.quest_points);
  if (dg::is_same(reference.field, "exp")) return std::to_string(hour.experience);
  return std::to_string(dg::is_same(reference.field, "gold") ? hour.gold : left);
}

using SpecialVariable = std::string (*)(Script&, const dg::Reference&);
const std::map<std::string_view, SpecialVariable> kSpecialVariables{
    {"time", time_variable},          {"random", random_variable},   {"people", people_variable},
    {"findmob", findmob_variable},    {"findobj", findobj_variable}, {"global", global_variable},
    {"happyhour", happyhour_variable}};

const FieldTable& common_fields() {
  static const FieldTable fields{
      {"id",
       [](const FieldCall& call) { return std::to_string(script_id_of(call.world, call.subject).value); }},
      {"hasattached",
       [](const FieldCall& call) {
         const bool has_no_answer =
             call.argument.empty() || (call.subject.thing != nullptr && call.thing().is_player());
         return has_no_answer ? "" : as_truth(call.subject.has_trigger({dg::to_int(call.argument)}));
       }},
  };
  return fields;
}

const FieldTable& fields_of(OwnerKind kind) {
  if (kind == OwnerKind::monster) return creature_fields();
  return kind == OwnerKind::item ? item_fields() : room_fields();
}

std::string field_of(Script& script, const Owner& subject, const dg::Reference& reference) {
  const std::string field = dg::folded(reference.field);
  for (const FieldTable* fields : {&fields_of(subject.kind()), &common_fields()}) {
    if (const auto found = fields->find(field); found != fields->end())
      return found->second({script, script.world, subject, field, reference.argument});
  }
  if (std::optional<std::string> value = global_of(script.world, keeper_for(subject), field, std::nullopt))
    return *std::move(value);
  if (keeper_for(subject) != ScriptStateOwner{SharedScriptState{}})
    script.complain(fmt::format("that {} has no field or variable {}",
                                subject.kind() == OwnerKind::monster ? "creature" : enum_name(subject.kind()),
                                in_quotes(field)));
  return "";
}

}  // namespace

std::string value_of(Script& script, const dg::Reference& reference,
                     const std::optional<std::string>& value) {
  const std::string name = dg::folded(reference.name);
  if (reference.field.empty()) {
    if (name == "self") return handle_of(script.world, script.owner);
    return name == "global" ? std::to_string(global_id().value)
                            : command_for_variable(name, script.owner.kind());
  }
  if (value && dg::is_same(reference.field, "mudcommand")) return std::string{command_abbreviated_by(*value)};
  if (const auto special = kSpecialVariables.find(name); !value && special != kSpecialVariables.end())
    return special->second(script, reference);

  std::optional<Owner> subject = name == "self" ? std::optional{script.owner} : std::nullopt;
  if (value) subject = anything_named(script.world, script.owner, script.here(), *value);
  return subject ? dg::shortened(field_of(script, *subject, reference)) : "";
}

bool is_field(std::string_view name) {
  return name == "mudcommand" || std::ranges::count(dg::kTextFields, name) > 0 ||
         common_fields().contains(name) || creature_fields().contains(name) || item_fields().contains(name) ||
         room_fields().contains(name);
}

bool is_special_variable(std::string_view name) { return kSpecialVariables.contains(name); }

std::string vnum_field(const FieldCall& call, Vnum vnum, std::string_view if_none) {
  if (!call.argument.empty()) return as_truth(vnum != kNoVnum && vnum.value == dg::to_int(call.argument));
  return vnum != kNoVnum ? std::to_string(vnum.value) : std::string{if_none};
}

std::string first_item_field(const FieldCall& call, const std::vector<Thing*>& items) {
  const auto found = std::ranges::find_if(items, [&](const Thing* item) {
    return call.argument.empty() || vnum_of(*item).value == dg::to_int(call.argument);
  });
  return found != items.end() ? handle_of(call.world, *found) : "";
}

std::string next_field(const FieldCall& call, const std::vector<Thing*>& things) {
  const auto own = std::ranges::find(things, call.subject.thing);
  return own != things.end() && own + 1 != things.end() ? handle_of(call.world, own[1]) : "";
}

}  // namespace riffle::world::circle
