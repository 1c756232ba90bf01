#include "tests/support/run_bots.hpp"

#include "tests/support/tactical_bot.hpp"

namespace riffle::test {

RunOutcome bot_descends(const std::shared_ptr<const world::Atlas>& atlas, world::Seed seed,
                        const std::string& calling, Wits wits, Lines* transcript) {
  Scenario game{atlas, {.start = "town", .seed = seed}};
  RunScreen screen{game.join("Bot", {.screen_reader = true}), transcript};
  for (const std::string& line : Lines{"south", "descent", "class " + calling}) screen.act(line);
  return wits == Wits::reflex ? ReflexBot{screen}.play() : TacticalBot{screen, calling}.play();
}

}  // namespace riffle::test
