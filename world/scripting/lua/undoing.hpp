#pragma once

// Putting back what a handler has changed. Whatever has gone since is passed over.

#include <map>
#include <span>

#include "world/engine/state/script_channels.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::world {

LastingRef ref_to(const Thing& thing);
std::variant<LastingRef, SavedPlace, SharedScriptState> lasting_form(const World& world,
                                                                     const ScriptStateOwner& owner);
FoundAt where_is(const Thing& thing);
/// Whose purse a creature has in hand: as `change::Gold::life`.
std::optional<InstanceId> life_of(const Thing& creature);

/// The player whom the change took something from, if it did.
CharacterId payer_in(const Change& change);
/// Whether any of them took something from a player, or from a vault for anyone but a player.
bool has_payment(std::span<const Change> changes);

class Undoing {
 public:
  /// `by_serial` finds the things that were named before a restart.
  explicit Undoing(World& world, std::map<ThingSerial, ThingId> by_serial = {})
      : world_(world), by_serial_(std::move(by_serial)) {}

  /// The last change first.
  void undo(std::span<const Change> changes);
  /// For a handler that will never go on, through no fault of its own. Its bargain is undone too, unless
  /// something that it gave can no longer be taken back. Nothing is undone that others have built on.
  void refund(const Escrow& escrow);
  /// Whether, during a wait, someone has written a row or a player's var that these changes wrote, has spent
  /// what they added to another var, or has taken what they handed from a vault to another vault or a
  /// monster. A refund would then pay twice.
  [[nodiscard]] bool have_been_built_on(std::span<const Change> changes) const;
  /// Tells the players for whom something has changed since the last call.
  void tell_players();
  void include(const Thing& player);

 private:
  [[nodiscard]] Thing* find(const LastingRef& ref) const;
  [[nodiscard]] ScriptStateOwner find_owner(
      const std::variant<LastingRef, SavedPlace, SharedScriptState>& owner) const;
  [[nodiscard]] bool can_be_taken_back(const Change& change) const;
  [[nodiscard]] std::optional<Destination> way_back(const Thing& thing, const FoundAt& from) const;
  void put_back(Thing& thing, const FoundAt& from, const ThingState& state);
  [[nodiscard]] bool is_of_ended_life(const FoundAt& from, const ThingState& state) const;

  // These, and `have_been_built_on`, are in `undoing_premises.cpp`.
  [[nodiscard]] bool has_record_changed(std::span<const Change> changes) const;
  [[nodiscard]] bool has_booking_been_spent(std::span<const Change> changes) const;
  [[nodiscard]] bool has_handed_item_gone(std::span<const Change> changes) const;
  [[nodiscard]] bool has_handed_gold_gone(std::span<const Change> changes) const;
  [[nodiscard]] bool is_as_it_was_left(const change::Move& move) const;

  // These, and the undoing of a transfer and a split, are in `undoing_vaults.cpp`.
  [[nodiscard]] bool stands_through_a_vault(const Change& change) const;
  [[nodiscard]] static bool is_where_it_was_put(const Thing& item, const change::Move& move);
  void put_back_in_vault(Thing& thing, const FoundAt& from);

  void take_back_one(const change::Transfer& transfer);
  void take_back_one(const change::Split& split);
  void take_back_one(const change::Gold& gold);
  void take_back_one(const change::Move& move);
  void take_back_one(const change::Loss& loss);
  void take_back_one(const change::Award& award);
  void take_back_one(const change::Charge& charge);
  void take_back_one(const change::Gift& gift);
  void take_back_one(const change::Write& write);
  void take_back_one(const change::Row& row);
  void take_back_one(const change::Room& room);
  void take_back_one(const change::Alteration& was);
  void take_back_one(const change::Timer& started);
  void take_back_one(const change::Flag& flag);
  void take_back_one(const change::Redescription& set);
  void take_back_one(const change::Channel& change) { undo_channel_change(world_, change); }

  World& world_;
  std::map<ThingSerial, ThingId> by_serial_;  ///< Also those that have been made again.
  std::vector<ThingId> players_;
};

/// At the start, when no handler is waiting any more.
void refund_saved_escrows(World& world);

}  // namespace riffle::world
