#include "world/rulesets/circle/commands/staff_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/rulesets/circle/mechanics/age.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/pulses.hpp"
#include "world/rulesets/circle/mechanics/ranks.hpp"
#include "world/rulesets/circle/mechanics/titles.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"
#include "world/rulesets/circle/triggers/variables.hpp"

namespace riffle::world::circle {
namespace {

/// One of the rolls that a class makes its abilities of.
bool is_a_roll(std::string_view stat) { return stat.starts_with("roll"); }

/// A need that is off never changes.
void let_need_be_off(SettableField& need) {
  if (need.value == "-1") need.value = "off";
  need.takes += ", or off";
  need.set = [set = std::move(need.set)](std::string_view typed) {
    return set(lowercase(typed) == "off" ? "-1" : typed);
  };
}

void add_fields_of_moves(World& world, Thing& creature, SettableFields& fields) {
  const int most = stat(creature, stats::kMoves);
  const int left = moves_left(creature);
  put_field(fields, number_field("moves", {0, most}, left, [&world, &creature, left](std::int64_t moves) {
                      spend_moves(world, creature, within_growth(left - moves));
                    }).also_called({"move"}));
  fields.push_back(
      number_field("maxmove", {1, kMostInAField}, most, [&world, &creature, most, left](std::int64_t to) {
        shift_stat(world, creature, stats::kMoves, to - most);
        spend_moves(world, creature, within_growth(moves_left(creature) - std::min<std::int64_t>(left, to)));
      }));
}

SettableField sex_choice_field(World& world, Thing& creature) {
  const std::vector<std::string> sexes{"neutral", "male", "female"};
  const auto now = static_cast<std::size_t>(std::clamp(stat(creature, stats::kSex), 0, 2));
  return choice_field("sex", sexes, sexes[now], [&](std::size_t index) {
    set_stat(world, creature, stats::kSex, static_cast<std::int64_t>(index));
  });
}

SettableField quest_channel_field(World& world, Thing& player) {
  return switch_field("quest", !preferences_of(player).left_channels.contains("qsay"), [&](bool hears) {
    auto& left = world.ledger.edit_preferences(player).left_channels;
    left.erase("qsay");
    if (!hears) left.emplace("qsay");
  });
}

/// A number is added to the quests that are done, or taken out if it is among them.
SettableField quest_history_field(World& world, Thing& player) {
  std::vector<std::string> numbers;
  for (const Vnum quest : career_of(player).quests_done) numbers.push_back(std::to_string(quest.value));
  return {"questhistory", numbers.empty() ? "none" : listed(numbers), "a quest's number, to add or remove",
          [&](std::string_view typed) -> Objection {
            const Vnum quest{
                static_cast<std::int32_t>(number_within(typed, {0, bounded(kMostGold)}).value_or(-1))};
            if (career_of(player).quests_done.contains(quest)) {
              edit_career(world, player).quests_done.erase(quest);
            } else if (index_of(world).quest(quest) != nullptr) {
              edit_career(world, player).quests_done.insert(quest);
            } else {
              return Refusal{"There is no quest of that number."};
            }
            return std::nullopt;
          }};
}

SettableField trigger_variable_field(World& world, Thing& creature) {
  const ScriptState& state =
      creature.is_player() ? record_of(creature).script_state : creature.script_state();
  return {"variable", fmt::format("{} set", state.vars.size()), "a name and a value, for triggers",
          [&](std::string_view typed) -> Objection {
            const auto [name, value] = first_word(typed);
            if (value.empty()) return Refusal{"The field variable takes a name, and then a value."};
            if (value == "none") {
              if (unset_global(world, keeper_for(creature), name, std::nullopt)) return std::nullopt;
              return Refusal{fmt::format("There is no variable \"{}\" to take away.", name)};
            }
            if (auto why_not = set_global(world, keeper_for(creature), name, value, 0))
              return Refusal{*std::move(why_not)};
            return std::nullopt;
          }};
}

void add_fields_of_career(World& world, Thing& player, SettableFields& fields) {
  constexpr FieldRange kAges{2, 200};
  const Career& career = career_of(player);
  // Under these rules no loss of experience takes a level away.
  put_field(fields,
            number_field("experience", {0, kMostGold}, record_of(player).experience, [&](std::int64_t to) {
              const int level = experience_level(player);
              if (to >= experience_for_level(player, level)) return set_experience(world, player, to);
              CharacterRecord& record = world.ledger.edit_record(player);
              record.level_kept = level;
              record.experience = to;
            }));
  put_field(fields, number_field("age", kAges, age_of(world, player),
                                 [&](std::int64_t years) { set_age(world, player, bounded(years)); }));
  fields.push_back(number_field("bank", {0, kMostGold}, career.banked,
                                [&](Gold gold) { edit_career(world, player).banked = gold; }));
  fields.push_back(
      number_field("questpoints", {0, within_growth(kMostGold)}, career.quest_points,
                   [&](std::int64_t to) { edit_career(world, player).quest_points = bounded(to); }));
  fields.push_back(quest_history_field(world, player));
  fields.push_back(switch_field("killer", career.is_killer,
                                [&](bool is_on) { edit_career(world, player).is_killer = is_on; }));
  fields.push_back(switch_field("thief", career.is_thief,
                                [&](bool is_on) { edit_career(world, player).is_thief = is_on; }));
  fields.push_back(toggle_field(world, player, "afk", "afk"));
  fields.push_back(toggle_field(world, player, "nosummon", "summonable", false));
  fields.push_back(quest_channel_field(world, player));
}

class CircleStaffRules final : public StaffRules {
 public:
  void add_creature_fields(World& world, Thing& creature, SettableFields& fields) const override {
    std::erase_if(fields, [](const SettableField& field) { return is_a_roll(field.name); });
    for (SettableField& field : fields) {
      if (field.name == stats::kHunger || field.name == stats::kThirst || field.name == stats::kDrunk)
        let_need_be_off(field);
      if (field.name == "str_add") field.aliases = {"stradd"};
    }
    add_fields_of_moves(world, creature, fields);
    put_field(fields, sex_choice_field(world, creature));
    fields.push_back(trigger_variable_field(world, creature));
    if (creature.is_player()) return add_fields_of_career(world, creature, fields);

    const std::int64_t worth = creature.monster->experience + shift_of(creature, "experience");
    fields.push_back(number_field("experience", {0, within_growth(kMostGold)}, worth,
                                  [&world, &creature, worth](std::int64_t to) {
                                    shift_stat(world, creature, "experience", to - worth);
                                  }));
  }

