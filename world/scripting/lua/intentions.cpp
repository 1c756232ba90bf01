// Actions that are about to be taken, as `before` handlers get them.

#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/state/gear.hpp"
#include "world/scripting/lua/occurrence_kinds.hpp"

namespace riffle::world {
namespace occurring {
namespace {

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

}  // namespace
}  // namespace occurring

void occurrences_ahead_of_deposit(const Thing& player, const Thing& item, const OccurrenceSink& sink) {
  // The handlers may move things, so all of them are listed first.
  std::vector<Glimpse> things;
  for_each_within(item, [&](const Thing& each) { things.push_back(glimpse_of(each)); });
  for (const Glimpse& each : things) {
    for (const ScriptEvent event_kind : {ScriptEvent::deposited, ScriptEvent::dropped}) {
      Occurrence occurrence = occurring::with_item(event_kind, player.id, each);
      occurrence.is_only_for_things = event_kind == ScriptEvent::dropped || each.id != item.id;
      sink(occurrence);
    }
  }
}

void occurrences_ahead_of(const World& world, const Action& action, const OccurrenceSink& sink) {
  occurring::translate(occurring::Intentions{world, sink}, action);
}

}  // namespace riffle::world
