#pragma once

// One run of a trigger, and its going on after a `wait`.

#include "world/rulesets/circle/dg/machine.hpp"
#include "world/rulesets/circle/triggers/owner.hpp"

namespace riffle::world::circle {

/// What a trigger is told of whatever set it off.
struct Occasion {
  Thing* actor = nullptr;
  Thing* victim = nullptr;
  Thing* object = nullptr;
  std::vector<std::pair<std::string_view, std::string>> words;
};

/// While it runs or waits on an owner, it cannot begin there again.
bool is_busy(const World& world, const Owner& owner, Vnum trigger);
/// Until it ends or waits. Returns what it returned, which is 1 unless it says otherwise.
int run_trigger(World& world, const Owner& owner, const TriggerDef& trigger, const Occasion& occasion);
void resume_due_trigger(World& world, const ScriptStateOwner& key);
/// Those of what a player carries have waited for them to come back.
void resume_triggers_of(World& world, Thing& player);
/// At the start and after a reload, finds all that is waiting, and all that has a global trigger.
void find_owners(World& world);

/// What the fields and the commands of a trigger work with.
class Script final : public dg::Host {
 public:
  Script(World& in, const Owner& on, const TriggerDef& def, dg::Frame start);

  int run();
  void complain(std::string mistake) override;
  void obey(std::string_view line) override;
  [[nodiscard]] std::optional<std::string> global(std::string_view name) const override;
  /// Where its commands take effect.
  [[nodiscard]] Place here() const { return stage ? stage : owner.place(); }

  World& world;
  const Owner owner;
  const TriggerDef& trigger;
  dg::Frame frame;
  dg::Machine machine;
  Place stage;  ///< Set during an `%at%`.

 private:
  std::string look_up(const dg::Reference& reference, const std::optional<std::string>& value) override;
  bool may_go_on() override;
  void wait(std::string_view how_long);

  WorkMeter work_;
  bool is_overdue_ = false;
};

}  // namespace riffle::world::circle
