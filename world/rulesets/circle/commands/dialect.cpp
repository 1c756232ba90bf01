#include "world/rulesets/circle/commands/dialect.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/rulesets/circle/commands/staff_rules.hpp"
#include "world/rulesets/circle/commands/staff_words.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/commands/vocabulary.hpp"
#include "world/rulesets/circle/inspection/directory.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/skills.hpp"
#include "world/rulesets/circle/mechanics/socials.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

std::string why_not_in(Position position) {
  constexpr Wording kTooHurt = wording<"circle.cannot.hurt", "You are too badly hurt to do anything.">;
  constexpr std::array kReasons{
      wording<"circle.cannot.dead", "You are dead.">,
      kTooHurt,
      kTooHurt,
      wording<"circle.cannot.stunned", "You are too stunned to do anything.">,
      wording<"circle.cannot.asleep", "You are asleep. To get up: {!wake}">,
      wording<"circle.cannot.resting", "Not while you are resting. To get up: {!stand}">,
      wording<"circle.cannot.sitting", "Not while you are sitting. To get up: {!stand}">,
      wording<"circle.cannot.fighting", "You are in a fight. To get away, {!flee}.">};
  return kReasons.at(static_cast<std::size_t>(position))();
}

Objection check_position(const Thing& actor, Position needs) {
  if (position_of(actor) >= needs) return std::nullopt;
  return Refusal{why_not_in(position_of(actor))};
}

/// In lower case. A sign that stands for a word is one by itself.
std::string first_word_or_sign(std::string_view line) {
  if (line.starts_with('\'') || line.starts_with(':')) return {line.front()};
  return lowercase(first_word(line).first);
}

class CircleDialect final : public Dialect {
 public:
  [[nodiscard]] std::vector<Command> commands() const override {
    std::vector<Command> all;
    for (const auto subject :
         {sight_commands,   status_commands,   who_commands,       posture_commands,    toggle_commands,
          way_commands,     lock_commands,     gear_commands,      meal_commands,       battle_commands,
          stealth_commands, magic_commands,    shop_commands,      service_commands,    writing_commands,
          talk_commands,    grouping_commands, reporting_commands, happy_hour_commands, quest_commands,
          trial_commands,   house_commands,    rent_commands,      attaching_commands,  help_commands})
      std::ranges::move(subject(), std::back_inserter(all));
    return all;
  }

  [[nodiscard]] std::vector<Word> words() const override {
    std::vector<Word> all;
    for (const circle::Word& word : vocabulary())
      all.push_back({word.name, word.means.empty() ? word.name : word.means});
    // These come after the players' words, so that nobody's abbreviations for those change with their role.
    for (const std::string_view word : staff_words()) all.push_back({word, word});
    return all;
  }

  [[nodiscard]] Objection check_word(const Thing& actor, std::string_view word) const override {
    const auto known = std::ranges::find(vocabulary(), word, &circle::Word::name);
    return known != vocabulary().end() ? check_position(actor, known->needs) : std::nullopt;
  }

  [[nodiscard]] std::optional<Intent> read_gesture(const World& world, const Thing& actor,
                                                   std::string_view word,
                                                   std::string_view rest) const override {
    const Social* social = social_abbreviated_by(*world.defs, word, level_of(actor));
    if (social == nullptr) return std::nullopt;
    Intent intent{.is_abbreviated = social->id != word};
    if (Objection objection = check_position(actor, social->position)) {
      intent.objection = std::move(objection->why);
    } else {
      intent.command = &social_;
      intent.args = fmt::format("{} {}", social->id, rest);
    }
    return intent;
  }

  [[nodiscard]] bool intercepts(const World& world, const Thing& actor,
                                std::string_view line) const override {
    return has_command_trigger_for(world, actor, line);
  }

  /// The `housing` pack has a `house` too, which has nothing to do in one of these.
  [[nodiscard]] bool outranks_scripts(const Thing& actor, const Command& command) const override {
    return command.name == "house" && house_in(actor.place()) != nullptr;
  }

