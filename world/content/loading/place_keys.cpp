#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/documents/scalars.hpp"
#include "world/content/loading/keys.hpp"
#include "world/content/loading/pack_reading.hpp"
#include "world/content/loading/zone_format.hpp"

namespace riffle::world {
namespace {

constexpr int kMostSpawned = 100'000;

ValueKind<DoorState> door_state() { return choice<DoorState>({"open", "closed", "locked"}); }

const Keys<DoorDef>& door_keys() {
  static const auto keys =
      Keys<DoorDef>{
          "door",
          "Write `true`, a state such as `\"locked\"`, or a table. The way back gets the same door, if it is "
          "in the same zone and has none of its own."}
          .key("name", &DoorDef::name, words(), "`door` by default.")
          .key("state", &DoorDef::state, door_state(), "After a reset. `closed`, or with a key `locked`.")
          .key("key", &DoorDef::key, reference(DefinitionKind::item), "What locks and unlocks it.")
          .key("keywords", &DoorDef::keywords, words(), "More words that it answers to.")
          .key("keyhole", &DoorDef::keyhole, truth(),
               "It can be picked though it has no `key`, where the game has `pick`.")
          .key("pickproof", &DoorDef::pickproof, truth(), "It cannot be picked.")
          .key("hidden", &DoorDef::hidden, truth(), "While it is closed, its exit is not listed.");
  return keys;
}

/// Holds nothing for `door = false`.
ValueKind<std::optional<DoorDef>> door_kind() {
  const ValueType table = door_keys().type();
  return {{table.words, fmt::format(R"("anyOf": [{{"type": "boolean"}}, {{{}}}, {{{}}}])",
                                    door_state().type.schema, table.schema)},
          [](Reading& reading, const Node& node) {
            std::optional<DoorDef> door{std::in_place};
            if (node.type == Node::Type::boolean) {
              if (node.integer == 0) door.reset();
            } else if (node.type == Node::Type::text) {
              door->state = door_state().read(reading, node).value_or(DoorState::closed);
            } else if (door_keys().read(reading, node, *door) && door->key && node.find("state") == nullptr) {
              door->state = DoorState::locked;
            }
            return std::optional<std::optional<DoorDef>>{std::move(door)};
          }};
}

const Keys<ExitDef>& exit_keys() {
  static const auto keys =
      Keys<ExitDef>{"exit", "Write a place, or a table. An exit has any name, and leads one way only."}
          .key("to", &ExitDef::to, place(), "Where it leads.")
          .custom("door", door_kind().type, "A door across it.",
                  [read = door_kind().read](Reading& reading, const Node& node, ExitDef& exit) {
                    if (std::optional<DoorDef> door = read(reading, node).value_or(std::nullopt))
                      exit.door = *std::move(door);
                  })
          .key("description", &ExitDef::description, prose(), "Shown on looking that way.");
  return keys;
}

const Keys<RoomDef>& room_keys() {
  using R = RoomDef;
  static const auto keys = with_ruleset_keys(
      Keys<R>{
          "room",
          "`[rooms.ID]`. In a generated maze, a room such as `x0y0` gets text and fixed exits of its own."}
          .key("title", &R::title, prose(), "Its first line.")
          .key("description", &R::description, prose(), "What one sees.")
          .key("exits", &R::exits, named(exit_kind()), "The ways out.")
          .key("details", &R::details, details(), "Things to `look` at, by the words that name them.")
          .key("effects", &R::effects, effects_kind(EffectEvent::entered), "What it does.")
          .key("dark", &R::dark, truth(), "It needs a light.")
          .key("peaceful", &R::peaceful, truth(), "Nobody can fight here.")
          .key("track", &R::track, truth(), "False closes it to `track`.")
          .key("monsters", &R::monsters, truth(), "False keeps monsters from walking in.")
          .key("gate", &R::gate, truth(), "Monsters enter and leave the zone here.")
          .key("ending", &R::ending, truth(), "It is meant to have no way out.")
          .key("board", &R::board, truth(), "It has the notice board.")
          .key("pattern", &R::is_pattern, truth(), "It is no place itself: a script makes rooms like it.")
          .key("keeps_items", &R::keeps_items, truth(), "Nothing in it is swept away, reset or scavenged.")
          .key("image", &R::image, words(),
               "A PNG, JPEG, GIF, WebP, AVIF or SVG file beside the zone's, for the web page.")
          .key("image_text", &R::image_text, words(), "Stands in for the image."));
  return keys;
}

/// A legend entry as it is written: a mark on the map, and perhaps something that spawns there.
struct LegendEntry : LegendDef {
  char glyph = 0;
  std::optional<DefinitionRef> monster;
  std::optional<DefinitionRef> item;
  std::optional<Dice> gold;
};

const Keys<LegendEntry>& legend_keys() {
  using L = LegendEntry;
  static const auto keys =
      Keys<L>{"legend",
              "`[legend]` says what each glyph of the map stands for. It stands on floor, unless it is a "
              "door, a stair or a tile's own glyph."}
          .key("monster", &L::monster, reference(DefinitionKind::monster),
               "Spawns on each cell with this glyph.")
          .key("item", &L::item, reference(DefinitionKind::item),
               "An item that spawns on each cell with this glyph.")
          .key("gold", &L::gold, dice(), "Gold that spawns on each cell with this glyph.")
          .key("name", &L::name, words(), "Lets a place name the first such cell.")
          .key("to", &L::to, place(), "Makes it a stair.")
          .key("door", &L::door, door_kind(), "Makes it a doorway with a door.")
          .key("gate", &L::gate, truth(), "Monsters enter and leave the zone here.")
          .key("dark", &L::dark, truth(), "The room around it is not lit.")
          .key("effects", &L::effects, effects_kind(EffectEvent::entered), "What the cell does.");
  return keys;
}

void read_size(Reading& reading, const Node& node, MazeDef& maze) {
  const auto positive = [](const Node& side) { return as_whole_number(side).value_or(0) > 0; };
  const std::size_t sides = node.type == Node::Type::list ? node.children.size() : 0;
  if (sides < 2 || sides > 3 || !std::ranges::all_of(node.children, positive)) {
    reading.expected(node, "[width, height] or [width, height, levels], each at least 1");
    return;
  }
  // Whatever is cut off here is still over any limit on cells.
  const auto side = [&](std::size_t at) {
    return static_cast<int>(std::min<std::int64_t>(*as_whole_number(node.children[at]), 500'000'000));
  };
  maze.width = side(0);
  maze.height = side(1);
  maze.levels = sides == 3 ? side(2) : 1;
}

template <class Field, class Value>
Keys<MazeDef>::Read into_shared_room(Field RoomDef::* field, const ValueKind<Value>& kind) {
  return [field, read = kind.read](Reading& reading, const Node& node, MazeDef& maze) {
    if (auto value = read(reading, node)) maze.room.*field = *std::move(value);
  };
}

const Keys<MazeDef>& maze_keys() {
  using M = MazeDef;
  const auto effects = [] { return effects_kind(EffectEvent::entered); };
  static const auto keys =
      Keys<M>{"maze", "`[maze]` is dealt anew at each reset. It needs only `shape` and `size`."}
          .key("shape", &M::shape, choice<Shape>({"square", "hex", "cube", "rooms"}),
               "`rooms` shuffles the two-way exits among the zone's written rooms. A grid is `square`.")
          .custom(
              "size",
              {"[width, height], or for a cube [width, height, levels]",
               R"("type": "array", "items": {"type": "integer", "minimum": 1}, "minItems": 2, "maxItems": 3)"},
              "In maze cells. On a grid the walls between them take tiles too.", read_size)
          .key("loops", &M::loops, fraction(), "The share of the walls left standing that also fall.")
          .key("chambers", &M::chambers, number(0, 60'000),
               "On a grid, rooms with doorways: as many of these as fit.")
          .key("vaults", &M::vaults, number(0, 1000),
               "So many of the zone's vaults are dealt into chambers, each at most once, as far as they fit.")
          .key("prune", &M::prune, truth(), "Fills in the passages that lead to no chamber.")
          .key("track", &M::track, truth(), "Allows `track`.")
          .key("teleporters", &M::teleporters, number(0, kMostSpawned),
               "Scatters this many, never across the only way to anywhere.")
          .custom("title", prose().type, "Of every generated room.",
                  into_shared_room(&RoomDef::title, prose()))
          .custom("description", prose().type, "Of every generated room.",
                  into_shared_room(&RoomDef::description, prose()))
          .custom("effects", effects().type, "Of every generated room.",
                  into_shared_room(&RoomDef::effects, effects()));
  return keys;
}

const Keys<SpawnDef>& spawn_keys() {
  using S = SpawnDef;
  const auto items = [] { return list_of(reference(DefinitionKind::item)); };
  static const auto keys =
      Keys<S>{"spawn",
              "`[[spawn]]` has one of `monster`, `item` and `gold`. Each reset tops it up to its own count."}
          .key("monster", &S::monster, reference(DefinitionKind::monster), "What spawns.")
          .key("item", &S::item, reference(DefinitionKind::item), "It stops counting once a player takes it.")
          .key("gold", &S::gold, dice(), "Coins in each pile.")
          .key("count", &S::count, number(0, kMostSpawned), "1 by default.")
          .key("at", &S::at, own_place(), "Where it appears.")
          .key("where", &S::where, choice<Placement>({"anywhere", "nook", "chamber", "far", "gate"}),
               "With no `at`. A `nook` blocks no path; `far` is the third furthest from the entrance.")
          .key("chance", &S::chance, fraction(), "For each one that is missing.")
          .key("every", &S::every, duration(),
               "While players are inside, one that is missing also comes this often.")
          .key("hours", &S::hours, hours(), "It comes when these begin, and goes when they end.")
          .key("carries", &S::carries, items(), "Added to the monster's own.")
          .key("wears", &S::wears, items(), "Worn besides the monster's own.")
          .key("contains", &S::contains, items(), "Added to the container's own.");
  return keys;
}

const Keys<ResetDef>& reset_keys() {
  static const auto keys =
      Keys<ResetDef>{"reset", "`[reset]`. A zone also resets at first start, and when a builder says so."}
          .key("every", &ResetDef::every, duration(), "Without it there is no timer.")
          .key("when", &ResetDef::when, choice<ResetWhen>({"always", "empty", "never"}),
               "`empty` makes the timer wait until no player is inside.");
  return keys;
}

const Keys<GoalDef>& goal_keys() {
  using G = GoalDef;
  static const auto keys =
      Keys<G>{"goal", "`[goal]`. Dying, or leaving before it is met, loses."}
          .key("kind", &G::kind, choice<GoalKind>({"clear", "reach", "gold", "rescue"}),
               "Kill every hostile monster; arrive at `place`; leave with `gold` that was collected inside; "
               "or "
               "leave with `count` of `monster` following.")
          .key("text", &G::text, paragraphs(), "The aim, as `goal` states it.")
          .key("place", &G::place, place(), "For `reach`.")
          .key("gold", &G::gold, coins(), "For `gold`.")
          .key("pay", &G::pay, truth(),
               "That gold is handed over on winning, and on losing all that was collected. It cannot be put "
               "aside meanwhile.")
          .key("monster", &G::monster, reference(DefinitionKind::monster), "For `rescue`.")
          .key("count", &G::count, number(1, kMostSpawned), "For `rescue`; 1 by default.")
          .key("experience", &G::experience, number(0, 100'000'000),
               "For winning. Like `reward`, it is paid once for each deal, to those who took part.")
          .key("reward", &G::reward, coins(), "Gold for winning.")
          .key("won", &G::won, paragraphs(), "Shown on winning.")
          .key("lost", &G::lost, paragraphs(), "Shown on losing.");
  return keys;
}

void finish_goal(Reading& reading, const Node& node, GoalDef& goal) {
  require_keys(reading, node, {"kind"});
  if (goal.kind == GoalKind::reach) require_keys(reading, node, {"place"});
  if (goal.kind == GoalKind::gold) require_keys(reading, node, {"gold"});
  if (goal.kind == GoalKind::rescue) require_keys(reading, node, {"monster"});
}

void finish_spawn(Reading& reading, const Node& node, SpawnDef& /*spawn*/) {
  const auto has = [&](std::string_view key) { return node.find(key) != nullptr ? 1 : 0; };
  if (has("monster") + has("item") + has("gold") != 1) {
    reading.findings.error(node.at, R"(a spawn needs exactly one of "monster", "item" and "gold")");
  }
}

void read_map(Reading& reading, const Node& node, ZoneDef& zone) {
  zone.map_source = node.at;
  zone.map = read_rows(reading, node);
}

ValueKind<std::vector<LegendEntry>> legend_kind() {
  return named(legend_keys().kind([](Reading& reading, const Node& node, LegendEntry& entry) {
    if (node.key.size() != 1 || node.key[0] <= ' ' || node.key[0] > '~') {
      reading.findings.error(
          node.key_at, fmt::format("the glyph {} must be one visible ASCII character", in_quotes(node.key)));
    }
    entry.glyph = node.key.c_str()[0];
  }));
}

/// What a legend spawns is left with its glyph as its id, until the map is known.
void read_legend(Reading& reading, const Node& node, ZoneDef& zone) {
  for (const LegendEntry& entry : legend_kind().read(reading, node).value_or(std::vector<LegendEntry>{})) {
    zone.legend[entry.glyph] = static_cast<const LegendDef&>(entry);
    const std::string id(1, entry.glyph);
    if (entry.monster) zone.spawns.push_back({.id = id, .monster = entry.monster, .source = entry.source});
    if (entry.item) zone.spawns.push_back({.id = id, .item = entry.item, .source = entry.source});
    if (entry.gold) zone.spawns.push_back({.id = id, .gold = entry.gold, .source = entry.source});
  }
}

template <class Def>
std::string id_of_definition(const Def& def) {
  if constexpr (requires { def.key; }) {
    return def.key.substr(def.key.find(':') + 1);
  } else {
    return def.id;
  }
}

template <class Def>
Keys<ZoneDef>::Read into_definitions(DefinitionsById<Def> ZoneDef::* table, const ValueKind<Def>& kind) {
  return [table, read = named(kind).read](Reading& reading, const Node& node, ZoneDef& zone) {
    for (Def& def : read(reading, node).value_or(std::vector<Def>{})) {
      const std::string id = id_of_definition(def);
      const SourcePosition source = def.source;
      if (!(zone.*table).emplace(id, std::make_shared<const Def>(std::move(def))).second)
        reading.findings.error(source, fmt::format("{} is both a spell and a skill", in_quotes(id)));
    }
  };
}

void read_help(Reading& reading, const Node& node, ZoneDef& zone) {
  for (HelpTopic& topic : list_of(help_kind()).read(reading, node).value_or(std::vector<HelpTopic>{}))
    zone.help.push_back(std::make_shared<const HelpTopic>(std::move(topic)));
}

void read_spawns(Reading& reading, const Node& node, ZoneDef& zone) {
  auto spawns =
      list_of(spawn_keys().kind(finish_spawn)).read(reading, node).value_or(std::vector<SpawnDef>{});
  std::ranges::move(spawns, std::back_inserter(zone.spawns));
}

}  // namespace

std::vector<std::string> read_rows(Reading& reading, const Node& node) {
  constexpr std::size_t kTabStop = 8;
  if (node.type != Node::Type::text) {
    reading.expected(node, "text between ''' marks");
    return {};
  }
  std::vector<std::string> rows(1);
  for (const char c : node.text) {
    std::string& row = rows.back();
    if (c == '\n') {
      rows.emplace_back();
    } else {
      row.append(c == '\t' ? kTabStop - row.size() % kTabStop : 1, c == '\t' ? ' ' : c);
    }
  }
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  return rows;
}

ValueKind<ExitDef> exit_kind() {
  const ValueType table = exit_keys().type();
  return {{"a place or " + table.words,
           fmt::format(R"("anyOf": [{{{}}}, {{{}}}])", place().type.schema, table.schema)},
          [read_place = place().read](Reading& reading, const Node& node) -> std::optional<ExitDef> {
            ExitDef exit{.source = node.key_at};
            exit.name = fmt::format("{}", fmt::join(split_words(id_from(reading, node)), " "));
            if (const auto side = parse_direction(lowercase(exit.name))) exit.name = facts(*side).name;
            if (node.type == Node::Type::table) {
              exit_keys().read(reading, node, exit);
              require_keys(reading, node, {"to"});
            } else {
              exit.to = read_place(reading, node).value_or(PlaceRef{});
            }
            if (exit.name.empty() && !node.key.empty())
              reading.findings.error(node.key_at, "an exit needs a name");
            return exit.to.written.empty() ? std::nullopt : std::optional{std::move(exit)};
          }};
}

ValueKind<RoomDef> room_kind() {
  return room_keys().kind(
      [](Reading& reading, const Node& node, RoomDef& room) { room.id = id_from(reading, node); });
}

const Keys<ZoneDef>& zone_keys() {
  using Z = ZoneDef;
  static const auto keys = with_ruleset_keys(with_pack_keys(with_word_keys(
      Keys<Z>{"zone", "The top of a file. Its name, less the extension and in lower case, is the zone's id."}
          .key("name", &Z::name, words(), "As players see it. The id by default.")
          .key("description", &Z::description, prose(), "Shown on arriving from another zone.")
          .key("kind", &Z::kind, choice<ZoneKind>({"rooms", "grid"}), "`rooms`, unless there is a `map`.")
          .key("clock", &Z::clock, choice<Clock>({"realtime", "turns"}),
               "`realtime` for rooms and `turns` for a grid, by default.")
          .key("pace", &Z::pace, duration(),
               "Between monsters' moves in `realtime`: 4 s in rooms, 0.4 s on a grid.")
          .key("round", &Z::round, duration(),
               "Between blows in `realtime`. By default a second, or what the game's ruleset says.")
          .custom("entrance", own_place().type, "The first room, the all-zero room or `<` by default.",
                  [](Reading& reading, const Node& node, Z& zone) {
                    zone.entrance = own_place().read(reading, node).value_or(PlaceRef{}).spot;
                  })
          .key("back", &Z::back, place(), "Where `<` leads. In rooms, the entrance gains an exit `back`.")
          .key("next", &Z::next, place(), "Where `>` leads. In rooms, the furthest gains an exit `onward`.")
          .key("lit", &Z::lit, truth(), "False makes its rooms dark.")
          .key("peaceful", &Z::peaceful, truth(), "Nobody can fight here.")
          .key("closed", &Z::closed, truth(),
               "Only its builders can enter, and nothing that they gain there leaves.")
          .key("pvp", &Z::pvp, truth(), "Players may attack each other.")
          .key("dilation", &Z::dilation, truth(), "False lets monsters near a fight keep their pace.")
          .key("death", &Z::death, choice<DeathRule>({"corpse", "entrance"}),
               "`entrance` puts the beaten back there with all they had.")
          .key("private", &Z::is_private, truth(),
               "Each player or group gets an instance, with its own deal.")
          .key("show", &Z::show, truth(),
               "It plays itself for those who `watch`, until its hero reaches the goal.")
          .custom("part_of", words().type, "The first zone of the adventure that this is a level of.",
                  [](Reading& reading, const Node& node, Z& zone) {
                    zone.part_of = lowercase(words().read(reading, node).value_or(""));
                    reading.parsed.part_of_at = node.at;
                  })
          .key("depth", &Z::depth, number(0, 1000), "Its level in that adventure; 1 by default.")
          .key("reset", &Z::reset, reset_keys().kind(), "Its timer.")
          .key("goal", &Z::goal, goal_keys().kind(finish_goal), "What there is to win.")
          .key("run", &Z::run, run_kind(), "Makes it an endless dungeon, played with one fresh life.")
          .key("effects", &Z::effects, effects_kind(EffectEvent::entered),
               "On entering the zone, or on its reset.")
          .key("maze", &Z::maze, maze_keys().kind(), "Makes it a maze.")
          .key("rooms", &Z::rooms, named(room_kind()), "Its written rooms.")
          .custom("map", words().type,
                  "A drawn grid: `-` and `|` wall, `.` floor, `+` doorway, `#` passage, `<` and `>` stairs, "
                  "blank rock.",
                  read_map)
          .custom("legend", legend_kind().type, "The map's other glyphs.", read_legend)
          .key("terrain", &Z::terrain, named(terrain_kind()), "Its kinds of floor.")
          .key("vaults", &Z::vaults, named(vault_kind()), "Its maze's drawn rooms.")
          .custom("items", named(item_kind()).type, "Other zones write `zone:id`.",
                  into_definitions(&Z::items, item_kind()))
          .custom("monsters", named(monster_kind()).type, "Other zones write `zone:id`.",
                  into_definitions(&Z::monsters, monster_kind()))
          .custom("spells", named(spell_kind(false)).type, "Other zones write `zone:id`.",
                  into_definitions(&Z::spells, spell_kind(false)))
          .custom("skills", named(spell_kind(true)).type, "Other zones write `zone:id`.",
                  into_definitions(&Z::spells, spell_kind(true)))
          .custom("quests", named(quest_kind()).type, "Other zones write `zone:id`.",
                  into_definitions(&Z::quests, quest_kind()))
          .custom("loot", named(loot_kind()).type, "Other zones write `zone:id`.",
                  into_definitions(&Z::loot, loot_kind()))
          .key("rules", &Z::rules, rules_kind(), "The game's own numbers.")
          .custom("classes", named(class_kind()).type,
                  "Their ids hold in every zone, with no `zone:` before them.",
                  into_definitions(&Z::classes, class_kind()))
          .custom("conditions", named(condition_kind()).type,
                  "Their ids hold in every zone, with no `zone:` before them.",
                  into_definitions(&Z::conditions, condition_kind()))
          .custom("socials", named(social_kind()).type,
                  "Their ids hold in every zone, with no `zone:` before them.",
                  into_definitions(&Z::socials, social_kind()))
          .custom("spawn", list_of(spawn_keys().kind()).type, "What each reset brings.", read_spawns)
          .custom("help", list_of(help_kind()).type, "Topics for `help`, in every zone.", read_help)
          .custom("$schema", words().type, "For editors; the server ignores it.",
                  [](Reading&, const Node&, Z&) {}))));
  return keys;
}

std::vector<const TableFacts*> place_tables() {
  return {&zone_keys(), &room_keys(),  &exit_keys(),  &door_keys(), &legend_keys(),
          &maze_keys(), &spawn_keys(), &reset_keys(), &goal_keys()};
}

}  // namespace riffle::world
