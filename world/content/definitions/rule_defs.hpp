#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/base/enum_names.hpp"
#include "world/base/text.hpp"
#include "world/content/definitions/effect_def.hpp"
#include "world/language/wording.hpp"

// A game's own rules. Their names hold throughout the world, so no zone's id comes before them.

namespace riffle::world {

/// No ruleset lets a creature live with this health.
inline constexpr int kLeastHealth = -1000;

/// What grows with a character and is no stat. Items and conditions can add to the first two.
namespace growing {
inline constexpr std::string_view kHealth = "health";
inline constexpr std::string_view kMana = "mana";
inline constexpr std::string_view kPractices = "practices";
}  // namespace growing

/// The names that any formula may use, besides those that the rules define.
inline constexpr auto kFormulaWords = std::to_array<std::string_view>(
    {"level", "experience", "gold", "health", "max_health", "mana", "max_mana", "armor", "hittability",
     "is_player", "is_armed", "hour", "blow", "skill"});

using NumberTables = std::map<std::string, std::vector<std::int64_t>, std::less<>>;

struct StatDef {
  std::string id;
  std::string name;
  Formula start;
  int monsters = 0;
  int min = -1'000'000;
  int max = 1'000'000;
  std::optional<int> players_max;
  bool hidden = false;
  SourcePosition source;
};

/// What the rules give everyone, and a class may give otherwise.
struct Upbringing {
  Formulas start;
  Formulas growth;
  NumberTables tables;
};

struct ClassDef : Upbringing {
  std::string id;
  std::string name;
  Text description;
  int mastery = 100;
  Effects effects;
  SourcePosition source;
};

BOOST_DEFINE_FIXED_ENUM_CLASS(Jolt, std::uint8_t, hurt, attacking);

/// A lasting condition, such as being poisoned.
struct ConditionDef {
  std::string id;
  std::string name;
  std::string cause;
  std::string zone;
  Ticks lasts = seconds(60);
  std::string begins;
  std::string ends;
  Ticks every = seconds(2);
  Effects effects;
  StatValues stats;
  StatValues boosts;  ///< By the names of `Stat`.
  bool afraid = false;
  bool helpful = false;
  bool helpless = false;
  bool unseen = false;
  bool sees_unseen = false;
  int slow = 1;
  std::vector<Jolt> broken_by;
  SourcePosition source;
};

/// A gesture's sentences, as `render_social` reads them. The last three may be empty.
struct Social {
  std::string id;
  std::string alone;
  std::string aimed;
  std::string alone_to_actor;
  std::string aimed_to_actor;
  std::string aimed_to_target;
  Wording built_in_alone;  ///< The server's own gestures have these two narrations in place of the above.
  Wording built_in_aimed;
  SourcePosition source;
};

/// Written `[[help]]`.
struct HelpTopic {
  std::vector<std::string> words;
  SmallString text;  ///< Markup, shown line by line.
  Role role = Role::player;
};

/// `[rules]`, which one file at most may have. What it leaves out is as in a game with none.
struct RulesDef : Upbringing {
  Ticks day = seconds(48 * 60);
  std::vector<StatDef> stats;
  int top_level = 1000;
  std::optional<Formula> experience;
  std::optional<Formula> hit;
  std::optional<Formula> damage;
  std::optional<Formula> kill_experience;
  std::optional<Formula> carry;
  std::optional<Formula> regain_health;
  std::optional<Formula> regain_mana;
  std::optional<Formula> practice;
  const Ruleset* ruleset = nullptr;  ///< The one whose table it has, which is then the game's.
  Extensions extensions;
  int fatal_health = 0;  ///< A creature is dead at this or less. Only a ruleset's table sets it.
  SourcePosition source;
};

}  // namespace riffle::world
