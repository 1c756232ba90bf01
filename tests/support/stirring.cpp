#include "tests/support/stirring.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tests/support/program.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/script_events.hpp"

namespace riffle::test {
namespace {

constexpr const char* kLore = R"([rules]
day = '2m'
growth = { health = '1d3' }
stats.might = { start = '3d6', monsters = 10 }
[classes.knight]
effects = [{ give_item = 'hub:sword' }]
[conditions]
poisoned = { lasts = '5s', every = '1s', effects = [{ damage = 2 }], stats = { might = -2, health = -3 } }
asleep = { lasts = '2s', helpless = true, broken_by = ['hurt'] }
unseen = { lasts = '4s', unseen = true, helpful = true }
slowed = { lasts = '4s', slow = 2 }
[loot.odds]
entries = [{ item = 'hub:coin', count = '1d3' }, { gold = 2 }, { item = 'hub:sack' }]
[quests.errand]
giver = 'hub:sage'
repeat = true
steps = [{ kill = 'hub:rat' }, { give = 'hub:coin', to = 'hub:keeper', count = 2 }, { arrive = 'den' }]
reward = [{ give_loot = 'odds', give_experience = 30, afflict = 'unseen' }]
)";

constexpr const char* kWarren = R"(back = 'hub'
maze = { shape = 'square', size = [3, 3] }
rooms.hut = { pattern = true, keeps_items = true, exits = { out = 'hub' } }
monsters.mole = { hostile = false, patrol = ['x0y0', 'x2y2'], loot = 'lore:odds', topics = { relic = 'No.' } }
spawn = [{ monster = 'mole' }, { monster = 'hub:rat', hours = 'night' }]
)";

constexpr const char* kWell = R"(kind = 'grid'
maze = { shape = 'square', size = [3, 3] }
spawn = [{ monster = 'hub:rat' }, { item = 'hub:coin' }]
run = { shuffle = 20 }
)";

Lines quoted_kinds_of(const world::Member& member) {
  Lines kinds;
  for (std::size_t index = 0; index < names_of(world::HandleKind{}).size(); ++index) {
    const auto kind = static_cast<world::HandleKind>(index);
    if (member.is_of(kind)) kinds.push_back(fmt::format("'{}'", names_of(kind).at(index)));
  }
  return kinds;
}

std::string title_of(const world::Member& member) {
  const Lines kinds = quoted_kinds_of(member);
  const std::string owner = kinds.empty() ? "" : kinds.front().substr(1, kinds.front().size() - 2);
  return fmt::format("{}.{}", owner, member.name);
}

std::string entry_of(const world::Member& member) {
  Lines parameters;
  for (const world::Parameter& parameter : parameters_of(member)) {
    parameters.push_back(fmt::format("{{ name = '{}', type = '{}', is_optional = {} }}", parameter.name,
                                     parameter.type, parameter.is_optional));
  }
  return fmt::format(
      "{{ title = '{}', name = '{}', of = {{ {} }}, is_property = {}, global = {}, returns = '{}', "
      "parameters = {{ {} }} }},",
      title_of(member), member.name, fmt::join(quoted_kinds_of(member), ", "),
      member.form == world::Member::Form::property, member.is_global() ? member.name : "nil",
      member.returns.empty() ? "nothing" : member.returns, fmt::join(parameters, ", "));
}

/// A bot that is asked a question would give no more commands.
bool would_hold_up_a_bot(const world::Member& member) { return member.form == world::Member::Form::asking; }

/// On one line each, so that the simulation's edits seldom cut them.
std::string catalog() {
  std::string text = "return { members = { ";
  for (const world::Member& member : world::all_members()) {
    if (!would_hold_up_a_bot(member)) text += entry_of(member);
  }
  text += " }, events = { ";
  for (const world::ScriptEventFacts& cue : world::all_script_events())
    text += fmt::format("{{ name = '{}', can_refuse = {} }},", cue.name,
                        cue.before == world::ScriptEventFacts::Before::can_refuse);
  return text + " } }\n";
}

}  // namespace

Zones with_random_scripts(Zones zones) {
  zones["lore.toml"] = kLore;
  zones["warren.toml"] = kWarren;
  zones["well.toml"] = kWell;
  zones["catalog.lua"] = catalog();
  zones["stir.lua"] = contents_of("tests/fixtures/scripts/stir.lua");
  for (const std::string zone : {"hub", "den", "pit", "yard", "warren", "well"})
    zones[zone + ".lua"] = "local stir = require 'stir'\nstir.attach(zone)\n";
  zones["hub.lua"] += "stir.attach(monster 'rat')\nstir.attach(monster 'keeper')\nstir.attach(item 'sack')\n";
  return zones;
}

Lines stirred_members() {
  Lines titles;
  for (const world::Member& member : world::all_members()) {
    const bool is_only_for_loading =
        member.form == world::Member::Form::attaching || member.name == "require";
    if (!is_only_for_loading && !would_hold_up_a_bot(member)) titles.push_back(title_of(member));
  }
  return titles;
}

}  // namespace riffle::test
