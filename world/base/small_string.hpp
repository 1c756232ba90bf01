#pragma once

#include <fmt/format.h>

#include <bit>
#include <compare>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

namespace riffle::world {

/// A string in eight bytes, for where there are thousands. It can be replaced, but not edited. Up to seven
/// bytes lie in the object itself, so a view of it is good only while it stays where it is. A longer one has
/// a *record*, which is its length and then its bytes: one of its own on the heap, or one that it borrows.
class SmallString {
 public:
  using Length = std::uint32_t;
  using value_type = char;
  using const_iterator = const char*;
  using iterator = const_iterator;
  static constexpr std::size_t kLongestInPlace = 7;

  SmallString() = default;
  // NOLINTBEGIN(google-explicit-constructor)
  SmallString(std::string_view text);
  SmallString(const std::string& text) : SmallString(std::string_view{text}) {}
  SmallString(const char* text) : SmallString(std::string_view{text}) {}
  operator std::string_view() const { return view(); }
  operator std::string() const { return str(); }
  // NOLINTEND(google-explicit-constructor)

  /// `record` is aligned as a `Length`, is not of an empty string, and lasts as long as the program.
  static SmallString borrowing(const char* record) {
    SmallString text;
    text.word_ = reinterpret_cast<std::uintptr_t>(record) | kBorrowed;
    return text;
  }

  SmallString(const SmallString& other) : word_(other.owns_record() ? own(other.view()) : other.word_) {}
  SmallString(SmallString&& other) noexcept : word_(std::exchange(other.word_, kInPlace)) {}
  SmallString& operator=(SmallString other) noexcept {
    std::swap(word_, other.word_);
    return *this;
  }
  ~SmallString() {
    if (owns_record()) delete[] record();
  }

  [[nodiscard]] std::string_view view() const {
    if ((word_ & kInPlace) != 0)
      return {reinterpret_cast<const char*>(&word_) + kFirstInPlace, (word_ & kLowByte) >> 1U};
    Length length = 0;
    std::memcpy(&length, record(), sizeof length);
    return {record() + sizeof length, length};
  }
  [[nodiscard]] std::string str() const;

  /// It reads no record.
  [[nodiscard]] bool empty() const { return word_ == kInPlace; }
  void clear() { *this = SmallString{}; }

  [[nodiscard]] std::size_t size() const { return view().size(); }
  [[nodiscard]] const char* data() const { return view().data(); }
  [[nodiscard]] const char* begin() const { return data(); }
  [[nodiscard]] const char* end() const { return data() + size(); }
  [[nodiscard]] std::size_t find(char wanted) const { return view().find(wanted); }
  [[nodiscard]] std::string substr(std::size_t from, std::size_t count = std::string::npos) const {
    return std::string{view().substr(from, count)};
  }

  template <std::convertible_to<std::string_view> Other>
  bool operator==(const Other& other) const {
    return view() == std::string_view{other};
  }
  template <std::convertible_to<std::string_view> Other>
  std::strong_ordering operator<=>(const Other& other) const {
    return view() <=> std::string_view{other};
  }
  bool operator==(const SmallString& other) const { return word_ == other.word_ || view() == other.view(); }
  std::strong_ordering operator<=>(const SmallString& other) const { return view() <=> other.view(); }

  friend std::string operator+(const SmallString& start, const std::string& end) { return start.str() + end; }
  friend std::string operator+(const SmallString& start, const char* end) { return start.str() + end; }
  friend std::string operator+(std::string start, const SmallString& end) { return start += end.view(); }
  friend std::string operator+(const char* start, const SmallString& end) { return start + end.str(); }

 private:
  // The lowest bits of the word tell which kind it is. In place, the rest of the low byte is the length.
  static constexpr std::uint64_t kInPlace = 1;
  static constexpr std::uint64_t kBorrowed = 2;
  static constexpr std::uint64_t kLowByte = 0xFF;
  static constexpr std::size_t kFirstInPlace = std::endian::native == std::endian::little ? 1 : 0;

  static std::uint64_t own(std::string_view text);
  [[nodiscard]] bool owns_record() const { return (word_ & (kInPlace | kBorrowed)) == 0; }
  [[nodiscard]] const char* record() const {
    return reinterpret_cast<const char*>(static_cast<std::uintptr_t>(word_ & ~kBorrowed));
  }

  std::uint64_t word_ = kInPlace;
};

}  // namespace riffle::world

// So that the algorithms of `std::ranges` can compare one with any other string.
template <std::convertible_to<std::string_view> Other, template <class> class As,
          template <class> class OtherAs>
  requires(!std::same_as<Other, riffle::world::SmallString>)
struct std::basic_common_reference<riffle::world::SmallString, Other, As, OtherAs> {
  using type = std::string_view;
};
template <std::convertible_to<std::string_view> Other, template <class> class OtherAs,
          template <class> class As>
  requires(!std::same_as<Other, riffle::world::SmallString>)
struct std::basic_common_reference<Other, riffle::world::SmallString, OtherAs, As> {
  using type = std::string_view;
};

template <>
struct fmt::formatter<riffle::world::SmallString> : fmt::formatter<fmt::string_view> {
  template <class Context>
  auto format(const riffle::world::SmallString& text, Context& context) const {
    return fmt::formatter<fmt::string_view>::format({text.data(), text.size()}, context);
  }
};
