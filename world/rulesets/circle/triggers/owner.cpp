#include "world/rulesets/circle/triggers/owner.hpp"

#include "world/engine/state/script_states.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {
namespace {

/// The last digit of an id says what the rest of it counts.
enum class IdKind : std::uint8_t { player = 1, thing, room, unnumbered_place };
constexpr std::int64_t kIdKinds = 10;

/// `ThingId{}` if no trigger can know of such a thing.
ThingId handle_for_serial(const Pulses& pulses, std::uint64_t serial) {
  if (const auto known = pulses.by_serial.find(serial); known != pulses.by_serial.end()) return known->second;
  const auto first = std::ranges::lower_bound(pulses.first_things, std::pair{serial, ThingId{}});
  return first != pulses.first_things.end() && first->first == serial ? first->second : ThingId{};
}

ScriptId id_from(IdKind kind, std::uint64_t number) {
  return {static_cast<std::int64_t>(number) * kIdKinds + static_cast<int>(kind)};
}

/// Only a room of the shared world can go by its number.
ScriptId id_of_place(World& world, Place place) {
  constexpr std::uint64_t kHashes = 100'000'000'000'000;
  const Vnum vnum = vnum_of(place);
  const LevelKey& level = place.level->key;
  if (vnum != kNoVnum && level.instance == InstanceId{})
    return id_from(IdKind::room, static_cast<std::uint64_t>(vnum.value));

  auto& known = pulses_of(world).unnumbered_places;
  // Those that are forgotten are known again as soon as a trigger asks for their ids.
  constexpr std::size_t kMostKnown = 100'000;
  if (known.size() >= kMostKnown) known.clear();
  SavedPlace name = saved_form(place);
  const std::uint64_t hash = stable_hash(level.zone + ":" + name.spot, level.instance.value) % kHashes;
  known[hash] = std::move(name);
  return id_from(IdKind::unnumbered_place, hash);
}

std::span<const Vnum> usual_triggers_of(const Owner& owner) {
  if (owner.thing == nullptr) return facts_of(owner.room).triggers;
  if (owner.thing->item && table_of(*owner.thing->item) != nullptr)
    return table_of(*owner.thing->item)->triggers;
  if (owner.thing->monster && table_of(*owner.thing->monster) != nullptr)
    return table_of(*owner.thing->monster)->triggers;
  return {};
}

std::vector<Vnum> copy_of_triggers(const Owner& owner) {
  return {owner.triggers().begin(), owner.triggers().end()};
}

}  // namespace

const Attachments* Owner::attachments() const {
  const ScriptState* script_state = thing != nullptr ? &thing->script_state() : nullptr;
  if (script_state == nullptr && is_made(room.spot) && place_state_of(room) != nullptr)
    script_state = &place_state_of(room)->script_state;
  if (script_state == nullptr && !room.level->state->script_states.empty()) {
    const auto found = room.level->state->script_states.find(room.level->layout->name_of(room.spot));
    if (found != room.level->state->script_states.end()) script_state = &found->second;
  }
  return script_state != nullptr ? script_state->extensions.find<Attachments>() : nullptr;
}

std::span<const Vnum> Owner::triggers() const {
  const Attachments* own = attachments();
  return own != nullptr && own->attached ? *own->attached : usual_triggers_of(*this);
}

std::optional<Owner> owner_with(const World& world, const ScriptStateOwner& key) {
  if (const auto* id = std::get_if<ThingId>(&key)) {
    Thing* thing = world.things.find(*id);
    return thing != nullptr ? std::optional<Owner>{*thing} : std::nullopt;
  }
  const auto* place = std::get_if<SavedPlace>(&key);
  Level* level = place != nullptr ? world.level(place->level) : nullptr;
  const std::optional<Spot> spot = level != nullptr ? level->layout->find(place->spot) : std::nullopt;
  return spot ? std::optional<Owner>{Place{level, *spot}} : std::nullopt;
}

