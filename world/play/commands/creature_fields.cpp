// The fields that players and monsters have under every ruleset.

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/rules/experience.hpp"
#include "world/engine/rules/growth.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/staff_sight.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/play/commands/fields.hpp"
#include "world/play/commands/staff_rules.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

void add_fields_of_body(World& world, Thing& creature, SettableFields& fields) {
  const Body& body = body_of(creature);
  const auto setter_of_most = [&](std::string_view name, int most) {
    return [&world, &creature, name, most](std::int64_t to) {
      shift_stat(world, creature, name, to - most);
      keep_within_most(world, creature);
    };
  };
  fields.push_back(number_field("health", {1, max_health(creature)}, body.health, [&](std::int64_t health) {
                     world.ledger.edit_body(creature).health = bounded(health);
                   }).also_called({"hitpoints", "hit", "hp"}));
  fields.push_back(number_field("maxhealth", {1, kMostInAField}, max_health(creature),
                                setter_of_most(growing::kHealth, max_health(creature)))
                       .also_called({"maxhit", "max_health"}));
  fields.push_back(number_field("mana", {0, max_mana(creature)}, body.mana, [&](std::int64_t mana) {
    world.ledger.edit_body(creature).mana = bounded(mana);
  }));
  fields.push_back(number_field("maxmana", {0, kMostInAField}, max_mana(creature),
                                setter_of_most(growing::kMana, max_mana(creature)))
                       .also_called({"max_mana"}));
  fields.push_back(number_field("gold", {0, kMostGold}, creature.amount(),
                                [&](Gold gold) { world.ledger.edit(creature).amount = gold; }));
}

SettableField class_choice_field(World& world, Thing& player) {
  std::vector<std::string> ids;
  for (const ClassDef* class_def : classes_open_to(player)) ids.push_back(class_def->id);
  const std::string& now = record_of(player).class_id;
  return choice_field("class", ids, now.empty() ? "none" : now, [&world, &player, ids](std::size_t index) {
    // One who has had no class has yet to be rolled as one.
    if (record_of(player).class_id.empty() && is_online(player))
      return set_class(world, player, *find_in(rules_of(player).classes, ids[index]));
    world.ledger.edit_record(player).class_id = ids[index];
    keep_within_most(world, player);
  });
}

SettableField player_level_field(World& world, Thing& player) {
  const int top = rules_of(player).own.top_level;
  SettableField field = number_field("level", {1, top}, experience_level(player), [&](std::int64_t level) {
    advance_to_level(world, player, bounded(level));
  });
  field.set = [top, set = std::move(field.set)](std::string_view typed) -> Objection {
    if (parse_count(typed, kMostGold) > top)
      return Refusal{
          fmt::format("The top level is {}. The staff have roles, which an admin gives with grant.", top)};
    return set(typed);
  };
  return field;
}

void add_fields_of_progress(World& world, Thing& player, SettableFields& fields) {
  fields.push_back(player_level_field(world, player));
  fields.push_back(number_field("experience", {0, kMostGold}, record_of(player).experience,
                                [&](std::int64_t experience) { set_experience(world, player, experience); }));
  if (!classes_open_to(player).empty()) fields.push_back(class_choice_field(world, player));
  if (!rules_of(player).own.practice) return;
  fields.push_back(
      number_field("practices", {0, kMostInAField}, practices_left(player), [&](std::int64_t left) {
        CharacterRecord& record = world.ledger.edit_record(player);
        Grown& practices = record.growth[std::string{growing::kPractices}];
        practices.gained = within_growth(left + record.practices_spent - practices.start.value_or(0));
      }));
}

SettableField preference_text_field(World& world, Thing& player, std::string name,
                                    SmallString Preferences::* text, std::size_t longest) {
  return text_field(std::move(name), longest, preferences_of(player).*text,
                    [&world, &player, text](const std::string& words) {
                      world.ledger.edit_preferences(player).*text = words;
                    });
}

SettableField record_switch_field(World& world, Thing& player, std::string name,
                                  bool CharacterRecord::* flag) {
  return switch_field(std::move(name), record_of(player).*flag, [&world, &player, flag](bool is_on) {
    world.ledger.edit_record(player).*flag = is_on;
  });
}

SettableField color_choice_field(World& world, Thing& player) {
  static constexpr std::array kChoices{Choice::on, Choice::off, Choice::automatic};
  const std::vector<std::string> words{"on", "off", "auto"};
  const auto now = std::ranges::find(kChoices, preferences_of(player).color) - kChoices.begin();
  return choice_field("color", words, words[static_cast<std::size_t>(now)], [&](std::size_t index) {
    world.ledger.edit_preferences(player).color = kChoices.at(index);
    send_privately(world, player, display_for(player));
  });
}

