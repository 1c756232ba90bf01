#pragma once

#include <memory>
#include <vector>

#include "world/engine/rules/consequences.hpp"

namespace riffle::world {

class CommandSet;

/// Ends walks and the full screen when something happens that the player has to attend to, and takes
/// followers along.
std::unique_ptr<Listener> autopilot_listener();
/// Shows players where they have come to, and what has changed around them.
std::unique_ptr<Listener> scene_listener();
std::unique_ptr<Listener> goal_listener();
/// What creatures do without being asked: picking up treasure, and falling in behind a player.
std::unique_ptr<Listener> reflex_listener();
std::unique_ptr<Listener> quest_listener();
/// Lists a monster's topics, and answers for one that has nothing to say.
std::unique_ptr<Listener> conversation_listener();
/// The effects of zone files. Only these and scripts draw on a chain's budget.
std::unique_ptr<Listener> effect_listener(const CommandSet& commands);

/// Tells the staff who read the syslog of deaths and new levels.
std::unique_ptr<Listener> syslog_listener();

/// What has to wait until all the others have had their turn: burials, meetings, the closing of instances.
std::unique_ptr<Listener> aftermath_listener();

/// A listener made of `on(world, fact)` overloads, for the events that it cares about.
template <class Reactions>
class ListenerOf : public Listener {
 public:
  void react(World& world, const Event& event) final {
    std::visit(
        [&](const auto& fact) {
          auto& reactions = static_cast<Reactions&>(*this);
          if constexpr (requires { reactions.on(world, fact); }) reactions.on(world, fact);
        },
        event);
  }
};

}  // namespace riffle::world
