#include <sstream>

#include "tests/e2e/rig.hpp"
#include "world/base/words.hpp"

namespace riffle::test {

/// The real program, run from within a game's folder.
class OwnGame : public testing::Test {
 protected:
  void TearDown() override {
    if (!server) return;
    EXPECT_EQ(server->stop(SIGTERM), 0) << server->log();
  }

  /// `within` is a folder of the test's, as the shell reads it.
  [[nodiscard]] std::string command(const std::string& within, const std::string& arguments) const {
    return fmt::format("cd {}{} && exec {} {}", folder / "", within, program, arguments);
  }
  [[nodiscard]] Ran run(const std::string& within, const std::string& arguments) const {
    return shell(command(within, arguments));
  }
  void make() const { ASSERT_EQ(run("", "new station").status, 0); }

  void serve(const std::string& within, const std::string& flags = "") {
    server.emplace(command(within,
                           "serve --listen 127.0.0.1:0 --set http.listen=127.0.0.1:0 "
                           "--set passwords.memory_kib=8 --set passwords.passes=1 " +
                               flags),
                   folder / "log");
  }
  [[nodiscard]] std::string played(const std::string& lines) const {
    return shell(
               fmt::format("timeout 60 nc -N 127.0.0.1 {} <{}", server->port(), folder.write("input", lines)))
        .output;
  }

  /// Lays the program and the shipped game out as the package does, and uses that program from now on.
  void install() {
    std::filesystem::create_directories(folder / "usr/bin");
    std::filesystem::create_directories(folder / "usr/share");
    std::filesystem::copy(RIFFLE_PROGRAM, folder / "usr/bin/riffle");
    std::filesystem::copy("conf", folder / "usr/share/riffle", std::filesystem::copy_options::recursive);
    program = folder / "usr/bin/riffle";
  }

  TempFolder folder;
  std::string program = std::filesystem::absolute(RIFFLE_PROGRAM).string();
  std::optional<ServerProcess> server;
};

TEST_F(OwnGame, IsCheckedAndTestedWithNoArguments) {
  make();
  EXPECT_THAT(run("station", "check").output, AllOf(HasSubstr("2 zones"), HasSubstr("0 errors, 0 warnings")));
  EXPECT_THAT(run("station", "test").output, HasSubstr("1 test, 0 failed"));
}

TEST_F(OwnGame, IsCheckedAndTestedByItsFolder) {
  make();
  EXPECT_THAT(run("", "check station").output,
              AllOf(HasSubstr("2 zones"), HasSubstr("0 errors, 0 warnings")));
  EXPECT_THAT(run("", "test station").output, HasSubstr("1 test, 0 failed"));
}

TEST_F(OwnGame, IsNotMistakenForTheShippedOneWhereThereIsNone) {
  const Ran ran = run("", "check");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.output, HasSubstr("There is no riffle.toml here"));
}

TEST_F(OwnGame, IsServedWithItsOwnGreetingHelpAndData) {
  make();
  serve("station");
  EXPECT_THAT(played("create Ada password1\nhelp basics\nhelp dungeons\n"),
              AllOf(HasSubstr("An old house stands"), HasSubstr("The Porch"), HasSubstr("housekeeper"),
                    Not(HasSubstr("R I F F L E"))));
  EXPECT_TRUE(std::filesystem::exists(folder / "station/data/riffle.db"));
  EXPECT_EQ(run("station", "ctl grant Ada admin").status, 0);
}

TEST_F(OwnGame, WithoutItsZonesIsNotGivenTheShippedOnes) {
  folder.write("bare/riffle.toml", "");
  const Ran ran = run("bare", "serve --check");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, HasSubstr("cannot read the zones folder zones"));
}

TEST_F(OwnGame, TakesAnyNameAsText) {
  const std::string quoted = R"('{red}"A\b" @NAME@: #Я')";
  ASSERT_EQ(run("", "new " + quoted + "/").status, 0);
  EXPECT_THAT(shell(fmt::format("cat {}{}/compose.yaml", folder / "", quoted)).output,
              testing::ContainsRegex("\nname: \"redabname-[0-9a-f]{6}\"\n"));
  serve(quoted);
  EXPECT_THAT(played("guest\n"), HasSubstr(R"({red}"A\b" @NAME@: #)"));
}

TEST_F(OwnGame, IsNeverWrittenOverAFile) {
  folder.write("station/zones/garden.toml", "mine");
  const Ran ran = run("", "new station");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.output, "riffle: station/zones/garden.toml exists, so nothing was written\n");
  EXPECT_EQ(contents_of(folder / "station/zones/garden.toml"), "mine");
  EXPECT_FALSE(std::filesystem::exists(folder / "station/riffle.toml"));
}

TEST_F(OwnGame, IsNeverWrittenThroughALinkThatLeadsNowhere) {
  std::filesystem::create_directory(folder / "station");
  std::filesystem::create_symlink(folder / "elsewhere", folder / "station/README.md");
  EXPECT_THAT(run("", "new station").output, HasSubstr("station/README.md exists"));
  EXPECT_FALSE(std::filesystem::exists(folder / "elsewhere"));
}

