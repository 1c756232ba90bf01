#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "world/content/documents/document.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::world {
namespace {

/// The offset of the last character of the string that starts at `start`.
std::size_t end_of_string(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string triple(3, quote);
  const bool multiline = text.substr(start).starts_with(triple);
  for (std::size_t at = start + (multiline ? 3 : 1); at < text.size(); ++at) {
    if (text[at] == '\\' && quote == '"') {
      ++at;
    } else if (!multiline && (text[at] == quote || text[at] == '\n')) {
      return at;
    } else if (multiline && text[at] == quote && text.substr(at).starts_with(triple)) {
      return std::min({text.find_first_not_of(quote, at), at + 5, text.size()}) - 1;
    }
  }
  return text.size();
}

/// toml++ recurses for each part of a dotted key, and asserts on what is not ASCII outside strings. So those
/// are looked for before it sees the text.
bool is_safe_to_parse(std::string_view text, Findings& findings) {
  int brackets = 0;
  int dots = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"' || c == '\'') at = end_of_string(text, at);
    if (c == '#') at = std::min(text.find('\n', at), text.size()) - 1;
    if (c == '[' || c == '{') ++brackets;
    if (c == ']' || c == '}') brackets = std::max(brackets - 1, 0);
    if (c == '.') ++dots;
    if (c == '\n' || c == ',' || c == '=') dots = 0;
    const bool foreign = static_cast<unsigned char>(c) >= 0x80;
    if (!foreign && brackets <= kDeepestNesting && dots < kDeepestNesting) continue;
    const std::string_view before = text.substr(0, at);
    findings.error(
        {static_cast<std::uint32_t>(std::ranges::count(before, '\n') + 1),
         static_cast<std::uint32_t>(at - before.rfind('\n'))},
        foreign ? "outside plain quotes, TOML takes only ASCII; is this a curly quote or a special blank?"
                : fmt::format("keys and values may nest at most {} deep", kDeepestNesting));
    return false;
  }
  return true;
}

SourcePosition start_of(const toml::source_region& region) {
  return {region.begin.line, region.begin.column};
}

Node to_node(toml::node& value) {
  Node node{.at = start_of(value.source())};
  if (auto* table = value.as_table()) {
    node.type = Node::Type::table;
    node.children.reserve(table->size());
    for (auto&& [key, member] : *table) {
      Node& child = node.children.emplace_back(to_node(member));
      child.key = key.str();
      child.key_at = start_of(key.source());
    }
    std::ranges::sort(node.children, {}, &Node::key_at);
  } else if (auto* list = value.as_array()) {
    node.type = Node::Type::list;
    node.children.reserve(list->size());
    for (toml::node& element : *list) node.children.push_back(to_node(element));
  } else if (auto* text = value.as_string()) {
    node.type = Node::Type::text;
    node.text = std::move(text->get());
  } else if (const auto* integer = value.as_integer()) {
    node.type = Node::Type::integer;
    node.integer = integer->get();
  } else if (const auto* fraction = value.as_floating_point()) {
    node.type = Node::Type::fraction;
    node.fraction = fraction->get();
  } else if (const auto* truth = value.as_boolean()) {
    node.type = Node::Type::boolean;
    node.integer = truth->get() ? 1 : 0;
  }
  return node;
}

/// Turns a `key = value` line into a comment. False if the line is anything else.
bool comment_out(std::string& text, std::uint32_t line) {
  std::size_t start = 0;
  for (std::uint32_t passed = 1; passed < line && start < text.size(); ++passed) {
    start = std::min(text.find('\n', start), text.size() - 1) + 1;
  }
  const std::string_view rest = std::string_view{text}.substr(start);
  const std::string_view whole = rest.substr(0, rest.find('\n'));
  if (whole.find('=') == std::string_view::npos || whole.ends_with('[') || whole.ends_with("'''") ||
      whole.ends_with("\"\"\"")) {
    return false;
  }
  text[start] = '#';
  return true;
}

}  // namespace

std::optional<Node> parse_toml(std::string text, Findings& findings) {
  constexpr std::size_t kMostReparsedBytes = std::size_t{4} << 20U;
  for (std::size_t parsed = 0; is_safe_to_parse(text, findings); parsed += text.size() + 4096) {
    try {
      toml::table root = toml::parse(text);
      return to_node(root);
    } catch (const toml::parse_error& error) {
      std::string_view cause = error.description();
      const bool twice = cause.find("cannot redefine") != std::string_view::npos;
      if (twice) cause = cause.substr(cause.find("cannot redefine"));
      findings.error(start_of(error.source()), fmt::format("{}{}", twice ? "this key is given twice: " : "",
                                                           printable(cause.substr(0, 200))));
      if (!twice || parsed > kMostReparsedBytes || !comment_out(text, error.source().begin.line)) break;
    }
  }
  return std::nullopt;
}

}  // namespace riffle::world
