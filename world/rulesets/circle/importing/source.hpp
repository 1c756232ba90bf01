#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/rulesets/circle/importing/remarks.hpp"
#include "world/tools/importing/importing.hpp"

namespace riffle::world::circle_import {

struct File {
  std::string path;  ///< For messages.
  std::string
      text;  ///< UTF-8, with line feeds. Blanks at the ends of lines stay, since triggers may need them.
};

/// The folder that is being imported.
class Source {
 public:
  Source(std::string folder, ReadWorldFile read) : folder_(std::move(folder)), read_(std::move(read)) {}

  [[nodiscard]] std::string path_of(std::string_view name) const;
  /// Nothing if it does not exist.
  [[nodiscard]] std::optional<File> file(const std::string& name) const;
  /// The files that `SUBFOLDER/index` lists, each once.
  [[nodiscard]] std::vector<File> indexed(const std::string& subfolder, Remarks& remarks) const;

 private:
  std::string folder_;
  ReadWorldFile read_;
};

/// Without their line feeds.
std::vector<std::string_view> lines_in(std::string_view text);

}  // namespace riffle::world::circle_import
