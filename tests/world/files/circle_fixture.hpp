#pragma once

#include <filesystem>

#include "tests/support/program.hpp"
#include "tests/world/files/imported.hpp"
#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/importer.hpp"

namespace riffle::test::circle_fixture {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// The world of tests/fixtures/circle, to which a test makes its changes.
class OldWorld {
 public:
  OldWorld() {
    const std::filesystem::path folder = "tests/fixtures/circle";
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
      if (entry.is_regular_file())
        files_[entry.path().lexically_relative(folder)] = contents_of(entry.path());
    }
  }

  OldWorld& remove(const std::string& name) {
    EXPECT_EQ(files_.erase(name), 1U) << name;
    return *this;
  }

  /// In every file.
  OldWorld& replace(std::string_view from, std::string_view to) {
    bool is_found = false;
    for (auto& [name, text] : files_) {
      is_found |= text.find(from) != std::string::npos;
      text = world::replaced(text, from, to);
    }
    EXPECT_TRUE(is_found) << from;
    return *this;
  }

  OldWorld& write(const std::string& name, std::string text) {
    files_[name] = std::move(text);
    return *this;
  }

  /// Puts records at the end of the file `KIND/7.KIND`.
  OldWorld& add(const std::string& kind, std::string_view records) {
    std::string& text = files_.at(fmt::format("{0}/7.{0}", kind));
    text.insert(text.rfind('$'), records);
    return *this;
  }

  OldWorld& add_mob(int vnum, std::string_view keywords, std::string_view flags) {
    return add("mob", fmt::format("#{}\n{}~\nsomeone~\n~\n~\n{}\n1 20 10 1d1+1 1d1+0\n0 0\n8 8 0\n", vnum,
                                  keywords, flags));
  }

  OldWorld& add_resets(std::string_view lines) { return replace("D 0 700 0 1\n", lines); }

  /// With one field of flags for each room, and no triggers.
  OldWorld& as_classic() {
    return replace(" 0 0 0 0\nD", " 0\nD").replace("T 700\n", "").write("trg/index", "$\n");
  }

  [[nodiscard]] world::Imported imported(const world::CircleImportOptions& options = {}) const {
    const auto read = [this](const std::string& name) {
      const auto file = files_.find(name);
      return file == files_.end() ? std::nullopt : std::optional{file->second};
    };
    return world::import_circle("w", read, options);
  }

  [[nodiscard]] std::string file(const std::string& name = "7.toml") const {
    return imported().files.at(name);
  }

  /// The lines of one table in 7.toml.
  [[nodiscard]] std::string table(std::string_view header) const {
    const std::string toml = file();
    const std::size_t begin = toml.find(fmt::format("\n[{}]\n", header));
    if (begin == std::string::npos) return "no such table";
    const std::string rest = toml.substr(begin + header.size() + 4);
    return rest.substr(0, rest.find("\n["));
  }

  [[nodiscard]] Lines warnings() const {
    Lines lines;
    for (const world::Diagnostic& warning : imported().warnings) lines.push_back(to_string(warning));
    return lines;
  }

  /// The importer's message, or "accepted".
  [[nodiscard]] std::string refusal() const {
    try {
      std::ignore = imported();
    } catch (const world::ImportError& error) {
      return error.what();
    }
    return "accepted";
  }

 private:
  std::map<std::string, std::string> files_;
};

}  // namespace riffle::test::circle_fixture
