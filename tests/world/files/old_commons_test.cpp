// What the players of an old game share: mail, boards, houses and bans.

#include "tests/world/files/old_files.hpp"

namespace riffle::test::old_files {
namespace {

auto old_letter(OldId recipient, OldId sender, UnixTime sent, const std::string& text) {
  return AllOf(Field(&OldLetter::recipient, recipient), Field(&OldLetter::sender, sender),
               Field(&OldLetter::sent, sent), Field(&OldLetter::text, text));
}

TEST(OldMail, HasEachLetterWithTheOldestFirst) {
  const OldGame game = game_of({{"etc/plrmail", "### 1 2 90\n* Hello.\n\n### 3 3 3\n~\n### 2 -1 80\n~\n"}});
  EXPECT_THAT(game.letters,
              ElementsAre(old_letter(2, -1, 80, ""), old_letter(1, 2, 90, "* Hello.\n\n### 3 3 3\n")));
}

TEST(OldMail, LosesOnlyADamagedLetter) {
  const OldGame game = game_of({{"etc/plrmail", "### 1 x\nLost.\n~\n### 1 2 3\nKept.~\n"}});
  EXPECT_THAT(game.letters, ElementsAre(old_letter(1, 2, 3, "Kept.")));
  EXPECT_THAT(remarks_of(game), ElementsAre(StartsWith("lib/etc/plrmail:1:1: error")));
}

std::string mail_block(std::size_t width, std::initializer_list<std::int64_t> head, const std::string& text) {
  const std::string block = binary(width, head) + text + '\0';
  return block + junk((width == 4 ? 100 : 104) - block.size());
}

TEST(BinaryMail, FollowsEachLettersBlocksAndPassesOverDeletedOnes) {
  for (const std::size_t width : {4U, 8U}) {
    const std::string deleted = mail_block(width, {-3}, "Read long ago.");
    const std::string bytes = deleted + mail_block(width, {-1, 2 * std::ssize(deleted), 2, 1, 90}, "Dear ") +
                              mail_block(width, {-2}, "Ada.\r\n");
    EXPECT_THAT(game_of({{"etc/plrmail", bytes}}).letters, ElementsAre(old_letter(1, 2, 90, "Dear Ada.\n")));
  }
}

TEST(BinaryMail, EndsALetterWhoseBlocksLeadInACircle) {
  const std::string bytes = mail_block(4, {-1, 100, 2, 1, 90}, "Once") + mail_block(4, {100}, " more");
  EXPECT_THAT(game_of({{"etc/plrmail", bytes}}).letters, ElementsAre(old_letter(1, 2, 90, "Once more")));
}

TEST(BinaryMail, OfAForkIsRefused) {
  EXPECT_THAT(remarks_of(game_of({{"etc/plrmail", mail_block(4, {-1, -2, 2, 1, 90}, "Hi") + junk(7)}})),
              ElementsAre(HasSubstr("plrmail:1:1: error: this file is binary")));
}

std::string saved_notice(std::size_t pointer_width, const std::string& heading, const std::string& text) {
  const std::string body = text.empty() ? "" : text + '\0';
  return junk(2 * pointer_width) + binary(4, {12, std::ssize(heading) + 1, std::ssize(body)}) +
         junk(pointer_width - 4) + heading + '\0' + body;
}

TEST(OldBoards, AreReadFromEitherKindOfMachine) {
  for (const std::size_t width : {4U, 8U}) {
    const std::string bytes =
        binary(4, {2}) +
        saved_notice(width, "Fri Jan 02 1970 (Ada)        :: Re: (wands) :: cheap", "Two left.\r\n") +
        saved_notice(width, "Fri Jan  2 (Bram)       :: No year", "");
    const OldGame game = game_of({{"etc/board.mortal", bytes}});
    EXPECT_EQ(game.boards.at(0).item, 3099);
    EXPECT_THAT(game.boards.at(0).notices,
                ElementsAre(testing::FieldsAre("Ada", 12, 36 * 3600, "Re: (wands) :: cheap", "Two left.\n"),
                            testing::FieldsAre("Bram", 12, 0, "No year", "")));
    EXPECT_THAT(remarks_of(game), IsEmpty());
  }
}

TEST(OldBoards, KeepTheNoticesBeforeAFault) {
  const std::string notice = saved_notice(8, "News", "Text.");
  const OldGame game =
      game_of({{"etc/board.clan", binary(4, {2}) + notice + notice.substr(0, notice.size() - 1)}});
  EXPECT_EQ(game.boards.at(0).item, kNothing);
  EXPECT_THAT(game.boards.at(0).notices, ElementsAre(Field(&OldNotice::subject, "News")));
  EXPECT_THAT(remarks_of(game),
              ElementsAre(HasSubstr("board.clan:1:1: error: notice 2 of this binary file is damaged")));
}

std::string saved_house(std::size_t width, int room, int guests = 2) {
  const std::string padding = junk(width - 4);
  return binary(2, {room, 700, 3}) + junk(2) + binary(width, {1000}) + binary(4, {0}) + padding +
         binary(width, {1}) + binary(4, {guests}) + padding + binary(width, {2, 3}) + junk(8 * width) +
         binary(width, {2000}) + junk(8 * width);
}

TEST(OldHouses, AreReadFromEitherKindOfMachine) {
  for (const std::size_t width : {4U, 8U}) {
    const OldGame game = game_of({{"etc/hcontrol", saved_house(width, 40'000) + saved_house(width, 702)},
                                  {"house/40000.house", "#5\nShrt: a stool\n\n#6\n"}});
    ASSERT_THAT(game.houses, SizeIs(2));
    const OldHouse& house = game.houses[0];
    EXPECT_THAT((std::vector<std::int64_t>{house.room, house.atrium, house.exit, house.owner, house.built,
                                           house.last_paid}),
                ElementsAre(40'000, 700, 3, 1, 1000, 2000));
    EXPECT_THAT(house.guests, ElementsAre(2, 3));
    EXPECT_THAT(house.items, ElementsAre(Field(&OldItem::vnum, 6), Field(&OldItem::name, "a stool")));
    EXPECT_THAT(remarks_of(game), IsEmpty());
  }
}

TEST(OldHouses, LoseOnlyADamagedRecord) {
  const OldGame game =
      game_of({{"etc/hcontrol", saved_house(8, 701, 11) + saved_house(8, 702)}, {"house/701.house", "#5\n"}});
  EXPECT_THAT(game.houses, ElementsAre(Field(&OldHouse::room, 702)));
  EXPECT_THAT(remarks_of(game), ElementsAre(HasSubstr("record 1 of this binary file is damaged")));
  EXPECT_THAT(game.remarks.omissions(), ElementsAre(HasSubstr("lib/house/701.house")));
}

TEST(OldHouses, ThatAreListedTwiceComeOnce) {
  const OldGame game = game_of({{"etc/hcontrol", saved_house(8, 701) + saved_house(8, 701)}});
  EXPECT_THAT(game.houses, SizeIs(1));
  EXPECT_THAT(remarks_of(game), ElementsAre(HasSubstr("house 701 is listed twice")));
}

TEST(OldBans, HaveTheirKindSiteTimeAndAuthor) {
  const OldGame game =
      game_of({{"etc/badsites",
                "all Example.COM 90 Ada\nno a 1 Ada\nsome b 1 Ada\nnew 192.0.2. 1 Ada\nselect c 1 Ada"}});
  ASSERT_THAT(game.bans, ElementsAre(Field(&OldBan::kind, OldBan::Kind::all),
                                     Field(&OldBan::kind, OldBan::Kind::new_characters),
                                     Field(&OldBan::kind, OldBan::Kind::select)));
  EXPECT_EQ(game.bans[0].site, "example.com");
  EXPECT_EQ(game.bans[0].since, 90);
  EXPECT_EQ(game.bans[0].by, "Ada");
  EXPECT_THAT(remarks_of(game),
              ElementsAre(StartsWith("lib/etc/badsites:3:1: error: expected new, select or all")));
}

TEST(OldForbiddenNames, HaveNoCommentsOrEmptyLines) {
  EXPECT_THAT(game_of({{"misc/xnames", "* Rude ones\nTroll \n\nadmin\n$\n"}}).forbidden_names,
              ElementsAre("troll", "admin"));
}

}  // namespace
}  // namespace riffle::test::old_files
