// One suite for every event of scripts, under each ruleset and in each kind of place.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/circle_worlds.hpp"
#include "tests/support/program.hpp"
#include "world/base/words.hpp"

namespace riffle::test {
namespace {

struct Setting {
  std::string name;
  std::string places;  ///< The stage's own keys, with a hatch and a way home at its entrance.
  std::string way_home;
  std::string goal;
  Lines way_to_goal;
  bool is_dealt = false;
};

const std::string kStageRooms = R"(
[rooms.boards]
exits.out = "home"
exits.hatch = { to = "wings", door = { name = "hatch", state = "closed", key = "key" } }
[rooms.wings]
)";

const std::vector<Setting> kSettings{
    {"WrittenRooms", kStageRooms, "out", "wings", {"hatch"}},
    {"Instance", "private = true\n" + kStageRooms, "out", "wings", {"hatch"}},
    {"Maze",
     R"(
private = false
entrance = "x0y0"
[maze]
shape = "hex"
size = [3, 3]
[rooms.x0y0]
exits.out = "home"
exits.hatch = { to = "x2y2", door = { name = "hatch", state = "closed", key = "key" } }
)",
     "out",
     "x2y2",
     {"hatch"},
     true},
    {"Grid",
     R"(
kind = "grid"
private = false
lit = true
back = "home"
map = """
######
#...##
#.<+.#
#...##
######
"""
legend."+" = { door = { name = "hatch", state = "closed", key = "key" } }
)",
     "<",
     "x4y2",
     {"east", "east"}},
};

const std::string kStageThings = R"(
[goal]
kind = "reach"
place = "$GOAL"
[items]
key = {}
cap = { wear = "head", value = 10 }
bag = { capacity = 50 }
venom = { effects = [{ afflict = "itch" }] }
salve = { effects = [{ cure = "itch" }] }
tome = { effects = [{ give_experience = 5000 }] }
[monsters]
keeper = { hostile = false, behavior = "still", shop = { sells = ["cap"], buys = ["all"] } }
reeve = { hostile = false, behavior = "still" }
dummy = { hp = 5000, damage = 0, hittability = 60, behavior = "still", hostile = false }
gnat = { hp = 1, damage = 0, hittability = 100, behavior = "still", hostile = false }
[spells.glow]
cost = 0
effects = [{ message = "You glow." }]
[conditions.itch]
lasts = "1h"
[quests.errand]
giver = "reeve"
steps = [{ take = "cap" }]
)";

const std::string kStageScript = R"(
local noted = {} -- The handlers of views cannot write to vars.
local function watch(event, can_refuse)
  world:on(event, function() noted[event] = true end)
  if not can_refuse then return end
  world:before(event, function()
    if noted.refusing ~= event then return end
    noted.refused = true
    return "Not now."
  end)
end
$WATCHES
world:command("bring", function(e) e.actor.place:spawn("stage:" .. e.args) end)
world:command("gain", function(e) e.actor:give_item("stage:" .. e.args) end)
world:command("earn", function(e) e.actor:give_gold(tonumber(e.args)) end)
world:command("study", function(e) e.actor:teach("stage:glow") end)
world:command("ache", function(e) e.actor:damage(3) end)
world:command("stow", function(e) vault("safe"):deposit(e.actor:has_item("stage:" .. e.args)) end)
world:command("forget", function(e) noted[e.args] = nil end)
world:command("refuse", function(e) noted.refusing = e.args end)
world:command("recollect", function(e) e.actor:tell(noted[e.args] and "]] yes" or "]] no") end)
)";

/// How to bring an event about. A line in brackets is something other than a command of Ada's.
struct Cause {
  std::string event;
  Lines preparation;
  std::string deed;
};

