#include "world/rulesets/circle/triggers/running.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/budgets.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"
#include "world/rulesets/circle/triggers/commands.hpp"
#include "world/rulesets/circle/triggers/fields.hpp"
#include "world/rulesets/circle/triggers/variables.hpp"
#include "world/scripting/lua/reports.hpp"

namespace riffle::world::circle {
namespace {

/// tbaMUD counts time in tenths of a second.
constexpr std::int64_t kTicksInAPulse = kTicksPerSecond / 10;
constexpr std::int64_t kMinutesInAnHour = 60;

std::uint64_t fingerprint_of(const TriggerDef& trigger) {
  return stable_hash(trigger.text, trigger.lines.size());
}

/// `14:30` or `1430`.
Ticks time_until(const World& world, std::string_view clock) {
  const std::size_t colon = clock.find(':');
  const std::int64_t first = dg::to_int(clock);
  const std::int64_t minutes = colon != std::string_view::npos
                                   ? first * kMinutesInAnHour + dg::to_int(clock.substr(colon + 1))
                                   : first / 100 * kMinutesInAnHour + first % 100;
  const std::int64_t day = world.defs->rules.own.day.count;
  const std::int64_t now = (world.now.count + kFirstHour * length_of_hour(world).count) % day;
  const std::int64_t then =
      minutes % (kHoursInADay * kMinutesInAnHour) * length_of_hour(world).count / kMinutesInAnHour;
  return {then > now ? then - now : day - now + then};
}

/// Pulses, or with `s` seconds, or with `t` game hours.
Ticks length_of_wait(const World& world, std::string_view text) {
  if (dg::begins_with(text, "until ")) return time_until(world, trimmed(text.substr(5)));
  const std::int64_t count = std::clamp<std::int64_t>(dg::to_number(text), 0, 1'000'000);
  const std::string_view unit =
      trimmed(text.substr(std::min(text.find_first_not_of("+-0123456789"), text.size())));
  if (unit.starts_with('s')) return seconds(count);
  return {count * (unit.starts_with('t') ? length_of_hour(world).count : kTicksInAPulse)};
}

std::string described(const Owner& owner) {
  const Vnum vnum = owner.thing != nullptr ? vnum_of(*owner.thing) : vnum_of(owner.room);
  return fmt::format("{} {}", enum_name(owner.kind()), vnum.value);
}

void book_waits(World& world, const Owner& owner) {
  const Attachments* own = owner.attachments();
  if (own == nullptr) return;
  for (const WaitingTrigger& waiting : own->waiting) pulses_of(world).waits.emplace(waiting.due, owner.key());
}

void note_thing(World& world, Thing& thing) {
  if (thing.creature) thing.creature->cached_bits.reset();
  if (thing.is_player()) return;
  note_owner(world, thing);
  book_waits(world, thing);
}

/// A saved variable may hold the handle of any of these.
void make_findable(World& world, Thing& thing) {
  if (!thing.is_player()) script_id_of(world, thing);
}

std::vector<std::pair<std::uint64_t, ThingId>> sorted_by_serial(const std::vector<Thing*>& things) {
  std::vector<std::pair<std::uint64_t, ThingId>> entries;
  entries.reserve(things.size());
  for (const Thing* thing : things) {
    if (!thing->is_player()) entries.emplace_back(thing->serial.value, thing->id);
  }
  if (!std::ranges::is_sorted(entries)) std::ranges::sort(entries);
  return entries;
}

}  // namespace

bool is_busy(const World& world, const Owner& owner, Vnum trigger) {
  const Attachments* own = owner.attachments();
  if (own != nullptr && std::ranges::count(own->waiting, trigger, &WaitingTrigger::trigger) > 0) return true;
  return std::ranges::any_of(pulses_of(world).running, [&](const auto& run) {
    return run.second == trigger && run.first == owner.key();
  });
}

int run_trigger(World& world, const Owner& owner, const TriggerDef& trigger, const Occasion& occasion) {
  dg::Frame frame;
  if (occasion.actor != nullptr) frame.set("actor", handle_of(world, occasion.actor));
  if (occasion.victim != nullptr) frame.set("victim", handle_of(world, occasion.victim));
  if (occasion.object != nullptr) frame.set("object", handle_of(world, occasion.object));
  for (const auto& [name, value] : occasion.words) frame.set(name, value);
  return Script{world, owner, trigger, std::move(frame)}.run();
}

void resume_due_trigger(World& world, const ScriptStateOwner& key) {
  const std::optional<Owner> owner = owner_with(world, key);
  const Attachments* own = owner && owner->is_in_play() ? owner->attachments() : nullptr;
  if (own == nullptr || own->waiting.empty()) return;
  const auto first = std::ranges::min_element(own->waiting, {}, &WaitingTrigger::due);
  if (first->due > world.now) return;
  if (world.storage_stalled) {
    pulses_of(world).waits.emplace(world.now + seconds(1), key);
    return;
  }

  WaitingTrigger waiting = *first;
  const std::ptrdiff_t index = first - own->waiting.begin();
  edit_attachments(world, *owner,
                   [&](Attachments& edited) { edited.waiting.erase(edited.waiting.begin() + index); });
  const TriggerDef* trigger = index_of(world).trigger(waiting.trigger);
  if (trigger != nullptr && fingerprint_of(*trigger) == waiting.fingerprint && is_circle(owner->place()))
    Script{world, *owner, *trigger, std::move(waiting.frame)}.run();
}

void resume_triggers_of(World& world, Thing& player) {
  for_each_within(player, [&](Thing& each) {
    note_thing(world, each);
    make_findable(world, each);
  });
}

void find_owners(World& world) {
  Pulses& pulses = pulses_of(world);
  pulses.waits.clear();
  pulses.global_rooms.clear();
  const std::vector<Thing*> things = world.things.all();
  for (Thing* thing : things) note_thing(world, *thing);
  if (!world.has_started || (pulses.by_serial.empty() && pulses.first_things.empty()))
    pulses.first_things = sorted_by_serial(things);
  const auto is_global = [&](Vnum vnum) {
    const TriggerDef* trigger = index_of(world).trigger(vnum);
    return trigger != nullptr && trigger->answers(TriggerType::global, OwnerKind::room);
  };
  for (const Index::Room& room : index_of(world).rooms) {
    if (std::ranges::any_of(table_of(*room.def)->triggers, is_global))
      pulses.global_rooms.push_back(room.vnum);
  }
  for (const auto& [key, level] : world.levels) {
    for (const auto& [spot, script_state] : level->state->script_states) {
      if (script_state.extensions.find<Attachments>() == nullptr) continue;
      const std::optional<Owner> room = owner_with(world, SavedPlace{key, spot});
      if (!room) continue;
      book_waits(world, *room);
      const Vnum vnum = vnum_of(room->room);
      const bool is_unlisted = vnum != kNoVnum && std::ranges::count(pulses.global_rooms, vnum) == 0;
      if (is_unlisted && std::ranges::any_of(room->triggers(), is_global))
        pulses.global_rooms.push_back(vnum);
    }
  }
  for (const auto& [place, state] : *world.places) {
    if (state.script_state.extensions.find<Attachments>() == nullptr) continue;
    if (const std::optional<Owner> room = owner_with(world, ScriptStateOwner{place}))
      book_waits(world, *room);
  }
}

Script::Script(World& in, const Owner& on, const TriggerDef& def, dg::Frame start)
    : world(in), owner(on), trigger(def), frame(std::move(start)), machine(def, frame, *this) {}

int Script::run() {
  if (!draw_on_budget(world)) {
    complain("too many triggers have set each other off, so it was not run");
    return 1;
  }
  const WithoutViews ordinary;
  ++world.scripts.handlers_run;
  trace(world, here().level->key.zone,
        fmt::format("trigger {} ({}), on {}", trigger.vnum.value, trigger.name, described(owner)));

  const LineageScope deeper{world, one_deeper(world)};
  const ActionUnderWay under_way{world};
  std::vector<std::pair<ScriptStateOwner, Vnum>>& running = pulses_of(world).running;
  const std::size_t outer = running.size();
  running.emplace_back(owner.key(), trigger.vnum);
  dg::Outcome outcome;
  try {
    outcome = machine.run();
  } catch (const std::exception& error) {
    note_fault(world, fmt::format("trigger {}", trigger.vnum.value), error);
  }
  running.resize(outer);
  if (outer == 0) world.scripts.step_work = world.scripts.step_work + work_.reading();
  if (outcome.wait && owner.is_in_play() && owner.has_trigger(trigger.vnum)) wait(*outcome.wait);
  return outcome.returned;
}

void Script::wait(std::string_view how_long) {
  const Tick due = world.now + std::max(length_of_wait(world, how_long), Ticks{kTicksInAPulse});
  edit_attachments(world, owner, [&](Attachments& own) {
    own.waiting.push_back({trigger.vnum, fingerprint_of(trigger), due, std::move(frame)});
  });
  pulses_of(world).waits.emplace(due, owner.key());
  // What has only waited has emitted nothing, so no chain would end and set the alarm.
  world.agenda.book_by(pulses_of(world).alarm, due, {Task::Kind::pulse});
}

bool Script::may_go_on() {
  constexpr std::int64_t kBudgetsForOneRun = 10;
  const bool has_had_its_share = work_.reading() > world.settings.work * kBudgetsForOneRun ||
                                 is_too_long_for_one_step(world, world.scripts.step_work + work_.reading());
  if (has_had_its_share && !std::exchange(is_overdue_, true))
    complain("it has done too much at once, and was stopped");
  return !is_overdue_ && owner.is_in_play() && is_circle(owner.place());
}

void Script::complain(std::string mistake) {
  constexpr Ticks kQuietAfterAComplaint = seconds(60);
  const auto [last, is_first] = pulses_of(world).last_complaints.try_emplace(trigger.vnum, world.now);
  if (!is_first && world.now - last->second < kQuietAfterAComplaint) return;
  last->second = world.now;
  const auto has_the_trigger = [&](const ZoneDef* zone) { return is_in_range_of(*zone, trigger.vnum); };
  const auto& zones = index_of(world).zones;
  const auto zone = std::ranges::find_if(zones, has_the_trigger);
  report(world, zone != zones.end() ? (*zone)->id : "",
         fmt::format("{}:{}: trigger {}, on {}: {}", trigger.file, machine.line_number(), trigger.vnum.value,
                     described(owner), dg::restored(std::move(mistake))));
}

std::optional<std::string> Script::global(std::string_view name) const {
  return global_of(world, keeper_for(owner), name, frame.context);
}

std::string Script::look_up(const dg::Reference& reference, const std::optional<std::string>& value) {
  return value_of(*this, reference, value);
}

void Script::obey(std::string_view line) { carry_out(*this, line); }

}  // namespace riffle::world::circle
