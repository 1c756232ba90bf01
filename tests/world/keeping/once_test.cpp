// A gift that was spent is known by its id, or by being unchanged. Nothing is guessed.

#include "tests/support/reading.hpp"
#include "tests/world/play/play.hpp"

namespace riffle::test {
namespace {

Zones grotto(const std::string& effects) {
  return {{"a.toml", "items.pin = {}\n[rooms.a]\nexits.in = 'b'\n[rooms.b]\nexits.out = 'a'\neffects = [" +
                         effects + "]"}};
}

const std::string kMisspelled = "{ once = 'player', give_gold = 5, message = 'A gfit.' }";

std::string mended_gift(const std::string& id = "") {
  return fmt::format("{{ once = 'player', {}give_gold = 5, give_item = 'pin', message = 'A gift.' }}",
                     id.empty() ? "" : "id = '" + id + "', ");
}

/// Ada has had the misspelled gift.
class SpentGift : public testing::Test {
 protected:
  SpentGift() { game.join("Ada").does_all({"in", "out"}); }

  world::Gold gold_after_visit_by(const std::string& name) {
    game.join(name).does_all({"in", "out"});
    return game.all_gold();
  }

  Scenario game{grotto(kMisspelled), {}};
};

TEST_F(SpentGift, ThatIsEditedRefusesTheReloadAndGivesTheLineToAdd) {
  EXPECT_THAT(game.try_reload(grotto(mended_gift())),
              AllOf(HasSubstr("a.toml:6"), HasSubstr("add id = \"once-1-")));
}

TEST_F(SpentGift, ThatIsReplacedRefusesTheReloadToo) {
  EXPECT_THAT(game.try_reload(grotto("{ once = 'player', heal = 3 }")), HasSubstr("give it any other id"));
}

TEST_F(SpentGift, ThatIsCutInOneReloadAndEditedInTheNextIsRefusedToo) {
  game.reload(grotto(""));
  const std::string id = between(game.try_reload(grotto(mended_gift())), "add id = \"", "\"");
  game.reload(grotto(mended_gift(id)));
  EXPECT_THAT(id, StartsWith("once-"));
  EXPECT_EQ(gold_after_visit_by("Ada"), 5);
}

TEST_F(SpentGift, StaysSpentWithThatLine) {
  const std::string id = between(game.try_reload(grotto(mended_gift())), "add id = \"", "\"");
  game.reload(grotto(mended_gift(id)));
  game.restart();
  EXPECT_EQ(gold_after_visit_by("Ada"), 5);
  EXPECT_EQ(gold_after_visit_by("Bram"), 10);
}

TEST_F(SpentGift, IsOfferedAgainWithAnyOtherId) {
  game.reload(grotto(mended_gift("second")));
  EXPECT_EQ(gold_after_visit_by("Ada"), 10);
}

TEST_F(SpentGift, ThatIsEditedWhileTheServerIsDownPaysNobodyAndTheLogSaysSo) {
  game.restart(defs_of(grotto(mended_gift())));
  EXPECT_EQ(gold_after_visit_by("Ada"), 5);
  EXPECT_EQ(gold_after_visit_by("Bram"), 5);
  EXPECT_THAT(game.take_log(), Contains(testing::Field(&world::LogLine::text, HasSubstr("add id = "))));
}

TEST_F(SpentGift, IsStillInDoubtAfterASecondRestart) {
  game.restart(defs_of(grotto(mended_gift())));
  game.restart();
  EXPECT_EQ(gold_after_visit_by("Ada"), 5);
}

TEST_F(SpentGift, ThatWasWithheldIsPaidToOthersOnceTheLineIsAdded) {
  const std::string id = between(game.try_reload(grotto(mended_gift())), "add id = \"", "\"");
  game.restart(defs_of(grotto(mended_gift())));
  gold_after_visit_by("Bram");
  game.reload(grotto(mended_gift(id)));
  EXPECT_EQ(gold_after_visit_by("Ada"), 5);
  EXPECT_EQ(gold_after_visit_by("Bram"), 10);
}

TEST(UnspentGift, CanBeEditedFreely) {
  Scenario game{grotto(kMisspelled), {}};
  EXPECT_EQ(game.try_reload(grotto(mended_gift())), "");
}

}  // namespace
}  // namespace riffle::test
