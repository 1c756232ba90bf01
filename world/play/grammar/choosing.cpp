#include "world/play/grammar/choosing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/nouns.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

Chosen just(Thing& thing) { return {.picks = {{&thing}}, .confidence = kFullConfidence}; }

Fit fit_to(const std::vector<std::string>& words, const Thing& thing) {
  const bool has_its_own = thing.appearance() != nullptr && !is_disguised(thing) && !thing.state->altered &&
                           SeenBy::viewer() == nullptr;
  return has_its_own ? fit_of(words, thing.appearance()->keywords)
                     : fit_of(words, candidate_for(thing).keywords);
}

/// In a heap or a crowd, few things can be meant, and to make a candidate of each of the others is a waste.
std::vector<Thing*> worth_considering(std::string_view text, const std::vector<Thing*>& things) {
  if (things.size() <= kMostSuggestedFrom) return things;
  std::vector<Thing*> kept{things.begin(), things.begin() + kMostSuggestedFrom};
  if (split_words(text).size() > kMostWordsInPhrase) return kept;
  const std::vector<std::string> words = keywords_of(parse_phrase(text).name);
  std::copy_if(things.begin() + kMostSuggestedFrom, things.end(), std::back_inserter(kept),
               [&](const Thing* thing) { return words.empty() || fit_to(words, *thing) != Fit::none; });
  return kept;
}

std::string is_not_in_the_game(std::string_view name) {
  return worded<"choosing.is_away", "{name} is not in the game.">(name);
}

std::string nobody_in_the_game_is_called(std::string_view name) {
  return worded<"choosing.no_such_player", "Nobody in the game is called {name}.">(in_quotes(name));
}

/// Such as "gold", "coin" or "gold coins".
bool is_coins(std::string_view text) {
  const std::vector<std::string> known = words_for_coins();
  const auto is_known = [&](std::string_view word) {
    return std::ranges::any_of(
        known, [&](const std::string& one) { return one == word || is_plural_of(one, word); });
  };
  const std::string typed = folded(text);
  return !typed.empty() && std::ranges::all_of(split_words(typed), is_known);
}

bool is_on_the_other_side(const Thing& actor, const Thing& other) {
  return actor.is_player() ? other.is_hostile() : other.is_player();
}

}  // namespace

Candidate candidate_for(const Thing& thing) {
  Candidate candidate{.keywords = keywords_for(thing), .units = thing.is_portable() ? thing.amount() : 1};
  if (thing.item) {
    candidate.name = item_name(thing, thing.state->known);
  } else {
    candidate.name = name_of(thing);
  }
  // A pile answers to the number that it is listed with.
  if (thing.kind == ThingKind::gold) candidate.keywords.push_back(std::to_string(thing.amount()));
  return candidate;
}

std::string tag_of(const Thing& thing) { return fmt::format("@{}", thing.serial.value); }

Chosen choose(std::string_view text, const std::vector<Thing*>& things, const Wanted& wanted) {
  if (text.starts_with('@')) {
    const auto tagged = std::ranges::find(things, text, [](const Thing* thing) { return tag_of(*thing); });
    if (tagged != things.end() && !(*tagged)->is_player()) return just(**tagged);
  }
  const std::vector<Thing*> among = worth_considering(text, things);
  std::vector<Candidate> candidates;
  candidates.reserve(among.size());
  for (const Thing* thing : among) {
    Candidate& candidate = candidates.emplace_back(candidate_for(*thing));
    if (wanted.suits) candidate.suits = wanted.suits(*thing);
    if (wanted.rank) candidate.rank = wanted.rank(*thing);
    if (wanted.is_among_all) candidate.is_among_all = wanted.is_among_all(*thing);
  }
  Selection selection = select(text, candidates, wanted.asking);
  Chosen chosen{.is_all = selection.is_all,
                .confidence = selection.confidence,
                .why_not = std::move(selection.why_not)};
  for (const Selection::Pick& pick : selection.picks) chosen.picks.push_back({among[pick.index], pick.units});
  return chosen;
}

int reluctance_to_part_with(const Thing& thing) {
  if (thing.is_worn()) return 2;
  return thing.contents().empty() ? 0 : 1;
}

Chosen choose_carried(const Thing& actor, std::string_view text, Wanted wanted) {
  std::vector<Thing*> carried = actor.contents();
  std::ranges::stable_sort(carried, {}, &Thing::is_worn);
  wanted.asking.missing = kNoneCarried;
  if (!wanted.rank) wanted.rank = [](const Thing& thing) { return thing.is_worn() ? 1 : 0; };
  return choose(text, carried, wanted);
}

Chosen choose_foe(const World& world, const Thing& actor, std::string_view text) {
  std::vector<Thing*> seen =
      only(things_in_sight(actor), [](const Thing& thing) { return thing.creature != nullptr; });
  Thing* foe = world.things.find(actor.creature->fight.foe);
  if (foe != nullptr && is_in_reach(actor, *foe)) {
    std::erase(seen, foe);
    seen.insert(seen.begin(), foe);
  }
  const auto is_fair_game = [&](const Thing& thing) {
    return &thing == foe || is_on_the_other_side(actor, thing);
  };
  if (text.empty() || small_word<"all">.has(text)) {
    std::vector<Thing*> foes = only(seen, is_fair_game);
    std::ranges::stable_partition(foes, [](const Thing* one) { return !is_asleep(*one); });
    return foes.empty() ? Chosen{.why_not = worded<"choosing.no_foe", "You see nothing to attack.">()}
                        : just(*foes.front());
  }
  const auto can_be_harmed = [&](const Thing& thing) {
    if (!actor.is_player()) return true;
    return thing.monster ? !thing.monster->invulnerable : actor.place().level->zone->pvp;
  };
  std::unordered_map<const Thing*, int> nearness;
  for (const Thing* thing : seen) nearness.emplace(thing, static_cast<int>(nearness.size()));
  // Among foes the nearest is meant, and there is no time to ask. To attack the wrong bystander has a price.
  const auto rank = [&](const Thing& thing) {
    return is_fair_game(thing) ? nearness.at(&thing) : static_cast<int>(seen.size());
  };
  return choose(text, seen, {.asking = {.stakes = Stakes::costly}, .suits = can_be_harmed, .rank = rank});
}

