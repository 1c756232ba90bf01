#include "tests/world/circle/old_world.hpp"
#include "tests/world/circle/parlor.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class LevelTitles : public Parlor {
 protected:
  void rise() { ada.does_all({"do exp 1000", "do exp 1000"}); }
  void reload_with(std::string_view titles) {
    Zones zones = parlor_zones();
    std::string& rules = zones["rules.toml"];
    rules = rules.substr(0, rules.find("[rules.circle.titles")).append(titles);
    game.reload(zones);
  }
};

TEST_F(LevelTitles, ComeWithAClass) { EXPECT_EQ(ada.does("whoami"), "Ada the Raw Hand, a level 1 Warrior."); }

TEST_F(LevelTitles, ANewLevelReplacesEvenOnesOwn) {
  ada.does("title the Bold");
  rise();
  EXPECT_EQ(ada.does("whoami"), "Ada the Pack Carrier, a level 2 Warrior.");
}

TEST_F(LevelTitles, RulesWithNoneLeaveOnesOwn) {
  reload_with("");
  ada.does("title the Bold");
  rise();
  EXPECT_EQ(ada.does("whoami"), "Ada the Bold, a level 2 Warrior.");
}

TEST_F(LevelTitles, FollowTheSexAndTheLastHoldsAbove) {
  reload_with("[rules.circle.titles.warrior]\nmale = ['the Lad']\nfemale = ['the Lass']");
  rise();
  EXPECT_THAT(ada.does("whoami"), StartsWith("Ada the Lad,"));
  ada.does("sex female");
  EXPECT_THAT(ada.does("whoami"), StartsWith("Ada the Lass,"));
}

TEST_F(LevelTitles, ChoosingASexLeavesOnesOwn) {
  ada.does_all({"title the Bold", "sex female"});
  EXPECT_THAT(ada.does("whoami"), StartsWith("Ada the Bold,"));
}

TEST_F(LevelTitles, AreListedByLevels) {
  EXPECT_THAT(ada.answer_to("levels 2-3"), ElementsAre("  Level  2:      2000  the Pack Carrier",
                                                       "  Level  3:      4000  the Spear Bearer"));
  EXPECT_EQ(ada.answer_to("levels 1").size(), 2U);
  EXPECT_EQ(ada.does("levels 50-60"), "There is no such level.");
  EXPECT_THAT(ada.does("levels some"), HasSubstr("levels [LEVEL-LEVEL"));
}

TEST_F(LevelTitles, OfAClassThatDoesNotExistAreRefused) {
  Zones zones = parlor_zones();
  zones["rules.toml"] += "[rules.circle.titles.bard]\nmale = ['the Busker']";
  EXPECT_THAT([&] { defs_of(zones); },
              testing::ThrowsMessage<std::exception>(HasSubstr(R"(no class "bard")")));
}

constexpr std::string_view kClassCode = R"c(
const char *title_male(int chclass, int level);
/* title_male(of old) { return "the Comment"; } */
const char *title_male(int chclass, int level) {
  if (level <= 0 || level > LVL_IMPL) return "the Fellow";
  if (level == LVL_IMPL) return "the Maker";
  switch (chclass) {
    case CLASS_WARRIOR:
      switch (level) {
        case 1: return "the \"Tough\"";  // case 2: return "the Comment";
        case 2:
        case 3:
          return "the \tRRed\tn";
        case LVL_IMMORT: return "the Undying";
        default: return "the Brawler";
      }
    case CLASS_BARD:
      switch (level) { case 4: return "the Busker"; }
  }
  return "the Nobody";
}
const char *title_female(int chclass, int level) {
  switch (chclass) { case CLASS_WARRIOR: switch (level) { case 1: return "the Shieldmaid"; } }
}
)c";

TEST(ImportedTitles, ComeFromTheOwnersCode) {
  const world::Imported imported = import_old_files({{"../../src/class.c", std::string{kClassCode}}});
  EXPECT_THAT(imported.files.at("rules.toml"),
              AllOf(HasSubstr(R"("the \"Tough\"",  # 1)"), HasSubstr(R"("the Red",  # 2)"),
                    HasSubstr(R"("the Red",  # 3)"), HasSubstr(R"("the Brawler",  # 4)"),
                    HasSubstr(R"("the Undying",  # 31)"), HasSubstr(R"("the Maker",  # 34)"),
                    HasSubstr("female = [\n  \"the Shieldmaid\",  # 1"), Not(HasSubstr("the Comment"))));
  EXPECT_THAT(imported.report, Contains(HasSubstr("from src/class.c for the warrior.")));
}

TEST(ImportedTitles, AreOursForAClassThatTheCodeLacks) {
  EXPECT_THAT(import_old_files({{"../../src/class.c", std::string{kClassCode}}}).files.at("rules.toml"),
              HasSubstr(R"("the Urchin",  # 1)"));
}

TEST(ImportedTitles, AreOursWhenTheCodeIsCutShort) {
  for (const char* code : {"title_male(", "title_male() { case CLASS_THIEF: case 1: return \"\\", "/*"}) {
    EXPECT_THAT(import_old_files({{"../../src/class.c", code}}).report,
                Contains(HasSubstr("are Riffle's own")))
        << code;
  }
}

}  // namespace
}  // namespace riffle::test
