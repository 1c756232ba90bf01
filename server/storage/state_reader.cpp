#include "server/storage/state_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "world/base/enum_names.hpp"

namespace riffle::server {
namespace {

/// A value that no version of the server would have written.
class ForeignValue : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The row that a query is at, by the names of its columns.
class Columns {
 public:
  Columns(const Statement& statement, std::span<const std::string_view> names)
      : statement_(statement), names_(names) {}

  [[nodiscard]] bool is_null(std::string_view column) const { return statement_.is_null(index_of(column)); }
  [[nodiscard]] std::string text(std::string_view column) const { return statement_.text(index_of(column)); }
  [[nodiscard]] std::span<const std::byte> blob(std::string_view column) const {
    return statement_.blob(index_of(column));
  }

  template <class Number = std::int64_t>
  [[nodiscard]] Number number(std::string_view column) const {
    const std::int64_t value = statement_.integer(index_of(column));
    // Seeds take all 64 bits, and are saved as signed numbers.
    if (sizeof(Number) < sizeof value && !std::in_range<Number>(value))
      throw ForeignValue(fmt::format("its {} is out of range", column));
    return static_cast<Number>(value);
  }

  template <class Id>
  [[nodiscard]] Id id(std::string_view column) const {
    return {number<decltype(Id::value)>(column)};
  }

  template <class Enum>
  [[nodiscard]] Enum named(std::string_view column) const {
    const std::string name = text(column);
    if (const auto value = world::enum_named<Enum>(name)) return *value;
    throw ForeignValue(
        fmt::format("its {} \"{}\" is none of {}", column, name, fmt::join(world::names_of(Enum{}), ", ")));
  }

  [[nodiscard]] std::chrono::sys_seconds time(std::string_view column) const {
    return std::chrono::sys_seconds{std::chrono::seconds{number(column)}};
  }
  [[nodiscard]] world::LevelKey level() const { return {id<world::InstanceId>("instance"), text("zone")}; }
  [[nodiscard]] world::SavedPlace place() const { return {level(), text("spot")}; }

 private:
  [[nodiscard]] int index_of(std::string_view column) const {
    const auto found = std::ranges::find(names_, column);
    if (found == names_.end()) throw std::logic_error(fmt::format("the column {} was not selected", column));
    return static_cast<int>(found - names_.begin());
  }

