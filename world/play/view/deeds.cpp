#include "world/play/view/deeds.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/rules/trading.hpp"
#include "world/engine/rules/using.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/stats.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostOfAKind = 6;

/// The command "get @17", under the label "Get".
Deed deed_on(std::string_view verb, const Thing& thing) {
  return {capitalized(std::string{verb}), fmt::format("{} {}", verb, tag_of(thing))};
}

/// Empty if it has no use.
std::string_view verb_to_use(const World& world, const Thing& item) {
  using enum circle::ItemType;
  if (item.is_a(potion)) return "quaff";
  if (item.is_a(scroll)) return "recite";
  if (item.is_a(food)) return "eat";
  if (item.is_a(drink) || item.is_a(fountain)) return "drink";
  if (item.is_a(wand) || item.is_a(staff)) return "use";
  if (!has_a_use(world, item)) return "";
  return item.item->verb ? enum_name(*item.item->verb) : "use";
}

std::string_view verb_to_wear(const Thing& item) {
  if (item.is_worn()) return "remove";
  if (item.item->wear == Slot::weapon) return "wield";
  return item.item->wear == Slot::light || item.item->wear == Slot::held ? "hold" : "wear";
}

void add_partings(const World& world, const Thing& player, const Thing& item, std::vector<Deed>& deeds) {
  const std::string tag = tag_of(item);
  for (const Thing* keeper : open_shops_by(world, player)) {
    if (const Gold offer = offered_price(*keeper->monster->shop, item); offer > 0)
      deeds.push_back({fmt::format("Sell for {} gold", offer), "sell " + tag});
  }
  std::vector<Thing*> bags =
      only(player.contents(), [&](const Thing& bag) { return &bag != &item && bag.is_container(); });
  bags.resize(std::min(bags.size(), kMostOfAKind));
  for (const Thing* bag : bags)
    deeds.push_back({"Put in " + definite(*bag), fmt::format("put {} in {}", tag, tag_of(*bag))});
  std::vector<Thing*> others =
      only(creatures_at_hand(player), [](const Thing& other) { return !other.is_hostile(); });
  others.resize(std::min(others.size(), kMostOfAKind));
  for (const Thing* other : others) {
    const std::string whom = other->is_player() ? other->character->name : tag_of(*other);
    deeds.push_back({"Give to " + definite(*other), fmt::format("give {} to {}", tag, whom)});
  }
  deeds.push_back(deed_on("drop", item));
}

std::vector<Deed> deeds_for_monster(const World& world, const Thing& player, const Thing& monster) {
  const std::string tag = tag_of(monster);
  const bool on_grid = player.place().level->grid() != nullptr;
  const Deed attack{"Attack", (on_grid ? "fight " : "kill ") + tag, on_grid};
  const bool is_foe = monster.is_hostile() && body_of(monster).leader == ThingId{};
  const bool is_fair_game = !monster.monster->invulnerable && !is_peaceful(player.place());

  std::vector<Deed> deeds;
  if (is_foe && is_fair_game) deeds.push_back(attack);
  if (!are_adjacent(player.place(), monster.place())) {
    if (!is_foe) deeds.push_back({"Go there", "travel " + tag});
  } else if (!is_circle(player.place())) {
    if (!is_foe) deeds.push_back(deed_on("talk", monster));
    for (const std::string& topic : topics_of(world, player, monster))
      deeds.push_back({"Ask about " + topic, fmt::format("ask {} about {}", tag, topic)});
  }
  deeds.push_back(deed_on("examine", monster));
  if (is_circle(player.place())) deeds.push_back(deed_on("consider", monster));
  if (!is_foe && is_fair_game) deeds.push_back(attack);
  return deeds;
}

}  // namespace

std::vector<Thing*> open_shops_by(const World& world, const Thing& player) {
  return only(creatures_at_hand(player), [&](const Thing& thing) {
    return thing.monster && thing.monster->shop && !check_open(world, thing, player);
  });
}

std::vector<Deed> deeds_for_carried(const World& world, const Thing& player, const Thing& item) {
  if (item.holder() != &player)
    return {{"Take out", fmt::format("get {} from {}", tag_of(item), tag_of(*item.holder()))}};
  if (item.is_card()) return {};
  std::vector<Deed> deeds;
  if (const std::string_view verb = verb_to_use(world, item); !verb.empty())
    deeds.push_back(deed_on(verb, item));
  if (item.item && item.item->wear) deeds.push_back(deed_on(verb_to_wear(item), item));
  if (can_be_thrown(world, item) && item.item->verb != Usage::hurl) deeds.push_back(deed_on("throw", item));
  deeds.push_back(deed_on("examine", item));
  if (!item.is_worn()) add_partings(world, player, item, deeds);
  return deeds;
}

std::vector<Deed> deeds_for_seen(const World& world, const Thing& player, const Thing& thing) {
  if (thing.is_player()) return deeds_for_player(player, thing);
  if (thing.monster) return deeds_for_monster(world, player, thing);
  if (thing.place() != player.place())
    return {{"Go there", "travel " + tag_of(thing)}, deed_on("examine", thing)};

  std::vector<Deed> deeds;
  if (thing.is_locked())
    deeds.push_back({"Unlock", "unlock " + fmt::format("{}", fmt::join(keywords_of(name_of(thing)), " "))});
  if (thing.is_container() && !thing.is_shut())
    deeds.push_back({"Empty it", "get all from " + tag_of(thing)});
  if (thing.is_portable()) {
    deeds.push_back({"Take", "get " + tag_of(thing)});
  } else if (const std::string_view verb = verb_to_use(world, thing); !verb.empty()) {
    deeds.push_back(deed_on(verb, thing));
  }
  deeds.push_back(deed_on("examine", thing));
  return deeds;
}

std::optional<Deed> remedy_for(const World& world, const Thing& player) {
  if (std::int64_t{body_of(player).health} * 2 > max_health(player)) return std::nullopt;
  const auto heals = [](const EffectDef& effect) { return effect.find<outcome::Heal>() != nullptr; };
  for (const Thing* item : player.contents()) {
    if (!item->item || item->is_card() || is_disguised(*item) ||
        std::ranges::none_of(item->item->effects, heals))
      continue;
    if (const std::string_view verb = verb_to_use(world, *item); !verb.empty())
      return Deed{"Heal", deed_on(verb, *item).line};
  }
  return std::nullopt;
}

std::vector<const Thing*> hosts_inviting(const World& world, const Thing& player) {
  std::vector<const Thing*> hosts;
  for (const CharacterId id : visit_of(player).invited_by) {
    const Thing* host = world.player(id);
    if (host != nullptr && is_online(*host) &&
        std::ranges::count(visit_of(*host).invited, player.character->id) > 0)
      hosts.push_back(host);
  }
  return hosts;
}

std::vector<Deed> deeds_for_player(const Thing& player, const Thing& other) {
  const std::string& name = other.character->name;
  std::vector<Deed> deeds;
  if (!is_online(other)) return deeds;
  deeds.push_back({"Tell", fmt::format("tell {} ", name)});
  if (other.place().level == player.place().level) {
    deeds.push_back({"Examine", "examine " + name});
    deeds.push_back(body_of(player).leader == other.id ? Deed{"Stop following", "follow me"}
                                                       : Deed{"Follow", "follow " + name});
  }
  if (!are_grouped(player, other)) deeds.push_back({"Invite to your group", "group " + name});
  if (are_grouped(player, other) && is_in_run(other) && !is_in_run(player))
    deeds.push_back({"Watch", "watch " + name});
  return deeds;
}

}  // namespace riffle::world
