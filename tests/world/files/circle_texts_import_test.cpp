#include "tests/world/files/circle_fixture.hpp"

namespace riffle::test::circle_fixture {

TEST(CircleTexts, APictureAfterProseStaysAsWritten) {
  const OldWorld old = OldWorld{}.replace("It says go away.\n",
                                          "   The mat is worn thin, but a sign has been woven into the "
                                          "middle of\nit, like this:\n    o o\n     T\n    ooo\n");
  EXPECT_EQ(old.table("rooms.700.details"), R"(mat = """
The mat is worn thin, but a sign has been woven into the middle of it, like this:
    o o
     T
    ooo"""
)");
}

TEST(CircleTexts, ATableKeepsItsLines) {
  EXPECT_THAT(OldWorld{}.replace("It says go away.\n", "Bread     3\nAle      12\n").file(),
              HasSubstr("\n Bread     3\n Ale      12\"\"\""));
}

TEST(CircleTexts, ColorsBecomeOursAndBracesStayBraces) {
  EXPECT_THAT(OldWorld{}.table("rooms.700"),
              StartsWith("title = \"The {bright_red}Red{plain} Porch\"\ndescription = \"A porch {{of sorts}. "
                         "#1 in town.\""));
}

TEST(CircleTexts, AForksAmpersandsAreColorsToo) {
  EXPECT_THAT(OldWorld{}.replace("@RRed@n", "&rRed&n & Old").file(),
              HasSubstr("The {red}Red{plain} & Old Porch"));
}

TEST(CircleTexts, ANameHoldsNoColors) {
  EXPECT_THAT(OldWorld{}.replace("a ladle~", "A @gladle@n~").table("items.700"),
              StartsWith("name = \"a ladle\""));
}

TEST(CircleTexts, CurlyQuotesOfWindowsAreKept) {
  EXPECT_THAT(OldWorld{}.replace("A porch", "Ada\x92s porch").file(), HasSubstr("Ada’s porch"));
}

TEST(CircleTexts, OneShortWordWithAnAccentIsKept) {
  OldWorld old;
  old.add("obj", "#701\ncup~\nCaf\xE9~\nA cup lies here.~\n~\n12 0 a\n0 0 0 0\n1 1 0\n");
  EXPECT_THAT(old.file(), HasSubstr("\"Café\""));
}

TEST(CircleTexts, AFileInUtf8IsReadBesideOneInAnOldEncoding) {
  OldWorld old;
  old.replace("A porch", "Zoë’s porch");
  old.add("obj", "#701\ncup~\nAda\x92s cup~\nA cup lies here.~\n~\n12 0 a\n0 0 0 0\n1 1 0\n");
  EXPECT_THAT(old.file(), AllOf(HasSubstr("Zoë’s porch"), HasSubstr("Ada’s cup")));
}

TEST(CircleTexts, AFileThatBuildersSavedInTwoEncodingsKeepsEveryLetter) {
  OldWorld old;
  old.add("obj", "#701\ncup~\nAda\x92s cup~\nZoë’s cup lies here.~\n~\n12 0 a\n0 0 0 0\n1 1 0\n");
  EXPECT_THAT(old.file(), AllOf(HasSubstr("Ada’s cup"), HasSubstr("Zoë’s cup")));
}

TEST(CircleTexts, AFileInUtf16IsRead) {
  std::string index = "\xFF\xFE";
  for (const char letter : std::string_view{"7.wld\r\n$\r\n"}) index.append({letter, '\0'});
  EXPECT_EQ(OldWorld{}.write("wld/index", index).imported().files, OldWorld{}.imported().files);
}

TEST(CircleTexts, LineEndsOfDosMakeNoDifference) {
  EXPECT_EQ(OldWorld{}.replace("\n", "\r\n").imported().files, OldWorld{}.imported().files);
}

TEST(CircleTexts, AnOlderWorldEndsATextAtItsFirstTilde) {
  for (const char* end : {"go away.\n~.", "go away.\n~ words", "go away.\n~ "})
    EXPECT_EQ(OldWorld{}.replace("go away.\n~", end).imported().files, OldWorld{}.imported().files) << end;
}

TEST(CircleTexts, AnObjectsTextThatEndsEarlyDoesNotSwallowTheNext) {
  const OldWorld old =
      OldWorld{}.add("obj", "E\nladle~\nBent.\n~.\n#701\npot~\na pot~\n~\n~\n12 0 a\n0 0 0 0\n1 1 0\n");
  EXPECT_THAT(old.table("items.701"), StartsWith("name = \"a pot\""));
  EXPECT_THAT(old.warnings(),
              ElementsAre(StartsWith("w/obj/7.obj:12:1: warning: this text was ended at its first ~")));
}

TEST(CircleTexts, ATildeInsideALineIsKeptWhereThatFits) {
  EXPECT_THAT(OldWorld{}.replace("Inside~", "In ~ side~").table("rooms.701"),
              StartsWith("title = \"In ~ side\""));
}

TEST(CircleSocials, TbaMudsSocialsKeepTheirCodes) {
  EXPECT_EQ(OldWorld{}
                .write("../misc/socials.new",
                       "~nod no 1 8 5 2\nYou nod.\n$n nods.\nAt $M.\n#\n@RAt you.@n\nWho?\n#\n#\n#\n#\n#\nAt "
                       "$p.\n#\n\n$\n")
                .file("socials.toml"),
            R"(name = "Socials"

[circle.socials.nod]
sorts_as = "no"
position = "standing"
target_position = "resting"
hidden = true
level = 2
alone = { actor = "You nod.", others = "$n nods." }
aimed = { actor = "At $M.", target = "At you." }
not_found = "Who?"
at_item = { actor = "At $p." }
)");
}

TEST(CircleSocials, CircleMudsSocialsMayStopShort) {
  EXPECT_EQ(OldWorld{}
                .write("../misc/socials", "hum 0 0\nHm.\n$n hums.\n#\n\nsigh 0 0\nAh.\n#\n#\n\n$\n")
                .file("socials.toml"),
            R"(name = "Socials"

[circle.socials.hum]
alone = { actor = "Hm.", others = "$n hums." }

[circle.socials.sigh]
alone = { actor = "Ah." }
)");
}

TEST(CircleHelp, TheCreditsComeBeforeTheEntries) {
  OldWorld old;
  old.write("../text/credits", "By us.\n")
      .write("../text/help/index", "a.hlp\n$\n")
      .write("../text/help/a.hlp", "ZAP \"BIG ZAP\"\n  @RZaps.@n\n#31\n$~\n");
  EXPECT_EQ(old.file("help.toml"), R"(name = "Help"

[[help]]
words = ["credits"]
text = "By us."

[[help]]
words = ["zap", "big zap"]
role = "guide"
text = """
ZAP \"BIG ZAP\"
  {bright_red}Zaps.{plain}"""
)");
}

TEST(CircleHelp, ALongPageIsSplit) {
  std::string news;
  while (news.size() < 20'000) news += "Nothing has happened today either.\n";
  const OldWorld old = OldWorld{}.write("../text/news", news);
  EXPECT_THAT(old.file("help.toml"), HasSubstr(R"(words = ["news 2"])"));
  EXPECT_THAT(old.warnings(), ElementsAre(HasSubstr("too long for one page")));
}

}  // namespace riffle::test::circle_fixture
