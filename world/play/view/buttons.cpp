#include "world/play/view/buttons.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/rules/trading.hpp"
#include "world/engine/rules/using.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/stats.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/presentation.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostOfAKind = 6;

/// The command "get @17", under the label "Get".
Button button_for(std::string_view verb, const Thing& thing) {
  return {capitalized(std::string{verb}), fmt::format("{} {}", verb, tag_of(thing))};
}

/// Empty if it has no use.
std::string_view verb_to_use(const World& world, const Thing& item) {
  if (item.item_traits() != nullptr) {
    if (const std::string_view verb = item.item->ruleset->presentation.verb_to_use(item); !verb.empty())
      return verb;
  }
  if (!has_a_use(world, item)) return "";
  return item.item->verb ? enum_name(*item.item->verb) : "use";
}

std::string_view verb_to_wear(const Thing& item) {
  if (item.is_worn()) return "remove";
  if (item.item->wear == Slot::weapon) return "wield";
  return item.item->wear == Slot::light || item.item->wear == Slot::held ? "hold" : "wear";
}

void add_partings(const World& world, const Thing& player, const Thing& item, std::vector<Button>& buttons) {
  const std::string tag = tag_of(item);
  for (const Thing* keeper : open_shops_by(world, player)) {
    if (const Gold offer = offered_price(*keeper->monster->shop, item); offer > 0)
      buttons.push_back({fmt::format("Sell for {} gold", offer), "sell " + tag});
  }
  std::vector<Thing*> bags =
      only(player.contents(), [&](const Thing& bag) { return &bag != &item && bag.is_container(); });
  bags.resize(std::min(bags.size(), kMostOfAKind));
  for (const Thing* bag : bags)
    buttons.push_back({"Put in " + definite(*bag), fmt::format("put {} in {}", tag, tag_of(*bag))});
  std::vector<Thing*> others =
      only(creatures_at_hand(player), [](const Thing& other) { return !other.is_hostile(); });
  others.resize(std::min(others.size(), kMostOfAKind));
  for (const Thing* other : others) {
    const std::string whom = other->is_player() ? other->character->name : tag_of(*other);
    buttons.push_back({"Give to " + definite(*other), fmt::format("give {} to {}", tag, whom)});
  }
  buttons.push_back(button_for("drop", item));
}

std::vector<Button> buttons_for_monster(const World& world, const Thing& player, const Thing& monster) {
  const std::string tag = tag_of(monster);
  const bool on_grid = player.place().level->grid() != nullptr;
  const Button attack{"Attack", (on_grid ? "fight " : "kill ") + tag, on_grid};
  const bool is_foe = monster.is_hostile() && body_of(monster).leader == ThingId{};
  const bool is_plain = monster.monster->ruleset == nullptr;
  const bool is_fair_game = !monster.monster->invulnerable && !is_peaceful(player.place());

  std::vector<Button> buttons;
  if (is_foe && is_fair_game) buttons.push_back(attack);
  if (!are_adjacent(player.place(), monster.place())) {
    if (!is_foe) buttons.push_back({"Go there", "travel " + tag});
  } else if (is_plain || answers_to(monster.monster->effects, EffectEvent::talked_to) ||
             !topics_of(world, player, monster).empty()) {
    if (!is_foe) buttons.push_back(button_for("talk", monster));
    for (const std::string& topic : topics_of(world, player, monster))
      buttons.push_back({"Ask about " + topic, fmt::format("ask {} about {}", tag, topic)});
  }
  buttons.push_back(button_for("examine", monster));
  if (!is_plain) buttons.push_back(button_for("consider", monster));
  if (!is_foe && is_fair_game) buttons.push_back(attack);
  return buttons;
}

}  // namespace

std::vector<Thing*> open_shops_by(const World& world, const Thing& player) {
  return only(creatures_at_hand(player), [&](const Thing& thing) {
    return thing.monster && thing.monster->shop && !check_open(world, thing, player);
  });
}

std::vector<Button> buttons_for_carried(const World& world, const Thing& player, const Thing& item) {
  if (item.holder() != &player)
    return {{"Take out", fmt::format("get {} from {}", tag_of(item), tag_of(*item.holder()))}};
  if (item.is_card()) return {};
  std::vector<Button> buttons;
  if (const std::string_view verb = verb_to_use(world, item); !verb.empty())
    buttons.push_back(button_for(verb, item));
  if (item.item && item.item->wear) buttons.push_back(button_for(verb_to_wear(item), item));
  if (can_be_thrown(world, item) && item.item->verb != Usage::hurl)
    buttons.push_back(button_for("throw", item));
  buttons.push_back(button_for("examine", item));
  if (!item.is_worn()) add_partings(world, player, item, buttons);
  return buttons;
}

std::vector<Button> buttons_for_seen(const World& world, const Thing& player, const Thing& thing) {
  if (thing.is_player()) return buttons_for_player(player, thing);
  if (thing.monster) return buttons_for_monster(world, player, thing);
  if (thing.place() != player.place())
    return {{"Go there", "travel " + tag_of(thing)}, button_for("examine", thing)};

  std::vector<Button> buttons;
  if (thing.is_locked())
    buttons.push_back({"Unlock", "unlock " + fmt::format("{}", fmt::join(keywords_of(name_of(thing)), " "))});
  if (thing.is_container() && !thing.is_shut())
    buttons.push_back({"Empty it", "get all from " + tag_of(thing)});
  if (thing.is_portable()) {
    buttons.push_back({"Take", "get " + tag_of(thing)});
  } else if (const std::string_view verb = verb_to_use(world, thing); !verb.empty()) {
    buttons.push_back(button_for(verb, thing));
  }
  buttons.push_back(button_for("examine", thing));
  return buttons;
}

std::optional<Button> remedy_for(const World& world, const Thing& player) {
  if (std::int64_t{body_of(player).health} * 2 > max_health(player)) return std::nullopt;
  const auto heals = [](const EffectDef& effect) { return effect.find<outcome::Heal>() != nullptr; };
  for (const Thing* item : player.contents()) {
    if (!item->item || item->is_card() || is_disguised(*item) ||
        std::ranges::none_of(item->item->effects, heals))
      continue;
    if (const std::string_view verb = verb_to_use(world, *item); !verb.empty())
      return Button{"Heal", button_for(verb, *item).line};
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

std::vector<Button> buttons_for_player(const Thing& player, const Thing& other) {
  const std::string& name = other.character->name;
  std::vector<Button> buttons;
  if (!is_online(other)) return buttons;
  buttons.push_back({"Tell", fmt::format("tell {} ", name)});
  if (other.place().level == player.place().level) {
    buttons.push_back({"Examine", "examine " + name});
    buttons.push_back(body_of(player).leader == other.id ? Button{"Stop following", "follow me"}
                                                         : Button{"Follow", "follow " + name});
  }
  if (!are_grouped(player, other)) buttons.push_back({"Invite to your group", "group " + name});
  if (are_grouped(player, other) && is_in_run(other) && !is_in_run(player))
    buttons.push_back({"Watch", "watch " + name});
  return buttons;
}

}  // namespace riffle::world
