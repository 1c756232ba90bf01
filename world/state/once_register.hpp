#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "world/state/handles.hpp"
#include "world/state/saved.hpp"
#include "world/zones/effect_lists.hpp"

// A spent `once` effect is remembered by a mark. The register keeps each effect's mark the same while its
// zone is edited, so that no character's row has to change.

namespace riffle::world {

struct OnceEntry {
  std::string list;  ///< `EffectList::name`
  std::string id;
  Likeness likeness;
  std::uint32_t number = 0;  ///< Unique in its list. With a place's name, it makes that place's own mark.
  OnceMark mark;
  bool is_retired = false;  ///< The zone has it no more. If it is put back as it was, it is still spent.
  bool operator==(const OnceEntry&) const = default;
};

class OnceRegister {
 public:
  /// Finds which effect of the zone as it now is each entry stands for, and enters those that are new.
  void recognize(const ZoneDef& zone);
  /// Makes an entry that was saved known, also for an item that has outlived its zone.
  void index(const std::string& zone, const OnceEntry& entry);

  /// `place` is the name of the room or cell, for a list that many places have.
  [[nodiscard]] OnceMark mark_of(const EffectList& list, const EffectDef& effect,
                                 std::string_view place) const;

  SavedTable<std::string, std::vector<OnceEntry>> entries;  ///< By zone.

 private:
  /// Zone, list, id and likeness. Earlier forms stay, for a level that has yet to get its new definition.
  std::map<std::tuple<std::string, std::string, std::string, Likeness>, std::pair<std::uint32_t, OnceMark>>
      known_;
};

}  // namespace riffle::world
