#include "world/content/compiling/zone_writer.hpp"

#include "world/content/compiling/derived_members.hpp"
#include "world/content/loading/zone_format.hpp"

namespace riffle::world {

void ZoneWriter::write_number(std::uint64_t number) {
  for (; number >= kMoreOfNumber; number /= kMoreOfNumber)
    zone_.structure += static_cast<char>(number % kMoreOfNumber + kMoreOfNumber);
  zone_.structure += static_cast<char>(number);
}

void ZoneWriter::write(const std::string& text) {
  write(text.size());
  zone_.structure += text;
}

void ZoneWriter::write(const SmallString& text) {
  write(text.size());
  if (text.size() < kShortestProse) {
    zone_.structure += text.view();
    return;
  }
  const std::size_t end = zone_.prose.size() + size_of_record(text.size());
  const auto length = static_cast<SmallString::Length>(text.size());
  zone_.prose.append(reinterpret_cast<const char*>(&length), sizeof length).append(text.view()).resize(end);
}

void ZoneWriter::write(const Ruleset* ruleset) {
  const std::vector<const Ruleset*>& rulesets = all_rulesets();
  write(std::ranges::find(rulesets, ruleset) - rulesets.begin());
}

void ZoneWriter::write(const Extensions& tables) {
  write(tables.empty());
  if (tables.empty()) return;
  std::size_t written = 0;
  for (const Ruleset* ruleset : all_rulesets()) written += ruleset->format.write_compiled(*this, tables);
  is_whole_ &= written == tables.size();
}

std::optional<CompiledZone> ZoneWriter::finish() && {
  if (!is_whole_) return std::nullopt;
  return std::move(zone_);
}

std::optional<CompiledZone> compile_zone(const ParsedZone& parsed) {
  // A compiled zone may be read under another path, which such a message would not follow.
  const auto rules_it_out = [](const Diagnostic& one) {
    return one.severity == Severity::error || one.message.find(one.file) != std::string::npos;
  };
  if (!parsed.pack.empty() || std::ranges::any_of(parsed.diagnostics, rules_it_out)) return std::nullopt;
  ZoneWriter writer;
  writer.write(parsed);
  return std::move(writer).finish();
}

}  // namespace riffle::world
