// The channels that scripts make, and speech in a script's own sentences.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/engine/state/script_channels.hpp"
#include "world/play/commands/speech.hpp"
#include "world/scripting/lua/confinement.hpp"
#include "world/scripting/lua/lua_fields.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/script_speech.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kLongestChannelName = 100;

int name_channel(ScriptCall& call) {
  const std::string_view name = call.raw_text(1);
  const bool is_plain =
      printable(name) == name && trimmed(name) == name && name.find('/') == std::string_view::npos;
  if (name.empty() || name.size() > kLongestChannelName || !is_plain)
    call.refuse(1, fmt::format("a name of 1 to {} bytes, with no slash", kLongestChannelName));
  if (is_built_in_channel(call.defs(), name))
    throw ScriptError(
        fmt::format("{} is one of the game's own channels; choose another name", in_quotes(name)));
  const ZoneScript& script = call.script();
  const std::string key = script.is_confined ? fmt::format("{}/{}", script.zone, name) : std::string{name};
  push_handle(call.thread, {.kind = HandleKind::channel, .zone = script.zone, .name = key});
  return 1;
}

/// A change to the call's channel that has nothing in it yet.
change::Channel blank_channel_change(const ScriptCall& call) {
  const std::string key{call.handle().name};
  const ScriptChannel* channel = find_channel(call.world(), key);
  return {.key = key, .zone = channel != nullptr ? channel->zone : call.script().zone};
}

void check_room_for_channel(const ScriptCall& call) {
  if (find_channel(call.world(), call.handle().name) != nullptr) return;
  const ZoneScript& script = call.script();
  if (count_channels_of(call.world(), script.zone) >= script.limits.channels)
    throw ScriptError(fmt::format("the zone {} has {} channels already (limits.channels); close one first",
                                  script.zone, script.limits.channels));
}

/// A channel that this leaves unused is dropped only once the handler has not failed, as its history is then
/// lost.
void note_channel_change(const ScriptCall& call, change::Channel change) {
  call.run().afterwards.emplace_back(
      [&world = call.world(), key = change.key] { drop_channel_if_unused(world, key); });
  call.journal().note({std::move(change)});
}

int add_channel_member(ScriptCall& call) {
  Thing& player = call.character(2);
  change::Channel change = blank_channel_change(call);
  if (is_on_channel(player, change.key)) return call.give_truth(false);
  check_room_for_channel(call);
  join_channel(call.world(), change.key, change.zone, player);
  change.joined = player.character->id;
  note_channel_change(call, std::move(change));
  return call.give_truth(true);
}

int remove_channel_member(ScriptCall& call) {
  Thing& player = call.character(2);
  change::Channel change = blank_channel_change(call);
  if (!is_on_channel(player, change.key)) return call.give_truth(false);
  leave_channel(call.world(), change.key, player);
  change.left = {player.character->id};
  note_channel_change(call, std::move(change));
  return call.give_truth(true);
}

int has_channel_member(ScriptCall& call) {
  const std::optional<Handle> who = handle_at(call.thread, 2);
  const bool is_monster = who && who->kind == HandleKind::creature && !call.creature(2).is_player();
  return call.give_truth(!is_monster && is_on_channel(call.character(2), call.handle().name));
}

int list_channel_members(ScriptCall& call) {
  std::vector<Thing*> members;
  if (const ScriptChannel* channel = find_channel(call.world(), call.handle().name))
    members = members_in_game(call.world(), *channel);
  std::erase_if(members, [&](const Thing* member) {
    return is_unseen_staff(*member) ||
           find_thing(call.run(), {.kind = HandleKind::creature, .thing = member->id}) == nullptr;
  });
  return call.give_all(members);
}

std::string title_of_channel(const ScriptCall& call) {
  const ScriptChannel* channel = find_channel(call.world(), call.handle().name);
  return channel != nullptr ? channel->title : "";
}

