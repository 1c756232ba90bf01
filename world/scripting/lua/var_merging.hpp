#pragma once

#include <optional>
#include <string>

#include "world/engine/state/escrow.hpp"

namespace riffle::world {

/// What a var, which now holds `current`, is to hold once a write is taken back and all later ones are kept.
/// A number loses what the write added to it, and a table is merged entry by entry. The values are JSON, and
/// empty for nil. Nothing if what the write put there has been spent: a number would fall below zero, or an
/// entry that it made in a table is gone.
std::optional<std::string> without_write(const change::Write& write, const std::string& current);

}  // namespace riffle::world
