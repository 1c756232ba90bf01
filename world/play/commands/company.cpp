#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/commands/dialect.hpp"
#include "world/play/commands/switches.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

/// What follows the name of a guest or of one of the staff. It is empty for anyone else.
std::string mark_of_standing(const Character& character) {
  if (character.guest) return " " + worded<"who.guest", "(guest)">();
  if (character.record->role == Role::admin) return " " + worded<"who.admin", "(admin)">();
  if (character.record->role == Role::moderator) return " " + worded<"who.moderator", "(moderator)">();
  if (character.record->role == Role::guide) return " " + worded<"who.guide", "(guide)">();
  return character.record->role > Role::player ? " " + worded<"who.builder", "(builder)">() : "";
}

void list_players(const Order& order) {
  constexpr std::size_t kMostListed = 500;
  std::vector<std::string> lines;
  std::int64_t count = 0;
  count_work(cost::kGlance, order.world.online.size());
  for (const auto& [name, player] : order.world.online) {
    if (order.by != nullptr && (is_unseen_staff(*player, *order.by) || is_being_created(*player))) continue;
    ++count;
    if (order.by != nullptr && lines.size() == kMostListed) continue;
    const Character& character = *player->character;

    // A title is its owner's words.
    const bool is_heard = !character.preferences->title.empty() &&
                          (order.by == nullptr || order.by == player ||
                           (!mute_on(order.world, *player) && !ignores(order.world, *order.by, *player)));
    const std::string title =
        is_heard ? character.preferences->title.str() : runs().title_of_player(order.world, *player);
    lines.push_back(fmt::format(
        "  {:<27} {}{}", character.name + (title.empty() ? "" : " " + title) + mark_of_standing(character),
        player->place().level->zone->name,
        connection_of(*player).is_up ? "" : " " + worded<"room.link_lost", "(link lost)">()));
    if (character.record->is_unseen) lines.back() += " " + worded<"who.unseen", "(unseen)">();
  }
  lines.insert(lines.begin(),
               worded<"who.heading", "{count} {count|one=player|players} in the game:">(count));
  order.report(std::move(lines));
}

Result follow(const Call& call) {
  if (call.args.empty() || means_oneself(call.actor, call.args))
    return body_of(call.actor).leader == ThingId{} ? wrong_usage() : call.attempt_freely(Follow{call.actor});
  const bool follows_monsters = customs_of(call.actor).follows_monsters;
  const auto can_lead = [&](const Thing& thing) {
    return thing.is_player() || (thing.monster && follows_monsters);
  };
  const Chosen chosen =
      choose(call.args, only(things_in_sight(call.actor), can_lead),
             {{wording<"missing.leader", "You see no player {words|empty=such thing|{words}} here.">}});
  return chosen ? call.attempt_freely(Follow{call.actor, &chosen.one()}) : refused(chosen.why_not);
}

Result choose_followers(const Call& call) {
  const std::optional<bool> allows = read_switch(call.args, !preferences_of(call.actor).refuses_followers);
  if (!allows) return wrong_usage();
  const bool refuses = !*allows;
  call.world.ledger.edit_preferences(call.actor).refuses_followers = refuses;
  shed_followers(call.world, call.actor);
  return call.reply(refuses ? worded<"followers.only_group", "Only your group can follow you.">()
                            : worded<"followers.anyone", "Anyone can follow you.">());
}

}  // namespace

std::vector<Command> company_commands() {
  return {
      {.name = "who", .help = "See who is in the game.", .order = list_players},
      {.name = "follow",
       .given_by = GivenBy::any_creature,
       .usage = "follow [PLAYER]",
       .help = "Go where a player goes: by their exits, across grids and down stairs. With no name, stop.",
       .run = follow},
      {.name = "followers",
       .usage = "followers [on | off]",
       .help = "Choose whether players outside your group can follow you. Those whom you ignore never can.",
       .run = choose_followers},
  };
}

}  // namespace riffle::world
