#include "tests/e2e/rig.hpp"

namespace riffle::test {
namespace {

class ZoneCheck : public Rig {
 protected:
  ZoneCheck() {
    folder.write("zones/village.toml", contents_of(folder / "zones/village.toml") + "\n[rooms.island]\n");
    start();
    bob = enter("create Bob password1");
    ctl("grant bob builder village");
    bob->until("builder of village");
    bob->until("> ");
  }

  std::unique_ptr<Client> bob;
};

TEST_F(ZoneCheck, GivesABuilderTheWarningsOfTheirZone) {
  EXPECT_THAT(bob->does("zcheck village"),
              AllOf(HasSubstr("village.toml:"), HasSubstr("island"), Not(HasSubstr(folder / ""))));
}

TEST_F(ZoneCheck, KeepsTheWholeWorldFromAZonesBuilder) {
  EXPECT_THAT(ctl("zcheck").output, HasSubstr("The world has"));
  EXPECT_THAT(bob->does("zcheck *"), HasSubstr("Name one of your own zones."));
}

TEST_F(ZoneCheck, RefusesAZoneThatIsNotThere) {
  EXPECT_THAT(ctl("zcheck atlantis").output, HasSubstr("There is no zone \"atlantis\"."));
}

}  // namespace
}  // namespace riffle::test
