#include "tests/world/scripts/scripted.hpp"
#include "world/content/loading/shipped_languages.hpp"

namespace riffle::test {
namespace {

const std::string kBellWords = R"([sentences.bell]
rings = '{Actor} {actor|you=ring|rings} it {count|one=once|{count} times}.'
holds = '{Who} {loud|yes=waves|holds} {item:the}.'
names = 'ring, toll'
help = 'Ring the bell.'
[translations.es.bell]
rings = '{actor|you=Tocas|{Actor} toca} {count} veces.'
holds = '{Who} tiene {item}.'
names = 'tañer'
help = 'Toca la campana.'
)";

const std::string kBellScript = R"(local names = word_list 'bell.names'
world:command { names[1], aliases = names, help = sentence 'bell.help', run = function(e)
  for _, reader in ipairs(e.place:players()) do
    reader:tell(sentence('bell.rings', { actor = e.actor, count = 2 }, reader))
  end
end })";

Zones belfry(const std::string& own_words = "", const std::string& script = kBellScript) {
  Zones zones = chapel(script);
  zones["bell.toml"] = kBellWords;
  if (!own_words.empty()) zones["words.toml"] = own_words;
  return zones;
}

/// What Ada reads of that expression, and then what is logged.
std::string worded_by(const std::string& expression, const std::string& own_words = "") {
  Scenario game{belfry(own_words, trying("e.actor:tell(tostring(" + expression + "))")), {}};
  const std::string read = game.join("Ada").does("try");
  return read + script_log(game);
}

