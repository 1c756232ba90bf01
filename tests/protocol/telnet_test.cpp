#include "protocol/telnet/telnet.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>
#include <zlib.h>

#include "protocol/screen/tiles.hpp"
#include "protocol/text/utf8.hpp"
#include "protocol/text/wrapping.hpp"

namespace riffle::protocol {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

struct Client {
  Telnet telnet;

  explicit Client(TelnetLimits limits = {}) : telnet(limits) { gets(); }
  std::vector<Event> sends(std::string_view bytes) {
    std::vector<Event> events;
    while (auto event = telnet.next(bytes)) events.push_back(*std::move(event));
    return events;
  }
  std::string gets() {
    std::string wire;
    telnet.take_output(wire);
    return wire;
  }
  /// Refuses the probe, which shows that it speaks telnet.
  Client& speaks() {
    sends("\xff\xfc\x18");
    gets();
    return *this;
  }
};

Event line(const char* text) { return Line{text}; }

TEST(Telnet, GivesTheSameResultWhereverItsInputIsCut) {
  const std::vector<std::string> pieces{"\xff", "\xfa", "\xf0", "\xfd", "\xfb", "\x1f", "\x18", "\x01", "\r",
                                        "\n",   "\0"s,  "\x1b", "[",    "A",    "\x7f", "\xc3", "\xa9", "go"};
  EXPECT_TRUE(rc::check([&] {
    std::string bytes;
    for (const std::string& piece : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)))
      bytes += piece;
    const std::size_t cut = *rc::gen::inRange<std::size_t>(0, bytes.size() + 1);
    Client whole;
    Client halves;
    std::vector<Event> events = halves.sends(bytes.substr(0, cut));
    for (Event& event : halves.sends(bytes.substr(cut))) events.push_back(std::move(event));
    RC_ASSERT((events == whole.sends(bytes)) && halves.gets() == whole.gets());
  }));
}

TEST(Telnet, ReadsEveryLineEndAndDropsControls) {
  EXPECT_THAT(Client{}.sends("a\r\nb\r\0c\rd\ncaf\xc3\xa9\x7f\x1b[A\x07\xc2\x9b!\n"s),
              ElementsAre(line("a"), line("b"), line("c"), line("d"), line("caf!")));
  EXPECT_THAT(Client{}.sends("\xff\xfa\x18\0vt100\xff\xf0help\r\n"s), ElementsAre(line("help")));
}

TEST(Telnet, NoPartOfWhatIsTooLongRuns) {
  Client client{{.line_bytes = 4, .subnegotiation_bytes = 4}};
  EXPECT_THAT(client.sends("1234\n12345quit\nok\n"), ElementsAre(line("1234"), Event{TooLong{}}, line("ok")));
  EXPECT_THAT(client.sends("\xff\xfa\x63wxyz\xff\xf0\xff\xfa\x63quit\n\xff\xf0"),
              ElementsAre(Event{TooLong{}}));
}

TEST(Telnet, SendsNetcatNothingAfterTheProbe) {
  Client netcat;
  netcat.telnet.hide_typing(true, "(Your client will show what you type.)");
  netcat.telnet.prompt({"Password: "});
  EXPECT_EQ(netcat.gets(), "(Your client will show what you type.)\r\nPassword: ");
}

TEST(Telnet, ClampsTheWindow) {
  Client client;
  client.sends("\xff\xfa\x1f\xff\xff\xff\xff\xff\xff\xff\xff\xff\xf0");
  EXPECT_EQ(std::pair(client.telnet.terminal().width, client.telnet.terminal().height), std::pair(500, 200));
  client.sends("\xff\xfa\x1f\0\x01\0\0\xff\xf0"s);
  EXPECT_EQ(std::pair(client.telnet.terminal().width, client.telnet.terminal().height), std::pair(20, 24));
}

TEST(Telnet, WithdrawsEchoOnceAndDoesNotWaitToBeAcknowledged) {
  Client client;
  client.speaks().telnet.hide_typing(true, "(Your client will show what you type.)");
  client.sends("\xff\xfd\x01");
  client.telnet.hide_typing(false);
  client.telnet.hide_typing(true, "(Your client will show what you type.)");
  client.sends("\xff\xfe\x01\xff\xfd\x01");
  client.telnet.hide_typing(false);
  client.sends("\xff\xfe\x01\xff\xfe\x01");
  EXPECT_EQ(client.gets(), "\xff\xfb\x01\xff\xfc\x01\xff\xfb\x01\xff\xfc\x01");
}

