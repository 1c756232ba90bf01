#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/rules/walls.hpp"
#include "world/language/nouns.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/names.hpp"

// What a dungeon is made of: runs, terrain, and items that differ from their kind.

namespace riffle::world {
namespace {

Level& level_of_run(const ScriptCall& call) {
  Level& level = call.level();
  if (!level.is_run()) throw ScriptError(fmt::format("the zone {} has no [run]", level.key.zone));
  return level;
}

template <int Dungeon::* kCount>
int count_of_dungeon(ScriptCall& call) {
  const Level* level = find_level(call.run(), call.handle());
  return level != nullptr && level->is_run() ? call.give_number((*level->state->dungeon).*kCount)
                                             : call.give_nil();
}

int go_down(ScriptCall& call) {
  Level& level = level_of_run(call);
  const auto is_dying = [](const Thing* player) { return player->is_dying(); };
  if (level.players.empty() || std::ranges::any_of(level.players, is_dying)) return call.give_truth(false);
  runs().descend(call.world(), level, call.has(2) ? &call.creature(2) : nullptr);
  return call.give_truth(true);
}

int put_off_shuffle(ScriptCall& call) {
  constexpr int kMostAtOnce = 100'000;
  runs().delay_shuffle(call.world(), level_of_run(call),
                       static_cast<int>(call.whole(2, -kMostAtOnce, kMostAtOnce)));
  return 0;
}

int tile_of_place(ScriptCall& call) {
  const Place place = call.place();
  const Grid* grid = place.level->grid();
  if (grid == nullptr) return call.give_nil();
  return call.give_text(std::string(1, static_cast<char>(grid->tiles[place.spot.value])));
}

int terrain_of_place(ScriptCall& call) {
  const TerrainDef* terrain = terrain_at(call.place());
  return terrain != nullptr ? call.give_text(terrain->id) : call.give_nil();
}

int change_terrain(ScriptCall& call) {
  const Place place = call.place();
  const TerrainDef* terrain = nullptr;
  for (const auto& [glyph, mark] : place.level->layout->zone().legend) {
    if (call.has(2) && mark.terrain && mark.terrain->id == call.raw_text(2)) terrain = mark.terrain.get();
  }
  if (call.has(2) && terrain == nullptr) call.refuse(2, "a terrain of this place's zone");
  const Objection objection = lay_floor(call.world(), place, terrain);
  call.give_truth(!objection);
  return objection ? 1 + call.give_text(objection->why) : 1;
}

/// Does nothing to gold or a corpse.
template <class Change>
int change_item(ScriptCall& call, const Change& change) {
  Thing& item = call.thing();
  if (!item.item) return 0;
  const ThingState before = *item.state;
  change(call.world().ledger.edit(item));
  call.journal().note_alteration(item, before);
  mark_for_presenting(call.world(), outermost(item));
  return 0;
}

int disguise_item(ScriptCall& call) {
  constexpr std::size_t kLongestName = 80;
  const std::string name = call.line(2);
  if (keywords_of(name).empty() || name.size() > kLongestName)
    call.refuse(2, fmt::format("a name of at most {} bytes", kLongestName));
  return change_item(call, [&](ThingState& state) {
    state.label = name;
    state.known = false;
  });
}

int enchant_item(ScriptCall& call) {
  constexpr int kMost = ItemDef::kMostEnchantment;
  const auto by = static_cast<int>(call.whole(2, -kMost, kMost));
  return change_item(call, [&](ThingState& state) {
    state.enchantment = std::clamp(state.enchantment + by, -kMost, kMost);
  });
}

int curse_item(ScriptCall& call) {
  return change_item(call, [](ThingState& state) {
    state.cursed = true;
    state.uncursed = false;
  });
}

int slot_of_item(ScriptCall& call) {
  const Thing& item = call.thing();
  return item.item && item.item->wear ? call.give_text(enum_name(*item.item->wear)) : call.give_nil();
}

}  // namespace

std::vector<Member> run_members() {
  using Form = Member::Form;
  constexpr HandleKinds kItems{HandleKind::item};
  constexpr HandleKinds kPlaces{HandleKind::place};
  constexpr HandleKinds kZones{HandleKind::zone};
  return {
      {kItems, Form::property, "slot", "", "string?", "Where it is worn.", slot_of_item},
      {kItems, Form::property, "enchantment", "", "integer",
       "Each point adds 1 to a weapon's damage, or takes 5 from the hittability of whoever wears anything "
       "else.",
       [](ScriptCall& call) { return call.give_number(call.thing().state->enchantment); }},
      {kItems, Form::operation, "enchant", "by: integer", "", "It shows in its name once it has been worn.",
       enchant_item},
      {kItems, Form::operation, "curse", "", "", "Once worn, it stays on until the curse is lifted.",
       curse_item},
      {kItems, Form::operation, "disguise", "name: string", "",
       "It goes by that name until it is worn or used.", disguise_item},

      {kPlaces, Form::property, "tile", "", "string?",
       "On a grid, as a map draws it: `.`, `#`, `+` and so on.", tile_of_place},
      {kPlaces, Form::property, "terrain", "", "string?", "The id of a cell's.", terrain_of_place},
      {kPlaces, Form::operation, "set_terrain", "terrain?: string", "boolean, string?",
       "Or with none, plain floor, until the next deal or reset. False, and why, outside a chamber.",
       change_terrain},

      {kZones, Form::property, "turns_to_shuffle", "", "integer?", "In a run.",
       count_of_dungeon<&Dungeon::turns_to_shuffle>},
      {kZones, Form::property, "shuffles", "", "integer?",
       "How often this level of a run has been dealt anew.", count_of_dungeon<&Dungeon::shuffles>},
      {kZones, Form::operation, "delay_shuffle", "turns: integer", "",
       "A negative number brings it nearer, but never nearer than its last warning.", put_off_shuffle},
      {kZones, Form::operation, "descend", "first?: Creature", "boolean",
       "Takes all the players of a run down a level, as the stairs do. False while one is dying.", go_down},
  };
}

}  // namespace riffle::world
