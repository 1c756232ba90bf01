// `adjust`, which can add to a character's numbers and take from them.

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/stats.hpp"
#include "world/play/commands/fields.hpp"
#include "world/play/commands/power.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

struct Adjustable {
  std::string_view name;
  std::int64_t (*get)(const Thing&);
  void (*set)(World&, Thing&, std::int64_t);
};

void set_own_health(World& world, Thing& player, std::int64_t health) {
  world.ledger.edit_body(player).health = std::clamp(bounded(health), 1, max_health(player));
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
  Thing* player = character_to_moderate(order);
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
  Thing* player = character_to_moderate(order);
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

}  // namespace

std::vector<Command> staff_commands() {
  return {
      {.name = "adjust",
       .role = Role::moderator,
       .in_full = true,
       .usage = "adjust NAME gold | experience | health | mana [+ | -]AMOUNT",
       .help = "Set one of a character's numbers, or add to it or take from it: adjust ada gold +50. To take "
               "a title away: adjust ada title none",
       .order = adjust},
  };
}

}  // namespace riffle::world
