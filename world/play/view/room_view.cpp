#include "world/play/view/room_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <span>

#include "world/base/canvas.hpp"
#include "world/base/scratch.hpp"
#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/maps.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/staff_sight.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/directions.hpp"
#include "world/language/language.hpp"
#include "world/language/nouns.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/presentation.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

std::string unusual_position_of(const Thing& creature) {
  return creature.is_dying() ? "" : presentation_for(creature).stance_of(creature);
}

std::string auras_of(const Thing& thing, const Thing& viewer) {
  const std::string marks = presentation_for(viewer).marks_on(thing, viewer);
  if (thing.appearance() == nullptr || !sees_ids(viewer, viewer.place().level->key.zone)) return marks;
  return fmt::format("{} [{}]", marks, thing.appearance()->key);
}

Color color_in_room(const Thing& thing) {
  if (!thing.monster) return Color::cyan;
  return thing.monster->hostile ? Color::bright_red : Color::yellow;
}

/// "12 credits" are several, but "12 gold" is not.
bool is_several_coins(const Thing& thing) {
  return thing.kind == ThingKind::gold && thing.amount() > 1 &&
         language().words_for(Measure::gold).size() > 1;
}

constexpr Wording kIsHereInState = wording<"room.is_here_in_state", "{Creature} is here, {state}.">;

Text presence_of(const Thing& thing) {
  const Color color = color_in_room(thing);
  count_work(cost::kName);
  Text line;
  if (const std::string position = thing.creature ? unusual_position_of(thing) : ""; !position.empty())
    return line.add(kIsHereInState(name_of(thing), position), color);
  const Text written = written_presence_of(thing);
  const bool is_its_own = !alterations_of(thing).presence.empty() ||
                          (SeenBy::viewer() != nullptr && written != own_presence(thing));
  if (is_its_own && !written.empty()) return line.append(written, color);
  if (thing.monster && body_of(thing).leader != ThingId{} && !is_helpless(thing))
    return line.add(worded<"room.is_following", "{Creature} is here, following.">(name_of(thing)), color);
  if (!written.empty() && !(thing.creature && is_helpless(thing))) return line.append(written, color);
  if (const ConditionDef* condition =
          thing.creature ? condition_with(thing, &ConditionDef::helpless) : nullptr)
    return line.add(kIsHereInState(name_of(thing), condition->name), color);
  const bool lies = !thing.creature && (!thing.item || !thing.item->fixed);
  if (lies)
    return worded_in<"room.lies_here", "{Thing} {thing|plural=lie|lies} here.">(
        color, tagged(name_of(thing), is_several_coins(thing) ? "plural" : ""));
  return worded_in<"room.is_here", "{Thing} {thing|plural=are|is} here.">(color, name_of(thing));
}

std::string state_of_player(const Thing& player) {
  if (!connection_of(player).is_up) return " " + worded<"room.link_lost", "(link lost)">();
  if (const std::string position = unusual_position_of(player); !position.empty())
    return fmt::format(" ({})", position);
  const ConditionDef* condition = condition_with(player, &ConditionDef::helpless);
  return condition != nullptr ? fmt::format(" ({})", condition->name) : "";
}

constexpr std::size_t kMostPlayersListed = 20;
constexpr std::size_t kMostLinesListed = 30;

/// What is in a room, as far as it is listed.
struct Listing {
  Scratch<std::string> players;
  std::vector<Text> posed_players;  ///< Those who have a line of their own.
  Scratch<Text> lines;
  std::size_t more_players = 0;
  std::int64_t more_things = 0;

  std::size_t players_listed() { return players->size() + posed_players.size(); }
};

bool is_player_seen_by(const Thing& other, const Thing& viewer) {
  return other.is_player() && &other != &viewer && !is_unseen_by(other, viewer);
}

void add_player(Listing& listing, const Thing& player, const Thing& viewer) {
  count_work(cost::kName, 3);
  const std::string marks = state_of_player(player) + auras_of(player, viewer);
  const Text pose = written_presence_of(player);
  if (pose.empty()) return listing.players->push_back(name_of(player) + marks);
  listing.posed_players.emplace_back().append(pose, Color::bright_green).add(marks, Color::bright_green);
}

/// Returns the part of `here` that it has not come to.
std::span<Thing* const> list_players(Listing& listing, const Thing& viewer, std::span<Thing* const> here,
                                     std::size_t most) {
  for (; !here.empty() && listing.players_listed() < most; here = here.subspan(1)) {
    count_work(cost::kGlance);
    if (is_player_seen_by(*here.front(), viewer)) add_player(listing, *here.front(), viewer);
  }
  return here;
}

