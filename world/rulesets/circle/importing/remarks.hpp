#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "world/content/documents/diagnostic.hpp"

namespace riffle::world::circle_import {

/// Where something stands in the source.
struct Origin {
  std::string file;
  std::uint32_t line = 1;
};

/// `file:line`
std::string to_string(const Origin& origin);

/// What an import has to tell its user.
class Remarks {
 public:
  /// A fault that could mean several things. One is enough to refuse the world.
  void refuse(const Origin& at, std::string message);
  /// A flaw whose meaning is plain.
  void warn(const Origin& at, std::string message);
  /// Counts one more of a kind of thing that does not come over. `what` is a plural.
  void leave_out(const Origin& at, const std::string& what);
  /// Counts one more use of a flag or a routine that has no meaning here. `line` is what would settle that in
  /// fork.toml, and `what` tells the owner what it is about.
  void ask(const Origin& at, const std::string& line, const std::string& what);
  void append(const Remarks& later);

  [[nodiscard]] const std::vector<Diagnostic>& faults() const { return faults_; }
  [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }
  /// A line for each kind, with its count and the first place.
  [[nodiscard]] std::vector<std::string> omissions() const;
  /// A heading and the lines for fork.toml, each with a comment. There is nothing if all was placed.
  [[nodiscard]] std::vector<std::string> questions() const;

 private:
  struct Tally {
    Origin first;
    std::int64_t count = 0;
  };

  std::vector<Diagnostic> faults_;
  std::vector<Diagnostic> warnings_;
  std::map<std::string, Tally> left_out_;
  std::map<std::pair<std::string, std::string>, Tally> asked_;
};

}  // namespace riffle::world::circle_import