TEST(Telnet, MarksEveryPromptAndAnswersTimingMarks) {
  Client client;
  client.telnet.prompt({"Name: "});
  client.speaks().sends("\xff\xfd\x19");
  EXPECT_EQ(client.gets(), "\xff\xef");
  client.sends("\xff\xf4\xff\xfd\x06");
  EXPECT_EQ(client.gets(), "\xff\xfc\x06\r\nName: \xff\xef");
}

TEST(Telnet, OffersNoEchoToAClientThatRefusesSingleKeys) {
  Client client;
  EXPECT_FALSE(client.speaks().telnet.ask_for_keys(false));
  EXPECT_THAT(client.sends("\xff\xfe\x03"), ElementsAre(Event{KeysAnswer{KeysAnswer::Kind::lines_only}}));
  EXPECT_EQ(client.gets(), "\xff\xfb\x03");
}

TEST(Telnet, CompressesAllThatFollowsTheMarker) {
  Client client;
  client.speaks().telnet.paragraph({"before"});
  client.sends("\xff\xfd\x56");
  client.telnet.paragraph({"after"});
  client.telnet.finish();
  const std::string wire = client.gets();
  ASSERT_THAT(wire, testing::StartsWith("before\r\n\xff\xfa\x56\xff\xf0"));
  std::string plain(7, ' ');
  uLongf size = plain.size();
  EXPECT_EQ(uncompress(reinterpret_cast<Bytef*>(plain.data()), &size,
                       reinterpret_cast<const Bytef*>(&wire[13]), wire.size() - 13),
            Z_OK);
  EXPECT_EQ(plain, "after\r\n");
}

TEST(Text, LinesUpUnderALabelByItsColumnsAndNotItsBytes) {
  std::vector<Row> rows;
  wrap("  Añó:  one two three four five six seven", 30, rows);
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[1].indent, 8);
}

TEST(Text, WrapsByDisplayWidthWhateverItsColors) {
  std::vector<Row> rows;
  wrap("日本語 日本語 ab", 9, rows);
  EXPECT_THAT(rows, ElementsAre(Row{0, 9}, Row{10, 22}));
  const std::array<HueRun, 2> runs{{{0, 2}, {4, 11}}};
  std::string out;
  append_row(out, {"red \x1b[2Jgo", runs}, {0, 10}, true);
  EXPECT_EQ(out, "\x1b[31mred \x1b[92m[2Jgo\x1b[0m");
  EXPECT_EQ(to_ascii("café 日"), "cafe ?");
}

TEST(Typing, TakesAnEscAfterWhichNothingComesForAKey) {
  Typing typing{100};
  typing.set_single_keys(true);
  typing.take('\x1b');
  EXPECT_EQ(std::get<KeyPress>(typing.after_silence()), KeyPress{NamedKey::escape});
  EXPECT_TRUE(std::holds_alternative<std::monostate>(typing.after_silence()));
}

TEST(Typing, TakesCtrlUForEsc) {
  Typing typing{100};
  typing.set_single_keys(true);
  EXPECT_EQ(std::get<KeyPress>(typing.take('\x15')), KeyPress{NamedKey::escape});
}

TEST(Tiles, AreDrawnWithLinesAndShadesButThingsOfTheSameGlyphAreNot) {
  const std::array<HueRun, 1> wall{{{0, 8}}};
  const std::array<HueRun, 4> inside{{{0, 8}, {1, 0}, {2, 9}, {3, 2}}};
  const std::array<Styled, 2> rows{{{"----", wall}, {"|.##", inside}}};
  EXPECT_THAT(with_unicode_tiles(rows),
              ElementsAre(HasSubstr("┌───"),
                          testing::AllOf(HasSubstr("│"), HasSubstr("·"), HasSubstr("░\x1b[31m#"))));
}

TEST(Screen, RedrawsOnlyWhatChanged) {
  Screen screen;
  std::string out;
  screen.draw(out, {.map = {{"|.@....|"}}, .status = {"Health"}, .cursor = Cursor{2, 0}}, 80, 24, false);
  out.clear();
  screen.draw(out, {.map = {{"|..@...|"}}, .status = {"Health"}, .cursor = Cursor{3, 0}}, 80, 24, false);
  EXPECT_EQ(out, ".@\b");
  screen.draw(out, {.map = {{"|..@...|"}}}, 40, 10, false);
  EXPECT_THAT(out, testing::AllOf(HasSubstr("\x1b[2J"), Not(HasSubstr("Health"))));
}

std::string terminal_type(const std::string& name) { return "\xff\xfa\x18\0"s + name + "\xff\xf0"; }

