#include "world/rulesets/circle/importing/fork_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/class_names.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/routines.hpp"

namespace riffle::world::circle_import {
namespace {

using Choices = std::vector<std::string_view>;

class ForkFileReader {
 public:
  ForkFileReader(std::string path, Findings& findings, Fork& fork)
      : path_(std::move(path)), findings_(findings), fork_(fork) {}

  void read(const Node& root) {
    Choices tables{"routines", "classes"};
    for (const std::string_view name : names_of(Holders{})) tables.push_back(name);
    for (const std::string_view name : names_of(Listing{})) tables.push_back(name);
    for (const Node& table : root.children) {
      if (!is_among(table.key, table.key_at, tables, "table")) continue;
      if (table.type != Node::Type::table) {
        findings_.error(table.at, fmt::format(R"(expected a line such as {}.17 = "none")", table.key));
        continue;
      }
      for (const Node& entry : table.children) read_entry(table.key, entry);
    }
  }

 private:
  void read_entry(std::string_view table, const Node& entry) {
    if (table == "routines") return read_renaming(entry);
    if (table == "classes") return read_class_name(entry);
    const std::optional<LeadingNumber> number = leading_number(entry.key);
    if (!number || !number->rest.empty())
      return findings_.error(
          entry.key_at, fmt::format("expected a number under {}, but found {}", table, in_quotes(entry.key)));
    if (const auto holders = enum_named<Holders>(table))
      return read_assignment(*holders, number->value, entry);
    read_meaning(enum_named<Listing>(table).value(), number->value, entry);
  }

  bool is_among(std::string_view word, SourcePosition at, const Choices& choices, std::string_view noun) {
    if (std::ranges::find(choices, word) != choices.end()) return true;
    std::string advice = suggestion(word, choices);
    if (advice.empty()) advice = fmt::format("; choose from {}", fmt::join(choices, ", "));
    findings_.error(at, fmt::format("{} is no {}{}", in_quotes(word), noun, advice));
    return false;
  }

  bool is_choice(const Node& value, const Choices& choices, std::string_view noun) {
    if (value.type == Node::Type::text) return is_among(value.text, value.at, choices, noun);
    findings_.error(value.at, fmt::format(R"(expected a {} in quotes, such as "{}")", noun, choices.front()));
    return false;
  }

  void read_number(const Node* value, int most, int& into) {
    if (value == nullptr) return;
    if (value->type != Node::Type::integer || value->integer < 0 || value->integer > most)
      return findings_.error(value->at,
                             fmt::format("{} must be a whole number from 0 to {}", value->key, most));
    into = static_cast<int>(value->integer);
  }

  void read_meaning(Listing listing, int number, const Node& value) {
    Choices names;
    for (const std::vector<std::string>& words : stock_listing(listing).words) names.push_back(words.front());
    names.emplace_back("none");
    if (!is_choice(value, names, fmt::format("meaning for {}", enum_name(listing)))) return;
    Meaning meaning;
    if (value.text != "none")
      meaning.stock = static_cast<int>(std::ranges::find(names, value.text) - names.begin());
    fork_.meanings.set(listing, number, meaning);
  }

  bool is_class(const Node& value) {
    Choices classes{kStockClassIds.begin(), kStockClassIds.end()};
    classes.emplace_back("none");
    return is_choice(value, classes, "class");
  }

  void read_class_name(const Node& entry) {
    if (trimmed(entry.key).empty() || printable(entry.key) != entry.key)
      return findings_.error(entry.key_at, "expected the name of a class");
    if (!is_class(entry)) return;
    fork_.settled_classes.insert(lowercase(entry.key));
    if (entry.text != "none") fork_.class_names[entry.text] = entry.key;
  }

  void read_renaming(const Node& entry) {
    Choices names;
    for (const Holders holders : {Holders::mobs, Holders::objects, Holders::rooms}) {
      for (const std::string_view name : routines_for(holders)) {
        if (std::ranges::find(names, name) == names.end()) names.push_back(name);
      }
    }
    if (is_choice(entry, names, "routine")) fork_.routines_by_c_name[entry.key] = entry.text;
  }

  void read_assignment(Holders holders, Vnum vnum, const Node& entry) {
    const Node* routine = entry.type == Node::Type::table ? entry.find("routine") : &entry;
    if (routine == nullptr)
      return findings_.error(entry.key_at, R"(this lacks a key such as routine = "none")");
    if (!is_choice(*routine, routines_for(holders), fmt::format("routine for {}", enum_name(holders))))
      return;
    Assignment assignment{{{path_, entry.key_at.line}}, routine->text};
    Choices keys{"routine"};
    if (routine->text == "board") {
      keys.insert(keys.end(), {"file", "read", "write", "remove"});
      read_board(vnum, entry);
    } else if (routine->text == "guild_guard") {
      keys.insert(keys.end(), {"class", "direction", "room"});
      if (entry.children.size() > 1) assignment.posts.push_back(post_in(entry));
    }
    for (const Node& member : entry.children)
      is_among(member.key, member.key_at, keys, fmt::format("key for {}", routine->text));
    fork_.by_owner[{holders, vnum}] = std::move(assignment);
  }

  void read_board(Vnum item, const Node& entry) {
    constexpr int kHighestLevel = 1000;
    BoardLevels& levels = fork_.board_levels[item];
    read_number(entry.find("read"), kHighestLevel, levels.read);
    read_number(entry.find("write"), kHighestLevel, levels.write);
    read_number(entry.find("remove"), kHighestLevel, levels.remove);
    const Node* file = entry.find("file");
    if (file == nullptr) return;
    if (file->text.empty() || file->text.find('/') != std::string::npos)
      return findings_.error(file->at, R"(expected the name of a file in lib/etc, such as "board.mortal")");
    fork_.boards_by_file[file->text] = item;
  }

  GuardPost post_in(const Node& entry) {
    GuardPost post;
    read_number(entry.find("room"), kLargestNumber, post.room);
    const Node* direction = entry.find("direction");
    const Node* admitted = entry.find("class");
    if (direction == nullptr || admitted == nullptr) {
      findings_.error(entry.key_at,
                      R"(a guild guard needs both a direction and a class, which may be "none")");
      return post;
    }
    if (is_choice(*direction, {kGuardedDirections.begin(), kGuardedDirections.end()}, "direction"))
      post.direction = direction->text;
    if (is_class(*admitted)) post.class_id = admitted->text;
    return post;
  }

  std::string path_;
  Findings& findings_;
  Fork& fork_;
};

}  // namespace

void read_fork_file(const GivenFile& file, Fork& fork) {
  std::vector<Diagnostic> mistakes;
  Findings findings{file.path, mistakes};
  if (std::optional<std::string> text = plain_text(file.bytes, findings)) {
    if (const std::optional<Node> root = parse_toml(*std::move(text), findings))
      ForkFileReader{file.path, findings, fork}.read(*root);
  }
  if (findings.errors() == 0) return;
  std::ranges::stable_sort(mistakes, {}, &Diagnostic::position);
  throw ImportError(mistakes);
}

}  // namespace riffle::world::circle_import
