#include "world/narration/narrator.hpp"

#include <utility>

#include "world/base/work.hpp"
#include "world/narration/narration.hpp"
#include "world/sight/naming.hpp"
#include "world/sight/sight.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {

namespace {

constexpr std::size_t kMostCellsLookedAt = 50;

std::vector<Thing*> all_who_look_at(const Level& level) {
  std::vector<Thing*> players = level.players;
  players.insert(players.end(), level.watchers.begin(), level.watchers.end());
  count_work(cost::kLookup, players.size());
  return players;
}

}  // namespace

std::string name_at(const World& world, const Glimpse& glimpse) {
  return name_of(*world.things.find_even_if_gone(glimpse.id), glimpse);
}
const Thing& subject_of(const World& world, ThingId id) { return *world.things.find_even_if_gone(id); }

void Narrator::react(World& world, const Event& event) {
  std::visit([&](const auto& fact) { narrate(world, fact); }, event);
}

void Narrator::after_chain(World& world) {
  std::vector<Place>& cells = world.chain.changed_cells;
  // When very much has changed, to ask who sees each cell is more work than to draw every map again.
  const bool is_upheaval = cells.size() > kMostCellsLookedAt;
  if (is_upheaval) {
    const auto repeats = std::ranges::unique(cells, {}, &Place::level);
    cells.erase(repeats.begin(), repeats.end());
  }
  for (const Place cell : cells) {
    for (Thing* player : is_upheaval ? all_who_look_at(*cell.level) : witnesses(cell)) {
      Visit& visit = visit_of(*player);
      const bool has_live_map =
          visit.screen.keys || visit.connection.client.topics.grid || visit.watching == cell.level;
      if (!has_live_map) continue;
      visit.screen.view_changed = true;
      mark_for_presenting(world, *player);
    }
  }
  cells.clear();
}

}  // namespace riffle::world
