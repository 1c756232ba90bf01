#include "world/scripting/lua/picking.hpp"

#include "world/play/view/telling.hpp"

namespace riffle::world {

std::vector<Thing*> items_among(const ScriptCall& call, std::vector<Thing*> things, int argument) {
  if (!call.has(argument)) return only(std::move(things), [](const Thing& thing) { return !thing.creature; });
  const std::string key = call.key(argument, DefinitionKind::item);
  return only(std::move(things), [&](const Thing& thing) { return thing.item && thing.item->key == key; });
}

std::vector<Thing*> monsters_among(const ScriptCall& call, std::vector<Thing*> things, int argument) {
  const std::string key = call.has(argument) ? call.key(argument, DefinitionKind::monster) : "";
  return only(std::move(things), [&](const Thing& thing) {
    return thing.monster && !thing.is_dying() && (key.empty() || thing.monster->key == key);
  });
}

std::vector<Thing*> players_among(std::vector<Thing*> things) {
  return only(std::move(things),
              [](const Thing& thing) { return thing.is_player() && !is_unseen_staff(thing); });
}

void send_to_all(World& world, const std::vector<Thing*>& players, Text text, const Thing* but) {
  const Prose line{std::move(text)};
  for (Thing* player : players) {
    if (player != but) send(world, *player, line);
  }
}

}  // namespace riffle::world
