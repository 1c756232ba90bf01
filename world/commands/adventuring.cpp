#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/commands/command.hpp"
#include "world/commands/finding.hpp"
#include "world/documents/diagnostic.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/goals.hpp"
#include "world/rules/shows.hpp"
#include "world/sight/sight.hpp"
#include "world/state/stats.hpp"
#include "world/view/naming.hpp"
#include "world/view/presenting.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

Outcome talk(const Call& call) {
  std::vector<Thing*> near = creatures_at_hand(call.actor);
  std::erase_if(near, [](const Thing* thing) { return !thing->monster; });
  const auto [word, rest] = first_word(call.args);
  const std::string_view whom = lowercase(word) == "to" || lowercase(word) == "with" ? rest : call.args;
  if (whom.empty() && near.empty())
    return refused("There is nobody beside you to talk to. To speak to players, say something.");
  const Choices chosen = whom.empty() ? Choices{near} : choose(whom, near, "You see no {} beside you.");
  if (!chosen) return refused(chosen.why_not);
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  Thing& other = chosen.one();
  if (other.monster->behavior == Behavior::follow) start_following(call.world, other, call.actor);
  if (!set_off(call.world, other, {.on = Trigger::talked_to, .actor = &call.actor}))
    call.reply(capitalized(definite(other)) + " has nothing to say to you.");
  return took_turn();
}

Outcome scores(const Call& call) {
  World& world = call.world;
  const std::size_t shown = call.args.empty() ? 3 : 10;
  std::vector<Text> lines;
  for (const auto& [id, zone] : world.atlas->zones) {
    auto entries = read_book(world, score_book(id));
    if (call.args.empty() ? entries.empty() && (!zone->goal || zone->show)
                          : !fits(call.args, keywords_of(id + " " + zone->name)) || !zone->part_of.empty())
      continue;
    std::ranges::stable_sort(entries, std::greater{}, [](const auto& entry) { return entry.second->score; });
    lines.emplace_back(fmt::format("{} ({})", zone->name, id), Color::bright_cyan);
    if (entries.empty()) lines.emplace_back("  Nobody yet.");
    for (std::size_t rank = 0; rank < std::min(entries.size(), shown); ++rank) {
      const BookEntry& entry = *entries[rank].second;
      lines.emplace_back(
          fmt::format("  {:>2}. {:<14}{:>7}  {}", rank + 1, entry.name, entry.score, entry.text));
    }
  }
  if (lines.empty())
    return call.args.empty() ? call.reply("There are no high scores yet.")
                             : refused(fmt::format("There is no adventure {}.", in_quotes(call.args)));
  call.seat().needs = std::max(call.seat().needs, world.ledger.last_entry);
  tell_pages(world, call.actor, std::move(lines));
  return done();
}

Outcome watch(const Call& call) {
  std::vector<std::string> names;
  Level* show = nullptr;
  for (const auto& [id, zone] : call.world.atlas->zones) {
    if (!zone->show) continue;
    names.push_back(id);
    if (fits(call.args, keywords_of(id + " " + zone->name))) show = call.world.level({InstanceId{}, id});
  }
  if (show == nullptr)
    return refused(names.empty() ? "There is nothing to watch in this world."
                                 : fmt::format("You can watch {}.", listed(names, "or")));
  const auto is_hostile = [](const Thing* thing) { return thing->monster && thing->monster->hostile; };
  if (in_fight(call.world, call.actor) || std::ranges::any_of(things_in_sight(call.actor), is_hostile))
    return refused("It is not safe to watch from here.");
  start_watching(call.world, call.actor, *show);
  if (!show->zone->description.empty()) call.reply(show->zone->description);
  call.reply(show->show_is_on ? "The show is under way. Type stop to leave."
                              : "Press Enter to start. Type stop to leave.");
  if (!uses_screen_reader(call.actor) && !call.seat().client.map_panel && !call.seat().keys) {
    deliver(call.world, call.actor, KeysWanted{true});
    call.seat().awaits_keys = true;
  }
  return done();
}

}  // namespace

std::vector<Command> adventuring_commands() {
  return {
      {.name = "goal",
       .help = "See the aim of this adventure, and how far you have got.",
       .run =
           [](const Call& call) {
             const Text statement = goal_statement(call.world, call.actor);
             return call.reply(statement.empty() ? "There is no goal here." : statement);
           }},
      {.name = "talk",
       .aliases = {"ask"},
       .pace = Pace::turn,
       .usage = "talk [PERSON]",
       .help = "Talk to someone beside you who is not a player.",
       .run = talk},
      {.name = "scores", .usage = "scores [ADVENTURE]", .help = "See the high scores.", .run = scores},
      {.name = "watch",
       .usage = "watch SHOW",
       .help = "From anywhere safe, watch a zone that plays itself.",
       .run = watch},
  };
}

}  // namespace riffle::world
