#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/commands/command.hpp"
#include "world/grammar/selection.hpp"
#include "world/rules/health.hpp"
#include "world/shows/shows.hpp"
#include "world/sight/sight.hpp"
#include "world/view/presenting.hpp"

namespace riffle::world {
namespace {

Result watch(const Call& call) {
  std::vector<std::string> ids;
  std::vector<Candidate> candidates;
  for (const auto& [id, zone] : call.world.atlas->zones) {
    if (!zone->show) continue;
    ids.push_back(id);
    candidates.push_back({id, keywords_of(id + " " + zone->name)});
  }
  if (ids.empty()) return refused("There is nothing to watch in this world.");
  const Selection chosen = select(call.args, candidates, {});
  Level* show = chosen ? call.world.level({InstanceId{}, ids[chosen.one()]}) : nullptr;
  if (show == nullptr) return refused(fmt::format("You can watch {}.", listed(ids, "or")));
  if (in_fight(call.world, call.actor) || !only(things_in_sight(call.actor), &Thing::is_hostile).empty())
    return refused("It is not safe to watch from here.");

  start_watching(call.world, call.actor, *show);
  if (!show->zone->description.empty()) call.reply(show->zone->description);
  call.reply(show->was_started ? "The show is under way. Type stop to leave."
                               : "Press Enter to start. Type stop to leave.");
  if (!uses_screen_reader(call.actor) && !call.connection().client.map_panel && !call.screen().keys) {
    deliver(call.world, call.actor, KeysWanted{true});
    call.connection().awaits_keys = true;
  }
  return done();
}

}  // namespace

std::vector<Command> watching_commands() {
  return {{.name = "watch",
           .usage = "watch SHOW",
           .help = "From anywhere safe, watch a zone that plays itself.",
           .run = watch}};
}

}  // namespace riffle::world
