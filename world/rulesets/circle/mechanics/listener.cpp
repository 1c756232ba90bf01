
#include <fmt/format.h>

#include "world/engine/rules/corpses.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/age.hpp"
#include "world/rulesets/circle/mechanics/dying.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/furniture.hpp"
#include "world/rulesets/circle/mechanics/handling.hpp"
#include "world/rulesets/circle/mechanics/hooks.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/lids.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/progress.hpp"
#include "world/rulesets/circle/mechanics/pulses.hpp"
#include "world/rulesets/circle/mechanics/quests.hpp"
#include "world/rulesets/circle/mechanics/resets.hpp"
#include "world/rulesets/circle/mechanics/skills.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/titles.hpp"
#include "world/rulesets/circle/mechanics/uses.hpp"
#include "world/rulesets/circle/mechanics/walking.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"
#include "world/rulesets/circle/triggers/running.hpp"

namespace riffle::world::circle {
namespace {

/// Fires the triggers that come ahead of each action. Each is false if one has refused it.
struct Hooks {
  World& world;

  bool operator()(const Go& go) const { return !fire_before_step(world, go); }
  bool operator()(const Strike& strike) const {
    if (Thing* foe = foe_of(world, strike.actor); foe != nullptr && strike.is_unbidden)
      fire_by_chance(world, strike.actor, TriggerType::fight, {.actor = foe});
    return true;
  }
  bool operator()(const HandleDoor& handle) const {
    return lets_handle_door(world, handle.actor, enum_name(handle.how), handle.way.name);
  }
  bool operator()(const HandleContainer& handle) const {
    if (!has_lid(handle.container) || check_lid(handle)) return true;
    return lets_handle_door(world, handle.actor, enum_name(handle.how), "none");
  }
  bool operator()(const auto& action) const {
    if constexpr (requires { triggers_allow(world, action); }) return triggers_allow(world, action);
    return true;
  }
};

struct Reactions {
  World& world;

  /// Null unless the creature is alive, and under these rules.
  [[nodiscard]] Thing* ours(ThingId id) const {
    Thing* creature = world.things.find(id);
    return creature != nullptr && is_about(*creature) && is_circle(creature->place()) ? creature : nullptr;
  }

