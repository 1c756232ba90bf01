// What staff can do to a character, and to themselves.

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/growth.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/stats.hpp"
#include "world/play/commands/rights.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

/// One who is away finds themselves there at their next login.
Objection move_to(World& world, Thing& player, Place to) {
  const std::string& name = player.character->name;
  if (is_kept_out(*world.defs, player, *to.level->zone))
    return Refusal{"That zone is closed to " + name + "."};
  if (is_online(player)) {
    connection_of(player).walk.reset();
    tell(world, player, {"An admin has moved you.", Color::bright_yellow});
    move(world, player, to, Travel::teleport);
    return std::nullopt;
  }
  if (to.level->key.instance != InstanceId{})
    return Refusal{name + " is away, and so can only be moved within the shared world."};
  review_instance(world, player.character->journey->away_at.level.instance);
  world.ledger.edit_journey(player).away_at = saved_form(to);
  world.ledger.edit_record(player).attempt.reset();
  return std::nullopt;
}

void transfer(const Order& order) {
  World& world = order.world;
  Thing* player = named_character(order);
  if (player == nullptr) return;
  if (const Objection objection = check_storage(world)) return order.refuse(objection->why);
  const std::string where = lowercase(first_word(order.args).second);
  Place to;
  if (where.empty() && order.by != nullptr) {
    to = order.by->place();
    if (to.level->is_run()) return order.refuse("Nobody can be brought into a run.");
  } else {
    const std::optional<PlaceRef> place = where.empty() ? home_of(world) : world.defs->place(where);
    if (!place)
      return order.refuse(
          fmt::format("There is no place {}. Name one as ZONE or ZONE:ROOM.", in_quotes(where)));
    Level* level = world.level({InstanceId{}, place->zone});
    if (level == nullptr)
      return order.refuse("That is a private adventure. Go there, and then name no place.");
    to = place_in(*level, *place);
  }
  if (const Objection objection = move_to(world, *player, to)) return order.refuse(objection->why);
  const SavedPlace named = saved_form(to);
  order.report({fmt::format("{} is now at {}:{}.", name_of(*player), named.level.zone, named.spot)});
}

struct Adjustable {
  std::string_view name;
  std::int64_t (*get)(const Thing&);
  void (*set)(World&, Thing&, std::int64_t);
};

void set_own_health(World& world, Thing& player, std::int64_t health) {
  world.ledger.edit_body(player).health = std::clamp(bounded(health), 1, max_health(player));
}

void set_experience(World& world, Thing& player, std::int64_t experience) {
  CharacterRecord& record = world.ledger.edit_record(player);
  record.experience = experience;
  record.level_kept = 0;
  if (is_online(player)) grow(world, player);
  set_own_health(world, player, body_of(player).health);
}

constexpr std::array<Adjustable, 4> kAdjustables{{
    {"gold", [](const Thing& player) { return player.amount(); },
     [](World& world, Thing& player, std::int64_t gold) { world.ledger.edit(player).amount = gold; }},
    {"experience", [](const Thing& player) { return record_of(player).experience; }, set_experience},
    {"health", [](const Thing& player) -> std::int64_t { return body_of(player).health; }, set_own_health},
    {"mana", [](const Thing& player) -> std::int64_t { return body_of(player).mana; },
     [](World& world, Thing& player, std::int64_t mana) {
       world.ledger.edit_body(player).mana = std::min(bounded(mana), max_mana(player));
     }},
}};

void take_title_away(const Order& order) {
  Thing* player = named_character(order);
  if (player == nullptr) return;
  order.world.ledger.edit_preferences(*player).title.clear();
  tell(order.world, *player, {"An admin has taken your title away.", Color::bright_yellow});
  order.report({name_of(*player) + " has no title now."});
}

void adjust(const Order& order) {
  World& world = order.world;
  const std::vector<std::string_view> words = split_words(order.args);
  if (words.size() != 3) return order.refuse_usage();
  if (lowercase(words[1]) == "title" && lowercase(words[2]) == "none") return take_title_away(order);
  const auto* what = std::ranges::find(kAdjustables, lowercase(words[1]), &Adjustable::name);
  int sign = 0;
  if (words[2].starts_with('+')) sign = 1;
  if (words[2].starts_with('-')) sign = -1;
  const std::optional<std::int64_t> amount = parse_count(words[2].substr(sign != 0 ? 1 : 0), kMostGold);
  if (what == kAdjustables.end() || !amount) return order.refuse_usage();
  Thing* player = named_character(order);
  if (player == nullptr) return;
  if (const Objection objection = check_storage(world)) return order.refuse(objection->why);
  if (has_borrowed_life(*player))
    return order.refuse(name_of(*player) +
                        " is in a run or a closed zone, where those numbers are not their own.");

  unpack(world, *player);
  pass_time(world, *player);
  const std::int64_t before = what->get(*player);
  what->set(world, *player,
            std::clamp<std::int64_t>(sign == 0 ? *amount : before + sign * *amount, 0, kMostGold));
  world.ledger.commit_before_telling();
  const std::int64_t after = what->get(*player);
  tell(world, *player,
       {fmt::format("An admin has set your {} to {}.", what->name, after), Color::bright_yellow});
  order.report({fmt::format("{}'s {} was {}, and is now {}.", name_of(*player), what->name, before, after)});
}

Command staff_toggle(const std::string& name, bool CharacterRecord::* state, std::string help) {
  return {
      .name = name,
      .role = Role::builder,
      .usage = name + " [on | off]",
      .help = std::move(help),
      .run = [name, state](const Call& call) {
        const std::string word = lowercase(call.args);
        if (!word.empty() && word != "on" && word != "off") return wrong_usage();
        const bool is_on = word.empty() ? !(record_of(call.actor).*state) : word == "on";
        call.world.ledger.edit_record(call.actor).*state = is_on;
        mark_views_stale(call.world, call.actor.place());
        return call.reply(fmt::format(fmt::runtime(is_on ? "You now go {}." : "You no longer go {}."), name));
      }};
}

}  // namespace

std::vector<Command> staff_commands() {
  return {
      {.name = "transfer",
       .role = Role::admin,
       .in_full = true,
       .usage = "transfer NAME [PLACE]",
       .help = "Move a character, even one who is away, to a zone or zone:room. With no place, they come to "
               "you, or "
               "from riffle ctl they go home.",
       .order = transfer},
      {.name = "adjust",
       .role = Role::admin,
       .in_full = true,
       .usage = "adjust NAME gold | experience | health | mana [+ | -]AMOUNT",
       .help = "Set one of a character's numbers, or add to it or take from it: adjust ada gold +50. To take "
               "a title away: adjust ada title none",
       .order = adjust},
      staff_toggle("unseen", &CharacterRecord::is_unseen,
                   "Go unseen by players and monsters, and be left out of who. Other staff still see you."),
      staff_toggle("unharmed", &CharacterRecord::is_unharmed, "Have nothing attack or hurt you."),
  };
}

}  // namespace riffle::world
