#include "world/play/commands/for_each.hpp"
#include "world/base/words.hpp"
#include "world/engine/state/budgets.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/gathering.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace riffle::world {

namespace {

constexpr std::size_t kMostObjections = 10;

/// What came of trying with each thing.
struct Attempts {
  bool did_any = false;
  std::vector<std::string> objections;
  std::int64_t untold_objections = 0;
  std::int64_t untried = 0;

  void note(const Objection& objection) {
    did_any |= !objection;
    if (!objection || was_already_told(objection->why) || std::ranges::count(objections, objection->why) > 0)
      return;
    if (objections.size() < kMostObjections) {
      objections.push_back(objection->why);
    } else {
      ++untold_objections;
    }
  }

  [[nodiscard]] std::string report() const {
    std::vector<std::string> lines = objections;
    if (untold_objections > 0)
      lines.push_back(
          worded<"several.more_refusals", "The like goes for {others}.">(others_in_words(untold_objections)));
    if (untried > 0)
      lines.push_back(worded<"several.out_of_breath", "You stop for breath, with {count} to go.">(untried));
    return fmt::format("{}", fmt::join(lines, "\n"));
  }
};

}  // namespace

Result for_each_chosen(const Call& call, const Chosen& chosen,
                       const std::function<Objection(Thing&, Portion)>& act) {
  if (!chosen) return refused(chosen.why_not);
  const StayNumber stay = call.actor.creature->stay;
  Attempts attempts;
  tell_together(call.world, chosen.picks.size(), [&] {
    const WorkMeter meter;
    for (const auto& [thing, portion] : chosen.picks) {
      if (call.actor.gone || call.actor.creature->stay != stay) break;
      if (thing->gone) continue;
      if (is_too_long_for_one_step(call.world, meter.reading())) {
        ++attempts.untried;
      } else {
        attempts.note(act(*thing, portion));
      }
    }
  });
  const std::string report = attempts.report();
  if (!attempts.did_any) return refused(report.empty() ? already_told().why : report);
  if (!report.empty()) call.reply(report);
  return took_turn();
}

}  // namespace riffle::world
