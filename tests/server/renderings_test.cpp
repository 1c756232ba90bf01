#include "server/session/renderings.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace riffle::server {

TEST(Renderings, AMessageToManyIsRenderedOnceForEachKindOfClient) {
  Renderings renderings;
  const std::vector copies(10, std::make_shared<const std::string>("hello"));
  int renders = 0;
  for (std::size_t index = 0; index < copies.size(); ++index) {
    const auto kind = static_cast<Renderings::ClientKind>(index % 2);
    const auto render = [&](std::string& bytes) {
      bytes = std::to_string(kind);
      ++renders;
    };
    EXPECT_EQ(renderings.of(copies[index], kind, render), std::to_string(kind));
  }
  EXPECT_EQ(renders, 2);
}

TEST(Renderings, LetsOldMessagesGo) {
  Renderings renderings;
  std::weak_ptr<const int> first;
  for (int number = 0; number < 1000; ++number) {
    const std::vector copies(10, std::make_shared<const int>(number));
    if (number == 0) first = copies.front();
    EXPECT_EQ(renderings.of(copies.front(), 1, [&](std::string& bytes) { bytes = std::to_string(number); }),
              std::to_string(number));
  }
  EXPECT_TRUE(first.expired());
}

}  // namespace riffle::server
