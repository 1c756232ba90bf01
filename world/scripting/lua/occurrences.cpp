#include "world/scripting/lua/occurrences.hpp"

#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/goal_progress.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/state/gear.hpp"

namespace riffle::world {
namespace {

using Audience = Occurrence::Audience;

constexpr std::array kDoorEvents{ScriptEvent::opened, ScriptEvent::closed, ScriptEvent::locked,
                                 ScriptEvent::unlocked};

/// Coins are no thing once they are in a purse, so a handler never gets a handle to them.
Glimpse as_item(const World& world, const Glimpse& what, ThingId now_part_of) {
  const bool is_gold = world.things.find_even_if_gone(what.id)->kind == ThingKind::gold;
  return {is_gold ? ThingId{} : now_part_of, what.amount, what.known};
}

/// What events and actions have in common. A zone hears of a player's coming or going only if it is into or
/// out of it.
Occurrence leaving(ThingId player, Place place, std::string_view exit, bool leaves_zone) {
  Occurrence left{.event_kind = ScriptEvent::left,
                  .actor = player,
                  .place = place,
                  .name = exit,
                  .audience = Audience::those_there};
  if (!leaves_zone) left.zone = "";
  return left;
}

Occurrence entering(ThingId player, Place place, Place from, std::string_view exit, std::string_view zone) {
  return {.event_kind = ScriptEvent::entered,
          .actor = player,
          .place = place,
          .from = from,
          .name = exit,
          .audience = Audience::those_there,
          .zone = zone};
}

Occurrence speech(ThingId speaker, std::string_view words) {
  return {.event_kind = ScriptEvent::heard, .actor = speaker, .text = words, .audience = Audience::earshot};
}

Occurrence question(ThingId asker, ThingId monster, std::string_view topic) {
  return {.event_kind = ScriptEvent::heard,
          .actor = asker,
          .target = monster,
          .text = topic,
          .hearers = {monster}};
}

Occurrence with_monster(ScriptEvent event_kind, ThingId actor, ThingId monster) {
  return {.event_kind = event_kind, .actor = actor, .target = monster, .hearers = {monster}};
}

Occurrence with_item(ScriptEvent event_kind, ThingId actor, const Glimpse& item, ThingId container = {}) {
  return {.event_kind = event_kind,
          .actor = actor,
          .item = item,
          .container = container,
          .hearers = {item.id, container}};
}

Occurrence gift(ThingId giver, const Glimpse& item, ThingId receiver) {
  return {.event_kind = ScriptEvent::given,
          .actor = giver,
          .target = receiver,
          .item = item,
          .hearers = {receiver, item.id}};
}

Occurrence use_of(ThingId user, const Glimpse& item, ThingId target) {
  return {
      .event_kind = ScriptEvent::used, .actor = user, .target = target, .item = item, .hearers = {item.id}};
}

Occurrence casting(ThingId caster, const SpellDef& spell, ThingId target) {
  return {.event_kind = ScriptEvent::cast,
          .actor = caster,
          .target = target,
          .name = spell.key,
          .hearers = {target},
          .spell = &spell};
}

Occurrence in_place(ScriptEvent event_kind, ThingId actor, std::string_view name = {}) {
  return {.event_kind = event_kind, .actor = actor, .name = name, .audience = Audience::those_there};
}

Occurrence handling(ThingId actor, ThingId container, Handling how) {
  return {.event_kind = kDoorEvents.at(static_cast<std::size_t>(how)),
          .actor = actor,
          .container = container,
          .hearers = {container}};
}

void give_blow(const OccurrenceSink& sink, ThingId attacker, ThingId target, ThingId weapon,
               std::optional<std::int64_t> damage) {
  sink({.event_kind = ScriptEvent::hit,
        .actor = attacker,
        .target = target,
        .amount = damage,
        .hearers = {attacker, weapon}});
  sink({.event_kind = ScriptEvent::struck,
        .actor = attacker,
        .target = target,
        .amount = damage,
        .hearers = {target},
        .audience = Audience::worn_by_target});
}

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

struct Intentions {
  const World& world;
  const OccurrenceSink& sink;

  [[nodiscard]] Glimpse item(const Thing& thing, Portion portion = {}) const {
    return as_item(world, {thing.id, portion.value_or(thing.amount()), thing.state->known}, thing.id);
  }

  void hand(const Thing& actor, const Glimpse& what, const Destination& to) const {
    if (std::holds_alternative<Place>(to)) return sink(with_item(ScriptEvent::dropped, actor.id, what));
    const Thing& holder = *std::get<Thing*>(to);
    sink(holder.creature ? gift(actor.id, what, holder.id)
                         : with_item(ScriptEvent::put, actor.id, what, holder.id));
  }

  void operator()(const Go& go) const {
    const Place here = go.actor.place();
    if (here.level->door_state(here.spot, go.way) != DoorState::open) return;
    const Place beyond = place_beyond(world, go.actor, go.way);
    const bool changes_zone = !go.way.to && go.way.away->zone != here.level->key.zone;
    if (go.actor.is_player()) {
      sink(leaving(go.actor.id, here, go.way.name, changes_zone));
      // An instance has no places until someone has gone in, and then only its zone can be asked.
      Occurrence arrival = entering(go.actor.id, beyond, here, go.way.name,
                                    changes_zone ? std::string_view{go.way.away->zone} : "");
      arrival.reaches_place = static_cast<bool>(beyond);
      if (!beyond) arrival.audience = Audience::nobody;
      sink(arrival);
    }
    if (beyond)
      sink({.event_kind = ScriptEvent::moved,
            .actor = go.actor.id,
            .place = beyond,
            .from = here,
            .name = go.way.name,
            .hearers = {go.actor.id}});
  }

