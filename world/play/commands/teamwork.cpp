// Sizing up a fight, joining one, and sharing what it brings.

#include "world/base/words.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

/// Twice the mean of its blows, so that it is whole.
std::int64_t double_blow_of(const Thing& creature) {
  const Dice dice = dice_of_blows(creature, worn_in(creature, Slot::weapon));
  return std::max<std::int64_t>(dice.least() + dice.most(), 1);
}

/// Above 0 the foe is the stronger. It is in levels, where the game's monsters have them.
int lead_of(const Thing& foe, const Thing& actor) {
  if (foe.monster->ruleset != nullptr) return level_of(foe) - level_of(actor);
  const std::int64_t theirs = bounded(body_of(foe).health * double_blow_of(foe));
  const std::int64_t ours = bounded(body_of(actor).health * double_blow_of(actor));
  constexpr int kLevelsInADoubling = 3;
  return static_cast<int>(std::clamp<std::int64_t>(
      kLevelsInADoubling * (theirs - ours) / std::max<std::int64_t>(std::min(theirs, ours), 1), -100, 100));
}

Result consider(const Call& call) {
  constexpr std::array<std::pair<int, Wording>, 7> kVerdicts{
      {{-10, wording<"consider.no_threat", "{Foe:the} is no threat to you at all.">},
       {-5, wording<"consider.easy", "{Foe:the} would be easy.">},
       {-1, wording<"consider.little_trouble", "{Foe:the} should not give you much trouble.">},
       {0, wording<"consider.even", "{Foe:the} is your match.">},
       {2, wording<"consider.needs_luck", "{Foe:the} has the edge, and you would need luck.">},
       {5, wording<"consider.needs_gear", "{Foe:the} would take luck and good gear.">},
       {10, wording<"consider.deadly", "{Foe:the} would very likely kill you.">}}};
  const Chosen chosen = choose_foe(call.world, call.actor, call.args);
  if (!chosen) return refused(chosen.why_not);
  const Thing& foe = chosen.one();
  if (!foe.monster) return refused(worded<"consider.player", "There is no telling with another player.">());
  const int lead = lead_of(foe, call.actor);
  const auto* verdict =
      std::ranges::find_if(kVerdicts, [&](const auto& entry) { return lead <= entry.first; });
  if (verdict != kVerdicts.end()) return call.reply(verdict->second(name_of(foe)));
  return call.reply(worded<"consider.hopeless", "{Foe:the} would kill you outright.">(name_of(foe)));
}

Thing* foe_of(const Call& call, const Thing& ally) {
  if (Thing* foe = call.world.things.find(ally.creature->fight.foe);
      foe != nullptr && in_fight(call.world, ally))
    return foe;
  const std::vector<Thing*> attackers = only(things_in_sight(call.actor), [&](const Thing& other) {
    return other.creature && other.creature->fight.foe == ally.id;
  });
  return attackers.empty() ? nullptr : attackers.front();
}

Result assist(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const Chosen ally = choose(call.args, only(things_in_sight(call.actor),
                                             [](const Thing& thing) { return thing.creature != nullptr; }));
  if (!ally) return refused(ally.why_not);
  Thing* foe = foe_of(call, ally.one());
  if (foe == nullptr || !sees(call.actor, *foe))
    return refused(worded<"assist.no_foe", "You see nobody fighting {ally:the}.">(name_of(ally.one())));
  return call.attempt(Strike{call.actor, *foe});
}

Result split(const Call& call) {
  const std::optional<Gold> amount = parse_count(first_word(call.args).first, kMostGold);
  if (amount.value_or(0) == 0) return wrong_usage();
  if (*amount > call.actor.amount())
    return refused(worded<"purse.only", "You have only {amount} {@gold:amount}.">(call.actor.amount()));
  const std::vector<Thing*> others =
      only(creatures_at_hand(call.actor), [&](const Thing& other) { return are_grouped(call.actor, other); });
  if (others.empty())
    return refused(worded<"split.nobody_here", "None of your group is here to share with.">());
  const Gold share = *amount / (std::ssize(others) + 1);
  if (share == 0) return refused(worded<"split.too_little", "That is too little to go round.">());
  for (Thing* other : others) {
    if (const Objection objection = perform(call.world, Pay{call.actor, share, other}))
      call.reply(objection->why);
  }
  return took_turn();
}

}  // namespace

std::vector<Command> teamwork_commands() {
  return {
      {.name = "consider",
       .is_gesture = true,
       .usage = "consider [MONSTER]",
       .help = "Judge how a fight with it would go.",
       .run = consider},
      {.name = "assist",
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .is_gesture = true,
       .usage = "assist SOMEONE",
       .help = "Attack whoever they are fighting.",
       .run = assist},
      {.name = "split",
       .pace = Pace::turn,
       .given_by = GivenBy::any_player,
       .is_gesture = true,
       .usage = "split AMOUNT",
       .help = "Share {@gold} evenly among those of your group who are beside you.",
       .run = split},
  };
}

}  // namespace riffle::world
