#include "world/saving/details.hpp"

#include "world/boundary/rows.hpp"
#include "world/saving/json_fields.hpp"

// What is kept of each type. A change here that an older save would not satisfy needs a migration.

namespace riffle::world {

struct CharacterParts {
  Standing& standing;
  Preferences& preferences;
};
struct BoostList {
  std::vector<ActiveBoost> boosts;
};
struct OnceList {
  std::vector<OnceEntry> entries;
};

void fields(auto& io, Tick& tick) {
  io("tick", tick.count);
  io.require(is_sane(tick.count), "a time is out of range");
}

void fields(auto& io, ActiveBoost& boost) {
  io("stat", boost.stat)("by", boost.by)("left", boost.left.count);
  io.require(is_sane(boost.by, -1'000'000) && is_sane(boost.left.count), "a boost is out of range");
}

void fields(auto& io, BoostList& list) { io.always("boosts", list.boosts); }

void fields(auto& io, Tally& tally) {
  io("kills", tally.kills)("first_turn", tally.first_turn);
  io.require(tally.kills >= 0 && tally.kills <= kMostGold && is_sane(tally.first_turn),
             "a tally is out of range");
}

void fields(auto& io, Attempt& attempt) {
  io("adventure", attempt.adventure)("tally", attempt.tally)("collected", attempt.collected);
  io("deepest", attempt.deepest)("over", attempt.over).unless_zero("set_aside", attempt.set_aside);
  io.require(is_sane(attempt.collected) && is_sane(attempt.set_aside), "an attempt's gold is out of range");
}

void fields(auto& io, Bookmark& bookmark) {
  io("instance", bookmark.place.level.instance)("zone", bookmark.place.level.zone)("spot",
                                                                                   bookmark.place.spot);
  io("attempt", bookmark.attempt);
}

void fields(auto& io, std::pair<std::string, std::string>& alias) {
  io("name", alias.first)("means", alias.second);
}

void fields(auto& io, Preferences& liking) {
  io("color", liking.color)("screen_reader", liking.screen_reader)("brief", liking.brief);
  io("health_in_prompt", liking.health_in_prompt)("paging", liking.paging);
  io("aliases", liking.aliases)("left_channels", liking.left_channels)("ignored", liking.ignored);
}

void fields(auto& io, CharacterParts& character) {
  Standing& standing = character.standing;
  io("muted", standing.muted)("life", standing.life)("attempt", standing.attempt)("bookmark",
                                                                                  standing.bookmark);
  io("spells", standing.spells).always("spent", standing.spent_effects);
  io("preferences", character.preferences);
}

void fields(auto& io, Body& body) {
  io("health", body.health)("base_health", body.base_health)("mana", body.mana)("boosts", body.boosts);
  io("home_zone", body.home_zone)("home_spot", body.home_spot);
  io.require(is_sane(body.health, 1) && is_sane(body.base_health, 1) && is_sane(body.mana),
             "its health or mana is out of range");
}

void fields(auto& io, ThingRecord& thing) {
  ThingState& state = thing.state;
  io("origin", state.origin)("label", state.label)("expires", state.expires)("spent", state.spent_effects);
  io.unless_zero("owner", state.claim.by).unless_zero("uses", state.uses).unless_zero("burned", thing.burned);
  io.unless_zero("worn", state.worn).unless_zero("known", state.known);
  io.unless_zero("uncursed", state.uncursed)
      .unless_zero("locked", state.locked)
      .unless_zero("kept", state.kept);
  io("body", thing.body).unless_zero("leader", thing.leader);
  io.require(is_sane(state.uses) && is_sane(thing.burned), "its wear is out of range");
}

void fields(auto& io, LevelRecord::Door& door) {
  io("spot", door.spot)("exit", door.exit)("state", door.state);
}

void fields(auto& io, LevelRecord& level) {
  LevelState& state = level.state;
  io("resets", state.resets)("slain", state.slain)("rescued", state.rescued);
  io("next_reset", state.next_reset)("closes_at", state.closes_at)("spent", state.spent_effects);
  io("doors", level.doors)("fingerprint", level.fingerprint)("shape", level.shape)("asleep_since",
                                                                                   level.asleep_since);
  io.unless_zero("opened_from", state.origin).unless_zero("half_stocked", state.is_half_stocked);
  io.require(is_sane(state.slain) && is_sane(state.rescued), "its counts are out of range");
}

void fields(auto& io, BookEntry& entry) {
  io("name", entry.name)("text", entry.text)("score", entry.score)("seen", entry.seen);
}

void fields(auto& io, OnceEntry& entry) {
  io("list", entry.list)("id", entry.id)("number", entry.number)("mark", entry.mark);
  io("deed", entry.likeness.deed)("words", entry.likeness.words)("kinds", entry.likeness.kinds);
  io.unless_zero("twin", entry.likeness.twin).unless_zero("retired", entry.is_retired);
}

void fields(auto& io, OnceList& list) { io.always("effects", list.entries); }

std::string row_name(const ThingRow& row) { return std::to_string(row.id.value); }

std::string details_of(const Standing& standing, const Preferences& preferences) {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): a writer only reads
  return FieldWriter::write(
      CharacterParts{const_cast<Standing&>(standing), const_cast<Preferences&>(preferences)});
}

CharacterRecord read_record(const CharacterRow& row) {
  CharacterRecord record{.standing = {.role = row.role, .experience = row.experience}};
  CharacterParts parts{record.standing, record.preferences};
  read_details(row.details, parts, "characters",
               [&] { return fmt::format("{} ({})", row.id.value, row.name); });
  return record;
}

std::string details_of(const std::vector<ActiveBoost>& boosts) {
  return boosts.empty() ? "" : FieldWriter::write(BoostList{boosts});
}

std::vector<ActiveBoost> read_boosts(const PositionRow& row) {
  BoostList list;
  if (!row.details.empty())
    read_details(row.details, list, "positions", [&] { return std::to_string(row.character.value); });
  return list.boosts;
}

std::string details_of(const ThingRecord& record) { return FieldWriter::write(record); }

ThingRecord read_record(const ThingRow& row) {
  ThingRecord record{.state = {.amount = row.amount}};
  read_details(row.details, record, "things", [&] { return row_name(row); });
  return record;
}

std::string details_of(const LevelRecord& record) { return FieldWriter::write(record); }

LevelRecord read_record(const LevelRow& row) {
  LevelRecord record{.state = {.seed = row.seed, .deal = row.deal}};
  read_details(row.details, record, "levels",
               [&] { return fmt::format("{} of instance {}", row.key.zone, row.key.instance.value); });
  return record;
}

std::string details_of(const BookEntry& entry) { return FieldWriter::write(entry); }

BookEntry read_record(const RecordRow& row) {
  BookEntry entry;
  read_details(row.details, entry, "records",
               [&] { return fmt::format("{} of {}", row.key.number, row.key.book); });
  return entry;
}

std::string details_of(const std::vector<OnceEntry>& entries) {
  return FieldWriter::write(OnceList{entries});
}

std::vector<OnceEntry> read_record(const OnceRow& row) {
  OnceList list;
  read_details(row.details, list, "once_effects", [&] { return row.zone; });
  return list.entries;
}

}  // namespace riffle::world
