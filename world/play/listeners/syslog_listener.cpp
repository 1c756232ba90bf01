#include <fmt/format.h>

#include "world/engine/sight/naming.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/listeners/listeners.hpp"
#include "world/play/view/syslog.hpp"

namespace riffle::world {
namespace {

class SyslogListener final : public ListenerOf<SyslogListener> {
 public:
  static void on(World& world, const Killed& killed) {
    const Thing* victim = world.things.find(killed.victim);
    if (victim == nullptr || !victim->is_player()) return;
    const Thing* killer = world.things.find(killed.killer);
    const std::string fate = killer != nullptr ? "was killed by " + name_of(*killer) : "died";
    tell_syslog(world, SyslogDetail::brief, victim->character->name,
                fmt::format("{} at {}", fate, location_of(world, *victim)));
  }

  static void on(World& world, const ExperienceGained& gain) {
    const Thing* player = world.things.find(gain.player);
    if (player != nullptr && gain.new_level && !has_borrowed_life(*player))
      tell_syslog(world, SyslogDetail::normal, player->character->name,
                  fmt::format("has reached level {}", *gain.new_level));
  }

  /// After an upgrade, readers are in the game without having logged in.
  static void on(World& world, const ZonesLoaded& /*loaded*/) {
    for (const auto& [name, player] : world.online) enlist_syslog_reader(world, *player);
  }
};

}  // namespace

std::unique_ptr<Listener> syslog_listener() { return std::make_unique<SyslogListener>(); }

}  // namespace riffle::world
