#include "world/rulesets/circle/mechanics/fight_messages.hpp"

#include "world/base/words.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/gear.hpp"
#include "world/play/view/seeing_alike.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

/// Null if the attack is not one that a message tells of.
const FightMessage::Lines* lines_for_assault(const World& world, const FightMessage& message,
                                             const Assault& assault) {
  const Thing& victim = assault.victim;
  const bool can_die = !victim.monster || !victim.monster->invulnerable;
  if (can_die && body_of(victim).health - assault.harm <= rules_in(world).dies_at) return &message.kill;
  const bool is_a_blow =
      assault.number >= FightMessage::kFirstAttack && assault.number < FightMessage::kSuffering;
  if (is_a_blow && assault.harm > 0) return nullptr;
  if (victim.is_player() && record_of(victim).role == Role::admin) return &message.at_god;
  if (assault.harm > 0) return &message.hit;
  return &assault.attacker != &victim ? &message.miss : nullptr;
}

/// The players who are awake and see either side, other than those two.
std::vector<Thing*> onlookers_of(const Assault& assault) {
  std::vector<Thing*> onlookers = witnesses(assault.attacker.place());
  if (assault.victim.place() != assault.attacker.place()) {
    const std::set<Thing*> known{onlookers.begin(), onlookers.end()};
    for (Thing* player : witnesses(assault.victim.place())) {
      if (!known.contains(player)) onlookers.push_back(player);
    }
  }
  std::erase(onlookers, &assault.attacker);
  std::erase(onlookers, &assault.victim);
  return onlookers;
}

void tell_players_of(World& world, const Assault& assault, const FightMessage::Lines& lines, const Act& act) {
  const auto line_for = [&](const Thing& viewer, const Text& pattern, Color color) {
    const SeenBy seen{world, viewer};
    Text line;
    line.append(act_in_colors(pattern, act, viewer), color);
    return Prose{std::move(line)};
  };
  const auto tell_party = [&](Thing& party, const Text& pattern, Color color) {
    if (party.is_player() && !pattern.empty()) send_shared(world, party, line_for(party, pattern, color));
  };
  tell_party(assault.attacker, lines.attacker, Color::yellow);
  tell_party(assault.victim, lines.victim, Color::bright_red);
  if (lines.others.empty()) return;

  SeeingAlike<Prose> for_others{world, assault.victim.place(), {act.actor, act.victim, act.item}};
  const auto others_line = [&](const Thing& viewer) { return line_for(viewer, lines.others, Color::plain); };
  for (Thing* onlooker : onlookers_of(assault))
    send_shared(world, *onlooker, for_others.for_viewer(*onlooker, others_line));
}

void let_monsters_overhear(World& world, const FightMessage::Lines& lines, const Act& act) {
  if (is_unseen_staff(*act.actor) || is_unseen_staff(*act.victim)) return;
  for (Thing* hearer : monsters_in(act.victim->place())) {
    if (!is_about(*act.actor) || !is_about(*act.victim)) return;
    const bool is_victim = hearer == act.victim;
    const Text& line = is_victim ? lines.victim : lines.others;
    if (!line.empty() && is_about(*hearer) && (is_victim || is_awake(*hearer)))
      overhear(world, *hearer, replaced(line.chars, "@", "@@"), act);
  }
}

}  // namespace

bool has_fight_message(const World& world, int number) {
  return index_of(world).fight_messages.contains(number);
}

bool tell_in_worlds_words(World& world, const Assault& assault) {
  if (!has_fight_message(world, assault.number)) return false;
  // The choice of words leaves the dice of the fight as they are.
  const FightMessage& message =
      *assault.victim.place().level->ai_rng.pick(index_of(world).fight_messages.at(assault.number));
  const FightMessage::Lines* lines = lines_for_assault(world, message, assault);
  if (lines == nullptr || (lines->attacker.empty() && lines->victim.empty() && lines->others.empty()))
    return false;
  const Act act{
      .actor = &assault.attacker, .victim = &assault.victim, .item = worn_in(assault.attacker, Slot::weapon)};
  tell_players_of(world, assault, *lines, act);
  let_monsters_overhear(world, *lines, act);
  return true;
}

}  // namespace riffle::world::circle
