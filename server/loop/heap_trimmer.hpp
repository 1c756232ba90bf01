#pragma once

#include "server/loop/event_loop.hpp"

namespace riffle::server {

/// Gives freed memory back to the system. Left to itself, the C library keeps nearly all that the busiest
/// moment needed.
class HeapTrimmer {
 public:
  explicit HeapTrimmer(EventLoop& loop) : next_look_(loop) {}
  /// Trims now, and from then on whenever the heap has grown.
  void start();

 private:
  void trim();
  void look_later();

  Alarm next_look_;
  long pages_touched_ = 0;  ///< As of the last trim.
};

}  // namespace riffle::server
