#include "tests/e2e/rig.hpp"

namespace riffle::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::IsEmpty;

// What `crypt` makes of "longpassword1" and "otherpassword" for Ada, and of "abc" for Bram.
constexpr const char* kAdasHash = "Adn2SThEoqjbU";
constexpr const char* kAdasOtherHash = "AdCu0zbFwQq9k";
constexpr const char* kBramsHash = "BribTmMEXxPVY";

class MovingPlayers : public Rig {
 protected:
  MovingPlayers() {
    std::filesystem::remove_all(folder / "zones");
    riffle("import circle tests/fixtures/circle --out " + folder / "zones");
    write_character(1, "Ada", kAdasHash);
  }

  /// The name must start with one of A to E.
  void write_character(int id, const std::string& name, const std::string& password,
                       const std::string& more = "") {
    const std::string lower = static_cast<char>(std::tolower(name.front())) + name.substr(1);
    folder.write(fmt::format("old/lib/plrfiles/A-E/{}.plr", lower),
                 fmt::format("Name: {}\nPass: {}\nLevl: 5\nId  : {}\nBrth: 1000000000\nLast: 1500000000\n"
                             "Host: dial.example.com\nHit : 20/20\nGold: 70\n{}",
                             name, password, id, more));
    index_[id] = fmt::format("{} {} 5 0 1500000000\n", id, lower);
    std::string index;
    for (const auto& [number, line] : index_) index += line;
    folder.write("old/lib/plrfiles/index", index + "~\n");
  }

  [[nodiscard]] std::string import_line(const std::string& flags = "") const {
    return fmt::format(
        "import circle-players {} --zones {} --data {} --set passwords.memory_kib=8 --set passwords.passes=1 "
        "{}",
        folder / "old", folder / "zones", folder / "data", flags);
  }
  /// It must succeed.
  std::string import(const std::string& flags = "") {
    const Ran ran = riffle(import_line(flags));
    EXPECT_EQ(ran.status, 0) << ran.output;
    return ran.output;
  }
  void open_game(const std::string& flags = "") { start("--set start=7 " + flags); }
  bool lets_in(const std::string& name, const std::string& password) {
    return piped(fmt::format("connect {} {}\nquit\n", name, password)).output.find("> ") != std::string::npos;
  }
  [[nodiscard]] std::string data_folders_state() const {
    return shell(fmt::format("cd {} && ls -lA --full-time && cksum riffle.db", folder / "data")).output;
  }

  /// What the page is sent for its form.
  std::string answer_to_form(const std::string& password) {
    Client page{server->port("in a browser: ")};
    const std::string form =
        fmt::format(R"({{"type":"connect","name":"Ada","password":"{}","asks_again":true}})", password);
    page.send(websocket_request("http://mud.test"));
    page.until("\r\n\r\n");
    // A frame of text, with a mask of zeros.
    page.send(std::string{'\x81', static_cast<char>(0x80 + form.size()), 0, 0, 0, 0} + form);
    return page.until("\"token\"");
  }

 private:
  std::map<int, std::string> index_;
};

TEST_F(MovingPlayers, AnOldPasswordLeadsStraightToAPromptAndAWrongOneDoesNot) {
  EXPECT_THAT(import(), AllOf(HasSubstr("Hashing passwords"), HasSubstr("1 wrapped in argon2id")));
  open_game();
  EXPECT_FALSE(lets_in("Ada", "wrongpassword"));
  EXPECT_FALSE(lets_in("Ada", kAdasHash));
  EXPECT_TRUE(lets_in("Ada", "longpassword1"));
}

TEST_F(MovingPlayers, NoOldHashOrPasswordIsWrittenAnywhere) {
  write_character(2, "Bram", "plain secret");
  folder.write("report", import());
  open_game("--record " + folder / "recording");
  EXPECT_THAT(piped("Ada\nlongpassword1\nlongpassword1\nquit\n").output, HasSubstr("from now on"));
  EXPECT_TRUE(lets_in("Bram", "plain secret"));
  server->stop(SIGTERM);
  const std::string search = fmt::format("grep -rla -e {} -e longpass -e 'plain secret' ", kAdasHash);
  EXPECT_THAT(shell(search + folder / "old").output, HasSubstr("ada.plr"));
  for (const char* place : {"data", "report", "log", "recording"})
    EXPECT_EQ(shell(search + folder / place).output, "");
}

TEST_F(MovingPlayers, ASlipPastTheEighthCharacterLocksNobodyOut) {
  import();
  open_game();
  EXPECT_TRUE(lets_in("Ada", "longpasswrod1"));
  EXPECT_TRUE(lets_in("Ada", "longpassword1"));
}

