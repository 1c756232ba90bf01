#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/engine/state/uids.hpp"
#include "world/play/commands/mail.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/confinement.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/tidings.hpp"

// Players by their lasting ids, whether they are in the game or away.

namespace riffle::world {
namespace {

/// Null for a monster.
Thing* player_asked_of(const ScriptCall& call) {
  const bool is_monster = call.handle().kind == HandleKind::creature && !call.creature().is_player();
  return is_monster ? nullptr : &call.character();
}

int give_character(ScriptCall& call, const Thing* player) {
  push_character(call.thread, player);
  return 1;
}

int uid_of_player(ScriptCall& call) {
  const Handle handle = call.handle();
  const bool is_character = handle.kind == HandleKind::character;
  const Thing* player =
      is_character ? find_character(call.run(), handle) : call.world().things.find_even_if_gone(handle.thing);
  if (player == nullptr || !player->is_player())
    return is_character ? call.give_text(handle.name) : call.give_nil();
  note_acquaintance(call.world(), call.script(), *player);
  return call.give_text(uid_of(player->character->id));
}

int character_by_uid(ScriptCall& call) {
  const Thing* player = call.has(2) ? call.world().player(id_in_uid(call.raw_text(2))) : nullptr;
  return give_character(call, player);
}

int character_by_name(ScriptCall& call) {
  const auto& names = call.world().names;
  const auto found = names.find(folded(call.line(2)));
  return give_character(call, found != names.end() ? found->second : nullptr);
}

/// To a script, one whom it cannot perceive is as good as away.
bool is_present_to(const HandlerRun& run, const Thing& player) {
  const bool is_unseen = is_unseen_staff(player) && player.id != run.actor;
  return player.place() && !is_unseen && can_perceive(run, player) && !run.journal.has_lost(player);
}

int creature_of_character(ScriptCall& call) {
  const Thing& player = call.character();
  return call.give(is_present_to(call.run(), player) ? &player : nullptr);
}

int does_ignore(ScriptCall& call) {
  const Thing* listener = player_asked_of(call);
  if (listener == nullptr) return call.give_truth(false);
  if (call.handle(2).kind == HandleKind::creature)
    return call.give_truth(ignores(call.world(), *listener, call.creature(2)));
  return call.give_truth(ignores(call.world(), *listener, call.character(2).character->id));
}

int is_muted_now(ScriptCall& call) {
  const bool is_creature = call.handle().kind == HandleKind::creature;
  const Thing* author = is_creature ? author_of(call.world(), call.creature()) : &call.character();
  if (author == nullptr) return call.give_truth(false);
  const bool is_silent_guest = author->character->guest && call.world().settings.silent_guests;
  return call.give_truth(is_silent_guest || mute_on(call.world(), *author).has_value());
}

bool is_reading(const Thing& player) { return is_online(player) && connection_of(player).is_up; }

enum class Errand : std::uint8_t { mail, notify };

/// It goes out when the handler ends or waits, so that one which fails announces nothing that was undone.
template <Errand kErrand>
int send_word(ScriptCall& call) {
  constexpr std::size_t kLongestLetter = 1000;
  std::string text = call.line(2);
  if (text.empty() || text.size() > kLongestLetter)
    call.refuse(2, fmt::format("a text of 1 to {} bytes", kLongestLetter));
  call.run().afterwards.emplace_back([&world = call.world(), id = call.character().character->id,
                                      sender = call.defs().zone(call.script().zone)->name,
                                      text = std::move(text)] {
    Thing* player = world.player(id);
    if (player == nullptr) return;
    if (player->character->guest || (kErrand == Errand::notify && is_reading(*player))) {
      tell(world, *player, text);
    } else {
      send_notice(world, *player, sender, text);
    }
  });
  return 0;
}

}  // namespace

std::vector<Member> character_members() {
  using Form = Member::Form;
  constexpr HandleKinds kWorld{HandleKind::world};
  constexpr HandleKinds kCreatures{HandleKind::creature};
  constexpr HandleKinds kCharacters{HandleKind::character};
  constexpr HandleKinds kBoth{HandleKind::creature, HandleKind::character};
  return {
      {kWorld, Form::query, "character", "uid?: string", "Character?",
       "A player, in the game or away. Nil once they are deleted.", character_by_uid},
      {kWorld, Form::query, "character_named", "name: string", "Character?", "The same, by their whole name.",
       character_by_name},

      {kCreatures, Form::property, "character", "", "Character?",
       "A player's handle that stays good while they are away.",
       [](ScriptCall& call) { return give_character(call, player_asked_of(call)); }},
      {kCreatures, Form::property, "is_apart", "", "boolean",
       "It is in a run or a closed zone, where nothing passes in or out.",
       [](ScriptCall& call) { return call.give_truth(is_sealed(*whereabouts(call.creature()).level)); }},

      {kBoth, Form::property, "uid", "", "string?",
       "A player's id, which outlasts a rename and is never used again. It can be read even when they have "
       "left.",
       uid_of_player},
      {kBoth, Form::property, "is_staff", "", "boolean", "Of a guide, a moderator, a builder or an admin.",
       [](ScriptCall& call) {
         const Thing* player = player_asked_of(call);
         return call.give_truth(player != nullptr && is_staff(*player));
       }},
      {kBoth, Form::property, "is_muted", "", "boolean", "No words of theirs should reach another player.",
       is_muted_now},
      {kBoth, Form::query, "ignores", "other: Creature|Character", "boolean",
       "They want no words from that one.", does_ignore},

      {kCharacters, Form::property, "exists", "", "boolean",
       "False once they are deleted. Then only this and `uid` can be read.",
       [](ScriptCall& call) {
         return call.give_truth(find_character(call.run(), call.handle()) != nullptr);
       }},
      {kCharacters, Form::property, "name", "", "string", "As it is now.",
       [](ScriptCall& call) { return call.give_text(call.character().character->name); }},
      {kCharacters, Form::property, "is_guest", "", "boolean", "A guest is deleted when they leave.",
       [](ScriptCall& call) { return call.give_truth(call.character().character->guest); }},
      {kCharacters, Form::property, "player", "", "Creature?", "Them, if they are in the game.",
       creature_of_character},
      {kCharacters, Form::property, "vars", "", "Vars", "The same as they have in the game.",
       [](ScriptCall& call) {
         push_vars_of(call.thread, 1);
         return 1;
       }},
      {kCharacters, Form::telling, "mail", "text: string", "",
       "Sends a letter in the zone's name, when the handler ends or waits. A guest is only told.",
       send_word<Errand::mail>},
      {kCharacters, Form::telling, "notify", "text: string", "",
       "Tells them if they are there to read it, and otherwise mails it.", send_word<Errand::notify>},
  };
}

}  // namespace riffle::world
