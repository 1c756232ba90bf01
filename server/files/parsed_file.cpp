#include "server/files/parsed_file.hpp"

#include <functional>
#include <stdexcept>
#include <utility>

#include "server/files/files.hpp"

namespace riffle::server {
namespace {

// A number takes seven bits of each of its bytes. The eighth says that another follows.
constexpr unsigned kBitsInByte = 7;
constexpr std::size_t kMoreFollows = 1U << kBitsInByte;

struct ZonePacker {
  std::string bytes;

  void number(std::size_t value) {
    for (; value >= kMoreFollows; value /= kMoreFollows)
      bytes += static_cast<char>(value % kMoreFollows + kMoreFollows);
    bytes += static_cast<char>(value);
  }

  void text(const std::string& value) {
    number(value.size());
    bytes += value;
  }

  void position(world::SourcePosition at) {
    number(at.line);
    number(at.column);
  }
};

struct ZoneUnpacker {
  std::string_view rest;

  std::size_t number() {
    std::size_t value = 0;
    for (unsigned shift = 0;; shift += kBitsInByte) {
      const auto byte = static_cast<unsigned char>(rest.front());
      rest.remove_prefix(1);
      value |= (byte % kMoreFollows) << shift;
      if (byte < kMoreFollows) return value;
    }
  }

  std::string text() {
    const std::size_t size = number();
    std::string value{rest.substr(0, size)};
    rest.remove_prefix(size);
    return value;
  }

  world::SourcePosition position() {
    return {static_cast<std::uint32_t>(number()), static_cast<std::uint32_t>(number())};
  }
};

// Each struct is taken apart whole, so that one with a new member does not compile until that is packed too.
std::string packed_out_of(world::ParsedZone& parsed) {
  const std::vector<world::PlaceRef> places = std::exchange(parsed.places, {});
  const std::vector<world::Mention> mentions = std::exchange(parsed.mentions, {});
  const std::vector<world::RuleName> rule_names = std::exchange(parsed.rule_names, {});
  ZonePacker packer;
  packer.number(places.size());
  for (const auto& [zone, spot, written, source] : places) {
    packer.text(zone);
    packer.text(spot);
    packer.text(written);
    packer.position(source);
  }
  packer.number(mentions.size());
  for (const auto& [kind, reference] : mentions) {
    const auto& [key, source] = reference;
    packer.number(static_cast<std::size_t>(kind));
    packer.text(key);
    packer.position(source);
  }
  packer.number(rule_names.size());
  for (const auto& [kind, word, source] : rule_names) {
    packer.number(static_cast<std::size_t>(kind));
    packer.text(word);
    packer.position(source);
  }
  packer.bytes.shrink_to_fit();
  return std::move(packer.bytes);
}

void unpack(std::string_view references, world::ParsedZone& into) {
  ZoneUnpacker next{references};
  into.places.resize(next.number());
  for (world::PlaceRef& place : into.places) place = {next.text(), next.text(), next.text(), next.position()};
  into.mentions.resize(next.number());
  for (world::Mention& mention : into.mentions)
    mention = {static_cast<world::DefinitionKind>(next.number()), {next.text(), next.position()}};
  into.rule_names.resize(next.number());
  for (world::RuleName& name : into.rule_names)
    name = {static_cast<world::RuleKind>(next.number()), next.text(), next.position()};
}

std::size_t hash_of(std::string_view bytes) { return std::hash<std::string_view>{}(bytes); }

}  // namespace

ParsedFile::ParsedFile(world::ZoneSource source, const world::ZoneLimits& limits, Bytes bytes)
    : source_{.path = source.path, .in_packs = source.in_packs},
      size_(source.bytes.size()),
      hash_(hash_of(source.bytes)),
      parsed_(world::parse_zone(source, limits)),
      references_(packed_out_of(parsed_)) {
  if (bytes == Bytes::kept) source_.bytes = std::move(source.bytes);
}

bool ParsedFile::was_made_from(std::string_view bytes) const {
  return bytes.size() == size_ && hash_of(bytes) == hash_;
}

world::ParsedZone ParsedFile::to_link() const {
  world::ParsedZone parsed = parsed_;
  unpack(references_, parsed);
  // Linking writes to a zone that is part of another, and the game may be reading the last one that it made.
  if (parsed.zone && !parsed.zone->part_of.empty())
    parsed.zone = std::make_shared<world::ZoneDef>(*parsed.zone);
  return parsed;
}

std::optional<world::ZoneSource> ParsedFile::source() const {
  if (source_.bytes.size() == size_) return source_;
  try {
    world::ZoneSource again{path(), read_file(path(), size_), source_.in_packs};
    if (was_made_from(again.bytes)) return again;
    return std::nullopt;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace riffle::server
