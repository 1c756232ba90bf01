#include "server/base/address.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"

namespace riffle::server {
namespace {

constexpr std::array<std::uint8_t, 12> kMappedPrefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};
constexpr int kMappedBits = 96;

Address masked(Address address, int bits) {
  for (auto& byte : address.bytes) {
    if (bits < 8) byte &= static_cast<std::uint8_t>(0xff00U >> static_cast<unsigned>(std::max(bits, 0)));
    bits -= 8;
  }
  return address;
}

}  // namespace

std::optional<Address> Address::parse(std::string_view text) {
  const std::string terminated{text};
  Address address;
  if (inet_pton(AF_INET6, terminated.c_str(), address.bytes.data()) == 1) return address;
  std::ranges::copy(kMappedPrefix, address.bytes.begin());
  if (inet_pton(AF_INET, terminated.c_str(), &address.bytes[kMappedPrefix.size()]) == 1) return address;
  return std::nullopt;
}

bool Address::is_v4() const { return std::equal(kMappedPrefix.begin(), kMappedPrefix.end(), bytes.begin()); }

bool Address::is_loopback() const {
  return AddressRange::parse("127.0.0.0/8")->contains(*this) || *this == parse("::1");
}

std::string Address::to_string() const {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return is_v4() ? inet_ntop(AF_INET, &bytes[kMappedPrefix.size()], text.data(), text.size())
                 : inet_ntop(AF_INET6, bytes.data(), text.data(), text.size());
}

Address Address::subscriber() const { return is_v4() ? *this : masked(*this, 64); }

std::optional<AddressRange> AddressRange::parse(std::string_view text) {
  const auto slash = text.find('/');
  const auto address = Address::parse(text.substr(0, slash));
  if (!address) return std::nullopt;
  if (slash == std::string_view::npos) return AddressRange{*address};
  const int implied = text.find(':') == std::string_view::npos ? kMappedBits : 0;
  const auto written = world::parse_count(text.substr(slash + 1), 128 - implied);
  if (!written) return std::nullopt;
  const int bits = implied + static_cast<int>(*written);
  return AddressRange{masked(*address, bits), bits};
}

std::optional<AddressRange> AddressRange::parse_site(std::string_view text) {
  if (const auto range = parse(text)) return range;
  if (text.find('.') == std::string_view::npos) return std::nullopt;
  AddressRange range{.bits = kMappedBits};
  std::ranges::copy(kMappedPrefix, range.first.bytes.begin());
  for (std::size_t byte = kMappedPrefix.size(); !text.empty(); ++byte) {
    const std::size_t dot = std::min(text.find('.'), text.size());
    const auto number = world::parse_count(text.substr(0, dot), 255);
    if (!number || byte == range.first.bytes.size()) return std::nullopt;
    range.first.bytes.at(byte) = static_cast<std::uint8_t>(*number);
    range.bits += 8;
    text.remove_prefix(std::min(dot + 1, text.size()));
  }
  return range;
}

bool AddressRange::contains(const Address& address) const { return masked(address, bits) == first; }

std::string AddressRange::to_string() const {
  if (bits == 128) return first.to_string();
  return fmt::format("{}/{}", first.to_string(), first.is_v4() ? bits - kMappedBits : bits);
}

}  // namespace riffle::server
