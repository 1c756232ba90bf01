#include "world/engine/rules/groups.hpp"

namespace riffle::world {
namespace {

void enlist(World& world, Thing& player, GroupId group) {
  world.ledger.edit_record(player).group = group;
  world.groups[group].insert(player.character->id);
}

void strike_off(World& world, Thing& player) {
  const auto group = world.groups.find(group_of(player));
  group->second.erase(player.character->id);
  if (group->second.empty()) world.groups.erase(group);
  CharacterRecord& record = world.ledger.edit_record(player);
  record.group = {};
  record.leads_group = false;
}

}  // namespace

bool are_grouped(const Thing& one, const Thing& other) {
  return one.is_player() && other.is_player() && group_of(one) != GroupId{} &&
         group_of(one) == group_of(other);
}

std::vector<Thing*> members_with(const World& world, const Thing& player) {
  std::vector<Thing*> members;
  if (group_of(player) == GroupId{}) return members;
  for (const CharacterId id : world.groups.at(group_of(player))) members.push_back(world.player(id));
  std::ranges::stable_partition(members, [](const Thing* member) { return record_of(*member).leads_group; });
  return members;
}

void join_group(World& world, Thing& joiner, Thing& host) {
  leave_group(world, joiner);
  if (group_of(host) == GroupId{}) {
    world.last_group = world.last_group.next();
    enlist(world, host, world.last_group);
    make_leader(world, host);
  }
  enlist(world, joiner, group_of(host));
}

void leave_group(World& world, Thing& player) {
  std::vector<Thing*> others = members_with(world, player);
  if (std::erase(others, &player) == 0) return;
  const bool has_led = record_of(player).leads_group;
  strike_off(world, player);
  if (others.size() == 1) return strike_off(world, *others.front());
  std::ranges::stable_partition(others, [](const Thing* other) { return is_online(*other); });
  if (has_led && !others.empty()) make_leader(world, *others.front());
}

void make_leader(World& world, Thing& member) {
  for (Thing* each : members_with(world, member)) {
    if (record_of(*each).leads_group != (each == &member))
      world.ledger.edit_record(*each).leads_group = each == &member;
  }
}

}  // namespace riffle::world
