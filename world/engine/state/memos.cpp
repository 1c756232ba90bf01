#include "world/engine/state/memos.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace riffle::world {
namespace {

/// All the places of a level are saved in one row, so together they get only so many times one's room.
constexpr std::size_t kMemosInALevel = 16;
constexpr std::size_t kBytesToKeepAVar = 16;

std::size_t size_of(const Var& var) { return kBytesToKeepAVar + var.name.size() + var.value.size(); }

std::size_t bytes_written_by(const Memo& memo, std::string_view zone) {
  count_work(cost::kGlance, 1 + memo.vars.size());
  std::size_t bytes = 0;
  for (const Var& var : memo.vars) bytes += var.zone == zone ? size_of(var) : 0;
  return bytes;
}

}  // namespace

const Memo& memo_of(const World& world, const MemoOwner& owner) {
  static const Memo blank;
  const Memo* memo =
      std::visit(Overloaded{[&](ThingId id) -> const Memo* {
                              const Thing* thing = world.things.find(id);
                              if (thing == nullptr) return nullptr;
                              return thing->is_player() ? &standing_of(*thing).memo : &thing->state->memo;
                            },
                            [&](const SavedPlace& place) -> const Memo* {
                              const Level* level = world.level(place.level);
                              if (level == nullptr) return nullptr;
                              const auto found = level->state->memos.find(place.spot);
                              return found == level->state->memos.end() ? nullptr : &found->second;
                            },
                            [&](const SharedMemo& shared) { return world.shared_memos.find(shared.zone); }},
                 owner);
  return memo != nullptr ? *memo : blank;
}

void edit_memo(World& world, const MemoOwner& owner, const std::function<void(Memo&)>& edit) {
  std::visit(Overloaded{[&](ThingId id) {
                          Thing* thing = world.things.find(id);
                          if (thing == nullptr) return;
                          edit(thing->is_player() ? world.ledger.edit_standing(*thing).memo
                                                  : world.ledger.edit(*thing).memo);
                        },
                        [&](const SavedPlace& place) {
                          Level* level = world.level(place.level);
                          if (level == nullptr) return;
                          auto& memos = world.ledger.edit(*level).memos;
                          const auto entry = memos.try_emplace(place.spot).first;
                          edit(entry->second);
                          if (entry->second.is_blank()) memos.erase(entry);
                        },
                        [&](const SharedMemo& shared) { edit(world.shared_memos.edit(shared.zone)); }},
             owner);
}

const Var* find_var(const Memo& memo, std::string_view name) {
  const auto found = std::ranges::lower_bound(memo.vars, name, std::less{}, &Var::name);
  return found != memo.vars.end() && found->name == name ? &*found : nullptr;
}

std::optional<std::string> check_room_for(const World& world, const MemoOwner& owner, const Var& var) {
  const Memo& memo = memo_of(world, owner);
  const Var* old = find_var(memo, var.name);
  const std::size_t freed = old != nullptr && old->zone == var.zone ? size_of(*old) : 0;
  if (var.value.empty() || size_of(var) <= freed) return std::nullopt;

  const std::size_t more = size_of(var) - freed;
  const auto limit = static_cast<std::size_t>(world.settings.scripts.vars_bytes);
  if (bytes_written_by(memo, var.zone) + more > limit)
    return fmt::format("these vars would be over the limit of {} bytes (limits.vars_bytes)", limit);

  const auto* place = std::get_if<SavedPlace>(&owner);
  const Level* level = place != nullptr ? world.level(place->level) : nullptr;
  if (level == nullptr) return std::nullopt;
  std::size_t in_level = more;
  for (const auto& [spot, other] : level->state->memos) in_level += bytes_written_by(other, var.zone);
  if (in_level <= limit * kMemosInALevel) return std::nullopt;
  return fmt::format(
      "the vars of this zone's places would be over {} times the limit of {} bytes (limits.vars_bytes)",
      kMemosInALevel, limit);
}

void put_var(World& world, const MemoOwner& owner, Var var) {
  const Var* old = find_var(memo_of(world, owner), var.name);
  if (old != nullptr ? *old == var : var.value.empty()) return;
  edit_memo(world, owner, [&](Memo& memo) {
    const auto at = std::ranges::lower_bound(memo.vars, var.name, {}, &Var::name);
    if (old == nullptr) {
      memo.vars.insert(at, std::move(var));
    } else if (var.value.empty()) {
      memo.vars.erase(at);
    } else {
      *at = std::move(var);
    }
  });
}

}  // namespace riffle::world
