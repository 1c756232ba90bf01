#pragma once

#include "world/rulesets/circle/importing/fork.hpp"
#include "world/rulesets/circle/players/reading_players.hpp"

namespace riffle::world::circle_import {

/// The files of an old game's `lib` folder. One that cannot be opened is a fault, and then counts as missing.
class LibFiles {
 public:
  LibFiles(const OldLib& lib, Remarks& remarks);

  [[nodiscard]] std::optional<std::string> bytes(const std::string& name) const;
  [[nodiscard]] std::optional<File> text(const std::string& name) const;
  /// The text of bytes that came from the file `name`.
  [[nodiscard]] File decoded(const std::string& name, std::string_view bytes) const;
  /// The names of a folder's files, in order.
  [[nodiscard]] std::vector<std::string> list(const std::string& folder) const;

  [[nodiscard]] Origin start_of(const std::string& name) const { return {source_.path_of(name), 1}; }
  [[nodiscard]] const std::string& encoding() const { return source_.encoding(); }
  [[nodiscard]] const Fork& fork() const { return fork_; }
  [[nodiscard]] Remarks& remarks() const { return *remarks_; }

 private:
  const OldLib* lib_;
  Remarks* remarks_;
  Source source_;
  Fork fork_;
};

/// Whether these are C structs, as CircleMUD 3.1 saves them, rather than text.
bool is_binary(std::string_view bytes);

}  // namespace riffle::world::circle_import
