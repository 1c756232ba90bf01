#include "world/play/commands/engine_topics.hpp"

#include "world/base/words.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

struct EngineTopic {
  WordList name;
  std::string_view command;  ///< A game that does not offer this command has no need of the topic.
  Wording text;              ///< Its first line is the title. What a player types is between backticks.
};

constexpr auto kEngineTopics = std::to_array<EngineTopic>({
    {word_list<"help.topics.aliases.name", "aliases">, "alias",
     wording<"help.topics.aliases.text",
             "Aliases\n"
             "`{!alias} stash {!put} $1 in sack; {!inventory}` makes `stash torch` do both. `{!alias}` lists "
             "yours, and `{!unalias}` forgets one.\n"
             "  $1 to $9   one word of what you type after the alias\n"
             "  $*         all of it\n"
             "  $$         a dollar sign\n"
             "The words after the last one used go at the end. An alias cannot use another, or hold a "
             "password.">},
    {word_list<"help.topics.dungeons.name", "dungeons">, "keys",
     wording<"help.topics.dungeons.text",
             "Dungeons\n"
             "A dungeon is a grid, seen from above. Nothing in it moves until you do, so take your time.\n"
             "  @   you, or another player     - |   wall        .   floor\n"
             "  A   any letter is a monster    +     doorway     #   passage\n"
             "  *   {@gold}                       < >   stairs      ^   a trap\n"
             "  )   a weapon                   ]     armor       !   a potion or scroll\n"
             "  =   a locked door\n"
             "Type `{!keys}` for the full screen, where each key acts at once. Otherwise, type `h j k l` and "
             "Enter to go left, down, up and right.\n"
             "Walk into a monster to attack it, or `{!fight}` the nearest. `{!explore}` walks for you, "
             "`{!rest}` heals you, and `{!travel} >` takes you to stairs that you have seen.">},
    {word_list<"help.topics.groups.name", "groups">, "group",
     wording<"help.topics.groups.text",
             "Groups\n"
             "`{!group} NAME` invites a player, or accepts. A group shares its adventures, its kills and "
             "their experience, and lasts until you `{!group} leave`.\n"
             "`{!gtell}` speaks to it. Its leader can `{!group} expel NAME`, or hand on the lead with "
             "`{!group} leader NAME`.\n"
             "`{!follow} NAME` takes you along with someone, across dungeons and down stairs. `{!travel} "
             "NAME` finds a friend on your level.\n"
             "`{!followers} off` sheds all who are not in your group. What you kill is yours and your "
             "group's to loot for a minute.">},
    {word_list<"help.topics.naming.name", "naming">, "get",
     wording<"help.topics.naming.text",
             "Naming things\n"
             "Any word of a name will do, or the start of one. A whole name beats a word, and a word beats a "
             "start. If a wrong guess would cost you something, you are asked which you mean.\n"
             "  `{!get} 2.sword`, `{!get} second sword`    the second one\n"
             "  `{!drop} 3 arrows`, `{!drop} 25 {@gold}`      that many\n"
             "  `{!get} swords`, `{!get} all.sword`        every sword\n"
             "  `{!get} all`, `{!get} all from sack`       everything\n"
             "A command with words left over is refused, and nothing happens.">},
});

std::string markup_of_topic(std::string_view text) {
  std::string markup = "{bright_cyan}";
  bool is_in_title = true;
  bool is_in_backticks = false;
  for (const char letter : text) {
    if (letter == '`') {
      is_in_backticks = !is_in_backticks;
      markup += is_in_backticks ? "{green}" : "{plain}";
      continue;
    }
    if (letter == '\n' && std::exchange(is_in_title, false)) markup += "{plain}";
    if (letter == '{') markup += letter;
    markup += letter;
  }
  return markup;
}

}  // namespace

std::vector<NamedTopic> general_topics(const World& world, const CommandSet& commands) {
  std::map<std::string, NamedTopic> by_word;
  for (const auto& [name, text] : world.settings.texts.help_topics)
    by_word.emplace(folded(name), NamedTopic{name, {folded(name)}, [&markup = text] { return markup; }});
  for (const auto& [pack_name, pack] : world.defs->packs) {
    for (const std::string& name : pack->topics) {
      const HelpTopic* page = world.defs->rules.help.at(folded(name)).get();
      by_word.emplace(folded(name), NamedTopic{name, {folded(name)}, [page] { return page->text; }});
    }
  }
  for (const EngineTopic& topic : kEngineTopics) {
    if (!commands.is_offered(*commands.named(topic.command))) continue;
    const std::string name{topic.name.shown()};
    by_word.emplace(folded(name), NamedTopic{name, topic.name.accepted(),
                                             [&topic] { return markup_of_topic(topic.text()); }});
  }
  std::vector<NamedTopic> topics;
  for (auto& [word, topic] : by_word) topics.push_back(std::move(topic));
  return topics;
}

}  // namespace riffle::world
