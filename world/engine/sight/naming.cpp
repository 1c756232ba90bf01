#include "world/engine/sight/naming.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/content/definitions/default_texts.hpp"
#include "world/engine/sight/light.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/directions.hpp"
#include "world/language/nouns.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

/// Null unless a viewer is meant who has another name for it.
const std::string* name_in_view(const Thing& thing, SeenBy::Scope needed = SeenBy::Scope::everything) {
  const View* view = SeenBy::view_of(thing, needed);
  return view != nullptr && view->name ? &*view->name : nullptr;
}

std::vector<std::string> keywords_of_kind(const Thing& thing) {
  if (thing.kind == ThingKind::gold) return words_for_coins();
  if (thing.is_player()) return {folded(thing.character->name)};
  if (is_disguised(thing)) return keywords_of(disguise_of(thing));
  if (thing.item && thing.item->name == kTeleporterName)
    return keywords_of(fmt::format("{} {}", name_of(thing), fmt::join(thing.item->keywords, " ")));
  if (thing.appearance() == nullptr) return keywords_of(thing.state->label);
  return {thing.appearance()->keywords.begin(), thing.appearance()->keywords.end()};
}

void add_keywords(std::vector<std::string>& keywords, std::string_view name) {
  for (std::string& word : keywords_of(name)) {
    if (std::ranges::count(keywords, word) == 0) keywords.push_back(std::move(word));
  }
}

}  // namespace

std::string definite(const std::string& name) { return in_form(name, kDefiniteForm); }

std::string disguise_of(const Thing& item) {
  if (item.state->label.empty()) return item.item->disguise;
  return item.state->label;
}

bool is_disguised(const Thing& thing) { return thing.is_disguised(); }

std::string item_name(const Thing& item, bool is_known) {
  if (const std::string* seen = name_in_view(item)) return *seen;
  const int enchantment = is_known ? item.state->enchantment : 0;
  if (item.state->altered && !item.state->altered->name.empty()) {
    const std::string& own = item.state->altered->name;
    return enchantment == 0 ? own : fmt::format("{} {:+}", own, enchantment);
  }
  if (!is_known && !disguise_of(item).empty()) return disguise_of(item);
  return enchantment == 0 ? shown_item_name(item.item->name)
                          : fmt::format("{} {:+}", item.item->name, enchantment);
}

std::string name_of(const Thing& thing, const Glimpse& as_it_was) {
  count_work(cost::kName);
  if (const std::string* seen = thing.item ? nullptr : name_in_view(thing)) return *seen;
  if (thing.is_player()) return thing.character->name;
  if (thing.kind == ThingKind::gold) return gold_in_words(as_it_was.amount);
  if (thing.kind == ThingKind::corpse || thing.kind == ThingKind::vault) return thing.state->label;
  if (thing.monster)
    return thing.state->altered && !thing.state->altered->name.empty() ? thing.state->altered->name
                                                                       : thing.monster->name.str();
  const std::string name = item_name(thing, as_it_was.known);
  if (thing.item->stack > 0) return fmt::format("{} ({})", name, as_it_was.amount);
  return is_burnt_out(thing) ? worded<"name.burnt_out", "{light} (burnt out)">(name) : name;
}

std::string name_of(const Thing& thing) { return name_of(thing, glimpse_of(thing)); }

std::string definite(const Thing& thing, const Glimpse& as_it_was) {
  const bool is_proper_name = thing.is_player() && name_in_view(thing) == nullptr;
  return is_proper_name ? name_of(thing) : definite(name_of(thing, as_it_was));
}

std::string definite(const Thing& thing) { return definite(thing, glimpse_of(thing)); }

std::string name_of(const World& world, const Bearer& bearer) {
  return std::visit(
      Overloaded{[&](ThingId id) {
                   const Thing& thing = *world.things.find_even_if_gone(id);
                   const std::string& own = alterations_of(thing).name;
                   return own.empty() ? shown_item_name(thing.appearance()->name) : own;
                 },
                 [](Place place) { return title_of(place).chars; },
                 [](const ZoneDef* zone) { return zone->name; },
                 [](const SpellDef* spell) { return spell->name; },
                 [](const ConditionDef* condition) {
                   return condition->cause.empty()
                              ? worded<"condition.as_cause", "being {condition}">(condition->name)
                              : condition->cause;
                 }},
      bearer);
}

std::string killer_name(const World& world, const Killed& death) {
  if (const Thing* killer = world.things.find_even_if_gone(death.killer)) return name_of(*killer);
  return death.cause ? name_of(world, *death.cause) : worded<"name.something", "something">();
}

std::vector<std::string> keywords_for(const Thing& thing) {
  count_work(cost::kName);
  const Boxed<Alterations>& own = thing.state->altered;
  const bool has_own_aliases = own && !own->aliases.empty();
  std::vector<std::string> keywords =
      has_own_aliases ? keywords_of(own->aliases + " " + name_of(thing)) : keywords_of_kind(thing);
  if (own) add_keywords(keywords, own->name);
  if (thing.item && thing.state->known && thing.state->enchantment != 0)
    keywords.push_back(fmt::format("{:+}", thing.state->enchantment));
  if (const std::string* seen = name_in_view(thing, SeenBy::Scope::parser)) add_keywords(keywords, *seen);
  return keywords;
}

