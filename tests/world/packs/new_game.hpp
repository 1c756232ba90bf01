#pragma once

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "tests/support/circle_worlds.hpp"
#include "tests/support/scenario.hpp"

namespace riffle::test {

/// The game that `riffle new` makes, with one pack. Its players have the commands `mint AMOUNT` and
/// `conjure ITEM COUNT`.
class NewGameWithAPack : public testing::Test {
 protected:
  explicit NewGameWithAPack(std::string pack) : pack_(std::move(pack)) {}

  [[nodiscard]] Zones zones_with(const std::string& options) const {
    Zones zones = zones_in("server/cli/starter/zones");
    zones["options.toml"] = "[packs." + pack_ + "]\n" + options;
    zones["options.lua"] = R"(
      world:command('mint', function(e) e.actor:give_gold(tonumber(e.args)) end)
      world:command('conjure', function(e)
        local id, count = e.args:match('(%S+) (%d+)')
        for _ = 1, tonumber(count) do e.actor:give_item(id) end
      end))";
    return with_packs(std::move(zones), {pack_});
  }

  void set_options(const std::string& options) {
    game_.reload(zones_with(options));
    game_.advance(world::seconds(1));
  }

  [[nodiscard]] std::string complaint_about(const std::string& options) const {
    const world::LoadedZones loaded = load(zones_with(options));
    return loaded.ok() ? "" : to_string(loaded.diagnostics.front());
  }

  /// What the README's example has under `[packs.NAME]`.
  [[nodiscard]] std::string options_in_readme() const {
    std::ostringstream text;
    text << std::ifstream{"packs/" + pack_ + "/README.md"}.rdbuf();
    const std::string readme = text.str();
    const std::size_t start = readme.find('\n', readme.find("[packs." + pack_ + "]"));
    return readme.substr(start, readme.find("```", start) - start);
  }

  /// The last panel that the player has been sent.
  world::ScriptPanel::Content panel_after(Scenario::Player& player, const std::string& line) {
    game_.forget_output();
    player.types(line);
    game_.advance(world::seconds(1));
    world::ScriptPanel::Content last;
    for (const world::Delivery& delivery : player.deliveries()) {
      const auto* panel = delivery.message.as<world::ScriptPanel>();
      if (panel != nullptr && panel->content) last = *panel->content;
    }
    return last;
  }

  void TearDown() override {
    for (const world::LogLine& line : game_.take_log()) EXPECT_FALSE(line.is_of_script) << line.text;
  }

  static constexpr world::ClientTraits kOnThePage{.topics = {.scene = true}};

  std::string pack_;
  Scenario game_{zones_with(""), {.start = "house:porch"}};
  Scenario::Player ada_ = game_.join("Ada");
  Scenario::Player bram_ = game_.join("Bram");
};

}  // namespace riffle::test
