#include "tests/e2e/rig.hpp"

namespace riffle::test {

using GmcpOfScripts = Rig;

TEST_F(GmcpOfScripts, ReachesTheClientsThatWantItAlsoAfterAnUpgrade) {
  folder.write("zones/village.lua", R"(zone:command('wish', function(e)
  e.actor:gmcp('Well.Depth', { feet = 30 })
  e.actor:gmcp('Coin.Splash')
  channel('wishers'):join(e.actor)
  channel('wishers'):send(e.actor, 'Plink.')
end))");
  start();
  const auto gmcp = [](const std::string& message) { return "\xFF\xFA\xC9" + message + "\xFF\xF0"; };
  const std::string depth = gmcp(R"(Well.Depth {"feet": 30})");
  const auto ada = enter("create Ada password1");
  const auto wish = [&] {
    ada->send("wish\n");
    const std::string read = ada->until("Plink.");
    return read + ada->until("> ");
  };
  EXPECT_THAT(wish(), AllOf(HasSubstr("Plink."), Not(HasSubstr("Well.Depth"))));

  ada->send("\xFF\xFD\xC9");  // DO GMCP
  EXPECT_THAT(wish(), AllOf(HasSubstr(depth), HasSubstr(gmcp("Coin.Splash")),
                            HasSubstr(R"(Comm.Channel.Text {"channel":"wishers","talker":"Ada")")));

  ada->send(gmcp(R"(Core.Supports.Set ["Well 1"])"));
  EXPECT_THAT(wish(), AllOf(HasSubstr(depth), Not(HasSubstr("Coin.Splash"))));
  ASSERT_EQ(ctl("upgrade").status, 0);
  EXPECT_THAT(wish(), AllOf(HasSubstr(depth), Not(HasSubstr("Coin.Splash"))));
}

}  // namespace riffle::test
