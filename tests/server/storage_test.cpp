#include "server/storage/storage.hpp"

#include <gmock/gmock.h>
#include <sqlite3.h>

#include <atomic>

#include "server/config/setting_table.hpp"
#include "server/recording/recording.hpp"
#include "tests/support/program.hpp"

namespace riffle::server {
namespace {

using testing::HasSubstr;

/// SQLite's own file system, but each write and sync from the `fail_from`th on returns `fault`.
class FaultyDisk {
 public:
  static inline std::atomic<int> steps = 0;
  static inline std::atomic<int> fail_from = 0;
  static inline std::atomic<int> fault = SQLITE_OK;
  /// While this is set, those steps hang instead.
  static inline std::atomic<bool> hangs = false;

  FaultyDisk() : vfs_(*real_vfs()) {
    vfs_.zName = "faulty";
    vfs_.xOpen = open;
    sqlite3_vfs_register(&vfs_, 1);
  }
  FaultyDisk(const FaultyDisk&) = delete;
  FaultyDisk& operator=(const FaultyDisk&) = delete;
  ~FaultyDisk() { sqlite3_vfs_unregister(&vfs_); }

 private:
  static sqlite3_vfs* real_vfs() { return sqlite3_vfs_find("unix"); }
  static int next_result() {
    if (++steps < fail_from) return SQLITE_OK;
    hangs.wait(true);
    return fault;
  }

  static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* granted) {
    static const sqlite3_io_methods* real = nullptr;
    static sqlite3_io_methods faulty;
    const int result = real_vfs()->xOpen(real_vfs(), name, file, flags, granted);
    if (result != SQLITE_OK || (flags & SQLITE_OPEN_WAL) == 0) return result;
    real = file->pMethods;
    faulty = *real;
    faulty.xWrite = [](sqlite3_file* to, const void* bytes, int count, sqlite3_int64 at) {
      const int failure = next_result();
      return failure != SQLITE_OK ? failure : real->xWrite(to, bytes, count, at);
    };
    faulty.xSync = [](sqlite3_file* to, int how) {
      const int failure = next_result();
      return failure != SQLITE_OK ? failure : real->xSync(to, how);
    };
    file->pMethods = &faulty;
    return result;
  }

  sqlite3_vfs vfs_;
};

SaveBatch batch_with_everything() {
  const world::LevelKey level{{}, "zone"};
  return {
      .world = {.serial = {1},
                .rows = {.world = world::WorldRow{{~0ULL}, {5}, {2}, {}},
                         .characters = {{{1}, "Ada", world::Role::admin, 7, 8, "{}"}},
                         .positions = {{{1}, {level, "'; DROP TABLE things; --"}, 3, 4, 5}},
                         .things = {{{1}, world::ThingKind::item, "zone:bag", 1, world::CharacterId{1}, "{}"},
                                    {{2}, world::ThingKind::gold, "", 9, world::ThingSerial{1}, "{}"}},
                         .levels = {{level, {3}, {1}, "{}"}},
                         .maps = {{{1}, level, 2, {1}, {1, 2, 3}}},
                         .records = {{{"board", 1}, "{}"}}}},
      .accounts = {{{1}, "Ada", "hash", {}}}};
}

TEST(Storage, AFaultAtAnyStepOfASaveIsNeverConfirmedAndIsOutlived) {
  const FaultyDisk disk;
  for (const int fault : {SQLITE_FULL, SQLITE_IOERR_WRITE}) {
    int step = 0;
    for (bool was_hit = true; was_hit;) {
      const test::TempFolder folder;
      std::atomic<bool> committed = false;
      std::atomic<bool> failed = false;
      {
        Storage storage{
            folder / "data",
            {[&](world::SaveSerial) { committed = true; }, [&](const std::string&) { failed = true; }}};
        FaultyDisk::steps = 0;
        FaultyDisk::fail_from = ++step;
        FaultyDisk::fault = fault;
        storage.save(batch_with_everything());
        ASSERT_TRUE(test::eventually([&] { return committed || failed; }));
        was_hit = FaultyDisk::steps >= step;
        EXPECT_EQ(committed, !was_hit) << step;
        FaultyDisk::fault = SQLITE_OK;
        EXPECT_TRUE(storage.close(std::chrono::minutes{1}));
      }
      EXPECT_TRUE((Storage{folder / "data", {}}.load().world == batch_with_everything().world.rows)) << step;
    }
    EXPECT_GT(step, 10);
  }
}

TEST(Storage, ADiskThatHangsAtAnyStepConfirmsNothingAndHoldsUpNoCaller) {
  const FaultyDisk disk;
  int step = 0;
  for (bool was_hit = true; was_hit;) {
    const test::TempFolder folder;
    std::atomic<bool> committed = false;
    Storage storage{folder / "data", {[&](world::SaveSerial) { committed = true; }, {}}};
    FaultyDisk::steps = 0;
    FaultyDisk::fail_from = ++step;
    FaultyDisk::hangs = true;
    storage.save(batch_with_everything());
    EXPECT_TRUE(test::eventually([&] { return committed || FaultyDisk::steps >= step; }));
    was_hit = FaultyDisk::steps >= step;
    if (was_hit) {
      storage.save(batch_with_everything());
      EXPECT_EQ(storage.status().queued, 2) << step;
      EXPECT_FALSE(committed) << step;
    }
    FaultyDisk::hangs = false;
    FaultyDisk::hangs.notify_all();
    EXPECT_TRUE(storage.close(std::chrono::minutes{1}));
    EXPECT_TRUE(committed) << step;
  }
  EXPECT_GT(step, 10);
}

TEST(Storage, ADamagedOrNewerDatabaseIsRefusedAndLeftUntouched) {
  const test::TempFolder folder;
  Storage{folder / "data", {}}.save(batch_with_everything());
  const std::string sound = test::contents_of(folder / "data/riffle.db");
  constexpr std::size_t kUserVersion = 63;
  for (const auto& [bytes, cause] :
       {std::pair{std::string{sound}.replace(4096, 8192, 8192, 'x'), "is damaged"},
        {sound.substr(0, 5000), "is damaged"},
        {std::string{sound}.replace(kUserVersion, 1, "\x09"), "newer version"}}) {
    folder.write("data/riffle.db", bytes);
    EXPECT_THAT([&] { (void)Storage(folder / "data", {}).load(); },
                testing::ThrowsMessage<StorageError>(HasSubstr(cause)));
    EXPECT_TRUE(test::contents_of(folder / "data/riffle.db") == bytes);
  }
}

TEST(Recording, FromAnotherVersionSaysSo) {
  EXPECT_THAT([] { replay("riffle recording 0.0.1\n"); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("made by Riffle 0.0.1")));
}

TEST(Settings, AreAllDocumented) {
  const std::string page = test::contents_of("docs/running.md");
  for (const Setting& setting : setting_table())
    EXPECT_NE(page.find("`" + std::string{setting.key} + "`"), std::string::npos) << setting.key;
}

}  // namespace
}  // namespace riffle::server
