#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "tests/world/circle/old_world.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A world of bare rooms, at the numbers where the routines expect them. It has a trigger of its own.
class OldTown {
 public:
  /// Joins each room to the next, both ways. `sides` has a letter of "neswud" for each step.
  OldTown& path(const std::vector<int>& rooms, std::string_view sides) {
    for (std::size_t step = 0; step < sides.size(); ++step)
      join(rooms[step], rooms[step + 1], sides[step], "~\n0 -1");
    return *this;
  }
  /// Its key is item 1.
  OldTown& door(int from, int to, char side, std::string_view name) {
    join(from, to, side, fmt::format("{}~\n1 1", name));
    return *this;
  }
  /// It has the SPEC flag, and the key.
  OldTown& mob(int vnum, std::string_view name, int room, std::string_view tail = "") {
    mobs_ += fmt::format(
        "#{0}\n{1}~\nthe {1}~\nThe {1} is here.\n~\n~\nab 0 900 S\n1 20 10 1d1+5000 1d1+0\n0 0\n8 8 1\n{2}",
        vnum, name, tail);
    resets_ += fmt::format("M 0 {} 1 {}\nG 1 1 99\n", vnum, room);
    return *this;
  }

  [[nodiscard]] world::Imported imported() const {
    std::string rooms;
    for (const auto& [vnum, exits] : exits_)
      rooms += fmt::format("#{0}\nRoom {0}~\n~\n0 0 0 0 0 0\n{1}S\n", vnum, exits);
    return import_old_files(
        {{"zon/0.zon", fmt::format("#0\nNobody~\nAll~\n0 20000 600 0\n{}S\n$\n", resets_)},
         {"wld/0.wld", rooms + "$\n"},
         {"mob/index", "0.mob\n$\n"},
         {"mob/0.mob", mobs_ + "$\n"},
         {"obj/index", "0.obj\n$\n"},
         {"obj/0.obj",
          "#1\nkey~\na key~\nA key.~\n~\n18 0 a\n0 0 0 0\n1 50 0\n"
          "#2\nrag~\na rag~\nA rag.~\n~\n13 0 a\n0 0 0 0\n1 1 0\n$\n"},
         {"trg/index", "0.trg\n$\n"},
         {"trg/0.trg", "#3105\nOwn~\n0 g 100\n~\nsay Hello.\n~\n$~\n"}});
  }

  OldTown& rag(int room) {
    resets_ += fmt::format("O 0 2 9 {}\n", room);
    return *this;
  }

 private:
  void join(int from, int to, char side, std::string_view door) {
    exits_[from] += fmt::format("D{}\n~\n{} {}\n", std::string_view{"neswud"}.find(side), door, to);
    exits_[to] += fmt::format("D{}\n~\n{} {}\n", std::string_view{"swnedu"}.find(side), door, from);
  }

  std::map<int, std::string> exits_;
  std::string mobs_;
  std::string resets_;
};

OldTown mayors_town() {
  OldTown town;
  town.path({3138, 3137, 3117, 3132, 3103, 3102, 3101, 3100, 3051, 3047, 3043, 3044, 3024, 3025, 3014},
            "wwnnwwwnnneeen")
      .path({3041, 3016, 3015, 3014, 3013, 3012, 3040, 3042, 3043}, "wwwwwwss")
      .path({3102, 3105, 3108, 3109, 3115, 3116, 3117}, "ssesee")
      .door(3041, 3053, 'e', "gate")
      .door(3040, 3052, 'w', "gate");
  return town;
}

OldTown kings_castle() {
  OldTown town;
  town.path({15017, 15016, 15015, 15020, 15025, 15049}, "wwnnu")
      .door(15049, 15050, 'e', "door")
      .path({15050, 15051}, "e")
      .path({15036, 15037}, "e");
  return town;
}

/// Ada is a warrior in one room of an imported town.
struct TownVisit {
  TownVisit(const OldTown& town, int room)
      : game(town.imported().files, {.start = fmt::format("0:{}", room)}) {
    ada.does("class warrior");
  }
  ~TownVisit() {
    for (const world::LogLine& line : game.take_log()) EXPECT_THAT(line.text, Not(HasSubstr("trigger")));
  }

  std::string wait(int seconds) {
    game.advance(world::seconds(seconds));
    return fmt::format("{}", fmt::join(ada.reads(), "\n"));
  }

  Scenario game;
  Scenario::Player ada = game.join("Ada");
};

constexpr int kSecondsInAGameHour = 75;

TEST(TheMayor, LocksTheGateAtNightAndOpensItInTheMorning) {
  TownVisit visit{mayors_town().mob(3105, "mayor", 3138), 3040};
  EXPECT_THAT(visit.wait(19 * kSecondsInAGameHour), HasSubstr("That is all for today."));
  EXPECT_THAT(visit.ada.does("open gate"), HasSubstr("locked"));
  EXPECT_THAT(visit.wait(10 * kSecondsInAGameHour), HasSubstr("The city is open for trade."));
  EXPECT_THAT(visit.ada.does("w"), HasSubstr("Room 3052"));
}

