#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// A script whose command `candlemas` has these keys, and repeats its arguments.
std::string declaring(const std::string& keys) {
  return "world:command { 'candlemas', run = function(e) e.actor:tell('Lit: ' .. e.args) end, " + keys + " }";
}

}  // namespace

TEST(DeclaredCommands, AnswerToAnAliasAndToAnAbbreviation) {
  Scenario game{chapel(declaring("aliases = { 'id' }")), {}};
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("id one"), "Lit: one");
  EXPECT_EQ(ada.does("CANDL two"), "Lit: two");
}

TEST(DeclaredCommands, TakeNoAbbreviationFromACommandInUse) {
  Scenario game{chapel("world:command { 'loom', run = function(e) e.actor:tell('Clack.') end }"), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("loo"), HasSubstr("The Nave"));
  EXPECT_EQ(ada.does("loom"), "Clack.");
}

TEST(DeclaredCommands, TakeNoLineThatAPlaceOffers) {
  Scenario game{
      Zones{{"a.toml", "rooms.nave.effects = [{ command = 'candlemas eve', message = 'A bell rings.' }]"},
            {"a.lua", declaring("")}},
      {}};
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("candlemas eve"), "A bell rings.");
  EXPECT_EQ(ada.does("candlemas day"), "Lit: day");
}

TEST(DeclaredCommands, LeaveTheirAliasToARoomWhoseScriptHasThatWord) {
  Scenario game{chapel(declaring("aliases = { 'light' }") +
                       "room('nave'):command('light', function(e) e.actor:tell('Here: ' .. e.args) end)"),
                {}};
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("light it"), "Here: it");
  EXPECT_EQ(ada.does("candlemas it"), "Lit: it");
  ada.does("east");
  EXPECT_EQ(ada.does("light it"), "Lit: it");
}

TEST(DeclaredCommands, GetTheirAliasBackFromARoomThatPassesItOn) {
  Scenario game{chapel(declaring("aliases = { 'light' }") +
                       "room('nave'):command('light', function() return false end)"),
                {}};
  EXPECT_EQ(game.join("Ada").does("light it"), "Lit: it");
}

TEST(DeclaredCommands, AreListedExplainedAndSuggested) {
  Scenario game{chapel(declaring(
                    "group = 'Rites', help = 'Light up.', usage = 'candlemas [WISH]', aliases = { 'cm' }")),
                {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("help"), ContainsRegex("Rites: +candlemas"));
  EXPECT_THAT(ada.answer_to("help candlemas"),
              ElementsAre("Usage: candlemas [WISH]", "Light up.", "Also: cm."));
  EXPECT_THAT(ada.does("candlemsa"), HasSubstr("Did you mean \"candlemas\"?"));
}

TEST(DeclaredCommands, OfARoomExistOnlyThere) {
  Scenario game{chapel("room('yard'):command { 'sweep', run = function(e) e.actor:tell('Swish.') end }"), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("help"), Not(HasSubstr("sweep")));
  ada.does("east");
  EXPECT_THAT(ada.does("help"), HasSubstr("sweep"));
  EXPECT_EQ(ada.does("swe"), "Swish.");
}

TEST(DeclaredCommands, CheckAndAuditTheirRole) {
  Scenario game{chapel(declaring("role = 'admin'")), {}};
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("candlemas now"), "Only an admin may do that.");
  game.order("grant ada admin");
  ada.reads();
  game.take_audit();
  EXPECT_EQ(ada.does("candlemas now"), "Lit: now");
  EXPECT_THAT(game.take_audit(), ElementsAre(testing::Field(&world::AuditEntry::line, "candlemas now")));
}

TEST(DeclaredCommands, WithARoleCannotBeGivenByAScript) {
  Scenario game{
      chapel(declaring("role = 'admin'") + "\n" + trying("e.actor:tell(tostring(e.actor:act('candlemas')))")),
      {}};
  auto ada = game.join("Ada");
  game.order("grant ada admin");
  ada.reads();
  EXPECT_EQ(ada.does("try"), "false");
}

TEST(DeclaredCommands, ThatAreSpeechAreRefusedToTheMuted) {
  Scenario game{chapel(declaring("speech = true")), {}};
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("candlemas hello"), "Lit: hello");
  game.order("mute ada");
  ada.reads();
  EXPECT_THAT(ada.does("candlemas hello"), AllOf(HasSubstr("muted"), Not(HasSubstr("Lit"))));
}

TEST(DeclaredCommands, TakeATurnUnlessTheySayNot) {
  for (const bool takes_a_turn : {true, false}) {
    Scenario game{chapel(declaring(fmt::format("turn = {}", takes_a_turn))), {}};
    auto ada = game.join("Ada");
    ada.does("candlemas");
    EXPECT_THAT(ada.does("score"), HasSubstr(takes_a_turn ? "Turns: 1" : "Turns: 0"));
  }
}

