#include "tests/e2e/rig.hpp"
#include "tests/support/reading.hpp"

namespace riffle::test {

/// A game from `riffle new`, to which packs are added while it is being played.
class GameWithPacks : public Rig {
 protected:
  [[nodiscard]] std::string command(const std::string& arguments) const {
    return fmt::format("cd {} && exec {} {}", folder / "game",
                       std::filesystem::absolute(RIFFLE_PROGRAM).string(), arguments);
  }

  void serve_game() {
    server.emplace(command("serve --listen 127.0.0.1:0 --set http.listen=127.0.0.1:0 --set watch=false "
                           "--set tick_ms=2 --set passwords.memory_kib=8 --set passwords.passes=1"),
                   folder / "log");
  }

  /// Types a line, and expects to read these words after it.
  static void plays(Client& client, const std::string& line, const std::string& answer) {
    client.send(line + "\n");
    EXPECT_THAT(client.until(answer, std::chrono::seconds{20}), HasSubstr(answer)) << line;
  }
};

TEST_F(GameWithPacks, ABladeIsCraftedSoldAndLeftInAHouseAndEachHasWhatIsTheirsAfterAKill) {
  ASSERT_EQ(riffle("new " + folder / "game").status, 0);
  serve_game();
  const auto bram = enter("create Bram password1");
  const auto ada = enter("create Ada password2");
  for (const std::string pack : {"crafting", "market", "housing"})
    ASSERT_EQ(shell(command("add " + pack)).status, 0) << pack;
  ASSERT_EQ(shell(command("ctl reload")).status, 0);

  plays(*bram, "smithy\nnorth\nmine iron", "iron ore");
  plays(*bram, "mine iron", "iron ore");
  plays(*bram, "south\ncraft blade", "You craft");
  plays(*bram, "market sell blade 4", "as lot #1");
  bram->send("quit\n");
  ASSERT_TRUE(eventually([&] { return !holds(shell(command("ctl who")).output, "Bram"); }));

  // She earns the price by selling ore to the smith.
  plays(*ada, "smithy\nnorth\nmine iron", "iron ore");
  plays(*ada, "mine iron", "iron ore");
  plays(*ada, "south\nsell ore", "for 2 gold");
  plays(*ada, "sell ore", "for 2 gold");
  plays(*ada, "market buy 1", "from Bram for 4 gold");
  plays(*ada, "out\nlane\nhouse buy room", "The room is yours");
  plays(*ada, "house enter\ndrop blade", "You drop");
  server->stop(SIGKILL);

  serve_game();
  EXPECT_THAT(
      piped("connect Bram password1\ninventory\nmarket\nquit\n").output,
      AllOf(HasSubstr("Gold: 4\r"), Not(HasSubstr("iron blade")), HasSubstr("Nothing is on the market.")));
  EXPECT_THAT(
      piped("connect Ada password2\nlook\nget blade\ninventory\nquit\n").output,
      AllOf(HasSubstr("Ada's room"), testing::ContainsRegex("You take a.* blade"), HasSubstr("Gold: 0\r")));
}

}  // namespace riffle::test
