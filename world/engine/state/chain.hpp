#pragma once

#include <set>
#include <vector>

#include "world/engine/boundary/rows.hpp"
#include "world/engine/state/events.hpp"
#include "world/engine/state/place_state.hpp"

namespace riffle::world {

class CommandSet;
class Listener;

/// What an event stems from.
struct Lineage {
  std::uint32_t budget = 0;  ///< Which of `Chain::spent` its effects draw on.
  int depth = 0;             ///< How many effects have led to it, one setting off the next.
};

/// One action and all that follows from it. It never spans ticks, and is saved in one transaction.
struct Chain {
  struct Link {
    Event event;
    Lineage lineage;
  };
  std::vector<Link> queue;   ///< It keeps those that have had their turn, until the chain ends.
  std::size_t narrated = 0;  ///< These two count the events that the narrator and the others have had.
  std::size_t heard = 0;
  int actions_under_way = 0;  ///< The queue waits until this is 0.

  Lineage lineage;            ///< Of what is being done now.
  std::vector<int> spent{0};  ///< Effects, for each budget.
  bool is_answered = false;   ///< A listener had something to say to the event that is being heard.

  std::vector<Place> changed_cells;          ///< Where live maps are out of date.
  std::set<InstanceId> instances_to_review;  ///< Those that someone has left.
  std::vector<Unmaking> unmakings;
  // These two are kept only while a script has something to do at intervals.
  std::vector<ThingId> newcomers;  ///< To a level, or to a holder.
  std::vector<LevelKey> woken_levels;
};

/// Who hears of events. They belong to the game, and outlive every chain.
struct Listeners {
  Listener* narrator = nullptr;
  std::vector<Listener*> in_order;
  const CommandSet* commands = nullptr;  ///< For those that have a creature give one.
};

}  // namespace riffle::world
