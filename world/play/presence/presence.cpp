#include "world/play/presence/presence.hpp"

#include <algorithm>
#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/engine/rules/awaiting.hpp"
#include "world/engine/rules/bookmarks.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/shows/shows.hpp"
#include "world/play/shows/spectating.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/presenting.hpp"
#include "world/play/view/questions.hpp"
#include "world/play/view/room_view.hpp"
#include "world/play/view/snooping.hpp"
#include "world/play/view/syslog.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

/// Forgets all that belonged to the old link, and leaves the player with none.
void drop_connection(World& world, Thing& player) {
  Visit& visit = visit_of(player);
  visit.connection.is_up = false;
  stop_watching(world, player);
  world.agenda.cancel(visit.link_timeout);
  world.agenda.cancel(visit.redraw);
  world.agenda.cancel(visit.refresh);
  visit.connection = {.is_up = false};
  visit.screen = {};
  player.creature->timing.is_resting = false;
}

void greet(World& world, Thing& player, const Joined& joined, std::string greeting) {
  connection_of(player) = {.client = joined.client};
  visit_of(player).origin = joined.origin;
  visit_of(player).address = joined.address;
  // It is saved before they are told anything, so it is left as it is while nothing can be saved.
  if (record_of(player).last_origin != joined.origin && (joined.guest || !world.storage_stalled)) {
    world.ledger.edit_record(player).last_origin = joined.origin;
    extend_mute_to_guests(world, player);
  }
  screen_of(player).owes_prompt = true;
  send(world, player, display_for(player));
  tell(world, player, {std::move(greeting), Color::bright_green});
}

std::string_view news_of_login(const Joined& joined, bool is_new) {
  if (joined.guest) return "has come as a guest";
  return is_new ? "has come as a new character" : "has logged in";
}

void remind_of_classes(World& world, Thing& player) {
  if (!classes_open_to(player).empty() && class_of(player) == nullptr)
    tell(world, player,
         {worded<"class.none_yet", "You have no class yet. To see them: {!class}">(), Color::bright_yellow});
}

/// The handlers of `created` need the player to be somewhere, but nobody hears of the arrival until they end.
void place_for_creation(World& world, Thing& player, Place place, bool awaits_start) {
  put_back_quietly(world, player, place);
  visit_of(player).creation = Creation{player.creature->stay, awaits_start};
}

void bring_back(World& world, Thing& player) {
  const Place place = place_to_return_to(world, player);
  if (record_of(player).awaits_creation && world.scripts.heeds_creation)
    return place_for_creation(world, player, place, false);
  move(world, player, place, Travel::login);
}

/// A start that has to be dealt first is waited for at home.
void begin_life(World& world, Thing& player) {
  const PlaceRef start = start_of(world);
  const PlaceRef home = home_of(world);
  const bool is_refused = check_entry(world, player, start).has_value();
  const bool waits =
      !is_refused && takes_long_to_open(world, player, start) && !takes_long_to_open(world, player, home);
  const Place place = resolve(world, player, is_refused || waits ? home : start);
  if (world.scripts.heeds_creation) {
    world.ledger.edit_record(player).awaits_creation = true;
    return place_for_creation(world, player, place, waits);
  }
  move(world, player, place, Travel::first_login);
  if (waits) await_instance(world, player, start, Travel::teleport);
}

/// No guest can come back, so of those that one address has left, the oldest goes early.
void limit_lingering(World& world, const Thing& guest) {
  const Origin origin = visit_of(guest).origin;
  if (origin == Origin{}) return;
  std::vector<ThingId>& lingering = world.lingering_guests;
  count_work(cost::kLookup, lingering.size());
  std::erase_if(lingering, [&](ThingId id) { return world.things.find(id) == nullptr; });
  lingering.push_back(guest.id);
  const auto is_from_there = [&](ThingId id) { return visit_of(*world.things.find(id)).origin == origin; };
  if (std::ranges::count_if(lingering, is_from_there) <= world.settings.lingering_guests_per_address) return;
  const auto oldest = std::ranges::find_if(lingering, is_from_there);
  Thing& leaver = *world.things.find(*oldest);
  world.agenda.book(visit_of(leaver).link_timeout, world.now, {Task::Kind::time_out_link, &leaver});
  lingering.erase(oldest);
}

