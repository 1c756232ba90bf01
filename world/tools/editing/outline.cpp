#include "world/tools/editing/outline.hpp"

#include <map>

#include "world/content/documents/document.hpp"

namespace riffle::world {
namespace {

class OutlineScanner {
 public:
  explicit OutlineScanner(std::string_view text) : text_(text) {}

  Outline scan() {
    take("\xEF\xBB\xBF");
    outline_.sections.push_back({{}, at_, at_});
    for (skip_blanks(); !is_at_end(); skip_blanks()) {
      if (next() == '[') {
        scan_header();
      } else {
        scan_pair(outline_.sections.back().path, false);
      }
      at_ = std::min(text_.find('\n', at_), text_.size() - 1) + 1;
      outline_.sections.back().end = at_;
    }
    return std::move(outline_);
  }

 private:
  using Entry = Outline::Entry;

  [[nodiscard]] bool is_at_end() const { return at_ >= text_.size(); }
  [[nodiscard]] char next() const { return is_at_end() ? '\0' : text_[at_]; }

  bool take(std::string_view expected) {
    const bool is_there = text_.substr(std::min(at_, text_.size())).starts_with(expected);
    if (is_there) at_ += expected.size();
    return is_there;
  }

  void skip_to_any_of(std::string_view stops) {
    at_ = std::min(text_.find_first_of(stops, at_), text_.size());
  }

  /// With line ends and comments.
  void skip_blanks() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    while (next() == '#') {
      skip_to_any_of("\n");
      at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    }
  }

  void skip_string() {
    const char quote = next();
    const std::string triple(3, quote);
    const bool is_long = take(triple);
    if (!is_long) ++at_;
    while (!is_at_end() && !take(is_long ? triple : std::string{quote}))
      at_ += quote == '"' && next() == '\\' ? 2U : 1U;
    // A long one may end with quotes of its own.
    while (is_long && next() == quote) ++at_;
  }

  std::string scan_one_key() {
    const std::size_t begin = at_;
    if (next() != '"' && next() != '\'') {
      skip_to_any_of(" \t.=]");
      return std::string{text_.substr(begin, at_ - begin)};
    }
    skip_string();
    std::vector<Diagnostic> ignored;
    Findings findings{"", ignored};
    const auto read = parse_toml("key = " + std::string{text_.substr(begin, at_ - begin)}, findings);
    return read ? read->children.front().text : "";
  }

  KeyPath scan_keys() {
    KeyPath keys;
    do {
      skip_blanks();
      keys.push_back(scan_one_key());
      skip_blanks();
    } while (take("."));
    return keys;
  }

  void scan_header() {
    const std::size_t begin = at_;
    const bool is_of_a_list = take("[[");
    take("[");
    const KeyPath keys = scan_keys();
    KeyPath path;
    for (const std::string& key : keys) {
      path.push_back(key);
      if (is_of_a_list && &key == &keys.back()) ++list_sizes_[path];
      if (const auto list = list_sizes_.find(path); list != list_sizes_.end())
        path.push_back(std::to_string(list->second - 1));
    }
    outline_.sections.push_back({std::move(path), begin});
  }

  void scan_pair(const KeyPath& holder, bool is_inline) {
    Entry entry{.path = holder, .begin = at_, .is_inline = is_inline, .depth_of_holder = holder.size()};
    for (std::string& key : scan_keys()) entry.path.push_back(std::move(key));
    take("=");
    skip_blanks();
    scan_value(std::move(entry));
  }

  void scan_value(Entry entry) {
    const KeyPath path = entry.path;
    const std::size_t index = outline_.entries.size();
    entry.value_begin = at_;
    entry.section = outline_.sections.size() - 1;
    entry.holds = Entry::Holds::plain;
    if (next() == '{') entry.holds = Entry::Holds::table;
    if (next() == '[') entry.holds = Entry::Holds::list;
    outline_.entries.push_back(std::move(entry));
    if (take("{")) {
      scan_until("}", [&](std::size_t) { scan_pair(path, true); });
    } else if (take("[")) {
      scan_until("]", [&](std::size_t number) {
        Entry element{.path = path, .begin = at_, .is_inline = true, .depth_of_holder = path.size()};
        element.path.push_back(std::to_string(number));
        scan_value(std::move(element));
      });
    } else if (next() == '"' || next() == '\'') {
      skip_string();
    } else {
      ++at_;
      skip_to_any_of(",]}#\r\n");
      at_ = text_.find_last_not_of(" \t", at_ - 1) + 1;
    }
    outline_.entries[index].end = at_;
  }

  template <class ScanOne>
  void scan_until(std::string_view closer, const ScanOne& scan_one) {
    skip_blanks();
    for (std::size_t number = 0; !is_at_end() && !take(closer); ++number) {
      scan_one(number);
      skip_blanks();
      take(",");
      skip_blanks();
    }
  }

  std::string_view text_;
  std::size_t at_ = 0;
  Outline outline_;
  std::map<KeyPath, std::size_t> list_sizes_;  ///< Of those that are written `[[name]]`.
};

}  // namespace

Outline outline_of(std::string_view toml) { return OutlineScanner{toml}.scan(); }

}  // namespace riffle::world
