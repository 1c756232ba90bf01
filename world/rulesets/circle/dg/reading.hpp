#pragma once

#include "world/content/documents/diagnostic.hpp"
#include "world/rulesets/circle/content/trigger_def.hpp"

namespace riffle::world::dg {

/// Reads a `.trg` file as tbaMUD writes it. After a record that it cannot read, it goes on at the next.
circle::TriggerFile read_triggers(const std::string& file, std::string_view text, Findings& findings);

/// A number, or a letter for each bit.
std::uint32_t read_bits(std::string_view text);

}  // namespace riffle::world::dg
