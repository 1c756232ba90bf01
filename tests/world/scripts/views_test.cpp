#include "tests/support/circle_worlds.hpp"
#include "tests/world/scripts/scripted.hpp"
#include "world/base/words.hpp"

namespace riffle::test {
namespace {

/// Only Bram takes the others for strangers.
constexpr const char* kStrangers = R"(world:on('described', function(e)
  if e.actor.name == 'Bram' and e.target and e.target.is_player and e.target ~= e.actor then e.view.name = 'a hooded stranger' end
end))";

constexpr const char* kRelic = R"(item('candle'):on('described', function(e)
  if e.actor.name == 'Bram' then e.view.name, e.view.description = 'a holy relic', 'It glows.' end
end))";

constexpr const char* kElvish = R"(world:on('hearing', function(e)
  e.view.aside = 'in Elvish'
  if e.target.name == 'Bram' then e.view.text = 'la la' end
end))";

const world::ClientTraits kEveryTopic{
    .map_panel = true,
    .topics = {.vitals = true, .room = true, .speech = true, .inventory = true, .scene = true}};

/// Ada and Bram, in one place, with nothing left to read.
struct Onlookers {
  explicit Onlookers(const Zones& zones, const world::ClientTraits& brams = {})
      : game(zones, {}), ada(game.join("Ada")), bram(game.join("Bram", brams)) {
    game.advance(seconds(1));
    ada.reads();
    if (brams == world::ClientTraits{}) bram.reads();
  }

  Scenario game;
  Scenario::Player ada;
  Scenario::Player bram;
};

template <class Message>
std::vector<Message> all_sent_to(const Scenario::Player& player) {
  std::vector<Message> found;
  for (const world::Delivery& delivery : player.deliveries()) {
    if (const auto* message = delivery.message.as<Message>()) found.push_back(*message);
  }
  return found;
}

std::string prompt_after(Scenario& game, Scenario::Player& player, const std::string& line) {
  player.types(line);
  game.advance(seconds(1));
  return all_sent_to<world::Prompt>(player).back().text->chars;
}

/// What is logged when a room's `described` handler has this body. The room has to look as usual.
std::string mistake_in_view(const std::string& body) {
  Scenario game{
      chapel("room('nave'):on('described', function(e) e.view.name = 'The Crypt' " + body + " end)"), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("look"), HasSubstr("The Nave"));
  return script_log(game);
}

TEST(Views, ARoomIsDescribedForEachViewer) {
  Onlookers two{chapel(R"(room('nave'):on('described', function(e)
    if e.actor.name == 'Bram' then e.view.name, e.view.description = 'The Crypt', 'Bones lie about.' end
  end))")};
  EXPECT_THAT(two.bram.does("look"), StartsWith("The Crypt\nBones lie about.\nExits"));
  EXPECT_EQ(two.bram.does("look bones"), "Bones lie about.");
  EXPECT_THAT(two.ada.does("look"), StartsWith("The Nave\nExits"));
}

TEST(Views, ARoomsHandlerDoesNotDescribeWhatIsInIt) {
  Onlookers two{chapel("room('nave'):on('described', function(e) e.view.description = 'Bones.' end)")};
  EXPECT_THAT(two.ada.does("look"), HasSubstr("Bones."));
  EXPECT_THAT(two.ada.does("examine candle"), StartsWith("A candle.\n"));
}

