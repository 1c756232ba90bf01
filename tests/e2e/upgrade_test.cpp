#include <sqlite3.h>

#include <sstream>

#include "tests/e2e/rig.hpp"
#include "tests/support/corrections.hpp"
#include "world/base/words.hpp"

namespace riffle::test {

const std::string kRelease = "tests/releases/0.1.0/";

struct Return {
  std::string typed;
  std::string answered;
};

/// The visits of `return.txt`.
std::vector<Return> kept_returns() {
  std::vector<Return> returns;
  std::istringstream file{contents_of(kRelease + "return.txt")};
  for (std::string line; std::getline(file, line);) {
    const std::string rest = line.substr(std::min<std::size_t>(2, line.size()));
    if (line.starts_with('@')) returns.push_back({line.substr(1) + "\n"});
    if (line.starts_with('>')) returns.back().typed += rest + "\n";
    if (line.starts_with('|')) returns.back().answered += rest + "\n";
  }
  return returns;
}

/// From the greeting on, without blanks at the ends of lines.
std::string as_kept(const std::string& output) {
  std::string kept;
  std::istringstream lines{output.substr(std::min(output.find("Welcome back"), output.size()))};
  for (std::string line; std::getline(lines, line);)
    kept += line.substr(0, line.find_last_not_of(" \r") + 1) + "\n";
  return kept;
}

Lines rows_in(const std::string& text) {
  Lines rows;
  std::istringstream stream{text};
  for (std::string row; std::getline(stream, row);) rows.push_back(row);
  return rows;
}

/// `where` now gives each thing's tag, and `stat` more facts.
const std::vector<std::pair<std::string, std::string>> kTellingStaffMore{
    {"Bram          attic:street\n", "Bram          attic:street @190\n"},
    {"with Ada's lost property\n", "with Ada's lost property @55\n"},
    {"attic:loft, with Ada\n", "attic:loft, with Ada @56\n"},
    {"Dov: a player\n", "Dov: a player\n  At town:square (away)\n"},
    {"Health 20/20, hittability 60, gold 0\n",
     "Health 20/20, mana 10/10, hittability 60, gold 0, standing\n  Kills 0, practices left 0\n"}};

MATCHER(ReadsAs, "") { return reads_as(std::get<0>(arg), std::get<1>(arg)); }

/// The data folder and the zones that release 0.1.0 left.
class Upgrade : public Rig {
 protected:
  Upgrade() {
    use_zones(kRelease + "zones");
    std::filesystem::create_directory(folder / "data");
    std::filesystem::copy(kRelease + "riffle.db", database());
  }

  void use_zones(const std::string& zones) {
    std::filesystem::remove_all(folder / "zones");
    std::filesystem::copy(zones, folder / "zones", std::filesystem::copy_options::recursive);
  }
  void start_in_town() { start("--set start=town"); }
  [[nodiscard]] std::string database() const { return folder / "data/riffle.db"; }

