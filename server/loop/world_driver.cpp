#include "server/loop/world_driver.hpp"

#include <fmt/format.h>

#include <utility>

#include <sodium.h>
#include <ranges>
#include "server/log/log.hpp"
#include "server/loop/prefetching.hpp"
#include "server/storage/data_folder.hpp"
#include "server/storage/opening.hpp"
#include "world/base/words.hpp"
#include "world/space/layout/layout.hpp"

namespace riffle::server {
namespace {

constexpr std::chrono::milliseconds kHeartbeat = GameClock::kHeartbeat;
constexpr int kBeatsBetweenRoutineSaves = 3;
/// One being written and one ready. Any further changes wait in the world, where they merge.
constexpr std::size_t kMostInFlight = 2;
constexpr int kInputsInASlice = 64;

}  // namespace

WorldDriver::WorldDriver(EventLoop& loop, const Settings& settings)
    : loop_(loop),
      settings_(settings),
      clock_({}, Clock::now(), settings.tick),
      tick_alarm_(loop),
      heartbeat_(loop),
      storage_(
          settings.data,
          {.committed =
               [this](world::SaveSerial serial) { loop_.post([this, serial] { on_committed(serial); }); },
           .failed =
               [](const std::string& cause) { log::error("cannot save, and will keep trying: {}", cause); },
           .refused =
               [this](const std::string& cause) {
                 loop_.post([this, cause] { break_down("a save broke a constraint: " + cause); });
               },
           .rewritten =
               [this](const std::string& news) {
                 log::error("{}", news);
                 loop_.post([this, news] {
                   apply(world::Announced{news, world::Role::admin});
                   listeners_.rewritten();
                 });
               },
           .overwritten =
               [this] {
                 loop_.post([this] {
                   if (!finished_) save_whole();
                 });
               }}) {}

SavedState WorldDriver::start(const world::GameSettings& game, const std::vector<world::ZoneSource>& sources,
                              std::shared_ptr<const world::WorldDefs> defs, std::string handover,
                              Listeners listeners) {
  listeners_ = std::move(listeners);
  SavedState saved;
  storage_.load([&](SavedState& state, const world::ThingReader& things) {
    state.world.handover = std::move(handover);
    if (settings_.record.empty()) {
      game_ = std::make_unique<world::Game>(game, std::move(defs), state.world, things);
    } else {
      things([&](const world::ThingRow& row) { state.world.things.push_back(row); });
      recorder_ = std::make_unique<Recorder>(settings_.record,
                                             Opening{game, settings_.zone_limits, sources, state.world});
      game_ = std::make_unique<world::Game>(game, std::move(defs), state.world);
    }
    saved = {.accounts = std::move(state.accounts),
             .bans = std::move(state.bans),
             .tokens = std::move(state.tokens),
             .last = state.last};
  });
  speaking_.emplace(game_->defs()->language);
  figures_.started = std::chrono::system_clock::now();
  must_save_ = true;
  return saved;
}

void WorldDriver::start_clock() {
  clock_ = GameClock{game_->now(), Clock::now(), settings_.tick};
  alarm_tick_.reset();
  drain();
  beat();
}

void WorldDriver::catch_up() {
  const Clock::time_point began = Clock::now();
  const std::optional<world::Tick> due = game_->next_due();
  const auto [tick, pause] = clock_.read(began, due);
  if (pause > Clock::duration{}) leave_out(pause);

  game_->advance_to(tick);
  if (due == tick) figures_.ticks.add(Clock::now() - began);
}

void WorldDriver::leave_out(Clock::duration pause) {
  log::warn("the server stood still for {:.1f} s; game time goes on from where it was",
            std::chrono::duration<double>{pause}.count());
  for (auto& [serial, since] : in_flight_) since += pause;
}

world::Secrecy WorldDriver::apply(const world::Input& input) {
  if (finished_) return world::Secrecy::none;
  catch_up();
  const std::optional<world::Input> concealed = game_->without_secrets(input);
  const world::Input& open = concealed ? *concealed : input;
  if (recorder_) recorder_->add(*game_, open);
  game_->apply(open);
  ++inputs_since_slice_;
  if (std::holds_alternative<world::Reloaded>(open)) speak_the_games_language();
  drain();
  const auto* typed = std::get_if<world::Typed>(&open);
  return typed != nullptr ? typed->secrecy : world::Secrecy::none;
}

void WorldDriver::reload(const std::vector<world::ZoneSource>& sources, const world::Reloaded& reloaded) {
  if (recorder_ && !finished_) recorder_->add_sources(sources);
  apply(reloaded);
}

void WorldDriver::speak_the_games_language() {
  std::shared_ptr<const world::Language> spoken = game_->defs()->language;
  if (spoken.get() == &world::language()) return;
  speaking_.emplace(std::move(spoken));
  listeners_.words_changed();
}

void WorldDriver::drain() {
  has_output_ = true;
  if (std::exchange(draining_, true)) return;
  while (std::exchange(has_output_, false)) dispatch();
  for (const world::AuditEntry& entry : std::exchange(fresh_audit_, {})) audit(entry);
  draining_ = false;
  if (must_save_ || game_->unsaved() == world::Unsaved::urgent) {
    save();
  } else if (inputs_since_slice_ >= kInputsInASlice) {
    take_slice();
  }
  watch_the_clock();
}

void WorldDriver::dispatch() {
  game_->take_output(outbox_);
  for (const world::LogLine& line : outbox_.log)
    log::write(line.is_error ? log::Severity::error : log::Severity::warning, line.text);
  if (outbox_.breakdown) return break_down("the world's state is no longer sound: " + *outbox_.breakdown);
  for (const world::CharacterId who : outbox_.kicked) listeners_.kicked(who);
  prefetch_prose_of(outbox_.deliveries);
  for (world::Delivery& delivery : outbox_.deliveries) listeners_.deliver(delivery);
  for (const world::AuditEntry& entry : outbox_.audit) {
    // A health check asks for the status every few seconds, which would bury all else.
    if (entry.who == "console" && entry.line == "status") continue;
    fresh_audit_.push_back(entry);
  }
  for (const world::UntakenWords& untaken : outbox_.untaken) forget(untaken);
  for (const world::Verdict& verdict : outbox_.verdicts) listeners_.verdict(verdict);
  for (const world::HostRequest& request : outbox_.host_requests) listeners_.host_request(request);
  for (const world::EditRequest& request : outbox_.edit_requests) listeners_.edit_request(request);
  for (world::DealRequest& request : outbox_.deal_requests) {
    deals_.push_back(std::move(request));
    if (deals_.size() == 1) deal_next();
  }
  if (!outbox_.discarded.empty()) worker_.add([discarded = std::move(outbox_.discarded)] {});
}

void WorldDriver::forget(const world::UntakenWords& untaken) {
  if (recorder_) recorder_->strike_out(*game_, untaken);
  for (world::AuditEntry& entry : std::views::reverse(fresh_audit_)) {
    const auto [command, words] = world::first_word(entry.line);
    if (words != untaken.words) continue;
    entry.line.resize(command.size());
    return;
  }
}

void WorldDriver::audit(const world::AuditEntry& entry) {
  log::info("audit: {} {}: {}", entry.who, entry.allowed ? "ran" : "was refused", entry.line);
  next_batch().audit.push_back({wall_time(), entry.who, entry.line, entry.allowed});
}

void WorldDriver::deal_next() {
  worker_.add([this, request = deals_.front()] {
    loop_.post([this, dealt = world::Dealt{request.ticket, world::lay_out(request.zone, request.seed)}] {
      deals_.pop_front();
      if (!deals_.empty()) deal_next();
      apply(dealt);
    });
  });
}

void WorldDriver::watch_the_clock() {
  const auto due = game_->next_due();
  if (!due || finished_ || (alarm_tick_ && *alarm_tick_ <= *due)) return;
  // The heartbeat looks again, so that the alarm never has to reach further than a clock can.
  if ((*due - game_->now()).count * settings_.tick > 2 * kHeartbeat + settings_.tick) return;
  alarm_tick_ = due;
  tick_alarm_.set(time_of(*due), [this] {
    alarm_tick_.reset();
    catch_up();
    drain();
  });
}

SaveBatch& WorldDriver::next_batch() {
  constexpr std::size_t kMostUnsavedAudit = 10'000;
  if (batch_.audit.size() > kMostUnsavedAudit)
    std::erase_if(batch_.audit, [](const AuditRow& row) { return !row.allowed; });
  if (!std::exchange(must_save_, true) && !draining_) loop_.post([this] { drain(); });
  return batch_;
}

void WorldDriver::after_commit(std::function<void()> then) {
  next_batch();
  after_commit(game_->pending_serial(), std::move(then));
}

void WorldDriver::after_commit(world::SaveSerial serial, std::function<void()> then) {
  if (serial <= committed_) return then();
  waiting_.emplace(serial, std::move(then));
}

void WorldDriver::take_slice() {
  inputs_since_slice_ = 0;
  if (finished_ || game_->unsaved() == world::Unsaved::nothing) return;
  batch_.world = game_->take_changes();
  slices_.push_back(std::exchange(batch_, {}));
}

void WorldDriver::save() {
  if (finished_ || in_flight_.size() >= kMostInFlight) return;
  must_save_ = false;
  batch_.world = game_->take_changes();
  send_to_storage();
}

void WorldDriver::save_whole() {
  batch_.world = game_->take_changes();
  batch_.world.rows = game_->lasting_rows();
  batch_.is_whole = true;
  listeners_.add_all_accounts(batch_);
  send_to_storage();
}

void WorldDriver::send_to_storage() {
  inputs_since_slice_ = 0;
  in_flight_[batch_.world.serial] = Clock::now();
  slices_.push_back(std::exchange(batch_, {}));
  storage_.save_together(std::exchange(slices_, {}));
}

void WorldDriver::on_committed(world::SaveSerial serial) {
  if (serial <= committed_) return;
  committed_ = serial;
  game_->committed(serial);
  if (!in_flight_.empty()) figures_.commits.add(Clock::now() - in_flight_.begin()->second);
  in_flight_.erase(in_flight_.begin(), in_flight_.upper_bound(serial));
  listeners_.committed();
  while (!waiting_.empty() && waiting_.begin()->first <= serial)
    waiting_.extract(waiting_.begin()).mapped()();
  if (finished_) return;
  if (in_flight_.empty() || Clock::now() - in_flight_.begin()->second < settings_.storage_stall)
    set_stalled(false);
  drain();
}

void WorldDriver::watch_the_date() {
  const auto days =
      std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()).time_since_epoch();
  const world::Date today{static_cast<std::int32_t>(days.count())};
  if (std::exchange(date_, today) == today) return;
  world::Seed secret;
  randombytes_buf(&secret.value, sizeof secret.value);
  apply(world::DateChanged{today, secret});
}

