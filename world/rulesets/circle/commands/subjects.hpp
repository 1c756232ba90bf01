#pragma once

// Each file of this folder declares the commands of one subject.

#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"

namespace riffle::world::circle {

std::vector<Command> sight_commands();
std::vector<Command> status_commands();
std::vector<Command> who_commands();
std::vector<Command> posture_commands();
std::vector<Command> toggle_commands();
std::vector<Command> way_commands();
std::vector<Command> lock_commands();
std::vector<Command> gear_commands();
std::vector<Command> meal_commands();
std::vector<Command> battle_commands();
std::vector<Command> stealth_commands();
std::vector<Command> magic_commands();
std::vector<Command> shop_commands();
std::vector<Command> service_commands();
std::vector<Command> house_commands();
std::vector<Command> rent_commands();
std::vector<Command> writing_commands();
std::vector<Command> talk_commands();
std::vector<Command> grouping_commands();
std::vector<Command> reporting_commands();
std::vector<Command> happy_hour_commands();
std::vector<Command> quest_commands();
std::vector<Command> trial_commands();
std::vector<Command> attaching_commands();
std::vector<Command> help_commands();

/// One that takes a turn, and that a monster can give.
inline Command turn_command(std::string name, std::string usage, std::string help,
                            std::function<Result(const Call&)> run) {
  return {.name = std::move(name),
          .pace = Pace::turn,
          .given_by = GivenBy::any_creature,
          .usage = std::move(usage),
          .help = std::move(help),
          .run = std::move(run)};
}
/// One that takes a turn, for players only.
inline Command players_turn_command(std::string name, std::string usage, std::string help,
                                    std::function<Result(const Call&)> run) {
  Command command = turn_command(std::move(name), std::move(usage), std::move(help), std::move(run));
  command.given_by = GivenBy::any_player;
  return command;
}
/// One that only shows or sets something. Words after it are passed over, as tbaMUD has it.
inline Command query(std::string name, std::string usage, std::string help,
                     std::function<Result(const Call&)> run) {
  return {.name = std::move(name),
          .given_by = GivenBy::any_player,
          .usage = std::move(usage),
          .help = std::move(help),
          .run = std::move(run)};
}

/// Whether `typed` is one of the words, or the start of one. Nothing typed abbreviates none.
bool abbreviates_one_of(std::string_view typed, WordList words);

/// Has the usual command of that name carry the call out.
Result as_usual(const Call& call, std::string_view name);
inline Result as_usual(const Call& call, std::string_view name, std::string_view args) {
  return as_usual({call.world, call.commands, call.actor, args}, name);
}

/// The line is the social's id, and then whom it is for.
Result make_social(const Call& call);
/// Adds a line to what the player is writing, or ends that.
Result go_on_writing(const Call& call);
/// Nothing, unless the words are about a board that is at hand.
std::optional<Result> look_at_board(const Call& call);
std::optional<Result> take_down_notice(const Call& call);
/// A price in a list of wares, with the blanks before it. It is empty if the game hides money.
std::string price_column(Gold price);

/// Nothing, unless this is a pet shop.
std::optional<Result> list_pets(const Call& call);
std::optional<Result> buy_pet(const Call& call);
/// If the actor has learned the skill, `aim` is to say what it is for, and to attempt it.
Result try_skill(const Call& call, std::string_view id, const std::function<Result(Cast)>& aim);
/// For one that is not aimed.
Result try_skill(const Call& call, std::string_view id);
/// The others in the actor's room, or on a grid those in sight.
std::vector<Thing*> creatures_around(const Thing& actor);

}  // namespace riffle::world::circle
