// Where the `circle` tables go in a zone file, and what follows from them.

#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/content/loading/zone_format.hpp"
#include "world/rulesets/circle/dg/reading.hpp"
#include "world/rulesets/circle/keys/compiling.hpp"
#include "world/rulesets/circle/keys/powers.hpp"
#include "world/rulesets/circle/keys/zone_keys.hpp"
#include "world/rulesets/circle/mechanics/checking.hpp"
#include "world/rulesets/circle/mechanics/shops.hpp"
#include "world/rulesets/circle/ruleset.hpp"

namespace riffle::world::circle {
namespace {

void follow_flags(RoomDef& room, EnumSet<RoomFlag> flags) {
  using enum RoomFlag;
  room.dark |= flags.has(dark);
  room.peaceful |= flags.has(peaceful);
  room.track &= !flags.has(no_track);
  room.monsters &= !flags.has(no_monsters) && !flags.has(death);
}

void finish_room(RoomDef& room, const ZoneFacts* zone) {
  if (zone != nullptr) {
    if (table_of(room) == nullptr) room.extensions.fill<RoomFacts>() = zone->places.value_or(RoomFacts{});
    room.extensions.fill<RoomFacts>().vnum = room.is_pattern ? kNoVnum : vnum_of_id(room.id);
  }
  if (const RoomFacts* facts = table_of(room)) follow_flags(room, facts->flags);
}

std::string aliases_from(const Appearance& look) { return fmt::format("{}", fmt::join(look.keywords, " ")); }

/// A pet shop keeps its pets in the room with the next number.
bool is_sold_as_a_pet(const Index& index, Vnum monster) {
  const auto stocks_a_pet_shop = [&](const Reset& reset) {
    if (reset.kind != Reset::Kind::monster || reset.what != monster) return false;
    const Index::Room* shop = index.room({reset.where.value - 1});
    return shop != nullptr && table_of(*shop->def)->special == Special::pet_shop;
  };
  return std::ranges::any_of(index.zones, [&](const ZoneDef* zone) {
    return std::ranges::any_of(table_of(*zone)->resets, stocks_a_pet_shop);
  });
}

class CircleFormat final : public ZoneFormat {
 public:
  void add_key(Keys<RulesDef>& keys) const override {
    add_ruleset_key(keys, ruleset(), circle_rules_kind(),
                    "Has the game played by the rules of CircleMUD, with these numbers.",
                    [](RulesDef& rules) { rules.fatal_health = table_of(rules)->dies_at; });
  }
  void add_key(Keys<ZoneDef>& keys) const override {
    add_ruleset_key(keys, ruleset(), circle_zone_kind(), "What it has under the rules of CircleMUD.");
  }
  void add_key(Keys<RoomDef>& keys) const override {
    add_ruleset_key(keys, ruleset(), circle_room_kind(), "What it is under the rules of CircleMUD.");
  }
  void add_key(Keys<ItemDef>& keys) const override {
    add_ruleset_key(keys, ruleset(), circle_item_kind(), "What it is under the rules of CircleMUD.");
  }
  void add_key(Keys<MonsterDef>& keys) const override {
    add_ruleset_key(keys, ruleset(), circle_monster_kind(), "What it is under the rules of CircleMUD.");
  }
  void add_key(Keys<SpellDef>& keys) const override {
    add_ruleset_key(keys, ruleset(), circle_magic_kind(), "What it does under the rules of CircleMUD.",
                    [](SpellDef& spell) {
                      if (table_of(spell)->violent && spell.range == 0) spell.range = kFightingRange;
                    });
  }

  std::vector<const TableFacts*> tables() const override {
    std::vector<const TableFacts*> all = circle_tables();
    std::ranges::copy(circle_rule_tables(), std::back_inserter(all));
    return all;
  }

