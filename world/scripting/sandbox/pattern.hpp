#pragma once

#include <bitset>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::world {

/// One of Lua's string patterns. Lua's own matcher cannot be interrupted, and some patterns take it years.
class Pattern {
 public:
  struct Capture {
    std::size_t begin = 0;
    std::size_t end = 0;
    bool is_position = false;
    bool is_unfinished = false;
  };

  struct Match {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::vector<Capture> captures;
  };

  /// Is told of work as it is done, and may throw to stop it.
  using Meter = std::function<void(std::int64_t steps)>;

  /// Without `may_anchor`, a `^` at its start is a plain character.
  Pattern(std::string_view text, bool may_anchor);

  [[nodiscard]] bool is_anchored() const { return is_anchored_; }
  /// The first that starts at `from` or later, and does not end at `not_ending_at`. Throws `ScriptError` if
  /// it comes to a mistake in the pattern.
  [[nodiscard]] std::optional<Match> search(std::string_view subject, std::size_t from, const Meter& meter,
                                            std::optional<std::size_t> not_ending_at = {}) const;

 private:
  class Reader;
  class Attempt;

  struct Piece {
    enum class Kind : std::uint8_t {
      character,
      open,
      close,
      position,
      repeat_of_capture,
      balanced,
      frontier,
      end
    };

    Kind kind = Kind::character;
    std::bitset<256> set;
    char times = 0;  ///< `*`, `+`, `-` or `?`; or 0 for once.
    std::size_t capture = 0;
    char opener = 0;
    char closer = 0;
  };

  std::vector<Piece> pieces_;
  std::string mistake_;  ///< What is wrong with all that follows the pieces, if anything is.
  std::size_t captures_ = 0;
  bool is_anchored_ = false;
};

}  // namespace riffle::world
