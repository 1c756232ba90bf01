#pragma once

#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {

/// Commands that use the vault `safe`. Each tells of a refusal, or says "done".
inline constexpr const char* kStrongroomScript = R"(
local safe = vault 'safe'
local function say(e, ok, why) e.actor:tell(ok and 'done' or why) end
local function who(name) return world:character_named(name) end
world:command('kit', function(e)
  e.actor:give_gold(10)
  local bead = e.actor:give_item('bead')
  bead.vars.blessed = 'twice'
  bead:move_to(e.actor:give_item('bag'))
end)
world:command('make', function(e) e.actor:give_item(e.args) end)
world:command('store', function(e) say(e, safe:deposit((e.actor:find(e.args)))) end)
world:command('save', function(e) say(e, safe:deposit_gold(e.actor, tonumber(e.args))) end)
world:command('fetch', function(e) say(e, safe:withdraw(safe:items()[1], e.actor)) end)
world:command('draw', function(e) say(e, safe:withdraw_gold(e.actor, tonumber(e.args))) end)
world:command('ship', function(e)
  local to = who(e.args)
  for _, item in ipairs(safe:items()) do say(e, safe:withdraw(item, to)) end
  say(e, safe:withdraw_gold(to, safe.gold))
end)
world:command('ledger', function(e)
  local parts = { safe.gold }
  for _, item in ipairs(safe:items()) do parts[#parts + 1] = item.name end
  e.actor:tell(table.concat(parts, ', '))
end)
)";

/// The zone `bank` has the script and no places. Players start in `a`, beside a run and a closed zone.
inline Zones strongroom(const std::string& body = "") {
  return {
      {"a.toml",
       "rooms.hall.exits = { pit = 'pit', draft = 'draft', east = 'yard' }\nrooms.yard.exits.west = 'hall'"},
      {"pit.toml", "kind = 'grid'\nmaze = { shape = 'square', size = [3, 3] }\nrun = { shuffle = 50 }"},
      {"draft.toml", "closed = true\n[rooms.a]"},
      {"bank.toml", R"([items]
bead = {}
bag = { capacity = 50 }
arrow = { stack = 10 }
anvil = { heft = 30 }
helm = { wear = 'head' }
[monsters]
otter = { hostile = false })"},
      {"bank.lua", kStrongroomScript + ("world:command('try', function(e) " + body + " end)\n")}};
}

/// Ada has 10 gold, and a blessed bead in a bag.
class Strongroom : public testing::Test {
 protected:
  explicit Strongroom(const world::ScriptLimits& limits = {}) : game(strongroom(), with(limits)) {
    ada.does("kit");
  }

  /// What Ada reads when a handler with this body runs, and then what is logged.
  std::string tries(const std::string& body) {
    game.reload(strongroom(body));
    game.take_log();
    const std::string read = ada.does("try");
    return read + script_log(game);
  }

  void restart() {
    game.restart();
    ada = game.join("Ada");
    ada.reads();
  }

  std::size_t vaults() { return game.game().world().vaults.all().size(); }

  Scenario game;
  Scenario::Player ada = game.join("Ada");

 private:
  static world::GameSettings with(const world::ScriptLimits& limits) {
    world::GameSettings settings{.start = "a"};
    settings.scripts = limits;
    return settings;
  }
};

}  // namespace riffle::test
