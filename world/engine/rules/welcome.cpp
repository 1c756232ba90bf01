#include "world/engine/rules/welcome.hpp"

#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {

Objection check_welcome(const Thing& creature, Place place) {
  if (!is_unwelcome(creature, place)) return std::nullopt;
  return Refusal{worded<"move.not_invited", "That is somebody's house, and you have not been invited.">()};
}

Place outside_house(World& world, const Thing& player, Place house) {
  const Place atrium = written_room_at(world, house_in(house)->atrium);
  if (atrium && !is_barred(world, player, atrium)) return atrium;
  return resolve(world, player, home_of(world));
}

}  // namespace riffle::world
