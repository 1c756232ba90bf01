#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/engine/boundary/outputs.hpp"

// What anyone may see without logging in. Each is to be shown only once the batch that it `needs` is saved.

namespace riffle::world {

struct PublicBoards {
  struct Score {
    std::string name;
    std::int64_t points = 0;
    std::string text;
  };
  struct Board {
    std::string title;
    std::vector<Score> scores;
  };
  struct LiveRun {
    std::string name;
    int depth = 1;
    std::int64_t points = 0;
  };

  std::vector<Board> boards;  ///< Of today's deals.
  std::vector<LiveRun> runs;  ///< That can be watched.
  SaveSerial needs;
};

/// A run, as its player sees it.
struct Broadcast {
  std::string why_not;  ///< If there are no `tiles`.
  std::optional<Tiles> tiles;
  Vitals vitals;
  Text status;
  std::vector<Prose> news;  ///< The latest.
  SaveSerial needs;
};

}  // namespace riffle::world
