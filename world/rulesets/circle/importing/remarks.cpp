#include "world/rulesets/circle/importing/remarks.hpp"

#include <fmt/format.h>

namespace riffle::world::circle_import {

std::string to_string(const Origin& origin) { return fmt::format("{}:{}", origin.file, origin.line); }

void Remarks::refuse(const Origin& at, std::string message) {
  faults_.push_back({Severity::error, at.file, {at.line, 1}, std::move(message)});
}

void Remarks::warn(const Origin& at, std::string message) {
  warnings_.push_back({Severity::warning, at.file, {at.line, 1}, std::move(message)});
}

void Remarks::leave_out(const Origin& at, const std::string& what) {
  ++left_out_.try_emplace(what, Tally{at}).first->second.count;
}

void Remarks::append(const Remarks& later) {
  faults_.insert(faults_.end(), later.faults_.begin(), later.faults_.end());
  warnings_.insert(warnings_.end(), later.warnings_.begin(), later.warnings_.end());
  for (const auto& [what, tally] : later.left_out_)
    left_out_.try_emplace(what, Tally{tally.first}).first->second.count += tally.count;
}

std::vector<std::string> Remarks::omissions() const {
  std::vector<std::string> lines;
  lines.reserve(left_out_.size());
  for (const auto& [what, tally] : left_out_)
    lines.push_back(fmt::format("{:>8} {}, first at {}", tally.count, what, to_string(tally.first)));
  return lines;
}

}  // namespace riffle::world::circle_import
