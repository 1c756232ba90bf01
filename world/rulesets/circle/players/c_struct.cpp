#include "world/rulesets/circle/players/c_struct.hpp"

#include <algorithm>

namespace riffle::world::circle_import {
namespace {

std::size_t aligned_to(std::size_t width, std::size_t offset) { return (offset + width - 1) / width * width; }

}  // namespace

std::int64_t CStruct::number(std::size_t width) {
  skip(width);
  if (offset_ > bytes_.size()) return 0;
  const std::string_view member = bytes_.substr(offset_ - width, width);
  std::int64_t value = static_cast<std::int8_t>(member.back());
  for (std::size_t index = width - 1; index > 0; --index)
    value = value * 256 + static_cast<std::uint8_t>(member[index - 1]);
  return value;
}

void CStruct::skip(std::size_t width, std::size_t count) {
  offset_ = aligned_to(width, offset_) + width * count;
  widest_ = std::max(widest_, width);
}

std::size_t CStruct::size() const { return aligned_to(widest_, offset_); }

}  // namespace riffle::world::circle_import
