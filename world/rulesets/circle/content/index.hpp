#pragma once

#include <map>
#include <span>

#include "world/content/definitions/zone_def.hpp"
#include "world/rulesets/circle/content/facts.hpp"
#include "world/rulesets/circle/content/trigger_def.hpp"

namespace riffle::world {
struct WorldDefs;
}

namespace riffle::world::circle {

bool is_in_range_of(const ZoneDef& zone, Vnum vnum);

/// Finds what the zones define by its number. Each lookup gives null if nothing has it.
class Index {
 public:
  struct Room {
    Vnum vnum;
    const ZoneDef* zone = nullptr;
    const RoomDef* def = nullptr;
  };
  template <class Def>
  using ByNumber = std::vector<std::pair<Vnum, const Def*>>;

  Index() = default;
  explicit Index(const WorldDefs& defs);

  [[nodiscard]] const Room* room(Vnum vnum) const;
  [[nodiscard]] std::shared_ptr<const MonsterDef> monster(Vnum vnum) const;
  [[nodiscard]] std::shared_ptr<const ItemDef> item(Vnum vnum) const;
  [[nodiscard]] const TriggerDef* trigger(Vnum vnum) const;
  [[nodiscard]] const Quest* quest(Vnum vnum) const;
  [[nodiscard]] const SpellDef* spell(int number) const;
  /// The one whose range has this number.
  [[nodiscard]] const ZoneDef* zone_around(Vnum vnum) const;

  // Each of these is in the order of its numbers.
  [[nodiscard]] const ByNumber<std::shared_ptr<const MonsterDef>>& monsters() const { return monsters_; }
  [[nodiscard]] const ByNumber<std::shared_ptr<const ItemDef>>& items() const { return items_; }
  std::vector<Room> rooms;
  std::vector<const ZoneDef*> zones;
  ByNumber<TriggerDef> triggers;
  ByNumber<Quest> quests;
  std::vector<const SpellDef*> spells;     ///< With the skills.
  std::multimap<Vnum, const Shop*> shops;  ///< By keeper.
  std::vector<const Social*> socials;      ///< In the order in which abbreviations try them.
  std::map<int, std::vector<const FightMessage*>> fight_messages;  ///< By number.

 private:
  void make_room_for(const WorldDefs& defs);
  /// The zone's rooms, monsters and items whose numbers are in its range, or else those that are not.
  /// False if it left any out.
  bool add_numbered(const ZoneDef& zone, bool is_own);
  ByNumber<std::shared_ptr<const MonsterDef>> monsters_;
  ByNumber<std::shared_ptr<const ItemDef>> items_;
};

}  // namespace riffle::world::circle
