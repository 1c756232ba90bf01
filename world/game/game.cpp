#include "world/game/game.hpp"

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/content/loading/pack_reading.hpp"
#include "world/engine/rules/closing.hpp"
#include "world/engine/rules/conjuring.hpp"
#include "world/engine/rules/entering.hpp"
#include "world/engine/rules/resets.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/saving/reloading.hpp"
#include "world/engine/saving/restoring.hpp"
#include "world/engine/saving/saving.hpp"
#include "world/engine/saving/sleeping.hpp"
#include "world/engine/state/budgets.hpp"
#include "world/engine/state/rank.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/engine/state/script_channels.hpp"
#include "world/engine/state/stats.hpp"
#include "world/game/auditing.hpp"
#include "world/game/comparing.hpp"
#include "world/game/handover.hpp"
#include "world/game/listeners.hpp"
#include "world/language/language.hpp"
#include "world/play/commands/bulletins.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/play/commands/secrets.hpp"
#include "world/play/listeners/listeners.hpp"
#include "world/play/narration/narrator.hpp"
#include "world/play/presence/identity.hpp"
#include "world/play/presence/presence.hpp"
#include "world/play/shows/shows.hpp"
#include "world/play/turns/keyboard.hpp"
#include "world/play/turns/scheduler.hpp"
#include "world/play/turns/tasks.hpp"
#include "world/play/view/broadcasting.hpp"
#include "world/play/view/presenting.hpp"
#include "world/play/view/script_panels.hpp"
#include "world/play/view/snooping.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/undoing.hpp"

namespace riffle::world {

namespace {

/// Nobody, for an input that came from no player.
CharacterId sender_of(const Input& input) {
  return std::visit(
      [](const auto& one) {
        if constexpr (requires { one.who; }) return one.who;
        return CharacterId{};
      },
      input);
}

}  // namespace

struct Game::Parts {
  World world;
  CommandSet commands;
  Narrator narrator;
  std::vector<std::unique_ptr<Listener>> listeners;
  std::uint64_t faults_looked_into = 0;
  bool is_broken = false;
  Tick clock_saved_at = kLongAgo;

  explicit Parts(GameSettings settings)
      : world{.settings = std::move(settings)},
        commands(world.settings.host_commands),
        listeners(make_listeners(commands)) {
    world.listeners.narrator = &narrator;
    world.listeners.commands = &commands;
    for (const auto& listener : listeners) world.listeners.in_order.push_back(listener.get());
  }

  /// Null if the player has no link. An input can cross with the farewell that ended it.
  [[nodiscard]] Thing* linked(CharacterId who) const {
    Thing* player = world.player(who);
    return player != nullptr && is_listening(*player) ? player : nullptr;
  }

  template <class Work>
  void guarded(std::string_view doing, const Work& work) {
    try {
      work();
    } catch (const std::exception& error) {
      note_fault(world, doing, error);
    }
  }

  /// Runs all that is ready, shows it, and frees what has gone. Returns the work of showing it.
  Work settle() {
    run_consequences(world);
    end_step(world);
    run_due(world, commands);
    const WorkMeter showing;
    present_all(world);
    const Work shown = showing.reading();
    world.things.collect();
    world.retired_levels.clear();
    if (std::exchange(faults_looked_into, world.faults) != world.faults) look_into_faults();
    return shown;
  }

  /// Whatever threw may have left its work half done.
  void look_into_faults() {
    const std::vector<std::string> broken = audit_state(world);
    if (broken.empty()) return;
    is_broken = true;
    world.outbox.breakdown = broken.front();
  }

  void take(const Joined& joined) {
    const WorkMeter meter;
    Thing& player = admit(world, joined);
    charge(world, player, meter.reading());
    tell_what_awaits(world, player);
    go_on_asking(world, player);
  }

  void take(const ClientChanged& changed) {
    Thing* player = linked(changed.who);
    if (player == nullptr) return;
    Visit& visit = visit_of(*player);
    if (visit.connection.client.topics != changed.client.topics) visit.screen.last_sent.reset();
    visit.connection.client = changed.client;
    visit.screen.view_changed = !visit.is_watching() || visit.screen.keys;
    mark_for_presenting(world, *player);
  }

