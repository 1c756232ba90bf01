#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "world/base/enum_set.hpp"
#include "world/engine/state/handles.hpp"

namespace riffle::world {

/// What the engine has to know of a creature, for sight and for walls, though only a ruleset can say.
enum class Quality : std::uint8_t {
  blind,
  sees_in_dark,
  invisible,
  sees_invisible,
  hiding,
  senses_hiding,
  sneaking,  ///< Nobody is told that it comes or goes.
  charmed,   ///< Its leader is its master, and answers for it.
  cannot_wake,
  roams,  ///< It may walk from one zone to another, and the ruleset has it follow its leader.
};
using Qualities = EnumSet<Quality>;

/// What a ruleset makes of the state. None of it changes anything, and by default it adds nothing.
class Traits {
 public:
  virtual ~Traits() = default;

  [[nodiscard]] virtual Qualities qualities_of(const Thing& /*creature*/) const { return {}; }
  /// Added to the stat of that name.
  [[nodiscard]] virtual int bonus_to(const Thing& /*creature*/, std::string_view /*stat*/) const { return 0; }
  /// What one of the ruleset's `formula_words` stands for.
  [[nodiscard]] virtual std::optional<std::int64_t> number_named(const Thing& /*creature*/,
                                                                 std::string_view /*name*/) const {
    return std::nullopt;
  }
  /// Whether formulas may say this for `blow`.
  [[nodiscard]] virtual bool is_word_for_blow(std::string_view /*name*/) const { return false; }
  /// Whether a place that is usually lit is not just now.
  [[nodiscard]] virtual bool is_darkened(Place /*place*/) const { return false; }
  /// Between blows in `realtime`, where the zone does not say.
  [[nodiscard]] virtual Ticks usual_round() const { return seconds(1); }

  // These are asked only about an item that has the ruleset's table.
  [[nodiscard]] virtual int armor_of(const Thing& /*item*/) const { return 0; }
  [[nodiscard]] virtual bool is_shut(const Thing& /*item*/) const { return false; }
  [[nodiscard]] virtual bool is_invisible(const Thing& /*item*/) const { return false; }
  [[nodiscard]] virtual bool is_burnt_out(const Thing& /*item*/) const { return false; }
  [[nodiscard]] virtual bool is_unsellable(const Thing& /*item*/) const { return false; }
  [[nodiscard]] virtual bool shines_only_when_worn(const Thing& /*item*/) const { return false; }
};

}  // namespace riffle::world
