#include "server/storage/format_2.hpp"

#include <fmt/format.h>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include <initializer_list>
#include <utility>

#include "world/base/rng.hpp"
#include "world/base/words.hpp"

// It spells out both formats and uses none of the world's types, so that it stays right when those change.
// Whatever it does not recognize it passes on as it is, for the world's strict reader to refuse.

namespace riffle::server {
namespace {

namespace json = boost::json;

/// An enumeration's names, in the order of the numbers that format 1 saved.
using Names = std::initializer_list<const char*>;
const Names kChoices{"automatic", "on", "off"};
const Names kStats{"strength", "hittability", "damage", "max_health", "light"};
const Names kDoorStates{"open", "closed", "locked"};
const Names kSlots{"weapon", "shield", "light",  "head",  "neck", "body", "cloak", "arms",
                   "wrist",  "hands",  "finger", "waist", "legs", "feet", "held"};
const Names kTriggers{"entered",   "met", "picked_up", "worn",   "used",
                      "talked_to", "hit", "struck",    "killed", "reset"};
const Names kAffects{"target", "actor"};
const Names kOnces{"no", "per_reset", "per_player"};

void name_enum(json::object& object, std::string_view key, Names names) {
  json::value* value = object.if_contains(key);
  if (value == nullptr || !value->is_int64()) return;
  const std::int64_t number = value->get_int64();
  if (number >= 0 && number < std::ssize(names)) *value = std::data(names)[number];
}

/// The object under `key`, or each of the list of them.
std::vector<json::object*> objects_at(json::object& object, std::string_view key) {
  json::value* value = object.if_contains(key);
  if (value == nullptr) return {};
  if (value->is_object()) return {&value->get_object()};
  std::vector<json::object*> objects;
  if (json::array* list = value->if_array()) {
    for (json::value& element : *list) {
      if (element.is_object()) objects.push_back(&element.get_object());
    }
  }
  return objects;
}

/// Takes those of `keys` that `from` has out of it.
json::object extracted(json::object& from, Names keys) {
  json::object part;
  for (const char* key : keys) {
    if (json::value* value = from.if_contains(key)) part[key] = std::move(*value);
    from.erase(key);
  }
  return part;
}

std::string in_format_2(const json::object& details) {
  json::object marked{{"format", 2}};
  marked.insert(details.begin(), details.end());
  return json::serialize(marked);
}

struct OldRow {
  std::int64_t rowid = 0;
  std::string name;  ///< As errors give it.
  std::string definition;
  std::string details;
};

/// Lets `convert` change the details of each row of a table. `name` and `definition` are SQL.
template <class Convert>
void rewrite_details(Database& database, const char* table, const char* name, const char* definition,
                     const Convert& convert) {
  std::vector<OldRow> rows;
  const std::string query =
      fmt::format("SELECT rowid, {}, {}, details FROM {} ORDER BY rowid", name, definition, table);
  for (Statement select{database, query.c_str()}; select.next_row();)
    rows.push_back({select.integer(0), select.text(1), select.text(2), select.text(3)});

  Statement update{database, fmt::format("UPDATE {} SET details = ?2 WHERE rowid = ?1", table).c_str()};
  for (const OldRow& row : rows) {
    boost::system::error_code error;
    json::value parsed = json::parse(row.details, error);
    if (error || !parsed.is_object())
      throw world::UnreadableRow(table, row.name, "its details are cut short, or are not a JSON object");
    convert(row, parsed.get_object());
    update.run(row.rowid, in_format_2(parsed.get_object()));
  }
}

/// An alias could hold a password, which would be shown by `alias` and copied into every recording. Each such
/// command is cut short before it.
std::string without_passwords(std::string_view alias) {
  const std::size_t end = std::min(alias.find(';'), alias.size());
  std::string command{alias.substr(0, end)};
  const auto [typed_word, rest] = world::first_word(alias.substr(0, end));
  const std::string word = world::lowercase(typed_word);
  const auto [name, after_name] = world::first_word(rest);
  const auto is_literal = [](std::string_view secret) {
    return secret.find_first_not_of("$*123456789 ") != std::string_view::npos || secret.find('$') != 0;
  };
  if (word == "setpassword" && !after_name.empty() && is_literal(after_name))
    command = fmt::format("{} {}", word, name);
  if (word.size() >= 3 && std::string_view{"password"}.starts_with(word) && !rest.empty() && is_literal(rest))
    command = word;
  return end == alias.size() ? command : command + ";" + without_passwords(alias.substr(end + 1));
}

void migrate_characters(Database& database) {
  Statement put_boosts{database, "UPDATE positions SET details = ?2 WHERE character = ?1"};
  rewrite_details(
      database, "characters", "id || ' (' || name || ')'", "''",
      [&](const OldRow& row, json::object& details) {
        for (json::object* preferences : objects_at(details, "preferences")) {
          name_enum(*preferences, "color", kChoices);
          name_enum(*preferences, "screen_reader", kChoices);
          for (json::object* alias : objects_at(*preferences, "aliases")) {
            if (json::value* means = alias->if_contains("means"); means != nullptr && means->is_string())
              *means = without_passwords(means->get_string());
          }
        }
        if (const json::value* muted = details.if_contains("muted"); muted != nullptr && muted->is_bool()) {
          const bool is_muted = muted->get_bool();
          details.erase("muted");
          if (is_muted) details["mute"] = json::object{};
        }
        if (!details.contains("spent")) details["spent"] = json::array{};
        for (json::object* boost : objects_at(details, "boosts")) name_enum(*boost, "stat", kStats);
        if (details.contains("boosts"))
          put_boosts.run(row.rowid, in_format_2(extracted(details, {"boosts"})));
      });
}

void name_enums_of_definition(json::object& item) {
  name_enum(item, "wear", kSlots);
  for (json::object* effect : objects_at(item, "effects")) {
    name_enum(*effect, "on", kTriggers);
    name_enum(*effect, "affects", kAffects);
    name_enum(*effect, "once", kOnces);
    for (json::object* boost : objects_at(*effect, "boost")) name_enum(*boost, "stat", kStats);
  }
}

/// A thing listed its spent effects by position. Now it has the marks that characters and levels always had.
void mark_spent_effects(const std::string& definition, json::object& thing) {
  json::value* spent = thing.if_contains("spent");
  if (spent == nullptr || !spent->is_array()) return;
  for (json::value& index : spent->get_array()) {
    if (!index.is_int64()) continue;
    index =
        static_cast<std::int64_t>(world::stable_hash(fmt::format("{}#{}", definition, index.get_int64())));
  }
}

void migrate_things(Database& database) {
  // Where copies differ, the newest item's is kept.
  Statement put_definition{database, "REPLACE INTO definitions (key, details) VALUES (?, ?)"};
  rewrite_details(database, "things", "id", "definition", [&](const OldRow& row, json::object& details) {
    mark_spent_effects(row.definition, details);
    if (details.contains("health"))
      details["body"] = extracted(details, {"health", "base_health", "mana", "home_zone", "home_spot"});
    if (json::value* copy = details.if_contains("was"); copy != nullptr && copy->is_object()) {
      name_enums_of_definition(copy->get_object());
      put_definition.run(row.definition, in_format_2(copy->get_object()));
      details.erase("was");
    }
  });
}

/// Format 1 let a password into the audit log if `setpassword` came through an alias or the full screen.
void erase_audited_passwords(Database& database) {
  std::vector<std::pair<std::int64_t, std::string>> lines;
  for (Statement select{database, "SELECT id, line FROM audit WHERE line LIKE 'setpassword % %'"};
       select.next_row();)
    lines.emplace_back(select.integer(0), select.text(1));
  Statement update{database, "UPDATE audit SET line = ?2 WHERE id = ?1"};
  for (const auto& [id, line] : lines)
    update.run(id, fmt::format("setpassword {}", world::first_word(world::first_word(line).second).first));
}

}  // namespace

void migrate_to_format_2(Database& database) {
  database.execute(R"sql(
    ALTER TABLE positions ADD COLUMN details TEXT NOT NULL DEFAULT '';
    ALTER TABLE bans ADD COLUMN until INTEGER;
    ALTER TABLE bans ADD COLUMN guests_from INTEGER NOT NULL DEFAULT 0;

    CREATE TABLE definitions (
      key     TEXT PRIMARY KEY,
      details TEXT NOT NULL
    ) STRICT;

    CREATE TABLE memos (
      zone    TEXT PRIMARY KEY,
      details TEXT NOT NULL
    ) STRICT;

    CREATE TABLE once_effects (
      zone    TEXT PRIMARY KEY,
      details TEXT NOT NULL
    ) STRICT;

    CREATE TABLE tokens (
      hash    TEXT PRIMARY KEY,
      account INTEGER NOT NULL REFERENCES accounts DEFERRABLE INITIALLY DEFERRED,
      expires INTEGER NOT NULL
    ) STRICT;
  )sql");
  migrate_characters(database);
  migrate_things(database);
  rewrite_details(database, "levels", "zone || ' of instance ' || instance", "''",
                  [](const OldRow&, json::object& details) {
                    for (json::object* door : objects_at(details, "doors"))
                      name_enum(*door, "state", kDoorStates);
                  });
  rewrite_details(database, "records", "number || ' of ' || book", "''", [](const OldRow&, json::object&) {});
  erase_audited_passwords(database);
}

}  // namespace riffle::server