void add_fields_of_settings(World& world, Thing& player, SettableFields& fields) {
  constexpr std::size_t kLongestSetTitle = 80;
  fields.push_back(preference_text_field(world, player, "title", &Preferences::title, kLongestSetTitle));
  fields.push_back(record_switch_field(world, player, "notitle", &CharacterRecord::has_fixed_title));
  fields.push_back(text_field("description", kLongestOwnDescription, alterations_of(player).description.chars,
                              [&](std::string words) {
                                Alterations own = alterations_of(player);
                                own.description = std::move(words);
                                set_alterations(world, player, std::move(own));
                              }));
  fields.push_back(switch_field("brief", preferences_of(player).brief,
                                [&](bool is_on) { world.ledger.edit_preferences(player).brief = is_on; }));
  fields.push_back(color_choice_field(world, player));
}

void add_fields_of_staff(World& world, Thing& staff, SettableFields& fields) {
  constexpr std::size_t kLongestPoof = 200;
  for (SettableField field :
       {preference_text_field(world, staff, "poofin", &Preferences::poof_in, kLongestPoof),
        preference_text_field(world, staff, "poofout", &Preferences::poof_out, kLongestPoof),
        record_switch_field(world, staff, "unseen", &CharacterRecord::is_unseen)
            .also_called({"invis", "invstart"}),
        toggle_field(world, staff, "holylight", kHolylight),
        toggle_field(world, staff, "roomflags", kRoomFlags).also_called({"showvnums"}),
        record_switch_field(world, staff, "unharmed", &CharacterRecord::is_unharmed)
            .also_called({"nohassle"})}) {
    field.is_own_affair = true;
    fields.push_back(std::move(field));
  }
}

}  // namespace

SettableField toggle_field(World& world, Thing& player, std::string name, std::string_view toggle,
                           bool is_set_when_on) {
  return switch_field(std::move(name), preferences_of(player).toggles.contains(toggle) == is_set_when_on,
                      [&world, &player, toggle, is_set_when_on](bool is_on) {
                        auto& toggles = world.ledger.edit_preferences(player).toggles;
                        toggles.erase(std::string{toggle});
                        if (is_on == is_set_when_on) toggles.emplace(toggle);
                      });
}

SettableField stat_field(World& world, Thing& creature, const StatDef& stat) {
  const int own = bare_stat_of(creature, stat) + shift_of(creature, stat.id);
  const int most =
      creature.is_player() && !is_staff(creature) ? stat.players_max.value_or(stat.max) : stat.max;
  return number_field(
      stat.id, {stat.min, most}, own,
      [&world, &creature, id = stat.id, own](std::int64_t to) { shift_stat(world, creature, id, to - own); });
}

void keep_within_most(World& world, Thing& creature) {
  Body& body = world.ledger.edit_body(creature);
  body.health = std::min(body.health, max_health(creature));
  body.mana = std::min(body.mana, max_mana(creature));
}

void set_experience(World& world, Thing& player, std::int64_t experience) {
  CharacterRecord& record = world.ledger.edit_record(player);
  record.experience = experience;
  record.level_kept = 0;
  grow(world, player);
  keep_within_most(world, player);
}

void advance_to_level(World& world, Thing& player, int level) {
  if (level == experience_level(player)) return;
  const std::int64_t needed = experience_for_level(player, level);
  if (level > experience_level(player) && is_online(player)) {
    gain_experience(world, player, needed - record_of(player).experience);
  } else {
    for (auto& [name, growth] : world.ledger.edit_record(player).growth) {
      if (growth.level <= level) continue;
      growth.gained = within_growth(std::int64_t{growth.gained} * (level - 1) / (growth.level - 1));
      growth.level = level;
    }
    set_experience(world, player, needed);
  }
  staff_rules_of(player).after_new_level(world, player);
}

SettableFields fields_of_creature(World& world, Thing& creature) {
  SettableFields fields;
  add_fields_of_body(world, creature, fields);
  if (creature.is_player()) {
    add_fields_of_progress(world, creature, fields);
    add_fields_of_settings(world, creature, fields);
  } else {
    fields.push_back(number_field(
        "level", {0, RulesDef{}.top_level}, level_of(creature),
        [&](std::int64_t level) { shift_stat(world, creature, "level", level - level_of(creature)); }));
    add_fields_of_looks(world, creature, fields);
  }
  if (is_staff(creature)) add_fields_of_staff(world, creature, fields);
  for (const StatDef& stat : rules_of(creature).own.stats)
    put_field(fields, stat_field(world, creature, stat));
  staff_rules_of(creature).add_creature_fields(world, creature, fields);
  return fields;
}

}  // namespace riffle::world