/// If each of a long procession looked at all who had come before, its walk would cost the square of its
/// length.
std::size_t count_unlisted_players(World& world, const Thing& viewer, std::span<Thing* const> rest) {
  constexpr std::size_t kMostCountedOneByOne = 100;
  if (rest.size() > kMostCountedOneByOne && connection_of(viewer).procession != ThingId{})
    return std::max(count_players_at_a_glance(world, viewer), kMostPlayersListed) - kMostPlayersListed;
  count_work(cost::kGlance * 3, rest.size());
  return static_cast<std::size_t>(
      std::ranges::count_if(rest, [&](const Thing* other) { return is_player_seen_by(*other, viewer); }));
}

/// `seen` may have players, which are passed over.
void list_things(Listing& listing, const Thing& viewer, std::span<Thing* const> seen,
                 std::size_t most_lines) {
  std::map<std::string, int> counts;
  // A thing that is alone has no like to be counted with.
  const bool has_several = seen.size() > 1;
  for (const Thing* thing : seen) {
    if (thing->is_player()) continue;
    Text line = std::move(presence_of(*thing).add(auras_of(*thing, viewer)));
    if (const auto like = counts.find(line.chars); like != counts.end()) {
      ++like->second;
    } else if (listing.lines->size() == most_lines) {
      ++listing.more_things;
    } else {
      if (has_several) counts.emplace(line.chars, 1);
      listing.lines->push_back(std::move(line));
    }
  }
  if (counts.size() == seen.size() || !has_several) return;
  for (Text& line : *listing.lines) {
    if (const int count = counts[line.chars]; count > 1) line.add(with_count("", count));
  }
}

void list_what_is_in_view(World& world, Listing& listing, const Thing& viewer) {
  const Place room = viewer.place();
  const Occupancy& things = room.level->things;
  const std::span<Thing* const> here = things.in_room(room.spot);
  const std::span<Thing* const> kept = things.kept_for(claim_of(viewer).by);
  if ((here.size() == 1 && kept.empty()) || !sees(viewer, room)) return;
  listing.more_players =
      count_unlisted_players(world, viewer, list_players(listing, viewer, here, kMostPlayersListed));

  Scratch<Thing*> seen;
  for (Thing* thing : things.non_players_in(room.spot)) {
    count_work(cost::kGlance);
    if (!is_hidden_from(viewer, *thing)) seen->push_back(thing);
  }
  std::ranges::copy_if(kept, std::back_inserter(*seen),
                       [&](const Thing* own) { return own->place() == room; });
  // If some are left out, it should not be those that may strike, or what is the viewer's own.
  const auto matters = [&](const Thing* thing) {
    return thing->monster || (thing->kind == ThingKind::corpse && thing->claim() == claim_of(viewer));
  };
  if (listing.players_listed() + listing.more_players + seen->size() > kMostLinesListed)
    std::ranges::stable_partition(*seen, matters);
  list_things(listing, viewer, *seen, kMostLinesListed);
}

Text players_line(const std::vector<std::string>& names) {
  return worded_in<"room.players", "{players} {count|1=is|are} here.">(
      Color::plain, Text{capitalized(joined_by_and(names)), Color::bright_green}, names.size());
}

void add_contents(World& world, Text& text, const Thing& viewer) {
  Listing listing;
  list_what_is_in_view(world, listing, viewer);
  if (listing.more_players > 0)
    listing.players->push_back(others_in_words(static_cast<std::int64_t>(listing.more_players)));
  if (!listing.players->empty()) text.add("\n").append(players_line(*listing.players));
  for (const Text& line : listing.posed_players) text.add("\n").append(line);
  for (const Text& line : *listing.lines) text.add("\n").append(line);
  if (listing.more_things > 0)
    text.add("\n").add(worded<"room.and_more", "And {things}.">(other_things_in_words(listing.more_things)),
                       Color::cyan);
  if (listing.more_players > 0 || listing.more_things > 0)
    text.add("\n").add(worded<"room.how_to_see_all", "To see the rest: {!look} all">(), Color::gray);
}

/// `view` may be null.
/// What a script has set, or with null what is written. False if that is empty.
bool add_line_of_prose(Text& text, const Text* set, const StoredText& written, Color color) {
  if (set != nullptr ? set->empty() : written.empty()) return false;
  if (set != nullptr) {
    text.append(*set, color);
  } else {
    written.append_to(text, color);
  }
  text.add("\n");
  return true;
}

