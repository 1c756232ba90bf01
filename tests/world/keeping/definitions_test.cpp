// Whatever a player can own is saved, and comes back as it was.

#include <boost/json.hpp>
#include <set>

#include "tests/support/circle_worlds.hpp"
#include "tests/world/play/play.hpp"
#include "world/content/loading/reference.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/saving/details.hpp"

namespace riffle::test {
namespace {

/// Each item goes to a player of its own, since one could not carry them all. They come back with no zone at
/// all to define them, so from the saved copies alone.
void expect_every_item_kept(const Zones& zones, const std::string& start) {
  const auto defs = defs_of(zones);
  Scenario game{defs, {.start = start}};
  std::map<std::string, std::string> owned;
  for (const auto& [zone_id, zone] : defs->zones) {
    for (const auto& [id, def] : zone->items) {
      const Scenario::Player owner = game.join(fmt::format("Owner{}", owned.size()));
      world::World& state = game.game().world();
      const world::Thing* item = award_item(state, *state.player(owner.id), def->key);
      if (item != nullptr && item->claim()) owned[def->key] = details_of(*def);
      game.order(fmt::format("kick Owner{}", owned.size() - 1));
    }
  }
  ASSERT_THAT(owned, Not(IsEmpty()));
  game.restart();
  game.restart(defs_of({{"bare.toml", "[rooms.bare]"}}));
  for (const auto& [key, details] : owned) {
    EXPECT_GE(game.count(key), 1) << key;
    const auto copy = std::ranges::find(game.saved().definitions, key, &world::DefinitionRow::key);
    ASSERT_NE(copy, game.saved().definitions.end()) << key;
    EXPECT_EQ(details_of(read_record(*copy)), details) << key;
  }
}

using Samples = std::map<std::string, std::string>;

const Samples kItemKeys{{"name", "'a tall hat'"},
                        {"keywords", "['hat', 'topper']"},
                        {"gender", "'feminine'"},
                        {"forms", "{ plural = 'hats' }"},
                        {"description", "'It is {red}red{/} and tall.'"},
                        {"presence", "'A {blue}hat{/} lies here.'"},
                        {"glyph", "'['"},
                        {"color", "'red'"},
                        {"details", "{ band = 'A {green}green{/} band.' }"},
                        {"heft", "3"},
                        {"value", "12"},
                        {"wear", "'head'"},
                        {"damage", "'1d4+1'"},
                        {"armor", "-2"},
                        {"strength", "2"},
                        {"range", "3"},
                        {"ammunition", "'pin'"},
                        {"stack", "5"},
                        {"capacity", "9"},
                        {"lightens", "0.5"},
                        {"key", "'pin'"},
                        {"contains", "['pin']"},
                        {"loot", "'odds'"},
                        {"stats", "{ might = 2 }"},
                        {"boosts", "{ light = 1 }"},
                        {"light", "2"},
                        {"burns", "50"},
                        {"charges", "3"},
                        {"verb", "'zap'"},
                        {"aim", "4"},
                        {"cursed", "true"},
                        {"disguise", "'a plain cap'"},
                        {"treasure", "true"},
                        {"fixed", "false"},
                        {"hidden", "false"}};

const Samples kEffectKeys{{"on", "'used'"},
                          {"command", "'doff hat'"},
                          {"topic", "['hats']"},
                          {"unlisted", "true"},
                          {"affects", "'actor'"},
                          {"chance", "0.5"},
                          {"once", "'player'"},
                          {"id", "'doffed'"},
                          {"formerly", "1"},
                          {"has_item", "'pin'"},
                          {"lacks_item", "'pin'"},
                          {"has_gold", "2"},
                          {"has_flag", "'met'"},
                          {"lacks_flag", "'left'"},
                          {"has_experience", "4"},
                          {"on_quest", "'errand'"},
                          {"done_quest", "'errand'"},
                          {"hours", "['night']"},
                          {"when", "'level > 1'"},
                          {"otherwise", "'{red}No.{/}'"},
                          {"last", "true"},
                          {"refuse", "'Not now.'"},
                          {"message", "'It {yellow}shines{/}.'"},
                          {"others", "'$name shines.'"},
                          {"say", "'Hats!'"},
                          {"take_gold", "2"},
                          {"give_gold", "'1d6'"},
                          {"take_item", "'pin'"},
                          {"give_item", "'pin'"},
                          {"give_loot", "'odds'"},
                          {"give_experience", "'level * 2'"},
                          {"clear_flag", "'met'"},
                          {"set_flag", "'left'"},
                          {"advance_quest", "'errand'"},
                          {"start_quest", "'errand'"},
                          {"heal", "'1d4'"},
                          {"restore_mana", "2"},
                          {"cure", "'dazed'"},
                          {"boost", "{ stat = 'light', by = 1, lasts = '5s' }"},
                          {"lift_curse", "true"},
                          {"teach", "'spark'"},
                          {"open_door", "{ at = 'a', exit = 'north' }"},
                          {"close_door", "{ at = 'a', exit = 'north' }"},
                          {"spawn_monster", "'rat'"},
                          {"spawn_item", "'pin'"},
                          {"follow", "true"},
                          {"act", "'say Hats.'"},
                          {"damage", "'1d2'"},
                          {"afflict", "'dazed'"},
                          {"forget_map", "true"},
                          {"teleport", "'b'"},
                          {"vanish", "true"}};

const Samples kCircleItemKeys{{"type", "'treasure'"},
                              {"values", "[1, 2, 3, 4]"},
                              {"flags", "['glows', 'magic']"},
                              {"wear", "['head']"},
                              {"bars", "['evil']"},
                              {"affects", "['sanctuary']"},
                              {"level", "3"},
                              {"rent", "5"},
                              {"timer", "9"},
                              {"action", "'It {red}hums{/}.'"},
                              {"special", "'bank'"},
                              {"read_level", "2"},
                              {"write_level", "3"},
                              {"remove_level", "31"},
                              {"triggers", "[1]"}};

constexpr const char* kHattersShop = R"(
rules.stats.might = { start = '10' }
conditions.dazed = { lasts = '2s' }
spells.spark = { effects = [{ damage = 1 }] }
loot.odds = { entries = [{ item = 'pin' }] }
quests.errand = { steps = [{ arrive = 'b' }] }
monsters.rat = {}
items.pin = {}
rooms.a.exits.north = { to = 'b', door = true }
rooms.b.exits.south = { to = 'a', door = true }
)";

std::set<std::string> keys_in_schema(std::string_view table) {
  const boost::json::value schema = boost::json::parse(world::zone_schema());
  std::set<std::string> keys;
  for (const auto& key : schema.at("definitions").at(table).at("properties").as_object())
    keys.emplace(key.key());
  return keys;
}

/// A hat, to which keys are added for as long as its zone loads.
class Hat {
 public:
  /// Returns whether it was added.
  bool try_key(const std::string& table, const std::string& key, const std::string& value) {
    tables_[table].push_back(key + " = " + value);
    const bool loads = load(zones()).ok();
    if (!loads) tables_[table].pop_back();
    return loads;
  }

