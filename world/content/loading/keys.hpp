#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "world/content/loading/values.hpp"

// Each key of a zone file is declared once. The loader, the JSON Schema and the reference all read that
// record.

namespace riffle::world {

struct KeyFacts {
  std::string_view name;
  ValueType type;
  std::string_view help;
};

struct TableFacts {
  std::string_view name;
  std::string_view help;
  std::vector<KeyFacts> keys;

  /// The index of the key that `member` sets. An unknown one is reported.
  std::optional<std::size_t> find(Reading& reading, const Node& member) const;
  [[nodiscard]] ValueType type() const;
};

template <class Def>
class Keys : public TableFacts {
 public:
  using Read = std::function<void(Reading&, const Node&, Def&)>;

  Keys(std::string_view table, std::string_view purpose) : TableFacts{table, purpose, {}} {}

  /// A key that is kept in `field`.
  template <class Owner, class Field, class Value>
  Keys& key(std::string_view key_name, Field Owner::* field, const ValueKind<Value>& kind,
            std::string_view use) {
    return custom(key_name, kind.type, use,
                  [field, read = kind.read](Reading& reading, const Node& node, Def& def) {
                    if (auto value = read(reading, node)) def.*field = *std::move(value);
                  });
  }

  Keys& custom(std::string_view key_name, ValueType value_type, std::string_view use, Read read) {
    keys.push_back({key_name, std::move(value_type), use});
    reads_.push_back(std::move(read));
    return *this;
  }

  /// False if `node` is no table.
  bool read(Reading& reading, const Node& node, Def& def) const {
    if (node.type != Node::Type::table) {
      reading.expected(node, "a table");
      return false;
    }
    for (const Node& member : node.children) {
      if (const auto index = find(reading, member)) reads_[*index](reading, member, def);
    }
    return true;
  }

  /// The table as a value. `finish` fills in what depends on several keys, and checks them together.
  [[nodiscard]] ValueKind<Def> kind(Read finish = {}) const {
    return {type(),
            [this, finish = std::move(finish)](Reading& reading, const Node& node) -> std::optional<Def> {
              Def def;
              if (!read(reading, node, def)) return std::nullopt;
              if constexpr (requires { def.source; }) def.source = node.key.empty() ? node.at : node.key_at;
              if (finish) finish(reading, node, def);
              return def;
            }};
  }

 private:
  std::vector<Read> reads_;
};

const Keys<ZoneDef>& zone_keys();
ValueKind<RoomDef> room_kind();
ValueKind<ExitDef> exit_kind();
ValueKind<ItemDef> item_kind();
ValueKind<MonsterDef> monster_kind();
ValueKind<SpellDef> spell_kind(bool is_skill);
ValueKind<QuestDef> quest_kind();
ValueKind<LootDef> loot_kind();
ValueKind<RulesDef> rules_kind();
ValueKind<ClassDef> class_kind();
ValueKind<ConditionDef> condition_kind();
ValueKind<Social> social_kind();
ValueKind<HelpTopic> help_kind();
ValueKind<RunDef> run_kind();
ValueKind<TerrainDef> terrain_kind();
ValueKind<VaultDef> vault_kind();
ValueKind<StatValues> stat_bonuses();
ValueKind<StatValues> lasting_boosts();
/// A monster's `topics`, as the effects that they stand for.
ValueKind<Effects> topics_kind();
ValueKind<Effects> effects_kind(EffectEvent usual);

// The tables that each file of keys declares, in the order of the reference.
std::vector<const TableFacts*> place_tables();
std::vector<const TableFacts*> thing_tables();
std::vector<const TableFacts*> effect_tables();
std::vector<const TableFacts*> quest_tables();
std::vector<const TableFacts*> loot_tables();
std::vector<const TableFacts*> rule_tables();
std::vector<const TableFacts*> run_tables();
std::vector<const TableFacts*> word_tables();

/// Adds `words`, `commands`, `messages` and `forms`.
Keys<ZoneDef> with_word_keys(Keys<ZoneDef> keys);
ValueKind<std::map<std::string, std::string, std::less<>>> forms_of_name();

/// For a list that only one thing can set off, and that has no use for `once`.
void require_trigger(Reading& reading, const Effects& effects, EffectEvent only);

/// Reports each of `names` that the table lacks.
bool require_keys(Reading& reading, const Node& table, std::initializer_list<std::string_view> names);
/// Of a drawing.
std::vector<std::string> read_rows(Reading& reading, const Node& node);
/// The key of `node`, as the id of a room or definition.
std::string id_from(Reading& reading, const Node& node);

}  // namespace riffle::world
