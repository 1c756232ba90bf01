#include "server/session/structured.hpp"

#include <fmt/format.h>

#include "server/session/json_array.hpp"
#include "world/base/words.hpp"
#include "world/language/measures.hpp"

namespace riffle::server {
namespace {

Structured named(std::string_view name, const boost::json::object& body) {
  return {name, boost::json::serialize(body)};
}

Structured describe(const world::Vitals& vitals) {
  boost::json::object body{{"hp", vitals.health},     {"maxhp", vitals.max_health},
                           {"mp", vitals.mana},       {"maxmp", vitals.max_mana},
                           {"xp", vitals.experience}, {"maxxp", vitals.next_level_at},
                           {"level", vitals.level},   {"gold", vitals.gold}};
  if (!vitals.fields.empty()) {
    boost::json::object& fields = body["fields"].emplace_object();
    for (const auto& [name, text] : vitals.fields) fields[name] = text;
  }
  return named("Char.Vitals", body);
}

Structured describe(const world::RoomInfo& room) {
  boost::json::object exits;
  for (const world::RoomInfo::Exit& exit : room.exits) {
    const auto side = world::parse_direction(exit.name);
    exits[side ? facts(*side).brief : std::string_view{exit.name}] = exit.number;
  }
  return named("Room.Info", {{"num", room.number},
                             {"name", room.title},
                             {"area", room.area},
                             {"zone", room.zone},
                             {"environment", room.grid ? "grid" : "room"},
                             {"exits", std::move(exits)}});
}

Structured describe(const world::Speech& message) {
  const world::Speech::Utterance& speech = *message.said;
  return named(kSpeechName, {{"channel", speech.channel}, {"talker", speech.talker}, {"text", speech.line}});
}

Structured describe(const world::MapView& map) {
  const auto plain = [](const world::Text& row) { return std::string_view{row.chars}; };
  return named(
      "Riffle.Map",
      {{"grid", map.grid}, {"x", map.you.x}, {"y", map.you.y}, {"rows", json_array(map.rows, plain)}});
}

Structured describe(const world::MapStale& stale) { return named("Riffle.MapStale", {{"zone", stale.zone}}); }

Structured describe(const world::Inventory& inventory) {
  const auto entry = [](const world::Inventory::Entry& item) {
    boost::json::object json{{"name", item.name}, {"slot", item.slot}};
    if (!item.contents.empty()) json["contents"] = json_array(item.contents);
    return json;
  };
  return named("Riffle.Inventory", {{"heft", inventory.heft},
                                    {"strength", inventory.strength},
                                    {"items", json_array(inventory.items, entry)}});
}

Structured describe(const world::QuestLog& log) {
  const auto entry = [](const world::QuestLog::Entry& quest) {
    return boost::json::object{{"id", quest.id},     {"name", quest.name}, {"finished", quest.is_finished},
                               {"step", quest.step}, {"done", quest.done}, {"needed", quest.needed}};
  };
  return named("Riffle.Quests", {{"quests", json_array(log.quests, entry)}});
}

Structured describe(const world::GoalProgress& goal) {
  return named("Riffle.Goal", {{"text", goal.text}, {"done", goal.done}, {"needed", goal.needed}});
}

}  // namespace

Structured status_labels() {
  using enum world::Measure;
  boost::json::object labels;
  for (const auto& [key, measure] : {std::pair{"hp", health},
                                     {"mp", mana},
                                     {"xp", experience},
                                     {"level", level},
                                     {"gold", gold},
                                     {"heft", heft},
                                     {"strength", strength}}) {
    if (world::shows(measure)) labels[key] = world::capitalized(world::word_for(measure));
  }
  return named("Char.StatusVars", labels);
}

std::optional<Structured> structured(const world::Message& message) {
  return message.visit([](const auto& one) -> std::optional<Structured> {
    if constexpr (requires { describe(one); }) return describe(one);
    return std::nullopt;
  });
}

}  // namespace riffle::server
