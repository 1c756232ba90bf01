#include "world/narration/narrator.hpp"

#include <utility>

#include "world/narration/narration.hpp"
#include "world/sight/naming.hpp"
#include "world/sight/sight.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {

std::string name_at(const World& world, const Glimpse& glimpse) {
  return name_of(*world.things.find_even_if_gone(glimpse.id), glimpse);
}
const Thing& subject_of(const World& world, ThingId id) { return *world.things.find_even_if_gone(id); }

void Narrator::react(World& world, const Event& event) {
  std::visit([&](const auto& fact) { narrate(world, fact); }, event);
}

void Narrator::after_chain(World& world) {
  for (const Place cell : world.chain.changed_cells) {
    for (Thing* player : witnesses(cell)) {
      Visit& visit = visit_of(*player);
      const bool has_live_map =
          visit.screen.keys || visit.connection.client.topics.grid || visit.watching == cell.level;
      if (!has_live_map) continue;
      visit.screen.view_changed = true;
      mark_for_presenting(world, *player);
    }
  }
  world.chain.changed_cells.clear();
}

}  // namespace riffle::world
