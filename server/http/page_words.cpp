#include "server/http/page_words.hpp"

#include <fmt/format.h>

#include <boost/json/serialize.hpp>

#include "server/http/page_files.hpp"
#include "server/http/page_messages.hpp"
#include "server/session/json_array.hpp"
#include "world/base/words.hpp"
#include "world/language/directions.hpp"
#include "world/language/language.hpp"

namespace riffle::server::http {
namespace {

boost::json::array json_of_pattern(const world::MessagePattern& pattern,
                                   const std::vector<std::string>& slots);

/// The page knows nothing of genders, so it never takes a branch that asks for one.
boost::json::object json_of_branch(const world::PatternBranch& branch,
                                   const std::vector<std::string>& slots) {
  using Test = world::PatternBranch::Test;
  boost::json::object json{{"pattern", json_of_pattern(branch.pattern, slots)}};
  switch (branch.test) {
    case Test::always:
      json["always"] = true;
      break;
    case Test::number:
      json["equals"] = branch.number;
      break;
    case Test::empty:
      json["equals"] = "";
      break;
    case Test::plural_category:
      json["category"] = branch.key;
      break;
    case Test::gender:
    case Test::tag:
      break;
  }
  return json;
}

boost::json::array json_of_pattern(const world::MessagePattern& pattern,
                                   const std::vector<std::string>& slots) {
  return json_array(pattern, [&](const world::PatternPart& part) -> boost::json::value {
    if (part.kind == world::PatternPart::Kind::literal) return boost::json::string_view{part.text};
    boost::json::object json{{"slot", slots.at(part.slot)}};
    if (part.is_capitalized) json["capital"] = true;
    if (part.kind == world::PatternPart::Kind::choice)
      json["branches"] =
          json_array(part.branches, [&](const auto& branch) { return json_of_branch(branch, slots); });
    return json;
  });
}

boost::json::object json_of_language(const world::Language& language) {
  boost::json::object messages;
  for (const world::Wording message : page_messages())
    messages[message.entry->id] =
        json_of_pattern(language.patterns.at(message.entry->index), world::slot_names_of(*message.entry));
  boost::json::object lists;
  for (const world::WordList list : page_word_lists()) lists[list.entry->id] = json_array(list.own());
  boost::json::object directions;
  for (const world::DirectionFacts& side : world::kDirections)
    directions[side.name] = world::direction_name(side.direction);
  boost::json::object commands;
  for (const auto& [name, names] : language.command_names) commands[name] = json_array(names.words);
  return {{"language", language.tag},
          {"messages", std::move(messages)},
          {"lists", std::move(lists)},
          {"directions", std::move(directions)},
          {"commands", std::move(commands)},
          {"removed", json_array(language.removed_commands)},
          {"hidden",
           json_array(language.hidden, [](world::Measure measure) { return world::enum_name(measure); })}};
}

/// Replaces each `{{key}}`. What is put in is not itself searched.
std::string with_blanks_filled(std::string_view html, const world::ByName<std::string>& fillings) {
  std::string page;
  for (auto open = html.find("{{"); open != std::string_view::npos; open = html.find("{{")) {
    const std::size_t close = html.find("}}", open);
    page.append(html.substr(0, open))
        .append(fillings.at(std::string{html.substr(open + 2, close - open - 2)}));
    html.remove_prefix(close + 2);
  }
  return page.append(html);
}

std::string_view unfilled_front_page() {
  for (const auto& [name, bytes] : page_files()) {
    if (name == "index.html") return bytes;
  }
  return {};
}

}  // namespace

void PageWords::refresh() {
  const std::shared_ptr<const world::Language> language = defs_()->language;
  if (std::exchange(language_, language) == language) return;
  const world::Speaking speaking{language};
  boost::json::object words = json_of_language(*language);
  edition_ = fmt::format("{:x}", std::hash<std::string>{}(boost::json::serialize(words)));
  words["edition"] = edition_;
  // With no "<" in it, no message can end the element that holds it.
  json_ = std::make_shared<const std::string>(world::replaced(boost::json::serialize(words), "<", "\\u003c"));
  const std::string without_scripts =
      world::worded<"page.needs_javascript",
                    "This page needs JavaScript. The game can also be played with telnet or a MUD client.">();
  html_ = std::make_shared<const std::string>(
      with_blanks_filled(unfilled_front_page(), {{"name", html_escaped(name_of_game_)},
                                                 {"language", html_escaped(language->tag)},
                                                 {"noscript", html_escaped(without_scripts)},
                                                 {"words", *json_}}));
}

const std::string& PageWords::edition() {
  refresh();
  return edition_;
}

Response PageWords::as_json() {
  refresh();
  return {.type = "application/json", .body = json_};
}

Response PageWords::front_page() {
  refresh();
  return {.type = "text/html; charset=utf-8", .body = html_};
}

}  // namespace riffle::server::http
