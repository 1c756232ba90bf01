#pragma once

#include <exception>

#include "world/engine/rules/actions.hpp"

// The queue of what follows from an action. No listener runs inside a rule.

namespace riffle::world {

/// Effects that set each other off stop this deep.
inline constexpr int kDeepestEffect = 8;

/// How much of a line a listener knows as a command of its own.
enum class Offer : std::uint8_t { none, verb, whole };

struct Intent;

/// What a player has answered to a `Question`.
struct Reply {
  std::string text;
  std::size_t option = 0;  ///< Of a choice. It counts from 1.
};

/// Something that reacts to events. Its own operations take effect at once; only their listeners wait.
class Listener {
 public:
  Listener() = default;
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  virtual ~Listener() = default;

  /// Runs ahead of the action's check, which sees whatever it changed. It may refuse.
  virtual Objection before(World& /*world*/, const Action& /*action*/) { return std::nullopt; }
  /// The same, for an item that a player carries and that is about to go into a vault, or to be sent away.
  virtual Objection before_deposit(World& /*world*/, const Thing& /*player*/, const Thing& /*item*/) {
    return std::nullopt;
  }
  virtual void react(World& /*world*/, const Event& /*event*/) {}
  /// The queue is empty, so levels can be freed. Whatever this emits is still part of the chain.
  virtual void after_chain(World& /*world*/) {}
  /// Whether it would answer `Invoked` with this line.
  [[nodiscard]] virtual Offer offers(const World& /*world*/, const Thing& /*actor*/,
                                     std::string_view /*line*/) const {
    return Offer::none;
  }

  /// Whether it has a command at hand that the line begins with, and would like to see it before the game
  /// does.
  [[nodiscard]] virtual bool intercepts(const World& /*world*/, const Thing& /*actor*/,
                                        std::string_view /*line*/) const {
    return false;
  }
  /// For a line that it intercepts. Returns false to pass it on.
  virtual bool obey(World& /*world*/, Thing& /*actor*/, std::string_view /*line*/) { return false; }

  /// The same as `obey`, for a listener that can also run the command that the line would have given.
  virtual bool take_command(World& /*world*/, Thing& /*actor*/, const Intent& /*intent*/) { return false; }
  /// Adds the commands that it has declared and that are at hand, the nearest first, whatever their roles.
  virtual void add_commands(const Thing& /*actor*/,
                            std::vector<std::shared_ptr<const Command>>& /*commands*/) const {}
  /// Adds a button for each of those that has one, and that the player may give.
  virtual void add_buttons(const Thing& /*player*/, std::vector<Button>& /*buttons*/) const {}
  /// The question of that number has been answered. With no reply, the player has backed out.
  virtual void take_reply(World& /*world*/, std::uint64_t /*question*/,
                          const std::optional<Reply>& /*reply*/) {}
  /// The player has a `Creation`. The listener that heeds this calls `end_creation`, at once or later.
  virtual void create(World& /*world*/, Thing& /*player*/) {}
  /// The player is about to leave the game, and will answer no more questions.
  virtual void part_with(World& /*world*/, Thing& /*player*/) {}
  /// Whether it has the monster take a gift. `gift` is null for coins. One that it does not answer is
  /// returned.
  [[nodiscard]] virtual bool welcomes(const World& /*world*/, const Thing& /*giver*/,
                                      const Thing& /*receiver*/, const Thing* /*gift*/) const {
    return false;
  }
  /// Adds what it would answer, if the monster were asked about it.
  virtual void add_topics(const World& /*world*/, const Thing& /*asker*/, const Thing& /*monster*/,
                          std::vector<std::string>& /*topics*/) const {}

  /// The world has new definitions, and its levels do not know them yet.
  virtual void adopt_zones(World& /*world*/) {}
  /// The scripts' alarm has gone off.
  virtual void wake(World& /*world*/) {}
  /// An alarm that a ruleset set, as a `Task::Kind::pulse`, has gone off.
  virtual void pulse(World& /*world*/) {}
};

/// Lets the narrator tell all that has been emitted. It keeps ahead of the other listeners, so that each
/// sentence is made from the state that its event left, and comes before whatever they have to say.
void narrate_news(World& world);
/// Gives each event in turn to each listener, until none is left. Inside a listener or a hook it only
/// narrates, and the rest waits for the outermost call.
void run_consequences(World& world);

/// While one lives, the queue waits.
class ActionUnderWay {
 public:
  explicit ActionUnderWay(World& world) : chain_(world.chain) { ++chain_.actions_under_way; }
  ActionUnderWay(const ActionUnderWay&) = delete;
  ActionUnderWay& operator=(const ActionUnderWay&) = delete;
  ~ActionUnderWay() { --chain_.actions_under_way; }

 private:
  Chain& chain_;
};

/// While one lives, whatever is emitted has this lineage.
class LineageScope {
 public:
  LineageScope(World& world, Lineage lineage)
      : chain_(world.chain), outer_(std::exchange(chain_.lineage, lineage)) {}
  LineageScope(const LineageScope&) = delete;
  LineageScope& operator=(const LineageScope&) = delete;
  ~LineageScope() { chain_.lineage = outer_; }

 private:
  Chain& chain_;
  Lineage outer_;
};

/// Draws one effect from the chain's budget. False if it is spent, or if the chain has gone too deep.
[[nodiscard]] bool draw_on_budget(World& world);
/// The lineage of what an effect does.
inline Lineage one_deeper(const World& world) {
  return {world.chain.lineage.budget, world.chain.lineage.depth + 1};
}
/// For work whose size the zone file sets, such as each room's effects at a reset.
Lineage with_own_budget(World& world);

/// Whether any listener answers true.
template <class Ask>
bool any_listener(const World& world, const Ask& ask) {
  return std::ranges::any_of(world.listeners.in_order, [&](Listener* listener) { return ask(*listener); });
}

/// Logs an exception that was caught, and has the world's invariants checked.
void note_fault(World& world, std::string_view doing, const std::exception& error);

}  // namespace riffle::world
