#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/enum_names.hpp"
#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/evaluation.hpp"
#include "world/engine/state/maps.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/confinement.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/names.hpp"
#include "world/scripting/lua/zone_script.hpp"

// A creature's body, and what it can do.

namespace riffle::world {
namespace {

constexpr std::size_t kLongestCommand = 4096;

/// Its healing and its conditions are brought up to date first.
Thing& current_creature(const ScriptCall& call) {
  Thing& creature = call.creature();
  if (!creature.is_dying()) pass_time(call.world(), creature);
  return creature;
}

int give_stat(const ScriptCall& call, std::string_view name) {
  const std::optional<std::int64_t> value = number_named(call.world(), current_creature(call), name);
  if (value) return call.give_number(*value);
  std::vector<std::string_view> names{kFormulaWords.begin(), kFormulaWords.end()};
  for (const StatDef& stat : call.defs().rules.own.stats) names.emplace_back(stat.id);
  throw ScriptError(fmt::format("the rules have no stat {}{}", in_quotes(name), suggestion(name, names)));
}

int give_outcome(const ScriptCall& call, const Objection& objection) {
  call.give_truth(!objection);
  return objection ? 1 + call.give_text(objection->why) : 1;
}

int tell_creature(ScriptCall& call) {
  tell(call.world(), call.creature(), call.prose(2));
  return 0;
}

template <class Utterance>
int utter(ScriptCall& call) {
  const std::string words = call.line(2);
  if (words.empty()) return call.give_truth(false);
  return give_outcome(call, perform(call.world(), Utterance{call.creature(), words}));
}

int give_command(ScriptCall& call) {
  const std::string line = call.line(2);
  if (line.empty() || line.size() > kLongestCommand)
    call.refuse(2, fmt::format("a command of at most {} bytes", kLongestCommand));
  check_command(call, call.creature(), line);
  // A player may now spend or pass on what the handler has given, so that cannot be taken back.
  if (call.creature().is_player()) call.journal().settle(call.world());
  const Result result = run_command(call.world(), call.run().commands, call.creature(), line);
  return give_outcome(call,
                      result.kind == Result::Kind::refused ? Objection{Refusal{result.why}} : std::nullopt);
}

template <bool kIsHealth>
int restore(ScriptCall& call) {
  Thing& creature = current_creature(call);
  const int amount = bounded(call.amount(2));
  regain(call.world(), creature, kIsHealth ? amount : 0, kIsHealth ? 0 : amount);
  mark_for_presenting(call.world(), creature);
  return 0;
}

int drain_mana(ScriptCall& call) {
  Thing& creature = current_creature(call);
  const std::int64_t amount = call.amount(2);
  if (amount > body_of(creature).mana) return call.give_truth(false);
  call.world().ledger.edit_body(creature).mana -= bounded(amount);
  mark_for_presenting(call.world(), creature);
  return call.give_truth(true);
}

int do_damage(ScriptCall& call) {
  Thing& victim = call.creature();
  const int amount = bounded(call.amount(2));
  Thing* by = call.has(3) ? &call.thing(3) : nullptr;
  Bearer cause = victim.place();
  if (by != nullptr && by->item) cause = by->id;
  const bool is_by_another = by != nullptr && by->creature && by != &victim;
  if (is_by_another && by->is_player() && victim.monster && !victim.is_dying() && sees(*by, victim))
    trade_blows(call.world(), *by, victim);
  hurt(call.world(), victim, amount, is_by_another ? by : nullptr, cause);
  return 0;
}

int boost_stat(ScriptCall& call) {
  constexpr int kMostBoost = 10'000;
  const std::optional<Stat> stat = enum_named<Stat>(call.raw_text(2));
  if (!stat) call.refuse(2, fmt::format("one of {}", fmt::join(names_of(Stat{}), ", ")));
  const Boost boost{*stat, static_cast<int>(call.whole(3, -kMostBoost, kMostBoost)),
                    call.has(4) ? call.duration(4) : Boost{}.lasts};
  if (!call.creature().is_dying()) give_boost(call.world(), call.creature(), boost);
  return 0;
}

int afflict_with(ScriptCall& call) {
  const ConditionDef& condition = condition_named(call.defs(), call.raw_text(2));
  const std::optional<Ticks> lasts = call.has(3) ? std::optional{call.duration(3)} : std::nullopt;
  if (!call.creature().is_dying()) afflict(call.world(), call.creature(), condition, lasts, nullptr);
  return 0;
}

int teleport_to(ScriptCall& call) {
  Thing& creature = call.creature();
  const PlaceRef where = call.place_name(2);
  const StayNumber stay = creature.creature->stay;
  if (!creature.is_dying())
    teleport(call.world(), creature, where, call.truth(3) ? Travel::quiet_teleport : Travel::teleport);
  return call.give_truth(creature.creature->stay != stay);
}

int follow_leader(ScriptCall& call) {
  Thing& follower = call.creature();
  if (call.has(2)) return give_outcome(call, perform(call.world(), Follow{follower, &call.creature(2)}));
  if (body_of(follower).leader != ThingId{}) stop_following(call.world(), follower);
  return call.give_truth(true);
}

int forget_level(ScriptCall& call) {
  Thing& creature = call.creature();
  if (!creature.is_player()) return 0;
  forget_map(call.world(), creature, creature.place().level->key);
  remember_surroundings(call.world(), creature);
  return 0;
}

int foe_of(ScriptCall& call) {
  const Thing& creature = call.creature();
  return call.give(in_fight(call.world(), creature) ? call.world().things.find(creature.creature->fight.foe)
                                                    : nullptr);
}

}  // namespace

std::vector<Member> creature_members() {
  using Form = Member::Form;
  constexpr HandleKinds kCreatures{HandleKind::creature};
  return {
      {kCreatures, Form::property, "is_player", "", "boolean", "Otherwise it is a monster.",
       [](ScriptCall& call) { return call.give_truth(call.creature().is_player()); }},
      {kCreatures, Form::property, "is_guest", "", "boolean", "Nothing of a guest's is saved.",
       [](ScriptCall& call) { return call.give_truth(claim_of(call.creature()).guest); }},
      {kCreatures, Form::property, "is_hostile", "", "boolean", "Of a monster that attacks unprovoked.",
       [](ScriptCall& call) { return call.give_truth(call.creature().is_hostile()); }},
      {kCreatures, Form::property, "health", "", "integer", "0 or less while it is being killed.",
       [](ScriptCall& call) { return give_stat(call, "health"); }},
      {kCreatures, Form::property, "max_health", "", "integer", "With all bonuses.",
       [](ScriptCall& call) { return give_stat(call, "max_health"); }},
      {kCreatures, Form::property, "mana", "", "integer", "What it has left.",
       [](ScriptCall& call) { return give_stat(call, "mana"); }},
      {kCreatures, Form::property, "max_mana", "", "integer", "With all bonuses.",
       [](ScriptCall& call) { return give_stat(call, "max_mana"); }},
      {kCreatures, Form::property, "level", "", "integer", "From 1.",
       [](ScriptCall& call) { return give_stat(call, "level"); }},
      {kCreatures, Form::property, "experience", "", "integer", "What a player has, or a monster is worth.",
       [](ScriptCall& call) { return give_stat(call, "experience"); }},
      {kCreatures, Form::property, "foe", "", "Creature?", "Whom it is fighting.", foe_of},
      {kCreatures, Form::property, "is_fighting", "", "boolean",
       "In a fight that still has another side, even with no `foe` for the moment.",
       [](ScriptCall& call) { return call.give_truth(is_under_attack(call.world(), call.creature())); }},
      {kCreatures, Form::property, "is_awake", "", "boolean", "Neither asleep nor knocked out.",
       [](ScriptCall& call) {
         return call.give_truth(!is_oblivious(call.creature()) && !is_asleep(call.creature()));
       }},
      {kCreatures, Form::property, "leader", "", "Creature?", "Whom it follows.",
       [](ScriptCall& call) { return call.give(call.world().things.find(body_of(call.creature()).leader)); }},
      {kCreatures, Form::query, "stat", "name: string", "integer",
       "One of the game's stats, or any other name that a formula can use of a creature.",
       [](ScriptCall& call) { return give_stat(call, call.raw_text(2)); }},
      {kCreatures, Form::query, "sees", "thing: Creature|Item", "boolean", "By its light, and past no wall.",
       [](ScriptCall& call) { return call.give_truth(sees(call.creature(), call.thing(2))); }},
      {kCreatures, Form::query, "has_condition", "id: ConditionId", "boolean", "Such as being poisoned.",
       [](ScriptCall& call) {
         return call.give_truth(
             has_condition(current_creature(call), condition_named(call.defs(), call.raw_text(2)).id));
       }},

      {kCreatures, Form::telling, "tell", "text: Text", "", "Shows it to a player alone.", tell_creature},
      {kCreatures, Form::telling, "say", "words: string", "boolean", "It says this aloud.", utter<Say>},
      {kCreatures, Form::telling, "emote", "deed: string", "boolean", "It acts this out.", utter<Emote>},
      {kCreatures, Form::operation, "act", "command: string", "boolean, string?",
       "It gives one command at once, by the rules. Returns false and the reason if that is refused. No "
       "player can be made to "
       "quit, write, change a setting or use a role.",
       give_command},
      {kCreatures, Form::operation, "heal", "amount: Amount", "", "Restores health.", restore<true>},
      {kCreatures, Form::operation, "restore_mana", "amount: Amount", "", "Restores mana.", restore<false>},
      {kCreatures, Form::taking, "take_mana", "amount: Amount", "boolean", "Takes all of that, or else none.",
       drain_mana},
      {kCreatures, Form::operation, "damage", "amount: Amount, by?: Creature|Item", "",
       "Hurts it, whatever its armor. A creature that does so gets the kill, and a player who so hurts a "
       "monster in sight is in a fight with it.",
       do_damage},
      {kCreatures, Form::operation, "boost", "stat: string, by: integer, lasts?: Duration", "",
       "As the effect `boost`.", boost_stat},
      {kCreatures, Form::operation, "afflict", "id: ConditionId, lasts?: Duration", "",
       "Brings on a lasting condition.", afflict_with},
      {kCreatures, Form::operation, "cure", "id: ConditionId", "boolean",
       "Ends one. False if it had none such.",
       [](ScriptCall& call) {
         return call.give_truth(
             cure(call.world(), call.creature(), condition_named(call.defs(), call.raw_text(2)).id));
       }},
      {kCreatures, Form::operation, "teleport", "to: PlaceId, quietly?: boolean", "boolean",
       "Moves it. A monster keeps to its zone, and a player goes to their own instance of a private one. "
       "`quietly` tells no witness.",
       teleport_to},
      {kCreatures, Form::operation, "follow", "leader?: Creature", "boolean",
       "It follows a player, or with none it stops.", follow_leader},
      {kCreatures, Form::operation, "forget_map", "", "", "Wipes a player's memory of this zone.",
       forget_level},
  };
}

}  // namespace riffle::world
