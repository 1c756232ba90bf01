#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// What a handler has done to what players have, and to `vars`. If the handler fails it is undone, so that
/// nothing is lost and nothing is had for free. While the handler waits, it is saved as an escrow.
///
///   journal.note_move(item);
///   relocate(world, item, &crate);
///   ...
///   journal.undo(world);  // The item is where it was.
class Journal {
 public:
  using Undo = std::function<void(World&)>;

  void note(Change change) { account_.open.push_back(std::move(change)); }
  /// For what a player has become, such as their experience. Once the handler waits, that stands for good.
  void note_record(const Thing& player, Undo undo);
  /// For an item that is about to be moved.
  void note_move(const Thing& item);
  /// For an item or a pile that holds nothing and is about to be destroyed, or of which so many are.
  void note_loss(const Thing& thing, std::int64_t count);
  /// For a monster that is about to be destroyed, purse and all.
  void note_end_of(const Thing& monster);
  /// For an item that has just had one of its charges used.
  void note_use(const Thing& item);
  /// For an item that has just been made for a creature, or with none for a place.
  void note_award(const Thing* creature, const Thing& item, std::int64_t count);
  /// For an item whose state was `before` until just now.
  void note_alteration(const Thing& item, const ThingState& before);
  /// For one that was not running. Unless a player has paid, it stays whatever becomes of the handler.
  void note_timer(const World& world, const ScriptStateOwner& owner, SavedTimer timer);
  /// The handler has done something that cannot be undone, such as healing.
  void note_lasting_operation() { has_done_something_lasting_ = true; }
  [[nodiscard]] std::size_t open_changes() const { return account_.open.size(); }
  /// The handler has given something, or changed the world.
  void note_delivery() { has_delivered_ = true; }
  /// From now on no wait lets anything stand, so a handler that is cut short and run again gives nothing
  /// twice.
  void make_all_or_nothing() { is_all_or_nothing_ = true; }
  /// If someone else writes this var during a wait, they have built on the handler's work so far, which then
  /// stands even if the handler fails.
  void rest_on(const ScriptStateOwner& owner, const std::string& var);
  /// The same for a row of a store.
  void rest_on(const StoreAddress& row) { row_premises_.try_emplace(row); }

  /// For when players get the chance to use what they were given. What has been taken stays open until
  /// something has been given for it, and is a bargain from then on.
  void settle(const World& world);
  /// The handler waits.
  void hold_in_escrow(World& world);
  /// Escrows are numbered in the order in which they were opened.
  [[nodiscard]] std::optional<EscrowNumber> escrow() const { return escrow_; }

  /// The handler goes on from its wait.
  void resume(const World& world);
  /// Whether they paid, and during a wait left the game or went through the door of a run or a closed zone.
  /// Nothing that the handler gave them could be theirs to keep, so for it they are gone.
  [[nodiscard]] bool has_lost(const Thing& player) const;

  // Each of these three ends the account.
  /// The handler has returned. A player whom it lost before it gave anything more gets back what they paid.
  void close(World& world);
  /// The handler has failed.
  void undo(World& world);
  /// The handler is waiting, and will never go on.
  void refund(World& world);

 private:
  struct Premise {
    ScriptStateOwner owner;
    std::string var;
    std::string value;  ///< At the last wait.
  };

  [[nodiscard]] bool do_premises_hold(const World& world) const;
  void release_escrow(World& world);
  [[nodiscard]] bool owes_bargain_back() const {
    return !lost_payers_.empty() && !has_done_something_lasting_;
  }

  Escrow account_;
  std::size_t open_before_wait_ = 0;
  std::vector<std::pair<ThingId, Undo>> records_;
  std::vector<Premise> premises_;
  std::size_t premises_before_wait_ = 0;
  /// The value of each at the last wait, if it was written before that.
  std::map<StoreAddress, std::optional<std::string>> row_premises_;
  std::optional<EscrowNumber> escrow_;
  std::map<CharacterId, std::optional<InstanceId>> lives_of_payers_;  ///< At the last wait.
  std::set<CharacterId> lost_payers_;
  bool is_all_or_nothing_ = false;
  bool has_delivered_ = false;
  bool has_done_something_lasting_ = false;
};

/// The note of a move that an item is about to make.
change::Move move_of(const Thing& item);

/// Destroys a thing as `dissolve` does, in such a way that the journal can put all of it together again.
void take_apart(World& world, Journal& journal, Thing& thing);

}  // namespace riffle::world
