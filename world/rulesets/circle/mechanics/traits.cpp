// What the engine asks of a creature, an item or a place, in these rules' terms.

#include "world/engine/state/gear.hpp"
#include "world/rulesets/circle/mechanics/age.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"

namespace riffle::world::circle {
namespace {

constexpr std::array<std::pair<Affect, Quality>, 9> kQualitiesOfAffects{{
    {Affect::blind, Quality::blind},
    {Affect::infravision, Quality::sees_in_dark},
    {Affect::invisible, Quality::invisible},
    {Affect::sees_invisible, Quality::sees_invisible},
    {Affect::hiding, Quality::hiding},
    {Affect::senses_life, Quality::senses_hiding},
    {Affect::sneaking, Quality::sneaking},
    {Affect::charmed, Quality::charmed},
    {Affect::sleeping, Quality::cannot_wake},
}};

/// One that a `[[spawn]]` brought stays in its zone, which would otherwise bring another.
bool roams(const Thing& creature) {
  if (!creature.monster) return false;
  const bool belongs_to_no_spawn = creature.state->origin.empty() || body_of(creature).leader != ThingId{};
  return is_charmed(creature) || (creature.monster->ruleset != nullptr && belongs_to_no_spawn);
}

class CircleTraits final : public Traits {
 public:
  Qualities qualities_of(const Thing& creature) const override {
    Qualities qualities;
    if (const Affects affects = affects_of(creature); !affects.empty()) {
      for (const auto& [affect, quality] : kQualitiesOfAffects) qualities.set(quality, affects.has(affect));
    }
    qualities.set(Quality::roams, roams(creature));
    return qualities;
  }

  /// The common keys have their nearest meaning: a point of hittability is a point of armor class.
  int bonus_to(const Thing& creature, std::string_view stat) const override {
    constexpr int kUsualHittability = 100;
    if (stat == stats::kArmorClass)
      return boost_to(creature, Stat::hittability) +
             (creature.monster ? creature.monster->hittability - kUsualHittability : 0);
    if (stat == kAge) return career_of(creature).birthdays;
    if (stat != stats::kDamroll) return 0;
    const Thing* weapon = worn_in(creature, Slot::weapon);
    return boost_to(creature, Stat::damage) + (weapon != nullptr ? weapon->state->enchantment : 0);
  }

  std::optional<std::int64_t> number_named(const Thing& creature, std::string_view name) const override {
    if (name == "position") return static_cast<int>(position_of(creature));
    if (const auto affect = enum_named<Affect>(name)) return has_affect(creature, *affect);
    return std::nullopt;
  }

  bool is_word_for_blow(std::string_view name) const override { return name == "power"; }

  bool is_darkened(Place place) const override {
    const Gloom& gloom = place.level->extensions.get<Gloom>();
    return (gloom.is_night && facts_of(place).sector > Sector::city) || gloom.darkened.contains(place.spot);
  }

  Ticks usual_round() const override { return kRound; }

  int armor_of(const Thing& item) const override {
    if (!is_a(item, ItemType::armor) || !item.is_worn()) return 0;
    const StatValues& weights = rules_of(*item.holder()).own.extensions.get<Rules>().armor_weights;
    const auto weight = weights.find(enum_name(item.slot()));
    return -within_growth(std::int64_t{within_growth(values_of(item)[0])} *
                          (weight != weights.end() ? weight->second : 1));
  }

  bool is_shut(const Thing& item) const override {
    return is_a(item, ItemType::container) && (values_of(item)[1] & lid::kClosed) != 0;
  }
  bool is_invisible(const Thing& item) const override { return has_flag(item, ItemFlag::invisible); }
  bool is_burnt_out(const Thing& item) const override {
    return is_a(item, ItemType::light) && values_of(item)[2] == 0;
  }
  bool is_unsellable(const Thing& item) const override { return has_flag(item, ItemFlag::no_sell); }
  bool shines_only_when_worn(const Thing& /*item*/) const override { return true; }
};

}  // namespace

const Traits& traits() {
  static const CircleTraits circle;
  return circle;
}

}  // namespace riffle::world::circle
