#include "world/rulesets/circle/mechanics/happy_hour.hpp"

#include "world/base/words.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {
namespace {

Result show_happy_hour(const Call& call) {
  const HappyHour& hour = happy_hour_of(call.world);
  const std::int64_t left = happy_hours_left(call.world);
  if (left == 0) return call.reply(worded<"circle.happy.none", "It is not happy hour.">());
  return call.reply(
      worded<"circle.happy.bonuses",
             "Happy hour lasts {hours} more game {hours|one=hour|hours}. It adds {experience}% to "
             "{@experience}, {gold}% to {@gold} and {points}% to quest points.">(
          left, hour.experience, hour.gold, hour.quest_points));
}

/// Null if the word names none.
int HappyHour::* bonus_named(std::string_view word) {
  if (abbreviates_one_of(word, word_list<"circle.happy.words.experience", "experience">))
    return &HappyHour::experience;
  if (abbreviates_one_of(word, word_list<"circle.happy.words.gold", "gold, coins">)) return &HappyHour::gold;
  if (abbreviates_one_of(word, word_list<"circle.happy.words.points", "qp, questpoints">))
    return &HappyHour::quest_points;
  return nullptr;
}

Result change_happy_hour(const Call& call) {
  constexpr int kUsualHours = 48;
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  end_happy_hour_if_over(call.world);
  const std::int64_t now = hours_passed(call.world);
  if (small_word<"default">.has(call.args)) {
    set_happy_hour(call.world,
                   {.experience = 100, .gold = 50, .quest_points = 50, .ends = now + kUsualHours});
    return show_happy_hour(call);
  }

  const auto [word, digits] = first_word(call.args);
  const auto bonus = bonus_named(word);
  const bool is_time = abbreviates_one_of(word, word_list<"circle.happy.words.time", "time, ticks">);
  const std::optional<std::int64_t> number = digits.empty() ? 0 : parse_count(digits, kMostOfAHappyHour);
  if (!number || (bonus == nullptr && !is_time))
    return refused(worded<"circle.happy.how",
                          "Type default, or one of exp, gold, qp and time with a number up to {most}.">(
        kMostOfAHappyHour));
  HappyHour hour = happy_hour_of(call.world);
  if (is_time) {
    hour.ends = *number > 0 ? now + *number : 0;
  } else {
    hour.*bonus = static_cast<int>(*number);
  }
  set_happy_hour(call.world, hour);
  if (is_time || hour.ends != 0) return show_happy_hour(call);
  return call.reply(worded<"circle.happy.noted", "That is noted. To begin: {!happyhour} time HOURS">());
}

/// Changing it is a command of the staff's, so that its role is checked and it is audited.
Result happy_hour(const Call& call) {
  static const Command kChange{
      .name = "happyhour", .role = Role::moderator, .usage = "happyhour SETTING", .run = change_happy_hour};
  const bool is_forced_by_a_trigger = !pulses_of(call.world).running.empty();
  const bool only_looks = call.args.empty() || word_list<"circle.happy.words.show", "show">.has(call.args);
  if (only_looks || is_forced_by_a_trigger) return show_happy_hour(call);
  return carry_out(call.world, call.commands, call.actor, {&kChange, std::string{call.args}});
}

}  // namespace

std::vector<Command> happy_hour_commands() {
  return {{.name = "happyhour",
           .usage = "happyhour [default | exp PERCENT | gold PERCENT | qp PERCENT | time HOURS]",
           .help = "See what happy hour adds to kills and quests. A moderator can set it.",
           .run = happy_hour}};
}

}  // namespace riffle::world::circle
