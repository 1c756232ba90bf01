#include <gmock/gmock.h>

#include "tests/support/circle_worlds.hpp"
#include "world/content/compiling/compiled_zone.hpp"
#include "world/rulesets/circle/content/tables.hpp"

namespace riffle::test {
namespace {

using world::ProseLife;

world::CompiledZone compiled_from(const std::string& path, const std::string& text) {
  return world::compile_zone(world::parse_zone({path, text})).value();
}

world::ParsedZone read_back(const world::CompiledZone& zone, const std::string& path,
                            ProseLife life = ProseLife::passing) {
  return world::read_compiled_zone(path, zone.structure, zone.prose, life);
}

constexpr const char* kPaintedHall = R"(
[rooms.hall]
title = "Hall"
description = "A {red}long red{plain} carpet runs the length of the hall."
exits.north = "elsewhere:yard"
)";

TEST(CompiledZones, EveryShippedAndImportedFileIsReadBackAsItWasWritten) {
  for (const Zones& zones : {zones_in("conf/zones"), fixture_zones(), market_zones(),
                             imported_from("tests/fixtures/circle"), imported_from("tests/fixtures/duels")}) {
    for (const world::ZoneSource& source : sources_of(zones)) {
      if (!source.in_packs.empty()) continue;
      const std::optional<world::CompiledZone> compiled = world::compile_zone(world::parse_zone(source));
      ASSERT_TRUE(compiled) << source.path;
      EXPECT_TRUE(world::compile_zone(read_back(*compiled, source.path)) == compiled) << source.path;
    }
  }
}

TEST(CompiledZones, TextKeepsItsColors) {
  const world::ParsedZone zone = read_back(compiled_from("keep.toml", kPaintedHall), "keep.toml");
  EXPECT_EQ(zone.zone->rooms.at(0).description.text(),
            world::parse_markup("A {red}long red{plain} carpet runs the length of the hall."));
}

TEST(CompiledZones, LastingProseIsBorrowedAndOtherProseIsCopied) {
  const world::CompiledZone compiled = compiled_from("keep.toml", kPaintedHall);
  const auto lies_in_prose = [&](ProseLife life) {
    const world::ParsedZone zone = read_back(compiled, "keep.toml", life);
    return zone.zone->rooms.at(0).description.chars().data() ==
           &compiled.prose[compiled.prose.find("A long")];
  };
  EXPECT_TRUE(lies_in_prose(ProseLife::lasting));
  EXPECT_FALSE(lies_in_prose(ProseLife::passing));
}

TEST(CompiledZones, AMistakeOfLinkingNamesTheLineInTheFileWhereItIsNow) {
  const world::LoadedZones loaded =
      world::link_zones({read_back(compiled_from("old/keep.toml", kPaintedHall), "new/keep.toml")});
  ASSERT_EQ(loaded.diagnostics.size(), 1);
  EXPECT_THAT(to_string(loaded.diagnostics[0]), testing::StartsWith("new/keep.toml:5:15: error: no zone"));
}

TEST(CompiledZones, ATriggerNamesTheFileWhereItIsNow) {
  const world::ParsedZone parsed =
      read_back(compiled_from("old/7.trg", "#700\nGreeting~\n0 g 100\n~\nsay Hello.\n~\n$~\n"), "new/7.trg");
  EXPECT_EQ(parsed.ruleset_file->get<world::circle::TriggerFile>().triggers.at(0).file, "new/7.trg");
}

TEST(CompiledZones, AFileWithAMistakeIsNotCompiled) {
  EXPECT_FALSE(world::compile_zone(world::parse_zone({"keep.toml", "[rooms.hall]\ntitel = 'Hall'"})));
}

TEST(CompiledZones, AFileWithATableThatNoRulesetWritesIsNotCompiled) {
  struct Heraldry {
    int quarters = 4;
  };
  const world::ParsedZone parsed = world::parse_zone({"keep.toml", kPaintedHall});
  parsed.zone->rooms.at(0).extensions.fill<Heraldry>();
  EXPECT_FALSE(world::compile_zone(parsed));
}

TEST(CompiledZones, OneThatIsCutShortAnywhereIsRefused) {
  const world::CompiledZone whole = compiled_from("keep.toml", kPaintedHall);
  for (std::size_t size = 0; size < whole.structure.size(); ++size)
    EXPECT_THROW(read_back({whole.structure.substr(0, size), whole.prose}, "keep.toml"), std::runtime_error);
  for (std::size_t size = 0; size < whole.prose.size(); ++size)
    EXPECT_THROW(read_back({whole.structure, whole.prose.substr(0, size)}, "keep.toml"), std::runtime_error);
}

TEST(StoredText, HoldsAnyBytes) {
  for (const world::Text& text :
       {world::Text{}, world::Text{"ends oddly \xFF"}, world::Text{"x", world::Color::red}})
    EXPECT_EQ(world::StoredText{text}.text(), text);
}

TEST(Definitions, AreSmall) {
  EXPECT_LE(sizeof(world::ExitDef), 64);
  EXPECT_LE(sizeof(world::RoomDef), 96);
  EXPECT_LE(sizeof(world::Detail), 16);
  EXPECT_LE(sizeof(world::ItemDef), 320);
  EXPECT_LE(sizeof(world::MonsterDef), 344);
  EXPECT_LE(sizeof(world::StatValues), 8);
}

}  // namespace
}  // namespace riffle::test
