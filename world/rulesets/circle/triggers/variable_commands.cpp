// Keeping variables, and attaching triggers.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"
#include "world/rulesets/circle/triggers/commands.hpp"
#include "world/rulesets/circle/triggers/finding.hpp"
#include "world/rulesets/circle/triggers/variables.hpp"

namespace riffle::world::circle {
namespace {

void keep(Script& script, const ScriptStateOwner& keeper, std::string_view name, std::string_view value,
          dg::Context context) {
  if (std::optional<std::string> objection = set_global(script.world, keeper, name, value, context))
    script.complain(*std::move(objection));
}

/// It is nothing, after a complaint, if nothing has that id.
std::optional<Owner> owner_by_id(Script& script, std::string_view id) {
  std::optional<Owner> owner = owner_with(script.world, ScriptId{dg::to_number(id)});
  if (!owner) script.complain("nothing has the id " + in_quotes(id));
  return owner;
}

/// Only a player, the world, and what has triggers keep variables.
std::optional<ScriptStateOwner> keeper_by_id(Script& script, std::string_view id) {
  if (dg::to_number(id) == global_id().value) return SharedScriptState{};
  const std::optional<Owner> owner = owner_by_id(script, id);
  const bool keeps =
      owner && (!owner->triggers().empty() || (owner->thing != nullptr && owner->thing->is_player()));
  return keeps ? std::optional{keeper_for(*owner)} : std::nullopt;
}

void make_global(Script& script, std::string_view name) {
  const dg::Local* local = script.frame.find(name);
  if (local == nullptr) return script.complain("there is no local variable " + in_quotes(name));
  keep(script, keeper_for(script.owner), name, local->value, script.frame.context);
  script.frame.unset(name);
}

void unset(Script& script, std::string_view name) {
  if (!unset_global(script.world, keeper_for(script.owner), name, script.frame.context) &&
      !unset_global(script.world, keeper_for(script.owner), name, std::nullopt))
    script.frame.unset(name);
}

void remote(Script& script, std::string_view arguments) {
  const std::string name = dg::take_argument(arguments);
  const dg::Local* local = script.frame.find(name);
  const std::optional<std::string> value = local != nullptr ? local->value : script.global(name);
  if (!value) return script.complain("there is no variable " + in_quotes(name));
  const std::optional<ScriptStateOwner> keeper = keeper_by_id(script, dg::take_argument(arguments));
  if (!keeper) return;
  const std::optional<Owner> owner = owner_with(script.world, *keeper);
  const bool is_a_players = owner && owner->thing != nullptr && owner->thing->is_player();
  keep(script, *keeper, name, *value, is_a_players || local == nullptr ? 0 : local->context);
}

void remote_delete(Script& script, std::string_view arguments) {
  const std::string name = dg::take_argument(arguments);
  if (const std::optional<ScriptStateOwner> keeper = keeper_by_id(script, dg::take_argument(arguments)))
    unset_global(script.world, *keeper, name, script.frame.context);
}

void make_handle(Script& script, std::string_view arguments) {
  const std::string variable = dg::take_word(arguments);
  const std::string kind = dg::take_word(arguments);
  const std::string name = dg::take_word(arguments);
  std::string handle;
  if (dg::to_number(kind) != 0) {
    handle = kIdMark + script.machine.evaluate(kind);
  } else if (dg::abbreviates(kind, "mob") && !name.empty()) {
    handle = handle_of(script.world, creature_in(script.world, script.here(), name));
  } else if (dg::abbreviates(kind, "obj") && !name.empty()) {
    handle = handle_of(script.world, item_near(script.world, script.owner, script.here(), name));
  } else if (dg::abbreviates(kind, "room") && !name.empty()) {
    handle = handle_of(script.world, script.here());
  } else {
    script.complain(R"("makeuid" takes a variable, and then an id, or mob, obj or room and a name)");
  }
  if (!handle.empty()) script.frame.set(variable, std::move(handle));
}

void attach_trigger(Script& script, std::string_view arguments) {
  const Vnum vnum{dg::to_int(dg::take_argument(arguments))};
  const std::optional<Owner> owner = owner_by_id(script, script.machine.evaluate(arguments));
  if (!owner) return;
  if (index_of(script.world).trigger(vnum) == nullptr)
    return script.complain(fmt::format("there is no trigger {}", vnum.value));
  if (owner->thing != nullptr && owner->thing->is_player())
    return script.complain("a player can have no trigger");
  attach(script.world, *owner, vnum);
}

/// By its number, its place in the list, or a word of its name.
void detach_trigger(Script& script, std::string_view arguments) {
  const std::string which = dg::take_argument(arguments);
  const std::optional<Owner> owner = owner_by_id(script, script.machine.evaluate(arguments));
  if (!owner) return;
  while (which == "all" && !owner->triggers().empty()) detach(script.world, *owner, 0);
  const std::span<const Vnum> triggers = owner->triggers();
  for (std::size_t index = 0; index < triggers.size(); ++index) {
    const TriggerDef* trigger = index_of(script.world).trigger(triggers[index]);
    const bool is_meant = dg::is_number(which) ? triggers[index].value == dg::to_int(which) ||
                                                     std::cmp_greater_equal(index + 1, dg::to_int(which))
                                               : trigger != nullptr && dg::is_called(which, trigger->name);
    if (is_meant) return detach(script.world, *owner, index);
  }
}

}  // namespace

std::vector<TriggerCommand> variable_commands() {
  return {
      {"global", "", make_global},
      {"unset", "", unset},
      {"context", "",
       [](Script& script, std::string_view number) { script.frame.context = dg::to_number(number); }},
      {"remote", "", remote},
      {"rdelete", "", remote_delete},
      {"makeuid", "", make_handle},
      {"attach", "", attach_trigger},
      {"detach", "", detach_trigger},
  };
}

}  // namespace riffle::world::circle
