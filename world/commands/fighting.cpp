#include "world/rules/fighting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/commands/command.hpp"
#include "world/commands/finding.hpp"
#include "world/commands/stepping.hpp"
#include "world/documents/diagnostic.hpp"
#include "world/minds/minds.hpp"
#include "world/state/stats.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

Outcome strike(const Call& call) {
  const Choices target = choose_target(call.world, call.actor, call.args);
  return target ? call.attempt(Strike{call.actor, target.one()}) : refused(target.why_not);
}

Outcome fight(const Call& call) {
  const Choices target = choose_target(call.world, call.actor, call.args);
  if (!target) return refused(target.why_not);
  const Strike blow{call.actor, target.one()};
  const bool is_too_far = check(call.world, blow) && !check_violence(call.world, call.actor, blow.target);
  const std::optional<Outcome> step = is_too_far ? close_in(call, blow.target) : std::nullopt;
  return step ? *step : call.attempt(blow);
}

Outcome shoot(const Call& call) {
  const Thing* weapon = worn_in(call.actor, Slot::weapon);
  return weapon != nullptr && weapon->item->range > 0 ? strike(call)
                                                      : refused("You wield nothing that shoots.");
}

Outcome flee(const Call& call) {
  const Choices threat = choose_target(call.world, call.actor, {});
  if (!threat && !in_fight(call.world, call.actor)) return refused("There is nothing to flee from.");
  const auto way = way_away_from(call.world, call.actor, threat ? &threat.one() : nullptr);
  return way ? call.attempt(Go{call.actor, *way, true}) : refused("There is nowhere to run!");
}

Outcome cast(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const auto spells = known_spells(call.world, call.actor);
  const auto named = [&](std::string_view phrase) {
    return std::ranges::find_if(spells,
                                [&](const auto& spell) { return fits(phrase, keywords_of(spell->name)); });
  };
  auto [what, whom] = split_at(call.args, {"on", "at"}, false);
  if (whom.empty() && named(what) == spells.end()) std::tie(what, whom) = split_at(what, {}, true);
  const auto spell = named(what);
  if (spell == spells.end())
    return refused(fmt::format("You know no spell {}. To list yours: spells", in_quotes(what)));
  if ((*spell)->range == 0) return call.attempt(Cast{call.actor, *spell});
  const Choices target = choose_target(call.world, call.actor, whom);
  return target ? call.attempt(Cast{call.actor, *spell, &target.one()}) : refused(target.why_not);
}

Outcome list_spells(const Call& call) {
  std::vector<Text> lines{fmt::format("Mana: {}/{}", call.actor.creature->mana, max_mana(call.actor))};
  for (const auto& spell : known_spells(call.world, call.actor))
    lines.emplace_back(fmt::format("  {} ({} mana) {}", spell->name, spell->cost, spell->description));
  if (lines.size() == 1) lines.emplace_back("You know no spells yet.");
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

}  // namespace

std::vector<Command> fighting_commands() {
  return {
      {.name = "kill",
       .aliases = {"k", "attack", "hit"},
       .pace = Pace::turn,
       .usage = "kill [MONSTER]",
       .help = "Attack. In rooms the fight then goes on by itself. On a grid each blow is a turn, and "
               "walking into a monster is one too.",
       .run = strike},
      {.name = "fight",
       .pace = Pace::turn,
       .usage = "fight [MONSTER]",
       .help = "Strike or shoot the nearest foe if you can, and otherwise take a step toward it.",
       .run = fight},
      {.name = "shoot",
       .aliases = {"fire"},
       .pace = Pace::turn,
       .usage = "shoot [MONSTER]",
       .help = "Shoot the weapon that you wield, at the nearest foe unless you name one.",
       .run = shoot},
      {.name = "flee", .pace = Pace::turn, .help = "Run from a fight, by any open way.", .run = flee},
      {.name = "cast",
       .pace = Pace::turn,
       .usage = "cast SPELL [at MONSTER]",
       .help = "Cast a spell that you know.",
       .run = cast},
      {.name = "spells", .help = "List the spells that you know.", .run = list_spells},
  };
}

}  // namespace riffle::world
