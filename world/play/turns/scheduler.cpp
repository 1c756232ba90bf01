#include "world/play/turns/scheduler.hpp"

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/resting.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/budgets.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/aliases.hpp"
#include "world/play/commands/asking.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/play/commands/secrets.hpp"
#include "world/play/commands/stepping.hpp"
#include "world/play/shows/shows.hpp"
#include "world/play/turns/clocks.hpp"
#include "world/play/view/presenting.hpp"
#include "world/play/view/snooping.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr Ticks kStepTime{2};
constexpr int kFreeCommandsATick = 4;

/// Whether the player's lines go to a script's question or to a draft, and so are no commands.
bool is_dictating(const Thing& player) {
  return connection_of(player).draft || is_being_asked(player) || is_being_created(player);
}

/// Replaces an alias at the front of the queue with its parts. Returns false if they do not fit.
bool expand_first_line(const World& world, const Thing& player) {
  std::list<QueuedLine>& queue = connection_of(player).queue;
  const auto& aliases = preferences_of(player).aliases;
  if (aliases.empty() || queue.front().expanded || connection_of(player).draft) return true;
  const auto [word, args] = first_word(queue.front().text);
  const auto alias = aliases.find(lowercase(word));
  if (alias == aliases.end()) return true;

  const auto lines = expand_alias(alias->second, args);
  if (!lines ||
      (lines->size() > 1 && std::ssize(queue) - 1 + std::ssize(*lines) > world.settings.queued_commands))
    return false;
  std::vector<QueuedLine> parts;
  for (const std::string& line : *lines)
    parts.push_back({.text = line, .expanded = true, .continues = !parts.empty()});
  queue.pop_front();
  queue.insert(queue.begin(), parts.begin(), parts.end());
  return true;
}

/// `!` stands for the last line that was typed, unless that held a secret.
void recall_or_keep(const Thing& player, QueuedLine& line) {
  std::string& last = connection_of(player).last_line;
  if (line.from_key || is_dictating(player)) return;
  if (line.secrecy != Secrecy::none) {
    last.clear();
  } else if (trimmed(line.text) == "!" && !preferences_of(player).aliases.contains("!")) {
    line.text = last;
  } else if (!line.text.empty()) {
    last = line.text;
  }
}

/// Nearly every line leaves its queue at once, so one node serves them all.
void enqueue(World& world, std::list<QueuedLine>& queue, QueuedLine line) {
  if (world.spare_line.empty()) return queue.push_back(std::move(line));
  world.spare_line.front() = std::move(line);
  queue.splice(queue.end(), world.spare_line);
}

QueuedLine dequeue(World& world, std::list<QueuedLine>& queue) {
  world.spare_line.clear();
  world.spare_line.splice(world.spare_line.end(), queue, queue.begin());
  return std::exchange(world.spare_line.front(), {});
}

bool jumps_the_queue(const CommandSet& commands, const Thing& player, std::string_view line) {
  // Between the questions of a creation, all other lines wait.
  if (is_being_created(player) && !is_being_asked(player)) return is_line_to_quit(line);
  if (is_dictating(player) || line.find(' ') != std::string_view::npos) return false;
  const Command* command = commands.typed_as(folded(line));
  return command != nullptr && command->name == "stop";
}

/// One player's turns. Each function that acts ends a step.
class PlayerClock {
 public:
  PlayerClock(World& world, const CommandSet& commands, Thing& player)
      : world_(world), commands_(commands), player_(player), timing_(player.creature->timing) {}

  void run() {
    while (is_online(player_)) {
      wake_at_.reset();
      const WorkMeter meter;
      const std::uint64_t notices = world_.notices;
      const bool has_acted = try_queue() || try_acting_unbidden();
      pay_for(meter.reading(), world_.notices - notices);
      if (!has_acted) break;
    }
    world_.agenda.cancel(timing_.next_act);
    if (is_online(player_) && wake_at_) schedule(world_, player_, *wake_at_);
  }

 private:
  [[nodiscard]] Visit& visit() const { return visit_of(player_); }
  [[nodiscard]] Connection& connection() const { return connection_of(player_); }
  [[nodiscard]] Screen& screen() const { return screen_of(player_); }

