#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/commands/command.hpp"
#include "world/grammar/choosing.hpp"
#include "world/sight/naming.hpp"
#include "world/sight/sight.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kLargestGroup = 8;

void list_players(const Order& order) {
  std::vector<std::string> lines;
  for (const auto& [name, player] : order.world.online) {
    const Character& character = *player->character;
    const std::string_view mark = character.guest                             ? " (guest)"
                                  : character.standing->role == Role::admin   ? " (admin)"
                                  : character.standing->role == Role::builder ? " (builder)"
                                                                              : "";
    lines.push_back(fmt::format("  {:<28}{}{}", character.name + std::string{mark},
                                player->place().level->zone->name,
                                connection_of(*player).is_up ? "" : " (link lost)"));
    if (constexpr std::size_t kMostListed = 500; order.by != nullptr && lines.size() == kMostListed) break;
  }
  lines.insert(lines.begin(), counted(std::ssize(order.world.online), "player") + " in the game:");
  order.report(std::move(lines));
}

Result follow(const Call& call) {
  if (call.args.empty() || means_oneself(call.actor, call.args))
    return body_of(call.actor).leader == ThingId{} ? wrong_usage() : call.attempt_freely(Follow{call.actor});
  const Chosen chosen = choose(call.args, only(things_in_sight(call.actor), &Thing::is_player),
                               {{"You see no player {} here."}});
  return chosen ? call.attempt_freely(Follow{call.actor, &chosen.one()}) : refused(chosen.why_not);
}

std::vector<Thing*> group_of(const World& world, const Thing& player) {
  count_work(cost::kLookup, world.online.size());
  std::vector<Thing*> members;
  for (const auto& [name, other] : world.online) {
    if (other == &player ||
        (visit_of(player).group != GroupId{} && visit_of(*other).group == visit_of(player).group))
      members.push_back(other);
  }
  return members;
}

Result join_group(const Call& call, Thing& joiner, Thing& host) {
  if (group_of(call.world, host).size() >= kLargestGroup)
    return refused(fmt::format("A group has at most {} members.", kLargestGroup));
  if (visit_of(host).group == GroupId{})
    visit_of(host).group = call.world.last_group = call.world.last_group.next();
  visit_of(joiner).group = visit_of(host).group;
  visit_of(host).invited = {};
  for (Thing* member : group_of(call.world, host)) {
    tell(call.world, *member,
         {member == &joiner ? fmt::format("You join {}'s group.", name_of(host))
                            : name_of(joiner) + " joins the group.",
          Color::bright_green});
  }
  return done();
}

Result group(const Call& call) {
  Character& me = call.me();
  if (call.args.empty()) {
    if (call.visit().group == GroupId{}) return call.reply("You are in no group. To start one: group PLAYER");
    for (const Thing* member : group_of(call.world, call.actor)) {
      call.reply(fmt::format("  {:<22}{:<12}{}", name_of(*member), condition_of(*member),
                             member->place().level->zone->name));
    }
    return done();
  }
  if (lowercase(call.args) == "leave") {
    if (call.visit().group == GroupId{}) return refused("You are in no group.");
    for (Thing* member : group_of(call.world, call.actor))
      tell(call.world, *member,
           member == &call.actor ? "You leave the group." : me.name + " leaves the group.");
    call.visit().group = {};
    return done();
  }
  const Chosen chosen = choose_player(call.world, call.args);
  if (!chosen) return refused(chosen.why_not);
  Thing& other = chosen.one();
  if (&other == &call.actor ||
      (call.visit().group != GroupId{} && visit_of(other).group == call.visit().group))
    return refused("You are together already.");
  if (other.character->guest != me.guest) return refused("Guests and saved players cannot share a group.");
  if (other.character->preferences->ignored.contains(lowercase(me.name)))
    return refused(name_of(other) + " is not listening to you.");
  if (visit_of(other).invited == me.id) return join_group(call, call.actor, other);
  if (other.creature->body->leader == call.actor.id) return join_group(call, other, call.actor);
  call.visit().invited = other.character->id;
  tell(call.world, other,
       {fmt::format("{0} invites you to a group. To accept: group {0}", me.name), Color::bright_green});
  return call.reply(fmt::format("You invite {}.", name_of(other)));
}

}  // namespace

std::vector<Command> company_commands() {
  return {
      {.name = "who", .help = "See who is in the game.", .order = list_players},
      {.name = "follow",
       .given_by = GivenBy::any_creature,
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
