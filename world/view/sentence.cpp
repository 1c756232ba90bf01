#include "world/view/sentence.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/sight/naming.hpp"
#include "world/sight/sight.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

Place place_of_deed(const Sentence& sentence, const Thing& actor) {
  return sentence.place ? sentence.place : actor.place();
}

/// Someone who has just left a dark room was seen by the light that they took with them.
bool saw(const Thing& viewer, const Thing& creature, Place place) {
  if (sees(viewer, place)) return true;
  return place && viewer.place() == place && gives_light(creature);
}

std::string seen_name(const Thing& viewer, const Thing& creature, Place place) {
  if (&creature == &viewer) return "you";
  if (saw(viewer, creature, place)) return definite(creature);
  return creature.is_player() ? "someone" : "something";
}

}  // namespace

std::string render(const World& world, const Sentence& sentence, const Thing& viewer) {
  const Thing& actor = *world.things.find_even_if_gone(sentence.actor);
  const Thing* target = world.things.find_even_if_gone(sentence.target);
  const Place place = place_of_deed(sentence, actor);
  std::string line;
  std::string_view rest = sentence.pattern;
  for (auto at = rest.find('$'); at != std::string_view::npos; at = rest.find('$')) {
    line += rest.substr(0, at);
    const char slot = rest[at + 1];
    rest.remove_prefix(at + 2);
    if (slot == 'n') line += seen_name(viewer, actor, place);
    if (slot == 't') line += seen_name(viewer, *target, target->place());
    if (slot == 'w') line += sentence.words;
    if (slot == 'o')
      line +=
          &viewer == &actor || &viewer == target || saw(viewer, actor, place) ? sentence.object : "something";
    if (slot == '(') {
      const std::size_t bar = rest.find('|');
      const std::size_t end = rest.find(')');
      line += &viewer == &actor ? rest.substr(0, bar) : rest.substr(bar + 1, end - bar - 1);
      rest.remove_prefix(end + 1);
    }
  }
  return capitalized(line.append(rest));
}

void tell_witnesses(World& world, const Sentence& sentence) {
  Thing* actor = world.things.find_even_if_gone(sentence.actor);
  Thing* target = world.things.find_even_if_gone(sentence.target);
  const Place place = place_of_deed(sentence, *actor);
  std::vector<Thing*> audience = witnesses(place);
  const auto include = [&](Thing* thing) {
    if (thing != nullptr && thing->is_player() && std::ranges::find(audience, thing) == audience.end())
      audience.push_back(thing);
  };
  if (target != nullptr && target->place() != place)
    std::ranges::for_each(witnesses(target->place()), include);
  include(target);
  if (sentence.tells_actor) include(actor);
  for (Thing* viewer : audience) {
    if (!is_listening(*viewer) || (viewer == actor && !sentence.tells_actor)) continue;
    tell(world, *viewer,
         {render(world, sentence, *viewer), viewer == target ? sentence.target_color : Color::plain});
    screen_of(*viewer).view_changed = true;
  }
}

}  // namespace riffle::world
