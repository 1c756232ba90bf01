#pragma once

#include <functional>
#include "world/play/view/sentence.hpp"

// "Ada takes 200 torches", in place of 200 lines.

namespace riffle::world {

/// Runs `entries`, in which a creature handles so many things. If they are more than a few, the sentences
/// that have an object are gathered, until it ends or anything else is told.
void tell_together(World& world, std::size_t things, const std::function<void()>& entries);

/// Returns whether the sentence was taken, to be told later.
bool gather(World& world, const Sentence& sentence);
void tell_gathered(World& world);

}  // namespace riffle::world
