#include "world/engine/saving/place_fields.hpp"

#include "world/engine/saving/common_fields.hpp"

namespace riffle::world {

void fields(Fields& io, RoomLink& link) {
  io("exit", link.exit)("zone", link.to.zone)("spot", link.to.spot);
  io.require(!link.exit.empty() && !link.to.zone.empty(), "a link has no name, or leads to no zone");
}

void fields(Fields& io, SinceReset& since) {
  io("resets", since.resets)("doors", since.doors)("spent", since.spent_effects);
}

void fields(Fields& io, House& house) {
  io("owner", house.owner)("guests", house.guests)("atrium", house.atrium);
  io("built", house.built)("last_paid", house.last_paid)("as_imported", house.as_imported);
}

void fields(Fields& io, PlaceState& state) {
  std::vector<RoomLink> links;
  links.reserve(state.links.size());
  for (const std::shared_ptr<const RoomLink>& link : state.links) links.push_back(*link);
  io("title", state.title)("description", state.description)("links", links)("house", state.house);
  io.unless_zero("number", state.number).unless_zero("integer_key", state.has_integer_key);
  io.unless_zero("maker", state.maker)
      .unless_zero("by_guest", state.is_made_by_guest)
      .unless_zero("owner", state.owner);
  io.unless_zero("memo", state.script_state)("since_reset", state.since_reset);
  if (!io.is_reading()) return;
  for (RoomLink& link : links) state.links.push_back(std::make_shared<const RoomLink>(std::move(link)));
  io.require(state.number <= kSpotsBeforeMadeRooms, "its number is out of range");
}

namespace {

std::string name_of_place_row(const PlaceRow& row) {
  return fmt::format("{}/{}/{}", row.place.level.instance.value, row.place.level.zone, row.place.spot);
}

}  // namespace

std::string details_of(const PlaceState& state) { return FieldWriter::write(state); }

PlaceState read_record(const PlaceRow& row) {
  PlaceState state;
  read_details(row.details, state, "places", [&] { return name_of_place_row(row); });
  if (state.is_made() && row.place.spot.find(kBeforeRoomKey) == std::string::npos)
    throw UnreadableRow("places", name_of_place_row(row), "it is a made room, and its name has no key");
  return state;
}

void take_place_changes(World& world, Changes& changes) {
  for (const SavedPlace& place : world.places.take_changed()) {
    if (const PlaceState* state = world.places.find(place)) {
      changes.rows.places.push_back({place, details_of(*state)});
    } else {
      changes.removed_places.push_back(place);
    }
  }
}

std::vector<PlaceRow> all_place_rows(const World& world) {
  std::vector<PlaceRow> rows;
  rows.reserve(world.places->size());
  for (const auto& [place, state] : *world.places) rows.push_back({place, details_of(state)});
  return rows;
}

void restore_places(FromRow right, World& world, const std::vector<PlaceRow>& rows) {
  std::map<LevelKey, std::set<std::uint32_t>> numbers;
  for (const PlaceRow& row : rows) {
    PlaceState state = read_record(row);
    if (state.is_made() && !numbers[row.place.level].insert(state.number).second)
      throw UnreadableRow("places", name_of_place_row(row), "another room has its number");
    world.places.restore(right, row.place, std::move(state));
  }
}

}  // namespace riffle::world
