#include "world/rulesets/circle/mechanics/quests.hpp"

#include "world/engine/rules/conjuring.hpp"
#include "world/engine/rules/experience.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/happy_hour.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/progress.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

using Goal = Quest::Goal;

void pay_for(World& world, Thing& player, const Quest& quest) {
  say_to(world, player, quest.done);
  const std::int64_t points = with_bonus(world, &HappyHour::quest_points, quest.points);
  edit_career(world, player).quest_points = within_growth(career_of(player).quest_points + points);
  if (points > 0)
    say_to(world, player,
           {worded<"circle.quest.points_gained", "You gain {points} quest points.">(points),
            Color::bright_green});
  award_gold(world, player, with_bonus(world, &HappyHour::gold, quest.gold));
  const std::int64_t experience = with_bonus(world, &HappyHour::experience, quest.experience);
  if (experience > 0) world.emit(ExperienceReceived{player.id, experience});
  change_experience(world, player, experience);
  if (const Thing* prize = load_item(world, quest.prize, &player))
    world.emit(ItemReceived{player.id, glimpse_of(*prize)});
}

void advance(World& world, Thing& player, const Quest& quest) {
  Career& career = edit_career(world, player);
  if (--career.quest_count > 0)
    return say_to(world, player,
                  worded<"circle.quest.advanced", "Your quest: {left} to go.">(career.quest_count));
  career.quest_count = career.quest_hours = 0;
  career.quest.reset();
  if (!quest.repeats) career.quests_done.insert(quest.vnum);
  pay_for(world, player, quest);
  const Quest* next = index_of(world).quest(quest.next);
  if (next != nullptr && next != &quest && !career_of(player).quests_done.contains(next->vnum))
    join_quest(world, player, *next);
}

/// The player's quest, if it has that goal.
const Quest* quest_to(const World& world, const Thing& player, Goal goal) {
  const Quest* quest = quest_of(world, player);
  return quest != nullptr && quest->goal == goal ? quest : nullptr;
}

std::vector<Thing*> wild_monsters_in(Place room) { return only(monsters_in(room), std::not_fn(is_charmed)); }

bool has_monster(const std::vector<Thing*>& monsters, Vnum vnum) {
  return std::ranges::any_of(
      monsters, [&](const Thing* monster) { return vnum_of(*monster) == vnum && !earns_nothing(*monster); });
}

void credit_kill(World& world, Thing& player, const Thing& victim) {
  const Quest* quest = quest_to(world, player, Goal::kill);
  if (quest != nullptr && quest->target == vnum_of(victim)) advance(world, player, *quest);
}

}  // namespace

const Quest* quest_of(const World& world, const Thing& player) {
  return index_of(world).quest(career_of(player).quest.value_or(kNoVnum));
}

Objection check_quest(const World& world, const Thing& player, const Quest& quest) {
  const Career& career = career_of(player);
  if (quest_of(world, player) != nullptr)
    return Refusal{
        worded<"circle.quest.has_one", "You have a quest already. To give it up: {!quest} leave">()};
  if (career.quests_done.contains(quest.vnum))
    return Refusal{worded<"circle.quest.done_already", "You have done that quest.">()};
  if (level_of(player) < quest.min_level || level_of(player) > quest.max_level)
    return Refusal{worded<"circle.quest.wrong_level", "That quest is for levels {least} to {most}.">(
        quest.min_level, quest.max_level)};
  if (quest.after != kNoVnum && !career.quests_done.contains(quest.after))
    return Refusal{worded<"circle.quest.another_first", "Another quest has to be done before that one.">()};
  const auto needed = index_of(world).item(quest.needs);
  if (needed && std::ranges::none_of(player.contents(),
                                     [&](const Thing* item) { return vnum_of(*item) == quest.needs; }))
    return Refusal{worded<"circle.quest.needs", "For that quest you need {item}.">(needed->name)};
  return check_storage(world);
}

void join_quest(World& world, Thing& player, const Quest& quest) {
  Career& career = edit_career(world, player);
  career.quest = quest.vnum;
  career.quest_count = std::max(quest.count, 1);
  career.quest_hours = quest.hours;
  say_to(world, player,
         {worded<"circle.quest.joined", "You take up the quest: {quest}">(quest.name), Color::bright_cyan});
  say_to(world, player, quest.briefing);
  if (quest.hours > 0)
    say_to(world, player, worded<"circle.quest.hours", "You have {hours} game hours.">(quest.hours));
}

void leave_quest(World& world, Thing& player) {
  const Quest* quest = quest_of(world, player);
  Career& career = edit_career(world, player);
  career.quest.reset();
  career.quest_count = career.quest_hours = 0;
  if (quest == nullptr) return;
  career.quest_points = within_growth(std::int64_t{career.quest_points} - quest->penalty);
  say_to(world, player,
         quest->abandoned.empty() ? Text{worded<"circle.quest.abandoned", "You give up the quest.">()}
                                  : quest->abandoned);
  if (quest->penalty > 0)
    say_to(world, player,
           worded<"circle.quest.points_lost", "You lose {points} quest points.">(quest->penalty));
}

void note_arrival(World& world, Thing& player) {
  if (const Quest* quest = quest_to(world, player, Goal::find_room);
      quest != nullptr && quest->target == vnum_of(player.place()))
    return advance(world, player, *quest);
  if (const Quest* quest = quest_to(world, player, Goal::find_monster);
      quest != nullptr && has_monster(wild_monsters_in(player.place()), quest->target))
    advance(world, player, *quest);
}

void note_kill(World& world, Thing& player, const Thing& victim) {
  if (!player.is_player() || earns_nothing(victim)) return;
  for (Thing* companion : companions_of(player)) credit_kill(world, *companion, victim);
  const Quest* quest = quest_of(world, player);
  if (quest == nullptr) return;
  if (quest->goal == Goal::kill) return credit_kill(world, player, victim);
  const std::vector<Thing*> left = wild_monsters_in(player.place());
  const bool counts =
      (quest->goal == Goal::save && left.size() == 1 && has_monster(left, quest->target)) ||
      (quest->goal == Goal::clear_room && left.empty() && vnum_of(player.place()) == quest->target);
  if (counts) advance(world, player, *quest);
}

void note_find(World& world, Thing& player, const Thing& item) {
  if (earns_nothing(item)) return;
  if (const Quest* quest = quest_to(world, player, Goal::find_item);
      quest != nullptr && quest->target == vnum_of(item))
    advance(world, player, *quest);
}

void note_gift(World& world, Thing& player, const Thing& receiver, Thing& item) {
  if (earns_nothing(item) || earns_nothing(receiver)) return;
  const Quest* quest = quest_to(world, player, Goal::return_item);
  if (quest == nullptr || quest->target != vnum_of(item) || quest->receiver != vnum_of(receiver)) return;
  purge(world, item);
  advance(world, player, *quest);
}

void count_quest_hour(World& world, Thing& player) {
  if (career_of(player).quest_hours == 0 || --edit_career(world, player).quest_hours > 0) return;
  edit_career(world, player).quest.reset();
  say_to(world, player,
         {worded<"circle.quest.expired", "The time for your quest has run out.">(), Color::yellow});
}

}  // namespace riffle::world::circle
