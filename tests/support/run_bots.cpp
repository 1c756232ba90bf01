#include "tests/support/run_bots.hpp"

#include "tests/support/tactical_bot.hpp"

namespace riffle::test {

RunOutcome bot_descends(const std::shared_ptr<const world::WorldDefs>& defs, world::Seed seed,
                        const std::string& class_id, Wits wits, Lines* transcript) {
  Scenario game{defs, {.start = "town", .seed = seed}};
  RunScreen screen{game.join("Bot", {.screen_reader = true}), transcript};
  for (const std::string& line : Lines{"south", "descent", "class " + class_id}) screen.act(line);
  return wits == Wits::reflex ? ReflexBot{screen}.play() : TacticalBot{screen, class_id}.play();
}

}  // namespace riffle::test
