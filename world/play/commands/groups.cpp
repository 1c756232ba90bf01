#include "world/engine/rules/groups.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/shows/spectating.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kLargestGroup = 8;

Result in_no_group() { return refused(worded<"group.in_none", "You are in no group.">()); }

Result list_group(const Call& call) {
  const std::vector<Thing*> members = members_with(call.world, call.actor);
  if (members.empty())
    return call.reply(worded<"group.how_to_start", "You are in no group. To start one: {!group} PLAYER">());
  for (const Thing* member : members) {
    const std::string role =
        record_of(*member).leads_group ? " " + worded<"group.leader_mark", "(leader)">() : "";
    call.reply(is_online(*member)
                   ? fmt::format("  {:<22}{:<12}{}{}", name_of(*member), condition_of(*member),
                                 member->place().level->zone->name, role)
                   : fmt::format("  {:<22}{}{}", name_of(*member), worded<"group.away", "away">(), role));
  }
  return done();
}

/// Tells those who are left, and takes away what only membership allowed.
void part_from_group(World& world, Thing& leaver, const std::string& own_line,
                     const std::string& others_line) {
  const std::vector<Thing*> members = members_with(world, leaver);
  const bool has_led = record_of(leaver).leads_group;
  leave_group(world, leaver);
  for (Thing* member : members) {
    tell(world, *member, member == &leaver ? own_line : others_line);
    if (has_led && record_of(*member).leads_group)
      tell(world, *member, worded<"group.you_lead", "You lead the group now.">());
    if (!is_online(*member)) continue;
    shed_followers(world, *member);
    review_spectators(world, *member);
  }
}

Result leave(const Call& call) {
  if (group_of(call.actor) == GroupId{}) return in_no_group();
  part_from_group(call.world, call.actor, worded<"group.you_leave", "You leave the group.">(),
                  worded<"group.leaves", "{name} leaves the group.">(call.me().name));
  return done();
}

/// For the leader, of another member.
Chosen choose_member(const Call& call, std::string_view name) {
  std::vector<Thing*> others = members_with(call.world, call.actor);
  if (others.empty()) return {.why_not = in_no_group().why};
  if (!record_of(call.actor).leads_group)
    return {.why_not = worded<"group.only_leader", "Only the leader can do that, and that is {leader}.">(
                name_of(*others.front()))};
  std::erase(others, &call.actor);
  return choose(name, others,
                {{wording<"missing.member",
                          "No other member of your group is called {words|empty=such thing|{words}}.">,
                  Stakes::costly}});
}

Result expel(const Call& call, std::string_view name) {
  const Chosen chosen = choose_member(call, name);
  if (!chosen) return refused(chosen.why_not);
  Thing& member = chosen.one();
  if (body_of(member).leader == call.actor.id) stop_following(call.world, member);
  part_from_group(call.world, member,
                  worded<"group.you_are_expelled", "{leader} expels you from the group.">(call.me().name),
                  worded<"group.expelled", "{name} is expelled from the group.">(name_of(member)));
  return done();
}

Result hand_on_the_lead(const Call& call, std::string_view name) {
  const Chosen chosen = choose_member(call, name);
  if (!chosen) return refused(chosen.why_not);
  make_leader(call.world, chosen.one());
  for (Thing* member : members_with(call.world, call.actor))
    tell(call.world, *member,
         member == &chosen.one()
             ? worded<"group.you_lead", "You lead the group now.">()
             : worded<"group.leads", "{name} leads the group now.">(name_of(chosen.one())));
  return done();
}

Result bring_into_group(const Call& call, Thing& joiner, Thing& host) {
  if (members_with(call.world, host).size() >= kLargestGroup)
    return refused(worded<"group.full", "A group has at most {most} members.">(kLargestGroup));
  part_from_group(call.world, joiner, worded<"group.you_leave_old", "You leave your old group.">(),
                  worded<"group.leaves", "{name} leaves the group.">(name_of(joiner)));
  join_group(call.world, joiner, host);
  std::erase(visit_of(host).invited, joiner.character->id);
  const std::vector<Thing*> members = members_with(call.world, host);
  for (Thing* member : members) {
    tell(
        call.world, *member,
        {member == &joiner ? worded<"group.you_join", "You join {leader}'s group.">(name_of(*members.front()))
                           : worded<"group.joins", "{name} joins the group.">(name_of(joiner)),
         Color::bright_green});
  }
  return done();
}

void note_latest(std::vector<CharacterId>& players, CharacterId latest) {
  std::erase(players, latest);
  if (players.size() == kLargestGroup) players.erase(players.begin());
  players.push_back(latest);
}

Result invite(const Call& call) {
  const Character& me = call.me();
  const Chosen chosen = choose_player_for(call.world, call.actor, call.args);
  if (!chosen) return refused(chosen.why_not);
  Thing& other = chosen.one();
  if (&other == &call.actor || are_grouped(other, call.actor))
    return refused(worded<"group.together_already", "You are together already.">());
  if (other.character->guest != me.guest)
    return refused(worded<"group.guests_apart", "Guests and saved players cannot share a group.">());
  if (ignores(call.world, other, call.actor))
    return refused(worded<"tell.not_listening", "{name} is not listening to you.">(name_of(other)));
  if (std::ranges::count(visit_of(other).invited, me.id) > 0)
    return bring_into_group(call, call.actor, other);
  if (body_of(other).leader == call.actor.id) return bring_into_group(call, other, call.actor);
  note_latest(call.visit().invited, other.character->id);
  note_latest(visit_of(other).invited_by, me.id);
  tell(call.world, other,
       {worded<"group.invited", "{name} invites you to a group. To accept: {!group} {name}">(me.name),
        Color::bright_green});
  return call.reply(worded<"group.you_invite", "You invite {name}.">(name_of(other)));
}

Result group(const Call& call) {
  if (call.args.empty()) return list_group(call);
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  const auto [word, rest] = first_word(call.args);
  if (small_word<"leave">.has(call.args)) return leave(call);
  if (small_word<"expel">.has(word) && !rest.empty()) return expel(call, rest);
  if (small_word<"leader">.has(word) && !rest.empty()) return hand_on_the_lead(call, rest);
  return invite(call);
}

Result tell_group(const Call& call) {
  if (group_of(call.actor) == GroupId{}) return in_no_group();
  if (call.args.empty()) return wrong_usage();
  Text line{worded<"group.speaker", "[group] {speaker}:">(call.me().name) + " ", Color::bright_green};
  const SpokenLine said{call.world, call.actor, "group", std::move(line.add(call.args))};
  for (Thing* member : members_with(call.world, call.actor)) said.tell_to(call.world, *member);
  return done();
}

}  // namespace

std::vector<Command> group_commands() {
  return {
      {.name = "group",
       .pace = Pace::speech,
       .works_when_muted = true,
       .usage = "group [PLAYER | leave | expel PLAYER | leader PLAYER]",
       .help = "Invite a player, or accept their invitation. A group shares its adventures, its kills, and "
               "the {@experience} of those in one zone. It lasts until you leave it.",
       .run = group},
      {.name = "gtell",
       .aliases = {"gsay", "gt"},
       .pace = Pace::speech,
       .usage = "gtell WORDS",
       .help = "Speak to your group, wherever they are.",
       .run = tell_group},
  };
}

}  // namespace riffle::world
