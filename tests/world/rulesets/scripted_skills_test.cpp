// What a tbaMUD game can do that comes to a common action is put to scripts as that action.

#include "tests/world/circle/market.hpp"

namespace riffle::test {
namespace {

using testing::HasSubstr;

struct Deed {
  std::string name;
  std::string event;
  Lines preparation;
  std::string line;
  bool is_heard = true;
};

void PrintTo(const Deed& deed, std::ostream* out) { *out << deed.line; }

const std::vector<Deed> kDeeds{
    {"BuyingAPet", "bought", {"do gold 5000", "south"}, "buy otter"},
    {"BeingFollowedByAPet", "followed", {"do gold 5000", "south"}, "buy otter"},
    {"Junking", "dropped", {"do item 830"}, "junk tooth", false},
    {"SacrificingWhatIsCarried", "dropped", {"do item 830"}, "sacrifice tooth", false},
    {"SacrificingWhatLiesThere", "picked_up", {"do item 830", "drop tooth"}, "sacrifice tooth", false},
    {"Kicking", "hit", {"do skill kick", "d", "north"}, "kick ogre", false},
    {"Stealing", "picked_up", {"do skill steal", "d"}, "steal tooth rat"},
    {"PickingALock", "unlocked", {"do skill \"pick lock\""}, "pick hatch"},
};

class ScriptedDeed : public testing::TestWithParam<Deed> {
 protected:
  /// What she reads in a few tries, since a skill can fail.
  static std::string shown_with(const std::string& handler) {
    Zones zones = market_zones();
    zones["8.lua"] = world::replaced(handler, "EVENT", GetParam().event);
    Scenario game{zones, {}};
    Scenario::Player ada = game.join("Ada");
    ada.does("class thief");
    ada.does_all(GetParam().preparation);
    std::string shown;
    for (int tries = 0; tries < 5; ++tries) shown += ada.does(GetParam().line) + "\n";
    return shown;
  }
};

TEST_P(ScriptedDeed, IsRefusedEachTime) {
  EXPECT_EQ(shown_with(R"(world:before("EVENT", function() return "No." end))"), "No.\nNo.\nNo.\nNo.\nNo.\n");
}

INSTANTIATE_TEST_SUITE_P(Circle, ScriptedDeed, testing::ValuesIn(kDeeds),
                         [](const auto& test) { return test.param.name; });

class HeardDeed : public ScriptedDeed {};

TEST_P(HeardDeed, ReachesTheHandler) {
  EXPECT_THAT(shown_with(R"(world:on("EVENT", function(e) e.actor.place:echo("Heard.") end))"),
              HasSubstr("Heard."));
}

std::vector<Deed> heard_deeds() {
  std::vector<Deed> heard;
  std::ranges::copy_if(kDeeds, std::back_inserter(heard), &Deed::is_heard);
  return heard;
}

INSTANTIATE_TEST_SUITE_P(Circle, HeardDeed, testing::ValuesIn(heard_deeds()),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace riffle::test
