#include <fmt/format.h>

#include <algorithm>

#include "world/base/durations.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/closing.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/commands/power.hpp"
#include "world/play/commands/rights.hpp"
#include "world/play/presence/presence.hpp"
#include "world/play/view/snooping.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

std::string role_in_words(const CharacterRecord& record) {
  const std::string builder = "a builder of " + listed({record.zones.begin(), record.zones.end()});
  if (record.role == Role::zone_builder) return builder;
  if (record.is_junior) return "a junior admin";
  const std::string role =
      fmt::format("{} {}", record.role == Role::admin ? "an" : "a", enum_name(record.role));
  return record.zones.empty() ? role : fmt::format("{} and {}", role, builder);
}

std::string news_of_role(const CharacterRecord& record) {
  if (record.role == Role::player)
    return worded<"role.now_player", "You are now a player. Type {!help} to see your commands.">();
  return fmt::format("You are now {}. Type {} to see your commands.", role_in_words(record),
                     word_for_command("help"));
}

/// Null, with the order refused, if nobody of that name can have their role changed now.
Thing* character_for_role(const Order& order) {
  Thing* player = character_to_moderate(order);
  if (player == nullptr) return nullptr;
  const Objection objection =
      player->character->guest ? Refusal{"A guest cannot have a role."} : check_storage(order.world);
  if (objection) order.refuse(objection->why);
  return objection ? nullptr : player;
}

void set_rights(const Order& order, Thing& player, Role role, std::set<std::string, std::less<>> zones = {}) {
  // Nobody gives a rank above their own.
  const bool is_given_by_a_junior = order.by != nullptr && record_of(*order.by).is_junior;
  CharacterRecord& record = order.world.ledger.edit_record(player);
  record.role = role;
  record.is_junior = role == Role::admin && is_given_by_a_junior;
  record.zones = std::move(zones);
  if (!is_staff(role)) record.is_unseen = record.is_unharmed = false;
  const std::string title = role_in_words(record);
  tell(order.world, player, {news_of_role(record), Color::bright_yellow});
  if (is_online(player)) {
    review_snoops(order.world, player);
    settle_admission(order.world, player);
  }
  order.report({fmt::format("{} is now {}.", name_of(player), title)});
}

void grant(const Order& order) {
  const std::string words = lowercase(first_word(order.args).second);
  const auto [word, zone] = first_word(words);
  const std::optional<Role> role = enum_named<Role>(word);
  if (!role || role == Role::zone_builder || (!zone.empty() && role != Role::builder))
    return order.refuse_usage();
  Thing* player = character_for_role(order);
  if (player == nullptr) return;
  auto zones = record_of(*player).zones;
  const bool keeps_zones = role == Role::guide || role == Role::moderator;
  if (zone.empty()) return set_rights(order, *player, *role, keeps_zones ? zones : decltype(zones){});

  if (!order.world.defs->zone(zone))
    return order.refuse(no_such_zone(order.world, zone) + " To make one: newzone ID");
  if (record_of(*player).role >= Role::builder)
    return order.refuse(
        fmt::format("{0} can build everywhere. To narrow that, first: revoke {0}", name_of(*player)));
  zones.emplace(zone);
  set_rights(order, *player, std::max(record_of(*player).role, Role::zone_builder), std::move(zones));
}

void revoke(const Order& order) {
  const std::string words = lowercase(first_word(order.args).second);
  const auto [word, rest] = first_word(words);
  const std::string zone{enum_named<Role>(word) ? rest : std::string_view{words}};
  Thing* player = character_for_role(order);
  if (player == nullptr) return;
  auto zones = record_of(*player).zones;
  if (zone.empty()) zones.clear();
  if (!zone.empty() && zones.erase(zone) == 0)
    return order.refuse(fmt::format("{} was not granted the zone {}, and is {}.", name_of(*player),
                                    in_quotes(zone), role_in_words(record_of(*player))));
  Role role = zones.empty() ? Role::player : Role::zone_builder;
  if (!zone.empty() && is_staff(*player)) role = record_of(*player).role;
  set_rights(order, *player, role, std::move(zones));
}

void kick(const Order& order) {
  Thing* player = character_to_moderate(order);
  if (player == nullptr) return;
  if (!is_online(*player)) return order.refuse(name_of(*player) + " is not in the game.");
  const std::string_view reason = first_word(order.args).second;
  order.report({fmt::format("{} is out of the game.", name_of(*player))});
  order.world.outbox.kicked.push_back(player->character->id);
  dismiss(
      order.world, *player,
      worded<"sanction.kicked", "An admin has put you out of the game{reason|empty=.|: {reason}}">(reason));
}

void announce(const Order& order) {
  if (order.args.empty()) return order.refuse_usage();
  tell_everyone(order.world,
                {worded<"staff.announcement", "[Announcement] {words}">(order.args), Color::bright_yellow});
  order.report({fmt::format("Announced to {}.", counted(std::ssize(order.world.online), "player"))});
}

}  // namespace

std::vector<Command> moderating_commands() {
  constexpr Role kAdmin = Role::admin;
  return {
      {.name = "announce",
       .pace = Pace::speech,
       .role = Role::moderator,
       .usage = "announce WORDS",
       .help = "Tell everyone in the game.",
       .order = announce},
      {.name = "grant",
       .role = kAdmin,
       .in_full = true,
       .usage = "grant NAME guide | moderator | builder [ZONE] | admin",
       .help =
           "Give a role. A guide can go and look anywhere, and a moderator also has power over players. A "
           "builder can change the world, or only the zones that you name. An admin can do all of it.",
       .order = grant},
      {.name = "revoke",
       .role = kAdmin,
       .in_full = true,
       .usage = "revoke NAME [ZONE]",
       .help = "Make someone a plain player again, or take one zone from them.",
       .order = revoke},
      {.name = "kick",
       .role = Role::moderator,
       .in_full = true,
       .usage = "kick NAME [REASON]",
       .help = "Put a player out of the game. They can come back.",
       .order = kick},
  };
}

}  // namespace riffle::world
