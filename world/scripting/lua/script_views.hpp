#pragma once

#include "world/engine/sight/views.hpp"
#include "world/scripting/lua/scripts.hpp"
#include "world/scripting/lua/view_running.hpp"

namespace riffle::world {

/// Works views out with the handlers of `described`, `prompted` and `hearing`.
class ScriptViews final : public Views {
 public:
  ScriptViews(const Scripts& scripts, const CommandSet& commands) : scripts_(scripts), commands_(commands) {}

  /// For after the scripts have been loaded. A world that has no such handler is left with no `Views`.
  void offer_to(World& world);

  [[nodiscard]] bool describes() const override { return !roster_of(ScriptEvent::described).is_empty(); }
  [[nodiscard]] bool changes_speech() const override { return !roster_of(ScriptEvent::hearing).is_empty(); }
  View view_of(const Thing& viewer, const Thing& subject) override;
  View view_of(const Thing& viewer, Place subject) override;
  PromptFields prompt_fields(const Thing& player) override;
  Heard heard_by(const Thing& listener, const Thing& speaker, std::string_view manner,
                 std::string_view words) override;

 private:
  [[nodiscard]] const Roster& roster_of(ScriptEvent event_kind) const;
  /// From the nearest to the widest. Only the handlers of `subject`, or else of the place, come before the
  /// zone's.
  [[nodiscard]] std::vector<Bearing> handlers_for(const Occurrence& occurrence, const Thing& viewer,
                                                  const Thing* subject) const;
  ViewFields filled_in(const std::vector<Bearing>& handlers, const Occurrence& occurrence, ViewFields fields);
  View described(const std::vector<Bearing>& handlers, const Occurrence& occurrence,
                 const ViewFields& ordinary);
  Work work_left();

  const Scripts& scripts_;
  const CommandSet& commands_;
  World* world_ = nullptr;
  bool is_describing_ = false;
  WorkMeter all_work_;
  Work step_began_;  ///< As `all_work_` reads.
  Work spent_in_step_;
};

}  // namespace riffle::world
