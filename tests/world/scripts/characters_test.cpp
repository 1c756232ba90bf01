// Players by their lasting ids, and what scripts hear of renames and deletions.

#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {
namespace {

constexpr const char* kRegister = R"(local book, heard = store 'book', store 'heard'
local function signer() return world:character(book:get('signer')) end
zone:command('sign', function(e) book:set('signer', e.actor.uid) end)
zone:command('signer', function(e) e.actor:tell(signer() and signer().name or 'nobody') end)
zone:command('heard', function(e)
  for _, row in ipairs(heard:range()) do e.actor:tell(row.value) end
end)
local function note(e, text)
  heard:set(heard.count, (e.uid == book:get('signer') and 'signer ' or 'other ') .. text)
end
zone:on('deleted', function(e) note(e, 'deleted ' .. tostring(e.name)) end)
zone:on('renamed', function(e) note(e, e.text .. ' became ' .. e.name) end)
)";

/// Bo has signed the book.
class Characters : public testing::Test {
 protected:
  Characters() { bo.does("sign"); }

  std::string tried(const std::string& body) {
    game.reload(chapel(kRegister + trying(body)));
    ada.reads();
    const std::string read = ada.does("try");
    return read + script_log(game);
  }
  void delete_bo() { game.apply(world::Erased{bo.id, "Goodbye."}); }
  std::string asked(const std::string& line) {
    game.advance(world::seconds(1));
    ada.reads();
    return ada.does(line);
  }

  Scenario game{chapel(kRegister), {}};
  Scenario::Player ada = game.join("Ada");
  Scenario::Player bo = game.join("Bo");
};

TEST_F(Characters, AreFoundWhileAwayAfterARestart) {
  game.restart();
  EXPECT_EQ(game.join("Ada").does("signer"), "Bo");
}

TEST_F(Characters, AreFoundByNameInAnyCase) {
  bo.does("quit");
  EXPECT_EQ(tried("e.actor:tell(tostring(world:character_named('bO') == signer()))"), "true");
}

TEST_F(Characters, AreNotFoundByWhatIsNoUid) {
  EXPECT_EQ(
      tried(
          "e.actor:tell(tostring(world:character('Bo') or world:character('') or world:character('uid01')))"),
      "nil");
}

TEST_F(Characters, HaveACreatureOnlyWhileInTheGame) {
  EXPECT_EQ(tried("e.actor:tell(tostring(signer().player))"), "Bo");
  bo.does("quit");
  EXPECT_EQ(asked("try"), "nil");
}

TEST_F(Characters, KeepTheirUidThroughARename) {
  game.apply(world::Renamed{bo.id, "Grub"});
  EXPECT_EQ(asked("signer"), "Grub");
  EXPECT_EQ(asked("heard"), "signer Bo became Grub");
}

TEST_F(Characters, AreNobodyOnceDeleted) {
  delete_bo();
  EXPECT_EQ(asked("signer"), "nobody");
}

TEST_F(Characters, AreHeardOfOnceWhenDeleted) {
  delete_bo();
  game.restart();
  ada = game.join("Ada");
  EXPECT_EQ(asked("heard"), "signer deleted Bo");
}

TEST_F(Characters, AreHeardOfLaterByAScriptThatWasAbsent) {
  game.reload({{"a.toml", kChapel}});
  delete_bo();
  game.reload(chapel(kRegister));
  EXPECT_EQ(asked("heard"), "signer deleted nil");
}

TEST_F(Characters, AreHeardOfAgainByAScriptThatFailedAndWasMended) {
  game.reload(chapel("zone:on('deleted', function() error('no') end)"));
  delete_bo();
  game.reload(chapel(kRegister));
  EXPECT_EQ(asked("heard"), "signer deleted nil");
}

TEST_F(Characters, WhoAreGuestsAreDeletedWhenTheyLeave) {
  game.join("Guest1").does_all({"sign", "quit"});
  EXPECT_EQ(asked("heard"), "signer deleted Guest1");
}

TEST_F(Characters, WhoAreGuestsAreDeletedByARestart) {
  game.join("Guest1").does("sign");
  game.restart();
  ada = game.join("Ada");
  EXPECT_EQ(asked("heard"), "signer deleted nil");
}

TEST_F(Characters, WhoAreGuestsOutlastAnUpgrade) {
  game.join("Guest1").does("sign");
  game.upgrade();
  EXPECT_EQ(asked("heard"), "");
  EXPECT_EQ(asked("signer"), "Guest1");
}

TEST_F(Characters, WhomAConfinedScriptNeverMetAreNoNewsToIt) {
  game.reload(chapel(std::string{"-- confined:\n"} + kRegister));
  game.apply(world::Erased{game.join("Cy").id, "Goodbye."});
  delete_bo();
  EXPECT_EQ(asked("heard"), "signer deleted Bo");
}

TEST_F(Characters, HaveTheirVarsWrittenWhileAway) {
  bo.does("quit");
  tried("if e.actor.name == 'Ada' then signer().vars.owed = 3 else e.actor:tell(e.actor.vars.owed) end");
  game.restart();
  EXPECT_EQ(game.join("Bo").does("try"), "3");
}

TEST_F(Characters, WhoAreAwayAreBeyondAConfinedScript) {
  game.reload(chapel(std::string{"-- confined:\n"} + kRegister + trying("signer().vars.owed = 3")));
  bo.does("quit");
  ada.does("try");
  EXPECT_THAT(script_log(game), HasSubstr("cannot reach a player who is not in it"));
}

TEST_F(Characters, AreNotifiedAtOnceInTheGame) {
  tried("signer():notify('Your lot is sold.')");
  EXPECT_THAT(bo.reads(), testing::Contains("Your lot is sold."));
  EXPECT_EQ(bo.does("mail"), "You have no mail.");
}

TEST_F(Characters, AreNotifiedByALetterWhileAway) {
  bo.does("quit");
  tried("signer():notify('Your lot is sold.')");
  game.restart();
  EXPECT_THAT(game.join("Bo").does("mail"), HasSubstr("Your lot is sold."));
}

TEST_F(Characters, GetNoLetterFromAHandlerThatFails) {
  tried("signer():mail('Your lot is sold.') error('no')");
  bo.reads();
  EXPECT_EQ(bo.does("mail"), "You have no mail.");
}

TEST_F(Characters, StillGetMailFromPlayersAfterAFloodOfLettersFromAScript) {
  tried("for count = 1, 40 do signer():mail('Letter ' .. count) end");
  EXPECT_EQ(ada.does("mail bo hello"), "Your letter to Bo is sent.");
}

TEST_F(Characters, AreKnownToBeMutedAndToIgnore) {
  bo.does("ignore ada");
  game.order("mute bo");
  EXPECT_EQ(
      tried(
          "e.actor:tell(tostring(signer().is_muted and signer():ignores(e.actor) and not e.actor.is_muted))"),
      "true");
}

TEST(ScriptStart, IsHeardAtBootAndWhenAReloadChangesTheScript) {
  const std::string script =
      "world:on('loaded', function() zone.vars.starts = (zone.vars.starts or 0) + 1 end)\n" +
      trying("e.actor:tell(zone.vars.starts)");
  Scenario game{chapel(script), {}};
  auto ada = game.join("Ada");
  for (const std::string& reloaded : {script, script + "-- changed"}) {
    game.advance(world::seconds(1));
    game.reload(chapel(reloaded));
  }
  game.advance(world::seconds(1));
  ada.reads();
  EXPECT_EQ(ada.does("try"), "2");
}

}  // namespace
}  // namespace riffle::test
