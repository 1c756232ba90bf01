#include "world/scripting/lua/reference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/enum_names.hpp"
#include "world/base/words.hpp"
#include "world/scripting/lua/members.hpp"

namespace riffle::world {
namespace {

struct Alias {
  std::string_view name;
  std::string_view type;
  std::string_view help;
};

constexpr auto kAliases = std::to_array<Alias>({
    {"Amount", "integer|string", "A whole number from 0, or dice such as `\"1d4+1\"`."},
    {"Duration", "string", "`\"0.5s\"`, `\"10m\"`, `\"2h\"` or `\"1d\"`."},
    {"Text", "string|table",
     "A string, which is never read as markup. For color, a list of pieces: `{ \"It is \", { \"hot\", color "
     "= \"red\" } }`."},
    {"Handler", "fun(e: Event): string|boolean|nil", "A function of the event."},
    {"Command", "table",
     "A command's name, and then `run` and any of `aliases`, `group`, `help`, `usage`, `role`, `turn`, "
     "`speech`, `secret_after` and `button`."},
    {"Vars", "table<string, any>", "Read and written like a table."},
    {"Key", "string|integer", "A string has at most 200 bytes."},
    {"Row", "{ key: Key, value: any }", "Of a store."},
    {"Range", "{ from?: Key, to?: Key, prefix?: string, limit?: integer, reverse?: boolean }",
     "Both ends are included. The `limit` is 100 unless it is given, and at most 1,000."},
    {"MonsterId", "string|Definition", "`id` in this zone, or `zone:id`."},
    {"ItemId", "string|Definition", "An item's `id` in this zone, or `zone:id`."},
    {"SpawnId", "string|Definition", "A monster's, or else an item's."},
    {"SpellId", "string|Definition", "A spell's or a skill's."},
    {"QuestId", "string", "A quest's."},
    {"LootId", "string", "A loot table's."},
    {"ConditionId", "string", "A lasting condition's, with no zone."},
    {"ClassId", "string", "A class's, with no zone."},
    {"PatternId", "string|Place", "The id of a room that has `pattern = true`."},
    {"SpotId", "string", "A room or a cell of this zone, or `zone:room`."},
    {"PlaceId", "string|Place|Zone", "A place as a zone file writes it, or a handle."},
});

constexpr auto kEventFields = std::to_array<Alias>({
    {"self", "Creature|Item|Place|Zone|World", "The live thing that has the handler."},
    {"actor", "Creature", "Who set it off."},
    {"target", "Creature", "Whom it was done to."},
    {"item", "Item",
     "For coins, and for an item that is gone already, a table with only `id`, `name`, `amount` and a "
     "`destroy` that does nothing."},
    {"container", "Item", "What it was put in or taken from."},
    {"place", "Place", "Where it happened."},
    {"from", "Place", "Where the actor came from."},
    {"text", "string", "What was said, as it was typed."},
    {"args", "string", "What followed a command's words."},
    {"proceed", "fun(e: Event): boolean, string?",
     "In a command, `e:proceed()` runs the command that it wraps. A refusal is shown, and is returned after "
     "false."},
    {"name", "string", "Of an exit, a spell, a quest or the like."},
    {"amount", "integer", "How much, or how many."},
    {"uid", "string", "Of a character who was renamed or deleted."},
    {"view", "table<string, string>", "What one player is about to be shown. The handler may change it."},
});

constexpr std::array kHandleKinds{
    HandleKind::definition, HandleKind::creature,  HandleKind::item,  HandleKind::place, HandleKind::zone,
    HandleKind::world,      HandleKind::character, HandleKind::store, HandleKind::vault, HandleKind::channel};

std::string in_a_cell(std::string_view text) { return replaced(text, "|", "\\|"); }

std::vector<std::string_view> kinds_with(const Member& member) {
  std::vector<std::string_view> names;
  for (const HandleKind kind : kHandleKinds) {
    if (member.is_of(kind)) names.push_back(enum_name(kind));
  }
  return names;
}

std::string row_of(const Member& member) {
  const std::string call =
      member.form == Member::Form::property
          ? fmt::format(".{}", member.name)
          : fmt::format("{}{}({})", member.is_global() ? "" : ":", member.name, member.parameters);
  return fmt::format("| `{}` | {} | {} |\n", in_a_cell(call), in_a_cell(member.returns), member.help);
}

template <class Aliases>
std::string table_of(std::string_view heading, const Aliases& aliases) {
  std::string table = fmt::format("| {} | Type | Meaning |\n|---|---|---|\n", heading);
  for (const Alias& alias : aliases)
    table += fmt::format("| `{}` | {} | {} |\n", alias.name, in_a_cell(alias.type), alias.help);
  return table;
}

std::string stub_of(const Member& member, std::string_view owner) {
  std::string stub = fmt::format("\n---{}\n", member.help);
  std::vector<std::string_view> names;
  for (const Parameter& parameter : parameters_of(member)) {
    stub +=
        fmt::format("---@param {}{} {}\n", parameter.name, parameter.is_optional ? "?" : "", parameter.type);
    names.push_back(parameter.name);
  }
  if (!member.returns.empty()) stub += fmt::format("---@return {}\n", member.returns);
  return stub + fmt::format("function {}{}{}({}) end\n", owner, owner.empty() ? "" : ":", member.name,
                            fmt::join(names, ", "));
}

}  // namespace

std::string script_reference() {
  std::string page = R"(# Every event and function of a script

`riffle api` prints this page from the binding tables. Start with the [guide to scripts](scripts.md).

## Events

Each is heard by the things that are named here, and then by its place, its zone and the world.

| Event | `before` | Things that hear it | When |
|---|---|---|---|
)";
  for (const ScriptEventFacts& event_kind : all_script_events())
    page += fmt::format("| `{}` | {} | {} | {} |\n", event_kind.name,
                        event_kind.before == ScriptEventFacts::Before::can_refuse ? "yes" : "",
                        event_kind.things, event_kind.help);
  page += "\nA handler gets one table, `e`. The fields that its event has no use for are nil.\n\n" +
          table_of("Field", kEventFields);

