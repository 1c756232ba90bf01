#pragma once

#include <string>
#include <vector>

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// "a bat", "25 gold", "Ada". A disguised item goes by its disguise. Inside a `SeenBy`, it is as that viewer
/// is shown it, and so are the keywords, titles and descriptions below.
std::string name_of(const Thing& thing);
/// "the bat", "Ada". A sentence should take `name_of` instead, and ask for `{thing:the}`.
std::string definite(const Thing& thing);
std::string definite(const std::string& name);
std::string name_of(const Thing& thing, const Glimpse& as_it_was);
std::string definite(const Thing& thing, const Glimpse& as_it_was);
std::string name_of(const World& world, const Bearer& bearer);
std::string killer_name(const World& world, const Killed& death);
bool is_disguised(const Thing& thing);
/// Empty if it has none.
std::string disguise_of(const Thing& item);
/// With no count.
std::string item_name(const Thing& item, bool is_known);
std::vector<std::string> keywords_for(const Thing& thing);
/// True only if `keywords_for` would give just the keywords of its definition.
bool has_only_keywords_of_kind(const Thing& thing);
Text description_of(const Thing& thing);
/// The line that has been written for it in a room's list, or nothing.
Text written_presence_of(const Thing& thing);
/// A cell has none of its own.
Text description_of(Place place);
/// "a dagger, a torch (x2) and 5 gold". Past so many names, it only counts the others.
std::string list_names(const std::vector<Thing*>& things, std::size_t most_names = 40);
/// A room's title, or the zone's name.
Text title_of(Place place);
/// "badly hurt"
std::string condition_of(const Thing& creature);
/// From 0 to 4, which is as closely as one can tell by looking.
int quarters_of_health(const Thing& creature);
/// "The chest is locked.", of a container that is shut.
std::string how_shut(const Thing& container);
/// "head"
std::string slot_name(Slot slot);
/// "sleeping"
std::string posture_name(Posture posture);

/// "3 east, 1 north", or "here".
std::string bearing(Point from, Point to);
/// "1d4+1"
std::string spelled(const Dice& dice);
/// "2 minutes"
std::string spelled(Ticks span);
/// The same, or "4 turns" where that is how the creature's time passes.
std::string spelled_for(const Thing& creature, Ticks span);

}  // namespace riffle::world
