#include "world/base/words.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/conjuring.hpp"
#include "world/engine/rules/death.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/rules/gifts.hpp"
#include "world/engine/rules/goals.hpp"
#include "world/engine/rules/growth.hpp"
#include "world/engine/rules/houses.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/meeting.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/unmaking.hpp"
#include "world/engine/rules/using.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/listeners/listeners.hpp"
#include "world/play/presence/parcels.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

class Aftermath final : public ListenerOf<Aftermath> {
 public:
  static void on(World& world, const Left& left) {
    const Thing* player = world.things.find(left.mover);
    if (player == nullptr || !player->is_player() || !leaves_adventure(left)) return;
    for (Thing* follower : followers_of(world, *player, left.from)) {
      if (!has_quality(*follower, Quality::roams)) world.ledger.edit_body(*follower).leader = {};
    }
    return_what_was_left(world, left.from.level->key.instance);
  }

  static void on(World& world, const Entered& entered) {
    Thing* mover = still_there(world, entered);
    if (mover == nullptr) return;
    hand_over_parcels(world, mover);
    if (entered.how == Travel::login && mover->is_player()) remind_of_parcels(world, *mover);
    if (entered.how == Travel::login) return alert_hostiles(world, *mover);
    meet_neighbors(world, *mover, entered.from);
    if (mover->is_player() && is_attempting(*mover)) world.emit(Settled{entered});
  }

  static void on(World& world, const Used& used) {
    use_up(world, used);
    hand_over_parcels(world, world.things.find(used.actor));
  }

  // Each of these may have made room for a parcel.
  static void on(World& world, const Dropped& dropped) {
    hand_over_parcels(world, world.things.find(dropped.actor));
  }
  static void on(World& world, const Deposited& deposited) {
    hand_over_parcels(world, world.things.find(deposited.actor));
  }
  static void on(World& world, const Put& put) { hand_over_parcels(world, world.things.find(put.actor)); }
  static void on(World& world, const Sold& sold) { hand_over_parcels(world, world.things.find(sold.actor)); }

  /// A bundle from a vault joins its like only now, so that the script's handle to it was good until then.
  static void on(World& world, const ItemReceived& received) {
    Thing* item = received.is_from_vault ? world.things.find(received.what.id) : nullptr;
    Thing* holder = item != nullptr ? item->holder() : nullptr;
    if (holder == nullptr || holder->id != received.creature || is_being_created(*holder)) return;
    if (item->item && item->item->stack > 0 && !item->is_worn() && !is_stashed(*item))
      stow(world, *item, holder);
  }

  static void on(World& world, const Killed& killed) {
    if (Thing* victim = world.things.find(killed.victim))
      lay_to_rest(world, *victim, world.things.find(killed.killer));
  }

  static void on(World& world, const Beaten& beaten) {
    if (Thing* hero = world.things.find(beaten.hero)) restart_hero(world, *hero);
  }

  static void on(World& world, const Felled& felled) {
    Thing* victim = world.things.find(felled.death.victim);
    if (victim != nullptr && victim->is_dying())
      kill(world, *victim, world.things.find(felled.death.killer), felled.death.cause);
  }

  /// A monster keeps nothing of a player's unless a quest or a handler has answered for it.
  static void on(World& world, const Given& given) {
    const Thing* giver = world.things.find(given.actor);
    const Thing* receiver = world.things.find(given.receiver);
    if (!world.chain.is_answered && giver != nullptr && giver->is_player() && receiver != nullptr &&
        receiver->monster)
      return_gift(world, given);
    hand_over_parcels(world, world.things.find(given.actor));
  }

  /// The rules may have new stats, and the levels that woke may hold creatures with conditions.
  static void on(World& world, const ZonesLoaded& /*loaded*/) {
    settle_made_rooms(world);
    for (const auto& [name, player] : world.online) grow(world, *player);
    if (world.defs->rules.conditions.empty()) return;
    for (Thing* thing : world.things.all()) {
      if (thing->creature) book_conditions(world, *thing);
    }
  }

  static void on(World& world, const Invoked& invoked) {
    if (!world.chain.is_answered)
      tell(world, invoked.actor, worded<"use.nothing_happens", "Nothing happens.">());
  }

  static void on(World& world, const CharacterGone& gone) { unmake_rooms_of(world, gone.id); }

  static void on(World& world, const LevelChanged& change) {
    if (!change.is_edited) return;
    clear_sleeping_rooms(world, *change.level);
    // Those whose room was removed have been put at the entrance.
    show_the_unwelcome_out(world, {change.level, change.level->layout->entrance()});
  }

  void after_chain(World& world) override {
    finish_unmakings(world);
    fade_strays(world);
    review_instances(world);
  }
};

}  // namespace

std::unique_ptr<Listener> aftermath_listener() { return std::make_unique<Aftermath>(); }

}  // namespace riffle::world
