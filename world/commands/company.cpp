#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/commands/command.hpp"
#include "world/commands/finding.hpp"
#include "world/sight/sight.hpp"
#include "world/view/naming.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kLargestGroup = 8;

void list_players(const Order& order) {
  std::vector<std::string> lines;
  for (const auto& [name, player] : order.world.present) {
    const Character& character = *player->character;
    const std::string_view mark = character.guest                   ? " (guest)"
                                  : character.role == Role::admin   ? " (admin)"
                                  : character.role == Role::builder ? " (builder)"
                                                                    : "";
    lines.push_back(fmt::format("  {:<28}{}{}", character.name + std::string{mark},
                                player->place.level->zone->name,
                                seat_of(*player).linked ? "" : " (link lost)"));
    if (constexpr std::size_t kMostListed = 500; order.by != nullptr && lines.size() == kMostListed) break;
  }
  lines.insert(lines.begin(), counted(std::ssize(order.world.present), "player") + " in the game:");
  order.report(std::move(lines));
}

Outcome follow(const Call& call) {
  ThingId& leader = call.actor.creature->leader;
  const std::string name = lowercase(call.args);
  if (name.empty() || name == "me" || name == "self" || name == lowercase(call.me().name)) {
    return std::exchange(leader, {}) == ThingId{} ? wrong_usage() : call.reply("You follow nobody now.");
  }
  std::vector<Thing*> players = things_in_sight(call.actor);
  std::erase_if(players, [](const Thing* thing) { return !thing->is_player(); });
  const Choices chosen = choose(name, players, "You see no player {} here.");
  if (!chosen) return refused(chosen.why_not);
  for (const Thing* ahead = &chosen.one(); ahead != nullptr;
       ahead = call.world.things.find(ahead->creature->leader)) {
    if (ahead == &call.actor) return refused("You would be going round in a circle.");
  }
  leader = chosen.one().id;
  narrate(call.world, {"$n now $(follow|follows) $t.", &call.actor, &chosen.one()});
  return done();
}

std::vector<Thing*> group_of(const World& world, const Thing& player) {
  std::vector<Thing*> members;
  for (const auto& [name, other] : world.present) {
    if (other == &player ||
        (player.character->group != Ticket{} && other->character->group == player.character->group))
      members.push_back(other);
  }
  return members;
}

Outcome join_group(const Call& call, Thing& joiner, Thing& host) {
  if (group_of(call.world, host).size() >= kLargestGroup)
    return refused(fmt::format("A group has at most {} members.", kLargestGroup));
  if (host.character->group == Ticket{})
    host.character->group = call.world.last_ticket = call.world.last_ticket.next();
  joiner.character->group = host.character->group;
  host.character->invited = {};
  for (Thing* member : group_of(call.world, host)) {
    tell(call.world, *member,
         {member == &joiner ? fmt::format("You join {}'s group.", name_of(host))
                            : name_of(joiner) + " joins the group.",
          Color::bright_green});
  }
  return done();
}

Outcome group(const Call& call) {
  Character& me = call.me();
  if (call.args.empty()) {
    if (me.group == Ticket{}) return call.reply("You are in no group. To start one: group PLAYER");
    for (const Thing* member : group_of(call.world, call.actor)) {
      call.reply(fmt::format("  {:<22}{:<12}{}", name_of(*member), condition_of(*member),
                             member->place.level->zone->name));
    }
    return done();
  }
  if (lowercase(call.args) == "leave") {
    if (me.group == Ticket{}) return refused("You are in no group.");
    for (Thing* member : group_of(call.world, call.actor))
      tell(call.world, *member,
           member == &call.actor ? "You leave the group." : me.name + " leaves the group.");
    me.group = {};
    return done();
  }
  const Choices chosen = choose_player(call.world, call.args);
  if (!chosen) return refused(chosen.why_not);
  Thing& other = chosen.one();
  if (&other == &call.actor || (me.group != Ticket{} && other.character->group == me.group))
    return refused("You are together already.");
  if (other.character->guest != me.guest) return refused("Guests and saved players cannot share a group.");
  if (other.character->preferences.ignored.contains(lowercase(me.name)))
    return refused(name_of(other) + " is not listening to you.");
  if (other.character->invited == me.id) return join_group(call, call.actor, other);
  if (other.creature->leader == call.actor.id) return join_group(call, other, call.actor);
  me.invited = other.character->id;
  tell(call.world, other,
       {fmt::format("{0} invites you to a group. To accept: group {0}", me.name), Color::bright_green});
  return call.reply(fmt::format("You invite {}.", name_of(other)));
}

}  // namespace

std::vector<Command> company_commands() {
  return {
      {.name = "who", .help = "See who is in the game.", .order = list_players},
      {.name = "follow",
       .usage = "follow [PLAYER]",
       .help = "Leave rooms by the exits that a player takes. With no name, stop.",
       .run = follow},
      {.name = "group",
       .pace = Pace::speech,
       .usage = "group [PLAYER | leave]",
       .help = "Invite a player, or accept their invitation. A group shares its adventures, and the "
               "experience of those in one zone.",
       .run = group},
  };
}

}  // namespace riffle::world
