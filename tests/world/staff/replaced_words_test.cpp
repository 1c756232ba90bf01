#include "tests/world/staff/changing.hpp"

namespace riffle::test {

using ReplacedWords = StaffAtWork;
INSTANTIATE_TEST_SUITE_P(Both, ReplacedWords, kBothRulesets);

TEST_P(ReplacedWords, EachSaysWhatToUseAndSoDoesItsHelp) {
  const std::vector<std::pair<std::string, std::string>> advice{{"switch", "force MONSTER COMMAND"},
                                                                {"return", "visible"},
                                                                {"zlock", "revoke NAME ZONE"},
                                                                {"zunlock", "revoke NAME ZONE"},
                                                                {"astat", "socials.toml"},
                                                                {"recent", "last"},
                                                                {"file", "reports"},
                                                                {"changelog", "news.txt"},
                                                                {"export", ".trg"},
                                                                {"helpcheck", "zcheck"},
                                                                {"wizupdate", "help.toml"},
                                                                {"zoneresets", "zones"}};
  for (const auto& [word, instead] : advice) {
    EXPECT_THAT(ada.does(word + " otter"), HasSubstr(instead)) << word;
    EXPECT_THAT(ada.does("help " + word), HasSubstr(instead)) << word;
  }
}

TEST_P(ReplacedWords, SoDoesEachFieldThatIsGone) {
  EXPECT_THAT(ada.does("set bram screenwidth 80"), HasSubstr("the width that each client reports"));
  EXPECT_THAT(ada.does("set bram nodelete on"), HasSubstr("No character is deleted for being idle."));
  EXPECT_THAT(ada.does("set mia nowizlist on"), HasSubstr("help wizupdate"));
}

TEST_P(ReplacedWords, ALevelOfInvisibilitySaysWhoStillSees) {
  EXPECT_THAT(ada.does("invis 34"), HasSubstr("no player sees you, and all of the staff do"));
  EXPECT_EQ(ada.does("invis 0"), "You no longer go unseen.");
}

TEST_P(ReplacedWords, ASecondMuteSaysHowToLiftIt) {
  EXPECT_EQ(mia.does("mute bram"), "Bram is muted.");
  EXPECT_THAT(mia.does("mute bram"), HasSubstr("To lift it: unmute Bram"));
}

TEST_P(ReplacedWords, WizhelpSaysWhatAGuideCannotDo) {
  EXPECT_THAT(enter_as("Gil", "guide").does("wizhelp"), HasSubstr("A guide has power only over"));
  EXPECT_THAT(ada.does("wizhelp"), Not(HasSubstr("A guide has power only over")));
}

}  // namespace riffle::test