  [[nodiscard]] bool has_verb(const WorldDefs& defs, std::string_view word) const override {
    const auto listens_for_it = [&](const auto& numbered) {
      const TriggerDef& trigger = *numbered.second;
      return trigger.answers(TriggerType::command, trigger.made_for) && lowercase(trigger.words) == word;
    };
    const Index& index = index_of(defs);
    return std::ranges::count(index.socials, word, &Social::id) > 0 ||
           std::ranges::any_of(index.triggers, listens_for_it);
  }

  [[nodiscard]] bool has_verb_at_hand(const World& world, const Thing& actor,
                                      std::string_view word) const override {
    return has_command_trigger_named(world, actor, word);
  }

  [[nodiscard]] const Directory* directory() const override { return &staff_directory(); }

  [[nodiscard]] const Command* writing() const override { return &writing_; }

  [[nodiscard]] const StaffRules* staff_rules() const override { return &rules_for_staff(); }

  [[nodiscard]] std::vector<Channel> channels() const override {
    return {{"gossip", wording<"circle.channel.purpose.gossip", "anything at all">},
            {"auction", wording<"circle.channel.purpose.auction", "buying and selling">},
            {"grats", wording<"circle.channel.purpose.grats", "congratulations">},
            {"qsay", wording<"circle.channel.purpose.qsay", "quests that the staff run">},
            {"holler", wording<"circle.channel.purpose.holler", "what everyone should hear">},
            {"shout", wording<"circle.channel.purpose.shout", "what the zone should hear">}};
  }

  [[nodiscard]] Customs customs() const override {
    return {.lists_worn_things_apart = true,
            .all_means_all_from = true,
            .wakes_sitting = true,
            .follows_monsters = true,
            .word_for_stop = "--",
            .longest_note = 4096};
  }

 private:
  Command social_{.pace = Pace::speech,
                  .given_by = GivenBy::any_creature,
                  .usage = "SOCIAL [SOMEONE]",
                  .run = make_social};
  Command writing_{.usage = "WORDS", .run = go_on_writing};
};

}  // namespace

const Dialect& dialect() {
  static const CircleDialect circle;
  return circle;
}

std::string_view command_abbreviated_by(std::string_view word) {
  const Word* known = word_abbreviated_by(word);
  return known != nullptr ? known->name : "";
}

bool is_players_command(const WorldDefs& defs, std::string_view word) {
  return word_abbreviated_by(first_word_or_sign(word)) != nullptr ||
         social_abbreviated_by(defs, word, std::numeric_limits<int>::max()) != nullptr;
}

bool abbreviates_one_of(std::string_view typed, WordList words) {
  const std::string start = folded(typed);
  return !start.empty() && std::ranges::any_of(words.accepted(), [&](const std::string& word) {
    return word.starts_with(start);
  });
}

Result as_usual(const Call& call, std::string_view name) {
  return carry_out(call.world, call.commands, call.actor,
                   {call.commands.named(name), std::string{call.args}});
}

Result try_skill(const Call& call, std::string_view id, const std::function<Result(Cast)>& aim) {
  const SpellDef* skill = skill_with_id(call.world, id);
  if (skill == nullptr)
    return refused(worded<"circle.skill.not_in_game", "This game does not have that skill.">());
  if (const Objection objection = check_learned(call.actor, *skill)) return refused(objection->why);
  return aim(Cast{call.actor, call.world.defs->spell(skill->key)});
}

Result try_skill(const Call& call, std::string_view id) {
  return try_skill(call, id, [&](const Cast& cast) { return call.attempt(cast); });
}

std::vector<Thing*> creatures_around(const Thing& actor) {
  if (actor.place().level->grid() == nullptr) return creatures_at_hand(actor);
  return only(things_in_sight(actor), [&](const Thing& other) { return other.creature && &other != &actor; });
}

}  // namespace riffle::world::circle
