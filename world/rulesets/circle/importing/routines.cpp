#include "world/rulesets/circle/importing/routines.hpp"

#include <algorithm>

#include "world/rulesets/circle/importing/data_files.hpp"
#include "world/rulesets/circle/importing/reading.hpp"

namespace riffle::world::circle_import {
namespace {

std::vector<Vnum> vnums_listed_in(const Node* list) {
  std::vector<Vnum> numbers;
  if (list == nullptr) return numbers;
  for (const Node& entry : list->children) numbers.push_back(static_cast<Vnum>(entry.integer));
  return numbers;
}

std::set<Vnum> triggers_attached_in(const Realm& realm) {
  std::set<Vnum> attached;
  const auto add_those_of = [&](const auto& owners) {
    for (const auto& [vnum, owner] : owners) attached.insert(owner.triggers.begin(), owner.triggers.end());
  };
  add_those_of(realm.rooms);
  add_those_of(realm.mobs);
  add_those_of(realm.objects);
  for (const auto& [number, zone] : realm.zones) {
    for (const Reset& reset : zone.resets) {
      if (reset.kind == Reset::Kind::trigger) attached.insert(reset.what);
    }
  }
  return attached;
}

}  // namespace

Routines::Routines(const Node& table, Realm& realm, Remarks& remarks)
    : realm_(realm),
      keeps_numbers_(realm.triggers.empty()),
      stand_ins_(read_triggers({"stand_ins.trg", std::string{data_file("stand_ins.trg")}}, remarks)),
      attached_(triggers_attached_in(realm)) {
  for (const Node& routine : table.children)
    routines_.emplace(routine.key, Routine{vnums_listed_in(routine.find("triggers")),
                                           vnums_listed_in(routine.find("rooms"))});
}

bool Routines::give(std::string_view name, Vnum mob) {
  const auto routine = routines_.find(name);
  const auto exists = [&](Vnum room) { return realm_.rooms.contains(room); };
  if (routine == routines_.end() || !std::ranges::all_of(routine->second.rooms, exists)) return false;
  for (const Vnum stand_in : routine->second.triggers)
    realm_.mobs.at(mob).triggers.push_back(added(stand_in, mob));
  return true;
}

Vnum Routines::added(Vnum stand_in, Vnum mob) {
  const auto [entry, is_new] = numbers_.try_emplace(stand_in, keeps_numbers_ ? stand_in : mob);
  Vnum& number = entry->second;
  if (!is_new) return number;
  while (realm_.triggers.contains(number) || attached_.contains(number)) ++number;
  realm_.triggers.emplace(number, stand_ins_.at(stand_in));
  return number;
}

}  // namespace riffle::world::circle_import
