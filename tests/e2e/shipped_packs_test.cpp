#include <fmt/ranges.h>

#include "tests/e2e/rig.hpp"

namespace riffle::test {
namespace {

std::vector<std::string> names_of_shipped_packs() {
  return {"clans", "crafting", "descent", "housing", "market", "roleplay", "vehicles"};
}

class ShippedPack : public testing::TestWithParam<std::string> {};

TEST_P(ShippedPack, IsCleanAndPassesItsTests) {
  EXPECT_THAT(riffle("check packs/" + GetParam()).output, HasSubstr("0 errors, 0 warnings"));
  const Ran ran = riffle("test packs/" + GetParam());
  EXPECT_EQ(ran.status, 0) << ran.output;
  EXPECT_THAT(ran.output, HasSubstr(", 0 failed"));
}

INSTANTIATE_TEST_SUITE_P(Each, ShippedPack, testing::ValuesIn(names_of_shipped_packs()),
                         [](const auto& named) { return named.param; });

TEST(ShippedPacks, AreAllTestedAboveAndListedInTheManual) {
  std::vector<std::string> folders;
  for (const auto& entry : std::filesystem::directory_iterator{"packs"}) {
    if (entry.is_directory()) folders.push_back(entry.path().filename().string());
  }
  EXPECT_THAT(folders, testing::UnorderedElementsAreArray(names_of_shipped_packs()));
  for (const std::string& name : folders)
    EXPECT_THAT(contents_of("docs/packs.md"), HasSubstr("| `" + name + "` |"));
}

void expect_all_packs_to_go_into(const std::string& zones) {
  const Ran ran = riffle(fmt::format("add {} --zones {}", fmt::join(names_of_shipped_packs(), " "), zones));
  EXPECT_EQ(ran.status, 0) << ran.output;
  for (const std::string& name : names_of_shipped_packs())
    EXPECT_THAT(ran.output, HasSubstr("Added " + name));
}

TEST(ShippedPacks, AllGoIntoANewGameInEitherLanguage) {
  const TempFolder folder;
  ASSERT_EQ(riffle("new " + folder / "game").status, 0);
  expect_all_packs_to_go_into(folder / "game/zones");
  EXPECT_THAT(riffle("check " + folder / "game").output, HasSubstr("0 errors, 0 warnings"));
  folder.write("game/zones/words.toml", "[words]\nlanguage = \"es\"\n");
  EXPECT_THAT(riffle("check " + folder / "game").output, HasSubstr(" 0 errors"));
}

TEST(ShippedPacks, AllGoIntoAnImportedGame) {
  const TempFolder folder;
  ASSERT_EQ(riffle("import circle tests/fixtures/circle --out " + folder / "zones").status, 0);
  expect_all_packs_to_go_into(folder / "zones");
}

}  // namespace
}  // namespace riffle::test
