#include "tests/e2e/rig.hpp"

namespace riffle::test {

TEST(MessagesCommand, PrintsAGamesOwnSentencesOnlyWhenItIsGivenTheGame) {
  const TempFolder folder;
  folder.write("zones/bell.toml", "sentences.bell.rings = 'Ding.'\ntranslations.es.bell.rings = 'Tolón.'");
  EXPECT_THAT(riffle("messages es --zones " + folder / "zones").output,
              HasSubstr("[messages.bell]\n# \"Ding.\"\nrings = \"Tolón.\""));
  EXPECT_THAT(riffle("messages").output,
              testing::AllOf(HasSubstr("[messages.get]"), testing::Not(HasSubstr("[messages.descent]"))));
}

}  // namespace riffle::test
