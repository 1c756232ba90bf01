#include "world/rulesets/circle/importing/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::world::circle_import {

/// The lines of those bytes that are not UTF-8, and then more such from the world's rooms, monsters and
/// items.
std::string Source::sample_with(std::string_view bytes) const {
  constexpr std::size_t kEnough = 8192;
  std::string sample;
  const auto add_from = [&](std::string_view file) {
    for (const std::string_view line : lines_in(file)) {
      if (sample.size() < kEnough && !is_utf8(line)) sample.append(line).push_back('\n');
    }
  };
  add_from(bytes);
  for (const std::string subfolder : {"wld/", "mob/", "obj/"}) {
    const std::string index = read_(subfolder + "index").value_or("");
    for (const std::string_view line : lines_in(index)) {
      const std::string name{trimmed(line)};
      if (sample.size() < kEnough && name.find('/') == std::string::npos)
        add_from(read_(subfolder + name).value_or(""));
    }
  }
  return sample;
}

/// Many builders have had a hand in one file, and some of them wrote UTF-8, so no one encoding reads all of
/// it. The other lines of a world share an encoding, because one file often has too few letters to tell it
/// by.
std::string Source::decoded(std::string_view bytes) const {
  if (is_utf8(bytes)) return std::string{bytes};
  if (const std::string own = encoding_of(bytes); own.starts_with("UTF-16")) return to_utf8(bytes, own);
  if (encoding_.empty()) encoding_ = encoding_of(sample_with(bytes));
  std::string text;
  for (const std::string_view line : lines_in(bytes))
    text.append(is_utf8(line) ? std::string{line} : to_utf8(line, encoding_)).push_back('\n');
  if (!bytes.ends_with('\n')) text.pop_back();
  return text;
}

std::string Source::text_of(std::string_view bytes) const {
  std::string text = decoded(bytes);
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  constexpr char kDosEndOfFile = '\x1A';
  std::erase_if(text, [](char c) { return c == '\r' || c == '\0' || c == kDosEndOfFile; });
  return text;
}

std::string Source::path_of(std::string_view name) const { return fmt::format("{}/{}", folder_, name); }

std::optional<File> Source::file(const std::string& name) const {
  const std::optional<std::string> bytes = read_(name);
  if (!bytes) return std::nullopt;
  File file{path_of(name), text_of(*bytes), meanings_};
  if (!is_a_guess_ && !is_utf8(*bytes)) check_decoding(file.path, file.text, encoding_);
  return file;
}

File Source::code(const std::string& name) const {
  const std::string path = "../../src/" + name;
  // Only its ASCII is read, so its comments must have no say in the guess at the world's encoding.
  return {path_of(path), read_(path).value_or("")};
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
