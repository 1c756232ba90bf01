#pragma once

// A spent `once` effect is remembered by a mark. The register keeps each effect's mark the same while its
// zone is edited, so that no character's row has to change. It knows an effect by its id, or else by being
// unchanged. It never guesses.

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "world/content/definitions/effect_lists.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/state/handles.hpp"
#include "world/engine/state/saved.hpp"

namespace riffle::world {

struct OnceEntry {
  std::string list;  ///< `EffectList::name`
  std::string id;
  Digest digest;
  std::uint32_t number = 0;  ///< Unique in its list. With a place's name, it makes that place's own mark.
  OnceMark mark;
  bool is_retired = false;  ///< The zone has it no more. If it is put back as it was, it is still spent.
  bool was_had = false;     ///< Some player has spent it for good.

  bool operator==(const OnceEntry&) const = default;
};

class OnceRegister {
 public:
  /// A mistake for each effect of the zone that has no id and is new or edited, if one that players have had
  /// is gone. Only the builder can say whether they are the same.
  [[nodiscard]] std::vector<Diagnostic> doubts_about(const ZoneDef& zone) const;
  /// Finds which effect of the zone as it now is each entry stands for, and enters those that are new. Those
  /// in doubt get no mark, and are returned as by `doubts_about`.
  std::vector<Diagnostic> recognize(const ZoneDef& zone);
  /// Makes a zone's saved entries known, also for an item that has outlived its zone.
  void index(const std::string& zone, const std::vector<OnceEntry>& saved);

  /// `place` is the name of the room or cell, for a list that many places have. An effect that is in doubt
  /// has no mark, and must not happen.
  [[nodiscard]] std::optional<OnceMark> mark_of(const EffectList& list, const EffectDef& effect,
                                                std::string_view place) const;
  /// A player has spent the effect for good.
  void note_had(const EffectList& list, const EffectDef& effect);

  SavedTable<std::string, std::vector<OnceEntry>> entries;  ///< By zone.
  /// Format 1 had no register, so players who come from it may have had any effect.
  bool has_unregistered_marks = false;

 private:
  /// Zone, list, id and digest.
  using Key = std::tuple<std::string, std::string, std::string, Digest>;
  static Key key_of(const std::string& zone, const std::string& list, const std::string& id,
                    const Digest& digest);

  /// The index of each effect's entry, or nothing while it is in doubt. Earlier forms stay, for a level that
  /// has yet to get its new definition.
  std::map<Key, std::optional<std::size_t>> known_;
};

}  // namespace riffle::world
