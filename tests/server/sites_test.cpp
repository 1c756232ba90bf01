#include <gmock/gmock.h>

#include "server/base/address.hpp"

namespace riffle::test {
namespace {

std::string range_for_site(std::string_view site) {
  const std::optional<server::AddressRange> range = server::AddressRange::parse_site(site);
  return range ? range->to_string() : "none";
}

TEST(Sites, TheStartOfAnAddressIsItsBlock) {
  EXPECT_EQ(range_for_site("10."), "10.0.0.0/8");
  EXPECT_EQ(range_for_site("198.51"), "198.51.0.0/16");
  EXPECT_EQ(range_for_site("192.0.2."), "192.0.2.0/24");
}

TEST(Sites, AnAddressMayBePaddedWithZeros) { EXPECT_EQ(range_for_site("192.000.002.007"), "192.0.2.7"); }

TEST(Sites, WhatCouldBeAnyPartOfAHostIsNoRange) {
  for (const char* site :
       {"", ".", "10", ".0.2.7", "10..1", "192.0.2.*", "300.1", "1.2.3.4.5", "example.com"})
    EXPECT_EQ(range_for_site(site), "none") << site;
}

}  // namespace
}  // namespace riffle::test
