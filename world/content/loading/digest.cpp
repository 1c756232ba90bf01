#include "world/content/loading/digest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace riffle::world {
namespace {

constexpr std::array<std::string_view, 4> kTextKeys{"message", "others", "otherwise", "refuse"};
/// These name an effect or place it among its fellows. The trigger is taken as read, written or not.
constexpr std::array<std::string_view, 5> kUntellingKeys{"id", "formerly", "last", "on", "once"};

std::string canonical(const Node& node) {
  std::vector<std::string> parts;
  for (const Node& child : node.children) parts.push_back(fmt::format("{}={}", child.key, canonical(child)));
  std::ranges::sort(parts);
  return fmt::format("{} {} {} ({})", node.integer, node.fraction, node.text, fmt::join(parts, ","));
}

}  // namespace

Digest digest_of(const Node& node, const EffectDef& effect) {
  Node behavior{.text = std::string{enum_name(effect.on)}};
  for (const Node& member : node.children) {
    const bool is_text = std::ranges::count(kTextKeys, member.key) > 0;
    if (!is_text && std::ranges::count(kUntellingKeys, member.key) == 0) behavior.children.push_back(member);
  }
  const std::string words = effect.message + effect.others + effect.otherwise + effect.refuse;
  return {.behavior = stable_hash(canonical(behavior)), .words = words.empty() ? 0 : stable_hash(words)};
}

}  // namespace riffle::world
