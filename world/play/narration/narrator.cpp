#include "world/play/narration/narrator.hpp"

#include <utility>

#include "world/base/work.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/play/narration/narration.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {

namespace {

/// With more cells than this, to ask who sees each is more work than to draw every map again.
constexpr std::size_t kMostCellsLookedAt = 50;

/// Whether the player has a live map that is not already due to be drawn again.
bool may_need_redrawing(const Thing& player) {
  const Visit& visit = visit_of(player);
  const bool has_live_map =
      visit.screen.keys || visit.connection.client.topics.has_map() || visit.is_watching();
  return has_live_map && !(visit.screen.view_changed && (visit.is_to_be_presented || visit.redraw));
}

void redraw_for(World& world, Thing& player) {
  screen_of(player).view_changed = true;
  mark_for_presenting(world, player);
}

void redraw_all_of(World& world, const Level& level) {
  count_work(cost::kLookup, level.players.size());
  for (const auto* lookers : {&level.players, &level.watchers}) {
    for (Thing* player : *lookers) {
      if (may_need_redrawing(*player)) redraw_for(world, *player);
    }
  }
}

}  // namespace

std::string name_at(const World& world, const Glimpse& glimpse) {
  return name_of(*world.things.find_even_if_gone(glimpse.id), glimpse);
}
const Thing& subject_of(const World& world, ThingId id) { return *world.things.find_even_if_gone(id); }

void Narrator::react(World& world, const Event& event) {
  std::visit(
      [&](const auto& fact) {
        if constexpr (requires { fact.is_told; }) {
          if (fact.is_told) return;
        }
        narrate(world, fact);
      },
      event);
}

void Narrator::after_chain(World& world) {
  // The maps are looked at once, when the last of many things has been handled.
  if (world.gathering.is_open) return;
  std::vector<Place>& cells = world.chain.changed_cells;
  if (cells.size() > kMostCellsLookedAt) {
    const auto repeats = std::ranges::unique(cells, {}, &Place::level);
    cells.erase(repeats.begin(), repeats.end());
    for (const Place cell : cells) redraw_all_of(world, *cell.level);
  } else {
    for (const Place cell : cells) {
      for (Thing* player : witnesses(cell, may_need_redrawing)) redraw_for(world, *player);
    }
  }
  cells.clear();
}

}  // namespace riffle::world