  void take(const Typed& typed) {
    Thing* player = linked(typed.who);
    if (player == nullptr) return;
    // It may stand for the Enter key that ended a line with a password.
    const bool was_concealed = typed.secrecy != Secrecy::none;
    if (Boxed<KeysScreen>& keys = screen_of(*player).keys; keys && was_concealed) keys->typing.reset();
    submit(world, commands, *player,
           {.text = typed.line, .expanded = was_concealed, .secrecy = typed.secrecy, .secret = typed.secret});
  }
  void take(const Pressed& pressed) {
    if (Thing* player = linked(pressed.who)) press(world, commands, *player, pressed);
  }
  void take(const KeysSettled& settled) {
    if (Thing* player = linked(settled.who)) settle_keys(world, *player, settled);
  }
  void take(const PanelClosed& closed) {
    if (Thing* player = linked(closed.who)) close_panel(world, *player, closed.id);
  }
  void take(const LinkLost& lost) {
    if (Thing* player = linked(lost.who)) lose_link(world, *player, lost.silence);
  }
  void take(const Ordered& ordered) {
    try {
      carry_out(world, commands, ordered);
    } catch (const std::exception&) {
      answer(world, {.console = ordered.ticket}, false,
             {"That went wrong, through a bug in the server. See its log."});
      throw;
    }
  }
  void take(const HostAnswered& answered) {
    const auto request = world.host_requests.extract(answered.ticket);
    if (!request) return;
    // The server's answers are about accounts, and so are for the asker alone.
    const Unsnooped hiding{world.things.find(request.mapped().player)};
    answer(world, request.mapped(), answered.ok, answered.lines);
  }
  void take(const Dealt& dealt) {
    if (!finish_entering(world, dealt)) finish_deal(world, dealt);
  }
  void take(const Reloaded& reloaded) {
    commands.adopt(*reloaded.defs);
    const bool has_other_words = reloaded.defs->language != world.defs->language;
    reload(world, reloaded);
    world.emit(ZonesLoaded{});
    if (has_other_words) redraw_panels();
  }

  /// Panels and buttons stay on the screen, so they cannot wait for the next command.
  void redraw_panels() {
    for (const auto& [name, player] : world.online) {
      if (!connection_of(*player).client.topics.scene) continue;
      screen_of(*player).view_changed = true;
      mark_for_presenting(world, *player);
    }
  }
  void take(const StorageChanged& changed) { world.storage_stalled = changed.stalled; }
  void take(const DateChanged& change) { runs().begin_day(world, change); }
  void take(const TextsChanged& changed) { change_texts(world, changed.texts); }
  void take(const Renamed& renamed) {
    if (Thing* player = world.player(renamed.character)) rename_character(world, *player, renamed.name);
  }
  void take(const Erased& erased) {
    if (Thing* player = world.player(erased.character)) erase_character(world, *player, erased.farewell);
  }
  void take(const Dismissed& dismissed) {
    Thing* player = world.player(dismissed.character);
    if (player != nullptr && is_online(*player)) dismiss(world, *player, {});
  }
  void take(const Announced& announced) {
    tell_everyone(world, {announced.text, Color::bright_yellow}, announced.to);
  }

  [[nodiscard]] std::optional<Input> without_secrets(const Typed& typed) const {
    const Thing* player = linked(typed.who);
    // A line that nobody will read is no business of the recording's.
    if (player == nullptr) return Typed{typed.who};
    auto concealed = conceal(world, commands, player, typed.line);
    if (!concealed) return std::nullopt;
    return Typed{typed.who, std::move(concealed->line), concealed->secrecy, std::move(concealed->secret)};
  }

  [[nodiscard]] std::optional<Input> without_secrets(const Ordered& ordered) const {
    auto concealed = conceal(world, commands, nullptr, ordered.line);
    if (!concealed) return std::nullopt;
    return Ordered{ordered.ticket, std::move(concealed->line), std::move(concealed->secret)};
  }

