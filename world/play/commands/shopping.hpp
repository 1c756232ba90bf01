#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// Describes the ware of a shop at hand that `text` names, if it names one.
std::optional<Result> describe_ware(const Call& call, std::string_view text);

}  // namespace riffle::world