const std::vector<Cause> kCauses{
    {"entered", {"(home)"}, "stage"},
    {"left", {}, "(home)"},
    {"moved", {}, "(home)"},
    {"met", {"bring reeve"}, "(Bram comes)"},
    {"logged_in", {}, "(Bram comes)"},
    {"logged_out", {"(Bram comes)"}, "(Bram quits)"},
    {"renamed", {"(Bram comes)"}, "(Bram is renamed)"},
    {"deleted", {"(Bram comes)"}, "(Bram is deleted)"},
    {"described", {"bring cap"}, "look"},
    {"prompted", {}, "prompt %{mood}"},
    {"hearing", {}, "say hello"},
    {"deposited", {"gain cap"}, "stow cap"},
    {"turn", {}, "wait"},
    {"heard", {}, "say hello"},
    {"talked_to", {"bring keeper"}, "talk keeper"},
    {"emoted", {}, "emote waits."},
    {"gestured", {}, "smile"},
    {"followed", {"(Bram comes)"}, "follow Bram"},
    {"picked_up", {"gain cap", "drop cap"}, "get cap"},
    {"dropped", {"gain cap"}, "drop cap"},
    {"put", {"gain cap", "gain bag"}, "put cap in bag"},
    {"given", {"gain cap", "(Bram comes)"}, "give cap to Bram"},
    {"worn", {"gain cap"}, "wear cap"},
    {"removed", {"gain cap", "wear cap"}, "remove cap"},
    {"used", {"gain venom"}, "use venom"},
    {"bought", {"bring keeper", "earn 100"}, "buy cap"},
    {"sold", {"bring keeper", "gain cap"}, "sell cap"},
    {"searched", {}, "search"},
    {"opened", {}, "open hatch"},
    {"closed", {"open hatch"}, "close hatch"},
    {"locked", {"gain key"}, "lock hatch"},
    {"unlocked", {"gain key", "lock hatch"}, "unlock hatch"},
    {"hit", {"bring dummy"}, "(fight dummy)"},
    {"struck", {"bring dummy"}, "(fight dummy)"},
    {"missed", {"bring dummy"}, "(fight dummy)"},
    {"hurt", {"bring dummy"}, "(fight dummy)"},
    {"killed", {"bring gnat"}, "(fight gnat)"},
    {"cast", {"study"}, "cast glow"},
    {"rested", {"ache"}, "rest"},
    {"afflicted", {"gain venom"}, "use venom"},
    {"recovered", {"gain venom", "gain salve", "use venom"}, "use salve"},
    {"leveled", {"gain tome"}, "use tome"},
    {"chose_class", {}, "class warrior"},
    {"quest_started", {"bring reeve"}, "talk reeve"},
    {"quest_finished", {"bring reeve", "talk reeve", "bring cap"}, "get cap"},
    {"won", {"open hatch"}, "(reach the goal)"},
    {"lost", {}, "(home)"},
    {"spawned", {}, "bring cap"},
    {"reset", {}, "(reset)"},
    {"dealt", {}, "(reset)"},
    {"hour", {}, "(wait)"},
};

/// Only a run has these, and a run is played alike in any game. crossing_test.cpp has them.
const Lines kEventsOfRuns{"descended", "card_kept", "run_ended"};

/// Each event of docs/script-api.md, and whether it has a `before`.
std::map<std::string, bool> documented_events() {
  const std::string page = contents_of("docs/script-api.md");
  const std::size_t begin = page.find("| `entered`");
  std::istringstream rows{page.substr(begin, page.find("\n\n", begin) - begin)};
  std::map<std::string, bool> events;
  for (std::string row; std::getline(rows, row);)
    events[row.substr(3, row.find('`', 3) - 3)] = row.find("` | yes |") != std::string::npos;
  return events;
}

class Stage {
 public:
  Stage(const std::shared_ptr<const world::WorldDefs>& defs, const Setting& setting, const Cause& cause)
      : setting_(setting), game_(defs, {.start = "home"}) {
    if (cause.event != "chose_class") ada_.does("class warrior");
    ada_.does("stage");
    for (const std::string& line : cause.preparation) act(line);
    ada_.does("forget " + cause.event);
  }

