#pragma once

#include <xxhash.h>

#include <cstdint>
#include <string_view>

namespace riffle::server {

/// Tells one file's bytes from another's. A start hashes all its zones, for which `std::hash` is too slow.
inline std::uint64_t hash_of_bytes(std::string_view bytes) {
  return ::XXH3_64bits(bytes.data(), bytes.size());
}

}  // namespace riffle::server
