#include "world/rulesets/circle/mechanics/groups.hpp"

#include "world/engine/rules/groups.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"

namespace riffle::world::circle {
namespace {

constexpr auto kGroupToggles = std::to_array<std::pair<std::string_view, bool GroupOptions::*>>({
    {"group_formed", &GroupOptions::is_formed},
    {"group_open", &GroupOptions::is_open},
    {"group_anonymous", &GroupOptions::is_anonymous},
});

}  // namespace

const Thing& leader_of_group(const World& world, const Thing& player) {
  const std::vector<Thing*> members = members_with(world, player);
  return members.empty() ? player : *members.front();
}

GroupOptions options_of_group(const World& world, const Thing& player) {
  const Thing& leader = leader_of_group(world, player);
  GroupOptions options;
  for (const auto& [name, option] : kGroupToggles) options.*option = has_toggle(leader, name);
  return options;
}

void set_group_options(World& world, Thing& leader, const GroupOptions& options) {
  for (const auto& [name, option] : kGroupToggles) {
    if (has_toggle(leader, name) == options.*option) continue;
    auto& toggles = world.ledger.edit_preferences(leader).toggles;
    if (toggles.erase(std::string{name}) == 0) toggles.emplace(name);
  }
}

bool is_in_a_group(const World& world, const Thing& creature) {
  return creature.is_player() &&
         (group_of(creature) != GroupId{} || options_of_group(world, creature).is_formed);
}

}  // namespace riffle::world::circle
