#include "world/engine/state/script_states.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace riffle::world {
namespace {

/// All the places of a level but its made rooms are saved in one row, so together they get only so many times
/// one's room.
constexpr std::size_t kScriptStatesInALevel = 16;
constexpr std::size_t kBytesToKeepAVar = 16;

std::size_t size_of(const Var& var) { return kBytesToKeepAVar + var.name.size() + var.value.size(); }

std::size_t bytes_written_by(const ScriptState& script_state, std::string_view zone) {
  count_work(cost::kGlance, 1 + script_state.vars.size());
  std::size_t bytes = 0;
  for (const Var& var : script_state.vars) bytes += var.zone == zone ? size_of(var) : 0;
  return bytes;
}

/// Null unless it is a made room, which keeps its script state in its own row.
const PlaceState* made_room_named(const World& world, const SavedPlace& place) {
  const PlaceState* state =
      place.spot.find(kBeforeRoomKey) != std::string::npos ? world.places.find(place) : nullptr;
  return state != nullptr && state->is_made() ? state : nullptr;
}

}  // namespace

const ScriptState& script_state_of(const World& world, const ScriptStateOwner& owner) {
  const ScriptState* script_state = std::visit(
      Overloaded{
          [&](ThingId id) -> const ScriptState* {
            const Thing* thing = world.things.find(id);
            if (thing == nullptr) return nullptr;
            return thing->is_player() ? &record_of(*thing).script_state : &thing->script_state();
          },
          [&](const SavedPlace& place) -> const ScriptState* {
            const Level* level = world.level(place.level);
            if (level == nullptr) return nullptr;
            if (const PlaceState* room = made_room_named(world, place)) return &room->script_state;
            const auto found = level->state->script_states.find(place.spot);
            return found == level->state->script_states.end() ? nullptr : &found->second;
          },
          [&](const SharedScriptState& shared) { return world.shared_script_states.find(shared.zone); }},
      owner);
  return script_state != nullptr ? *script_state : kBlankScriptState;
}

void edit_script_state(World& world, const ScriptStateOwner& owner,
                       const std::function<void(ScriptState&)>& edit) {
  std::visit(Overloaded{[&](ThingId id) {
                          Thing* thing = world.things.find(id);
                          if (thing == nullptr) return;
                          edit(thing->is_player() ? world.ledger.edit_record(*thing).script_state
                                                  : world.ledger.edit(*thing).script_state.fill());
                        },
                        [&](const SavedPlace& place) {
                          Level* level = world.level(place.level);
                          if (level == nullptr) return;
                          if (made_room_named(world, place) != nullptr)
                            return edit(world.places.edit(place).script_state);
                          if (level->zone->pattern_of(place.spot) != nullptr) return;
                          auto& script_states = world.ledger.edit(*level).script_states;
                          const auto entry = script_states.try_emplace(place.spot).first;
                          edit(entry->second);
                          if (entry->second.is_blank()) script_states.erase(entry);
                        },
                        [&](const SharedScriptState& shared) {
                          edit(world.shared_script_states.edit(shared.zone));
                        }},
             owner);
}

const Var* find_var(const ScriptState& script_state, std::string_view name) {
  const auto found = std::ranges::lower_bound(script_state.vars, name, std::less{}, &Var::name);
  return found != script_state.vars.end() && found->name == name ? &*found : nullptr;
}

std::optional<std::string> check_room_for(const World& world, const ScriptStateOwner& owner, const Var& var) {
  const ScriptState& script_state = script_state_of(world, owner);
  const Var* old = find_var(script_state, var.name);
  const std::size_t freed = old != nullptr && old->zone == var.zone ? size_of(*old) : 0;
  if (var.value.empty() || size_of(var) <= freed) return std::nullopt;

  const std::size_t more = size_of(var) - freed;
  const auto limit = static_cast<std::size_t>(world.settings.scripts.vars_bytes);
  if (bytes_written_by(script_state, var.zone) + more > limit)
    return fmt::format("these vars would be over the limit of {} bytes (limits.vars_bytes)", limit);

  const auto* place = std::get_if<SavedPlace>(&owner);
  const Level* level = place != nullptr ? world.level(place->level) : nullptr;
  if (level == nullptr || made_room_named(world, *place) != nullptr) return std::nullopt;
  std::size_t in_level = more;
  for (const auto& [spot, other] : level->state->script_states) in_level += bytes_written_by(other, var.zone);
  if (in_level <= limit * kScriptStatesInALevel) return std::nullopt;
  return fmt::format(
      "the vars of this zone's places would be over {} times the limit of {} bytes (limits.vars_bytes)",
      kScriptStatesInALevel, limit);
}

void put_var(World& world, const ScriptStateOwner& owner, Var var) {
  const Var* old = find_var(script_state_of(world, owner), var.name);
  if (old != nullptr ? *old == var : var.value.empty()) return;
  edit_script_state(world, owner, [&](ScriptState& script_state) {
    const auto at = std::ranges::lower_bound(script_state.vars, var.name, {}, &Var::name);
    if (old == nullptr) {
      script_state.vars.insert(at, std::move(var));
    } else if (var.value.empty()) {
      script_state.vars.erase(at);
    } else {
      *at = std::move(var);
    }
  });
}

}  // namespace riffle::world
