#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include "server/files/zone_cache.hpp"
#include "tests/simulation/generated_zones.hpp"
#include "tests/support/program.hpp"
#include "tests/support/transcript.hpp"
#include "world/content/compiling/compiled_zone.hpp"

namespace riffle::test {
namespace {

using server::ZoneCache;

constexpr const char* kOakGlade = "[rooms.glade]\ndescription = 'Old oaks stand about a pool.'\n";

class CachedZones : public testing::Test {
 protected:
  CachedZones() {
    folder_.write("zones/ballast.toml", "[items.pebble]\n# " + std::string(ZoneCache::kLeastBytes, 'x'));
    folder_.write("zones/wood.toml", kOakGlade);
  }

  /// Reads the folder as a start does, and notes how many files had to be parsed.
  std::vector<world::ParsedZone> start(ZoneCache::Use use = ZoneCache::Use::serve) {
    const std::vector<server::ZoneFile> files = server::files_of_world(folder_ / "zones");
    ZoneCache cache{{folder_ / "zones", folder_ / "data"}, files, use, bytes_left_free_};
    std::vector<world::ParsedZone> parsed;
    for (const server::ZoneFile& file : files) parsed.push_back(cache.parser(limits_)(file.read(limits_)));
    misses_ = cache.misses();
    return parsed;
  }

  static std::string glade_in(const std::vector<world::ParsedZone>& parsed) {
    return parsed.back().zone->rooms.at(0).description.text().chars;
  }

  /// The copy is of no use, so one start has to parse that file, and the next need not.
  void expect_wood_to_be_rebuilt() {
    EXPECT_EQ(glade_in(start()), "Old oaks stand about a pool.");
    EXPECT_EQ(misses_, 1);
    EXPECT_EQ(glade_in(start()), "Old oaks stand about a pool.");
    EXPECT_EQ(misses_, 0);
  }