void edit_attachments(World& world, const Owner& owner, const std::function<void(Attachments&)>& edit) {
  edit_script_state(world, owner.key(), [&](ScriptState& script_state) {
    Attachments& own = script_state.extensions.fill<Attachments>();
    edit(own);
    if (own == Attachments{}) script_state.extensions.erase<Attachments>();
  });
}

void attach(World& world, const Owner& owner, Vnum trigger) {
  constexpr std::size_t kMostTriggers = 100;
  std::vector<Vnum> triggers = copy_of_triggers(owner);
  if (triggers.size() >= kMostTriggers || index_of(world).trigger(trigger) == nullptr) return;
  triggers.push_back(trigger);
  edit_attachments(world, owner, [&](Attachments& own) { own.attached = std::move(triggers); });
  if (owner.thing != nullptr) note_owner(world, *owner.thing);
}

void detach(World& world, const Owner& owner, std::size_t index) {
  std::vector<Vnum> triggers = copy_of_triggers(owner);
  const Vnum gone = triggers.at(index);
  triggers.erase(triggers.begin() + static_cast<std::ptrdiff_t>(index));
  if (triggers.empty())
    edit_script_state(world, owner.key(), [](ScriptState& script_state) { script_state.vars.clear(); });
  edit_attachments(world, owner, [&](Attachments& own) {
    std::erase_if(own.waiting, [&](const WaitingTrigger& waiting) { return waiting.trigger == gone; });
    own.attached = std::move(triggers);
  });
}

void pin_triggers(World& world, Thing& thing) {
  const std::vector<Vnum> triggers = copy_of_triggers(thing);
  edit_attachments(world, thing, [&](Attachments& own) { own.attached = triggers; });
}

void note_owner(World& world, const Thing& thing) {
  const Owner owner{*world.things.find(thing.id)};
  for (const Vnum vnum : owner.triggers()) {
    const TriggerDef* trigger = index_of(world).trigger(vnum);
    if (trigger != nullptr && trigger->answers(TriggerType::global, owner.kind()))
      pulses_of(world).global_owners.insert(thing.id);
  }
}

ScriptId script_id_of(World& world, const Owner& owner) {
  if (owner.thing == nullptr) return id_of_place(world, owner.room);
  if (owner.thing->is_player()) return id_from(IdKind::player, owner.thing->character->id.value);
  auto& known = pulses_of(world).by_serial;
  // Those that are gone are cleared out now and then.
  if (known.size() > 2 * world.things.size())
    std::erase_if(known, [&](const auto& entry) { return world.things.find(entry.second) == nullptr; });
  known[owner.thing->serial.value] = owner.thing->id;
  return id_from(IdKind::thing, owner.thing->serial.value);
}

ScriptId global_id() { return id_from(IdKind::room, 0); }

std::optional<Owner> owner_with(const World& world, ScriptId id) {
  if (id.value <= 0) return std::nullopt;
  const auto number = static_cast<std::uint64_t>(id.value / kIdKinds);
  const auto kind = static_cast<IdKind>(id.value % kIdKinds);
  if (kind == IdKind::room) {
    const Place room = room_at(world, {static_cast<std::int32_t>(number)});
    return room ? std::optional<Owner>{room} : std::nullopt;
  }
  if (kind == IdKind::unnumbered_place) {
    const auto& places = pulses_of(world).unnumbered_places;
    return places.contains(number) ? owner_with(world, ScriptStateOwner{places.at(number)}) : std::nullopt;
  }
  Thing* thing = kind == IdKind::player ? world.player({number}) : nullptr;
  if (kind == IdKind::thing) thing = world.things.find(handle_for_serial(pulses_of(world), number));
  // No trigger reaches into a run.
  return thing != nullptr && !thing->is_dying() && is_circle(whereabouts(*thing))
             ? std::optional<Owner>{*thing}
             : std::nullopt;
}

std::string handle_of(World& world, const Owner& owner) {
  return kIdMark + std::to_string(script_id_of(world, owner).value);
}

}  // namespace riffle::world::circle
