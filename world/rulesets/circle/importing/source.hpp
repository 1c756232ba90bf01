#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/rulesets/circle/importing/importer.hpp"
#include "world/rulesets/circle/importing/remarks.hpp"

namespace riffle::world::circle_import {

class Meanings;

struct File {
  std::string path;  ///< For messages.
  /// UTF-8, with line feeds. Blanks at the ends of lines stay, since triggers may need them.
  std::string text;
  const Meanings* meanings = nullptr;  ///< Those of its flags. Without any, they are the stock game's.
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

  /// Gives them to each file that is read from now on. They must outlive those files.
  void use(const Meanings& meanings) { meanings_ = &meanings; }

  [[nodiscard]] std::string path_of(std::string_view name) const;
  /// Nothing if it does not exist.
  [[nodiscard]] std::optional<File> file(const std::string& name) const;
  [[nodiscard]] std::optional<std::string> bytes(const std::string& name) const { return read_(name); }
  /// One of the old server's C files, from the `src` beside its `lib`. It is empty if it is missing.
  [[nodiscard]] File code(const std::string& name) const;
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
  const Meanings* meanings_ = nullptr;
};

/// Without their line feeds.
std::vector<std::string_view> lines_in(std::string_view text);

}  // namespace riffle::world::circle_import
