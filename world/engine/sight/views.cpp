#include "world/engine/sight/views.hpp"

#include "world/base/work.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/sanctions.hpp"

namespace riffle::world {

bool SeenBy::is_spared_looks_of(const Thing& subject) {
  const Thing* viewer = innermost_ != nullptr ? innermost_->viewer_ : nullptr;
  if (viewer == nullptr || viewer == &subject || !subject.is_player() || !record_of(subject).altered)
    return false;
  return ignores(*innermost_->world_, *viewer, subject) || mute_on(*innermost_->world_, subject);
}

void SeenBy::look_again() {
  for (const SeenBy* seen = innermost_; seen != nullptr; seen = seen->outer_) {
    if (seen->views_ == nullptr) continue;
    seen->things_.clear();
    seen->last_place_.reset();
  }
}

const View& SeenBy::look_at(const Thing& subject) const {
  count_work(cost::kLookup);
  if (const auto known = things_.find(subject.id); known != things_.end()) return known->second;
  View view = views_->view_of(*viewer_, subject);
  return things_[subject.id] = std::move(view);
}

const View& SeenBy::look_at(Place subject) const {
  if (!last_place_ || last_place_->first != subject)
    last_place_ = {subject, views_->view_of(*viewer_, subject)};
  return last_place_->second;
}

std::string name_shown_to(const World& world, const Thing& viewer, const Thing& thing) {
  const SeenBy seen{world, viewer};
  return name_of(thing);
}

std::string ordinary_name_of(const Thing& thing) {
  const SeenBy nobody;
  return name_of(thing);
}

}  // namespace riffle::world
