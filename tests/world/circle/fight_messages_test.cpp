#include "tests/world/circle/old_world.hpp"
#include "tests/world/circle/parlor.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Each line names its outcome and its reader, before the words that are given.
std::string old_message(int number, std::string_view words) {
  std::string record = fmt::format("* A comment\nM\n {}\n", number);
  for (const char* outcome : {"Kill", "Miss", "Hit", "God"}) {
    for (const char* reader : {"attacker", "victim", "others"})
      record += fmt::format("{} {}: {}\n", outcome, reader, words);
  }
  return record + "\n";
}

world::Imported import_messages(std::string text) {
  return import_old_files({{"../misc/messages", std::move(text)}});
}

class WorldsFightMessages : public Parlor {
 protected:
  WorldsFightMessages() : Parlor(zones_with_messages()) {}

  static Zones zones_with_messages() {
    Zones zones = parlor_zones();
    zones["fights.toml"] =
        import_messages(old_message(134, "$n boots $N in $S shin.") + old_message(32, "$n zaps $N.") +
                        old_message(307, "$n swings $p.") + old_message(33, "venom.") +
                        old_message(399, "blood."))
            .files.at("fights.toml");
    return zones;
  }

  /// What Ada is shown by repeating a line, until that has `wanted`.
  std::string repeat_until(const std::string& line, std::string_view wanted) {
    std::string shown;
    for (int tries = 0; tries < 40 && shown.find(wanted) == std::string::npos; ++tries)
      shown += ada.does(line) + "\n";
    return shown;
  }
};

TEST_F(WorldsFightMessages, TellOfASkillThatMissesInPlaceOfOurs) {
  ada.does_all({"do mob 900", "do skill kick 1"});
  EXPECT_THAT(ada.does("kick dummy"), AllOf(HasSubstr("Miss attacker: Ada boots the dummy in her shin."),
                                            Not(HasSubstr("with a kick"))));
  EXPECT_THAT(bram.reads(), Contains("Miss others: Ada boots the dummy in her shin."));
}

TEST_F(WorldsFightMessages, TellOfASpellThatHitsAndOfOneThatFails) {
  bram.does_all({"do mob 900", R"(do skill "magic missile" 100)"});
  EXPECT_THAT(bram.does("cast 'magic missile' dummy"), HasSubstr("Hit attacker: Bram zaps the dummy."));
  bram.does(R"(do skill "magic missile" 1)");
  EXPECT_THAT(bram.does("cast 'magic missile' dummy"), HasSubstr("Miss attacker: Bram zaps the dummy."));
}

TEST_F(WorldsFightMessages, TellOfAWeaponOnlyWhenItMissesOrKills) {
  ada.does_all({"do item 904", "wield poker", "do mob 901", "kill moth"});
  game.advance(world::seconds(60));
  EXPECT_THAT(news_for(bram),
              AllOf(HasSubstr("Ada pounds the moth"), HasSubstr("Kill others: Ada swings a @rpoker."),
                    Not(HasSubstr("Hit others"))));
}

TEST_F(WorldsFightMessages, LeaveOursWhereTheWorldHasNone) {
  ada.does_all({"do mob 900", "kill dummy"});
  game.advance(world::seconds(10));
  EXPECT_THAT(news_for(bram), HasSubstr("Ada hits the dummy"));
}

TEST_F(WorldsFightMessages, AreOverheardByActTriggers) {
  ada.does_all({"do mob 900", "do mob 902", "do skill kick 1"});
  EXPECT_THAT(ada.does("kick dummy"), HasSubstr("Shame on you, Ada!"));
}

TEST_F(WorldsFightMessages, AreNotShownToASleeper) {
  bram.does("sleep");
  ada.does_all({"do mob 900", "do skill kick 1"});
  ASSERT_THAT(ada.does("kick dummy"), HasSubstr("boots"));
  EXPECT_THAT(news_for(bram), Not(HasSubstr("boots")));
}

TEST_F(WorldsFightMessages, TellOfPoison) {
  repeat_until("do cast poison", "burns");
  game.advance(world::seconds(75));
  EXPECT_THAT(news_for(ada), AllOf(HasSubstr("Hit victim: venom."), Not(HasSubstr("shiver"))));
}

TEST_F(WorldsFightMessages, HaveWordsOfTheirOwnForAnAdmin) {
  game.order("grant ada admin");
  repeat_until("do cast poison", "burns");
  game.advance(world::seconds(75));
  EXPECT_THAT(news_for(ada), HasSubstr("God victim: venom."));
}

TEST(ImportedFightMessages, KeepTheirColorsAndLeaveOutLinesThatAreAHash) {
  const std::string toml = import_messages(world::replaced(old_message(5, "@Rhot@n {x}"), "Kill victim", "#"))
                               .files.at("fights.toml");
  EXPECT_THAT(toml, AllOf(HasSubstr(R"(kill.attacker = "Kill attacker: {bright_red}hot{plain} {{x}")"),
                          Not(HasSubstr("kill.victim"))));
}

TEST(ImportedFightMessages, ReadAlikeWithOtherLineEnds) {
  const std::string clean = old_message(5, "hot") + "$\n";
  EXPECT_EQ(import_messages("\xEF\xBB\xBF" + world::replaced(clean, "\n", "\r\n")).files.at("fights.toml"),
            import_messages(clean).files.at("fights.toml"));
}

TEST(ImportedFightMessages, ADamagedOneIsNamedAndTheOthersComeOver) {
  const world::Imported imported = import_messages("M\n5\nOne line.\nM\nfive\n" + old_message(6, "bolt"));
  Lines warnings;
  for (const world::Diagnostic& warning : imported.warnings) warnings.push_back(to_string(warning));
  EXPECT_THAT(warnings, ElementsAre(AllOf(HasSubstr("messages:1:"), HasSubstr("only 1 of its 12 lines")),
                                    AllOf(HasSubstr("messages:4:"), HasSubstr("the number of its attack"))));
  EXPECT_THAT(imported.report, Contains(HasSubstr("has 1 fight message ")));
}

}  // namespace
}  // namespace riffle::test