TEST(Telnet, AsksWindowsTelnetForNoSecondType) {
  Client windows;
  windows.sends("\xff\xfb\x18");
  windows.gets();
  windows.sends(terminal_type("ANSI"));
  EXPECT_EQ(windows.gets(), "");
  EXPECT_TRUE(windows.telnet.terminal().color);
}

TEST(Telnet, KnowsTheOlderMudClientsToHaveColor) {
  for (const char* name : {"CMUD", "zmud", "Atlantis", "KildClient", "Beip"}) {
    Client client;
    client.sends("\xff\xfb\x18" + terminal_type(name));
    EXPECT_TRUE(client.telnet.terminal().color) << name;
  }
}

std::string as_shown_after(const std::string& negotiation) {
  Client client;
  client.sends("\xff\xfb\x18\xff\xfd\x2a" + negotiation);
  client.gets();
  client.telnet.paragraph({"café"});
  return client.gets();
}

TEST(Telnet, SendsAsciiToAClientThatDeniesUtf8) {
  EXPECT_EQ(as_shown_after(terminal_type("MTTS 1")), "cafe\r\n");
  EXPECT_EQ(as_shown_after("\xff\xfa\x2a\x03\xff\xf0"), "cafe\r\n");
}

TEST(Telnet, SendsUtf8IfEitherMttsOrCharsetAsksForIt) {
  const std::string agreed = "\xff\xfa\x2a\x02UTF-8\xff\xf0";
  const std::string rejected = "\xff\xfa\x2a\x03\xff\xf0";
  for (const std::string& negotiation :
       {agreed + terminal_type("MTTS 1"), terminal_type("MTTS 1") + agreed,
        rejected + terminal_type("MTTS 5"), terminal_type("MTTS 5") + rejected})
    EXPECT_EQ(as_shown_after(negotiation), "café\r\n");
}

TEST(Text, AFlagOrAJoinedEmojiIsTwoColumnsAndIsNeverSplit) {
  for (const std::string emoji : {"🇳🇴", "👩\u200d👩\u200d👧", "👍🏽", "❤\ufe0f"}) {
    EXPECT_EQ(display_width(emoji + emoji), 4) << emoji;
    const std::string text = "x" + emoji + emoji + emoji;
    std::vector<Row> rows;
    wrap(text, 4, rows);
    ASSERT_EQ(rows.size(), 2) << emoji;
    EXPECT_EQ(text.substr(rows[1].begin), emoji + emoji);
    std::string typed = text;
    erase_last(typed);
    EXPECT_EQ(typed, "x" + emoji + emoji);
  }
}

TEST(Telnet, GoesOnInAnotherWhereverItsInputIsCut) {
  const std::vector<std::string> pieces{"\xff", "\xfa", "\xf0", "\xfd", "\xfb", "\x1f", "\xc9", "\x01", "\r",
                                        "\n",   "\0"s,  "\x1b", "[",    "A",    "\x7f", "\xc3", "\xa9", "go"};
  constexpr TelnetLimits kSmall{.line_bytes = 6, .subnegotiation_bytes = 6};
  EXPECT_TRUE(rc::check([&] {
    std::string bytes;
    for (const std::string& piece : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)))
      bytes += piece;
    const std::size_t cut = *rc::gen::inRange<std::size_t>(0, bytes.size() + 1);
    Client first{kSmall};
    first.sends(bytes.substr(0, cut));
    first.gets();
    Client second;
    second.telnet = Telnet{kSmall, first.telnet.conversation()};
    RC_ASSERT(second.sends(bytes.substr(cut)) == first.sends(bytes.substr(cut)));
    RC_ASSERT(second.gets() == first.gets());
  }));
}

TEST(Telnet, GoesOnWithOneCompressedStreamInAnother) {
  Client client;
  client.speaks().sends("\xff\xfd\x56");
  client.gets();
  client.telnet.paragraph({"Before."});
  std::string stream = client.gets();
  client.telnet = Telnet{{}, client.telnet.conversation()};
  client.telnet.paragraph({"After."});
  client.telnet.finish();
  stream += client.gets();

  std::string plain(100, '\0');
  uLongf size = plain.size();
  ASSERT_EQ(uncompress(reinterpret_cast<Bytef*>(plain.data()), &size,
                       reinterpret_cast<const Bytef*>(stream.data()), stream.size()),
            Z_OK);
  EXPECT_EQ(plain.substr(0, size), "Before.\r\nAfter.\r\n");
}

}  // namespace
}  // namespace riffle::protocol