  [[nodiscard]] Zones zones() const {
    Lines keys = tables_.at("item");
    keys.push_back(fmt::format("effects = [{{ {} }}]", fmt::join(tables_.at("effect"), ", ")));
    std::string shop = kHattersShop;
    if (!tables_.at("circle item").empty()) {
      keys.push_back(fmt::format("circle = {{ {} }}", fmt::join(tables_.at("circle item"), ", ")));
      shop += "rules.circle = {}\n";
    }
    return {{"a.toml", fmt::format("{}[items.1]\n{}\n", shop, fmt::join(keys, "\n"))}};
  }

 private:
  std::map<std::string, Lines> tables_{{"item", {}}, {"effect", {}}, {"circle item", {}}};
};

TEST(EveryItem, OfTheShippedZonesOutlastsARestart) { expect_every_item_kept(zones_in("conf/zones"), "town"); }

TEST(EveryItem, OfAnImportedWorldOutlastsARestart) {
  expect_every_item_kept(imported_from("tests/fixtures/circle"), "7:700");
  expect_every_item_kept(imported_from("tests/fixtures/duels"), "");
  expect_every_item_kept(zones_in("tests/releases/0.2.0/imported/zones"), "");
  expect_every_item_kept(market_zones(), "");
}

TEST(EveryItem, ThatTheKeysCanDescribeOutlastsARestart) {
  struct Key {
    std::string table;
    std::string name;
    std::string value;
  };
  std::vector<Key> keys;
  std::set<std::pair<std::string, std::string>> unused;
  for (const auto& [table, samples] :
       {std::pair{"item", kItemKeys}, {"effect", kEffectKeys}, {"circle item", kCircleItemKeys}}) {
    for (const auto& [name, value] : samples) keys.push_back({table, name, value});
    for (const std::string& name : keys_in_schema(table)) unused.emplace(table, name);
  }
  unused.erase({"item", "effects"});
  unused.erase({"item", "circle"});

  world::Rng rng{world::Seed{23}};
  for (int round = 0; round < 12 && !HasFailure(); ++round) {
    Hat hat;
    // A key may need another, so each gets more than one chance.
    for (std::size_t tried = 0; tried < 2 * keys.size(); ++tried) {
      const Key& key = rng.pick(keys);
      if (hat.try_key(key.table, key.name, key.value)) unused.erase({key.table, key.name});
    }
    SCOPED_TRACE(hat.zones().at("a.toml"));
    expect_every_item_kept(hat.zones(), "a");
  }
  EXPECT_THAT(unused, IsEmpty()) << "each key needs a sample that loads";
}

TEST(EveryMonster, OfTheShippedAndImportedZonesOutlastsARestart) {
  for (const Zones& zones : {zones_in("conf/zones"), market_zones()}) {
    Scenario game{zones, {}};
    auto ada = game.join("Ada");
    ada.does("class warrior");
    game.order("grant ada admin");
    ada.does("unseen");
    std::map<std::string, int> counts;
    for (const auto& [zone_id, zone] : game.game().defs()->zones) {
      for (const auto& [id, def] : zone->monsters) ada.does("spawn monster " + def->key);
      for (const auto& [id, def] : zone->monsters) counts[def->key] = 0;
    }
    for (auto& [key, count] : counts) count = game.count(key);
    game.restart();
    for (const auto& [key, count] : counts) {
      EXPECT_GE(count, 1) << key;
      if (!key.starts_with("arena:")) {
        EXPECT_EQ(game.count(key), count) << key;
      }
    }
  }
}

TEST(Tailcoat, IsWornAfterARestart) {
  Scenario game{zones_in("conf/zones"), {.start = "town"}};
  auto ada = game.join("Ada");
  game.order("grant ada builder");
  ada.does_all({"spawn arcade:tailcoat", "get tailcoat", "wear tailcoat"});
  game.restart();
  EXPECT_THAT(game.join("Ada").does("inventory"), testing::ContainsRegex("tailcoat.*worn"));
}

}  // namespace
}  // namespace riffle::test
