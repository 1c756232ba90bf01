#include "world/view/telling.hpp"

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/sight/sight.hpp"
#include "world/state/holding.hpp"
#include "world/view/naming.hpp"

namespace riffle::world {
namespace {

bool is_listening(const Thing& thing) { return is_seated(thing) && seat_of(thing).linked; }

std::string seen_name(const Thing& viewer, const Thing& thing) {
  if (&thing == &viewer) return "you";
  if (!sees(viewer, thing)) return thing.is_player() ? "someone" : "something";
  return definite(thing);
}

}  // namespace

void touch(World& world, Thing& player) {
  if (!is_seated(player)) return;
  Seat& seat = seat_of(player);
  if (!std::exchange(seat.is_touched, true)) world.touched.push_back(&player);
  if (!std::exchange(seat.is_addressed, true)) world.addressed.push_back(&player);
}

void send(World& world, Thing& player, Message message) {
  if (!is_listening(player)) return;
  seat_of(player).pending.push_back(std::move(message));
  touch(world, player);
}

void tell(World& world, Thing& player, Text text) { send(world, player, Prose{std::move(text)}); }

void tell_pages(World& world, Thing& player, std::vector<Text> lines) {
  Seat& seat = seat_of(player);
  const bool pages = seat.keys || (seat.client.reports_height && player.character->preferences.paging);
  int rows_left = seat.client.window.height - 2;
  auto line = lines.begin();
  for (; line != lines.end(); ++line) {
    rows_left -= 1 + static_cast<int>(std::ssize(line->chars) / seat.client.window.width +
                                      std::ranges::count(line->chars, '\n'));
    if (pages && rows_left < 0 && line != lines.begin()) break;
    tell(world, player, std::move(*line));
  }
  lines.erase(lines.begin(), line);
  seat.more = std::move(lines);
}

void tell_everyone(World& world, const Text& text, Role from_role) {
  for (const auto& [name, player] : world.present) {
    if (player->character->role >= from_role) tell(world, *player, text);
  }
}

void answer(World& world, const Asker& asker, bool ok, std::vector<std::string> lines) {
  if (asker.console) {
    const SaveSerial needs = world.ledger.step_is_precious ? world.ledger.pending : SaveSerial{};
    world.outbox.verdicts.push_back({*asker.console, needs, ok, std::move(lines)});
    return;
  }
  Thing* player = world.things.find(asker.player);
  if (player == nullptr || !is_seated(*player)) return;
  tell_pages(world, *player, {lines.begin(), lines.end()});
  touch(world, *player);
  if (std::exchange(seat_of(*player).awaits_answer, false)) rouse(world, *player, world.now);
}

void stir(World& world, Place place) {
  for (Thing* player : witnesses(place)) {
    Seat& seat = seat_of(*player);
    if (!seat.keys && !seat.client.topics.grid && seat.watching != place.level) continue;
    seat.view_changed = true;
    touch(world, *player);
  }
}

std::string render(const Event& event, const Thing& viewer) {
  std::string line;
  std::string_view rest = event.pattern;
  for (auto at = rest.find('$'); at != std::string_view::npos; at = rest.find('$')) {
    line += rest.substr(0, at);
    const char slot = rest[at + 1];
    rest.remove_prefix(at + 2);
    if (slot == 'n') line += seen_name(viewer, *event.actor);
    if (slot == 't') line += seen_name(viewer, *event.target);
    if (slot == 'w') line += event.words;
    if (slot == 'o') {
      const bool seen = &viewer == event.actor || &viewer == event.target || sees(viewer, event.actor->place);
      line += seen ? name_of(*event.object) : "something";
    }
    if (slot == '(') {
      const std::size_t bar = rest.find('|');
      const std::size_t end = rest.find(')');
      line += &viewer == event.actor ? rest.substr(0, bar) : rest.substr(bar + 1, end - bar - 1);
      rest.remove_prefix(end + 1);
    }
  }
  return capitalized(line.append(rest));
}

void narrate(World& world, const Event& event) {
  std::vector<Thing*> audience = witnesses(event.actor->place);
  const auto include = [&](Thing* thing) {
    if (thing != nullptr && thing->is_player() && std::ranges::find(audience, thing) == audience.end())
      audience.push_back(thing);
  };
  if (event.target != nullptr && event.target->place != event.actor->place)
    std::ranges::for_each(witnesses(event.target->place), include);
  include(event.target);
  include(event.actor);
  for (Thing* viewer : audience) {
    if (!is_listening(*viewer) || (viewer == event.actor && !event.tells_actor)) continue;
    tell(world, *viewer,
         {render(event, *viewer), viewer == event.target ? event.target_color : Color::plain});
    seat_of(*viewer).view_changed = true;
  }
}

Text personalized(std::string_view markup, std::string_view name) {
  const std::string plain = replaced(name, "{", "{{");
  return parse_markup(replaced(markup, "$name", markup.starts_with("$name") ? capitalized(plain) : plain));
}

}  // namespace riffle::world