TEST(Sentences, GiveEachReaderTheirOwn) {
  Scenario game{belfry(), {}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  bram.reads();
  EXPECT_EQ(ada.does("toll"), "You ring it 2 times.");
  EXPECT_THAT(bram.reads(), ElementsAre("Ada rings it 2 times."));
}

TEST(Sentences, NameNobodyWhoIsAtHandInTheDarkButDoNameOneWhoIsFarAway) {
  Zones zones = belfry("", trying(R"(local bram = world:player('Bram')
    bram:tell(sentence('bell.rings', { actor = e.actor, count = 1 }, bram)))"));
  zones["a.toml"] = "entrance = 'crypt'\nrooms.crypt = { dark = true, exits.up = 'loft' }\nrooms.loft = {}";
  Scenario game{zones, {}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does("try");
  EXPECT_THAT(bram.reads(), Contains("Someone rings it once."));
  bram.does("up");
  ada.does("try");
  EXPECT_THAT(bram.reads(), ElementsAre("Ada rings it once."));
}

TEST(Sentences, TakeThingsDefinitionsAndCharacters) {
  EXPECT_EQ(
      worded_by("sentence('bell.holds', { who = e.place:monsters()[1], loud = true, item = item 'bead' })"),
      "The monk waves the bead.");
  EXPECT_EQ(
      worded_by(
          "sentence('bell.holds', { who = e.actor.character, loud = false, item = e.place:items()[1] })"),
      "Ada holds the candle.");
}

TEST(Sentences, KeepWhatFillsASlotAsText) {
  EXPECT_EQ(worded_by("sentence('bell.holds', { who = '{item}', loud = false, item = '{red}$n' })"),
            "{item} holds {red}$n.");
}

TEST(Sentences, FailAHandlerThatLeavesOutASlotOrMisfillsIt) {
  EXPECT_THAT(worded_by("sentence('bell.rings', { actor = e.actor, count = e.actor.vars.none })"),
              HasSubstr(R"("bell.rings" needs the slot {count})"));
  EXPECT_THAT(worded_by("sentence('bell.rings', { actor = e.actor, count = 1.5 })"),
              HasSubstr(R"(for {count} in "bell.rings", and got 1.5)"));
  EXPECT_THAT(worded_by("sentence('bell.' .. 'hlep')"), HasSubstr(R"(did you mean "bell.help"?)"));
}

TEST(Sentences, RefuseToMultiplyALongTextPastTheLimit) {
  const std::string words = "sentences.echo.long = '" + repeated("{text}", 2000) + "'";
  EXPECT_THAT(worded_by("#sentence('echo.long', { text = ('x'):rep(60000) })", words),
              HasSubstr("instructions"));
}

TEST(Sentences, IncludeTheServersOwn) {
  EXPECT_EQ(worded_by("sentence('count.gold', { amount = 1 })", "words.gold = ['credit', 'credits']"),
            "1 credit");
  EXPECT_EQ(worded_by("is_word('parser.all', 'TODO')", "words.language = 'es'"), "true");
}

TEST(Sentences, ComeInTheGamesLanguageWhileEnglishWordsStillWork) {
  Scenario game{belfry("words.language = 'es-MX'"), {}};
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("taner"), "Tocas 2 veces.");
  EXPECT_EQ(ada.does("ring"), "Tocas 2 veces.");
  EXPECT_THAT(ada.does("ayuda tañer"), HasSubstr("Toca la campana."));
}

TEST(Sentences, GiveWayToARegionsTranslationAndThenToTheGamesOwn) {
  const std::string mexican = "words.language = 'es-MX'\ntranslations.es-MX.bell.help = 'Órale.'\n";
  EXPECT_EQ(worded_by("sentence 'bell.help'", mexican), "Órale.");
  EXPECT_EQ(worded_by("sentence 'bell.help'", mexican + "messages.bell.help = 'Ding.'"), "Ding.");
}

TEST(Sentences, ChangeWithAReloadEvenAtTheTopOfAScript) {
  Scenario game{belfry(), {}};
  auto ada = game.join("Ada");
  game.reload(belfry("messages.bell = { names = 'peal', rings = 'Dong.' }"));
  EXPECT_EQ(ada.does("peal"), "Dong.");
}

TEST(Sentences, ThatOnlyAHandlerReadsChangeWithoutDroppingItsWait) {
  const std::string script = trying("wait '5s' e.actor:tell(sentence 'bell.help')");
  Scenario game{belfry("", script), {}};
  auto ada = game.join("Ada");
  ada.does("try");
  game.reload(belfry("messages.bell.help = 'Pull.'", script));
  EXPECT_THAT(read_within(game, ada, world::seconds(6)), ElementsAre("Pull."));
}

TEST(Sentences, ArePrintedWithTheCatalogInAFileThatLoads) {
  const std::string catalog = world::catalog_as_toml("es", *defs_of(belfry()));
  EXPECT_THAT(catalog, HasSubstr("# \"Ring the bell.\"\nhelp = \"Toca la campana.\""));
  EXPECT_EQ(worded_by("sentence 'bell.help'", catalog), "Toca la campana.");
}

TEST(Sentences, ThatLackATranslationAreCounted) {
  EXPECT_THAT(findings_in(belfry("words.language = 'es'\nsentences.bell.mute = 'Hush.'")),
              Contains(AllOf(StartsWith("words.toml:1: 1 of the"), HasSubstr("beginning with bell.mute"))));
}

TEST(WordLists, HoldTheGamesWordsAndThenTheEnglish) {
  EXPECT_EQ(worded_by("table.concat(word_list 'bell.names', ' ')", "words.language = 'es'"),
            "tañer ring toll");
  EXPECT_EQ(worded_by("is_word('bell.names', 'TANER')", "words.language = 'es'"), "true");
  EXPECT_EQ(worded_by("is_word('bell.names', 'rin') or is_word('bell.names', nil)"), "false");
}

TEST(Scripts, CountAndFoldAsTheGameDoes) {
  EXPECT_EQ(worded_by("so_many(3, 'a torch') .. ', ' .. fold('Ñandú')"), "3 torches, nandu");
}

using Mistaken = std::pair<std::string, std::string>;

TEST(Sentences, WithAMistakeInAZoneFileAreReportedAtItsLine) {
  for (const auto& [written, error] : std::vector<Mistaken>{
           {"sentences.alone = 'x'", "the id of a sentence is a subject, a dot and a name"},
           {"sentences.get.takes = 'x'", R"(the server has a message "get.takes" already)"},
           {"sentences.bell.help = 'Other.'", R"(bell.toml gives the sentence "bell.help" too)"},
           {"sentences.x.y = '{item'", "a { is never closed"},
           {"sentences.x.y = '{ item }'", "a slot is written as in {item}"},
           {"sentences.x.y = '{a}{b}{c}{d}{e}{f}{g}{h}{i}{j}{k}{l}{m}'",
            "a sentence can have at most 12 slots"},
           {"messages.bell.rings = '{times}'", "there is no slot {times} here"},
           {"translations.de.bell.rings = '{times}'", "there is no slot {times} here"},
           {"translations.de.bell.rngs = 'x'",
            R"(there is no message "bell.rngs"; did you mean "bell.rings"?)"},
           {"translations.spanish.bell.help = 'x'", R"("spanish" is not the code of a language)"}}) {
    EXPECT_THAT(findings_in(belfry("\n" + written)), ElementsAre(StartsWith("words.toml:2: " + error)));
  }
}

TEST(Sentences, WithAMistakeInAScriptAreReportedBeforeAnyHandlerRuns) {
  for (const auto& [call, error] : std::vector<Mistaken>{
           {"sentence 'bell.hlep'", R"(there is no message "bell.hlep"; did you mean "bell.help"?)"},
           {"is_word('bell.nmes', e.args)", R"(there is no message "bell.nmes")"},
           {"sentence('bell.rings', { actor = { 1, 2 }, times = 2 })",
            R"(there is no slot {times} in "bell.rings")"},
           {"sentence('bell.rings', { actor = e.actor, })", R"("bell.rings" needs the slot {count})"},
           {"sentence('bell.rings')", R"("bell.rings" needs the slot {actor})"},
           {"word_list 'bell.rings'", R"("bell.rings" has slots, so it is no list of words)"},
           {"sentence 'parser.all'", R"("parser.all" is a list of words)"}}) {
    EXPECT_THAT(findings_in(belfry("", "\n" + trying(call))), ElementsAre(StartsWith("a.lua:2: " + error)));
  }
}

}  // namespace
}  // namespace riffle::test
