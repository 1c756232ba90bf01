#include "server/session/structured.hpp"

#include <fmt/format.h>

#include "world/content/documents/document.hpp"

namespace riffle::server {
namespace {

using world::string_literal;

template <class Items, class Spell>
std::string each_of(const Items& items, const Spell& spell) {
  std::string json;
  for (const auto& item : items) json.append(json.empty() ? "" : ",").append(spell(item));
  return json;
}

Structured describe(const world::Vitals& v) {
  return {"Char.Vitals",
          fmt::format(R"({{"hp":{},"maxhp":{},"mp":{},"maxmp":{},"xp":{},"maxxp":{},"level":{},"gold":{}}})",
                      v.health, v.max_health, v.mana, v.max_mana, v.experience, v.next_level_at, v.level,
                      v.gold)};
}

Structured describe(const world::RoomInfo& room) {
  const std::string exits = each_of(room.exits, [](const world::RoomInfo::Exit& exit) {
    const auto side = world::parse_direction(exit.name);
    return fmt::format("{}:{}", string_literal(side ? facts(*side).brief : exit.name), exit.number);
  });
  return {"Room.Info",
          fmt::format(R"({{"num":{},"name":{},"area":{},"zone":{},"environment":"{}","exits":{{{}}}}})",
                      room.number, string_literal(room.title), string_literal(room.area),
                      string_literal(room.zone), room.grid ? "grid" : "room", exits)};
}

Structured describe(const world::Speech& message) {
  const world::Speech::Utterance& speech = *message.said;
  return {kSpeechName,
          fmt::format(R"({{"channel":{},"talker":{},"text":{}}})", string_literal(speech.channel),
                      string_literal(speech.talker), string_literal(speech.line))};
}

Structured describe(const world::MapView& map) {
  const std::string rows =
      each_of(map.rows, [](const world::Text& row) { return string_literal(row.chars); });
  return {"Riffle.Map",
          fmt::format(R"({{"grid":{},"x":{},"y":{},"rows":[{}]}})", map.grid, map.you.x, map.you.y, rows)};
}

Structured describe(const world::MapStale& stale) {
  return {"Riffle.MapStale", fmt::format(R"({{"zone":{}}})", string_literal(stale.zone))};
}

Structured describe(const world::Inventory& inventory) {
  const std::string items = each_of(inventory.items, [](const world::Inventory::Entry& item) {
    const std::string contents =
        item.contents.empty() ? ""
                              : fmt::format(R"(,"contents":[{}])", each_of(item.contents, string_literal));
    return fmt::format(R"({{"name":{},"slot":{}{}}})", string_literal(item.name), string_literal(item.slot),
                       contents);
  });
  return {"Riffle.Inventory", fmt::format(R"({{"heft":{},"strength":{},"items":[{}]}})", inventory.heft,
                                          inventory.strength, items)};
}

Structured describe(const world::QuestLog& log) {
  const std::string quests = each_of(log.quests, [](const world::QuestLog::Entry& quest) {
    return fmt::format(R"({{"id":{},"name":{},"finished":{},"step":{},"done":{},"needed":{}}})",
                       string_literal(quest.id), string_literal(quest.name), quest.is_finished,
                       string_literal(quest.step), quest.done, quest.needed);
  });
  return {"Riffle.Quests", fmt::format(R"({{"quests":[{}]}})", quests)};
}

Structured describe(const world::GoalProgress& goal) {
  return {"Riffle.Goal", fmt::format(R"({{"text":{},"done":{},"needed":{}}})", string_literal(goal.text),
                                     goal.done, goal.needed)};
}

}  // namespace

std::optional<Structured> structured(const world::Message& message) {
  return std::visit(
      [](const auto& one) -> std::optional<Structured> {
        if constexpr (requires { describe(one); }) return describe(one);
        return std::nullopt;
      },
      message);
}

}  // namespace riffle::server