  const Statement& statement_;
  std::span<const std::string_view> names_;
};

struct Query {
  std::string table;
  std::vector<std::string_view> columns;
  std::vector<std::string_view> key;  ///< Orders the rows, and names one that cannot be read.
  std::string_view join;
};

template <class Take>
void for_each_row(Database& database, const Query& query, const Take& take) {
  const std::string sql = fmt::format("SELECT {} FROM {} {} ORDER BY {}", fmt::join(query.columns, ", "),
                                      query.table, query.join, fmt::join(query.key, ", "));
  Statement statement{database, sql.c_str()};
  const Columns row{statement, query.columns};

  try {
    while (statement.next_row()) take(row);
  } catch (const ForeignValue& value) {
    std::vector<std::string> key;
    for (const std::string_view column : query.key) key.push_back(row.text(column));
    throw world::UnreadableRow(query.table, fmt::format("{}", fmt::join(key, "/")), value.what());
  }
}

template <class Convert>
auto select(Database& database, const Query& query, const Convert& convert) {
  std::vector<std::invoke_result_t<Convert, Columns>> rows;
  for_each_row(database, query, [&](const Columns& row) { rows.push_back(convert(row)); });
  return rows;
}

std::optional<world::WorldRow> read_world(Database& database) {
  const auto rows =
      select(database, {"world", {"id", "seed", "tick", "last_thing", "last_instance"}, {"id"}},
             [](const Columns& row) {
               return world::WorldRow{.seed = row.id<world::Seed>("seed"),
                                      .tick = {row.number("tick")},
                                      .last_thing = row.id<world::ThingSerial>("last_thing"),
                                      .last_instance = row.id<world::InstanceId>("last_instance")};
             });
  return rows.empty() ? std::nullopt : std::optional{rows.front()};
}

std::vector<world::CharacterRow> read_characters(Database& database) {
  const Query query{"characters", {"id", "name", "role", "gold", "experience", "details"}, {"id"}};
  return select(database, query, [](const Columns& row) {
    return world::CharacterRow{.id = row.id<world::CharacterId>("id"),
                               .name = row.text("name"),
                               .role = row.named<world::Role>("role"),
                               .gold = row.number("gold"),
                               .experience = row.number("experience"),
                               .details = row.text("details")};
  });
}

std::vector<world::PositionRow> read_positions(Database& database) {
  const Query query{"positions",
                    {"character", "instance", "zone", "spot", "health", "mana", "turns", "details"},
                    {"character"}};
  return select(database, query, [](const Columns& row) {
    return world::PositionRow{.character = row.id<world::CharacterId>("character"),
                              .place = row.place(),
                              .health = row.number<int>("health"),
                              .mana = row.number<int>("mana"),
                              .turns = row.number("turns"),
                              .details = row.text("details")};
  });
}

std::vector<world::LevelRow> read_levels(Database& database) {
  const Query query{"levels", {"instance", "zone", "seed", "deal", "details"}, {"instance", "zone"}};
  return select(database, query, [](const Columns& row) {
    return world::LevelRow{.key = row.level(),
                           .seed = row.id<world::Seed>("seed"),
                           .deal = row.id<world::DealNumber>("deal"),
                           .details = row.text("details")};
  });
}

std::vector<world::MapRow> read_maps(Database& database) {
  const Query query{"maps",
                    {"character", "instance", "zone", "chunk", "deal", "bits"},
                    {"character", "instance", "zone", "chunk"},
                    "JOIN levels USING (instance, zone, deal)"};
  return select(database, query, [](const Columns& row) {
    world::MapRow map{.character = row.id<world::CharacterId>("character"),
                      .level = row.level(),
                      .chunk = row.number<std::uint32_t>("chunk"),
                      .deal = row.id<world::DealNumber>("deal")};
    const std::span<const std::byte> bytes = row.blob("bits");
    if (bytes.size() != sizeof map.bits) throw ForeignValue("its bits have the wrong size");
    for (std::size_t index = 0; index < bytes.size(); ++index)
      map.bits[index / 8] |= std::to_integer<std::uint64_t>(bytes[index]) << (index % 8 * 8);
    return map;
  });
}

std::vector<world::RecordRow> read_records(Database& database) {
  const Query query{"records", {"book", "number", "details"}, {"book", "number"}};
  return select(database, query, [](const Columns& row) {
    return world::RecordRow{.key = {row.text("book"), row.number("number")}, .details = row.text("details")};
  });
}

std::vector<world::DefinitionRow> read_definitions(Database& database) {
  const Query query{"definitions", {"key", "details"}, {"key"}};
  return select(database, query, [](const Columns& row) {
    return world::DefinitionRow{row.text("key"), row.text("details")};
  });
}

std::vector<world::OnceRow> read_once_effects(Database& database) {
  const Query query{"once_effects", {"zone", "details"}, {"zone"}};
  return select(database, query,
                [](const Columns& row) { return world::OnceRow{row.text("zone"), row.text("details")}; });
}

std::vector<world::ScriptStateRow> read_script_states(Database& database) {
  const Query query{"memos", {"zone", "details"}, {"zone"}};
  return select(database, query, [](const Columns& row) {
    return world::ScriptStateRow{row.text("zone"), row.text("details")};
  });
}

std::vector<world::EscrowRow> read_escrows(Database& database) {
  return select(database, {"escrows", {"number", "details"}, {"number"}}, [](const Columns& row) {
    return world::EscrowRow{row.number("number"), row.text("details")};
  });
}

std::vector<world::PlaceRow> read_places(Database& database) {
  const Query query{"places", {"instance", "zone", "spot", "details"}, {"instance", "zone", "spot"}};
  return select(database, query,
                [](const Columns& row) { return world::PlaceRow{row.place(), row.text("details")}; });
}

std::vector<world::StoreRow> read_stores(Database& database) {
  const Query query{"stores", {"zone", "store", "key", "details"}, {"zone", "store", "key"}};
  return select(database, query, [](const Columns& row) {
    return world::StoreRow{{row.text("zone"), row.text("store"), row.text("key")}, row.text("details")};
  });
}

LastNumbers read_last_numbers(Database& database) {
  const auto rows =
      select(database, {"identity", {"id", "last_character", "last_guest"}, {"id"}}, [](const Columns& row) {
        return LastNumbers{row.id<world::CharacterId>("last_character"),
                           row.number<std::uint64_t>("last_guest")};
      });
  if (rows.empty()) throw world::UnreadableRow("identity", "1", "it is missing");
  return rows.front();
}

world::Boxed<OldPassword> old_password_in(const Columns& row) {
  if (row.number("has_old_password") == 0) return {};
  return world::Boxed{OldPassword{.setting = row.text("old_setting"),
                                  .kept_length = row.number<int>("old_length"),
                                  .file_time = row.number("old_file_time"),
                                  .given_once = row.text("given_once")}};
}

std::vector<AccountRow> read_accounts(Database& database) {
  const Query query{"accounts",
                    {"id", "name", "password_hash", "created", "last_login", "last_host", "is_cleared",
                     "has_old_password", "old_setting", "old_length", "old_file_time", "given_once"},
                    {"id"}};
  return select(database, query, [](const Columns& row) {
    return AccountRow{.id = row.id<world::CharacterId>("id"),
                      .name = row.text("name"),
                      .password_hash = row.text("password_hash"),
                      .created = row.time("created"),
                      .old_password = old_password_in(row),
                      .last_login = row.time("last_login"),
                      .last_host = row.text("last_host"),
                      .is_cleared = row.number("is_cleared") != 0};
  });
}

std::vector<TokenRow> read_tokens(Database& database) {
  return select(database, {"tokens", {"hash", "account", "expires"}, {"hash"}}, [](const Columns& row) {
    return TokenRow{row.text("hash"), row.id<world::CharacterId>("account"), row.time("expires")};
  });
}

std::vector<BanRow> read_bans(Database& database) {
  const Query query{
      "bans", {"kind", "target", "reason", "banned_by", "since", "until", "guests_from"}, {"kind", "target"}};
  std::vector<BanRow> bans = select(database, query, [](const Columns& row) {
    return BanRow{.key = {row.named<BanKind>("kind"), row.text("target")},
                  .reason = row.text("reason"),
                  .by = row.text("banned_by"),
                  .since = row.time("since"),
                  .until = row.is_null("until") ? std::nullopt : std::optional{row.time("until")},
                  .guests_from = row.id<world::Origin>("guests_from")};
  });
  std::ranges::sort(bans, {}, &BanRow::key);
  return bans;
}

}  // namespace

void read_things(Database& database, const std::function<void(world::ThingRow&&)>& take) {
  const Query query{
      "things",
      {"id", "kind", "definition", "amount", "details", "instance", "zone", "spot", "character", "container"},
      {"id"}};
  for_each_row(database, query, [&](const Columns& row) {
    world::ThingRow thing{.id = row.id<world::ThingSerial>("id"),
                          .kind = row.named<world::ThingKind>("kind"),
                          .definition = row.text("definition"),
                          .amount = row.number("amount"),
                          .details = row.text("details")};
    if (!row.is_null("container")) {
      thing.holder = row.id<world::ThingSerial>("container");
    } else if (!row.is_null("character")) {
      thing.holder = row.id<world::CharacterId>("character");
    } else {
      thing.holder = row.place();
    }
    take(std::move(thing));
  });
}

std::string read_world_id(Database& database) {
  Statement select{database, "SELECT world FROM identity"};
  return select.next_row() ? select.text(0) : "";
}

SavedState read_state(Database& database) {
  SavedState state = read_all_but_things(database);
  read_things(database, [&](world::ThingRow&& row) { state.world.things.push_back(std::move(row)); });
  return state;
}

SavedState read_all_but_things(Database& database) {
  return {.world = {.world = read_world(database),
                    .characters = read_characters(database),
                    .positions = read_positions(database),

                    .levels = read_levels(database),
                    .maps = read_maps(database),
                    .records = read_records(database),
                    .definitions = read_definitions(database),
                    .once_effects = read_once_effects(database),
                    .script_states = read_script_states(database),
                    .escrows = read_escrows(database),
                    .stores = read_stores(database),
                    .places = read_places(database)},
          .accounts = read_accounts(database),
          .bans = read_bans(database),
          .tokens = read_tokens(database),
          .last = read_last_numbers(database)};
}

}  // namespace riffle::server