  void pay_for(Work work, std::uint64_t notices) {
    charge(world_, player_, work, notices);
    if (work >= world_.settings.work * kTicksPerSecond)
      tell(world_, player_,
           {worded<"queue.heavy_work",
                   "That was heavy work for the server, so your next command will wait a moment.">(),
            Color::gray});
  }

  bool is_time(Tick at) {
    if (at > world_.now) wake_at_ = std::min(wake_at_.value_or(at), at);
    return at <= world_.now;
  }

  bool may_speak() {
    if (is_time(next_chance_to_speak(world_, player_))) return true;
    if (!std::exchange(connection().told_of_slowing, true))
      tell(
          world_, player_,
          {worded<"queue.speech_slowed", "You are speaking too fast, so your lines will come more slowly.">(),
           Color::yellow});
    return false;
  }

  bool has_budget_left() {
    if (!is_time(next_chance(world_, player_))) return false;
    return connection().free_commands_at != world_.now || connection().free_commands < kFreeCommandsATick ||
           is_time(world_.now + Ticks{1});
  }

  bool waits_as_costly(const Intent& intent, Pace pace) {
    const Tick chance = next_chance_of_costly(world_);
    if (chance <= world_.now) return false;
    const bool is_an_action = pace != Pace::free || (intent.command != nullptr &&
                                                     intent.command->given_by == GivenBy::any_creature);
    const bool may_be_costly = (pace == Pace::speech && has_great_audience(world_)) ||
                               ((is_an_action || !intent.args.empty()) && is_among_many_things(player_));
    return may_be_costly && !is_time(chance);
  }

  /// Returns whether the first line of the queue can be taken now.
  bool has_a_line() {
    std::list<QueuedLine>& queue = connection().queue;
    if (!is_being_asked(player_) && !is_being_created(player_)) return !queue.empty();
    // What a key, an alias or a leader has put in the queue was never meant as an answer.
    if (std::erase_if(queue, [](const QueuedLine& line) {
          return line.expanded && line.secrecy == Secrecy::none;
        }) > 0) {
      screen().owes_prompt = true;
      mark_for_presenting(world_, player_);
    }
    return !queue.empty() && (is_being_asked(player_) || is_line_to_quit(queue.front().text));
  }

  Intent next_intent() {
    if (is_being_asked(player_) || is_being_created(player_)) {
      // An answer that was typed ahead has been kept for `!`.
      if (connection().last_line == connection().queue.front().text) connection().last_line.clear();
      return interpret_answer(commands_, player_, connection().queue.front());
    }
    if (connection().has_lost_a_question)
      return interpret_after_lost_question(commands_, connection().queue.front());
    if (connection().queue.front().secrecy == Secrecy::withheld)
      return {.objection = worded<"queue.would_leave_a_password",
                                  "That would leave a password where others could find it, so it was not "
                                  "done. Type such a command by itself.">()};
    if (!expand_first_line(world_, player_))
      return {.objection = worded<"queue.alias_too_long", "That alias would overfill your queue.">()};
    const QueuedLine& line = connection().queue.front();
    Intent intent = commands_.interpret_typed(world_, player_, line.text);
    if (!line.secret.empty() && !intent.declared) {
      // What was cut out as a password stays out of every record, even if it is the game's after all.
      if (auto of_game = commands_.interpret_as_the_games(world_, player_, line.text + " " + line.secret))
        return *std::move(of_game);
    }
    intent.secret = line.secret;
    return intent;
  }

