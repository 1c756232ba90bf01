#include <fmt/format.h>

#include "world/engine/sight/naming.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/power.hpp"
#include "world/play/view/snoopers.hpp"
#include "world/play/view/snooping.hpp"

namespace riffle::world {
namespace {

Result stop_snooping(const Call& call) {
  const Thing* player = snooped_by(call.world, call.actor);
  if (player == nullptr) return refused("You are snooping on nobody.");
  call.connection().snooped = {};
  return call.reply(fmt::format("You no longer snoop on {}.", name_of(*player)));
}

Result snoop_on_player(const Call& call) {
  if (call.args.empty()) return stop_snooping(call);
  const Chosen chosen = choose_anywhere(call.world, &call.actor, call.args, Sought::player);
  if (!chosen) return refused(chosen.why_not);
  Thing& player = chosen.one();
  if (&player == &call.actor) return stop_snooping(call);
  if (const Objection objection = check_power(call.world, &call.actor, player))
    return refused(objection->why);
  start_snooping(call.actor, player);
  call.reply(fmt::format("You now snoop on {}. To stop: snoop", name_of(player)));
  if (is_veiled_from(call.world, player, call.actor))
    call.reply("You will see nothing until they leave today's deal, or the closed zone that they are in.");
  return done();
}

}  // namespace

std::vector<Command> snooping_commands() {
  return {{.name = "snoop",
           .role = Role::moderator,
           .usage = "snoop [PLAYER]",
           .help =
               "See what a player of a lower role reads and types, other than what may be a password. Alone, "
               "it stops.",
           .run = snoop_on_player}};
}

}  // namespace riffle::world
