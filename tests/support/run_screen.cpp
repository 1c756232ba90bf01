#include "tests/support/run_screen.hpp"

#include "tests/support/reading.hpp"
#include "world/base/words.hpp"
#include "world/language/nouns.hpp"

namespace riffle::test {
namespace {

std::string bare_name(std::string_view text) {
  const std::string name = world::lowercase(world::trimmed(text.substr(0, text.find_first_of("(,:"))));
  const auto [first, rest] = world::first_word(name);
  return first == "a" || first == "an" || first == "the" ? std::string{rest} : name;
}

/// From "3 south, 1 east."
world::Point offset_in(std::string_view bearing) {
  world::Point offset;
  const std::vector<std::string> words = world::keywords_of(bearing);
  for (std::size_t index = 0; index + 1 < words.size(); index += 2) {
    const int cells = std::stoi(words[index]);
    const world::Point step = facts(*world::parse_direction(words[index + 1])).offset;
    offset = offset + world::Point{step.x * cells, step.y * cells};
  }
  return offset;
}

/// From "damage 2d4+1".
double mean_damage_in(const std::string& facts) {
  const std::string dice = between(facts, "damage ", ",.");
  const std::size_t sign = dice.find_first_of("+-");
  const int plus = sign == std::string::npos ? 0 : std::stoi(dice.substr(sign));
  return std::stoi(dice) * (number_after(dice, "d") + 1) / 2.0 + plus;
}

}  // namespace

std::string RunScreen::act(const std::string& line) {
  if (is_over_) return {};
  std::string shown = player_.does(line);
  if (transcript_ != nullptr) transcript_->push_back("> " + line + "\n" + shown);
  if (holds(shown, ". Ways: ")) is_in_a_room_ = holds(shown, "In a room. Ways: ");
  may_have_a_hand_ |= holds(shown, "You are dealt these cards");
  is_over_ = holds(shown, "Your run is over");
  if (holds(shown, "Killed by "))
    killer_ = shown.substr(0, shown.find(" on level ")).substr(shown.find("Killed by ") + 10);
  return shown;
}

bool RunScreen::tries(const std::string& line) { return holds(act(line), ". Ways: ") || is_over_; }

std::vector<Sight> RunScreen::scan() {
  std::vector<Sight> sights;
  for (const std::string& line : is_over_ ? Lines{} : player_.answer_to("scan")) {
    const std::size_t colon = line.rfind(": ");
    if (colon == std::string::npos) continue;
    sights.push_back({bare_name(line), holds(line, "(hostile)"), between(line, "(hostile), ", ":"),
                      offset_in(line.substr(colon + 2))});
  }
  return sights;
}

std::vector<Carried> RunScreen::pack() {
  std::vector<Carried> things;
  for (const std::string& line : is_over_ ? Lines{} : player_.answer_to("inventory")) {
    if (line.starts_with("  ")) things.push_back({bare_name(line), holds(line, "(w")});
  }
  return things;
}

Vitals RunScreen::vitals() {
  const std::string score = player_.does("score");
  const std::string goal = player_.does("goal");
  const auto limit_of = [&](std::string_view label) {
    return number_after(between(score, label, "\n"), "/");
  };
  return {.health = number_after(score, "Health: "),
          .max_health = limit_of("Health: "),
          .mana = number_after(score, "Mana: "),
          .max_mana = limit_of("Mana: "),
          .level = number_after(score, ", level "),
          .spare_heft = limit_of("Heft: ") - number_after(score, "Heft: "),
          .depth = number_after(goal, "Depth: "),
          .score = number_after(goal, "Score: "),
          .turns_to_shuffle = number_after(goal, "Shuffle: ")};
}

ItemFacts RunScreen::examine(const std::string& name) {
  const std::string shown = player_.does("examine " + name);
  const std::string facts = between(shown, "\nHeft ", "\n");
  ItemFacts item{.slot = between(facts, "worn: ", ",."),
                 .heft = number_after(shown, "\nHeft "),
                 .merit = static_cast<double>(-number_after(facts, "armor ")),
                 .range = number_after(facts, "range "),
                 .score = number_after(facts, "scores ")};
  if (item.slot.empty() && holds(facts, "damage ")) {
    item.slot = "weapon";
    item.merit = mean_damage_in(facts);
  }
  return item;
}

Lines RunScreen::hand() {
  Lines names;
  if (!std::exchange(may_have_a_hand_, false) || is_over_) return names;
  for (const std::string& line : player_.answer_to("keep")) {
    if (holds(line, "  The ")) names.push_back(between(line, "  The ", "."));
  }
  return names;
}

}  // namespace riffle::test
