#include "world/tools/importing/source_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/loading/values.hpp"

namespace riffle::world {
namespace {

std::string without_markup(std::string_view text) { return replaced(text, "{", "{{"); }

}  // namespace

void check_decoding(const std::string& file, std::string_view text, const std::string& encoding) {
  const std::size_t fault = text.find(kReplacementCharacter);
  if (fault == std::string_view::npos) return;
  const auto line = static_cast<std::uint32_t>(std::ranges::count(text.substr(0, fault), '\n') + 1);
  throw ImportError(file, line,
                    fmt::format("this line is not in {}; name another --encoding, or none", encoding));
}

std::string sentence_on_encoding(const std::string& encoding, bool was_asked_for) {
  if (was_asked_for || encoding.starts_with("UTF-")) return fmt::format("The text was read as {}.", encoding);
  return fmt::format(
      "The text was read as {}, which is a guess. If letters look wrong, import again with --encoding NAME.",
      encoding);
}

SourceFile::SourceFile(std::string path, std::string_view bytes, const std::string& encoding)
    : path_(std::move(path)) {
  const std::string used = encoding.empty() ? encoding_of(bytes) : encoding;
  // A file that was edited in one encoding may still have the mark of another.
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  std::vector<Diagnostic> faults;
  Findings findings{path_, faults};
  std::optional<std::string> text = plain_text(to_utf8(bytes, used), findings);
  if (!text) fail(faults.front().position, "this is not a text file; save it as plain text in UTF-8");
  text_ = *std::move(text);
  if (!encoding.empty()) check_decoding(path_, text_, encoding);
  if (used != kUtf8) note(sentence_on_encoding(used, !encoding.empty()));
}

std::string SourceFile::zone_id() const {
  const std::string name = printable(path_.substr(path_.rfind('/') + 1));
  std::string id = lowercase(name.substr(0, name.rfind('.')));
  std::ranges::replace_if(id, [](char c) { return c == ':' || c == '*'; }, '_');
  // A zone folder's reader takes these for hidden files and editors' backups.
  id.erase(0, id.find_first_not_of(".#~"));
  return id.empty() ? "imported" : id;
}

void SourceFile::fail(SourcePosition at, std::string cause) const {
  throw ImportError(Diagnostic{Severity::error, path_, at, std::move(cause)});
}

void SourceFile::check_length(SourcePosition at, std::string_view text) const {
  if (without_markup(text).size() > kLongestText)
    fail(at, fmt::format("this text is over the limit of {} bytes", kLongestText));
}

std::vector<std::string> SourceFile::report(std::string summary) const {
  std::vector<std::string> lines{std::move(summary)};
  lines.insert(lines.end(), notes_.begin(), notes_.end());
  std::vector<Omission> in_order = left_out_;
  std::ranges::stable_sort(in_order, {}, &Omission::line);
  for (const Omission& omission : in_order)
    lines.push_back(fmt::format("Left out, at line {}: {}.", omission.line, omission.what));
  return lines;
}

std::string prose_literal(std::string_view text) { return string_literal(without_markup(text)); }

}  // namespace riffle::world
