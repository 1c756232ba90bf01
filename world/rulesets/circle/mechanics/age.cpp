#include "world/rulesets/circle/mechanics/age.hpp"

#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

/// There are 17 months of 35 days.
constexpr std::int64_t kDaysInAYear = 595;

/// It lasts as long as a player's visit.
struct PlayClock {
  std::optional<Tick> counted_until;
};

/// In a run or a closed zone, the life that lasts is the one that waits outside.
template <class Record>
auto& lasting_extensions(Record& record) {
  if (record.run) return record.run->outside.extensions;
  return record.trial ? record.trial->outside.extensions : record.extensions;
}

const Career& lasting_career(const Thing& player) {
  return lasting_extensions(record_of(player)).get<Career>();
}

Career& edit_lasting_career(World& world, Thing& player) {
  return lasting_extensions(world.ledger.edit_record(player)).fill<Career>();
}

std::int64_t days_lived(const World& world, const Thing& player) {
  const Ticks lived = world.now - lasting_career(player).born.value_or(world.now);
  return std::max<std::int64_t>(lived.count, 0) / world.defs->rules.own.day.count;
}

int birthdays_had(const World& world, const Thing& player) {
  return within_growth(days_lived(world, player) / kDaysInAYear);
}

Ticks uncounted_time(const World& world, const Thing& player) {
  return world.now - player.creature->mind.extensions.get<PlayClock>().counted_until.value_or(world.now);
}

}  // namespace

int age_of(const World& world, const Thing& creature) {
  const int age = stat(creature, kAge);
  return creature.is_player() ? age + birthdays_had(world, creature) - career_of(creature).birthdays : age;
}

void set_age(World& world, Thing& player, int years) {
  shift_stat(world, player, kAge, std::int64_t{years} - age_of(world, player));
}

bool has_birthday(const World& world, const Thing& player) {
  return days_lived(world, player) % kDaysInAYear == 0;
}

Ticks time_played(const World& world, const Thing& player) {
  return {lasting_career(player).played.count + uncounted_time(world, player).count};
}

Date last_seen(const Thing& player) { return lasting_career(player).last_seen; }

void count_time(World& world, Thing& player) {
  std::optional<Tick>& counted_until = player.creature->mind.extensions.fill<PlayClock>().counted_until;
  if (!counted_until) counted_until = world.now;
  // Nothing that a player is told would reach them until this was saved.
  if (world.storage_stalled) return;

  const Ticks played = time_played(world, player);
  const int birthdays = birthdays_had(world, player);
  counted_until = world.now;
  Career& career = edit_lasting_career(world, player);
  career.played = played;
  if (!career.born) career.born = world.now;
  if (!is_unseen_staff(player)) career.last_seen = world.today;
  const bool has_aged = std::exchange(career.birthdays, birthdays) < birthdays;
  if (has_aged && has_birthday(world, player) && !has_borrowed_life(player))
    say_to(world, player,
           {worded<"circle.age.birthday", "It is your birthday. You are {age} today.">(age_of(world, player)),
            Color::bright_green});
}

void stop_counting_time(World& world, Thing& player) {
  count_time(world, player);
  player.creature->mind.extensions.fill<PlayClock>().counted_until.reset();
}

}  // namespace riffle::world::circle
