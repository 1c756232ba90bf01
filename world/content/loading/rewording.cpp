#include "world/content/loading/rewording.hpp"

#include <fmt/format.h>

#include <limits>

#include "world/base/rng.hpp"
#include "world/base/words.hpp"
#include "world/content/loading/keys.hpp"
#include "world/content/loading/shipped_languages.hpp"
#include "world/language/entry.hpp"

namespace riffle::world {
namespace {

struct NewText {
  std::string path;  ///< Without the zone's id.
  Placed<std::string> text;
  ParsedZone* given_in = nullptr;
};

using NewTexts = std::vector<NewText>;

/// A new text stands on this line, at the column of its index, so that a mistake in it can be traced back.
constexpr std::uint32_t kLineOfNewTexts = std::numeric_limits<std::uint32_t>::max();

std::pair<std::string_view, std::string_view> split_at_dot(std::string_view path) {
  const std::size_t dot = std::min(path.find('.'), path.size());
  return {path.substr(0, dot), path.substr(std::min(dot + 1, path.size()))};
}

/// In a list, a key is a position from 1.
Node* child_at(Node& node, std::string_view key) {
  if (node.type == Node::Type::list) {
    const std::optional<std::int64_t> position = parse_count(key, std::ssize(node.children));
    return position && *position > 0 ? &node.children[static_cast<std::size_t>(*position - 1)] : nullptr;
  }
  const auto found = std::ranges::find(node.children, key, &Node::key);
  return found != node.children.end() ? &*found : nullptr;
}

/// Returns the mistake, if there is one. The last key may be new, and so may a table of `forms`.
std::string put_text(Node& root, std::string_view path, const std::string& text, SourcePosition at) {
  Node* node = &root;
  while (!path.empty()) {
    const auto [key, rest] = split_at_dot(path);
    Node* child = child_at(*node, key);
    if (child == nullptr && node->type == Node::Type::table && (rest.empty() || key == "forms")) {
      const Node::Type type = rest.empty() ? Node::Type::text : Node::Type::table;
      child =
          &node->children.emplace_back(Node{.type = type, .at = at, .key = std::string{key}, .key_at = at});
    }
    if (child == nullptr) {
      std::vector<std::string_view> keys;
      for (const Node& other : node->children) keys.emplace_back(other.key);
      return fmt::format("that zone has no {} there{}", in_quotes(key), suggestion(key, keys));
    }
    node = child;
    path = rest;
  }
  const bool is_list_of_words = node->key == "keywords";
  if (node->type != Node::Type::text && !is_list_of_words) return "what that zone has there is no text";
  node->at = at;
  node->text = text;
  if (!is_list_of_words) return {};
  node->type = Node::Type::list;
  node->children.clear();
  for (std::string& word : split_at_commas(text))
    node->children.push_back({.type = Node::Type::text, .at = at, .text = std::move(word)});
  return {};
}

class ZoneRewording {
 public:
  explicit ZoneRewording(std::vector<ParsedZone>& files) : files_(files) {}

  void apply() {
    for (const ParsedZone& file : files_) {
      if (!file.zone || !file.zone->words) continue;
      if (file.zone->words->language) tag_ = file.zone->words->language->value;
      for (const auto& [id, text] : file.zone->words->sentences) declared_.insert(id);
    }
    for (ParsedZone& file : files_) {
      if (!file.zone || !file.zone->words) continue;
      gather(file, "", file.zone->words->messages);
      for (const auto& [tag, texts] : file.zone->words->translations) gather(file, tag, texts);
    }
    for (ParsedZone& file : files_) {
      if (const auto texts = by_zone_.find(file.id);
          texts != by_zone_.end() && file.zone && !file.pack.empty())
        reword(file, texts->second);
    }
    for (const auto& [text, mistake] : mistakes_)
      Findings{text.given_in->zone->file, text.given_in->diagnostics}.error(text.text.source, mistake);
  }

 private:
  void gather(ParsedZone& file, const std::string& tag, const WordsDef::Table<std::string>& texts) {
    for (const auto& [id, text] : texts) {
      if (entry_named(id) != nullptr || declared_.contains(id) || !is_path_into_a_pack(id, files_)) continue;
      const auto [zone, path] = split_at_dot(id);
      NewText fresh{std::string{path}, text, &file};
      const auto [first, is_new] = by_zone_[std::string{zone}][tag].emplace(path, fresh);
      if (!is_new && first->second.text.value != text.value)
        mistakes_.emplace_back(fresh,
                               fmt::format("{} gives that text too", first->second.given_in->zone->file));
    }
  }

  void reword(ParsedZone& file, ByName<ByName<NewText>>& by_language) {
    // The game's own texts come before its language's, and a region's before those of the whole language.
    ByName<NewText> in_force;
    for (const std::string_view tag : {std::string_view{}, std::string_view{tag_}, without_region(tag_)}) {
      const auto texts = by_language.find(tag);
      if (texts == by_language.end()) continue;
      in_force.merge(texts->second);
      by_language.erase(texts);
    }
    for (const auto& [tag, texts] : by_language) read_with(file, texts);
    if (in_force.empty()) return;
    if (ParsedZone reworded = read_with(file, in_force); reworded.zone) file = std::move(reworded);
  }

  ParsedZone read_with(const ParsedZone& file, const ByName<NewText>& by_path) {
    NewTexts texts;
    for (const auto& [path, text] : by_path) texts.push_back(text);
    ParsedZone reworded = parse_zone(*file.source, file.limits, [&](Node& root) {
      std::string all;
      for (std::uint32_t index = 0; index < texts.size(); ++index) {
        const NewText& text = texts[index];
        if (std::string mistake = put_text(root, text.path, text.text.value, {kLineOfNewTexts, index});
            !mistake.empty())
          mistakes_.emplace_back(text, std::move(mistake));
        all += fmt::format("{}={}\n", text.path, text.text.value);
      }
      return stable_hash(all);
    });
    std::erase_if(reworded.diagnostics, [&](const Diagnostic& one) {
      if (one.position.line != kLineOfNewTexts) return false;
      if (one.severity == Severity::error) mistakes_.emplace_back(texts.at(one.position.column), one.message);
      return true;
    });
    return reworded;
  }

  std::vector<ParsedZone>& files_;
  std::string tag_ = LanguageSource{}.tag;
  std::set<std::string> declared_;
  ByName<ByName<ByName<NewText>>>
      by_zone_;  ///< Then by language, which is empty for `[messages]`, and by path.
  std::vector<std::pair<NewText, std::string>> mistakes_;
};

}  // namespace

bool is_path_into_a_pack(std::string_view id, const std::vector<ParsedZone>& files) {
  const auto [zone, path] = split_at_dot(id);
  const auto is_that_zone = [zone = zone](const ParsedZone& file) {
    return file.zone && !file.pack.empty() && file.id == zone;
  };
  return std::ranges::count(zone_keys().keys, split_at_dot(path).first, &KeyFacts::name) > 0 &&
         std::ranges::any_of(files, is_that_zone);
}

void reword_zones(std::vector<ParsedZone>& files) { ZoneRewording{files}.apply(); }

}  // namespace riffle::world
