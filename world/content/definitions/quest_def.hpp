#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/base/text.hpp"
#include "world/content/definitions/effect_def.hpp"

namespace riffle::world {

struct StepDef {
  enum class Kind : std::uint8_t { talk, give, kill, take, arrive, other };

  std::string id;  ///< Names it in saved progress. Unless the file gives one, it is `usual_id`.
  /// Made of what the step asks, so that edits around it keep it. Progress from before it had an `id` is
  /// under this.
  std::string usual_id;
  Kind kind = Kind::other;  ///< Only an effect or a script meets one of the kind `other`.
  std::optional<DefinitionRef> monster;
  std::optional<DefinitionRef> item;
  std::optional<PlaceRef> place;
  std::string about;
  int count = 1;
  std::string text;
  std::string message;
  SourcePosition source;
};

/// `[quests.ID]`
struct QuestDef : Requirements {
  std::string key;  ///< `zone:id`
  std::string name;
  Text description;
  std::optional<DefinitionRef> giver;
  std::string offer;
  std::vector<DefinitionRef> after;
  std::optional<Ticks> repeat;  ///< How soon it can be had again. Without, it is once ever.
  std::vector<StepDef> steps;
  Effects reward;
  SourcePosition source;
};

}  // namespace riffle::world
