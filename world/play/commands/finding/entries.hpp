#pragma once

#include <functional>

#include "world/play/commands/command.hpp"
#include "world/play/commands/directory.hpp"

namespace riffle::world {

/// By Riffle's word or by tbaMUD's, or the start of one: `mob`, `obj`, `trig`.
std::optional<Category> category_called(std::string_view word);

std::vector<DirectoryEntry> entries_of(const WorldDefs& defs, const ZoneDef& zone, Category category);
/// Those that pass `test`, from each zone that the order's giver may inspect, in the order of their numbers.
std::vector<DirectoryEntry> entries_that(const Order& order, Category category,
                                         const std::function<bool(const DirectoryEntry&)>& test);
/// By its number, its `zone:id`, or its id in the zone at hand or in any other. If there is none, the order
/// is refused.
std::optional<DirectoryEntry> entry_called(const Order& order, Category category, std::string_view name);

/// "3001" where it has a number, and otherwise "mill:loft".
std::string label_of(const DirectoryEntry& entry);
/// Answers with no more lines than anyone would read, and says how many are left out.
void report_bounded(const Order& order, std::vector<std::string> lines);

}  // namespace riffle::world
