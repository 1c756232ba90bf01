#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/dialect.hpp"
#include "world/play/commands/for_each.hpp"
#include "world/play/commands/scenery.hpp"
#include "world/play/view/grid_view.hpp"

namespace riffle::world {
namespace {

constexpr Asking kSeveralLying{.number = Number::several};

Chosen choose_container(const Call& call, std::string_view text, Number number) {
  return choose(text, things_within_reach(call.actor),
                {.asking = {.number = number}, .suits = &Thing::is_container});
}

Objection check_can_see_into(const Thing& container) {
  if (!container.is_container())
    return Refusal{
        worded<"get.not_a_container", "You cannot take anything from {thing:the}.">(name_of(container))};
  if (container.is_shut()) return Refusal{how_shut(container)};
  if (container.contents().empty())
    return Refusal{worded<"container.is_empty", "{Container:the} is empty.">(name_of(container))};
  return std::nullopt;
}

Chosen choose_within(const Chosen& containers, std::string_view text) {
  if (!containers) return {.why_not = containers.why_not};
  std::vector<Thing*> contents;
  for (const Chosen::Pick& container : containers.picks) {
    if (!check_can_see_into(*container.thing))
      std::ranges::copy(container.thing->contents(), std::back_inserter(contents));
  }
  if (contents.empty()) return {.why_not = check_can_see_into(containers.one())->why};
  return choose(
      text, contents,
      {.asking = {.missing = wording<"missing.inside", "There is no {words|empty=such thing|{words}} in it.">,
                  .number = Number::several}});
}

Chosen choose_lying(const Call& call, std::string_view text) {
  if (!sees(call.actor, call.actor.place()))
    return {.why_not = worded<"get.too_dark", "It is too dark to find anything.">()};
  if (text.empty() || means_all(text)) {
    Chosen chosen =
        choose("all", things_underfoot(call.actor), {.asking = kSeveralLying, .suits = &Thing::is_portable});
    chosen.why_not = worded<"get.nothing_here", "There is nothing here to take.">();
    return chosen;
  }
  const auto can_be_taken = [](const Thing& thing) {
    return thing.is_portable() || thing.kind == ThingKind::corpse;
  };
  Chosen chosen = choose(text, things_lying_by(call.actor), {.asking = kSeveralLying, .suits = can_be_taken});
  // To take a corpse is to take what is on it.
  return chosen && chosen.one().kind == ThingKind::corpse ? choose_within(chosen, "all") : chosen;
}

/// `text` may be one name, or `THING from CONTAINER`, or the two with no word between.
Chosen choose_to_take(const Call& call, std::string_view text) {
  Chosen lying = choose_lying(call, text);
  // In Spanish, "all from the leather bag" has the very words of "all the bags of leather".
  const std::vector<Split> at_from = splits_at(text, {small_word<"from">});
  const bool is_all_from = !at_from.empty() && means_all(at_from.front().first);
  if (lying.confidence > 0 && !is_all_from) return lying;
  const auto source_of = [&](const Split& split) {
    return choose_container(call, split.second, Number::several);
  };
  const auto score = [&](const Split& split) {
    const Chosen source = source_of(split);
    if (source && !source.one().is_container()) return 1;
    if (!source) return source.confidence;
    return source.confidence + choose_within(source, split.first).confidence;
  };
  const std::vector<Split> splits =
      all_splits(text, {small_word<"from">, small_word<"in">, small_word<"off">});
  if (splits.empty()) return lying;
  const Split best = best_split(splits, score);
  const bool names_a_source = !at_from.empty() || score(best) > 1;
  return names_a_source ? choose_within(source_of(best), best.first) : lying;
}

std::string with_all_from(const Call& call, const std::string& text) {
  const auto [word, rest] = first_word(text);
  if (rest.empty()) return text;
  if (small_word<"from">.has(word)) return "all " + text;
  if (!customs_of(call.actor).all_means_all_from || !small_word<"all">.has(word)) return text;
  const Chosen source = choose_container(call, rest, Number::several);
  return source && source.one().is_container() ? fmt::format("all from {}", rest) : text;
}

Result take(const Call& call) {
  std::string text = lowercase(call.args);
  for (const std::string& link : word_list<"parser.out_of", "out of">.accepted())
    text = replaced(text, fmt::format(" {} ", link), " from ");
  const Chosen chosen = choose_to_take(call, with_all_from(call, text));
  if (chosen.confidence == 0 && names_a_detail(call.actor, text))
    return refused(worded<"get.scenery", "You cannot take that.">());
  return for_each_chosen(call, chosen, [&](Thing& thing, Portion portion) {
    return perform(call.world, Take{call.actor, thing, portion});
  });
}

Chosen choose_to_part_with(const Call& call, std::string_view text, Stakes stakes,
                           const Thing* container = nullptr) {
  const auto is_loose = [&](const Thing& thing) { return !thing.is_worn() && &thing != container; };
  const auto rank = [&](const Thing& thing) {
    return &thing == container ? 3 : reluctance_to_part_with(thing);
  };
  Chosen chosen = choose_carried(
      call.actor, text,
      {.asking = {.stakes = stakes, .number = Number::several}, .rank = rank, .is_among_all = is_loose});
  if (chosen.is_all && !chosen) chosen.why_not = worded<"drop.nothing_loose", "You carry nothing loose.">();
  return chosen;
}

Confidence confidence_in_goods(const Call& call, std::string_view text) {
  return read_coins(call.actor, text).is_meant ? kFullConfidence
                                               : choose_to_part_with(call, text, Stakes::none).confidence;
}

Result hand_over(const Call& call, std::string_view text, Destination to, Stakes stakes) {
  if (text.empty()) return wrong_usage();
  if (const Coins coins = read_coins(call.actor, text); coins.is_meant)
    return coins.amount ? call.attempt(Pay{call.actor, *coins.amount, to}) : refused(coins.why_not);
  Thing* const* holder = std::get_if<Thing*>(&to);
  const Chosen chosen = choose_to_part_with(call, text, stakes, holder != nullptr ? *holder : nullptr);
  return for_each_chosen(call, chosen, [&](Thing& thing, Portion portion) {
    return perform(call.world, HandOver{call.actor, thing, to, portion});
  });
}

Result put(const Call& call) {
  const std::vector<Split> splits =
      all_splits(call.args, {small_word<"in">, small_word<"into">, small_word<"inside">});
  if (splits.empty()) return wrong_usage();
  const auto [what, where] = best_split(splits, [&](const Split& split) {
    return confidence_in_goods(call, split.first) +
           choose_container(call, split.second, Number::one).confidence;
  });
  const Chosen container = choose_container(call, where, Number::one);
  if (!container) return refused(container.why_not);
  if (container.one().creature)
    return refused(worded<"put.in_a_creature", "To hand something to {creature:the}, {!give} it.">(
        name_of(container.one())));
  return hand_over(call, what, &container.one(), Stakes::none);
}

Chosen choose_receiver(const Call& call, std::string_view text) {
  return choose(text, creatures_at_hand(call.actor),
                {.asking = {kNoneBeside, Stakes::costly}, .suits = &Thing::is_player});
}

Result give(const Call& call) {
  std::vector<Split> splits = all_splits(call.args, {small_word<"to">});
  if (splits.empty() || read_coins(call.actor, call.args).is_meant) return wrong_usage();
  for (const Split& split : all_splits(call.args, {})) splits.push_back({split.second, split.first});
  const auto [what, whom] = best_split(splits, [&](const Split& split) {
    return confidence_in_goods(call, split.first) + choose_receiver(call, split.second).confidence;
  });
  const Chosen receiver = choose_receiver(call, whom);
  return receiver ? hand_over(call, what, &receiver.one(), Stakes::costly) : refused(receiver.why_not);
}

}  // namespace

std::vector<Command> carrying_commands() {
  return {
      {.name = "get",
       .aliases = {"take", "g"},
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "get THING | all [from CONTAINER]",
       .help = "Pick something up. Here and elsewhere, 2.sword is the second sword, 3 swords is three, and "
               "swords or all.sword is every one.",
       .run = take},
      {.name = "drop",
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "drop THING | all | AMOUNT {@gold}",
       .help = "Put something down. It is swept away after a day.",
       .run =
           [](const Call& call) { return hand_over(call, call.args, call.actor.place(), Stakes::costly); }},
      {.name = "put",
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "put THING | all | AMOUNT {@gold} in CONTAINER",
       .help = "Put something in a bag or a chest.",
       .run = put},
      {.name = "give",
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "give THING | AMOUNT {@gold} [to] PLAYER",
       .help = "Hand something to a player beside you, or to someone who wants it. Their name may also come "
               "first.",
       .run = give},
  };
}

}  // namespace riffle::world
