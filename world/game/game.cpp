#include "world/game/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/commands/mail.hpp"
#include "world/game/auditing.hpp"
#include "world/rules/presence.hpp"
#include "world/rules/reloading.hpp"
#include "world/rules/resets.hpp"
#include "world/saving/saving.hpp"
#include "world/turns/keyboard.hpp"
#include "world/turns/scheduler.hpp"
#include "world/view/presenting.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {

struct Game::Parts {
  World world;
  CommandSet commands;

  explicit Parts(GameSettings settings)
      : world{.settings = std::move(settings)}, commands(world.settings.host_commands) {}

  /// Null if the player has no link. An input can cross with the farewell that ended it.
  [[nodiscard]] Thing* linked(CharacterId who) const {
    Thing* player = world.player(who);
    return player != nullptr && is_seated(*player) && seat_of(*player).linked ? player : nullptr;
  }

  void settle() {
    end_step(world);
    run_due(world, commands);
    present_all(world);
    world.things.collect();
    world.retired_levels.clear();
  }

  void take(const Joined& joined) {
    Thing& player = admit(world, joined);
    if (const auto letters = unread_letters(world, player); letters > 0) {
      tell(world, player,
           {fmt::format("You have {}. To read: mail", counted(letters, "new letter")), Color::bright_yellow});
    }
  }

  void take(const ClientChanged& changed) {
    Thing* player = linked(changed.who);
    if (player == nullptr) return;
    Seat& seat = seat_of(*player);
    if (seat.client.topics != changed.client.topics) seat.last_sent.reset();
    seat.client = changed.client;
    seat.view_changed = seat.watching == nullptr || seat.keys;
    touch(world, *player);
  }

  void take(const Typed& typed) {
    if (Thing* player = linked(typed.who)) submit(world, commands, *player, {typed.line});
  }
  void take(const Pressed& pressed) {
    if (Thing* player = linked(pressed.who)) press(world, commands, *player, pressed);
  }
  void take(const KeysSettled& settled) {
    if (Thing* player = linked(settled.who)) settle_keys(world, *player, settled);
  }
  void take(const LinkLost& lost) {
    if (Thing* player = linked(lost.who)) lose_link(world, *player);
  }
  void take(const Ordered& ordered) { carry_out(world, commands, ordered); }
  void take(const HostAnswered& answered) {
    if (const auto request = world.host_requests.extract(answered.ticket))
      answer(world, request.mapped(), answered.ok, answered.lines);
  }
  void take(const Dealt& dealt) { finish_deal(world, dealt); }
  void take(const Reloaded& reloaded) { reload(world, reloaded.atlas); }
  void take(const StorageChanged& changed) { world.storage_stalled = changed.stalled; }
  void take(const Announced& announced) {
    tell_everyone(world, {announced.text, Color::bright_yellow}, announced.to);
  }
};

Game::Game(GameSettings settings, std::shared_ptr<const Atlas> atlas, const Rows& saved)
    : parts_(std::make_unique<Parts>(std::move(settings))) {
  adopt_atlas(parts_->world, std::move(atlas));
  restore(parts_->world, saved);
  parts_->settle();
}

Game::~Game() = default;

void Game::advance_to(Tick tick) {
  World& world = parts_->world;
  for (auto due = world.agenda.next(); due && *due <= tick; due = world.agenda.next()) {
    world.now = std::max(world.now, *due);
    parts_->settle();
  }
  world.now = std::max(world.now, tick);
}

void Game::apply(const Input& input) {
  std::visit([&](const auto& one) { parts_->take(one); }, input);
  parts_->settle();
}

Tick Game::now() const { return parts_->world.now; }
std::optional<Tick> Game::next_due() const { return parts_->world.agenda.next(); }

void Game::take_output(Outbox& outbox) {
  std::vector<Delivery> spare = std::move(outbox.deliveries);
  spare.clear();
  outbox = std::exchange(parts_->world.outbox, {.deliveries = std::move(spare)});
}

Unsaved Game::unsaved() const {
  constexpr Ticks kClockSavedEvery = seconds(60);
  const Ledger& ledger = parts_->world.ledger;
  if (ledger.urgent) return Unsaved::urgent;
  return ledger.has_changes() || now() - ledger.clock_saved_at >= kClockSavedEvery ? Unsaved::routine
                                                                                   : Unsaved::nothing;
}

Changes Game::take_changes() { return world::take_changes(parts_->world); }
SaveSerial Game::pending_serial() const { return parts_->world.ledger.pending; }
void Game::committed(SaveSerial serial) { parts_->world.ledger.commit(serial); }

std::size_t Game::queued(CharacterId who) const {
  const Thing* player = parts_->linked(who);
  return player == nullptr ? 0 : seat_of(*player).queue.size();
}

bool Game::is_idle(CharacterId who) const {
  const Thing* player = parts_->linked(who);
  if (player == nullptr) return true;
  const Seat& seat = seat_of(*player);
  return seat.queue.empty() && !seat.walk && !seat.awaits_answer && !seat.awaits_keys &&
         (seat.watching == nullptr || !seat.watching->show_is_on);
}

GameCounts Game::counts() const {
  const World& world = parts_->world;
  GameCounts counts{.players = world.present.size(),
                    .characters = world.characters.size(),
                    .things = world.things.size(),
                    .zones = world.atlas->zones.size(),
                    .instances = world.instances.size(),
                    .commands = world.commands,
                    .refusals = world.refusals,
                    .resets = world.resets};
  for (const auto& [name, player] : world.present) counts.queued_commands += seat_of(*player).queue.size();
  return counts;
}

std::shared_ptr<const Atlas> Game::atlas() const { return parts_->world.atlas; }
std::uint64_t Game::state_hash() const { return hash_state(parts_->world); }
std::vector<std::string> Game::broken_invariants() const { return audit_state(parts_->world); }
World& Game::world() { return parts_->world; }

}  // namespace riffle::world
