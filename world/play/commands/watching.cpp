
#include "world/base/words.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/nouns.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/commands/switches.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/grammar/selection.hpp"
#include "world/play/shows/shows.hpp"
#include "world/play/shows/spectating.hpp"
#include "world/play/view/presenting.hpp"

namespace riffle::world {
namespace {

Objection check_safe_to_watch(const Call& call) {
  if (in_fight(call.world, call.actor) || !only(things_in_sight(call.actor), &Thing::is_hostile).empty())
    return Refusal{worded<"watch.unsafe", "It is not safe to watch from here.">()};
  return std::nullopt;
}

Result ask_for_the_full_screen(const Call& call) {
  if (!uses_screen_reader(call.actor) && !call.connection().client.map_panel && !call.screen().keys) {
    deliver(call.world, call.actor, KeysWanted{true});
    call.connection().awaits_keys = true;
  }
  return done();
}

Result watch_player(const Call& call, Thing& runner) {
  if (Objection objection = check_spectator(call.world, call.actor, runner)) return refused(objection->why);
  if (Objection objection = check_safe_to_watch(call)) return refused(objection->why);
  start_spectating(call.world, call.actor, runner);
  call.reply(worded<"watch.player_begins", "You see what {name} sees. Type {!stop} to leave.">(
      runner.character->name));
  return ask_for_the_full_screen(call);
}

Result list_what_can_be_watched(const Call& call, std::vector<std::string> names) {
  constexpr std::size_t kMostListed = 12;
  count_work(cost::kGlance, call.world.online.size());
  for (const auto& [name, player] : call.world.online) {
    if (is_unseen_staff(*player, call.actor)) continue;
    if (names.size() < kMostListed && is_in_run(*player) && !check_spectator(call.world, call.actor, *player))
      names.push_back(player->character->name);
  }
  if (names.empty()) return refused(worded<"watch.nothing", "There is nothing to watch in this world.">());
  return refused(worded<"watch.choices", "You can watch {names}.">(joined_by_or(names)));
}

Result choose_watchers(const Call& call) {
  const std::optional<bool> allows = read_switch(call.args, preferences_of(call.actor).allows_watchers);
  if (!allows) return wrong_usage();
  call.world.ledger.edit_preferences(call.actor).allows_watchers = *allows;
  review_spectators(call.world, call.actor);
  return call.reply(*allows ? worded<"watch.anyone_may", "Anyone can watch your runs.">()
                            : worded<"watch.only_group_may", "Only your group can watch your runs.">());
}

Result watch(const Call& call) {
  std::vector<std::string> ids;
  std::vector<Candidate> candidates;
  for (const auto& [id, zone] : call.world.defs->zones) {
    if (!zone->show) continue;
    ids.push_back(id);
    candidates.push_back({id, keywords_of(id + " " + zone->name)});
  }
  const Selection chosen = select(call.args, candidates, {});
  Level* show = chosen ? call.world.level({InstanceId{}, ids[chosen.one()]}) : nullptr;
  if (show == nullptr) {
    const Chosen runner = call.args.empty() ? Chosen{} : choose_player_for(call.world, call.actor, call.args);
    return runner ? watch_player(call, runner.one()) : list_what_can_be_watched(call, std::move(ids));
  }
  if (Objection objection = check_safe_to_watch(call)) return refused(objection->why);

  start_watching(call.world, call.actor, *show);
  if (!show->zone->description.empty()) call.reply(show->zone->description);
  call.reply(show->was_started ? worded<"show.under_way", "The show is under way. Type {!stop} to leave.">()
                               : worded<"show.waits", "Press Enter to start. Type {!stop} to leave.">());
  return ask_for_the_full_screen(call);
}

}  // namespace

std::vector<Command> watching_commands() {
  return {{.name = "watch",
           .usage = "watch SHOW | PLAYER",
           .help = "From anywhere safe, watch a zone that plays itself, or a run as its player sees it.",
           .run = watch},
          {.name = "watchers",
           .usage = "watchers [on | off]",
           .help = "Choose whether players outside your group can watch your runs.",
           .run = choose_watchers}};
}

}  // namespace riffle::world
