#pragma once

#include <string>
#include <string_view>

namespace riffle::test {

template <class Count>
std::string repeated(std::string_view text, Count times) {
  std::string whole;
  for (Count done = 0; done < times; ++done) whole += text;
  return whole;
}

}  // namespace riffle::test
