// Tries each spell, skill and command as it was tried in tbaMUD. tests/fixtures/trials/README.md has the
// format.

#include <cmath>
#include <fstream>
#include <sstream>

#include "tests/world/circle/market.hpp"

namespace riffle::test {
namespace {

const std::string kTrialsFolder = "tests/fixtures/trials";

/// How one number changed, over many tries.
struct Spread {
  double mean = 0;
  double deviation = 0;
};

using Numbers = std::map<std::string, double>;

struct Trial {
  std::string name;
  std::string class_id;
  Lines preparation;
  std::string command;
  std::map<std::string, Spread> changes;
};

void PrintTo(const Trial& trial, std::ostream* out) { *out << trial.command; }

Lines parts_of(const std::string& text, char separator) {
  Lines parts;
  std::istringstream stream{text};
  for (std::string part; std::getline(stream, part, separator);) parts.emplace_back(world::trimmed(part));
  return parts;
}

std::vector<Trial> recorded_trials() {
  std::vector<Trial> trials;
  std::ifstream file{kTrialsFolder + "/trials.txt"};
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with(' ')) {
      const Lines parts = parts_of(line, '|');
      trials.push_back({parts.at(0), parts.at(1), parts_of(parts.at(2), ';'), parts.at(3)});
    } else if (line.starts_with("  differs:")) {
      trials.back().changes.clear();
    } else {
      std::istringstream words{line};
      std::string key;
      words >> key;
      words >> trials.back().changes[key].mean >> trials.back().changes[key].deviation;
    }
  }
  return trials;
}

std::shared_ptr<const world::WorldDefs> trial_defs() {
  static const auto kDefs = defs_of(imported_from(kTrialsFolder));
  return kDefs;
}

/// The trigger reports `key=number`, and `key:word`, which counts as 1 of that word.
Numbers changes_reported_in(const Lines& lines) {
  Numbers changes;
  for (const std::string& line : lines) {
    if (!line.starts_with("]] 0 ") && !line.starts_with("]] 1 ")) continue;
    const double sign = line[3] == '0' ? -1 : 1;
    for (const std::string& word : parts_of(line.substr(5), ' ')) {
      const std::size_t equals = word.find('=');
      if (equals != std::string::npos) {
        changes[word.substr(0, equals)] += sign * std::stod(word.substr(equals + 1));
      } else if (!word.empty() && !word.ends_with(':')) {
        changes[word] += sign;
      }
    }
  }
  return changes;
}

Numbers try_once(const Trial& trial, world::Seed seed) {
  Scenario game{trial_defs(), {.start = "630:63000", .seed = seed}};
  auto ada = game.join("Ada");
  ada.does_all({"class " + trial.class_id, "prepare ready"});
  for (const std::string& line : trial.preparation) {
    if (line == "(in a group)") {
      auto bram = game.join("Bram");
      ada.does("group Bram");
      bram.does("group Ada");
    } else {
      ada.does(line);
    }
  }
  return changes_reported_in(ada.answer_to("try " + trial.command));
}

std::map<std::string, Spread> spreads_of(const std::vector<Numbers>& tries) {
  const auto count = static_cast<double>(tries.size());
  Numbers sums;
  Numbers squares;
  for (const Numbers& changes : tries) {
    for (const auto& [key, change] : changes) {
      sums[key] += change;
      squares[key] += change * change;
    }
  }
  std::map<std::string, Spread> spreads;
  for (const auto& [key, sum] : sums) {
    const double mean = sum / count;
    spreads[key] = {mean, std::sqrt(std::max(squares[key] / count - mean * mean, 0.0))};
  }
  return spreads;
}

class RecordedTrial : public testing::TestWithParam<Trial> {};

TEST_P(RecordedTrial, ChangesWhatItDidInTbaMud) {
  const Trial& trial = GetParam();
  const bool is_by_chance =
      std::ranges::any_of(trial.changes, [](const auto& change) { return change.second.deviation > 0; });
  const std::uint64_t count = is_by_chance ? 16 : 1;
  std::vector<Numbers> tries;
  for (std::uint64_t seed = 1; seed <= count; ++seed) tries.push_back(try_once(trial, {seed}));

  std::map<std::string, Spread> found = spreads_of(tries);
  ASSERT_TRUE(found.contains("health")) << "the trigger reported nothing";
  std::map<std::string, Spread> recorded = trial.changes;
  for (const auto& [key, spread] : found) recorded.try_emplace(key);
  for (const auto& [key, expected] : recorded) {
    const double error =
        std::max(expected.deviation, found[key].deviation) / std::sqrt(static_cast<double>(count));
    EXPECT_NEAR(found[key].mean, expected.mean, 4 * error + 0.01) << key;
  }
}

INSTANTIATE_TEST_SUITE_P(Trials, RecordedTrial, testing::ValuesIn(recorded_trials()),
                         [](const auto& trial) { return trial.param.name; });

TEST(RecordedTrials, CoverEverySpellAndSkill) {
  const std::vector<Trial> trials = recorded_trials();
  for (const auto& [id, spell] : trial_defs()->rules.skills) {
    const std::string name = world::replaced(id, "pick_lock", "pick");
    EXPECT_TRUE(std::ranges::any_of(trials, [&](const Trial& trial) { return trial.name.starts_with(name); }))
        << id.view();
  }
}

}  // namespace
}  // namespace riffle::test
