#include "world/game/comparing.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace riffle::world {
namespace {

std::string shown(const SavedPlace& place) {
  return fmt::format("{}:{} of instance {}", place.level.zone, place.spot, place.level.instance.value);
}

std::string shown(const CharacterRow& row) {
  return fmt::format("{}, gold {}, experience {}, {}", row.name, row.gold, row.experience, row.details);
}

std::string shown(const PositionRow& row) {
  return fmt::format("{} at {}, health {}, mana {}, {}", row.character.value, shown(row.place), row.health,
                     row.mana, row.details);
}

std::string shown(const ThingRow& row) {
  const std::string holder =
      std::visit(Overloaded{[](const SavedPlace& place) { return shown(place); },
                            [](CharacterId id) { return fmt::format("character {}", id.value); },
                            [](ThingSerial id) { return fmt::format("thing {}", id.value); }},
                 row.holder);
  return fmt::format("{}, {} x {} in {}, {}", row.id.value, row.amount, row.definition, holder, row.details);
}

std::string shown(const MapRow& row) {
  return fmt::format("chunk {} of {} for character {}", row.chunk, row.level.zone, row.character.value);
}

std::string shown(const auto& row) { return row.details; }

}  // namespace

std::vector<std::string> differences_between(const Rows& before, const Rows& after) {
  std::vector<std::string> lines;
  const auto compare = [&](const char* name, auto Rows::* table) {
    const auto [was, is] = std::ranges::mismatch(before.*table, after.*table);
    const bool was_there = was != (before.*table).end();
    const bool is_there = is != (after.*table).end();
    if (was_there || is_there)
      lines.push_back(fmt::format("{}: {} became {}", name, was_there ? shown(*was) : "nothing",
                                  is_there ? shown(*is) : "nothing"));
  };
  compare("characters", &Rows::characters);
  compare("positions", &Rows::positions);
  compare("things", &Rows::things);
  compare("levels", &Rows::levels);
  compare("maps", &Rows::maps);
  compare("records", &Rows::records);
  compare("definitions", &Rows::definitions);
  compare("once_effects", &Rows::once_effects);
  compare("memos", &Rows::script_states);
  compare("escrows", &Rows::escrows);
  compare("stores", &Rows::stores);
  compare("places", &Rows::places);
  return lines;
}

}  // namespace riffle::world