  bool try_queue() {
    if (is_kept_waiting(connection()) || connection().awaits_keys) return false;
    if (connection().walk) {
      if (!has_budget_left() || !is_time(timing_.ready_at)) return false;
      take_step(true, "a walk", [&] { return continue_walk({world_, commands_, player_, {}}); });
      return true;
    }
    if (connection().queue.empty()) connection().search.reset();
    if (!has_a_line() || !has_budget_left()) return false;

    const Intent intent = next_intent();
    const Pace pace = intent.pace();
    if (waits_as_costly(intent, pace)) return false;
    if ((pace == Pace::turn && !is_time(timing_.ready_at)) || (pace == Pace::speech && !may_speak()))
      return false;
    if (pace == Pace::speech) {
      connection().told_of_slowing &= visit().speech_paid_until > world_.now;
      charge_for_speech(world_, player_, intent.declared ? intent.intercepted : intent.args);
    }
    QueuedLine line = dequeue(world_, connection().queue);
    const std::string_view name = intent.command != nullptr ? std::string_view{intent.command->name} : "";
    if (name != "more") screen().more.clear();
    if (pace == Pace::turn) {
      timing_.is_resting = false;
      if (screen().keys) screen().keys->log.clear();
      stop_watching(world_, player_);
    }
    const bool is_snooped = !visit().snoopers.empty();
    const bool is_hidden = is_snooped && may_tell_a_secret(world_, player_, intent, line);
    if (is_snooped && !connection().search && !line.text.empty())
      show_typed_to_snoopers(world_, player_,
                             is_hidden || is_being_asked(player_) ? "(not shown)" : line.text);
    const Unsnooped hiding{is_hidden ? &player_ : nullptr};
    take_step(true, name, [&] { return give_command(intent, std::move(line)); });
    return true;
  }

  Result give_command(const Intent& intent, QueuedLine line) {
    if (visit().tape) record(intent, line);
    connection().procession = line.procession;
    connection().last_asked_about = std::exchange(connection().asked_about, {});
    connection().has_said_yes = false;
    Result result = carry_out(world_, commands_, player_, intent);
    if (is_online(player_)) connection().procession = {};
    if (result.kind == Result::Kind::refused) {
      if (!intent.declared && intent.command == nullptr) {
        note_untaken(world_, &player_, line.text);
      } else if (!intent.declared && intent.command->role != Role::player) {
        note_untaken(world_, &player_, intent.args);
      }
    }
    // A walk goes on by itself, and any other unfinished command is given again.
    if (result.kind == Result::Kind::unfinished && !connection().walk) {
      line.expanded = line.continues = true;
      connection().queue.push_front(std::move(line));
    } else {
      ++world_.commands;
    }
    return result;
  }

  /// A test's player has no role, and what was said in confidence is not for a file. Nor is a line that no
  /// command takes, which may be a password.
  void record(const Intent& intent, const QueuedLine& line) const {
    if (intent.declared && intent.declared->role != Role::player) return;
    const Command* command = intent.command;
    const bool is_for_a_test = command != nullptr && (command->role == Role::player &&
                                                      !command->secret_after && command->name != "tell" &&
                                                      command->name != "reply" && command->name != "mail");
    const bool is_resumed = connection().search != nullptr;
    if ((is_for_a_test || !intent.intercepted.empty()) && line.secrecy == Secrecy::none && !is_resumed)
      visit().tape->add_typed(world_.now, line.text);
  }

  /// In `realtime`, a fight or a rest goes on while nothing is typed.
  bool try_acting_unbidden() {
    Thing* foe = engaged_foe(world_, player_);
    if (foe == nullptr && !timing_.is_resting) return false;
    if (foe != nullptr) stop_watching(world_, player_);
    if (!is_time(timing_.ready_at)) return false;
    if (foe != nullptr && objection_to(world_, Strike{player_, *foe}))
      return is_time(world_.now + round_in(*player_.place().level));
    take_step(false, "a round", [&] {
      if (foe == nullptr) {
        rest_once(world_, player_);
      } else if (const Objection objection = perform(world_, Strike{player_, *foe})) {
        tell(world_, player_, objection->why);
      }
      return took_turn();
    });
    return true;
  }

