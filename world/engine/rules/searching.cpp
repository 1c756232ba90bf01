#include "world/engine/rules/searching.hpp"

#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"

namespace riffle::world {

void apply(World& world, const Search& search) {
  constexpr int kSearchRadius = 2;
  const Place here = search.actor.place();
  bool found_any = false;
  for (Thing* thing : things_around(here, kSearchRadius)) {
    if (!thing->is_hidden()) continue;
    if (here.level->grid() != nullptr &&
        !is_line_clear(*here.level, point_of(here), point_of(thing->place())))
      continue;
    world.ledger.edit(*thing).known = found_any = true;
    world.emit(Found{search.actor.id, thing->id});
  }
  world.emit(Searched{search.actor.id, found_any});
}

}  // namespace riffle::world
