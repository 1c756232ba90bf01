#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string_view>

#include "world/engine/rules/actions.hpp"
#include "world/scripting/lua/script_events.hpp"

namespace riffle::world {

struct CreationProgress;
struct Intent;

/// An event, or an action that is about to be taken, as handlers get it. It points into that.
struct Occurrence {
  /// Who else hears it.
  enum class Audience : std::uint8_t { nobody, those_there, earshot, worn_by_actor, worn_by_target };

  ScriptEvent event_kind = ScriptEvent::entered;
  ThingId actor;
  ThingId target;
  std::optional<Glimpse> item;  ///< With nobody's id, it is coins.
  ThingId container;
  Place place;  ///< If it is left out, the actor's or else the target's.
  Place from;
  std::string_view text;  ///< It may be a player's.
  std::string_view name;
  CharacterId character;  ///< Who is renamed or deleted.
  std::optional<std::int64_t> amount;

  std::array<ThingId, 2> hearers;
  Audience audience = Audience::nobody;
  const SpellDef* spell = nullptr;
  const Intent* intent = nullptr;
  CreationProgress* creation = nullptr;
  bool reaches_place = true;
  bool is_only_for_things = false;  ///< No place, zone or world hears it.
  std::optional<std::string_view>
      zone;                     ///< The one that hears it, if that is not the place's. Empty for none.
  std::optional<Move> arrival;  ///< No more handlers hear of it once the mover is no longer there.
};

using OccurrenceSink = std::function<void(const Occurrence&)>;

/// Each of these gives `sink` none, one or a few.
void occurrences_of(const World& world, const Event& event, const OccurrenceSink& sink);
void occurrences_ahead_of(const World& world, const Action& action, const OccurrenceSink& sink);

/// An item that refuses to be dropped is kept out of vaults too, also if it is in a bag.
void occurrences_ahead_of_deposit(const Thing& player, const Thing& item, const OccurrenceSink& sink);

Occurrence occurrence_of_death(const World& world, const Killed& death);

}  // namespace riffle::world
