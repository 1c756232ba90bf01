#include "world/turns/scheduler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/commands/stepping.hpp"
#include "world/rules/carrying.hpp"
#include "world/rules/fighting.hpp"
#include "world/rules/instances.hpp"
#include "world/rules/presence.hpp"
#include "world/rules/resets.hpp"
#include "world/rules/shows.hpp"
#include "world/rules/spawning.hpp"
#include "world/sight/sight.hpp"
#include "world/state/stats.hpp"
#include "world/turns/clocks.hpp"
#include "world/view/presenting.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr Ticks kStepTime{2};
constexpr int kFreeCommandsATick = 4;
constexpr std::size_t kLongestExpansion = 4096;

/// Replaces an alias at the front of the queue with its parts. Returns false if they do not fit.
bool expand_alias(const World& world, Thing& player) {
  std::vector<QueuedLine>& queue = seat_of(player).queue;
  const auto& aliases = player.character->preferences.aliases;
  if (aliases.empty() || queue.front().expanded) return true;
  const auto [word, args] = first_word(queue.front().text);
  const auto alias = aliases.find(lowercase(word));
  if (alias == aliases.end()) return true;

  std::vector<QueuedLine> parts;
  for (std::string_view rest = alias->second; !rest.empty();) {
    const std::string_view part = rest.substr(0, rest.find(';'));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    parts.push_back({.text = replaced(part, "$*", args), .expanded = true, .continues = !parts.empty()});
    if (parts.back().text.size() > kLongestExpansion) return false;
  }
  if (alias->second.find("$*") == std::string::npos && !args.empty())
    parts.back().text += fmt::format(" {}", args);
  if (parts.size() > 1 && std::ssize(queue) - 1 + std::ssize(parts) > world.settings.queued_commands)
    return false;
  queue.erase(queue.begin());
  queue.insert(queue.begin(), parts.begin(), parts.end());
  return true;
}

/// One player's turns. Each function that acts ends a step.
class PlayerClock {
 public:
  PlayerClock(World& world, const CommandSet& commands, Thing& player)
      : world_(world), commands_(commands), player_(player), body_(*player.creature) {}

  void run() {
    while (is_seated(player_)) {
      wake_at_.reset();
      if (!try_queue() && !try_acting_unbidden()) break;
    }
    world_.agenda.cancel(body_.next_act);
    if (is_seated(player_) && wake_at_) rouse(world_, player_, *wake_at_);
  }

 private:
  [[nodiscard]] Seat& seat() const { return seat_of(player_); }

  bool is_time(Tick at) {
    if (at > world_.now) wake_at_ = std::min(wake_at_.value_or(at), at);
    return at <= world_.now;
  }

  [[nodiscard]] Ticks speech_cost() const {
    return {std::max<std::int64_t>(kTicksPerSecond / world_.settings.speech_per_second, 1)};
  }

  bool may_speak() {
    if (is_time({seat().speech_paid_until.count - (world_.settings.speech_burst - 1) * speech_cost().count}))
      return true;
    if (!std::exchange(seat().told_of_slowing, true))
      tell(world_, player_,
           {"You are speaking too fast, so your lines will come more slowly.", Color::yellow});
    return false;
  }

  bool has_free_command_left() {
    return seat().free_commands_at != world_.now || seat().free_commands < kFreeCommandsATick ||
           is_time(world_.now + Ticks{1});
  }

  bool try_queue() {
    if (seat().awaits_answer || seat().awaits_keys) return false;
    if (seat().walk)
      return has_free_command_left() && is_time(body_.ready_at) &&
             perform(true, [&] { return continue_walk({world_, commands_, player_, {}}); });
    if (seat().queue.empty() || !has_free_command_left()) return false;

    const Intent intent = expand_alias(world_, player_)
                              ? commands_.interpret(player_, seat().queue.front().text)
                              : Intent{.objection = "That alias would overfill your queue."};
    const Pace pace = intent.command != nullptr ? intent.command->pace : Pace::free;
    if ((pace == Pace::turn && !is_time(body_.ready_at)) || (pace == Pace::speech && !may_speak()))
      return false;
    if (pace == Pace::speech) {
      seat().told_of_slowing &= seat().speech_paid_until > world_.now;
      seat().speech_paid_until = std::max(seat().speech_paid_until, world_.now) + speech_cost();
    }
    seat().queue.erase(seat().queue.begin());
    if (intent.command == nullptr || intent.command->name != "more") seat().more.clear();
    if (pace == Pace::turn) {
      seat().resting = false;
      if (seat().keys) seat().keys->log.clear();
      if (seat().watching != nullptr) stop_watching(world_, player_);
    }
    ++world_.commands;
    return perform(true, [&] { return carry_out(world_, commands_, player_, intent); });
  }

