#include "tests/support/circle_worlds.hpp"
#include "tests/world/play/play.hpp"
#include "world/content/loading/shipped_languages.hpp"
#include "world/language/entry.hpp"
#include "world/language/wording.hpp"

namespace riffle::test {
namespace {

Zones dock_with(const std::string& words) {
  return {{"dock.toml", R"(rooms.dock = { title = 'Dock', exits.north = 'ring' }
rooms.ring = { title = 'Ring', exits.south = 'dock' }
items.wrench = { name = 'a wrench', heft = 3 }
items.key = { name = 'una llave' }
items.chest = { name = 'un cofre', capacity = 9 }
spawn = [{ item = 'wrench', at = 'dock' }, { item = 'key', at = 'dock' }, { item = 'chest', at = 'dock' }, { gold = 12, at = 'dock' }])"},
          {"words.toml", words}};
}

Lines catalog_findings_in(const Zones& zones) {
  Lines lines;
  for (const world::Diagnostic& diagnostic : load(zones).diagnostics) lines.push_back(to_string(diagnostic));
  return lines;
}

TEST(Catalog, AGameReplacesOnlyTheSentencesThatItNames) {
  Scenario game{dock_with("[messages]\n'get.takes' = '{Actor} {actor|you=snag|snags} {object}!'"), {}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  bram.reads();
  EXPECT_EQ(ada.does("get wrench"), "You snag a wrench!");
  EXPECT_EQ(ada.does("drop wrench"), "You drop a wrench.");
  EXPECT_THAT(bram.reads(), ElementsAre("Ada snags a wrench!", "Ada drops a wrench."));
}

TEST(Catalog, AReloadChangesTheWordsForThoseWhoArePlaying) {
  Scenario game{dock_with("words.gold = 'gold'"), {}};
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("get gold"), "You take 12 gold.");
  game.reload(dock_with("words.gold = ['credit', 'credits']"));
  EXPECT_EQ(ada.does("drop 1 credit"), "You drop 1 credit.");
  EXPECT_EQ(ada.does("drop 2 credits"), "You drop 2 credits.");
}

TEST(Catalog, TwoGamesInOneProgramKeepTheirOwnWords) {
  Scenario station{dock_with("words.gold = ['credit', 'credits']"), {}};
  Scenario port{dock_with("words.gold = ['doubloon', 'doubloons']"), {}};
  auto ada = station.join("Ada");
  auto bram = port.join("Bram");
  EXPECT_EQ(ada.does("get credits"), "You take 12 credits.");
  EXPECT_EQ(bram.does("get doubloons"), "You take 12 doubloons.");
}

TEST(Catalog, WhatFillsASlotStaysText) {
  Scenario game{dock_with("[messages]\nspeech.you_say = '<{words}>'"), {}};
  EXPECT_EQ(game.join("Ada").does("say {words} {@gold} {red} $n {{"), "<{words} {@gold} {red} $n {{>");
}

TEST(Catalog, AHintFollowsARenamedCommand) {
  Scenario game{dock_with("commands.names.help = 'manual'"), {}};
  EXPECT_THAT(game.join("Ada").reads(), Contains("Welcome, Ada! Type manual at any time."));
}

std::string last_prompt(const Scenario::Player& player) {
  std::string text;
  for (const world::Delivery& delivery : player.deliveries()) {
    if (const auto* prompt = delivery.message.as<world::Prompt>()) text = prompt->text->chars;
  }
  return text;
}

TEST(Words, ThePromptFollowsTheWordForHealth) {
  Scenario game{dock_with("words.health = 'Vitals'"), {}};
  EXPECT_EQ(last_prompt(game.join("Ada")), "20/20 Vitals > ");
}

TEST(Words, AGameHasItsOwnDefaultPrompt) {
  Scenario game{dock_with("words.prompt = '[O2 %h]'"), {}};
  EXPECT_EQ(last_prompt(game.join("Ada")), "[O2 20] > ");
}

TEST(Words, AHiddenStatIsLeftOutOfTheScore) {
  Scenario game{dock_with("words.mana = 'Charge'"), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("score"), HasSubstr("Charge"));
  game.reload(dock_with("words = { mana = 'Charge', hidden = ['mana', 'heft'] }"));
  EXPECT_THAT(ada.does("score"),
              AllOf(HasSubstr("Health"), Not(HasSubstr("Charge")), Not(HasSubstr("Heft"))));
  EXPECT_EQ(ada.does("examine wrench"), "A wrench.");
}

TEST(Words, AnImportedGameFollowsTheTable) {
  Zones zones = market_zones();
  zones["words.toml"] = "words = { gold = ['credit', 'credits'], moves = 'Air' }";
  Scenario game{zones, {}};
  auto ada = game.join("Ada");
  ada.does("class warrior");
  EXPECT_THAT(ada.does("score"), AllOf(HasSubstr("Credits: "), HasSubstr("Air: "), Not(HasSubstr("Gold"))));
}

struct Slip {
  std::string written;
  std::string error;
};

std::ostream& operator<<(std::ostream& out, const Slip& slip) {
  return out << slip.error.substr(0, slip.error.find_first_of("\"{;["));
}

class CatalogSlip : public testing::TestWithParam<Slip> {};

TEST_P(CatalogSlip, IsAnErrorAtItsLine) {
  EXPECT_THAT(catalog_findings_in(dock_with("\n" + GetParam().written)),
              ElementsAre(AllOf(StartsWith("words.toml:2:"), HasSubstr("error: " + GetParam().error))));
}

INSTANTIATE_TEST_SUITE_P(
    Catalog, CatalogSlip,
    testing::Values(
        Slip{"messages.get.taeks = 'x'", R"(there is no message "get.taeks"; did you mean "get.takes"?)"},
        Slip{"messages.get.takes = '{thing}'",
             "there is no slot {thing} here; this message has {actor} and {object}"},
        Slip{"messages.get.takes = '{object'", "a { is never closed"},
        Slip{"messages.get.takes = '{actor|yuo=a|b}'", R"(a choice cannot ask "yuo"; did you mean "you"?)"},
        Slip{"messages.get.takes = '{object:genitve}'",
             R"(no name has the form "genitve"; did you mean "genitive"?)"},
        Slip{"messages.get.takes = '{@money}'", R"([words] has no "money")"},
        Slip{"messages.get.takes = '{!dorp}'", R"(there is no command "dorp"; did you mean "drop"?)"},
        Slip{"messages.get.takes = '" + repeated("{actor|", 9) + repeated("}", 9) + "'",
             "choices can lie at most 8 deep"},
        Slip{"messages.get.takes = 7", R"("takes" must be text in quotes)"},
        Slip{"messages.parser.all = ''", "this list needs at least one word"},
        Slip{"messages.directions.up = 'north'", R"("north" is another direction too)"},
        Slip{"words.language = 'spanish'", R"("language" must be the code of a language)"},
        Slip{"words.prompt = '%q'", R"("prompt" must be a format)"},
        Slip{"words.gold = []", R"("gold" must be at least one word)"},
        Slip{"commands.remove = ['quit']",
             R"("quit" protects players, so it can be renamed but not removed)"},
        Slip{"commands.remove = ['take']", R"(there is no command "take"; that is a word for "get")"},
        Slip{"commands.names.get = 'quit'", R"("quit" is already the word for the command "quit")"},
        Slip{"commands.names.get = 'n'", R"("n" is a direction)"},
        Slip{"commands.names.get = 'pick up'", R"("get" must be one word)"}));

TEST(Catalog, TwoFilesMayAgreeButNotDiffer) {
  Zones zones = dock_with("words.health = 'Vitals'");
  zones["x.toml"] = "words.health = 'Vitals'";
  EXPECT_THAT(catalog_findings_in(zones), IsEmpty());
  zones["x.toml"] = "words.health = 'Hull'";
  EXPECT_THAT(catalog_findings_in(zones),
              ElementsAre("x.toml:1:7: error: words.toml gives the word for health too"));
}

TEST(Catalog, MissingSentencesAreCountedAndAreInEnglish) {
  const Zones zones = dock_with("words.language = 'de'\nmessages.get.takes = 'Genommen.'");
  const std::size_t all = world::all_entries().size();
  EXPECT_THAT(catalog_findings_in(zones),
              ElementsAre(HasSubstr(fmt::format("warning: {} of the {} messages", all - 1, all))));
  Scenario game{zones, {}};
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("get wrench"), "Genommen.");
  EXPECT_EQ(ada.does("drop wrench"), "You drop a wrench.");
}

TEST(Catalog, AThingWithNoNameIsPointedOutInAnotherLanguage) {
  EXPECT_THAT(catalog_findings_in(dock_with("items.llave = {}")), IsEmpty());
  EXPECT_THAT(catalog_findings_in(dock_with("items.llave = {}\nwords.language = 'es'")),
              ElementsAre(StartsWith(R"(words.toml:1:7: warning: with no "name")")));
}

class PrintedCatalog : public testing::TestWithParam<std::string> {};

TEST_P(PrintedCatalog, LoadsAsItIsUnderEitherRuleset) {
  const std::string catalog = world::catalog_as_toml(GetParam());
  EXPECT_THAT(catalog_findings_in(dock_with(catalog)), IsEmpty());
  Zones imported = market_zones();
  imported["words.toml"] = catalog;
  EXPECT_THAT(catalog_findings_in(imported), Not(Contains(HasSubstr("words.toml"))));
}

INSTANTIATE_TEST_SUITE_P(Catalog, PrintedCatalog, testing::Values("en", "es", "ru"));

TEST(Catalog, ThePrintedEnglishChangesNothing) {
  Scenario usual{dock_with("words.language = 'en'"), {}};
  Scenario printed{dock_with(world::catalog_as_toml("en")), {}};
  auto ada = usual.join("Ada");
  auto twin = printed.join("Ada");
  for (const char* line : {"help", "help get", "score", "ta wr", "exa", "l", "n"})
    EXPECT_EQ(twin.does(line), ada.does(line));
}

TEST(Spanish, AnArticleMergesWithTheWordBeforeIt) {
  Scenario game{dock_with("words.language = 'es'"), {}};
  auto ada = game.join("Ada");
  ada.does("coger llave");
  EXPECT_EQ(ada.does("poner la llave en el cofre"), "Pones una llave en el cofre.");
  EXPECT_EQ(ada.does("coger llave del cofre"), "Coges una llave del cofre.");
}

TEST(Spanish, AllFromABagIsNotTheBagThoughItsNameHasThatWord) {
  Scenario game = zone_of(R"(words.language = 'es'
rooms.a = {}
items = { key.name = 'una llave', bag = { name = 'una bolsa de cuero', capacity = 5, contains = 'key' } }
spawn = [{ item = 'bag', at = 'a' }])");
  EXPECT_EQ(game.join("Ada").does("coger todo de la bolsa"), "Coges una llave de la bolsa de cuero.");
}

TEST(Spanish, ItsDirectionsAreShownAndRead) {
  Scenario game{dock_with("words.language = 'es'"), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("norte"), HasSubstr("Salidas: sur."));
  EXPECT_THAT(ada.does("SUR"), HasSubstr("Salidas: norte."));
}

TEST(Spanish, AnExitThatABuilderNamedInSpanishCanBeTaken) {
  Scenario game = zone_of("words.language = 'es'\nrooms = { a.exits.norte = 'b', b.title = 'Patio' }");
  EXPECT_THAT(game.join("Ada").does("norte"), StartsWith("Patio"));
}

TEST(Spanish, EnglishCommandsStillWorkForClientsAndScripts) {
  Scenario game{dock_with("words.language = 'es'"), {}};
  EXPECT_EQ(game.join("Ada").does("get llave"), "Coges una llave.");
}

TEST(Names, AreFoundWithOrWithoutAccents) {
  Scenario game = zone_of("rooms.a = {}\nitems.p.name = 'una Poción'\nspawn = [{ item = 'p', at = 'a' }]");
  auto jose = game.join("José");
  EXPECT_EQ(jose.does("get pocion"), "You take una Poción.");
  EXPECT_EQ(jose.does("drop POCIO\u0301N"), "You drop una Poción.");
  EXPECT_THAT(game.join("Ada").does("tell jose hola"), StartsWith("You tell José"));
}

TEST(Names, OneWhoKillsIntoTheNextRoomIsToldWhat) {
  Scenario game{
      Zones{{"a.toml",
             "rooms = { a.exits.north = 'b', b = {} }\nmonsters.drone = {}\nspawn = [{ monster = 'drone', at "
             "= 'b' }]"},
            {"a.lua",
             "zone:command('snipe', function(e) zone:place('b'):monsters()[1]:damage(50, e.actor) end)"}},
      {}};
  EXPECT_THAT(game.join("Ada").does("snipe"), HasSubstr("You killed the drone."));
}

}  // namespace
}  // namespace riffle::test
