#include "world/rulesets/circle/importing/reach.hpp"

#include <algorithm>
#include <set>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/source.hpp"

namespace riffle::world::circle_import {
namespace {

/// Something that a player can come upon.
struct Find {
  enum class Kind : std::uint8_t { room, mob, object, trigger };
  Kind kind = Kind::room;
  Vnum vnum = kNothing;
  auto operator<=>(const Find&) const = default;
};

/// What coming upon each thing leads to.
using Leads = std::multimap<Find, Find>;

Leads exit_leads(const Realm& realm) {
  Leads leads;
  for (const auto& [vnum, room] : realm.rooms) {
    for (const auto& [direction, exit] : room.exits)
      leads.insert({{Find::Kind::room, vnum}, {Find::Kind::room, exit.target}});
  }
  return leads;
}

template <class Kind>
void add_attachments(const std::map<Vnum, Kind>& owners, Find::Kind kind, Leads& leads) {
  for (const auto& [vnum, owner] : owners) {
    for (const Vnum trigger : owner.triggers) leads.insert({{kind, vnum}, {Find::Kind::trigger, trigger}});
  }
}

void add_resets(const Zone& zone, Leads& leads) {
  Find last_mob;
  Find last_object;
  for (const Reset& reset : zone.resets) {
    const Find room{Find::Kind::room, reset.where};
    const auto load_object = [&](Find holder) {
      last_object = {Find::Kind::object, reset.what};
      leads.emplace(holder, last_object);
    };
    switch (reset.kind) {
      using enum Reset::Kind;
      case monster:
        last_mob = {Find::Kind::mob, reset.what};
        leads.emplace(room, last_mob);
        break;
      case item:
        load_object(room);
        break;
      case give:
      case equip:
        load_object(last_mob);
        break;
      case put:
        load_object({Find::Kind::object, reset.where});
        break;
      case trigger: {
        const std::array owners{last_mob, last_object, room};
        leads.insert({owners.at(static_cast<std::size_t>(reset.on)), {Find::Kind::trigger, reset.what}});
        break;
      }
      case door:
      case remove:
      case variable:
        break;
    }
  }
}

/// Whether `word` is the command `name` in any spelling, such as `%load%` or `mload`.
bool is_script_command(std::string_view word, std::string_view name) {
  if (word.starts_with('%') && word.ends_with('%')) word.remove_suffix(1);
  return word.size() == name.size() + 1 && word.ends_with(name) &&
         std::string_view{"%mow"}.find(word.front()) != std::string_view::npos;
}

std::vector<Find> script_finds(std::string_view script) {
  std::vector<Find> finds;
  std::vector<Find> rooms_in_variables;
  bool leads_to_a_variable = false;
  const std::string lowered = lowercase(script);
  for (const std::string_view line : lines_in(lowered)) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() < 3 || words[0].starts_with('*')) continue;
    const std::optional<int> last = parse_number(words.back());
    const auto command = [&](std::string_view name) {
      return std::ranges::find_if(words,
                                  [&](std::string_view word) { return is_script_command(word, name); });
    };
    const bool makes_exit = command("door") != words.end() && words[words.size() - 2] == "room";
    if (makes_exit || command("teleport") != words.end()) {
      if (last) finds.push_back({Find::Kind::room, *last});
      leads_to_a_variable |= !last;
    } else if (const auto load = command("load"); words.end() - load >= 3) {
      finds.push_back({load[1].starts_with('m') ? Find::Kind::mob : Find::Kind::object,
                       parse_number(load[2]).value_or(kNothing)});
    } else if (words[0] == "attach") {
      finds.push_back({Find::Kind::trigger, parse_number(words[1]).value_or(kNothing)});
    } else if (last && words.size() == 3 && (words[0] == "set" || words[0] == "eval")) {
      rooms_in_variables.push_back({Find::Kind::room, *last});
    }
  }
  if (leads_to_a_variable) finds.insert(finds.end(), rooms_in_variables.begin(), rooms_in_variables.end());
  return finds;
}

void add_trigger_leads(const Realm& realm, Leads& leads) {
  add_attachments(realm.rooms, Find::Kind::room, leads);
  add_attachments(realm.mobs, Find::Kind::mob, leads);
  add_attachments(realm.objects, Find::Kind::object, leads);
  for (const auto& [number, zone] : realm.zones) add_resets(zone, leads);
  for (const auto& [vnum, trigger] : realm.triggers) {
    for (const Find find : script_finds(trigger.script)) leads.insert({{Find::Kind::trigger, vnum}, find});
  }
}

/// Adds to `found` all that `start` leads to, and counts the rooms among what is new.
std::size_t flood(const Realm& realm, const Leads& leads, Vnum start, std::set<Find>& found) {
  std::size_t rooms = 0;
  std::vector<Find> waiting{{Find::Kind::room, start}};
  while (!waiting.empty()) {
    const Find find = waiting.back();
    waiting.pop_back();
    const bool is_room = find.kind == Find::Kind::room;
    if ((is_room && !realm.rooms.contains(find.vnum)) || !found.insert(find).second) continue;
    if (is_room) ++rooms;
    for (auto [lead, end] = leads.equal_range(find); lead != end; ++lead) waiting.push_back(lead->second);
  }
  return rooms;
}

/// A limbo or a staff room is told by having no neighbor that leads back to it.
bool is_fit_to_start_in(const Realm& realm, Vnum vnum, const Room& room) {
  using enum circle::RoomFlag;
  if (room.flags.has_any_of({dark, death, tunnel, secluded, staff_only})) return false;
  return std::ranges::any_of(room.exits, [&](const auto& out) {
    const Room* neighbor = find_record(realm.rooms, out.second.target);
    return neighbor != nullptr && neighbor != &room &&
           std::ranges::any_of(neighbor->exits, [&](const auto& back) { return back.second.target == vnum; });
  });
}

}  // namespace

Vnum start_room_of(const Realm& realm) {
  constexpr Vnum kTemple = 3001;
  if (realm.rooms.contains(kTemple)) return kTemple;
  const Leads leads = exit_leads(realm);
  std::set<Find> found;
  Vnum best = realm.rooms.begin()->first;
  std::size_t most = 0;
  for (const auto& [vnum, room] : realm.rooms) {
    if (!is_fit_to_start_in(realm, vnum, room)) continue;
    if (const std::size_t rooms = flood(realm, leads, vnum, found); rooms > most) {
      best = vnum;
      most = rooms;
    }
  }
  return best;
}

Reach reach_from(const Realm& realm, Vnum start) {
  Reach reach;
  Leads leads = exit_leads(realm);
  std::set<Find> found;
  reach.by_exits = flood(realm, leads, start, found);
  add_trigger_leads(realm, leads);
  found.clear();
  reach.with_triggers = flood(realm, leads, start, found);
  return reach;
}

}  // namespace riffle::world::circle_import
