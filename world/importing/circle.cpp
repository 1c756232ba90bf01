#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/documents/document.hpp"
#include "world/importing/circle_things.hpp"

namespace riffle::world {
namespace circle_import {
namespace {

constexpr std::array<std::string_view, 10> kCircleDirections{
    "north", "east", "south", "west", "up", "down", "northwest", "northeast", "southeast", "southwest"};

struct Spawn {
  bool is_mob = false;
  Vnum what = 0;
  Vnum room = 0;
  std::vector<Vnum> wears;
  std::vector<Vnum> holds;
};

class Translator {
 public:
  explicit Translator(Realm realm) : realm_(std::move(realm)), scribe_(realm_.is_tba) {
    for (const auto& [number, zone] : realm_.zones) by_bottom_[zone.bottom] = number;
  }

  Imported run() {
    for (const auto& [number, zone] : realm_.zones) run_resets(zone);
    for (const auto& [vnum, room] : realm_.rooms) bodies_[zone_of(vnum)] += room_as_toml(vnum, room);
    std::map<Vnum, std::vector<const Shop*>> shops;
    for (const Shop& shop : realm_.shops) {
      shops[shop.keeper].push_back(&shop);
      if (!realm_.mobs.contains(shop.keeper)) ++realm_.left_out["shops whose keeper does not exist"];
    }
    for (const auto& [vnum, mob] : realm_.mobs)
      bodies_[zone_of(vnum)] += monster_as_toml(translation(vnum), vnum, mob, shops[vnum]);
    for (const auto& [vnum, object] : realm_.objects)
      bodies_[zone_of(vnum)] += item_as_toml(translation(vnum), vnum, object);
    for (const Spawn& spawn : spawns_) bodies_[zone_of(spawn.room)] += spawn_as_toml(spawn);

    Imported imported;
    for (const auto& [number, zone] : realm_.zones)
      imported.files[fmt::format("{}.toml", number)] = head_of(number, zone) + bodies_[number];
    imported.report = {
        fmt::format("Imported {} zones, {} rooms, {} exits, {} monsters, {} items, {} shops and {} spawns.",
                    realm_.zones.size(), realm_.rooms.size(), exits_, realm_.mobs.size(),
                    realm_.objects.size(), realm_.shops.size(), spawns_.size()),
        "Left out everywhere: sectors, alignments, levels, rents, and the world-wide limits on resets."};
    if (!realm_.left_out.empty()) imported.report.emplace_back("Also left out:");
    for (const auto& [what, count] : realm_.left_out)
      imported.report.push_back(fmt::format("{:>8} {}", count, what));
    return imported;
  }

 private:
  /// A number outside every range goes to the zone below it.
  [[nodiscard]] Vnum zone_of(Vnum vnum) const {
    const auto above = by_bottom_.upper_bound(vnum);
    return (above == by_bottom_.begin() ? above : std::prev(above))->second;
  }

  [[nodiscard]] std::string name_from(Vnum from, Vnum vnum) const {
    return zone_of(from) == zone_of(vnum) ? fmt::format("\"{}\"", vnum)
                                          : fmt::format("\"{}:{}\"", zone_of(vnum), vnum);
  }

  Translation translation(Vnum from) {
    return {realm_, scribe_, [this, from](Vnum vnum) {
              return vnum > 0 && realm_.objects.contains(vnum) ? std::optional{name_from(from, vnum)}
                                                               : std::nullopt;
            }};
  }

  void set_door(const Command& command) {
    const auto room = realm_.rooms.find(command.args[0]);
    const auto direction = static_cast<std::size_t>(command.args[1]);
    if (room != realm_.rooms.end() && room->second.exits.contains(direction) &&
        room->second.exits[direction].has_door) {
      room->second.exits[direction].door_state = command.args[2];
    } else {
      ++realm_.left_out["door resets where there is no door"];
    }
  }

  /// If the container is itself carried or contained, the thing goes beside it.
  bool put_inside(Vnum thing, Vnum container) {
    const auto has_it = [&](const Spawn& spawn) {
      return (!spawn.is_mob && spawn.what == container) ||
             std::ranges::count(spawn.holds, container) + std::ranges::count(spawn.wears, container) > 0;
    };
    const auto found = std::find_if(spawns_.rbegin(), spawns_.rend(), has_it);
    if (found != spawns_.rend()) found->holds.push_back(thing);
    return found != spawns_.rend();
  }

  void run_resets(const Zone& zone) {
    std::optional<std::size_t> mob;
    for (const Command& command : zone.commands) {
      const auto [what, most, where] = command.args;
      const char letter = command.letter;
      if (letter == 'D') set_door(command);
      if (letter == 'R') ++realm_.left_out["removals before a reset, which topping up makes needless"];
      if (letter == 'D' || letter == 'R' || letter == 'Z') continue;
      bool works = most > 0 && (letter == 'M' ? realm_.mobs.contains(what) : realm_.objects.contains(what));
      if (letter == 'M' || letter == 'O') {
        works &= realm_.rooms.contains(where);
        if (letter == 'M') mob = works ? std::optional{spawns_.size()} : std::nullopt;
        if (works) spawns_.push_back({letter == 'M', what, where});
      } else if (letter == 'P') {
        works = works && put_inside(what, where);
      } else {
        works &= mob.has_value();
        if (works) (letter == 'E' ? spawns_[*mob].wears : spawns_[*mob].holds).push_back(what);
      }
      if (!works) ++realm_.left_out["resets that could never run"];
    }
  }

