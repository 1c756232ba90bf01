#include "server/storage/format_2.hpp"

#include <fmt/format.h>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include <initializer_list>
#include <utility>

#include "server/storage/rewriting.hpp"
#include "world/base/rng.hpp"
#include "world/base/words.hpp"
#include "world/engine/saving/json_parts.hpp"

// It spells out both formats and uses none of the world's types, so that it stays right when those change.
// Whatever it does not recognize it passes on as it is, for the world's strict reader to refuse.

namespace riffle::server {
namespace {

namespace json = boost::json;
using world::objects_at;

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

/// Takes those of `keys` that `from` has out of it.
json::object extracted(json::object& from, Names keys) {
  json::object part;
  for (const char* key : keys) {
    if (json::value* value = from.if_contains(key)) part[key] = std::move(*value);
    from.erase(key);
  }
  return part;
}

json::object in_format_2(const json::object& details) {
  json::object marked{{"format", 2}};
  marked.insert(details.begin(), details.end());
  return marked;
}

template <class Convert>
void convert_to_format_2(Database& database, const char* table, const char* about, const Convert& convert) {
  rewrite_details(database, table, about, [&](const OldRow& row, json::object& details) {
    convert(row, details);
    details = in_format_2(details);
  });
}

void migrate_characters(Database& database) {
  Statement put_boosts{database, "UPDATE positions SET details = ?2 WHERE character = ?1"};
  convert_to_format_2(database, "characters", "''", [&](const OldRow& row, json::object& details) {
    for (json::object* preferences : objects_at(details, "preferences")) {
      name_enum(*preferences, "color", kChoices);
      name_enum(*preferences, "screen_reader", kChoices);
    }
    if (const json::value* muted = details.if_contains("muted"); muted != nullptr && muted->is_bool()) {
      const bool is_muted = muted->get_bool();
      details.erase("muted");
      if (is_muted) details["mute"] = json::object{};
    }
    if (!details.contains("spent")) details["spent"] = json::array{};
    for (json::object* boost : objects_at(details, "boosts")) name_enum(*boost, "stat", kStats);
    if (details.contains("boosts"))
      put_boosts.run(row.rowid, json::serialize(in_format_2(extracted(details, {"boosts"}))));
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
  convert_to_format_2(database, "things", "definition", [&](const OldRow& row, json::object& details) {
    mark_spent_effects(row.about, details);
    if (details.contains("health"))
      details["body"] = extracted(details, {"health", "base_health", "mana", "home_zone", "home_spot"});
    if (json::value* copy = details.if_contains("was"); copy != nullptr && copy->is_object()) {
      name_enums_of_definition(copy->get_object());
      put_definition.run(row.about, json::serialize(in_format_2(copy->get_object())));
      details.erase("was");
    }
  });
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
  convert_to_format_2(database, "levels", "''", [](const OldRow&, json::object& details) {
    for (json::object* door : objects_at(details, "doors")) name_enum(*door, "state", kDoorStates);
  });
  convert_to_format_2(database, "records", "''", [](const OldRow&, json::object&) {});
}

}  // namespace riffle::server
