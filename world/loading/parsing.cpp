#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/documents/encoding.hpp"
#include "world/loading/finishing.hpp"
#include "world/loading/keys.hpp"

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

/// An exit may name a room that is written further down, so the names are gathered first.
void note_own_spots(Reading& reading, const Node& root) {
  reading.has_cells = root.find("maze") != nullptr || root.find("map") != nullptr;
  if (const Node* rooms = root.find("rooms")) {
    for (const Node& room : rooms->children) reading.own_spots.insert(room.key);
  }
  if (const Node* legend = root.find("legend")) {
    for (const Node& entry : legend->children) {
      if (const Node* name = entry.find("name")) reading.own_spots.insert(name->text);
    }
  }
  reading.own_spots.erase("");
}

}  // namespace

ParsedZone parse_zone(const ZoneSource& source, const ZoneLimits& limits) {
  const std::string name = lowercase(printable(source.path.substr(source.path.rfind('/') + 1)));
  ParsedZone parsed{.id = name.substr(0, name.rfind('.'))};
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
  if (!text) return parsed;
  const std::uint64_t fingerprint = stable_hash(*text);
  const bool json = name.ends_with(".json");
  auto root = json ? parse_json(*text, reading.findings) : parse_toml(*std::move(text), reading.findings);
  if (!root) return parsed;
  if (!is_table(*root)) {
    reading.expected(*root, "an object, between { and }");
    return parsed;
  }
  if (json && !has_zone_keys(*root)) root = as_zone(*std::move(root));

  parsed.zone =
      std::make_shared<ZoneDef>(ZoneDef{.id = parsed.id, .file = source.path, .fingerprint = fingerprint});
  note_own_spots(reading, *root);
  zone_keys().read(reading, *root, *parsed.zone);
  finish_zone(reading, *root, limits, *parsed.zone);
  return parsed;
}

}  // namespace riffle::world
