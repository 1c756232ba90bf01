#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "world/base/geometry.hpp"
#include "world/base/words.hpp"
#include "world/content/definitions/references.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/language/nouns.hpp"
#include "world/tools/importing/json_adventure.hpp"

namespace riffle::world::adventure {
namespace {

/// Of a room's id, an exit's name or an item's name, in bytes.
constexpr std::size_t kLongestName = 200;

std::string on_one_line(std::string_view text) {
  return fmt::format("{}", fmt::join(split_words(printable(text)), " "));
}

/// "Great Hall" and "great_hall" are taken to be the same name.
std::string folded_name(std::string_view name) { return on_one_line(replaced(lowercase(name), "_", " ")); }

/// Hands out ids that are made of names, each once.
class Ids {
 public:
  bool reserve(const std::string& id) { return taken_.insert(id).second; }

  std::string make(std::string_view name, std::string_view fallback) {
    constexpr std::size_t kLongestStem = 60;
    std::string stem =
        printable(fmt::format("{}", fmt::join(keywords_of(printable(name)), "_")).substr(0, kLongestStem));
    if (stem.empty() || stem == PlaceRef::kAnywhere) stem = fallback;
    std::string id = stem;
    while (!reserve(id)) id = fmt::format("{}_{}", stem, ++copies_[stem] + 1);
    return id;
  }

 private:
  std::set<std::string> taken_;
  std::map<std::string, int> copies_;
};

/// Finds rooms or items by the names that a file gives them. An id counts before any other name.
class Directory {
 public:
  void add(std::size_t index, const std::string& id, std::initializer_list<std::string_view> other_names) {
    if (!id.empty()) by_id_[id].insert(index);
    by_folded_id_[folded_name(id)].insert(index);
    for (const std::string_view name : other_names) by_name_[folded_name(name)].insert(index);
  }

  /// The indexes of all that fit equally well.
  [[nodiscard]] const std::set<std::size_t>& find(const std::string& name) const {
    static const std::set<std::size_t> kNone;
    if (by_id_.contains(name)) return by_id_.at(name);
    const std::string folded = folded_name(name);
    if (folded.empty()) return kNone;
    if (by_folded_id_.contains(folded)) return by_folded_id_.at(folded);
    return by_name_.contains(folded) ? by_name_.at(folded) : kNone;
  }

 private:
  std::map<std::string, std::set<std::size_t>> by_id_;
  std::map<std::string, std::set<std::size_t>> by_folded_id_;
  std::map<std::string, std::set<std::size_t>> by_name_;
};

class AdventureLinker {
 public:
  AdventureLinker(Adventure& adventure, SourceFile& file) : adventure_(adventure), file_(file) {}

  void run() {
    if (adventure_.rooms.empty()) fail_for_want_of_rooms();
    number_listed_rooms();
    name_rooms();
    link_start();
    move_connections_into_rooms();
    place_items();
    for (Room& room : adventure_.rooms) link_exits(room);
    drop_unplaced_items();
    // Any JSON with objects in it would otherwise pass for an adventure of empty rooms.
    const auto is_blank = [](const Room& room) {
      return room.title.empty() && room.description.empty() && room.exits.empty();
    };
    if (std::ranges::all_of(adventure_.rooms, is_blank)) fail_for_want_of_rooms();
  }

 private:
  [[noreturn]] void fail_for_want_of_rooms() const {
    file_.fail({},
               "there are no rooms here; expected objects that have a name, a description or exits, either "
               "in a list or by id, "
               "and either at the top or under \"rooms\"");
  }

  /// In a list of rooms without ids, a number is a place in the list. Only a count from 1 reaches its length.
  void number_listed_rooms() {
    const auto has_only_index = [](const Room& room) { return room.index && room.id.empty(); };
    if (!std::ranges::all_of(adventure_.rooms, has_only_index)) return;
    std::set<std::int64_t> numbers;
    const auto gather = [&](const Reference& room) {
      if (const auto number = parse_count(room.text, std::numeric_limits<std::int64_t>::max()))
        numbers.insert(*number);
    };
    for (const Room& room : adventure_.rooms) {
      for (const Exit& exit : room.exits) gather(exit.to);
    }
    for (const Connection& connection : adventure_.connections) {
      gather(connection.from);
      gather(connection.exit.to);
    }
    if (adventure_.start) gather(*adventure_.start);
    const std::int64_t first = numbers.contains(*adventure_.rooms.back().index + 1) ? 1 : 0;
    if (!numbers.empty())
      file_.note(fmt::format("The rooms have no ids, so they were numbered from {}.", first));
    for (std::size_t index = 0; const Room& room : adventure_.rooms)
      rooms_.add(index++, std::to_string(*room.index + first), {});
  }

  void name_rooms() {
    Ids ids;
    for (std::size_t index = 0; Room & room : adventure_.rooms) {
      room.id = trimmed(printable(room.id));
      rooms_.add(index++, room.id, {room.alias, room.title});
      if (room.id.empty()) continue;
      check_name(room.id, room.at);
      if (!ids.reserve(room.id))
        file_.fail(room.at, fmt::format("an earlier room has the id {} too", in_quotes(room.id)));
    }
    for (Room& room : adventure_.rooms) {
      if (room.id.empty()) room.id = ids.make(room.alias.empty() ? room.title : room.alias, "room");
    }
  }

  void check_name(const std::string& name, SourcePosition at) const {
    if (name.empty() || name.size() > kLongestName || name == PlaceRef::kAnywhere)
      file_.fail(at, fmt::format("{} cannot be a name; use 1 to {} visible characters", in_quotes(name),
                                 kLongestName));
  }

