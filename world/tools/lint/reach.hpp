#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "world/content/definitions/world_defs.hpp"
#include "world/space/layout/layout.hpp"

namespace riffle::world {

using Layouts = std::map<std::string, std::shared_ptr<const Layout>, std::less<>>;

/// Where the script of that zone may send a player. A place can get to `teleport` through a variable, a table
/// or a module, so in a script that teleports, every word that names a place counts.
std::vector<PlaceRef> destinations_of_script(const WorldDefs& defs, const std::string& zone);

/// All that a player who knew everything could get to and get hold of, in one deal of the world. It gives
/// each condition the benefit of the doubt, so what it cannot reach, nobody can.
class Reach {
 public:
  enum class Locks : std::uint8_t { ignored, need_keys };
  struct LockedWay {
    const Layout* layout;
    Spot from;
    Way way;
  };

  Reach(const WorldDefs& defs, const Layouts& layouts, Locks locks);
  void start_at(const PlaceRef& place);

  [[nodiscard]] bool reaches(const Layout& layout, Spot spot) const {
    return reached_.at(&layout)[spot.value];
  }
  [[nodiscard]] bool enters(const Layout& layout) const { return entered_.contains(&layout); }
  [[nodiscard]] const std::vector<LockedWay>& still_locked() const { return locked_; }

 private:
  void arrive(const PlaceRef& place);
  void arrive(const Layout& layout, Spot spot);
  void visit(const Layout& layout, Spot spot);
  void follow(const Layout& layout, const Way& way);
  void take_effects(const Effects& effects);
  /// What its effects, its quests and its script may bring about.
  void take_zone(const ZoneDef& zone);
  void take_loot(const std::optional<DefinitionRef>& table);
  void take_spawn(const SpawnDef& spawn);
  void obtain(const DefinitionRef& item);
  void meet(const DefinitionRef& monster);
  [[nodiscard]] bool can_pass(const LockedWay& locked) const;

  const WorldDefs& defs_;
  const Layouts& layouts_;
  Locks locks_;
  std::map<const Layout*, std::vector<bool>> reached_;
  std::map<const Layout*, std::multimap<Spot, const SpawnDef*>> placed_spawns_;
  std::set<const Layout*> entered_;
  std::set<std::string> items_;
  std::set<std::string> monsters_;
  std::set<std::string> tables_;
  std::set<std::pair<const Layout*, Spot>> opened_;
  std::vector<std::pair<const Layout*, Spot>> frontier_;
  std::vector<LockedWay> locked_;
};

}  // namespace riffle::world