  [[nodiscard]] std::optional<Input> without_secrets(const Pressed& pressed) const {
    const Thing* player = linked(pressed.who);
    return player != nullptr ? masked(world, commands, *player, pressed) : std::nullopt;
  }
};

Game::Game(GameSettings settings, std::shared_ptr<const WorldDefs> defs, const Rows& saved,
           const ThingReader& more_things)
    : parts_(std::make_unique<Parts>(std::move(settings))) {
  const Speaking speaking{defs->language};
  World& world = parts_->world;
  parts_->commands.adopt(*defs);
  const Handover handover = read_handover(saved);
  restore(world, std::move(defs), saved, more_things, handover.guests);
  index_channels(world);
  set_shows_back(world);
  find_conjured(world);
  settle_new_closures(world);
  settle_all_closures(world);
  take_over(world, handover);
  refund_saved_escrows(world);
  world.emit(ZonesLoaded{});
  warn_of_sleepers(world);
  world.has_started = true;
  parts_->settle();
}

Game::~Game() = default;

void Game::check_rows(const Rows& saved, const ThingReader& more_things) {
  // With no zones, everything is read and nothing is mended.
  const Game asleep{{}, std::make_shared<const WorldDefs>(), saved, more_things};
}

void Game::advance_to(Tick tick) {
  World& world = parts_->world;
  const Speaking speaking{world.defs->language};
  for (std::optional<Tick> due = next_due(); due && *due <= tick; due = next_due()) {
    world.now = *due;
    charge_tick(world, parts_->settle());
  }
  world.now = std::max(world.now, tick);
}

std::optional<Input> Game::without_secrets(const Input& input) const {
  const Speaking speaking{parts_->world.defs->language};
  return std::visit(
      [&](const auto& one) -> std::optional<Input> {
        if constexpr (requires { one.secret; }) return parts_->without_secrets(one);
        return std::nullopt;
      },
      input);
}

void Game::apply(const Input& input) {
  if (parts_->is_broken) return;
  World& world = parts_->world;
  const auto* reloaded = std::get_if<Reloaded>(&input);
  const Speaking speaking{(reloaded != nullptr ? reloaded->defs : world.defs)->language};
  begin_step(world);
  const std::uint64_t notices = world.notices;
  parts_->guarded("an input", [&] { std::visit([&](const auto& one) { parts_->take(one); }, input); });
  const Work shown = parts_->settle();
  if (const Thing* sender = world.player(sender_of(input)))
    charge(world, *sender, cost::kInput + shown, world.notices - notices);
}

Tick Game::now() const { return parts_->world.now; }
std::optional<Tick> Game::next_due() const {
  const World& world = parts_->world;
  const std::optional<Tick> next = world.agenda.next();
  if (parts_->is_broken || !next) return std::nullopt;
  return std::max(*next, is_tick_spent(world) ? world.now + Ticks{1} : world.now);
}

void Game::take_output(Outbox& outbox) {
  std::vector<Delivery> spare = std::move(outbox.deliveries);
  spare.clear();
  if (constexpr std::size_t kMostKeptRoomFor = 2048; spare.capacity() > kMostKeptRoomFor)
    spare.shrink_to_fit();
  outbox = std::exchange(parts_->world.outbox, {.deliveries = std::move(spare)});
}

Unsaved Game::unsaved() const {
  constexpr Ticks kClockSavedEvery = seconds(60);
  const World& world = parts_->world;
  // Making rows takes the thread, so a large reset is saved as it goes.
  constexpr std::size_t kManyRows = 1000;
  if (world.ledger.is_urgent() || world.ledger.changed_things() > kManyRows) return Unsaved::urgent;
  return has_unsaved_changes(world) || now() - parts_->clock_saved_at >= kClockSavedEvery ? Unsaved::routine
                                                                                          : Unsaved::nothing;
}

Changes Game::take_changes() {
  parts_->clock_saved_at = now();
  return world::take_changes(parts_->world);
}

Rows Game::lasting_rows() const { return world::lasting_rows(parts_->world); }

SaveSerial Game::pending_serial() const { return parts_->world.ledger.pending(); }
void Game::committed(SaveSerial serial) { parts_->world.ledger.committed(serial); }

std::size_t Game::queued(CharacterId who) const {
  const Thing* player = parts_->linked(who);
  return player == nullptr ? 0 : connection_of(*player).queue.size();
}

Readiness Game::readiness(CharacterId who) const {
  const World& world = parts_->world;
  const Thing* player = world.player(who);
  if (player == nullptr) return {};
  // This is the first that the world hears of a command.
  prefetch_player(*player);
  if (!is_listening(*player)) return {};
  return {.has_room = std::ssize(connection_of(*player).queue) < world.settings.queued_commands,
          .from = next_reading(world, *player)};
}

bool Game::is_typing(CharacterId who) const {
  const Thing* player = parts_->linked(who);
  return player != nullptr && screen_of(*player).keys && screen_of(*player).keys->typing;
}

bool Game::is_idle(CharacterId who) const {
  const Thing* player = parts_->linked(who);
  if (player == nullptr) return true;
  const Connection& connection = connection_of(*player);
  const Level* watched = visit_of(*player).watching;
  return connection.queue.empty() && !connection.walk && !is_kept_waiting(connection) &&
         !connection.awaits_keys && (watched == nullptr || !watched->was_started);
}

GameCounts Game::counts() const {
  const World& world = parts_->world;
  const auto is_a_zone = [&](const auto& entry) { return !is_words_of_pack(*world.defs, entry.first); };
  return {.players = world.online.size(),
          .characters = world.characters.size(),
          .things = world.things.size() + world.packed_things,
          .zones = static_cast<std::size_t>(std::ranges::count_if(world.defs->zones, is_a_zone)),
          .instances = world.instances.size(),
          .commands = world.commands,
          .refusals = world.refusals,
          .resets = world.resets};
}

std::size_t Game::seen_players() const {
  const auto is_seen = [](const auto& entry) { return !is_unseen_staff(*entry.second); };
  return static_cast<std::size_t>(std::ranges::count_if(parts_->world.online, is_seen));
}

std::size_t Game::all_queued() const {
  std::size_t queued = 0;
  for (const auto& [name, player] : parts_->world.online) queued += connection_of(*player).queue.size();
  return queued;
}

bool Game::is_in_game(CharacterId who) const {
  const Thing* player = parts_->world.player(who);
  return player != nullptr && is_online(*player);
}

Rights Game::rights_of(CharacterId who) const {
  const Thing* player = parts_->world.player(who);
  return player != nullptr ? world::rights_of(*player) : Rights{};
}

bool Game::may_overrule(CharacterId staff, CharacterId player) const {
  const Thing* giver = parts_->world.player(staff);
  const Thing* target = parts_->world.player(player);
  // An account has no character until its first login.
  if (giver == nullptr || target == nullptr) return rights_of(staff).role == Role::admin;
  return world::may_overrule(*giver, *target);
}

std::optional<Profile> Game::profile_of(std::string_view name) const {
  const World& world = parts_->world;
  const auto found = world.names.find(folded(name));
  if (found == world.names.end()) return std::nullopt;
  const Thing& player = *found->second;
  return Profile{.id = player.character->id,
                 .is_guest = player.character->guest,
                 .level = experience_level(player),
                 .last_origin = record_of(player).last_origin,
                 .is_sanctioned = mute_on(world, player) || freeze_on(world, player) != nullptr};
}

ZoneJudge Game::zone_judge() const {
  const auto once_register = std::make_shared<OnceRegister>();
  once_register->entries = parts_->world.once_register.entries;
  return [once_register, in_play = defs()](const WorldDefs& defs) {
    std::vector<Diagnostic> objections;
    for (const auto& [id, zone] : defs.zones) {
      const auto live = in_play->zone(id);
      if (live && live->fingerprint == zone->fingerprint) continue;
      std::ranges::move(once_register->doubts_about(*zone), std::back_inserter(objections));
    }
    return objections;
  };
}

std::function<Reloaded(std::shared_ptr<const WorldDefs>)> Game::reload_preparer() const {
  return [in_play = defs(), seed = parts_->world.seed](std::shared_ptr<const WorldDefs> next) {
    Reloaded reloaded{std::move(next)};
    for (const auto& zone : vast_new_zones(*in_play, *reloaded.defs))
      reloaded.layouts[zone->id] = lay_out(zone, seed);
    return reloaded;
  };
}

std::string Game::hand_over(const Links& links) const {
  return json_of(world::hand_over(parts_->world, links));
}

PublicBoards Game::public_boards() const {
  const Speaking speaking{parts_->world.defs->language};
  return boards_for_anyone(parts_->world);
}
Broadcast Game::broadcast_of(std::string_view name) const {
  const Speaking speaking{parts_->world.defs->language};
  return run_for_anyone(parts_->world, name);
}

std::shared_ptr<const WorldDefs> Game::defs() const { return parts_->world.defs; }
std::uint64_t Game::state_hash() const { return hash_state(parts_->world); }
std::vector<std::string> Game::broken_invariants() const { return audit_state(parts_->world); }
std::vector<std::string> Game::flaws_in_loading(const Rows& saved) const {
  Parts second{parts_->world.settings};
  try {
    restore_as_saved(second.world, defs(), saved);
  } catch (const UnreadableRow& row) {
    return {row.what()};
  }
  return differences_between(saved, world::lasting_rows(second.world));
}

World& Game::world() { return parts_->world; }

}  // namespace riffle::world
