#include "world/engine/state/barriers.hpp"

#include "world/engine/state/authors.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/vaults.hpp"

namespace riffle::world {
namespace {

bool crosses_guests_line(const World& world, const Thing& thing, const Thing* holder) {
  bool crosses = false;
  for (const Thing* outer = holder; outer != nullptr; outer = outer->holder()) {
    const Claim side = outer->creature ? side_of(world, *outer) : outer->claim();
    if (!side) continue;
    for_each_within(thing,
                    [&](const Thing& each) { crosses |= each.claim() && each.claim().guest != side.guest; });
  }
  return crosses;
}

bool crosses_seal(const Thing& thing, const Thing* holder, const Level* there) {
  // A thing that is in a vault has an owner only while a failed handler gives it back.
  if ((!thing.claim() && is_in_vault(thing)) || (holder != nullptr && is_in_vault(*holder))) return true;
  const Level* here = whereabouts(thing).level;
  const bool changes_level = here != nullptr && there != nullptr && here != there;
  if (!thing.claim()) return changes_level && (is_sealed(*here) || is_sealed(*there));

  // What a player has held knows its own side, even while its zone is being closed around it.
  const bool is_inside = thing.state->of_run;
  if (is_inside && changes_level && (here->is_run() || there->is_run())) return true;
  if (holder != nullptr && outermost(*holder).is_player())
    return is_inside != (has_borrowed_life(outermost(*holder)) && !is_stashed(*holder));
  return there != nullptr && there != here && is_inside != is_sealed(*there);
}

}  // namespace

std::optional<Barrier> barrier_between(const World& world, const Thing& thing, const Destination& to) {
  if (thing.is_player()) return std::nullopt;
  const Thing* holder = std::holds_alternative<Thing*>(to) ? std::get<Thing*>(to) : nullptr;
  const Level* there = holder != nullptr ? whereabouts(*holder).level : std::get<Place>(to).level;
  if (crosses_seal(thing, holder, there)) return Barrier::seal;
  if (crosses_guests_line(world, thing, holder)) return Barrier::guests;
  return std::nullopt;
}

Claim side_of(const World& world, const Thing& creature) {
  const Thing* player = author_of(world, creature);
  if (player == nullptr) player = master_of(world, creature);
  return player != nullptr ? claim_of(*player) : Claim{};
}

const std::string& zone_holding(const Thing& thing) {
  static const std::string no_zone;
  const Thing& root = outermost(thing);
  if (is_vault(root)) return no_zone;
  return root.place() ? root.place().level->key.zone : root.character->journey->away_at.level.zone;
}

bool is_closed(const WorldDefs& defs, std::string_view zone) {
  const ZoneDef* def = find_in(defs.zones, zone);
  return def != nullptr && is_closed(defs, *def);
}

bool is_draft(const WorldDefs& defs, std::string_view key) {
  return is_closed(defs, key.substr(0, key.find(':')));
}

bool holds_for(const World& world, const Thing& creature, std::string_view key) {
  return !is_draft(*world.defs, key) || is_closed(*world.defs, zone_holding(creature));
}

}  // namespace riffle::world
