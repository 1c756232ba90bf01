// What a trigger has shown to whom.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/seeing_alike.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/commands.hpp"
#include "world/rulesets/circle/triggers/finding.hpp"

namespace riffle::world::circle {
namespace {

/// What `~name` and its kin come to for the very one that they name.
std::string mention_of_oneself(char mark) {
  if (mark == '|' || mark == '^') return worded<"circle.pronouns.you.possessive", "your">();
  if (mark == '*') return worded<"circle.pronouns.you.object", "you">();
  return worded<"circle.pronouns.you.subject", "you">();
}

/// What `~name` and its kin come to for one viewer.
std::string mention_of(char mark, const Thing* thing, const Thing& viewer) {
  if (mark == '`')
    return thing != nullptr ? name_seen_by(*thing, viewer) : worded<"name.something", "something">();
  if (thing == &viewer) return mention_of_oneself(mark);
  if (mark == '~') return thing != nullptr ? name_seen_by(*thing, viewer) : someone();
  if (mark == '|') return worded<"circle.pronouns.of_name", "{name}'s">(mention_of('~', thing, viewer));
  const Thing* seen = thing != nullptr && !is_unseen_by(*thing, viewer) ? thing : nullptr;
  if (mark == '^') return pronoun_in_words(seen, Pronoun::his);
  return pronoun_in_words(seen, mark == '&' ? Pronoun::he : Pronoun::him);
}

/// Some words of a message, and the `~name` or the like that follows them, if any does.
struct MessagePart {
  std::string words;
  char mark = 0;
  const Thing* mentioned = nullptr;
};

std::vector<MessagePart> parts_of_message(std::string_view message, Place room) {
  const auto is_in_name = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '#' || c == '-';
  };
  std::vector<MessagePart> parts(1);
  for (auto at = message.find_first_of("~|^&*`\\"); at != std::string_view::npos;
       at = message.find_first_of("~|^&*`\\")) {
    const char mark = message[at];
    MessagePart& part = parts.back();
    part.words += message.substr(0, at);
    message.remove_prefix(at + 1);
    const std::size_t length =
        mark == '\\'
            ? std::min<std::size_t>(message.size(), 1)
            : static_cast<std::size_t>(std::ranges::find_if_not(message, is_in_name) - message.begin());
    const std::string_view name = message.substr(0, length);
    message.remove_prefix(length);
    if (mark == '\\') {
      part.words += name;
    } else if (name.empty()) {
      part.words += mark;
    } else {
      part.mark = mark;
      part.mentioned = first_called(name, mark == '`' ? items_in(room) : people_in(room));
      parts.emplace_back();
    }
  }
  parts.back().words += message;
  return parts;
}

Prose message_for(const std::vector<MessagePart>& parts, const Thing& viewer) {
  std::string line;
  for (const MessagePart& part : parts) {
    line += part.words;
    if (part.mark != 0) line += mention_of(part.mark, part.mentioned, viewer);
  }
  return Prose{colored(line)};
}

void write_to(World& world, Thing& viewer, std::string_view message) {
  if (viewer.is_player())
    send_shared(world, viewer, message_for(parts_of_message(message, viewer.place()), viewer));
}

void write_in(Script& script, Place room, std::string_view message, const Thing* except = nullptr) {
  const std::vector<Thing*> viewers =
      only(people_in(room), [&](const Thing& other) { return other.is_player() && &other != except; });
  // On a grid, a name means the one who is near each viewer.
  if (viewers.empty() || room.level->grid() != nullptr) {
    for (Thing* viewer : viewers) write_to(script.world, *viewer, message);
    return;
  }
  const std::vector<MessagePart> parts = parts_of_message(message, room);
  std::vector<const Thing*> mentioned;
  std::ranges::transform(parts, std::back_inserter(mentioned), &MessagePart::mentioned);
  SeeingAlike<Prose> lines{script.world, room, std::move(mentioned)};
  const auto line_for = [&](const Thing& viewer) { return message_for(parts, viewer); };
  for (Thing* viewer : viewers) send_shared(script.world, *viewer, lines.for_viewer(*viewer, line_for));
}

/// A room's is for those who are awake, and monsters hear it.
void echo_in(Script& script, Place room, std::string_view message) {
  if (script.owner.kind() != OwnerKind::room) return write_in(script, room, message);
  act_around(script.world, room, message, {});
}

bool has_message(Script& script, std::string_view message) {
  if (message.empty()) script.complain("there is nothing to show");
  return !message.empty();
}

void echo(Script& script, std::string_view message) {
  if (has_message(script, message)) echo_in(script, script.here(), message);
}

void send_to(Script& script, std::string_view arguments) {
  Thing* viewer = take_creature(script, arguments);
  if (viewer != nullptr && (script.owner.kind() == OwnerKind::monster || has_message(script, arguments)))
    write_to(script.world, *viewer, arguments);
}

void echo_around(Script& script, std::string_view arguments) {
  if (const Thing* center = take_creature(script, arguments))
    write_in(script, center->place(), arguments, center);
}

void echo_next_door(Script& script, std::string_view message) {
  if (!has_message(script, message)) return;
  const Place room = script.here();
  for (const Way& way : room.level->ways_from(room.spot)) {
    if (const Place next = beyond(script.world, room, way); is_circle(next) && !is_in_room_of(room, next))
      echo_in(script, next, message);
  }
}

void echo_in_zone(Script& script, std::string_view arguments) {
  const std::string number = dg::take_word(arguments);
  const ZoneDef* zone = index_of(script.world).zone_around({dg::to_int(number)});
  if (zone == nullptr) return script.complain("no zone has the room " + number);
  const Level* level =
      has_message(script, arguments) ? level_from(script.world, *zone, script.here()) : nullptr;
  for (Thing* player : level != nullptr ? level->players : std::vector<Thing*>{}) {
    if (!is_oblivious(*player)) say_to(script.world, *player, colored(arguments));
  }
}

void echo_in_range(Script& script, std::string_view arguments) {
  const Vnum first{dg::to_int(dg::take_argument(arguments))};
  const Vnum last{dg::to_int(dg::take_argument(arguments))};
  if (!has_message(script, arguments)) return;
  count_work(cost::kLookup, script.world.online.size());
  for (const auto& [name, player] : script.world.online) {
    const Vnum room = vnum_of(player->place());
    const Level* level = player->place().level;
    const bool is_within_reach = level == level_from(script.world, *level->zone, script.here());
    if (room != kNoVnum && first <= room && room <= last && is_within_reach)
      say_to(script.world, *player, colored(arguments));
  }
}

void log(Script& script, std::string_view message) {
  script.world.outbox.log.push_back(
      {.text = fmt::format("trigger {} logs: {}", script.trigger.vnum.value, colored(message).chars),
       .is_of_script = true});
}

}  // namespace

std::vector<TriggerCommand> message_commands() {
  return {
      {"echo", "mow", echo},
      {"send", "mow", send_to},
      {"echoaround", "mow", echo_around},
      {"asound", "mow", echo_next_door},
      {"zoneecho", "mow", echo_in_zone},
      {"recho", "mow", echo_in_range},
      {"log", "mow", log},
  };
}

}  // namespace riffle::world::circle
