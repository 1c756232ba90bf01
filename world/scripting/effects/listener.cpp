#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/requirements.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/places.hpp"
#include "world/language/nouns.hpp"
#include "world/play/grammar/phrase.hpp"
#include "world/play/listeners/listeners.hpp"
#include "world/scripting/effects/offering.hpp"
#include "world/scripting/effects/running.hpp"

namespace riffle::world {
namespace {

/// Says which bearers each event, and each action that is about to be taken, is an occasion for.
class Triggers final : public ListenerOf<Triggers> {
 public:
  explicit Triggers(const CommandSet& commands) : runner_(commands) {}

  Objection before(World& world, const Action& action) override {
    return std::visit(
        Overloaded{
            [&](const Go& go) { return ask_to_enter(world, go); },
            [&](const Take& take) -> Objection {
              if (&outermost(take.thing) == &take.actor) return std::nullopt;
              return runner_.ask(world, source_of(take.thing), {EffectEvent::picked_up, &take.actor});
            },
            [&](const Wear& wear) {
              return runner_.ask(world, source_of(wear.item), {EffectEvent::worn, &wear.actor});
            },
            [&](const Use& use) {
              return runner_.ask(world, source_of(use.item), {EffectEvent::used, &use.actor, use.target});
            },
            [&](const Cast& cast) {
              return runner_.ask(world, source_of(*cast.spell, cast.actor.place()),
                                 {EffectEvent::used, &cast.actor, cast.target});
            },
            [&](const Talk& talk) {
              return runner_.ask(world, source_of(talk.monster), {EffectEvent::talked_to, &talk.actor});
            },
            [](const auto&) { return Objection{}; }},
        action);
  }

  [[nodiscard]] Offer offers(const World& world, const Thing& actor, std::string_view line) const override {
    if (world.offered_verbs.empty() || !world.offered_verbs.contains(folded(first_word(line).first)))
      return Offer::none;
    const std::vector<std::string> typed = keywords_of(line);
    Offer best = Offer::none;
    for (const Source& source : sources_at_hand(actor)) {
      for (const EffectDef& effect : *source.effects) best = std::max(best, offer_of(source, effect, typed));
    }
    return best;
  }

  void on(World& world, const Invoked& invoked) {
    Thing* actor = placed(world, invoked.actor);
    if (actor == nullptr) return;
    const std::vector<std::string> typed = keywords_of(invoked.line);
    for (const Source& source : sources_at_hand(*actor)) {
      const auto is_meant = [&](const EffectDef& effect) {
        return offer_of(source, effect, typed) == Offer::whole;
      };
      if (!world.chain.is_answered)
        world.chain.is_answered = runner_.set_off(
            world, source, {.on = EffectEvent::command, .actor = actor, .is_meant = is_meant});
    }
  }

  void on(World& world, const Entered& entered) {
    Thing* player = still_there(world, entered);
    if (player == nullptr || !player->is_player() || entered.how == Travel::login) return;
    if (is_unseen_staff(*player)) return;
    const auto set_off = [&](const Source& source) {
      if (still_there(world, entered) != nullptr)
        runner_.set_off(world, source, {EffectEvent::entered, player});
    };
    const Level& level = *entered.to.level;
    if (entered.from.level != &level) set_off(source_of(*level.zone, entered.to));
    set_off(source_of(entered.to));
    for (Thing* thing : level.things.non_players_at(entered.to.spot)) {
      if (thing->item) set_off(source_of(*thing));
    }
  }

  void on(World& world, const Met& met) {
    Thing* player = world.things.find(met.player);
    Thing* monster = world.things.find(met.monster);
    if (player == nullptr || monster == nullptr || monster->is_dying() || player->place() != met.place)
      return;
    runner_.set_off(world, source_of(*monster), {EffectEvent::met, player});
  }

  void on(World& world, const Taken& taken) {
    if (taken.is_new) set_off_thing(world, taken.held, {EffectEvent::picked_up, placed(world, taken.actor)});
  }

