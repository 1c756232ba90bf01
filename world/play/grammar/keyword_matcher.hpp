#pragma once

#include "world/engine/state/thing.hpp"
#include "world/play/grammar/phrase.hpp"

namespace riffle::world {

/// Says how some words fit each of a great many things, as `fit_of` with `keywords_for` would. It makes no
/// list for a thing that goes by its definition's keywords, and compares once for a run of things of one
/// kind.
class KeywordMatcher {
 public:
  explicit KeywordMatcher(std::string_view text);

  [[nodiscard]] std::size_t word_count() const { return words_.size(); }
  Fit fit_to(const Thing& thing);
  bool fits(const Thing& thing) { return fit_to(thing) != Fit::none; }

 private:
  std::vector<std::string> words_;
  const Appearance* last_kind_ = nullptr;
  Fit last_fit_ = Fit::none;
};

}  // namespace riffle::world