TEST(DeclaredCommands, KeepTheirSecretsOutOfWhatIsRecorded) {
  Scenario game{chapel(declaring("secret_after = 1")), {}};
  auto ada = game.join("Ada");
  const std::optional<world::Input> input =
      game.game().without_secrets(world::Typed{ada.id, "candl door tallow"});
  ASSERT_TRUE(input);
  EXPECT_EQ(std::get<world::Typed>(*input).line, "candl door");
  EXPECT_EQ(ada.does("candl door tallow"), "Lit: door tallow");
  EXPECT_THAT(ada.does("!"), Not(HasSubstr("tallow")));
}

TEST(DeclaredCommands, HaveAButtonInThePage) {
  Scenario game{chapel(declaring("button = 'Light', usage = 'candlemas WISH'")), {}};
  const auto ada = game.join("Ada", {.topics = {.scene = true}});
  std::vector<world::Button> buttons;
  for (const world::Delivery& delivery : ada.deliveries()) {
    if (const auto* moment = delivery.message.as<world::Moment>()) buttons = moment->buttons;
  }
  EXPECT_THAT(buttons, testing::Contains(world::Button{"Light", "candlemas "}));
}

TEST(DeclaredCommands, WithAMistakeDoNotLoad) {
  EXPECT_THAT(findings_in(chapel(declaring(""))), Not(testing::Contains(StartsWith("a.lua"))));
  EXPECT_THAT(findings_in(chapel(declaring("alias = { 'cm' }"))),
              testing::Contains(HasSubstr("has no key \"alias\"")));
  EXPECT_THAT(findings_in(chapel(declaring("role = 'king'"))),
              testing::Contains(HasSubstr("\"role\" must be one of")));
  EXPECT_THAT(findings_in(chapel(declaring("aliases = { 'quit' }"))),
              testing::Contains(HasSubstr("no script can take")));
  EXPECT_THAT(findings_in(chapel("world:command { 'ring' }")),
              testing::Contains(HasSubstr("\"run\" must be a function")));
}

TEST(WrappedCommands, RunWhenTheHandlerProceeds) {
  Scenario game{chapel("world:command('score', function(e) e.actor:tell('Before.') e:proceed() "
                       "e.actor:tell('After.') end)"),
                {}};
  EXPECT_THAT(game.join("Ada").does("sc"),
              AllOf(StartsWith("Before."), HasSubstr("Kills: 0"), testing::EndsWith("After.")));
}

TEST(WrappedCommands, ShowAndReturnTheirRefusal) {
  Scenario game{chapel("world:command('drop', function(e) e.actor:tell(tostring(e:proceed())) end)"), {}};
  EXPECT_THAT(game.join("Ada").answer_to("drop bead"), ElementsAre(StartsWith("You carry no"), "false"));
}

TEST(WrappedCommands, CanBeAnotherScriptsCommand) {
  Scenario game{
      chapel(declaring("") +
             "\nroom('nave'):command('candlemas', function(e) e:proceed() e.actor:tell('Amen.') end)"),
      {}};
  EXPECT_THAT(game.join("Ada").answer_to("candlemas all"), ElementsAre("Lit: all", "Amen."));
}

TEST(WrappedCommands, GoByTheirEnglishNamesWhenRenamed) {
  Scenario game{chapel("world:command('get', function(e) e:proceed() e.actor:tell('Wrapped.') end)",
                       "commands.names.get = ['grab']"),
                {}};
  EXPECT_THAT(game.join("Ada").does("grab candle"), AllOf(HasSubstr("candle"), HasSubstr("Wrapped.")));
}

TEST(ScriptsWords, BeatAnAbbreviationOfAStaffCommand) {
  Scenario game{chapel("world:command('desc', function(e) if e.args == 'pass' then return false end "
                       "e.actor:tell('Noted.') end)"),
                {}};
  auto ada = game.join("Ada");
  game.order("grant ada admin");
  ada.reads();
  game.take_audit();
  EXPECT_EQ(ada.does("desc A tall alien."), "Noted.");
  EXPECT_THAT(ada.does("desc pass"), HasSubstr("in full"));
  EXPECT_THAT(game.take_audit(), IsEmpty());
}

TEST(ScriptsLines, AreEnglishAndCanGiveARemovedCommand) {
  Scenario game{chapel(trying("e.actor:act('get candle') e.actor:act('drop candle')"),
                       "commands = { remove = ['drop'], names = { get = ['grab'] } }"),
                {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("drop candle"), StartsWith("There is no command"));
  EXPECT_THAT(ada.answer_to("try"), ElementsAre(HasSubstr("candle"), StartsWith("You drop")));
}

TEST(Finding, GoesByTheGamesGrammar) {
  EXPECT_THAT(value_of("e.actor:find(e.args).name", "can"), HasSubstr("candle"));
  EXPECT_THAT(value_of("e.actor:find(e.args, 'creatures').name", "monk"), HasSubstr("monk"));
}

TEST(Finding, GivesTheGrammarsRefusal) {
  EXPECT_THAT(value_of("select(2, e.actor:find(e.args, 'carried'))", "candle"), StartsWith("You carry no"));
  EXPECT_THAT(value_of("e.actor:find('candle', 'pocket')"), HasSubstr("find needs one of"));
}

}  // namespace riffle::test
