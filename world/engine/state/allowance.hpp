#pragma once

#include <algorithm>
#include "world/base/units.hpp"
#include "world/base/work.hpp"

namespace riffle::world {

/// A budget of work for each tick. What goes over it is paid off in the ticks that follow, and what is left
/// over is not saved up.
class Allowance {
 public:
  void spend(Work work, Tick now, Work budget) {
    owed_ = owed(now, budget) + work;
    as_of_ = now;
  }

  /// Of this tick's budget. It is negative while there is a debt.
  [[nodiscard]] Work left(Tick now, Work budget) const { return budget - owed(now, budget); }

  /// The first tick in which some is left.
  [[nodiscard]] Tick clear_at(Work budget) const { return as_of_ + Ticks{owed_.units / budget.units}; }

 private:
  [[nodiscard]] Work owed(Tick now, Work budget) const {
    return now > clear_at(budget) ? Work{} : owed_ - budget * (now - as_of_).count;
  }

  Work owed_;
  Tick as_of_;
};

}  // namespace riffle::world
