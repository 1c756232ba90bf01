#include "world/rulesets/circle/mechanics/hours.hpp"

#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/mechanics/age.hpp"
#include "world/rulesets/circle/mechanics/fight_messages.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/pulses.hpp"
#include "world/rulesets/circle/mechanics/quests.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

constexpr int kSunrise = 5;
constexpr int kSunset = 21;
constexpr int kHarmOfPoison = 2;
/// The number of the spell, which its fight message has too.
constexpr int kNumberOfPoison = 33;

bool is_night(const World& world) { return hour_of_day(world) < kSunrise || hour_of_day(world) >= kSunset; }

void recover(World& world, Thing& creature, std::int64_t hours) {
  const Rules& rules = rules_in(world);
  const Body& body = body_of(creature);
  if (body.health < max_health(creature))
    set_health(world, creature, body.health + hours * evaluate_for(world, rules.hourly_health, creature));
  if (!creature.is_player()) return;
  if (body.mana < max_mana(creature))
    set_mana(world, creature, body.mana + hours * evaluate_for(world, rules.hourly_mana, creature));
  spend_moves(
      world, creature,
      -std::min(shift_of(creature, stats::kMovesSpent), evaluate_for(world, rules.hourly_moves, creature)));
  mark_for_presenting(world, creature);
}

void feel_needs(World& world, Thing& player) {
  const bool was_drunk = stat(player, stats::kDrunk) > 0;
  for (const std::string_view need : {stats::kHunger, stats::kThirst, stats::kDrunk})
    change_need(world, player, need, -1);
  const auto has_run_out = [&](std::string_view need) {
    return rules_of(player).stat(need) != nullptr && stat(player, need) == 0;
  };
  if (has_run_out(stats::kHunger))
    say_to(world, player, {worded<"circle.needs.hungry", "You are hungry.">(), Color::yellow});
  if (has_run_out(stats::kThirst))
    say_to(world, player, {worded<"circle.needs.thirsty", "You are thirsty.">(), Color::yellow});
  if (was_drunk && has_run_out(stats::kDrunk))
    say_to(world, player, worded<"circle.needs.sober", "Your head clears.">());
}

void burn_light(World& world, Thing& player) {
  Thing* light = worn_in(player, Slot::light);
  if (light == nullptr || !is_a(*light, ItemType::light) || values_of(*light)[2] <= 0) return;
  const int hours_left = values_of(*light)[2] - 1;
  if (hours_left <= 1) world.emit(LightBurnedLow{player.id, light->id, hours_left == 0});
  set_value(world, *light, 2, hours_left);
}

void live_an_hour(World& world, Thing& creature) {
  if (creature.is_player()) {
    count_time(world, creature);
    feel_needs(world, creature);
    burn_light(world, creature);
    count_quest_hour(world, creature);
  }
  const Position position = position_of(creature);
  if (position < Position::stunned) {
    // A monster that bleeds to death is its own cause, and so its death trigger fires.
    const std::optional<Bearer> cause = creature.monster ? std::optional<Bearer>{creature.id} : std::nullopt;
    return suffer(world, creature, position == Position::dying ? 2 : 1, FightMessage::kSuffering, cause);
  }
  recover(world, creature, 1);
  if (!has_affect(creature, Affect::poisoned)) return;
  if (!has_fight_message(world, kNumberOfPoison))
    show(world, {narration<"circle.poison.shivers", "{Actor} {actor|you=shiver|shivers} with poison.">,
                 creature.id});
  const ConditionDef* poison = find_in(world.defs->rules.conditions, "poison");
  suffer(world, creature, kHarmOfPoison, kNumberOfPoison,
         poison != nullptr ? std::optional<Bearer>{poison} : std::nullopt);
}

void live_an_hour_of_the_clock(World& world, Thing& creature) {
  if (!is_about(creature) || !is_circle(creature.place()) || creature.place().level->takes_turns()) return;
  if (creature.is_player()) count_work(cost::kInput);
  as_one_chain(world, [&] { live_an_hour(world, creature); });
}

void run_out_timers(World& world, Level& level) {
  std::vector<Thing*> due;
  for (Thing* thing : level.things.all()) {
    for_each_within(*thing, [&](Thing& each) {
      if (changes_of(each).timer_ends && timer_of(world, each) == 0) due.push_back(&each);
    });
  }
  for (Thing* item : due) {
    if (item->gone) continue;
    set_timer(world, *item, 0);
    as_one_chain(world, [&] { fire_each(world, *item, TriggerType::timer); });
  }
}

void tell_those_outdoors(World& world, const Level& level, const std::string& news) {
  const Prose line{Text{news, Color::gray}};
  for (Thing* player : level.players) {
    if (!has_flag(player->place(), RoomFlag::indoors) && !is_oblivious(*player))
      send_shared(world, *player, line);
  }
}

}  // namespace

GameDate game_date(const World& world) {
  constexpr std::int64_t kDaysInAMonth = 35;
  constexpr std::int64_t kMonthsInAYear = 17;
  const std::int64_t days = day_number(world) - 1;
  return {days % kDaysInAMonth + 1, days / kDaysInAMonth % kMonthsInAYear + 1,
          days / kDaysInAMonth / kMonthsInAYear + 1};
}

std::string sky_in_words(const World& world) {
  constexpr std::array kSkies{wording<"circle.weather.clear", "The sky is clear.">,
                              wording<"circle.weather.overcast", "The sky is overcast.">,
                              wording<"circle.weather.rain", "It is raining.">,
                              wording<"circle.weather.storm", "A thunderstorm is raging.">};
  return kSkies.at(static_cast<std::size_t>(sky_over(world)))();
}

void pass_an_hour(World& world, Level& level) {
  if (sky_over(world) != sky_over(world, 1)) tell_those_outdoors(world, level, sky_in_words(world));
  if (std::exchange(level.extensions.fill<Gloom>().is_night, is_night(world)) != is_night(world))
    tell_those_outdoors(world, level,
                        is_night(world) ? worded<"circle.time.sunset", "The sun goes down.">()
                                        : worded<"circle.time.sunrise", "The sun comes up.">());
  const auto goes_by_the_clock = [&](const Thing& thing) { return thing.creature && !level.takes_turns(); };
  do_for_each(world, level.things.all_that(goes_by_the_clock), live_an_hour_of_the_clock);
  run_out_timers(world, level);
}

void live_by_turns(World& world, Thing& creature, Ticks span) {
  Ticks& run = creature.creature->mind.extensions.fill<HourGlass>().run;
  run.count += span.count;
  if (run < length_of_hour(world) || !is_about(creature)) return;
  run.count -= length_of_hour(world).count;
  live_an_hour(world, creature);
}

void catch_up(World& world, Level& level, std::int64_t hours) {
  level.extensions.fill<Gloom>() = {.is_night = is_night(world)};
  if (level.takes_turns()) return;
  for (Thing* monster : level.things.all_that([](const Thing& thing) { return thing.monster != nullptr; }))
    recover(world, *monster, hours);
}

}  // namespace riffle::world::circle
