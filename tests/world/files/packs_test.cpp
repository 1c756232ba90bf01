#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/scenario.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char* kBellOptions = R"(
[options]
peals = { default = 2, min = 1, max = 9 }
sound = { default = "Dong", choices = ["Dong", "Ding"] }
pitch = { default = 1.0 }
towers = { default = { north = 1 } }
ropes = { default = ["hemp"] }
)";

/// `zones` with one more pack, which has a zone of its own name with that script.
Zones with_pack(Zones zones, const std::string& name, const std::string& script,
                const std::string& manifest = "") {
  zones[fmt::format("packs/{}/pack.toml", name)] =
      fmt::format("name = \"{}\"\nversion = \"1.0.0\"\n{}", name, manifest);
  zones[fmt::format("packs/{0}/{0}.toml", name)] = "name = \"A pack\"\n";
  zones[fmt::format("packs/{0}/{0}.lua", name)] = script;
  return zones;
}

Zones bare_yard() { return {{"yard.toml", "[rooms.gate]\ntitle = \"The Gate\"\n"}}; }

Zones yard_with_bells() {
  return with_pack(bare_yard(), "bells", R"(world:command { "ring", help = "Ring.", run = function(e)
  world.vars.rung = (world.vars.rung or 0) + 1
  e.actor:tell(options.sound:rep(options.peals) .. " " .. world.vars.rung)
end })",
                   kBellOptions);
}

std::string script_that_answers(const std::string& word, const std::string& expression) {
  return fmt::format(
      "local answer = {}\nworld:command(\"{}\", function(e) e.actor:tell(tostring(answer)) end)\n",
      expression, word);
}

Lines findings_with_packs(const Zones& zones) {
  Lines lines;
  for (const world::Diagnostic& one : load(zones).diagnostics) lines.push_back(to_string(one));
  return lines;
}

Lines findings_with_options(const std::string& options) {
  Zones zones = yard_with_bells();
  zones["options.toml"] = "[packs.bells]\n" + options;
  return findings_with_packs(zones);
}

TEST(Packs, AScriptReadsTheDefaultsOfItsOptions) {
  Scenario game{yard_with_bells(), {}};
  EXPECT_THAT(game.join("Ada").does("ring"), HasSubstr("DongDong 1"));
}

TEST(Packs, FilesOfWordsAreNotCountedAsZones) {
  Zones zones = yard_with_bells();
  zones["packs/bells/words.toml"] = "[sentences]\n'bells.sound' = 'Dong'\n";
  Scenario game{zones, {}};
  EXPECT_EQ(game.game().counts().zones, 2U);
}

TEST(Packs, BoundsMustSuitTheTypeOfTheirOption) {
  const std::string options =
      "[options]\na = { default = 1, choices = ['x'] }\nb = { default = '', max = 3 }\n";
  EXPECT_THAT(findings_with_packs(with_pack(bare_yard(), "bells", "", options)),
              ElementsAre(HasSubstr(R"("choices" is only for)"), HasSubstr(R"("max" is only for)")));
}

TEST(Packs, TheProgramsModulesHaveANameThatNoPackCanTake) {
  EXPECT_THAT(findings_with_packs(with_pack(bare_yard(), "riffle", "")),
              ElementsAre(HasSubstr("another name")));
  EXPECT_THAT(findings_with_packs(with_pack(bare_yard(), "bells", "require 'riffle/word'")),
              ElementsAre(HasSubstr(R"(did you mean "riffle/words"?)")));
}

