#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/commands/command.hpp"
#include "world/grammar/choosing.hpp"
#include "world/presence/presence.hpp"
#include "world/sight/naming.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

/// Null, with the order refused, if its first word names no character.
Thing* named_character(const Order& order) {
  const std::string_view name = first_word(order.args).first;
  const Chosen chosen = choose_player(order.world, name, true);
  if (name.empty()) order.refuse_usage();
  if (!name.empty() && !chosen) order.refuse(chosen.why_not);
  return chosen ? &chosen.one() : nullptr;
}

void set_role(const Order& order, bool granting) {
  const std::string word = lowercase(first_word(order.args).second);
  const std::optional<Role> role = enum_named<Role>(word);
  if (!role && (granting || !word.empty())) return order.refuse_usage();
  Thing* player = named_character(order);
  if (player == nullptr) return;
  if (player->character->guest) return order.refuse("A guest cannot have a role.");
  if (const Objection objection = check_storage(order.world)) return order.refuse(objection->why);
  const Role given = order.world.ledger.edit_standing(*player).role = granting ? *role : Role::player;
  const std::string title = fmt::format("{} {}", given == Role::admin ? "an" : "a", enum_name(given));
  tell(order.world, *player,
       {fmt::format("You are now {}. Type help to see your commands.", title), Color::bright_yellow});
  order.report({fmt::format("{} is now {}.", name_of(*player), title)});
}

void set_muted(const Order& order, bool muted) {
  if (!first_word(order.args).second.empty()) return order.refuse_usage();
  Thing* player = named_character(order);
  if (player == nullptr) return;
  order.world.ledger.edit_standing(*player).muted = muted;
  tell(order.world, *player,
       {muted ? "An admin has muted you." : "You may speak again.", Color::bright_yellow});
  order.report({fmt::format("{} is {}muted.", name_of(*player), muted ? "" : "no longer ")});
}

void kick(const Order& order) {
  Thing* player = named_character(order);
  if (player == nullptr) return;
  if (!is_online(*player)) return order.refuse(name_of(*player) + " is not in the game.");
  const std::string_view reason = first_word(order.args).second;
  order.report({fmt::format("{} is out of the game.", name_of(*player))});
  dismiss(order.world, *player,
          fmt::format("An admin has put you out of the game{}{}", reason.empty() ? "." : ": ", reason));
}

void announce(const Order& order) {
  if (order.args.empty()) return order.refuse_usage();
  tell_everyone(order.world, {fmt::format("[Announcement] {}", order.args), Color::bright_yellow});
  order.report({fmt::format("Announced to {}.", counted(std::ssize(order.world.online), "player"))});
}

}  // namespace

std::vector<Command> moderating_commands() {
  constexpr Role kAdmin = Role::admin;
  return {
      {.name = "announce",
       .role = kAdmin,
       .usage = "announce WORDS",
       .help = "Tell everyone in the game.",
       .order = announce},
      {.name = "grant",
       .role = kAdmin,
       .in_full = true,
       .usage = "grant NAME builder | admin",
       .help = "Give a role. A builder can change the world, and an admin also accounts.",
       .order = [](const Order& order) { set_role(order, true); }},
      {.name = "revoke",
       .role = kAdmin,
       .in_full = true,
       .usage = "revoke NAME",
       .help = "Make someone a plain player again.",
       .order = [](const Order& order) { set_role(order, false); }},
      {.name = "kick",
       .role = kAdmin,
       .in_full = true,
       .usage = "kick NAME [REASON]",
       .help = "Put a player out of the game. They can come back.",
       .order = kick},
      {.name = "mute",
       .role = kAdmin,
       .in_full = true,
       .usage = "mute NAME",
       .help = "Stop a player from speaking, mailing and posting.",
       .order = [](const Order& order) { set_muted(order, true); }},
      {.name = "unmute",
       .role = kAdmin,
       .usage = "unmute NAME",
       .help = "Let them again.",
       .order = [](const Order& order) { set_muted(order, false); }},
  };
}

}  // namespace riffle::world
