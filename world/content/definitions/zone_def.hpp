#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/content/definitions/door_def.hpp"
#include "world/content/definitions/loot_def.hpp"
#include "world/content/definitions/quest_def.hpp"
#include "world/content/definitions/rule_defs.hpp"
#include "world/content/definitions/run_def.hpp"
#include "world/content/definitions/terrain_def.hpp"
#include "world/content/definitions/thing_defs.hpp"
#include "world/content/definitions/words_def.hpp"

namespace riffle::world {

/// `north = "smithy"`, or `north = { to = "smithy", door = true, description = "..." }`.
struct ExitDef {
  SmallString name;  ///< A compass name is kept in full and in lower case.
  PlaceRef to;
  Boxed<DoorDef> door;
  StoredText description;
  SourcePosition source;
};

/// `[rooms.ID]`. In a generated maze it gives one room text and fixed exits of its own.
struct RoomDef {
  SmallString id;
  StoredText title;
  StoredText description;
  SmallList<ExitDef> exits;  ///< In the file's order.
  SmallList<Detail> details;
  Effects effects;
  bool dark = false;      ///< Defaults to the opposite of the zone's `lit`.
  bool peaceful = false;  ///< Defaults to the zone's.
  bool track = true;
  bool monsters = true;      ///< False keeps wanderers out.
  bool gate = false;         ///< Monsters enter and leave the zone here.
  bool ending = false;       ///< Meant to have no way out.
  bool board = false;        ///< Has the notice board.
  bool is_pattern = false;   ///< Written `pattern`. It is no place itself: scripts make rooms like it.
  bool keeps_items = false;  ///< Nothing in it is swept away, or taken by a reset.
  SmallString image;         ///< A file beside the zone's, for the web page.
  SmallString image_text;
  Extensions extensions;
  SourcePosition source;
};

/// A room that a script has made is named for its pattern and its key, with this between them.
inline constexpr char kBeforeRoomKey = '/';

/// One glyph of `[legend]`. It stands on floor, unless it is a door or one of the tiles' own glyphs.
/// The loader turns `monster`, `item` and `gold` into one spawn for each cell that shows the glyph.
struct LegendDef {
  std::string name;             ///< Lets a place name the first cell with this glyph.
  std::optional<PlaceRef> to;   ///< Makes it a stair: `<` keeps its look, any other glyph is drawn as `>`.
  std::optional<DoorDef> door;  ///< Makes it a doorway with a door.
  bool gate = false;
  bool dark = false;  ///< The grid room around it is not lit.
  Effects effects;
  std::shared_ptr<const TerrainDef> terrain;
  SourcePosition source;
};

enum class Shape : std::uint8_t { square, hex, cube, rooms };

struct MazeDef {
  Shape shape = Shape::square;
  int width = 1;  ///< These three are written `size = [width, height]`, with `levels` third for a cube.
  int height = 1;
  int levels = 1;
  Chance loops;
  int chambers = 0;
  int vaults = 0;
  bool prune = false;
  bool track = false;
  int teleporters = 0;  ///< The loader adds an item, and a spawn of this many in nooks.
  RoomDef room;         ///< What the generated rooms share: `title`, `description`, `effects`.
  SourcePosition source;

  [[nodiscard]] std::int64_t cells() const { return std::int64_t{width} * height * levels; }
};

/// Where a spawn with no `at` goes.
enum class Placement : std::uint8_t {
  anywhere,
  nook,     ///< Out of the way: no path between other places has to cross it.
  chamber,  ///< On the floor of a grid's room, away from its doorways.
  far,      ///< In the third of the zone that is furthest from the entrance.
  gate,
};

/// Written `[[spawn]]`, with exactly one of `monster`, `item` and `gold`.
struct SpawnDef {
  /// Names the spawn in saved state. It is made of what spawns and where, so edits elsewhere keep it.
  std::string id;
  std::optional<DefinitionRef> monster;
  std::optional<DefinitionRef> item;
  std::optional<Dice> gold;
  int count = 1;
  std::optional<PlaceRef> at;  ///< In this zone.
  Placement where = Placement::anywhere;
  char glyph = 0;                   ///< If set, there is one on each cell of a vault that has this glyph.
  Chance chance{Chance::kCertain};  ///< For each one that is missing.
  std::optional<Ticks> every;       ///< While the zone is awake, one that is missing also comes this often.
  Hours hours;
  SmallList<DefinitionRef> carries;   ///< Added to the monster's own.
  SmallList<DefinitionRef> wears;     ///< Worn besides the monster's own.
  SmallList<DefinitionRef> contains;  ///< Added to the container's own.
  SourcePosition source;
};

enum class ResetWhen : std::uint8_t { always, empty, never };

struct ResetDef {
  std::optional<Ticks> every;  ///< Written like "90s", "10m", "2h" or "1d". Without it there is no timer.
  ResetWhen when = ResetWhen::always;
};

enum class GoalKind : std::uint8_t {
  clear,   ///< Kill every hostile monster.
  reach,   ///< Arrive at `place`.
  gold,    ///< Leave with `gold`, collected inside.
  rescue,  ///< Leave with `count` of `monster` following.
};

/// `[goal]`, on the zone that the other levels of an adventure are `part_of`.
struct GoalDef {
  GoalKind kind = GoalKind::clear;
  std::string text;
  std::optional<PlaceRef> place;
  Gold gold = 0;
  bool pay = false;  ///< The `gold` is handed over on winning.
  std::optional<DefinitionRef> monster;
  int count = 1;
  int experience = 0;
  Gold reward = 0;
  std::string won;
  std::string lost;
  SourcePosition source;
};

enum class ZoneKind : std::uint8_t { rooms, grid };
enum class Clock : std::uint8_t { realtime, turns };
/// `corpse`: you wake at the start, and your corpse keeps your things. `entrance`: you keep all.
enum class DeathRule : std::uint8_t { corpse, entrance };

template <class Definition>
using DefinitionsById = std::map<SmallString, std::shared_ptr<const Definition>, std::less<>>;

/// One zone file. It never changes once loaded: a reload makes a new one.
struct ZoneDef {
  std::string id;
  std::string file;               ///< As messages should name it.
  std::uint64_t fingerprint = 0;  ///< Of the file's text, less byte-order mark and line-end style.

