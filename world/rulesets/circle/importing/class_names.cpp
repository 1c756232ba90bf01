#include "world/rulesets/circle/importing/class_names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/rulesets/circle/importing/c_code.hpp"

namespace riffle::world::circle_import {
namespace {

/// "Mago" for the line `if %actor.class% != Mago && ...`. It is empty if the line has no such test.
std::string_view class_tested_in(std::string_view line) {
  constexpr std::string_view kField = ".class%";
  const std::size_t field = line.find(kField);
  if (field == std::string_view::npos || trimmed(line).starts_with('*')) return {};
  const std::string_view test = trimmed(line.substr(field + kField.size()));
  if (!test.starts_with("==") && !test.starts_with("!=")) return {};
  const std::string_view name = trimmed(test.substr(2, test.find_first_of("&|)") - 2));
  return name.find('%') == std::string_view::npos ? name : "";
}

}  // namespace

bool read_code_class_names(const File& code, Fork& fork) {
  const std::vector<std::string_view> tokens = c_tokens_in(code.text);
  std::vector<std::string> names;
  for (const std::string_view token : contents_of_array(tokens, "pc_class_types")) {
    if (token.starts_with('"')) names.push_back(text_of_c_literal(token));
  }
  const auto is_readable = [](const std::string& name) { return !name.empty() && is_utf8(name); };
  if (names.size() < kStockClassIds.size() ||
      !std::all_of(names.begin(), names.begin() + kStockClassIds.size(), is_readable))
    return false;
  for (std::size_t number = 0; number < names.size(); ++number) {
    if (number < kStockClassIds.size())
      fork.class_names[std::string{kStockClassIds.at(number)}] = names[number];
    fork.settled_classes.insert(lowercase(names[number]));
  }
  return true;
}

void ask_about_class_names(const Fork& fork, const Realm& realm, Remarks& remarks) {
  std::set<std::string> known = fork.settled_classes;
  for (const auto& [id, name] : fork.class_names) known.insert(lowercase(name));
  for (const auto& [vnum, trigger] : realm.triggers) {
    for (const std::string_view line : lines_in(trigger.script)) {
      const std::string_view name = class_tested_in(line);
      if (!name.empty() && !known.contains(lowercase(name)))
        remarks.ask(trigger.origin, fmt::format(R"(classes.{} = "none")", string_literal(name)),
                    "a class that triggers test for");
    }
  }
}

}  // namespace riffle::world::circle_import
