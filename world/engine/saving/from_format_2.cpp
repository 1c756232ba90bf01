#include "world/engine/saving/from_format_2.hpp"

#include <algorithm>
#include <set>

#include "world/base/words.hpp"
#include "world/engine/saving/json_parts.hpp"

namespace riffle::world {
namespace {

namespace json = boost::json;

/// A guest's id was their number above this.
constexpr std::uint64_t kGuestIdsOfFormat2 = std::uint64_t{1} << 40U;

void rename_key(json::object& object, std::string_view from, std::string_view to) {
  json::value* found = object.if_contains(from);
  if (found == nullptr) return;
  json::value value = std::move(*found);
  object.erase(from);
  object[to] = std::move(value);
}

/// Riffle 0.2.0 wrote the start of a color as "at" or as "begin", depending on how it had been linked.
void respell_colors(json::value& value) {
  if (json::array* list = value.if_array()) std::ranges::for_each(*list, respell_colors);
  json::object* object = value.if_object();
  if (object == nullptr) return;
  for (json::object* run : objects_at(*object, "colors")) rename_key(*run, "begin", "at");
  for (auto& member : *object) respell_colors(member.value());
}

/// Format 2 kept the bank and the quests of an imported game beside the life that waits outside, and not in
/// it.
void move_career_outside(json::object& from, json::object& borrowed_life) {
  json::value* found = from.if_contains("career");
  if (found == nullptr) return;
  for (json::object* outside : objects_at(borrowed_life, "outside")) (*outside)["career"] = *found;
  from.erase("career");
}

/// Those that are blank are left out.
json::array list_of_ids(const std::set<CharacterId>& ids) {
  json::array list;
  for (const CharacterId id : ids) {
    if (id != CharacterId{}) list.emplace_back(id.value);
  }
  return list;
}

/// In a handover, a row's details are JSON within a string.
template <class Convert>
void convert_details_of(json::object& row, const Convert& convert) {
  std::optional<json::object> details = parse_object(text_at(row, "details"));
  if (!details) return;
  (*details)["format"] = 3;
  convert(*details);
  row["details"] = json::serialize(*details);
}

}  // namespace

void FromFormat2::add_character(std::string_view name, CharacterId id) { ids_[lowercase(name)] = id; }

CharacterId FromFormat2::id_of(std::string_view name) {
  if (const std::optional<std::uint64_t> guest = guest_number_in(name)) {
    last_guest_ = std::max(last_guest_, *guest);
    return {kGuestIdsOfFormat2 + *guest};
  }
  const auto found = ids_.find(lowercase(name));
  return found != ids_.end() ? found->second : CharacterId{};
}

void FromFormat2::convert_character(json::object& details) {
  for (json::object* trial : objects_at(details, "trial")) move_career_outside(*trial, *trial);
  for (json::object* run : objects_at(details, "run")) move_career_outside(details, *run);
  for (json::object* preferences : objects_at(details, "preferences")) {
    json::value* ignored = preferences->if_contains("ignored");
    if (ignored == nullptr || !ignored->is_array()) continue;
    std::set<CharacterId> ids;
    for (const json::value& name : ignored->get_array()) {
      if (name.is_string()) ids.insert(id_of(name.get_string()));
    }
    *ignored = list_of_ids(ids);
  }
}

void FromFormat2::convert_record(std::string_view book, json::object& details) {
  // A group's score has a + between its names.
  const std::string names = replaced(text_at(details, "name"), "+", " ");
  std::set<CharacterId> authors;
  for (const std::string_view name : split_words(names)) authors.insert(id_of(name));
  if (json::array by = list_of_ids(authors); !by.empty()) details["by"] = std::move(by);

  constexpr std::string_view kReportOfSomeone = "report of ";
  const std::string text = text_at(details, "text");
  if (book != "reports" || !text.starts_with(kReportOfSomeone)) return;
  const CharacterId about = id_of(first_word(std::string_view{text}.substr(kReportOfSomeone.size())).first);
  if (about != CharacterId{}) details["about"] = about.value;
}

void FromFormat2::convert_definition(json::object& details) {
  for (auto& member : details) respell_colors(member.value());
  for (json::object* effect : objects_at(details, "effects")) effect->erase("kinds");
}

void FromFormat2::convert_once_effects(json::object& details) {
  for (json::object* entry : objects_at(details, "effects")) {
    entry->erase("kinds");
    // Format 2 did not note which ones players had had, so they may have had any.
    (*entry)["had"] = true;
  }
}

std::string FromFormat2::converted_handover(const std::string& json) {
  std::optional<json::object> handover = parse_object(json);
  if (!handover) return json;
  (*handover)["format"] = 3;
  for (json::object* guest : objects_at(*handover, "guests"))
    convert_details_of(*guest, [this](json::object& details) { convert_character(details); });
  for (const char* table : {"positions", "things"}) {
    for (json::object* row : objects_at(*handover, table)) convert_details_of(*row, [](json::object&) {});
  }
  for (json::object* stay : objects_at(*handover, "stays"))
    (*stay)["reply_to"] = id_of(text_at(*stay, "reply_to")).value;
  for (json::object* said : objects_at(*handover, "channels")) {
    rename_key(*said, "talker", "name");
    (*said)["author"] = id_of(text_at(*said, "name")).value;
    json::object line{{"text", text_at(*said, "line")}};
    if (const json::value* runs = said->if_contains("runs")) line["colors"] = *runs;
    said->erase("runs");
    respell_colors((*said)["line"] = std::move(line));
  }
  return json::serialize(*handover);
}

}  // namespace riffle::world
