// The channels that scripts make, and speech in a script's own sentences.

#include "tests/support/circle_worlds.hpp"
#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {
namespace {

constexpr const char* kCrewScript = R"(
local crew = channel 'crew'
zone:command('enlist', function(e) crew:join(e.args == '' and e.actor or world:character_named(e.args)) end)
zone:command('resign', function(e) crew:leave(e.actor) end)
zone:command('disband', function(e) crew:close() end)
zone:command('christen', function(e) crew:set { title = e.args ~= '' and e.args } end)
zone:command('crew', function(e) crew:send(e.actor, e.args) end)
zone:command('mumble', function(e)
  local lines = {}
  for _, listener in ipairs(e.place:players()) do
    lines[#lines + 1] = { to = listener, text = listener == e.actor and 'You mumble.' or 'Mrmble.' }
  end
  local ok, why = e.actor:address(e.args, lines)
  if not ok then e.actor:tell(why) end
end)
)";

/// Ada and Bram are on the channel, and Cleo is not.
struct CrewGame {
  explicit CrewGame(const std::string& more = "", world::GameSettings settings = {})
      : game(chapel(kCrewScript + more), std::move(settings)) {
    ada.does("enlist");
    bram.does("enlist");
    game.forget_output();
  }

  Scenario game;
  Scenario::Player ada = game.join("Ada", {.topics = {.speech = true}});
  Scenario::Player bram = game.join("Bram");
  Scenario::Player cleo = game.join("Cleo");
};

world::Speech::Utterance last_speech_to(const Scenario::Player& player) {
  world::Speech::Utterance last;
  for (const world::Delivery& delivery : player.deliveries()) {
    if (const auto* speech = delivery.message.as<world::Speech>()) last = *speech->said;
  }
  return last;
}

TEST(ScriptChannel, CarriesWordsToItsMembersAloneAndAsText) {
  auto [game, ada, bram, cleo] = CrewGame{};
  bram.does("east");
  game.forget_output();
  EXPECT_EQ(bram.does("crew {red}ahoy"), "[crew] Bram: {red}ahoy");
  EXPECT_THAT(last_speech_to(ada), testing::FieldsAre("crew", "Bram", "[crew] Bram: {red}ahoy"));
  EXPECT_THAT(ada.reads(), ElementsAre("[crew] Bram: {red}ahoy"));
  EXPECT_THAT(cleo.reads(), IsEmpty());
}

TEST(ScriptChannel, HasAHistoryThatOnlyMembersRead) {
  auto [game, ada, bram, cleo] = CrewGame{};
  EXPECT_EQ(ada.does("crew"), "Nothing has been said on that channel lately.");
  bram.does("crew ahoy");
  game.forget_output();
  EXPECT_EQ(ada.does("crew"), "[crew] Bram: ahoy");
  EXPECT_EQ(ada.does("history"), "[crew] Bram: ahoy");
  EXPECT_EQ(cleo.does("crew"), "You are not on that channel.");
  EXPECT_EQ(cleo.does("crew hello"), "You are not on that channel.");
  EXPECT_EQ(cleo.does("history"), "You have missed nothing.");
  EXPECT_THAT(cleo.does("channel join crew"), HasSubstr("no such channel"));
  ada.does("resign");
  EXPECT_EQ(ada.does("history"), "You have missed nothing.");
}

TEST(ScriptChannel, IsClosedToOneWhoIsMutedWhoCanStillReadIt) {
  auto [game, ada, bram, cleo] = CrewGame{};
  ada.does("crew ahoy");
  game.order("mute bram");
  game.forget_output();
  EXPECT_THAT(bram.does("crew zebra"), HasSubstr("An admin has muted you"));
  EXPECT_THAT(ada.reads(), IsEmpty());
  EXPECT_EQ(bram.does("crew"), "[crew] Ada: ahoy");
}

TEST(ScriptChannel, IsClosedToSilentGuests) {
  auto [game, ada, bram, cleo] = CrewGame{"", {.silent_guests = true}};
  auto guest = game.join("Guest1");
  guest.does("enlist");
  EXPECT_THAT(guest.does("crew zebra"), HasSubstr("Guests cannot speak here"));
}

TEST(ScriptChannel, LeavesOutOneWhoIsIgnored) {
  auto [game, ada, bram, cleo] = CrewGame{};
  ada.does("ignore bram");
  EXPECT_EQ(bram.does("crew zebra"), "[crew] Bram: zebra");
  EXPECT_THAT(ada.reads(), IsEmpty());
  EXPECT_EQ(ada.does("crew"), "Nothing has been said on that channel lately.");
}

TEST(ScriptChannel, IsPacedAsOtherSpeechIs) {
  auto [game, ada, bram, cleo] =
      CrewGame{trying("for n = 1, 4 do crew:send(e.actor, n) end"), {.speech_burst = 3}};
  EXPECT_THAT(bram.answer_to("try"), ElementsAre("[crew] Bram: 1", "[crew] Bram: 2", "[crew] Bram: 3",
                                                 "You are speaking too fast. Wait a moment."));
}

TEST(ScriptChannel, LosesNoLineOfACommandThatIsPacedAsSpeech) {
  auto [game, ada, bram, cleo] =
      CrewGame{"zone:command { 'hail', speech = true, run = function(e) crew:send(e.actor, e.args) end }",
               {.speech_burst = 1}};
  for (int line = 0; line < 3; ++line) bram.types("hail ahoy");
  EXPECT_THAT(read_within(game, ada, seconds(3)), testing::SizeIs(3));
}

TEST(ScriptChannel, IsQuotedOnceInAReportEvenAfterItHasClosed) {
  auto [game, ada, bram, cleo] = CrewGame{};
  bram.does("crew zebra");
  cleo.does("report bram rude");
  ada.does_all({"resign", "enlist", "report bram rude"});
  bram.does("disband");
  ada.does("report bram rude");
  EXPECT_THAT(game.order("reports 1"), AllOf(HasSubstr("from Cleo"), Not(HasSubstr("zebra"))));
  EXPECT_EQ(times({game.order("reports 2")}, "zebra"), 1);
  EXPECT_THAT(game.order("reports 3"), HasSubstr("[crew] Bram: zebra"));
}

TEST(ScriptChannel, CanBeSwitchedOffByAMemberWhateverTheScriptDoes) {
  auto [game, ada, bram, cleo] = CrewGame{};
  ada.does("christen Night Watch");
  EXPECT_EQ(ada.does("channel leave night watch"), "You leave the Night Watch channel.");
  ada.does("enlist");
  bram.does("crew ahoy");
  EXPECT_THAT(ada.reads(), IsEmpty());
  EXPECT_THAT(ada.does("channel"), HasSubstr("Night Watch left"));
  EXPECT_THAT(ada.does("crew hello"), HasSubstr("channel join Night Watch"));
  ada.does("channel join crew");
  EXPECT_EQ(ada.does("crew hello"), "[Night Watch] Ada: hello");
}

TEST(ScriptChannel, KeepsItsMembersAndItsTitleThroughARestart) {
  auto [game, ada, bram, cleo] = CrewGame{};
  cleo.does("quit");
  ada.does_all({"christen Watch", "enlist cleo"});
  game.restart();
  auto back = game.join("Cleo");
  EXPECT_EQ(back.does("crew ahoy"), "[Watch] Cleo: ahoy");
  back.does("christen");
  EXPECT_EQ(back.does("crew ahoy"), "[crew] Cleo: ahoy");
}

TEST(ScriptChannel, KeepsItsGuestsAndItsPrivateHistoryThroughAnUpgrade) {
  auto [game, ada, bram, cleo] = CrewGame{};
  auto guest = game.join("Guest1");
  guest.does_all({"enlist", "crew ahoy"});
  game.upgrade();
  game.advance(seconds(1));
  game.forget_output();
  EXPECT_EQ(guest.does("crew"), "[crew] Guest1: ahoy");
  EXPECT_EQ(cleo.does("history"), "You have missed nothing.");
}

TEST(ScriptChannel, ListsTheMembersWhoAreInTheGameAndSeen) {
  auto [game, ada, bram, cleo] =
      CrewGame{trying("for _, one in ipairs(crew:members()) do e.actor:tell(one.name) end")};
  EXPECT_THAT(cleo.answer_to("try"), ElementsAre("Ada", "Bram"));
  game.order("grant ada admin");
  ada.does("unseen");
  bram.does("quit");
  cleo.does("enlist");
  EXPECT_THAT(cleo.answer_to("try"), ElementsAre("Cleo"));
}

TEST(ScriptChannel, AnnouncesInTheGamesOwnVoice) {
  auto [game, ada, bram, cleo] = CrewGame{trying("crew:announce('Land ho.')")};
  EXPECT_EQ(cleo.does("try"), "");
  EXPECT_THAT(last_speech_to(ada), testing::FieldsAre("crew", "", "[crew] Land ho."));
  EXPECT_THAT(bram.reads(), ElementsAre("[crew] Land ho."));
}

TEST(ScriptChannel, GivesItsNextMembersNothingOfWhatWasSaidBeforeItClosed) {
  auto [game, ada, bram, cleo] = CrewGame{trying("crew:close() crew:join(e.actor)")};
  bram.does_all({"christen Watch", "crew zebra"});
  cleo.does("try");
  EXPECT_EQ(cleo.does("crew"), "Nothing has been said on that channel lately.");
  EXPECT_EQ(cleo.does("crew ahoy"), "[crew] Cleo: ahoy");
  EXPECT_EQ(bram.does("crew ahoy"), "You are not on that channel.");
}

TEST(ScriptChannel, IsAsItWasAfterAHandlerFails) {
  auto [game, ada, bram, cleo] =
      CrewGame{trying("crew:close() crew:join(e.actor) crew:set { title = 'Mutiny' } error('sunk')")};
  bram.does_all({"christen Watch", "crew ahoy"});
  cleo.does("try");
  EXPECT_THAT(script_log(game), HasSubstr("sunk"));
  EXPECT_EQ(cleo.does("crew"), "You are not on that channel.");
  EXPECT_EQ(bram.does("crew"), "[Watch] Bram: ahoy");
}

TEST(ScriptChannel, TakesBackAMembershipWhoseFeeARestartRefunds) {
  auto [game, ada, bram, cleo] = CrewGame{"zone:command('wages', function(e) e.actor:give_gold(5) end)\n" +
                                          trying("e.actor:take_gold(5) crew:join(e.actor) wait '1m'")};
  cleo.does_all({"wages", "try"});
  EXPECT_EQ(cleo.does("crew ahoy"), "[crew] Cleo: ahoy");
  game.restart();
  EXPECT_EQ(game.join("Cleo").does("crew ahoy"), "You are not on that channel.");
}

TEST(ScriptChannel, CountsAgainstItsZoneUntilItsLastMemberIsGone) {
  auto [game, ada, bram, cleo] =
      CrewGame{trying("e.actor:tell(tostring(channel(e.args):join(e.actor)))"), {.scripts = {.channels = 2}}};
  auto guest = game.join("Guest1");
  EXPECT_EQ(guest.does("try second"), "true");
  ada.does("try third");
  EXPECT_THAT(script_log(game), HasSubstr("the zone a has 2 channels already (limits.channels)"));
  guest.does("quit");
  ada.reads();
  EXPECT_EQ(ada.does("try third"), "true");
}

TEST(ScriptChannel, ThatAFailedHandlerMadeDoesNotCount) {
  auto [game, ada, bram, cleo] =
      CrewGame{trying("channel(e.args):join(e.actor) error('sunk')"), {.scripts = {.channels = 2}}};
  ada.does_all({"try second", "try third"});
  EXPECT_THAT(script_log(game), AllOf(HasSubstr("sunk"), Not(HasSubstr("limits.channels"))));
}

TEST(ScriptChannel, OutlastsAMemberWhoIsDeleted) {
  auto [game, ada, bram, cleo] = CrewGame{};
  game.apply(world::Erased{bram.id, ""});
  ada.reads();
  EXPECT_EQ(ada.does("crew ahoy"), "[crew] Ada: ahoy");
}

TEST(ScriptChannel, OfAConfinedScriptIsItsOwnAndStaysInItsZone) {
  Zones zones = chapel(kCrewScript + trying("e.actor:teleport('b:cell')"));
  zones["b.toml"] = "rooms.cell.exits.out = 'a:nave'";
  zones["b.lua"] = std::string{"-- confined:\n"} + kCrewScript;
  Scenario game{zones, {.start = "a"}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does_all({"enlist", "crew zebra", "try"});
  EXPECT_EQ(ada.does("crew"), "You are not on that channel.");
  ada.does_all({"enlist", "out"});
  bram.does_all({"try", "enlist"});
  ada.reads();
  EXPECT_EQ(bram.does("crew ahoy"), "[crew] Bram: ahoy");
  EXPECT_THAT(ada.reads(), IsEmpty());
}

TEST(ScriptChannel, ShowsNoHistoryToThoseWhoWatchAMembersRun) {
  Zones zones = chapel(R"(
world:on('heard', function(e) e.actor:tell('Splash.') channel('crew'):send(e.actor, '') end)
zone:command('dive', function(e) channel('crew'):join(e.actor) channel('crew'):announce('Zebra.') end))");
  zones["run.toml"] = "kind = 'grid'\nmaze = { shape = 'square', size = [3, 3] }\nrun = { shuffle = 50 }";
  zones["run.lua"] = "world:command('plunge', function(e) e.actor:teleport(zone) end)";
  Scenario game{zones, {.start = "a"}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does_all({"dive", "plunge", "watchers on"});
  bram.types("watch ada");
  game.apply(world::KeysSettled{bram.id, false, {}});
  EXPECT_THAT(ada.does("say hello"), HasSubstr("Zebra."));
  const Lines watched = bram.reads();
  EXPECT_EQ(times(watched, "Splash."), 1);
  EXPECT_EQ(times(watched, "Zebra."), 0);
}

TEST(ScriptChannel, RefusesABadNameOrTitle) {
  EXPECT_THAT(outcome_of("channel('Ch' .. 'at')"), HasSubstr("is one of the game's own channels"));
  EXPECT_THAT(outcome_of("channel('b/crew')"), HasSubstr("with no slash"));
  EXPECT_THAT(outcome_of("channel('crew'):set { titel = 'x' }"), HasSubstr("did you mean \"title\""));
}

TEST(ScriptChannel, HoldsAPetsWordsToBeItsMastersEvenAfterAWait) {
  Zones zones = market_zones();
  zones["radio.toml"] = "rooms.shack = {}";
  zones["radio.lua"] = R"(
world:on('logged_in', function(e) channel('crew'):join(e.actor) end)
world:command('parrot', function(e)
  wait '1s'
  for _, pet in ipairs(e.place:monsters()) do
    if pet.leader == e.actor then channel('crew'):send(pet, e.args) end
  end
end))";
  Scenario game{zones, {.start = "8"}};
  auto ada = game.join("Ada");
  auto troll = game.join("Troll");
  troll.does_all({"class warrior", "do gold 300", "s", "buy otter", "n", "parrot ahoy"});
  EXPECT_THAT(read_within(game, ada, seconds(2)), testing::Contains("[crew] The otter: ahoy"));
  ada.does("report troll rude");
  EXPECT_THAT(game.order("reports 1"), HasSubstr("ahoy"));
  game.order("mute troll");
  troll.does("parrot zebra");
  EXPECT_EQ(times(read_within(game, ada, seconds(2)), "zebra"), 0);
  EXPECT_THAT(troll.reads(), testing::Contains(HasSubstr("An admin has muted you")));
}

TEST(ScriptSpeech, GivesEachListenerTheirSentenceAndAReportTheWords) {
  auto [game, ada, bram, cleo] = CrewGame{};
  EXPECT_EQ(bram.does("mumble zebra"), "You mumble.");
  EXPECT_THAT(last_speech_to(ada), testing::FieldsAre("say", "Bram", "Mrmble."));
  EXPECT_THAT(ada.reads(), ElementsAre("Mrmble."));
  ada.does("report bram rude");
  EXPECT_THAT(game.order("reports 1"), HasSubstr("Bram: zebra"));
}

TEST(ScriptSpeech, IsHeldToIgnoringAndMutes) {
  auto [game, ada, bram, cleo] = CrewGame{};
  ada.does("ignore bram");
  bram.does("mumble zebra");
  EXPECT_THAT(ada.reads(), IsEmpty());
  EXPECT_THAT(cleo.reads(), ElementsAre("Mrmble."));
  game.order("mute bram");
  bram.reads();
  EXPECT_THAT(bram.does("mumble zebra"), HasSubstr("An admin has muted you"));
  EXPECT_THAT(cleo.reads(), IsEmpty());
}

TEST(ScriptSpeech, CanKeepTheSpeakersNameFromAClient) {
  auto [game, ada, bram, cleo] =
      CrewGame{trying("e.actor:address('boo', { { to = crew:members()[1], text = 'A mask says boo.', talker "
                      "= 'A mask' } })")};
  cleo.does("try");
  EXPECT_EQ(last_speech_to(ada).talker, "A mask");
}

TEST(ScriptSpeech, SaysNothingIfOneOfItsLinesIsBad) {
  EXPECT_THAT(outcome_of("e.actor:address('x', { { to = e.actor, text = 'Zebra' }, { text = 'y' } })"),
              AllOf(HasSubstr("\"to\" must be a creature"), Not(HasSubstr("Zebra"))));
}

}  // namespace
}  // namespace riffle::test
