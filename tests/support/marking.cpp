#include "tests/support/marking.hpp"

#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/language/compiling.hpp"
#include "world/language/entry.hpp"

namespace riffle::test {
namespace {

constexpr std::string_view kPlainLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr char32_t kToFullWidth = 0xFEE0;
/// Every small full-width letter begins with these bytes.
constexpr std::string_view kFullWidthStart = "\xEF\xBD";

/// Leaves the names of slots and the keys of choices as they are.
std::string marked(std::string_view pattern) {
  std::string text;
  int depth = 0;
  const auto keep = [&](std::size_t length) {
    text += pattern.substr(0, length);
    pattern.remove_prefix(length);
  };
  while (!pattern.empty()) {
    const char next = pattern.front();
    if (pattern.starts_with("{{")) {
      keep(2);
    } else if (next == '{') {
      ++depth;
      keep(pattern.find_first_of("|}"));
    } else if (next == '|' && depth > 0) {
      const std::size_t end = pattern.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789", 1);
      keep(pattern[end] == '=' ? end : 1);
    } else if (kPlainLetters.find(next) != std::string_view::npos) {
      world::append_utf8(text, static_cast<char32_t>(next) + kToFullWidth);
      pattern.remove_prefix(1);
    } else {
      if (next == '}' && depth > 0) --depth;
      keep(1);
    }
  }
  return text;
}

std::shared_ptr<const world::Language> marked_language(const world::Language& plain) {
  world::LanguageSource source;
  for (const auto& [id, message] : plain.declared) {
    source.declared[id] = message.english;
    source.messages[id] = marked(message.english);
  }
  for (const world::CatalogEntry* entry : world::all_entries())
    source.messages[entry->id] = marked(entry->english);
  source.messages["grammar.definite_articles"] = "a=ｔｈｅ, an=ｔｈｅ, the=ｔｈｅ";
  const world::CompiledLanguage compiled = world::compile_language(source);
  for (const auto& [id, mistake] : compiled.mistakes) throw std::runtime_error(id + ": " + mistake);
  return compiled.language;
}

/// In lower case. A single letter is a key or a glyph.
Lines plain_words_in(std::string_view text) {
  Lines words;
  for (auto at = text.find_first_of(kPlainLetters); at != std::string_view::npos;
       at = text.find_first_of(kPlainLetters)) {
    text.remove_prefix(at);
    const std::string_view word = text.substr(0, text.find_first_not_of(kPlainLetters));
    if (word.size() > 1) words.push_back(world::lowercase(word));
    text.remove_prefix(word.size());
  }
  return words;
}

/// Its values, and the keys that the builder chose. The format's own keys are no excuse for a word.
void add_builders_text(const world::Node& node, bool is_named_by_builder, std::string& text) {
  static const std::set<std::string> kTablesByName{"rooms",   "items",   "monsters",   "spells",  "skills",
                                                   "quests",  "classes", "conditions", "socials", "stats",
                                                   "terrain", "exits",   "details",    "topics"};
  text += " " + node.text + " " + (is_named_by_builder ? node.key : "");
  for (const world::Node& child : node.children)
    add_builders_text(child, kTablesByName.contains(node.key), text);
}

/// All in a message that is meant to be read.
struct ShownTexts {
  Lines texts;

  void add(const std::string& text) { texts.push_back(text); }
  void add(const world::Text& text) { add(text.chars); }
  void add(const world::Prose& prose) { add(*prose.text); }
  void add(const world::Prompt& prompt) { add(*prompt.text); }
  void add(const world::Farewell& farewell) { add(farewell.reason); }
  void add(const world::Frame& frame) { add_all(frame.top, frame.log, frame.status); }
  void add(const world::RoomInfo& room) { add(room.title); }
  void add(const world::GoalProgress& goal) { add(goal.text); }
  void add(const world::QuestLog& log) {
    for (const world::QuestLog::Entry& quest : log.quests) add(quest.step);
  }
  void add(const world::Button& button) { add_all(button.label, button.warning); }
  void add(const world::Panel::Entry& entry) { add_all(entry.name, entry.note, entry.buttons); }
  void add(const world::Panel& panel) { add_all(panel.title, panel.entries); }
  void add(const world::Moment& moment) {
    add_all(moment.ways, moment.buttons, moment.status, moment.ending);
  }

  template <class Part>
  void add(const std::vector<Part>& parts) {
    for (const Part& part : parts) add(part);
  }

  template <class... Parts>
  void add_all(const Parts&... parts) {
    (add(parts), ...);
  }
};

}  // namespace

std::shared_ptr<const world::WorldDefs> with_marked_catalog(std::shared_ptr<const world::WorldDefs> defs) {
  std::const_pointer_cast<world::WorldDefs>(defs)->language = marked_language(*defs->language);
  return defs;
}

UnmarkedWords::UnmarkedWords(const Zones& zones) {
  for (const auto& [name, file] : zones) {
    std::vector<world::Diagnostic> mistakes;
    world::Findings findings{name, mistakes};
    std::string text = name + " ";
    if (name.ends_with(".toml")) {
      add_builders_text(world::parse_toml(file, findings).value(), false, text);
    } else {
      text += file;
    }
    allow(text);
  }
}

void UnmarkedWords::allow(std::string_view text) {
  for (const std::string& word : plain_words_in(text)) allowed_.insert(word);
}

void UnmarkedWords::look_at(const Scenario::Player& player) {
  ShownTexts shown;
  for (const world::Delivery& delivery : player.deliveries()) {
    delivery.message.visit([&](const auto& message) {
      if constexpr (requires { shown.add(message); }) shown.add(message);
    });
  }
  for (const std::string& text : shown.texts) {
    if (text.find(kFullWidthStart) != std::string::npos) ++marked_texts_;
    for (const std::string& word : plain_words_in(text)) {
      const bool is_plural_of_allowed =
          word.ends_with('s') && (allowed_.contains(word.substr(0, word.size() - 1)) ||
                                  allowed_.contains(word.substr(0, word.size() - 2)));
      if (!allowed_.contains(word) && !is_plural_of_allowed) found_.emplace(word, text);
    }
  }
}

Lines UnmarkedWords::found() const {
  Lines lines;
  for (const auto& [word, text] : found_) lines.push_back(word + ", in: " + text);
  return lines;
}

}  // namespace riffle::test
