#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

// Work is counted in units and never timed, so that a replay shares the thread out just as the server did.
//
// The counting is done where the work is: in the few functions that walk a place, a holder, a maze, a text or
// an audience. So a command pays for what it does, without its author having to think of it.

namespace riffle::world {

/// A unit takes about 10 ns.
struct Work {
  std::int64_t units = 0;
  auto operator<=>(const Work&) const = default;
};

constexpr Work operator+(Work one, Work other) { return {one.units + other.units}; }
constexpr Work operator-(Work one, Work other) { return {one.units - other.units}; }
constexpr Work operator*(Work work, std::int64_t times) { return {work.units * times}; }

/// What things cost. `scripts/bench stalls` sets them beside the time that they take.
namespace cost {
inline constexpr Work kGlance{1};      ///< At one thing in a list, one cell, or one byte.
inline constexpr Work kLookup{8};      ///< One step of a search, a sort or a walk through a tree.
inline constexpr Work kName{30};       ///< Making one name, or comparing two.
inline constexpr Work kDealtCell{20};  ///< One cell of a maze.
inline constexpr Work kListener{60};   ///< Handing one player a message, apart from its length.
inline constexpr Work kPrompt{100};    ///< Passing one player's news on, with a prompt.
inline constexpr Work kChange{150};    ///< Making, moving or destroying one thing, and saving that.
inline constexpr Work kInput{300};     ///< One line or key, or one step of the scheduler.
}  // namespace cost

/// Measures the work that this thread does from when it is made.
class WorkMeter {
 public:
  [[nodiscard]] Work reading() const { return total_ - start_; }

 private:
  friend void count_work(Work each, std::size_t times);
  friend class UncountedWork;

  static constinit inline thread_local Work total_{};
  Work start_ = total_;
};

inline void count_work(Work each, std::size_t times = 1) {
  WorkMeter::total_.units += each.units * static_cast<std::int64_t>(times);
}

/// While one lives, no work counts. It is for what is charged elsewhere, and for what a replay does
/// differently, such as minding the disk.
class UncountedWork {
 public:
  UncountedWork() = default;
  UncountedWork(const UncountedWork&) = delete;
  UncountedWork& operator=(const UncountedWork&) = delete;
  ~UncountedWork() { WorkMeter::total_ = before_; }

 private:
  Work before_ = WorkMeter::total_;
};

}  // namespace riffle::world
