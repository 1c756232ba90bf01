#include "server/net/proxy_header.hpp"

#include <gmock/gmock.h>

#include "server/http/forwarding.hpp"

namespace riffle::server {
namespace {

using namespace std::string_literals;

/// The client's address and what follows the header, or else the state.
std::string header_read_from(const std::string& bytes) {
  const ProxyHeader header = read_proxy_header(bytes);
  if (header.state != ProxyHeader::State::whole)
    return header.state == ProxyHeader::State::broken ? "broken" : "unfinished";
  return (header.client ? header.client->to_string() : "the proxy") + ", then " + bytes.substr(header.bytes);
}

const std::string kSecondMark = "\r\n\r\n\0\r\nQUIT\n"s;
const std::string kFirstOfIpv4 = "PROXY TCP4 192.0.2.7 192.0.2.1 50000 4000\r\n";
const std::string kSecondOfIpv4 = kSecondMark + "\x21\x11\0\x0c\xc0\0\x02\x07"s + "dst.pp..";

TEST(ProxyHeaders, OfVersion1AreRead) {
  EXPECT_EQ(header_read_from(kFirstOfIpv4 + "look"), "192.0.2.7, then look");
  EXPECT_EQ(header_read_from("PROXY TCP6 2001:db8::7 ::1 1 2\r\n"), "2001:db8::7, then ");
  EXPECT_EQ(header_read_from("PROXY UNKNOWN\r\nlook"), "the proxy, then look");
}

TEST(ProxyHeaders, OfVersion2WithAnUndefinedFamilyOrTransportAreBroken) {
  EXPECT_EQ(header_read_from(kSecondMark + "\x21\x41\0\0"s), "broken");
  EXPECT_EQ(header_read_from(kSecondMark + "\x21\x13\0\0"s), "broken");
  EXPECT_EQ(header_read_from(kSecondMark + "\x21\0\0\0"s), "the proxy, then ");
}

TEST(ProxyHeaders, OfVersion2AreReadPastTheirExtras) {
  EXPECT_EQ(header_read_from(kSecondOfIpv4 + "look"), "192.0.2.7, then look");
  EXPECT_EQ(header_read_from(kSecondMark + "\x21\x21\0\x27\x20\x01"s + std::string(13, '\0') + "\x07" +
                             std::string(23, 'x') + "look"),
            "2001::7, then look");
  EXPECT_EQ(header_read_from(kSecondMark + "\x20\0\0\0look"s), "the proxy, then look");
}

TEST(ProxyHeaders, AreAwaitedWhereverTheyAreCut) {
  for (const std::string& header : {kFirstOfIpv4, kSecondOfIpv4}) {
    for (std::size_t cut = 0; cut < header.size(); ++cut)
      EXPECT_EQ(header_read_from(header.substr(0, cut)), "unfinished") << cut;
  }
}

TEST(ProxyHeaders, ThatAreWrongAreBroken) {
  for (const std::string& bytes :
       {"guest\r\n"s, "PROXY TCP4 192.0.2.7 192.0.2.1 1 2\n"s, "PROXY TCP4 192.0.2.7\r\n"s,
        "PROXY TCP4 ::1 ::1 1 2\r\n"s, "PROXY TCP4 192.0.2.777 192.0.2.1 1 2\r\n"s,
        "PROXY TCP4 192.0.2.7 192.0.2.1 1 65536\r\n"s, "PROXY " + std::string(101, 'x'),
        kSecondMark + "\x31\x11\0\0"s, kSecondMark + "\x21\x11\0\x01x"s})
    EXPECT_EQ(header_read_from(bytes), "broken") << bytes;
}

std::string client_forwarded_as(std::string_view header) {
  const ConnectionLimiter limiter{{.proxies = {*AddressRange::parse("10.0.0.0/8")}}};
  const auto client = http::forwarded_client(header, *Address::parse("10.0.0.1"), limiter);
  return client ? client->to_string() : "none";
}

TEST(ForwardedFor, IsBelievedOnlyAsFarAsTrustedProxiesWroteIt) {
  EXPECT_EQ(client_forwarded_as("made up, 192.0.2.9, 192.0.2.7, 10.0.0.2"), "192.0.2.7");
}

TEST(ForwardedFor, MayHavePorts) {
  EXPECT_EQ(client_forwarded_as("192.0.2.7:50000"), "192.0.2.7");
  EXPECT_EQ(client_forwarded_as("[2001:db8::7]:50000"), "2001:db8::7");
}

TEST(ForwardedFor, ThatIsMissingLeavesTheProxy) { EXPECT_EQ(client_forwarded_as(""), "10.0.0.1"); }
TEST(ForwardedFor, ThatEndsWithNoAddressIsWrong) {
  EXPECT_EQ(client_forwarded_as("192.0.2.7, unknown"), "none");
}

}  // namespace
}  // namespace riffle::server
