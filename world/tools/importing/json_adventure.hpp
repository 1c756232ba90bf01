#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/content/documents/document.hpp"
#include "world/tools/importing/source_file.hpp"

// Another game's JSON, whatever its layout. It is read as it is written, then linked, then written as a zone.

namespace riffle::world::adventure {

/// A room or an item as the file names it: by id, by name or by number.
struct Reference {
  std::string text;
  SourcePosition at;
};

struct Exit {
  std::string name;  ///< If the file gives none, linking names it after where it leads.
  Reference to;      ///< Once linked, a room's id.
  std::string description;
  bool is_locked = false;
  std::optional<Reference> key;  ///< Once linked, the id of an item that lies somewhere.
};

struct Item {
  std::string id;  ///< Linking makes it unique, and fit for a zone file.
  std::string name;
  std::string description;
  bool is_fixed = false;
  std::optional<Reference> room;
  SourcePosition at;
};

struct Room {
  std::string id;                     ///< If the file gives none, linking makes one.
  std::string alias;                  ///< A second way that the file may name it.
  std::optional<std::int64_t> index;  ///< Its place in a list of rooms, from 0.
  std::string title;
  std::string description;
  bool is_dark = false;
  bool is_start = false;
  std::vector<Exit> exits;
  std::vector<Reference> items;  ///< Once linked, their ids.
  SourcePosition at;
};

/// An exit that is written apart from its room.
struct Connection {
  Reference from;
  Exit exit;
};

struct Adventure {
  std::string name;
  std::string description;
  std::optional<Reference> start;  ///< Once linked, a room's id.
  std::vector<Room> rooms;
  std::vector<Item> items;
  std::vector<Connection> connections;  ///< Linking moves them into their rooms.
};

// Both tell `file` what they leave out, and throw `ImportError`.

Adventure read_adventure(const Node& root, SourceFile& file);
/// Turns each reference into an id, and drops what leads nowhere or lies nowhere.
void link_adventure(Adventure& adventure, SourceFile& file);

}  // namespace riffle::world::adventure
