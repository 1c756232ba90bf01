#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>
#include <utility>

#include "world/base/words.hpp"
#include "world/importing/circle_lines.hpp"

namespace riffle::world::circle_import {
namespace {

constexpr std::array<std::string_view, 24> kTypeNames{
    "undefined", "light",         "scroll", "wand", "staff", "weapon", "fire weapon", "missile",
    "treasure",  "armor",         "potion", "worn", "other", "trash",  "trap",        "container",
    "note",      "liq container", "key",    "food", "money", "pen",    "boat",        "fountain"};

class RealmReader {
 public:
  RealmReader(const std::string& folder, const ReadWorldFile& read) : folder_(folder), read_(read) {}

  Realm run() {
    for (const char* needed : {"zon/index", "wld/index"}) {
      if (!read_(needed))
        throw ImportError(fmt::format("{}/{}", folder_, needed), 1,
                          "there is no such file; name the folder that holds zon and wld, often lib/world");
    }
    each_file("zon", [&](Lines& in) { read_zone(in); });
    each_record("wld", realm_.rooms, &RealmReader::read_room);
    each_record("mob", realm_.mobs, &RealmReader::read_mob);
    each_record("obj", realm_.objects, &RealmReader::read_object);
    each_file("shp", [&](Lines& in) { read_shops(in); });
    each_file("trg", [&](Lines& in) { skip_records(in, "scripts"); });
    each_file("qst", [&](Lines& in) { skip_records(in, "quests"); });
    if (realm_.zones.empty()) throw ImportError(folder_ + "/zon/index", 1, "this index lists no zone");
    return std::move(realm_);
  }

 private:
  void leave_out(const char* what, std::size_t count = 1) {
    if (count > 0) realm_.left_out[what] += static_cast<std::int64_t>(count);
  }

  void each_file(const std::string& kind, const std::function<void(Lines&)>& read_one) {
    const auto listing = read_(kind + "/index");
    if (!listing) return;
    Lines index{fmt::format("{}/{}/index", folder_, kind), *listing};
    std::set<std::string> listed;
    for (std::string_view line = index.line(); !line.starts_with('$'); line = index.line()) {
      for (const std::string_view name : split_words(line)) {
        if (name.starts_with('$')) return;
        if (!listed.emplace(name).second) {
          leave_out("repeats of a file in an index");
          continue;
        }
        const std::string path = fmt::format("{}/{}", kind, name);
        const auto bytes = name.find('/') == std::string_view::npos ? read_(path) : std::nullopt;
        if (!bytes) index.fail("the name of a file in this folder");
        Lines in{folder_ + "/" + path, *bytes};
        read_one(in);
      }
    }
  }

  template <class Record>
  void each_record(const std::string& kind, std::map<Vnum, Record>& records,
                   Record (RealmReader::*read_one)(Lines&)) {
    std::map<Vnum, std::string> first_seen;
    each_file(kind, [&](Lines& in) {
      while (const auto vnum = in.next_record()) {
        if (const auto [seen, is_new] = first_seen.emplace(*vnum, in.where()); !is_new)
          in.fail(fmt::format("a number other than that of the record at {}", seen->second));
        records[*vnum] = (this->*read_one)(in);
      }
    });
  }

  static bool ends_record(std::string_view line) { return line.starts_with('#') || line.starts_with('$'); }

  /// What follows a record's known parts: scripts, and whatever a fork has added.
  void skip_trailer(Lines& in) {
    while (!ends_record(in.peek()))
      leave_out(in.line().starts_with("T ") ? "attachments of scripts" : "lines that a fork has added");
  }

  void skip_records(Lines& in, const char* what) {
    bool after_text = true;
    for (std::string_view line = in.line(); line != "$" && line != "$~"; line = in.line()) {
      if (after_text && line.starts_with('#') && parse_number(line.substr(1))) leave_out(what);
      after_text = line.ends_with('~') || line == "S";
    }
  }

