#include "server/storage/state_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/storage/schema.hpp"

namespace riffle::server {
namespace {

/// A value that no version of the server would have written.
class ForeignValue : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class Enum, std::size_t Count>
Enum named(const std::string& name, const std::array<std::string_view, Count>& names) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end())
    throw ForeignValue(fmt::format("\"{}\" is none of {}", name, fmt::join(names, ", ")));
  return static_cast<Enum>(found - names.begin());
}

std::chrono::sys_seconds time_at(const Statement& row, int column) {
  return std::chrono::sys_seconds{std::chrono::seconds{row.integer(column)}};
}

world::LevelKey level_at(const Statement& row, int column) {
  return {row.id<world::InstanceId>(column), row.text(column + 1)};
}

world::SavedPlace place_at(const Statement& row, int column) {
  return {level_at(row, column), row.text(column + 2)};
}

world::WorldRow world_row(const Statement& row) {
  return {.seed = row.id<world::Seed>(1),
          .tick = {row.integer(2)},
          .last_thing = row.id<world::ThingSerial>(3),
          .last_instance = row.id<world::InstanceId>(4)};
}

world::CharacterRow character_row(const Statement& row) {
  return {.id = row.id<world::CharacterId>(0),
          .name = row.text(1),
          .role = named<world::Role>(row.text(2), kSavedRoles),
          .gold = row.integer(3),
          .experience = row.integer(4),
          .details = row.text(5)};
}

world::PositionRow position_row(const Statement& row) {
  return {.character = row.id<world::CharacterId>(0),
          .place = place_at(row, 1),
          .health = static_cast<int>(row.integer(4)),
          .mana = static_cast<int>(row.integer(5)),
          .turns = row.integer(6)};
}

world::ThingRow thing_row(const Statement& row) {
  world::ThingRow thing{.id = row.id<world::ThingSerial>(0),
                        .kind = named<world::ThingKind>(row.text(1), kSavedThingKinds),
                        .definition = row.text(2),
                        .amount = row.integer(3),
                        .holder = place_at(row, 5),
                        .details = row.text(4)};
  if (!row.is_null(8)) thing.holder = row.id<world::CharacterId>(8);
  if (!row.is_null(9)) thing.holder = row.id<world::ThingSerial>(9);
  return thing;
}

world::LevelRow level_row(const Statement& row) {
  return {.key = level_at(row, 0),
          .seed = row.id<world::Seed>(2),
          .deal = row.id<world::DealNumber>(3),
          .details = row.text(4)};
}

world::MapRow map_row(const Statement& row) {
  world::MapRow map{.character = row.id<world::CharacterId>(2),
                    .level = level_at(row, 0),
                    .chunk = static_cast<std::uint32_t>(row.integer(3)),
                    .deal = row.id<world::DealNumber>(4)};
  const std::span<const std::byte> bytes = row.blob(5);
  if (bytes.size() != sizeof map.bits) throw ForeignValue("a remembered map has the wrong size");
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    map.bits[i / 8] |= std::to_integer<std::uint64_t>(bytes[i]) << (i % 8 * 8);
  }
  return map;
}

world::RecordRow record_row(const Statement& row) {
  return {.key = {row.text(0), row.integer(1)}, .details = row.text(2)};
}

AccountRow account_row(const Statement& row) {
  return {.id = row.id<world::CharacterId>(0),
          .name = row.text(1),
          .password_hash = row.text(2),
          .created = time_at(row, 3)};
}

BanRow ban_row(const Statement& row) {
  return {.key = {named<BanKind>(row.text(0), kSavedBanKinds), row.text(1)},
          .reason = row.text(2),
          .by = row.text(3),
          .since = time_at(row, 4)};
}

template <class Row>
std::vector<Row> select(Database& database, const char* query, Row (*convert)(const Statement&)) {
  std::vector<Row> rows;
  Statement statement{database, query};
  while (statement.next_row()) rows.push_back(convert(statement));
  return rows;
}

}  // namespace

SavedState read_state(Database& database) {
  try {
    SavedState state;
    world::Rows& rows = state.world;
    for (const world::WorldRow& only : select(database, "SELECT * FROM world", world_row)) rows.world = only;
    rows.characters = select(database, "SELECT * FROM characters ORDER BY id", character_row);
    rows.positions = select(database, "SELECT * FROM positions ORDER BY character", position_row);
    rows.things = select(database, "SELECT * FROM things ORDER BY id", thing_row);
    rows.levels = select(database, "SELECT * FROM levels ORDER BY instance, zone", level_row);
    rows.maps = select(database,
                       "SELECT maps.* FROM maps JOIN levels USING (instance, zone, deal) "
                       "ORDER BY character, instance, zone, chunk",
                       map_row);
    rows.records = select(database, "SELECT * FROM records ORDER BY book, number", record_row);
    state.accounts = select(database, "SELECT * FROM accounts ORDER BY id", account_row);
    state.bans = select(database, "SELECT * FROM bans", ban_row);
    std::ranges::sort(state.bans, {}, &BanRow::key);
    return state;
  } catch (const ForeignValue& value) {
    refuse_damaged(database.file(), value.what());
  }
}

}  // namespace riffle::server
