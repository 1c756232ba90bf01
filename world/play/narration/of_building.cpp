#include "world/base/words.hpp"
#include "world/play/narration/narration.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {

void narrate(World& world, const TrialChanged& change) {
  tell(world, change.player,
       {change.has_begun ? "This zone is closed to players. Your things wait outside, and nothing that you "
                           "gain here leaves."
                         : "You have your own things back, and are as you were before the closed zone.",
        Color::gray});
}

void narrate(World& world, const Faded& faded) {
  tell(world, faded.holder,
       capitalized(faded.name) + " fades. It cannot leave the zone where it was conjured.");
}

}  // namespace riffle::world