  static Extra read_extra(Lines& in) {
    Extra extra{in.text(), {}};
    extra.text = in.text();
    return extra;
  }

  static void read_described(Lines& in, Described& thing) {
    for (std::string* part : {&thing.keywords, &thing.name, &thing.presence, &thing.description})
      *part = in.text();
  }

  static std::optional<std::size_t> direction_in(std::string_view block) {
    const auto number =
        block.starts_with('D') ? parse_number(first_word(block.substr(1)).first) : std::nullopt;
    return number >= 0 ? std::optional{static_cast<std::size_t>(*number)} : std::nullopt;
  }

  /// A block that a fork has added to rooms starts with a capital and perhaps a number, and lasts until a
  /// block that we know.
  void skip_strange_block(Lines& in, std::string_view block) {
    constexpr std::string_view kBlock = "D and a direction, E, or the S that ends a room";
    const std::string_view mark = first_word(block).first;
    const bool is_mark = !mark.empty() && mark[0] >= 'A' && mark[0] <= 'Z' && mark[0] != 'D' &&
                         (mark.size() == 1 || parse_number(mark.substr(1)));
    if (!is_mark) in.fail(kBlock);
    for (std::string_view next = in.peek(); next != "S" && next != "E" && !direction_in(next);
         next = in.peek()) {
      in.line();
      if (next == "$" || next == "$~" || (next.starts_with('#') && parse_number(next.substr(1))))
        in.fail(kBlock);
    }
    leave_out("blocks that a fork has added to rooms");
  }

  Room read_room(Lines& in) {
    Room room{in.text()};
    room.description = in.text();
    constexpr std::string_view kHead = "a room's zone, flags and sector";
    const auto head = in.fields(3, kHead);
    in.number(head[0], kHead);
    realm_.is_tba |= head.size() >= 6;
    room.flags = parse_flags(head[1]);
    leave_out("surplus fields", head.size() - (head.size() >= 6 ? 6 : 3));
    for (std::string_view block = in.line(); !block.starts_with('S'); block = in.line()) {
      if (block == "E") {
        room.extras.push_back(read_extra(in));
      } else if (const auto direction = direction_in(block)) {
        room.exits[*direction] = read_exit(in);
      } else if (block.starts_with("T ")) {
        leave_out("attachments of scripts");
      } else {
        skip_strange_block(in, block);
      }
    }
    skip_trailer(in);
    return room;
  }

  Exit read_exit(Lines& in) {
    constexpr std::string_view kExit = "an exit's door, key and target";
    Exit exit{in.text()};
    exit.keywords = in.text();
    const auto fields = in.fields(3, kExit);
    const std::int64_t door = parse_number(fields[0]).value_or(0);
    exit.has_door = door >= 1 && door <= 4;
    leave_out("hidden doors, which are now plain ones", door == 3 || door == 4 ? 1 : 0);
    exit.key = in.number(fields[1], kExit);
    exit.target = in.number(fields[2], kExit);
    leave_out("surplus fields", fields.size() - 3);
    return exit;
  }

  /// The mean of `NdS+B`, in which B may be written `+-5`.
  static std::int64_t mean_of(const Lines& in, std::string_view dice) {
    constexpr std::string_view kDice = "dice such as 2d6+10";
    const std::size_t d = dice.find('d');
    const std::size_t plus = dice.find_first_of("+-", d);
    if (d == std::string_view::npos) in.fail(kDice);
    const auto part = [&](std::string_view digits) {
      return std::clamp<std::int64_t>(in.number(digits, kDice), -1'000'000, 1'000'000);
    };
    const std::int64_t sides = part(dice.substr(0, plus).substr(d + 1));
    return (sides > 0 ? part(dice.substr(0, d)) * (sides + 1) / 2 : 0) +
           (plus == std::string_view::npos ? 0 : part(dice.substr(plus)));
  }

