#include "world/rules/effects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/rules/carrying.hpp"
#include "world/rules/doors.hpp"
#include "world/rules/fighting.hpp"
#include "world/rules/moving.hpp"
#include "world/rules/spawning.hpp"
#include "world/sight/paths.hpp"
#include "world/sight/sight.hpp"
#include "world/state/stats.hpp"
#include "world/view/naming.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr int kMostSpawnedByEffects = 200;

/// What an effect belongs to.
struct Bearer {
  Thing* thing = nullptr;  ///< Null for a place, a zone or a spell.
  Place place;
  std::string key;   ///< Tells its `once` effects from all others.
  std::string name;  ///< Stands as the killer.
};

bool needs_saving_at_once(const EffectDef& effect) {
  return effect.take_gold || effect.give_gold || effect.take_item || effect.give_item || effect.teach ||
         effect.damage || effect.lift_curse || effect.teleport || effect.vanish;
}

/// One effect, happening to one creature or, at a reset, to none.
class Happening {
 public:
  Happening(World& world, const EffectDef& effect, const Bearer& bearer, const Occasion& occasion)
      : world_(world),
        effect_(effect),
        bearer_(bearer),
        actor_(occasion.actor),
        subject_(effect.affects == Affects::target && occasion.target != nullptr ? occasion.target
                                                                                 : occasion.actor),
        place_(subject_ != nullptr ? subject_->place : bearer.place) {}

  [[nodiscard]] bool is_possible() const {
    return place_ && (!world_.storage_stalled || !needs_saving_at_once(effect_));
  }

  [[nodiscard]] bool subject_qualifies() const {
    if (subject_ == nullptr) return true;
    return (!effect_.has_item || carried(*subject_, effect_.has_item->key) != nullptr) &&
           (!effect_.lacks_item || carried(*subject_, effect_.lacks_item->key) == nullptr) &&
           subject_->amount >= effect_.has_gold;
  }

  bool say_otherwise() {
    if (effect_.otherwise.empty()) return false;
    tell(world_, *subject_, personalized(effect_.otherwise, name_of(*subject_)));
    return true;
  }

  [[nodiscard]] bool is_lucky() const {
    return effect_.chance.millionths == Chance::kCertain || place_.level->luck.happens(effect_.chance);
  }

  [[nodiscard]] bool is_spent(std::uint32_t index) const {
    if (effect_.once == Once::no) return false;
    if (effect_.once == Once::per_player)
      return subject_ == nullptr || !subject_->is_player() ||
             subject_->character->spent_effects.contains(id(index));
    if (bearer_.thing != nullptr) return std::ranges::count(bearer_.thing->spent_effects, index) > 0;
    return place_.level->spent_effects.contains(id(index));
  }

  void mark_spent(std::uint32_t index) {
    if (effect_.once == Once::per_player) {
      subject_->character->spent_effects.insert(id(index));
      world_.ledger.note(*subject_);
    } else if (effect_.once == Once::per_reset && bearer_.thing != nullptr) {
      bearer_.thing->spent_effects.push_back(index);
      world_.ledger.note(*bearer_.thing);
    } else if (effect_.once == Once::per_reset) {
      place_.level->spent_effects.insert(id(index));
      world_.ledger.note(*place_.level);
    }
  }

  void change_the_place() {
    if (effect_.open_door) open_door(*effect_.open_door);
    if (!effect_.spawn_monster && !effect_.spawn_item) return;
    const std::string origin = effect_origin(*place_.level);
    if (std::ranges::count(place_.level->things.all(), origin, &Thing::origin) >= kMostSpawnedByEffects)
      return;
    const SpawnDef monster{.id = origin, .monster = effect_.spawn_monster};
    if (Thing* made = effect_.spawn_monster ? spawn_one(world_, monster, place_, luck()) : nullptr) {
      narrate(world_, {.pattern = "$o appears!", .actor = made, .object = made});
    }
    if (effect_.spawn_item) spawn_one(world_, {.id = origin, .item = effect_.spawn_item}, place_, luck());
  }