  std::string name;
  Text description;                 ///< Shown on arriving from another zone.
  ZoneKind kind = ZoneKind::rooms;  ///< Defaults to `grid` with a `map`.
  Clock clock = Clock::realtime;    ///< Defaults to `turns` for a grid.
  std::optional<Ticks> pace;        ///< Between monsters' moves in `realtime`: 4 s in rooms, 0.4 s on a grid.
  std::optional<Ticks> round;       ///< Between blows in `realtime`. The ruleset has the default.
  std::string entrance;             ///< Empty for the first room, the all-zero room, or `<`.
  std::optional<PlaceRef> back;     ///< Where `<` leads. In rooms, the entrance gains an exit `back`.
  std::optional<PlaceRef> next;     ///< Where `>` leads. In a room maze, a far room gains an exit `onward`.
  bool lit = true;
  bool peaceful = false;
  bool pvp = false;
  bool dilation = true;
  DeathRule death = DeathRule::corpse;
  bool is_private = false;  ///< Written `private`. A zone that is `part_of` another follows that one.
  bool closed = false;      ///< To players. So is a zone that is `part_of` a closed one.
  bool show = false;        ///< Plays itself, for those who `watch`.
  std::string part_of;
  int depth = 1;
  ResetDef reset;
  std::optional<GoalDef> goal;
  std::optional<RunDef> run;
  Effects effects;

  std::optional<MazeDef> maze;
  std::vector<RoomDef> rooms;     ///< In the file's order.
  std::vector<RoomDef> patterns;  ///< They are written among the rooms.
  std::vector<std::string> map;   ///< Rows of ASCII, perhaps ragged.
  SourcePosition map_source;
  std::map<char, LegendDef> legend;
  std::vector<TerrainDef> terrain;
  std::vector<VaultDef> vaults;

  DefinitionsById<ItemDef> items;
  DefinitionsById<MonsterDef> monsters;
  DefinitionsById<SpellDef> spells;  ///< With the skills.
  DefinitionsById<QuestDef> quests;
  DefinitionsById<LootDef> loot;
  DefinitionsById<ClassDef> classes;
  DefinitionsById<ConditionDef> conditions;
  DefinitionsById<Social> socials;
  std::optional<RulesDef> rules;
  Boxed<WordsDef> words;
  std::vector<SpawnDef> spawns;
  std::vector<std::shared_ptr<const HelpTopic>> help;
  Extensions extensions;
  bool mirrors_doors = true;  ///< A door that one exit has is given to the exit that leads back.

  // All that the rules know of a show. The rest of it is in `world/play/shows`.
  [[nodiscard]] bool waits_to_be_started() const { return show; }
  [[nodiscard]] bool monsters_move_in_step() const { return show; }
  [[nodiscard]] bool protects_monsters() const { return show; }
  [[nodiscard]] bool reset_replaces_all() const { return show; }
  [[nodiscard]] bool is_for_players() const { return !show; }

  /// A zone may hold nothing but definitions for others to use.
  [[nodiscard]] bool has_places() const { return maze || !rooms.empty() || !map.empty(); }
  /// Whether anyone can be in it, if only in rooms that its script makes.
  [[nodiscard]] bool has_level() const { return has_places() || !patterns.empty(); }
  /// Null if it has none of that id.
  [[nodiscard]] const RoomDef* pattern(std::string_view pattern_id) const {
    const auto found = std::ranges::find(patterns, pattern_id, &RoomDef::id);
    return found == patterns.end() ? nullptr : &*found;
  }
  /// The pattern in a name such as `cabin/7`, whether or not that room has been made. Null for any other
  /// name.
  [[nodiscard]] const RoomDef* pattern_of(std::string_view room) const {
    const std::size_t end = patterns.empty() ? std::string_view::npos : room.find(kBeforeRoomKey);
    return end == std::string_view::npos ? nullptr : pattern(room.substr(0, end));
  }
  /// The id of the zone that holds the goal of the adventure that this one belongs to.
  [[nodiscard]] const std::string& adventure() const { return part_of.empty() ? id : part_of; }
};

}  // namespace riffle::world
