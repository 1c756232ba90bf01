// Mobs and objects.

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/numbering.hpp"
#include "world/rulesets/circle/importing/reading.hpp"

namespace riffle::world::circle_import {
namespace {

using circle::ItemType;

/// A line such as `Str: 18` in a mob.
struct Ability {
  std::string_view key;
  std::string_view stat;
  int least = 0;
  int most = 100;
  int usual = 0;
};
constexpr std::array<Ability, 12> kAbilities{{{"str", "str", 3, 25, 11},
                                              {"int", "int", 3, 25, 11},
                                              {"wis", "wis", 3, 25, 11},
                                              {"dex", "dex", 3, 25, 11},
                                              {"con", "con", 3, 25, 11},
                                              {"cha", "cha", 3, 25, 11},
                                              {"stradd", "str_add"},
                                              {"savingpara", "saving_para"},
                                              {"savingrod", "saving_rod"},
                                              {"savingpetri", "saving_petri"},
                                              {"savingbreath", "saving_breath"},
                                              {"savingspell", "saving_spell"}}};

/// A name is used inside sentences, so the old servers take the capital from its article.
std::string with_small_article(std::string name) {
  const std::string article = lowercase(name.substr(0, name.find(' ')));
  if (article == "a" || article == "an" || article == "the") name.front() = article.front();
  return name;
}

void read_described(Lines& in, Described& thing) {
  thing.keywords = in.text();
  thing.name = with_small_article(in.text());
  thing.presence = in.text();
}

/// `NdS+B`, in which B may be written `+-5`.
Dice dice_in(const Lines& in, std::string_view field) {
  constexpr std::string_view kExpected = "dice such as 2d6+10";
  const auto count = leading_number(field);
  if (!count || !count->rest.starts_with('d')) in.fail(kExpected);
  const auto sides = leading_number(count->rest.substr(1));
  if (!sides) in.fail(kExpected);
  const int bonus = sides->rest.empty() ? 0 : in.number(sides->rest, kExpected);
  if (count->value <= 0 || sides->value <= 0) return exactly(bonus);
  return {count->value, sides->value, bonus};
}

void set_stat(Mob& mob, std::string_view stat, std::int64_t value, int usual = 0) {
  mob.stats.erase(stat);
  if (value != usual) mob.stats[stat] = value;
}

/// tbaMUD does this to a mob in the older layout, and takes one in its own as it is.
void tidy_classic_mob(const Meanings& meanings, Mob& mob) {
  using enum circle::MonsterFlag;
  for (const auto affect : {circle::Affect::charmed, circle::Affect::poisoned, circle::Affect::sleeping})
    mob.affects.set(affect, false);
  if (mob.flags.has(aggressive)) {
    for (const auto hatred : {hates_good, hates_neutral, hates_evil}) mob.flags.set(hatred, false);
  }
  // In that layout, this bit is a mark that leaked from the server's memory.
  if (!meanings.given_number(Listing::mob_flags, static_cast<int>(no_kill))) mob.flags.set(no_kill, false);
}

/// Returns whether the mob has a list of abilities.
bool read_mob_head(Lines& in, Mob& mob) {
  constexpr std::string_view kExpected = "a mob's flags, its affects, its alignment, and the type S or E";
  constexpr std::size_t kClassicFields = 4;
  constexpr std::size_t kTbaFields = 10;
  const auto head = in.fields(kClassicFields, kExpected);
  const bool has_tba_layout = head.size() >= kTbaFields;
  const std::size_t known = has_tba_layout ? kTbaFields : kClassicFields;
  const std::string type = lowercase(head[known - 1]);
  if (type != "s" && type != "e") in.fail(kExpected);
  const std::size_t width = has_tba_layout ? 4 : 1;
  mob.flags = stock_flags<circle::MonsterFlag>(in, Listing::mob_flags, FlagFields{head}.first(width));
  mob.affects = stock_affects(in, FlagFields{head}.subspan(width, width), has_tba_layout);
  set_stat(mob, "alignment", in.number(head[known - 2], kExpected));
  if (!has_tba_layout) tidy_classic_mob(meanings_in(in), mob);
  return type == "e";
}

void read_fighting_numbers(Lines& in, Mob& mob) {
  constexpr std::string_view kExpected = "a mob's level, THAC0, armor class, hit points and damage";
  constexpr int kBareArmorClass = 100;
  const auto fields = in.fields(5, kExpected);
  mob.level = in.number(fields[0], kExpected);
  set_stat(mob, "hitroll", 20 - std::int64_t{in.number(fields[1], kExpected)});
  set_stat(mob, "ac", 10 * std::int64_t{in.number(fields[2], kExpected)}, kBareArmorClass);
  mob.health = dice_in(in, fields[3]);
  mob.damage = dice_in(in, fields[4]);
  set_stat(mob, "damroll", std::exchange(mob.damage.plus, 0));
}

void read_ability(Lines& in, std::string_view line, Mob& mob) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return read_attachment(in, line, mob);
  const std::string key = lowercase(trimmed(line.substr(0, colon)));
  const int value = leading_number(trimmed(line.substr(colon + 1))).value_or(LeadingNumber{}).value;
  const auto* ability = std::ranges::find(kAbilities, key, &Ability::key);
  if (ability != kAbilities.end()) {
    set_stat(mob, ability->stat, std::clamp(value, ability->least, ability->most), ability->usual);
  } else if (key == "barehandattack") {
    mob.attack = static_cast<circle::Attack>(std::clamp(value, 0, static_cast<int>(circle::Attack::stab)));
  } else {
    in.leave_out("mobs' abilities that a fork has added");
  }
}

void read_abilities(Lines& in, Mob& mob) {
  while (!in.at_boundary()) {
    const std::string_view line = in.line();
    if (line == "E") return;
    read_ability(in, line, mob);
  }
  in.warn("this mob does not end with E");
}

void read_object_head(Lines& in, Object& object) {
  constexpr std::string_view kExpected = "an object's type and flags";
  constexpr std::size_t kLeastTbaFields = 9;
  const auto head = in.fields(3, kExpected);
  set_type(in, in.number(head[0], kExpected), object);
  const bool has_tba_layout = head.size() >= kLeastTbaFields;
  const std::size_t width = has_tba_layout ? 4 : 1;
  const FlagFields flags = FlagFields{head}.subspan(1);
  set_extra_bits(in, flags.first(width), object);
  set_wear_bits(in, flags.subspan(width, width), object);
  if (flags.size() >= 3 * width)
    object.affects = stock_affects(in, flags.subspan(2 * width, width), has_tba_layout);
}

void renumber_identify(Object& object) {
  constexpr int kClassicIdentify = 201;
  constexpr int kIdentify = 52;
  const bool has_three = object.type == ItemType::scroll || object.type == ItemType::potion;
  const bool has_one = object.type == ItemType::wand || object.type == ItemType::staff;
  if (has_three || has_one)
    std::replace(object.values.end() - (has_three ? 3 : 1), object.values.end(), kClassicIdentify, kIdentify);
}

void read_object_numbers(Lines& in, Object& object) {
  const std::vector<int> values = in.numbers(object.values.size(), "an object's four values");
  std::copy_n(values.begin(), object.values.size(), object.values.begin());
  if (values.size() > object.values.size()) in.leave_out("lines' fields that a fork has added");
  renumber_identify(object);

  std::vector<int> worth = in.numbers(2, "an object's weight and cost");
  worth.resize(5);
  object.weight = worth[0];
  object.cost = worth[1];
  object.rent = worth[2];
  object.level = worth[3];
  object.timer = worth[4];
  // A vessel's weight includes what is in it.
  constexpr int kEmptyVessel = 5;
  const bool is_vessel = object.type == ItemType::drink || object.type == ItemType::fountain;
  if (is_vessel && object.is_portable && object.weight < object.values[1])
    object.weight = object.values[1] + kEmptyVessel;
}

void read_apply(Lines& in, Object& object) {
  const std::vector<int> apply = in.numbers(2, "a stat and an amount");
  const std::string_view stat = applied_stat(in, apply[0]);
  if (!stat.empty()) object.stats[stat] += apply[1];
}

}  // namespace

