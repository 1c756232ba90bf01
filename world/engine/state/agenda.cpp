#include "world/engine/state/agenda.hpp"

#include <utility>

namespace riffle::world {

void Agenda::book(Booking& booking, Tick at, Task task) {
  cancel(booking);
  auto found = pages_.lower_bound(at);
  if (found == pages_.end() || found->first != at) {
    if (spare_) spare_.key() = at;
    found = spare_ ? pages_.insert(found, std::exchange(spare_, {})) : pages_.try_emplace(found, at);
  }

  Page& page = found->second;
  const bool is_full = page.entries.size() == page.entries.capacity();
  if (is_full && page.open * 2 < page.entries.size()) close_gaps(page);
  booking.at_ = at;
  booking.position_ = page.entries.size();
  page.entries.push_back({task, &booking});
  ++page.open;
}

std::optional<Task> Agenda::take(Tick now) {
  if (!has_due_by(now)) return std::nullopt;
  Page& page = pages_.begin()->second;
  while (page.entries[page.first].booking == nullptr) ++page.first;
  const Entry entry = page.entries[page.first];
  strike_out(*entry.booking);
  return entry.task;
}

std::size_t Agenda::entries() const {
  std::size_t count = 0;
  for (const auto& [tick, page] : pages_) count += page.entries.size();
  return count;
}

void Agenda::close_gaps(Page& page) {
  std::erase_if(page.entries, [](const Entry& entry) { return entry.booking == nullptr; });
  page.first = 0;
  for (std::size_t position = 0; position < page.entries.size(); ++position)
    page.entries[position].booking->position_ = position;
}

void Agenda::strike_out(Booking& booking) {
  constexpr std::size_t kMostKeptRoomFor = 64;
  const auto found = pages_.find(booking.at_);
  Page& page = found->second;
  page.entries[std::exchange(booking.position_, Booking::kNone)].booking = nullptr;
  if (--page.open > 0) return;

  page.entries.clear();
  if (page.entries.capacity() > kMostKeptRoomFor) page.entries.shrink_to_fit();
  page.first = 0;
  spare_ = pages_.extract(found);
}

}  // namespace riffle::world
