#include "world/rulesets/circle/importing/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::world::circle_import {
namespace {

/// Many builders have had a hand in one file, so each line is judged by itself.
std::string as_utf8(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string{bytes};
  std::string text;
  for (const std::string_view line : lines_in(bytes)) {
    text += is_utf8(line) ? std::string{line} : from_windows_1252(line);
    text += '\n';
  }
  return text;
}

std::string decoded(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    std::vector<Diagnostic> ignored;
    Findings findings{"", ignored};
    if (auto from_utf16 = plain_text(bytes, findings)) return *std::move(from_utf16);
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  std::string text{bytes};
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  text = as_utf8(text);
  constexpr char kDosEndOfFile = '\x1A';
  std::erase_if(text, [](char c) { return c == '\r' || c == '\0' || c == kDosEndOfFile; });
  return text;
}

}  // namespace

std::string Source::path_of(std::string_view name) const { return fmt::format("{}/{}", folder_, name); }

std::optional<File> Source::file(const std::string& name) const {
  const std::optional<std::string> bytes = read_(name);
  if (!bytes) return std::nullopt;
  return File{path_of(name), decoded(*bytes)};
}

std::vector<File> Source::indexed(const std::string& subfolder, Remarks& remarks) const {
  std::vector<File> files;
  const std::optional<File> index = file(subfolder + "/index");
  if (!index) return files;
  std::set<std::string_view> seen;
  Origin at{index->path, 0};
  for (const std::string_view line : lines_in(index->text)) {
    ++at.line;
    if (line.starts_with('*')) continue;
    for (const std::string_view name : split_words(line)) {
      if (name.starts_with('$')) return files;
      if (!seen.insert(name).second) {
        remarks.warn(at, fmt::format("{} is listed twice, and was read once", in_quotes(name)));
        continue;
      }
      const bool stays_inside = name.find('/') == std::string_view::npos;
      if (auto listed = stays_inside ? file(fmt::format("{}/{}", subfolder, name)) : std::nullopt) {
        files.push_back(*std::move(listed));
      } else {
        remarks.warn(at, fmt::format("there is no file {} in this folder", in_quotes(name)));
      }
    }
  }
  return files;
}

std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  for (; !text.empty(); text.remove_prefix(std::min(lines.back().size() + 1, text.size())))
    lines.push_back(text.substr(0, text.find('\n')));
  return lines;
}

}  // namespace riffle::world::circle_import
