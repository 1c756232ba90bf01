#include "world/space/layout/layout.hpp"

#include "world/base/work.hpp"
#include "world/content/definitions/world_defs.hpp"
#include "world/space/layout/surveyed_layout.hpp"

namespace riffle::world {

std::shared_ptr<const Layout> lay_out(std::shared_ptr<const ZoneDef> zone, Seed seed) {
  count_work(cost::kDealtCell, cells_in(*zone));
  Rng rng{derive(seed, zone->id)};
  if (zone->kind == ZoneKind::grid) return lay_out_grid(std::move(zone), rng);
  return lay_out_rooms(std::move(zone), rng);
}

}  // namespace riffle::world
