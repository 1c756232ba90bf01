// Plays the worlds whose answers were recorded from tbaMUD. tests/fixtures/triggers/README.md has the format.

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

#include "tests/support/circle_worlds.hpp"
#include "world/base/words.hpp"

namespace riffle::test {
namespace {

const std::filesystem::path kRecordedWorlds = "tests/fixtures/triggers";

struct RecordedStep {
  int line = 0;
  std::string action;
  Lines answers;
};

std::vector<RecordedStep> steps_in(const std::filesystem::path& file) {
  std::vector<RecordedStep> steps{{}};
  std::ifstream text{file};
  int number = 0;
  for (std::string line; std::getline(text, line);) {
    ++number;
    if (line.starts_with("]]")) {
      steps.back().answers.push_back(line);
    } else if (line.starts_with("differs:")) {
      steps.back().answers.clear();
    } else if (!line.empty()) {
      steps.push_back({number, line, {}});
    }
  }
  return steps;
}

Lines marked_lines(const Lines& lines) {
  Lines marked;
  for (const std::string& line : lines) {
    if (line.starts_with("]]")) marked.emplace_back(world::trimmed(line));
  }
  return marked;
}

class RecordedWorld : public testing::TestWithParam<std::string> {};

TEST_P(RecordedWorld, AnswersAsTbaMudDid) {
  const std::filesystem::path folder = kRecordedWorlds / GetParam();
  Scenario game{imported_from(folder), {.start = "630:63000"}};
  auto ada = game.join("Ada");
  ada.types("class warrior");
  ada.types("sex female");
  for (const RecordedStep& step : steps_in(folder / "play.txt")) {
    if (step.action.starts_with('>')) ada.types(step.action.substr(2));
    const int seconds = step.action.starts_with('~') ? std::stoi(step.action.substr(2)) : 3;
    game.advance(world::seconds(seconds));
    EXPECT_EQ(marked_lines(ada.reads()), step.answers) << "play.txt:" << step.line << ": " << step.action;
  }
  EXPECT_THAT(game.game().broken_invariants(), testing::IsEmpty());
}

Lines recorded_worlds() {
  Lines names;
  for (const auto& entry : std::filesystem::directory_iterator{kRecordedWorlds}) {
    if (entry.is_directory()) names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

INSTANTIATE_TEST_SUITE_P(Triggers, RecordedWorld, testing::ValuesIn(recorded_worlds()),
                         [](const auto& world) { return world::replaced(world.param, "-", "_"); });

class RecordedDuel : public testing::TestWithParam<std::size_t> {};

TEST_P(RecordedDuel, IsWonAboutAsOftenAsInTbaMud) {
  const Duel duel = recorded_duels().at(GetParam());
  EXPECT_NEAR(rate_of_winning(duel, 200), duel.rate_in_tbamud, 10);
}

INSTANTIATE_TEST_SUITE_P(Duels, RecordedDuel, testing::Range<std::size_t>(0, 5));

}  // namespace
}  // namespace riffle::test
