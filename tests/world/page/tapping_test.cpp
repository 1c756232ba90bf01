#include "tests/world/play/play.hpp"
#include "world/base/words.hpp"

// One who only ever taps the likeliest button must not be led round in circles.

namespace riffle::test {
namespace {

/// The shipped world, with the small Descent and the sturdy knight of tests/web/phone.test.js.
std::shared_ptr<const world::WorldDefs> world_for_tapping() {
  Zones zones = zones_in("conf/zones");
  std::string& descent = zones.at("packs/descent/descent.toml");
  descent = world::replaced(descent, "size = [26, 8]", "size = [12, 5]");
  descent = world::replaced(descent, "shuffle = 300", "shuffle = 9000");
  const std::string_view key = "health = \"";
  descent.insert(descent.find(key, descent.find("[classes.knight]")) + key.size(), "50");
  return defs_of(zones);
}

/// Empty once there are cards to choose from.
std::string likeliest_line(const world::Moment& moment) {
  if (std::ranges::count(moment.ways, "down", &world::Button::label) > 0) return "go down";
  for (const std::string_view label : {"Fight", "To the stairs", "Explore"}) {
    const auto button = std::ranges::find(moment.buttons, label, &world::Button::label);
    if (button != moment.buttons.end()) return button->line;
  }
  return "";
}

TEST(Tapping, ReachesTheSecondLevelOfTheDescent) {
  // On the last three, an `explore` that stopped again for loot it had seen would never get on.
  constexpr std::array<std::uint64_t, 12> kSeeds{1, 2, 3, 4, 5, 6, 7, 8, 9, 345, 604, 845};
  constexpr int kMostTaps = 300;
  const auto defs = world_for_tapping();
  for (const std::uint64_t seed : kSeeds) {
    Scenario game{defs, {.start = "town:gate", .seed = {seed}}};
    auto ada = game.join("Ada", {.map_panel = true, .topics = {.scene = true}});
    std::string line = "descent";
    Lines shown;
    for (int taps = 0; !line.empty() && taps < kMostTaps; ++taps) {
      ada.types(line);
      game.advance(seconds(30));
      for (const world::Delivery& delivery : ada.deliveries()) {
        if (const auto* moment = delivery.message.as<world::Moment>()) line = likeliest_line(*moment);
      }
      shown = ada.reads();
      // The stairs may be in sight before a way to them is.
      if (times(shown, "You know no way") > 0) line = "explore";
    }
    EXPECT_EQ(game.game().world().player(ada.id)->place().level->depth(), 2)
        << "seed " << seed << " ends with \"" << line << "\" after " << testing::PrintToString(shown);
  }
}

}  // namespace
}  // namespace riffle::test
