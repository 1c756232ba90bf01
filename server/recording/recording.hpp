#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "world/content/loading/loader.hpp"
#include "world/engine/boundary/inputs.hpp"
#include "world/engine/boundary/rows.hpp"
#include "world/engine/boundary/settings.hpp"

// A recording is a line that names its version, then records, each with its length and a checksum. It holds
// what the world is a function of, and so no account and no password.

namespace riffle::server {

struct Opening {
  world::GameSettings settings;
  world::ZoneLimits limits;
  std::vector<world::ZoneSource> sources;
  world::Rows rows;
};
struct Stamped {
  world::Tick tick;
  world::Input input;
};
/// The zone files of the `Reloaded` that follows.
struct NewSources {
  std::vector<world::ZoneSource> sources;
};
struct Closing {
  world::Tick tick;
  std::uint64_t state_hash = 0;
};
using Record = std::variant<Opening, Stamped, NewSources, Closing>;

std::string encode_record(Record record);
/// Nothing if the bytes are not exactly one record.
std::optional<Record> decode_record(std::string_view bytes);

std::string first_line_of_recording();
/// With its length and its checksum.
std::string framed_record(Record record);

struct Replay {
  std::uint64_t inputs = 0;
  world::Tick tick;
  std::uint64_t state_hash = 0;
  std::optional<std::uint64_t> recorded_hash;  ///< Unset if the server did not stop cleanly.
};

/// Throws `std::runtime_error` if it is no recording, is damaged, or was made by another version.
Replay replay(std::string_view recording);

}  // namespace riffle::server