  template <class Step>
  void take_step(bool was_asked_for, std::string_view what, const Step& step) {
    count_work(cost::kInput);
    const std::uint64_t faults = world_.faults;
    screen().owes_prompt |= was_asked_for;
    mark_for_presenting(world_, player_);
    try {
      pass_time(world_, player_);
      run_consequences(world_);
      const Place from = player_.place();
      const Result result = step();
      run_consequences(world_);
      if (is_online(player_)) account_for(result, from);
    } catch (const std::exception& error) {
      note_fault(world_, "\"" + std::string{what} + "\" by " + player_.character->name, error);
      if (is_online(player_)) stop_everything();
      run_consequences(world_);
    }
    if (world_.faults != faults)
      tell(world_, player_,
           {worded<"queue.server_bug", "That went wrong, through a bug in the server. It has been logged.">(),
            Color::bright_red});
    end_step(world_);
    if (was_asked_for && is_online(player_)) present(world_, player_);
  }

  /// So that what has failed is not tried again at once, and nothing waits for it to finish.
  void stop_everything() {
    connection().walk.reset();
    connection().awaits_answer = false;
    timing_.is_resting = false;
    timing_.ready_at = world_.now + kStepTime;
  }

  void account_for(const Result& result, Place from) {
    if (result.kind == Result::Kind::unfinished) return;
    connection().search.reset();
    if (result.kind == Result::Kind::refused) {
      ++world_.refusals;
      if (!was_already_told(result.why)) tell(world_, player_, result.why);
    }
    if (result.kind != Result::Kind::took_turn) {
      if (std::exchange(connection().free_commands_at, world_.now) != world_.now)
        connection().free_commands = 0;
      ++connection().free_commands;
      return;
    }
    const Level& level = *player_.place().level;
    const bool struck_out = player_.creature->fight.last_struck_out == world_.now;
    const bool takes_a_round = !level.takes_turns() && mechanics_of(player_).takes_a_round(world_, player_);
    const int slowness = slowness_of(player_);
    // The action itself may have asked for longer.
    timing_.ready_at = std::max(
        timing_.ready_at, world_.now + Ticks{(takes_a_round ? round_in(level) : kStepTime).count * slowness});
    visit().last_turn = world_.now;
    // The step into a run is no turn of it.
    if (is_in_run(player_) && from.level != &level) return redraw_after_turn(false);
    if (world_.scripts.heeds_turns) world_.emit(TurnTaken{player_.id});
    // Where time passes by turns, a slow player's move takes several, and so does an action that has a lag.
    const int turns_owed = std::exchange(timing_.turns_owed, 0);
    for (int turns = level.takes_turns() ? slowness + turns_owed : 1; turns > 0; --turns) {
      spend_turn(world_, player_);
      run_consequences(world_);
      answer_turn(world_, player_, from);
      mechanics_of(player_).after_turn(world_, player_);
      run_consequences(world_);
    }
    if (player_.place().level->grid() != nullptr) redraw_after_turn(struck_out);
  }

  void redraw_after_turn(bool struck_out) {
    screen().view_changed = true;
    redraw_for_spectators(world_, player_);
    // In line mode the picture is printed again only if it can have changed.
    if (screen().keys || screen().wants_picture || !player_.place().level->takes_turns()) return;
    screen().wants_picture =
        struck_out || std::ranges::any_of(things_in_sight(player_),
                                          [](const Thing* thing) { return thing->monster != nullptr; });
  }

  World& world_;
  const CommandSet& commands_;
  Thing& player_;
  Timing& timing_;
  std::optional<Tick> wake_at_;
};

}  // namespace

void submit(World& world, const CommandSet& commands, Thing& player, QueuedLine line) {
  Connection& connection = connection_of(player);
  recall_or_keep(player, line);
  const std::string_view own_stop = customs_of(player).word_for_stop;
  if (!own_stop.empty() && line.text == own_stop && !is_dictating(player)) line.text = line_for("stop");
  if (jumps_the_queue(commands, player, trimmed(line.text))) {
    connection.queue.clear();
    connection.walk.reset();
    connection.search.reset();
  } else if (std::ssize(connection.queue) >= world.settings.queued_commands) {
    return tell(world, player,
                {worded<"queue.full", "Your queue is full, so that line was dropped.">(), Color::yellow});
  }
  enqueue(world, connection.queue, std::move(line));
  PlayerClock{world, commands, player}.run();
}

void run_player(World& world, const CommandSet& commands, Thing& player) {
  PlayerClock{world, commands, player}.run();
}

}  // namespace riffle::world
