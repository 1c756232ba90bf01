#include <fmt/format.h>

#include <algorithm>

#include "world/base/geometry.hpp"
#include "world/base/words.hpp"
#include "world/tools/importing/json_fields.hpp"

namespace riffle::world::adventure {
namespace {

const Synonyms kRoomsKeys{"rooms", "locations", "scenes", "places", "nodes", "areas", "map", "world"};
const Synonyms kNotRoomKeys{"meta",     "metadata", "settings", "config",
                            "monsters", "enemies",  "npcs",     "characters"};
const Synonyms kStartKeys{"start",         "startroom",        "startroomid", "startingroom",
                          "startlocation", "startinglocation", "initialroom", "firstroom",
                          "currentroom",   "entrance"};
const Synonyms kIdKeys{"id", "roomid", "itemid", "key", "slug", "number"};
const Synonyms kNameKeys{"title", "name", "roomname", "displayname", "label", "shortdescription", "short"};
const Synonyms kDescriptionKeys{"description", "desc", "longdescription", "longdesc", "long",
                                "text",        "intro"};
const Synonyms kExitsKeys{"exits",     "connections", "directions", "links",   "paths",  "doors",
                          "neighbors", "neighbours",  "edges",      "choices", "options"};
const Synonyms kExitNameKeys{"direction", "dir", "name", "command", "action", "label", "choice", "text"};
const Synonyms kTargetKeys{"to",     "target",   "destination", "dest",     "room",
                           "roomid", "toroom",   "targetroom",  "targetid", "leadsto",
                           "next",   "nextroom", "goto",        "location", "id"};
const Synonyms kExitKeyKeys{"key", "keyid", "requires", "requireditem", "requiredkey"};
const Synonyms kItemsKeys{"items", "objects", "things", "contents", "item"};

bool is_object(const Node& node) { return node.type == Node::Type::table; }
bool is_null(const Node& node) { return node.type == Node::Type::other; }
bool is_keyed(const Node& member, const Synonyms& keys) {
  return std::ranges::count(keys, folded_key(member.key)) > 0;
}

/// The direction of a room's own key, such as `north`, `n_to` or `exitNorth`.
std::optional<std::string> direction_in_key(const Node& member) {
  std::string key = folded_key(member.key);
  if (key.starts_with("exit")) key.erase(0, 4);
  if (key.starts_with("to")) key.erase(0, 2);
  if (key.ends_with("to")) key.erase(key.size() - 2);
  if (!parse_direction(key) && key != "in" && key != "out") return std::nullopt;
  return key;
}

/// Tells a room from a collection of rooms, either of which may be called "map".
bool looks_like_room(const Node& node) {
  return std::ranges::any_of(node.children, [](const Node& member) {
    if (folded_key(member.key) == "exits") return true;
    return !is_container(member) &&
           (is_keyed(member, kNameKeys) || is_keyed(member, kDescriptionKeys) || direction_in_key(member));
  });
}

/// The member of `object` that holds the rooms, if they are not its own members.
const Node* rooms_in(const Node& object) {
  for (const std::string_view key : kRoomsKeys) {
    for (const Node& member : object.children) {
      const bool has_rooms = std::ranges::any_of(member.children, is_container) && !looks_like_room(member);
      if (folded_key(member.key) == key && has_rooms) return &member;
    }
  }
  return nullptr;
}

/// The member of `object` that holds the whole adventure, as in `{"game": {"rooms": ...}}`.
const Node* wrapper_in(const Node& object) {
  const Node* rooms = rooms_in(object);
  if (rooms != nullptr && rooms_in(*rooms) == nullptr) return nullptr;
  for (const Node& member : object.children) {
    if (is_object(member) && rooms_in(member) != nullptr) return &member;
  }
  return nullptr;
}

class AdventureReader {
 public:
  explicit AdventureReader(SourceFile& file) : file_(file) {}

  Adventure run(const Node& root) {
    if (is_object(root)) {
      read_top(root);
    } else {
      read_rooms(root);
    }
    unused_.report_to(file_);
    return std::move(adventure_);
  }