Mob read_mob(Lines& in) {
  Mob mob;
  read_described(in, mob);
  mob.description = in.text();
  const bool has_abilities = read_mob_head(in, mob);
  read_fighting_numbers(in, mob);
  const std::vector<int> worth = in.numbers(2, "a mob's gold and experience");
  mob.gold = worth[0];
  mob.experience = worth[1];
  const std::vector<int> bearing = in.numbers(3, "a mob's two positions and its sex");
  mob.position = stock_value(in, Listing::positions, bearing[0], circle::Position::standing);
  mob.usual_position = stock_value(in, Listing::positions, bearing[1], circle::Position::standing);
  if (bearing[2] == 1 || bearing[2] == 2) set_stat(mob, "sex", bearing[2]);
  if (has_abilities) read_abilities(in, mob);
  while (!in.at_boundary()) read_attachment(in, in.line(), mob);
  return mob;
}

Object read_object(Lines& in) {
  Object object;
  read_described(in, object);
  object.presence = capitalized(object.presence);
  object.action = in.text();
  read_object_head(in, object);
  read_object_numbers(in, object);
  while (!in.at_boundary()) {
    const std::string_view block = in.line();
    if (block == "E") {
      object.extras.push_back(read_extra(in));
    } else if (block == "A") {
      read_apply(in, object);
    } else {
      read_attachment(in, block, object);
    }
  }
  return object;
}

}  // namespace riffle::world::circle_import
