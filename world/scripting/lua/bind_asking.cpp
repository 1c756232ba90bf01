// Questions to a player, and the reading of what a player has typed.

#include <fmt/format.h>

#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/asking.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

int put_question(const ScriptCall& call, Question question) {
  HandlerRun& run = call.run();
  const Thing& player = call.creature();
  if (!is_online(player)) call.refuse(1, "a player");
  if (run.handler.kind == Handler::Kind::before)
    throw ScriptError("a before handler cannot ask, since the deed waits for its answer");
  if (visit_of(player).questions.size() >= kMostOpenQuestions)
    throw ScriptError(fmt::format("this player has {} questions to answer already", kMostOpenQuestions));
  run.question = std::move(question);
  run.asked = player.id;
  return kYield;
}

int ask_for_line(ScriptCall& call) { return put_question(call, {.prompt = call.prose(2).chars}); }

int ask_for_choice(ScriptCall& call) {
  Question question{.kind = Question::Kind::choice, .prompt = call.prose(2).chars};
  const std::size_t count = lua_istable(call.thread, 3) ? lua_rawlen(call.thread, 3) : 0;
  if (count == 0 || count > kMostOptions)
    call.refuse(3, fmt::format("a list of 1 to {} options", kMostOptions));
  for (std::size_t position = 1; position <= count; ++position) {
    lua_rawgeti(call.thread, 3, static_cast<lua_Integer>(position));
    const int top = lua_gettop(call.thread);
    const std::string& option = question.options.emplace_back(call.line(top));
    if (option.empty() || option.size() > kLongestAnswerBytes)
      call.refuse(top, fmt::format("options of 1 to {} bytes", kLongestAnswerBytes));
    lua_pop(call.thread, 1);
  }
  return put_question(call, std::move(question));
}

int ask_for_text(ScriptCall& call) {
  Question question{.kind = Question::Kind::text};
  if (call.has(2)) question.text = call.prose(2).chars;
  if (call.has(3)) question.prompt = call.prose(3).chars;
  if (question.text.size() > kLongestEditedBytes)
    call.refuse(2, fmt::format("a text of at most {} bytes", kLongestEditedBytes));
  return put_question(call, std::move(question));
}

Chosen chosen_for_script(const ScriptCall& call, const Thing& seeker, std::string_view words) {
  const std::string_view among = call.has(3) ? call.raw_text(3) : "reach";
  const auto choose_from = [&](std::vector<Thing*> things, Wording missing) {
    std::erase_if(things, [](const Thing* thing) { return is_unseen_staff(*thing); });
    return choose(words, things, {{missing}});
  };
  if (among == "carried") return choose_carried(seeker, words, {{kNoneCarried}});
  if (among == "here") return choose_from(things_lying_by(seeker), kNoneHere);
  if (among == "reach") return choose_from(things_within_reach(seeker), kNoneHere);
  if (among == "creatures") return choose_from(creatures_at_hand(seeker), kNoneHere);
  if (among == "sight") return choose_from(things_in_sight(seeker), kNoneHere);
  call.refuse(3, R"(one of "carried", "here", "reach", "creatures" and "sight")");
}

int give_nothing_named(const ScriptCall& call) {
  call.give_nil();
  return 1 + call.give_text(worded<"script.nothing_named", "Say which one you mean.">());
}

int find_by_words(ScriptCall& call) {
  const std::string words = call.line(2);
  const SeenBy seen{call.world(), call.creature()};
  const Chosen chosen = chosen_for_script(call, call.creature(), words);
  if (words.empty()) return give_nothing_named(call);
  if (chosen) return call.give(&chosen.one());
  call.give_nil();
  return 1 + call.give_text(chosen.why_not);
}

/// For the value on top of the stack, which is a name or the handle of a thing.
Candidate candidate_on_top(const ScriptCall& call) {
  const int top = lua_gettop(call.thread);
  if (lua_type(call.thread, top) != LUA_TSTRING) return candidate_for(call.thing(top));
  const std::string name = call.line(top);
  return {.name = name, .keywords = keywords_of(name)};
}

int pick_by_words(ScriptCall& call) {
  constexpr int kPriceOfACandidate = 40;
  constexpr Wording kNoneOffered =
      wording<"script.none_offered", "There is no {words|empty=such thing|{words}} to choose.">;
  const std::string words = call.line(2);
  if (!lua_istable(call.thread, 3)) call.refuse(3, "a list of items, creatures or names");
  if (words.empty()) return give_nothing_named(call);

  const SeenBy seen{call.world(), call.creature()};
  std::vector<Candidate> candidates;
  for (lua_Integer position = 1; lua_rawgeti(call.thread, 3, position) != LUA_TNIL; ++position) {
    spend(call.thread, kPriceOfACandidate);
    candidates.push_back(candidate_on_top(call));
    lua_pop(call.thread, 1);
  }
  const Selection selection = select(words, candidates, {kNoneOffered, Stakes::costly});
  if (selection) return call.give_number(static_cast<std::int64_t>(selection.one()) + 1);
  call.give_nil();
  return 1 + call.give_text(selection.why_not);
}

}  // namespace

std::vector<Member> asking_members() {
  using Form = Member::Form;
  constexpr HandleKinds kCreatures{HandleKind::creature};
  return {
      {kCreatures, Form::query, "find", "words: string, among?: string", "Item|Creature|nil, string?",
       "What these words name to it, by the game's grammar, or else nil and the refusal. `among` is "
       "`\"carried\"`, `\"here\"`, `\"reach\"` (both of those, and the default), `\"creatures\"` or "
       "`\"sight\"`.",
       find_by_words},
      {kCreatures, Form::query, "pick", "words: string, options: table", "integer?, string?",
       "The position of what these words name in a list of items, creatures or names, by the game's grammar, "
       "or else nil and the refusal.",
       pick_by_words},
      {kCreatures, Form::asking, "ask", "question: Text", "string",
       "Waits for a player's next line, and gives that.", ask_for_line},
      {kCreatures, Form::asking, "choose", "question: Text, options: string[]", "string, integer",
       "Waits for a player to pick one of the options, and gives it and its position.", ask_for_choice},
      {kCreatures, Form::asking, "edit", "text?: string, question?: Text", "string",
       "Waits for a player to add lines to the text or to write it anew, and gives the result.",
       ask_for_text},
  };
}

}  // namespace riffle::world
