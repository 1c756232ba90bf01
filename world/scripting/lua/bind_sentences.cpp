#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/traits.hpp"
#include "world/play/view/sentence.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/sentence_checking.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

/// What a script has put in one slot.
struct SlotValue {
  std::string text;
  Filling filling;  ///< All but its text.
};

/// Darkness hides only what is at hand. Someone who is far away is named, as in a tell.
bool is_hidden_from_reader(const Thing& thing, const Thing& reader) {
  if (thing.creature && is_unseen_by(thing, reader)) return true;
  const Place place = whereabouts(thing);
  if (!place || !reader.place()) return false;
  const bool is_at_hand =
      place == reader.place() || (place.level == reader.place().level && place.level->grid() != nullptr);
  if (!is_at_hand) return false;
  for (const Thing* holder = thing.holder(); holder != nullptr; holder = holder->holder()) {
    if (holder == &reader) return false;
  }
  return !sees(reader, place);
}

SlotValue slot_for_thing(const World& world, const Thing& thing, const Thing* reader, bool can_be_hidden) {
  if (&thing == reader) return {worded<"name.you", "you">(), tagged("", "you")};
  if (reader != nullptr && can_be_hidden && is_hidden_from_reader(thing, *reader))
    return {unseen_name(thing), tagged("", "unseen")};
  const bool has_a_view = reader != nullptr && can_be_hidden && is_online(*reader);
  SlotValue value{has_a_view ? name_shown_to(world, *reader, thing) : ordinary_name_of(thing)};
  value.filling.is_definite = thing.creature != nullptr;
  return value;
}

/// Reads the value on top of the stack.
SlotValue slot_value(const ScriptCall& call, std::string_view id, std::string_view slot,
                     const Thing* reader) {
  const int top = lua_gettop(call.thread);
  int is_whole = 0;
  const lua_Integer number = lua_tointegerx(call.thread, top, &is_whole);
  const int type = lua_type(call.thread, top);
  if (type == LUA_TSTRING) return {std::string{call.raw_text(top)}};
  if (type == LUA_TBOOLEAN) return {.filling = Filling{call.truth(top)}};
  if (type == LUA_TNUMBER && is_whole != 0) return {.filling = Filling{number}};

  const Handle given = handle_at(call.thread, top).value_or(Handle{});
  const HandleKind kind = given.kind;
  if (kind == HandleKind::definition && given.definition == DefinitionKind::item)
    return {call.defs().item(call.key(top, DefinitionKind::item))->name};
  if (kind == HandleKind::definition && given.definition == DefinitionKind::monster)
    return {call.defs().monster(call.key(top, DefinitionKind::monster))->name};
  if (kind == HandleKind::character) return slot_for_thing(call.world(), call.character(top), reader, false);
  if (kind == HandleKind::creature || kind == HandleKind::item)
    return slot_for_thing(call.world(), call.thing(top), reader, true);
  call.refuse(
      top,
      fmt::format("a string, a whole number, a boolean, a creature, a character or an item for {{{}}} in {}",
                  slot, in_quotes(id)));
}

/// An upper bound, found without writing anything.
std::int64_t most_bytes_filled(const MessagePattern& pattern, std::span<const Filling> fillings) {
  std::int64_t bytes = 0;
  for (const PatternPart& part : pattern) {
    bytes += 1 + std::ssize(part.text);
    if (part.kind == PatternPart::Kind::slot) bytes += std::ssize(fillings[part.slot].text);
    std::int64_t longest = 0;
    for (const PatternBranch& branch : part.branches)
      longest = std::max(longest, most_bytes_filled(branch.pattern, fillings));
    bytes += longest + std::ssize(part.branches);
  }
  return bytes;
}

std::string_view id_of_message(const ScriptCall& call) {
  const std::string_view id = call.raw_text(1);
  if (call.script().run == nullptr && find_message(*call.defs().language, id))
    call.script().messages_read.note(id);
  return id;
}

