#include "world/engine/rules/fighting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/ai/footwork.hpp"
#include "world/engine/rules/experience.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/measures.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/commands/skills.hpp"
#include "world/play/commands/stepping.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/grammar/ways.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

Result strike(const Call& call) {
  const Chosen target = choose_foe(call.world, call.actor, call.args);
  return target ? call.attempt(Strike{call.actor, target.one()}) : refused(target.why_not);
}

Result fight(const Call& call) {
  const Chosen target = choose_foe(call.world, call.actor, call.args);
  if (!target) return refused(target.why_not);
  const Strike blow{call.actor, target.one()};
  const bool is_too_far =
      objection_to(call.world, blow) && !check_violence(call.world, call.actor, blow.target);
  const std::optional<Result> step = is_too_far ? close_in(call, blow.target) : std::nullopt;
  return step ? *step : call.attempt(blow);
}

Result shoot(const Call& call) {
  const Thing* weapon = worn_in(call.actor, Slot::weapon);
  return weapon != nullptr && weapon->item->range > 0
             ? strike(call)
             : refused(worded<"shoot.no_weapon", "You wield nothing that shoots.">());
}

Result flee(const Call& call) {
  const Chosen threat = choose_foe(call.world, call.actor, {});
  if (!threat && !in_fight(call.world, call.actor))
    return refused(worded<"flee.no_threat", "There is nothing to flee from.">());
  if (!call.args.empty()) {
    const WayChoice exit = choose_way(call.actor.place(), call.args);
    return exit.way ? call.attempt(Go{call.actor, *exit.way, true})
                    : refused(worded<"flee.no_such_way", "There is no such way out. To take any: {!flee}">());
  }
  const auto way = way_away_from(call.world, call.actor, threat ? &threat.one() : nullptr);
  return way ? call.attempt(Go{call.actor, *way, true})
             : refused(worded<"flee.cornered", "There is nowhere to run!">());
}

/// Players of other games write `cast 'magic missile'`.
std::string_view unquoted(std::string_view text) {
  return text.size() > 2 && text.front() == '\'' && text.back() == '\'' ? text.substr(1, text.size() - 2)
                                                                        : text;
}

Result cast(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const auto spells = known_spells(call.world, call.actor);
  std::vector<Candidate> candidates;
  for (const auto& spell : spells) candidates.push_back({spell->name, keywords_of(spell->name)});
  const auto spell_named = [&](std::string_view text) {
    return select(unquoted(text), candidates,
                  {wording<"missing.spell",
                           "You know no spell {words|empty=such thing|{words}}. To list yours: {!spells}">,
                   Stakes::costly});
  };

  Split reading{call.args, {}};
  if (const std::vector<Split> splits = all_splits(call.args, {small_word<"on">, small_word<"at">});
      !splits.empty() && spell_named(call.args).confidence == 0) {
    reading = best_split(splits, [&](const Split& split) {
      const Selection named = spell_named(split.first);
      return named.confidence +
             (named ? choose_target_of(call, *spells[named.one()], split.second).confidence : 0);
    });
  }
  const Selection chosen = spell_named(reading.first);
  if (!chosen) return refused(chosen.why_not);
  return use_skill(call, spells[chosen.one()], reading.second);
}

Result list_spells(const Call& call) {
  const bool shows_mana = shows(Measure::mana);
  std::vector<Text> lines;
  for (const auto& spell : known_spells(call.world, call.actor)) {
    if (spell->is_skill) continue;
    const std::string name =
        shows_mana ? worded<"spells.with_cost", "{spell} ({cost} {@mana:cost})">(spell->name, spell->cost)
                   : spell->name;
    lines.emplace_back(fmt::format("  {} {}", name, spell->description));
  }
  if (lines.empty()) lines.emplace_back(worded<"spells.none", "You know no spells yet.">());
  if (shows_mana)
    lines.emplace(lines.begin(), worded<"spells.mana", "{@Mana}: {mana}/{most}">(body_of(call.actor).mana,
                                                                                 max_mana(call.actor)));
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

}  // namespace

std::vector<Command> fighting_commands() {
  return {
      {.name = "kill",
       .aliases = {"k", "attack", "hit"},
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "kill [MONSTER]",
       .help = "Attack. In rooms the fight then goes on by itself. On a grid each blow is a turn, and "
               "walking into a monster is one too.",
       .run = strike},
      {.name = "fight",
       .pace = Pace::turn,
       .usage = "fight [MONSTER]",
       .help = "Strike or shoot the nearest foe if you can, and otherwise take a step toward it. If the way "
               "leads out of sight of it, you keep walking.",
       .run = fight},
      {.name = "shoot",
       .aliases = {"fire"},
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "shoot [MONSTER]",
       .help = "Shoot the weapon that you wield, at the nearest foe unless you name one.",
       .run = shoot},
      {.name = "flee",
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "flee [EXIT]",
       .help = "Run from a fight, by any open way unless you name one.",
       .run = flee},
      {.name = "cast",
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "cast SPELL [on SOMEONE]",
       .help = "Cast a spell that you know. One that only helps can be cast on someone beside you.",
       .run = cast},
      {.name = "spells", .help = "List the spells that you know.", .run = list_spells},
  };
}

}  // namespace riffle::world
