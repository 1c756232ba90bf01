#include "world/engine/sight/sight.hpp"
#include "world/base/work.hpp"
#include "world/engine/state/maps.hpp"
#include "world/engine/state/traits.hpp"

#include <algorithm>
#include <cstdlib>

namespace riffle::world {
namespace {

/// A doorway can belong to the chambers on both its sides.
using Chambers = std::array<const Chamber*, 2>;

Chambers chambers_at(const Grid& grid, Point point) {
  Chambers found{grid.chamber(point), nullptr};
  if (grid.tile(point) != Tile::doorway) return found;
  for (const Direction side : std::span{kCompass}.first(4)) {
    const Chamber* beside = grid.chamber(point + facts(side).offset);
    if (beside != nullptr && beside != found[0]) found[found[0] == nullptr ? 0 : 1] = beside;
  }
  return found;
}

Chambers lit_chambers_at(const Grid& grid, Point point) {
  Chambers found = chambers_at(grid, point);
  std::ranges::replace_if(
      found, [](const Chamber* chamber) { return chamber != nullptr && !chamber->lit; }, nullptr);
  return found;
}

bool overlap(const Chambers& one, const Chambers& other) {
  return std::ranges::any_of(one, [&](const Chamber* chamber) {
    return chamber != nullptr && (chamber == other[0] || chamber == other[1]);
  });
}

/// What one viewer's sight depends on.
struct Eye {
  const Level& level;
  const Grid& grid;
  Point at;
  int radius;
  Chambers lit;

  explicit Eye(const Thing& viewer)
      : level(*viewer.place().level),
        grid(*level.grid()),
        at(point_of(viewer.place())),
        radius(sight_radius(viewer)),
        lit(radius == 0 || ruleset_of(level).traits.is_darkened(viewer.place()) ? Chambers{}
                                                                                : lit_chambers_at(grid, at)) {
  }

