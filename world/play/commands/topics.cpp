#include "world/play/commands/topics.hpp"

namespace riffle::world {

const HelpTopic* own_topic(const World& world, std::string_view word, Role role, bool allows_prefix) {
  const auto& topics = world.defs->rules.help;
  for (auto at = topics.lower_bound(word); at != topics.end() && at->first.view().starts_with(word); ++at) {
    count_work(cost::kLookup);
    const bool is_replaced =
        world.defs->pack_topics.contains(at->first) && world.settings.texts.help_topics.contains(at->first);
    if (is_replaced) continue;
    if (has_role(role, at->second->role) && (allows_prefix || at->first == word)) return at->second.get();
  }
  return nullptr;
}

std::vector<Text> lines_of_topic(std::string_view markup) {
  std::vector<Text> lines;
  while (!markup.empty()) {
    const std::string_view line = markup.substr(0, markup.find('\n'));
    lines.push_back(parse_markup(line));
    markup.remove_prefix(std::min(line.size() + 1, markup.size()));
  }
  return lines;
}

}  // namespace riffle::world
