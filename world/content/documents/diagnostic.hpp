#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::world {

/// Where something stands in its file. Both count from 1; 0 means that it was not written.
struct SourcePosition {
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  auto operator<=>(const SourcePosition&) const = default;
};

enum class Severity : std::uint8_t { error, warning };

struct Diagnostic {
  Severity severity = Severity::error;
  std::string file;
  SourcePosition position;
  std::string message;
};

/// `file:line:column: error: message`
std::string to_string(const Diagnostic& diagnostic);

/// Gathers the mistakes in one file.
class Findings {
 public:
  /// A file that is not what it claims to be could otherwise have a mistake in every line.
  static constexpr std::size_t kMostErrors = 200;

  Findings(std::string file, std::vector<Diagnostic>& into) : file_(std::move(file)), into_(&into) {}

  void error(SourcePosition at, std::string message);
  void warning(SourcePosition at, std::string message);
  [[nodiscard]] std::size_t errors() const { return errors_; }

 private:
  std::string file_;
  std::vector<Diagnostic>* into_;
  std::size_t errors_ = 0;
};

/// A name from a file, in quotes, cut short and with no control codes.
std::string in_quotes(std::string_view name);
/// `; did you mean "name"?`, or nothing if no candidate is close.
std::string suggestion(std::string_view word, const std::vector<std::string_view>& candidates);

}  // namespace riffle::world
