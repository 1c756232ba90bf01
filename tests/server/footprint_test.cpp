#include <gtest/gtest.h>

#include "server/session/player_session.hpp"
#include "server/telnet/telnet_link.hpp"
#include "tests/support/allocations.hpp"

namespace riffle::server {
namespace {

constexpr std::string_view kRoomOnTheWire =
    "The Cave\nDamp stone rises on every side, and somewhere ahead water drips into a pool that nobody has "
    "ever seen.\nExits: north.";

TEST(ConnectionFootprint, WhatEachPlayerHasIsSmall) {
  EXPECT_LE(sizeof(TelnetLink), 432);
  EXPECT_LE(sizeof(PlayerSession), 320);
  EXPECT_LE(sizeof(AccountRow), 144);
}

TEST(ConnectionFootprint, ALookIsReadAndAnsweredWithNoBufferOfTheConnectionsOwn) {
  std::string wire;
  const auto answer_a_look = [&](protocol::Telnet& telnet) {
    std::string_view typed = "look\r\n";
    while (telnet.next(typed)) {
      telnet.paragraph({kRoomOnTheWire});
      telnet.prompt({"20/20 hp > "});
    }
    wire.clear();
    telnet.take_output(wire);
  };
  protocol::Telnet earlier;
  protocol::Telnet newcomer;
  earlier.take_output(wire);
  newcomer.take_output(wire);
  answer_a_look(earlier);
  const std::string answer = wire;

  EXPECT_EQ(test::allocations_in([&] { answer_a_look(newcomer); }), 0);
  EXPECT_EQ(wire, answer);
}

TEST(ConnectionFootprint, OutputThatIsWrittenInTurnsIsNotMixed) {
  std::array<protocol::Telnet, 2> telnets;
  for (int round = 0; round < 3; ++round) {
    std::array<std::string, 2> wires;
    telnets[0].paragraph({"You lift a brass lantern."});
    telnets[1].paragraph({"Ada lifts a brass lantern."});
    telnets[0].paragraph({"It is warm."});
    telnets[1].take_output(wires[1]);
    telnets[0].take_output(wires[0]);
    if (round == 0) continue;  // It began with the probe.
    EXPECT_EQ(wires[0], "You lift a brass lantern.\r\nIt is warm.\r\n");
    EXPECT_EQ(wires[1], "Ada lifts a brass lantern.\r\n");
  }
}

}  // namespace
}  // namespace riffle::server
