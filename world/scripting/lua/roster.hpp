#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "world/scripting/lua/running.hpp"

namespace riffle::world {

/// Handlers of one kind, of all the zones, by what they are attached to.
class Roster {
 public:
  void add(Handler& handler);

  [[nodiscard]] bool is_empty() const { return is_empty_; }
  [[nodiscard]] bool has_any_on_things() const;

  // Each of these adds the handlers that it has there, in the order of their zones and their files. Those
  // that are switched off are among them.
  void find_on(const Thing& thing, std::vector<Bearing>& found) const;
  void find_on(Place place, std::vector<Bearing>& found) const;
  void find_on(const SpellDef& spell, ThingId caster, std::vector<Bearing>& found) const;
  /// `level` is null where the zone has none.
  void find_on_zone(std::string_view zone, const Level* level, std::vector<Bearing>& found) const;
  void find_on_world(std::vector<Bearing>& found) const;
  /// Those on the level's places, and on all that is in it. Not the zone's own.
  void find_within(Level& level, std::vector<Bearing>& found) const;
  /// Those on its patterns, for each room made from them. `find_within` leaves these out.
  void find_on_made_rooms(Level& level, std::vector<Bearing>& found) const;
  /// If it is a player in a made room: those on the room, and on all that is in it.
  void find_around(const Thing& player, std::vector<Bearing>& found) const;

 private:
  using Kind = Attachment::Kind;
  using ByKey = std::map<std::string, std::vector<Handler*>, std::less<>>;

  [[nodiscard]] const ByKey& of(Kind kind) const { return by_kind_.at(static_cast<std::size_t>(kind)); }

  std::array<ByKey, static_cast<std::size_t>(Kind::world) + 1> by_kind_;
  bool is_empty_ = true;
};

/// One for each thing that can set a handler off.
struct Rosters {
  std::array<Roster, kScriptEventCount> on;
  std::array<Roster, kScriptEventCount> before;
  Roster commands;
  Roster topics;
  Roster timers;
  Roster pulses;

  void add(Handler& handler);
};

}  // namespace riffle::world
