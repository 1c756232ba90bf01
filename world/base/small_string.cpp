#include "world/base/small_string.hpp"

namespace riffle::world {

SmallString::SmallString(std::string_view text) {
  if (text.size() > kLongestInPlace) {
    word_ = own(text);
    return;
  }
  word_ = kInPlace | text.size() << 1U;
  text.copy(reinterpret_cast<char*>(&word_) + kFirstInPlace, text.size());
}

std::string SmallString::str() const { return std::string{view()}; }

std::uint64_t SmallString::own(std::string_view text) {
  const auto length = static_cast<Length>(text.size());
  char* record = new char[sizeof length + length];
  std::memcpy(record, &length, sizeof length);
  text.copy(record + sizeof length, length);
  return reinterpret_cast<std::uintptr_t>(record);
}

}  // namespace riffle::world
