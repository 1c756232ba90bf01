#include "world/importing/circle_things.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <set>

#include "world/base/words.hpp"
#include "world/documents/document.hpp"

// Our players start with 20 hit points and gain 5 a level, so the numbers are scaled down: see
// docs/importing.md.

namespace riffle::world::circle_import {
namespace {

constexpr std::array<std::string_view, 15> kWearSlots{"",      "finger", "neck",  "body",   "head",
                                                      "legs",  "feet",   "hands", "arms",   "shield",
                                                      "cloak", "waist",  "wrist", "weapon", "held"};

std::int64_t within(std::int64_t value, std::int64_t least, std::int64_t most) {
  return std::clamp(value, least, most);
}

/// Dice that average `mean`.
std::string dice_around(std::int64_t mean) {
  mean = within(mean, 1, 1000);
  return mean == 1 ? "1" : fmt::format("\"1d{}+{}\"", mean / 2 * 2 + 1, mean - mean / 2 - 1);
}

std::string appearance(const Translation& to, const Described& thing, std::string_view description) {
  std::string toml;
  const std::string name = to.scribe.plain(thing.name);
  if (!name.empty()) toml += fmt::format("name = {}\n", string_literal(name));
  std::vector<std::string> keywords;
  for (const std::string& word : keywords_of(to.scribe.plain(thing.keywords)))
    keywords.push_back(string_literal(word));
  if (!keywords.empty()) toml += fmt::format("keywords = [{}]\n", fmt::join(keywords, ", "));
  if (!trimmed(thing.presence).empty())
    toml += fmt::format("presence = {}\n", to.scribe.prose(thing.presence));
  if (!trimmed(description).empty()) toml += fmt::format("description = {}\n", to.scribe.prose(description));
  return toml;
}

/// The outcome of ours that is nearest to a spell. Empty if there is none.
std::string outcome_of(Spell spell, std::int64_t level, bool may_aim) {
  const auto healing = [](int health) {
    return fmt::format(R"(heal = {}, message = "You feel better.")", health);
  };
  const auto boost = [](std::string_view stat, int by, std::string_view lasts, std::string_view message) {
    return fmt::format(R"(boost = {{ stat = "{}", by = {}, lasts = "{}" }}, message = "{}")", stat, by, lasts,
                       message);
  };
  switch (spell) {
    using enum Spell;
    case cure_light:
      return healing(6);
    case cure_critical:
      return healing(15);
    case heal:
    case group_heal:
      return healing(50);
    case armor:
    case bless:
    case group_armor:
      return boost("hittability", -10, "5m", "You feel shielded.");
    case sanctuary:
      return boost("hittability", -25, "5m", "You feel shielded.");
    case strength:
      return boost("strength", 25, "5m", "You feel strong.");
    case infravision:
      return boost("light", 3, "10m", "The dark grows thin.");
    case remove_curse:
      return "lift_curse = true";
    case teleport:
      return R"(teleport = "*")";
    case burning_hands:
    case call_lightning:
    case chill_touch:
    case color_spray:
    case dispel_evil:
    case dispel_good:
    case earthquake:
    case energy_drain:
    case fireball:
    case harm:
    case lightning_bolt:
    case magic_missile:
    case shocking_grasp:
      return may_aim ? "damage = " + dice_around(3 + level / 2) : "";
  }
  return {};
}

std::string magic(const Translation& to, const Object& object) {
  const bool is_charged = object.type == ItemType::wand || object.type == ItemType::staff;
  std::vector<std::string> effects;
  bool is_aimed = false;
  for (std::size_t slot = is_charged ? 3 : 1; slot < object.values.size(); ++slot) {
    const std::string outcome =
        outcome_of(Spell{object.values.at(slot)}, object.values[0], object.type != ItemType::potion);
    if (outcome.empty() && object.values.at(slot) > 0)
      ++to.realm.left_out["spells on items that have no outcome of ours"];
    is_aimed |= outcome.starts_with("damage");
    if (!outcome.empty())
      effects.push_back(
          fmt::format("{{ {}{} }}", outcome.starts_with("damage") ? "" : R"(affects = "actor", )", outcome));
  }
  if (effects.empty()) return {};
  return fmt::format("{}{}effects = [{}]\n", is_aimed ? "aim = 8\n" : "",
                     is_charged ? fmt::format("charges = {}\n", within(object.values[2], 1, 1000)) : "",
                     fmt::join(effects, ", "));
}

std::string by_type(const Translation& to, const Object& object) {
  const auto& values = object.values;
  switch (object.type) {
    using enum ItemType;
    case light:
      return fmt::format("light = 3\nburns = {}\n", values[2] < 0 ? 0 : within(values[2] * 40, 1, 1'000'000));
    case scroll:
    case wand:
    case staff:
    case potion:
      return magic(to, object);
    case weapon:
      return fmt::format("damage = {}\n",
                         dice_around(1 + within(values[1], 0, 1000) * (within(values[2], 0, 1000) + 1) / 4));
    case treasure:
      return "treasure = true\n";
    case container: {
      constexpr std::int64_t kLocked = 8;
      const auto key = (values[1] & kLocked) != 0 ? to.item_name(values[2]) : std::nullopt;
      return fmt::format("capacity = {}\n{}", values[0] < 0 ? 1'000'000 : within(values[0] / 2, 1, 1'000'000),
                         key ? "key = " + *key + "\n" : "");
    }
    case drink:
    case fountain:
      return "charges = 0\neffects = [{ message = \"You drink.\" }]\n";
    case food:
      return fmt::format("effects = [{{ {} }}]\n", values[3] != 0
                                                       ? R"(damage = 2, message = "It tastes foul.")"
                                                       : R"(heal = 2, message = "You eat.")");
    case money:
      return fmt::format("effects = [{{ on = \"picked_up\", give_gold = {}, vanish = true }}]\n",
                         within(values[0], 0, 1'000'000'000));
    default:
      return {};
  }
}

std::string_view goods_for(ItemType type) {
  switch (type) {
    using enum ItemType;
    case weapon:
      return "weapons";
    case armor:
    case clothing:
      return "armor";
    case light:
      return "lights";
    case container:
      return "containers";
    case treasure:
      return "treasure";
    case scroll:
    case wand:
    case staff:
    case potion:
    case food:
    case drink:
      return "usables";
    default:
      return "other";
  }
}

/// Armor counts three times on the body, and twice on the head and legs.
std::int64_t coverage(WearFlag slot) {
  if (slot == WearFlag::body) return 3;
  return slot == WearFlag::head || slot == WearFlag::legs ? 2 : 1;
}

std::string shop_as_toml(const Translation& to, Vnum keeper, const std::vector<const Shop*>& shops) {
  std::vector<std::string> products;
  std::set<std::string> goods;
  for (const Shop* shop : shops) {
    for (const Vnum product : shop->products) {
      const auto name = to.item_name(product);
      if (!name) ++to.realm.left_out["shops' products that do not exist"];
      if (name && std::ranges::count(products, *name) == 0) products.push_back(*name);
    }
    for (const std::int64_t type : shop->bought_types)
      goods.insert(string_literal(goods_for(ItemType{type})));
  }
  const Shop& shop = *shops.front();
  if (shop.markup < 100 || shop.buyback > 100)
    ++to.realm.left_out["shop rates that would let a round trip make money"];
  std::string toml =
      fmt::format("\n[monsters.{}.shop]\nsells = [{}]\nbuys = [{}]\nmarkup = {}\nbuyback = {}\n", keeper,
                  fmt::join(products, ", "), fmt::join(goods, ", "), within(shop.markup, 100, 100'000),
                  within(shop.buyback, 0, 100));
  for (const auto& [key, index] : std::initializer_list<std::pair<const char*, std::size_t>>{
           {"unstocked", 0}, {"unwanted", 2}, {"unaffordable", 4}, {"sold", 5}, {"bought", 6}}) {
    // A line starts with the customer only because it was sent as a tell.
    std::string line = to.scribe.plain(shop.messages.at(index));
    if (line.starts_with("%s ")) line.erase(0, 3);
    toml += fmt::format("{} = {}\n", key,
                        string_literal(replaced(replaced(line, "%s", "$name"), "%d", "$price")));
  }
  return toml;
}

}  // namespace

std::string item_as_toml(const Translation& to, Vnum vnum, const Object& object) {
  std::string toml =
      fmt::format("\n[items.{}]\n{}heft = {}\n", vnum, appearance(to, object, object.description),
                  within(object.weight / 2, 1, 1'000'000));
  if (object.cost > 0) toml += fmt::format("value = {}\n", object.cost);
  if (!object.wear.has(WearFlag::portable)) toml += "fixed = true\n";
  const auto slot = static_cast<std::size_t>(std::countr_zero(object.wear.without(WearFlag::portable).bits));
  if (slot < kWearSlots.size() && object.type != ItemType::light && object.type != ItemType::weapon)
    toml += fmt::format("wear = \"{}\"\n", kWearSlots.at(slot));
  if (object.extra.has(ExtraFlag::cursed)) toml += "cursed = true\n";
  if (object.extra.without(ExtraFlag::cursed).any())
    ++to.realm.left_out["items' other flags, such as glow and class bans"];

  std::int64_t rating =
      object.type == ItemType::armor ? -object.values[0] * coverage(static_cast<WearFlag>(slot)) / 2 : 0;
  std::int64_t strength = 0;
  for (const auto& [stat, amount] : object.applies) {
    rating += stat == Apply::armor_class ? amount / 2 : 0;
    strength += stat == Apply::strength ? amount * 5 : 0;
    if (stat != Apply::armor_class && stat != Apply::strength && stat != Apply::nothing)
      ++to.realm.left_out["items' bonuses to stats that we lack"];
  }
  if (rating != 0) toml += fmt::format("armor = {}\n", within(rating, -20, 20));
  if (strength != 0) toml += fmt::format("strength = {}\n", within(strength, -50, 50));
  return toml + by_type(to, object) + to.scribe.details(fmt::format("items.{}", vnum), object.extras);
}

std::string monster_as_toml(const Translation& to, Vnum vnum, const Mob& mob,
                            const std::vector<const Shop*>& shops) {
  using enum MobFlag;
  std::string toml =
      fmt::format("\n[monsters.{}]\n{}hp = {}\nhittability = {}\ndamage = {}\nhostile = {}\n", vnum,
                  appearance(to, mob, mob.description), within(mob.mean_health / 4, 2, 100'000),
                  within(65 + 3 * mob.armor_class, 30, 95), dice_around(mob.mean_damage / 2),
                  mob.actions.has(aggressive) && shops.empty());
  if (mob.gold > 0) toml += fmt::format("gold = {}\n", mob.gold);
  if (!mob.actions.has(sentinel) && shops.empty()) toml += "behavior = \"wander\"\n";
  if (mob.actions.has(scavenger)) toml += "picks_up = true\n";
  if (mob.actions.has(wimpy)) toml += "flee_below = 0.25\n";
  if (mob.actions.has(unkillable)) toml += "invulnerable = true\n";
  if (mob.actions.without(sentinel, scavenger, is_npc, aggressive, stays_in_zone, wimpy, unkillable).any())
    ++to.realm.left_out["mobs' other flags, such as memory and special code"];
  return shops.empty() ? toml : toml + shop_as_toml(to, vnum, shops);
}

}  // namespace riffle::world::circle_import
