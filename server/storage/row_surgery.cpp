#include "server/storage/row_surgery.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "server/storage/schema.hpp"
#include "server/storage/sqlite.hpp"
#include "world/base/words.hpp"
#include "world/engine/saving/salvage.hpp"

namespace riffle::server {
namespace {

/// A table whose rows the world can do without.
struct DispensableTable {
  std::string_view name;
  std::string_view row_name;  ///< SQL for the name that `UnreadableRow` gives.
  std::string_view outcome;
};

constexpr auto kDispensableTables = std::to_array<DispensableTable>({
    {"levels", "instance || '/' || zone",
     "That level is dealt anew. What players had left there is kept for them."},
    {"maps", "character || '/' || instance || '/' || zone || '/' || chunk",
     "That part of one player's map is forgotten."},
    {"records", "book || '/' || number", "That entry is taken out of its book."},
    {"once_effects", "zone", "That zone's \"once\" effects are known by their order in its file."},
    {"memos", "zone", "Those vars and timers start empty."},
    {"escrows", "number || ''", "What that waiting handler had taken is not given back."},
    {"places", "instance || '/' || zone || '/' || spot",
     "That room is as its zone has it. If a script had made it, it is gone, and what players had left there "
     "is kept for them."},
    {"stores", "zone || '/' || store || '/' || key", "That row is taken out of its store."},
    {"bans", "kind || '/' || target", "That ban is lifted."},
    {"tokens", "hash", "That browser has to log in again."},
});

std::string sql_text(std::string_view text) { return "'" + world::replaced(text, "'", "''") + "'"; }

/// SQL for one member of the details, which need not be JSON.
std::string detail(std::string_view key) {
  return fmt::format("iif(json_valid(details), json_extract(details, '$.{}'), NULL)", key);
}

}  // namespace

RowSurgery::RowSurgery(Database& database) : database_(database) {
  database_.execute("CREATE TABLE IF NOT EXISTS set_aside (from_table TEXT, why TEXT, contents TEXT)");
}

std::string RowSurgery::text_from(const std::string& query) {
  Statement select{database_, query.c_str()};
  return select.next_row() ? select.text(0) : "";
}

void RowSurgery::copy_aside(const std::string& table, const std::string& condition, std::string_view why) {
  const std::string columns =
      text_from(fmt::format("SELECT group_concat(quote(name) || ', ' || iif(type = 'BLOB', 'hex(' || name || "
                            "')', name)) FROM pragma_table_info('{}')",
                            table));
  const std::string insert =
      fmt::format("INSERT INTO set_aside SELECT '{0}', ?, json_object({1}) FROM {0} WHERE {2}", table,
                  columns, condition);
  Statement{database_, insert.c_str()}.run(why);
}

void RowSurgery::move_aside(const std::string& table, const std::string& condition, std::string_view why) {
  copy_aside(table, condition, why);
  database_.execute(fmt::format("DELETE FROM {} WHERE {}", table, condition).c_str());
}

std::string RowSurgery::treat_thing(const std::string& condition, std::string_view why) {
  const std::string id = text_from("SELECT id FROM things WHERE " + condition);
  if (id.empty()) return "It was set aside with its holder.";
  if (!text_from("SELECT id FROM things WHERE kind = 'vault' AND zone NOT NULL AND id = " + id).empty())
    return treat_vault(id, why);
  const std::string what = text_from(fmt::format(R"sql(
    SELECT kind || iif(definition = '', '', ' ' || definition) || ', amount ' || amount || ', ' || coalesce(
      'carried by ' || (SELECT name FROM characters WHERE id = things.character),
      'inside thing ' || container, 'at ' || zone || ':' || spot, 'held by nobody')
    FROM things WHERE id = {})sql",
                                                 id));
  // In a loop of containers, the holder is itself inside this one.
  move_aside("things",
             fmt::format("container = {0} AND id = (SELECT container FROM things WHERE id = {0})", id), why);
  database_.execute(fmt::format(R"sql(
    UPDATE things SET
      (instance, zone, spot, character, container) =
        (SELECT instance, zone, spot, character, container FROM things WHERE id = {0}),
      details = iif(json_valid(details), json_remove(details, '$.worn', '$.worn_on'), details)
    WHERE container = {0})sql",
                                id)
                        .c_str());
  const bool held_any = database_.changes() > 0;
  move_aside("things", "id = " + id, why);
  return fmt::format("It was: {}. It is set aside{}.", what,
                     held_any ? ", and what it held is left in its place" : "");
}

