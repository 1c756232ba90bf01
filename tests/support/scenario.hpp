#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <functional>
#include "tests/support/row_store.hpp"
#include "world/content/loading/loader.hpp"
#include "world/game/game.hpp"

namespace riffle::test {

using Lines = std::vector<std::string>;
/// Zone files by name.
using Zones = std::map<std::string, std::string>;

/// With its packs, whose files have names such as `packs/market/market.lua`.
Zones zones_in(const std::string& folder);
/// `zones` with those packs of the repository's.
Zones with_packs(Zones zones, const std::vector<std::string>& names);
/// As the server would read them.
std::vector<world::ZoneSource> sources_of(const Zones& zones);
Zones fixture_zones();
world::LoadedZones load(const Zones& zones);
/// Throws if they have a mistake.
std::shared_ptr<const world::WorldDefs> defs_of(const Zones& zones);

/// The real world and scheduler, with no socket and no sleeping.
class Scenario {
 public:
  class Player {
   public:
    Player(Scenario& game, world::CharacterId who) : id(who), game_(&game) {}
    /// Queues a line, and lets no time pass.
    void types(std::string line);
    /// What has been shown since the last call, a line at a time, without prompts.
    Lines reads();
    /// Types a line, waits for its prompt, and returns what was shown in between.
    Lines answer_to(std::string line);
    /// The same, as one text.
    std::string does(std::string line);
    void does_all(const Lines& lines);
    [[nodiscard]] const std::vector<world::Delivery>& deliveries() const { return game_->inboxes_[id]; }

    world::CharacterId id;

   private:
    Scenario* game_;
  };

  explicit Scenario(const Zones& zones = fixture_zones(),
                    world::GameSettings settings = {.start = "village"});
  Scenario(std::shared_ptr<const world::WorldDefs> defs, world::GameSettings settings,
           std::unique_ptr<RowStore> store = std::make_unique<MemoryStore>());

  Scenario(const Scenario&) = delete;
  Scenario& operator=(const Scenario&) = delete;
  /// Fails the test if the world has caught an exception, is unsound, or would not be loaded as it was saved.
  ~Scenario();

  /// For a test that breaks the world on purpose.
  void expect_faults() { expects_faults_ = true; }

  /// A name that starts with "Guest" is a guest's.
  Player join(const std::string& name, const world::ClientTraits& client = {}, world::Origin origin = {});
  void apply(const world::Input& input);
  void advance(world::Ticks ticks);
  /// As the control socket would. A failure starts with "failed: ".
  std::string order(const std::string& line);
  /// For an order that was not answered at once. Empty until it is.
  std::string late_verdict() { return std::exchange(verdict_, {}); }
  /// Returns why the server would refuse them, if it would. Then nothing is reloaded.
  std::string try_reload(const Zones& zones);
  /// Throws if they are refused.
  void reload(const Zones& zones);
  void save();
  /// Saves, and gives a line for each way in which the saved rows differ from the world's.
  Lines differences_from_saved();
  /// Saves, and starts again from the rows. Everyone has to join again.
  void restart(std::shared_ptr<const world::WorldDefs> defs = nullptr);
  /// Saves, and hands over to a new world. Every link is kept, but those that have `ended`.
  void upgrade(std::shared_ptr<const world::WorldDefs> defs = nullptr,
               const std::set<world::CharacterId>& ended = {});

  /// Big deals are answered at once, unless they are held back like this.
  void hold_deals() { holds_deals_ = true; }
  void finish_deals();
  /// What answers a request to change a zone's file. Without it, each is refused.
  std::function<world::HostAnswered(const world::EditRequest&)> editor;
  /// The audit entries since the last call.
  std::vector<world::AuditEntry> take_audit() { return std::exchange(audit_, {}); }
  void forget_output() { inboxes_.clear(); }

  world::Game& game() { return *game_; }
  [[nodiscard]] const world::Rows& saved() const { return store_->rows(); }
  /// What the world has given the server to log since the last call.
  std::vector<world::LogLine> take_log() { return std::exchange(log_, {}); }
  /// Things of one definition, in the whole world.
  [[nodiscard]] int count(std::string_view key);
  [[nodiscard]] world::Gold all_gold();

 private:
  void collect();
  void check_soundness();

  world::GameSettings settings_;
  std::unique_ptr<RowStore> store_;
  std::unique_ptr<world::Game> game_;
  world::Outbox outbox_;
  std::map<std::string, world::CharacterId> ids_;
  std::map<world::CharacterId, std::vector<world::Delivery>> inboxes_;
  std::string verdict_;
  std::vector<world::LogLine> log_;
  std::vector<world::AuditEntry> audit_;
  std::vector<world::DealRequest> deals_;
  bool holds_deals_ = false;
  bool expects_faults_ = false;
  world::SaveSerial last_saved_;
  bool has_missed_changes_ = false;  ///< A test took some for itself.
};

}  // namespace riffle::test
