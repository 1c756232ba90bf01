// What a trigger can do to a creature, or have one do.

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/rules/houses.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/mechanics/walking.hpp"
#include "world/rulesets/circle/triggers/commands.hpp"
#include "world/rulesets/circle/triggers/finding.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"
#include "world/rulesets/circle/triggers/names.hpp"

namespace riffle::world::circle {
namespace {

/// The creature that is named, or with `all` those of the room.
std::vector<Thing*> take_creatures(Script& script, std::string_view& arguments, NameRange range) {
  if (std::string_view rest = arguments; dg::take_argument(rest) == "all") {
    arguments = rest;
    return people_in(script.here());
  }
  Thing* one = take_creature(script, arguments, range);
  return one != nullptr ? std::vector{one} : std::vector<Thing*>{};
}

void bring(Script& script, Thing& creature, Place to) {
  if (!is_about(creature) || is_unwelcome(creature, to)) return;
  transport(script.world, creature, to);
  lets_enter(script.world, creature, "none");
}

void teleport_to(Script& script, std::string_view arguments) {
  const std::vector<Thing*> travelers = take_creatures(script, arguments, NameRange::world);
  const Place to = travelers.empty() ? Place{} : take_room(script, arguments);
  for (Thing* traveler : to ? travelers : std::vector<Thing*>{}) bring(script, *traveler, to);
}

void go_to_room(Script& script, std::string_view arguments) {
  if (const Place to = take_room(script, arguments)) bring(script, *script.owner.thing, to);
}

void force_to(Script& script, std::string_view arguments) {
  std::string_view first = arguments;
  const Thing* monster = script.owner.kind() == OwnerKind::monster ? script.owner.thing : nullptr;
  const bool is_crowd_of_a_monster = monster != nullptr && dg::take_argument(first) == "all";
  for (Thing* creature : take_creatures(script, arguments, NameRange::room)) {
    if (arguments.empty()) return script.complain("it does not say what to force");
    if (is_crowd_of_a_monster &&
        (creature->monster || level_of(*creature) >= level_of(*monster) || !sees(*monster, *creature)))
      continue;
    if (creature == monster) return script.complain("a monster cannot force itself");
    force(script.world, *creature, arguments);
  }
}

void damage(Script& script, std::string_view arguments) {
  Thing* victim = take_creature(script, arguments);
  if (victim == nullptr) return;
  if (arguments.empty()) return script.complain("it does not say how much damage");
  const int amount = dg::to_int(arguments);
  wound(script.world, *victim,
        amount >= 0 ? amount : std::max(amount, std::min(body_of(*victim).health - max_health(*victim), 0)));
}

void start_killing(Script& script, std::string_view arguments) {
  Thing& monster = *script.owner.thing;
  Thing* victim = take_creature(script, arguments);
  if (victim == nullptr) return;
  if (victim == &monster || foe_of(script.world, monster) != nullptr)
    return script.complain("it is fighting already, or would fight itself");
  set_upon(script.world, monster, *victim);
}

/// `mrescue ally` is Riffle's own.
void rescue_ally(Script& script, std::string_view arguments) {
  Thing& monster = *script.owner.thing;
  Thing* ally = take_creature(script, arguments);
  if (ally == nullptr || position_of(monster) <= Position::sleeping) return;
  const std::vector<Thing*> attackers = only(people_in(script.here()), [&](const Thing& other) {
    return foe_of(script.world, other) == ally && !check_attack(script.world, monster, other);
  });
  if (!attackers.empty() && ally != &monster) step_between(script.world, monster, *ally, *attackers.front());
}

Grudges& grudges_of(Script& script) { return script.owner.thing->creature->mind.extensions.fill<Grudges>(); }

void start_hunting(Script& script, std::string_view arguments) {
  if (foe_of(script.world, *script.owner.thing) != nullptr) return;
  if (const Thing* quarry = take_creature(script, arguments, NameRange::world))
    grudges_of(script).hunted = quarry->id;
}

void remember(Script& script, std::string_view arguments) {
  constexpr std::size_t kMostRemembered = 100;
  const Thing* other = take_creature(script, arguments, NameRange::world);
  if (other == nullptr) return;
  std::vector<Grudges::Remembered>& remembered = grudges_of(script).remembered;
  if (remembered.size() == kMostRemembered) remembered.erase(remembered.begin());
  remembered.push_back({other->id, std::string{arguments}});
}

void forget(Script& script, std::string_view arguments) {
  if (const Thing* other = take_creature(script, arguments, NameRange::world))
    std::erase_if(grudges_of(script).remembered,
                  [&](const Grudges::Remembered& memory) { return memory.who == other->id; });
}

void follow_silently(Script& script, std::string_view arguments) {
  Thing& monster = *script.owner.thing;
  Thing* leader = take_creature(script, arguments);
  if (leader == nullptr) return;
  script.world.ledger.edit_body(monster).leader = {};
  if (leader == &monster) return;
  if (check(script.world, Follow{monster, leader})) return script.complain("it cannot follow that one");
  set_leader(script.world, monster, leader->id);
}

/// `dg_cast 'spell' target`
void cast(Script& script, std::string_view arguments) {
  constexpr int kPowerOfAThing = 25;
  const std::size_t open = arguments.find('\'');
  const std::size_t close = std::min(arguments.find('\'', open + 1), arguments.size());
  const SpellDef* spell = open != std::string_view::npos
                              ? spell_called(script.world, arguments.substr(open + 1, close - open - 1))
                              : nullptr;
  if (spell == nullptr || spell->is_skill || table_of(*spell)->spread == Spread::group)
    return script.complain("it cannot cast " + in_quotes(arguments));

  std::string_view rest = arguments.substr(std::min(close + 1, arguments.size()));
  const std::string name = dg::take_argument(rest);
  const EnumSet<Target> targets = table_of(*spell)->targets;
  Thing* target = targets.has_any_of({Target::creature, Target::anyone})
                      ? creature_anywhere(script.world, script.here(), name)
                      : nullptr;
  if (target == nullptr && targets.has_any_of({Target::carried, Target::worn, Target::lying}))
    target = item_anywhere(script.world, script.owner, script.here(), name);
  if (target == nullptr && !name.empty() && !targets.empty() && !targets.has(Target::anything))
    return script.complain("its spell has no such target");

  Thing* caster = script.owner.kind() == OwnerKind::monster ? script.owner.thing : nullptr;
  work_magic(script.world, {.spell = *spell,
                            .room = script.here(),
                            .caster = caster,
                            .target = target,
                            .power = caster != nullptr ? level_of(*caster) : kPowerOfAThing,
                            .words = name});
}

/// `dg_affect target property value hours`
void affect(Script& script, std::string_view arguments) {
  Thing* creature = take_creature(script, arguments, NameRange::world);
  if (creature == nullptr) return;
  const std::string property = dg::take_word(arguments);
  const std::string value = dg::take_word(arguments);
  const int hours = dg::to_int(arguments);
  if (hours <= 0)
    return script.complain(R"("dg_affect" takes a target, a property, a value, and at least 1 hour)");

  const std::optional<std::string_view> stat = stat_for_apply(property);
  const auto* flag =
      std::ranges::find_if(kAffectNames, [&](std::string_view name) { return dg::is_same(name, property); });
  if (!stat && flag == kAffectNames.end())
    return script.complain("there is no property " + in_quotes(property));
  if (value == "off") {
    while (has_condition(*creature, "triggered")) cure(script.world, *creature, "triggered");
    return;
  }
  Affliction affliction{.condition = "triggered", .hours = hours - 1, .is_apart = true};
  if (!stat) affliction.affects.set(static_cast<Affect>(flag - kAffectNames.begin()));
  if (stat && !stat->empty()) affliction.stats[*stat] = within_growth(dg::to_int(value));
  bring_affect(script.world, *creature, affliction);
}

}  // namespace

std::vector<TriggerCommand> creature_commands() {
  return {
      {"teleport", "mow", teleport_to}, {"force", "mow", force_to},
      {"damage", "mow", damage},        {"goto", "m", go_to_room},
      {"kill", "m", start_killing},     {"hunt", "m", start_hunting},
      {"remember", "m", remember},      {"forget", "m", forget},
      {"follow", "m", follow_silently}, {"dg_cast", "", cast},
      {"dg_affect", "", affect},        {"rescue", "m", rescue_ally},
  };
}

}  // namespace riffle::world::circle
