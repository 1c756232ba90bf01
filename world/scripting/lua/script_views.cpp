#include "world/scripting/lua/script_views.hpp"

#include <fmt/format.h>

#include "world/engine/sight/naming.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/vaults.hpp"
#include "world/scripting/lua/confinement.hpp"
#include "world/scripting/lua/reports.hpp"

namespace riffle::world {
namespace {

/// In budgets of `limits.work`: all that views may do in one step. It is apart from that of other handlers,
/// so that no amount of looking can have one of those dropped.
constexpr int kBudgetsForViews = 40;

}  // namespace

void ScriptViews::offer_to(World& world) {
  world_ = &world;
  const bool is_needed = describes() || changes_speech() || !roster_of(ScriptEvent::prompted).is_empty();
  world.scripts.views = is_needed ? this : nullptr;
}

const Roster& ScriptViews::roster_of(ScriptEvent event_kind) const {
  return scripts_.rosters().on.at(static_cast<std::size_t>(event_kind));
}

std::vector<Bearing> ScriptViews::handlers_for(const Occurrence& occurrence, const Thing& viewer,
                                               const Thing* subject) const {
  const Roster& roster = roster_of(occurrence.event_kind);
  const Place place = occurrence.place;
  std::vector<Bearing> found;
  // A handler that asked how its own subject is described would never end.
  const bool is_circular = is_describing_ && occurrence.event_kind == ScriptEvent::described;
  if (roster.is_empty() || is_circular || !place || !viewer.place()) return found;
  if (subject != nullptr) {
    roster.find_on(*subject, found);
  } else {
    roster.find_on(place, found);
  }
  roster.find_on_zone(place.level->key.zone, place.level, found);
  roster.find_on_world(found);
  std::erase_if(found, [&](const Bearing& one) {
    const ZoneScript& script = *one.handler->script;
    // What lies in a vault is in no zone, and so is beyond a script that keeps to its own.
    return !reaches(script, subject != nullptr ? whereabouts(*subject) : place) ||
           !reaches(script, viewer.place());
  });
  return found;
}

Work ScriptViews::work_left() {
  const Work began = all_work_.reading() - world_->step_work.reading();
  if (std::exchange(step_began_, began) != began) spent_in_step_ = {};
  const Work at_least{world_->settings.scripts.instructions * std::int64_t{2}};
  return std::max(world_->settings.work * kBudgetsForViews, at_least) - spent_in_step_;
}

ViewFields ScriptViews::filled_in(const std::vector<Bearing>& handlers, const Occurrence& occurrence,
                                  ViewFields fields) {
  const SeenBy nobody;
  for (const Bearing& bearing : handlers) {
    const Work left = work_left();
    if (left.units <= 0) {
      report_of(*world_, *bearing.handler,
                fmt::format("{}: views have done all that they may in one step, so this one was left out.",
                            bearing.handler->source));
      break;
    }
    const Work before = spent_in_step_;
    const WorkMeter meter;
    run_view_handler(*world_, commands_, bearing, occurrence, left, fields);
    spent_in_step_ = before + meter.reading();
  }
  return fields;
}

View ScriptViews::described(const std::vector<Bearing>& handlers, const Occurrence& occurrence,
                            const ViewFields& ordinary) {
  is_describing_ = true;
  const ViewFields shown = filled_in(handlers, occurrence, ordinary);
  is_describing_ = false;
  const auto changed = [&](const std::string& name) {
    return shown.at(name) != ordinary.at(name) ? std::optional{shown.at(name)} : std::nullopt;
  };
  View view{.description = changed("description"), .presence = changed("presence")};
  if (shown.at("name").chars != ordinary.at("name").chars) view.name = shown.at("name").chars;
  return view;
}

View ScriptViews::view_of(const Thing& viewer, const Thing& subject) {
  if (subject.gone || is_stashed(subject)) return {};
  Occurrence occurrence{.event_kind = ScriptEvent::described,
                        .actor = viewer.id,
                        .place = is_in_vault(subject) ? viewer.place() : whereabouts(subject)};
  if (subject.creature) {
    occurrence.target = subject.id;
  } else {
    occurrence.item = glimpse_of(subject);
  }
  const std::vector<Bearing> handlers = handlers_for(occurrence, viewer, &subject);
  if (handlers.empty()) return {};
  const bool is_spared = SeenBy::is_spared_looks_of(subject);
  const SeenBy nobody;
  const std::string name = subject.item ? item_name(subject, subject.state->known) : name_of(subject);
  return described(handlers, occurrence,
                   {{"name", name},
                    {"description", is_spared ? Text{} : own_description(subject)},
                    {"presence", is_spared ? Text{} : own_presence(subject)}});
}

View ScriptViews::view_of(const Thing& viewer, Place subject) {
  const Occurrence occurrence{.event_kind = ScriptEvent::described, .actor = viewer.id, .place = subject};
  const std::vector<Bearing> handlers = handlers_for(occurrence, viewer, nullptr);
  if (handlers.empty()) return {};
  const SeenBy nobody;
  return described(
      handlers, occurrence,
      {{"name", title_of(subject)}, {"description", description_of(subject)}, {"presence", Text{}}});
}

PromptFields ScriptViews::prompt_fields(const Thing& player) {
  const Occurrence occurrence{
      .event_kind = ScriptEvent::prompted, .actor = player.id, .place = player.place()};
  return filled_in(handlers_for(occurrence, player, nullptr), occurrence, {});
}

Heard ScriptViews::heard_by(const Thing& listener, const Thing& speaker, std::string_view manner,
                            std::string_view words) {
  const Occurrence occurrence{.event_kind = ScriptEvent::hearing,
                              .actor = speaker.id,
                              .target = listener.id,
                              .place = speaker.gone ? Place{} : speaker.place(),
                              .text = words,
                              .name = manner};
  const ViewFields heard = filled_in(handlers_for(occurrence, listener, nullptr), occurrence,
                                     {{"text", std::string{words}}, {"aside", Text{}}});
  return {heard.at("text").chars, heard.at("aside").chars};
}

}  // namespace riffle::world
