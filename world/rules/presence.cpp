#include "world/rules/presence.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/rules/instances.hpp"
#include "world/rules/moving.hpp"
#include "world/rules/shows.hpp"
#include "world/sight/paths.hpp"
#include "world/view/presenting.hpp"
#include "world/view/room_view.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

/// Forgets all that belonged to the old link. What limits the player's pace stays.
void clear_seat(World& world, Thing& player) {
  Seat& seat = seat_of(player);
  seat.linked = false;
  stop_watching(world, player);
  world.agenda.cancel(seat.link_timeout);
  seat = {.speech_paid_until = seat.speech_paid_until,
          .last_turn = seat.last_turn,
          .is_touched = seat.is_touched,
          .is_addressed = seat.is_addressed};
}

/// However the world has been edited since, there is always somewhere.
Place place_to_return_to(World& world, Thing& player) {
  const SavedPlace& saved = player.character->away_at;
  Level* level = world.level(saved.level);
  if (const auto spot = level != nullptr ? level->layout->find(saved.spot) : std::nullopt)
    return nearest_open({level, *spot});
  tell(world, player, {"The place where you stood is no more. You are taken somewhere safe.", Color::yellow});
  return level != nullptr ? Place{level, level->layout->entrance()} : resolve(world, player, home_of(world));
}

}  // namespace

Thing& admit(World& world, const Joined& joined) {
  const bool is_new = world.player(joined.who) == nullptr;
  Thing& player =
      is_new ? make_player(world, joined.who, joined.name, joined.guest) : *world.player(joined.who);
  Character& character = *player.character;
  const bool was_present = character.seat != nullptr;
  if (was_present) clear_seat(world, player);
  if (!was_present) character.seat = std::make_unique<Seat>();
  character.seat->client = joined.client;
  character.seat->owes_prompt = true;
  send(world, player, Display{character.preferences.color});
  tell(world, player,
       {fmt::format(fmt::runtime(is_new        ? "Welcome, {}! Type help at any time."
                                 : was_present ? "You take up where you were, {}."
                                               : "Welcome back, {}."),
                    character.name),
        Color::bright_green});
  if (was_present) {
    show_surroundings(world, player);
    return player;
  }

  world.present[lowercase(character.name)] = &player;
  player.creature->aged_at = world.now;
  const InstanceId left_in = character.away_at.level.instance;
  const PlaceRef start = start_of(world);
  appear(world, player,
         !is_new ? place_to_return_to(world, player)
                 : resolve(world, player, check_entry(world, player, start) ? home_of(world) : start),
         is_new);
  if (player.place.level->key.instance != left_in) quit_instance(world, player, left_in);
  if (is_new && !character.guest) world.ledger.note_precious(player);
  return player;
}

void lose_link(World& world, Thing& player) {
  clear_seat(world, player);
  Seat& seat = seat_of(player);
  seat.linked = false;
  world.agenda.book(seat.link_timeout, world.now + world.settings.linger,
                    {Task::Kind::time_out_link, &player});
}

void dismiss(World& world, Thing& player, std::string farewell) {
  Character& character = *player.character;
  const InstanceId instance = player.place.level->key.instance;
  end_step(world);
  character.seat->awaits_answer = true;  // So that no prompt comes before the farewell.
  leave_keys_mode(world, player);
  present(world, player);
  deliver(world, player, Farewell{std::move(farewell)});
  clear_seat(world, player);
  disappear(world, player);
  world.present.erase(lowercase(character.name));
  character.seat.reset();
  character.group = {};
  if (!character.guest) return;

  for (const ThingId id : character.claimed) {
    Thing* held = world.things.find(id);
    if (held == nullptr || held->claim != claim_of(player)) continue;
    stir(world, held->place);
    destroy(world, *held);
  }
  quit_instance(world, player, instance);
  destroy(world, player);
}

}  // namespace riffle::world
