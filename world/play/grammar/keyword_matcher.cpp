#include "world/play/grammar/keyword_matcher.hpp"

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"

namespace riffle::world {

KeywordMatcher::KeywordMatcher(std::string_view text) : words_(keywords_of(text)) {}

Fit KeywordMatcher::fit_to(const Thing& thing) {
  count_work(cost::kLookup);
  if (!has_only_keywords_of_kind(thing)) return fit_of(words_, keywords_for(thing));
  const UncountedWork depends_on_order;
  if (std::exchange(last_kind_, thing.appearance()) != thing.appearance())
    last_fit_ = fit_of(words_, last_kind_->keywords);
  return last_fit_;
}

}  // namespace riffle::world