  Mob read_mob(Lines& in) {
    Mob mob;
    read_described(in, mob);
    constexpr std::string_view kHead = "a mob's flags, its alignment, and the type S or E";
    const auto head = in.fields(4, kHead);
    if (head.back() != "S" && head.back() != "E") in.fail(kHead);
    mob.actions = parse_flags(head[0]);
    if (head.size() < 10) mob.actions = mob.actions.without(MobFlag::unkillable);
    leave_out("mobs' magical affects", parse_flags(head[head.size() >= 10 ? 4 : 1]).any() ? 1 : 0);
    constexpr std::string_view kNumbers = "a mob's level, THAC0, armor class, hit points and damage";
    const auto numbers = in.fields(5, kNumbers);
    mob.armor_class = in.number(numbers[2], kNumbers);
    mob.mean_health = mean_of(in, numbers[3]);
    mob.mean_damage = mean_of(in, numbers[4]);
    mob.gold = in.number(in.fields(2, "a mob's gold and experience")[0], "a mob's gold and experience");
    in.fields(3, "a mob's two positions and its sex");
    while (head.back() == "E" && in.peek() != "E" && !ends_record(in.peek()))
      leave_out("mobs' abilities and attack verbs", in.line().empty() ? 0 : 1);
    if (head.back() == "E" && in.line() != "E") in.fail("the E that ends a mob");
    skip_trailer(in);
    return mob;
  }

  Object read_object(Lines& in) {
    Object object;
    read_described(in, object);
    constexpr std::string_view kHead = "an object's type and flags";
    const auto head = in.fields(3, kHead);
    object.type = ItemType{in.number(head[0], kHead)};
    object.extra = parse_flags(head[1]);
    object.wear = parse_flags(head[head.size() >= 9 ? 5 : 2]);
    const auto values = in.fields(4, "an object's four values");
    for (std::size_t index = 0; index < object.values.size(); ++index)
      object.values.at(index) = in.number(values[index], "an object's four values");
    leave_out("surplus fields", values.size() - object.values.size());
    const auto worth = in.fields(2, "an object's weight and cost");
    object.weight = in.number(worth[0], "an object's weight and cost");
    object.cost = in.number(worth[1], "an object's weight and cost");
    while (!ends_record(in.peek())) {
      if (const std::string_view block = in.line(); block == "E") {
        object.extras.push_back(read_extra(in));
      } else if (block == "A") {
        const auto apply = in.fields(2, "a stat and an amount");
        object.applies.emplace_back(Apply{in.number(apply[0], "a stat and an amount")},
                                    in.number(apply[1], "a stat and an amount"));
      } else {
        leave_out(block.starts_with("T ") ? "attachments of scripts" : "lines that a fork has added");
      }
    }
    return object;
  }

  void read_zone(Lines& in) {
    const auto number = in.next_record();
    if (!number) return;
    if (realm_.zones.contains(*number)) in.fail("a number that no other zone has");
    Zone zone;
    while (in.peek().ends_with('~')) {
      const std::string_view line = in.line();
      zone.builders = std::exchange(zone.name, line.substr(0, line.size() - 1));
    }
    constexpr std::string_view kHead = "a zone's first and last rooms, its lifespan and its reset mode";
    const auto head = in.fields(3, kHead);
    const std::size_t top = head.size() == 3 ? 0 : 1;
    zone.bottom = top == 1               ? in.number(head[0], kHead)
                  : realm_.zones.empty() ? 0
                                         : realm_.zones.rbegin()->second.top + 1;
    zone.top = in.number(head[top], kHead);
    zone.lifespan = in.number(head[top + 1], kHead);
    zone.mode = in.number(head[top + 2], kHead);
    for (std::string_view line = in.line(); line != "S" && !line.starts_with("S ") && !line.starts_with('$');
         line = in.line()) {
      if (!line.starts_with('*')) read_command(in, line, zone);
    }
    realm_.zones[*number] = std::move(zone);
  }

