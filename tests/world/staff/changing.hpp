#pragma once

#include "tests/world/circle/market.hpp"
#include "tests/world/walls/walls.hpp"

namespace riffle::test {

/// A square under each ruleset, with the admin Ada, the moderator Mia and the player Bram. An otter is with
/// Ada.
class StaffAtWork : public Wall {
 protected:
  StaffAtWork() {
    game.order("grant ada admin");
    game.order("grant mia moderator");
    ada.does(is_imported() ? "spawn monster 804" : "spawn otter");
    game.forget_output();
  }
  void TearDown() override { EXPECT_THAT(game.game().broken_invariants(), IsEmpty()); }

  static bool is_imported() { return GetParam() == Ruleset::imported; }
  static std::string north_room() { return is_imported() ? "8:801" : "a:lane"; }

  Scenario::Player enter_as(const std::string& name, const std::string& role) {
    Scenario::Player player = enter(game, name);
    game.order("grant " + name + " " + role);
    game.forget_output();
    return player;
  }
  const world::Thing& thing_of(const Scenario::Player& player) {
    return *game.game().world().player(player.id);
  }
  std::string read_soon(Scenario::Player& player) {
    game.advance(seconds(1));
    return fmt::format("{}", fmt::join(player.reads(), "\n"));
  }

  Scenario game = new_game();
  Scenario::Player ada = enter(game, "Ada");
  Scenario::Player mia = enter(game, "Mia");
  Scenario::Player bram = enter(game, "Bram");
};

inline const auto kBothRulesets = testing::Values(Ruleset::standard, Ruleset::imported);

}  // namespace riffle::test
