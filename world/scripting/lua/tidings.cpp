#include "world/scripting/lua/tidings.hpp"

#include <algorithm>

#include "world/engine/state/uids.hpp"
#include "world/scripting/lua/scripts.hpp"

namespace riffle::world {
namespace {

bool is_for_tiding(const Handler& handler, ScriptEvent event_kind) {
  const bool is_placeless =
      handler.to.kind == Attachment::Kind::world || handler.to.kind == Attachment::Kind::zone;
  return handler.kind == Handler::Kind::on && handler.event_kind == event_kind && is_placeless;
}

ScriptStateOwner owner_of_tiding(const Handler& handler) {
  return SharedScriptState{handler.to.kind == Attachment::Kind::zone ? handler.to.key : ""};
}

StoreName acquaintances_of(const ZoneScript& script) { return {script.zone, "#acquaintances"}; }

/// The script of a zone that is confined or closed hears only of those whom it has met.
bool may_hear_of(const World& world, const ZoneScript& script, CharacterId id) {
  const bool has_met = !world.stores.entry({acquaintances_of(script), uid_of(id)}).value.empty();
  return has_met || (!script.is_confined && !script.is_closed);
}

/// Returns whether all its handlers ran to their ends.
bool run_tiding(World& world, const CommandSet& commands, ZoneScript& script, const Occurrence& tiding) {
  bool is_heard = true;
  for (Handler& handler : script.handlers) {
    if (!is_for_tiding(handler, tiding.event_kind)) continue;
    const Answer::Kind answer =
        run_handler(world, commands, {&handler, owner_of_tiding(handler)}, tiding).kind;
    is_heard &= answer != Answer::Kind::failed && answer != Answer::Kind::dropped;
  }
  return is_heard;
}

/// If a handler fails, the character stays on the roll, and the script hears again once it is mended.
void tell_of_gone(World& world, const CommandSet& commands, ZoneScript& script, const CharacterGone& gone) {
  const Occurrence tiding{.event_kind = ScriptEvent::deleted, .name = gone.name, .character = gone.id};
  if (run_tiding(world, commands, script, tiding))
    world.stores.put({acquaintances_of(script), uid_of(gone.id)}, {});
}

}  // namespace

void note_acquaintance(World& world, const ZoneScript& script, const Thing& player) {
  world.stores.put({acquaintances_of(script), uid_of(player.character->id)}, {.value = "true"});
}

void queue_first_jobs(const World& world, ZoneScript& script) {
  if (!world.stores.store(acquaintances_of(script)).rows.empty())
    script.jobs.put(world.now, {.kind = Job::Kind::roll_call});
  for (Handler& handler : script.handlers) {
    if (!is_for_tiding(handler, ScriptEvent::loaded)) continue;
    script.jobs.put(world.now,
                    {.kind = Job::Kind::errand, .owner = owner_of_tiding(handler), .handler = &handler});
  }
}

void call_roll(World& world, const CommandSet& commands, ZoneScript& script, const std::string& last_uid) {
  constexpr int kMostInAStep = 1000;
  const auto& roll = world.stores.store(acquaintances_of(script)).rows;
  int called = 0;
  for (auto row = roll.upper_bound(last_uid); row != roll.end(); ++row) {
    count_work(cost::kLookup);
    const std::string& uid = std::get<std::string>(row->first);
    const CharacterId id = id_in_uid(uid);
    const bool is_gone = world.player(id) == nullptr;
    if (!is_gone && ++called < kMostInAStep) continue;

    script.jobs.put(world.now, {.kind = Job::Kind::roll_call, .name = uid});
    if (is_gone) tell_of_gone(world, commands, script, {.id = id});
    return;
  }
}

void tell_scripts(World& world, const CommandSet& commands, const Scripts& scripts,
                  const CharacterRenamed& renamed) {
  const Occurrence tiding{.event_kind = ScriptEvent::renamed,
                          .text = renamed.old_name,
                          .name = renamed.name,
                          .character = renamed.id};
  for (const auto& [zone, script] : scripts.by_zone()) {
    if (may_hear_of(world, *script, renamed.id)) run_tiding(world, commands, *script, tiding);
  }
}

void tell_scripts(World& world, const CommandSet& commands, const Scripts& scripts,
                  const CharacterGone& gone) {
  for (const auto& [zone, script] : scripts.by_zone()) {
    if (may_hear_of(world, *script, gone.id)) tell_of_gone(world, commands, *script, gone);
  }
}

}  // namespace riffle::world
