#include "world/scripting/effects/offering.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"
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
  // The zone was read before its language was known, so the command still has that language's articles.
  const std::vector<std::string> command = keywords_of(fmt::format("{}", fmt::join(effect.command, " ")));
  if (command == typed) return Offer::whole;
  // "drink from fountain" is "drink fountain".
  std::vector<std::string> bare = typed;
  if (bare.size() > 2 &&
      (small_word<"from">.has(bare[1]) || small_word<"at">.has(bare[1]) || small_word<"on">.has(bare[1])))
    bare.erase(bare.begin() + 1);
  if (command == bare) return Offer::whole;
  const bool takes_a_name = source.thing != nullptr && command.size() == 1;
  return takes_a_name && fit_of(std::span{bare}.subspan(1), keywords_for(*source.thing)) != Fit::none
             ? Offer::whole
             : Offer::verb;
}

}  // namespace riffle::world