bool has_only_keywords_of_kind(const Thing& thing) {
  if (thing.appearance() == nullptr || thing.state->altered || SeenBy::viewer() != nullptr) return false;
  return !thing.item ||
         (!is_disguised(thing) && thing.state->enchantment == 0 && thing.item->name != kTeleporterName);
}

Text description_of(const Thing& thing) {
  const View* view = SeenBy::view_of(thing);
  if (view != nullptr && view->description) return *view->description;
  return SeenBy::is_spared_looks_of(thing) ? Text{} : own_description(thing);
}

Text written_presence_of(const Thing& thing) {
  const View* view = SeenBy::view_of(thing);
  if (view != nullptr && view->presence) return *view->presence;
  // The ordinary line would give away a name that the viewer is not shown.
  if (view != nullptr && view->name) return {};
  return SeenBy::is_spared_looks_of(thing) ? Text{} : own_presence(thing);
}

Text description_of(Place place) {
  if (const View* view = SeenBy::view_of(place); view != nullptr && view->description)
    return *view->description;
  const RoomDef* room = room_of(place);
  return room != nullptr ? room_description(place) : Text{};
}

std::string list_names(const std::vector<Thing*>& things, std::size_t most_names) {
  std::int64_t others = 0;
  std::vector<std::string> names;
  std::map<std::string, int> counts;
  for (const Thing* thing : things) {
    std::string name = name_of(*thing);
    if (names.size() == most_names && !counts.contains(name)) {
      ++others;
    } else if (++counts[name] == 1) {
      names.push_back(std::move(name));
    }
  }
  for (std::string& name : names) {
    if (const int count = counts[name]; count > 1) name = with_count(name, count);
  }
  if (others > 0) names.push_back(others_in_words(others));
  return joined_by_and(names);
}

Text title_of(Place place) {
  if (const View* view = SeenBy::view_of(place); view != nullptr && view->name) return *view->name;
  const RoomDef* room = room_of(place);
  return room != nullptr && !room_title(place).empty() ? room_title(place) : Text{place.level->zone->name};
}

std::string condition_of(const Thing& creature) {
  constexpr std::array kConditions{wording<"health.near_death", "near death">,
                                   wording<"health.badly_hurt", "badly hurt">, wording<"health.hurt", "hurt">,
                                   wording<"health.scratched", "scratched">,
                                   wording<"health.unhurt", "unhurt">};
  return kConditions.at(static_cast<std::size_t>(quarters_of_health(creature)))();
}

std::string how_shut(const Thing& container) {
  return worded<"container.is_shut", "{Container:the} is {is_locked|yes=locked|closed}.">(
      name_of(container), container.is_locked());
}

std::string slot_name(Slot slot) {
  constexpr std::array kSlots{
      wording<"slots.weapon", "weapon">, wording<"slots.shield", "shield">, wording<"slots.light", "light">,
      wording<"slots.head", "head">,     wording<"slots.neck", "neck">,     wording<"slots.body", "body">,
      wording<"slots.cloak", "cloak">,   wording<"slots.arms", "arms">,     wording<"slots.wrist", "wrist">,
      wording<"slots.hands", "hands">,   wording<"slots.finger", "finger">, wording<"slots.waist", "waist">,
      wording<"slots.legs", "legs">,     wording<"slots.feet", "feet">,     wording<"slots.held", "held">,
      wording<"slots.card", "card">};
  static_assert(kSlots.size() == names_of(Slot{}).size());
  return kSlots.at(static_cast<std::size_t>(slot))();
}

std::string posture_name(Posture posture) {
  constexpr std::array kPostures{
      wording<"postures.standing", "standing">, wording<"postures.sitting", "sitting">,
      wording<"postures.resting", "resting">, wording<"postures.sleeping", "sleeping">};
  return kPostures.at(static_cast<std::size_t>(posture))();
}

int quarters_of_health(const Thing& creature) {
  return static_cast<int>(
      std::clamp<std::int64_t>(std::int64_t{body_of(creature).health} * 4 / max_health(creature), 0, 4));
}

std::string bearing(Point from, Point to) {
  const Point span = to - from;
  const auto leg = [](int steps, Direction if_less, Direction if_more) -> std::string {
    if (steps == 0) return {};
    return worded<"bearing.steps", "{steps} {direction}">(std::abs(steps),
                                                          direction_name(steps < 0 ? if_less : if_more));
  };
  if (span == Point{}) return worded<"bearing.here", "here">();
  return joined_by_commas(
      {leg(span.y, Direction::north, Direction::south), leg(span.x, Direction::west, Direction::east)});
}

std::string spelled(const Dice& dice) {
  if (dice.count == 0) return std::to_string(dice.plus);
  return fmt::format("{}d{}{}", dice.count, dice.sides, dice.plus == 0 ? "" : fmt::format("{:+}", dice.plus));
}

std::string spelled_for(const Thing& creature, Ticks span) {
  if (!creature.place().level->takes_turns()) return spelled(span);
  return time_in_words((span.count + kTurnLength.count - 1) / kTurnLength.count, TimeUnit::turn);
}

std::string spelled(Ticks span) {
  const std::int64_t whole = (span.count + kTicksPerSecond - 1) / kTicksPerSecond;
  if (whole < 120) return time_in_words(whole, TimeUnit::second);
  return whole < 7200 ? time_in_words(whole / 60, TimeUnit::minute)
                      : time_in_words(whole / 3600, TimeUnit::hour);
}

}  // namespace riffle::world
