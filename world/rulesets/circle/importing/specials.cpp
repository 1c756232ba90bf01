#include "world/rulesets/circle/importing/specials.hpp"

#include <algorithm>

#include "world/base/enum_names.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/rulesets/circle/importing/data_files.hpp"
#include "world/rulesets/circle/importing/reading.hpp"

namespace riffle::world::circle_import {
namespace {

using circle::Special;

/// One table of specials.toml.
struct Binding {
  std::vector<Vnum> numbers;
  std::vector<std::string> words;
  Special special = Special::none;
  bool is_trainer = false;
  Vnum stand_in = kNothing;

  [[nodiscard]] bool fits(std::string_view name) const {
    const std::string lowered = lowercase(name);
    return std::ranges::any_of(
        words, [&](const std::string& word) { return lowered.find(word) != std::string::npos; });
  }
};

Binding binding_from(const Node& table, bool is_tba) {
  Binding binding;
  for (const Node& member : table.children) {
    if (member.key == "special") binding.special = enum_named<Special>(member.text).value();
    if (member.key == "trainer") binding.is_trainer = true;
    if (member.key == "stand_in") binding.stand_in = static_cast<Vnum>(member.integer);
    for (const Node& entry : member.children) {
      if (member.key == "words") binding.words.push_back(entry.text);
      if (member.key == "both" || member.key == (is_tba ? "tbamud" : "circlemud"))
        binding.numbers.push_back(static_cast<Vnum>(entry.integer));
    }
  }
  return binding;
}

/// Calls `bind` for each of `records` that one of `tables` names.
template <class Kind, class Bind>
void each_bound(const Node* tables, bool is_tba, std::map<Vnum, Kind>& records, const Bind& bind) {
  for (const Node& table : tables->children) {
    const Binding binding = binding_from(table, is_tba);
    for (const Vnum vnum : binding.numbers) {
      if (const auto found = records.find(vnum); found != records.end()) bind(binding, found->second);
    }
  }
}

void bind_mobs(const Node* tables, Realm& realm, Remarks& remarks) {
  using enum circle::MonsterFlag;
  // A world with triggers of its own has had the chance to replace its C code, and may use these numbers.
  const bool takes_stand_ins = realm.triggers.empty();
  const std::map<Vnum, Trigger> stand_ins =
      read_triggers({"stand_ins.trg", std::string{data_file("stand_ins.trg")}}, remarks);
  each_bound(tables, realm.is_tba, realm.mobs, [&](const Binding& binding, Mob& mob) {
    if (binding.stand_in != kNothing) {
      if (!takes_stand_ins || !mob.flags.has(special)) return;
      realm.triggers.emplace(binding.stand_in, stand_ins.at(binding.stand_in));
      mob.triggers.push_back(binding.stand_in);
    } else {
      const bool may_serve = mob.flags.has(special) && mob.flags.has(sentinel) && !mob.flags.has(aggressive);
      if (!may_serve && !binding.fits(mob.keywords)) return;
      mob.special = binding.special;
      mob.is_trainer = binding.is_trainer;
    }
    mob.flags.set(special, false);
  });
}

/// Shops and quests are C code too, which comes over by other ways.
void report_unbound_mobs(Realm& realm, Remarks& remarks) {
  const auto account_for = [&](Vnum vnum) {
    if (const auto mob = realm.mobs.find(vnum); mob != realm.mobs.end())
      mob->second.flags.set(circle::MonsterFlag::special, false);
  };
  for (const auto& [vnum, shop] : realm.shops) account_for(shop.keeper);
  for (const auto& [vnum, quest] : realm.quests) account_for(quest.giver);
  for (const auto& [vnum, mob] : realm.mobs) {
    if (mob.flags.has(circle::MonsterFlag::special))
      remarks.leave_out(mob.origin, "mobs' routines in C, such as the mayor's walk");
  }
}

/// Builders give a board a text that shows only if the server has not taken it for one.
void bind_boards_by_text(Object& object) {
  const auto is_apology = [](const Extra& extra) {
    return lowercase(extra.text).find("board is not working") != std::string::npos;
  };
  if (lowercase(object.keywords).find("board") == std::string::npos) return;
  if (std::erase_if(object.extras, is_apology) > 0) object.special = Special::board;
}

}  // namespace

void bind_specials(Realm& realm, Remarks& remarks) {
  std::vector<Diagnostic> mistakes;
  Findings findings{"specials.toml", mistakes};
  const Node tables = parse_toml(std::string{data_file("specials.toml")}, findings).value();

  bind_mobs(tables.find("mobs"), realm, remarks);
  report_unbound_mobs(realm, remarks);
  each_bound(tables.find("objects"), realm.is_tba, realm.objects, [](const Binding& binding, Object& object) {
    if (binding.fits(object.keywords)) object.special = binding.special;
  });
  for (auto& [vnum, object] : realm.objects) bind_boards_by_text(object);
  each_bound(tables.find("rooms"), realm.is_tba, realm.rooms, [](const Binding& binding, Room& room) {
    if (binding.fits(room.name)) room.special = binding.special;
  });
  for (auto& [vnum, room] : realm.rooms) {
    if (room.flags.has(circle::RoomFlag::death)) room.special = Special::dump;
  }
}

}  // namespace riffle::world::circle_import
