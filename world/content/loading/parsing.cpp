#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "world/base/geometry.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/loading/finishing.hpp"
#include "world/content/loading/keys.hpp"
#include "world/content/loading/pack_reading.hpp"
#include "world/content/loading/zone_format.hpp"

namespace riffle::world {
namespace {

bool is_table(const Node& node) { return node.type == Node::Type::table; }

/// A JSON file may have the keys of a TOML one. Otherwise its keys are rooms, which may have any names.
bool has_zone_keys(const Node& root) {
  return std::ranges::any_of(root.children, [](const Node& member) {
    if (member.key == "maze") return member.find("shape") != nullptr;
    if (member.key == "rooms")
      return member.find("exits") == nullptr && !member.children.empty() &&
             std::ranges::all_of(member.children, is_table);
    return !is_table(member) && member.key != "$schema" &&
           std::ranges::count(zone_keys().keys, member.key, &KeyFacts::name) > 0;
  });
}

/// Puts both forms of a JSON room graph into the shape of a TOML zone.
Node as_zone(Node graph) {
  std::erase_if(graph.children, [](const Node& member) { return member.key == "$schema"; });
  for (Node& room : graph.children) {
    const auto is_room_key = [](const Node& member) {
      return member.key == "description" || member.key == "exits" || member.key == "title" ||
             member.type == Node::Type::boolean;
    };
    if (!is_table(room) || std::ranges::any_of(room.children, is_room_key)) continue;
    Node exits{
        .type = Node::Type::table, .at = room.at, .key = "exits", .children = std::move(room.children)};
    room.children = {std::move(exits)};
  }
  graph.key = "rooms";
  Node root{.type = Node::Type::table, .at = graph.at};
  root.children.push_back(std::move(graph));
  return root;
}

bool is_null_value(const Node& node) { return node.type == Node::Type::other; }

bool holds_only_tables(const Node& node) {
  return !node.children.empty() && std::ranges::all_of(node.children, is_table);
}

bool is_named_among(const Node& member, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, lowercase(member.key)) > 0;
}

bool is_foreign_room(const Node& room) {
  if (room.type == Node::Type::list) return true;
  const bool has_text = room.find("description") != nullptr || room.find("title") != nullptr;
  return std::ranges::any_of(room.children, [&](const Node& member) {
    if (member.key == "description" || member.key == "title") return false;
    if (member.key == "exits")
      return member.type == Node::Type::list || std::ranges::any_of(member.children, is_null_value);
    if (parse_direction(lowercase(member.key))) return has_text || is_null_value(member);
    return is_named_among(member, {"name", "id", "desc", "description", "title", "exits", "items", "objects",
                                   "connections", "choices"});
  });
}

/// Whether JSON is laid out as other games have it. A slip in one room of several does not make it so.
bool is_from_another_game(const Node& root) {
  const auto is_room_holder = [](const Node& member) {
    return is_named_among(member, {"rooms", "locations", "scenes", "places", "nodes"}) &&
           holds_only_tables(member) && member.find("exits") == nullptr;
  };
  const auto mostly_foreign = [](const Node& rooms) {
    return std::ranges::count_if(rooms.children, is_foreign_room) * 2 > std::ssize(rooms.children);
  };
  if (!is_table(root)) return std::ranges::any_of(root.children, is_table);
  const Node* rooms = root.find("rooms");
  if (rooms != nullptr && rooms->type == Node::Type::list) return holds_only_tables(*rooms);
  if (rooms != nullptr && has_zone_keys(root)) return mostly_foreign(*rooms);
  for (const Node& member : root.children) {
    if (is_room_holder(member) || std::ranges::any_of(member.children, is_room_holder)) return true;
  }
  return !has_zone_keys(root) && mostly_foreign(root);
}

/// Another game's file has the same few mistakes in every room, so only the first are kept.
void point_to_importer(const std::string& file, ParsedZone& parsed) {
  constexpr std::size_t kMistakesKept = 3;
  const std::string command = fmt::format("riffle import json {} --out DIR", file);
  Diagnostic advice{.severity = Severity::warning,
                    .file = file,
                    .message = "these look like rooms from another game; to convert them, run: " + command};
  if (!parsed.diagnostics.empty()) {
    advice.severity = Severity::error;
    parsed.zone = nullptr;
    std::ranges::stable_sort(parsed.diagnostics, {}, &Diagnostic::position);
    parsed.diagnostics.resize(std::min(parsed.diagnostics.size(), kMistakesKept));
  }
  parsed.diagnostics.insert(parsed.diagnostics.begin(), std::move(advice));
}

/// An exit may name a room that is written further down, so the names are gathered first.
void note_own_spots(Reading& reading, const Node& root) {
  reading.has_cells = root.find("maze") != nullptr || root.find("map") != nullptr;
  if (const Node* rooms = root.find("rooms")) {
    for (const Node& room : rooms->children) {
      reading.own_spots.insert(room.key);
      const Node* pattern = room.find("pattern");
      if (pattern != nullptr && pattern->integer != 0) reading.own_patterns.insert(room.key);
    }
  }
  if (const Node* legend = root.find("legend")) {
    for (const Node& entry : legend->children) {
      if (const Node* name = entry.find("name")) reading.own_spots.insert(name->text);
    }
  }
  reading.own_spots.erase("");
}

void read_zone(Reading& reading, const Node& root, const ZoneLimits& limits, ZoneDef zone) {
  if (!is_table(root)) {
    reading.expected(root, "an object, between { and }");
    return;
  }
  note_own_spots(reading, root);
  zone_keys().read(reading, root, zone);
  finish_zone(reading, root, limits, zone);
  reading.parsed.zone = std::make_shared<ZoneDef>(std::move(zone));
}

}  // namespace