  void happen() {
    if (subject_ != nullptr) {
      speak();
      exchange();
      mend();
    }
    if (effect_.on != Trigger::reset || subject_ == nullptr) change_the_place();
    if (subject_ != nullptr) {
      set_following();
      harm();
    }
    Thing* bearer = bearer_.thing;
    if (effect_.vanish && bearer != nullptr && !bearer->gone) {
      world_.ledger.note_precious(*bearer);
      stir(world_, whereabouts(*bearer));
      dissolve(world_, *bearer);
    }
  }

 private:
  [[nodiscard]] std::uint64_t id(std::uint32_t index) const {
    return stable_hash(fmt::format("{}#{}", bearer_.key, index));
  }
  [[nodiscard]] Rng& luck() const { return place_.level->luck; }

  void speak() {
    const std::string name = definite(*subject_);
    if (!effect_.message.empty()) tell(world_, *subject_, personalized(effect_.message, name));
    for (Thing* witness : effect_.others.empty() ? std::vector<Thing*>{} : witnesses(place_)) {
      if (witness != subject_)
        tell(world_, *witness, personalized(effect_.others, sees(*witness, place_) ? name : "someone"));
    }
  }

  void exchange() {
    Thing& subject = *subject_;
    if (const Gold lost = effect_.take_gold ? spend(world_, subject, effect_.take_gold->roll(luck())) : 0;
        lost > 0) {
      tell(world_, subject, {fmt::format("You part with {} gold.", lost), Color::yellow});
    }
    if (const Gold won = effect_.give_gold ? earn(world_, subject, effect_.give_gold->roll(luck())) : 0;
        won > 0) {
      tell(world_, subject, {fmt::format("You receive {} gold.", won), Color::bright_yellow});
    }
    if (Thing* item = effect_.take_item ? carried(subject, effect_.take_item->key) : nullptr)
      consume(world_, *item);
    if (Thing* item = effect_.give_item ? make_filled_item(world_, effect_.give_item->key) : nullptr) {
      const bool fits = can_carry(world_, subject, heft(*item));
      tell(world_, subject,
           {fmt::format("You receive {}{}.", name_of(*item),
                        fits ? "" : ", which is too heavy and falls at your feet"),
            Color::cyan});
      if (subject.is_player()) claim(world_, *item, claim_of(subject));
      if (fits) stow(world_, *item, &subject);
      if (!fits) let_fall(world_, *item, place_);
      world_.ledger.note_precious(subject);
    }
  }

  void mend() {
    Thing& subject = *subject_;
    Creature& body = *subject.creature;
    if (effect_.heal)
      body.health +=
          std::min(bounded(effect_.heal->roll(luck())), std::max(max_health(subject) - body.health, 0));
    if (effect_.boost) {
      pass_time(world_, subject);
      std::erase_if(body.boosts, [&](const ActiveBoost& boost) { return boost.stat == effect_.boost->stat; });
      body.boosts.push_back({effect_.boost->stat, effect_.boost->by, effect_.boost->lasts});
      body.health = std::min(body.health, max_health(subject));
    }
    if (effect_.heal || effect_.boost) world_.ledger.note(subject);
    if (effect_.lift_curse) {
      for_each_within(subject, [&](Thing& item) {
        if (!item.is_cursed()) return;
        item.uncursed = item.known = true;
        tell(world_, subject, {fmt::format("The curse lifts from {}.", definite(item)), Color::bright_cyan});
        world_.ledger.note_precious(item);
      });
    }
    const auto spell =
        effect_.teach && subject.is_player() ? world_.atlas->spell(effect_.teach->key) : nullptr;
    if (spell && subject.character->spells.insert(spell->key).second) {
      tell(world_, subject,
           {fmt::format("You learn a spell. Try: cast {}", spell->name), Color::bright_cyan});
      world_.ledger.note_precious(subject);
    }
  }

  void open_door(const DoorRef& door) {
    Level* level = world_.level({place_.level->key.instance, door.at.zone});
    const auto spot = level != nullptr ? level->layout->find(door.at.spot) : std::nullopt;
    if (!spot) return;
    const Place at{level, *spot};
    const LegendDef* mark = level->grid() != nullptr ? level->grid()->mark(*spot) : nullptr;
    const auto side = parse_direction(lowercase(door.exit));
    const auto way = mark != nullptr && mark->door ? Way{.to = spot, .door = &*mark->door}
                                                   : way_named(at, side ? facts(*side).name : door.exit);
    if (way && way->door != nullptr) set_door(world_, at, *way, DoorState::open);
  }

