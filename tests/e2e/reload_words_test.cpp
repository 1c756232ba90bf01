#include "tests/e2e/rig.hpp"

namespace riffle::test {
namespace {

using ReloadWords = Rig;

TEST_F(ReloadWords, OfTbamudReadTheTextsAgain) {
  start();
  const auto ada = enter("create Ada password1");
  for (const std::string word : {"all", "motd"}) {
    folder.write("zones/motd.txt", "Reloaded by " + word + ".");
    ctl("reload " + word);
    EXPECT_THAT(ada->until("by " + word + "."), HasSubstr("Reloaded by " + word));
  }
}

}  // namespace
}  // namespace riffle::test
