#include "world/rulesets/circle/players/house_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/players/c_struct.hpp"
#include "world/rulesets/circle/players/rent_file.hpp"
#include "world/rulesets/circle/players/tagged_line.hpp"

namespace riffle::world::circle_import {
namespace {

/// The sizes of a vnum, a `long` and a `time_t` in the build that wrote the file.
struct HouseWidths {
  std::size_t vnum = 0;
  std::size_t id = 0;
  std::size_t time = 0;
};
/// These are 64-bit Unix, 32-bit Unix and Windows, as tbaMUD comes and then with wider vnums.
constexpr std::array<HouseWidths, 6> kHouseWidths{
    {{2, 8, 8}, {2, 4, 4}, {2, 4, 8}, {4, 8, 8}, {4, 4, 4}, {4, 4, 8}}};

/// Reads a `house_control_rec`. It gives nothing if the bytes cannot be one.
std::optional<OldHouse> read_house_record(CStruct& record, HouseWidths widths) {
  constexpr int kMostGuests = 10;
  constexpr int kDirections = 10;
  constexpr std::size_t kSpares = 8;
  const auto vnum = [&] {
    const std::int64_t number = record.number(widths.vnum);
    return as_vnum(widths.vnum == 2 ? static_cast<std::uint16_t>(number) : narrowed(number));
  };
  const auto is_a_time = [](UnixTime time) { return time == static_cast<std::uint32_t>(time); };
  OldHouse house;
  house.room = vnum();
  house.atrium = vnum();
  house.exit = narrowed(record.number(2));
  house.built = record.number(widths.time);
  const bool is_private = record.number(4) == 0;  // The old game has no other mode.
  house.owner = record.number(widths.id);
  const std::int64_t guests = record.number(4);
  for (int index = 0; index < kMostGuests; ++index) {
    const OldId guest = record.number(widths.id);
    if (index < guests) house.guests.push_back(guest);
  }
  house.last_paid = record.number(widths.time);
  record.skip(widths.id, kSpares);
  const bool has_a_place = house.room != kNothing && house.exit >= 0 && house.exit < kDirections;
  const bool has_people =
      house.owner > 0 && house.owner == narrowed(house.owner) && guests == std::ssize(house.guests);
  const bool has_times = is_a_time(house.built) && is_a_time(house.last_paid);
  if (!record.is_whole() || !is_private || !has_a_place || !has_people || !has_times) return std::nullopt;
  return house;
}

struct HouseRecords {
  std::vector<OldHouse> houses;
  std::vector<std::size_t> damaged;  ///< They count from 1.
};

HouseRecords read_house_records(std::string_view bytes, HouseWidths widths) {
  HouseRecords records;
  for (std::size_t number = 1; !bytes.empty(); ++number) {
    CStruct record{bytes};
    if (std::optional<OldHouse> house = read_house_record(record, widths)) {
      records.houses.push_back(*std::move(house));
    } else {
      records.damaged.push_back(number);
    }
    bytes.remove_prefix(std::min(record.size(), bytes.size()));
  }
  return records;
}

/// The file does not say which build wrote it, so this takes the widths that make sense of the most.
HouseRecords best_house_records(std::string_view bytes) {
  std::vector<HouseRecords> tries;
  for (const HouseWidths widths : kHouseWidths) tries.push_back(read_house_records(bytes, widths));
  return *std::ranges::max_element(tries, {}, [](const HouseRecords& records) {
    return std::pair{records.houses.size(), records.damaged.empty()};
  });
}

}  // namespace

std::vector<OldHouse> read_house_files(const LibFiles& files) {
  const Origin control = files.start_of("etc/hcontrol");
  HouseRecords records = best_house_records(files.bytes("etc/hcontrol").value_or(""));
  if (!records.damaged.empty()) {
    files.remarks().refuse(
        control, fmt::format("record {} of this binary file is damaged, or not as tbaMUD saves one; "
                             "that leaves out {}",
                             records.damaged.front(), counted(std::ssize(records.damaged), "house")));
  }
  std::vector<OldHouse> houses;
  std::set<std::string> read;
  for (OldHouse& house : records.houses) {
    const std::string file = fmt::format("{}.house", house.room);
    if (!read.insert(file).second) {
      files.remarks().warn(control,
                           fmt::format("house {} is listed twice, and the first counts", house.room));
      continue;
    }
    house.origin = control;
    house.items = read_house_items(files, "house/" + file);
    houses.push_back(std::move(house));
  }
  for (const std::string& file : files.list("house")) {
    if (file.ends_with(".house") && !read.contains(file))
      files.remarks().leave_out(files.start_of("house/" + file), "files of items whose house is gone");
  }
  return houses;
}

}  // namespace riffle::world::circle_import
