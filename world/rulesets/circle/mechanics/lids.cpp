#include "world/rulesets/circle/mechanics/lids.hpp"

#include "world/engine/sight/naming.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"

namespace riffle::world::circle {
namespace {

bool has_key_to(const Thing& actor, const Thing& box) {
  const int key = values_of(box)[2];
  return key > 0 && std::ranges::any_of(actor.contents(),
                                        [&](const Thing* item) { return vnum_of(*item).value == key; });
}

}  // namespace

void set_lid_bit(World& world, Thing& box, int bit, bool is_set) {
  set_value(world, box, 1, is_set ? values_of(box)[1] | bit : values_of(box)[1] & ~bit);
}

Objection check_lid(const HandleContainer& handle) {
  const Thing& box = handle.container;
  const Handling how = handle.how;
  const auto it = [&](Wording why) { return Refusal{why(name_of(box))}; };
  if (whereabouts(box) != handle.actor.place()) return no_longer_there();
  if (!has_lid_bit(box, lid::kCloses)) return it(wording<"circle.lid.none", "{Box:the} has no lid.">);
  if (how == Handling::close)
    return has_lid_bit(box, lid::kClosed)
               ? it(wording<"circle.lid.closed_already", "{Box:the} is closed already.">)
               : Objection{};
  if (!has_lid_bit(box, lid::kClosed))
    return it(how == Handling::open ? wording<"circle.lid.open_already", "{Box:the} is open already.">
                                    : wording<"circle.lid.open", "{Box:the} is open.">);

  const bool is_locked = has_lid_bit(box, lid::kLocked);
  if (how == Handling::lock && is_locked)
    return it(wording<"circle.lid.locked_already", "{Box:the} is locked already.">);
  if (how == Handling::unlock && !is_locked)
    return it(wording<"circle.lid.not_locked", "{Box:the} is not locked.">);
  if ((is_locked || how == Handling::lock) && !has_key_to(handle.actor, box))
    return it(is_locked ? wording<"circle.lid.locked", "{Box:the} is locked, and you do not have its key.">
                        : wording<"circle.lid.no_key", "{Box:the} takes a key that you do not have.">);
  return std::nullopt;
}

void apply_lid(World& world, const HandleContainer& handle) {
  set_lid_bit(world, handle.container, lid::kLocked, handle.how == Handling::lock);
  set_lid_bit(world, handle.container, lid::kClosed, handle.how != Handling::open);
  world.emit(ContainerHandled{handle.actor.id, handle.container.id, handle.how});
}

}  // namespace riffle::world::circle
