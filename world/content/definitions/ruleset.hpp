#pragma once

#include <memory>
#include <string_view>
#include <vector>

namespace riffle::world {

class Dialect;
class Listener;
class Mechanics;
class Presentation;
class Runs;
class SavedParts;
class Traits;
class ZoneFormat;

/// A kind of game. The engine knows places, things, actions, events, turns and saving, and asks the ruleset
/// in force for all else. Each layer declares the part that it asks, and only `Mechanics` has anything that
/// must be written. docs/architecture.md says how to add one.
struct Ruleset {
  std::string_view id;            ///< Also the key of its tables in zone files.
  const ZoneFormat& format;       ///< Its keys and files: content/loading/zone_format.hpp
  const Traits& traits;           ///< What it makes of a creature or an item: engine/state/ruleset_traits.hpp
  const Mechanics& mechanics;     ///< What actions and time come to: engine/rules/mechanics.hpp
  const SavedParts& saved_parts;  ///< What it saves: engine/saving/saved_parts.hpp
  const Presentation& presentation;  ///< What it shows: play/view/presentation.hpp
  const Dialect& dialect;            ///< Its commands: play/commands/dialect.hpp
  /// It may have none. Its listener hears every event of every game.
  std::unique_ptr<Listener> (*make_listener)() = nullptr;
  const Runs* runs = nullptr;  ///< Only the default ruleset has this: engine/rules/runs.hpp
};

const std::vector<const Ruleset*>& all_rulesets();
/// That of a game whose `[rules]` name no other, and that of every run.
const Ruleset& default_ruleset();
/// For a program that brings one of its own. It must come before any zone is read.
void add_ruleset(const Ruleset& ruleset);

/// The program that the engine is linked into defines this. The default comes first.
std::vector<const Ruleset*> built_in_rulesets();

}  // namespace riffle::world
