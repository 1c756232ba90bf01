#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/base/enum_names.hpp"
#include "world/base/extensions.hpp"
#include "world/base/small_list.hpp"
#include "world/content/definitions/formula.hpp"
#include "world/content/definitions/outcomes.hpp"
#include "world/content/definitions/requirements.hpp"
#include "world/content/definitions/ruleset.hpp"

// In all the definitions of this folder, a field has the name of its key in a zone file, and starts at
// that key's default. An enumerator is the value that a file writes.

namespace riffle::world {

/// What sets an effect off. The *actor* is the creature that did it; some triggers also have a *target*.
enum class EffectEvent : std::uint8_t {
  entered,    ///< The actor came into this room, cell or zone, or to where this item lies.
  met,        ///< The actor and this monster came within reach of each other.
  picked_up,  ///< The actor took this item.
  worn,       ///< The actor put on or wielded this item.
  used,       ///< The actor used this item or cast this spell, at the target if there is one.
  talked_to,  ///< The actor talked to this monster.
  hit,        ///< This monster, or the actor with this weapon, hit the target.
  struck,     ///< This monster, or the wearer of this item, was hit by the actor.
  killed,     ///< The actor killed this monster, or killed with this weapon.
  reset,      ///< The zone was reset. Outcomes that need a creature fall on each player there.
  command,    ///< The actor typed this effect's `command`, here or with this thing at hand.
  asked,      ///< The actor brought up this effect's `topic` with this monster.
  earned,     ///< The actor finished this quest, or chose this class.
  pulse,      ///< The target has had this condition for another while.
};
BOOST_DESCRIBE_ENUM(EffectEvent, entered, met, picked_up, worn, used, talked_to, hit, struck, killed, reset,
                    command, asked, earned, pulse);

/// `once = true` is `per_reset`; `once = "player"` is `per_player`, for good.
BOOST_DEFINE_FIXED_ENUM_CLASS(Once, std::uint8_t, no, per_reset, per_player);

BOOST_DEFINE_FIXED_ENUM_CLASS(Affects, std::uint8_t, target, actor);

/// What shows that a `once` effect with no id is unchanged. The loader works it out.
struct Digest {
  std::uint64_t behavior = 0;  ///< A hash of its trigger, conditions and outcomes.
  std::uint64_t words = 0;     ///< Of its texts; 0 if it has none.
  std::uint32_t twin = 0;      ///< How many effects just like it come earlier in its list.
  auto operator<=>(const Digest&) const = default;
};

/// A trigger, conditions that must all hold, and outcomes.
struct EffectDef : Requirements {
  EffectEvent on = EffectEvent::used;
  std::vector<std::string> command;  ///< Its words, in lower case and without articles.
  std::vector<std::string> topic;    ///< Phrases in lower case. The first is the one that is shown.
  bool unlisted = false;
  Affects affects = Affects::target;  ///< Who is tested and affected. With no target, it is the actor.

  Chance chance{Chance::kCertain};  ///< Written as a fraction, from 0 to 1.
  Once once = Once::no;
  std::string id;
  std::optional<int> formerly;  ///< Its position in its list, from 1, in the days of save format 1.
  Digest digest;

  std::string otherwise;  ///< Shown when one of its requirements fails.
  bool last = false;      ///< If this effect happens, the bearer's later ones for the trigger do not.

  std::string refuse;   ///< Makes it happen ahead of the action, which is then refused with these words.
  std::string message;  ///< To the one affected. May hold colors. `$name` is the one affected.
  std::string others;   ///< To witnesses, likewise.
  std::vector<Outcome> outcomes;  ///< At most one of each kind, in the order of `Outcome`.

  SourcePosition source;

  /// Null if it has no outcome of that kind.
  template <class Kind>
  [[nodiscard]] const decltype(Kind::value)* find() const {
    for (const Outcome& outcome : outcomes) {
      if (const auto* found = std::get_if<Kind>(&outcome)) return &found->value;
    }
    return nullptr;
  }
  template <class Kind>
  [[nodiscard]] bool has() const {
    return find<Kind>() != nullptr;
  }
};

using Effects = SmallList<EffectDef>;

inline bool answers_to(const Effects& effects, EffectEvent trigger) {
  return std::ranges::find(effects, trigger, &EffectDef::on) != effects.end();
}

/// `[spells.ID]` or `[skills.ID]`. Its effects have no `on`: they are all `used`.
struct SpellDef {
  std::string key;  ///< `zone:id`
  std::string name;
  std::string word;  ///< Of a skill: what is typed for it besides its id, if anything.
  std::string description;
  int cost = 1;              ///< Mana.
  std::optional<int> level;  ///< Every player knows it from this level. Without, it must be taught.
  int range = 0;             ///< In cells. Above 0 it is aimed; in rooms it reaches the whole room.
  bool is_skill = false;     ///< It is typed by its id, with no `cast`.
  StatValues classes;        ///< The level from which each knows it.
  std::optional<Ticks> cooldown;
  std::optional<Formula> success;
  std::string failure;
  const Ruleset* ruleset = nullptr;  ///< The one whose table it has, if any.
  Extensions extensions;
  Effects effects;
  SourcePosition source;

  /// What players are told to type for a skill.
  [[nodiscard]] std::string shown_word() const { return word.empty() ? key.substr(key.find(':') + 1) : word; }
};

}  // namespace riffle::world
