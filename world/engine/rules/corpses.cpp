#include "world/engine/rules/corpses.hpp"

#include <algorithm>
#include "world/engine/rules/lost_property.hpp"
#include "world/engine/state/holding.hpp"

namespace riffle::world {
namespace {

constexpr Ticks kTimeACorpseLies = seconds(3600);

}  // namespace

void leave_lying(World& world, Thing& corpse, const Thing& owner) {
  expire_after(world, corpse, kTimeACorpseLies);

  std::vector<LyingCorpse>& lying = world.lying_corpses;
  count_work(cost::kLookup, lying.size());
  std::erase_if(lying, [&](const LyingCorpse& other) {
    const Thing* found = world.things.find(other.corpse);
    return found == nullptr || found->is_kept();
  });
  const Culprit culprit = culprit_of(owner);
  lying.push_back({corpse.id, culprit});
  if (std::ranges::count(lying, culprit, &LyingCorpse::culprit) > world.settings.corpses_per_address)
    carry_home(world, *world.things.find(std::ranges::find(lying, culprit, &LyingCorpse::culprit)->corpse));
}

void carry_home(World& world, Thing& corpse) {
  world.emit(CorpseCarriedHome{id_of(world.player(corpse.claim().by))});
  keep_at_home(world, corpse);
}

void settle_corpse(World& world, Thing& corpse) {
  const Place home = lost_property_office(world, *world.player(corpse.claim().by));
  const bool is_at_home = corpse.place() == home;
  // Of the corpses in format 1, only a bundle of lost property had a time, and it lay at home.
  const bool is_lost_property = corpse.state->expires && corpse.state->label.view().ends_with(kLostProperty);
  if (corpse.is_kept() || is_lost_property) {
    if (home && !(is_at_home && corpse.is_kept())) keep_for_owner(world, corpse, home);
  } else if (!corpse.state->expires && is_at_home) {
    keep_at_home(world, corpse);
  } else if (!corpse.state->expires) {
    expire_after(world, corpse, kTimeACorpseLies);
  }
}

}  // namespace riffle::world
