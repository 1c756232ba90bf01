#include "world/scripting/lua/vault_access.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "world/engine/state/authors.hpp"
#include "world/engine/state/vaults.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

constexpr auto kMovesBetweenVaults = std::to_array<std::string_view>({"deposit", "withdraw", "send_item"});
constexpr auto kChangesInVaults = std::to_array<std::string_view>(
    {"cancel", "curse", "destroy", "disguise", "enchant", "reveal", "set", "set_locked", "split"});

bool reaches_vaults_of(const ZoneScript& script, std::string_view zone) {
  return zone == script.zone || !(script.is_confined || script.is_closed);
}

void check_item_in_vault(const ScriptCall& call, const Member& member, const Thing& item) {
  if (is_parcels_address(vault_holding(item)))
    throw ScriptError(
        fmt::format("{} cannot be used on an item that has been sent to a player", member.name));
  if (std::ranges::count(kMovesBetweenVaults, member.name) > 0) return;
  if (std::ranges::count(kChangesInVaults, member.name) == 0)
    throw ScriptError(
        fmt::format("{} cannot be used on an item that lies in a vault; withdraw it first", member.name));
  if (call.script().is_closed)
    throw ScriptError("the script of a closed zone cannot change an item that lies in a vault");
}

}  // namespace

bool is_vault_at(const ScriptCall& call, int argument) {
  const std::optional<Handle> given = handle_at(call.thread, argument);
  return given && given->kind == HandleKind::vault;
}

std::string vault_at(const ScriptCall& call, int argument) {
  if (!is_vault_at(call, argument)) call.refuse(argument, "a vault");
  const Handle vault = call.handle(argument);
  if (!call.world().defs->zone(vault.zone))
    throw ScriptError(
        fmt::format("there is no zone {}; if it was removed, its vaults sleep until it is back", vault.zone));
  if (!reaches_vaults_of(call.script(), vault.zone))
    throw ScriptError(fmt::format("the zone {} is closed or confined, and cannot reach the vaults of {}",
                                  call.script().zone, vault.zone));
  return vault_address(vault.zone, vault.name);
}

int give_vault(const ScriptCall& call, std::string_view address) {
  if (address.empty() || is_parcels_address(address)) return call.give_nil();
  push_handle(
      call.thread,
      {.kind = HandleKind::vault, .zone = zone_in_address(address), .name = name_in_address(address)});
  return 1;
}

bool can_look_into_vault(const HandlerRun& run, const Thing& thing) {
  const std::string_view address = vault_holding(thing);
  if (is_parcels_address(address)) return true;
  const std::string_view zone = zone_in_address(address);
  return run.world.defs->zone(zone) && reaches_vaults_of(*run.handler.script, zone);
}

void check_items_in_vaults(const ScriptCall& call, const Member& member) {
  const HandlerRun* run = call.script().run;
  if (run == nullptr || run->world.vaults.all().empty()) return;
  for (int argument = 1; argument <= lua_gettop(call.thread); ++argument) {
    const std::optional<Handle> given = handle_at(call.thread, argument);
    const Thing* item =
        given && given->kind == HandleKind::item ? run->world.things.find(given->thing) : nullptr;
    if (item != nullptr && is_in_vault(*item)) check_item_in_vault(call, member, *item);
  }
}

CharacterId opener_of_vault(const ScriptCall& call, const std::string& address) {
  const World& world = call.world();
  if (world.vaults.find(address) != nullptr) return {};
  const ScriptLimits& limits = world.settings.scripts;
  const std::string_view zone = zone_in_address(address);
  if (world.vaults.count_in(zone) >= limits.vaults)
    throw ScriptError(fmt::format("the zone {} has {} vaults already (limits.vaults)", zone, limits.vaults));

  const Thing* actor = world.things.find(call.run().actor);
  const Thing* player = actor != nullptr ? author_of(world, *actor) : nullptr;
  if (player == nullptr) return {};
  if (world.vaults.count_opened_by(player->character->id, zone) >= limits.vaults_per_player)
    throw ScriptError(fmt::format("{} has opened {} of the vaults of {} already (limits.vaults_per_player)",
                                  player->character->name, limits.vaults_per_player, zone));
  return player->character->id;
}

}  // namespace riffle::world