TEST(TheMayor, GoesOnAfterARestartAndSleepsAtHome) {
  TownVisit visit{mayors_town().mob(3105, "mayor", 3138), 3138};
  EXPECT_THAT(visit.wait(100), HasSubstr("The mayor leaves west."));
  visit.game.restart();
  visit.ada = visit.game.join("Ada");
  EXPECT_THAT(visit.wait(500), HasSubstr("is soon snoring"));
}

TEST(TheMayor, GetsANumberThatTheWorldDoesNotUse) {
  const Zones files = mayors_town().mob(3105, "mayor", 3138).imported().files;
  EXPECT_THAT(files.at("0.toml"), HasSubstr("triggers = [3106]"));
  EXPECT_THAT(files.at("0.trg"), HasSubstr("#3105\nOwn~"));
}

TEST(TheMayor, IsLeftToATriggerOfHisOwn) {
  EXPECT_THAT(mayors_town().mob(3105, "mayor", 3138, "T 3105\n").imported().files.at("0.toml"),
              HasSubstr("triggers = [3105]"));
}

TEST(TheKingsCastle, TheKingGoesToBedAndHisGuardsKeepTheDoor) {
  TownVisit visit{
      kings_castle().mob(15001, "king", 15017).mob(15020, "guard", 15017).mob(15021, "guard", 15017), 15049};
  EXPECT_THAT(visit.wait(17 * kSecondsInAGameHour), HasSubstr("The king leaves east."));
  EXPECT_THAT(visit.ada.does("look"), AllOf(HasSubstr("guard"), Not(HasSubstr("king"))));
  EXPECT_THAT(visit.wait(10 * kSecondsInAGameHour), HasSubstr("The king leaves down."));
}

TEST(TheKingsCastle, TheKingSpeaksAtNoon) {
  TownVisit visit{kings_castle().mob(15001, "king", 15017), 15017};
  EXPECT_THAT(visit.wait(5 * kSecondsInAGameHour), HasSubstr("Let whoever comes after me do as well."));
}

TEST(TheKingsCastle, ABodyguardTakesTheKingsBlows) {
  TownVisit visit{kings_castle().mob(15001, "king", 15017).mob(15020, "guard", 15017), 15017};
  visit.game.order("grant ada admin");
  visit.ada.does_all({"set ada maxhit 5000", "restore ada", "kill king"});
  EXPECT_THAT(visit.wait(90), HasSubstr("The guard steps in to rescue the king!"));
}

TEST(TheKingsCastle, TheKingCastsSpellsInAFight) {
  TownVisit visit{kings_castle().mob(15001, "king", 15017), 15017};
  visit.game.order("grant ada admin");
  visit.ada.does_all({"set ada maxhit 5000", "restore ada", "kill king"});
  EXPECT_THAT(visit.wait(500), HasSubstr("The king strikes you with "));
}

TEST(TheKingsCastle, AGuardDefendsTheHousehold) {
  TownVisit visit{kings_castle().mob(15003, "guard", 15016).mob(15016, "butler", 15016), 15016};
  EXPECT_THAT(visit.wait(20), Not(HasSubstr("To arms!")));
  visit.ada.does("kill butler");
  EXPECT_THAT(visit.wait(14), HasSubstr("To arms!"));
}

TEST(TheKingsCastle, TheTreasuryIsBarredEvenDuringAFight) {
  TownVisit visit{kings_castle().mob(15024, "guard", 15036), 15036};
  EXPECT_THAT(visit.ada.does("e"), HasSubstr("bars the way"));
  visit.ada.does("kill guard");
  EXPECT_THAT(visit.game.join("Bram").does("e"), HasSubstr("bars the way"));
}

TEST(TheKingsCastle, TheButlerPicksUpLitter) {
  TownVisit visit{kings_castle().mob(15016, "butler", 15016).rag(15016), 15016};
  EXPECT_THAT(visit.wait(14), AllOf(HasSubstr("Must I do everything"), HasSubstr("a rag")));
}

TEST(TheKingsCastle, TheMaidPicksUpLitterAsAJanitorDoes) {
  TownVisit visit{kings_castle().mob(15017, "cleaner", 15016).rag(15016), 15016};
  EXPECT_THAT(visit.wait(14), HasSubstr("The cleaner takes a rag."));
}

TEST(TheKingsCastle, TheCaptainTheMasterAndTheGamblerPlayTheirScenes) {
  OldTown castle = kings_castle();
  castle.mob(15012, "captain", 15016).mob(15003, "sentry", 15016).mob(15013, "master", 15016);
  castle.mob(15004, "elder", 15016)
      .mob(15005, "younger", 15016)
      .mob(15026, "guard", 15016)
      .mob(15027, "rival", 15016);
  TownVisit visit{castle, 15016};
  EXPECT_THAT(visit.wait(400), AllOf(HasSubstr("sentry"), HasSubstr("the younger"), HasSubstr("dice")));
}

}  // namespace
}  // namespace riffle::test