 private:
  void read_top(const Node& object) {
    Fields fields{object, file_};
    if (auto name = fields.take_text(kNameKeys); !name.empty()) adventure_.name = std::move(name);
    if (auto text = fields.take_text(kDescriptionKeys); !text.empty())
      adventure_.description = std::move(text);
    if (auto start = fields.take_reference(kStartKeys)) adventure_.start = std::move(start);
    if (const Node* player = fields.take_container({"player"})) read_player(*player);
    for (const Node* member : fields.rest()) {
      if (!is_container(*member) || looks_like_room(*member)) continue;
      if (is_keyed(*member, kItemsKeys)) {
        read_catalog(*member);
        fields.take(*member);
      } else if (is_keyed(*member, kExitsKeys) && read_connections(*member)) {
        fields.take(*member);
      }
    }
    if (const Node* wrapper = wrapper_in(object)) {
      fields.take(*wrapper);
      read_top(*wrapper);
    } else if (const Node* rooms = rooms_in(object)) {
      fields.take(*rooms);
      read_rooms(*rooms);
    } else {
      read_loose_rooms(fields);
    }
    unused_.add(fields, "file");
  }

  void read_player(const Node& player) {
    Fields fields{player, file_};
    if (!adventure_.start)
      adventure_.start = fields.take_reference({"location", "room", "currentroom", "start"});
    unused_.add(fields, "player");
  }

  /// Rooms that are keys of the file itself, perhaps beside other things.
  void read_loose_rooms(Fields& top) {
    const std::vector<const Node*> members = top.rest();
    const bool has_objects =
        std::ranges::any_of(members, [](const Node* member) { return is_object(*member); });
    for (const Node* member : members) {
      const bool is_room = has_objects ? is_object(*member) : is_container(*member);
      if (!is_room || is_keyed(*member, kNotRoomKeys)) continue;
      top.take(*member);
      read_room(*member, {.id = member->key, .at = member->key_at});
    }
  }

  void read_rooms(const Node& rooms) {
    for (std::size_t index = 0; index < rooms.children.size(); ++index) {
      const Node& node = rooms.children[index];
      if (is_null(node)) continue;
      if (is_object(rooms) && is_container(node)) {
        read_room(node, {.id = node.key, .at = node.key_at});
      } else if (is_object(node)) {
        read_room(node, {.index = static_cast<std::int64_t>(index), .at = node.at});
      } else {
        file_.fail(node.at, "a room must be an object, between { and }");
      }
    }
  }

  void read_room(const Node& node, Room room) {
    if (is_object(node)) {
      read_room_fields(node, room);
    } else {
      read_exits(node, room);
    }
    adventure_.rooms.push_back(std::move(room));
  }

  void read_room_fields(const Node& object, Room& room) {
    Fields fields{object, file_};
    const std::string id = fields.take_reference(kIdKeys).value_or(Reference{}).text;
    room.title = fields.take_text(kNameKeys);
    room.description = fields.take_text(kDescriptionKeys);
    room.is_dark = fields.take_truth({"dark", "isdark"}).value_or(false);
    room.is_start = fields.take_truth({"start", "isstart"}).value_or(false);
    if (room.id.empty()) {
      room.id = id;
    } else {
      room.alias = id;
    }
    // Beside a title, a name is what the exits call the room.
    if (room.alias.empty()) room.alias = fields.take_text({"name"});

    const Node* exits = fields.take_container(kExitsKeys);
    if (exits != nullptr) read_exits(*exits, room);
    read_room_items(fields, room);
    const bool is_only_exits = exits == nullptr && room.description.empty();
    for (const Node* member : fields.rest()) {
      if (folded_key(member->key) == "exits" && as_reference(*member))
        file_.fail(member->at, "the exits must be a list or an object");
      const auto direction = direction_in_key(*member);
      if (!direction && !(is_only_exits && member->type == Node::Type::text)) continue;
      fields.take(*member);
      read_exit(direction.value_or(member->key), *member, room);
    }
    unused_.add(fields, "room");
  }

  void read_exits(const Node& exits, Room& room) {
    for (const Node& exit : exits.children) {
      const bool is_pair = exit.type == Node::Type::list && exit.children.size() == 2;
      const bool is_keyed_pair = is_object(exit) && exit.children.size() == 1 &&
                                 !is_keyed(exit.children[0], kTargetKeys) &&
                                 !is_keyed(exit.children[0], kExitNameKeys);
      if (is_object(exits)) {
        read_exit(exit.key, exit, room);
      } else if (is_pair) {
        read_exit(exit.children[0].text, exit.children[1], room);
      } else if (is_keyed_pair) {
        read_exit(exit.children[0].key, exit.children[0], room);
      } else {
        read_exit("", exit, room);
      }
    }
  }

