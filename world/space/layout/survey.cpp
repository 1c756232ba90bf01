#include "world/space/layout/survey.hpp"

#include <algorithm>
#include <utility>

namespace riffle::world {

Survey::Survey(const Layout& layout) : layout_(layout), uses_(layout.spot_count(), Use::unreached) {
  if (uses_.empty()) return;
  reached_ = ways_out_ = {layout.entrance()};
  uses_[layout.entrance().value] = Use::needed;

  std::vector<Way> ways;
  for (std::size_t next = 0; next < reached_.size(); ++next) {
    const Spot here = reached_[next];
    layout.ways_from(here, ways);
    if (ways.size() <= 1 && uses_[here.value] == Use::spare) uses_[here.value] = Use::dead_end;
    for (const Way& way : ways) {
      if (way.to && reaches(*way.to)) continue;
      uses_[here.value] = Use::needed;
      if (way.to) {
        uses_[way.to->value] = Use::spare;
        reached_.push_back(*way.to);
      } else {
        ways_out_.push_back(here);
      }
    }
  }
  reserve_named_places();
}

void Survey::reserve(Spot spot) {
  if (reaches(spot)) uses_[spot.value] = Use::needed;
}

void Survey::reserve_named_places() {
  const ZoneDef& zone = layout_.zone();
  const auto reserve_place = [&](const std::optional<PlaceRef>& place) {
    if (!place || place->zone != zone.id) return;
    if (const auto spot = layout_.find(place->spot)) reserve(*spot);
  };
  if (zone.goal) reserve_place(zone.goal->place);
  for (const SpawnDef& spawn : zone.spawns) reserve_place(spawn.at);
}

void Survey::reserve_ways_back() {
  std::vector<std::pair<Spot, Spot>> arrivals;  // To and from.
  std::vector<Way> ways;
  for (const Spot from : reached_) {
    layout_.ways_from(from, ways);
    for (const Way& way : ways) {
      if (way.to) arrivals.emplace_back(*way.to, from);
    }
  }
  std::ranges::sort(arrivals);

  // The entrance is walked back from first, so that a spot uses another way out only if it must.
  std::vector<bool> has_way_back(uses_.size());
  for (const Spot way_out : ways_out_) {
    if (has_way_back[way_out.value]) continue;
    has_way_back[way_out.value] = true;
    std::vector<Spot> queue{way_out};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const Spot here = queue[next];
      auto arrival = std::ranges::lower_bound(arrivals, std::pair{here, Spot{}});
      for (; arrival != arrivals.end() && arrival->first == here; ++arrival) {
        if (has_way_back[arrival->second.value]) continue;
        has_way_back[arrival->second.value] = true;
        queue.push_back(arrival->second);
        reserve(here);
      }
    }
  }
}

std::vector<Spot> Survey::nooks(Rng& rng) const {
  std::vector<Spot> nooks;
  for (const Use use : {Use::dead_end, Use::spare}) {
    const std::size_t first = nooks.size();
    for (std::uint32_t index = 0; index < uses_.size(); ++index) {
      if (uses_[index] == use) nooks.push_back({index});
    }
    std::span<Spot> alike = std::span{nooks}.subspan(first);
    rng.shuffle(alike);
  }
  nooks.shrink_to_fit();
  return nooks;
}

}  // namespace riffle::world