TEST_F(MovingPlayers, OnceAWholePasswordIsGivenTwiceNoOtherWillDo) {
  import();
  for (int login = 0; login < 2; ++login) {
    open_game();
    EXPECT_TRUE(lets_in("Ada", "longpassword1"));
    server->stop(SIGTERM);
  }
  open_game();
  EXPECT_FALSE(lets_in("Ada", "longpasswrod1"));
  EXPECT_TRUE(lets_in("Ada", "longpassword1"));
}

TEST_F(MovingPlayers, TheLoginAsksUntilTwoAreAlike) {
  import();
  open_game();
  EXPECT_THAT(piped("Ada\nlongpasswrod1\nlongpassword1\nlongpassword1\nquit\n").output,
              ContainsRegex("first eight characters.*not the same.*from now on.*> "));
  EXPECT_FALSE(lets_in("Ada", "longpasswrod1"));
}

TEST_F(MovingPlayers, OneWhoDoesNotConfirmComesInAllTheSame) {
  import();
  open_game();
  EXPECT_THAT(piped("Ada\nlongpassword1\n\nquit\n").output, ContainsRegex("leave it for later.*> "));
  EXPECT_THAT(piped("Ada\nlongpassword2\ninventory\nquit\n").output, ContainsRegex("as it was.*> "));
}

TEST_F(MovingPlayers, ANewPasswordFromAnAdminEndsALoginThatWaitsToBeConfirmed) {
  import();
  open_game();
  Client ada{server->port()};
  ada.send("Ada\nlongpassword1\n");
  ada.until("later:");
  ctl("setpassword ada brandnew1");
  ada.send("\n");
  EXPECT_THAT(ada.until("Name: "), HasSubstr("Wrong password."));
  EXPECT_TRUE(lets_in("Ada", "brandnew1"));
}

TEST_F(MovingPlayers, AnUpgradeInTheMiddleOfConfirmingTakesTheAnswerUnseen) {
  import();
  open_game();
  Client ada{server->port()};
  ada.send("Ada\nlongpassword1\n");
  ada.until("later:");
  EXPECT_EQ(ctl("copyover").status, 0);
  ada.until("Press Enter:");
  ada.send("longpassword1\n");
  EXPECT_THAT(ada.until("Name: "), AllOf(HasSubstr("start again"), Not(HasSubstr("ongpassword"))));
  EXPECT_TRUE(lets_in("Ada", "longpassword1"));
}

TEST_F(MovingPlayers, ThePageAsksForTheWholePasswordAgain) {
  import();
  open_game("--set http.listen=127.0.0.1:0");
  EXPECT_THAT(answer_to_form("longpassword1"), HasSubstr("type your whole password again"));
  EXPECT_THAT(answer_to_form("longpassword1"), HasSubstr("\"Welcome\""));
  EXPECT_FALSE(lets_in("Ada", "longpasswrod1"));
}

TEST_F(MovingPlayers, AShortPasswordWorksWithAReminderUntilItIsChanged) {
  write_character(2, "Bram", kBramsHash);
  import();
  open_game();
  EXPECT_TRUE(lets_in("Bram", "abc"));
  EXPECT_THAT(piped("connect Bram abc\npassword abc longenough\nquit\n").output,
              ContainsRegex("shorter than 8.*password is changed"));
  EXPECT_FALSE(lets_in("Bram", "abc"));
  EXPECT_TRUE(lets_in("Bram", "longenough"));
}

TEST_F(MovingPlayers, ACharacterWithNoPasswordIsReportedAndLetsNobodyIn) {
  write_character(2, "Bram", "*0");
  EXPECT_THAT(import(), HasSubstr("riffle ctl setpassword Bram PASSWORD"));
  open_game();
  EXPECT_FALSE(lets_in("Bram", "*0"));
}

TEST_F(MovingPlayers, ANameOfTwoLettersComesOver) {
  write_character(2, "Al", "AlLq8Gbk8sUJ.");
  import();
  open_game();
  EXPECT_TRUE(lets_in("Al", "longpassword1"));
}

TEST_F(MovingPlayers, ATakenNameIsLeftAloneAndTheOldCharacterCanComeUnderAnother) {
  open_game();
  piped("create Ada password1\nquit\n");
  server->stop(SIGTERM);
  EXPECT_THAT(import(), HasSubstr("taken"));
  import("--rename ada=zora");
  open_game();
  EXPECT_TRUE(lets_in("Ada", "password1"));
  EXPECT_TRUE(lets_in("Zora", "longpassword1"));
}

TEST_F(MovingPlayers, ASecondRunHashesOnlyWhatMayHaveChanged) {
  write_character(2, "Bram", kBramsHash);
  import();
  write_character(1, "Ada", kAdasOtherHash);
  EXPECT_THAT(import(), HasSubstr("1 wrapped in argon2id, 1 unchanged"));
  EXPECT_THAT(query("SELECT name FROM accounts"), ElementsAre("Ada", "Bram"));
  open_game();
  EXPECT_FALSE(lets_in("Ada", "longpassword1"));
  EXPECT_TRUE(lets_in("Ada", "otherpassword"));
  EXPECT_TRUE(lets_in("Bram", "abc"));
}

