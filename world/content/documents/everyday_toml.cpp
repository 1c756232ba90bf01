#include <algorithm>
#include <array>
#include <charconv>

#include "world/content/documents/encoding.hpp"
#include "world/content/documents/toml.hpp"

namespace riffle::world {
namespace {

/// Members are found by a plain search, whose cost grows with the square of this.
constexpr std::size_t kWidestTable = 1000;
/// Of brackets, and of a key's parts. It is well within `kDeepestNesting`, which `read_any_toml` enforces.
constexpr int kDeepestEveryday = 12;

using ByteSet = std::array<bool, 256>;

template <class Test>
constexpr ByteSet bytes_that(Test holds) {
  ByteSet set{};
  for (std::size_t byte = 0; byte < set.size(); ++byte) set[byte] = holds(static_cast<char>(byte));
  return set;
}

constexpr ByteSet kTomlBlanks = bytes_that([](char c) { return c == ' ' || c == '\t'; });
constexpr ByteSet kDigits = bytes_that([](char c) { return c >= '0' && c <= '9'; });
constexpr ByteSet kBareKeyBytes = bytes_that([](char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
});
/// Those that stand for themselves in any string, and take one column.
constexpr ByteSet kOrdinaryBytes = bytes_that(
    [](char c) { return c == '\t' || (c >= ' ' && c <= '~' && c != '"' && c != '\'' && c != '\\'); });

// What may be added to a table or a list depends on how it was made, and its position tells that: a header's
// bracket stands before the key, a dotted key's table at it, and a value after it.
bool is_from_header(const Node& member) { return member.at < member.key_at; }
bool is_from_dotted_key(const Node& member) { return member.at == member.key_at; }

/// Each step returns false, or null, to leave the whole file to the other reader.
class EverydayReader {
 public:
  explicit EverydayReader(std::string_view text) : text_(text) {}

  std::optional<Node> read() {
    Node root{.type = Node::Type::table, .at = position()};
    Node* table = &root;
    while (skip_empty_lines() && at_ < text_.size()) {
      if (peek() == '[') {
        table = read_header(root);
        if (table == nullptr) return std::nullopt;
      } else if (!read_member(*table, 0)) {
        return std::nullopt;
      }
      if (!skip_remark() || (at_ < text_.size() && !take_line_end())) return std::nullopt;
    }
    if (at_ < text_.size() || (!is_ascii_ && !is_utf8(text_))) return std::nullopt;
    return root;
  }

 private:
  [[nodiscard]] char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }

  [[nodiscard]] SourcePosition position() const {
    return {line_, static_cast<std::uint32_t>(at_ - first_column_ + 1)};
  }

  bool take(char wanted) {
    if (peek() != wanted) return false;
    ++at_;
    return true;
  }

  bool take(std::string_view wanted) {
    if (!text_.substr(at_).starts_with(wanted)) return false;
    at_ += wanted.size();
    return true;
  }

  std::string_view take_all(const ByteSet& wanted) {
    const std::string_view rest = text_.substr(at_);
    const auto* end =
        std::ranges::find_if(rest, [&](char c) { return !wanted[static_cast<unsigned char>(c)]; });
    const std::string_view taken{rest.begin(), end};
    at_ += taken.size();
    return taken;
  }

  bool take_line_end() {
    if (!take('\n')) return false;
    ++line_;
    first_column_ = at_;
    return true;
  }

  /// One byte of a string or a comment, unless it is a control code.
  bool take_visible() {
    const auto byte = static_cast<unsigned char>(peek());
    if (byte < ' ' || byte == 0x7F) return false;
    if (byte >= 0x80) is_ascii_ = false;
    if ((byte & 0xC0U) == 0x80) ++first_column_;
    ++at_;
    return true;
  }

  /// Blanks and a comment, up to the end of the line.
  bool skip_remark() {
    take_all(kTomlBlanks);
    if (!take('#')) return true;
    do take_all(kOrdinaryBytes);
    while (take_visible());
    return at_ == text_.size() || peek() == '\n';
  }

  bool skip_empty_lines() {
    while (skip_remark()) {
      if (!take_line_end()) return true;
    }
    return false;
  }

  /// Reads one part of a key, and finds that member of `table`. A new one is of the type `other`.
  Node* read_key(Node& table) {
    take_all(kTomlBlanks);
    const SourcePosition key_at = position();
    std::string key{take_all(kBareKeyBytes)};
    if (key.empty() && !read_string(key, false)) return nullptr;
    take_all(kTomlBlanks);

    std::vector<Node>& members = table.children;
    const auto known = std::ranges::find(members.rbegin(), members.rend(), key, &Node::key);
    if (known != members.rend()) return &*known;
    if (members.size() == kWidestTable) return nullptr;
    Node& member = add_child(table);
    member.key = std::move(key);
    member.key_at = key_at;
    return &member;
  }

  static Node& add_child(Node& parent) {
    constexpr std::size_t kUsualChildren = 4;
    if (parent.children.empty()) parent.children.reserve(kUsualChildren);
    return parent.children.emplace_back();
  }

  static Node& make(Node& node, Node::Type type, SourcePosition at) {
    node.type = type;
    node.at = at;
    return node;
  }