  void operator()(const Recall& recall) const {
    const Place here = recall.actor.place();
    sink(leaving(recall.actor.id, here, "recall", home_of(world).zone != here.level->key.zone));
  }

  void operator()(const HandleDoor& door) const {
    if (door.way.door != nullptr)
      sink({.event_kind = kDoorEvents.at(static_cast<std::size_t>(door.how)),
            .actor = door.actor.id,
            .name = door.way.name});
  }

  void operator()(const HandleContainer& handle) const {
    sink(handling(handle.actor.id, handle.container.id, handle.how));
  }

  void operator()(const Take& take) const {
    if (&outermost(take.thing) != &take.actor)
      sink(with_item(ScriptEvent::picked_up, take.actor.id, item(take.thing, take.portion),
                     id_of(take.thing.holder())));
  }

  void operator()(const HandOver& over) const { hand(over.actor, item(over.thing, over.portion), over.to); }

  void operator()(const Pay& pay) const {
    if (pay.amount > 0 && pay.amount <= pay.actor.amount()) hand(pay.actor, {.amount = pay.amount}, pay.to);
  }

  void operator()(const Wear& wear) const {
    const bool can_be_worn = wear.item.item && wear.item.item->wear && !wear.item.is_worn();
    if (const Thing* other = can_be_worn ? in_the_way(wear.actor, wear.item) : nullptr)
      sink(with_item(ScriptEvent::removed, wear.actor.id, item(*other)));
    sink(with_item(ScriptEvent::worn, wear.actor.id, item(wear.item)));
  }
  void operator()(const Remove& remove) const {
    sink(with_item(ScriptEvent::removed, remove.actor.id, item(remove.item)));
  }

  void operator()(const Buy& buy) const {
    sink({.event_kind = ScriptEvent::bought,
          .actor = buy.actor.id,
          .target = buy.keeper.id,
          .name = buy.def->key,
          .amount = buy.count,
          .hearers = {buy.keeper.id}});
  }

  void operator()(const Sell& sell) const {
    sink({.event_kind = ScriptEvent::sold,
          .actor = sell.actor.id,
          .target = sell.keeper.id,
          .item = item(sell.item, sell.portion),
          .hearers = {sell.keeper.id}});
  }

  void operator()(const Strike& strike) const {
    if (strike.target.creature)
      give_blow(sink, strike.actor.id, strike.target.id, id_of(worn_in(strike.actor, Slot::weapon)),
                std::nullopt);
  }

  void operator()(const Use& use) const { sink(use_of(use.actor.id, item(use.item), id_of(use.target))); }
  void operator()(const Cast& cast) const { sink(casting(cast.actor.id, *cast.spell, id_of(cast.target))); }
  void operator()(const Rest& rest) const { sink(in_place(ScriptEvent::rested, rest.actor.id)); }
  void operator()(const Search& search) const { sink(in_place(ScriptEvent::searched, search.actor.id)); }
  void operator()(const Say& say) const { sink(speech(say.actor.id, say.words)); }
  void operator()(const Ask& ask) const { sink(question(ask.actor.id, ask.monster.id, ask.topic)); }
  void operator()(const Talk& talk) const {
    sink(with_monster(ScriptEvent::talked_to, talk.actor.id, talk.monster.id));
  }
  void operator()(const Emote& emote) const {
    sink({.event_kind = ScriptEvent::emoted,
          .actor = emote.actor.id,
          .text = emote.words,
          .audience = Audience::earshot});
  }

  void operator()(const Gesture& made) const {
    sink({.event_kind = ScriptEvent::gestured,
          .actor = made.actor.id,
          .target = id_of(made.target),
          .name = made.social.id,
          .audience = Audience::earshot});
  }

  void operator()(const Follow& follow) const {
    if (follow.leader != nullptr)
      sink({.event_kind = ScriptEvent::followed,
            .actor = follow.actor.id,
            .target = follow.leader->id,
            .hearers = {follow.actor.id}});
  }

  void operator()(const ChooseClass& choice) const {
    sink(in_place(ScriptEvent::chose_class, choice.actor.id, choice.class_def.id));
  }
};

template <class Translator, class Variant>
void translate(const Translator& translator, const Variant& any) {
  std::visit(
      [&](const auto& one) {
        if constexpr (requires { translator(one); }) translator(one);
      },
      any);
}

}  // namespace

void occurrences_ahead_of_deposit(const Thing& player, const Thing& item, const OccurrenceSink& sink) {
  // The handlers may move things, so all of them are listed first.
  std::vector<Glimpse> things;
  for_each_within(item, [&](const Thing& each) { things.push_back(glimpse_of(each)); });
  for (const Glimpse& each : things) {
    for (const ScriptEvent event_kind : {ScriptEvent::deposited, ScriptEvent::dropped}) {
      Occurrence occurrence = with_item(event_kind, player.id, each);
      occurrence.is_only_for_things = event_kind == ScriptEvent::dropped || each.id != item.id;
      sink(occurrence);
    }
  }
}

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
  translate(Aftermaths{world, sink}, event);
}

void occurrences_ahead_of(const World& world, const Action& action, const OccurrenceSink& sink) {
  translate(Intentions{world, sink}, action);
}

}  // namespace riffle::world
