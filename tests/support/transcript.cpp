#include "tests/support/transcript.hpp"

#include <fmt/format.h>

#include <optional>

#include "world/base/words.hpp"

namespace riffle::test {
namespace {

class Retelling {
 public:
  explicit Retelling(std::shared_ptr<const world::WorldDefs> defs) : defs_(std::move(defs)) {}

  Lines play(const Lines& transcript) {
    for (const std::string& line : transcript) {
      const auto [word, rest] = world::first_word(line);
      if (!word.starts_with('@') && !word.ends_with('>')) continue;
      told_.push_back(line);
      if (word.starts_with('@')) {
        direct(word, std::string{rest});
      } else {
        type(players_.at(std::string{word.substr(0, word.size() - 1)}), std::string{rest});
      }
      write_down_what_was_shown();
    }
    return std::move(told_);
  }

 private:
  void direct(std::string_view direction, const std::string& words) {
    if (direction == "@seed") {
      game_.emplace(defs_, world::GameSettings{.start = "town", .seed = {std::stoull(words)}});
    } else if (direction == "@join") {
      const auto [name, option] = world::first_word(words);
      players_.insert_or_assign(std::string{name},
                                game_->join(std::string{name}, {.screen_reader = option == "reader"}));
    } else if (direction == "@wait") {
      game_->advance({std::stoll(words)});
    } else if (direction == "@order") {
      told_.push_back("console| " + game_->order(words));
    } else if (direction == "@restart") {
      game_->restart();
    } else {
      throw std::runtime_error(fmt::format("a transcript has no direction {}", direction));
    }
  }

  void type(Scenario::Player& player, const std::string& line) {
    constexpr int kPatience = 20'000;
    player.types(line);
    if (line.starts_with("watch")) game_->apply(world::KeysSettled{player.id, false, {}});
    for (int waited = 0; waited < kPatience && !game_->game().is_idle(player.id); ++waited)
      game_->advance({1});
  }

  void write_down_what_was_shown() {
    for (auto& [name, player] : players_) {
      std::string prompt;
      for (const world::Delivery& delivery : player.deliveries()) {
        if (const auto* asked = delivery.message.as<world::Prompt>()) prompt = asked->text->chars;
      }
      for (const std::string& line : player.reads()) told_.push_back(fmt::format("{}| {}", name, line));
      if (!prompt.empty()) told_.push_back(fmt::format("{}| {}", name, world::trimmed(prompt)));
    }
  }

  std::shared_ptr<const world::WorldDefs> defs_;
  std::optional<Scenario> game_;
  std::map<std::string, Scenario::Player> players_;
  Lines told_;
};

}  // namespace

Lines play_again(const std::shared_ptr<const world::WorldDefs>& defs, const Lines& transcript) {
  return Retelling{defs}.play(transcript);
}

}  // namespace riffle::test