TEST(Views, WiderHandlersSeeWhatNearerOnesWrote) {
  Onlookers two{
      chapel(R"(world:on('described', function(e) if e.item then e.view.name = e.view.name .. ' stub' end end)
                          item('candle'):on('described', function(e) e.view.name = 'a taper' end))")};
  EXPECT_THAT(two.ada.does("look"), HasSubstr("A taper stub lies here."));
}

TEST(Views, AViewerNamesAnItemAsTheyWereShownIt) {
  Onlookers two{chapel(kRelic)};
  EXPECT_THAT(two.ada.does("get relic"), Not(HasSubstr("You take")));
  EXPECT_THAT(two.bram.does("examine relic"), StartsWith("A holy relic. It glows."));
  EXPECT_EQ(two.bram.does("get relic"), "You take a holy relic.");
  EXPECT_THAT(two.ada.reads(), ElementsAre("Bram takes a candle."));
  EXPECT_THAT(two.bram.does("inventory"), HasSubstr("a holy relic"));
  EXPECT_EQ(two.bram.does("wear relic"), "You cannot wear or wield the holy relic.");
}

TEST(Views, ManyThingsAtOnceAreEachToldAsTheViewerSeesThem) {
  Onlookers two{chapel(kRelic + trying("for _ = 1, 4 do e.place:spawn('candle') end"))};
  two.ada.does("try");
  two.bram.reads();
  two.ada.does("get all");
  const Lines seen = two.bram.reads();
  EXPECT_EQ(times(seen, "Ada takes a holy relic."), 5);
  EXPECT_EQ(times(seen, "candle"), 0);
}

TEST(Views, APresenceIsAThingsLineInTheRoom) {
  Onlookers two{
      chapel("monster('monk'):on('described', function(e) e.view.presence = 'A monk nods to ' .. "
             "e.actor.name .. '.' end)")};
  EXPECT_THAT(two.bram.does("look"), HasSubstr("\nA monk nods to Bram."));
}

TEST(Views, AStrangerIsOneInEverySentence) {
  Onlookers two{chapel(kStrangers)};
  EXPECT_THAT(two.bram.does("look"), HasSubstr("A hooded stranger is here."));
  two.ada.does_all(
      {"say Hello", "emote bows.", "whisper bram Psst", "shout Ho", "smile", "get candle", "east", "west"});
  const Lines seen = two.bram.reads();
  EXPECT_EQ(times(seen, "hooded stranger"), 8);
  EXPECT_EQ(times(seen, "Ada"), 0);
}

TEST(Views, OneViewersNameForAPlayerReachesNobodyElse) {
  Onlookers two{chapel(kStrangers)};
  EXPECT_EQ(two.bram.does("whisper stranger Psst"), R"(You whisper to the hooded stranger, "Psst")");
  two.bram.does_all({"smile stranger", "get candle", "give candle to stranger", "group ada"});
  const Lines seen = two.ada.reads();
  EXPECT_THAT(seen, Contains("Bram gives a candle to you."));
  EXPECT_EQ(times(seen, "stranger"), 0);
}

TEST(Views, ACorpseKeepsTheOrdinaryName) {
  Onlookers two{
      chapel("monster('rat'):on('described', function(e) if e.actor.name == 'Bram' then e.view.name = 'a "
             "dragon' end end)")};
  two.bram.does("east");
  EXPECT_THAT(two.bram.does("kill dragon"), HasSubstr("the dragon"));
  two.game.advance(seconds(5));
  EXPECT_THAT(two.ada.does("east"), HasSubstr("The corpse of a rat"));
}

TEST(Views, AStrangerCanBeIgnoredAndReportedByThatName) {
  Onlookers two{chapel(kStrangers)};
  two.ada.does_all({"say Boo", "east"});
  two.bram.does_all({"report stranger rude", "ignore stranger"});
  EXPECT_THAT(two.game.order("reports 1"), HasSubstr(R"(Ada says, "Boo")"));
  two.ada.does("shout Boo");
  EXPECT_THAT(two.bram.reads(), IsEmpty());
}

TEST(Views, AScriptFindsAndNamesAThingAsItsViewerDoes) {
  Onlookers two{chapel(
      kRelic +
      trying("local it = e.actor:find('relic') e.actor:tell(it.name .. '/' .. e.actor:name_for(it))"))};
  EXPECT_EQ(two.bram.does("try"), "a candle/a holy relic");
}

TEST(Views, AScriptDescribesWhatIsInAVaultAsAViewerWouldSeeIt) {
  Onlookers two{chapel(kRelic + trying(R"(vault('box'):deposit(e.actor:has_item('candle'))
    local it = vault('box'):items()[1]
    e.actor:tell(e.actor:name_for(it) .. '/' .. e.actor:description_for(it)))"))};
  two.bram.does("get candle");
  EXPECT_EQ(two.bram.does("try"), "a holy relic/It glows.");
}

TEST(Views, ReachStructuredClients) {
  Onlookers two{chapel(kRelic + std::string{kStrangers} +
                       "room('nave'):on('described', function(e) e.view.name = 'The Crypt' end)"),
                kEveryTopic};
  two.bram.types("get relic");
  two.ada.does("say Hello");
  two.game.advance(seconds(1));
  EXPECT_EQ(all_sent_to<world::RoomInfo>(two.bram).back().title, "The Crypt");
  EXPECT_EQ(all_sent_to<world::Inventory>(two.bram).back().items.at(0).name, "a holy relic");
  EXPECT_EQ(all_sent_to<world::Speech>(two.bram).back().said->talker, "a hooded stranger");
  Lines listed;
  for (const world::Panel& panel : all_sent_to<world::Panel>(two.bram)) {
    for (const world::Panel::Entry& entry : panel.entries) listed.push_back(entry.name);
  }
  EXPECT_THAT(listed, AllOf(Contains("a hooded stranger"), Contains("a holy relic"), Not(Contains("Ada"))));
}

TEST(Views, ReachAGrid) {
  Onlookers two{
      {{"a.toml", "map = '<.c'\nlegend.c = { item = 'candle' }\nitems.candle = {}"},
       {"a.lua", kRelic + std::string{"zone:on('described', function(e) if not e.item and not e.target then "
                                      "e.view.description = 'Cell ' .. e.place.x .. '.' end end)"}}}};
  EXPECT_THAT(two.bram.does("scan"), HasSubstr("A holy relic: 2 east."));
  two.bram.does("east");
  EXPECT_THAT(two.bram.does("east"), HasSubstr("Cell 2. Here: a holy relic."));
}

TEST(Views, AHandlerCanOnlyLook) {
  constexpr const char* kOnlyLooks =
      R"(a handler of "described" can only look, and fill in e.view, so it cannot use )";
  EXPECT_THAT(mistake_in_view("e.actor:give_gold(1)"), HasSubstr(kOnlyLooks + std::string{"give_gold"}));
  EXPECT_THAT(mistake_in_view("e.actor:tell('x')"), HasSubstr(kOnlyLooks + std::string{"tell"}));
  EXPECT_THAT(mistake_in_view("wait '1s'"), HasSubstr(kOnlyLooks + std::string{"wait"}));
  EXPECT_THAT(mistake_in_view("e.actor:ask('Who?')"), HasSubstr(kOnlyLooks + std::string{"ask"}));
  EXPECT_THAT(mistake_in_view("e.actor.vars.seen = true"),
              HasSubstr(kOnlyLooks + std::string{"a write to vars"}));
}

TEST(Views, AHandlerCannotChangeATableInVars) {
  Onlookers two{chapel(
      trying("zone.vars.list = { 1 } e.actor:tell('set')") +
      "zone:command('count', function(e) e.actor:tell(#zone.vars.list) end)"
      "zone:on('described', function() if zone.vars.list then table.insert(zone.vars.list, 2) end end)")};
  two.ada.does_all({"try", "look"});
  EXPECT_THAT(script_log(two.game), HasSubstr("a write to vars"));
  EXPECT_EQ(two.ada.does("count"), "1");
}

TEST(Views, AHandlerThatFailsShowsTheOrdinaryView) {
  EXPECT_THAT(mistake_in_view("error('oops')"), HasSubstr("a.lua:1: oops"));
  EXPECT_THAT(mistake_in_view("while true do end"), HasSubstr("limits.script_instructions"));
  EXPECT_THAT(mistake_in_view("e.view.title = 'x'"), HasSubstr(R"(a.lua:1: e.view has no "title")"));
  EXPECT_THAT(mistake_in_view("e.view.name = ''"), HasSubstr("e.view.name cannot be empty"));
  EXPECT_THAT(mistake_in_view("e.view.name = 'a\\nb'"), HasSubstr("e.view.name has to be one line"));
  EXPECT_THAT(mistake_in_view("e.view.description = e.actor"),
              HasSubstr("e.view.description needs a string"));
  EXPECT_THAT(mistake_in_view("e.view = 1"), HasSubstr("e.view has to stay a table"));
}

TEST(Views, AHandlerThatAsksForItsOwnSubjectGetsTheOrdinaryName) {
  Onlookers two{chapel(
      "item('candle'):on('described', function(e) e.view.name = e.actor:name_for(e.item) .. ' stub' end)")};
  EXPECT_THAT(two.ada.does("look"), HasSubstr("A candle stub lies here."));
}

TEST(Views, AConfinedScriptsEndAtItsBorder) {
  Zones zones = chapel("-- confined:\n" + std::string{kRelic});
  zones["a.toml"] = world::replaced(kChapel, "east = 'yard',", "east = 'yard', up = 'b',");
  zones["b.toml"] = "rooms.loft = {}";
  Scenario game{zones, {.start = "a"}};
  auto bram = game.join("Bram");
  EXPECT_EQ(bram.does("get candle"), "You take a holy relic.");
  bram.does("up");
  EXPECT_EQ(bram.does("drop candle"), "You drop a candle.");
}

TEST(Views, EndWithTheReloadThatRemovesThem) {
  Onlookers two{chapel(kRelic)};
  EXPECT_NE(two.game.game().world().scripts.views, nullptr);
  two.game.reload(chapel(trying("")));
  EXPECT_EQ(two.game.game().world().scripts.views, nullptr);
  EXPECT_THAT(two.bram.does("look"), HasSubstr("A candle lies here."));
}

TEST(PromptFields, FillAPlayersOwnFormat) {
  Onlookers two{chapel("world:on('prompted', function(e) e.view.air = #e.actor.name end)")};
  EXPECT_EQ(prompt_after(two.game, two.bram, "prompt air %{air}%{none} %%{air}"), "air 4 %{air} > ");
  EXPECT_THAT(two.ada.does("prompt %{air"), StartsWith("A % starts one of these"));
}

TEST(PromptFields, FillTheGamesFormatAndTheVitals) {
  Onlookers two{chapel("zone:on('prompted', function(e) e.view.air, e.view.unused = 'thin', 1 end)",
                       "words.prompt = '[%{air}]'"),
                kEveryTopic};
  EXPECT_EQ(prompt_after(two.game, two.ada, "look"), "[thin] > ");
  EXPECT_THAT(all_sent_to<world::Vitals>(two.bram).back().fields, ElementsAre(testing::Pair("air", "thin")));
}

TEST(Hearing, GivesEachListenerTheirOwnWords) {
  Onlookers two{chapel(kElvish)};
  EXPECT_EQ(two.ada.does("say Hello"), R"(You say, "Hello" (in Elvish))");
  two.ada.does_all({"whisper bram Hello", "shout Hello", "emote waves."});
  EXPECT_THAT(two.bram.reads(),
              ElementsAre(R"(Ada says, "la la" (in Elvish))", R"(Ada whispers to you, "la la" (in Elvish))",
                          R"(Ada shouts, "la la" (in Elvish))", "Ada waves."));
}

TEST(Hearing, WithNoTextIsDeafness) {
  Onlookers two{
      chapel("room('nave'):on('hearing', function(e) if e.name == 'say' then e.view.text = '' end end)")};
  two.ada.does_all({"say Hello", "shout Hello"});
  EXPECT_THAT(two.bram.reads(), ElementsAre(R"(Ada shouts, "Hello")"));
}

TEST(Hearing, LeavesAReportWithWhatWasReallySaid) {
  Onlookers two{chapel(kElvish)};
  two.ada.does("say Boo");
  two.bram.does("report ada rude");
  EXPECT_THAT(two.game.order("reports 1"), HasSubstr(R"(Ada says, "Boo")"));
}

TEST(Hearing, DoesNotGetPastIgnoringOrAMute) {
  Onlookers two{chapel(kElvish + trying("e.actor:say('Boo')"))};
  two.ada.does("try");
  EXPECT_EQ(times(two.bram.reads(), "la la"), 1);
  two.bram.does("ignore ada");
  two.ada.does("say Boo");
  EXPECT_THAT(two.bram.reads(), IsEmpty());
  two.bram.does("ignore ada");
  two.game.order("mute ada");
  two.ada.does_all({"say Boo", "try"});
  EXPECT_THAT(two.bram.reads(), IsEmpty());
}

TEST(ViewsUnderCircle, ReachLookSpeechSocialsAndThePrompt) {
  Zones zones = market_zones();
  zones["8.lua"] =
      std::string{kStrangers} + kElvish + "world:on('prompted', function(e) e.view.air = 'thin' end)";
  Onlookers two{zones};
  EXPECT_THAT(two.bram.does("look"), HasSubstr("A hooded stranger is here."));
  EXPECT_THAT(two.bram.does("look stranger"), StartsWith("A hooded stranger."));
  two.ada.does_all({"say Hello", "smile", "sit", "stand", "north"});
  const Lines seen = two.bram.reads();
  EXPECT_THAT(seen, Contains(R"(The hooded stranger says, "la la" (in Elvish))"));
  EXPECT_EQ(times(seen, "hooded stranger"), 5);
  EXPECT_EQ(prompt_after(two.game, two.bram, "prompt %{air}"), "thin > ");
}

}  // namespace
}  // namespace riffle::test
