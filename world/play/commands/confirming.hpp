#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

enum class Insisting : std::uint8_t { does_not_confirm, confirms };

/// For a command that cannot be undone. Nothing, if the player has just said yes to it. Otherwise a refusal
/// that warns them, after which `yes` gives `line`.
std::optional<Result> ask_first(const Call& call, const std::string& line, std::string_view warning,
                                Insisting insisting = Insisting::does_not_confirm);
Result go_ahead(const Call& call);

}  // namespace riffle::world