  /// Returns the table that it opens.
  Node* read_header(Node& root) {
    const SourcePosition start = position();
    take('[');
    const bool is_list = take('[');
    Node* member = read_key(root);
    for (int parts = 1; member != nullptr && take('.'); ++parts) {
      if (member->type == Node::Type::other) make(*member, Node::Type::table, start);
      if (parts == kDeepestEveryday || !(is_from_header(*member) || is_from_dotted_key(*member)))
        return nullptr;
      member = read_key(member->type == Node::Type::list ? member->children.back() : *member);
    }
    if (member == nullptr || !take(is_list ? "]]" : "]")) return nullptr;

    const bool is_new = member->type == Node::Type::other;
    if (!is_list) return is_new ? &make(*member, Node::Type::table, start) : nullptr;
    if (is_new) make(*member, Node::Type::list, start);
    if (member->type != Node::Type::list || !is_from_header(*member)) return nullptr;
    return &make(add_child(*member), Node::Type::table, start);
  }

  bool read_member(Node& table, int depth) {
    Node* member = read_key(table);
    for (int parts = 1; member != nullptr && take('.'); ++parts) {
      if (member->type == Node::Type::other) make(*member, Node::Type::table, member->key_at);
      if (parts == kDeepestEveryday || !is_from_dotted_key(*member)) return false;
      member = read_key(*member);
    }
    if (member == nullptr || member->type != Node::Type::other || !take('=')) return false;
    take_all(kTomlBlanks);
    return read_value(*member, depth);
  }

  bool read_value(Node& node, int depth) {
    if (depth == kDeepestEveryday) return false;
    const SourcePosition start = position();
    if (peek() == '"' || peek() == '\'') return read_string(make(node, Node::Type::text, start).text, true);
    if (take('{')) return read_inline_table(make(node, Node::Type::table, start), depth + 1);
    if (take('[')) return read_list(make(node, Node::Type::list, start), depth + 1);
    if (const bool is_true = take("true"); is_true || take("false")) {
      make(node, Node::Type::boolean, start).integer = is_true ? 1 : 0;
      return true;
    }
    return read_number(make(node, Node::Type::integer, start));
  }

  bool read_inline_table(Node& table, int depth) {
    take_all(kTomlBlanks);
    if (take('}')) return true;
    do {
      if (!read_member(table, depth)) return false;
      take_all(kTomlBlanks);
    } while (take(','));
    return take('}');
  }

  bool read_list(Node& list, int depth) {
    do {
      if (!skip_empty_lines()) return false;
      if (peek() == ']') break;
      if (!read_value(add_child(list), depth) || !skip_empty_lines()) return false;
    } while (take(','));
    return take(']');
  }

  /// Such as `-12` or `0.25`. The rest of any other number is then found where the value should end.
  bool read_number(Node& node) {
    constexpr std::ptrdiff_t kLongestNumber = 18;
    const char* first = text_.data() + at_;
    take('-');
    const std::string_view whole = take_all(kDigits);
    if (whole.empty() || (whole.size() > 1 && whole.front() == '0')) return false;
    const bool has_point = take('.');
    if (has_point && take_all(kDigits).empty()) return false;
    const char* last = text_.data() + at_;
    if (last - first > kLongestNumber) return false;
    if (!has_point) return std::from_chars(first, last, node.integer).ptr == last;
    node.type = Node::Type::fraction;
    return std::from_chars(first, last, node.fraction).ptr == last;
  }

  bool read_string(std::string& into, bool may_span_lines) {
    const char quote = peek();
    if (quote != '"' && quote != '\'') return false;
    const std::string_view triple = quote == '"' ? R"(""")" : "'''";
    const bool spans_lines = may_span_lines && take(triple);
    if (spans_lines) {
      take_line_end();
    } else {
      take(quote);
    }
    while (true) {
      into += take_all(kOrdinaryBytes);
      const char next = peek();
      if (spans_lines ? take(triple) : take(quote)) return true;
      if (quote == '"' && take('\\')) {
        if (!(spans_lines && peek() == '\n' ? skip_folded_space() : read_escape(into))) return false;
      } else if (take_visible() || (spans_lines && take_line_end())) {
        into += next;
      } else {
        return false;
      }
    }
  }

  /// After a backslash that ends a line. toml++ would also skip the blanks of other scripts.
  bool skip_folded_space() {
    while (take_line_end()) take_all(kTomlBlanks);
    return static_cast<unsigned char>(peek()) < 0x80;
  }

  bool read_escape(std::string& into) {
    constexpr std::string_view kWritten = "\"\\ntrbf";
    constexpr std::string_view kMeant = "\"\\\n\t\r\b\f";
    if (const std::size_t index = kWritten.find(peek()); index != std::string_view::npos) {
      into += kMeant[index];
      return take_visible();
    }
    if (!take('u')) return false;
    const std::string_view digits = text_.substr(at_, 4);
    std::uint16_t code = 0;
    const bool is_hex = std::from_chars(digits.begin(), digits.end(), code, 16).ptr - digits.begin() == 4;
    if (!is_hex || (code >= 0xD800 && code <= 0xDFFF)) return false;
    append_utf8(into, code);
    return take(digits);
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::uint32_t line_ = 1;
  /// Columns count characters, so this is the line's offset plus each byte so far that continued one.
  std::size_t first_column_ = 0;
  bool is_ascii_ = true;
};

}  // namespace

std::optional<Node> read_everyday_toml(std::string_view text) { return EverydayReader{text}.read(); }

}  // namespace riffle::world