bool means_oneself(const Thing& actor, std::string_view text) {
  return word_list<"parser.me", "me, self, myself">.has(text) ||
         (actor.is_player() && folded(text) == folded(actor.character->name));
}

Chosen choose_friend(Thing& actor, std::string_view text) {
  if (means_oneself(actor, text)) return just(actor);
  return choose(text, creatures_at_hand(actor), {.asking = {kNoneBeside, Stakes::costly}});
}

Thing* player_shown_as(const World& world, std::string_view word) {
  const Thing* viewer = SeenBy::viewer();
  if (viewer == nullptr || !is_online(*viewer) || word.empty()) return nullptr;
  std::vector<Thing*> known = only(things_in_sight(*viewer), &Thing::is_player);
  for (const Remark& remark : visit_of(*viewer).heard) {
    Thing* author = world.player(remark.author.id);
    if (author != nullptr && author != viewer && std::ranges::count(known, author) == 0)
      known.push_back(author);
  }
  const std::vector<std::string> words = keywords_of(word);
  std::erase_if(known, [&](const Thing* other) { return fit_of(words, keywords_for(*other)) != Fit::word; });
  return known.size() == 1 ? known.front() : nullptr;
}

Chosen choose_player(const World& world, std::string_view name, bool away_too) {
  const std::string wanted = folded(name);
  const auto& among = away_too ? world.names : world.online;
  const auto first = among.lower_bound(wanted);
  if (first != among.end() && first->first == wanted) return just(*first->second);
  if (const auto away = world.names.find(wanted); away != world.names.end())
    return {.why_not = is_not_in_the_game(name_of(*away->second))};
  if (Thing* stranger = player_shown_as(world, name)) return just(*stranger);
  if (!away_too && !wanted.empty() && first != among.end() && first->first.starts_with(wanted)) {
    const auto second = std::next(first);
    if (second == among.end() || !second->first.starts_with(wanted)) return just(*first->second);
    return {.why_not = which_of({name_of(*first->second), name_of(*second->second)})};
  }
  constexpr std::size_t kMostCompared = 500;
  std::vector<std::string_view> names;
  for (auto at = among.lower_bound(wanted.substr(0, 1)); at != among.end() && names.size() < kMostCompared;
       ++at) {
    if (away_too || !record_of(*at->second).is_unseen) names.emplace_back(at->second->character->name);
  }
  const auto near = nearest(name, names);
  const std::string refusal =
      away_too ? worded<"choosing.no_such_character", "Nobody is called {name}.">(in_quotes(name))
               : nobody_in_the_game_is_called(name);
  return {.why_not = near ? with_suggestion(refusal, *near) : refusal};
}

Chosen choose_player_for(const World& world, const Thing& seeker, std::string_view name) {
  Chosen chosen = choose_player(world, name);
  if (!chosen || !is_unseen_staff(chosen.one(), seeker)) return chosen;
  const std::string& found = chosen.one().character->name;
  if (seeker.is_player() && seeker.character->tell_history.reply_to == chosen.one().character->id)
    return chosen;
  if (folded(name) == folded(found)) return {.why_not = is_not_in_the_game(found)};
  return {.why_not = nobody_in_the_game_is_called(name)};
}

std::vector<Thing*> things_lying_by(const Thing& actor) {
  std::vector<Thing*> lying = things_at_hand(actor);
  std::ranges::stable_sort(lying, {}, [&](const Thing* thing) {
    if (thing->kind != ThingKind::corpse) return 0;
    if (thing->claim() && thing->claim() == claim_of(actor)) return 1;
    return !thing->claim() && !thing->contents().empty() ? 2 : 3;
  });
  return lying;
}

std::vector<Thing*> things_within_reach(const Thing& actor) {
  std::vector<Thing*> things = actor.contents();
  std::ranges::copy(things_lying_by(actor), std::back_inserter(things));
  return things;
}

std::vector<Thing*> creatures_at_hand(const Thing& actor) {
  return only(things_in_sight(actor), [&](const Thing& thing) {
    return thing.creature && are_adjacent(actor.place(), thing.place());
  });
}

Coins read_coins(const Thing& actor, std::string_view text) {
  const std::string typed = lowercase(trimmed(text));

  if (is_coins(typed)) {
    const std::vector<std::string> words = keywords_of(typed);
    const std::vector<Thing*> rivals = only(actor.contents(), [&](const Thing& thing) {
      return fit_of(words, keywords_for(thing)) == Fit::word;
    });
    if (rivals.empty()) return {true, actor.amount()};
    if (actor.amount() == 0) return {};
    return {.is_meant = true, .why_not = which_of({gold_in_words(actor.amount()), name_of(*rivals.front())})};
  }
  const auto [number, unit] = first_word(typed);
  if (!is_coins(unit)) return {};
  if (small_word<"all">.has(number)) return {true, actor.amount()};
  if (number.find_first_of("0123456789") == std::string_view::npos) return {};
  if (const auto amount = parse_count(number, kMostGold); amount > 0) return {true, amount};
  return {
      .is_meant = true,
      .why_not =
          worded<"choosing.bad_amount", "An amount of {@gold} is a whole number from 1 to what you have.">()};
}

}  // namespace riffle::world
