#include "world/tools/editing/splicing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "world/base/geometry.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/toml_values.hpp"
#include "world/tools/editing/outline.hpp"

namespace riffle::world {
namespace {

/// `n` and `North` name one exit.
bool are_same_key(const KeyPath& one, const KeyPath& other, std::size_t index) {
  if (one[index] == other[index]) return true;
  if (index != 3 || one[0] != "rooms" || one[2] != "exits") return false;
  const std::optional<Direction> side = parse_direction(lowercase(one[index]));
  return side && side == parse_direction(lowercase(other[index]));
}

std::size_t keys_in_common(const KeyPath& one, const KeyPath& other) {
  std::size_t count = 0;
  while (count < std::min(one.size(), other.size()) && are_same_key(one, other, count)) ++count;
  return count;
}

bool lies_within(const KeyPath& inner, const KeyPath& outer) {
  return keys_in_common(inner, outer) == outer.size();
}

std::string dotted(const KeyPath& path, std::size_t from, std::size_t to) {
  std::string keys;
  for (std::size_t index = from; index < to; ++index)
    keys.append(keys.empty() ? "" : ".").append(key_literal(path[index]));
  return keys;
}

/// Makes one change. Its outline is stale afterwards.
class Splicer {
 public:
  explicit Splicer(std::string& text) : text_(text), outline_(outline_of(text)) {}

  void set(const KeyPath& path, const std::string& value) {
    if (const Entry* entry = entry_at(path)) return put(entry->value_begin, entry->end, value);
    if (remove_one(path)) return Splicer{text_}.set(path, value);
    if (const Entry* table = inline_table_around(path))
      return add_inline(*table, fmt::format("{} = {}", dotted(path, table->path.size(), path.size()), value));

    const std::size_t section = section_around(path);
    const std::size_t depth = outline_.sections[section].path.size();
    const Entry* neighbor = nearest_in(section, path);
    // A definition, such as a room, has a section of its own unless the file has begun it otherwise.
    constexpr std::size_t kKeysOfADefinition = 2;
    const bool is_begun = depth >= kKeysOfADefinition ||
                          (neighbor != nullptr && keys_in_common(neighbor->path, path) >= kKeysOfADefinition);
    if (!is_begun && path.size() > kKeysOfADefinition)
      return add_section(path.front(), fmt::format("[{}]\n{} = {}\n", dotted(path, 0, kKeysOfADefinition),
                                                   dotted(path, kKeysOfADefinition, path.size()), value));
    add_lines(neighbor != nullptr ? end_of_line(neighbor->end) : outline_.sections[section].end,
              fmt::format("{} = {}\n", dotted(path, depth, path.size()), value));
  }

  void widen(const KeyPath& path, const std::string& key) {
    const Entry* entry = entry_at(path);
    if (entry == nullptr || entry->holds != Entry::Holds::plain) return;
    text_.insert(entry->end, " }").insert(entry->value_begin, fmt::format("{{ {} = ", key));
  }

  void append(const KeyPath& path, const std::string& lines) {
    const Entry* list = entry_at(path);
    const std::string table = fmt::format("{{ {} }}", replaced(lines, "\n", ", "));
    if (list != nullptr && list->holds == Entry::Holds::list) return add_inline(*list, table);
    if (list != nullptr) {
      text_.insert(list->end, fmt::format(", {}]", table)).insert(list->value_begin, "[");
      return;
    }
    add_section(path.front(), fmt::format("[[{}]]\n{}\n", dotted(path, 0, path.size()), lines));
  }

  /// Removes a part of what lies within `path`. False if nothing does.
  bool remove_one(const KeyPath& path) {
    // The last goes first, so that the numbers of a list's elements stay as they are.
    for (const Outline::Section& section : outline_.sections | std::views::reverse) {
      if (!lies_within(section.path, path)) continue;
      const std::size_t blank_line = text_.find_last_not_of("\r\n", section.begin - 1);
      const bool follows_something = section.begin > 0 && blank_line != std::string::npos;
      put(follows_something ? end_of_line(blank_line) : section.begin, section.end, "");
      was_whole_ = section.path.size() == path.size();
      return true;
    }
    const auto entry =
        std::ranges::find_if(outline_.entries, [&](const Entry& one) { return lies_within(one.path, path); });
    if (entry == outline_.entries.end()) return false;
    was_whole_ = entry->path.size() == path.size();
    if (entry->is_inline) {
      remove_inline(*entry);
    } else {
      put(start_of_line(entry->begin), end_of_line(entry->end), "");
    }
    return true;
  }

