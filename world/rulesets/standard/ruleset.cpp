#include "world/rulesets/standard/ruleset.hpp"

#include "world/content/loading/zone_format.hpp"
#include "world/engine/saving/saved_parts.hpp"
#include "world/play/commands/dialect.hpp"
#include "world/play/view/presentation.hpp"
#include "world/rulesets/standard/mechanics.hpp"
#include "world/rulesets/standard/runs/runs.hpp"

namespace riffle::world::standard {

const Ruleset& ruleset() {
  static const ZoneFormat format;
  static const Traits traits;
  static const SavedParts saved_parts;
  static const Presentation presentation;
  static const Dialect dialect;
  static const Ruleset standard{.id = "standard",
                                .format = format,
                                .traits = traits,
                                .mechanics = mechanics(),
                                .saved_parts = saved_parts,
                                .presentation = presentation,
                                .dialect = dialect,
                                .runs = &rules_of_runs()};
  return standard;
}

}  // namespace riffle::world::standard