  void set_following() {
    Thing* monster = bearer_.thing;
    if (!effect_.follow || monster == nullptr || !monster->monster || monster->gone || !subject_->is_player())
      return;
    if (*effect_.follow) return start_following(world_, *monster, *subject_);
    if (monster->creature->leader != subject_->id) return;
    monster->creature->leader = {};
    world_.ledger.note(*monster);
    narrate(world_, {"$n stops following $t.", monster, subject_});
  }

  void harm() {
    Thing& subject = *subject_;
    if (effect_.damage) {
      const int damage = bounded(effect_.damage->roll(luck()));
      if (effect_.message.empty() && damage > 0)
        tell(world_, subject, {fmt::format("You are hurt by {}.", bearer_.name), Color::bright_red});
      if (hurt(world_, subject, damage, actor_ != subject_ ? actor_ : nullptr, bearer_.name)) return;
    }
    if (effect_.forget_map && subject.is_player()) forget_map(world_, subject, *place_.level);
    if (effect_.teleport) teleport(*effect_.teleport);
    if (effect_.forget_map && subject.is_player() && subject.place == place_)
      remember_surroundings(world_, subject);
  }

  void teleport(const PlaceRef& where) {
    Thing& subject = *subject_;
    const bool stays = where.written == PlaceRef::kAnywhere || where.zone == place_.level->key.zone;
    if (!stays && (subject.monster || check_entry(world_, subject, where))) return;
    const Place to = resolve(world_, subject, where);
    if (!to) return;
    if (effect_.others.empty())
      narrate(world_, {.pattern = "$n vanishes.", .actor = &subject, .tells_actor = false});
    transport(world_, subject, subject.monster ? free_place_near(world_, subject, to) : to,
              "$n appears out of nowhere.");
  }

  World& world_;
  const EffectDef& effect_;
  const Bearer& bearer_;
  Thing* actor_;
  Thing* subject_;
  Place place_;
};

/// At a reset, what changes the place happens once, and the rest to each player there.
void happen_at_reset(World& world, const EffectDef& effect, const Bearer& bearer) {
  const Level& level = *bearer.place.level;
  for (Thing* player : std::vector{level.players}) {
    const bool there =
        bearer.key == level.key.zone ? player->place.level == &level : player->place == bearer.place;
    Happening personal{world, effect, bearer, {.on = Trigger::reset, .actor = player}};
    if (there && personal.subject_qualifies()) personal.happen();
  }
}

bool run_effects(World& world, const Effects& effects, const Bearer& bearer, const Occasion& occasion) {
  if (world.effect_depth >= kDeepestEffect) return false;
  ++world.effect_depth;
  const Thing* mover = occasion.target != nullptr ? occasion.target : occasion.actor;
  const Place began = mover != nullptr ? mover->place : Place{};
  bool any = false;
  for (std::uint32_t index = 0; index < effects.size(); ++index) {
    const EffectDef& effect = effects[index];
    if (effect.on != occasion.on) continue;
    Happening happening{world, effect, bearer, occasion};
    if (!happening.is_possible() || happening.is_spent(index)) continue;
    if (!happening.subject_qualifies()) {
      any |= happening.say_otherwise();
      continue;
    }
    if (!happening.is_lucky()) continue;
    any = true;
    happening.mark_spent(index);
    if (bearer.thing != nullptr && bearer.thing->is_hidden()) {
      bearer.thing->known = true;
      world.ledger.note(*bearer.thing);
    }
    happening.happen();
    if (occasion.on == Trigger::reset) happen_at_reset(world, effect, bearer);
    const bool has_left = mover != nullptr && mover->place != began;
    if (effect.last || has_left || (bearer.thing != nullptr && bearer.thing->gone)) break;
  }
  --world.effect_depth;
  return any;
}

bool answers_to(const Effects& effects, Trigger trigger) {
  return std::ranges::count(effects, trigger, &EffectDef::on) > 0;
}

Objection check_aim(const World& world, const Thing& actor, const Thing* target, int range) {
  if (range == 0) return check_storage(world);
  if (target == nullptr) return Refusal{"There is nothing to aim at."};
  if (auto objection = check_violence(world, actor, *target)) return objection;
  if (!has_line_of_fire(actor, *target, range))
    return Refusal{capitalized(definite(*target)) + " is out of range."};
  return std::nullopt;
}

}  // namespace