void add_prose(Text& text, Place room, const View* view, bool briefly) {
  const RoomDef& written = *room_of(room);
  const PlaceState* state = place_state_of(room);
  const Text* title = state != nullptr && state->title ? &*state->title : nullptr;
  const Text* description = state != nullptr && state->description ? &*state->description : nullptr;
  Text viewed_title;
  if (view != nullptr && view->name) {
    viewed_title = *view->name;
    title = &viewed_title;
  }
  if (view != nullptr && view->description) description = &*view->description;

  const bool has_title = add_line_of_prose(text, title, written.title, Color::bright_cyan);
  if (has_title && briefly) return;
  const bool has_description = add_line_of_prose(text, description, written.description, Color::plain);
  if (!has_title && !has_description) text.add(capitalized(written.id), Color::bright_cyan).add("\n");
}

std::string id_line_of(Place room) {
  return fmt::format("[{}:{}] {}\n", room.level->key.zone, room.level->layout->name_of(room.spot),
                     ruleset_of(*room.level).presentation.flags_on(room));
}

/// All that comes before the exits.
void add_surroundings(Text& text, const Thing& player, bool briefly) {
  const Place room = player.place();
  if (sees_ids(player, room.level->key.zone)) text.add(id_line_of(room), Color::gray);
  if (!is_dark_to(player, room)) return add_prose(text, room, SeenBy::view_of(room), briefly);
  if (has_quality(player, Quality::blind)) {
    add_worded<"room.blind", "You are blind, and see nothing.">(text, Color::gray);
  } else {
    add_worded<"room.dark", "It is pitch dark.\nIt is too dark to see without a light.">(text, Color::gray);
  }
  text.add("\n", Color::gray);
}

void add_exits(Text& text, Place room) {
  Scratch<Way> ways;
  find_obvious_ways(room, *ways);
  const SharedText exits = SharedText::written([&](Text& list) {
    for (const Way& way : *ways) {
      if (!list.empty()) kComma.add_to(list, Color::plain);
      if (room.level->door_state(room.spot, way) == DoorState::open) {
        list.add(exit_name(way.name), Color::green);
      } else {
        add_worded<"room.closed_exit", "{exit} (closed)">(
            list, Color::plain, Text{std::string{exit_name(way.name)}, Color::green});
      }
    }
  });
  add_worded<"room.exits", "Exits: {exits|empty=none|{exits}}.">(text, Color::plain, *exits);
}

/// Two rooms each way.
constexpr Size kSmallMap{19, 9};

void drop_last_line_end(Text& text) {
  text.chars.pop_back();
  std::erase_if(text.runs, [&](const Text::Run& run) { return run.begin >= text.chars.size(); });
}

/// Mappers want a small integer. Generated and made rooms take consecutive ones, so they never collide.
std::int64_t room_number(const Level& level, Spot spot) {
  const RoomDef* room = level.layout->room(spot);
  std::uint64_t within = 0;
  if (room != nullptr)
    within = is_made(spot) || is_cell_of(*level.zone, level.layout->name_of(spot)) ? spot.value
                                                                                   : stable_hash(room->id);
  return static_cast<std::int64_t>((derive(Seed{}, level.key.zone).value + within) % 0x7FFFFFFFU) + 1;
}

std::int64_t number_beyond(const World& world, const Level& level, const Way& way) {
  if (way.to) return room_number(level, *way.to);
  const Level* other = world.level({level.key.instance, way.away->zone});
  if (other == nullptr) other = world.level({InstanceId{}, way.away->zone});
  if (other == nullptr) return 0;
  const auto spot = way.away->spot.empty() ? other->layout->entrance() : other->layout->find(way.away->spot);
  return spot ? room_number(*other, *spot) : 0;
}

}  // namespace

Text exits_line(Place room) {
  Text line;
  add_exits(line, room);
  return line;
}

void show_surroundings(World& world, Thing& player, bool briefly) {
  if (!is_online(player) || is_being_created(player)) return;
  Visit& visit = visit_of(player);
  visit.screen.view_changed = true;
  if (player.place().level->grid() != nullptr || visit.is_watching()) {
    visit.screen.wants_picture = true;
    mark_for_presenting(world, player);
    return;
  }
  const SeenBy seen{world, player};
  const ViewOptions options = presentation_for(player).view_options_of(player);
  SharedText view = SharedText::written([&](Text& text) {
    add_surroundings(text, player, briefly);
    if (options.lists_exits) {
      add_exits(text, player.place());
    } else {
      drop_last_line_end(text);
    }
    add_contents(world, text, player);
  });
  if (is_listening(player)) send(world, player, Prose{std::move(view)});
  if (options.draws_map && !uses_screen_reader(player) && !has_quality(player, Quality::blind))
    send(world, player, Picture{draw_rooms(player, kSmallMap).rows});
}

