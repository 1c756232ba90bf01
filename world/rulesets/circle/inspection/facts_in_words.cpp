#include "world/rulesets/circle/inspection/facts_in_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/rulesets/circle/mechanics/age.hpp"
#include "world/rulesets/circle/mechanics/furniture.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/ranks.hpp"

namespace riffle::world::circle {
namespace {

std::string numbered(Vnum vnum, const SmallString* name) {
  if (vnum == kNoVnum) return {};
  return fmt::format("{} ({})", vnum.value, name != nullptr ? name->view() : "missing");
}

template <class Vnums>
std::vector<std::string> each_in_words(const WorldDefs& defs, const Vnums& vnums,
                                       std::string (*in_words)(const WorldDefs&, Vnum)) {
  std::vector<std::string> names;
  for (const Vnum vnum : vnums) names.push_back(in_words(defs, vnum));
  return names;
}

std::string spells_numbered(const WorldDefs& defs, std::span<const int> numbers) {
  std::vector<std::string> names;
  for (const int number : numbers) {
    if (const SpellDef* spell = index_of(defs).spell(number)) names.push_back(spell->name);
  }
  return names.empty() ? "nothing" : listed(names);
}

std::string liquid_numbered(const WorldDefs& defs, int number) {
  const std::vector<Liquid>& liquids = table_of(defs.rules.own)->liquids;
  if (number < 0 || number >= std::ssize(liquids)) return "an unknown liquid";
  return liquids[static_cast<std::size_t>(number)].name;
}

/// It is empty for a type whose values mean nothing.
std::string meaning_of_values(const WorldDefs& defs, ItemType type, const Values& values) {
  const std::string_view poison = values[3] != 0 ? ", poisoned" : "";
  switch (type) {
    case ItemType::light:
      return values[2] < 0 ? "burns for ever" : fmt::format("burns for {}", counted(values[2], "hour"));
    case ItemType::scroll:
    case ItemType::potion:
      return fmt::format("casts {} at level {}", spells_numbered(defs, std::span{values}.subspan(1)),
                         values[0]);
    case ItemType::wand:
    case ItemType::staff:
      return fmt::format("casts {} at level {}, with {} of {} charges",
                         spells_numbered(defs, std::span{values}.subspan(3)), values[0], values[2],
                         values[1]);
    case ItemType::weapon:
      return "does " + spelled(dice_of(values));
    case ItemType::armor:
      return fmt::format("gives {} of armor", values[0]);
    case ItemType::container:
      return fmt::format("holds {}{}", values[0],
                         values[2] > 0 ? ", key " + item_in_words(defs, {values[2]}) : "");
    case ItemType::drink:
    case ItemType::fountain:
      return fmt::format("has {} of {} of {}{}", values[1], values[0], liquid_numbered(defs, values[2]),
                         poison);
    case ItemType::food:
      return fmt::format("feeds for {}{}", counted(values[0], "hour"), poison);
    case ItemType::money:
      return fmt::format("is {}", counted(values[0], "coin"));
    case ItemType::furniture:
      return fmt::format("seats {}", values[0]);
    default:
      return {};
  }
}

void describe_special(Special special, FactSheet& sheet) {
  if (special != Special::none) sheet.add("Special", enum_name(special));
}

void describe_upkeep(int rent, int hours_left, FactSheet& sheet) {
  if (rent > 0) sheet.add("Rent", std::to_string(rent));
  if (hours_left > 0) sheet.add("Timer", counted(hours_left, "hour"));
}

void describe_item_with(const WorldDefs& defs, const ItemFacts& item, const Values& values,
                        FactSheet& sheet) {
  const std::string meaning = meaning_of_values(defs, item.type, values);
  sheet.add(
      fmt::format("Number {}, type {}, for level {}", item.vnum.value, enum_name(item.type), item.level));
  sheet.add("Values",
            fmt::format("{}{}", fmt::join(values, " "), meaning.empty() ? "" : ", so it " + meaning));
  sheet.add_list("Worn on", spelled_members(item.wear));
  sheet.add_list("Gives", spelled_members(item.affects));
  sheet.add_list("Not for", {item.bars.begin(), item.bars.end()});
  describe_special(item.special, sheet);
}

void describe_item_in_play(const World& world, const Thing& item, FactSheet& sheet) {
  const ItemFacts& facts = *item_table(item);
  const ItemChanges& changes = changes_of(item);
  describe_item_with(*world.defs, facts, values_of(item), sheet);
  sheet.add_list("Flags", spelled_members(changes.flags.value_or(facts.flags)));
  sheet.add_list("Also not for", {changes.bars.begin(), changes.bars.end()});
  describe_upkeep(changes.rent.value_or(facts.rent), std::max(timer_of(world, item), 0), sheet);
  if (!changes.writing.empty()) sheet.add("It has been written on.");
}

void describe_career(const World& world, const Thing& player, FactSheet& sheet) {
  const Career& career = career_of(player);
  sheet.add(fmt::format("Shown as level {}, bank {}, quest points {}, {} done{}{}", shown_level(player),
                        career.banked, career.quest_points, counted(std::ssize(career.quests_done), "quest"),
                        career.is_killer ? ", a killer" : "", career.is_thief ? ", a thief" : ""));
  sheet.add(fmt::format("Age {}, played for {}", age_of(world, player), spelled(time_played(world, player))));
  if (!career.quest) return;
  const Quest* quest = index_of(world).quest(*career.quest);
  sheet.add("On the quest", numbered(*career.quest, quest != nullptr ? &quest->name : nullptr));
}

void describe_creature_in_play(const World& world, const Thing& creature, FactSheet& sheet) {
  sheet.add(fmt::format("Position {}, moves {}/{}", enum_name(position_of(creature)), moves_left(creature),
                        stat(creature, stats::kMoves)));
  if (const Thing* seat = seat_of(creature)) sheet.add("On", name_of(*seat));
  sheet.add_list("Affects", spelled_members(affects_of(creature)));
  if (creature.is_player()) return describe_career(world, creature, sheet);
  if (const MonsterFacts* facts = table_of(*creature.monster)) {
    sheet.add(fmt::format("Number {}, attack {}", vnum_of(creature).value, enum_name(facts->attack)));
    describe_special(facts->special, sheet);
  }
  const Grudges& grudges = creature.creature->mind.extensions.get<Grudges>();
  std::vector<std::string> remembered;
  for (const ThingId id : grudges.attackers) {
    if (const Thing* attacker = world.things.find(id)) remembered.push_back(name_of(*attacker));
  }
  sheet.add_list("Remembers", remembered);
  if (const Thing* quarry = world.things.find(grudges.hunted)) sheet.add("Hunts", name_of(*quarry));
}

void describe_attached(const World& world, const Owner& owner, FactSheet& sheet) {
  std::vector<std::string> lines = each_in_words(*world.defs, owner.triggers(), trigger_in_words);
  const Attachments* attachments = owner.attachments();
  for (const WaitingTrigger& waiting :
       attachments != nullptr ? attachments->waiting : std::vector<WaitingTrigger>{}) {
    lines.push_back(fmt::format("{} goes on in {}", waiting.trigger.value,
                                spelled(std::max(waiting.due - world.now, Ticks{}))));
    for (const dg::Local& local : waiting.frame.locals)
      lines.push_back(fmt::format("  {} = {}", local.name, local.value));
  }
  sheet.add_section("Triggers", lines);
}

void describe_room_table(const RoomFacts& room, FactSheet& sheet) {
  if (room.vnum != kNoVnum) sheet.add(fmt::format("Number {}", room.vnum.value));
  sheet.add("Sector", enum_name(room.sector));
  describe_special(room.special, sheet);
}

/// The lines are kept without their indentation, so it is made anew from the words that open and close
/// blocks.
std::vector<std::string> indented_lines_of(const TriggerDef& trigger) {
  constexpr int kDeepest = 20;
  std::vector<std::string> lines;
  int depth = 0;
  for (std::size_t index = 0; index < trigger.lines.size(); ++index) {
    const std::string word = lowercase(first_word(trigger.line(index)).first);
    // Of a comment, only its star is kept.
    if (word == "*") continue;
    const bool divides = word == "else" || word == "elseif" || word == "case" || word == "default";
    if (word == "end" || word == "done" || divides) depth = std::max(depth - 1, 0);
    lines.push_back(fmt::format("{:>5} {:{}}{}", trigger.lines[index].number, "",
                                2 * std::min(depth, kDeepest), trigger.line(index)));
    if (word == "if" || word == "while" || word == "switch" || divides) ++depth;
  }
  return lines;
}

}  // namespace

std::vector<std::string> type_names_of(const TriggerDef& trigger) {
  std::vector<std::string> names;
  for (const TriggerType type : trigger.types()) names.emplace_back(enum_name(type));
  return names;
}

std::string monster_in_words(const WorldDefs& defs, Vnum vnum) {
  const auto monster = index_of(defs).monster(vnum);
  return numbered(vnum, monster ? &monster->name : nullptr);
}

std::string item_in_words(const WorldDefs& defs, Vnum vnum) {
  const auto item = index_of(defs).item(vnum);
  return numbered(vnum, item ? &item->name : nullptr);
}

std::string room_in_words(const WorldDefs& defs, Vnum vnum) {
  const Index::Room* room = index_of(defs).room(vnum);
  if (room == nullptr) return numbered(vnum, nullptr);
  const SmallString title = room->def->title.chars();
  return numbered(vnum, &title);
}

std::string trigger_in_words(const WorldDefs& defs, Vnum vnum) {
  const TriggerDef* trigger = index_of(defs).trigger(vnum);
  return numbered(vnum, trigger != nullptr ? &trigger->name : nullptr);
}

void describe_table(const WorldDefs& defs, const RoomFacts& room, FactSheet& sheet) {
  describe_room_table(room, sheet);
  sheet.add_section("Triggers", each_in_words(defs, room.triggers, trigger_in_words));
}

void describe_table(const WorldDefs& defs, const MonsterFacts& monster, FactSheet& sheet) {
  sheet.add(fmt::format("Number {}, attack {}, made {}, usually {}", monster.vnum.value,
                        enum_name(monster.attack), enum_name(monster.position),
                        enum_name(monster.usual_position)));
  sheet.add_list("Affects", spelled_members(monster.affects));
  describe_special(monster.special, sheet);
  sheet.add_section("Triggers", each_in_words(defs, monster.triggers, trigger_in_words));
}

void describe_table(const WorldDefs& defs, const ItemFacts& item, FactSheet& sheet) {
  describe_item_with(defs, item, item.values, sheet);
  describe_upkeep(item.rent, item.timer, sheet);
  sheet.add_section("Triggers", each_in_words(defs, item.triggers, trigger_in_words));
}

void describe_table(const WorldDefs& defs, const Shop& shop, FactSheet& sheet) {
  sheet.add("Keeper", monster_in_words(defs, shop.keeper));
  sheet.add_list("Rooms", each_in_words(defs, shop.rooms, room_in_words));
  sheet.add(fmt::format("It asks {}% of an item's value, and pays {}%", shop.markup, shop.buyback));
  sheet.add("Opens and closes at", fmt::format("{}", fmt::join(shop.hours, ", ")));
  std::vector<std::string> wants;
  for (const Shop::Want& want : shop.buys)
    wants.emplace_back(trimmed(fmt::format("{} {}", enum_name(want.type), want.filter)));
  sheet.add_list("Buys", wants);
  sheet.add_list("Will not serve", {shop.bars.begin(), shop.bars.end()});
  sheet.add_section("Always has", each_in_words(defs, shop.produces, item_in_words));
}

void describe_table(const WorldDefs& defs, const Quest& quest, FactSheet& sheet) {
  using enum Quest::Goal;
  std::string target = monster_in_words(defs, quest.target);
  if (quest.goal == find_item || quest.goal == return_item) target = item_in_words(defs, quest.target);
  if (quest.goal == find_room || quest.goal == clear_room) target = room_in_words(defs, quest.target);
  sheet.add("Summary", quest.summary);
  sheet.add("Giver", monster_in_words(defs, quest.giver));
  sheet.add(fmt::format("Goal {}, {} of {}", enum_name(quest.goal), quest.count, target));
  sheet.add("Receiver", monster_in_words(defs, quest.receiver));
  sheet.add(fmt::format("For levels {} to {}{}", quest.min_level, quest.max_level,
                        quest.repeats ? ", repeatable" : ""));
  if (quest.hours > 0) sheet.add("Time allowed", counted(quest.hours, "hour"));
  if (quest.after != kNoVnum) sheet.add("After quest", std::to_string(quest.after.value));
  if (quest.next != kNoVnum) sheet.add("Next quest", std::to_string(quest.next.value));
  sheet.add("Needs", item_in_words(defs, quest.needs));
  sheet.add_numbers("Reward",
                    {{"points", quest.points}, {"gold", quest.gold}, {"experience", quest.experience}});
  sheet.add("Prize", item_in_words(defs, quest.prize));
  sheet.add("Briefing", quest.briefing.chars);
}

void describe_trigger(const TriggerDef& trigger, FactSheet& sheet) {
  sheet.add("File", position_in(trigger.file, trigger.first_line));
  sheet.add(fmt::format("For {}s, on {}, with the number {}", enum_name(trigger.made_for),
                        fmt::join(type_names_of(trigger), ", "), trigger.number));
  sheet.add("Words", trigger.words);
  for (const std::string& line : indented_lines_of(trigger)) sheet.add(line);
}

void describe_in_play(const World& world, const Owner& owner, FactSheet& sheet) {
  if (owner.thing == nullptr) {
    describe_room_table(facts_of(owner.room), sheet);
  } else if (owner.thing->creature) {
    describe_creature_in_play(world, *owner.thing, sheet);
  } else if (item_table(*owner.thing) != nullptr) {
    describe_item_in_play(world, *owner.thing, sheet);
  }
  describe_attached(world, owner, sheet);
}

}  // namespace riffle::world::circle
