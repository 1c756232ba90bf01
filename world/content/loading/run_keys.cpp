#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/loading/keys.hpp"
#include "world/language/nouns.hpp"

namespace riffle::world {
namespace {

ValueKind<TitleDef> title_kind() {
  static const auto keys = Keys<TitleDef>{"title", ""}
                               .key("name", &TitleDef::name, words(), "")
                               .key("score", &TitleDef::score, coins(), "");
  return {{"a whole number, or a table with a `score` and a `name`", R"("type": ["integer", "object"])"},
          [](Reading& reading, const Node& node) -> std::optional<TitleDef> {
            if (node.type == Node::Type::table) {
              TitleDef title{node.key};
              keys.read(reading, node, title);
              return require_keys(reading, node, {"score"}) ? std::optional{title} : std::nullopt;
            }
            const std::optional<Gold> score = coins().read(reading, node);
            return score ? std::optional{TitleDef{node.key, *score}} : std::nullopt;
          }};
}

void read_rules_of_run(Reading& reading, const Node& node, RunDef& run) {
  if (std::optional<RulesDef> rules = rules_kind().read(reading, node)) run.rules = *std::move(rules);
  if (const Node* day = node.find("day"))
    reading.findings.error(day->key_at, R"(the whole game has one "day", which belongs in its [rules])");
}

const Keys<RunDef>& run_keys() {
  using R = RunDef;
  static const auto keys =
      Keys<R>{"run",
              "`[run]` makes a private grid maze endless. A player goes in with a fresh life, `>` deals the "
              "next level, and only a score comes out."}
          .key("classes", &R::classes, list_of(rule_name(RuleKind::class_id)),
               "To be had here, and nowhere outside a run. The first is the default.")
          .key("strength", &R::strength, number(0, 1'000'000),
               "The heft that a player can carry, whatever their level.")
          .key("rest", &R::rest, number(1, 100), "Resting takes this many times as long.")
          .key("tougher", &R::tougher, number(0, 100),
               "The percent that each level below the first adds to monsters' health and blows. A quarter of "
               "it is added to players' hittability.")
          .key("shuffle", &R::shuffle, number(0, 100'000),
               "Turns until the level is dealt anew around the players. Each further deal of it comes a "
               "third sooner. 0 is never.")
          .key("cards", &R::cards, list_of(reference(DefinitionKind::item)),
               "The deck. At each stair a player is dealt a hand from it, and keeps one.")
          .key("hand", &R::hand, number(1, 9), "How many are dealt; 3 by default.")
          .key("level_score", &R::level_score, number(0, 1'000'000),
               "Added to gold and `treasure` for each level below the first; 50 by default.")
          .key("titles", &R::titles, named(title_kind()),
               "The score that earns each. Its key is its name, unless it has a `name`, which can be "
               "translated.")
          .custom("rules", rules_kind().type,
                  "In place of the game's `[rules]`. Without it, a run in a game of another ruleset has the "
                  "usual ones.",
                  read_rules_of_run)
          .key("daily", &R::daily, truth(),
               "The place `ZONE:daily` leads to one deal for everyone each UTC day.")
          .key("ended", &R::ended, prose(), "Shown after the summary.");
  return keys;
}

const Keys<TerrainDef>& terrain_keys() {
  using T = TerrainDef;
  static const auto keys =
      Keys<T>{"terrain", "`[terrain.ID]`: a kind of floor on a grid. Maps and vaults can draw its glyph."}
          .key("glyph", &T::glyph, glyph(), "Its look.")
          .key("color", &T::color, choice<Color>(), "Of the glyph.")
          .key("name", &T::name, words(), "As in \"You stand in deep water\". The id by default.")
          .custom("description", prose().type, "Shown by `examine`.",
                  [](Reading& reading, const Node& node, T& terrain) {
                    terrain.look.text = prose().read(reading, node).value_or(Text{});
                  })
          .key("patches", &T::patches, number(0, 1000), "Dealt into a maze's chambers, but never the first.")
          .key("spread", &T::spread, number(1, 100), "The most cells in a patch; 12 by default.")
          .key("slow", &T::slow, number(1, 10), "Whatever is done in it takes this many times as long.")
          .key("hides", &T::hides, truth(),
               "A creature in it is seen only from the next cell, unless it is fighting.")
          .key("hazard", &T::hazard, truth(),
               "Walks and monsters go round it, and a player is asked before stepping in. No patch of it "
               "cuts a way off.")
          .key("effects", &T::effects, effects_kind(EffectEvent::entered), "What each cell does.");
  return keys;
}

const Keys<VaultDef>& vault_keys() {
  static const auto keys =
      Keys<VaultDef>{"vault", "`[vaults.ID]`: a drawing that a maze can deal into the middle of a chamber."}
          .custom("map", words().type,
                  "At most 11 by 5. It has walls, floor, `+`, terrain and the glyphs of the legend, and is "
                  "given floor all round.",
                  [](Reading& reading, const Node& node, VaultDef& vault) {
                    vault.map = read_rows(reading, node);
                  });
  return keys;
}

void finish_terrain(Reading& reading, const Node& node, TerrainDef& terrain) {
  terrain.id = id_from(reading, node);
  if (terrain.name.empty()) terrain.name = replaced(terrain.id, "_", " ");
  terrain.look.keywords = keywords_of(terrain.name + " " + terrain.id);
  if (terrain.look.text.empty()) terrain.look.text = capitalized(terrain.name) + ".";
  if (!require_keys(reading, node, {"glyph"})) return;
  if (std::string_view{"-|.+#<>@*"}.find(terrain.glyph) != std::string_view::npos)
    reading.expected(*node.find("glyph"), "a glyph that has no meaning yet, unlike - | . + # < > @ *");
}

void finish_vault(Reading& reading, const Node& node, VaultDef& vault) {
  vault.id = id_from(reading, node);
  if (!require_keys(reading, node, {"map"})) return;
  const Size size = vault.size();
  if (size.height == 0 || size.width > VaultDef::kLargest.width || size.height > VaultDef::kLargest.height)
    reading.findings.error(
        vault.source,
        fmt::format("a vault is from 1 by 1 to {} by {}, and this is {} by {}", VaultDef::kLargest.width,
                    VaultDef::kLargest.height, size.width, size.height));
}

}  // namespace

ValueKind<RunDef> run_kind() { return run_keys().kind(); }
ValueKind<TerrainDef> terrain_kind() { return terrain_keys().kind(finish_terrain); }
ValueKind<VaultDef> vault_kind() { return vault_keys().kind(finish_vault); }

std::vector<const TableFacts*> run_tables() { return {&terrain_keys(), &vault_keys(), &run_keys()}; }

}  // namespace riffle::world
