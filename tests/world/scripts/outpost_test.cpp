// A small game with commands, words and a character creation of its own, played from start to end.

#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* kOutpostZone = R"(
entrance = 'lock'
spawn = [{ item = 'drill', at = 'lock' }]
words = { gold = ['token', 'tokens'], health = 'Pulse', hidden = ['mana'] }
commands = { remove = ['throw'], names = { get = ['fetch', 'get'], stop = ['halt'], alias = ['macro'] } }
rooms.lock = { title = 'The Airlock' }
items.drill = { name = 'an ice drill', heft = 7 }
help = [{ words = ['drop'], text = 'Things fall slowly here.' }]
)";

constexpr const char* kOutpostScript = R"(
world:on('created', function(e)
  e.actor.vars.trade = e.actor:choose('Your trade?', { 'miner', 'medic' })
  e.actor.vars.tag = e.actor:ask('Your tag?')
end)
world:command { 'permit', aliases = { 'id' }, group = 'Outpost', help = 'Show your permit.',
  run = function(e) e.actor:tell('Permit: ' .. e.actor.vars.tag) end }
world:command('score', function(e) e:proceed() e.actor:tell('Trade: ' .. e.actor.vars.trade) end)
world:command('assay', function(e)
  local item, why_not = e.actor:find(e.args, 'carried')
  e.actor:tell(item and (item.name .. ': ' .. item.heft) or why_not)
end)
world:command('diary', function(e)
  e.actor.vars.diary = e.actor:edit(e.actor.vars.diary)
  e.actor:tell('Kept: ' .. e.actor.vars.diary)
end)
)";

}  // namespace

class Outpost : public testing::Test {
 protected:
  Outpost() { ada.does_all({"med", "Frost"}); }

  Scenario game{Zones{{"a.toml", kOutpostZone}, {"a.lua", kOutpostScript}}, {}};
  Scenario::Player ada = game.join("Ada");
};

TEST_F(Outpost, HasACommandOfItsOwn) {
  EXPECT_EQ(ada.does("id"), "Permit: Frost");
  EXPECT_EQ(ada.does("perm"), "Permit: Frost");
}

TEST_F(Outpost, HasAScoreInItsOwnWords) {
  EXPECT_THAT(ada.does("score"), AllOf(HasSubstr("Pulse: 20/20   Tokens: 0"), HasSubstr("Trade: medic")));
}

TEST_F(Outpost, NamesThingsForItsScript) {
  EXPECT_THAT(ada.does("assay drill"), StartsWith("You carry no"));
  ada.does("fetch drill");
  EXPECT_EQ(ada.does("assay dri"), "an ice drill: 7");
}

TEST_F(Outpost, KeepsADiary) {
  ada.does_all({"diary", "Cold."});
  EXPECT_EQ(ada.does("."), "Kept: Cold.");
}

TEST_F(Outpost, ListsOnlyWhatItHas) {
  const std::string help = ada.does("help");
  EXPECT_THAT(help, AllOf(HasSubstr(" fetch"), HasSubstr(" permit"), HasSubstr(" naming")));
  for (const char* word :
       {" get", " throw", " cast", " spells", " zap", " cards", " keep", " watch", " buy", " dungeons"})
    EXPECT_THAT(help, Not(HasSubstr(word)));
}

TEST_F(Outpost, StillAnswersACommandThatItHasNoUseFor) {
  EXPECT_THAT(ada.does("spells"), Not(HasSubstr("no command")));
  EXPECT_THAT(ada.does("spelsl"), AllOf(HasSubstr("no command"), Not(HasSubstr("spells"))));
}

TEST_F(Outpost, HasNoRemovedCommandAndNoOldWordOfARenamedOne) {
  for (const char* line : {"throw drill", "help throw", "take drill"})
    EXPECT_THAT(ada.does(line), StartsWith("There is no command"));
}

TEST_F(Outpost, ExplainsARenamedCommandByItsNewWords) {
  EXPECT_THAT(ada.does("help get"), AllOf(StartsWith("Usage: fetch "), HasSubstr("Also: get.")));
  EXPECT_THAT(ada.does("help naming"), HasSubstr("fetch 2.sword"));
}

TEST_F(Outpost, HasItsOwnHelpForABuiltInCommand) {
  EXPECT_EQ(ada.does("help drop"), "Things fall slowly here.");
}

TEST_F(Outpost, EmptiesTheQueueByItsOwnWord) {
  for (const char* line : {"wait", "wait", "wait", "halt"}) ada.types(line);
  EXPECT_EQ(game.game().queued(ada.id), 0);
}

TEST_F(Outpost, KeepsAPasswordOutOfARenamedAlias) {
  EXPECT_THAT(ada.does("macro in connect Ada sesame"), HasSubstr("would leave a password"));
}

}  // namespace riffle::test
