#include "tests/e2e/rig.hpp"

namespace riffle::test {
namespace {

/// Ada walks a row of rooms with commands enough to fill several slices of a routine save.
class BusySaving : public Rig {
 protected:
  BusySaving() {
    std::filesystem::remove_all(folder / "zones");
    folder.write("zones/village.toml", R"(
      clock = 'turns'
      rooms.porch = { title = 'The Porch', exits.east = 'hall' }
      rooms.hall = { title = 'The Hall', exits.east = 'attic' }
      rooms.attic = { title = 'The Attic' }
    )");
    start("--set start=village:porch --set tick_ms=1");
    ada = enter("create Ada password1");
    for (const char* room : {"The Hall", "The Attic"}) {
      EXPECT_THAT(ada->does("east"), testing::HasSubstr(room));
      for (int count = 0; count < 100; ++count) ada->does("");
    }
  }

  std::unique_ptr<Client> ada;
};

TEST_F(BusySaving, AStepIsSavedThoughNothingChangesAfterItsSlice) {
  EXPECT_TRUE(
      eventually([&] { return query("SELECT spot FROM positions") == std::vector<std::string>{"attic"}; }));
}

TEST_F(BusySaving, AShutdownSavesTheSlicesThatAreWaiting) {
  EXPECT_EQ(server->stop(SIGTERM), 0);
  start("--set start=village:porch");
  EXPECT_THAT(enter("connect Ada password1")->does("look"), testing::HasSubstr("The Attic"));
}

}  // namespace
}  // namespace riffle::test
