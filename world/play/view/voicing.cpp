#include "world/play/view/voicing.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/views.hpp"
#include "world/play/view/sentence.hpp"

namespace riffle::world {

Voicing& Voicing::as_gesture() {
  is_gesture_ = true;
  return *this;
}

Voicing& Voicing::from_nowhere() {
  is_unseen_ = true;
  return *this;
}

Voicing& Voicing::meant_for(const Thing& addressee) {
  addressee_ = &addressee;
  return *this;
}

Text Voicing::line_with(std::string_view words) const {
  return line_of_(is_unseen_ ? someone() : name_of(talker_), words);
}

SpokenLine Voicing::spoken(Text line) const {
  SpokenLine said{world_, talker_, channel_, std::move(line), is_unseen_ ? capitalized(someone()) : ""};
  if (addressee_ != nullptr) said.meant_for(*addressee_);
  return said;
}

const Prose& Voicing::as_it_was_said() {
  const SeenBy nobody;
  if (!quotation_) quotation_ = Prose{line_with(words_)};
  return *quotation_;
}

void Voicing::tell_to(Thing& listener) {
  if (!is_online(listener)) return;
  Views* views = world_.scripts.views;
  const bool may_be_misheard = views != nullptr && views->changes_speech() && !is_gesture_;
  if (!may_be_misheard && !has_own_views(world_)) {
    if (!shared_) shared_ = spoken(line_with(words_));
    return shared_->tell_to(world_, listener);
  }

  const Heard heard =
      may_be_misheard ? views->heard_by(listener, talker_, channel_, words_) : Heard{std::string{words_}};
  if (heard.words.empty() && !words_.empty()) return;
  const SeenBy seen{world_, listener};
  Text line = line_with(heard.words);
  if (!heard.aside.empty()) line.add(fmt::format(" ({})", heard.aside));
  SpokenLine said = spoken(std::move(line));
  said.quoted_as(as_it_was_said());
  said.tell_to(world_, listener);
}

}  // namespace riffle::world
