#include "world/scripting/effects/offering.hpp"

#include <algorithm>
#include <span>

#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/play/grammar/phrase.hpp"

namespace riffle::world {

std::vector<Source> sources_at_hand(const Thing& actor) {
  const Place here = actor.place();
  std::vector<Source> sources;
  for (Thing* thing : actor.contents()) sources.push_back(source_of(*thing));
  for (Thing* thing : things_in_sight(actor)) {
    if (are_adjacent(here, thing->place())) sources.push_back(source_of(*thing));
  }
  sources.push_back(source_of(here));
  sources.push_back(source_of(*here.level->zone, here));
  std::erase_if(sources, [](const Source& source) { return !source.answers(EffectEvent::command); });
  return sources;
}

Offer offer_of(const Source& source, const EffectDef& effect, const std::vector<std::string>& typed) {
  if (effect.on != EffectEvent::command || typed.empty() || effect.command.front() != typed.front())
    return Offer::none;
  if (effect.command == typed) return Offer::whole;
  // "drink from fountain" is "drink fountain".
  std::vector<std::string> bare = typed;
  if (bare.size() > 2 && (bare[1] == "from" || bare[1] == "at" || bare[1] == "on"))
    bare.erase(bare.begin() + 1);
  if (effect.command == bare) return Offer::whole;
  const bool takes_a_name = source.thing != nullptr && effect.command.size() == 1;
  return takes_a_name && fit_of(std::span{bare}.subspan(1), keywords_for(*source.thing)) != Fit::none
             ? Offer::whole
             : Offer::verb;
}

}  // namespace riffle::world
