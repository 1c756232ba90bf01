#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Whether `subject` is as asked. `actor` is who the bare names of a formula are about. With no subject, only
/// the hours count.
bool meets(const World& world, const Requirements& asked, const Thing* subject, const Thing* actor, Rng& rng);

bool has_flag(const Thing& creature, std::string_view flag);
/// Only players have flags.
void set_flag(World& world, Thing& creature, const std::string& flag, bool is_set);

/// Null for a monster, and for a player who has never had the quest.
const QuestProgress* progress_in(const Thing& creature, std::string_view quest_key);
bool is_on_quest(const Thing& creature, std::string_view quest_key);
bool has_finished(const Thing& creature, std::string_view quest_key);

}  // namespace riffle::world
