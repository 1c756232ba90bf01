#pragma once

#include "world/content/compiling/members.hpp"
#include "world/content/definitions/zone_def.hpp"

namespace riffle::world {

template <>
struct DerivedMembers<ItemDef> {
  using Base = Appearance;
  using D = ItemDef;
  static constexpr std::tuple kOwn{
      &D::heft,       &D::value,    &D::wear,     &D::damage,   &D::armor,    &D::strength, &D::range,
      &D::ammunition, &D::stack,    &D::capacity, &D::lightens, &D::key_item, &D::contains, &D::loot,
      &D::stats,      &D::boosts,   &D::light,    &D::burns,    &D::charges,  &D::verb,     &D::aim,
      &D::cursed,     &D::disguise, &D::treasure, &D::fixed,    &D::hidden};
};

template <>
struct DerivedMembers<MonsterDef> {
  using Base = Appearance;
  using D = MonsterDef;
  static constexpr std::tuple kOwn{
      &D::hp,      &D::hittability,    &D::damage,     &D::strength,    &D::experience, &D::behavior,
      &D::hostile, &D::invulnerable,   &D::bias,       &D::bias_chance, &D::hunger,     &D::flee_below,
      &D::speed,   &D::keeps_distance, &D::relentless, &D::surefooted,  &D::picks_up,   &D::leaves,
      &D::seizes,  &D::pace,           &D::sprite,     &D::reach,       &D::gold,       &D::carries,
      &D::wears,   &D::spells,         &D::mana,       &D::shop,        &D::loot,       &D::patrol,
      &D::level,   &D::stats,          &D::trainer,    &D::trains,      &D::posture};
};

template <>
struct DerivedMembers<EffectDef> {
  using Base = Requirements;
  using D = EffectDef;
  static constexpr std::tuple kOwn{&D::on,        &D::command, &D::topic,  &D::unlisted, &D::affects,
                                   &D::chance,    &D::once,    &D::id,     &D::formerly, &D::digest,
                                   &D::otherwise, &D::last,    &D::refuse, &D::message,  &D::others,
                                   &D::outcomes,  &D::source};
};

template <>
struct DerivedMembers<QuestDef> {
  using Base = Requirements;
  using D = QuestDef;
  static constexpr std::tuple kOwn{&D::key,   &D::name,   &D::description, &D::giver,  &D::offer,
                                   &D::after, &D::repeat, &D::steps,       &D::reward, &D::source};
};

template <>
struct DerivedMembers<ClassDef> {
  using Base = Upbringing;
  using D = ClassDef;
  static constexpr std::tuple kOwn{&D::id, &D::name, &D::description, &D::mastery, &D::effects, &D::source};
};

template <>
struct DerivedMembers<RulesDef> {
  using Base = Upbringing;
  using D = RulesDef;
  static constexpr std::tuple kOwn{&D::day,           &D::stats,        &D::top_level,       &D::experience,
                                   &D::hit,           &D::damage,       &D::kill_experience, &D::carry,
                                   &D::regain_health, &D::regain_mana,  &D::practice,        &D::ruleset,
                                   &D::extensions,    &D::fatal_health, &D::source};
};

}  // namespace riffle::world
