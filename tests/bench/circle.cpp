// bench_circle duels [FIGHTS]: how often the player wins each recorded duel, beside tbaMUD.
// bench_circle triggers FOLDER: sets off every trigger of a CircleMUD world, and lists those that complain.

#include <fmt/format.h>

#include <deque>
#include <regex>

#include "tests/support/circle_worlds.hpp"
#include "world/rulesets/circle/content/tables.hpp"

namespace riffle::test {
namespace {

void compare_duels(int fights) {
  fmt::print("| Duel | Class | tbaMUD | Riffle |\n|---|---|---|---|\n");
  for (const Duel& duel : recorded_duels()) {
    fmt::print("| {} | {} | {:.0f}% | {:.0f}% |\n", duel.number, duel.class_id, duel.rate_in_tbamud,
               rate_of_winning(duel, fights));
  }
}

/// A new one for each trigger, since a trigger may kill, rob or freeze its actor.
Scenario::Player builder_for(Scenario& game, world::circle::Vnum trigger) {
  std::string name = "Ada";
  for (const char digit : std::to_string(trigger.value)) name += static_cast<char>('a' + digit - '0');
  Scenario::Player builder = game.join(name);
  game.order(fmt::format("grant {} builder", name));
  builder.does_all({"class warrior", "sex female"});
  return builder;
}

void set_off_every_trigger(const std::string& folder) {
  constexpr std::size_t kBuildersAtOnce = 30;
  constexpr world::Ticks kBetweenTriggers = world::seconds(4);
  const auto defs = defs_of(imported_from(folder));
  Scenario game{defs, {}};
  std::map<int, std::string> first_complaints;
  std::deque<Scenario::Player> builders;
  for (const auto& [vnum, trigger] : world::circle::index_of(*defs).triggers) {
    builders.push_back(builder_for(game, vnum));
    const std::string answer = builders.back().does(fmt::format("trigger {}", vnum.value));
    // One that is waiting has been set off already, by the builders' comings and goings.
    if (answer.find("you set off") == std::string::npos && answer.find("still waiting") == std::string::npos)
      first_complaints.try_emplace(vnum.value, "not set off: " + answer.substr(0, answer.find('\n')));
    game.advance(kBetweenTriggers);
    if (builders.size() > kBuildersAtOnce) {
      builders.front().types("quit");
      game.apply(world::LinkLost{builders.front().id});
      builders.pop_front();
    }
    game.forget_output();
  }
  game.advance(world::seconds(300));

  const std::regex complaint{R"(: trigger (\d+), on )"};
  for (const world::LogLine& line : game.take_log()) {
    if (std::smatch match; std::regex_search(line.text, match, complaint)) {
      first_complaints.try_emplace(std::stoi(match[1]), line.text);
    } else if (line.is_error) {
      fmt::print("error: {}\n", line.text);
    }
  }
  for (const auto& [vnum, text] : first_complaints) fmt::print("{}\t{}\n", vnum, text);
  for (const std::string& broken : game.game().broken_invariants()) fmt::print("broken: {}\n", broken);
  const std::size_t all = world::circle::index_of(*defs).triggers.size();
  fmt::print("{} of {} triggers ran without a complaint.\n", all - first_complaints.size(), all);
}

}  // namespace
}  // namespace riffle::test

int main(int count, char** arguments) {
  const std::vector<std::string> words(arguments + 1, arguments + count);
  if (!words.empty() && words[0] == "duels") {
    riffle::test::compare_duels(words.size() > 1 ? std::stoi(words[1]) : 2000);
  } else if (words.size() == 2 && words[0] == "triggers") {
    riffle::test::set_off_every_trigger(words[1]);
  } else {
    fmt::print(stderr, "Usage: bench_circle duels [FIGHTS] | triggers FOLDER\n");
    return 2;
  }
}
