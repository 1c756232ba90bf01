#include <filesystem>

#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {
namespace {

Zones game_with_forge(const std::string& own_words, const std::string& more_spanish = "") {
  Zones zones = chapel("", own_words);
  zones["a.lua"] = trying("e.actor:tell(so_many(2, e.actor:give_item('forge:blade').name))");
  zones["packs/forge/pack.toml"] = "name = 'forge'\nversion = '1.0.0'";
  zones["packs/forge/forge.toml"] = "items.blade = { name = 'a blade', description = 'It is sharp.' }";
  zones["packs/forge/words.es.toml"] =
      "[translations.es.forge.items]\n"
      "blade = { name = 'una hoja', keywords = 'filo, acero', forms.plural = 'hojas' }\n" +
      more_spanish;
  return zones;
}

TEST(TextsOfAPack, ComeInTheGamesLanguage) {
  Scenario game{game_with_forge("words.language = 'es'"), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("try"), HasSubstr("2 hojas"));
  EXPECT_THAT(ada.does("examinar acero"), HasSubstr("It is sharp."));
}

TEST(TextsOfAPack, ChangeWithAReloadThatLeavesThePacksFilesAlone) {
  Scenario game{game_with_forge(""), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("try"), HasSubstr("2 blades"));
  game.reload(game_with_forge("messages.forge.items.blade.name = 'a sabre'"));
  EXPECT_EQ(ada.does("drop sabre"), "You drop a sabre.");
}

TEST(TextsOfAPack, WithAMistakeAreReportedInALanguageThatTheGameDoesNotSpeak) {
  const auto findings_for = [](const std::string& line) { return findings_in(game_with_forge("", line)); };
  EXPECT_THAT(
      findings_for("blaed.name = 'x'"),
      ElementsAre(R"(packs/forge/words.es.toml:3: that zone has no "blaed" there; did you mean "blade"?)"));
  EXPECT_THAT(findings_in(game_with_forge("translations.de.forge.items.blade.nmae = 'x'")),
              ElementsAre(AllOf(StartsWith("a.toml:1: "), HasSubstr(R"(did you mean "name"?)"))));
}

TEST(ShippedPacks, HaveEverySentenceInSpanish) {
  Lines packs;
  for (const auto& folder : std::filesystem::directory_iterator{"packs"}) {
    if (folder.is_directory()) packs.push_back(folder.path().filename().string());
  }
  std::set<std::string> declared;
  std::set<std::string> translated;
  for (const world::ZoneSource& source : sources_of(with_packs({}, packs))) {
    const world::ParsedZone parsed = world::parse_zone(source);
    if (!parsed.zone || !parsed.zone->words) continue;
    const world::WordsDef& words = *parsed.zone->words;
    for (const auto& [id, text] : words.sentences) declared.insert(id);
    if (!words.translations.contains("es")) continue;
    for (const auto& [id, text] : words.translations.at("es")) translated.insert(id);
  }
  ASSERT_THAT(declared, Contains("roleplay.pose.help"));
  Lines missing;
  std::ranges::set_difference(declared, translated, std::back_inserter(missing));
  EXPECT_THAT(missing, IsEmpty());
}

}  // namespace
}  // namespace riffle::test