  void read_exit(const std::string& name, const Node& node, Room& room) {
    const bool is_false = node.type == Node::Type::boolean && node.integer == 0;
    const bool is_blank = node.type == Node::Type::text && !as_reference(node);
    if (is_null(node) || is_false || is_blank) return;
    if (const auto target = as_reference(node)) {
      room.exits.push_back({.name = name, .to = *target});
    } else if (is_object(node)) {
      Fields fields{node, file_};
      if (auto exit = take_exit(name, fields, node.at)) room.exits.push_back(*std::move(exit));
    } else {
      file_.fail(node.at, "an exit must be the id, name or number of a room, or an object");
    }
  }

  std::optional<Exit> take_exit(const std::string& name, Fields& fields, SourcePosition at) {
    Exit exit{.name = name};
    if (exit.name.empty()) exit.name = fields.take_text(kExitNameKeys);
    const auto target = fields.take_reference(kTargetKeys);
    if (!target) {
      file_.leave_out(at.line,
                      fmt::format(R"(the exit {}, which has no "to" or "target")", in_quotes(exit.name)));
      return std::nullopt;
    }
    exit.to = *target;
    exit.description = fields.take_text(kDescriptionKeys);
    exit.key = fields.take_reference(kExitKeyKeys);
    exit.is_locked = fields.take_truth({"locked", "islocked"}).value_or(exit.key.has_value());
    unused_.add(fields, "exit");
    return exit;
  }

  /// False, with nothing read, unless each says which room it leads from.
  bool read_connections(const Node& list) {
    const Synonyms from_keys{"from", "source", "fromroom"};
    const auto has_origin = [&](const Node& node) {
      return Fields{node, file_}.take_reference(from_keys).has_value();
    };
    if (!std::ranges::all_of(list.children, has_origin)) return false;
    for (const Node& node : list.children) {
      Fields fields{node, file_};
      const Reference from = *fields.take_reference(from_keys);
      if (auto exit = take_exit("", fields, node.at))
        adventure_.connections.push_back({from, *std::move(exit)});
    }
    return true;
  }

  void read_room_items(Fields& fields, Room& room) {
    if (const auto lone = fields.take_reference(kItemsKeys)) room.items.push_back(*lone);
    const Node* items = fields.take_container(kItemsKeys);
    if (items == nullptr) return;
    if (is_object(*items) && folded_key(items->key) == "item") {
      place_item(read_item("", *items), room);
      return;
    }
    for (const Node& node : items->children) {
      if (is_object(*items) || is_object(node)) {
        place_item(read_item(node.key, node), room);
      } else if (const auto named = as_reference(node)) {
        room.items.push_back(*named);
      } else if (!is_null(node)) {
        file_.leave_out(node.at.line, "an item with no name");
      }
    }
  }

  /// The reference has the position of the definition, which tells two items of one name apart.
  void place_item(std::optional<Item> item, Room& room) {
    if (!item) return;
    item->room.reset();
    room.items.push_back({item->id, item->at});
    const bool is_only_an_id = item->name.empty() && item->description.empty() && !item->is_fixed;
    if (!is_only_an_id) adventure_.items.push_back(*std::move(item));
  }

  void read_catalog(const Node& items) {
    for (const Node& node : items.children) {
      if (auto item = read_item(node.key, node)) adventure_.items.push_back(*std::move(item));
    }
  }

  /// `key` is empty for an item in a list.
  std::optional<Item> read_item(const std::string& key, const Node& node) {
    Item item{.id = key, .at = node.at};
    if (is_object(node)) {
      Fields fields{node, file_};
      if (item.id.empty()) item.id = fields.take_reference(kIdKeys).value_or(Reference{}).text;
      item.name = fields.take_text(kNameKeys);
      item.description = fields.take_text(kDescriptionKeys);
      item.room = fields.take_reference({"location", "room", "roomid"});
      item.is_fixed = fields.take_truth({"fixed", "scenery"}).value_or(false) ||
                      !fields.take_truth({"takeable", "takable", "portable", "cantake"}).value_or(true);
      unused_.add(fields, "item");
    } else if (node.type != Node::Type::text) {
      if (!key.empty())
        file_.leave_out(node.at.line, fmt::format("the value of the item {}", in_quotes(key)));
    } else if (key.empty()) {
      item.name = node.text;
    } else {
      file_.check_length(node.at, node.text);
      item.description = node.text;
    }
    if (item.id.empty()) item.id = item.name;
    if (!trimmed(item.id).empty()) return item;
    file_.leave_out(node.at.line, "an item with no name");
    return std::nullopt;
  }

  SourceFile& file_;
  Adventure adventure_;
  UnusedKeys unused_;
};

}  // namespace

Adventure read_adventure(const Node& root, SourceFile& file) { return AdventureReader{file}.run(root); }

}  // namespace riffle::world::adventure
