#include "world/rulesets/standard/runs/listener.hpp"
#include <functional>
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/listeners/listeners.hpp"
#include "world/play/view/run_view.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world::standard {
namespace {

class RunListener final : public ListenerOf<RunListener> {
 public:
  /// A kit is ready for use, so that getting dressed takes no turn from the clock.
  static void on(World& world, const Earned& earned) {
    Thing* player = world.things.find(earned.player);
    if (player == nullptr || !is_in_run(*player) || class_of(*player) == nullptr ||
        earned.effects != &class_of(*player)->effects)
      return;
    for (Thing* item : player->contents()) {
      if (!item->item) continue;
      const bool goes_on = item->item->wear && !item->is_worn() && in_the_way(*player, *item) == nullptr;
      ThingState& state = world.ledger.edit(*item);
      state.known = true;
      state.worn |= goes_on;
    }
    const std::vector<Thing*> kit = only(player->contents(), std::not_fn(&Thing::is_card));
    if (!kit.empty())
      tell(world, *player, {worded<"run.kit", "You have {items}.">(list_names(kit)), Color::cyan});
  }

  static void on(World& world, const Descended& descended) {
    Thing* player = world.things.find(descended.player);
    if (player == nullptr || !is_in_run(*player)) return;
    const Topics& topics = connection_of(*player).client.topics;
    if (topics.room || topics.grid) send(world, *player, MapStale{player->place().level->key.zone});
    // What was typed ahead was meant for the level above.
    if (descended.first != descended.player) connection_of(*player).queue.clear();
  }

  /// One who was away when their group went down, or who is owed several, still has to choose.
  static void on(World& world, const Entered& entered) {
    if (entered.how == Travel::login) offer_hand(world, entered.mover);
  }
  static void on(World& world, const CardKept& kept) { offer_hand(world, kept.player); }

 private:
  static void offer_hand(World& world, ThingId id) {
    Thing* player = world.things.find(id);
    if (player == nullptr || !is_in_run(*player) || screen_of(*player).keys) return;
    if (Text hand = hand_view(world, *player); !hand.empty()) tell(world, *player, std::move(hand));
  }
};

}  // namespace

std::unique_ptr<Listener> run_listener() { return std::make_unique<RunListener>(); }

}  // namespace riffle::world::standard