  Room* find_room(const Reference& reference) {
    const std::set<std::size_t>& found = rooms_.find(reference.text);
    if (found.size() > 1) {
      file_.fail(reference.at,
                 fmt::format("{} could be the room at line {} or the one at line {}; give them ids",
                             in_quotes(reference.text), adventure_.rooms[*found.begin()].at.line,
                             adventure_.rooms[*found.rbegin()].at.line));
    }
    return found.empty() ? nullptr : &adventure_.rooms[*found.begin()];
  }

  void link_start() {
    if (!adventure_.start) {
      const auto marked = std::ranges::find_if(adventure_.rooms, &Room::is_start);
      if (marked != adventure_.rooms.end()) adventure_.start = Reference{marked->id, marked->at};
      return;
    }
    Reference& start = *adventure_.start;
    const Room* room = find_room(start);
    if (room == nullptr)
      file_.fail(start.at, fmt::format("there is no room {} to start in", in_quotes(start.text)));
    start.text = room->id;
  }

  void move_connections_into_rooms() {
    for (const auto& [from, exit] : adventure_.connections) {
      if (Room* room = find_room(from)) {
        room->exits.push_back(exit);
      } else {
        file_.leave_out(from.at.line, fmt::format("an exit from {}, which is no room", in_quotes(from.text)));
      }
    }
    adventure_.connections.clear();
  }

  void link_exits(Room& room) {
    std::map<std::string, std::string> targets;
    std::vector<Exit> linked;
    for (Exit& exit : room.exits) {
      if (!link_target(exit)) continue;
      const auto [earlier, is_new] = targets.emplace(lowercase(exit.name), exit.to.text);
      if (earlier->second != exit.to.text)
        file_.fail(exit.to.at,
                   fmt::format("the exit {} is given twice, and leads to two rooms", in_quotes(exit.name)));
      if (!is_new) continue;
      link_lock(exit);
      linked.push_back(std::move(exit));
    }
    room.exits = std::move(linked);
  }

  /// False if it leads to no room.
  bool link_target(Exit& exit) {
    const Room* target = find_room(exit.to);
    if (target == nullptr) {
      const std::string written = lowercase(exit.to.text);
      const bool means_no_exit = written == "0" || written == "-1" || written == "none" || written == "null";
      if (!means_no_exit)
        file_.leave_out(exit.to.at.line,
                        fmt::format("an exit to {}, which is no room", in_quotes(exit.to.text)));
      return false;
    }
    exit.to.text = target->id;
    exit.name = on_one_line(exit.name);
    if (exit.name.empty()) exit.name = folded_name(target->title.empty() ? target->id : target->title);
    if (const auto direction = parse_direction(lowercase(exit.name))) exit.name = facts(*direction).name;
    check_name(exit.name, exit.to.at);
    return true;
  }

  /// The other game may open a lock by a script. Here, one without a key would stay shut for ever.
  void link_lock(Exit& exit) {
    if (exit.key) {
      const auto key = find_placed_item(exit.key->text);
      if (key) {
        exit.key->text = adventure_.items[*key].id;
        return;
      }
    }
    if (exit.is_locked || exit.key)
      file_.leave_out(exit.to.at.line, fmt::format("the lock of the exit {}, since no room has its key",
                                                   in_quotes(exit.name)));
    exit.is_locked = false;
    exit.key.reset();
  }

  [[nodiscard]] std::optional<std::size_t> find_placed_item(const std::string& name) const {
    for (const std::size_t index : items_.find(name)) {
      if (placed_.contains(adventure_.items[index].id)) return index;
    }
    return std::nullopt;
  }

  void place_items() {
    for (std::size_t index = 0; index < adventure_.items.size(); ++index) name_item(index);
    for (Room& room : adventure_.rooms) {
      for (Reference& item : room.items) {
        item.text = adventure_.items[find_or_define_item(item)].id;
        placed_.insert(item.text);
      }
    }
    for (const Item& item : adventure_.items) {
      if (!item.room || placed_.contains(item.id)) continue;
      if (Room* room = find_room(*item.room)) {
        room->items.push_back({item.id, item.at});
        placed_.insert(item.id);
      }
    }
  }

  void name_item(std::size_t index) {
    Item& item = adventure_.items[index];
    items_.add(index, item.id, {item.name});
    items_by_position_[item.at] = index;
    item.name = on_one_line(item.name.empty() ? replaced(item.id, "_", " ") : item.name);
    check_name(item.name, item.at);
    item.id = item_ids_.make(item.id, "item");
  }

  /// A name that nothing defines is all there is to that item.
  std::size_t find_or_define_item(const Reference& item) {
    if (items_by_position_.contains(item.at)) return items_by_position_.at(item.at);
    if (const std::set<std::size_t>& found = items_.find(item.text); !found.empty()) return *found.begin();
    adventure_.items.push_back({.id = item.text, .at = item.at});
    name_item(adventure_.items.size() - 1);
    return adventure_.items.size() - 1;
  }

  void drop_unplaced_items() {
    const auto is_unplaced = [&](const Item& item) { return !placed_.contains(item.id); };
    for (const Item& item : adventure_.items) {
      if (is_unplaced(item))
        file_.leave_out(item.at.line, fmt::format("the item {}, which is in no room", in_quotes(item.name)));
    }
    std::erase_if(adventure_.items, is_unplaced);
  }

  Adventure& adventure_;
  SourceFile& file_;
  Directory rooms_;
  Directory items_;
  std::map<SourcePosition, std::size_t> items_by_position_;
  Ids item_ids_;
  std::set<std::string> placed_;  ///< The ids of the items that lie in some room.
};

}  // namespace

void link_adventure(Adventure& adventure, SourceFile& file) { AdventureLinker{adventure, file}.run(); }

}  // namespace riffle::world::adventure
