#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "world/importing/circle_numbers.hpp"
#include "world/importing/importing.hpp"

// A CircleMUD world as its files have it. Each kind of record has its own numbers, or "vnums".

namespace riffle::world::circle_import {

using Vnum = std::int64_t;

struct Flags {
  std::uint32_t bits = 0;

  static constexpr std::uint32_t mask_of(auto... flags) {
    return ((1U << static_cast<unsigned>(flags)) | ...);
  }
  [[nodiscard]] bool has(auto flag) const { return (bits & mask_of(flag)) != 0; }
  [[nodiscard]] Flags without(auto... flags) const { return {bits & ~mask_of(flags...)}; }
  [[nodiscard]] bool any() const { return bits != 0; }
};

struct Extra {
  std::string keywords;
  std::string text;
};

struct Exit {
  std::string description;
  std::string keywords;
  bool has_door = false;
  Vnum key = -1;
  Vnum target = -1;
  std::int64_t door_state = 0;  ///< From the zones' D commands.
};

struct Room {
  std::string name;
  std::string description;
  Flags flags;
  std::map<std::size_t, Exit> exits;  ///< By direction.
  std::vector<Extra> extras;
};

/// What mobs and objects have in common.
struct Described {
  std::string keywords;
  std::string name;
  std::string presence;
  std::string description;
};

struct Mob : Described {
  Flags actions;
  std::int64_t armor_class = 10;
  std::int64_t mean_health = 0;
  std::int64_t mean_damage = 0;
  std::int64_t gold = 0;
};

struct Object : Described {
  ItemType type{};
  Flags extra;
  Flags wear;
  std::array<std::int64_t, 4> values{};
  std::int64_t weight = 0;
  std::int64_t cost = 0;
  std::vector<Extra> extras;
  std::vector<std::pair<Apply, std::int64_t>> applies;
};

struct Shop {
  std::vector<Vnum> products;
  std::int64_t markup = 100;  ///< Both in percent.
  std::int64_t buyback = 0;
  std::vector<std::int64_t> bought_types;
  std::array<std::string, 7> messages;
  Vnum keeper = -1;
};

struct Command {
  char letter = 0;
  std::array<std::int64_t, 3> args{};  ///< Those after the if-flag.
};

struct Zone {
  std::string name;
  std::string builders;
  Vnum bottom = 0;
  Vnum top = 0;
  std::int64_t lifespan = 0;
  std::int64_t mode = 0;
  std::vector<Command> commands;
};

struct Realm {
  bool is_tba = false;  ///< So `@` starts a color.
  std::map<Vnum, Zone> zones;
  std::map<Vnum, Room> rooms;
  std::map<Vnum, Mob> mobs;
  std::map<Vnum, Object> objects;
  std::vector<Shop> shops;
  std::map<std::string, std::int64_t> left_out;  ///< How many of what, for the report.
};

/// Throws `ImportError`.
Realm read_realm(const std::string& folder, const ReadWorldFile& read);

}  // namespace riffle::world::circle_import
