#pragma once

#include "world/engine/state/thing.hpp"

// What a creature carries and wears.

namespace riffle::world {

/// With all that is in it.
std::int64_t heft(const Thing& thing);
/// Of so many out of a bundle.
std::int64_t heft(const Thing& thing, std::int64_t amount);
Burden burden_of(const Thing& holder);
/// For audits.
bool is_known_burden_right(const Thing& holder);
std::int64_t load_of(const Thing& holder);

Thing* worn_in(const Thing& creature, Slot slot);
/// What has to come off before `item` can go on.
Thing* in_the_way(const Thing& wearer, const Thing& item);
Thing* in_the_way(const Thing& wearer, Slot slot);
/// Also in its bags.
Thing* carried(const Thing& creature, std::string_view item_key);

}  // namespace riffle::world
