#include "world/base/enum_names.hpp"
#include "world/engine/saving/client_fields.hpp"
#include "world/engine/saving/common_fields.hpp"
#include "world/engine/saving/from_format_2.hpp"
#include "world/game/handover.hpp"

namespace riffle::world {

void fields(Fields& io, CharacterRow& row) {
  io("id", row.id)("name", row.name)("gold", row.gold)("experience", row.experience)("details", row.details);
}

void fields(Fields& io, PositionRow& row) {
  io("id", row.character)("place", row.place)("health", row.health)("mana", row.mana)("turns", row.turns);
  io("details", row.details);
}

void fields(Fields& io, MapRow& row) {
  io("id", row.character)("level", row.level)("chunk", row.chunk)("deal", row.deal)("bits", row.bits);
}

void fields(Fields& io, ThingRow& row) {
  io("id", row.id)("kind", row.kind)("definition", row.definition)("amount", row.amount)("details",
                                                                                         row.details);
  io.alternative<SavedPlace>("place", row.holder).alternative<CharacterId>("character", row.holder);
  io.alternative<ThingSerial>("container", row.holder);
}

void fields(Fields& io, Handover::Ref& ref) {
  io.unless_zero("player", ref.player).unless_zero("thing", ref.thing);
}

void fields(Fields& io, Handover::Creature& one) {
  io("who", one.who)("spot", one.spot).unless_zero("foe", one.foe).unless_zero("leader", one.leader);
  io.unless_zero("quarry", one.quarry)("last_blow", one.last_blow).unless_zero("ready_in", one.ready_in);
  io.unless_zero("aged", one.aged).unless_zero("mending", one.mending);
  io.unless_zero("turns_to_cool", one.turns_to_cool).unless_zero("resting", one.is_resting);
}

void fields(Fields& io, QueuedLine& line) {
  io("text", line.text).unless_zero("expanded", line.expanded).unless_zero("from_key", line.from_key);
  io.unless_zero("continues", line.continues);
}

void fields(Fields& io, Handover::Draft& one) {
  io("kind", one.draft.kind)("heading", one.draft.heading)("text", one.draft.text)("on", one.on);
}

void fields(Fields& io, Typing& typing) {
  io("shown", typing.shown).unless_zero("lost_secret", typing.has_lost_its_secret);
  if (io.is_reading()) typing.unmasked = typing.shown;
}

void fields(Fields& io, Menu::Entry& entry) { io("label", entry.label)("words", entry.words); }

void fields(Fields& io, Menu& menu) {
  io("verb", menu.verb)("entries", menu.entries)("marked", menu.marked);
  io.require(menu.marked < menu.entries.size(), "the mark is past the end of its menu");
}

void fields(Fields& io, Handover::Stay& stay) {
  io("who", stay.who).unless_zero("linked", stay.keeps_link).unless_zero("origin", stay.origin);
  io.unless_zero("address", stay.address)
      .unless_zero("client", stay.client)
      .unless_zero("keys", stay.in_keys);
  io.unless_zero("interrupted", stay.was_interrupted)("queue", stay.queue)("last_line", stay.last_line);
  io("asked_about", stay.asked_about).unless_zero("reply_to", stay.reply_to)("draft", stay.draft);
  io("typing", stay.typing)("menu", stay.menu);
  io.unless_zero("asked", stay.was_being_asked);
  io.unless_zero("being_created", stay.is_being_created)("unfinished_text", stay.unfinished_text);
  io("invited", stay.invited)("invited_by", stay.invited_by);
  io.unless_zero("watched_player", stay.watched_player)("watched_zone", stay.watched_zone);
  io("panels", stay.panels).unless_zero("snooped", stay.snooped);
}

void fields(Fields& io, Handover::Said& said) {
  io("channel", said.channel).unless_zero("author", said.author.id)("name", said.author.name);
  io("line", said.line)("ago", said.ago);
}

void fields(Fields& io, Handover& all) {
  Rows& guests = all.guests;
  io("guests", guests.characters)("positions", guests.positions)("maps", guests.maps)("things",
                                                                                      guests.things);
  io("stays", all.stays)("creatures", all.creatures)("fighters", all.fighters)("channels", all.channels);
  io("script_channels", all.script_channels);
}

std::string json_of(const Handover& handover) { return FieldWriter::write(handover); }

Handover read_handover(const Rows& saved) {
  Handover handover;
  if (saved.handover.empty()) return handover;
  std::string json = saved.handover;
  if (json.starts_with(R"({"format":2,)") || json == R"({"format":2})") {
    FromFormat2 converter;
    for (const CharacterRow& row : saved.characters) converter.add_character(row.name, row.id);
    json = converter.converted_handover(json);
  }
  read_details(json, handover, "handover", [] { return "of the world"; });
  return handover;
}

}  // namespace riffle::world
