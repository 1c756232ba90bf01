#include "server/storage/old_passwords.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "server/storage/rewriting.hpp"
#include "server/storage/sqlite.hpp"
#include "world/base/words.hpp"
#include "world/engine/saving/json_parts.hpp"

namespace riffle::server {
namespace {

/// An alias could hold a password, which would be shown by `alias` and copied into every recording. Each such
/// command is cut short before it.
std::string without_passwords(std::string_view alias) {
  const std::size_t end = std::min(alias.find(';'), alias.size());
  std::string command{alias.substr(0, end)};
  const auto [typed_word, rest] = world::first_word(alias.substr(0, end));
  const std::string word = world::lowercase(typed_word);
  const auto [name, after_name] = world::first_word(rest);
  const auto is_literal = [](std::string_view secret) {
    return secret.find_first_not_of("$*123456789 ") != std::string_view::npos || secret.find('$') != 0;
  };
  if (word == "setpassword" && !after_name.empty() && is_literal(after_name))
    command = fmt::format("{} {}", word, name);
  if (word.size() >= 3 && std::string_view{"password"}.starts_with(word) && !rest.empty() && is_literal(rest))
    command = word;
  return end == alias.size() ? command : command + ";" + without_passwords(alias.substr(end + 1));
}

void erase_from_aliases(const OldRow& /*row*/, boost::json::object& character) {
  for (boost::json::object* preferences : world::objects_at(character, "preferences")) {
    for (boost::json::object* alias : world::objects_at(*preferences, "aliases")) {
      if (const std::string means = world::text_at(*alias, "means"); !means.empty())
        (*alias)["means"] = without_passwords(means);
    }
  }
}

/// Only the command and the name are kept.
void erase_from_audit_log(Database& database) {
  std::vector<std::pair<std::int64_t, std::string>> lines;
  Statement select{
      database,
      "SELECT id, line FROM audit WHERE line LIKE 'setpassword % %' OR line LIKE 'adjust % pass% %'"};
  while (select.next_row()) lines.emplace_back(select.integer(0), select.text(1));
  Statement update{database, "UPDATE audit SET line = ?2 WHERE id = ?1"};
  for (const auto& [id, line] : lines) {
    const auto [command, rest] = world::first_word(line);
    const auto [name, after_name] = world::first_word(rest);
    const bool is_secret = command == "setpassword" || world::lowercase(after_name).starts_with("pass");
    if (is_secret) update.run(id, fmt::format("{} {}", command, name));
  }
}

}  // namespace

void erase_old_passwords(Database& database) {
  rewrite_details(database, "characters", "''", erase_from_aliases);
  erase_from_audit_log(database);
}

}  // namespace riffle::server