  /// In `realtime`, a fight or a rest goes on while nothing is typed.
  bool try_acting_unbidden() {
    Thing* foe = engaged_foe(world_, player_);
    if (foe == nullptr && !seat().resting) return false;
    if (foe != nullptr) stop_watching(world_, player_);
    if (!is_time(body_.ready_at)) return false;
    if (foe != nullptr && check(world_, Strike{player_, *foe}))
      return is_time(world_.now + player_.place.level->zone->round);
    return perform(false, [&] {
      if (foe != nullptr) apply(world_, Strike{player_, *foe});
      if (foe == nullptr && !rest_once(world_, player_)) {
        seat().resting = false;
        tell(world_, player_, "You feel rested.");
      }
      return took_turn();
    });
  }

  template <class Deed>
  bool perform(bool was_asked_for, const Deed& deed) {
    pass_time(world_, player_);
    seat().owes_prompt |= was_asked_for;
    touch(world_, player_);
    const Place from = player_.place;
    const Outcome outcome = deed();
    if (is_seated(player_)) account_for(outcome, from);
    end_step(world_);
    if (was_asked_for && is_seated(player_)) present(world_, player_);
    return true;
  }

  void account_for(const Outcome& outcome, Place from) {
    if (outcome.kind == Outcome::Kind::refused) {
      ++world_.refusals;
      tell(world_, player_, outcome.why);
    }
    if (outcome.kind != Outcome::Kind::took_turn) {
      seat().free_commands =
          std::exchange(seat().free_commands_at, world_.now) == world_.now ? seat().free_commands + 1 : 1;
      return;
    }
    const Level& level = *player_.place.level;
    const bool takes_a_round =
        !level.takes_turns() &&
        (body_.last_struck_out == world_.now || seat().resting || engaged_foe(world_, player_) != nullptr);
    body_.ready_at = world_.now + (takes_a_round ? level.zone->round : kStepTime);
    seat().last_turn = world_.now;
    spend_turn(world_, player_);
    answer_turn(world_, player_, from);
    if (player_.place.level->grid() == nullptr) return;
    seat().view_changed = true;
    // In line mode the picture is printed again only if it can have changed.
    if (!seat().keys && !seat().wants_picture && player_.place.level->takes_turns()) {
      seat().wants_picture = body_.last_struck_out == world_.now ||
                             std::ranges::any_of(things_in_sight(player_), [](const Thing* thing) {
                               return thing->monster != nullptr;
                             });
    }
  }

  World& world_;
  const CommandSet& commands_;
  Thing& player_;
  Creature& body_;
  std::optional<Tick> wake_at_;
};

void run_task(World& world, const CommandSet& commands, const Task& task) {
  switch (task.kind) {
    case Task::Kind::act:
      return task.thing->is_player() ? PlayerClock{world, commands, *task.thing}.run()
                                     : run_monster(world, *task.thing);
    case Task::Kind::time_out_link:
      return dismiss(world, *task.thing, {});
    case Task::Kind::warn_of_reset:
      return warn_of_reset(world, *task.level);
    case Task::Kind::reset:
      return run_timed_reset(world, *task.level);
    case Task::Kind::sweep:
      return sweep(world, *task.level);
    case Task::Kind::trickle:
      return trickle(world, *task.level);
    case Task::Kind::expire_instance:
      return close_instance(world, task.level->key.instance);
  }
}

}  // namespace

void submit(World& world, const CommandSet& commands, Thing& player, QueuedLine line) {
  Seat& seat = seat_of(player);
  if (const std::string_view word = trimmed(line.text); word.size() == 4 && lowercase(word) == "stop") {
    seat.queue.clear();
    seat.walk.reset();
  } else if (std::ssize(seat.queue) >= world.settings.queued_commands) {
    return tell(world, player, {"Your queue is full, so that line was dropped.", Color::yellow});
  }
  seat.queue.push_back(std::move(line));
  PlayerClock{world, commands, player}.run();
}

void run_due(World& world, const CommandSet& commands) {
  while (const auto task = world.agenda.take(world.now)) {
    run_task(world, commands, *task);
    end_step(world);
  }
}

}  // namespace riffle::world
