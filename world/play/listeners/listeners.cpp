#include "world/play/listeners/listeners.hpp"

#include "world/rulesets/circle/mechanics/listener.hpp"
#include "world/scripting/lua/script_listener.hpp"
#include "world/play/shows/shows.hpp"

namespace riffle::world {

std::vector<std::unique_ptr<Listener>> make_listeners(const CommandSet& commands) {
  std::vector<std::unique_ptr<Listener>> listeners;
  listeners.push_back(autopilot_listener());
  listeners.push_back(show_listener());
  listeners.push_back(scene_listener());
  listeners.push_back(circle::make_listener());
  listeners.push_back(goal_listener());
  listeners.push_back(reflex_listener());
  listeners.push_back(quest_listener());
  listeners.push_back(effect_listener(commands));
  listeners.push_back(run_listener());
  listeners.push_back(script_listener(commands));
  listeners.push_back(conversation_listener());
  listeners.push_back(aftermath_listener());
  return listeners;
}

}  // namespace riffle::world
