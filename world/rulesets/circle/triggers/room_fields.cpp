#include <algorithm>

#include "world/engine/sight/naming.hpp"
#include "world/engine/state/houses.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"
#include "world/rulesets/circle/triggers/fields.hpp"
#include "world/rulesets/circle/triggers/names.hpp"

namespace riffle::world::circle {
namespace {

std::string exit_field(const FieldCall& call) {
  const std::optional<MadeExit> exit = exit_from(call.subject.room, call.field);
  if (!exit) return "";
  const Place to = beyond(call.world, call.subject.room, *exit);
  const std::string part = dg::folded(call.argument);
  if (part == "vnum") return to ? std::to_string(vnum_of(to).value) : std::string{kNothing};
  if (part == "room") return is_circle(to) ? handle_of(call.world, to) : "";
  if (part == "key" && !exit->key.empty()) return exit->key.substr(exit->key.find(':') + 1);
  if (part == "key") return exit->keyhole ? "0" : std::string{kNothing};
  return part.empty() || part == "bits"
             ? names_of_bits(kExitBitNames, bits_of(call.subject.room, call.field, *exit))
             : "";
}

bool is_atrium(const World& world, Place room) {
  return std::ranges::any_of(addresses_of_houses(world), [&](const SavedPlace& address) {
    return house_at(world, address)->atrium == saved_form(room);
  });
}

std::string roomflag_field(const FieldCall& call) {
  // These two are in no zone file, since `hcontrol` sets them.
  const std::string name = dg::folded(call.argument);
  if (name == "house") return as_truth(house_in(call.subject.room) != nullptr);
  if (name == "atrium") return as_truth(is_atrium(call.world, call.subject.room));
  const std::optional<RoomFlag> flag = named_among<RoomFlag>(kRoomFlagNames, call.argument);
  return as_truth(flag && has_flag(call.subject.room, *flag));
}

FieldTable make_room_fields() {
  using Call = const FieldCall&;
  FieldTable fields{
      {"contents", [](Call call) { return first_item_field(call, items_in(call.subject.room)); }},
      {"name", [](Call call) { return title_of(call.subject.room).chars; }},
      {"people",
       [](Call call) {
         const std::vector<Thing*> people = noticed_in(call.subject.room);
         return handle_of(call.world, people.empty() ? nullptr : people.front());
       }},
      {"roomflag", roomflag_field},
      {"sector", [](Call call) { return name_among(kSectorNames, facts_of(call.subject.room).sector); }},
      {"vnum", [](Call call) { return vnum_field(call, vnum_of(call.subject.room), kNothing); }},
      {"weather",
       [](Call call) {
         return std::string{has_flag(call.subject.room, RoomFlag::indoors) ? ""
                                                                           : enum_name(sky_over(call.world))};
       }},
      {"zonename", [](Call call) { return call.subject.room.level->zone->name; }},
      {"zonenumber", [](Call call) { return call.subject.room.level->key.zone; }},
  };
  for (const std::string_view exit : kExitNames) fields.emplace(exit, exit_field);
  return fields;
}

}  // namespace

const FieldTable& room_fields() {
  static const FieldTable fields = make_room_fields();
  return fields;
}

}  // namespace riffle::world::circle
