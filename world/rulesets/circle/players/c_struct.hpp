#pragma once

#include <cstdint>
#include <string_view>

namespace riffle::world::circle_import {

/// Reads the members of a C struct in order, as a little-endian machine lays them out: each starts at a
/// multiple of its own size.
///
///     CStruct header{bytes};
///     const auto count = header.number(4);
///     const auto time = header.number(8);  // It passes over four bytes of padding.
///     if (header.is_whole()) bytes.remove_prefix(header.size());
class CStruct {
 public:
  explicit CStruct(std::string_view bytes) : bytes_(bytes) {}

  /// The next member, a signed number of 1, 2, 4 or 8 bytes. It is 0 past the end of the bytes.
  std::int64_t number(std::size_t width);
  void skip(std::size_t width, std::size_t count = 1);

  /// What `sizeof` gives for the members so far.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] bool is_whole() const { return size() <= bytes_.size(); }

 private:
  std::string_view bytes_;
  std::size_t offset_ = 0;
  std::size_t widest_ = 1;
};

}  // namespace riffle::world::circle_import
