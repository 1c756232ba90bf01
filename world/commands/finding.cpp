#include "world/commands/finding.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/documents/diagnostic.hpp"
#include "world/sight/paths.hpp"
#include "world/sight/sight.hpp"
#include "world/view/naming.hpp"

namespace riffle::world {
namespace {

bool has_all(const std::vector<std::string>& words, const std::vector<std::string>& keywords, bool whole) {
  return !words.empty() && std::ranges::all_of(words, [&](const std::string& word) {
    return std::ranges::any_of(keywords, [&](const std::string& keyword) {
      return whole ? keyword == word : keyword.starts_with(word);
    });
  });
}

std::string explain_miss(std::string_view phrase, const std::vector<Thing*>& among,
                         std::string_view missing) {
  std::vector<std::string> keywords;
  for (const Thing* thing : among) std::ranges::move(keywords_for(*thing), std::back_inserter(keywords));
  const auto near = nearest(phrase, {keywords.begin(), keywords.end()});
  return replaced(missing, "{}", in_quotes(phrase)) +
         (near && *near != phrase ? fmt::format(" Did you mean \"{}\"?", *near) : "");
}

}  // namespace

bool fits(std::string_view phrase, const std::vector<std::string>& keywords) {
  return has_all(keywords_of(phrase), keywords, false);
}

Choices choose(std::string_view phrase, const std::vector<Thing*>& among, std::string_view missing) {
  const std::string typed = lowercase(trimmed(phrase));
  if (typed == "all") return {among, true, replaced(missing, "{}", "such thing")};
  std::string_view name = typed;
  const bool many = name.starts_with("all.") || name.starts_with("all ");
  const auto ordinal = parse_count(name.substr(0, name.find('.')), 1'000'000);
  const bool numbered = ordinal && name.find('.') != std::string_view::npos;
  if (many || numbered) name.remove_prefix(name.find_first_of(". ") + 1);

  const std::vector<std::string> words = keywords_of(name);
  std::vector<Thing*> found;
  for (const bool whole : {true, false}) {
    std::ranges::copy_if(among, std::back_inserter(found),
                         [&](const Thing* thing) { return has_all(words, keywords_for(*thing), whole); });
    if (found.empty()) continue;
    if (many) return {found, true};
    if (numbered && (*ordinal == 0 || *ordinal > std::ssize(found)))
      return {.why_not =
                  fmt::format("There {} only {} of those.", found.size() == 1 ? "is" : "are", found.size())};
    if (numbered) return {{found[static_cast<std::size_t>(*ordinal - 1)]}};
    // A prefix is ambiguous if it is short for two different words.
    std::vector<std::string> meanings;
    for (const Thing* thing : whole ? std::vector<Thing*>{} : found) {
      const std::vector<std::string> keywords = keywords_for(*thing);
      const std::string& meaning = *std::ranges::find_if(
          keywords, [&](const std::string& keyword) { return keyword.starts_with(words.back()); });
      if (std::ranges::count(meanings, meaning) == 0) meanings.push_back(meaning);
    }
    if (meanings.size() > 1) return {.why_not = fmt::format("Do you mean {}?", listed(meanings, "or"))};
    return {{found.front()}};
  }
  return {.why_not = explain_miss(name, among, missing)};
}

Choices choose_carried(const Thing& player, std::string_view phrase) {
  std::vector<Thing*> carried = player.contents;
  std::ranges::stable_sort(carried, {}, &Thing::worn);
  return choose(phrase, carried, "You carry no {}.");
}

Choices choose_nearby(const Thing& player, std::string_view phrase) {
  std::vector<Thing*> near = player.contents;
  std::vector<Thing*> lying = things_at_hand(player);
  // Of several corpses, one's own is the one that is meant.
  std::ranges::stable_sort(lying, {}, [&](const Thing* thing) {
    return thing->kind != ThingKind::corpse            ? 0
           : thing->claim.by == player.character->id   ? 1
           : !thing->claim && !thing->contents.empty() ? 2
                                                       : 3;
  });
  near.insert(near.end(), lying.begin(), lying.end());
  return choose(phrase, near, "You see no {} here.");
}

Choices choose_target(const World& world, const Thing& player, std::string_view phrase) {
  std::vector<Thing*> seen = things_in_sight(player);
  std::erase_if(seen, [](const Thing* thing) { return !thing->creature; });
  Thing* foe = world.things.find(player.creature->foe);
  if (foe != nullptr && is_in_reach(player, *foe)) {
    std::erase(seen, foe);
    seen.insert(seen.begin(), foe);
  }
  if (!phrase.empty()) return choose(phrase, seen, "You see no {} here.");
  const auto hostile = std::ranges::find_if(
      seen, [&](const Thing* thing) { return thing == foe || (thing->monster && thing->monster->hostile); });
  return hostile == seen.end() ? Choices{.why_not = "You see nothing to attack."} : Choices{{*hostile}};
}

Choices choose_player(const World& world, std::string_view name, bool away_too) {
  const std::string wanted = lowercase(name);
  const auto& among = away_too ? world.names : world.present;
  auto first = among.lower_bound(wanted);
  if (first != among.end() && first->first == wanted) return {{first->second}};
  if (const auto away = world.names.find(wanted); away != world.names.end())
    return {.why_not = name_of(*away->second) + " is not in the game."};
  if (!away_too && !wanted.empty() && first != among.end() && first->first.starts_with(wanted)) {
    const auto second = std::next(first);
    if (second == among.end() || !second->first.starts_with(wanted)) return {{first->second}};
    return {.why_not =
                fmt::format("Do you mean {} or {}?", name_of(*first->second), name_of(*second->second))};
  }
  constexpr std::size_t kMostCompared = 500;
  std::vector<std::string_view> names;
  for (auto at = among.lower_bound(wanted.substr(0, 1)); at != among.end() && names.size() < kMostCompared;
       ++at)
    names.emplace_back(at->second->character->name);
  const auto near = nearest(name, names);
  return {.why_not = fmt::format("Nobody {}is called {}.{}", away_too ? "" : "in the game ", in_quotes(name),
                                 near ? fmt::format(" Did you mean {}?", *near) : "")};
}

std::vector<Thing*> creatures_at_hand(const Thing& player) {
  std::vector<Thing*> near = things_in_sight(player);
  std::erase_if(near, [&](const Thing* thing) {
    return !thing->creature || !are_adjacent(player.place, thing->place);
  });
  return near;
}

WayChoice choose_way(Place from, std::string_view phrase) {
  const auto side = parse_direction(phrase);
  const std::string wanted = side ? std::string{facts(*side).name}
                                  : lowercase(fmt::format("{}", fmt::join(split_words(phrase), " ")));
  const std::vector<Way> ways = from.level->ways_from(from.spot);
  for (const Way& way : ways) {
    if (way.name == wanted || (way.written != nullptr && lowercase(way.name) == wanted)) return {way, true};
  }
  if (side || wanted.empty()) return {};
  if (const std::string_view lowered = wanted; parse_direction(lowered)) return choose_way(from, lowered);
  WayChoice choice;
  for (const bool by_words : {false, true}) {
    for (const Way& way : ways) {
      if (by_words ? way.written == nullptr || !has_all(keywords_of(wanted), keywords_of(way.name), true)
                   : !lowercase(way.name).starts_with(wanted))
        continue;
      choice.way = way;
      choice.rivals.emplace_back(way.name);
    }
    if (choice.way) break;
  }
  if (choice.rivals.size() > 1) choice.way.reset();
  return choice;
}

std::pair<std::string_view, std::string_view> split_at(std::string_view args,
                                                       std::initializer_list<std::string_view> links,
                                                       bool or_last_blank) {
  const std::vector<std::string_view> words = split_words(args);
  const auto before = [&](std::string_view word) { return trimmed({args.data(), word.data()}); };
  for (const std::string_view word : words) {
    if (std::ranges::count(links, lowercase(word)) > 0)
      return {before(word), trimmed({word.end(), args.end()})};
  }
  if (or_last_blank && words.size() > 1) return {before(words.back()), words.back()};
  return {args, {}};
}

Amount read_amount(const Thing& player, std::string_view phrase) {
  const std::string typed = lowercase(phrase);
  const auto is_coins = [](std::string_view word) {
    return word == "gold" || word == "coins" || word == "coin";
  };
  const auto [number, unit] = first_word(typed);
  if ((number == "all" && is_coins(unit)) || (is_coins(number) && unit.empty())) return {true, player.amount};
  if (!is_coins(unit) || number.find_first_of("0123456789") == std::string_view::npos) return {};
  const auto coins = parse_count(number, kMostGold);
  return {true, coins == 0 ? std::nullopt : coins};
}

}  // namespace riffle::world
