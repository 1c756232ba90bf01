#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <tuple>

#include "world/engine/state/allowance.hpp"
#include "world/scripting/lua/run.hpp"

namespace riffle::world {

/// Something that a zone's script has to do later.
struct Job {
  enum class Kind : std::uint8_t {
    timer,
    pulse,
    errand,     ///< A handler of an event that so many hear that each waits its turn.
    roll_call,  ///< See `call_roll`.
    wait,
  };

  Kind kind = Kind::timer;
  ScriptStateOwner owner;
  std::string name;  ///< A timer's, or the last uid that was called.
  Handler* handler = nullptr;
  std::unique_ptr<HandlerRun> run;  ///< That is waiting.
};

/// One zone's, in the order in which they are due. There is at most one of a timer, a pulse or an errand for
/// each owner.
class Jobs {
 public:
  /// It takes the place of the same one, if that is there.
  void put(Tick due, Job job);
  void cancel(const Job& like);
  [[nodiscard]] bool has(const Job& like) const { return due_.contains(key_of(like)); }
  [[nodiscard]] std::size_t count(Job::Kind kind) const { return counts_.at(static_cast<std::size_t>(kind)); }

  /// Of the handlers that this creature set off.
  [[nodiscard]] std::size_t waits_for(ThingId actor) const { return waiting_actors_.count(actor); }
  [[nodiscard]] std::optional<Tick> next() const;
  Job take_next();
  void drop_if(const std::function<bool(const Job&)>& test);

  /// Of a zone's work in each tick. One that takes more has its jobs come late, and holds up no other's.
  Allowance allowance;

 private:
  using Key = std::tuple<Job::Kind, ScriptStateOwner, std::string, int>;
  /// Orders what is due: by tick, then by arrival.
  struct Appointment {
    Tick at;
    std::uint64_t arrival = 0;

    auto operator<=>(const Appointment&) const = default;
  };
  using Queue = std::map<Appointment, Job>;

  static Key key_of(const Job& job);
  Job extract(Queue::iterator entry);

  Queue queue_;
  std::map<Key, Appointment> due_;
  std::array<std::size_t, static_cast<std::size_t>(Job::Kind::wait) + 1> counts_{};
  std::multiset<ThingId> waiting_actors_;
  std::uint64_t arrivals_ = 0;
};

}  // namespace riffle::world
