// With an argument, many of these change what they give.

#include "world/base/words.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/age.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/furniture.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/progress.hpp"
#include "world/rulesets/circle/mechanics/quests.hpp"
#include "world/rulesets/circle/mechanics/ranks.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/fields.hpp"
#include "world/rulesets/circle/triggers/finding.hpp"
#include "world/rulesets/circle/triggers/names.hpp"
#include "world/rulesets/circle/triggers/variables.hpp"

namespace riffle::world::circle {
namespace {

/// A function that changes the creature by the argument if there is one, and then gives its number.
template <auto kRead, auto kChange>
std::string adjustable(const FieldCall& call) {
  if (!call.argument.empty()) kChange(call, std::int64_t{dg::to_int(call.argument)});
  return std::to_string(kRead(call));
}

/// Of the stat that has the field's name, or the one that tbaMUD means by it.
std::string_view stat_in(const FieldCall& call) {
  if (call.field == "align") return stats::kAlignment;
  if (call.field == "maxmove") return stats::kMoves;
  return call.field == "stradd" ? "str_add" : call.field;
}

int read_stat(const FieldCall& call) { return stat(call.thing(), stat_in(call)); }
void add_to_stat(const FieldCall& call, std::int64_t by) {
  set_stat(call.world, call.thing(), stat_in(call), own_stat(call.thing(), stat_in(call)) + by);
}
void put_stat(const FieldCall& call, std::int64_t to) {
  set_stat(call.world, call.thing(), stat_in(call), to);
}

void add_to_ability(const FieldCall& call, std::int64_t by) {
  const std::int64_t most = call.thing().monster ? 25 : 18;
  put_stat(call, std::clamp<std::int64_t>(own_stat(call.thing(), call.field) + by, 3, most));
}

void add_to_roll(const FieldCall& call, std::int64_t by) {
  add_to_stat(call, std::max<std::int64_t>(by, 1 - read_stat(call)));
}

void add_to_most(const FieldCall& call, std::int64_t by) {
  const bool is_health = call.field == "maxhitp";
  const int most = is_health ? max_health(call.thing()) : max_mana(call.thing());
  shift_stat(call.world, call.thing(), is_health ? growing::kHealth : growing::kMana,
             std::max<std::int64_t>(by, 1 - most));
}

void add_health(const FieldCall& call, std::int64_t by) {
  Thing& creature = call.thing();
  const std::int64_t health = std::clamp<std::int64_t>(
      body_of(creature).health + by, rules_in(call.world).dies_at + 1, within_growth(kMostGold));
  call.world.ledger.edit_body(creature).health = static_cast<int>(health);
  if (is_down(creature)) stop_fighting(call.world, creature);
}

void add_gold(const FieldCall& call, std::int64_t by) {
  by >= 0 ? earn(call.world, call.thing(), by) : spend(call.world, call.thing(), -by);
}

void add_practices(const FieldCall& call, std::int64_t by) {
  if (!call.thing().is_player()) return;
  by = std::max<std::int64_t>(by, -practices_left(call.thing()));
  int& gained = call.world.ledger.edit_record(call.thing()).growth[std::string{growing::kPractices}].gained;
  gained = within_growth(gained + by);
}

void add_quest_points(const FieldCall& call, std::int64_t by) {
  if (call.thing().is_player())
    edit_career(call.world, call.thing()).quest_points =
        within_growth(career_of(call.thing()).quest_points + by);
}

std::int64_t experience_of(const FieldCall& call) {
  const Thing& creature = call.thing();
  return creature.monster ? creature.monster->experience + shift_of(creature, "experience")
                          : record_of(creature).experience;
}

std::string class_field(const FieldCall& call) {
  Thing& creature = call.thing();
  if (call.argument.empty()) return class_of(creature) != nullptr ? class_of(creature)->name : "Undefined";
  for (const auto& [id, class_def] : call.world.defs->rules.classes) {
    if (!dg::abbreviates(call.argument, class_def->name)) continue;
    if (creature.is_player()) call.world.ledger.edit_record(creature).class_id = id;
    return "1";
  }
  return "0";
}

std::string level_field(const FieldCall& call) {
  if (call.argument.empty()) return std::to_string(shown_level(call.thing()));
  set_level(call.world, call.thing(), dg::to_int(call.argument));
  return "";
}

std::string position_field(const FieldCall& call) {
  for (auto position = static_cast<std::size_t>(Position::sleeping); position < kPositionNames.size();
       ++position) {
    if (!dg::abbreviates(call.argument, kPositionNames.at(position))) continue;
    if (body_of(call.thing()).posture == Posture::standing) leave_seat(call.world, call.thing());
    call.world.ledger.edit_body(call.thing()).posture = posture_for(static_cast<Position>(position));
    break;
  }
  return name_among(kPositionNames, position_of(call.thing()));
}

std::string equipment_field(const FieldCall& call) {
  const std::vector<Thing*> worn = worn_by(call.thing());
  if (call.argument.starts_with('*')) return worn.empty() ? "" : "1";
  const std::optional<BodyPlace> place = body_place_named(call.argument);
  const std::vector<Thing*> there =
      only(worn, [&](const Thing& item) { return place && item.slot() == place->slot; });
  return place && place->index < there.size() ? handle_of(call.world, there[place->index]) : "";
}

std::string follower_field(const FieldCall& call) {
  if (followers_anywhere(call.world, call.thing()).empty()) return "";
  const std::vector<Thing*> followers = call.thing().place().level->things.all_that(
      [&](const Thing& other) { return other.creature && body_of(other).leader == call.thing().id; });
  return followers.empty() ? "" : handle_of(call.world, followers.back());
}

template <bool Career::* kMark>
std::string outlaw_field(const FieldCall& call) {
  const bool is_changed =
      call.thing().is_player() && (dg::is_same(call.argument, "on") || dg::is_same(call.argument, "off"));
  if (is_changed) edit_career(call.world, call.thing()).*kMark = dg::is_same(call.argument, "on");
  return as_truth(career_of(call.thing()).*kMark);
}

std::string flag_field(const FieldCall& call) {
  const Thing& creature = call.thing();
  EnumSet<MonsterFlag> flags = creature.monster && table_of(*creature.monster) != nullptr
                                   ? table_of(*creature.monster)->flags
                                   : EnumSet<MonsterFlag>{};
  flags.set(MonsterFlag::npc, creature.monster != nullptr);
  return as_truth(dg::find_in(names_of_bits(kMonsterFlagNames, flags.bits), call.argument).has_value());
}

std::string preference_field(const FieldCall& call) {
  const Thing& creature = call.thing();
  if (!creature.is_player()) return "0";
  if (call.argument == "BRIEF") return as_truth(preferences_of(creature).brief);
  if (call.argument == "AUTOEX") return "1";
  return as_truth(has_toggle(creature, call.argument == "SUMN" ? "summonable" : dg::folded(call.argument)));
}

std::string affect_field(const FieldCall& call) {
  const SpellDef* spell = spell_called(call.world, call.argument);
  return as_truth(spell != nullptr &&
                  has_condition(call.thing(), spell->key.substr(spell->key.find(':') + 1)));
}

std::string skill_field(const FieldCall& call) {
  const SpellDef* spell = spell_called(call.world, call.argument);
  return spell != nullptr ? std::to_string(skill_in(call.thing(), *spell)) : "unknown skill";
}

/// `kick 50`, or `"cure light" 50`.
std::string skillset_field(const FieldCall& call) {
  const std::size_t blank = call.argument.rfind(' ');
  const std::string_view percent = call.argument.substr(blank + 1);
  const SpellDef* spell = blank != std::string_view::npos
                              ? spell_called(call.world, replaced(call.argument.substr(0, blank), "\"", ""))
                              : nullptr;
  if (spell != nullptr && call.thing().is_player() && dg::is_number(percent))
    call.world.ledger.edit_record(call.thing()).practiced[spell->key] =
        std::clamp(dg::to_int(percent), 0, 100);
  return "";
}

std::string title_field(const FieldCall& call) {
  if (!call.thing().is_player()) return "";
  if (!call.argument.empty())
    call.world.ledger.edit_preferences(call.thing()).title = colored(call.argument).chars;
  return dg::defused(preferences_of(call.thing()).title);
}

template <Pronoun kForm>
std::string pronoun_field(const FieldCall& call) {
  return std::string{pronoun_for(call.thing(), kForm)};
}

FieldTable make_creature_fields() {
  using Call = const FieldCall&;
  FieldTable fields{
      {"affect", affect_field},
      {"age", [](Call call) { return std::to_string(age_of(call.world, call.thing())); }},
      {"alias", [](Call call) { return aliases_of(call.thing()); }},
      {"armor",
       [](Call call) {
         return std::to_string(evaluate_for(call.world, rules_in(call.world).armor_class, call.thing()));
       }},
      {"canbeseen",
       [](Call call) {
         return as_truth(call.script.owner.kind() != OwnerKind::monster ||
                         name_seen_by(call.thing(), *call.script.owner.thing) == name_of(call.thing()));
       }},
      {"class", class_field},
      {"eq", equipment_field},
      {"exp", adjustable<experience_of,
                         [](Call call, std::int64_t by) {
                           change_experience(call.world, call.thing(), std::min<std::int64_t>(by, 1000));
                         }>},
      {"fighting", [](Call call) { return handle_of(call.world, foe_of(call.world, call.thing())); }},
      {"follower", follower_field},
      {"global",
       [](Call call) { return global_of(call.world, call.subject.key(), call.argument, 0).value_or(""); }},
      {"gold", adjustable<[](Call call) { return call.thing().amount(); }, add_gold>},
      {"has_item",
       [](Call call) {
         return call.argument.empty()
                    ? ""
                    : as_truth(count_items(call.world, call.argument, call.thing().contents()) > 0);
       }},
      {"heshe", pronoun_field<Pronoun::he>},
      {"himher", pronoun_field<Pronoun::him>},
      {"hisher", pronoun_field<Pronoun::his>},
      {"hitp", adjustable<[](Call call) { return body_of(call.thing()).health; }, add_health>},
      {"inventory", [](Call call) { return first_item_field(call, pack_of(call.thing())); }},
      {"is_killer", outlaw_field<&Career::is_killer>},
      {"is_pc", [](Call call) { return as_truth(call.thing().is_player()); }},
      {"is_thief", outlaw_field<&Career::is_thief>},
      {"level", level_field},
      {"mana", adjustable<[](Call call) { return body_of(call.thing()).mana; },
                          [](Call call, std::int64_t by) {
                            call.world.ledger.edit_body(call.thing()).mana =
                                bounded(body_of(call.thing()).mana + by);
                          }>},
      {"master", [](Call call) { return handle_of(call.world, leader_of(call.world, call.thing())); }},
      {"maxhitp", adjustable<[](Call call) { return max_health(call.thing()); }, add_to_most>},
      {"maxmana", adjustable<[](Call call) { return max_mana(call.thing()); }, add_to_most>},
      {"maxmove", adjustable<read_stat,
                             [](Call call, std::int64_t by) {
                               const int left = moves_left(call.thing());
                               add_to_roll(call, by);
                               spend_moves(call.world, call.thing(), moves_left(call.thing()) - left);
                             }>},
      {"move", adjustable<[](Call call) { return moves_left(call.thing()); },
                          [](Call call, std::int64_t by) {
                            spend_moves(call.world, call.thing(), within_growth(-by));
                          }>},
      {"name", [](Call call) { return name_of(call.thing()); }},
      {"next_in_room", [](Call call) { return next_field(call, noticed_in(call.thing().place())); }},
      {"npcflag", flag_field},
      {"pos", position_field},
      {"prac",
       adjustable<[](Call call) { return call.thing().is_player() ? practices_left(call.thing()) : 0; },
                  add_practices>},
      {"pref", preference_field},
      {"quest",
       [](Call call) {
         return std::to_string(
             quest_of(call.world, call.thing()) != nullptr ? career_of(call.thing()).quest->value : 0);
       }},
      {"questdone",
       [](Call call) {
         return as_truth(career_of(call.thing()).quests_done.contains({dg::to_int(call.argument)}));
       }},
      {"room", [](Call call) { return handle_of(call.world, call.thing().place()); }},
      {"sex",
       [](Call call) { return name_among(kSexNames, std::clamp(stat(call.thing(), stats::kSex), 0, 2)); }},
      {"skill", skill_field},
      {"skillset", skillset_field},
      {"title", title_field},
      {"varexists",
       [](Call call) {
         return as_truth(global_of(call.world, call.subject.key(), call.argument, std::nullopt).has_value());
       }},
      {"vnum", [](Call call) { return vnum_field(call, vnum_of(call.thing()), "-1"); }},
      // It is given in seconds, and read in pulses.
      {"wait", adjustable<[](Call call) {
         return std::max<std::int64_t>((call.thing().creature->timing.ready_at - call.world.now).count, 0) *
                10 / kTicksPerSecond;
       },
                          [](Call call, std::int64_t by) {
                            Creature& self = *call.thing().creature;
                            self.fight.reels_until = self.timing.ready_at =
                                call.world.now + seconds(std::clamp<std::int64_t>(by, 0, 600));
                          }>},
      {"weight", [](Call call) { return std::to_string(read_stat(call)); }},
  };
  const auto add = [&](std::initializer_list<std::string_view> names, Field field) {
    for (const std::string_view name : names) fields.emplace(name, field);
  };
  add({"str", "int", "wis", "dex", "con", "cha"}, adjustable<read_stat, add_to_ability>);
  add({"stradd", "saving_para", "saving_rod", "saving_petri", "saving_breath", "saving_spell"},
      adjustable<read_stat, add_to_stat>);
  add({"hitroll", "damroll"}, adjustable<read_stat, add_to_roll>);
  add({"align", "hunger", "thirst", "drunk"}, adjustable<read_stat, put_stat>);
  add({"questpoints", "qp", "qpnts"},
      adjustable<[](Call call) { return career_of(call.thing()).quest_points; }, add_quest_points>);
  return fields;
}

}  // namespace

const FieldTable& creature_fields() {
  static const FieldTable fields = make_creature_fields();
  return fields;
}

}  // namespace riffle::world::circle
