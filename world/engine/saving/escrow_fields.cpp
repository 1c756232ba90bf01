// What is kept of an escrow.

#include "world/engine/saving/common_fields.hpp"
#include "world/engine/saving/details.hpp"
#include "world/engine/saving/thing_fields.hpp"

namespace riffle::world {

void fields(Fields& io, LastingRef& ref) {
  io.unless_zero("player", ref.player).unless_zero("thing", ref.serial);
}

void fields(Fields& io, FoundAt& found) {
  io("holder", found.holder)("place", found.place)("vault", found.vault);
}

void fields(Fields& io, SharedScriptState& script_state) { io("zone", script_state.zone); }

namespace change {

void fields(Fields& io, Room& room) {
  io("place", room.place)("aspect", room.aspect)("exit", room.exit);
  io("before", room.before)("written", room.written);
}

void fields(Fields& io, Row& row) {
  io("zone", row.address.store.zone)("store", row.address.store.name);
  io.alternative<std::int64_t>("number", row.address.key).alternative<std::string>("key", row.address.key);
  io("before", row.before.value).unless_zero("by", row.before.by)("written", row.written);
}

void fields(Fields& io, Gold& gold) {
  io("creature", gold.creature)("life", gold.life)("by", gold.by);
  io.require(gold.by >= -kMostGold && gold.by <= kMostGold, "its gold is out of range");
}

void fields(Fields& io, Move& move) {
  io("item", move.item)("from", move.from)("state", move.state)("contents", move.contents);
  io("into_vault", move.into_vault).unless_zero("receiver", move.receiver);
  io.unless_zero("amount", move.state.amount);
}

void fields(Fields& io, Purse& purse) { io("creature", purse.creature)("vault", purse.vault); }

void fields(Fields& io, Transfer& transfer) {
  io("from", transfer.from)("to", transfer.to)("amount", transfer.amount);
  io.require(transfer.amount > 0 && transfer.amount <= kMostGold, "its gold is out of range");
}

void fields(Fields& io, Split& split) { io("part", split.part)("whole", split.whole); }

void fields(Fields& io, Loss& loss) {
  io("thing", loss.thing)("from", loss.from)("definition", loss.definition);
  io("state", loss.state)("amount", loss.state.amount).unless_zero("burned", loss.burned);
  io.require(loss.state.amount > 0 && loss.state.amount <= kMostGold && is_sane(loss.burned),
             "its amount is out of range");
}

void fields(Fields& io, Award& award) {
  io("item", award.item)("receiver", award.receiver)("count", award.count)("contents", award.contents);
  io.require(award.count > 0, "its amount is out of range");
}

void fields(Fields& io, Charge& charge) {
  io("item", charge.item)("user", charge.user)("uses", charge.uses)("loss", charge.loss);
}

void fields(Fields& io, Gift& gift) {
  io("giver", gift.giver)("receiver", gift.receiver)("item", gift.item)("amount", gift.amount)("life",
                                                                                               gift.life);
  io.require(gift.amount > 0 && gift.amount <= kMostGold, "its amount is out of range");
}

void fields(Fields& io, Write& write) {
  io.alternative<LastingRef>("thing", write.owner).alternative<SavedPlace>("place", write.owner);
  io.alternative<SharedScriptState>("shared", write.owner);
  io("name", write.before.name)("before", write.before.value)("zone", write.before.zone)("written",
                                                                                         write.written);
}

void fields(Fields& io, Alteration& was) {
  io("item", was.item).unless_zero("enchanted_by", was.enchanted_by)("label", was.label);
  io.unless_zero("cursed", was.cursed).unless_zero("uncursed", was.uncursed).unless_zero("known", was.known);
  io.require(is_sane(was.enchanted_by, -2 * ItemDef::kMostEnchantment), "its enchantment is out of range");
}

void fields(Fields& io, Timer& started) {
  io.alternative<LastingRef>("thing", started.owner).alternative<SavedPlace>("place", started.owner);
  io.alternative<SharedScriptState>("shared", started.owner);
  io("zone", started.timer.zone)("name", started.timer.name)("due", started.timer.due.count);
}

void fields(Fields& io, Channel& channel) {
  io("key", channel.key)("zone", channel.zone).unless_zero("joined", channel.joined)("left", channel.left);
  io.unless_zero("retitled", channel.has_new_title)("old_title", channel.old_title);
}

void fields(Fields& io, Redescription& set) {
  io("thing", set.thing)("before", set.before)("after", set.after);
  io.require(set.before && set.after, "a part of it is missing");
}

void fields(Fields& io, Flag& flag) {
  io("player", flag.player)("name", flag.name)("set", flag.is_set)("life", flag.life);
}

}  // namespace change

void fields(Fields& io, Change& one) {
  io.alternative<change::Transfer>("transfer", one.what).alternative<change::Split>("split", one.what);
  io.alternative<change::Channel>("channel", one.what);
  io.alternative<change::Gold>("gold", one.what).alternative<change::Move>("move", one.what);
  io.alternative<change::Loss>("loss", one.what).alternative<change::Award>("award", one.what);
  io.alternative<change::Charge>("charge", one.what).alternative<change::Gift>("gift", one.what);
  io.alternative<change::Alteration>("alteration", one.what).alternative<change::Timer>("timer", one.what);
  io.alternative<change::Room>("room", one.what);
  io.alternative<change::Row>("row", one.what);
  io.alternative<change::Write>("write", one.what).alternative<change::Flag>("flag", one.what);
  io.alternative<change::Redescription>("redescription", one.what);
}

void fields(Fields& io, Escrow& escrow) { io("bargain", escrow.bargain)("open", escrow.open); }

std::string details_of(const Escrow& escrow) { return FieldWriter::write(escrow); }

Escrow read_record(const EscrowRow& row) {
  Escrow escrow;
  read_details(row.details, escrow, "escrows", [&] { return std::to_string(row.number); });
  return escrow;
}

}  // namespace riffle::world
