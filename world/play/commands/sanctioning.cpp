// Mutes and freezes.

#include <fmt/format.h>

#include "world/base/durations.hpp"
#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/power.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

/// Nothing, with the order refused, if what follows the name is wrong.
std::optional<Sanction> sanction_asked_for(const Order& order) {
  Term term = parse_term(first_word(order.args).second);
  if (!term.mistake.empty()) {
    order.refuse(term.mistake);
    return std::nullopt;
  }
  return Sanction{.until = term.length ? std::optional{tick_after(order.world, *term.length)} : std::nullopt,
                  .reason = std::move(term.reason)};
}

void list_sanctions(const Order& order, Boxed<Sanction> CharacterRecord::* kind, std::string_view state) {
  const World& world = order.world;
  std::vector<std::string> lines;
  count_work(cost::kGlance, world.names.size());
  for (const auto& [name, player] : world.names) {
    const Boxed<Sanction>& sanction = record_of(*player).*kind;
    if (sanction && sanction->holds_at(world.now))
      lines.push_back(fmt::format("{} is {}{}", name_of(*player), state, terms_of(world, *sanction)));
  }
  for (const auto& [key, entry] :
       kind == &CharacterRecord::mute ? mutes_of_guests(world) : std::vector<NumberedEntry>{}) {
    if (const Sanction mute = sanction_in(entry); mute.holds_at(world.now))
      lines.push_back(
          fmt::format("Guests from the address of {} are muted{}", entry.name, terms_of(world, mute)));
  }
  if (lines.empty()) lines.push_back(fmt::format("Nobody is {}.", state));
  order.report(std::move(lines));
}

/// Those that have run out go too. Returns whether there was one in that name.
bool lift_mutes_of_guests(World& world, std::string_view name) {
  bool has_lifted = false;
  for (const auto& [key, entry] : mutes_of_guests(world)) {
    const bool is_named = folded(entry.name) == folded(name);
    if (is_named || !sanction_in(entry).holds_at(world.now)) remove_entry(world, key);
    has_lifted |= is_named;
  }
  return has_lifted;
}

void mute(const Order& order) {
  if (order.args.empty()) return list_sanctions(order, &CharacterRecord::mute, "muted");
  Thing* player = character_to_moderate(order);
  const std::optional<Sanction> sanction = player != nullptr ? sanction_asked_for(order) : std::nullopt;
  if (!sanction) return;
  World& world = order.world;
  const bool was_muted = mute_on(world, *player).has_value();
  world.ledger.edit_record(*player).mute = *sanction;
  if (!player->character->guest) lift_mutes_of_guests(world, player->character->name);
  extend_mute_to_guests(world, *player);

  const std::string terms = terms_of(world, *sanction);
  tell(world, *player,
       {worded<"sanction.muted", "An admin has muted you{terms}">(terms), Color::bright_yellow});
  std::vector<std::string> lines{fmt::format("{} is muted{}", name_of(*player), terms)};
  if (record_of(*player).last_origin != Origin{}) lines.emplace_back("So are guests from that address.");
  // In tbaMUD, a second mute lifts the first.
  if (was_muted)
    lines.push_back("That replaces the mute that they had. To lift it: unmute " + name_of(*player));
  order.report(std::move(lines));
}

void unmute(const Order& order) {
  World& world = order.world;
  const auto [name, rest] = first_word(order.args);
  if (name.empty() || !rest.empty()) return order.refuse_usage();
  if (const auto known = world.names.find(folded(name)); known != world.names.end()) {
    if (const Objection objection = check_may_moderate(order.by, *known->second))
      return order.refuse(objection->why);
  }
  const bool has_freed_guests = lift_mutes_of_guests(world, name);
  if (has_freed_guests && !world.names.contains(folded(name)))
    return order.report({"The guests from that address are no longer muted."});
  Thing* player = character_to_moderate(order);
  if (player == nullptr) return;
  world.ledger.edit_record(*player).mute.reset();
  if (mute_on(world, *player))
    return order.refuse(name_of(*player) +
                        " is muted along with another from that address. To see who: mute");
  tell(world, *player, {worded<"sanction.unmuted", "You may speak again.">(), Color::bright_yellow});
  order.report({fmt::format("{} is no longer muted.", name_of(*player))});
}

void freeze(const Order& order) {
  if (order.args.empty()) return list_sanctions(order, &CharacterRecord::freeze, "frozen");
  Thing* player = character_to_moderate(order);
  if (player == nullptr) return;
  if (player == order.by) return order.refuse("You could not thaw yourself again.");
  const std::optional<Sanction> sanction = sanction_asked_for(order);
  if (!sanction) return;
  World& world = order.world;
  world.ledger.edit_record(*player).freeze = *sanction;
  player->creature->fight.foe = {};
  if (is_online(*player)) {
    connection_of(*player).walk.reset();
    connection_of(*player).draft.reset();
  }
  const std::string terms = terms_of(world, *sanction);
  tell(world, *player,
       {worded<"sanction.frozen", "An admin has frozen you{terms}">(terms), Color::bright_yellow});
  order.report({fmt::format("{} is frozen{}", name_of(*player), terms)});
}

void thaw(const Order& order) {
  if (!first_word(order.args).second.empty()) return order.refuse_usage();
  Thing* player = character_to_moderate(order);
  if (player == nullptr) return;
  if (freeze_on(order.world, *player) == nullptr) return order.refuse(name_of(*player) + " is not frozen.");
  order.world.ledger.edit_record(*player).freeze.reset();
  tell(order.world, *player, {worded<"sanction.thawed", "You can move again.">(), Color::bright_yellow});
  order.report({fmt::format("{} is no longer frozen.", name_of(*player))});
}

}  // namespace

std::vector<Command> sanction_commands() {
  constexpr Role kModerator = Role::moderator;
  return {
      {.name = "mute",
       .role = kModerator,
       .in_full = true,
       .usage = "mute [NAME [DURATION] [REASON]]",
       .help =
           "Stop a player, and guests from their address, from speaking, mailing and posting: mute troll 10m "
           "spam. Alone, it lists the mutes.",
       .order = mute},
      {.name = "unmute",
       .role = kModerator,
       .usage = "unmute NAME",
       .help = "Let them again.",
       .order = unmute},
      {.name = "freeze",
       .role = kModerator,
       .in_full = true,
       .usage = "freeze [NAME [DURATION] [REASON]]",
       .help = "Stop a player from doing anything but look, score, who, help, report and quit. Nothing harms "
               "them meanwhile. Alone, it lists the frozen.",
       .order = freeze},
      {.name = "thaw", .role = kModerator, .usage = "thaw NAME", .help = "End a freeze.", .order = thaw},
  };
}

}  // namespace riffle::world