void show_arrival(World& world, Thing& player, const Entered& entered) {
  if (!is_online(player)) return;
  if (entered.how == Travel::login) return show_surroundings(world, player);
  const bool is_new_level = entered.from.level != entered.to.level;
  const Text& description = entered.to.level->zone->description;
  if (is_new_level && !description.empty()) tell(world, player, description);
  const Boxed<Walk>& walk = connection_of(player).walk;
  const bool is_passing = !is_new_level && walk && (!walk->path.empty() || is_generated_room(entered.to));
  show_surroundings(world, player, is_passing || preferences_of(player).brief);
}

std::vector<Text> all_that_is_here(const Thing& viewer) {
  constexpr std::size_t kAll = std::numeric_limits<std::size_t>::max();
  const std::vector<Thing*> seen = things_at_hand(viewer);
  Listing listing;
  list_players(listing, viewer, seen, kAll);
  list_things(listing, viewer, seen, kAll);
  std::vector<Text> lines;
  for (std::span<const std::string> names = *listing.players; !names.empty();) {
    const auto some = names.first(std::min(names.size(), kMostPlayersListed));
    lines.push_back(players_line({some.begin(), some.end()}));
    names = names.subspan(some.size());
  }
  lines.insert(lines.end(), listing.posed_players.begin(), listing.posed_players.end());
  lines.insert(lines.end(), listing.lines->begin(), listing.lines->end());
  return lines;
}

RoomInfo room_info(const World& world, const Thing& player) {
  const Level& level = *player.place().level;
  const RoomDef* room = room_of(player.place());
  RoomInfo info{.number = room_number(level, player.place().spot),
                .title = title_of(player.place()).chars,
                .zone = level.key.zone,
                .area = level.zone->name,
                .grid = room == nullptr};
  for (const Way& way : obvious_ways_from(player.place())) {
    if (room != nullptr || way.name == "up" || way.name == "down")
      info.exits.push_back({std::string{way.name}, number_beyond(world, level, way)});
  }
  if (room != nullptr && is_dark_to(player, player.place())) {
    info.title = worded<"room.dark_title", "In the dark">();
  } else if (room != nullptr) {
    info.image = room->image;
    info.image_text = room->image_text;
  }
  return info;
}

MapView draw_rooms(Thing& player, Size window) {
  const Level& level = *player.place().level;
  const MapMemory& memory = memory_of(player, level);
  const bool hex = level.zone->maze && level.zone->maze->shape == Shape::hex;
  const Point center{window.width / 2, window.height / 2};
  Canvas canvas{window};
  std::vector<std::pair<Spot, Point>> queue{{player.place().spot, center}};
  std::set<Spot> placed{player.place().spot};
  canvas.write(center - Point{1, 0}, "[@]", Color::bright_white);
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto [spot, at] = queue[next];
    for (const Way& way : obvious_ways_from({player.place().level, spot})) {
      const auto side = parse_direction(way.name);
      const Point step = side ? facts(*side).offset : Point{};
      if (step == Point{}) {
        char mark = '+';
        if (side == Direction::up) mark = '<';
        if (side == Direction::down) mark = '>';
        if (next > 0) canvas.put(at, mark, Color::yellow);
        continue;
      }
      const Point half{step.x * (hex && step.y != 0 ? 1 : 2), step.y};
      char link = step.x == step.y ? '\\' : '/';
      if (step.x == 0) link = '|';
      if (step.y == 0) link = '-';
      if (canvas.at(at + half) == ' ') canvas.put(at + half, link);
      const Point beyond = at + half + half;
      if (!way.to || canvas.at(beyond - Point{1, 0}) != ' ' || canvas.at(beyond + Point{1, 0}) != ' ')
        continue;
      if (!memory.knows(*level.layout, *way.to) || !placed.insert(*way.to).second) continue;
      canvas.write(beyond - Point{1, 0}, "[ ]", Color::cyan);
      queue.emplace_back(*way.to, beyond);
    }
  }
  MapView view{.rows = canvas.rows(), .you = center};
  view.you.y -= trim_rows(view.rows);
  std::size_t indent = std::string::npos;
  for (const Text& row : view.rows) indent = std::min(indent, row.chars.find_first_not_of(' '));
  for (Text& row : view.rows) {
    row.chars.erase(0, indent);
    for (Text::Run& run : row.runs) run.begin -= static_cast<std::uint32_t>(indent);
  }
  view.you.x -= static_cast<int>(indent);
  return view;
}

}  // namespace riffle::world