  void on(World& world, const Worn& worn) {
    set_off_thing(world, worn.what.id, {EffectEvent::worn, placed(world, worn.actor)});
  }

  void on(World& world, const Used& used) {
    Thing* target = placed(world, used.target);
    if (target == nullptr && used.target != ThingId{}) return;
    set_off_thing(world, used.what.id, {EffectEvent::used, placed(world, used.actor), target});
  }

  void on(World& world, const SpellCast& cast) {
    Thing* caster = placed(world, cast.caster);
    Thing* target = placed(world, cast.target);
    if (caster == nullptr || (target == nullptr && cast.target != ThingId{})) return;
    runner_.set_off(world, source_of(*cast.spell, caster->place()), {EffectEvent::used, caster, target});
  }

  void on(World& world, const TalkedTo& talk) {
    world.chain.is_answered |=
        set_off_thing(world, talk.monster, {EffectEvent::talked_to, placed(world, talk.actor)});
  }

  void add_topics(const World& world, const Thing& asker, const Thing& monster,
                  std::vector<std::string>& topics) const override {
    Rng scratch;
    for (const EffectDef& effect : monster.monster->effects) {
      if (effect.on != EffectEvent::asked || effect.unlisted) continue;
      if (!effect.otherwise.empty() || meets(world, effect, &asker, &asker, scratch))
        topics.push_back(effect.topic.front());
    }
  }

  void on(World& world, const Asked& asked) { bring_up(world, asked.actor, asked.monster, asked.topic); }

  void on(World& world, const Said& said) {
    const Thing* speaker = placed(world, said.speaker);
    if (!world.defs->rules.has_topics || speaker == nullptr || !speaker->is_player()) return;
    for (const Thing* monster : monsters_within_talk(*speaker))
      bring_up(world, said.speaker, monster->id, said.words);
  }

  /// Whoever brought it on is its actor only while they are in the same level.
  void on(World& world, const ConditionPulsed& pulse) {
    Thing* creature = placed(world, pulse.creature);
    if (creature == nullptr) return;
    Thing* by = placed(world, pulse.by);
    if (by == nullptr || by->is_dying() || by->place().level != creature->place().level) by = creature;
    runner_.set_off(world, source_of(*pulse.condition, creature->place()),
                    {EffectEvent::pulse, by, creature});
  }

  /// One who has just been killed gets it when they have woken again.
  void on(World& world, const Earned& earned) {
    constexpr int kMostPostponements = 4;
    Thing* player = placed(world, earned.player);
    if (player == nullptr) return;
    if (player->is_dying() && earned.times_put_off < kMostPostponements)
      return world.emit(Earned{earned.player, earned.effects, earned.times_put_off + 1});
    runner_.grant(world, *earned.effects, *player);
  }

  void on(World& world, const Hit& hit) {
    Thing* attacker = placed(world, hit.attacker);
    Thing* target = placed(world, hit.target);
    if (attacker == nullptr || target == nullptr) return;
    // Any of these may kill or move either of the two, which ends the exchange.
    const std::pair began{attacker->creature->stay, target->creature->stay};
    const auto set_off = [&](Thing* bearer, EffectEvent trigger) {
      const bool is_over = attacker->gone || target->gone || attacker->is_dying() || target->is_dying() ||
                           began != std::pair{attacker->creature->stay, target->creature->stay};
      if (bearer != nullptr && !is_over)
        runner_.set_off(world, source_of(*bearer), {trigger, attacker, target});
    };
    set_off(world.things.find(hit.weapon), EffectEvent::hit);
    set_off(attacker, EffectEvent::hit);
    set_off(target, EffectEvent::struck);
    for (Thing* item : only(target->contents(), &Thing::is_worn)) set_off(item, EffectEvent::struck);
  }

  void on(World& world, const Killed& killed) {
    const Thing* victim = world.things.find(killed.victim);
    Thing* killer = placed(world, killed.killer);
    if (victim == nullptr || !victim->monster || killer == nullptr) return;
    set_off_thing(world, killed.victim, {EffectEvent::killed, killer});
    if (!killer->gone)
      set_off_thing(world, id_of(worn_in(*killer, Slot::weapon)), {EffectEvent::killed, killer});
  }