  void operator()(const Left& left) const {
    if (Thing* mover = world.things.find(left.mover); mover != nullptr && left.how != Travel::logout)
      leave_seat(world, *mover);
    if (is_circle(left.from)) after_leaving(world, left);
  }
  void operator()(const Entered& entered) const {
    const bool logs_in = entered.how == Travel::login || entered.how == Travel::first_login;
    if (Thing* player = world.things.find(entered.mover);
        logs_in && player != nullptr && is_online(*player)) {
      count_time(world, *player);
      reclaim_seat(world, *player);
    }
    if (is_circle(entered.to)) after_entering(world, entered);
  }
  void operator()(const Taken& taken) const {
    if (ours(taken.actor) != nullptr && !taken.is_told) after_taking(world, taken);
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
    Thing* player = ours(chosen.player);
    if (player == nullptr) return;
    begin_class(world, *player, *chosen.class_def);
    if (preferences_of(*player).title.empty()) give_title(world, *player);
  }
  void operator()(const ExperienceGained& gained) const {
    if (Thing* player = world.things.find(gained.player); player != nullptr && gained.new_level)
      give_title(world, *player);
  }
  void operator()(const Killed& killed) const {
    Thing* victim = world.things.find(killed.victim);
    if (victim == nullptr || !is_circle(victim->place())) return;
    part_from_foes(world, *victim);
    if (Thing* killer = ours(killed.killer)) forgive(*killer, *victim);
    if (!victim->is_player() || victim->place().level->is_closed) return;
    for (Thing* pet : pets_anywhere(world, *victim)) release(world, *pet);
  }
  void operator()(const Removed& removed) const {
    if (removed.by == Removed::By::death && is_circle(removed.place)) loot_corpse(world, removed.place);
  }
  void operator()(const Revived& revived) const {
    if (Thing* player = ours(revived.player); player != nullptr && !revived.kept_all)
      revive_weakly(world, *player);
    // Nobody could fetch it from a death trap.
    if (Thing* corpse = world.things.find(revived.corpse);
        corpse != nullptr && !corpse->is_kept() && has_flag(corpse->place(), RoomFlag::death))
      carry_home(world, *corpse);
  }
  void operator()(const ConditionEnded& ended) const {
    if (Thing* creature = ours(ended.creature);
        creature != nullptr && ended.condition->id == "charm_person" && !is_charmed(*creature))
      release(world, *creature);
  }
  /// A charm does not outlast a master who has been deleted.
  void operator()(const FollowingEnded& ended) const {
    if (Thing* follower = ours(ended.follower);
        follower != nullptr && world.things.find(ended.leader) == nullptr)
      cure_affect(world, *follower, Affect::charmed);
  }
  void operator()(const ItemReceived& received) const {
    Thing* item = world.things.find(received.what.id);
    if (item == nullptr) return;
    if (received.is_from_vault) return resume_triggers_of(world, *item);
    if (Thing* receiver = ours(received.creature); receiver != nullptr && item->holder() == receiver)
      note_find(world, *receiver, *item);
  }
  void operator()(const LevelReset& reset) const {
    const ZoneDef& zone = *reset.level->zone;
    const bool has_tables =
        table_of(zone) != nullptr ||
        std::ranges::any_of(zone.rooms, [](const RoomDef& room) { return table_of(room) != nullptr; });
    if (has_tables) pulses_of(world).levels_to_reset.push_back(reset.level->key);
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
    if (const auto* cast = std::get_if<Cast>(&action)) {
      const std::optional<Action> deed = action_behind_skill(world, *cast);
      return deed ? objection_of_scripts(world, *deed) : std::nullopt;
    }
    return std::visit(Hooks{world}, action) ? Objection{} : already_told();
  }

  void react(World& world, const Event& event) override {
    if (is_circle_game(world)) std::visit(Reactions{world}, event);
  }

  void after_chain(World& world) override {
    if (!is_circle_game(world)) return;
    for (const ThingId id : std::exchange(pulses_of(world).used_up, {})) {
      if (Thing* item = world.things.find(id)) purge(world, *item);
    }
    for (const ThingId id : std::exchange(pulses_of(world).newly_made, {})) {
      if (Thing* made = world.things.find(id)) bring_into_play(world, *made);
    }
    run_resets(world);
    set_alarm(world);
  }

  void part_with(World& world, Thing& player) override {
    if (is_circle_game(world)) stop_counting_time(world, player);
  }

  void pulse(World& world) override {
    if (!is_circle_game(world)) return;
    run_pulse(world);
    set_alarm(world);
  }

  bool obey(World& world, Thing& actor, std::string_view line) override {
    return is_circle(actor.place()) && fire_on_command(world, actor, line);
  }

  [[nodiscard]] bool welcomes(const World& /*world*/, const Thing& /*giver*/, const Thing& receiver,
                              const Thing* /*gift*/) const override {
    return is_circle(receiver.place()) && keeps_any_gift(receiver);
  }
};

}  // namespace

Objection objection_of_scripts(World& world, const Action& action) {
  const ActionUnderWay under_way{world};
  const Thing& actor = actor_of(action);
  const Place here = actor.place();
  for (Listener* listener : world.listeners.in_order) {
    if (dynamic_cast<CircleListener*>(listener) != nullptr) continue;
    if (Objection objection = listener->before(world, action)) return objection;
    if (!is_about(actor) || actor.place() != here)
      return Refusal{worded<"circle.action.interrupted", "You do not get to do that.">()};
  }
  return std::nullopt;
}

std::unique_ptr<Listener> make_listener() { return std::make_unique<CircleListener>(); }

}  // namespace riffle::world::circle