bool set_off(World& world, Thing& bearer, const Occasion& occasion) {
  const Appearance* look = bearer.appearance();
  if (look == nullptr || bearer.gone || !answers_to(look->effects, occasion.on)) return false;
  return run_effects(world, look->effects, {&bearer, whereabouts(bearer), look->key, look->name}, occasion);
}

bool set_off(World& world, Place place, const Occasion& occasion) {
  const RoomDef* room = room_of(place);
  const LegendDef* mark = room == nullptr ? place.level->grid()->mark(place.spot) : nullptr;
  const Effects* effects = room != nullptr ? &room->effects : mark != nullptr ? &mark->effects : nullptr;
  if (effects == nullptr || !answers_to(*effects, occasion.on)) return false;
  const std::string key =
      fmt::format("{} {}", place.level->key.zone, place.level->layout->name_of(place.spot));
  return run_effects(world, *effects, {nullptr, place, key, title_of(place).chars}, occasion);
}

bool set_off(World& world, Level& zone, const Occasion& occasion) {
  return !zone.zone->effects.empty() &&
         run_effects(world, zone.zone->effects,
                     {nullptr, {&zone, zone.layout->entrance()}, zone.key.zone, zone.zone->name}, occasion);
}

void reveal_nature(World& world, Thing& bearer, Thing& item) {
  if (std::exchange(item.known, true)) return;
  world.ledger.note(item);
  if (!item.item->disguise.empty()) tell(world, bearer, fmt::format("It turns out to be {}.", name_of(item)));
}

void start_following(World& world, Thing& monster, Thing& player) {
  const Thing* leader = world.things.find(monster.creature->leader);
  if (leader == &player || (leader != nullptr && leader->place.level == monster.place.level)) return;
  monster.creature->leader = player.id;
  world.ledger.note(monster);
  narrate(world, {"$n now follows $t.", &monster, &player, nullptr, {}, Color::bright_green});
  if (!monster.place.level->takes_turns()) rouse(world, monster, world.now + Ticks{1});
}

std::string effect_origin(const Level& level) { return level.key.zone + " effect"; }

Objection check(const World& world, const Use& use) {
  if (!use.item.item || !answers_to(use.item.item->effects, Trigger::used))
    return Refusal{fmt::format("You find no way to use {}.", definite(use.item))};
  return check_aim(world, use.actor, use.target, use.item.item->aim);
}

void apply(World& world, const Use& use) {
  Thing& item = use.item;
  narrate(world, {use.target != nullptr ? "$n $(aim|aims) $o at $t." : "$n $(use|uses) $o.", &use.actor,
                  use.target, &item});
  reveal_nature(world, use.actor, item);
  if (use.target != nullptr) trade_blows(world, use.actor, *use.target);
  const bool is_last_use = item.item->charges > 0 && ++item.uses >= item.item->charges;
  if (item.item->charges > 0) world.ledger.note_precious(item);
  set_off(world, item, {Trigger::used, &use.actor, use.target});
  if (!is_last_use || item.gone) return;
  if (item.item->charges > 1) tell(world, use.actor, capitalized(definite(item)) + " is used up.");
  consume(world, item);
}

Objection check(const World& world, const Cast& cast) {
  if (cast.actor.creature->mana < cast.spell->cost) {
    return Refusal{
        fmt::format("That takes {} mana, and you have {}.", cast.spell->cost, cast.actor.creature->mana)};
  }
  return check_aim(world, cast.actor, cast.target, cast.spell->range);
}

void apply(World& world, const Cast& cast) {
  const SpellDef& spell = *cast.spell;
  cast.actor.creature->mana -= spell.cost;
  world.ledger.note_position(cast.actor);
  narrate(world, {cast.target != nullptr ? "$n $(cast|casts) $w at $t." : "$n $(cast|casts) $w.", &cast.actor,
                  cast.target, nullptr, spell.name, Color::bright_red});
  if (cast.target != nullptr) trade_blows(world, cast.actor, *cast.target);
  run_effects(world, spell.effects, {nullptr, cast.actor.place, "spell " + spell.key, spell.name},
              {Trigger::used, &cast.actor, cast.target});
}

}  // namespace riffle::world
