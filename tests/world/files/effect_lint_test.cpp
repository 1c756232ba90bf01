#include <gmock/gmock.h>

#include "tests/support/scenario.hpp"
#include "world/content/definitions/world_defs.hpp"
#include "world/tools/lint/effect_lint.hpp"

namespace riffle::test {
namespace {

Lines warnings_of_room(const std::string& effects) {
  const auto defs = defs_of({{"a.toml", "[rooms.a]\neffects = [" + effects + "]\n[rooms.b]"}});
  Lines warnings;
  for (const world::Diagnostic& warning : lint_effects(*defs, *defs->zone("a")))
    warnings.push_back(to_string(warning));
  return warnings;
}

std::string mistake_in_room(const std::string& effects) {
  const world::LoadedZones loaded = load({{"a.toml", "[rooms.a]\neffects = [" + effects + "]"}});
  return loaded.ok() ? "" : to_string(loaded.diagnostics.front());
}

}  // namespace

TEST(EffectLint, ARoomIsNeverUsed) {
  EXPECT_THAT(warnings_of_room("{ on = 'used', heal = 1 }"),
              testing::ElementsAre(testing::HasSubstr("can never fire")));
}

TEST(EffectLint, NothingFollowsAnEffectThatIsAlwaysLast) {
  EXPECT_THAT(warnings_of_room("{ last = true, heal = 1 }, { heal = 2 }"),
              testing::ElementsAre(testing::HasSubstr("can never fire")));
}

TEST(EffectLint, ATeleportToItsOwnRoomIsALoop) {
  EXPECT_THAT(warnings_of_room("{ teleport = 'a' }, { teleport = 'a' }"),
              testing::Contains(testing::HasSubstr("in a loop")));
}

TEST(EffectLint, ATeleportElsewhereOrByChanceIsNot) {
  EXPECT_THAT(warnings_of_room("{ teleport = 'a', chance = 0.5 }, { teleport = 'b' }"), testing::IsEmpty());
}

TEST(EffectLint, NoZoneAnswersQuit) {
  EXPECT_THAT(warnings_of_room("{ command = 'quit', heal = 1 }"),
              testing::ElementsAre(testing::HasSubstr("can never fire")));
}

TEST(EffectLint, ARoomCannotAct) {
  EXPECT_THAT(warnings_of_room("{ act = 'say hi' }"),
              testing::ElementsAre(testing::HasSubstr("needs a monster")));
}

TEST(EffectKeys, AnIdNeedsOnce) {
  EXPECT_THAT(mistake_in_room("{ id = 'x' }"), testing::HasSubstr("only an effect with \"once\""));
}

TEST(EffectKeys, AnIdIsUniqueInItsZone) {
  EXPECT_THAT(mistake_in_room("{ id = 'x', once = true }, { id = 'x', once = true }"),
              testing::HasSubstr("\"x\""));
}

TEST(EffectKeys, AResetCannotBeRefused) {
  EXPECT_THAT(mistake_in_room("{ on = 'reset', refuse = 'No.' }"), testing::HasSubstr("cannot refuse"));
}

}  // namespace riffle::test
