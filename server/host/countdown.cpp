#include "server/host/countdown.hpp"

#include <algorithm>

#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"

namespace riffle::server {

void Countdown::start(std::chrono::milliseconds length, std::string reason) {
  end_ = Clock::now() + length;
  reason_ = std::move(reason);
  announce(length);
}

void Countdown::announce(std::chrono::milliseconds left) {
  using namespace std::chrono_literals;
  constexpr std::array<std::chrono::milliseconds, 10> kMarks{1h,   30min, 15min, 10min, 5min,
                                                             2min, 1min,  30s,   10s,   0s};
  if (left == 0s) return shut_down_();
  driver_.apply(
      world::Announced{world::worded<"server.shutdown_coming",
                                     "The server will shut down in {time}{reason|empty=.|: {reason}}">(
          world::time_in_words(left), reason_)});
  const std::chrono::milliseconds next =
      *std::ranges::find_if(kMarks, [&](auto mark) { return mark < left; });
  alarm_.set(*end_ - next, [this, next] { announce(next); });
}

bool Countdown::call_off() {
  if (!std::exchange(end_, std::nullopt)) return false;
  alarm_.cancel();
  driver_.apply(
      world::Announced{world::worded<"server.shutdown_called_off", "The shutdown is called off.">()});
  return true;
}

std::optional<std::chrono::milliseconds> Countdown::time_left() const {
  if (!end_) return std::nullopt;
  return std::chrono::ceil<std::chrono::milliseconds>(*end_ - Clock::now());
}

}  // namespace riffle::server
