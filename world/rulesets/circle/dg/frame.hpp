#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::world::dg {

/// Keeps apart the variables that one owner holds for several players. 0 is for all.
using Context = std::int64_t;

struct Local {
  std::string name;  ///< In lower case.
  std::string value;
  Context context = 0;
  bool operator==(const Local&) const = default;
};

/// How often one `while` has gone round since it last paused.
struct Lap {
  std::uint32_t line = 0;
  int count = 0;
  bool operator==(const Lap&) const = default;
};

/// All that there is to a trigger that is running or waiting, so that it can be saved.
struct Frame {
  std::uint32_t line = 0;  ///< The next to run.
  int depth = 1;           ///< One more than the `if`s that it is inside.
  int loops = 0;
  std::vector<Lap> laps;
  std::vector<Local> locals;
  Context context = 0;
  bool operator==(const Frame&) const = default;

  [[nodiscard]] const Local* find(std::string_view name) const;
  /// A name with a dot in it is passed over, and so is one too many.
  void set(std::string_view name, std::string value);
  bool unset(std::string_view name);
};

}  // namespace riffle::world::dg