std::string RowSurgery::treat_vault(const std::string& id, std::string_view why) {
  copy_aside("things", "id = " + id, why);
  const std::string first = text_from(fmt::format(R"sql(
    SELECT min(id) FROM things
    WHERE kind = 'vault' AND (zone, spot) = (SELECT zone, spot FROM things WHERE id = {}))sql",
                                                  id));
  database_.execute(fmt::format(R"sql(
    UPDATE things SET details = json_object('format', {2}), amount = min(amount, {3}) WHERE id = {0};
    UPDATE things SET container = {1} WHERE container = {0};
    UPDATE things SET amount = min(amount + (SELECT amount FROM things WHERE id = {0}), {3})
    WHERE id = {1} AND id <> {0};
    DELETE FROM things WHERE id = {0} AND id <> {1})sql",
                                id, first, current_format(), world::kMostGold)
                        .c_str());
  return first == id ? "That vault keeps its items and its gold."
                     : "Its items and its gold are in the other one.";
}

std::string RowSurgery::treat_character(const std::string& id, std::string_view why) {
  copy_aside("characters", "id = " + id, why);
  const std::string old_details = text_from("SELECT details FROM characters WHERE id = " + id);
  const world::SalvagedCharacter salvaged = world::salvage_character(old_details);
  const std::string update = fmt::format(R"sql(
    UPDATE characters SET
      details = ?1,
      name = coalesce((SELECT name FROM accounts WHERE id = characters.id), name),
      role = iif(role IN ('zone_builder', 'guide', 'moderator', 'builder', 'admin'), role, 'player'),
      gold = min(gold, ?2),
      experience = max(0, min(experience, ?2))
    WHERE id = {})sql",
                                         id);
  Statement{database_, update.c_str()}.run(salvaged.details, world::kMostGold);

  const bool has_borrowed_life =
      !text_from(fmt::format("SELECT coalesce({}, {}) FROM characters WHERE id = {}", detail("run"),
                             detail("trial"), id))
           .empty();
  const bool was_inside = !has_borrowed_life && bring_outside(id, old_details);
  if (!salvaged.was_read_in_part) {
    return fmt::format(
        "The character keeps their password{} and things. Their quests, class and options start afresh, and "
        "any mute or freeze is lifted.{}",
        was_inside ? "" : ", experience, gold",
        was_inside ? " They were in a run or a closed zone, and the gold and experience that waited outside "
                     "were in that row. A backup has them, for adjust."
                   : "");
  }
  if (salvaged.keys_left_out.empty()) return "That is put right, and the character keeps all else.";
  return fmt::format("The character keeps all but: {}.", fmt::join(salvaged.keys_left_out, ", "));
}

bool RowSurgery::bring_outside(const std::string& id, const std::string& old_details) {
  const std::string is_theirs = fmt::format("{} = {}", detail("owner"), id);
  const auto of_old = [&](std::string_view key) {
    return text_from(fmt::format("SELECT coalesce({}, {}) FROM (SELECT {} AS details)",
                                 detail(fmt::format("run.{}", key)), detail(fmt::format("trial.{}", key)),
                                 sql_text(old_details)));
  };
  const std::string any_sign = fmt::format("SELECT 1 FROM things WHERE {} AND ({} OR {})", is_theirs,
                                           detail("of_run"), detail("stashed"));
  if (of_old("gold").empty() && text_from(any_sign).empty()) return false;

  move_aside("things", fmt::format("{} AND {}", is_theirs, detail("of_run")), "it was of its owner's run");
  database_.execute(
      fmt::format(R"sql(
    UPDATE things SET details = json_remove(details, '$.stashed') WHERE {0};
    UPDATE positions SET instance = 0, zone = '', health = 1, mana = 0, details = '' WHERE character = {1};
    UPDATE characters SET gold = {2}, experience = {3} WHERE id = {1})sql",
                  is_theirs, id, world::parse_count(of_old("gold"), world::kMostGold).value_or(0),
                  world::parse_count(of_old("outside.experience"), world::kMostGold).value_or(0))
          .c_str());
  return true;
}

std::string RowSurgery::treat_position(const std::string& id, std::string_view why) {
  copy_aside("positions", "character = " + id, why);
  database_.execute(fmt::format(R"sql(
    INSERT INTO positions (character, instance, zone, spot, health, mana, turns, details)
    VALUES ({}, 0, '', '', 1, 0, 0, '')
    ON CONFLICT DO UPDATE SET health = 1, mana = 0, turns = max(0, min(turns, {})), details = '')sql",
                                id, world::kMostGold)
                        .c_str());
  return "The character has 1 health, and nothing is in force on them.";
}