  [[nodiscard]] std::string spawn_as_toml(const Spawn& spawn) const {
    const auto list = [&](std::string_view key, const std::vector<Vnum>& vnums) {
      std::vector<std::string> names;
      names.reserve(vnums.size());
      for (const Vnum vnum : vnums) names.push_back(name_from(spawn.room, vnum));
      return names.empty() ? "" : fmt::format("{} = [{}]\n", key, fmt::join(names, ", "));
    };
    return fmt::format("\n[[spawn]]\n{} = {}\nat = \"{}\"\n{}{}", spawn.is_mob ? "monster" : "item",
                       name_from(spawn.room, spawn.what), spawn.room, list("wears", spawn.wears),
                       list(spawn.is_mob ? "carries" : "contains", spawn.holds));
  }

  std::string exit_as_toml(Vnum from, const Exit& exit) {
    constexpr std::array kStates{"open", "closed", "locked"};
    std::string more;
    if (exit.has_door) {
      const std::string keywords = scribe_.plain(exit.keywords);
      const auto key = translation(from).item_name(exit.key);
      more +=
          fmt::format(R"(, door = {{ name = {}, state = "{}"{} }})",
                      string_literal(keywords.empty() ? "door" : first_word(keywords).first),
                      kStates.at(static_cast<std::size_t>(std::clamp<std::int64_t>(exit.door_state, 0, 2))),
                      key ? ", key = " + *key : "");
    }
    if (!trimmed(exit.description).empty()) more += ", description = " + scribe_.prose(exit.description);
    return more.empty() ? name_from(from, exit.target)
                        : fmt::format("{{ to = {}{} }}", name_from(from, exit.target), more);
  }

  std::string room_as_toml(Vnum vnum, const Room& room) {
    std::string exits;
    std::vector<Extra> extras = room.extras;
    for (const auto& [direction, exit] : room.exits) {
      const std::string name = direction < kCircleDirections.size()
                                   ? std::string{kCircleDirections.at(direction)}
                                   : fmt::format("way{}", direction);
      if (realm_.rooms.contains(exit.target)) {
        exits += fmt::format("exits.{} = {}\n", name, exit_as_toml(vnum, exit));
        ++exits_;
      } else {
        ++realm_.left_out["exits that lead nowhere, whose descriptions can still be looked at"];
        if (!trimmed(exit.description).empty()) extras.push_back({name, exit.description});
      }
    }
    std::string toml = fmt::format("\n[rooms.{}]\ntitle = {}\ndescription = {}\n", vnum,
                                   scribe_.prose(room.name), scribe_.prose(room.description));
    using enum RoomFlag;
    if (room.flags.has(dark)) toml += "dark = true\n";
    if (room.flags.has(death_trap)) toml += "effects = [{ damage = 1000000 }]\n";
    if (room.flags.has(death_trap) || room.flags.has(no_mobs)) toml += "monsters = false\n";
    if (room.flags.has(peaceful)) toml += "peaceful = true\n";
    if (room.flags.has(no_tracking)) toml += "track = false\n";
    if (exits.empty()) toml += "ending = true\n";
    if ((room.flags.without(dark, death_trap, no_mobs, peaceful, no_tracking).bits & ~kRoomMarks) != 0)
      ++realm_.left_out["rooms' other flags, such as indoors and no magic"];
    return toml + exits + scribe_.details(fmt::format("rooms.{}", vnum), extras);
  }

  [[nodiscard]] std::string head_of(Vnum number, const Zone& zone) const {
    const std::string builders = scribe_.plain(zone.builders);
    std::string toml =
        fmt::format("{}name = {}\npace = \"30s\"\n", builders.empty() ? "" : "# Built by " + builders + "\n",
                    string_literal(scribe_.plain(zone.name)));
    toml += fmt::format("\n[reset]\nevery = \"{}m\"\nwhen = \"{}\"\n",
                        std::clamp<std::int64_t>(zone.lifespan, 1, 100'000),
                        zone.mode == 0   ? "never"
                        : zone.mode == 1 ? "empty"
                                         : "always");
    const auto body = bodies_.find(number);
    const bool has_rooms = body != bodies_.end() && body->second.starts_with("\n[rooms.");
    if (has_rooms && std::ranges::count(zone.commands, 'Z', &Command::letter) > 0)
      toml += "\n[maze]\nshape = \"rooms\"\n";
    return toml;
  }

  Realm realm_;
  Scribe scribe_;
  std::map<Vnum, Vnum> by_bottom_;
  std::map<Vnum, std::string> bodies_;
  std::vector<Spawn> spawns_;
  std::size_t exits_ = 0;
};

}  // namespace
}  // namespace circle_import

Imported import_circle(const std::string& folder, const ReadWorldFile& read) {
  return circle_import::Translator{circle_import::read_realm(folder, read)}.run();
}

}  // namespace riffle::world
