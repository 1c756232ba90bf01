#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/base/units.hpp"
#include "world/base/work.hpp"

namespace riffle::world {

/// A command that the server carries out. The world checks the role, lists it in `help`, and passes it on.
struct HostCommand {
  std::string name;
  Role role = Role::admin;
  std::string usage;
  std::string help;
  std::optional<int> secret_after;  ///< As in `Command`.
};

/// What the admin has written for players to read, as markup.
struct Texts {
  std::map<std::string, std::string> help_topics;  ///< By lower-case name.
  std::string motd;
  std::string news;
  bool operator==(const Texts&) const = default;
};

struct ScriptLimits {
  int instructions = 200'000;        ///< For a handler, until it ends or waits.
  int memory_kib = 8192;             ///< For a zone's script.
  int timers = 2000;                 ///< For a zone's script, and as many waits.
  int vars_bytes = 16'384;           ///< For a zone's script, in the vars of any one owner.
  int made_rooms = 20'000;           ///< For a zone.
  int made_rooms_per_player = 50;    ///< In one zone.
  int store_rows = 200'000;          ///< In all the stores of a zone.
  int store_rows_per_player = 2000;  ///< Of those, that one player has caused.
  int store_kib = 65'536;            ///< In all the stores of a zone.
  int vaults = 50'000;               ///< For a zone.
  int vaults_per_player = 100;       ///< In one zone.
  int vault_items = 200;             ///< In one vault.
  int channels = 2000;               ///< For a zone.
  int panels = 8;                    ///< That are open for one player.
  int panel_bytes = 16'384;          ///< Of a panel, or of a script's GMCP message.
};

struct GameSettings {
  std::string start;  ///< A place that the definitions have. If empty, the entrance of the first shared zone.
  std::string home;   ///< Where `recall` leads and the dead wake. If empty, it follows from `start`.
  Seed seed;          ///< Of a new world. A saved one keeps its own.

  int player_health = 20;
  int player_hittability = 60;
  int player_strength = 50;

  int queued_commands = 100;
  int speech_burst = 10;
  int speech_per_second = 2;
  int container_depth = 16;
  int items_in_place = 1000;
  int instances = 2000;
  int instances_per_address = 32;
  int lingering_guests_per_address = 8;
  int corpses_per_address = 16;
  int chain_effects = 2000;
  ScriptLimits scripts;
  Work work{100'000};          ///< What one player may cause in a tick.
  Ticks linger = seconds(30);  ///< How long a dropped link leaves its character in the world.

  std::chrono::milliseconds tick_length{50};  ///< Only for what staff give in real time, such as a mute.
  bool silent_guests = false;

  Texts texts;
  std::vector<HostCommand> host_commands;
};

}  // namespace riffle::world
