#include "world/play/view/sentence.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "world/base/scratch.hpp"
#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/gathering.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

using Of = Viewpoint::Of;

/// Someone who has just left a dark room was seen by the light that they took with them.
Of sight_of(const Thing& viewer, const Thing& creature, Place place) {
  const bool saw = sees(viewer, place) || (place && viewer.place() == place && gives_light(creature));
  return saw ? Of::seen : Of::unseen;
}

std::string something() { return worded<"name.something", "something">(); }

/// One of a sentence's creatures, as one viewer knows it.
class Party {
 public:
  Party(const World& world, ThingId id, Of sight) : sight_(sight) {
    const Thing* creature = world.things.find_even_if_gone(id);
    if (creature == nullptr) return;
    if (sight == Of::oneself) {
      name_ = worded<"name.you", "you">();
    } else {
      name_ = sight == Of::seen ? name_of(*creature) : unseen_name(*creature);
    }
  }

  [[nodiscard]] Filling filling() const {
    if (sight_ != Of::seen) return tagged(name_, sight_ == Of::oneself ? "you" : "unseen");
    Filling seen{name_};
    seen.is_definite = true;
    return seen;
  }

  [[nodiscard]] std::string definite_name() const { return definite(name_); }

 private:
  Of sight_;
  std::string name_;
};

void gather_audience(const World& world, const Sentence& sentence, std::vector<Thing*>& audience) {
  Thing* actor = world.things.find_even_if_gone(sentence.actor);
  Thing* target = world.things.find_even_if_gone(sentence.target);
  const Place place = place_of_action(world, sentence);
  gather_witnesses(place, audience);
  if (target != nullptr && target->place() != place) {
    const std::set<const Thing*> counted{audience.begin(), audience.end()};
    count_work(cost::kName, audience.size());
    std::ranges::copy_if(witnesses(target->place()), std::back_inserter(audience),
                         [&](const Thing* witness) { return !counted.contains(witness); });
  }
  std::erase_if(audience, [](const Thing* witness) { return is_being_created(*witness); });
  for (Thing* party : {target, actor}) {
    if (party != nullptr && party->is_player() && std::ranges::count(audience, party) == 0)
      audience.push_back(party);
  }
  if (!sentence.tells_actor) std::erase(audience, actor);
}

SeenBy view_from(const World& world, Viewpoint viewpoint) {
  const Thing* viewer = world.things.find(viewpoint.viewer);
  if (viewer == nullptr) return {};
  return {world, *viewer};
}

/// Nothing if the sentence's own text for it is right.
std::optional<std::string> viewers_name_for(const World& world, const Glimpse& what) {
  const Thing* thing = SeenBy::viewer() != nullptr ? world.things.find_even_if_gone(what.id) : nullptr;
  return thing != nullptr ? std::optional{name_of(*thing, what)} : std::nullopt;
}

std::optional<std::string> viewers_name_for(const World& world, ThingId id) {
  const Thing* thing = world.things.find_even_if_gone(id);
  return thing != nullptr ? viewers_name_for(world, glimpse_of(*thing)) : std::nullopt;
}

void tell_audience(World& world, const Sentence& sentence, std::span<Thing* const> audience) {
  const Thing& actor = *world.things.find_even_if_gone(sentence.actor);
  Viewpoints viewpoints{world, sentence};
  Scratch<std::pair<Viewpoint, Prose>> lines;
  const auto line_for = [&](Viewpoint viewpoint) -> const Prose& {
    // A line for one viewer's own view is of no use to the next.
    if (viewpoint.viewer != ThingId{}) lines->clear();
    for (const auto& [its_viewpoint, line] : *lines) {
      if (its_viewpoint == viewpoint) return line;
    }
    const Color color = viewpoint.target == Of::oneself ? sentence.target_color : Color::plain;
    return lines->emplace_back(viewpoint, Prose{Text{render(world, sentence, viewpoint), color}}).second;
  };
  for (Thing* viewer : audience) {
    if (!is_listening(*viewer) || (sentence.is_passing_by && !minds_passing_of(world, *viewer, actor)))
      continue;
    const Prose& line = line_for(viewpoints.of(*viewer));
    if (sentence.is_passing_by) {
      send_small_news(world, *viewer, line);
    } else {
      send(world, *viewer, line);
    }
    screen_of(*viewer).view_changed = true;
  }
}

}  // namespace

Place place_of_action(const World& world, const Sentence& sentence) {
  return sentence.place ? sentence.place : world.things.find_even_if_gone(sentence.actor)->place();
}

Viewpoints::Viewpoints(const World& world, const Sentence& sentence)
    : actor_(*world.things.find_even_if_gone(sentence.actor)),
      target_(world.things.find_even_if_gone(sentence.target)),
      actor_knows_target_(sentence.actor_knows_target),
      has_own_views_(has_own_views(world)),
      is_either_elusive_(may_be_unseen(actor_) || (target_ != nullptr && may_be_unseen(*target_))),
      place_(place_of_action(world, sentence)) {}

