#include "world/play/view/prompt.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/language.hpp"
#include "world/language/measures.hpp"
#include "world/language/phrases.hpp"
#include "world/language/prompt_format.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/presentation.hpp"

namespace riffle::world {
namespace {

Color color_for_health(std::int64_t health, std::int64_t most) {
  if (health * 3 <= most) return Color::bright_red;
  return health * 3 <= most * 2 ? Color::bright_yellow : Color::green;
}

struct PromptCode {
  char letter;

  std::int64_t (*value)(const Thing& player);
};

constexpr std::array<PromptCode, kPromptLetters.size()> kPromptCodes{{
    {'h', [](const Thing& player) -> std::int64_t { return body_of(player).health; }},
    {'H', [](const Thing& player) -> std::int64_t { return max_health(player); }},
    {'m', [](const Thing& player) -> std::int64_t { return body_of(player).mana; }},
    {'M', [](const Thing& player) -> std::int64_t { return max_mana(player); }},
    {'v', [](const Thing& player) -> std::int64_t { return presentation_for(player).moves_of(player); }},
    {'g', [](const Thing& player) { return player.amount(); }},
    {'l', [](const Thing& player) -> std::int64_t { return experience_level(player); }},
    {'x', [](const Thing& player) { return record_of(player).experience; }},
    {'X',
     [](const Thing& player) {
       return std::max<std::int64_t>(experience_for_next_level(player) - record_of(player).experience, 0);
     }},
}};

const PromptCode* prompt_code(char letter) {
  const auto* found = std::ranges::find(kPromptCodes, letter, &PromptCode::letter);
  return found != kPromptCodes.end() ? found : nullptr;
}

/// Clients and scripts know a prompt by its end, so that is always "> ".
Text prompt_in_format(const World& world, const Thing& player, std::string_view rest) {
  const bool has_fields = world.scripts.views != nullptr && rest.find("%{") != std::string_view::npos;
  const PromptFields fields = has_fields ? world.scripts.views->prompt_fields(player) : PromptFields{};
  Text prompt;
  for (auto at = rest.find('%'); at != std::string_view::npos && at + 1 < rest.size(); at = rest.find('%')) {
    prompt.add(rest.substr(0, at));
    if (const std::string_view name = prompt_field_at(rest.substr(at)); !name.empty()) {
      if (const auto field = fields.find(name); field != fields.end()) prompt.append(field->second);
      rest.remove_prefix(rest.find('}', at) + 1);
      continue;
    }
    const PromptCode* code = prompt_code(rest[at + 1]);
    prompt.add(code != nullptr ? std::to_string(code->value(player)) : "%",
               rest[at + 1] == 'h' ? health_color(player) : Color::plain);
    rest.remove_prefix(at + 2);
  }
  return std::move(prompt.add(rest).add(rest.ends_with('>') ? " " : " > "));
}

/// It is empty if the usual prompt is to be shown.
Text unusual_prompt_for(const World& world, const Thing& player) {
  const Visit& visit = visit_of(player);
  if (is_being_asked(player) && visit.questions.front().kind == Question::Kind::text)
    return {worded<"prompt.editing", "[. ends, {back} gives up]">(kWordsToBackOut.shown()) + " > ",
            Color::gray};
  if (is_being_asked(player))
    return {
        worded<"prompt.asking", "[Answer, {back} or {quit}]">(kWordsToBackOut.shown(), kWordsToQuit.shown()) +
            " > ",
        Color::gray};
  if (is_being_created(player)) return "> ";
  if (!visit.screen.more.empty()) return {worded<"prompt.more", "[Enter for more]">() + " > ", Color::gray};
  if (visit.connection.draft)
    return {worded<"prompt.writing", "[/s saves, /a gives up]">() + " > ", Color::gray};
  if (!player.character->preferences->health_in_prompt) return "> ";
  if (!preferences_of(player).prompt.empty())
    return prompt_in_format(world, player, preferences_of(player).prompt);
  if (!language().prompt.empty()) return prompt_in_format(world, player, language().prompt);
  return shows(Measure::health) ? "" : "> ";
}

void add_usual_prompt(Text& prompt, const Thing& player) {
  const int health = body_of(player).health;
  const int most = max_health(player);
  add_worded<"prompt.health", "{health}/{most} {@hp}">(prompt, color_for_health(health, most), health, most);
  prompt.add(presentation_for(player).gauges_of(player)).add(" > ");
}

}  // namespace

Color health_color(const Thing& player) {
  return color_for_health(body_of(player).health, max_health(player));
}

SharedText prompt_for(const World& world, const Thing& player) {
  return SharedText::written([&](Text& prompt) {
    if (prompt.append(unusual_prompt_for(world, player)).empty()) add_usual_prompt(prompt, player);
  });
}

std::vector<std::pair<std::string, std::string>> prompt_fields_for(const World& world, const Thing& player) {
  std::vector<std::pair<std::string, std::string>> fields;
  if (world.scripts.views == nullptr) return fields;
  const std::string formats = preferences_of(player).prompt + language().prompt;
  for (auto at = formats.find('%'); at != std::string::npos; at = formats.find('%', at + 2)) {
    const std::string_view name = prompt_field_at(std::string_view{formats}.substr(at));
    const auto is_it = [&](const auto& field) { return field.first == name; };
    if (!name.empty() && std::ranges::none_of(fields, is_it)) fields.emplace_back(name, "");
  }
  if (fields.empty()) return fields;
  PromptFields filled = world.scripts.views->prompt_fields(player);
  for (auto& [name, text] : fields) text = std::move(filled[name].chars);
  return fields;
}

std::optional<std::string> fault_in_prompt(std::string_view format) {
  constexpr std::size_t kLongestPrompt = 80;
  if (format.size() > kLongestPrompt)
    return worded<"prompt.too_long", "A prompt's format has at most {most} bytes.">(kLongestPrompt);
  if (!is_prompt_format(format))
    return worded<"prompt.unknown_code", "A % starts one of these: {codes}.">(prompt_codes());
  return std::nullopt;
}

std::string prompt_codes() {
  const auto if_shown = [](Measure measure, Wording codes) { return shows(measure) ? codes() : ""; };
  return joined_by_commas(
      {if_shown(Measure::health, wording<"prompt.codes.health", "%h {@health}, %H its most">),
       if_shown(Measure::mana, wording<"prompt.codes.mana", "%m {@mana}, %M its most">),
       if_shown(Measure::moves, wording<"prompt.codes.moves", "%v {@moves}">),
       if_shown(Measure::gold, wording<"prompt.codes.gold", "%g {@gold}">),
       if_shown(Measure::level, wording<"prompt.codes.level", "%l {@level}">),
       if_shown(
           Measure::experience,
           wording<"prompt.codes.experience", "%x {@experience}, %X how much more the next {@level} takes">),
       worded<"prompt.codes.percent", "%% a percent sign">()});
}

}  // namespace riffle::world
