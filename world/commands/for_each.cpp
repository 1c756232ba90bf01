#include "world/commands/for_each.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace riffle::world {

Result for_each_chosen(const Call& call, const Chosen& chosen,
                       const std::function<Objection(Thing&, Portion)>& act) {
  if (!chosen) return refused(chosen.why_not);
  const StayNumber stay = call.actor.creature->stay;
  std::vector<std::string> objections;
  bool any = false;
  for (const auto& [thing, portion] : chosen.picks) {
    if (call.actor.gone || call.actor.creature->stay != stay) break;
    if (thing->gone) continue;
    const Objection objection = act(*thing, portion);
    any |= !objection;
    if (objection && std::ranges::count(objections, objection->why) == 0)
      objections.push_back(objection->why);
  }
  const std::string why = fmt::format("{}", fmt::join(objections, "\n"));
  if (!any) return refused(why);
  if (!why.empty()) call.reply(why);
  return took_turn();
}

}  // namespace riffle::world
