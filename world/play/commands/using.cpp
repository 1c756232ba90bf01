#include "world/play/commands/using.hpp"

#include "world/base/words.hpp"
#include "world/engine/rules/using.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/scenery.hpp"
#include "world/play/grammar/choosing.hpp"

namespace riffle::world {
namespace {

bool is_only_worn(const World& world, const Thing& thing) {
  return thing.item && thing.item->wear && !has_a_use(world, thing);
}

Chosen choose_to_use(const Call& call, std::string_view text, std::optional<Usage> verb) {
  const auto suits = [&](const Thing& thing) {
    return is_used_by(call.world, thing, verb) || (!verb && is_only_worn(call.world, thing));
  };
  // What lies on the ground would have to be taken first.
  const auto rank = [](const Thing& thing) {
    return thing.is_portable() && thing.holder() == nullptr ? 1 : 0;
  };
  return choose(text, things_within_reach(call.actor),
                {.asking = {.stakes = Stakes::costly}, .suits = suits, .rank = rank});
}

Chosen choose_target_for(const Call& call, const Thing& item, std::string_view whom) {
  return item.item && item.item->aim > 0 ? choose_foe(call.world, call.actor, whom)
                                         : choose_friend(call.actor, whom);
}

Result throw_item(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const std::vector<Split> splits = splits_at(call.args, {small_word<"at">});
  const Split reading = splits.empty() ? Split{call.args, {}} : splits.back();
  const auto suits = [&](const Thing& thing) { return can_be_thrown(call.world, thing); };
  const Chosen item =
      choose_carried(call.actor, reading.first, {.asking = {.stakes = Stakes::costly}, .suits = suits});
  if (!item) return refused(item.why_not);
  if (!suits(item.one()))
    return refused(worded<"throw.useless", "Throwing {item:the} would do no good.">(name_of(item.one())));
  const Chosen target = choose_foe(call.world, call.actor, reading.second);
  return target ? call.attempt(Use{call.actor, item.one(), &target.one(), true}) : refused(target.why_not);
}

Command verb_command(std::string name, std::vector<std::string> aliases, std::optional<Usage> verb,
                     std::string usage, std::string help) {
  return {.name = std::move(name),
          .aliases = std::move(aliases),
          .pace = Pace::turn,
          .given_by = GivenBy::any_creature,
          .usage = std::move(usage),
          .help = std::move(help),
          .run = [verb](const Call& call) { return use_by(call, verb); }};
}

}  // namespace

bool is_used_by(const World& world, const Thing& thing, std::optional<Usage> verb) {
  if (!has_a_use(world, thing)) return false;
  if (!verb) return true;
  if (thing.item->verb) return thing.item->verb == verb;
  // Its zone does not say, so any verb will do that is not absurd.
  const bool is_swallowed = verb == Usage::eat || verb == Usage::drink;
  return !(is_swallowed && thing.item->aim > 0) &&
         !(verb != Usage::drink && verb != Usage::read && thing.item->fixed && thing.item->aim == 0);
}

Result use_item(const Call& call, Thing& item, std::string_view whom) {
  if (item.is_portable() && item.holder() == nullptr)
    return refused(worded<"use.take_first", "Take {item:the} first.">(name_of(item)));
  const bool is_aimed = item.item && item.item->aim > 0;
  if (!is_aimed && whom.empty()) return call.attempt(Use{call.actor, item});
  const Chosen target = choose_target_for(call, item, whom);
  if (!target) return refused(target.why_not);
  return call.attempt(Use{call.actor, item, &target.one() == &call.actor ? nullptr : &target.one()});
}

Result use_by(const Call& call, std::optional<Usage> verb) {
  const std::string_view text = without_leading(call.args, {small_word<"from">});
  if (text.empty()) return wrong_usage();
  Split reading{text, {}};
  if (const std::vector<Split> splits = all_splits(text, {small_word<"on">, small_word<"at">});
      !splits.empty() && choose_to_use(call, text, verb).confidence == 0) {
    const auto score = [&](const Split& split) {
      const Chosen item = choose_to_use(call, split.first, verb);
      return item.confidence + (item ? choose_target_for(call, item.one(), split.second).confidence : 0);
    };
    const Split best = best_split(splits, score);
    if (score(best) > kFullConfidence || !splits_at(text, {small_word<"on">, small_word<"at">}).empty())
      reading = best;
  }

  const Chosen chosen = choose_to_use(call, reading.first, verb);
  if (chosen.confidence == 0 && names_a_detail(call.actor, text))
    return refused(
        worded<"use.scenery", "You cannot {verb} that.">(word_for_command(verb ? enum_name(*verb) : "use")));
  if (!chosen) return refused(chosen.why_not);
  Thing& item = chosen.one();
  if (verb && !item.is_portable() && !is_used_by(call.world, item, verb))
    return refused(worded<"use.cannot", "You cannot {verb} {item:the}.">(word_for_command(enum_name(*verb)),
                                                                         name_of(item)));
  if (verb && !has_a_use(call.world, item))
    return refused(worded<"use.in_vain", "You try to {verb} {item:the}, but nothing happens.">(
        word_for_command(enum_name(*verb)), name_of(item)));
  if (verb && !is_used_by(call.world, item, verb))
    return refused(worded<"use.wrong_verb", "You cannot {verb} {item:the}. To try it anyway, {!use} it.">(
        word_for_command(enum_name(*verb)), name_of(item)));
  if (is_only_worn(call.world, item) && item.holder() != nullptr && reading.second.empty())
    return call.attempt(Wear{call.actor, item});
  return use_item(call, item, reading.second);
}

std::vector<Command> using_commands() {
  return {
      verb_command(
          "use", {}, std::nullopt, "use THING [on SOMEONE]",
          "Do with something whatever it is for. What only helps can be used on someone beside you."),
      verb_command("drink", {"quaff"}, Usage::drink, "drink [from] THING",
                   "Drink a potion, or from a fountain."),
      verb_command("eat", {}, Usage::eat, "eat THING", "Eat something."),
      verb_command("zap", {}, Usage::zap, "zap WAND [at MONSTER]",
                   "Aim a wand, at the nearest foe unless you name one."),
      {.name = "throw",
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "throw THING [at MONSTER]",
       .help = "Throw a dart, a potion or the like, at the nearest foe unless you name one.",
       .run = throw_item},
  };
}

}  // namespace riffle::world
