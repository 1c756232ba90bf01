#include "world/content/loading/keys.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::world {

std::optional<std::size_t> TableFacts::find(Reading& reading, const Node& member) const {
  for (std::size_t index = 0; index < keys.size(); ++index) {
    if (keys[index].name == member.key) return index;
  }
  if (reading.findings.errors() > Findings::kMostErrors) return std::nullopt;
  std::vector<std::string_view> names;
  names.reserve(keys.size());
  for (const KeyFacts& key : keys) names.push_back(key.name);
  reading.findings.error(member.key_at, fmt::format("unknown key {} in this {}{}", in_quotes(member.key),
                                                    name, suggestion(member.key, names)));
  return std::nullopt;
}

ValueType TableFacts::type() const {
  const bool vowel = std::string_view{"aeiou"}.find(name.front()) != std::string_view::npos;
  return {fmt::format("{} [{}](#{})", vowel ? "an" : "a", name, replaced(name, " ", "-")),
          fmt::format(R"("$ref": "#/definitions/{}")", name)};
}

bool require_keys(Reading& reading, const Node& table, std::initializer_list<std::string_view> names) {
  bool complete = true;
  for (const std::string_view name : names) {
    if (table.find(name) != nullptr) continue;
    reading.findings.error(table.at, fmt::format("the key \"{}\" is missing here", name));
    complete = false;
  }
  return complete;
}

std::string id_from(Reading& reading, const Node& node) {
  constexpr std::size_t kLongestId = 200;
  if (node.key.empty() || node.key == PlaceRef::kAnywhere || node.key.size() > kLongestId ||
      printable(node.key) != node.key) {
    reading.findings.error(node.key_at, fmt::format("{} cannot be a name; use 1 to {} visible characters",
                                                    in_quotes(node.key), kLongestId));
  }
  return node.key;
}

}  // namespace riffle::world
