#include "world/rulesets/circle/mechanics/terms_in_words.hpp"

#include <array>

#include "world/language/wording.hpp"

namespace riffle::world::circle {

std::string position_name(Position position) {
  static constexpr std::array kNames{
      wording<"circle.positions.dead", "dead">,
      wording<"circle.positions.dying", "dying">,
      wording<"circle.positions.incapacitated", "incapacitated">,
      wording<"circle.positions.stunned", "stunned">,
      wording<"circle.positions.sleeping", "sleeping">,
      wording<"circle.positions.resting", "resting">,
      wording<"circle.positions.sitting", "sitting">,
      wording<"circle.positions.fighting", "fighting">,
      wording<"circle.positions.standing", "standing">,
  };
  static_assert(kNames.size() == names_of(Position{}).size());
  return kNames.at(static_cast<std::size_t>(position))();
}

std::string item_type_name(ItemType type) {
  static constexpr std::array kNames{
      wording<"circle.item_types.undefined", "undefined">,
      wording<"circle.item_types.light", "light">,
      wording<"circle.item_types.scroll", "scroll">,
      wording<"circle.item_types.wand", "wand">,
      wording<"circle.item_types.staff", "staff">,
      wording<"circle.item_types.weapon", "weapon">,
      wording<"circle.item_types.furniture", "furniture">,
      wording<"circle.item_types.missile", "missile">,
      wording<"circle.item_types.treasure", "treasure">,
      wording<"circle.item_types.armor", "armor">,
      wording<"circle.item_types.potion", "potion">,
      wording<"circle.item_types.clothing", "clothing">,
      wording<"circle.item_types.other", "other">,
      wording<"circle.item_types.trash", "trash">,
      wording<"circle.item_types.trap", "trap">,
      wording<"circle.item_types.container", "container">,
      wording<"circle.item_types.note", "note">,
      wording<"circle.item_types.drink", "drink">,
      wording<"circle.item_types.key", "key">,
      wording<"circle.item_types.food", "food">,
      wording<"circle.item_types.money", "money">,
      wording<"circle.item_types.pen", "pen">,
      wording<"circle.item_types.boat", "boat">,
      wording<"circle.item_types.fountain", "fountain">,
  };
  static_assert(kNames.size() == names_of(ItemType{}).size());
  return kNames.at(static_cast<std::size_t>(type))();
}

std::string item_flag_name(ItemFlag flag) {
  static constexpr std::array kNames{
      wording<"circle.item_flags.glows", "glows">,
      wording<"circle.item_flags.hums", "hums">,
      wording<"circle.item_flags.no_rent", "no rent">,
      wording<"circle.item_flags.no_donate", "no donate">,
      wording<"circle.item_flags.no_invisibility", "no invisibility">,
      wording<"circle.item_flags.invisible", "invisible">,
      wording<"circle.item_flags.magic", "magic">,
      wording<"circle.item_flags.no_drop", "no drop">,
      wording<"circle.item_flags.blessed", "blessed">,
      wording<"circle.item_flags.no_sell", "no sell">,
      wording<"circle.item_flags.quest", "quest">,
  };
  static_assert(kNames.size() == names_of(ItemFlag{}).size());
  return kNames.at(static_cast<std::size_t>(flag))();
}

std::string affect_name(Affect affect) {
  static constexpr std::array kNames{
      wording<"circle.affects.blind", "blind">,
      wording<"circle.affects.invisible", "invisible">,
      wording<"circle.affects.sees_alignment", "sees alignment">,
      wording<"circle.affects.sees_invisible", "sees invisible">,
      wording<"circle.affects.sees_magic", "sees magic">,
      wording<"circle.affects.senses_life", "senses life">,
      wording<"circle.affects.water_walking", "water walking">,
      wording<"circle.affects.sanctuary", "sanctuary">,
      wording<"circle.affects.grouped", "grouped">,
      wording<"circle.affects.cursed", "cursed">,
      wording<"circle.affects.infravision", "infravision">,
      wording<"circle.affects.poisoned", "poisoned">,
      wording<"circle.affects.warded_from_evil", "warded from evil">,
      wording<"circle.affects.warded_from_good", "warded from good">,
      wording<"circle.affects.sleeping", "sleeping">,
      wording<"circle.affects.untrackable", "untrackable">,
      wording<"circle.affects.flying", "flying">,
      wording<"circle.affects.water_breathing", "water breathing">,
      wording<"circle.affects.sneaking", "sneaking">,
      wording<"circle.affects.hiding", "hiding">,
      wording<"circle.affects.spare", "spare">,
      wording<"circle.affects.charmed", "charmed">,
  };
  static_assert(kNames.size() == names_of(Affect{}).size());
  return kNames.at(static_cast<std::size_t>(affect))();
}

std::string alignment_name(std::string_view alignment) {
  if (alignment == "good") return worded<"circle.alignments.good", "good">();
  if (alignment == "neutral") return worded<"circle.alignments.neutral", "neutral">();
  if (alignment == "evil") return worded<"circle.alignments.evil", "evil">();
  return std::string{alignment};
}

Wording narration_of(Attack attack) {
  static constexpr std::array kBlows{
      narration<"circle.blows.hit", "{Actor} {actor|you=hit|hits} {target}{force}.">,
      narration<"circle.blows.sting", "{Actor} {actor|you=sting|stings} {target}{force}.">,
      narration<"circle.blows.whip", "{Actor} {actor|you=whip|whips} {target}{force}.">,
      narration<"circle.blows.slash", "{Actor} {actor|you=slash|slashes} {target}{force}.">,
      narration<"circle.blows.bite", "{Actor} {actor|you=bite|bites} {target}{force}.">,
      narration<"circle.blows.bludgeon", "{Actor} {actor|you=bludgeon|bludgeons} {target}{force}.">,
      narration<"circle.blows.crush", "{Actor} {actor|you=crush|crushes} {target}{force}.">,
      narration<"circle.blows.pound", "{Actor} {actor|you=pound|pounds} {target}{force}.">,
      narration<"circle.blows.claw", "{Actor} {actor|you=claw|claws} {target}{force}.">,
      narration<"circle.blows.maul", "{Actor} {actor|you=maul|mauls} {target}{force}.">,
      narration<"circle.blows.thrash", "{Actor} {actor|you=thrash|thrashes} {target}{force}.">,
      narration<"circle.blows.pierce", "{Actor} {actor|you=pierce|pierces} {target}{force}.">,
      narration<"circle.blows.blast", "{Actor} {actor|you=blast|blasts} {target}{force}.">,
      narration<"circle.blows.punch", "{Actor} {actor|you=punch|punches} {target}{force}.">,
      narration<"circle.blows.stab", "{Actor} {actor|you=stab|stabs} {target}{force}.">,
  };
  static_assert(kBlows.size() == names_of(Attack{}).size());
  return kBlows.at(static_cast<std::size_t>(attack));
}

}  // namespace riffle::world::circle