  void read_command(const Lines& in, std::string_view line, Zone& zone) {
    Command command{line.front()};
    if (std::string_view{"MOGEPDRZ"}.find(command.letter) == std::string_view::npos) {
      return leave_out(command.letter == 'T' || command.letter == 'V'
                           ? "attachments of scripts"
                           : "reset commands that a fork has added");
    }
    // Comments have no mark and may start with a digit, so exactly as many numbers are read as are wanted.
    const std::size_t wanted = command.letter == 'Z'                            ? 0
                               : command.letter == 'G' || command.letter == 'R' ? 2
                                                                                : 3;
    const std::vector<std::string_view> fields = split_words(line.substr(1));
    const std::string expected = fmt::format("{} numbers after {}", wanted + 1, command.letter);
    if (wanted > 0 && fields.size() <= wanted) in.fail(expected);
    for (std::size_t index = 0; index < wanted; ++index)
      command.args.at(index) = in.number(fields[index + 1], expected);
    zone.commands.push_back(command);
  }

  static std::int64_t percent_in(Lines& in) {
    const std::string_view field = first_word(in.line()).first;
    double rate = 0;
    if (std::from_chars(field.begin(), field.end(), rate).ec != std::errc{} || std::isnan(rate))
      in.fail("a shop's rate, such as 1.15");
    return std::lround(std::clamp(rate, 0.0, 1000.0) * 100);
  }

  /// A list ends with -1, or in the oldest files has a fixed length.
  std::vector<std::int64_t> read_list(Lines& in, std::optional<std::size_t> length) {
    std::vector<std::int64_t> list;
    for (std::size_t count = 0; count != length; ++count) {
      const std::string line = lowercase(in.line());
      std::int64_t value = 0;
      auto [rest, error] = std::from_chars(line.data(), line.data() + line.size(), value);
      if (error != std::errc{}) {
        const auto* name =
            std::ranges::find_if(kTypeNames, [&](std::string_view type) { return line.starts_with(type); });
        if (name == kTypeNames.end())
          in.fail("a number or a type of item in a shop's list, or the -1 that ends it");
        value = name - kTypeNames.begin();
        rest = line.data() + name->size();
      }
      if (value < 0 && !length) break;
      if (value >= 0) list.push_back(value);
      const std::string_view filter = trimmed({rest, line.data() + line.size()});
      leave_out("shops' filters on what they buy", filter.empty() || filter.starts_with(';') ? 0 : 1);
    }
    return list;
  }

  void read_shops(Lines& in) {
    const bool has_ends = in.peek().find("v3.0") != std::string_view::npos;
    if (!ends_record(in.peek())) in.line();
    const auto length = [&](std::size_t fixed) { return has_ends ? std::nullopt : std::optional{fixed}; };
    while (in.next_record()) {
      Shop& shop = realm_.shops.emplace_back(Shop{read_list(in, length(5))});
      shop.markup = percent_in(in);
      shop.buyback = percent_in(in);
      shop.bought_types = read_list(in, length(5));
      for (std::string& message : shop.messages) message = in.text();
      const auto next_number = [&](std::string_view what) {
        return in.number(first_word(in.line()).first, what);
      };
      next_number("a shopkeeper's temper");
      in.line();
      shop.keeper = next_number("the number of the shopkeeper");
      leave_out("shops' rules on whom they serve", next_number("whom the shop refuses") != 0 ? 1 : 0);
      read_list(in, length(1));
      std::array<std::int64_t, 4> hours{};
      for (std::int64_t& hour : hours) hour = next_number("a shop's hours");
      leave_out("shops' opening hours", hours[0] > 0 || hours[1] < 24 ? 1 : 0);
      skip_trailer(in);
    }
  }

  const std::string& folder_;
  const ReadWorldFile& read_;
  Realm realm_;
};

}  // namespace

Realm read_realm(const std::string& folder, const ReadWorldFile& read) {
  return RealmReader{folder, read}.run();
}

}  // namespace riffle::world::circle_import
