#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/old_libs.hpp"

namespace riffle::test::old_files {

using namespace world::circle_import;
using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Pair;
using testing::SizeIs;
using testing::StartsWith;

inline const std::string kAda = "plrfiles/A-E/ada.plr";
inline const std::string kBram = "plrfiles/A-E/bram.plr";

/// It has four lines before `more`.
inline std::string character_file(std::string_view name, int id, std::string_view more = {}) {
  return fmt::format("Name: {}\nPass: hunter22\nId  : {}\nHit : 9/12\n{}", name, id, more);
}

/// Ada is there unless `files` has another file for her.
inline OldGame game_of(OldFiles files, const std::string& encoding = {}) {
  files.try_emplace(kAda, character_file("Ada", 1));
  return read_old_game(old_lib_of(files, encoding));
}

/// The faults, and then the warnings.
inline std::vector<std::string> remarks_of(const OldGame& game) {
  std::vector<std::string> lines;
  for (const auto& fault : game.remarks.faults()) lines.push_back(to_string(fault));
  for (const auto& warning : game.remarks.warnings()) lines.push_back(to_string(warning));
  return lines;
}

/// Little-endian numbers of one width, with no padding.
inline std::string binary(std::size_t width, std::initializer_list<std::int64_t> numbers) {
  std::string bytes;
  for (const std::int64_t number : numbers) {
    for (std::size_t index = 0; index < width; ++index) bytes += static_cast<char>(number >> (8 * index));
  }
  return bytes;
}

/// What a C program leaves in padding and in members that it never sets.
inline std::string junk(std::size_t count) { return std::string(count, '\xA5'); }

}  // namespace riffle::test::old_files