void ParsedZone::note_rule_name(RuleKind kind, std::string_view word, SourcePosition at) {
  // A zone's monsters name the same few stats over and over.
  constexpr std::size_t kMostCompared = 32;
  for (RuleName& name : std::span{rule_names}.last(std::min(rule_names.size(), kMostCompared))) {
    if (name.kind == kind && name.word == word) return name.sources.push_back(at);
  }
  rule_names.push_back({kind, word, {at}});
}

ParsedZone parse_zone(const ZoneSource& source, const ZoneLimits& limits, const DocumentEdit& edit) {
  const std::string name = lowercase(printable(source.path.substr(source.path.rfind('/') + 1)));
  ParsedZone parsed{.id = name.substr(0, name.rfind('.'))};
  parsed.pack = source.in_packs.substr(0, source.in_packs.find('/'));
  Reading reading{.findings = {source.path, parsed.diagnostics}, .parsed = parsed};
  if (parsed.id.empty() || parsed.id.find_first_of(":*") != std::string::npos) {
    reading.findings.error({}, "a zone file's name is its id, which cannot be empty or hold : or *");
    return parsed;
  }
  if (source.bytes.size() > limits.file_bytes) {
    reading.findings.error({}, fmt::format("this file is over the limit of {} bytes (limits.zone_file_bytes)",
                                           limits.file_bytes));
    return parsed;
  }
  auto text = plain_text(source.bytes, reading.findings);
  if (!text || read_file_of_pack(reading, source, *text)) return parsed;
  if (name.ends_with(".lua")) {
    parsed.script = std::make_shared<const Script>(Script{source.path, *std::move(text), parsed.pack});
    return parsed;
  }
  for (const Ruleset* ruleset : all_rulesets()) {
    if (std::optional<Extensions> file = ruleset->format.read_file(source.path, *text, reading.findings)) {
      parsed.ruleset_file = std::make_shared<const Extensions>(*std::move(file));
      return parsed;
    }
  }

  if (!parsed.pack.empty()) parsed.id = id_in_pack(parsed.pack, parsed.id);
  if (!parsed.pack.empty()) parsed.source = std::make_shared<const ZoneSource>(source);
  parsed.limits = limits;
  std::uint64_t fingerprint = stable_hash(*text);
  const bool json = name.ends_with(".json");
  auto root = json ? parse_json(*text, reading.findings) : parse_toml(*std::move(text), reading.findings);
  if (!root) return parsed;

  const bool is_foreign = json && is_from_another_game(*root);
  if (json && is_table(*root) && !has_zone_keys(*root)) root = as_zone(*std::move(root));
  if (edit) fingerprint ^= edit(*root);
  read_zone(reading, *root, limits, {.id = parsed.id, .file = source.path, .fingerprint = fingerprint});
  if (is_foreign) point_to_importer(source.path, parsed);
  return parsed;
}

}  // namespace riffle::world
