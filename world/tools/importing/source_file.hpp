#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/tools/importing/importing.hpp"

namespace riffle::world {

/// One file that is being imported, and what there is to tell about it.
class SourceFile {
 public:
  /// With no `encoding`, it goes by the bytes. Throws `ImportError`.
  SourceFile(std::string path, std::string_view bytes, const std::string& encoding);

  [[nodiscard]] const std::string& path() const { return path_; }
  /// As `plain_text` gives it.
  [[nodiscard]] const std::string& text() const { return text_; }
  /// The file's name, as far as it can be a zone's.
  [[nodiscard]] std::string zone_id() const;

  [[noreturn]] void fail(SourcePosition at, std::string cause) const;
  /// Fails if `text` is too long for a zone file.
  void check_length(SourcePosition at, std::string_view text) const;

  /// For the report: how something that could be read in two ways was read.
  void note(std::string sentence) { notes_.push_back(std::move(sentence)); }
  /// For the report: something that the zone will lack.
  void leave_out(std::uint32_t line, std::string what) { left_out_.push_back({line, std::move(what)}); }
  /// `summary`, the notes, and then what was left out, in the file's order.
  [[nodiscard]] std::vector<std::string> report(std::string summary) const;

 private:
  struct Omission {
    std::uint32_t line = 0;
    std::string what;
  };

  std::string path_;
  std::string text_;
  std::vector<std::string> notes_;
  std::vector<Omission> left_out_;
};

/// A TOML string that shows as `text`, where a zone file would take braces for colors.
std::string prose_literal(std::string_view text);

}  // namespace riffle::world
