#include "world/content/loading/pack_reading.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/documents/scalars.hpp"
#include "world/content/loading/pack_options.hpp"

namespace riffle::world {
namespace {

constexpr std::string_view kWhatNamesAPack =
    "the name of a pack: up to 32 lower-case letters, digits, _ and -, beginning with a letter";

std::optional<std::string> read_pack_name(Reading& reading, const Node& node) {
  if (node.text == kNameOfProgram)
    return reading.expected(node, "another name, since the program's own modules have this one");
  if (node.type == Node::Type::text && is_pack_name(node.text)) return node.text;
  return reading.expected(node, kWhatNamesAPack);
}

void read_pack_version(Reading& reading, const Node& node, PackDef& pack) {
  if (node.type == Node::Type::text && parse_version(node.text)) {
    pack.version = node.text;
  } else {
    reading.expected(node, R"(three numbers in quotes, such as "1.0.0")");
  }
}

void read_pack_needs(Reading& reading, const Node& node, PackDef& pack) {
  const auto add = [&](const Node& one) {
    if (const auto name = read_pack_name(reading, one)) pack.needs.emplace(*name, one.at);
  };
  if (node.type == Node::Type::list) {
    std::ranges::for_each(node.children, add);
  } else {
    add(node);
  }
}

ValueKind<std::int64_t> bound_of_option() {
  return {{"a whole number"}, [](Reading& reading, const Node& node) -> std::optional<std::int64_t> {
            if (const auto value = as_whole_number(node)) return value;
            return reading.expected(node, "a whole number");
          }};
}

const Keys<PackOption>& pack_option_keys() {
  using O = PackOption;
  static const auto keys =
      Keys<O>{"option", ""}
          .custom("default", {}, "", [](Reading&, const Node& node, O& option) { option.value = node; })
          .key("help", &O::help, words(), "")
          .key("min", &O::min, bound_of_option(), "")
          .key("max", &O::max, bound_of_option(), "")
          .key("choices", &O::choices, list_of(words()), "");
  return keys;
}

void check_bounds_suit_default(Reading& reading, const Node& option, Node::Type type) {
  const bool is_number = type == Node::Type::integer || type == Node::Type::fraction;
  for (const Node& key : option.children) {
    if (key.key == "choices" && type != Node::Type::text)
      reading.findings.error(key.key_at, R"("choices" is only for an option whose default is text)");
    if ((key.key == "min" || key.key == "max") && !is_number)
      reading.findings.error(key.key_at,
                             in_quotes(key.key) + " is only for an option whose default is a number");
  }
}

void read_pack_options(Reading& reading, const Node& table, PackDef& pack) {
  if (table.type != Node::Type::table) {
    reading.expected(table, "a table");
    return;
  }
  for (const Node& member : table.children) {
    if (member.type != Node::Type::table) {
      reading.expected(member, R"(a table such as { default = 5, help = "..." })");
      continue;
    }
    PackOption option;
    pack_option_keys().read(reading, member, option);
    if (!require_keys(reading, member, {"default"})) continue;
    check_bounds_suit_default(reading, member, option.value.type);
    if (auto value = as_value_of_option(option, option.value, reading.findings)) option.value = *value;
    pack.options.emplace(member.key, std::move(option));
  }
}

const Keys<PackDef>& manifest_keys() {
  using P = PackDef;
  static const auto keys = Keys<P>{"pack", ""}
                               .key("name", &P::name, ValueKind<std::string>{{}, read_pack_name}, "")
                               .custom("version", {}, "", read_pack_version)
                               .key("description", &P::description, words(), "")
                               .custom("needs", {}, "", read_pack_needs)
                               .custom("options", {}, "", read_pack_options);
  return keys;
}

/// With no `folder`, the pack may have any name.
std::optional<PackDef> manifest_in(Reading& reading, const std::string& file, std::string text,
                                   std::string_view folder) {
  const std::optional<Node> root = parse_toml(std::move(text), reading.findings);
  if (!root) return std::nullopt;
  PackDef pack{.file = file};
  manifest_keys().read(reading, *root, pack);
  require_keys(reading, *root, {"name", "version"});
  if (!folder.empty() && !pack.name.empty() && pack.name != folder)
    reading.findings.error(
        root->find("name")->at,
        fmt::format("this pack is in the folder {}, which has to have the pack's name", in_quotes(folder)));
  if (reading.findings.errors() > 0) return std::nullopt;
  return pack;
}

void read_settings_of_packs(Reading& reading, const Node& table, ZoneDef& /*zone*/) {
  if (table.type != Node::Type::table) {
    reading.expected(table, "a table for each pack, such as [packs.market]");
    return;
  }
  for (const Node& pack : table.children) {
    if (pack.type == Node::Type::table) {
      reading.parsed.pack_settings.push_back(pack);
    } else {
      reading.expected(pack, "a table of that pack's options");
    }
  }
}

}  // namespace

bool is_pack_name(std::string_view name) {
  constexpr std::size_t kLongestName = 32;
  return !name.empty() && name.size() <= kLongestName && name.front() >= 'a' && name.front() <= 'z' &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

std::optional<std::array<std::int64_t, 3>> parse_version(std::string_view text) {
  constexpr std::int64_t kHighestNumber = 999'999'999;
  if (std::ranges::count(text, '.') != 2) return std::nullopt;
  std::array<std::int64_t, 3> numbers{};
  for (std::int64_t& part : numbers) {
    const std::string_view digits = text.substr(0, text.find('.'));
    const std::optional<std::int64_t> value = parse_count(digits, kHighestNumber);
    if (!value) return std::nullopt;
    part = *value;
    text.remove_prefix(std::min(digits.size() + 1, text.size()));
  }
  return numbers;
}

std::string id_in_pack(const std::string& pack, const std::string& id) {
  return id == "words" || id.starts_with("words.") ? fmt::format("{}.{}", pack, id) : id;
}

bool is_words_of_pack(const WorldDefs& defs, const std::string& zone) {
  const PackDef* pack = defs.pack_of(zone);
  return pack != nullptr && zone.starts_with(pack->name + ".words") && !defs.zone(zone)->has_places();
}

bool read_file_of_pack(Reading& reading, const ZoneSource& source, const std::string& text) {
  ParsedZone& parsed = reading.parsed;
  if (parsed.pack.empty()) return false;
  std::string_view name = std::string_view{source.in_packs}.substr(parsed.pack.size() + 1);
  if (name == kPackManifest) {
    if (auto pack = manifest_in(reading, source.path, text, parsed.pack))
      parsed.manifest = std::make_shared<const PackDef>(*std::move(pack));
    return true;
  }
  constexpr std::string_view kHelpFolder = "help/";
  if (!name.starts_with(kHelpFolder)) return false;
  name.remove_prefix(kHelpFolder.size());
  const std::size_t slash = name.find('/');
  const std::string language = slash == std::string_view::npos ? "" : lowercase(name.substr(0, slash));
  parsed.topic = std::make_shared<const PackTopic>(PackTopic{source.path, parsed.id, language, text});
  return true;
}

std::optional<PackDef> read_manifest(const ZoneSource& source, std::vector<Diagnostic>& mistakes) {
  ParsedZone unused;
  Reading reading{.findings = {source.path, mistakes}, .parsed = unused};
  std::optional<std::string> text = plain_text(source.bytes, reading.findings);
  if (!text) return std::nullopt;
  return manifest_in(reading, source.path, *std::move(text), {});
}

Keys<ZoneDef> with_pack_keys(Keys<ZoneDef> keys) {
  const auto stats = named(stat_kind());
  keys.custom("packs",
              {"a table of options for each pack",
               R"("type": "object", "additionalProperties": {"type": "object"})"},
              "Sets the options of [packs](packs.md), for the whole game.", read_settings_of_packs)
      .custom("stats", stats.type, "Stats that join those of `[rules]`. A pack declares its own in this way.",
              [stats](Reading& reading, const Node& node, ZoneDef&) {
                if (auto added = stats.read(reading, node)) reading.parsed.stats = *std::move(added);
              });
  return keys;
}

}  // namespace riffle::world
