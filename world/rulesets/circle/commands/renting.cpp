// Receptionists and cryogenicists. Nothing is charged, since a player who quits anywhere keeps everything.

#include "world/engine/rules/fighting.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

Command reception_command(const std::string& name, std::string help,
                          Result (*serve)(const Call&, Thing& receptionist)) {
  return {.name = name, .help = std::move(help), .run = [serve](const Call& call) {
            Thing* receptionist = special_at_hand(call.actor, Special::receptionist);
            if (receptionist == nullptr || !receptionist->monster)
              return call.reply(
                  worded<"circle.answers.rent",
                         "There is no rent here. You can {!quit} anywhere, and keep all that you have.">());
            if (!is_awake(*receptionist) || !sees(*receptionist, call.actor))
              return refused(worded<"circle.rent.unnoticed", "{Receptionist:the} does not notice you.">(
                  name_seen_by(*receptionist, call.actor)));
            return serve(call, *receptionist);
          }};
}

Result offer_lodging(const Call& call, Thing& receptionist) {
  confide(call.world, receptionist, call.actor,
          worded<"circle.rent.offer",
                 "It costs nothing. Whether you {!rent} here or {!quit} elsewhere, you keep everything.">());
  return done();
}

Result take_lodging(const Call& call, Thing& receptionist) {
  if (call.me().guest)
    return refused(worded<"circle.rent.guest", "Guests are not saved, so nothing can be kept for you.">());
  if (!is_under_attack(call.world, call.actor))
    show(call.world, {narration<"circle.rent.shown_in", "{Actor} shows {target} to a quiet room.">,
                      receptionist.id, call.actor.id});
  return as_usual(call, "quit", "");
}

}  // namespace

std::vector<Command> rent_commands() {
  return {
      reception_command("offer", "Ask a receptionist what a room costs.", offer_lodging),
      reception_command("rent", "At a reception, leave the game. You come back there with all that you have.",
                        take_lodging)};
}

}  // namespace riffle::world::circle
