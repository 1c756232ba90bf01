#pragma once

#include <span>

#include "world/engine/state/world.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {

/// What triggers and variables are attached to: a creature, an item or a room. It is good for one chain.
struct Owner {
  Thing* thing = nullptr;
  Place room;

  Owner(Thing& creature_or_item) : thing(&creature_or_item) {}  // NOLINT(google-explicit-constructor)
  Owner(Place place) : room(place) {}                           // NOLINT(google-explicit-constructor)
  bool operator==(const Owner&) const = default;

  [[nodiscard]] OwnerKind kind() const {
    if (thing == nullptr) return OwnerKind::room;
    return thing->creature ? OwnerKind::monster : OwnerKind::item;
  }
  [[nodiscard]] Place place() const { return thing != nullptr ? whereabouts(*thing) : room; }
  /// Neither destroyed nor dead, nor with a player who is away.
  [[nodiscard]] bool is_in_play() const {
    return thing == nullptr || (!thing->gone && !thing->is_dying() && place());
  }
  [[nodiscard]] ScriptStateOwner key() const {
    return thing != nullptr ? ScriptStateOwner{thing->id} : ScriptStateOwner{saved_form(room)};
  }

  /// Null if it has those of its definition, and none of them is waiting.
  [[nodiscard]] const Attachments* attachments() const;
  /// It is good until its script state is edited.
  [[nodiscard]] std::span<const Vnum> triggers() const;
  [[nodiscard]] bool has_trigger(Vnum vnum) const { return std::ranges::count(triggers(), vnum) > 0; }
};

std::optional<Owner> owner_with(const World& world, const ScriptStateOwner& key);
void edit_attachments(World& world, const Owner& owner, const std::function<void(Attachments&)>& edit);
void attach(World& world, const Owner& owner, Vnum trigger);
/// The one at that place in its list. With its last trigger, an owner loses its variables.
void detach(World& world, const Owner& owner, std::size_t index);
/// So that it keeps its triggers when it becomes something else.
void pin_triggers(World& world, Thing& thing);

/// For a thing that has just come into play: its global triggers will run.
void note_owner(World& world, const Thing& thing);

/// What `%x.id%` gives. It is the same after a restart.
using ScriptId = Id<struct ScriptIdTag, std::int64_t>;
inline constexpr char kIdMark = '}';
ScriptId script_id_of(World& world, const Owner& owner);
/// That of room 0, whose variables are the whole world's, whether or not there is such a room.
ScriptId global_id();
std::optional<Owner> owner_with(const World& world, ScriptId id);
/// As a variable holds it. Empty for null.
std::string handle_of(World& world, const Owner& owner);
inline std::string handle_of(World& world, Thing* thing) {
  return thing != nullptr ? handle_of(world, *thing) : "";
}

}  // namespace riffle::world::circle
