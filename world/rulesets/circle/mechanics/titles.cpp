#include "world/rulesets/circle/mechanics/titles.hpp"

#include "world/engine/state/authors.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/ranks.hpp"

namespace riffle::world::circle {

std::string_view title_at_level(const World& world, const Thing& player, int level) {
  constexpr int kFemale = 2;
  const auto titles = rules_in(world).titles.find(record_of(player).class_id);
  if (titles == rules_in(world).titles.end()) return "";
  const bool is_female = stat(player, stats::kSex) == kFemale && !titles->second.female.empty();
  const std::vector<std::string>& by_level = is_female ? titles->second.female : titles->second.male;
  if (by_level.empty()) return "";
  return by_level[std::min(static_cast<std::size_t>(std::max(level, 1)), by_level.size()) - 1];
}

void give_title(World& world, Thing& player) {
  // A title would outlast the levels of a life that is only lent.
  if (has_borrowed_life(player)) return;
  const std::string_view title = title_at_level(world, player, shown_level(player));
  if (!title.empty()) world.ledger.edit_preferences(player).title = title;
}

bool has_title_of_level(const World& world, const Thing& player) {
  return preferences_of(player).title == title_at_level(world, player, shown_level(player));
}

std::string titled_name(const World& world, const Thing& player, const Thing& viewer) {
  const bool is_heard = &viewer == &player || (!mute_on(world, player) && !ignores(world, viewer, player));
  const std::string title{is_heard ? std::string_view{preferences_of(player).title}
                                   : title_at_level(world, player, shown_level(player))};
  const std::string& name = player.character->name;
  return title.empty() ? name : name + " " + title;
}

}  // namespace riffle::world::circle