TEST_F(MovingPlayers, APasswordThatWasSetHereOutlastsEvenAReplacement) {
  import();
  open_game();
  piped("connect Ada longpassword1\npassword longpassword1 brandnew1\nquit\n");
  server->stop(SIGTERM);
  EXPECT_THAT(import("--replace-played"), HasSubstr("1 kept as set here"));
  open_game();
  EXPECT_FALSE(lets_in("Ada", "longpassword1"));
  EXPECT_TRUE(lets_in("Ada", "brandnew1"));
}

TEST_F(MovingPlayers, ANameThatTheOldGameHasGivenToAnotherGoesToTheNewOwner) {
  write_character(2, "Bram", kBramsHash);
  import();
  write_character(2, "Cyra", kBramsHash);
  write_character(3, "Bram", "plain secret");
  import();
  EXPECT_THAT(query("SELECT name FROM accounts ORDER BY id"), ElementsAre("Ada", "Cyra", "Bram"));
}

TEST_F(MovingPlayers, ADryRunMakesNoDataFolder) {
  EXPECT_THAT(import("--dry-run"),
              AllOf(HasSubstr("1 wrapped"), HasSubstr("nothing was written"), Not(HasSubstr("Hashing"))));
  EXPECT_FALSE(std::filesystem::exists(folder / "data"));
}

TEST_F(MovingPlayers, ADryRunLeavesADataFolderAsItIs) {
  import();
  write_character(2, "Bram", kBramsHash);
  const std::string before = data_folders_state();
  EXPECT_THAT(import("--dry-run"), HasSubstr("1 wrapped in argon2id, 1 unchanged"));
  EXPECT_EQ(data_folders_state(), before);
}

TEST_F(MovingPlayers, ADryRunDoesNotMigrateAnOlderDatabase) {
  std::filesystem::create_directory(folder / "data");
  std::filesystem::copy("tests/releases/0.2.0/imported/riffle.db", folder / "data");
  const std::string before = data_folders_state();
  import("--dry-run");
  EXPECT_EQ(data_folders_state(), before);
}

TEST_F(MovingPlayers, ADamagedDatabaseIsNamedAndLeftAsItIs) {
  import();
  change("UPDATE characters SET details = 'torn'");
  for (const char* flags : {"--dry-run", ""})
    EXPECT_THAT(riffle(import_line(flags)).output, HasSubstr(folder / "data/riffle.db is damaged")) << flags;
  EXPECT_THAT(query("SELECT details FROM characters"), ElementsAre("torn"));
}

TEST_F(MovingPlayers, ARunningServerIsLeftAloneButCanBeRehearsedAgainst) {
  open_game();
  const Ran ran = riffle(import_line());
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, HasSubstr("in use by another server; stop that one first"));
  import("--dry-run");
  EXPECT_THAT(query("SELECT name FROM accounts"), IsEmpty());
}

TEST_F(MovingPlayers, AKillLeavesNothingAndTheNextRunSucceeds) {
  ServerProcess slow{
      "exec " RIFFLE_PROGRAM " " + import_line("--set passwords.memory_kib=65536 --set passwords.passes=10"),
      folder / "progress", "Hashing passwords"};
  slow.stop(SIGKILL);
  EXPECT_THAT(query("SELECT name FROM accounts UNION SELECT name FROM characters"), IsEmpty());
  import();
  EXPECT_THAT(query("SELECT name FROM accounts"), ElementsAre("Ada"));
}

TEST_F(MovingPlayers, TheNewWorldHasTheSeedOfTheSettings) {
  import("--set seed=77");
  EXPECT_THAT(query("SELECT seed FROM world"), ElementsAre("77"));
}

TEST_F(MovingPlayers, EachMistakeOnTheCommandLineIsNamedAndWritesNothing) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"--zones tests/fixtures/zones", "are not an imported world"},
      {"--zones " + folder / "nowhere", "there is no folder of zones"},
      {"--rename ada", "write it as OLD=NEW"},
      {"--rename ada=x1", "3 to 20 letters"},
      {"--encoding klingon", "there is no encoding"},
      {"--out here", "--out is not an option of riffle import circle-players"}};
  for (const auto& [flags, complaint] : cases) {
    const Ran ran = riffle(import_line(flags));
    EXPECT_NE(ran.status, 0) << flags;
    EXPECT_THAT(ran.output, HasSubstr(complaint));
  }
  std::filesystem::remove_all(folder / "old/lib");
  EXPECT_THAT(riffle(import_line()).output, HasSubstr("holds no players"));
  EXPECT_FALSE(std::filesystem::exists(folder / "data"));
}

