// The private copies of adventures, as admins see them.

#include "world/engine/rules/instances.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/evacuating.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/budgets.hpp"
#include "world/play/commands/command.hpp"

namespace riffle::world {
namespace {

std::string members_of(const World& world, const Instance& instance) {
  std::vector<std::string> names;
  for (const CharacterId id : instance.members) {
    if (const Thing* member = world.player(id)) {
      std::string& name = names.emplace_back(name_of(*member));
      if (!is_online(*member)) {
        name += " (away)";
      } else if (!connection_of(*member).is_up) {
        name += " (link lost)";
      }
    }
  }
  return listed(names);
}

void list_instances(const Order& order) {
  const World& world = order.world;
  std::vector<std::string> lines{
      fmt::format("{} open, and {} being dealt. By size, that is {} of the {} that limits.instances allows.",
                  counted(std::ssize(world.instances), "instance"), world.pending_instances.size(),
                  world.instance_counts.total(), world.settings.instances)};
  if (!world.instances.empty())
    lines.push_back(
        fmt::format("{:>8}  {:<16}{:<10}{:<14}{}", "Number", "Adventure", "Address", "Closes", "Members"));
  for (const auto& [id, instance] : world.instances) {
    const std::string closes =
        instance.expiry ? "in " + spelled(instance.expiry.at() - world.now) : "when left";
    const std::string address =
        instance.origin == Origin{} ? "-" : fmt::format("{:06x}", instance.origin.value & 0xFFFFFFU);
    lines.push_back(fmt::format("{:>8}  {:<16}{:<10}{:<14}{}", id.value, instance.adventure + " ", address,
                                closes, members_of(world, instance)));
  }
  order.report(std::move(lines));
}

/// By its number, by a member's name, or all those whose members are away.
std::vector<InstanceId> instances_named(const World& world, const std::string& name) {
  const auto number = parse_count(name, kMostGold);
  const auto player = world.names.find(folded(name));
  std::vector<InstanceId> named;
  for (const auto& [id, instance] : world.instances) {
    const bool is_theirs =
        player != world.names.end() && instance.members.contains(player->second->character->id);
    const bool is_idle = name == "idle" && instance.expiry;
    if (is_theirs || is_idle || number == static_cast<std::int64_t>(id.value)) named.push_back(id);
  }
  return named;
}

void close_instances(const Order& order, const std::string& name) {
  World& world = order.world;
  const std::vector<InstanceId> named = instances_named(world, name);
  if (named.empty() && name == "idle") return order.report({"No instance is idle."});
  if (named.empty()) return order.refuse("There is no such instance. To list them: instances");
  if (const Objection objection = check_storage(world)) return order.refuse(objection->why);

  const WorkMeter meter;
  std::int64_t closed = 0;
  for (const InstanceId id : named) {
    close_by_force(world, id);
    ++closed;
    if (is_too_long_for_one_step(world, meter.reading())) break;
  }
  world.ledger.commit_before_telling();
  std::vector<std::string> lines{fmt::format("Closed {}. What players left there is kept for them at home.",
                                             counted(closed, "instance"))};
  if (closed < std::ssize(named))
    lines.push_back(fmt::format("That leaves {}: give the command again.", std::ssize(named) - closed));
  order.report(std::move(lines));
}

void instances(const Order& order) {
  if (order.args.empty()) return list_instances(order);
  const std::string args = lowercase(order.args);
  const auto [verb, name] = first_word(args);
  if (verb != "close" || name.empty()) return order.refuse_usage();
  close_instances(order, std::string{name});
}

}  // namespace

std::vector<Command> instance_commands() {
  return {
      {.name = "instances",
       .role = Role::admin,
       .usage = "instances [close NUMBER | PLAYER | idle]",
       .help =
           "List the private copies of adventures; those with the same mark were opened from one address. Or "
           "close one, or all whose members are away. Anyone inside is sent home, and loses nothing.",
       .order = instances}};
}

}  // namespace riffle::world
