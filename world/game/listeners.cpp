#include "world/play/listeners/listeners.hpp"

#include "world/engine/rules/runs.hpp"
#include "world/game/listeners.hpp"
#include "world/play/shows/shows.hpp"
#include "world/scripting/lua/script_listener.hpp"

namespace riffle::world {

std::vector<std::unique_ptr<Listener>> make_listeners(const CommandSet& commands) {
  std::vector<std::unique_ptr<Listener>> listeners;
  listeners.push_back(autopilot_listener());
  listeners.push_back(show_listener());
  listeners.push_back(scene_listener());
  for (const Ruleset* ruleset : all_rulesets()) {
    if (ruleset->make_listener != nullptr) listeners.push_back(ruleset->make_listener());
  }
  listeners.push_back(goal_listener());
  listeners.push_back(reflex_listener());
  listeners.push_back(quest_listener());
  listeners.push_back(effect_listener(commands));
  listeners.push_back(runs().make_listener());
  listeners.push_back(script_listener(commands));
  listeners.push_back(conversation_listener());
  listeners.push_back(syslog_listener());
  listeners.push_back(aftermath_listener());
  return listeners;
}

}  // namespace riffle::world
