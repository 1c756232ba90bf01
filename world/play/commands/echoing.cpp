// Words that the staff put on players' screens.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/authors.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/power.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

bool takes_words_from(const World& world, const Thing& player, const Thing* by) {
  return is_listening(player) && (by == nullptr || !ignores(world, player, *by));
}

Result echo_here(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const Prose line{std::string{call.args}};
  for (Thing* witness : witnesses(call.actor.place())) {
    if (witness != &call.actor && takes_words_from(call.world, *witness, &call.actor))
      send_privately(call.world, *witness, line);
  }
  return call.reply(std::string{call.args});
}

void echo_everywhere(const Order& order) {
  if (order.args.empty()) return order.refuse_usage();
  tell_everyone(order.world, std::string{order.args});
  order.report({fmt::format("Echoed to {}.", counted(std::ssize(order.world.online), "player"))});
}

/// Null, with the order refused, unless its first word names a player who would read the rest.
Thing* player_to_reach(const Order& order) {
  const auto [name, words] = first_word(order.args);
  if (words.empty()) {
    order.refuse_usage();
    return nullptr;
  }
  const Chosen chosen = choose_anywhere(order.world, order.by, name, Sought::player);
  if (chosen && takes_words_from(order.world, chosen.one(), order.by)) return &chosen.one();
  order.refuse(chosen ? name_of(chosen.one()) + " has lost their link, or is not listening to you."
                      : chosen.why_not);
  return nullptr;
}

void send_to_player(const Order& order) {
  Thing* player = player_to_reach(order);
  if (player == nullptr) return;
  send_privately(order.world, *player, Prose{std::string{first_word(order.args).second}});
  order.report({fmt::format("Sent to {}.", name_of(*player))});
}

void page_players(const Order& order) {
  const auto [name, words] = first_word(order.args);
  const std::string sender = order.by != nullptr ? order.by->character->name : "admin";
  const Text line =
      worded_in<"staff.page", "*** {name} pages you: {words}">(Color::bright_red, sender, words);
  if (lowercase(name) == "all" && !words.empty()) {
    if (order.by != nullptr && !has_role(record_of(*order.by).role, Role::moderator))
      return order.refuse("Only a moderator or an admin may page everyone.");
    tell_everyone(order.world, line);
    return order.report({fmt::format("Paged {}.", counted(std::ssize(order.world.online), "player"))});
  }
  Thing* player = player_to_reach(order);
  if (player == nullptr) return;
  send_privately(order.world, *player, Prose{line});
  order.report({fmt::format("Paged {}.", name_of(*player))});
}

}  // namespace

std::vector<Command> echoing_commands() {
  return {
      {.name = "echo",
       .pace = Pace::speech,
       .role = Role::guide,
       .gives_way = true,
       .usage = "echo WORDS",
       .help = "Show a line to all who are here, with no name before it.",
       .run = echo_here},
      {.name = "gecho",
       .pace = Pace::speech,
       .role = Role::moderator,
       .usage = "gecho WORDS",
       .help = "Show a line to everyone in the game, with no name before it.",
       .order = echo_everywhere},
      {.name = "send",
       .pace = Pace::speech,
       .role = Role::moderator,
       .gives_way = true,
       .usage = "send PLAYER WORDS",
       .help = "Show a line to one player, with no name before it.",
       .order = send_to_player},
      {.name = "page",
       .pace = Pace::speech,
       .role = Role::guide,
       .gives_way = true,
       .usage = "page PLAYER | all WORDS",
       .help = "Get a player's attention with a line that stands out. A moderator or an admin can page all.",
       .order = page_players},
  };
}

}  // namespace riffle::world