TEST_F(MovingPlayers, TheImportOfAWorldPointsToItsPlayers) {
  std::filesystem::copy("tests/fixtures/circle", folder / "old/lib/world",
                        std::filesystem::copy_options::recursive);
  const std::string line = fmt::format("import circle {} --force --out {}", folder / "old", folder / "zones");
  EXPECT_THAT(riffle(line).output, HasSubstr("riffle import circle-players " + folder / "old/lib"));
  folder.write("old/lib/plrfiles/index", "~\n");
  EXPECT_THAT(riffle(line).output, Not(HasSubstr("riffle import circle-players " + folder / "old/lib")));
}

TEST_F(MovingPlayers, BansOfAddressesComeOverAndThoseOfHostsAreReported) {
  folder.write("old/lib/etc/badsites", "all example.com 1400000000 Ada\nselect 127.0.0. 1400000000 Ada\n");
  write_character(2, "Bram", kBramsHash, "Act : h 0 0 0\n");
  EXPECT_THAT(import(),
              AllOf(HasSubstr("Bans: 1 of 2 came over"), HasSubstr("riffle ctl ban all ADDRESS/BITS"),
                    HasSubstr("last host of Ada and Bram"), HasSubstr("is a ban on 127.0.0.0/24 here")));
  open_game();
  EXPECT_FALSE(lets_in("Ada", "longpassword1"));
  EXPECT_TRUE(lets_in("Bram", "abc"));
}

TEST_F(MovingPlayers, AForbiddenWordBarsNewNamesUntilItIsAllowed) {
  folder.write("old/lib/misc/xnames", "da\ngrub\n");
  import();
  open_game();
  EXPECT_TRUE(lets_in("Ada", "longpassword1"));
  EXPECT_THAT(piped("create Grubby password1\n").output, HasSubstr("not allowed here"));
  EXPECT_EQ(ctl("allow grub").status, 0);
  EXPECT_THAT(piped("create Grubby password1\nquit\n").output, HasSubstr("> "));
}

TEST_F(MovingPlayers, LastShowsTheOldGamesLoginAndHost) {
  import();
  open_game();
  EXPECT_THAT(ctl("last ada").output,
              ContainsRegex("Ada +level 5 +2017-07-14 02:40[:0-9]* UTC  dial.example.com"));
}

TEST_F(MovingPlayers, ALevel33HasNoPowerOverTheAccountOfALevel34) {
  write_character(1, "Ada", kAdasHash, "Levl: 34\n");
  write_character(2, "Bram", kBramsHash, "Levl: 33\n");
  import();
  open_game();
  Client ada{server->port(), "127.0.0.2"};
  ada.send("connect Ada longpassword1\n");
  ada.until("> ");
  for (const char* line :
       {"setpassword ada stolenpassword", "set ada password stolenpassword", "rename ada Eve",
        "delete ada confirm", "ban ada", "ban 127.0.0.2", "ban select 127.0.0.2", "siteok ada off", "dc ada"})
    EXPECT_THAT(piped(fmt::format("connect Bram abc\n{}\nquit\n", line)).output,
                HasSubstr("You have no power over Ada"))
        << line;
  ada.send("rename bram Brom\n");
  EXPECT_THAT(ada.until("Brom."), HasSubstr("Bram is now Brom."));
  EXPECT_THAT(ctl("setpassword ada anotherpassword").output, HasSubstr("Ada has a new password."));
}

TEST_F(MovingPlayers, ALevel33LooksAfterTheAccountsOfTheLowerStaff) {
  write_character(1, "Ada", kAdasHash, "Levl: 32\n");
  write_character(2, "Bram", kBramsHash, "Levl: 33\n");
  import();
  open_game();
  EXPECT_THAT(piped("connect Bram abc\nsetpassword ada anotherpassword\nquit\n").output,
              HasSubstr("Ada has a new password."));
}

TEST_F(MovingPlayers, WizlockCountsTheStaffsLevelsFromAForksTopLevel) {
  ASSERT_EQ(shell("sed -i 's/^top_level = 30/top_level = 20/' " + folder / "zones/rules.toml").status, 0);
  import();
  open_game();
  EXPECT_THAT(ctl("wizlock 22").output, HasSubstr("all but moderators and admins"));
}

TEST_F(MovingPlayers, WizlockTakesTheLevelsOfTheOldGamesStaff) {
  import();
  open_game();
  EXPECT_THAT(ctl("wizlock 34").output, HasSubstr("all but admins"));
  ctl("wizlock 6");
  EXPECT_FALSE(lets_in("Ada", "longpassword1"));
  ctl("wizlock 5");
  EXPECT_TRUE(lets_in("Ada", "longpassword1"));
}

}  // namespace
}  // namespace riffle::test