  void add_item_fields(World& world, Thing& item, SettableFields& fields) const override {
    if (item_table(item) == nullptr) return;
    for (std::size_t index = 0; index < values_of(item).size(); ++index) {
      fields.push_back(number_field(fmt::format("val{}", index), {-kMostInAField, kMostInAField},
                                    values_of(item)[index], [&world, &item, index](std::int64_t value) {
                                      set_value(world, item, index, within_growth(value));
                                    }));
    }
    fields.push_back(number_field("timer", {0, kMostInAField}, timer_of(world, item),
                                  [&](std::int64_t hours) { set_timer(world, item, bounded(hours)); }));
    for (const std::string_view name : kEnumNames<ItemFlag>) {
      const ItemFlag flag = *enum_named<ItemFlag>(name);
      fields.push_back(
          switch_field(std::string{name}, has_flag(item, flag),
                       [&world, &item, flag](bool is_on) { set_flag(world, item, flag, is_on); }));
    }
  }

  void refresh(World& world, Thing& creature) const override {
    spend_moves(world, creature, -shift_of(creature, stats::kMovesSpent));
  }

  void end_fight(World& world, Thing& creature) const override {
    part_from_foes(world, creature);
    Mind& mind = creature.creature->mind;
    mind.quarry = {};
    if (mind.extensions.find<Grudges>() == nullptr) return;
    mind.extensions.fill<Grudges>().attackers.clear();
    mind.extensions.fill<Grudges>().hunted = {};
  }

  bool pardon(World& world, Thing& player) const override {
    if (!career_of(player).is_killer && !career_of(player).is_thief) return false;
    Career& career = edit_career(world, player);
    career.is_killer = career.is_thief = false;
    return true;
  }

  [[nodiscard]] bool is_rerolled(const StatDef& stat) const override {
    constexpr auto kAbilities =
        std::to_array<std::string_view>({"str", "str_add", "int", "wis", "dex", "con", "cha"});
    return is_a_roll(stat.id) || std::ranges::count(kAbilities, stat.id) > 0;
  }

  [[nodiscard]] int skill_of(const Thing& player, const SpellDef& skill) const override {
    return skill_in(player, skill);
  }

  [[nodiscard]] std::optional<int> level_of_staff(const Thing& staff) const override {
    return shown_level(staff);
  }

  void after_new_level(World& world, Thing& player) const override { give_title(world, player); }

  void after_transfer(World& world, Thing& creature) const override {
    as_one_chain(world, [&] { lets_enter(world, creature, "none"); });
  }
};

}  // namespace

const StaffRules& rules_for_staff() {
  static const CircleStaffRules rules;
  return rules;
}

}  // namespace riffle::world::circle
