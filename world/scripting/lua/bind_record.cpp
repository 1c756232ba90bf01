#include <fmt/format.h>

#include "world/engine/rules/experience.hpp"
#include "world/engine/rules/growth.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/quests.hpp"
#include "world/engine/rules/requirements.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/names.hpp"
#include "world/scripting/lua/picking.hpp"
#include "world/scripting/lua/undoing.hpp"
#include "world/scripting/lua/zone_script.hpp"

// What a player has earned. For a monster, these do nothing.

namespace riffle::world {
namespace {

constexpr std::size_t kMostFlags = 2000;

/// Has the journal put back these parts of the player's standing.
template <class... Parts>
void note_record(ScriptCall& call, const Thing& player, Parts Achievements::*... parts) {
  const CharacterRecord& record = record_of(player);
  spend(call.thread,
        4 * static_cast<std::int64_t>(record.growth.size() + record.spells.size() + record.practiced.size()));
  call.journal().note_record(player,
                             [id = player.id, before = std::tuple{record.*parts...}, parts...](World& later) {
                               Thing* again = later.things.find(id);
                               if (again == nullptr) return;
                               CharacterRecord& edited = later.ledger.edit_record(*again);
                               std::tie(edited.*parts...) = before;
                               regain(later, *again, 0, 0);
                             });
  mark_for_presenting(call.world(), call.creature());
}

int give_experience(ScriptCall& call) {
  Thing& creature = call.creature();
  const std::int64_t amount = call.amount(2);
  if (!creature.is_player()) return 0;
  note_record(call, creature, &Achievements::experience, &Achievements::growth);
  award_experience(call.world(), creature, amount);
  return 0;
}

int teach_spell(ScriptCall& call) {
  Thing& creature = call.creature();
  const std::string key = call.key(2, DefinitionKind::spell);
  if (!creature.is_player()) return 0;
  note_record(call, creature, &Achievements::spells);
  teach(call.world(), creature, key);
  return 0;
}

int change_class(ScriptCall& call) {
  Thing& creature = call.creature();
  const ClassDef& class_def = class_named(call.defs(), call.raw_text(2));
  if (!creature.is_player()) return 0;
  note_record(call, creature, &Achievements::class_id, &Achievements::growth, &Achievements::practiced,
              &Achievements::practices_spent);
  set_class(call.world(), creature, class_def);
  return 0;
}

int raise_stat(ScriptCall& call) {
  constexpr int kMostAtOnce = 1'000'000;
  Thing& creature = call.creature();
  const std::string name{call.raw_text(2)};
  const std::int64_t by = call.whole(3, -kMostAtOnce, kMostAtOnce);
  if (rules_of(creature).stat(name) == nullptr && name != growing::kPractices)
    call.refuse(2, R"(one of the game's stats, or "practices")");
  if (!creature.is_player()) return 0;
  note_record(call, creature, &Achievements::growth);
  int& gained = call.world().ledger.edit_record(creature).growth[name].gained;
  gained = within_growth(gained + by);
  return 0;
}

template <bool kIsSet>
int change_flag(ScriptCall& call) {
  constexpr std::size_t kLongestFlag = 64;
  Thing& creature = call.creature();
  const std::string flag = call.line(2);
  if (flag.empty() || flag.size() > kLongestFlag) call.refuse(2, "a flag's name");
  if (!creature.is_player() || has_flag(creature, flag) == kIsSet) return 0;
  if (kIsSet && record_of(creature).flags.size() >= kMostFlags)
    throw ScriptError(fmt::format("a player can have at most {} flags", kMostFlags));
  set_flag(call.world(), creature, flag, kIsSet);
  call.journal().note({change::Flag{ref_to(creature), flag, kIsSet, life_of(creature)}});
  return 0;
}

std::shared_ptr<const QuestDef> quest_at(const ScriptCall& call) {
  return call.defs().quest(call.key(2, DefinitionKind::quest));
}

/// A reward cannot be taken back, so this waits until the handler has got through.
template <class Change>
void change_quest_afterwards(ScriptCall& call, const Change& change) {
  call.run().afterwards.emplace_back(
      [&world = call.world(), id = call.creature().id, quest = quest_at(call), change] {
        if (Thing* player = world.things.find(id)) change(world, *player, *quest);
      });
}

int begin_quest(ScriptCall& call) {
  const bool is_allowed = !check_start(call.world(), call.creature(), *quest_at(call));
  if (is_allowed)
    change_quest_afterwards(
        call, [](World& world, Thing& player, const QuestDef& quest) { start_quest(world, player, quest); });
  return call.give_truth(is_allowed);
}

int further_quest(ScriptCall& call) {
  change_quest_afterwards(
      call, [](World& world, Thing& player, const QuestDef& quest) { advance_quest(world, player, quest); });
  return 0;
}

int step_in_quest(ScriptCall& call) {
  const auto quest = quest_at(call);
  const StepDef* step = current_step(call.creature(), *quest);
  return step != nullptr ? call.give_number(step - quest->steps.data() + 1) : call.give_nil();
}

int class_id(ScriptCall& call) {
  const ClassDef* class_def = class_of(call.creature());
  return class_def != nullptr ? call.give_text(class_def->id) : call.give_nil();
}

}  // namespace

std::vector<Member> record_members() {
  using Form = Member::Form;
  constexpr HandleKinds kCreatures{HandleKind::creature};
  return {
      {kCreatures, Form::property, "class", "", "string?", "The id of a player's.", class_id},
      {kCreatures, Form::query, "companions", "", "Creature[]",
       "The others of a player's group who are in the same zone.",
       [](ScriptCall& call) {
         return call.give_all(call.creature().is_player() ? players_among(companions_of(call.creature()))
                                                          : std::vector<Thing*>{});
       }},
      {kCreatures, Form::operation, "give_experience", "amount: Amount", "",
       "To a player. For a monster, this and those below do nothing.", give_experience},
      {kCreatures, Form::operation, "teach", "id: SpellId", "", "A spell or a skill, for good.", teach_spell},
      {kCreatures, Form::operation, "set_class", "id: ClassId", "",
       "Their growth is rolled anew for it. They get none of its `effects`.", change_class},
      {kCreatures, Form::operation, "raise", "stat: string, by: integer", "",
       "Changes one of the game's stats, or `practices`, for good.", raise_stat},
      {kCreatures, Form::query, "has_flag", "flag: string", "boolean",
       "The same flags as effects and quests test.",
       [](ScriptCall& call) { return call.give_truth(has_flag(call.creature(), call.line(2))); }},
      {kCreatures, Form::taking, "set_flag", "flag: string", "", "For good.", change_flag<true>},
      {kCreatures, Form::taking, "clear_flag", "flag: string", "", "Takes it away.", change_flag<false>},
      {kCreatures, Form::query, "quest_step", "id: QuestId", "integer?",
       "Which of its steps they are at, from 1, if it is under way.", step_in_quest},
      {kCreatures, Form::query, "has_finished", "id: QuestId", "boolean", "At least once.",
       [](ScriptCall& call) { return call.give_truth(has_finished(call.creature(), quest_at(call)->key)); }},
      {kCreatures, Form::operation, "start_quest", "id: QuestId", "boolean",
       "False if its conditions do not hold. It starts when the handler ends or waits.", begin_quest},
      {kCreatures, Form::operation, "advance_quest", "id: QuestId", "",
       "Counts one toward its current step, likewise.", further_quest},
  };
}

}  // namespace riffle::world