std::string RowSurgery::treat_definition(const std::string& key, std::string_view why) {
  move_aside("definitions", "key = " + sql_text(key), why);
  Statement{database_, "INSERT INTO definitions (key, details) VALUES (?, ?)"}.run(
      key, world::details_of_blank_item(key));
  return fmt::format("Players keep their {}, which is defined anew from its zone's file at the next start.",
                     key);
}

std::string RowSurgery::treat_world(std::string_view why) {
  copy_aside("world", "id = 1", why);
  database_.execute(fmt::format(R"sql(
    INSERT OR IGNORE INTO identity VALUES (1, lower(hex(randomblob(4))), 0, 0);
    INSERT OR IGNORE INTO world VALUES (1, random(), 0, 0, 0);
    UPDATE world SET
      tick = iif(tick BETWEEN 0 AND {}, tick, 0),
      last_thing = max(last_thing, (SELECT coalesce(max(id), 0) FROM things)),
      last_instance = max(last_instance, (SELECT coalesce(max(instance), 0) FROM levels)))sql",
                                world::kMostGold)
                        .c_str());
  return "The world's clock and counters are set right.";
}

std::string RowSurgery::treat(const world::UnreadableRow& row) {
  const std::string& table = row.table();
  const std::string id{world::first_word(row.row()).first};
  const auto outcome = [&]() -> std::string {
    if (table == "world" || table == "identity" || row.why().starts_with("its id is beyond"))
      return treat_world(row.why());
    if (table == "characters") return treat_character(id, row.why());
    if (table == "positions") return treat_position(id, row.why());
    if (table == "definitions") return treat_definition(row.row(), row.why());
    if (table == "things" && row.why().starts_with("the table definitions has no copy"))
      return treat_definition(text_from("SELECT definition FROM things WHERE id = " + id), row.why());
    if (table == "things") return treat_thing("id = " + id, row.why());
    const auto* known = std::ranges::find(kDispensableTables, table, &DispensableTable::name);
    if (known == kDispensableTables.end()) return "It is left as it is.";
    move_aside(table, fmt::format("{} = {}", known->row_name, sql_text(row.row())), row.why());
    return std::string{known->outcome};
  };
  return fmt::format("{}. {}", row.what(), outcome());
}

std::vector<std::string> RowSurgery::mend_references() {
  std::vector<std::string> findings;
  const auto note = [&](std::string_view what) {
    if (const int rows = database_.changes(); rows > 0)
      findings.push_back(fmt::format("{}: {}.", world::counted(rows, "row"), what));
  };
  const std::string without_account =
      text_from("SELECT group_concat(name, ', ') FROM characters WHERE id NOT IN (SELECT id FROM accounts)");
  const std::string without_character = text_from(
      "SELECT group_concat(name, ', ') FROM accounts WHERE id NOT IN (SELECT id FROM characters) AND id IN "
      "(SELECT character FROM positions)");
  database_.execute(R"sql(
    INSERT INTO accounts (id, name, password_hash, created)
    SELECT id, name, '', 0 FROM characters WHERE id NOT IN (SELECT id FROM accounts))sql");
  note("a character's account was missing. It is made anew, and needs setpassword: " + without_account);
  database_.execute(fmt::format(R"sql(
    INSERT INTO characters (id, name, role, gold, experience, details)
    SELECT id, name, 'player', 0, 0, {} FROM accounts
    WHERE id NOT IN (SELECT id FROM characters) AND id IN (SELECT character FROM positions))sql",
                                sql_text(world::salvage_character("").details))
                        .c_str());
  note("an account's character was missing. It starts afresh, with its things: " + without_character);
  database_.execute(fmt::format(R"sql(
    UPDATE things SET container = NULL, character = {0}
    WHERE container NOT IN (SELECT id FROM things) AND {0} IN (SELECT id FROM characters))sql",
                                detail("owner"))
                        .c_str());
  note("a thing's container was missing. It is with its owner");
  for (const char* table : {"things", "positions", "maps"}) {
    move_aside(table, "character NOT IN (SELECT id FROM characters) AND character NOT NULL",
               "its character is missing");
    note(fmt::format("set aside from {}, since the character is missing", table));
  }
  move_aside("tokens", "account NOT IN (SELECT id FROM accounts)", "its account is missing");
  note("set aside from tokens, since the account is missing");
  return findings;
}

}  // namespace riffle::server
