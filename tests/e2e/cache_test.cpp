#include "tests/e2e/rig.hpp"

namespace riffle::test {
namespace {

class CacheOfZones : public Rig {
 protected:
  CacheOfZones() {
    folder.write("zones/ballast.toml", "[items.pebble]\n# " + std::string(600'000, 'x'));
    folder.write("zones/wood.toml", "[rooms.glade]\ndescription = 'Old oaks stand about a pool.'\n");
  }

  const std::string at_the_glade = "--set start=wood";
  const std::string cache = folder / "zones/.riffle-cache";
};

TEST_F(CacheOfZones, EmptyingItUnderALiveServerHarmsNothing) {
  start(at_the_glade);
  ASSERT_EQ(server->stop(SIGTERM), 0);
  start(at_the_glade);
  for (const auto& entry : std::filesystem::directory_iterator{cache}) std::filesystem::resize_file(entry, 0);
  EXPECT_THAT(enter("guest")->does("look"), HasSubstr("Old oaks"));
  std::filesystem::remove_all(cache);
  EXPECT_EQ(ctl("reload").status, 0);
  EXPECT_THAT(enter("guest")->does("look"), HasSubstr("Old oaks"));
}

TEST_F(CacheOfZones, AnEditThatWasReloadedIsThereAfterARestart) {
  start(at_the_glade);
  folder.write("zones/wood.toml", "[rooms.glade]\ndescription = 'Old elms stand about a pool.'\n");
  EXPECT_THAT(ctl("reload").output, HasSubstr("Reloaded wood."));
  EXPECT_THAT(enter("guest")->does("look"), HasSubstr("Old elms"));
  ASSERT_EQ(server->stop(SIGTERM), 0);
  start(at_the_glade);
  EXPECT_THAT(enter("guest")->does("look"), HasSubstr("Old elms"));
}

TEST_F(CacheOfZones, ACheckByHandLeavesNone) {
  EXPECT_EQ(riffle(serve("--check")).status, 0);
  EXPECT_EQ(riffle("check " + folder / "zones").status, 0);
  EXPECT_FALSE(std::filesystem::exists(cache));
}

}  // namespace
}  // namespace riffle::test
