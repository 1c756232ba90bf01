#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/play/commands/command.hpp"

// Recording a test while playing.

namespace riffle::world {
namespace {

bool is_test_name(std::string_view name) {
  constexpr std::size_t kLongestName = 60;
  return name.size() <= kLongestName && !name.starts_with('-') &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

/// The test begins with a new character, so it is given where the builder stands and what they have.
std::string opening_for(const Thing& builder) {
  const std::string& name = builder.character->name;
  const SavedPlace here = saved_form(builder.place());
  std::string opening = fmt::format("start {}:{}\n", here.level.zone, here.spot);
  if (builder.amount() > 0) opening += fmt::format("{} has: {} gold\n", name, builder.amount());
  for (const Thing* item : builder.contents()) {
    if (item->item && !item->item.kind().is_orphan)
      opening += fmt::format("{} has: {}\n", name, item->item->key);
  }
  return opening;
}

/// The server tries it, and writes the file.
Result finish_tape(const Call& call) {
  World& world = call.world;
  const std::unique_ptr<Tape> tape = std::move(call.visit().tape);
  if (!tape->has_commands()) return call.reply("You gave no command, so there is nothing to keep.");
  if (tape->is_full()) call.reply("That was too long, so only its first part is kept.");
  const Ticket ticket = world.last_ticket = world.last_ticket.next();
  world.host_requests[ticket] = {.player = call.actor.id};
  world.outbox.host_requests.push_back({ticket, call.me().id, kKeepTest, tape->name + "\n" + tape->text()});
  call.connection().awaits_answer = true;
  return done();
}

Result record(const Call& call) {
  const std::string name = lowercase(call.args);
  std::unique_ptr<Tape>& tape = call.visit().tape;
  if ((name == "stop" || name == "cancel") && !tape)
    return refused("You are not recording. To begin: record NAME");
  if (name == "stop") return finish_tape(call);
  if (name == "cancel") {
    tape.reset();
    return call.reply("You stop recording, and keep nothing.");
  }
  if (tape) return refused(fmt::format("You are recording {}. To keep it: record stop", tape->name));
  if (name.empty()) return wrong_usage();
  if (!is_test_name(name)) return refused("A test's name has only letters, digits, - and _.");
  tape = std::make_unique<Tape>(name, call.me().name, opening_for(call.actor), call.world.now);
  return call.reply(fmt::format(
      "What you type and read from now on is recorded. To keep it as {}.play: record stop", name));
}

}  // namespace

std::vector<Command> taping_commands() {
  return {{.name = "record",
           .role = Role::builder,
           .usage = "record NAME | stop | cancel",
           .help = "Record what you type and read as a test for riffle test, in the zones folder.",
           .run = record}};
}

}  // namespace riffle::world
