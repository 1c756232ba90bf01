// A game may have its own use for a word that the server takes a password with.

#include "tests/world/circle/market.hpp"

namespace riffle::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class ServersWords : public testing::Test {
 protected:
  ServersWords() { ada.does("class warrior"); }

  static Zones market_with(const std::string& file, std::string_view from, std::string_view to) {
    Zones zones = market_zones();
    zones[file] = world::replaced(zones.at(file), from, to);
    return zones;
  }

  void give_the_trigger_the_word(const std::string& word) {
    game.reload(market_with("8.trg", "do~\n", word + "~\n%echo% Heard: %arg%\n"));
  }

  /// The line as a recording would have it.
  std::string recorded(const std::string& line) {
    const auto concealed = game.game().without_secrets(world::Typed{ada.id, line});
    return concealed ? std::get<world::Typed>(*concealed).line : line;
  }

  Scenario game{market_zones(),
                {.host_commands = {{"password", world::Role::player, "password", "Change it.", 0}}}};
  Scenario::Player ada = game.join("Ada");
};

TEST_F(ServersWords, CreateIsTheTriggersWhereThatIsAtHand) {
  give_the_trigger_the_word("create");
  EXPECT_EQ(ada.does("create anklet"), "Heard: anklet");
  EXPECT_EQ(recorded("create anklet"), "create anklet");
}

TEST_F(ServersWords, CreateIsTheServersElsewhere) {
  give_the_trigger_the_word("create");
  ada.does("e");
  EXPECT_THAT(ada.does("create anklet"), HasSubstr("You are in the game already"));
  EXPECT_EQ(recorded("create anklet"), "create");
}

TEST_F(ServersWords, WhatMayBeAPasswordReachesTheTriggerAndNoRecording) {
  give_the_trigger_the_word("connect");
  EXPECT_EQ(ada.does("connect red wire"), "Heard: red wire");
  EXPECT_EQ(recorded("connect red wire"), "connect");
}

TEST_F(ServersWords, ALoginLineThatIsSentTwiceReachesNoTrigger) {
  give_the_trigger_the_word("connect");
  EXPECT_THAT(ada.does("connect Ada swordfish"), HasSubstr("You are in the game already"));
  EXPECT_THAT(recorded("connect Ada swordfish"), Not(HasSubstr("swordfish")));
}

TEST_F(ServersWords, PasswordWithWordsIsTheTriggersAndIsNotRecorded) {
  give_the_trigger_the_word("password");
  EXPECT_EQ(ada.does("password swordfish"), "Heard: swordfish");
  EXPECT_EQ(recorded("password swordfish"), "password");
}

TEST_F(ServersWords, PasswordByItselfIsAlwaysTheServers) {
  give_the_trigger_the_word("password");
  ada.types("password");
  game.advance({5});
  EXPECT_THAT(ada.reads(), Not(testing::Contains(HasSubstr("Heard"))));
}

TEST_F(ServersWords, AWordThatLooksLikeASlipKeepsItsArguments) {
  give_the_trigger_the_word("crat");
  EXPECT_EQ(ada.does("crate the eels"), "Heard: the eels");
}

TEST_F(ServersWords, ATriggerThatHearsEveryLineHearsNoPassword) {
  give_the_trigger_the_word("*");
  ASSERT_EQ(ada.does("hum softly"), "Heard: softly");
  for (const char* line : {"create Bram swordfish", "connect swordfish", "pasword swordfish"})
    EXPECT_THAT(ada.does(line), Not(HasSubstr("swordfish"))) << line;
}

TEST_F(ServersWords, ATriggerForOneLetterHearsNoPassword) {
  give_the_trigger_the_word("c");
  ASSERT_EQ(ada.does("climb rope"), "Heard: rope");
  EXPECT_THAT(ada.does("connect Bram swordfish"), HasSubstr("You are in the game already"));
}

TEST_F(ServersWords, AScriptCanHaveCreate) {
  Zones zones = market_zones();
  zones["8.lua"] = R"(world:command("create", function(e) e.actor:tell("You make " .. e.args) end))";
  game.reload(zones);
  EXPECT_EQ(ada.does("create a raft"), "You make a raft");
}

TEST_F(ServersWords, AnExitCanBeCalledConnect) {
  game.reload(market_with("8.toml", "exits.north = \"801\"", "exits.connect = \"801\""));
  EXPECT_THAT(ada.does("connect"), HasSubstr("The Stall"));
}

}  // namespace
}  // namespace riffle::test
