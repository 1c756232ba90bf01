#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <vector>

#include "world/engine/state/handles.hpp"

namespace riffle::world {

/// Where the owner of an appointment keeps it, to be able to cancel it.
class Booking {
 public:
  explicit operator bool() const { return position_ != kNone; }
  /// Only while it holds an appointment.
  [[nodiscard]] Tick at() const { return at_; }

 private:
  friend class Agenda;
  static constexpr std::size_t kNone = std::numeric_limits<std::size_t>::max();

  Tick at_;
  std::size_t position_ = kNone;  ///< Among the appointments of that tick.
};

struct Task {
  enum class Kind : std::uint8_t {
    act,
    time_out_link,
    warn_of_reset,
    reset,
    sweep,
    trickle,
    stock,
    tell_of_traffic,
    redraw,
    refresh,
    expire_instance,
    symptom,
    scripts,
    pulse
  };
  Kind kind = Kind::act;
  Thing* thing = nullptr;
  Level* level = nullptr;
};

/// The queue of what is due: by tick, and then in the order of booking. Whoever has no booking costs nothing.
class Agenda {
 public:
  /// Replaces what `booking` held. It must be cancelled before it is destroyed.
  void book(Booking& booking, Tick at, Task task);
  /// Keeps an appointment that is no later.
  void book_by(Booking& booking, Tick at, Task task) {
    if (!booking || at < booking.at()) book(booking, at, task);
  }
  void cancel(Booking& booking) {
    if (booking) strike_out(booking);
  }

  [[nodiscard]] std::optional<Tick> next() const {
    return pages_.empty() ? std::nullopt : std::optional{pages_.begin()->first};
  }
  [[nodiscard]] bool has_due_by(Tick now) const { return !pages_.empty() && pages_.begin()->first <= now; }
  /// Takes the first task that is due by `now`.
  std::optional<Task> take(Tick now);

  /// It counts those that are cancelled and still take memory.
  [[nodiscard]] std::size_t entries() const;

 private:
  struct Entry {
    Task task;
    Booking* booking;  ///< Null once it has been cancelled or taken.
  };
  /// The appointments of one tick. To cancel one touches no other, so it costs one cache miss among
  /// thousands.
  struct Page {
    std::vector<Entry> entries;
    std::size_t first = 0;  ///< Those before it have all been cancelled or taken.
    std::size_t open = 0;   ///< It is never 0, for then the page goes.
  };

  static void close_gaps(Page& page);
  void strike_out(Booking& booking);

  std::map<Tick, Page> pages_;
  std::map<Tick, Page>::node_type spare_;  ///< The last page that went, for the next that is needed.
};

}  // namespace riffle::world
