#include <algorithm>

#include "world/rulesets/circle/content/facts.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/writing.hpp"

namespace riffle::world::circle_import {

std::string quest_as_toml(Writing& writing, Vnum vnum, const Quest& quest) {
  using Goal = circle::Quest::Goal;
  const std::optional<Goal> goal = enum_numbered<Goal>(quest.goal);
  if (!goal) {
    writing.remarks.leave_out(quest.origin, "quests of no type, or of one that a fork has added");
    return {};
  }
  const circle::Quest usual;
  return Table{}
      .text("name", writing.scribe.plain(quest.name))
      .text("summary", writing.scribe.plain(quest.summary))
      .text("briefing", writing.prose(quest, quest.briefing))
      .text("done", writing.prose(quest, quest.done))
      .text("abandoned", writing.prose(quest, quest.abandoned))
      .number("giver", quest.giver, kNothing)
      .text("goal", enum_name(*goal))
      .number("target", quest.target, kNothing)
      .number("receiver", goal == Goal::return_item ? quest.receiver : kNothing, kNothing)
      .number("count", std::max(quest.count, 0), usual.count)
      .number("min_level", std::max(quest.min_level, 0), usual.min_level)
      .number("max_level", std::max(quest.max_level, 0), usual.max_level)
      .number("hours", std::max(quest.hours, 0), 0)
      .flag("repeats", quest.repeats)
      .number("after", quest.after, kNothing)
      .number("next", quest.next, kNothing)
      .number("needs", quest.needs, kNothing)
      .number("points", std::max(quest.points, 0), 0)
      .number("penalty", std::max(quest.penalty, 0), 0)
      .number("gold", std::max(quest.gold, 0), 0)
      .number("experience", std::max(quest.experience, 0), 0)
      .number("prize", quest.prize, kNothing)
      .section(fmt::format("circle.quests.{}", vnum));
}

}  // namespace riffle::world::circle_import
