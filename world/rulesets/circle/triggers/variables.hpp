#pragma once

// The variables that an owner keeps from run to run. They are the vars of its script state, so they are
// saved.

#include "world/rulesets/circle/triggers/owner.hpp"

namespace riffle::world::circle {

/// The names of an owner's vars that are for one context, in the order in which they were made.
struct ContextOrder {
  std::vector<std::string> names;
  bool operator==(const ContextOrder&) const = default;
};

/// With no `context`, that of the newest.
std::optional<std::string> global_of(const World& world, const ScriptStateOwner& keeper,
                                     std::string_view name, std::optional<dg::Context> context);
/// Returns why not, if it is over the limit.
std::optional<std::string> set_global(World& world, const ScriptStateOwner& keeper, std::string_view name,
                                      std::string_view value, dg::Context context);
bool unset_global(World& world, const ScriptStateOwner& keeper, std::string_view name,
                  std::optional<dg::Context> context);
ScriptStateOwner keeper_for(const Owner& owner);

}  // namespace riffle::world::circle
