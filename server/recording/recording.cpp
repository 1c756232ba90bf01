#include "server/recording/recording.hpp"

#include <fmt/format.h>

#include <charconv>
#include <stdexcept>
#include <utility>

#include "server/base/descriptor.hpp"
#include "server/config/version.hpp"
#include "server/log/log.hpp"
#include "world/game/game.hpp"

namespace riffle::server {
namespace {

constexpr std::string_view kRecordingMark = "riffle recording ";
/// Eight hex digits of length, and eight of checksum.
constexpr std::size_t kRecordHead = 16;

std::uint32_t checksum_of(std::string_view bytes) {
  return static_cast<std::uint32_t>(world::stable_hash(bytes));
}

[[noreturn]] void refuse_recording(std::string_view why) { throw std::runtime_error(std::string{why}); }

/// Nothing at the end, or at a last record that a crash cut short.
std::optional<Record> next_record(std::string_view& rest) {
  if (rest.size() < kRecordHead) return std::nullopt;
  std::uint64_t head = 0;
  if (std::from_chars(rest.begin(), rest.begin() + kRecordHead, head, 16).ptr != rest.begin() + kRecordHead)
    refuse_recording("the recording is damaged");
  const std::string_view body = rest.substr(kRecordHead, head >> 32U);
  if (body.size() < head >> 32U) return std::nullopt;
  rest.remove_prefix(kRecordHead + body.size());
  auto record = checksum_of(body) == static_cast<std::uint32_t>(head) ? decode_record(body) : std::nullopt;
  if (!record) refuse_recording("the recording is damaged");
  return record;
}

std::shared_ptr<const world::WorldDefs> recorded_defs(const std::vector<world::ZoneSource>& sources,
                                                      const world::ZoneLimits& limits) {
  const world::LoadedZones loaded = world::load_zones(sources, limits);
  if (!loaded.ok() || loaded.defs->zones.empty()) refuse_recording("the zones in the recording do not load");
  return loaded.defs;
}

}  // namespace

std::string first_line_of_recording() { return fmt::format("{}{}\n", kRecordingMark, version()); }

std::string framed_record(Record record) {
  const std::string body = encode_record(std::move(record));
  return fmt::format("{:08x}{:08x}{}", body.size(), checksum_of(body), body);
}

Replay replay(std::string_view recording) {
  const std::string_view first_line = recording.substr(0, std::min<std::size_t>(recording.find('\n'), 60));
  if (!first_line.starts_with(kRecordingMark))
    refuse_recording("this is not a recording from serve --record");
  if (const std::string_view made_by = first_line.substr(kRecordingMark.size()); made_by != version()) {
    refuse_recording(
        fmt::format("this recording was made by Riffle {}, and only that version can replay it; this is {}",
                    log::escaped(made_by, log::Format::text), version()));
  }
  recording.remove_prefix(std::min(first_line.size() + 1, recording.size()));
  auto first = next_record(recording);
  const Opening* opening = first ? std::get_if<Opening>(&*first) : nullptr;
  if (opening == nullptr) refuse_recording("the recording is cut short before its start");

  auto defs = recorded_defs(opening->sources, opening->limits);
  world::Game game{opening->settings, defs, opening->rows};
  world::Outbox outbox;
  Replay result;
  while (auto record = next_record(recording)) {
    if (const auto* sources = std::get_if<NewSources>(&*record))
      defs = recorded_defs(sources->sources, opening->limits);
    if (auto* stamped = std::get_if<Stamped>(&*record)) {
      if (auto* reloaded = std::get_if<world::Reloaded>(&stamped->input)) reloaded->defs = defs;
      game.advance_to(stamped->tick);
      game.apply(stamped->input);
      game.take_output(outbox);
      if (constexpr std::uint64_t kInputsBetweenSaves = 1000; ++result.inputs % kInputsBetweenSaves == 0)
        game.committed(game.take_changes().serial);
    }
    if (const auto* closing = std::get_if<Closing>(&*record)) {
      game.advance_to(closing->tick);
      result.recorded_hash = closing->state_hash;
    }
  }
  result.tick = game.now();
  result.state_hash = game.state_hash();
  return result;
}

}  // namespace riffle::server