  void finish_zone(ZoneDef& zone) const override {
    ZoneFacts* facts = zone.extensions.find<ZoneFacts>();
    for (RoomDef& room : zone.rooms) finish_room(room, facts);
    for (RoomDef& pattern : zone.patterns) finish_room(pattern, facts);
    if (facts == nullptr) return;
    facts->resets.shrink_to_fit();
    zone.mirrors_doors = !is_all_written(zone);
    if (!facts->places) return;
    if (zone.maze) follow_flags(zone.maze->room, facts->places->flags);
    if (zone.kind == ZoneKind::grid) zone.peaceful |= facts->places->flags.has(RoomFlag::peaceful);
  }

  void finish_monster(const Node& node, MonsterDef& monster) const override {
    MonsterFacts& facts = monster.extensions.fill<MonsterFacts>();
    facts.vnum = vnum_of_id(node.key);
    facts.aliases = aliases_from(monster);
    monster.posture = posture_for(facts.position);
  }

  void finish_item(const Node& node, ItemDef& item) const override {
    using enum ItemType;
    constexpr int kCellsLit = 3;
    ItemFacts& facts = item.extensions.fill<ItemFacts>();
    facts.vnum = vnum_of_id(node.key);
    facts.aliases = aliases_from(item);
    if (facts.type == weapon) item.damage = dice_of(facts.values);
    if (facts.type == container) item.capacity = std::max(facts.values[0], 1);
    if (facts.type == light) {
      if (item.light == 0) item.light = kCellsLit;
      facts.wear.set(Slot::light);
    }
    // Its values say how much is left of it.
    if (kUsableTypes.has(facts.type)) item.charges = 0;
    // A weapon that cannot be wielded is no weapon to the engine.
    if (!facts.wear.has(Slot::weapon)) item.damage.reset();
    if (!item.wear && !facts.wear.empty()) item.wear = facts.wear.members().front();
  }

  std::optional<Extensions> read_file(const std::string& path, const std::string& text,
                                      Findings& findings) const override {
    if (!lowercase(path).ends_with(".trg")) return std::nullopt;
    Extensions file;
    file.fill<TriggerFile>() = dg::read_triggers(path, text, findings);
    return file;
  }

  std::size_t write_compiled(ZoneWriter& writer, const Extensions& tables) const override {
    return write_compiled_tables(writer, tables);
  }
  void read_compiled(ZoneReader& reader, Extensions& tables) const override {
    read_compiled_tables(reader, tables);
  }

  void index(WorldDefs& defs) const override { defs.extensions.fill<Index>() = Index{defs}; }

  std::vector<std::string_view> formula_words() const override {
    std::vector<std::string_view> words{kFormulaWords.begin(), kFormulaWords.end()};
    std::ranges::copy(names_of(Affect{}), std::back_inserter(words));
    return words;
  }

  std::optional<PlaceRef> start_in(const WorldDefs& defs) const override {
    const Index::Room* room = index_of(defs).room(table_of(defs.rules.own)->start_room);
    if (room == nullptr) return std::nullopt;
    return PlaceRef{room->zone->id, room->def->id};
  }

  bool keeps_a_shop(const WorldDefs& defs, const MonsterDef& monster) const override {
    if (table_of(monster) == nullptr) return false;
    const Vnum vnum = table_of(monster)->vnum;
    return index_of(defs).shops.contains(vnum) || is_sold_as_a_pet(index_of(defs), vnum);
  }
  ShopRates shop_rates(const WorldDefs& defs, const ItemDef& item) const override {
    return best_shop_rates(defs, item);
  }

  std::vector<Diagnostic> lint(const WorldDefs& defs) const override { return check_world(defs); }
  /// Its resets and triggers go by numbers.
  bool lints_alone(const ZoneDef& zone) const override { return table_of(zone) != nullptr; }

  void find_powers(const Node& root, Powers& rules, Powers& outward) const override {
    if (const Node* table = root.find("circle")) add_powers_of_zone_table(*table, rules);
    add_attached_triggers(root, outward);
  }
  void check_change(const ZoneDef& before, const ZoneDef& after, Role role, const WorldDefs& live,
                    Findings& findings) const override {
    check_new_numbers(before, after, role, index_of(live), findings);
  }
};

}  // namespace

const ZoneFormat& zone_format() {
  static const CircleFormat format;
  return format;
}

}  // namespace riffle::world::circle
