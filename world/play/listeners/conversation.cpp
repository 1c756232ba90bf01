#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/views.hpp"
#include "world/language/nouns.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/listeners/listeners.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

/// Says what could be asked, so that nobody has to guess. Returns whether there is anything.
bool list_topics(World& world, const Thing& asker, const Thing& monster, bool with_example) {
  const std::vector<std::string> topics = topics_of(world, asker, monster);
  if (topics.empty()) return false;
  std::vector<Text> marked;
  for (const std::string& topic : topics) marked.emplace_back(fmt::format("[{}]", topic), Color::bright_cyan);
  Text line = worded_in<"talk.topics", "You could ask about {topics}.">(Color::plain,
                                                                        colored_and_joined_by_or(marked));
  if (with_example) {
    const std::string key = monster.monster->key;
    const std::vector<std::string> name = keywords_of(name_shown_to(world, asker, monster));
    line.add(" " + worded<"talk.example", "Try: {!ask} {monster} about {topic}">(
                       name.empty() ? key.substr(key.find(':') + 1) : name.back(), topics.front()),
             Color::gray);
  }
  tell(world, asker.id, std::move(line));
  return true;
}

class Conversation final : public ListenerOf<Conversation> {
 public:
  static void on(World& world, const TalkedTo& talk) {
    const Thing* asker = world.things.find(talk.actor);
    const Thing* monster = world.things.find(talk.monster);
    if (asker == nullptr || monster == nullptr) return;
    if (!list_topics(world, *asker, *monster, true) && !world.chain.is_answered)
      tell(world, talk.actor,
           worded<"talk.nothing_to_say", "{Monster:the} has nothing to say to you.">(
               name_shown_to(world, *asker, *monster)));
  }

  static void on(World& world, const Asked& asked) {
    const Thing* asker = world.things.find(asked.actor);
    const Thing* monster = world.things.find(asked.monster);
    if (world.chain.is_answered || asker == nullptr || monster == nullptr) return;
    tell(world, asked.actor,
         worded<"talk.nothing_about_that", "{Monster:the} has nothing to say about that.">(
             name_shown_to(world, *asker, *monster)));
    list_topics(world, *asker, *monster, false);
  }
};

}  // namespace

std::unique_ptr<Listener> conversation_listener() { return std::make_unique<Conversation>(); }

}  // namespace riffle::world
