
#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/goal_view.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

/// Others hear the question, and it is not limited as speech is.
constexpr std::size_t kLongestTopic = 60;

Result talk(const Call& call) {
  const std::vector<Thing*> near =
      only(creatures_at_hand(call.actor), [](const Thing& thing) { return thing.monster != nullptr; });
  // With "about" first, it is whoever is nearest.
  const std::vector<std::string_view> words = split_words(call.args);
  const auto link =
      std::ranges::find_if(words, [](std::string_view word) { return small_word<"about">.has(word); });
  const std::size_t about =
      link == words.end() ? std::string::npos : static_cast<std::size_t>(link->data() - call.args.data());
  const std::string_view whom =
      without_leading(trimmed(call.args.substr(0, about)), {small_word<"to">, small_word<"with">});
  if (whom.empty() && near.empty())
    return refused(worded<"talk.nobody_beside",
                          "There is nobody beside you to talk to. To speak to players, {!say} something.">());

  const Chosen chosen =
      whom.empty() ? Chosen{.picks = {{near.front()}}} : choose(whom, near, {{kNoneBeside}});
  if (!chosen) return refused(chosen.why_not);
  std::string_view topic = about == std::string::npos ? "" : trimmed(call.args.substr(about + link->size()));
  topic = topic.substr(0, topic.find_last_not_of("?.!") + 1);
  if (topic.size() > kLongestTopic) return refused(worded<"talk.topic_too_long", "Ask in fewer words.">());
  return topic.empty() ? call.attempt(Talk{call.actor, chosen.one()})
                       : call.attempt(Ask{call.actor, chosen.one(), topic});
}

}  // namespace

std::vector<Command> adventuring_commands() {
  return {
      {.name = "goal",
       .help = "See the aim of this adventure, and how far you have got.",
       .run =
           [](const Call& call) {
             const Text statement = goal_statement(call.world, call.actor);
             return call.reply(statement.empty() ? Text{worded<"goal.none_here", "There is no goal here.">()}
                                                 : statement);
           }},
      {.name = "talk",
       .aliases = {"ask"},
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "talk [PERSON] [about TOPIC]",
       .help = "Talk to someone beside you who is not a player. You are told what you could ask them about.",
       .run = talk},
  };
}

}  // namespace riffle::world