  TempFolder folder_;
  const std::string cache_ = folder_ / "zones/.riffle-cache";
  const std::string copy_ = cache_ + "/wood.toml.compiled";
  world::ZoneLimits limits_;
  std::uintmax_t bytes_left_free_ = 0;
  std::size_t misses_ = 0;
};

TEST_F(CachedZones, ASecondStartParsesNothing) {
  start();
  EXPECT_EQ(misses_, 2);
  EXPECT_EQ(glade_in(start()), "Old oaks stand about a pool.");
  EXPECT_EQ(misses_, 0);
}

TEST_F(CachedZones, AnEditIsSeenThoughItKeepsTheSizeAndTheDate) {
  start();
  const auto date = std::filesystem::last_write_time(folder_ / "zones/wood.toml");
  std::filesystem::last_write_time(
      folder_.write("zones/wood.toml", "[rooms.glade]\ndescription = 'Old elms stand about a pool.'\n"),
      date);
  EXPECT_EQ(glade_in(start()), "Old elms stand about a pool.");
  EXPECT_EQ(misses_, 1);
}

TEST_F(CachedZones, ACopyWithAnyByteChangedIsRebuilt) {
  start();
  const std::string whole = contents_of(copy_);
  for (std::size_t at = 0; at < whole.size(); at += 7) {
    std::string damaged = whole;
    ++damaged[at];
    server::write_file(copy_, damaged);
    expect_wood_to_be_rebuilt();
  }
}

TEST_F(CachedZones, ACopyThatIsCutShortIsRebuilt) {
  start();
  for (const std::uintmax_t size :
       {std::filesystem::file_size(copy_) - 1, std::uintmax_t{24}, std::uintmax_t{5}, std::uintmax_t{0}}) {
    std::filesystem::resize_file(copy_, size);
    expect_wood_to_be_rebuilt();
  }
}

TEST_F(CachedZones, TheCopyOfAnotherZoneIsNotTakenForThisOnes) {
  folder_.write("zones/grove.toml", kOakGlade);
  start();
  server::write_file(copy_, contents_of(cache_ + "/grove.toml.compiled"));
  EXPECT_EQ(start().back().id, "wood");
  EXPECT_EQ(misses_, 1);
}

TEST_F(CachedZones, APipeInPlaceOfACopyIsNotWaitedFor) {
  start();
  std::filesystem::remove(copy_);
  ASSERT_EQ(::mkfifo(copy_.c_str(), S_IRWXU), 0);
  expect_wood_to_be_rebuilt();
}

TEST_F(CachedZones, ALinkInPlaceOfACopyIsNotWrittenThrough) {
  start();
  std::filesystem::remove(copy_);
  std::filesystem::create_symlink(folder_.write("diary.txt", "mine"), copy_);
  expect_wood_to_be_rebuilt();
  EXPECT_EQ(contents_of(folder_ / "diary.txt"), "mine");
}

TEST_F(CachedZones, ALowerLimitIsNotGotRoundByACopy) {
  folder_.write("zones/wood.toml", "maze = { shape = 'square', size = [10, 10] }");
  start();
  limits_.cells = 50;
  EXPECT_THAT(start().back().diagnostics, testing::SizeIs(1));
}

TEST_F(CachedZones, AMistakeIsReportedWithItsLineAtEveryStart) {
  start();
  folder_.write("zones/wood.toml", "[rooms.glade]\ntitel = 'Glade'\n");
  for (int round = 0; round < 2; ++round)
    EXPECT_THAT(to_string(start().back().diagnostics.at(0)),
                testing::HasSubstr("zones/wood.toml:2:1: error"));
}

TEST_F(CachedZones, ItGoesToTheDataFolderIfTheZonesFolderCannotHoldIt) {
  folder_.write("zones/.riffle-cache", "in the way");
  folder_.write("data/riffle.db", "");
  start();
  start();
  EXPECT_EQ(misses_, 0);
  EXPECT_TRUE(std::filesystem::exists(folder_ / "data/.riffle-cache/wood.toml.compiled"));
}

TEST_F(CachedZones, ItIsDoneWithoutIfNoFolderCanHoldIt) {
  folder_.write("zones/.riffle-cache", "in the way");
  start();
  EXPECT_EQ(glade_in(start()), "Old oaks stand about a pool.");
  EXPECT_EQ(misses_, 2);
  EXPECT_FALSE(std::filesystem::exists(folder_ / "data"));
}

TEST_F(CachedZones, ACheckWritesNothing) {
  start(ZoneCache::Use::read);
  EXPECT_FALSE(std::filesystem::exists(cache_));
}

TEST_F(CachedZones, ASmallWorldHasNone) {
  std::filesystem::remove(folder_ / "zones/ballast.toml");
  start();
  EXPECT_FALSE(std::filesystem::exists(cache_));
}

TEST_F(CachedZones, TheCopyOfAFileThatIsGoneIsRemoved) {
  start();
  std::filesystem::remove(folder_ / "zones/wood.toml");
  start();
  EXPECT_FALSE(std::filesystem::exists(copy_));
}

TEST_F(CachedZones, NothingIsWrittenToADiskThatIsShortOfRoom) {
  bytes_left_free_ = std::filesystem::space(folder_ / "zones").capacity;
  EXPECT_EQ(glade_in(start()), "Old oaks stand about a pool.");
  EXPECT_FALSE(std::filesystem::exists(cache_));
}

TEST_F(CachedZones, WhatIsThereIsStillReadFromADiskThatIsShortOfRoom) {
  start();
  bytes_left_free_ = std::filesystem::space(folder_ / "zones").capacity;
  EXPECT_EQ(glade_in(start()), "Old oaks stand about a pool.");
  EXPECT_EQ(misses_, 0);
}

TEST_F(CachedZones, ACopyBecomesAsPrivateAsItsFile) {
  start();
  constexpr auto kOwnersOnly = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  std::filesystem::permissions(folder_ / "zones/wood.toml", kOwnersOnly);
  start();
  EXPECT_EQ(std::filesystem::status(copy_).permissions(), kOwnersOnly);
}

TEST_F(CachedZones, ProseOutlastsWhatIsDoneToTheCache) {
  start();
  const std::vector<world::ParsedZone> running = start();
  for (const auto& entry : std::filesystem::directory_iterator{cache_})
    std::filesystem::resize_file(entry, 0);
  std::filesystem::remove_all(cache_);
  EXPECT_EQ(glade_in(running), "Old oaks stand about a pool.");
}

Lines mistakes_in(const world::LoadedZones& loaded) {
  Lines lines;
  for (const world::Diagnostic& one : loaded.diagnostics) lines.push_back(to_string(one));
  return lines;
}

/// All that a player reads who types at random in that world.
Lines random_play_in(const std::shared_ptr<const world::WorldDefs>& defs, const std::string& start,
                     world::Seed seed) {
  const Lines commands{"look",  "north",    "south", "east", "west",     "up",   "down",   "get all",
                       "score", "wear all", "exits", "list", "drop all", "kill", "search", "inventory"};
  Scenario game{defs, {.start = start}};
  Scenario::Player ada = game.join("Ada");
  world::Rng rng{seed};
  Lines seen;
  for (int step = 0; step < 30; ++step) {
    ada.types(rng.pick(commands));
    game.advance({10});
    std::ranges::move(ada.reads(), std::back_inserter(seen));
  }
  return seen;
}

class CachedWorlds : public CachedZones, public testing::WithParamInterface<std::uint64_t> {};

TEST_P(CachedWorlds, EqualThoseFromTheFilesThroughRandomEdits) {
  const world::Seed seed{GetParam()};
  const bool is_imported = GetParam() % 2 == 0;
  const Zones original = is_imported ? market_with_neighbors() : generated_zones(seed);
  world::Rng rng{seed};
  Zones sound = original;
  int games = 0;
  for (int round = 0; round < 6; ++round) {
    const Zones zones = round == 0 ? sound : edited(sound, rng);
    for (const auto& [name, text] : original) std::filesystem::remove(folder_ / ("zones/" + name));
    for (const auto& [name, text] : zones) folder_.write("zones/" + name, text);
    start();
    const std::vector<world::ParsedZone> cached = start();
    const std::vector<world::ZoneSource> sources = server::read_zone_folder(folder_ / "zones", limits_);
    std::vector<world::ParsedZone> parsed;
    for (const world::ZoneSource& source : sources) parsed.push_back(world::parse_zone(source));
    for (std::size_t index = 0; index < parsed.size(); ++index)
      ASSERT_TRUE(compile_zone(cached.at(index)) == compile_zone(parsed[index])) << sources[index].path;

    const world::LoadedZones from_cache = world::link_zones(cached);
    const world::LoadedZones from_files = world::link_zones(parsed);
    ASSERT_EQ(mistakes_in(from_cache), mistakes_in(from_files));
    const std::string start_at = is_imported ? "" : "hub";
    if (!from_files.ok() || (!is_imported && !from_files.defs->place(start_at))) continue;
    EXPECT_EQ(misses_, 0);
    EXPECT_EQ(random_play_in(from_cache.defs, start_at, seed),
              random_play_in(from_files.defs, start_at, seed));
    sound = zones;
    ++games;
  }
  EXPECT_GT(games, 0);
}

INSTANTIATE_TEST_SUITE_P(Seeds, CachedWorlds, testing::Range<std::uint64_t>(1, 7));

}  // namespace
}  // namespace riffle::test
