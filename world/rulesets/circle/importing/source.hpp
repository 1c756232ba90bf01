#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/rulesets/circle/importing/importer.hpp"
#include "world/rulesets/circle/importing/remarks.hpp"

namespace riffle::world::circle_import {

struct File {
  std::string path;  ///< For messages.
  /// UTF-8, with line feeds. Blanks at the ends of lines stay, since triggers may need them.
  std::string text;
};

/// The folder that is being imported.
class Source {
 public:
  /// With no `encoding`, the whole world's text decides.
  Source(std::string folder, ReadWorldFile read, std::string encoding)
      : folder_(std::move(folder)),
        read_(std::move(read)),
        encoding_(std::move(encoding)),
        is_a_guess_(encoding_.empty()) {}

  [[nodiscard]] std::string path_of(std::string_view name) const;
  /// Nothing if it does not exist.
  [[nodiscard]] std::optional<File> file(const std::string& name) const;
  /// The text that `file` would make of these bytes.
  [[nodiscard]] std::string text_of(std::string_view bytes) const;
  /// The files that `SUBFOLDER/index` lists, each once.
  [[nodiscard]] std::vector<File> indexed(const std::string& subfolder, Remarks& remarks) const;

  /// Of the lines that are not in Unicode. Empty if none was asked for, and none has been needed so far.
  [[nodiscard]] const std::string& encoding() const { return encoding_; }

 private:
  [[nodiscard]] std::string decoded(std::string_view bytes) const;
  [[nodiscard]] std::string sample_with(std::string_view bytes) const;

  std::string folder_;
  ReadWorldFile read_;
  mutable std::string encoding_;
  bool is_a_guess_;
};

/// Without their line feeds.
std::vector<std::string_view> lines_in(std::string_view text);

}  // namespace riffle::world::circle_import