  /// Returns the first column of its last row.
  static std::string sql(const std::string& file, const std::string& statement) {
    sqlite3* connection = nullptr;
    sqlite3_open(file.c_str(), &connection);
    sqlite3_busy_timeout(connection, 10'000);  // A server may be running on it.
    std::string answer;
    const auto keep = [](void* to, int /*count*/, char** values, char** /*names*/) {
      *static_cast<std::string*>(to) = *values;
      return 0;
    };
    EXPECT_EQ(sqlite3_exec(connection, statement.c_str(), keep, &answer, nullptr), SQLITE_OK)
        << sqlite3_errmsg(connection);
    sqlite3_close(connection);
    return answer;
  }

  void expect_refusal(const std::string& naming) {
    const std::string before = contents_of(database());
    const Ran ran = shell("timeout 60 " RIFFLE_PROGRAM " " + serve("--set start=town"));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.output, AllOf(HasSubstr(naming), HasSubstr("left untouched")));
    EXPECT_TRUE(contents_of(database()) == before);
  }
};

struct Harm {
  const char* statement;
  const char* naming;
};
std::ostream& operator<<(std::ostream& out, const Harm& harm) { return out << harm.naming; }

class DamagedFormat1 : public Upgrade, public testing::WithParamInterface<Harm> {};
class DamagedCurrentFormat : public DamagedFormat1 {};

TEST_F(Upgrade, EveryoneFindsWhatTheOldReleaseWouldHaveShown) {
  start_in_town();
  const std::vector<Return> returns = kept_returns();
  ASSERT_EQ(returns.size(), 4);
  for (const Return& visit : returns) {
    // What is kept for a player is now seen by nobody else.
    const bool is_ada = visit.typed.starts_with("connect Ada ");
    std::string expected =
        is_ada ? visit.answered : world::replaced(visit.answered, "Ada's lost property lies here.\n", "");
    // One who is ignored is now a character, whose name has its capital.
    expected = world::replaced(expected, "ignoring dov", "ignoring Dov");
    // A muted player is now reminded of it at each login.
    if (visit.typed.starts_with("connect Dov "))
      expected.insert(expected.find("20/20 hp >"), "You are muted.\n");
    for (const auto& [then, since] : kTellingStaffMore) expected = world::replaced(expected, then, since);
    const Lines now = rows_in(as_kept(piped(visit.typed + "quit\n").output));
    EXPECT_THAT(now, testing::Pointwise(ReadsAs(), rows_in(expected)));
  }
}

TEST_F(Upgrade, LeavesACopyInTheOldFormatAndOnlyOnce) {
  start_in_town();
  EXPECT_THAT(server->log(), HasSubstr("riffle.format-1.db"));
  server->stop(SIGTERM);
  start_in_town();
  const std::string copy = folder / "data/riffle.format-1.db";
  EXPECT_EQ(sql(copy, "PRAGMA user_version"), "1");
  const std::string things = "SELECT group_concat(details) FROM things";
  EXPECT_EQ(sql(copy, things), sql(folder.write("kept.db", contents_of(kRelease + "riffle.db")), things));
  EXPECT_FALSE(std::filesystem::exists(folder / "data/riffle.format-1.2.db"));
}

TEST_F(Upgrade, OverwritesNoEarlierCopy) {
  const std::string earlier = folder.write("data/riffle.format-1.db", "earlier");
  start_in_town();
  EXPECT_EQ(contents_of(earlier), "earlier");
  EXPECT_EQ(sql(folder / "data/riffle.format-1.2.db", "PRAGMA user_version"), "1");
}

TEST_F(Upgrade, ErasesAPasswordThatHadReachedTheAuditLog) {
  ASSERT_THAT(contents_of(database()), HasSubstr("hunter2"));
  start_in_town();
  server->stop(SIGTERM);
  EXPECT_EQ(contents_of(database()).find("hunter2"), std::string::npos);
  EXPECT_EQ(contents_of(folder / "data/riffle.format-1.db").find("hunter2"), std::string::npos);
  EXPECT_EQ(sql(database(), "SELECT line FROM audit WHERE id = 12"), "setpassword Dov");
}

TEST_F(Upgrade, ErasesAPasswordThatAnAliasHeld) {
  sql(database(),
      "UPDATE characters SET details = replace(details, '\"setpassword\"', '\"look;setpassword Dov "
      "sesame99;passw old new;i\"')");
  start_in_town();
  EXPECT_THAT(piped("connect Ada password1\nalias\nquit\n").output,
              HasSubstr("look;setpassword Dov;passw;i"));
}

TEST_F(Upgrade, GiftsStaySpentWithTodaysShippedZones) {
  use_zones("conf/zones");
  start_in_town();
  const std::string visit = "goto town:square\nnorth\ntalk warden\nquit\n";
  EXPECT_THAT(
      piped("connect Bram password2\n" + visit).output,
      AllOf(HasSubstr("The Warden stands"), Not(HasSubstr("You receive")), Not(HasSubstr("Hint: people"))));
  EXPECT_THAT(piped("connect Dov password4\nnorth\ntalk warden\nquit\n").output,
              HasSubstr("You receive a dagger"));
}

TEST_F(Upgrade, AGiftThatWasMovedBeforeTheUpgradeIsKnownByItsFormerPosition) {
  std::string attic = contents_of(kRelease + "zones/attic.toml");
  const std::string gift = R"({ once = "player", give_gold = 11,)";
  attic.replace(attic.find(gift), gift.size(),
                R"({ once = "player", give_gold = 70 }, { once = "player", formerly = 2, give_gold = 11,)");
  folder.write("zones/attic.toml", attic);
  start_in_town();
  EXPECT_THAT(piped("connect Ada password1\ngoto attic\ntalk aunt\nquit\n").output,
              AllOf(HasSubstr("You receive 70 gold"), Not(HasSubstr("You receive 11 gold"))));
}

TEST_F(Upgrade, AZoneThatIsGoneIsNamedAndCanBeForgotten) {
  use_zones("conf/zones");
  start_in_town();
  EXPECT_THAT(server->log(), HasSubstr("the zones lack attic"));
  EXPECT_THAT(ctl("forget attic").output, HasSubstr("Forgot attic"));
  EXPECT_EQ(sql(database(), "SELECT count(*) FROM levels WHERE zone = 'attic'"), "0");
  EXPECT_THAT(piped("connect Bram password2\ngoto town:square\nquit\n").output, HasSubstr("corpse of Bram"));
}

TEST_F(Upgrade, WhatTheStartFoundIsLoggedBeforeTheServerSaysThatItListens) {
  use_zones("conf/zones");
  start_in_town();
  const std::string log = server->log();
  EXPECT_THAT(log.substr(0, log.find("listening on ")), HasSubstr("the zones lack attic"));
}

TEST_P(DamagedFormat1, IsRefusedByTableAndRowAndLeftAsItWas) {
  sql(database(), GetParam().statement);
  expect_refusal(GetParam().naming);
  EXPECT_FALSE(std::filesystem::exists(folder / "data/riffle.format-1.db"));
}

INSTANTIATE_TEST_SUITE_P(
    Rows, DamagedFormat1,
    testing::Values(
        Harm{"UPDATE characters SET details = substr(details, 1, 40) WHERE id = 2",
             "table characters, row 2 (Bram)"},
        Harm{"UPDATE things SET details = replace(details, '\"wear\":4', '\"wear\":99') WHERE id = 6",
             "table definitions, row attic:locket"},
        Harm{"UPDATE levels SET details = '[]' WHERE zone = 'town'", "table levels, row 0/town"}));

TEST_P(DamagedCurrentFormat, IsRefusedByTableAndRowAndLeftAsItWas) {
  start_in_town();
  server->stop(SIGTERM);
  sql(database(), GetParam().statement);
  expect_refusal(GetParam().naming);
}

INSTANTIATE_TEST_SUITE_P(
    Rows, DamagedCurrentFormat,
    testing::Values(
        Harm{"UPDATE characters SET details = substr(details, 1, 40) WHERE id = 2",
             "table characters, row 2 (Bram)"},
        Harm{"UPDATE characters SET details = json_remove(details, '$.spent') WHERE id = 1",
             "table characters, row 1 (Ada)"},
        Harm{"UPDATE things SET container = 9999, character = NULL WHERE id = 6", "table things, row 6"},
        Harm{"UPDATE characters SET role = 'king' WHERE id = 3", "table characters, row 3"},
        Harm{"UPDATE positions SET health = 1e12 WHERE character = 4", "table positions, row 4"},
        Harm{"UPDATE definitions SET details = replace(details, 'neck', 'tail')",
             "table definitions, row attic:locket"},
        Harm{"UPDATE things SET details = json_set(details, '$.colour', 1) WHERE id = 13",
             "table things, row 13"},
        Harm{"PRAGMA journal_mode = DELETE; UPDATE once_effects SET details = '' WHERE zone = 'town'",
             "table once_effects, row town"}));

TEST_F(Upgrade, ASaveThatBreaksAConstraintIsToldAsABugAndStopsTheServer) {
  start_in_town();
  server->stop(SIGTERM);
  sql(database(), "CREATE TRIGGER no BEFORE INSERT ON records BEGIN SELECT RAISE(ABORT, 'no room'); END");
  start_in_town();
  const std::string seen = piped("connect Cyra password3\nmail bram Hello\n").output;
  EXPECT_THAT(seen, AllOf(HasSubstr("shutting down"), Not(HasSubstr("Everything is saved"))));
  EXPECT_EQ(server->stop(0), 1);
  EXPECT_THAT(server->log(), AllOf(HasSubstr("a bug in the server"), HasSubstr("no room")));
}

}  // namespace riffle::test
