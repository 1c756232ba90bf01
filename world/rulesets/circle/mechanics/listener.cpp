#include "world/rulesets/circle/mechanics/listener.hpp"

#include <fmt/format.h>

#include "world/engine/rules/corpses.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/handling.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/progress.hpp"
#include "world/rulesets/circle/mechanics/pulses.hpp"
#include "world/rulesets/circle/mechanics/resets.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/walking.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"
#include "world/rulesets/circle/triggers/running.hpp"

namespace riffle::world::circle {
namespace {

/// What holds before each action. One that has no overload here is the engine's alone.
struct Hooks {
  World& world;

  Objection operator()(const Go& go) const { return check_step(world, go); }
  Objection operator()(const Take& take) const { return check_taking(world, take); }
  Objection operator()(const HandOver& hand) const { return check_handing(world, hand); }
  Objection operator()(const Wear& wear) const { return check_wearing(world, wear); }
  Objection operator()(const Remove& remove) const { return check_removing(world, remove); }
  Objection operator()(const Strike& blow) const {
    return attack(world, blow.actor, blow.target).value_or(already_told());
  }
  Objection operator()(const Recall& /*recall*/) const {
    return Refusal{"In this world it takes magic to recall, such as a scroll."};
  }
  Objection operator()(const HandleDoor& handle) const {
    constexpr std::array<std::string_view, 4> kVerbs{"open", "close", "lock", "unlock"};
    return lets_handle_door(world, handle.actor, kVerbs.at(static_cast<std::size_t>(handle.how)),
                            handle.way.name)
               ? Objection{}
               : already_told();
  }
  Objection operator()(const auto& /*action*/) const { return std::nullopt; }
};

struct Reactions {
  World& world;

  /// Null unless the creature is alive in such a zone.
  [[nodiscard]] Thing* ours(ThingId id) const {
    Thing* creature = world.things.find(id);
    return creature != nullptr && is_about(*creature) && is_circle(creature->place()) ? creature : nullptr;
  }

  void operator()(const Left& left) const {
    if (is_circle(left.from)) after_leaving(world, left);
  }
  void operator()(const Entered& entered) const {
    if (is_circle(entered.to)) after_entering(world, entered);
  }
  void operator()(const Taken& taken) const {
    if (ours(taken.actor) != nullptr) after_taking(world, taken);
  }
  void operator()(const Dropped& dropped) const {
    if (ours(dropped.actor) != nullptr) after_dropping(world, dropped);
  }
  void operator()(const Given& given) const {
    if (ours(given.receiver) != nullptr) after_giving(world, given);
  }
  void operator()(const Said& said) const {
    if (Thing* speaker = ours(said.speaker)) fire_on_speech(world, *speaker, said.words);
  }
  void operator()(const Emoted& emoted) const {
    if (Thing* actor = ours(emoted.actor))
      overhear_all(world, actor->place(), "$n " + dg::defused(emoted.words), *actor);
  }
  void operator()(const DoorSwung& swung) const {
    const std::string line = fmt::format("The {} is {} from the other side.", swung.door->name,
                                         swung.is_open ? "opened" : "closed");
    for (Thing* hearer : people_in(swung.place)) overhear(world, *hearer, line, {});
  }
  void operator()(const ClassChosen& chosen) const {
    if (Thing* player = world.things.find(chosen.player)) begin_class(world, *player, *chosen.class_def);
  }
  void operator()(const Killed& killed) const {
    Thing* victim = world.things.find(killed.victim);
    if (victim == nullptr || !is_circle(victim->place())) return;
    part_from_foes(world, *victim);
    if (Thing* killer = ours(killed.killer)) forgive(*killer, *victim);
  }
  void operator()(const Removed& removed) const {
    if (removed.by == Removed::By::death && is_circle(removed.place)) loot_corpse(world, removed.place);
  }
  /// Nobody could fetch it from a death trap.
  void operator()(const Revived& revived) const {
    if (Thing* corpse = world.things.find(revived.corpse);
        corpse != nullptr && !corpse->is_kept() && has_flag(corpse->place(), RoomFlag::death))
      carry_home(world, *corpse);
  }
  void operator()(const ConditionEnded& ended) const {
    if (Thing* creature = ours(ended.creature);
        creature != nullptr && ended.condition->id == "charm_person" && !is_charmed(*creature))
      release(world, *creature);
  }
  void operator()(const LevelReset& reset) const {
    if (reset.level->zone->circle) world.circle.zones_to_reset.push_back(reset.level->key.zone);
  }
  void operator()(const ZonesLoaded& /*loaded*/) const {
    find_owners(world);
    for (const auto& [name, player] : world.online) wake_zone(world, *player->place().level);
  }
  void operator()(const auto& /*event*/) const {}
};

class CircleListener final : public Listener {
 public:
  Objection before(World& world, const Action& action) override {
    Thing& actor = actor_of(action);
    if (!is_circle(actor.place())) return std::nullopt;
    cure_affect(world, actor, Affect::hiding);
    return std::visit(Hooks{world}, action);
  }

  void react(World& world, const Event& event) override {
    if (world.defs->rules.own.circle) std::visit(Reactions{world}, event);
  }

  void after_chain(World& world) override {
    if (!world.defs->rules.own.circle) return;
    run_resets(world);
    set_alarm(world);
  }

  void pulse(World& world) override {
    if (!world.defs->rules.own.circle) return;
    run_pulse(world);
    set_alarm(world);
  }

  bool obey(World& world, Thing& actor, std::string_view line) override {
    return is_circle(actor.place()) && fire_on_command(world, actor, line);
  }

  [[nodiscard]] bool welcomes(const World& /*world*/, const Thing& /*giver*/, const Thing& receiver,
                              const Thing* /*gift*/) const override {
    return is_circle(receiver.place());
  }
};

}  // namespace

std::unique_ptr<Listener> make_listener() { return std::make_unique<CircleListener>(); }

}  // namespace riffle::world::circle