/// An empty title is none.
void retitle_channel(const ScriptCall& call, std::string title) {
  change::Channel change = blank_channel_change(call);
  change.has_new_title = true;
  change.old_title = title_of_channel(call);
  if (title == change.old_title) return;
  check_room_for_channel(call);
  set_channel_title(call.world(), change.key, change.zone, std::move(title));
  note_channel_change(call, std::move(change));
}

int set_channel_fields(ScriptCall& call) {
  const LuaFields fields{call, 2, "a channel", {"title"}};
  if (!fields.has("title")) return 0;
  const std::string title{fields.is_false("title") ? "" : trimmed(fields.string("title"))};
  if (title.size() > kLongestChannelName)
    fields.refuse("title", fmt::format("at most {} bytes long", kLongestChannelName));
  retitle_channel(call, title);
  return 0;
}

int close_whole_channel(ScriptCall& call) {
  World& world = call.world();
  change::Channel change = blank_channel_change(call);
  const ScriptChannel* channel = find_channel(world, change.key);
  if (channel == nullptr) return 0;
  retitle_channel(call, "");
  change.left.assign(channel->members.begin(), channel->members.end());
  for (const CharacterId id : change.left) leave_channel(world, change.key, *world.player(id));
  // The handler may go on to fill it anew, and those members must not read what the old ones said.
  call.run().afterwards.emplace_back(
      [&world, key = change.key, last = world.remarks] { forget_history_up_to(world, key, last); });
  note_channel_change(call, std::move(change));
  return 0;
}

}  // namespace

std::vector<Member> channel_members() {
  using Form = Member::Form;
  constexpr HandleKinds kChannel{HandleKind::channel};
  constexpr HandleKinds kCreatures{HandleKind::creature};
  return {
      {{},
       Form::query,
       "channel",
       "name: string",
       "Channel",
       "The [channel](channels.md) of that name, which all scripts share. A confined script has its own.",
       name_channel},
      {kChannel, Form::property, "name", "", "string", "As it was given to `channel`.",
       [](ScriptCall& call) { return call.give_text(name_in_channel_key(call.handle().name)); }},
      {kChannel, Form::property, "title", "", "string",
       "What players see, which is its name unless one is set.",
       [](ScriptCall& call) {
         return call.give_text(shown_name_of_channel(call.world(), call.handle().name));
       }},
      {kChannel, Form::taking, "join", "who: Creature|Character", "boolean",
       "Makes a player a member, which is saved. False if they were one already.", add_channel_member},
      {kChannel, Form::taking, "leave", "who: Creature|Character", "boolean",
       "Takes a player off it. False if they were no member.", remove_channel_member},
      {kChannel, Form::query, "has", "who: Creature|Character", "boolean", "Whether they are a member.",
       has_channel_member},
      {kChannel, Form::query, "members", "", "Creature[]", "Those who are in the game.",
       list_channel_members},
      {kChannel, Form::taking, "set", "fields: table", "",
       "Sets its `title`, which is shown in place of its name. False takes the title away.",
       set_channel_fields},
      {kChannel, Form::telling, "send", "author: Creature, text: string", "boolean, string?",
       "A member or a monster speaks on it, under mutes, pacing, ignoring, history and reports. A refusal is "
       "shown to the author, and returned after false. Empty text shows them the history.",
       send_on_channel},
      {kChannel, Form::telling, "announce", "text: Text", "",
       "Tells its members something in the game's own voice, which nobody can mute or ignore.",
       announce_to_channel},
      {kChannel, Form::taking, "close", "", "",
       "Takes everyone off it, and forgets its title and its history.", close_whole_channel},
      {kCreatures, Form::telling, "address", "words: string, lines: table", "boolean, string?",
       "It speaks in the script's sentences, under mutes, pacing, ignoring and reports. `lines` is a list of "
       "`{ to = Creature, text = Text }`, and a report quotes `words`. A refusal is returned after false, "
       "and "
       "is not shown.",
       address_listeners},
      {kCreatures, Form::telling, "may_emote", "deed: string", "boolean, string?",
       "Whether it could act this out, as the `before` handlers of `emoted` decide. A refusal is returned "
       "after false, and is not shown.",
       ask_to_emote},
  };
}

}  // namespace riffle::world
