#include "world/rulesets/circle/importing/specials.hpp"

#include <algorithm>

#include "world/base/enum_names.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/rulesets/circle/importing/data_files.hpp"
#include "world/rulesets/circle/importing/routines.hpp"

namespace riffle::world::circle_import {
namespace {

using circle::Special;

/// One table of specials.toml.
struct Binding {
  std::vector<Vnum> numbers;
  std::vector<std::string> words;
  std::map<Vnum, BoardLevels> levels;
  Special special = Special::none;
  bool is_trainer = false;
  std::string routine;
  bool is_in_both = false;  ///< tbaMUD has it in C, as CircleMUD does.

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
    if (member.key == "routine") binding.routine = member.text;
    if (member.key == "both") binding.is_in_both = true;
    for (const Node& entry : member.children) {
      if (member.key == "words") binding.words.push_back(entry.text);
      if (member.key == "levels") {
        const auto level = [&](std::size_t index) {
          return static_cast<int>(entry.children.at(index).integer);
        };
        binding.levels[std::stoi(entry.key)] = {level(0), level(1), level(2)};
      }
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
      if (const auto found = records.find(vnum); found != records.end()) bind(binding, vnum, found->second);
    }
  }
}

void bind_mobs(const Node& tables, Realm& realm, Remarks& remarks) {
  using enum circle::MonsterFlag;
  const bool has_own_triggers = !realm.triggers.empty();
  Routines routines{*tables.find("routines"), realm, remarks};
  each_bound(tables.find("mobs"), realm.is_tba, realm.mobs, [&](const Binding& binding, Vnum vnum, Mob& mob) {
    if (!binding.routine.empty()) {
      // A world with triggers has had the chance to replace CircleMUD's C code with them.
      const bool is_replaced = binding.is_in_both ? !mob.triggers.empty() : has_own_triggers;
      const bool fits = mob.flags.has(special) && (binding.words.empty() || binding.fits(mob.keywords));
      if (is_replaced || !fits || !routines.give(binding.routine, vnum)) return;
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
    if (mob.flags.has(circle::MonsterFlag::special)) remarks.leave_out(mob.origin, "mobs' routines in C");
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

  bind_mobs(tables, realm, remarks);
  report_unbound_mobs(realm, remarks);
  each_bound(tables.find("objects"), realm.is_tba, realm.objects,
             [](const Binding& binding, Vnum vnum, Object& object) {
               if (binding.fits(object.keywords)) object.special = binding.special;
               if (binding.levels.contains(vnum)) object.board = binding.levels.at(vnum);
             });
  for (auto& [vnum, object] : realm.objects) bind_boards_by_text(object);
  each_bound(tables.find("rooms"), realm.is_tba, realm.rooms,
             [](const Binding& binding, Vnum /*vnum*/, Room& room) {
               if (binding.fits(room.name)) room.special = binding.special;
             });
  for (auto& [vnum, room] : realm.rooms) {
    if (room.flags.has(circle::RoomFlag::death)) room.special = Special::dump;
  }
}

}  // namespace riffle::world::circle_import
