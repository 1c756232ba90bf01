#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>

#include "server/config/settings.hpp"
#include "server/loop/event_loop.hpp"
#include "server/loop/figures.hpp"
#include "server/loop/game_clock.hpp"
#include "server/loop/worker.hpp"
#include "server/recording/recorder.hpp"
#include "server/storage/storage.hpp"
#include "world/language/language.hpp"

namespace riffle::server {

/// Runs the world in real time: it stamps inputs with their tick, wakes for what is due, and hands changes to
/// storage. It knows nothing of connections.
class WorldDriver {
 public:
  /// Each may apply further input.
  struct Listeners {
    std::function<void(world::Delivery&)> deliver;
    std::function<void(const world::Verdict&)> verdict;
    std::function<void(const world::HostRequest&)> host_request;
    std::function<void(const world::EditRequest&)> edit_request;
    std::function<void(world::CharacterId)> kicked;
    std::function<void()> committed;
    /// Nothing more can be saved, and the server should stop.
    std::function<void()> broken;
    /// The database went missing, and has been written anew.
    std::function<void()> rewritten;
    /// Adds every account, ban and token.
    std::function<void(SaveBatch&)> add_all_accounts;
    /// A reload has brought another `Language`.
    std::function<void()> words_changed;
  };

  /// Opens the data folder. Throws `StorageError`.
  WorldDriver(EventLoop& loop, const Settings& settings);

  /// Loads the world, and returns the accounts and bans that were saved with it.
  SavedState start(const world::GameSettings& game, const std::vector<world::ZoneSource>& sources,
                   std::shared_ptr<const world::WorldDefs> defs, std::string handover, Listeners listeners);
  /// Once all else is ready, and before the loop runs. Until then the world has no output, and takes no
  /// input.
  void start_clock();
  /// Cuts any secret out of it first, and says what it did to a typed line.
  world::Secrecy apply(const world::Input& input);
  void reload(const std::vector<world::ZoneSource>& sources, const world::Reloaded& reloaded);
  /// Saves everything, waiting a few seconds at most, and says whether it could. Later input is ignored.
  bool finish();

  void audit(const world::AuditEntry& entry);
  /// What is added here is saved at once, in one transaction with the world's next changes.
  SaveBatch& next_batch();
  /// These are saved with the world's next changes, which may name them.
  void note_last_numbers(LastNumbers last) { batch_.last = last; }
  /// Calls `then` once all that has happened so far is on disk.
  void after_commit(std::function<void()> then);
  void after_commit(world::SaveSerial serial, std::function<void()> then);

  [[nodiscard]] world::SaveSerial committed() const { return committed_; }
  [[nodiscard]] bool is_dealing() const { return !deals_.empty(); }
  [[nodiscard]] bool is_stalled() const { return stalled_; }
  [[nodiscard]] const world::Game& game() const { return *game_; }
  [[nodiscard]] std::shared_ptr<const world::WorldDefs> defs() const;
  [[nodiscard]] ServerFigures figures() const;
  [[nodiscard]] StorageStatus storage_status() const { return storage_.status(); }
  [[nodiscard]] Clock::time_point time_of(world::Tick tick) const { return clock_.time_of(tick); }
  Worker& worker() { return worker_; }

 private:
  void speak_the_games_language();
  void catch_up();
  void leave_out(Clock::duration pause);
  void deal_next();
  void drain();
  void dispatch();
  void watch_the_clock();
  void forget(const world::UntakenWords& untaken);
  void take_slice();
  void save();
  void save_whole();
  void send_to_storage();
  void beat();
  void watch_the_date();
  void on_committed(world::SaveSerial serial);
  void set_stalled(bool stalled);
  void break_down(const std::string& why);

  EventLoop& loop_;
  const Settings& settings_;
  Listeners listeners_;
  std::unique_ptr<world::Game> game_;
  /// Whatever the loop's thread words outside the game is in the game's language too.
  std::optional<world::Speaking> speaking_;
  std::unique_ptr<Recorder> recorder_;
  world::Outbox outbox_;
  /// Until the end of a drain, by when each command has either taken its words or refused them.
  std::vector<world::AuditEntry> fresh_audit_;
  bool draining_ = false;
  bool has_output_ = false;
  bool finished_ = false;
  bool is_broken_ = false;

  GameClock clock_;
  std::optional<world::Tick> alarm_tick_;
  Alarm tick_alarm_;
  Alarm heartbeat_;
  int beats_ = 0;
  std::optional<world::Date> date_;

  /// The first is being dealt. They go one at a time, so that sockets are read between their answers.
  std::deque<world::DealRequest> deals_;

  SaveBatch batch_;
  /// Making the rows of thousands of players at once would hold everyone up, so a busy world's changes are
  /// taken a slice at a time. These wait to be committed together with `batch_`.
  std::vector<SaveBatch> slices_;
  int inputs_since_slice_ = 0;
  bool must_save_ = false;
  bool stalled_ = false;
  world::SaveSerial committed_;
  std::map<world::SaveSerial, Clock::time_point> in_flight_;
  std::multimap<world::SaveSerial, std::function<void()>> waiting_;
  ServerFigures figures_;

  Storage storage_;
  Worker worker_;
};

}  // namespace riffle::server