  void on(World& world, const LevelReset& reset) {
    Level& level = *reset.level;
    const auto set_off = [&](const Source& source) {
      if (!source.answers(EffectEvent::reset)) return;
      const LineageScope scope{world, with_own_budget(world)};
      runner_.set_off(world, source, {.on = EffectEvent::reset, .is_first_reset = reset.is_first});
    };
    if (level.zone->has_places()) set_off(source_of(*level.zone, {&level, level.layout->entrance()}));
    if (has_places_that_answer_resets(*level.zone)) {
      for (const Spot spot : level.layout->open_spots()) set_off(source_of(Place{&level, spot}));
    }
    for (const RoomDef& pattern : level.zone->patterns) {
      if (!answers_to(pattern.effects, EffectEvent::reset)) continue;
      for (const Place room : rooms_made_from(level, pattern)) set_off(source_of(room));
    }
    const auto answers_resets = [](const Thing& thing) {
      return thing.appearance() != nullptr && answers_to(thing.appearance()->effects, EffectEvent::reset);
    };
    for (Thing* thing : level.things.all_that(answers_resets)) set_off(source_of(*thing));
  }

 private:
  /// Null for a creature that is gone, or a player who has left the game.
  static Thing* placed(const World& world, ThingId creature) {
    Thing* found = world.things.find(creature);
    return found != nullptr && found->place() ? found : nullptr;
  }

  static bool has_places_that_answer_resets(const ZoneDef& zone) {
    const auto answers = [](const Effects& effects) { return answers_to(effects, EffectEvent::reset); };
    return (zone.maze && answers(zone.maze->room.effects)) ||
           std::ranges::any_of(zone.rooms, answers, &RoomDef::effects) ||
           std::ranges::any_of(zone.legend, [&](const auto& entry) { return answers(entry.second.effects); });
  }

  bool set_off_thing(World& world, ThingId id, const Occasion& occasion) {
    Thing* bearer = world.things.find(id);
    return bearer != nullptr && occasion.actor != nullptr &&
           runner_.set_off(world, source_of(*bearer), occasion);
  }

  void bring_up(World& world, ThingId asker, ThingId monster, std::string_view words) {
    const auto is_meant = [&](const EffectDef& effect) {
      return std::ranges::any_of(effect.topic,
                                 [&](const std::string& phrase) { return mentions(words, phrase); });
    };
    world.chain.is_answered |= set_off_thing(
        world, monster, {.on = EffectEvent::asked, .actor = placed(world, asker), .is_meant = is_meant});
  }

  Objection ask_to_enter(World& world, const Go& go) {
    const Place here = go.actor.place();
    if (!go.actor.is_player() || here.level->door_state(here.spot, go.way) != DoorState::open)
      return std::nullopt;
    const Occasion entering{EffectEvent::entered, &go.actor};
    if (const auto zone = go.way.to ? nullptr : world.defs->zone(go.way.away->zone);
        zone && zone->id != here.level->key.zone) {
      if (Objection objection = runner_.ask(world, source_of(*zone, here), entering)) return objection;
    }
    const Place beyond = place_beyond(world, go.actor, go.way);
    if (!beyond) return std::nullopt;
    if (Objection objection = runner_.ask(world, source_of(beyond), entering)) return objection;
    const auto bars_the_way = [](const Thing& thing) {
      return thing.item && answers_to(thing.item->effects, EffectEvent::entered);
    };
    if (beyond.level->things.first_non_player_at(beyond.spot, bars_the_way) == nullptr) return std::nullopt;
    for (Thing* thing : only(beyond.level->things.non_players_at(beyond.spot), bars_the_way)) {
      if (Objection objection = runner_.ask(world, source_of(*thing), entering)) return objection;
    }
    return std::nullopt;
  }

  EffectRunner runner_;
};

}  // namespace

std::unique_ptr<Listener> effect_listener(const CommandSet& commands) {
  return std::make_unique<Triggers>(commands);
}

}  // namespace riffle::world