void destroy_guests_things(World& world, const Thing& guest) {
  for (const ThingId id : visit_of(guest).claimed) {
    Thing* held = world.things.find(id);
    if (held != nullptr && held->claim() == claim_of(guest)) destroy(world, *held);
  }
}

}  // namespace

Thing& admit(World& world, const Joined& joined) {
  Thing* known = world.player(joined.who);
  if (known != nullptr && is_online(*known)) {
    drop_connection(world, *known);
    greet(world, *known, joined,
          worded<"presence.resumed", "You take up where you were, {name}.">(known->character->name));
    tell_syslog(world, SyslogDetail::normal, known->character->name, "has a link again");
    runs().enter_run_here(world, *known);
    if (!is_being_created(*known)) show_surroundings(world, *known);
    tell_what_was_missed(world, *known);
    return *known;
  }

  const bool is_new = known == nullptr;
  Thing& player = is_new ? make_player(world, joined.who, joined.name, joined.guest) : *known;
  const std::string& name = player.character->name;
  unpack(world, player);
  player.character->visit = std::make_unique<Visit>();
  world.online[folded(name)] = &player;
  player.creature->timing.aged_at = world.now;
  greet(world, player, joined,
        is_new ? worded<"presence.welcome", "Welcome, {name}! Type {!help} at any time.">(name)
               : worded<"presence.welcome_back", "Welcome back, {name}.">(name));
  enlist_syslog_reader(world, player);
  tell_syslog(world, SyslogDetail::brief, name, news_of_login(joined, is_new));
  if (is_new) {
    begin_life(world, player);
  } else {
    bring_back(world, player);
  }
  run_consequences(world);
  tell_what_was_missed(world, player);
  if (!is_being_created(player)) remind_of_classes(world, player);
  return player;
}

void go_on_asking(World& world, Thing& player) {
  show_question(world, player);
  if (!is_being_created(player)) return;
  const ActionUnderWay under_way{world};
  for (Listener* listener : world.listeners.in_order) listener->create(world, player);
}

void end_creation(World& world, Thing& player, bool has_succeeded) {
  const Creation creation = *std::exchange(visit_of(player).creation, std::nullopt);
  if (has_succeeded) world.ledger.edit_record(player).awaits_creation = false;
  // One whom a handler has moved has already entered that place.
  const bool has_stayed = creation.stay == player.creature->stay;
  const Travel how =
      has_stayed && player.character->journey->turns == 0 ? Travel::first_login : Travel::login;
  world.emit(Entered{Move{player.id, Place{}, player.place(), how, {}, player.creature->stay}});
  if (creation.awaits_start && has_stayed) await_instance(world, player, start_of(world), Travel::teleport);
  remind_of_classes(world, player);
  screen_of(player).owes_prompt = true;
  mark_for_presenting(world, player);
  schedule(world, player, world.now);
}

void lose_link(World& world, Thing& player, Ticks silence) {
  tell_syslog(world, SyslogDetail::normal, player.character->name, "has lost the link");
  player.character->tell_history.cut_off_at = Tick{world.now.count - silence.count};
  drop_connection(world, player);
  world.agenda.book(visit_of(player).link_timeout, world.now + world.settings.linger,
                    {Task::Kind::time_out_link, &player});
  if (player.character->guest) limit_lingering(world, player);
}

void dismiss(World& world, Thing& player, std::string farewell) {
  Character& character = *player.character;
  const InstanceId instance = player.place().level->key.instance;
  run_consequences(world);
  for (Listener* listener : world.listeners.in_order) listener->part_with(world, player);
  end_step(world);
  connection_of(player).awaits_answer = true;  // So that no prompt comes before the farewell.
  leave_keys_mode(world, player);
  present(world, player);
  deliver(world, player, Farewell{std::move(farewell)});
  drop_connection(world, player);

  move(world, player, Place{}, Travel::logout);
  run_consequences(world);
  review_spectators(world, player);
  end_snoops_on(world, player);
  tell_syslog(world, SyslogDetail::normal, character.name, "has left the game");
  if (character.guest) destroy_guests_things(world, player);
  if (character.guest) leave_group(world, player);
  world.agenda.cancel(visit_of(player).redraw);
  world.agenda.cancel(visit_of(player).refresh);
  world.scripts.traces.erase(player.id);
  world.online.erase(folded(character.name));
  character.visit.reset();
  if (!character.guest) return;
  world.emit(CharacterGone{character.id, character.name});
  destroy(world, player);
  review_instance(world, instance);
}

}  // namespace riffle::world