const Thing* reader_of_sentence(const ScriptCall& call) {
  constexpr int kReader = 3;
  if (!call.has(kReader)) return nullptr;
  const std::optional<Handle> given = handle_at(call.thread, kReader);
  return given && given->kind == HandleKind::character ? &call.character(kReader) : &call.creature(kReader);
}

int fill_sentence(ScriptCall& call) {
  constexpr int kSlots = 2;
  constexpr int kBytesInAnInstruction = 8;
  // `riffle check` loads a script outside any game, where no language is being spoken.
  const Speaking speaking{call.defs().language};
  const std::string_view id = id_of_message(call);
  const FoundMessage message = sentence_named(language(), id);
  if (call.has(kSlots) && !lua_istable(call.thread, kSlots)) call.refuse(kSlots, "a table of slots");
  const Thing* reader = reader_of_sentence(call);

  std::vector<SlotValue> values(message.slots.size());
  std::vector<Filling> fillings(message.slots.size());
  for (std::size_t index = 0; index < values.size(); ++index) {
    const std::string& slot = message.slots[index];
    if (slot.empty()) continue;
    if (!call.has(kSlots) || lua_getfield(call.thread, kSlots, slot.c_str()) == LUA_TNIL)
      throw ScriptError(fmt::format("{} needs the slot {{{}}}", in_quotes(id), slot));
    values[index] = slot_value(call, id, slot, reader);
    lua_pop(call.thread, 1);
    fillings[index] = values[index].filling;
    fillings[index].text = values[index].text;
  }
  spend(call.thread, most_bytes_filled(*message.pattern, fillings) / kBytesInAnInstruction);
  return call.give_text(filled_pattern(*message.pattern, fillings, Color::plain).chars);
}

std::vector<std::string> listed_words(const ScriptCall& call) {
  constexpr int kPriceOfAWord = 5;
  const Speaking speaking{call.defs().language};
  std::vector<std::string> words = words_in(word_list_named(language(), id_of_message(call)));
  spend(call.thread, kPriceOfAWord * std::ssize(words));
  return words;
}

int is_listed_word(ScriptCall& call) {
  const std::vector<std::string> words = listed_words(call);
  const std::string typed = call.has(2) ? folded(call.line(2)) : "";
  return call.give_truth(
      std::ranges::any_of(words, [&](const std::string& word) { return folded(word) == typed; }));
}

}  // namespace

std::vector<Member> sentence_members() {
  using Form = Member::Form;
  return {
      {{},
       Form::query,
       "sentence",
       "id: string, slots?: table, reader?: Creature|Character",
       "string",
       "That message of the catalog, in the game's language. A slot takes a string, a whole number, a "
       "boolean, a "
       "creature, a character or an item. To `reader`, they themselves are \"you\", and what they cannot see "
       "is "
       "\"someone\" or \"something\".",
       fill_sentence},
      {{},
       Form::query,
       "word_list",
       "id: string",
       "string[]",
       "The words of a message that is a list with commas: the game's own, and then the English ones.",
       [](ScriptCall& call) { return call.give_all(listed_words(call)); }},
      {{},
       Form::query,
       "is_word",
       "id: string, typed?: string",
       "boolean",
       "Whether `typed` is one of those words, whatever its case and accents.",
       is_listed_word},
      {{},
       Form::query,
       "so_many",
       "count: integer, name: string",
       "string",
       "That many of a name, as the game counts things: \"a torch\" and 3 give \"3 torches\".",
       [](ScriptCall& call) {
         const Speaking speaking{call.defs().language};
         const std::int64_t count = call.whole(1, 0, kMostGold);
         return call.give_text(so_many(count, call.line(2)));
       }},
      {{},
       Form::query,
       "fold",
       "text: string",
       "string",
       "In lower case and with no accents, as the game compares what players type.",
       [](ScriptCall& call) { return call.give_text(folded(call.line(1))); }},
  };
}

}  // namespace riffle::world