Viewpoint Viewpoints::of(const Thing& viewer) {
  const bool is_watching = is_online(viewer) && visit_of(viewer).watching != nullptr;
  const bool sees_as_the_room_does =
      viewer.place() && viewer.place().level->grid() == nullptr && !is_watching &&
      !qualities_of(viewer).has_any_of({Quality::blind, Quality::sees_in_dark});
  Viewpoint viewpoint = in_last_room_;
  if (!sees_as_the_room_does || viewer.place() != last_room_)
    viewpoint = {sight_of(viewer, actor_, place_),
                 target_ != nullptr ? sight_of(viewer, *target_, target_->place()) : Of::seen};
  if (sees_as_the_room_does) {
    last_room_ = viewer.place();
    in_last_room_ = viewpoint;
  }
  if (actor_knows_target_ && &viewer == &actor_ && target_->place() != actor_.place() &&
      target_->place().level->grid() == nullptr)
    viewpoint.target = Of::seen;
  if (is_either_elusive_) {
    if (is_unseen_by(actor_, viewer)) viewpoint.actor = Of::unseen;
    if (target_ != nullptr && is_unseen_by(*target_, viewer)) viewpoint.target = Of::unseen;
  }
  if (&viewer == &actor_) viewpoint.actor = Of::oneself;
  if (&viewer == target_) viewpoint.target = Of::oneself;
  if (has_own_views_) viewpoint.viewer = viewer.id;
  return viewpoint;
}

std::string render(const World& world, const Sentence& sentence, Viewpoint viewpoint) {
  const SeenBy seen = view_from(world, viewpoint);
  const bool sees_object = viewpoint.actor != Of::unseen || viewpoint.target == Of::oneself;
  const Party actor{world, sentence.actor, viewpoint.actor};
  const Party target{world, sentence.target, viewpoint.target};
  const std::optional<std::string> object =
      sees_object ? viewers_name_for(world, sentence.what) : something();
  const std::optional<std::string> words = viewers_name_for(world, sentence.named_in_words);
  // They are in the order of `NarrationSlot`.
  return sentence.pattern(actor.filling(), target.filling(), object ? *object : sentence.object,
                          sentence.price, words ? *words : sentence.words);
}

std::string render(const World& world, const Sentence& sentence, const Thing& viewer) {
  return render(world, sentence, Viewpoints{world, sentence}.of(viewer));
}

std::string render_for_many(Wording pattern, std::string_view who, std::size_t count,
                            std::string_view words) {
  return pattern(tagged(who, count > 1 ? "plural" : ""), "", "", "", words);
}

std::string render_social(const World& world, std::string_view pattern, const Sentence& parties,
                          Viewpoint viewpoint) {
  const SeenBy seen = view_from(world, viewpoint);
  std::string line;
  for (auto at = pattern.find('$'); at != std::string_view::npos; at = pattern.find('$')) {
    line += pattern.substr(0, at);
    const char slot = pattern[at + 1];
    pattern.remove_prefix(at + 2);
    if (slot == 'n') line += Party{world, parties.actor, viewpoint.actor}.definite_name();
    if (slot == 't') line += Party{world, parties.target, viewpoint.target}.definite_name();
    if (slot != '(') continue;
    const std::size_t bar = pattern.find('|');
    const std::size_t end = pattern.find(')');
    line += viewpoint.actor == Of::oneself ? pattern.substr(0, bar) : pattern.substr(bar + 1, end - bar - 1);
    pattern.remove_prefix(end + 1);
  }
  return capitalized(line.append(pattern));
}

std::string someone() { return worded<"name.someone", "someone">(); }

std::string unseen_name(const Thing& creature) { return creature.is_player() ? someone() : something(); }

bool is_seen_differently(const World& world, const Sentence& sentence) {
  if (!has_own_views(world)) return false;
  Scratch<Thing*> audience;
  gather_audience(world, sentence, *audience);
  return std::ranges::any_of(*audience, [&](const Thing* viewer) {
    const SeenBy seen{world, *viewer};
    return viewers_name_for(world, sentence.what).value_or(std::string{sentence.object}) != sentence.object ||
           viewers_name_for(world, sentence.named_in_words).value_or(std::string{sentence.words}) !=
               sentence.words;
  });
}

void tell_witnesses(World& world, const Sentence& sentence) {
  if (gather(world, sentence)) return;
  Scratch<Thing*> audience;
  gather_audience(world, sentence, *audience);
  if (!audience->empty()) tell_audience(world, sentence, *audience);
  if (!sentence.aside.empty()) tell(world, sentence.actor, std::string{sentence.aside});
}

}  // namespace riffle::world
