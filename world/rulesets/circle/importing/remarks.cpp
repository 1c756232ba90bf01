#include "world/rulesets/circle/importing/remarks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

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

void Remarks::ask(const Origin& at, const std::string& line, const std::string& what) {
  ++asked_.try_emplace({line, what}, Tally{at}).first->second.count;
}

void Remarks::append(const Remarks& later) {
  faults_.insert(faults_.end(), later.faults_.begin(), later.faults_.end());
  warnings_.insert(warnings_.end(), later.warnings_.begin(), later.warnings_.end());
  for (const auto& [what, tally] : later.left_out_)
    left_out_.try_emplace(what, Tally{tally.first}).first->second.count += tally.count;
  for (const auto& [question, tally] : later.asked_)
    asked_.try_emplace(question, Tally{tally.first}).first->second.count += tally.count;
}

std::vector<std::string> Remarks::omissions() const {
  std::vector<std::string> lines;
  lines.reserve(left_out_.size());
  for (const auto& [what, tally] : left_out_)
    lines.push_back(fmt::format("{:>8} {}, first at {}", tally.count, what, to_string(tally.first)));
  return lines;
}

std::vector<std::string> Remarks::questions() const {
  if (asked_.empty()) return {};
  std::vector<std::string> lines{
      "These routines and flags could not be placed, and do nothing. To settle one, add its line to "
      "fork.toml in the old game's folder, with a meaning in place of \"none\" if it has one, and import "
      "again:"};
  for (const auto& [question, tally] : asked_) {
    const auto& [line, what] = question;
    const std::string uses = tally.count == 1 ? "at" : fmt::format("{} times, first at", tally.count);
    lines.push_back(fmt::format("  {}  # {}, {} {}", line, what, uses, to_string(tally.first)));
  }
  // Within a table, 3 comes before 18.
  std::stable_sort(lines.begin() + 1, lines.end(), [](std::string_view one, std::string_view other) {
    return std::tuple{one.substr(0, one.find('.')), one.find('=')} <
           std::tuple{other.substr(0, other.find('.')), other.find('=')};
  });
  return lines;
}

}  // namespace riffle::world::circle_import
