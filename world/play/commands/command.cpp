#include "world/play/commands/command.hpp"

#include "world/play/view/telling.hpp"

namespace riffle::world {

Result Call::reply(Text text) const {
  tell(world, actor, std::move(text));
  return done();
}

Result Call::attempt(const Action& action) const {
  const Objection objection = perform(world, action);
  return objection ? refused(objection->why) : took_turn();
}

Result Call::attempt_freely(const Action& action) const {
  const Objection objection = perform(world, action);
  return objection ? refused(objection->why) : done();
}

void Order::report(std::vector<std::string> lines) const { answer(world, asker, true, std::move(lines)); }

void Order::refuse(std::string why) const {
  ++world.refusals;
  answer(world, asker, false, {std::move(why)});
}

}  // namespace riffle::world
