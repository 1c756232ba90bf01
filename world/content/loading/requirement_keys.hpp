#pragma once

#include "world/content/loading/keys.hpp"

namespace riffle::world {

/// Adds the keys of `Requirements` to an effect's or a quest's.
template <class Def>
void add_requirement_keys(Keys<Def>& keys) {
  const auto item = reference(DefinitionKind::item);
  const auto quest = reference(DefinitionKind::quest);
  keys.key("has_item", &Def::has_item, item, "Condition: carries this.")
      .key("lacks_item", &Def::lacks_item, item, "Condition: does not carry this.")
      .key("has_gold", &Def::has_gold, coins(), "Condition: has at least this much.")
      .key("has_flag", &Def::has_flag, flag_name(), "Condition: has this flag.")
      .key("lacks_flag", &Def::lacks_flag, flag_name(), "Condition: does not have it.")
      .key("has_experience", &Def::has_experience, coins(), "Condition: has at least this much.")
      .key("on_quest", &Def::on_quest, quest, "Condition: has this quest under way.")
      .key("done_quest", &Def::done_quest, quest, "Condition: has finished it.")
      .key("hours", &Def::hours, hours(), "Condition: the time of day.")
      .key("when", &Def::when, formula(), "Condition: anything else, such as `level >= 5 and not thief`.");
}

}  // namespace riffle::world
