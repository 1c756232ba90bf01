#include "world/play/view/prompt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/play/view/presentation.hpp"

namespace riffle::world {
namespace {

struct PromptCode {
  char letter;
  std::string_view meaning;
  std::int64_t (*value)(const Thing& player);
};

constexpr std::array<PromptCode, 9> kPromptCodes{{
    {'h', "health", [](const Thing& player) -> std::int64_t { return body_of(player).health; }},
    {'H', "its most", [](const Thing& player) -> std::int64_t { return max_health(player); }},
    {'m', "mana", [](const Thing& player) -> std::int64_t { return body_of(player).mana; }},
    {'M', "its most", [](const Thing& player) -> std::int64_t { return max_mana(player); }},
    {'v', "moves",
     [](const Thing& player) -> std::int64_t { return presentation_for(player).moves_of(player); }},
    {'g', "gold", [](const Thing& player) { return player.amount(); }},
    {'l', "level", [](const Thing& player) -> std::int64_t { return experience_level(player); }},
    {'x', "experience", [](const Thing& player) { return record_of(player).experience; }},
    {'X', "how much more the next level takes",
     [](const Thing& player) {
       return std::max<std::int64_t>(experience_for_next_level(player) - record_of(player).experience, 0);
     }},
}};

const PromptCode* prompt_code(char letter) {
  const auto* found = std::ranges::find(kPromptCodes, letter, &PromptCode::letter);
  return found != kPromptCodes.end() ? found : nullptr;
}

/// Clients and scripts know a prompt by its end, so that is always "> ".
Text own_prompt(const Thing& player) {
  Text prompt;
  std::string_view rest = preferences_of(player).prompt;
  for (auto at = rest.find('%'); at != std::string_view::npos && at + 1 < rest.size(); at = rest.find('%')) {
    prompt.add(rest.substr(0, at));
    const PromptCode* code = prompt_code(rest[at + 1]);
    prompt.add(code != nullptr ? std::to_string(code->value(player)) : "%",
               rest[at + 1] == 'h' ? health_color(player) : Color::plain);
    rest.remove_prefix(at + 2);
  }
  return std::move(prompt.add(rest).add(rest.ends_with('>') ? " " : " > "));
}

}  // namespace

Color health_color(const Thing& player) {
  const std::int64_t health = player.creature->body->health;
  const int most = max_health(player);
  if (health * 3 <= most) return Color::bright_red;
  return health * 3 <= std::int64_t{most} * 2 ? Color::bright_yellow : Color::green;
}

Text prompt_for(const Thing& player) {
  const Visit& visit = visit_of(player);
  if (!visit.screen.more.empty()) return {"[Enter for more] > ", Color::gray};
  if (visit.connection.draft) return {"[/s saves, /a gives up] > ", Color::gray};
  if (!player.character->preferences->health_in_prompt) return "> ";
  if (!preferences_of(player).prompt.empty()) return own_prompt(player);
  Text prompt{fmt::format("{}/{} hp", player.creature->body->health, max_health(player)),
              health_color(player)};
  prompt.add(presentation_for(player).gauges_of(player));
  return std::move(prompt.add(" > "));
}

std::optional<std::string> fault_in_prompt(std::string_view format) {
  constexpr std::size_t kLongestPrompt = 80;
  if (format.size() > kLongestPrompt)
    return fmt::format("A prompt's format has at most {} bytes.", kLongestPrompt);
  for (auto at = format.find('%'); at != std::string_view::npos; at = format.find('%', at + 2)) {
    if (at + 1 == format.size() || (format[at + 1] != '%' && prompt_code(format[at + 1]) == nullptr))
      return fmt::format("A % starts one of these: {}.", prompt_codes());
  }
  return std::nullopt;
}

std::string prompt_codes() {
  std::string codes;
  for (const PromptCode& code : kPromptCodes) codes += fmt::format("%{} {}, ", code.letter, code.meaning);
  return codes + "%% a percent sign";
}

}  // namespace riffle::world
