#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/loading/keys.hpp"
#include "world/content/loading/zone_format.hpp"
#include "world/language/nouns.hpp"

namespace riffle::world {
namespace {

constexpr int kMostOfAStat = 1'000'000;

ValueKind<std::vector<DefinitionRef>> item_list() { return list_of(reference(DefinitionKind::item)); }

template <class Def>
Keys<Def> appearance_keys(std::string_view table, std::string_view purpose, EffectEvent usual) {
  return Keys<Def>{table, purpose}
      .key("name", &Def::name, words(), "With its article: `a bat`. It answers to these words and to its id.")
      .key("keywords", &Def::keywords, list_of(words()), "More words that it answers to.")
      .custom("gender", choice<Gender>().type,
              "Of its name, for a language that needs it. By default its article tells.",
              [](Reading& reading, const Node& node, Def& def) {
                def.inflection.fill().gender = choice<Gender>().read(reading, node);
              })
      .custom("forms", forms_of_name().type,
              "Of its name, such as `plural` or `genitive`, for sentences to ask for. It answers to their "
              "words too.",
              [](Reading& reading, const Node& node, Def& def) {
                if (auto forms = forms_of_name().read(reading, node))
                  def.inflection.fill().forms = *std::move(forms);
              })
      .key("description", &Def::description, prose(), "Shown by `examine`.")
      .key("presence", &Def::presence, prose(), "Its line in a room, in place of the usual one.")
      .key("glyph", &Def::glyph, glyph(), "Its look on a grid. By default, one that suits.")
      .key("color", &Def::color, choice<Color>(), "Of the glyph.")
      .key("details", &Def::details, details(), "Parts to `look` at, by the words that name them.")
      .key("effects", &Def::effects, effects_kind(usual), "What it does.");
}

const Keys<ItemDef>& item_keys() {
  using I = ItemDef;
  static const auto keys = with_ruleset_keys(
      appearance_keys<I>(
          "item",
          "`[items.ID]`. A trap is an item that is `fixed` and `hidden`, with an effect on `entered`.",
          EffectEvent::used)
          .key("heft", &I::heft, number(0, kMostOfAStat),
               "Counts against its bearer's strength; 1 by default.")
          .key("value", &I::value, coins(), "What shops reckon from.")
          .key("wear", &I::wear, choice<Slot>(),
               "Where it is worn. `finger`, `neck` and `wrist` take two. A `card` takes effect when it is "
               "received, and stays. Weapons and lights need not say.")
          .key("damage", &I::damage, dice(), "Makes it a weapon.")
          .key("armor", &I::armor, number(-1000, 1000),
               "Added to the wearer's hittability: good armor is negative.")
          .key("strength", &I::strength, number(-1000, 1000), "Added to the wearer's strength.")
          .key("range", &I::range, number(0, 20), "In cells. Above 0, the weapon shoots.")
          .key("ammunition", &I::ammunition, reference(DefinitionKind::item), "What each shot uses up.")
          .key("stack", &I::stack, number(0, 10'000),
               "It comes in bundles of this many. `heft` and `value` are a bundle's.")
          .key("capacity", &I::capacity, number(0, kMostOfAStat), "The heft that it holds.")
          .key("lightens", &I::lightens, fraction(), "The share of that heft which its bearer does not feel.")
          .key("key", &I::key_item, reference(DefinitionKind::item), "A container with a key starts locked.")
          .key("contains", &I::contains, item_list(), "What a new one holds.")
          .key("loot", &I::loot, reference(DefinitionKind::loot),
               "Drawn into a new one too, and at a reset into one that has been emptied.")
          .key("stats", &I::stats, stat_bonuses(),
               "Added to its wearer's stats, or to their most `health` or `mana`.")
          .key("boosts", &I::boosts, lasting_boosts(),
               "Added to those of its wearer's numbers that `boost` can change.")
          .key("light", &I::light, number(0, I::kBrightest),
               "How far its bearer sees. It also lights a dark room.")
          .key("burns", &I::burns, number(0, kMostOfAStat), "Turns that the light lasts; 0 is for ever.")
          .key("charges", &I::charges, number(0, kMostOfAStat),
               "Uses until it is gone; 0 is for ever. By default 1, or 0 if `fixed`.")
          .key("verb", &I::verb, choice<Usage>(),
               "The one of these commands that suits it, besides `use`. By default any does.")
          .key("aim", &I::aim, number(0, 20), "In cells. Above 0, `use` aims it at a foe.")
          .key("cursed", &I::cursed, truth(), "Once worn, it stays on until the curse is lifted.")
          .key("disguise", &I::disguise, words(), "The name that it goes by until it is worn or used.")
          .key("treasure", &I::treasure, truth(), "Picked up by walking over it.")
          .key("fixed", &I::fixed, truth(), "Cannot be taken.")
          .key("hidden", &I::hidden, truth(), "Unseen until it is sprung, or found by `search`."));
  return keys;
}

const Keys<ShopDef>& shop_keys() {
  using S = ShopDef;
  static const auto keys =
      Keys<S>{"shop", "`[monsters.ID.shop]`. In its lines, `$name`, `$item` and `$price` are filled in."}
          .key("sells", &S::sells, item_list(), "In endless supply.")
          .key("buys", &S::buys,
               list_of(choice<Goods>(
                   {"all", "weapons", "armor", "lights", "containers", "usables", "treasure", "other"})),
               "What it takes from players.")
          .key("markup", &S::markup, number(100, 100'000),
               "Percent of the value that it asks; 100 by default.")
          .key("buyback", &S::buyback, number(0, 100), "Percent of the value that it pays; 50 by default.")
          .key("sold", &S::sold, words(), "Said on selling.")
          .key("bought", &S::bought, words(), "Said on buying.")
          .key("unwanted", &S::unwanted, words(), "Said of what it does not buy.")
          .key("unaffordable", &S::unaffordable, words(), "Said to a customer who is short.")
          .key("unstocked", &S::unstocked, words(), "Said of what it does not sell.")
          .key("hours", &S::hours, hours(), "When it is open; always by default.")
          .key("closed", &S::closed, words(), "Said at other times.");
  return keys;
}

const Keys<MonsterDef>& monster_keys() {
  using M = MonsterDef;
  static const auto keys = with_ruleset_keys(
      appearance_keys<M>("monster", "`[monsters.ID]`: any creature that is not a player, townsfolk too.",
                         EffectEvent::talked_to)
          .key("hp", &M::hp, dice(), "Hit points, rolled for each one.")
          .key("hittability", &M::hittability, number(-1000, 1000),
               "A blow lands if a roll from 0 to 100 is at most this; 100 by default.")
          .key("damage", &M::damage, dice(), "Of a blow with no weapon; 1 by default.")
          .key("strength", &M::strength, number(0, kMostOfAStat),
               "The heft that it can carry; 100 by default.")
          .key("experience", &M::experience, number(0, 100'000'000),
               "For killing it. By default its hit points, plus twice its best blow.")
          .key("behavior", &M::behavior,
               choice<Behavior>({"still", "wander", "flit", "hunt", "follow", "hero"}),
               "`flit` wanders until hungry, then chases. `hunt` waits, then chases on sight. `follow` "
               "follows "
               "the first player it meets. `hero` makes for the zone's goal and fights what is in the way.")
          .key("hostile", &M::hostile, truth(),
               "Attacks unprovoked. True, except for followers, heroes and shopkeepers.")
          .key("invulnerable", &M::invulnerable, truth(), "Cannot be attacked. True for shopkeepers.")
          .key("bias", &M::bias,
               choice<Direction>({"north", "east", "south", "west", "northeast", "southeast", "southwest",
                                  "northwest", "up", "down"}),
               "The way that a wanderer tends.")
          .key("bias_chance", &M::bias_chance, fraction(),
               "The share of steps that follow `bias`, or that a hero takes toward the goal; 0.7 by default.")
          .key("hunger", &M::hunger, number(0, kMostOfAStat),
               "Moves that a `flit` makes before it chases; 10 by default.")
          .key("flee_below", &M::flee_below, fraction(), "It runs when its health is under this share.")
          .key("speed", &M::speed, number(10, 300), "On a `turns` grid, its moves for a player's 100 turns.")
          .key("keeps_distance", &M::keeps_distance, number(0, 20),
               "It often backs away from a foe that is nearer than this. Give it the `reach` to match.")
          .key("relentless", &M::relentless, truth(),
               "It notices a player through walls: within 24 cells, or anywhere in a run.")
          .key("surefooted", &M::surefooted, truth(), "No terrain slows it or turns it back.")
          .key("picks_up", &M::picks_up, truth(), "It takes what it finds on the ground.")
          .key("leaves", &M::leaves, truth(), "It goes out of the zone when it wanders onto a gate.")
          .key("seizes", &M::seizes, truth(), "It sends a player's follower back to where it was found.")
          .key("pace", &M::pace, duration(), "Between its moves in `realtime`. The zone's by default.")
          .key("sprite", &M::sprite, words(), "Up to 8 ASCII characters, drawn in place of the glyph.")
          .key("reach", &M::reach, number(1, 20),
               "Cells from its edge to a foe's at which it fights; 2 leaves one between.")
          .key("gold", &M::gold, dice(), "In its purse.")
          .key("carries", &M::carries, item_list(), "In its pack.")
          .key("wears", &M::wears, item_list(), "Worn or wielded.")
          .key("spells", &M::spells, list_of(reference(DefinitionKind::spell)), "Cast in fights.")
          .key("mana", &M::mana, number(0, kMostOfAStat), "For its spells; 10 by default.")
          .key("loot", &M::loot, reference(DefinitionKind::loot),
               "Drawn into the pack and the purse of each one.")
          .key("patrol", &M::patrol, list_of(own_place()),
               "Stops that it walks to in turn, round and round. It opens doors that it can, and pauses at a "
               "stop that is named twice.")
          .custom("topics", topics_kind().type,
                  "What it can be asked about. Each is an effect with that `topic`.",
                  [](Reading&, const Node&, M&) {})
          .key("level", &M::level, number(0, 1000), "For formulas; 1 by default.")
          .key("stats", &M::stats, by_rule_name(number(-kMostOfAStat, kMostOfAStat), RuleKind::stat),
               "Its own values of the game's stats, for formulas.")
          .key("trainer", &M::trainer, truth(), "Once a game has any, `practice` needs one at hand.")
          .key("trains", &M::trains, list_of(rule_name(RuleKind::class_id)),
               "Makes it a trainer for only these classes.")
          .key("shop", &M::shop, shop_keys().kind(), "Makes it a shopkeeper."));
  return keys;
}

void finish_appearance(Reading& reading, const Node& node, Appearance& look) {
  const std::string id = id_from(reading, node);
  look.key = fmt::format("{}:{}", reading.parsed.id, id);
  if (look.name.empty()) {
    reading.parsed.unnamed.push_back(look.source);
    const bool takes_an = std::string_view{"aeiou"}.find(id.c_str()[0]) != std::string_view::npos;
    look.name = (takes_an ? "an " : "a ") + replaced(id, "_", " ");
  }
  std::string all = fmt::format("{} {} {}", look.name, id, fmt::join(look.keywords, " "));
  if (look.inflection) {
    for (const auto& [form, name] : look.inflection->forms) all += " " + name;
  }
  look.keywords = keywords_of(all);
}

char usual_glyph(const ItemDef& item) {
  if (item.hidden && item.fixed) return '^';
  if (item.treasure) return '$';
  if (item.damage || item.stack > 0) return ')';
  if (item.light > 0 || item.capacity > 0) return '(';
  if (item.wear) return item.wear == Slot::finger ? '=' : ']';
  if (item.aim > 0) return '/';
  return item.effects.empty() ? '%' : '!';
}

void finish_item(Reading& reading, const Node& node, ItemDef& item) {
  if (item.ruleset != nullptr) item.ruleset->format.finish_item(node, item);
  finish_appearance(reading, node, item);
  if (!item.wear && item.damage) item.wear = Slot::weapon;
  if (!item.wear && item.light > 0) item.wear = Slot::light;
  if (item.fixed && node.find("charges") == nullptr) item.charges = 0;
  if (item.glyph == 0) item.glyph = usual_glyph(item);
  if (item.capacity == 0 && !item.contains.empty())
    reading.findings.error(item.source, R"(an item that "contains" things needs a "capacity")");
  if (item.capacity == 0 && item.loot)
    reading.findings.error(item.source, R"(an item with "loot" needs a "capacity")");
  if (item.verb == Usage::hurl && item.aim == 0)
    reading.findings.error(item.source, R"(an item to "throw" needs an "aim")");
  if (item.capacity > 0 && item.stack > 0)
    reading.findings.error(item.source, R"(a container cannot "stack")");
}

void finish_monster(Reading& reading, const Node& node, MonsterDef& monster) {
  const bool is_plain = monster.ruleset == nullptr;
  if (!is_plain) monster.ruleset->format.finish_monster(node, monster);
  finish_appearance(reading, node, monster);
  const auto unsaid = [&](std::string_view key) { return node.find(key) == nullptr; };
  // They are read only now, so that they come after its `effects` wherever they stand in the file.
  if (const Node* topics = node.find("topics"))
    std::ranges::move(topics_kind().read(reading, *topics).value_or(Effects{}),
                      std::back_inserter(monster.effects));
  monster.trainer |= !monster.trains.empty();
  const bool friendly = monster.behavior == Behavior::follow || monster.behavior == Behavior::hero;
  if (unsaid("hostile")) monster.hostile = !friendly && !monster.shop && is_plain;
  if (unsaid("invulnerable")) monster.invulnerable = monster.shop.has_value();
  if (unsaid("experience") && is_plain) {
    const std::int64_t worth = (monster.hp.least() + monster.hp.most()) / 2 + 2 * monster.damage.most();
    monster.experience = static_cast<int>(std::min<std::int64_t>(worth, kMostOfAStat));
  }
  if (monster.glyph == 0) {
    const char initial = monster.keywords.empty() ? 'm' : monster.keywords.front().view().front();
    monster.glyph = initial >= 'a' && initial <= 'z' ? static_cast<char>(initial - 'a' + 'A') : 'M';
  }
  if (monster.sprite.size() > MonsterDef::kWidestSprite ||
      std::ranges::any_of(monster.sprite, [](char c) { return c < ' ' || c > '~'; })) {
    reading.expected(*node.find("sprite"),
                     fmt::format("at most {} ASCII characters", MonsterDef::kWidestSprite));
  }
  if (monster.hp.most() == 0) reading.expected(*node.find("hp"), "at least 1");
}

}  // namespace

ValueKind<ItemDef> item_kind() { return item_keys().kind(finish_item); }
ValueKind<MonsterDef> monster_kind() { return monster_keys().kind(finish_monster); }
std::vector<const TableFacts*> thing_tables() { return {&item_keys(), &monster_keys(), &shop_keys()}; }

}  // namespace riffle::world
