#include "world/scripting/lua/occurrences.hpp"

#include "world/engine/state/gear.hpp"
#include "world/scripting/lua/occurrence_kinds.hpp"

namespace riffle::world {
namespace occurring {
namespace {

struct Aftermaths {
  const World& world;
  const OccurrenceSink& sink;

  [[nodiscard]] const Thing& thing(ThingId id) const { return *world.things.find_even_if_gone(id); }
  [[nodiscard]] Glimpse item(const Glimpse& what) const { return as_item(world, what, what.id); }

  void operator()(const Left& left) const {
    const Thing& mover = thing(left.mover);
    if (!mover.is_player() || is_unseen_staff(mover)) return;
    if (left.to) return sink(leaving(left.mover, left.from, left.exit, left.to.level != left.from.level));
    sink({.event_kind = ScriptEvent::logged_out,
          .place = left.from,
          .name = mover.character->name,
          .audience = Audience::those_there});
  }

  void operator()(const Entered& entered) const {
    if (!entered.from) sink(in_place(ScriptEvent::logged_in, entered.mover));
    if (thing(entered.mover).is_player() && entered.how != Travel::login) {
      const bool is_new_zone = entered.from.level != entered.to.level;
      Occurrence arrival = entering(entered.mover, entered.to, entered.from, entered.exit,
                                    is_new_zone ? std::string_view{entered.to.level->key.zone} : "");
      arrival.arrival = entered;
      sink(arrival);
    }
    if (entered.from)
      sink({.event_kind = ScriptEvent::moved,
            .actor = entered.mover,
            .place = entered.to,
            .from = entered.from,
            .name = entered.exit,
            .hearers = {entered.mover},
            .arrival = entered});
  }

  void operator()(const Met& met) const { sink(with_monster(ScriptEvent::met, met.player, met.monster)); }
  void operator()(const TurnTaken& turn) const {
    sink({.event_kind = ScriptEvent::turn, .actor = turn.player, .audience = Audience::worn_by_actor});
  }
  void operator()(const Said& said) const { sink(speech(said.speaker, said.words)); }
  void operator()(const Asked& asked) const { sink(question(asked.actor, asked.monster, asked.topic)); }
  void operator()(const TalkedTo& talk) const {
    sink(with_monster(ScriptEvent::talked_to, talk.actor, talk.monster));
  }
  void operator()(const Emoted& emoted) const {
    sink({.event_kind = ScriptEvent::emoted,
          .actor = emoted.actor,
          .text = emoted.words,
          .audience = Audience::earshot});
  }

  void operator()(const Gestured& made) const {
    sink({.event_kind = ScriptEvent::gestured,
          .actor = made.actor,
          .target = made.target,
          .name = made.social->id,
          .audience = Audience::earshot});
  }

  void operator()(const FollowingBegan& began) const {
    sink({.event_kind = ScriptEvent::followed,
          .actor = began.follower,
          .target = began.leader,
          .hearers = {began.follower}});
  }

  void operator()(const Taken& taken) const {
    if (taken.is_new)
      sink(with_item(ScriptEvent::picked_up, taken.actor, as_item(world, taken.what, taken.held),
                     taken.container));
  }

  /// A handler that failed has given the item back.
  void operator()(const Deposited& deposited) const {
    const Thing* now = world.things.find(deposited.what.id);
    if (now == nullptr || outermost(*now).id != deposited.actor)
      sink(with_item(ScriptEvent::deposited, deposited.actor, item(deposited.what)));
  }
  void operator()(const Dropped& dropped) const {
    sink(with_item(ScriptEvent::dropped, dropped.actor, item(dropped.what)));
  }
  void operator()(const Put& put) const {
    sink(with_item(ScriptEvent::put, put.actor, item(put.what), put.container));
  }
  void operator()(const Given& given) const {
    sink(gift(given.actor, as_item(world, given.what, given.held), given.receiver));
  }
  void operator()(const Worn& worn) const { sink(with_item(ScriptEvent::worn, worn.actor, worn.what)); }
  void operator()(const TakenOff& off) const { sink(with_item(ScriptEvent::removed, off.actor, off.what)); }
  void operator()(const Used& used) const { sink(use_of(used.actor, used.what, used.target)); }

  void operator()(const Bought& bought) const {
    sink({.event_kind = ScriptEvent::bought,
          .actor = bought.actor,
          .target = bought.keeper,
          .name = thing(bought.what.id).appearance()->key,
          .amount = bought.count,
          .hearers = {bought.keeper}});
  }

  void operator()(const Sold& sold) const {
    sink({.event_kind = ScriptEvent::sold,
          .actor = sold.actor,
          .target = sold.keeper,
          .item = sold.what,
          .hearers = {sold.keeper}});
  }

  void operator()(const Searched& searched) const { sink(in_place(ScriptEvent::searched, searched.actor)); }

  void operator()(const DoorHandled& door) const {
    sink({.event_kind = kDoorEvents.at(static_cast<std::size_t>(door.how)),
          .actor = door.actor,
          .place = door.place,
          .name = door.exit});
  }

