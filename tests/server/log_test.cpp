#include "server/log/log.hpp"

#include <gmock/gmock.h>

#include <boost/json/parse.hpp>
#include <sstream>

namespace riffle::server {
namespace {

std::string logged(log::Options options, std::string_view message) {
  testing::internal::CaptureStdout();
  {
    const log::Output output{options};
    log::debug("too fine");
    log::info("Ada said {}", message);
  }
  return testing::internal::GetCapturedStdout();
}

TEST(Log, APlayerCannotStartALineOrSendControlCodes) {
  EXPECT_THAT(logged({}, "hi\n2030-01-01 error \x1b[2J\xff\u2028é {} %s"),
              testing::EndsWith(R"(Z info Ada said hi\u000a2030-01-01 error \u001b[2J\xff\u2028é {} %s)"
                                "\n"));
}

TEST(Log, AJsonLineKeepsTheMessageInItsString) {
  const auto line = boost::json::parse(logged({.format = log::Format::json}, "\",\"level\":\"error\\\n\xff"));
  EXPECT_EQ(line.at("level"), "info");
  EXPECT_EQ(line.at("message"), "Ada said \",\"level\":\"error\\\n\\xff");
}

TEST(Log, KeepsABurstOfLinesInOrder) {
  testing::internal::CaptureStdout();
  {
    const log::Output output{{}};
    for (int number = 0; number < 1000; ++number) log::info("line {}", number);
  }
  std::istringstream lines{testing::internal::GetCapturedStdout()};
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count)
    ASSERT_THAT(line, testing::EndsWith(fmt::format(" line {}", count)));
  EXPECT_EQ(count, 1000);
}

TEST(Log, LeavesOutWhatIsBelowItsLevel) { EXPECT_EQ(logged({.level = log::Severity::warning}, "hi"), ""); }

}  // namespace
}  // namespace riffle::server
