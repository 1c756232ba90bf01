#include "world/content/loading/reference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/content/loading/keys.hpp"
#include "world/content/loading/zone_format.hpp"

namespace riffle::world {
namespace {

std::vector<const TableFacts*> all_tables() {
  std::vector<const TableFacts*> tables = place_tables();
  for (const auto& more : {thing_tables(), effect_tables(), quest_tables(), loot_tables(), rule_tables(),
                           run_tables(), word_tables()})
    tables.insert(tables.end(), more.begin(), more.end());
  for (const Ruleset* ruleset : all_rulesets())
    std::ranges::copy(ruleset->format.tables(), std::back_inserter(tables));
  return tables;
}

std::string table_cell(std::string_view text) {
  std::string cell;
  for (const char c : text) cell += c == '|' ? "\\|" : std::string(1, c);
  return cell;
}

}  // namespace

std::string zone_schema() {
  std::vector<std::string> definitions;
  for (const TableFacts* table : all_tables()) {
    std::vector<std::string> properties;
    properties.reserve(table->keys.size());
    for (const KeyFacts& key : table->keys) {
      properties.push_back(fmt::format(R"(      "{}": {{"description": {}, {}}})", key.name,
                                       string_literal(key.help), key.type.schema));
    }
    definitions.push_back(
        fmt::format("    \"{}\": {{\"type\": \"object\", \"additionalProperties\": false, \"properties\": "
                    "{{\n{}\n    }}}}",
                    table->name, fmt::join(properties, ",\n")));
  }
  return fmt::format(R"({{
  "$schema": "http://json-schema.org/draft-07/schema#",
  "title": "A Riffle zone",
  "allOf": [{{"$ref": "#/definitions/zone"}}],
  "definitions": {{
{}
  }}
}}
)",
                     fmt::join(definitions, ",\n"));
}

std::string zone_reference() {
  std::string page = R"(# Every key of a zone file

`riffle keys` prints this page from the loader's own tables. Start with the [builder's guide](building.md).

- A **place** is `room` (in this zone), `zone` (its entrance), `zone:room`, `zone:*` (anywhere open in it) or `*`.
  Maze rooms and grid cells are `x3y4`, and in a cube `x3y4z1`.
- An **id** from another zone is `zone:id`.
- **Dice** are `"1d4+1"`. A **duration** is `"0.5s"`, `"10m"`, `"2h"` or `"1d"`, at 20 ticks a second.
- In **prose**, `{red}` starts a color, `{plain}` ends it, and `{{` is a brace. Lines are joined into paragraphs,
  unless they are indented or a blank line parts them.
- A **list** of one may be written as the value alone.
)";
  for (const TableFacts* table : all_tables()) {
    page +=
        fmt::format("\n## {}\n\n{}\n\n| Key | Value | Meaning |\n|---|---|---|\n", table->name, table->help);
    for (const KeyFacts& key : table->keys) {
      page += fmt::format("| `{}` | {} | {} |\n", key.name, table_cell(key.type.words), table_cell(key.help));
    }
  }
  return page;
}

}  // namespace riffle::world
