#include "world/content/documents/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::world {

std::string to_string(const Diagnostic& diagnostic) {
  return fmt::format("{}:{}:{}: {}: {}", diagnostic.file, std::max(diagnostic.position.line, 1U),
                     std::max(diagnostic.position.column, 1U),
                     diagnostic.severity == Severity::error ? "error" : "warning", diagnostic.message);
}

void Findings::error(SourcePosition at, std::string message) {
  if (++errors_ > kMostErrors + 1) return;
  if (errors_ > kMostErrors)
    message = fmt::format("more than {} errors; the rest are not listed", kMostErrors);
  into_->push_back({Severity::error, file_, at, std::move(message)});
}

void Findings::warning(SourcePosition at, std::string message) {
  into_->push_back({Severity::warning, file_, at, std::move(message)});
}

std::string in_quotes(std::string_view name) {
  constexpr std::size_t kLongest = 60;
  return fmt::format("\"{}{}\"", printable(name.substr(0, kLongest)), name.size() > kLongest ? "..." : "");
}

std::string suggestion(std::string_view word, const std::vector<std::string_view>& candidates) {
  const auto near = nearest(word, candidates);
  return near ? fmt::format("; did you mean {}?", in_quotes(*near)) : std::string{};
}

}  // namespace riffle::world
