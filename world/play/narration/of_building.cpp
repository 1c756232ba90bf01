#include "world/base/words.hpp"
#include "world/language/wording.hpp"
#include "world/play/narration/narration.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {

void narrate(World& world, const TrialChanged& change) {
  tell(world, change.player,
       {change.has_begun
            ? worded<"closed_zone.entered",
                     "This zone is closed to players. Your things wait outside, and nothing that you gain "
                     "here leaves.">()
            : worded<"closed_zone.left",
                     "You have your own things back, and are as you were before the closed zone.">(),
        Color::gray});
}

void narrate(World& world, const Faded& faded) {
  tell(world, faded.holder,
       worded<"closed_zone.conjured_fades", "{Thing} fades. It cannot leave the zone where it was conjured.">(
           faded.name));
}

}  // namespace riffle::world
