#include "server/net/proxy_header.hpp"

#include <algorithm>

#include "world/base/words.hpp"

namespace riffle::server {
namespace {

constexpr std::string_view kVersion1Mark = "PROXY ";
constexpr std::string_view kVersion2Mark{"\r\n\r\n\0\r\nQUIT\n", 12};

ProxyHeader broken_header(std::string_view fault) {
  return {.state = ProxyHeader::State::broken, .fault = fault};
}
ProxyHeader whole_header(std::size_t bytes, std::optional<Address> client = {}) {
  return {ProxyHeader::State::whole, bytes, client};
}

/// "PROXY TCP4 192.0.2.7 192.0.2.1 50000 4000"
ProxyHeader read_version_1(std::string_view bytes) {
  constexpr std::size_t kLongestLine = 107;
  const std::size_t end = bytes.substr(0, kLongestLine).find('\n');
  if (end == std::string_view::npos)
    return bytes.size() < kLongestLine ? ProxyHeader{} : broken_header("its line is too long");
  if (bytes[end - 1] != '\r') return broken_header("its line does not end with CR LF");
  const std::string_view line = bytes.substr(0, end - 1);
  const std::vector<std::string_view> words = world::split_words(line);
  if (words.size() >= 2 && words[1] == "UNKNOWN") return whole_header(end + 1);
  if (words.size() != 6 || (words[1] != "TCP4" && words[1] != "TCP6"))
    return broken_header("it is not TCP4 or TCP6 with two addresses and two ports");

  const auto is_address = [&](std::string_view word) {
    const bool is_version_6 = word.find(':') != std::string_view::npos;
    return is_version_6 == (words[1] == "TCP6") && word.find('\0') == std::string_view::npos &&
           Address::parse(word);
  };
  if (!is_address(words[2]) || !is_address(words[3])) return broken_header("an address in it is wrong");
  if (!world::parse_count(words[4], 65535) || !world::parse_count(words[5], 65535))
    return broken_header("a port in it is wrong");
  return whole_header(end + 1, Address::parse(words[2]));
}

/// After the mark come a version and a command, a family and a transport, and the length of the rest.
ProxyHeader read_version_2(std::string_view bytes) {
  constexpr std::size_t kFixedBytes = 16;
  constexpr unsigned kLocal = 0x20;
  constexpr unsigned kProxied = 0x21;
  constexpr unsigned kTcp4 = 0x11;
  constexpr unsigned kTcp6 = 0x21;
  if (bytes.size() < kFixedBytes) return {};
  const auto byte_at = [&](std::size_t at) -> unsigned { return static_cast<unsigned char>(bytes[at]); };
  const unsigned command = byte_at(12);
  const unsigned family = byte_at(13);
  const std::size_t length = byte_at(14) * 256 + byte_at(15);
  if (command != kLocal && command != kProxied) return broken_header("its version or its command is unknown");
  constexpr unsigned kLastFamily = 3;     // Unix sockets.
  constexpr unsigned kLastTransport = 2;  // Datagrams.
  if (family >> 4U > kLastFamily || (family & 0xFU) > kLastTransport)
    return broken_header("its family or its transport is unknown");
  if (bytes.size() < kFixedBytes + length) return {};
  if (command == kLocal || (family != kTcp4 && family != kTcp6)) return whole_header(kFixedBytes + length);

  const std::size_t address_bytes = family == kTcp4 ? 4 : 16;
  constexpr std::size_t kPortBytes = 2;
  if (length < 2 * (address_bytes + kPortBytes)) return broken_header("it is too short for its addresses");
  Address client = *Address::parse("0.0.0.0");
  std::ranges::copy(bytes.substr(kFixedBytes, address_bytes),
                    client.bytes.end() - static_cast<std::ptrdiff_t>(address_bytes));
  return whole_header(kFixedBytes + length, client);
}

}  // namespace

ProxyHeader read_proxy_header(std::string_view bytes) {
  if (bytes.starts_with(kVersion1Mark)) return read_version_1(bytes);
  if (bytes.starts_with(kVersion2Mark)) return read_version_2(bytes);
  if (kVersion1Mark.starts_with(bytes) || kVersion2Mark.starts_with(bytes)) return {};
  return broken_header("something else came first");
}

}  // namespace riffle::server
