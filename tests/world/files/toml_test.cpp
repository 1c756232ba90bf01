#include <gmock/gmock.h>

#include <fmt/format.h>

#include <filesystem>

#include "tests/support/program.hpp"
#include "tests/support/toml_readers.hpp"
#include "world/base/rng.hpp"
#include "world/content/documents/toml.hpp"

// The quick reader of TOML gives what toml++ gives, or nothing.

namespace riffle::test {
namespace {

constexpr const char* kEverydayToml = R"(# Zoë's zone
name = "Café \"Noir\"\t\u00e9" # of sorts
'odd key' = { "é" = 'ü', x.y = -12, x.z = [0.25, -0.0, true, false], "" = {} }
list = [ # first
  1,
  [ ], { a = """one
é two""", b = 2 },
]
[rooms . hall]
text = """
A "long" \
   line, ''folded''.
"""
map = '''
\ # "
'''
exits.north = "yard"
[rooms.hall.exits.south]
[[spawn]]
[spawn.at]
[[spawn]]
[[spawn.with]]
)";

std::vector<std::string> toml_files_in_repository() {
  std::vector<std::string> paths;
  for (const char* folder : {"conf", "tests/fixtures", "tests/releases"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
      if (entry.path().extension() == ".toml") paths.push_back(entry.path().string());
    }
  }
  std::ranges::sort(paths);
  return paths;
}

std::string with_a_slip(std::string text, world::Rng& rng) {
  static const std::vector<std::string> kPieces{
      "",     "\"",   "'",  R"(""")", "'''", "\\",       "\\u",      "\n",
      "\r",   "\t",   " ",  "#",      "[",   "]",        "[[",       "]]",
      "{",    "}",    ",",  ".",      "=",   "-",        "+",        "_",
      "0",    "7",    "e",  "a",      "é",   "\xC2\xA0", "\xC2\x85", "\xE2\x80\xA8",
      "\xC3", "\x7F", "\f", "true"};
  const std::size_t at = rng.below(text.size() + 1);
  const std::size_t length = rng.below(std::size_t{3});
  return text.replace(at, length, rng.pick(kPieces));
}

}  // namespace

TEST(QuickToml, ReadsTheEverydayForms) {
  EXPECT_TRUE(world::read_everyday_toml(kEverydayToml));
  EXPECT_EQ(toml_readers_disagreement(kEverydayToml), "");
}

TEST(QuickToml, ReadsTheShippedZones) {
  for (const std::string& path : toml_files_in_repository()) {
    const std::string text = contents_of(path);
    EXPECT_TRUE(!path.starts_with("conf/zones") || world::read_everyday_toml(text)) << path;
    EXPECT_EQ(toml_readers_disagreement(text), "") << path;
  }
}

TEST(QuickToml, LeavesRareFormsToTheOtherReader) {
  std::string wide;
  for (int key = 0; key <= 1000; ++key) wide += fmt::format("k{} = 1\n", key);
  const std::string deep = "a = " + std::string(20, '[') + std::string(20, ']');
  for (const std::string& text :
       std::vector<std::string>{"a = 1_000", "a = 1e3", "a = 0x10", "a = 1979-05-27", R"(a = """b"""")",
                                "[a.b]\n[a]", wide, deep}) {
    std::vector<world::Diagnostic> mistakes;
    world::Findings findings{"a.toml", mistakes};
    EXPECT_FALSE(world::read_everyday_toml(text)) << text;
    EXPECT_TRUE(world::parse_toml(text, findings)) << text;
  }
}

TEST(QuickToml, AgreesOnFilesWithSlips) {
  std::vector<std::string> texts;
  for (const std::string& path : toml_files_in_repository()) texts.push_back(contents_of(path));
  world::Rng rng{world::Seed{1}};
  for (int round = 0; round < 20'000; ++round) {
    std::string text = round % 20 == 0 ? rng.pick(texts) : kEverydayToml;
    for (int slips = rng.between(1, 3); slips > 0; --slips) text = with_a_slip(std::move(text), rng);
    ASSERT_EQ(toml_readers_disagreement(text), "") << text;
  }
}

TEST(QuickToml, AgreesOnWhichTablesMayBeAddedTo) {
  const std::vector<std::string> forms{"[{}]",      "[[{}]]",      "{} = 1",
                                       "{} = {{}}", "{} = [{{}}]", "{} = {{ a.b = 1, a.a = {{ b = 2 }} }}"};
  const std::vector<std::string> keys{"a", "b", "a.a", "a.b", "b.a", "a.b.a", "a.a.b", "'a'.\"b\""};
  world::Rng rng{world::Seed{2}};
  for (int round = 0; round < 20'000; ++round) {
    std::string text;
    for (int lines = rng.between(2, 6); lines > 0; --lines) {
      const std::string& form = rng.pick(forms);
      text += fmt::format(fmt::runtime(form), rng.pick(keys)) + "\n";
    }
    ASSERT_EQ(toml_readers_disagreement(text), "") << text;
  }
}

}  // namespace riffle::test