  [[nodiscard]] bool sees_lit(Point cell) const {
    return lit != Chambers{} && steps_between(at, cell) <= kFarthestSight &&
           overlap(lit, chambers_at(grid, cell));
  }
  [[nodiscard]] bool sees(Point open_cell) const {
    return sees_lit(open_cell) ||
           (steps_between(at, open_cell) <= radius && is_line_clear(level, at, open_cell));
  }
};

/// How far from `point` a viewer could be.
int sight_reach(const Grid& grid, Point point, int radius) {
  for (const Chamber* chamber : lit_chambers_at(grid, point)) {
    if (chamber != nullptr)
      radius = std::max({radius, steps_between(point, chamber->least), steps_between(point, chamber->most)});
  }
  return std::min(radius, kFarthestSight);
}

bool is_witness(const Thing& thing) { return thing.is_player() && !is_oblivious(thing); }

/// The players who were unseen by some, when the game was last looked through for them.
struct UnseenPlayers {
  Tick as_of = kLongAgo;
  std::size_t online = 0;
  std::vector<ThingId> ids;
};

const std::vector<ThingId>& unseen_players_of(World& world) {
  UnseenPlayers& unseen = world.extensions.fill<UnseenPlayers>();
  if (unseen.as_of == world.now && unseen.online == world.online.size()) return unseen.ids;
  unseen = {.as_of = world.now, .online = world.online.size()};
  count_work(cost::kName * 2, world.online.size());
  for (const auto& [name, player] : world.online) {
    if (may_be_unseen(*player)) unseen.ids.push_back(player->id);
  }
  return unseen.ids;
}

int sign_of(int number) { return std::clamp(number, -1, 1); }

}  // namespace

bool is_line_clear(const Level& level, Point from, Point to) {
  const Grid& grid = *level.grid();
  const auto lets_light = [&](Point cell) {
    const Tile tile = grid.tile(cell);
    return is_open(tile) && (tile != Tile::doorway || !level.is_shut(grid.spot_at(cell)));
  };
  const Point span = to - from;
  const bool across = std::abs(span.x) >= std::abs(span.y);
  const Point forward = across ? Point{sign_of(span.x), 0} : Point{0, sign_of(span.y)};
  const Point aside = across ? Point{0, sign_of(span.y)} : Point{sign_of(span.x), 0};
  const int length = steps_between(from, to);
  const int drift = std::min(std::abs(span.x), std::abs(span.y));

  count_work(cost::kGlance, static_cast<std::size_t>(length));

  // Where the line runs exactly between two cells, either will do. That is what makes it the same both ways.
  Point cell = from;
  int off_center = 0;
  for (int step = 1; step < length; ++step) {
    cell = cell + forward;
    off_center += 2 * drift;
    if (off_center > length) {
      cell = cell + aside;
      off_center -= 2 * length;
    }
    if (!lets_light(cell) && (off_center != length || !lets_light(cell + aside))) return false;
  }
  return true;
}

bool share_chamber(Place one, Place other) {
  const Grid& grid = *one.level->grid();
  return overlap(chambers_at(grid, point_of(one)), chambers_at(grid, point_of(other)));
}

bool sees(const Thing& viewer, Place place) {
  if (is_online(viewer) && place && visit_of(viewer).watching == place.level) return true;
  if (!place || viewer.place().level != place.level) return false;
  if (place.level->grid() == nullptr) return viewer.place() == place && !is_dark_to(viewer, place);
  return Eye{viewer}.sees(point_of(place));
}

bool sees(const Thing& viewer, const Thing& thing) {
  if (const Thing& root = outermost(thing); root.is_kept() && root.claim() != claim_of(viewer)) return false;
  return &outermost(thing) == &viewer || (!is_hidden_from(viewer, thing) && sees(viewer, whereabouts(thing)));
}

bool is_hidden_from(const Thing& viewer, const Thing& thing) {
  return thing.is_hidden() || is_unseen_by(thing, viewer);
}

void gather_witnesses(Place place, std::vector<Thing*>& found, bool (*is_of_interest)(const Thing&)) {
  constexpr std::size_t kFewPlayers = 8;
  if (!place || !place.level->is_seen()) return;
  const Level& level = *place.level;
  const auto add_those_of = [&](std::span<Thing* const> things) {
    count_work(cost::kGlance, things.size());
    for (Thing* thing : things) {
      if (is_witness(*thing) && (is_of_interest == nullptr || is_of_interest(*thing))) found.push_back(thing);
    }
  };
  const Grid* grid = level.grid();
  if (grid == nullptr) return add_those_of(level.things.in_room(place.spot));

  const Point point = point_of(place);
  if (level.players.size() <= kFewPlayers) {
    add_those_of(level.players);
  } else {
    add_those_of(level.things.near(point, sight_reach(*grid, point, ItemDef::kBrightest)));
  }
  count_work(cost::kLookup, found.size());
  std::erase_if(found, [&](const Thing* player) { return !Eye{*player}.sees(point); });
  add_those_of(level.watchers);
}

std::vector<Thing*> witnesses(Place place, bool (*is_of_interest)(const Thing& player)) {
  std::vector<Thing*> found;
  gather_witnesses(place, found, is_of_interest);
  return found;
}

bool has_more_witnesses_than(Place place, std::size_t count) {
  const Level& level = *place.level;
  if (level.grid() != nullptr) return witnesses(place).size() > count;
  if (level.things.count_players_in(place.spot) <= count) return false;
  std::size_t seen = 0;
  const auto is_one_more = [&](const Thing& thing) { return is_witness(thing) && ++seen > count; };
  return level.things.first_at(place.spot, is_one_more) != nullptr;
}

std::optional<Qualities> eyesight_of(const Thing& player) {
  using enum Quality;
  if (!is_online(player) || is_staff(player) || visit_of(player).watching != nullptr ||
      player.place().level->grid() != nullptr ||
      condition_with(player, &ConditionDef::sees_unseen) != nullptr)
    return std::nullopt;
  Qualities eyesight = qualities_of(player);
  eyesight.bits &= Qualities{blind, sees_in_dark, sees_invisible, senses_hiding}.bits;
  return eyesight;
}

std::size_t count_players_at_a_glance(World& world, const Thing& viewer) {
  const Place room = viewer.place();
  std::size_t seen = room.level->things.count_players_in(room.spot) - 1;
  for (const ThingId id : unseen_players_of(world)) {
    count_work(cost::kLookup);
    const Thing* other = world.things.find(id);
    if (other != nullptr && other != &viewer && other->place() == room && is_unseen_by(*other, viewer))
      --seen;
  }
  return seen;
}

std::vector<Thing*> things_at_hand(const Thing& viewer) {
  if (!sees(viewer, viewer.place())) return {};
  std::vector<Thing*> found = viewer.place().level->things.at(viewer.place().spot);
  count_work(cost::kGlance * 2, found.size());
  std::erase_if(found,
                [&](const Thing* thing) { return thing == &viewer || is_hidden_from(viewer, *thing); });
  for (Thing* kept : viewer.place().level->things.kept_for(claim_of(viewer).by)) {
    if (kept->place() == viewer.place()) found.push_back(kept);
  }
  return found;
}

std::vector<Thing*> things_in_sight(const Thing& viewer) {
  if (viewer.place().level->grid() == nullptr) return things_at_hand(viewer);
  const Eye eye{viewer};
  std::vector<Thing*> found = eye.level.things.near(eye.at, sight_reach(eye.grid, eye.at, eye.radius));
  std::ranges::copy(eye.level.things.kept_for(claim_of(viewer).by), std::back_inserter(found));
  std::erase_if(found, [&](const Thing* thing) {
    return thing == &viewer || is_hidden_from(viewer, *thing) || !eye.sees(point_of(thing->place()));
  });
  count_work(cost::kName, found.size());
  std::ranges::stable_sort(
      found, {}, [&](const Thing* thing) { return steps_between(eye.at, point_of(thing->place())); });
  return found;
}

Field::Field(const Thing& viewer) {
  const Eye eye{viewer};
  Point most = eye.at + Point{eye.radius, eye.radius};
  least_ = eye.at - Point{eye.radius, eye.radius};
  for (const Chamber* chamber : eye.lit) {
    if (chamber == nullptr) continue;
    least_ = {std::min(least_.x, chamber->least.x), std::min(least_.y, chamber->least.y)};
    most = {std::max(most.x, chamber->most.x), std::max(most.y, chamber->most.y)};
  }
  least_ = {std::max({least_.x, eye.at.x - kFarthestSight, 0}),
            std::max({least_.y, eye.at.y - kFarthestSight, 0})};
  size_ = {std::min({most.x, eye.at.x + kFarthestSight, eye.grid.size.width - 1}) - least_.x + 1,
           std::min({most.y, eye.at.y + kFarthestSight, eye.grid.size.height - 1}) - least_.y + 1};
  seen_.resize(index({0, size_.height}));
  count_work(cost::kLookup, seen_.size());

  // A wall is seen when an open cell that it faces is: from any side in a lit room, else from the viewer's.
  for (Point inner; inner.y < size_.height; ++inner.y) {
    for (inner.x = 0; inner.x < size_.width; ++inner.x) {
      const Point cell = least_ + inner;
      if (!is_open(eye.grid.tile(cell)) || !eye.sees(cell)) continue;
      seen_[index(inner)] = 1;
      if (cell != eye.at && eye.level.is_shut(eye.grid.spot_at(cell))) continue;
      const bool lit = eye.grid.chamber(cell) != nullptr && eye.sees_lit(cell);
      for (const Direction side : kCompass) {
        const Point step = facts(side).offset;
        const Point wall = cell + step;
        if (!size_.contains(inner + step) || is_open(eye.grid.tile(wall))) continue;
        const bool faces = step.x * (cell.x - eye.at.x) >= 0 && step.y * (cell.y - eye.at.y) >= 0;
        if (lit || (faces && steps_between(eye.at, wall) <= eye.radius)) seen_[index(inner + step)] = 1;
      }
    }
  }
}

void Field::add_to(MapMemory& memory, const Grid& grid) const {
  constexpr int kStrip = MapMemory::kBlockWidth;
  const int end = least_.x + size_.width;

  for (int y = least_.y; y < least_.y + size_.height; ++y) {
    for (int start = least_.x / kStrip * kStrip; start < end; start += kStrip) {
      std::uint32_t tiles = 0;
      for (int x = std::max(start, least_.x); x < std::min(start + kStrip, end); ++x) {
        tiles |= std::uint32_t{seen_[index(Point{x, y} - least_)]} << static_cast<unsigned>(x - start);
      }
      memory.learn_strip(grid, {start, y}, tiles);
    }
  }
}

void remember_surroundings(World& world, Thing& player) {
  const Level& level = *player.place().level;
  if (const Grid* grid = level.grid()) return Field{player}.add_to(edit_memory(world, player, level), *grid);
  const Spot room = player.place().spot;
  if (!memory_of(player, level).knows(*level.layout, room)) edit_memory(world, player, level).learn(room);
}

}  // namespace riffle::world
