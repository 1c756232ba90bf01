#include "world/tools/importing/json_fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/documents/scalars.hpp"

namespace riffle::world::adventure {
namespace {

bool is_string(const Node& node) { return node.type == Node::Type::text; }

/// JSON has no strings of several lines, so long prose is often a list of them.
bool is_prose(const Node& node) {
  return is_string(node) || (node.type == Node::Type::list && std::ranges::all_of(node.children, is_string));
}

bool holds_nothing(const Node& node) {
  if (is_container(node)) return node.children.empty();
  return node.type == Node::Type::other || (is_string(node) && node.text.empty());
}

}  // namespace

std::string folded_key(std::string_view key) {
  std::string folded = lowercase(key);
  std::erase_if(folded, [](char c) { return c == '_' || c == '-' || c == ' '; });
  return folded;
}

bool is_container(const Node& node) {
  return node.type == Node::Type::list || node.type == Node::Type::table;
}

std::optional<Reference> as_reference(const Node& node) {
  if (const auto number = as_whole_number(node)) return Reference{std::to_string(*number), node.at};
  const std::string text{trimmed(printable(node.text))};
  if (text.empty()) return std::nullopt;
  return Reference{text, node.at};
}

Fields::Fields(const Node& object, const SourceFile& file)
    : object_(object), file_(file), is_taken_(object.children.size()) {
  for (const Node& member : object.children) keys_.push_back(folded_key(member.key));
}

std::string Fields::take_text(const Synonyms& keys) {
  const Node* member = take_first(keys, is_prose);
  if (member == nullptr) return {};
  std::string text = member->text;
  for (const Node& line : member->children) text += line.text + "\n";
  file_.check_length(member->at, text);
  return std::string{trimmed(text)};
}

std::optional<Reference> Fields::take_reference(const Synonyms& keys) {
  const Node* member = take_first(keys, [](const Node& node) { return as_reference(node).has_value(); });
  if (member == nullptr) return std::nullopt;
  return as_reference(*member);
}

std::optional<bool> Fields::take_truth(const Synonyms& keys) {
  const Node* member = take_first(keys, [](const Node& node) { return node.type == Node::Type::boolean; });
  if (member == nullptr) return std::nullopt;
  return member->integer != 0;
}

const Node* Fields::take_container(const Synonyms& keys) { return take_first(keys, is_container); }

void Fields::take(const Node& member) {
  is_taken_.at(static_cast<std::size_t>(&member - object_.children.data())) = true;
}

std::vector<const Node*> Fields::rest() const {
  std::vector<const Node*> members;
  for (std::size_t index = 0; index < keys_.size(); ++index) {
    if (!is_taken_[index]) members.push_back(&object_.children[index]);
  }
  return members;
}

const Node* Fields::take_first(const Synonyms& keys, bool (*fits)(const Node&)) {
  for (const std::string_view key : keys) {
    for (std::size_t index = 0; index < keys_.size(); ++index) {
      const Node& member = object_.children[index];
      if (is_taken_[index] || keys_[index] != key || !fits(member)) continue;
      is_taken_[index] = true;
      return &member;
    }
  }
  return nullptr;
}

void UnusedKeys::add(const Fields& fields, std::string_view owner) {
  for (const Node* member : fields.rest()) {
    if (holds_nothing(*member)) continue;
    Uses& uses = by_owner_and_key_[{std::string{owner}, member->key}];
    if (uses.count++ == 0) uses.first_line = member->key_at.line;
  }
}

void UnusedKeys::report_to(SourceFile& file) const {
  for (const auto& [owner_and_key, uses] : by_owner_and_key_) {
    const auto& [owner, key] = owner_and_key;
    const std::string owners = uses.count == 1 ? "this " + owner : counted(uses.count, owner);
    file.leave_out(uses.first_line, fmt::format("the key {} of {}", in_quotes(key), owners));
  }
}

}  // namespace riffle::world::adventure
