#include "server/storage/batch_writer.hpp"

#include <fmt/format.h>

#include "world/base/enum_names.hpp"

namespace riffle::server {
namespace {

/// Any player can add refused commands to the audit log, so those go once this many entries follow them.
constexpr std::int64_t kRefusalLifetime = 100'000;

std::int64_t unix_time(std::chrono::sys_seconds time) { return time.time_since_epoch().count(); }

/// Little-endian, so that a database can move between machines.
std::array<std::byte, 64> packed(const std::array<std::uint64_t, 8>& bits) {
  std::array<std::byte, 64> bytes{};
  for (std::size_t i = 0; i < bytes.size(); ++i)
    bytes[i] = static_cast<std::byte>(bits[i / 8] >> (i % 8 * 8));
  return bytes;
}

}  // namespace

// Rows that others refer to are updated in place: REPLACE would delete them first, and search for orphans.
BatchWriter::BatchWriter(Database& database)
    : database_(&database),
      begin_(database, "BEGIN IMMEDIATE"),
      commit_(database, "COMMIT"),
      put_world_(database,
                 "REPLACE INTO world (id, seed, tick, last_thing, last_instance) VALUES (1, ?, ?, ?, ?)"),
      put_account_(
          database,
          "INSERT INTO accounts (id, name, password_hash, created, last_login, last_host, is_cleared, "
          "has_old_password, old_setting, old_length, old_file_time, given_once) "
          "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) "
          "ON CONFLICT (id) DO UPDATE SET name = ?2, password_hash = ?3, created = ?4, last_login = ?5, "
          "last_host = ?6, is_cleared = ?7, has_old_password = ?8, old_setting = ?9, old_length = ?10, "
          "old_file_time = ?11, given_once = ?12"),
      put_character_(
          database,
          "INSERT INTO characters (id, name, role, gold, experience, details) "
          "VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
          "ON CONFLICT (id) DO UPDATE SET name = ?2, role = ?3, gold = ?4, experience = ?5, details = ?6"),
      update_position_(database,
                       "UPDATE positions SET instance = ?2, zone = ?3, spot = ?4, health = ?5, mana = ?6, "
                       "turns = ?7, details = ?8 WHERE character = ?1"),
      insert_position_(
          database,
          "INSERT INTO positions (character, instance, zone, spot, health, mana, turns, details) "
          "VALUES (?, ?, ?, ?, ?, ?, ?, ?)"),
      put_thing_(database,
                 "INSERT INTO things (id, kind, definition, amount, details, instance, zone, spot, "
                 "character, container) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) "
                 "ON CONFLICT (id) DO UPDATE SET kind = ?2, definition = ?3, amount = ?4, details = ?5, "
                 "instance = ?6, zone = ?7, spot = ?8, character = ?9, container = ?10"),
      put_level_(database,
                 "REPLACE INTO levels (instance, zone, seed, deal, details) VALUES (?, ?, ?, ?, ?)"),
      put_map_(database,
               "REPLACE INTO maps (instance, zone, character, chunk, deal, bits) VALUES (?, ?, ?, ?, ?, ?)"),
      put_record_(database, "REPLACE INTO records (book, number, details) VALUES (?, ?, ?)"),
      put_definition_(database, "REPLACE INTO definitions (key, details) VALUES (?, ?)"),
      put_once_effects_(database, "REPLACE INTO once_effects (zone, details) VALUES (?, ?)"),
      put_script_state_(database, "REPLACE INTO memos (zone, details) VALUES (?, ?)"),
      put_escrow_(database, "REPLACE INTO escrows (number, details) VALUES (?, ?)"),
      put_place_(database, "REPLACE INTO places (instance, zone, spot, details) VALUES (?, ?, ?, ?)"),
      put_store_row_(database, "REPLACE INTO stores (zone, store, key, details) VALUES (?, ?, ?, ?)"),
      put_last_numbers_(
          database,
          "UPDATE identity SET last_character = max(last_character, ?), last_guest = max(last_guest, ?)"),
      put_ban_(database,
               "REPLACE INTO bans (kind, target, reason, banned_by, since, until, guests_from) "
               "VALUES (?, ?, ?, ?, ?, nullif(?, 0), ?)"),
      put_audit_(database, "INSERT INTO audit (time, who, line, allowed) VALUES (?, ?, ?, ?)"),
      put_token_(database, "REPLACE INTO tokens (hash, account, expires) VALUES (?, ?, ?)"),
      remove_token_(database, "DELETE FROM tokens WHERE hash = ?"),
      remove_thing_(database, "DELETE FROM things WHERE id = ?"),
      remove_level_(database, "DELETE FROM levels WHERE instance = ? AND zone = ?"),
      remove_all_maps_(database, "DELETE FROM maps WHERE instance = ? AND zone = ?"),
      remove_map_(database, "DELETE FROM maps WHERE instance = ? AND zone = ? AND character = ?"),
      remove_record_(database, "DELETE FROM records WHERE book = ? AND number = ?"),
      remove_escrow_(database, "DELETE FROM escrows WHERE number = ?"),
      remove_place_(database, "DELETE FROM places WHERE instance = ? AND zone = ? AND spot = ?"),
      remove_store_row_(database, "DELETE FROM stores WHERE zone = ? AND store = ? AND key = ?"),
      remove_ban_(database, "DELETE FROM bans WHERE kind = ? AND target = ?"),
      remove_old_refusal_(database, "DELETE FROM audit WHERE id = last_insert_rowid() - ? AND NOT allowed") {}

void BatchWriter::commit(std::span<const SaveBatch> batches) {
  try {
    begin_.run();
    for (const SaveBatch& batch : batches) write(batch);
    commit_.run();
  } catch (...) {
    database_->roll_back();
    throw;
  }
}

void BatchWriter::write(const SaveBatch& batch) {
  for (const AccountRow& row : batch.accounts) {
    const OldPassword old = row.old_password ? *row.old_password : OldPassword{};
    put_account_.run(row.id, row.name, row.password_hash, unix_time(row.created), unix_time(row.last_login),
                     row.last_host, static_cast<int>(row.is_cleared),
                     static_cast<int>(row.old_password.has_value()), old.setting, old.kept_length,
                     old.file_time, old.given_once);
  }
  if (batch.last != LastNumbers{})
    put_last_numbers_.run(batch.last.character, static_cast<std::int64_t>(batch.last.guest));
  remove(batch.world);
  put(batch.world.rows);
  for (const BanKey& key : batch.lifted_bans) remove_ban_.run(world::enum_name(key.kind), key.target);
  for (const BanRow& row : batch.bans) {
    put_ban_.run(world::enum_name(row.key.kind), row.key.target, row.reason, row.by, unix_time(row.since),
                 row.until ? unix_time(*row.until) : 0, row.guests_from);
  }
  for (const TokenRow& row : batch.tokens) put_token_.run(row.hash, row.account, unix_time(row.expires));
  for (const std::string& hash : batch.ended_tokens) remove_token_.run(hash);
  for (const AuditRow& row : batch.audit) {
    put_audit_.run(unix_time(row.time), row.who, row.line, row.allowed ? 1 : 0);
    remove_old_refusal_.run(kRefusalLifetime);
  }
  for (const world::CharacterId id : batch.world.removed_characters)
    remove_rows_of(id, {"maps WHERE character", "positions WHERE character", "characters WHERE id"});
  for (const world::CharacterId id : batch.removed_accounts)
    remove_rows_of(id, {"tokens WHERE account", "accounts WHERE id"});
}

// Too rare to be worth preparing.
void BatchWriter::remove_rows_of(world::CharacterId id, std::initializer_list<const char*> tables) {
  for (const char* table : tables)
    Statement{*database_, fmt::format("DELETE FROM {} = ?", table).c_str()}.run(id);
}

void BatchWriter::remove(const world::Changes& changes) {
  for (const world::ThingSerial id : changes.removed_things) remove_thing_.run(id);
  for (const world::LevelKey& key : changes.removed_levels) {
    remove_level_.run(key.instance, key.zone);
    remove_all_maps_.run(key.instance, key.zone);
  }
  for (const auto& [character, level] : changes.forgotten_maps) {
    if (character) {
      remove_map_.run(level.instance, level.zone, *character);
    } else {
      remove_all_maps_.run(level.instance, level.zone);
    }
  }
  for (const world::RecordKey& key : changes.removed_records) remove_record_.run(key.book, key.number);
  for (const std::int64_t number : changes.removed_escrows) remove_escrow_.run(number);
  for (const auto& [level, spot] : changes.removed_places)
    remove_place_.run(level.instance, level.zone, spot);
  for (const auto& [zone, store, key] : changes.removed_store_rows) remove_store_row_.run(zone, store, key);
}

void BatchWriter::put(const world::Rows& rows) {
  if (const auto& row = rows.world)
    put_world_.run(row->seed, row->tick.count, row->last_thing, row->last_instance);
  for (const world::CharacterRow& row : rows.characters) {
    put_character_.run(row.id, row.name, world::enum_name(row.role), row.gold, row.experience, row.details);
  }
  for (const world::PositionRow& row : rows.positions) put(row);
  for (const world::ThingRow& row : rows.things) put(row);
  for (const world::LevelRow& row : rows.levels) {
    put_level_.run(row.key.instance, row.key.zone, row.seed, row.deal, row.details);
  }
  for (const world::MapRow& row : rows.maps) {
    put_map_.run(row.level.instance, row.level.zone, row.character, row.chunk, row.deal, packed(row.bits));
  }
  for (const world::RecordRow& row : rows.records) put_record_.run(row.key.book, row.key.number, row.details);
  for (const world::DefinitionRow& row : rows.definitions) put_definition_.run(row.key, row.details);
  for (const world::OnceRow& row : rows.once_effects) put_once_effects_.run(row.zone, row.details);
  for (const world::ScriptStateRow& row : rows.script_states) put_script_state_.run(row.zone, row.details);
  for (const world::EscrowRow& row : rows.escrows) put_escrow_.run(row.number, row.details);
  for (const auto& [place, details] : rows.places)
    put_place_.run(place.level.instance, place.level.zone, place.spot, details);
  for (const world::StoreRow& row : rows.stores)
    put_store_row_.run(row.key.zone, row.key.store, row.key.key, row.details);
}

// The busiest row by far. It nearly always exists, and a plain update is the cheapest way to write it.
void BatchWriter::put(const world::PositionRow& row) {
  const auto run = [&row](Statement& statement) {
    const auto& [level, spot] = row.place;
    statement.run(row.character, level.instance, level.zone, spot, row.health, row.mana, row.turns,
                  row.details);
  };
  run(update_position_);
  if (database_->changes() == 0) run(insert_position_);
}

void BatchWriter::put(const world::ThingRow& row) {
  const auto held_by = [&](const auto&... holder) {
    put_thing_.run(row.id, world::enum_name(row.kind), row.definition, row.amount, row.details, holder...);
  };
  constexpr std::nullopt_t kNull = std::nullopt;
  std::visit(world::Overloaded{
                 [&](const world::SavedPlace& at) {
                   held_by(at.level.instance, at.level.zone, at.spot, kNull, kNull);
                 },
                 [&](world::CharacterId character) { held_by(kNull, kNull, kNull, character, kNull); },
                 [&](world::ThingSerial container) { held_by(kNull, kNull, kNull, kNull, container); },
             },
             row.holder);
}

}  // namespace riffle::server
