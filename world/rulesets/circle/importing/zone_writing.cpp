// The head of a zone's file, with its resets.

#include <algorithm>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/writing.hpp"

namespace riffle::world::circle_import {
namespace {

/// Writes one reset, and warns of what it names in vain.
class ResetWriter {
 public:
  ResetWriter(Writing& writing, const Reset& reset)
      : writing_(writing), realm_(writing.realm), reset_(reset) {}

  std::string line() {
    add_command();
    table_.flag("then", reset_.follows);
    return fmt::format("  {},{}\n", table_.in_braces(), comment_.empty() ? "" : "  # " + comment_);
  }

 private:
  void add_command() {
    switch (reset_.kind) {
      using enum Reset::Kind;
      case monster:
        add_subject("monster", realm_.mobs, "mob");
        add_room();
        break;
      case item:
        add_subject("item", realm_.objects, "object");
        if (reset_.where != kNothing) add_room();
        break;
      case give:
        add_subject("give", realm_.objects, "object");
        break;
      case equip:
        add_subject("equip", realm_.objects, "object");
        table_.text("slot", enum_name(reset_.slot));
        break;
      case put:
        add_subject("put", realm_.objects, "object");
        add_number("into", reset_.where, realm_.objects, "object");
        break;
      case remove:
        add_subject("remove", realm_.objects, "object");
        add_room();
        break;
      case door:
        add_door();
        break;
      case trigger:
        add_subject("trigger", realm_.triggers, "trigger");
        add_owner();
        break;
      case variable:
        table_.text("variable", writing_.scribe.plain(reset_.variable))
            .text("value", writing_.scribe.plain(reset_.value))
            .number("context", reset_.context, 0);
        add_owner();
        break;
    }
    table_.number("limit", reset_.limit, 1);
  }

  void warn(std::string_view lacking) {
    writing_.remarks.warn(reset_.origin, fmt::format("this reset cannot work: {}", lacking));
  }

  template <class Kind>
  const Kind* add_number(std::string_view key, Vnum vnum, const std::map<Vnum, Kind>& records,
                         std::string_view noun) {
    table_.number(key, vnum);
    const Kind* record = find_record(records, vnum);
    if (record == nullptr) warn(fmt::format("there is no {} {}", noun, vnum));
    return record;
  }

  template <class Kind>
  void add_subject(std::string_view key, const std::map<Vnum, Kind>& records, std::string_view noun) {
    if (const Kind* record = add_number(key, reset_.what, records, noun))
      comment_ = writing_.scribe.plain(record->name);
  }

  const Room* add_room() { return add_number("room", reset_.where, realm_.rooms, "room"); }

  void add_owner() {
    table_.name("on", reset_.on, circle::OwnerKind::room);
    if (reset_.on == circle::OwnerKind::room) add_room();
  }

  void add_door() {
    const std::string direction = direction_name(reset_.direction);
    table_.text("door", direction);
    const Room* room = add_room();
    table_.name("state", reset_.state, DoorState::open);
    if (room == nullptr) return;
    comment_ = writing_.scribe.plain(room->name);
    const auto exit = room->exits.find(reset_.direction);
    if (exit == room->exits.end() || !realm_.rooms.contains(exit->second.target)) {
      warn(fmt::format("room {} has no way {}", reset_.where, direction));
    } else if (!exit->second.has_door) {
      warn(fmt::format("the way {} from room {} has no door", direction, reset_.where));
    }
  }

  Writing& writing_;
  const Realm& realm_;
  const Reset& reset_;
  Table table_;
  std::string comment_;
};

/// The maze is dealt from the exits that are written, so it gives none to a room that has none.
void warn_of_rooms_left_out_of_maze(Writing& writing, const Zone& zone) {
  const auto& rooms = writing.realm.rooms;
  std::vector<Vnum> bare;
  for (auto room = rooms.lower_bound(zone.first.value_or(0)); room != rooms.end() && room->first <= zone.last;
       ++room) {
    const auto leads_somewhere = [&](const auto& exit) { return rooms.contains(exit.second.target); };
    if (std::ranges::none_of(room->second.exits, leads_somewhere)) bare.push_back(room->first);
  }
  if (bare.empty()) return;
  writing.remarks.warn(
      rooms.at(bare.front()).origin,
      fmt::format("the Z command deals a maze from the exits that are written, so it leaves out "
                  "{} with none, starting with room {}; give each an exit to its neighbors",
                  counted(std::ssize(bare), "room"), bare.front()));
}

Table zone_facts(Writing& writing, const Zone& zone) {
  constexpr int kHighestLevel = 1000;
  Table facts;
  facts.number("first", zone.first.value_or(0))
      .number("last", zone.last)
      .names("flags", zone.flags)
      .text("builders", writing.scribe.plain(zone.builders))
      .number("min_level", std::clamp(zone.min_level, 0, kHighestLevel), 0)
      .number("max_level", std::clamp(zone.max_level, 0, kHighestLevel), 0);
  std::string resets;
  for (const Reset& reset : zone.resets) resets += ResetWriter{writing, reset}.line();
  if (!resets.empty()) facts.raw("resets", fmt::format("[\n{}]", resets));
  return facts;
}

}  // namespace

std::string zone_as_toml(Writing& writing, const Zone& zone, bool has_rooms) {
  constexpr int kLongestLifespan = 100'000;
  constexpr std::array kWhen{"always", "empty", "never"};
  const std::string name = writing.scribe.plain(zone.name);
  std::string toml = Table{}.text("name", name.empty() ? "Nameless" : name).lines();
  toml += Table{}
              .text("every", fmt::format("{}m", std::clamp(zone.lifespan, 1, kLongestLifespan)))
              .text("when", kWhen.at(static_cast<std::size_t>(zone.when)))
              .section("reset");
  if (zone.is_maze && has_rooms) {
    toml += Table{}.text("shape", "rooms").section("maze");
    warn_of_rooms_left_out_of_maze(writing, zone);
  }
  return toml + zone_facts(writing, zone).section("circle");
}

}  // namespace riffle::world::circle_import
