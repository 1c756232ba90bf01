#include "tests/support/toml_readers.hpp"

#include <fmt/format.h>

#include "world/content/documents/toml.hpp"

namespace riffle::test {
namespace {

std::string facts_of_node(const world::Node& node) {
  return fmt::format("key '{}' at {}:{}, type {} at {}:{}, {} {} '{}', {} children", node.key,
                     node.key_at.line, node.key_at.column, static_cast<int>(node.type), node.at.line,
                     node.at.column, node.integer, node.fraction, node.text, node.children.size());
}

std::string first_difference_of_nodes(const world::Node& quick, const world::Node& full) {
  if (facts_of_node(quick) != facts_of_node(full))
    return fmt::format("{}, but toml++ has {}", facts_of_node(quick), facts_of_node(full));
  for (std::size_t index = 0; index < quick.children.size(); ++index) {
    std::string difference = first_difference_of_nodes(quick.children[index], full.children[index]);
    if (!difference.empty()) return difference;
  }
  return {};
}

}  // namespace

std::string toml_readers_disagreement(const std::string& text) {
  const std::optional<world::Node> quick = world::read_everyday_toml(text);
  if (!quick) return {};
  std::vector<world::Diagnostic> mistakes;
  world::Findings findings{"a.toml", mistakes};
  const std::optional<world::Node> full = world::read_any_toml(text, findings);
  if (!mistakes.empty()) return "only toml++ refuses it: " + to_string(mistakes.front());
  return first_difference_of_nodes(*quick, full.value());
}

}  // namespace riffle::test
