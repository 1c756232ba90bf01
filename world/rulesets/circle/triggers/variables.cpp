#include "world/rulesets/circle/triggers/variables.hpp"

#include <fmt/format.h>

#include <ranges>

#include "world/content/documents/document.hpp"
#include "world/engine/state/script_states.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {
namespace {

/// `name`, or for a context `name@12`.
std::string var_name(std::string_view name, dg::Context context) {
  return context == 0 ? dg::folded(name) : fmt::format("{}@{}", dg::folded(name), context);
}

const Var* find_global(const ScriptState& script_state, std::string_view name,
                       std::optional<dg::Context> context) {
  count_work(cost::kLookup);
  if (script_state.vars.empty()) return nullptr;
  if (const Var* own = context.value_or(0) != 0 ? find_var(script_state, var_name(name, *context)) : nullptr)
    return own;
  if (const Var* shared = find_var(script_state, var_name(name, 0)); shared != nullptr || context)
    return shared;
  const std::string prefix = dg::folded(name) + "@";
  const std::vector<std::string>& names = script_state.extensions.get<ContextOrder>().names;
  count_work(cost::kGlance, names.size());
  for (const std::string& made : names | std::views::reverse) {
    if (const Var* var = made.starts_with(prefix) ? find_var(script_state, made) : nullptr) return var;
  }
  // A var that was imported, or that a script made, has no place in that order.
  const auto any = std::ranges::lower_bound(script_state.vars, prefix, {}, &Var::name);
  return any != script_state.vars.end() && any->name.starts_with(prefix) ? &*any : nullptr;
}

void note_as_newest(World& world, const ScriptStateOwner& keeper, const std::string& name) {
  edit_script_state(world, keeper, [&](ScriptState& script_state) {
    std::vector<std::string>& names = script_state.extensions.fill<ContextOrder>().names;
    count_work(cost::kLookup, names.size());
    std::erase_if(names, [&](const std::string& old) { return find_var(script_state, old) == nullptr; });
    names.push_back(name);
  });
}

std::string text_from_json(const std::string& json) {
  if (!json.starts_with('"')) return dg::shortened(json);
  if (json.find('\\') == std::string::npos) return dg::shortened(json.substr(1, json.size() - 2));
  std::vector<Diagnostic> mistakes;
  Findings findings{"", mistakes};
  return dg::shortened(parse_json(json, findings).value_or(Node{}).text);
}

}  // namespace

std::optional<std::string> global_of(const World& world, const ScriptStateOwner& keeper,
                                     std::string_view name, std::optional<dg::Context> context) {
  const Var* var = find_global(script_state_of(world, keeper), name, context);
  return var != nullptr ? std::optional{text_from_json(var->value)} : std::nullopt;
}

std::optional<std::string> set_global(World& world, const ScriptStateOwner& keeper, std::string_view name,
                                      std::string_view value, dg::Context context) {
  // One that is for all stays so.
  if (find_global(script_state_of(world, keeper), name, 0) != nullptr) context = 0;
  Var var{var_name(name, context),
          std::to_string(dg::to_int(value)) == value ? std::string{value} : string_literal(value)};
  if (std::optional<std::string> objection = check_room_for(world, keeper, var)) return objection;
  if (context != 0 && find_var(script_state_of(world, keeper), var.name) == nullptr)
    note_as_newest(world, keeper, var.name);
  put_var(world, keeper, std::move(var));
  return std::nullopt;
}

bool unset_global(World& world, const ScriptStateOwner& keeper, std::string_view name,
                  std::optional<dg::Context> context) {
  const Var* var = find_global(script_state_of(world, keeper), name, context);
  if (var != nullptr) put_var(world, keeper, {var->name});
  return var != nullptr;
}

ScriptStateOwner keeper_for(const Owner& owner) {
  return owner.thing == nullptr && vnum_of(owner.room) == Vnum{0} ? SharedScriptState{} : owner.key();
}

}  // namespace riffle::world::circle
