#pragma once

#include <string>

namespace riffle::test {

/// Where the quick reader of TOML first differs from toml++ on `text`. Empty if they agree, or if the quick
/// one leaves the text to toml++.
std::string toml_readers_disagreement(const std::string& text);

}  // namespace riffle::test