  void act(const std::string& line) {
    constexpr int kBlows = 25;
    if (line == "(home)") {
      ada_.does(setting_.way_home);
    } else if (line == "(reach the goal)") {
      ada_.does_all(setting_.way_to_goal);
    } else if (line == "(Bram comes)") {
      bram_ = game_.join("Bram");
      ada_.does("group Bram");
      bram_->does_all({"group Ada", "stage"});
    } else if (line == "(Bram quits)") {
      bram_->types("quit");
      game_.advance(world::seconds(1));
    } else if (line == "(Bram is renamed)") {
      game_.apply(world::Renamed{bram_->id, "Grub"});
    } else if (line == "(Bram is deleted)") {
      game_.apply(world::Erased{bram_->id, "Goodbye."});
    } else if (line.starts_with("(fight ")) {
      for (int blow = 0; blow < kBlows; ++blow) {
        ada_.does("kill " + line.substr(7, line.size() - 8));
        game_.advance(world::seconds(1));
      }

    } else if (line == "(wait)") {
      game_.advance(world::seconds(200));
    } else if (line == "(reset)") {
      game_.order("reset stage");
      game_.advance(world::seconds(1));
    } else {
      ada_.does(line);
    }
  }

  bool recollects(const std::string& name) {
    return ada_.does("recollect " + name).find("]] yes") != std::string::npos;
  }

 private:
  const Setting& setting_;
  Scenario game_;
  Scenario::Player ada_ = game_.join("Ada");
  std::optional<Scenario::Player> bram_;
};

class EventsAnywhere : public testing::TestWithParam<std::tuple<std::string, std::size_t>> {
 protected:
  static const Setting& setting() { return kSettings.at(std::get<1>(GetParam())); }

  static std::shared_ptr<const world::WorldDefs> stage_defs() {
    Zones zones =
        std::get<0>(GetParam()) == "Circle" ? market_zones() : Zones{{"rules.toml", "[classes.warrior]"}};
    std::string watches;
    for (const auto& [event, can_refuse] : documented_events())
      watches += fmt::format("watch(\"{}\", {})\n", event, can_refuse);
    zones["home.toml"] = "[rooms.porch]\nexits.stage = \"stage\"";
    zones["stage.toml"] = setting().places + world::replaced(kStageThings, "$GOAL", setting().goal);
    zones["stage.lua"] = world::replaced(kStageScript, "$WATCHES", watches);
    return defs_of(zones);
  }
};

TEST_P(EventsAnywhere, EachFires) {
  const auto defs = stage_defs();
  for (const Cause& cause : kCauses) {
    if (cause.event == "dealt" && !setting().is_dealt) continue;
    Stage stage{defs, setting(), cause};
    stage.act(cause.deed);
    EXPECT_TRUE(stage.recollects(cause.event)) << cause.event;
  }
}

TEST_P(EventsAnywhere, EachBeforeRefuses) {
  const auto defs = stage_defs();
  const std::map<std::string, bool> has_before = documented_events();
  for (const Cause& cause : kCauses) {
    if (!has_before.at(cause.event)) continue;
    Stage stage{defs, setting(), cause};
    stage.act("refuse " + cause.event);
    stage.act(cause.deed);
    EXPECT_TRUE(stage.recollects("refused")) << cause.event;
    EXPECT_FALSE(stage.recollects(cause.event)) << cause.event;
  }
}

INSTANTIATE_TEST_SUITE_P(Rulesets, EventsAnywhere,
                         testing::Combine(testing::Values("Standard", "Circle"),
                                          testing::Range(std::size_t{0}, kSettings.size())),
                         [](const auto& test) {
                           return std::get<0>(test.param) + kSettings.at(std::get<1>(test.param)).name;
                         });

TEST(EventsOfScripts, AllHaveACause) {
  Lines caused = kEventsOfRuns;
  caused.emplace_back("created");  // It comes before any stage, so scripts/asking_test.cpp has it.
  caused.emplace_back("loaded");   // So does this, which scripts/characters_test.cpp has.
  for (const Cause& cause : kCauses) caused.push_back(cause.event);
  Lines documented;
  for (const auto& [event, can_refuse] : documented_events()) documented.push_back(event);
  EXPECT_THAT(caused, testing::UnorderedElementsAreArray(documented));
}

}  // namespace
}  // namespace riffle::test
