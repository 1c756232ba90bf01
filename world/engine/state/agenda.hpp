#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "world/engine/state/handles.hpp"

namespace riffle::world {

/// Orders what is due: by tick, then by arrival.
struct Appointment {
  Tick at;
  std::uint64_t arrival = 0;
  auto operator<=>(const Appointment&) const = default;
};

/// Where the owner of an appointment keeps it, to be able to cancel it.
using Booking = std::optional<Appointment>;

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

/// The queue of what is due. Whoever has no booking costs nothing.
class Agenda {
 public:
  /// Replaces what `booking` held. It must be cancelled before it is destroyed.
  void book(Booking& booking, Tick at, Task task) {
    cancel(booking);
    booking = Appointment{at, ++arrivals_};
    due_.emplace(*booking, Entry{task, &booking});
  }

  /// Keeps an appointment that is no later.
  void book_by(Booking& booking, Tick at, Task task) {
    if (!booking || at < booking->at) book(booking, at, task);
  }

  void cancel(Booking& booking) {
    if (booking) due_.erase(*booking);
    booking.reset();
  }

  [[nodiscard]] std::optional<Tick> next() const {
    return due_.empty() ? std::nullopt : std::optional{due_.begin()->first.at};
  }

  [[nodiscard]] bool has_due_by(Tick now) const { return !due_.empty() && due_.begin()->first.at <= now; }

  /// Takes the first task that is due by `now`.
  std::optional<Task> take(Tick now) {
    if (!has_due_by(now)) return std::nullopt;
    const Entry entry = due_.begin()->second;
    due_.erase(due_.begin());
    entry.booking->reset();
    return entry.task;
  }

 private:
  struct Entry {
    Task task;
    Booking* booking;
  };
  std::map<Appointment, Entry> due_;
  std::uint64_t arrivals_ = 0;
};

}  // namespace riffle::world