  // A section for each set of kinds, in the order in which the tables first come to it.
  std::vector<std::pair<std::string, std::string>> sections;
  for (const Member& member : all_members()) {
    const std::vector<std::string_view> kinds = kinds_with(member);
    const std::string heading = kinds.empty() ? "Globals" : listed({kinds.begin(), kinds.end()});
    auto section = std::ranges::find(sections, heading, [](const auto& one) { return one.first; });
    if (section == sections.end()) section = sections.emplace(section, heading, "");
    section->second += row_of(member);
  }
  for (const auto& [heading, rows] : sections) {
    const std::string_view lead = heading == "Globals"
                                      ? "`zone` is the script's own Zone, `world` is the World, and "
                                        "`options` has the options of its [pack](packs.md).\n\n"
                                      : "";
    page += fmt::format("\n## {}\n\n{}| Member | Gives | Meaning |\n|---|---|---|\n{}", heading, lead, rows);
  }
  return page + "\n## Types\n\n" + table_of("Name", kAliases);
}

std::string script_stubs() {
  std::string stubs =
      "---@meta\n-- For the Lua language server. `riffle api --format lua` prints this from the binding "
      "tables.\n\n";
  for (const Alias& alias : kAliases) stubs += fmt::format("---@alias {} {}\n", alias.name, alias.type);
  stubs += "---@alias TimerName string\n\n---@alias EventName\n";
  for (const ScriptEventFacts& event_kind : all_script_events())
    stubs += fmt::format("---| \"{}\" # {}\n", event_kind.name, event_kind.help);
  stubs += "\n---@class Event\n";
  for (const Alias& field : kEventFields)
    stubs += fmt::format("---@field {} {} {}\n", field.name, field.type, field.help);

  for (const HandleKind kind : kHandleKinds) {
    stubs += fmt::format("\n---@class {}\n", enum_name(kind));
    std::string functions;
    for (const Member& member : all_members()) {
      if (!member.is_of(kind)) continue;
      if (member.form == Member::Form::property) {
        stubs += fmt::format("---@field {} {} {}\n", member.name, member.returns, member.help);
      } else {
        functions += stub_of(member, enum_name(kind));
      }
    }
    stubs += fmt::format("local {} = {{}}\n{}", enum_name(kind), functions);
  }

  stubs +=
      "\n---@type Zone\nzone = nil\n\n---@type World\nworld = nil\n\n---@type table<string, any>\noptions = "
      "nil\n";
  for (const Member& member : all_members()) stubs += member.is_global() ? stub_of(member, "") : "";
  return stubs +
         "\n---With a % before each character that is magic in a pattern.\n---@param text string\n---@return "
         "string\nfunction string.escape(text) end\n";
}

}  // namespace riffle::world