  /// Writes a room's own header or key before the first thing that is in it.
  void name_room(const KeyPath& room) {
    const auto is_within = [&](const auto& part) { return lies_within(part.path, room); };
    if (const auto section = std::ranges::find_if(outline_.sections, is_within);
        section != outline_.sections.end())
      return put(section->begin, section->begin, fmt::format("[{}]\n", dotted(room, 0, room.size())));
    const Entry& entry = *std::ranges::find_if(outline_.entries, is_within);
    put(entry.begin, entry.begin,
        fmt::format("{} = {{}}{}", dotted(room, entry.depth_of_holder, room.size()),
                    entry.is_inline ? ", " : "\n"));
  }

  [[nodiscard]] bool has(const KeyPath& path) const {
    const auto is_within = [&](const auto& part) { return lies_within(part.path, path); };
    return std::ranges::any_of(outline_.entries, is_within) ||
           std::ranges::any_of(outline_.sections, is_within);
  }

  /// Whether `remove_one` left nothing of its path.
  [[nodiscard]] bool removed_all() const { return was_whole_; }

 private:
  using Entry = Outline::Entry;

  /// Before the blanks that lead up to `at`.
  [[nodiscard]] std::size_t start_of_line(std::size_t at) const {
    return at == 0 ? 0 : text_.find_last_not_of(" \t", at - 1) + 1;
  }
  [[nodiscard]] std::size_t end_of_line(std::size_t at) const {
    return std::min(text_.find('\n', at), text_.size() - 1) + 1;
  }
  [[nodiscard]] bool starts_its_line(const Entry& entry) const {
    const std::size_t start = start_of_line(entry.begin);
    return start > 0 && text_[start - 1] == '\n';
  }

  [[nodiscard]] const Entry* entry_at(const KeyPath& path) const {
    const auto found = std::ranges::find_if(outline_.entries, [&](const Entry& entry) {
      return entry.path.size() == path.size() && lies_within(path, entry.path);
    });
    return found != outline_.entries.end() ? &*found : nullptr;
  }

  [[nodiscard]] const Entry* inline_table_around(const KeyPath& path) const {
    const Entry* innermost = nullptr;
    for (const Entry& entry : outline_.entries) {
      if (entry.holds == Entry::Holds::table && lies_within(path, entry.path)) innermost = &entry;
    }
    return innermost;
  }

  [[nodiscard]] std::size_t section_around(const KeyPath& path) const {
    std::size_t best = 0;
    for (std::size_t index = 0; index < outline_.sections.size(); ++index) {
      const KeyPath& keys = outline_.sections[index].path;
      if (lies_within(path, keys) && keys.size() > outline_.sections[best].path.size()) best = index;
    }
    return best;
  }

  /// The line after which `path` belongs. At the top of a file that is the first, and elsewhere the last of
  /// those that are most like it.
  [[nodiscard]] const Entry* nearest_in(std::size_t section, const KeyPath& path) const {
    const Entry* nearest = nullptr;
    for (const Entry& entry : outline_.entries) {
      if (entry.section != section || entry.is_inline) continue;
      if (path.size() == 1) return &entry;
      if (nearest == nullptr || keys_in_common(entry.path, path) >= keys_in_common(nearest->path, path))
        nearest = &entry;
    }
    return nearest;
  }

  [[nodiscard]] std::vector<const Entry*> members_of(const Entry& holder) const {
    std::vector<const Entry*> members;
    for (const Entry& entry : outline_.entries) {
      const bool is_inside = entry.begin > holder.value_begin && entry.end < holder.end;
      if (is_inside && entry.depth_of_holder == holder.path.size()) members.push_back(&entry);
    }
    return members;
  }

