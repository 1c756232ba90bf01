#include "world/engine/saving/row_checks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace riffle::world {
namespace {

/// More than `limits.container_depth` can be set to, and than a definition can contain.
constexpr int kDeepestHolding = 2000;

constexpr std::size_t kLongestCommonDetails = 160;  // In bytes.
constexpr std::size_t kMostCommonDetails = 1024;

void require_of(const ThingRow& row, bool holds, const char* otherwise) {
  if (!holds) throw UnreadableRow("things", row_name(row), otherwise);
}

}  // namespace

void check_characters(const Rows& saved) {
  if (!saved.world && !(saved.characters.empty() && saved.things.empty() && saved.levels.empty()))
    throw UnreadableRow("world", "1", "it is missing");
  if (saved.world && (saved.world->tick.count < 0 || saved.world->tick.count > kMostGold))
    throw UnreadableRow("world", "1", "its tick is out of range");
  for (std::size_t index = 0; index < saved.characters.size(); ++index) {
    const CharacterRow& row = saved.characters[index];
    const auto refuse = [&](const char* table, const char* why) {
      throw UnreadableRow(table, fmt::format("{} ({})", row.id.value, row.name), why);
    };
    if (row.gold > kMostGold || row.experience < 0 || row.experience > kMostGold)
      refuse("characters", "its gold or experience is out of range");
    if (index >= saved.positions.size() || saved.positions[index].character != row.id)
      refuse("positions", "it is missing");
    const PositionRow& position = saved.positions[index];
    if (position.health <= kLeastHealth || position.mana < 0 || position.turns < 0 ||
        position.turns > kMostGold)
      refuse("positions", "its health, mana or turns are out of range");
  }
}

ThingRecord ThingRecordReader::parsed(const ThingRow& row) {
  if (const auto known = by_details_.find(row.details); known != by_details_.end()) return known->second;
  ThingRecord record = read_record(row);
  if (row.details.size() <= kLongestCommonDetails && by_details_.size() < kMostCommonDetails)
    by_details_.emplace(row.details, record);
  return record;
}

ThingRecord ThingRecordReader::read(const ThingRow& row) {
  ThingRecord record = parsed(row);
  record.state.amount = row.amount;
  const bool is_monster = row.kind == ThingKind::monster;
  const bool is_counted = row.kind == ThingKind::item || row.kind == ThingKind::gold;
  const Claim owner = record.state.claim;
  require_of(row, row.kind != ThingKind::player, "a player is no thing");
  require_of(row, row.id <= world_.last_thing, "its id is beyond the last that the world has given out");
  require_of(row, row.amount >= (is_counted ? 1 : 0) && row.amount <= kMostGold,
             "its amount is out of range");
  require_of(row, is_monster == record.body.has_value(), "a monster has a body, and nothing else has");
  require_of(row, !is_monster || std::holds_alternative<SavedPlace>(row.holder),
             "a monster cannot be carried");
  require_of(row,
             !record.state.kept ||
                 (owner && row.kind == ThingKind::corpse && std::holds_alternative<SavedPlace>(row.holder)),
             "only a player's corpse can be kept");
  require_of(row, row.kind != ThingKind::vault || std::holds_alternative<SavedPlace>(row.holder),
             "a vault cannot be carried");
  require_of(row, !record.state.worn || row.kind == ThingKind::item, "only an item can be worn");
  require_of(row, !owner || (!is_monster && world_.player(owner.by) != nullptr), "its owner is no character");
  if (owner) record.state.claim.guest = world_.player(owner.by)->character->guest;
  if (const auto* carrier = std::get_if<CharacterId>(&row.holder))
    require_of(row, owner.by == *carrier, "it is carried by someone who does not own it");
  require_of(row,
             !owner || record.state.claim.guest || row.kind != ThingKind::item ||
                 world_.definition_copies.find(row.definition) != nullptr,
             "the table definitions has no copy of its definition");
  return record;
}

void check_vaulted(const World& world, const ThingRow& row, const ThingRecord& record) {
  require_of(row, !record.state.claim, "no player owns a vault, or what is in one");
  require_of(row, row.kind != ThingKind::item || world.definition_copies.find(row.definition) != nullptr,
             "the table definitions has no copy of its definition");
}

const ThingRow& ThingRows::outermost(const ThingRow& row) const {
  const ThingRow* outer = &row;
  for (int depth = 0; std::holds_alternative<ThingSerial>(outer->holder); ++depth) {
    require_of(row, depth < kDeepestHolding, "it is inside itself");
    const ThingSerial holder = std::get<ThingSerial>(outer->holder);
    const auto found = std::ranges::lower_bound(rows_, holder, {}, &ThingRow::id);
    if (found == rows_.end() || found->id != holder) {
      require_of(*outer, level_of_made_(holder) != nullptr, "its holder is missing");
      break;
    }
    outer = &*found;
  }
  return *outer;
}

const LevelKey* ThingRows::level_of(const ThingRow& row) const {
  static const LevelKey no_level;
  const ThingRow& outer = outermost(row);
  if (outer.kind == ThingKind::vault) return &no_level;
  if (const auto* made = std::get_if<ThingSerial>(&outer.holder)) return level_of_made_(*made);
  const auto* place = std::get_if<SavedPlace>(&outer.holder);
  return place != nullptr ? &place->level : nullptr;
}

}  // namespace riffle::world