void WorldDriver::beat() {
  catch_up();
  watch_the_date();
  const bool has_unsaved = !slices_.empty() || game_->unsaved() != world::Unsaved::nothing;
  if (++beats_ % kBeatsBetweenRoutineSaves == 0 && has_unsaved) must_save_ = true;
  drain();
  if (!in_flight_.empty() && Clock::now() - in_flight_.begin()->second >= settings_.storage_stall)
    set_stalled(true);
  // A fault that was found while nothing was being saved is put to the test.
  if (in_flight_.empty() && !storage_status().fault.empty()) next_batch();
  if (recorder_) recorder_->flush(*game_);
  heartbeat_.set(kHeartbeat, [this] { beat(); });
}

void WorldDriver::set_stalled(bool stalled) {
  if (std::exchange(stalled_, stalled) == stalled) return;
  const std::string fault = storage_status().fault;
  const std::string news = stalled
                               ? fmt::format("Storage is stalled ({}). Fights are paused and trades refused.",
                                             fault.empty() ? "the disk is slow" : fault)
                               : "Storage has caught up, and play goes on.";
  log::write(stalled ? log::Severity::error : log::Severity::info, news);
  apply(world::StorageChanged{stalled});
  apply(world::Announced{news, world::Role::admin});
}

void WorldDriver::break_down(const std::string& why) {
  log::error("stopping because of a bug in the server, which is worth reporting: {}", why);
  is_broken_ = finished_ = true;
  loop_.post(listeners_.broken);
}

bool WorldDriver::finish() {
  finished_ = true;
  tick_alarm_.cancel();
  heartbeat_.cancel();
  if (recorder_) {
    recorder_->close(*game_);
    log::info("recorded up to tick {}, state hash {:016x}", game_->now().count, game_->state_hash());
  }
  if (is_broken_) {
    storage_.close();
    return false;
  }
  batch_.world = game_->take_changes();
  const world::SaveSerial last = batch_.world.serial;
  send_to_storage();
  bool saved = storage_.close();
  if (!saved && storage_status().awaits_whole_batch) {
    save_whole();
    saved = storage_.close();
  }
  if (saved) on_committed(last);
  return saved;
}

std::shared_ptr<const world::WorldDefs> WorldDriver::defs() const { return game_->defs(); }

ServerFigures WorldDriver::figures() const {
  ServerFigures figures = figures_;
  figures.game = game_->counts();
  figures.failed_commits = storage_.status().failures;
  figures.storage_stalled = stalled_;
  figures.tick_lag = std::chrono::floor<std::chrono::milliseconds>(clock_.lag(Clock::now()));
  return figures;
}

}  // namespace riffle::server
