#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/base/enum_names.hpp"
#include "world/base/small_string.hpp"
#include "world/rulesets/circle/content/terms.hpp"

namespace riffle::world::circle {

/// What sets a trigger off. Each kind of owner has some of these, under letters of its own.
BOOST_DEFINE_FIXED_ENUM_CLASS(TriggerType, std::uint8_t, global, random, command, speech, act, death, greet,
                              greet_all, entry, receive, fight, hit_percent, bribe, load, memory, cast, leave,
                              door, time, damage, timer, get, drop, give, wear, remove, consume, reset, enter,
                              login);

/// One record of a `.trg` file, in the language of DG Scripts.
struct TriggerDef {
  struct Line {
    std::uint32_t begin = 0;   ///< In `text`. It lasts until the next begins.
    std::uint32_t number = 0;  ///< In the file.
  };

  Vnum vnum;
  SmallString name;
  SmallString file;
  std::uint32_t first_line = 0;
  OwnerKind made_for = OwnerKind::monster;
  std::uint32_t letters = 0;  ///< A bit for each, from `a`.
  int number = 0;             ///< A chance, an hour or an amount, as its type has it.
  SmallString words;
  SmallString text;  ///< Its lines, without their indentation, their ends or the empty ones.
  std::vector<Line> lines;

  [[nodiscard]] std::string_view line(std::size_t index) const {
    const std::size_t end = index + 1 < lines.size() ? lines[index + 1].begin : text.size();
    return text.view().substr(lines[index].begin, end - lines[index].begin);
  }
  /// Its letters are read as those of the owner that it is attached to, whatever it was made for.
  [[nodiscard]] bool answers(TriggerType type, OwnerKind owner) const;
  [[nodiscard]] std::vector<TriggerType> types() const;
};

struct TriggerFile {
  std::uint64_t fingerprint = 0;
  std::vector<TriggerDef> triggers;
};

}  // namespace riffle::world::circle
