#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/base/boxed.hpp"
#include "world/base/enum_names.hpp"
#include "world/base/extensions.hpp"
#include "world/base/geometry.hpp"
#include "world/base/stored_text.hpp"
#include "world/base/text.hpp"
#include "world/content/definitions/effect_def.hpp"
#include "world/content/definitions/slots.hpp"
#include "world/language/nouns.hpp"

namespace riffle::world {

/// Something to look at that is not a thing. Written `details = { "words that name it" = "text" }`.
struct Detail {
  SmallList<SmallString> keywords;  ///< Lower case.
  StoredText text;
};

/// What monsters and items have in common.
struct Appearance {
  SmallString key;                  ///< `zone:id`
  SmallString name;                 ///< With its article: "a bat". Defaults to "a" and the id's words.
  SmallList<SmallString> keywords;  ///< Lower case, with the id and the name's words.
  Boxed<Inflection> inflection;     ///< Of `name`.
  StoredText description;
  StoredText presence;  ///< Its line in a room, in place of "A bat is here."
  char glyph = 0;       ///< The loader picks one that suits, if the file gives none.
  Color color = Color::plain;
  SmallList<Detail> details;
  Effects effects;
  SourcePosition source;
  const Ruleset* ruleset = nullptr;  ///< The one whose table it has, if any.
  Extensions extensions;
};

/// The ways to use an item, besides plain `use`.
enum class Usage : std::uint8_t { drink, eat, read, zap, hurl };
constexpr auto spellings_of(Usage) {
  return std::to_array<std::string_view>({"drink", "eat", "read", "zap", "throw"});
}

/// `[items.ID]`. A trap is an item that is `fixed` and `hidden`, with an effect on `entered`.
struct ItemDef : Appearance {
  static constexpr int kBrightest = 20;
  static constexpr int kMostEnchantment = 99;

  int heft = 1;
  Gold value = 0;            ///< What shops reckon from.
  std::optional<Slot> wear;  ///< Defaults to `weapon` with `damage`, and to `light` with `light`.
  std::optional<Dice> damage;
  int armor = 0;     ///< Added to the wearer's hittability, so good armor is negative.
  int strength = 0;  ///< Added to the wearer's strength.
  int range = 0;     ///< In cells. Above 0 the weapon shoots.
  std::optional<DefinitionRef> ammunition;
  int stack = 0;     ///< Above 0 it comes in bundles of this many; `heft` and `value` are for a bundle.
  int capacity = 0;  ///< The heft that it holds.
  Chance lightens;   ///< The share of that which its bearer does not feel.
  std::optional<DefinitionRef> key_item;  ///< Written `key`. A container with a key starts locked.
  SmallList<DefinitionRef> contains;
  std::optional<DefinitionRef> loot;
  StatValues stats;           ///< Added to the wearer's.
  StatValues boosts;          ///< Added to the wearer's numbers, by the names of `Stat`.
  int light = 0;              ///< Radius, to 20. It shines while carried in the open, worn, or on the ground.
  int burns = 0;              ///< Turns of its bearer that a light lasts; 0 is for ever.
  int charges = 1;            ///< Uses until it is gone; 0 is for ever. Only for items with a `used` effect.
  std::optional<Usage> verb;  ///< The one that suits it. Without, any does.
  int aim = 0;                ///< In cells. Above 0, `use` needs a target.
  bool cursed = false;        ///< Once worn it cannot come off, and shows its true numbers.
  SmallString disguise;       ///< The name that it goes by until it is worn or used.
  bool treasure = false;      ///< Picked up by walking over it.
  bool fixed = false;         ///< Cannot be taken.
  bool hidden = false;        ///< Unseen until it is sprung or found by `search`.
};

BOOST_DEFINE_FIXED_ENUM_CLASS(Posture, std::uint8_t, standing, sitting, resting, sleeping);

enum class Behavior : std::uint8_t { still, wander, flit, hunt, follow, hero };

enum class Goods : std::uint8_t { all, weapons, armor, lights, containers, usables, treasure, other };

/// `[monsters.ID.shop]`. In the lines, `$name`, `$item` and `$price` are filled in.
struct ShopDef {
  SmallList<DefinitionRef> sells;  ///< In endless supply.
  std::vector<Goods> buys;
  int markup = 100;  ///< Percent of an item's value that the shop asks; at least 100.
  int buyback = 50;  ///< Percent that it pays; at most 100.
  std::string sold;
  std::string bought;
  std::string unwanted;
  std::string unaffordable;
  std::string unstocked;
  Hours hours;
  std::string closed;
};

/// `[monsters.ID]`: any creature that is not a player, townsfolk too.
struct MonsterDef : Appearance {
  static constexpr int kWidestSprite = 8;

  Dice hp = exactly(1);
  int hittability = 100;
  Dice damage = exactly(1);  ///< Unarmed.
  int strength = 100;
  int experience = 0;  ///< Defaults to a figure worked out from `hp` and `damage`.
  Behavior behavior = Behavior::still;
  bool hostile = true;        ///< Attacks unprovoked. Defaults to false for `follow`, `hero` and shopkeepers.
  bool invulnerable = false;  ///< Cannot be attacked. Defaults to true for shopkeepers.
  std::optional<Direction> bias;
  Chance bias_chance =
      percent(70);    ///< Share of steps that follow `bias`, or that a hero takes toward its goal.
  int hunger = 10;    ///< Moves that a `flit` makes before it chases.
  Chance flee_below;  ///< Runs when its health is under this fraction.
  int speed = 100;    ///< Percent, on a `turns` grid.
  int keeps_distance = 0;
  bool relentless = false;
  bool surefooted = false;
  bool picks_up = false;
  bool leaves = false;        ///< Goes out of the zone when it wanders back onto a gate.
  bool seizes = false;        ///< Takes a player's follower back to where it spawned, rather than strike it.
  std::optional<Ticks> pace;  ///< Between its moves in `realtime`. Defaults to the zone's.
  SmallString sprite;         ///< Drawn on a grid in place of `glyph`, a cell for each character.
  int reach = 1;              ///< Cells from its edge to a foe's at which it fights; 2 leaves one between.
  Dice gold;
  SmallList<DefinitionRef> carries;
  SmallList<DefinitionRef> wears;
  SmallList<DefinitionRef> spells;
  int mana = 10;
  Boxed<ShopDef> shop;
  std::optional<DefinitionRef> loot;
  SmallList<PlaceRef> patrol;

  int level = 1;
  StatValues stats;
  bool trainer = false;                 ///< Defaults to true with `trains`.
  SmallList<SmallString> trains;        ///< Classes. With none, a trainer takes all.
  Posture posture = Posture::standing;  ///< In which it is made. Only a ruleset's table sets it.
};

}  // namespace riffle::world
