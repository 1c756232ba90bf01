#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace riffle::server {

/// An IP address. IPv4 is kept in its IPv6-mapped form, so that a client has one address on any listener.
struct Address {
  std::array<std::uint8_t, 16> bytes{};
  auto operator<=>(const Address&) const = default;

  static std::optional<Address> parse(std::string_view text);
  [[nodiscard]] bool is_v4() const;
  [[nodiscard]] bool is_loopback() const;
  [[nodiscard]] std::string to_string() const;
  /// What limits count by: an IPv4 address, or the /64 that one IPv6 subscriber is given.
  [[nodiscard]] Address subscriber() const;
};

/// One address, or a block such as `10.0.0.0/8`.
struct AddressRange {
  Address first;
  int bits = 128;
  auto operator<=>(const AddressRange&) const = default;

  static std::optional<AddressRange> parse(std::string_view text);
  /// It also reads the start of an IPv4 address, as tbaMUD's staff write one: `10.1.` is `10.1.0.0/16`.
  static std::optional<AddressRange> parse_site(std::string_view text);
  [[nodiscard]] bool contains(const Address& address) const;
  [[nodiscard]] std::string to_string() const;
};

}  // namespace riffle::server
