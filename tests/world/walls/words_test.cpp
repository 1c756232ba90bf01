// A mute, ignoring and the unseen hold for every command.

#include "tests/world/scripts/scripted.hpp"
#include "tests/world/walls/walls.hpp"
#include "world/scripting/lua/members.hpp"

namespace riffle::test {
namespace {

class WallOfWords : public Wall {
 protected:
  /// The commands by which Troll, or his otter, gets the word "zebra" to Ada. `raise_wall` is called first.
  Lines ways_through(const std::function<void(Scenario&, Scenario::Player& ada)>& raise_wall,
                     const std::string& name = "Troll") {
    Lines ways;
    for (const std::string& command : every_command(GetParam())) {
      if (command == "quit") continue;
      Scenario game = new_game();
      Scenario::Player ada = enter(game, "Ada");
      Scenario::Player troll = enter(game, name);
      equip(troll);
      ada.does("group " + name);
      troll.does("group ada");
      ada.does("tell " + name + " hello");
      raise_wall(game, ada);
      for (const char* voice : {"order otter ", ""}) {
        for (const char* words : {" ada zebra", " otter zebra", " zebra"})
          troll.does_all({voice + command + words, "/s"});
      }
      Lines read = ada.reads();
      for (const std::string& line :
           Lines{"look", "look " + name, "who", "mail", "board", "look board", "history"})
        read.push_back(ada.does(line));
      if (times(read, "zebra") + times(read, "Zebra") > 0) ways.push_back(command);
    }
    return ways;
  }
};

/// What Ada reads when Troll, who is muted, sets off a handler that does this.
std::string heard_from_muted(const std::string& operation) {
  Scenario game{chapel(trying("pcall(function() " + operation + " end)")), {}};
  auto ada = game.join("Ada");
  auto troll = game.join("Troll");
  game.order("mute troll");
  troll.does("try");
  return fmt::format("{}", fmt::join(ada.reads(), "\n"));
}

TEST_P(WallOfWords, IsNeededSinceManyCommandsCarryWords) {
  EXPECT_THAT(ways_through([](Scenario&, Scenario::Player&) {}),
              testing::IsSupersetOf({"say", "tell", "emote", "title"}));
}

TEST_P(WallOfWords, AMuteHoldsForEveryCommand) {
  EXPECT_THAT(ways_through([](Scenario& game, Scenario::Player&) { game.order("mute troll"); }), IsEmpty());
}

TEST_P(WallOfWords, IgnoringHoldsForEveryCommand) {
  EXPECT_THAT(ways_through([](Scenario&, Scenario::Player& ada) { ada.does("ignore troll"); }), IsEmpty());
}

TEST_P(WallOfWords, NoCommandTellsTheUnseenFromOneWhoIsAway) {
  const auto transcript = [&](const std::string& command, bool stays) {
    Scenario game = new_game();
    Scenario::Player ada = enter(game, "Ada");
    game.order("grant ada admin");
    ada.does("unseen");
    Scenario::Player bram = enter(game, "Bram");
    ada.does(stays ? "look" : "quit");
    game.advance(world::Tick{} + seconds(20) - game.game().now());
    std::string read;
    for (const char* words : {"", " ada", " ad", " ada hello"}) read += bram.does(command + words) + "\n";
    return read;
  };
  for (const std::string& command : every_command(GetParam())) {
    if (command != "quit") {
      EXPECT_EQ(transcript(command, true), transcript(command, false)) << command;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Both, WallOfWords, testing::Values(Ruleset::standard, Ruleset::imported));

TEST(WallOfWordsInScripts, NoOperationGivesAMutedPlayerAVoice) {
  for (const world::Member& member : world::all_members()) {
    // `echo` is the script's own narration.
    if (!member.is_of(world::HandleKind::creature) || member.name == "echo") continue;
    EXPECT_THAT(heard_from_muted(fmt::format("e.actor['{}'](e.actor, 'say zebra')", member.name)),
                Not(HasSubstr("zebra")))
        << member.name;
  }
  EXPECT_THAT(heard_from_muted("e.actor:echo('say zebra')"), HasSubstr("zebra"));
}

TEST(WallOfWordsInScripts, NoOperationGivesTheUnseen) {
  std::string calls;
  for (const world::Member& member : world::all_members()) {
    if (member.form == world::Member::Form::property)
      calls += fmt::format("probe(function(it) return it['{}'] end)\n", member.name);
    if (member.form != world::Member::Form::query) continue;
    for (const char* argument : {"nil", "'Ada'"})
      calls += fmt::format("probe(function(it) return it['{}'](it, {}) end)\n", member.name, argument);
  }
  Scenario game{chapel(trying(R"(
local function tell_of(found)
  if pcall(function() assert(found.is_player) end) then e.actor:tell('Found ' .. found.serial) end
end
local function probe(ask)
  for _, it in ipairs { e.actor, e.place, zone, world, e.place:monsters()[1] } do
    local ok, found = pcall(ask, it)
    if ok and type(found) == 'table' then for _, one in ipairs(found) do tell_of(one) end end
    if ok then tell_of(found) end
  end
end
)" + calls)),
                {.scripts = {.instructions = 10'000'000}}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  game.order("grant ada admin");
  EXPECT_THAT(bram.does("try"), HasSubstr("Found player 1"));
  ada.does("unseen");
  EXPECT_THAT(bram.does("try"), AllOf(HasSubstr("Found player 2"), Not(HasSubstr("Found player 1"))));
}

}  // namespace
}  // namespace riffle::test