TEST(Packs, AReloadTakesUpOptionsThatTheGameHasChanged) {
  Zones zones = yard_with_bells();
  Scenario game{zones, {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("ring"), HasSubstr("DongDong 1"));
  zones["options.toml"] = "[packs.bells]\npeals = 3\nsound = \"Ding\"\n";
  game.reload(zones);
  EXPECT_THAT(ada.does("ring"), HasSubstr("DingDingDing 2"));
}

TEST(Packs, AWrongOptionIsAnErrorAtItsLine) {
  EXPECT_THAT(
      findings_with_options("peels = 3"),
      ElementsAre(
          R"(options.toml:2:1: error: the pack "bells" has no option "peels"; did you mean "peals"?)"));
  EXPECT_THAT(findings_with_options("peals = \"3\""),
              ElementsAre(R"(options.toml:2:9: error: "peals" must be a whole number)"));
  EXPECT_THAT(findings_with_options("peals = 2.5"), ElementsAre(HasSubstr("must be a whole number")));
  EXPECT_THAT(findings_with_options("peals = 10"), ElementsAre(HasSubstr("must be at most 9")));
  EXPECT_THAT(findings_with_options("sound = \"Bong\""), ElementsAre(HasSubstr(R"("Dong" or "Ding")")));
  EXPECT_THAT(findings_with_options("ropes = [1]"), ElementsAre(HasSubstr("must be a list of texts")));
  EXPECT_THAT(findings_with_options("towers = { east = 2026-01-01 }"), ElementsAre(HasSubstr("holds only")));
  EXPECT_THAT(findings_with_options("peals = 9.0\npitch = 2\nropes = []"), IsEmpty());
}

TEST(Packs, SeveralFilesAddToATableInPlaceOfItsDefault) {
  Zones zones = with_pack(
      bare_yard(), "bells",
      script_that_answers("towers",
                          "tostring(options.towers.north) .. options.towers.east .. options.towers.west[2]"),
      kBellOptions);
  zones["east.toml"] = "[packs.bells.towers]\neast = 4\n";
  zones["west.toml"] = "[packs.bells.towers]\nwest = [5, 6]\n";
  Scenario game{zones, {}};
  EXPECT_THAT(game.join("Ada").does("towers"), HasSubstr("nil46"));

  zones["west.toml"] += "east = 7\n";
  EXPECT_THAT(findings_with_packs(zones),
              ElementsAre(HasSubstr(R"(east.toml sets "bells.towers.east" too)")));
}

TEST(Packs, OptionsForAnAbsentPackAreOnlyWarnedOf) {
  Zones zones = bare_yard();
  zones["options.toml"] = "[packs.bells]\npeals = 3\n";
  EXPECT_THAT(findings_with_packs(zones), ElementsAre(HasSubstr(R"(warning: the game has no pack "bells")")));
}

TEST(Packs, AManifestIsChecked) {
  const auto findings_with = [](const std::string& manifest) {
    Zones zones = with_pack(bare_yard(), "bells", "");
    zones["packs/bells/pack.toml"] = manifest;
    return findings_with_packs(zones);
  };
  EXPECT_THAT(findings_with("name = \"bells\"\n"), ElementsAre(HasSubstr("version")));
  EXPECT_THAT(findings_with("name = \"bells\"\nversion = \"1.0\"\n"),
              ElementsAre(HasSubstr("three numbers")));
  EXPECT_THAT(findings_with("name = \"gongs\"\nversion = \"1.0.0\"\n"),
              ElementsAre(HasSubstr("the pack's name")));
  EXPECT_THAT(findings_with("name = \"bells\"\nversion = \"1.0.0\"\nneeds = [\"../x\"]\n"),
              ElementsAre(HasSubstr("the name of a pack")));
  EXPECT_THAT(findings_with("name = \"bells\"\nversion = \"1.0.0\"\nneeds = [\"ropes\"]\n"),
              ElementsAre(AllOf(HasSubstr("pack.toml:3:"), HasSubstr("riffle add ropes"))));
}

TEST(Packs, EachHasModulesAndWordsOfItsOwn) {
  Zones zones = with_pack(bare_yard(), "bells", script_that_answers("ring", "require 'words'"));
  zones = with_pack(zones, "drums", script_that_answers("beat", "require 'words'"));
  for (const std::string pack : {"bells", "drums"}) {
    zones["packs/" + pack + "/words.lua"] = "return 'of " + pack + "'";
    zones["packs/" + pack + "/words.toml"] = "[sentences]\n\"" + pack + ".hello\" = \"Hello.\"\n";
  }
  zones["words.toml"] = "[words]\ngold = \"pearls\"\n";
  Scenario game{zones, {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("ring"), HasSubstr("of bells"));
  EXPECT_THAT(ada.does("beat"), HasSubstr("of drums"));
}

TEST(Packs, ANeededPacksModuleKeepsItsOwnModulesAndOptions) {
  Zones zones = with_pack(yard_with_bells(), "choir",
                          script_that_answers("sing", "require('bells/api')() .. options.sound"),
                          "needs = [\"bells\"]\n[options]\nsound = { default = \"La\" }\n");
  zones["packs/bells/api.lua"] = "return function() return options.sound .. require 'part' end";
  zones["packs/bells/part.lua"] = "return '-bell-'";
  zones["packs/choir/part.lua"] = "return '-voice-'";
  Scenario game{zones, {}};
  EXPECT_THAT(game.join("Ada").does("sing"), HasSubstr("Dong-bell-La"));
}

TEST(Packs, TheGameMayRequireAnyPacksModule) {
  Zones zones = yard_with_bells();
  zones["packs/bells/api.lua"] = "return options.sound";
  zones["yard.lua"] = script_that_answers("listen", "require 'bells/api'");
  Scenario game{zones, {}};
  EXPECT_THAT(game.join("Ada").does("listen"), HasSubstr("Dong"));
}

TEST(Packs, CannotRequireAFileOutsideTheirFolders) {
  const auto findings_with = [](const std::string& module) {
    Zones zones = with_pack(yard_with_bells(), "choir", "require '" + module + "'");
    zones["secret.lua"] = "return 1";
    zones["packs/bells/api.lua"] = "return 1";
    return findings_with_packs(zones);
  };
  EXPECT_THAT(findings_with("secret"), ElementsAre(AllOf(HasSubstr("packs/choir/choir.lua:1:"),
                                                         HasSubstr(R"(no module "secret" in the pack)"))));
  for (const char* module : {"../secret", "/secret", "../../secret"})
    EXPECT_THAT(findings_with(module), ElementsAre(HasSubstr("there is no pack"))) << module;
  EXPECT_THAT(findings_with("choir/../../secret"), ElementsAre(HasSubstr("there is no module")));
  EXPECT_THAT(findings_with("bells/api"), ElementsAre(HasSubstr(R"(has to list it under "needs")")));
}

TEST(Packs, TwoThatClaimOneCommandAreBothNamed) {
  const Zones zones =
      with_pack(yard_with_bells(), "jewels", "\nworld:command { 'band', aliases = { 'ring' }, run = print }");
  EXPECT_THAT(
      findings_with_packs(zones),
      ElementsAre(
          R"(packs/jewels/jewels.lua:2:1: error: the packs "bells" and "jewels" both have the command "ring")"));
}

TEST(Packs, TwoMayWrapOneOfTheGamesCommands) {
  const auto wrapper = [](const std::string& text) {
    return "world:command('score', function(e) e:proceed() e.actor:tell('" + text + "') end)";
  };
  Scenario game{with_pack(with_pack(bare_yard(), "bells", wrapper("Peals")), "drums", wrapper("Beats")), {}};
  EXPECT_THAT(game.join("Ada").does("score"), AllOf(HasSubstr("Peals"), HasSubstr("Beats")));
}

TEST(Packs, AddStatsToThoseOfTheGame) {
  Zones zones = yard_with_bells();
  zones["rules.toml"] = "[rules.stats]\nmight = { start = 7 }\n";
  zones["packs/bells/bells.toml"] = "[stats]\npitch = { start = 5 }\n";
  Scenario game{zones, {}};
  EXPECT_THAT(game.join("Ada").does("score"), testing::ContainsRegex("Might:? +7(.|\n)*Pitch:? +5"));
}

TEST(Packs, TwoThatClaimOneStatAreBothNamed) {
  Zones zones = with_pack(yard_with_bells(), "drums", "");
  zones["packs/bells/bells.toml"] = zones["packs/drums/drums.toml"] = "[stats]\npitch = {}\n";
  EXPECT_THAT(
      findings_with_packs(zones),
      ElementsAre(HasSubstr(R"(the pack "drums" has the stat "pitch", and so has the pack "bells")")));
}

TEST(Packs, AZoneThatTheGameHasTooIsAnErrorThatNamesBothFiles) {
  Zones zones = yard_with_bells();
  zones["bells.toml"] = "name = \"Mine\"\n";
  EXPECT_THAT(findings_with_packs(zones), ElementsAre(AllOf(HasSubstr("packs/bells/bells.toml:"),
                                                            HasSubstr("also defined in bells.toml"))));
}

TEST(Packs, NeitherTakesTheScriptOfTheOthersZone) {
  Zones zones = yard_with_bells();
  zones["packs/bells/yard.lua"] = "error 'This is only a module.'";
  EXPECT_THAT(findings_with_packs(zones), IsEmpty());
  zones["bells.lua"] = "";
  EXPECT_THAT(findings_with_packs(zones), ElementsAre(HasSubstr(R"(belongs to the pack "bells")")));
}

TEST(Packs, AScriptThatAskedForAPackIsStartedAfreshWhenItComes) {
  Zones zones = bare_yard();
  zones["yard.lua"] = script_that_answers("listen", "world:has_pack 'bells'");
  Scenario game{zones, {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("listen"), HasSubstr("false"));
  game.reload(with_pack(zones, "bells", ""));
  EXPECT_THAT(ada.does("listen"), HasSubstr("true"));
}

TEST(Packs, DoNotMoveWhereNewPlayersStart) {
  Zones zones = yard_with_bells();
  zones["packs/bells/bells.toml"] = "[rooms.loft]\ntitle = \"The Loft\"\n";
  Scenario game{zones, {}};
  EXPECT_THAT(game.join("Ada").does("look"), HasSubstr("The Gate"));
}

TEST(Packs, HelpIsInTheGamesLanguage) {
  Zones zones = yard_with_bells();
  zones["packs/bells/help/ringing.txt"] = "Pull the rope.";
  zones["packs/bells/help/es/campanas.txt"] = "Tira de la cuerda.";
  Scenario game{zones, {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("help"), AllOf(HasSubstr("ringing"), Not(HasSubstr("campanas"))));
  EXPECT_THAT(ada.does("help ringing"), HasSubstr("Pull the rope."));
  zones["words.toml"] = "[words]\nlanguage = \"es\"\n";
  game.reload(zones);
  EXPECT_THAT(ada.does("ayuda"), AllOf(HasSubstr("campanas"), Not(HasSubstr("ringing"))));
  EXPECT_THAT(ada.does("ayuda campanas"), HasSubstr("Tira de la cuerda."));
}

TEST(Packs, AFileOfTheGamesHelpReplacesTheirs) {
  Zones zones = yard_with_bells();
  zones["packs/bells/help/ringing.txt"] = "Pull the rope.";
  Scenario game{zones, {.texts = {.help_topics = {{"ringing", "Ask the sexton."}}}}};
  EXPECT_THAT(game.join("Ada").does("help ringing"), HasSubstr("Ask the sexton."));
}

TEST(Packs, TheStateOfARemovedOneSleepsThroughARestartAndWakes) {
  Zones zones = with_pack(bare_yard(), "bells", R"(
local peals = store "peals"
world:command("ring", function(e)
  zone.vars.rung = (zone.vars.rung or 0) + 1
  peals:set(zone.vars.rung, true)
  e.actor:give_item "bells:rope"
  e.actor:tell(("Rung %d, stored %d."):format(zone.vars.rung, peals.count))
end))");
  zones["packs/bells/bells.toml"] = "[items.rope]\nname = \"a bell rope\"\n";
  Scenario game{zones, {}};
  EXPECT_THAT(game.join("Ada").does("ring"), HasSubstr("Rung 1, stored 1."));
  game.reload(bare_yard());
  game.restart(defs_of(bare_yard()));
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("ring"), Not(HasSubstr("Rung")));
  EXPECT_THAT(ada.does("inventory"), HasSubstr("a bell rope"));
  game.reload(zones);
  EXPECT_THAT(ada.does("ring"), HasSubstr("Rung 2, stored 2."));
}

}  // namespace
}  // namespace riffle::test