  void operator()(const ContainerHandled& handled) const {
    sink(handling(handled.actor, handled.container, handled.how));
  }

  void operator()(const Hit& hit) const {
    if (!thing(hit.target).is_dying()) give_blow(sink, hit.attacker, hit.target, hit.weapon, hit.damage);
  }

  void operator()(const Missed& missed) const {
    sink({.event_kind = ScriptEvent::missed,
          .actor = missed.attacker,
          .target = missed.target,
          .hearers = {missed.attacker, missed.target}});
  }

  void operator()(const Hurt& hurt) const {
    if (!thing(hurt.victim).is_dying())
      sink({.event_kind = ScriptEvent::hurt,
            .actor = hurt.by,
            .target = hurt.victim,
            .place = thing(hurt.victim).place(),
            .amount = hurt.damage,
            .hearers = {hurt.victim}});
  }

  void operator()(const Killed& killed) const { sink(occurrence_of_death(world, killed)); }
  void operator()(const SpellCast& cast) const { sink(casting(cast.caster, *cast.spell, cast.target)); }
  void operator()(const RestBegan& began) const { sink(in_place(ScriptEvent::rested, began.creature)); }

  void operator()(const ConditionBegan& began) const {
    sink({.event_kind = ScriptEvent::afflicted,
          .target = began.creature,
          .name = began.condition->id,
          .hearers = {began.creature}});
  }

  void operator()(const ConditionEnded& ended) const {
    sink({.event_kind = ScriptEvent::recovered,
          .target = ended.creature,
          .name = ended.condition->id,
          .hearers = {ended.creature}});
  }

  void operator()(const ExperienceGained& gained) const {
    if (gained.new_level)
      sink({.event_kind = ScriptEvent::leveled,
            .actor = gained.player,
            .amount = gained.new_level,
            .audience = Audience::worn_by_actor});
  }

  void operator()(const ClassChosen& chosen) const {
    sink(in_place(ScriptEvent::chose_class, chosen.player, chosen.class_def->id));
  }

  void operator()(const QuestStarted& started) const {
    sink({.event_kind = ScriptEvent::quest_started,
          .actor = started.player,
          .target = started.giver,
          .name = started.quest->key,
          .hearers = {started.giver}});
  }

  void operator()(const QuestFinished& finished) const {
    sink(in_place(ScriptEvent::quest_finished, finished.player, finished.quest->key));
  }

  void operator()(const GoalEnded& ended) const {
    sink({.event_kind = ended.won ? ScriptEvent::won : ScriptEvent::lost,
          .actor = ended.player,
          .name = ended.adventure,
          .amount = ended.summary.score,
          .zone = ended.adventure});
  }

  void operator()(const LifeEnded& ended) const {
    if (ended.lost_goal != nullptr)
      (*this)(GoalEnded{ended.death.victim, ended.lost_goal, false, ended.summary, ended.adventure});
  }

  void operator()(const Descended& descended) const {
    const Thing& player = thing(descended.player);
    if (is_in_run(player))
      sink({.event_kind = ScriptEvent::descended,
            .actor = player.id,
            .amount = player.place().level->depth(),
            .audience = Audience::worn_by_actor});
  }

  void operator()(const CardKept& kept) const {
    sink(with_item(ScriptEvent::card_kept, kept.player, glimpse_of(thing(kept.card))));
  }

  void operator()(const RunEnded& ended) const {
    sink({.event_kind = ScriptEvent::run_ended,
          .actor = ended.player,
          .name = ended.zone,
          .amount = ended.summary.score,
          .zone = ended.zone});
  }

  void operator()(const Spawned& spawned) const {
    const Thing& made = thing(spawned.thing);
    Occurrence coming{.event_kind = ScriptEvent::spawned, .place = whereabouts(made), .hearers = {made.id}};
    if (made.creature) {
      coming.target = made.id;
    } else {
      coming.item = item(glimpse_of(made));
    }
    sink(coming);
  }

  void operator()(const LevelReset& reset) const { sink(of_level(ScriptEvent::reset, *reset.level)); }

  void operator()(const LevelChanged& change) const {
    if (change.is_redealt) sink(of_level(ScriptEvent::dealt, *change.level));
  }

  static Occurrence of_level(ScriptEvent event_kind, Level& level) {
    return {.event_kind = event_kind, .place = {&level, level.layout->entrance()}, .reaches_place = false};
  }
};

}  // namespace
}  // namespace occurring

Occurrence occurrence_of_death(const World& world, const Killed& death) {
  const Thing* killer = world.things.find(death.killer);
  const ThingId weapon = killer != nullptr ? id_of(worn_in(*killer, Slot::weapon)) : ThingId{};
  return {.event_kind = ScriptEvent::killed,
          .actor = death.killer,
          .target = death.victim,
          .place = world.things.find_even_if_gone(death.victim)->place(),
          .hearers = {death.victim, weapon}};
}

void occurrences_of(const World& world, const Event& event, const OccurrenceSink& sink) {
  occurring::translate(occurring::Aftermaths{world, sink}, event);
}

}  // namespace riffle::world
