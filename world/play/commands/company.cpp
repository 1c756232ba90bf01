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
#include "world/play/commands/command.hpp"
#include "world/play/commands/dialect.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

void list_players(const Order& order) {
  constexpr std::size_t kMostListed = 500;
  std::vector<std::string> lines;
  std::int64_t count = 0;
  count_work(cost::kGlance, order.world.online.size());
  for (const auto& [name, player] : order.world.online) {
    if (order.by != nullptr && is_unseen_staff(*player, *order.by)) continue;
    ++count;
    if (order.by != nullptr && lines.size() == kMostListed) continue;
    const Character& character = *player->character;
    std::string_view mark;
    if (character.guest) {
      mark = " (guest)";
    } else if (character.record->role > Role::player) {
      mark = character.record->role == Role::admin ? " (admin)" : " (builder)";
    }
    // A title is its owner's words.
    const bool is_heard = !character.preferences->title.empty() &&
                          (order.by == nullptr || order.by == player ||
                           (!mute_on(order.world, *player) && !ignores(order.world, *order.by, *player)));
    const std::string title =
        is_heard ? character.preferences->title : runs().title_of_player(order.world, *player);
    lines.push_back(
        fmt::format("  {:<27} {}{}", character.name + (title.empty() ? "" : " " + title) + std::string{mark},
                    player->place().level->zone->name, connection_of(*player).is_up ? "" : " (link lost)"));
    if (character.record->is_unseen) lines.back() += " (unseen)";
  }
  lines.insert(lines.begin(), counted(count, "player") + " in the game:");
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
      choose(call.args, only(things_in_sight(call.actor), can_lead), {{"You see no player {} here."}});
  return chosen ? call.attempt_freely(Follow{call.actor, &chosen.one()}) : refused(chosen.why_not);
}

Result choose_followers(const Call& call) {
  const std::string word = lowercase(call.args);
  if (!word.empty() && word != "on" && word != "off") return wrong_usage();
  const bool refuses = word.empty() ? !preferences_of(call.actor).refuses_followers : word == "off";
  call.world.ledger.edit_preferences(call.actor).refuses_followers = refuses;
  shed_followers(call.world, call.actor);
  return call.reply(refuses ? "Only your group can follow you." : "Anyone can follow you.");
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
