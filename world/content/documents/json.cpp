#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "world/content/documents/document.hpp"
#include "world/content/documents/encoding.hpp"

// JSON libraries neither tell where a value stood nor notice a key that is given twice, and builders need
// both.

namespace riffle::world {
namespace {

struct JsonMistake {
  SourcePosition at;
  std::string message;
};

class JsonParser {
 public:
  JsonParser(std::string_view text, Findings& findings) : rest_(text), findings_(findings) {}

  Node document() {
    Node root = value(0);
    skip_blanks();
    if (!rest_.empty()) fail("the end of the file");
    return root;
  }

 private:
  [[noreturn]] void fail(std::string_view expected) const {
    const std::string found =
        rest_.empty() ? "the file ends" : "found " + in_quotes(rest_.substr(0, token_length()));
    throw JsonMistake{at_, fmt::format("expected {}, but {}", expected, found)};
  }

  [[nodiscard]] std::size_t token_length() const {
    return std::clamp<std::size_t>(rest_.find_first_of(" \t\n,:]}/"), 1,
                                   std::max<std::size_t>(rest_.size(), 1));
  }

  void advance(std::size_t bytes) {
    for (const char c : rest_.substr(0, bytes)) {
      if (c == '\n') {
        at_ = {at_.line + 1, 1};
      } else if ((static_cast<unsigned char>(c) & 0xC0U) != 0x80) {
        ++at_.column;
      }
    }
    rest_.remove_prefix(std::min(bytes, rest_.size()));
  }

  void skip_blanks() {
    while (true) {
      advance(rest_.find_first_not_of(" \t\n"));
      if (rest_.starts_with(kNoBreakSpace)) {
        advance(kNoBreakSpace.size());
      } else if (rest_.starts_with("//")) {
        advance(rest_.find('\n'));
      } else if (rest_.starts_with("/*")) {
        const std::size_t end = rest_.find("*/", 2);
        if (end == std::string_view::npos) throw JsonMistake{at_, "this comment is never closed"};
        advance(end + 2);
      } else {
        return;
      }
    }
  }

  bool take(char mark) {
    skip_blanks();
    if (!rest_.starts_with(mark)) return false;
    advance(1);
    return true;
  }

  Node value(int depth) {
    skip_blanks();
    Node node{.at = at_};
    if (depth > kDeepestNesting) {
      throw JsonMistake{at_, fmt::format("keys and values may nest at most {} deep", kDeepestNesting)};
    }
    if (take('{')) {
      read_members(node, depth);
    } else if (take('[')) {
      node.type = Node::Type::list;
      for (bool more = true; !take(']'); more = take(',')) {
        if (!more) fail("a comma or ]");
        node.children.push_back(value(depth + 1));
      }
    } else if (rest_.starts_with('"')) {
      node.type = Node::Type::text;
      node.text = string();
    } else {
      read_word(node);
    }
    return node;
  }

  void read_members(Node& table, int depth) {
    table.type = Node::Type::table;
    std::set<std::string> seen;
    for (bool more = true; !take('}'); more = take(',')) {
      if (!more) fail("a comma or }");
      const SourcePosition key_at = at_;
      if (!rest_.starts_with('"')) fail("a key in double quotes");
      std::string key = string();
      if (!take(':')) fail("a colon");
      Node member = value(depth + 1);
      if (!seen.insert(key).second) {
        findings_.error(key_at, fmt::format("the key {} is given twice", in_quotes(key)));
        continue;
      }
      member.key = std::move(key);
      member.key_at = key_at;
      table.children.push_back(std::move(member));
    }
  }

  void read_word(Node& node) {
    if (rest_.empty()) fail("a value");
    const std::string_view word = rest_.substr(0, token_length());
    const auto reads_as = [&](auto& number) {
      const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
      return end == word.end() && error == std::errc{};
    };
    if (word == "true" || word == "false") {
      node.type = Node::Type::boolean;
      node.integer = word == "true" ? 1 : 0;
    } else if (reads_as(node.integer)) {
      node.type = Node::Type::integer;
    } else if (reads_as(node.fraction)) {
      node.type = Node::Type::fraction;
    } else if (word != "null") {
      fail("a value");
    }
    advance(word.size());
  }

  std::string string() {
    const SourcePosition start = at_;
    advance(1);
    std::string text;
    while (true) {
      const std::size_t plain = rest_.find_first_of("\"\\\n");
      text.append(rest_.substr(0, plain));
      advance(plain);
      if (rest_.empty() || rest_.front() == '\n') throw JsonMistake{start, "this text has no closing quote"};
      if (rest_.front() == '"') break;
      append_utf8(text, escape());
    }
    advance(1);
    return text;
  }

  char32_t escape() {
    constexpr std::string_view kLetters = "\"\\/bfnrt";
    constexpr std::string_view kMeanings = "\"\\/\b\f\n\r\t";
    if (const std::size_t known = rest_.size() > 1 ? kLetters.find(rest_[1]) : std::string_view::npos;
        known != std::string_view::npos) {
      advance(2);
      return static_cast<char32_t>(kMeanings[known]);
    }
    const SourcePosition start = at_;
    const char32_t first = code_unit();
    if (first < 0xD800 || first > 0xDFFF) return first;
    const char32_t second = first < 0xDC00 ? code_unit() : 0;
    if ((second & 0xFC00U) != 0xDC00) throw JsonMistake{start, "this escape is half of a character"};
    return 0x10000 + ((first - 0xD800) << 10U) + (second - 0xDC00);
  }

  char32_t code_unit() {
    std::uint16_t unit = 0;
    if (!rest_.starts_with("\\u") || rest_.size() < 6 ||
        std::from_chars(rest_.begin() + 2, rest_.begin() + 6, unit, 16).ptr != rest_.begin() + 6) {
      fail(R"(an escape such as \n or \u00e9)");
    }
    advance(6);
    return unit;
  }

  std::string_view rest_;
  SourcePosition at_{1, 1};
  Findings& findings_;
};

}  // namespace

std::optional<Node> parse_json(std::string_view text, Findings& findings) {
  try {
    return JsonParser{text, findings}.document();
  } catch (const JsonMistake& mistake) {
    findings.error(mistake.at, mistake.message);
    return std::nullopt;
  }
}

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    if (c == '\n') {
      literal += "\\n";
    } else if (static_cast<unsigned char>(c) < 0x20 || c == 0x7F) {
      literal += fmt::format("\\u{:04x}", static_cast<int>(c));
    } else {
      if (c == '"' || c == '\\') literal += '\\';
      literal += c;
    }
  }
  return literal + '"';
}

}  // namespace riffle::world
