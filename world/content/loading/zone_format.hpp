#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/content/definitions/ruleset.hpp"
#include "world/content/definitions/world_defs.hpp"
#include "world/content/loading/keys.hpp"

namespace riffle::world {

class ZoneReader;
class ZoneWriter;

/// Something in a zone's file that reaches beyond the zone, and that a zone builder therefore may not write.
struct Power {
  SourcePosition at;
  std::string why_not;
};
/// By a text that is the same for the same power.
using Powers = std::map<std::string, Power>;

/// How far the prices of a game's shops stray from an item's value, in percent of that value.
struct ShopRates {
  int least_asked = 100;  ///< By a shop that never runs out of it. At most 100.
  int most_paid = 100;    ///< At least 100.
};

/// What a ruleset adds to the files of a game. By default it adds nothing.
class ZoneFormat {
 public:
  virtual ~ZoneFormat() = default;

  // A ruleset has at most one key in each of these tables, which `add_ruleset_key` adds.
  virtual void add_key(Keys<RulesDef>& /*keys*/) const {}
  virtual void add_key(Keys<ZoneDef>& /*keys*/) const {}
  virtual void add_key(Keys<RoomDef>& /*keys*/) const {}
  virtual void add_key(Keys<ItemDef>& /*keys*/) const {}
  virtual void add_key(Keys<MonsterDef>& /*keys*/) const {}
  virtual void add_key(Keys<SpellDef>& /*keys*/) const {}
  /// The tables under those keys, for the reference and the schema.
  [[nodiscard]] virtual std::vector<const TableFacts*> tables() const { return {}; }

  // Each of these fills in what follows from the ruleset's table, once all the other keys have been read.
  virtual void finish_zone(ZoneDef& /*zone*/) const {}
  virtual void finish_item(const Node& /*node*/, ItemDef& /*item*/) const {}
  virtual void finish_monster(const Node& /*node*/, MonsterDef& /*monster*/) const {}

  /// Nothing, unless the file is of a kind that is the ruleset's own.
  [[nodiscard]] virtual std::optional<Extensions> read_file(const std::string& /*path*/,
                                                            const std::string& /*text*/,
                                                            Findings& /*findings*/) const {
    return std::nullopt;
  }
  /// Writes its own among `tables` into a compiled zone, and returns how many they were. A file with a table
  /// that no ruleset writes is parsed at each start.
  virtual std::size_t write_compiled(ZoneWriter& /*writer*/, const Extensions& /*tables*/) const { return 0; }
  virtual void read_compiled(ZoneReader& /*reader*/, Extensions& /*tables*/) const {}

  /// Makes whatever the ruleset looks definitions up by, in `defs.extensions`.
  virtual void index(WorldDefs& /*defs*/) const {}

  /// The names that formulas may use in its games, besides the usual.
  [[nodiscard]] virtual std::vector<std::string_view> formula_words() const { return {}; }
  /// Where new characters begin, unless the settings say.
  [[nodiscard]] virtual std::optional<PlaceRef> start_in(const WorldDefs& /*defs*/) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual bool keeps_a_shop(const WorldDefs& /*defs*/, const MonsterDef& /*monster*/) const {
    return false;
  }
  /// For the most favored customer. The common `shop` table asks no less than the value, and pays no more.
  [[nodiscard]] virtual ShopRates shop_rates(const WorldDefs& /*defs*/, const ItemDef& /*item*/) const {
    return {};
  }

  /// Warnings about what its tables and files say.
  [[nodiscard]] virtual std::vector<Diagnostic> lint(const WorldDefs& /*defs*/) const { return {}; }
  /// Whether the zone is stocked and reached in ways that only `lint` above can follow.
  [[nodiscard]] virtual bool lints_alone(const ZoneDef& /*zone*/) const { return false; }

  /// Of a zone's document: `rules` may be neither added nor removed by a zone builder, and `outward` not
  /// added.
  virtual void find_powers(const Node& /*root*/, Powers& /*rules*/, Powers& /*outward*/) const {}
  /// Whatever else forbids one of that role to change the zone so, in a game that now has `live`.
  virtual void check_change(const ZoneDef& /*before*/, const ZoneDef& /*after*/, Role /*role*/,
                            const WorldDefs& /*live*/, Findings& /*findings*/) const {}
};

/// Adds the key that is named for `ruleset`. Its value is kept among the definition's extensions.
template <class Def, class Part>
void add_ruleset_key(Keys<Def>& keys, const Ruleset& ruleset, const ValueKind<Part>& kind,
                     std::string_view help, void (*finish)(std::type_identity_t<Def>&) = nullptr) {
  keys.custom(ruleset.id, kind.type, help,
              [&ruleset, finish, read = kind.read](Reading& reading, const Node& node, Def& def) {
                reading.parsed.note_ruleset_key(ruleset, node.key_at);
                std::optional<Part> part = read(reading, node);
                if (!part) return;
                def.extensions.template fill<Part>() = *std::move(part);
                if constexpr (requires { def.ruleset; }) def.ruleset = &ruleset;
                if (finish != nullptr) finish(def);
              });
}

/// With the key of each ruleset that has one there.
template <class Def>
Keys<Def> with_ruleset_keys(Keys<Def> keys) {
  for (const Ruleset* ruleset : all_rulesets()) ruleset->format.add_key(keys);
  return keys;
}

/// It has to be done again whenever a zone of `defs` is replaced.
void index_for_rulesets(WorldDefs& defs);
std::vector<Diagnostic> lint_for_rulesets(const WorldDefs& defs);

/// A text that is the same for nodes that say the same.
std::string in_full(const Node& node);
Power beyond_the_zone(const Node& member);

}  // namespace riffle::world
