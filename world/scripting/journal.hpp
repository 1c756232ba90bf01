#pragma once

#include <functional>
#include <vector>

#include "world/state/memos.hpp"
#include "world/state/world.hpp"

namespace riffle::world {

/// How to undo what a handler has done to what players have, and to `vars`. If the handler fails it is
/// undone, so that nothing is lost and nothing is had for free. Entries hold handles, and pass over what has
/// since gone.
class Journal {
 public:
  using Undo = std::function<void(World&)>;

  /// For a change to a creature's belongings or standing. A player is told if it is undone.
  void note(const Thing& creature, Undo undo);
  /// For a change that nobody sees.
  void note_quietly(Undo undo) { undos_.push_back(std::move(undo)); }
  /// For an item that is about to be destroyed, or of which so many are. Only what a player owns is brought
  /// back.
  void note_loss(const World& world, const Thing& item, std::int64_t count);
  /// For an item that has just had one of its charges used.
  void note_use(const World& world, const Thing& item);
  /// For an item that has just been made for a creature.
  void note_award(const Thing& creature, const Thing& item, std::int64_t count);
  /// The handler has given something, or changed the world.
  void note_delivery() { has_delivered_ = true; }

  /// At a `wait`. What has been taken stays on record until something has been given for it. After that it is
  /// a bargain, which a player must not be able to undo by making the rest of the handler fail.
  void settle(const World& world);
  /// If someone else writes this var during a wait, they have built on the handler's work so far, which then
  /// stands.
  void rest_on(const MemoOwner& owner, const std::string& var);

  void append(Journal later);
  void undo(World& world);

 private:
  struct Premise {
    MemoOwner owner;
    std::string var;
    std::string value;  ///< At the last wait.
  };

  void note_loss_of(const World& world, const Thing& item, ThingState state);

  std::vector<Premise> premises_;
  std::size_t undos_before_wait_ = 0;
  std::size_t premises_before_wait_ = 0;

  std::vector<Undo> undos_;
  std::vector<ThingId> players_;
  bool has_delivered_ = false;
};

}  // namespace riffle::world
