#include "tests/e2e/rig.hpp"

namespace riffle::test {
namespace {

class ImportingAFork : public Rig {
 protected:
  ImportingAFork() {
    std::filesystem::create_directories(folder / "old/lib");
    std::filesystem::copy("tests/fixtures/circle", folder / "old/lib/world",
                          std::filesystem::copy_options::recursive);
  }

  Ran import(const std::string& flags = "") {
    return riffle(fmt::format("import circle {} --out {} {}", folder / "old", folder / "new", flags));
  }
};

TEST_F(ImportingAFork, TheFileInTheOldGamesFolderIsFound) {
  folder.write("old/fork.toml", "rooms.701 = 'dump'\n");
  EXPECT_EQ(import().status, 0);
  EXPECT_THAT(contents_of(folder / "new/7.toml"), HasSubstr(R"(special = "dump")"));
}

TEST_F(ImportingAFork, AMistakeInANamedFileWritesNothing) {
  const std::string file = folder.write("mine.toml", "rooms.701 = 'dumb'\n");
  const Ran ran = import("--fork " + file);
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, HasSubstr(file + ":1:13: error:"));
  EXPECT_FALSE(std::filesystem::exists(folder / "new"));
}

TEST_F(ImportingAFork, ANamedFileMustExist) {
  const Ran ran = import("--fork " + folder / "missing.toml");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, HasSubstr("missing.toml"));
}

}  // namespace
}  // namespace riffle::test