TEST_F(OwnGame, IsNotBegunWhereAFileHasTheNameOfOneOfItsFolders) {
  folder.write("station/help", "mine");
  EXPECT_THAT(run("", "new station").output, HasSubstr("station/help is not a folder"));
  EXPECT_FALSE(std::filesystem::exists(folder / "station/riffle.toml"));
}

TEST_F(OwnGame, OfOnlyZonesHasNoShippedGreetingHelpOrStart) {
  folder.write("mine/dock.toml", "rooms.dock.title = 'The Dock'");
  folder.write("mine/town.toml", "rooms.square.title = 'My Square'");
  serve("", "--zones mine --data data");
  EXPECT_THAT(played("guest\nhelp basics\n"),
              AllOf(HasSubstr("Welcome to Riffle."), HasSubstr("The Dock"), Not(HasSubstr("The basics"))));
}

TEST_F(OwnGame, OfOnlyZonesKeepsItsTextsAmongThem) {
  folder.write("mine/dock.toml", "rooms.dock.title = 'The Dock'");
  folder.write("mine/greeting.txt", "Mind the gap.");
  folder.write("mine/help/airlocks.txt", "Shut one door first.");
  serve("", "--zones mine --data data");
  EXPECT_THAT(played("guest\nhelp airlocks\n"),
              AllOf(HasSubstr("Mind the gap."), HasSubstr("Shut one door")));
}

TEST_F(OwnGame, InEtcHasNoShippedHelpOrStart) {
  install();
  folder.write("etc/riffle/zones/dock.toml", "rooms.dock.title = 'The Dock'");
  folder.write("etc/riffle/greeting.txt", "Mind the gap.");
  serve("", "--data data");
  EXPECT_THAT(played("guest\nhelp basics\n"),
              AllOf(HasSubstr("Mind the gap."), HasSubstr("The Dock"), Not(HasSubstr("The basics"))));
}

TEST_F(OwnGame, IsServedAsTheServiceDoesThroughItsFileOfVariables) {
  make();
  program = fmt::format(
      "env RIFFLE_DATA={} RIFFLE_VARIABLES={} {}", folder / "unused",
      folder.write("default",
                   fmt::format("RIFFLE_CONFIG={0}/riffle.toml\nRIFFLE_DATA={0}/data\n", folder / "station")),
      program);
  serve("");
  EXPECT_THAT(played("guest\n"), AllOf(HasSubstr("An old house stands"), HasSubstr("The Porch")));
  EXPECT_TRUE(std::filesystem::exists(folder / "station/data/riffle.db"));
}

TEST_F(OwnGame, ThatIsACopyOfAnEarlierShippedOneKeepsTheShippedTextsAndStart) {
  std::filesystem::copy("tests/releases/0.2.0/shipped/zones", folder / "copy");
  serve("", "--zones copy --data data");
  EXPECT_THAT(played("guest\nhelp basics\n"),
              AllOf(HasSubstr("R I F F L E"), HasSubstr("Cardle Square"), HasSubstr("The basics")));
}

TEST_F(OwnGame, LoadsThePrintedMessagesAsTheyAre) {
  make();
  for (const std::string language : {"", "es"}) {
    ASSERT_EQ(run("station", "messages " + language + " >zones/messages.toml").status, 0);
    EXPECT_THAT(contents_of(folder / "station/zones/messages.toml"), HasSubstr("[messages.get]"));
    EXPECT_THAT(run("station", "check").output, HasSubstr("; 0 errors")) << language;
  }
}

TEST_F(OwnGame, GetsNoMessagesForWhatIsNoLanguage) {
  const Ran ran = run("", "messages Spanish");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, HasSubstr(R"("Spanish" is not the code of a language)"));
}

/// It adds each example to the file that its first line names, and runs the commands that need no server.
TEST_F(OwnGame, GrowsAsTheManualSays) {
  std::istringstream page{contents_of("docs/your-game.md")};
  int commands = 0;
  for (std::string fence; std::getline(page, fence);) {
    if (!fence.starts_with("```")) continue;
    std::string file;
    for (std::string line; std::getline(page, line) && line != "```";) {
      if (fence != "```sh") {
        if (file.empty()) file = "station/" + line.substr(line.find(' ') + 1);
        folder.write(file, contents_of(folder / file) + line + "\n");
      } else if (line.starts_with("riffle ") && line != "riffle serve" && !line.starts_with("riffle ctl")) {
        const Ran ran = run(commands++ == 0 ? "" : "station", line.substr(line.find(' ')));
        ASSERT_EQ(ran.status, 0) << line << "\n" << ran.output;
      }
    }
  }
  EXPECT_GE(commands, 5);

  for (const std::string test : {"station/zones/house.play", "station/zones/ring.play"})
    folder.write(test, "Ada: human\nAda: Ada\n" + contents_of(folder / test));
  EXPECT_THAT(run("station", "test").output, HasSubstr("3 tests, 0 failed"));
  EXPECT_THAT(run("station", "check").output, HasSubstr("0 errors, 0 warnings"));
  serve("station", "--set start=ring:dock");
  EXPECT_THAT(played("guest\nvesk\nSparrow\nbadge\n"),
              AllOf(HasSubstr("The Dock"), HasSubstr("Badge: Sparrow")));
}

}  // namespace riffle::test
