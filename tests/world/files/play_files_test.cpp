#include "tests/support/program.hpp"

#include <fmt/ranges.h>

#include "tests/world/scripts/scripted.hpp"
#include "world/tools/lint/lint.hpp"
#include "world/tools/playtest/playing.hpp"

namespace riffle::test {
namespace {

/// Each mistake or failure as `LINE: WHY`, with what was read instead.
Lines failures_of(const std::string& text, const Zones& zones = chapel(""), const std::string& name = "a") {
  std::vector<world::Diagnostic> mistakes;
  world::Findings findings{"a.play", mistakes};
  const std::vector<world::PlayLine> lines = world::parse_play(text, findings);
  Lines failures;
  for (const world::Diagnostic& mistake : mistakes)
    failures.push_back(fmt::format("{}: {}", mistake.position.line, mistake.message));
  if (!failures.empty()) return failures;
  for (const world::PlayFailure& failure : world::play(lines, name, defs_of(zones), {}))
    failures.push_back(fmt::format("{}: {} {}", failure.line, failure.why, fmt::join(failure.read, " ")));
  return failures;
}

std::string examples_in(const std::string& page, const std::string& language) {
  const std::string fence = "```" + language + "\n";
  std::string examples;
  for (auto at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
    at += fence.size();
    examples += page.substr(at, page.find("```\n", at) - at);
  }
  return examples;
}

}  // namespace

TEST(PlayFiles, AFailureHasItsLineAndWhatWasReadInstead) {
  EXPECT_THAT(failures_of("# Hm.\nAda: get candle\nAda reads: You drop"),
              ElementsAre("3: Ada did not read that, but: You take a candle."));
}

TEST(PlayFiles, WhatShouldNotBeReadFails) {
  EXPECT_THAT(failures_of("Ada: get candle\nAda does not read: candle"),
              ElementsAre(StartsWith("2: Ada should not")));
}

TEST(PlayFiles, AnExpectationCoversOnlyWhatFollowsTheLastCommand) {
  EXPECT_THAT(failures_of("Ada: get candle\nAda: east\nAda reads: You take"), ElementsAre(StartsWith("3:")));
}

TEST(PlayFiles, SomeoneWhoNeverCameIsAMistake) {
  EXPECT_THAT(failures_of("Ada: say hi\nBram does not read: hi"), ElementsAre(HasSubstr("Bram joins")));
}

TEST(PlayFiles, OthersWatch) {
  EXPECT_THAT(failures_of("Bram joins\nAda: get candle\nBram reads: Ada takes"), IsEmpty());
}

TEST(PlayFiles, SetTheScene) {
  EXPECT_THAT(
      failures_of(
          "Ada has: bead\nAda is at: vestry\nAda reads: The Vestry\nAda: drop bead\nAda reads: You drop"),
      IsEmpty());
}

TEST(PlayFiles, TimePassesAndPlayersComeBackAfterARestart) {
  const Zones zones =
      chapel(trying("zone:after('1h', 'bell')") + "zone:timer('bell', function() zone:echo('Dong.') end)");
  EXPECT_THAT(
      failures_of("Ada: try\nrestart\nwait 59m\nAda does not read: Dong\nwait 2m\nAda reads: Dong", zones),
      IsEmpty());
}

TEST(PlayFiles, AScriptsErrorFails) {
  EXPECT_THAT(failures_of("Ada: try", chapel(trying("error('oops')"))),
              ElementsAre(AllOf(StartsWith("1:"), HasSubstr("a.lua:1: oops"))));
}

TEST(PlayFiles, ALineThatMeansNothingIsAMistake) {
  EXPECT_THAT(failures_of("Ada sees: x\nwait soon"), ElementsAre(StartsWith("1:"), StartsWith("2:")));
}

TEST(Docs, EachChaptersExamplesLoadCleanlyAndPassItsTest) {
  for (const auto& [chapter, zone] : std::map<std::string, std::string>{
           {"quests", "mill"}, {"scripts", "belfry"}, {"rules", "yard"}, {"views", "forge"}}) {
    const std::string page = contents_of("docs/" + chapter + ".md");
    const Zones zones{{zone + ".toml", examples_in(page, "toml")}, {zone + ".lua", examples_in(page, "lua")}};
    EXPECT_THAT(findings_in(zones), IsEmpty()) << chapter;
    EXPECT_THAT(lint(load(zones)), IsEmpty()) << chapter;
    EXPECT_THAT(examples_in(page, "play"), HasSubstr("reads:")) << chapter;
    EXPECT_THAT(failures_of(examples_in(page, "play"), zones, zone), IsEmpty()) << chapter;
  }
}

TEST(Docs, TheExampleOfARunLoadsCleanlyAndCanBeEntered) {
  const Zones zones{{"well.toml", examples_in(contents_of("docs/runs.md"), "toml")},
                    {"yard.toml", "rooms.yard.exits = { well = 'well', today = 'well:daily' }"}};
  EXPECT_THAT(findings_in(zones), IsEmpty());
  EXPECT_THAT(lint(load(zones)), IsEmpty());
  EXPECT_THAT(failures_of("Ada: today\nAda reads: You have a hook.", zones, "yard"), IsEmpty());
}

}  // namespace riffle::test
