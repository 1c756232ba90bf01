#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "world/content/documents/diagnostic.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::world {

struct Imported {
  std::map<std::string, std::string> files;  ///< By name.
  std::vector<std::string> report;
  std::vector<Diagnostic> warnings;  ///< Flaws in the source whose meaning was plain.
};

/// Its message has a line `file:line:column: error: ...` for each mistake.
class ImportError : public std::runtime_error {
 public:
  explicit ImportError(const std::vector<Diagnostic>& mistakes) : std::runtime_error(lines_of(mistakes)) {}
  explicit ImportError(const Diagnostic& mistake) : ImportError(std::vector{mistake}) {}
  ImportError(const std::string& file, std::uint32_t line, std::string message)
      : ImportError(Diagnostic{Severity::error, file, {line, 1}, std::move(message)}) {}

 private:
  static std::string lines_of(const std::vector<Diagnostic>& mistakes) {
    std::string lines;
    for (const Diagnostic& mistake : mistakes) {
      if (!lines.empty()) lines += '\n';
      lines += printable(to_string(mistake));
    }
    return lines;
  }
};

// Each importer takes an `encoding` that `is_an_encoding`. If that is empty, it goes by the bytes.

/// The table of an old BASIC adventure: a row for each room, with where its six exits lead.
Imported import_basic(const std::string& file, std::string_view bytes, const std::string& encoding = {});
/// The rooms, exits and items of another small adventure, in any of the layouts that are common in JSON.
Imported import_json(const std::string& file, std::string_view bytes, const std::string& encoding = {});

/// Throws `ImportError` at the first line of `text` that `to_utf8` could not read in an encoding that was
/// asked for.
void check_decoding(const std::string& file, std::string_view text, const std::string& encoding);
/// For an importer's report.
std::string sentence_on_encoding(const std::string& encoding, bool was_asked_for);

}  // namespace riffle::world
