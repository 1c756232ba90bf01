#include "world/play/commands/afar.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/places.hpp"
#include "world/engine/state/vaults.hpp"
#include "world/language/nouns.hpp"
#include "world/play/commands/directory.hpp"
#include "world/play/commands/rights.hpp"
#include "world/play/grammar/keyword_matcher.hpp"

namespace riffle::world {
namespace {

bool is_of_sought_kind(const Thing& thing, Sought sought) {
  switch (sought) {
    case Sought::creature:
      return thing.creature != nullptr;
    case Sought::monster:
      return thing.monster != nullptr;
    case Sought::item:
      return !thing.creature && !is_vault(thing);
    case Sought::player:
      return thing.is_player();
    case Sought::anything:
      break;
  }
  return !is_vault(thing);
}

/// A zone's builder is no member of the staff, so some of the staff are unseen to them.
bool is_open_to(const World& world, const Thing* by, const Thing& thing) {
  if (by != nullptr && is_unseen_staff(outermost(thing), *by)) return false;
  return !check_may_inspect(world, by, thing);
}

Chosen exactly_this(Thing& thing) { return {.picks = {{&thing}}, .confidence = kFullConfidence}; }

Chosen none_called(std::string_view words, Sought sought) {
  constexpr std::array kNouns{"Nothing", "No creature", "No monster", "No item", "No player"};
  return {.why_not = fmt::format("{} in the world is called {}.", kNouns.at(static_cast<std::size_t>(sought)),
                                 in_quotes(words))};
}

Chosen choose_tagged(const World& world, const Thing* by, std::string_view tag, Sought sought) {
  const std::optional<std::int64_t> serial = parse_count(tag.substr(1), kMostGold);
  count_work(cost::kGlance, world.things.size());
  for (Thing* thing : world.things.all()) {
    const bool has_the_tag = !thing->is_player() && serial == static_cast<std::int64_t>(thing->serial.value);
    if (has_the_tag && is_of_sought_kind(*thing, sought) && is_open_to(world, by, *thing))
      return exactly_this(*thing);
  }
  return none_called(tag, sought);
}

/// Creatures come first, and then what `by` carries. Darkness and hiding keep nothing from them.
std::vector<Thing*> things_near_staff(const World& world, const Thing& by, Sought sought) {
  std::vector<Thing*> things = by.contents();
  std::ranges::copy(by.place().level->things.at_with_kept(by.place().spot), std::back_inserter(things));
  for (Thing* seen : by.place().level->grid() != nullptr ? things_in_sight(by) : std::vector<Thing*>{}) {
    if (seen->place() != by.place()) things.push_back(seen);
  }
  std::ranges::stable_partition(things, [](const Thing* thing) { return thing->creature != nullptr; });
  return only(std::move(things), [&](const Thing& thing) {
    return &thing != &by && is_of_sought_kind(thing, sought) && is_open_to(world, &by, thing);
  });
}

/// Null unless the words are a player's whole name, and `by` may know where that one is.
Thing* player_wholly_named(const World& world, const Thing* by, std::string_view words, bool away_too) {
  const auto& among = away_too ? world.names : world.online;
  const auto found = among.find(folded(words));
  return found != among.end() && is_open_to(world, by, *found->second) ? found->second : nullptr;
}

FoundPlace place_referred_to(const World& world, const Thing* by, const PlaceRef& named) {
  if (const Objection objection = check_may_inspect(world, by, named.zone))
    return {.why_not = objection->why};
  Level* level = level_at_hand(world, by, named.zone);
  if (level == nullptr) return {.named = named};
  if (lacks_made_room(*level, named.spot))
    return {.why_not = fmt::format("There is no room {} just now.", named.written)};
  return {place_in(*level, named), named};
}

/// Nowhere, unless the words name a room or an open cell of the level that `by` is in.
Place spot_at_hand(const World& world, const Thing* by, std::string_view words) {
  if (by == nullptr || check_may_inspect(world, by, by->place().level->key.zone)) return {};
  Level& level = *by->place().level;
  const std::optional<Spot> spot = level.layout->find(words);
  if (!spot || (level.grid() != nullptr && !is_open(level.grid()->tiles[spot->value]))) return {};
  return {&level, *spot};
}

}  // namespace

Objection check_may_inspect(const World& world, const Thing* by, std::string_view zone) {
  if (by == nullptr || !is_staff(*by)) return check_rights(by, zone);
  const ZoneDef* def = find_in(world.defs->zones, zone);
  if (def == nullptr || !is_kept_out(*world.defs, *by, *def)) return std::nullopt;
  return Refusal{fmt::format("The zone {} is closed, and is not yours.", zone)};
}

Objection check_may_inspect(const World& world, const Thing* by, const Thing& thing) {
  if (by != nullptr && is_staff(*by) && thing.is_player()) return std::nullopt;
  const bool is_in_others_hands = thing.holder() != nullptr && outermost(thing).is_player();
  const bool is_private = is_in_others_hands || (thing.is_player() && !is_online(thing));
  if (by != nullptr && !is_staff(*by) && is_private && &outermost(thing) != by)
    return Refusal{"Only the staff may look into that."};
  return check_may_inspect(world, by, zone_holding(thing));
}

std::vector<Thing*> all_called(const World& world, const Thing* by, std::string_view name, Sought sought) {
  KeywordMatcher words{name};
  if (words.word_count() == 0 || words.word_count() > kMostWordsInPhrase) return {};
  std::vector<Thing*> found = only(world.things.all(), [&](const Thing& thing) {
    return is_of_sought_kind(thing, sought) && words.fits(thing) && is_open_to(world, by, thing);
  });
  std::ranges::stable_sort(found, {}, [](const Thing* thing) {
    return std::tuple{!thing->is_player(), !thing->creature, thing->serial};
  });
  return found;
}

Chosen choose_anywhere(World& world, Thing* by, std::string_view words, Sought sought, bool away_too) {
  if (words.starts_with('@')) return choose_tagged(world, by, words, sought);
  if (sought != Sought::monster && sought != Sought::item) {
    if (by != nullptr && means_oneself(*by, words)) return exactly_this(*by);
    if (Thing* player = player_wholly_named(world, by, words, away_too)) {
      unpack(world, *player);
      return exactly_this(*player);
    }
  }

  const Phrase phrase = parse_phrase(words);
  const bool is_counted = phrase.quantity == Phrase::Quantity::nth;
  if (!is_counted && phrase.quantity != Phrase::Quantity::one) return {.why_not = "Name just one."};
  if (by != nullptr) {
    if (Chosen near = choose(words, things_near_staff(world, *by, sought))) return near;
  }

  std::vector<Thing*> found = all_called(world, by, phrase.name, sought);
  // Only a whole name means one who is away, and a whole word comes before the start of one.
  std::erase_if(found, [](const Thing* thing) { return thing->is_player() && !is_online(*thing); });
  KeywordMatcher keywords{phrase.name};
  if (!is_counted)
    std::ranges::stable_partition(found,
                                  [&](const Thing* thing) { return keywords.fit_to(*thing) == Fit::word; });
  if (phrase.number >= 1 && phrase.number <= std::ssize(found))
    return exactly_this(*found[static_cast<std::size_t>(phrase.number - 1)]);

  const bool may_be_away = sought != Sought::monster && sought != Sought::item;
  if (const Thing* away = may_be_away ? player_wholly_named(world, by, words, true) : nullptr)
    return {.why_not = name_of(*away) + " is not in the game."};
  return none_called(words, sought);
}

FoundZone find_zone(const World& world, const Thing* by, std::string_view words) {
  const bool means_here = words.empty() || words == ".";
  if (means_here && by == nullptr) return {.why_not = "Name a zone."};
  const std::string id = means_here ? by->place().level->key.zone : lowercase(words);
  if (const Objection objection = check_may_inspect(world, by, id)) return {.why_not = objection->why};
  const ZoneDef* zone = find_in(world.defs->zones, id);
  return {zone, zone == nullptr ? no_such_zone(world, id) : ""};
}

Level* level_at_hand(const World& world, const Thing* by, const std::string& zone) {
  Level* own = by != nullptr ? world.level({by->place().level->key.instance, zone}) : nullptr;
  return own != nullptr ? own : world.level({InstanceId{}, zone});
}

FoundPlace find_place(World& world, Thing* by, std::string_view words) {
  const WorldDefs& defs = *world.defs;
  if (const auto numbered = defs.place(key_for_number(defs, Category::room, words)))
    return place_referred_to(world, by, *numbered);
  if (const Place near = spot_at_hand(world, by, words)) return {near};
  if (const auto named = place_or_made_room(defs, words)) return place_referred_to(world, by, *named);
  if (parse_definition_number(words)) return {.why_not = fmt::format("There is no room {}.", words)};

  if (const Chosen chosen = choose_anywhere(world, by, words, Sought::anything)) {
    const Place place = whereabouts(chosen.one());
    if (!place)
      return {.why_not = fmt::format("{} is out of the world: {}.", capitalized(definite(chosen.one())),
                                     location_of(world, chosen.one()))};
    if (const Objection objection = check_may_inspect(world, by, place.level->key.zone))
      return {.why_not = objection->why};
    return {place};
  }
  if (const Thing* away = player_wholly_named(world, by, words, true))
    return {.why_not = name_of(*away) + " is not in the game."};
  if (by != nullptr && !is_staff(*by) && world.names.contains(folded(words)))
    return {.why_not = check_rights(by, "")->why};
  const std::vector<std::string_view> zones = defs.zone_ids();
  return {.why_not = fmt::format("There is no place, creature or item {}{}", in_quotes(words),
                                 nearest(words, zones) ? suggestion(words, zones) : ".")};
}

std::string address_of(Place place) {
  const LevelKey& key = place.level->key;
  const std::string address = fmt::format("{}:{}", key.zone, place.level->layout->name_of(place.spot));
  if (key.instance == InstanceId{}) return address;
  return fmt::format("{} (instance {})", address, key.instance.value);
}

std::string location_of(const World& world, const Thing& thing) {
  const Thing& root = outermost(thing);
  if (is_vault(root)) {
    const std::string_view address = vault_holding(root);
    if (!is_parcels_address(address)) return fmt::format("in the vault {}", address);
    const Thing* receiver = world.player(receiver_in_address(address));
    return "waiting for " + (receiver != nullptr ? name_of(*receiver) : "a deleted character");
  }
  const std::string holder = &root != &thing ? ", with " + name_of(root) : "";
  if (root.place()) return address_of(root.place()) + holder;
  const SavedPlace& away_at = root.character->journey->away_at;
  return fmt::format("{}:{} (away){}", away_at.level.zone, away_at.spot, holder);
}

}  // namespace riffle::world
