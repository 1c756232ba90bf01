#include "world/engine/saving/salvage.hpp"

#include "world/engine/saving/details.hpp"
#include "world/engine/saving/json_parts.hpp"
#include "world/engine/saving/place_fields.hpp"

namespace riffle::world {
namespace {

template <class Row>
void add_bad_rows(const std::vector<Row>& table, std::vector<UnreadableRow>& bad) {
  for (const Row& row : table) {
    try {
      static_cast<void>(read_record(row));
    } catch (const UnreadableRow& error) {
      bad.push_back(error);
    }
  }
}

bool is_a_readable_character(const boost::json::object& details) {
  std::vector<UnreadableRow> bad;
  add_bad_rows(std::vector{CharacterRow{.details = boost::json::serialize(details)}}, bad);
  return bad.empty();
}

}  // namespace

std::vector<UnreadableRow> rows_with_bad_details(const Rows& rows) {
  std::vector<UnreadableRow> bad;
  add_bad_rows(rows.characters, bad);
  add_bad_rows(rows.positions, bad);
  add_bad_rows(rows.things, bad);
  add_bad_rows(rows.levels, bad);
  add_bad_rows(rows.records, bad);
  add_bad_rows(rows.definitions, bad);
  add_bad_rows(rows.once_effects, bad);
  add_bad_rows(rows.script_states, bad);
  add_bad_rows(rows.escrows, bad);
  add_bad_rows(rows.stores, bad);
  add_bad_rows(rows.places, bad);
  return bad;
}

SalvagedCharacter salvage_character(const std::string& details) {
  boost::json::object kept = boost::json::parse(details_of(CharacterRecord{}, Preferences{})).as_object();
  const std::optional<boost::json::object> parts = parse_object(details);
  SalvagedCharacter salvaged{.was_read_in_part = parts.has_value()};
  for (const auto& part : parts.value_or(boost::json::object{})) {
    boost::json::object trial = kept;
    trial[part.key()] = part.value();
    if (is_a_readable_character(trial)) {
      kept = std::move(trial);
    } else {
      salvaged.keys_left_out.emplace_back(part.key());
    }
  }
  salvaged.details = boost::json::serialize(kept);
  return salvaged;
}

std::string details_of_blank_item(const std::string& key) {
  ItemDef item;
  item.key = key;
  item.name = "a " + key.substr(key.find(':') + 1);
  return details_of(item);
}

}  // namespace riffle::world
