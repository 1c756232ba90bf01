// The games that release 0.2.0 left in tests/releases, which that folder's README describes.

#include <csignal>

#include "server/storage/opening.hpp"
#include "tests/e2e/rig.hpp"
#include "tests/support/scenario.hpp"
#include "world/base/words.hpp"

namespace riffle::test {

class SecondRelease : public Rig {
 protected:
  void take(const std::string& game) {
    std::filesystem::remove_all(folder / "zones");
    std::filesystem::copy("tests/releases/0.2.0/" + game + "/zones", folder / "zones");
    folder.write("data/riffle.db", contents_of("tests/releases/0.2.0/" + game + "/riffle.db"));
  }

  void start_shipped(const std::string& flags = "") {
    take("shipped");
    start("--set start=town " + flags);
  }

  std::string visit(const std::string& login, const std::string& lines) {
    return piped(fmt::format("connect {}\n{}\nquit\n", login, lines)).output;
  }
};

TEST_F(SecondRelease, TheTailcoatIsWornAndOutlastsAnotherRestart) {
  start_shipped();
  const auto is_as_he_left = AllOf(testing::ContainsRegex("tailcoat[^\n]*worn"), HasSubstr("Gold: 207"));
  EXPECT_THAT(visit("Bram password2", "inventory"), is_as_he_left);
  server->stop(SIGKILL);
  start("--set start=town");
  EXPECT_THAT(visit("Bram password2", "inventory"), is_as_he_left);
}

TEST_F(SecondRelease, EitherSpellingOfAColorOpens) {
  take("shipped");
  change("UPDATE definitions SET details = replace(details, '\"at\":', '\"begin\":')");
  ASSERT_THAT(query("SELECT details FROM definitions WHERE key = 'arcade:tailcoat'").front(),
              HasSubstr("begin"));
  start("--set start=town");
  EXPECT_THAT(visit("Bram password2", "inventory"), HasSubstr("tailcoat"));
}

TEST_F(SecondRelease, NoThingAndNoCoinIsLostInTheMigration) {
  take("shipped");
  const std::string things =
      "SELECT id || definition || amount || coalesce(character, container, zone) FROM things WHERE details "
      "LIKE '%owner%' "
      "UNION ALL SELECT name || gold || experience FROM characters "
      "UNION ALL SELECT zone || instance || seed FROM levels WHERE zone != 'arena' ORDER BY 1";
  const std::vector<std::string> before = query(things);
  start("--set start=town");
  server->stop(SIGTERM);
  EXPECT_EQ(query(things), before);
}

TEST_F(SecondRelease, ItPlaysOnWithTodaysShippedZones) {
  take("shipped");
  // The Descent has moved into a pack since.
  for (const auto& file : std::filesystem::directory_iterator{"packs/descent"})
    std::filesystem::remove(folder / ("zones/" + file.path().filename().string()));
  std::filesystem::copy(
      "conf/zones", folder / "zones",
      std::filesystem::copy_options::overwrite_existing | std::filesystem::copy_options::recursive);
  start("--set start=town");
  EXPECT_THAT(server->log(), Not(HasSubstr("\"once\"")));
  EXPECT_THAT(visit("Bram password2", "inventory"), HasSubstr("tailcoat"));
}

TEST_F(SecondRelease, QuestsVarsAndIgnoringAreKept) {
  start_shipped();
  EXPECT_THAT(visit("Bram password2", "quests\nignore"),
              AllOf(testing::ContainsRegex("[Rr]ose"), HasSubstr("Fay"), HasSubstr("Grub")));
  EXPECT_THAT(visit("Ada password1", "goto loft\nvars zone\nvars world"),
              AllOf(HasSubstr("sowings"), HasSubstr("spring")));
}

TEST_F(SecondRelease, ATimerComesDue) {
  start_shipped("--set tick_ms=5");
  const auto ada = enter("connect Ada password1");
  ada->does("goto loft");
  EXPECT_THAT(ada->until("sprouted"), HasSubstr("The barley that Bram sowed has sprouted"));
}

TEST_F(SecondRelease, SpentGiftsStaySpentAndTheUnspentOneIsGiven) {
  start_shipped();
  ctl("transfer bram loft");
  EXPECT_THAT(visit("Bram password2", "talk farmer"),
              AllOf(HasSubstr("30 gold"), Not(HasSubstr("7 gold")), Not(HasSubstr("an egg"))));
}

TEST_F(SecondRelease, TheGroupsRunGoesOnAndGivesBackWhatWaitedOutside) {
  start_shipped();
  EXPECT_THAT(visit("Cyra password3", "group\nscore\nrecall\nyes\ninventory"),
              AllOf(HasSubstr("Dov"), HasSubstr("Depth"), HasSubstr("Gold: 55")));
}

TEST_F(SecondRelease, ARepairOfARunKeepsTheGoldThatWaitedOutside) {
  take("shipped");
  change("UPDATE characters SET details = json_set(details, '$.run.depth', 'deep') WHERE name = 'Cyra'");
  EXPECT_THAT(riffle("repair --data " + folder / "data").output, HasSubstr("keeps all but: run"));
  riffle(fmt::format("restore {} --data {}", folder / "data/riffle.repaired-1.db", folder / "data"));
  start("--set start=town");
  EXPECT_THAT(visit("Cyra password3", "inventory"), HasSubstr("Gold: 55"));
}

TEST_F(SecondRelease, ARepairSaysSoIfTheGoldThatWaitedOutsideIsLost) {
  take("shipped");
  change("UPDATE characters SET details = '{' WHERE name = 'Cyra'");
  EXPECT_THAT(riffle("repair --data " + folder / "data").output,
              HasSubstr("the gold and experience that waited outside"));
}

TEST_F(SecondRelease, TheClosedZoneGivesBackWhatWaitedOutside) {
  start_shipped();
  ctl("transfer fay town");
  EXPECT_THAT(visit("Fay password7", "inventory"), HasSubstr("Gold: 40"));
}

TEST_F(SecondRelease, SanctionsBansAndReportsHold) {
  start_shipped();
  EXPECT_THAT(ctl("mute").output + ctl("freeze").output, testing::ContainsRegex("Grub.*Grub"));
  EXPECT_THAT(ctl("ban").output, HasSubstr("192.0.2.0/24"));
  ctl("rename Grub Maggot");
  EXPECT_THAT(ctl("reports").output, HasSubstr("report of Maggot"));
}

TEST_F(SecondRelease, ANoticeIsStillItsAuthors) {
  start_shipped();
  ctl("transfer eve town:inn");
  EXPECT_THAT(visit("Eve password5", "mail\nboard remove 1"),
              AllOf(HasSubstr("Bram:"), HasSubstr("You take the notice down")));
}

TEST_F(SecondRelease, ATokenStillLetsItsPageIn) {
  take("shipped");
  change("UPDATE tokens SET expires = unixepoch() + 3600");
  start("--set start=town --set http.listen=127.0.0.1:0");
  Client page{server->port("browser: ")};
  page.send(websocket_request("http://mud.test"));
  page.until("Name: ");
  const std::string resume =
      R"({"type":"resume","token":"473e46419ca742b2871cde8d9def2db6570006f7bfceaa121ac7d2f168c414c5"})";
  page.send(std::string{'\x81', static_cast<char>(0x80 | resume.size()), 0, 0, 0, 0} + resume);
  EXPECT_THAT(page.until("Welcome back, Eve"), HasSubstr("Welcome back, Eve"));
}

TEST_F(SecondRelease, TheIdOfItsDeletedCharacterIsNotGivenAgain) {
  start_shipped();
  piped("create Gus password8\nquit\n");
  EXPECT_GT(std::stoi(query("SELECT id FROM accounts WHERE name = 'Gus'").front()), 8);
}

TEST_F(SecondRelease, APasswordThatAdjustLetIntoTheAuditLogIsInNoFile) {
  take("shipped");
  change(
      "INSERT INTO audit (time, who, line, allowed) VALUES (1, 'Ada', 'adjust Bram password sesame99', 1)");
  const std::string older =
      folder.write("data/riffle.format-1.db", contents_of("tests/releases/0.1.0/riffle.db"));
  start("--set start=town");
  server->stop(SIGTERM);
  for (const char* file : {"data/riffle.db", "data/riffle.format-2.db"}) {
    EXPECT_THAT(contents_of(folder / file), testing::Truly([](const std::string& bytes) {
                  return bytes.find("adjust Bram") != std::string::npos &&
                         bytes.find("sesame99") == std::string::npos;
                }))
        << file;
  }
  EXPECT_EQ(contents_of(older).find("hunter2"), std::string::npos);
}

TEST_F(SecondRelease, AnImportedGameKeepsItsPetBankBoardAndWaitingTrigger) {
  take("imported");
  start("--set start=30 --set tick_ms=5");
  Client bram{server->port()};
  bram.send("connect Bram password2\n");
  EXPECT_THAT(bram.until("for Bram."), HasSubstr("The ferry bumps against the stage, for Bram."));
  ctl("kick bram");
  EXPECT_THAT(visit("Bram password2", "look\ninventory\nbalance\nlook board"),
              AllOf(HasSubstr("otter"), HasSubstr("lantern"), HasSubstr("1500"), HasSubstr("Lost oar")));
}

TEST_F(SecondRelease, AnImportedGamesBoardOfTheImmortalsIsOnlyForTheStaff) {
  take("imported");
  start("--set start=30");
  ctl("transfer bram 30:3031");
  EXPECT_THAT(visit("Bram password2", "look board"), HasSubstr("that is for level 31 and up"));
  ctl("grant bram guide");
  EXPECT_THAT(visit("Bram password2", "look board"), HasSubstr("write HEADING"));
}

TEST_F(SecondRelease, ItsHandoverIsTakenOverInEitherSpelling) {
  take("shipped");
  const auto defs = defs_of(zones_in(folder / "zones"));
  for (const char* spelling : {"\"begin\":", "\"at\":"}) {
    server::try_database(folder / "data/riffle.db", folder / "data",
                         [&](server::SavedState& state, const world::ThingReader& things) {
                           state.world.handover =
                               world::replaced(contents_of("tests/releases/0.2.0/shipped/handover.json"),
                                               "\"begin\":", spelling);
                           world::Game game{{.start = "town"}, defs, state.world, things};
                           const auto answer_to = [&](const std::string& name, const std::string& line) {
                             const world::CharacterId who = game.profile_of(name).value().id;
                             game.apply(world::Typed{who, line});
                             world::Outbox outbox;
                             game.take_output(outbox);
                             std::string read;
                             for (const world::Delivery& delivery : outbox.deliveries) {
                               const auto* prose = delivery.message.as<world::Prose>();
                               if (prose != nullptr && delivery.to == who) read += prose->text->chars + "\n";
                             }
                             return read;
                           };
                           EXPECT_THAT(answer_to("Guest1", "inventory"), HasSubstr("dagger"));
                           EXPECT_THAT(answer_to("Cyra", "history"), HasSubstr("buy my gold"));
                           EXPECT_THAT(answer_to("Bram", "reply hello"), HasSubstr("Grub"));
                           EXPECT_THAT(game.broken_invariants(), testing::IsEmpty());
                         });
  }
}

}  // namespace riffle::test
