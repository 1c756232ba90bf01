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
#include "world/language/language.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/presentation.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostOfAKind = 6;

Button button_on(const Thing& thing, std::string_view command, std::string label = {}) {
  return button_for(command, tag_of(thing), std::move(label));
}

/// "@17 in @18"
std::string linked(std::string_view first, WordList link, std::string_view second) {
  return fmt::format("{} {} {}", first, link.shown(), second);
}

Button button_to_go_to(const Thing& thing) {
  return button_on(thing, "travel", worded<"buttons.go_there", "Go there">());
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
      buttons.push_back(
          button_on(item, "sell", worded<"buttons.sell", "Sell for {price} {@gold:price}">(offer)));
  }
  std::vector<Thing*> bags =
      only(player.contents(), [&](const Thing& bag) { return &bag != &item && bag.is_container(); });
  bags.resize(std::min(bags.size(), kMostOfAKind));
  for (const Thing* bag : bags)
    buttons.push_back(button_for("put", linked(tag, small_word<"in">, tag_of(*bag)),
                                 worded<"buttons.put_in", "Put in {container:the}">(name_of(*bag))));
  std::vector<Thing*> others =
      only(creatures_at_hand(player), [](const Thing& other) { return !other.is_hostile(); });
  others.resize(std::min(others.size(), kMostOfAKind));
  for (const Thing* other : others) {
    const std::string whom = other->is_player() ? other->character->name : tag_of(*other);
    buttons.push_back(button_for("give", linked(tag, small_word<"to">, whom),
                                 worded<"buttons.give_to", "Give to {receiver:the}">(name_of(*other))));
  }
  buttons.push_back(button_on(item, "drop"));
}

std::vector<Button> buttons_for_monster(const World& world, const Thing& player, const Thing& monster) {
  const std::string tag = tag_of(monster);
  const bool on_grid = player.place().level->grid() != nullptr;
  const Button attack{worded<"buttons.attack", "Attack">(), line_for(on_grid ? "fight" : "kill", tag),
                      on_grid};
  const bool is_foe = monster.is_hostile() && body_of(monster).leader == ThingId{};
  const bool is_plain = monster.monster->ruleset == nullptr;
  const bool is_fair_game = !monster.monster->invulnerable && !is_peaceful(player.place());

  std::vector<Button> buttons;
  if (is_foe && is_fair_game) buttons.push_back(attack);
  if (!are_adjacent(player.place(), monster.place())) {
    if (!is_foe) buttons.push_back(button_to_go_to(monster));
  } else if (is_plain || answers_to(monster.monster->effects, EffectEvent::talked_to) ||
             !topics_of(world, player, monster).empty()) {
    if (!is_foe) buttons.push_back(button_on(monster, "talk"));
    for (const std::string& topic : topics_of(world, player, monster))
      buttons.push_back(button_for("ask", linked(tag, small_word<"about">, topic),
                                   worded<"buttons.ask_about", "Ask about {topic}">(topic)));
  }
  buttons.push_back(button_on(monster, "examine"));
  if (!is_plain) buttons.push_back(button_on(monster, "consider"));
  if (!is_foe && is_fair_game) buttons.push_back(attack);
  return buttons;
}

}  // namespace

Button button_for(std::string_view command, std::string_view args, std::string label) {
  if (label.empty()) label = capitalized(std::string{word_for_command(command)});
  return {std::move(label), line_for(command, args)};
}

void drop_removed_commands(std::vector<Button>& buttons) {
  for (const std::string& command : language().removed_commands)
    std::erase_if(buttons, [&](const Button& button) {
      return first_word(button.line).first == word_for_command(command);
    });
}

std::vector<Thing*> open_shops_by(const World& world, const Thing& player) {
  return only(creatures_at_hand(player), [&](const Thing& thing) {
    return thing.monster && thing.monster->shop && !check_open(world, thing, player);
  });
}

std::vector<Button> buttons_for_carried(const World& world, const Thing& player, const Thing& item) {
  if (item.holder() != &player)
    return {button_for("get", linked(tag_of(item), small_word<"from">, tag_of(*item.holder())),
                       worded<"buttons.take_out", "Take out">())};
  if (item.is_card()) return {};
  std::vector<Button> buttons;
  if (const std::string_view verb = verb_to_use(world, item); !verb.empty())
    buttons.push_back(button_on(item, verb));
  if (item.item && item.item->wear) buttons.push_back(button_on(item, verb_to_wear(item)));
  if (can_be_thrown(world, item) && item.item->verb != Usage::hurl)
    buttons.push_back(button_on(item, "throw"));
  buttons.push_back(button_on(item, "examine"));
  if (!item.is_worn()) add_partings(world, player, item, buttons);
  return buttons;
}

std::vector<Button> buttons_for_seen(const World& world, const Thing& player, const Thing& thing) {
  if (thing.is_player()) return buttons_for_player(player, thing);
  if (thing.monster) return buttons_for_monster(world, player, thing);
  if (thing.place() != player.place()) return {button_to_go_to(thing), button_on(thing, "examine")};

  std::vector<Button> buttons;
  if (thing.is_locked())
    buttons.push_back(button_for("unlock", fmt::format("{}", fmt::join(keywords_of(name_of(thing)), " "))));
  if (thing.is_container() && !thing.is_shut())
    buttons.push_back(button_for("get", linked(small_word<"all">.shown(), small_word<"from">, tag_of(thing)),
                                 worded<"buttons.empty_it", "Empty it">()));
  if (thing.is_portable()) {
    buttons.push_back(button_on(thing, "get", worded<"buttons.take", "Take">()));
  } else if (const std::string_view verb = verb_to_use(world, thing); !verb.empty()) {
    buttons.push_back(button_on(thing, verb));
  }
  buttons.push_back(button_on(thing, "examine"));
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
      return button_on(*item, verb, worded<"buttons.heal", "Heal">());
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
  buttons.push_back(button_for("tell", name + " "));
  if (other.place().level == player.place().level) {
    buttons.push_back(button_for("examine", name));
    buttons.push_back(body_of(player).leader == other.id
                          ? button_for("follow", player.character->name,
                                       worded<"buttons.stop_following", "Stop following">())
                          : button_for("follow", name));
  }
  if (!are_grouped(player, other))
    buttons.push_back(button_for("group", name, worded<"buttons.invite", "Invite to your group">()));
  if (are_grouped(player, other) && is_in_run(other) && !is_in_run(player))
    buttons.push_back(button_for("watch", name));
  return buttons;
}

}  // namespace riffle::world
