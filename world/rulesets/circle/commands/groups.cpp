// Groups, in tbaMUD's words. Riffle's invitations work beside them.

#include "world/engine/rules/groups.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/authors.hpp"
#include "world/language/wording.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/commands/who.hpp"
#include "world/rulesets/circle/mechanics/groups.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"

namespace riffle::world::circle {
namespace {

Result in_a_group_already() {
  return refused(worded<"circle.group.in_one", "You are in a group already. To leave it: {!group} leave">());
}
Result not_in_a_group() {
  return refused(worded<"circle.group.in_none", "You are in no group. To start one: {!group} new">());
}

Result show_group(const Call& call) {
  if (group_of(call.actor) != GroupId{}) return list_group_members(call);
  if (!is_in_a_group(call.world, call.actor)) return not_in_a_group();
  return call.reply(worded<"circle.group.alone", "You lead a group, and nobody has joined it.">());
}

Result start_group(const Call& call) {
  if (is_in_a_group(call.world, call.actor)) return in_a_group_already();
  set_group_options(call.world, call.actor, {.is_formed = true, .is_open = true});
  return call.reply(
      worded<"circle.group.begun", "You start a group. Those beside you can type: {!group} join {name}">(
          call.me().name));
}

Result list_groups(const Call& call) {
  std::vector<Text> lines;
  count_work(cost::kLookup, call.world.online.size());
  for (const auto& [name, player] : call.world.online) {
    const GroupOptions options = options_of_group(call.world, *player);
    const bool leads =
        record_of(*player).leads_group || (group_of(*player) == GroupId{} && options.is_formed);
    if (!leads || options.is_anonymous || is_unseen_staff(*player, call.actor)) continue;
    lines.emplace_back(
        "  " + worded<"circle.group.entry",
                      "{leader}: {count} {count|one=member|members}, in {zone} ({is_open|yes=open|closed})">(
                   name_of(*player), std::max<std::size_t>(members_with(call.world, *player).size(), 1),
                   player->place().level->zone->name, options.is_open));
  }
  if (lines.empty()) return call.reply(worded<"circle.group.none_listed", "No group is listed.">());
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

/// Runs the usual command. The options stay with the group, whoever leads it afterwards.
Result change_members(const Call& call, std::string_view args) {
  std::vector<Thing*> members = members_with(call.world, call.actor);
  const GroupOptions options = options_of_group(call.world, call.actor);
  Thing& old_leader = members.empty() ? call.actor : *members.front();
  Result result = as_usual(call, "group", args);
  if (result.kind == Result::Kind::refused) return result;

  const bool has_joined = members.empty() && group_of(call.actor) != GroupId{};
  if (has_joined && !record_of(call.actor).leads_group) set_group_options(call.world, call.actor, {});
  const auto heir =
      std::ranges::find_if(members, [](const Thing* one) { return record_of(*one).leads_group; });
  if (heir != members.end() && *heir != &old_leader) {
    set_group_options(call.world, old_leader, {});
    set_group_options(call.world, **heir, options);
  }
  return result;
}

Result leave_own_group(const Call& call) {
  if (!is_in_a_group(call.world, call.actor)) return not_in_a_group();
  const Result result = group_of(call.actor) != GroupId{}
                            ? change_members(call, small_word<"leave">.shown())
                            : call.reply(worded<"circle.group.disbanded", "You give up your group.">());
  set_group_options(call.world, call.actor, {});
  return result;
}

Result join_group_of(const Call& call, std::string_view name) {
  const Chosen chosen = choose(name, only(creatures_around(call.actor), &Thing::is_player));
  if (!chosen) return change_members(call, name);
  Thing& host = chosen.one();
  std::vector<CharacterId>& invited = visit_of(host).invited;
  const bool is_invited = std::ranges::count(invited, call.me().id) > 0;
  if (is_invited || !options_of_group(call.world, host).is_open)
    return change_members(call, host.character->name);

  if (is_in_a_group(call.world, call.actor)) return in_a_group_already();
  if (const Thing& leader = leader_of_group(call.world, host); ignores(call.world, leader, call.actor))
    return refused(worded<"circle.group.unwelcome", "That group is not open to you.">());
  // An open group stands for an invitation, for this one try.
  invited.push_back(call.me().id);
  Result result = change_members(call, host.character->name);
  std::erase(invited, call.me().id);
  return result;
}

Result flip_group_option(const Call& call, std::string_view word) {
  if (!is_in_a_group(call.world, call.actor)) return not_in_a_group();
  if (&leader_of_group(call.world, call.actor) != &call.actor)
    return refused(worded<"circle.group.not_leader", "Only the leader can do that.">());
  GroupOptions options = options_of_group(call.world, call.actor);
  if (abbreviates_one_of(word, word_list<"circle.group.words.open", "open">)) {
    options.is_open = !options.is_open;
  } else if (abbreviates_one_of(word, word_list<"circle.group.words.anonymous", "anonymous">)) {
    options.is_anonymous = !options.is_anonymous;
  } else {
    return wrong_usage();
  }
  options.is_formed = true;
  set_group_options(call.world, call.actor, options);
  return call.reply(
      worded<"circle.group.options",
             "The group is {is_open|yes=open to all|by invitation}, and {is_anonymous|yes=unlisted|listed}.">(
          options.is_open, options.is_anonymous));
}

Result group_in_old_words(const Call& call) {
  if (call.args.empty()) return show_group(call);
  const auto [word, rest] = first_word(call.args);
  // A whole name beats an abbreviation: "group lea" invites Lea.
  const bool is_a_name = rest.empty() && call.world.online.contains(folded(word));
  const auto says = [&, word = word](WordList words) {
    return words.has(word) || (!is_a_name && abbreviates_one_of(word, words));
  };
  if (rest.empty() && says(word_list<"circle.group.words.list", "list">)) return list_groups(call);
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  if (rest.empty() && says(word_list<"circle.group.words.new", "new">)) return start_group(call);
  if (rest.empty() && says(small_word<"leave">)) return leave_own_group(call);
  if (says(word_list<"circle.group.words.option", "option">)) return flip_group_option(call, rest);
  if (says(word_list<"circle.group.words.join", "join">))
    return rest.empty() ? wrong_usage() : join_group_of(call, rest);
  if (says(word_list<"circle.group.words.kick", "kick">))
    return rest.empty() ? wrong_usage() : change_members(call, fmt::format("expel {}", rest));
  return change_members(call, call.args);
}

}  // namespace

std::vector<Command> grouping_commands() {
  return {{.name = "group",
           .pace = Pace::speech,
           .works_when_muted = true,
           .given_by = GivenBy::any_player,
           .usage =
               "group [new | list | join PLAYER | leave | kick PLAYER | leader PLAYER | option open | option "
               "anonymous | PLAYER]",
           .help = "See your group, start one that those beside you can join, or invite a player by name.",
           .run = group_in_old_words}};
}

}  // namespace riffle::world::circle
