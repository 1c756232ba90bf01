// Containers with lids, and picking. Doors are otherwise the engine's.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/doors.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/grammar/ways.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

bool has_lid_bit(const Thing& box, int bit) { return (box.values()[1] & bit) != 0; }

void set_lid_bit(World& world, Thing& box, int bit, bool is_set) {
  set_value(world, box, 1, is_set ? box.values()[1] | bit : box.values()[1] & ~bit);
}

bool has_key_to(const Thing& actor, const Thing& box) {
  return box.values()[2] > 0 && std::ranges::any_of(actor.contents(), [&](const Thing* item) {
           return vnum_of(*item).value == box.values()[2];
         });
}

/// `door`, `north`, or `door north`, where the direction may be cut short.
std::optional<Way> door_named(const Call& call) {
  const auto [name, side] = first_word(call.args);
  const std::string direction = lowercase(side.empty() ? name : side);
  const auto* exit =
      std::ranges::find_if(kExitNames, [&](std::string_view full) { return full.starts_with(direction); });
  std::optional<Way> fitting;
  for (const Way& way : call.level().ways_from(call.actor.place().spot)) {
    if (way.door == nullptr) continue;
    const bool is_that_way = exit != kExitNames.end() && way.name == *exit;
    const bool fits_the_name = fits(name, candidate_for_door(way).keywords);
    if (is_that_way && (side.empty() || fits_the_name)) return way;
    if (side.empty() && fits_the_name && !fitting) fitting = way;
  }
  return fitting;
}

Thing* container_named(const Call& call) {
  const Chosen chosen = choose(call.args, only(things_within_reach(call.actor), [](const Thing& thing) {
                                 return thing.is_a(ItemType::container);
                               }));
  return chosen ? &chosen.one() : nullptr;
}

Objection check_lid(const Thing& actor, const Thing& box, Handling how) {
  const auto it = [&](std::string_view is) {
    return Refusal{fmt::format("{} {}.", capitalized(definite(box)), is)};
  };
  if (!has_lid_bit(box, lid::kCloses)) return it("has no lid");
  if (how == Handling::close) return has_lid_bit(box, lid::kClosed) ? it("is closed already") : Objection{};
  if (!has_lid_bit(box, lid::kClosed)) return it(how == Handling::open ? "is open already" : "is open");
  const bool is_locked = has_lid_bit(box, lid::kLocked);
  if (how == Handling::lock && is_locked) return it("is locked already");
  if (how == Handling::unlock && !is_locked) return it("is not locked");
  if ((is_locked || how == Handling::lock) && !has_key_to(actor, box))
    return it(is_locked ? "is locked, and you do not have its key" : "takes a key that you do not have");
  return std::nullopt;
}

Result handle_lid(const Call& call, Thing& box, Handling how, std::string_view verb) {
  if (const Objection objection = check_lid(call.actor, box, how)) return refused(objection->why);
  if (!lets_handle_door(call.world, call.actor, verb, "none") || box.gone) return took_turn();
  set_lid_bit(call.world, box, lid::kLocked, how == Handling::lock);
  set_lid_bit(call.world, box, lid::kClosed, how != Handling::open);
  show(call.world,
       {.pattern = fmt::format("$n $({0}|{0}s) $o.", verb), .actor = call.actor.id, .object = definite(box)});
  return took_turn();
}

Command lid_or_door_command(const std::string& name, Handling how, std::string help) {
  return turn_command(
      name, name + " DOOR [DIRECTION] | CONTAINER", std::move(help), [name, how](const Call& call) {
        if (call.args.empty()) return wrong_usage();
        if (Thing* box = parse_direction(lowercase(call.args)) ? nullptr : container_named(call))
          return handle_lid(call, *box, how, name);
        const std::optional<Way> way = door_named(call);
        return way ? call.attempt(HandleDoor{call.actor, *way, how}) : as_usual(call, name);
      });
}

struct Lock {
  std::string name;
  bool is_locked = false;
  bool has_keyhole = false;
  bool is_pickproof = false;
};

Result pick(const Call& call) {
  const SpellDef* skill = skill_with_id(call.world, "pick_lock");
  if (skill == nullptr) return lacks_skill("pick locks");
  if (call.args.empty()) return wrong_usage();
  const Place here = call.actor.place();
  Thing* box = parse_direction(lowercase(call.args)) ? nullptr : container_named(call);
  const std::optional<Way> way = box == nullptr ? door_named(call) : std::nullopt;
  if (box == nullptr && !way) return refused("You see no such lock here.");

  const Lock lock = box != nullptr ? Lock{definite(*box), has_lid_bit(*box, lid::kLocked),
                                          box->values()[2] >= 0, has_lid_bit(*box, lid::kPickproof)}
                                   : Lock{"the " + way->door->name,
                                          here.level->door_state(here.spot, *way) == DoorState::locked,
                                          way->door->key || way->door->keyhole, way->door->pickproof};
  if (!lock.is_locked) return refused(capitalized(lock.name) + " is not locked.");
  if (!lock.has_keyhole) return refused("You find no keyhole.");
  if (lock.is_pickproof) return refused("That lock is beyond any pick.");
  if (!succeeds(call.world, call.actor, *skill, nullptr)) {
    call.reply("The lock does not give.");
    return took_turn();
  }
  if (!lets_handle_door(call.world, call.actor, "pick", way ? way->name : "none") ||
      call.actor.place() != here || (box != nullptr && box->gone))
    return took_turn();
  if (box != nullptr) set_lid_bit(call.world, *box, lid::kLocked, false);
  if (way) work_door(call.world, here, *way, DoorState::closed);
  show(call.world,
       {.pattern = "$n $(pick|picks) the lock of $o.", .actor = call.actor.id, .object = lock.name});
  return took_turn();
}

}  // namespace

std::vector<Command> lock_commands() {
  return {
      lid_or_door_command("open", Handling::open,
                          "Open a door or a container, unlocking it if you have its key."),
      lid_or_door_command("close", Handling::close, "Close one."),
      lid_or_door_command("lock", Handling::lock, "Lock one, if you have its key."),
      lid_or_door_command("unlock", Handling::unlock, "Unlock one, if you have its key."),
      players_turn_command("pick", "pick DOOR [DIRECTION] | CONTAINER",
                           "A skill: open a lock without its key.", pick),
  };
}

}  // namespace riffle::world::circle
