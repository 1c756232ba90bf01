#include <gmock/gmock.h>

#include "server/building/reloader.hpp"
#include "server/files/files.hpp"
#include "tests/support/program.hpp"

namespace riffle::test {
namespace {

class ReadZones : public testing::Test {
 protected:
  ReadZones() {
    settings_.zones = folder_ / "";
    settings_.game.start = "town";
    settings_.game.home = "town";
    folder_.write("town.toml", "[rooms.gate]\nexits.north = 'wood:glade'\n[[spawn]]\nitem = 'wood:acorn'\n");
    folder_.write("wood.toml", "[rooms.glade]\n[items.acorn]\n");
  }

  [[nodiscard]] std::string refusal_of(const server::ZoneSet& current, const std::string& only = {}) const {
    try {
      server::read_zones(settings_, current, only);
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return {};
  }

  TempFolder folder_;
  server::Settings settings_;
};

TEST_F(ReadZones, OnlyAFileThatChangedIsParsedAgain) {
  const server::ZoneSet before = server::read_zones(settings_);
  folder_.write("wood.toml", "[items.acorn]\n[rooms.glade]\n");
  const server::ZoneSet after = server::read_zones(settings_, before);
  EXPECT_EQ(after.defs->zone("town"), before.defs->zone("town"));
  EXPECT_NE(after.defs->zone("wood"), before.defs->zone("wood"));
}

TEST_F(ReadZones, AnUnchangedFileIsCheckedAsAtStartUp) {
  folder_.write("town.toml", std::string(300, '\n') + contents_of(folder_ / "town.toml"));
  const server::ZoneSet before = server::read_zones(settings_);
  folder_.write("wood.toml", "[rooms.glen]\n");
  EXPECT_THAT(refusal_of(before), testing::HasSubstr("town.toml:302:15: error: no room \"glade\""));
  EXPECT_THAT(refusal_of(before), testing::HasSubstr("\n    item = 'wood:acorn'\n"));
  EXPECT_EQ(refusal_of(before), refusal_of({}));
}

TEST_F(ReadZones, OneZoneIsReadBesideTheOthersAsTheyWere) {
  const server::ZoneSet before = server::read_zones(settings_);
  folder_.write("town.toml", "half written");
  EXPECT_EQ(server::read_zones(settings_, before, "wood").defs->zone("town"), before.defs->zone("town"));
}

TEST_F(ReadZones, NoLineIsQuotedFromAFileThatHasChangedSince) {
  const server::ZoneSet before = server::read_zones(settings_);
  folder_.write("town.toml", "half\nwritten");
  folder_.write("wood.toml", "[rooms.glen]\n[items.acorn]\n");
  EXPECT_THAT(refusal_of(before, "wood"), testing::HasSubstr("town.toml:2:15: error"));
  EXPECT_THAT(refusal_of(before, "wood"), testing::Not(testing::HasSubstr("written")));
}

TEST_F(ReadZones, AnUnchangedPartFollowsItsHeadWithoutTouchingTheOldWorld) {
  folder_.write("den.toml", "part_of = 'wood'\n[rooms.den]\n");
  const server::ZoneSet before = server::read_zones(settings_);
  folder_.write("wood.toml", "private = true\n[rooms.glade]\n[items.acorn]\n");
  EXPECT_TRUE(server::read_zones(settings_, before).defs->zone("den")->is_private);
  EXPECT_FALSE(before.defs->zone("den")->is_private);
}

TEST_F(ReadZones, ARecordingGetsTheBytesThatWereParsed) {
  settings_.record = folder_ / "recording";
  const std::string town = contents_of(folder_ / "town.toml");
  const server::ZoneSet before = server::read_zones(settings_);
  folder_.write("town.toml", "half written");
  EXPECT_THAT(server::read_zones(settings_, before, "wood").sources,
              testing::Contains(world::ZoneSource{folder_ / "town.toml", town}));
}

TEST_F(ReadZones, AFileThatCannotBeReadIsNamedWhicheverThreadMeetsIt) {
  for (char letter = 'a'; letter <= 'z'; ++letter) folder_.write(std::string{letter} + ".toml", "[rooms.a]");
  std::filesystem::create_symlink(folder_ / "gone", folder_ / "link.toml");
  EXPECT_THAT(refusal_of({}), testing::HasSubstr("cannot read " + folder_ / "link.toml"));
}

TEST_F(ReadZones, TriggerFilesBelongToTheFolder) {
  const std::string triggers = folder_.write("town.trg", "$~\n");
  EXPECT_THAT(server::zone_files_in(settings_.zones), testing::Contains(triggers));
}

}  // namespace
}  // namespace riffle::test
