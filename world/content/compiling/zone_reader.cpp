#include "world/content/compiling/zone_reader.hpp"

#include <limits>
#include <stdexcept>

#include "world/content/compiling/derived_members.hpp"
#include "world/content/loading/zone_format.hpp"

namespace riffle::world {
namespace {

[[noreturn]] void refuse_compiled_zone() { throw std::runtime_error("a compiled zone has the wrong length"); }

std::string_view take_bytes(std::string_view& bytes, std::size_t count) {
  if (count > bytes.size()) refuse_compiled_zone();
  const std::string_view taken{bytes.data(), count};
  bytes.remove_prefix(count);
  return taken;
}

}  // namespace

std::uint64_t ZoneReader::next_number() {
  std::uint64_t number = 0;
  for (unsigned shift = 0; shift < std::numeric_limits<std::uint64_t>::digits; shift += kBitsInNumberByte) {
    const auto byte = static_cast<unsigned char>(take_bytes(structure_, 1).front());
    number |= (byte % kMoreOfNumber) << shift;
    if (byte < kMoreOfNumber) return number;
  }
  refuse_compiled_zone();
}

std::size_t ZoneReader::next_count() {
  const auto count = next<std::size_t>();
  if (count > structure_.size()) refuse_compiled_zone();
  return count;
}

void ZoneReader::require_end() const {
  if (!structure_.empty() || !prose_.empty()) refuse_compiled_zone();
}

void ZoneReader::read(std::string& text) { text = take_bytes(structure_, next<std::size_t>()); }

void ZoneReader::read(SmallString& text) {
  const auto length = next<SmallString::Length>();
  if (length < kShortestProse) {
    text = take_bytes(structure_, length);
    return;
  }
  const std::string_view record = take_bytes(prose_, size_of_record(length));
  if (life_ == ProseLife::lasting) {
    text = SmallString::borrowing(record.data());
  } else {
    text = record.substr(sizeof length, length);
  }
}

void ZoneReader::read(Text& text) { text = next<StoredText>().text(); }

void ZoneReader::read(const Ruleset*& ruleset) {
  const auto index = next<std::size_t>();
  ruleset = index < all_rulesets().size() ? all_rulesets()[index] : nullptr;
}

void ZoneReader::read(Extensions& tables) {
  const bool is_empty = next<bool>();
  if (is_empty) return;
  for (const Ruleset* ruleset : all_rulesets()) ruleset->format.read_compiled(*this, tables);
}

void ZoneReader::read(StatValues& values) {
  const std::size_t count = next_count();
  values.clear();
  values.reserve(count);
  for (std::size_t index = 0; index < count; ++index) read(values[next<SmallString>()]);
}

ParsedZone read_compiled_zone(const std::string& path, std::string_view structure, std::string_view prose,
                              ProseLife life) {
  ZoneReader reader{path, structure, prose, life};
  ParsedZone parsed;
  reader.read(parsed);
  reader.require_end();
  if (parsed.zone) parsed.zone->file = path;
  if (parsed.script) parsed.script = std::make_shared<const Script>(Script{path, parsed.script->text});
  for (Diagnostic& warning : parsed.diagnostics) warning.file = path;
  return parsed;
}

}  // namespace riffle::world
