// Vaults in the real database: through a kill, and through a repair.

#include <csignal>

#include "tests/e2e/rig.hpp"

namespace riffle::test {

/// Ada has left the sword and 7 gold in one vault and 3 gold in another, and the server has been killed.
class SavedVaults : public Rig {
 protected:
  SavedVaults() {
    folder.write("zones/village.lua", R"(
local safe = vault 'safe'
world:command('leave', function(e)
  e.actor:give_gold(10)
  safe:deposit((e.actor:find('sword')))
  safe:deposit_gold(e.actor, 7)
  vault('spare'):deposit_gold(e.actor, 3)
end)
world:command('collect', function(e)
  for _, item in ipairs(safe:items()) do safe:withdraw(item, e.actor.character) end
  safe:withdraw_gold(e.actor.character, safe.gold)
end))");
    start();
    const auto ada = enter("create Ada password1");
    for (const char* line : {"north", "get sword", "leave"}) ada->does(line);
    server->stop(SIGKILL);
  }

  std::string collected() {
    start();
    return piped("connect Ada password1\ncollect\nquit\n").output;
  }

  std::string repair() {
    const std::string data = " --data " + folder / "data";
    const Ran repaired = riffle("repair" + data);
    EXPECT_EQ(riffle("restore " + folder / "data/riffle.repaired-1.db" + data).status, 0);
    return repaired.output;
  }
};

TEST_F(SavedVaults, OutlastAKill) {
  EXPECT_THAT(collected(), AllOf(HasSubstr("sword."), HasSubstr("Delivered to you: 7 gold.")));
}

TEST_F(SavedVaults, KeepWhatTheyHoldThroughARepair) {
  change("UPDATE things SET details = '{' WHERE kind = 'vault'");
  EXPECT_THAT(repair(), HasSubstr("keeps its items and its gold"));
  EXPECT_THAT(collected(), AllOf(HasSubstr("sword."), HasSubstr("Delivered to you: 7 gold.")));
}

TEST_F(SavedVaults, AreMergedByARepairIfTheyShareAName) {
  change("UPDATE things SET spot = 'safe' WHERE kind = 'vault'");
  EXPECT_THAT(repair(), HasSubstr("another vault has its name"));
  EXPECT_THAT(collected(), AllOf(HasSubstr("sword."), HasSubstr("Delivered to you: 10 gold.")));
}

}  // namespace riffle::test