  void put(std::size_t begin, std::size_t end, std::string_view text) {
    const bool uses_returns = text_.find("\r\n") != std::string::npos;
    text_.replace(begin, end - begin, uses_returns ? replaced(text, "\n", "\r\n") : std::string{text});
  }

  void add_lines(std::size_t at, const std::string& lines) {
    const bool is_mid_line = at == text_.size() && !text_.empty() && !text_.ends_with('\n');
    put(at, at, (is_mid_line ? "\n" : "") + lines);
  }

  /// After the last of its kind, or else at the end.
  void add_section(const std::string& kind, const std::string& lines) {
    std::size_t at = text_.size();
    for (const Outline::Section& section : outline_.sections) {
      if (!section.path.empty() && section.path.front() == kind) at = section.end;
    }
    add_lines(at, "\n" + lines);
  }

  void add_inline(const Entry& holder, const std::string& member) {
    const std::vector<const Entry*> members = members_of(holder);
    const std::size_t inside = holder.value_begin + 1;
    if (members.empty()) {
      if (holder.holds == Entry::Holds::list) return put(inside, inside, member);
      return put(inside, holder.end - 1, " " + member + " ");
    }
    const Entry& last = *members.back();
    const std::size_t line_end = end_of_line(last.end);
    if (!starts_its_line(*members.front()) || line_end >= holder.end)
      return put(last.end, last.end, ", " + member);

    const std::size_t first = members.front()->begin;
    const std::string indent = text_.substr(start_of_line(first), first - start_of_line(first));
    const bool has_comma = text_[text_.find_first_not_of(" \t", last.end)] == ',';
    put(line_end, line_end, fmt::format("{}{}{}\n", indent, member, has_comma ? "," : ""));
    if (!has_comma) put(last.end, last.end, ",");
  }

  void remove_inline(const Entry& entry) {
    const std::size_t after = text_.find_first_not_of(" \t", entry.end);
    if (text_[after] != ',') {
      const std::size_t before = text_.find_last_not_of(" \t", entry.begin - 1);
      return put(text_[before] == ',' ? before : before + 1, entry.end, "");
    }
    const std::size_t next = text_.find_first_not_of(" \t", after + 1);
    const bool ends_its_line = text_[next] == '\r' || text_[next] == '\n';
    if (!ends_its_line) return put(entry.begin, next, "");
    put(start_of_line(entry.begin), starts_its_line(entry) ? end_of_line(next) : next, "");
  }

  std::string& text_;
  Outline outline_;
  bool was_whole_ = false;
};

std::string without(std::string toml, const KeyPath& path) {
  for (bool is_left = true; is_left;) {
    Splicer splicer{toml};
    is_left = splicer.remove_one(path) && !splicer.removed_all();
  }
  return toml;
}

void remove_all(std::string& toml, const KeyPath& path) {
  // A list of one may be written as the value alone.
  if (path.size() == 2 && path.back() == "0" && !Splicer{toml}.has(path))
    return remove_all(toml, {path.front()});
  std::string shorter = without(toml, path);
  // A room may have been written only as the start of that path, and has to stay.
  if (shorter != toml && path.size() > 2 && !Splicer{shorter}.has({path[0], path[1]})) {
    Splicer{toml}.name_room({path[0], path[1]});
    shorter = without(toml, path);
  }
  toml = std::move(shorter);
}

}  // namespace

std::string spliced(std::string toml, const std::vector<Splice>& splices) {
  for (const Splice& splice : splices) {
    switch (splice.kind) {
      case Splice::Kind::set:
        Splicer{toml}.set(splice.path, splice.value);
        break;
      case Splice::Kind::remove:
        remove_all(toml, splice.path);
        break;
      case Splice::Kind::append:
        Splicer{toml}.append(splice.path, splice.value);
        break;
      case Splice::Kind::widen:
        Splicer{toml}.widen(splice.path, splice.value);
        break;
    }
  }
  return toml;
}

}  // namespace riffle::world
