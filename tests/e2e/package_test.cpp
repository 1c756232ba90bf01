#include "tests/e2e/rig.hpp"
#include "world/base/words.hpp"

namespace riffle::test {

/// The real dpkg and the real `preinst`, on packages that hold only a small world, in a root of their own.
class Package : public testing::Test {
 protected:
  void SetUp() override {
    if (shell("dpkg --version").status != 0) GTEST_SKIP() << "this system has no dpkg";
    install("1");
  }

  /// Each of its files holds its version.
  std::string install(const std::string& version) const {
    for (const std::string file : {"riffle.toml", "greeting.txt", "zones/town.toml", "zones/caves.toml"})
      folder.write("package/usr/share/riffle/" + file, version);
    folder.write(
        "package/DEBIAN/control",
        fmt::format("Package: riffle\nVersion: {}\nArchitecture: all\nMaintainer: none\nDescription: none\n",
                    version));
    const Ran ran = shell(fmt::format(
        "install packaging/preinst packaging/prerm {0}package/DEBIAN && cd {0}package && chmod 755 DEBIAN && "
        "find usr -type f -exec md5sum {{}} + >DEBIAN/md5sums && dpkg-deb --build . ../riffle.deb && "
        "mkdir -p {0}root/var/lib/dpkg && PATH=$PATH:/usr/sbin:/sbin dpkg --root {0}root --log {0}log "
        "--force-not-root --force-script-chrootless --install ../riffle.deb",
        folder / ""));
    EXPECT_EQ(ran.status, 0) << ran.output;
    return ran.output;
  }

  [[nodiscard]] std::string own(const std::string& file) const {
    return contents_of(folder / "root/etc/riffle/" + file);
  }

  TempFolder folder;
};

TEST_F(Package, StopsTheServiceWhenItIsRemovedAndNotWhenItIsUpgraded) {
  folder.write("root/run/systemd/system/present", "");
  std::filesystem::permissions(folder.write("bin/systemctl", "#!/bin/sh\necho \"systemctl $*\""),
                               std::filesystem::perms::owner_all);
  const auto dpkg = [&](const std::string& action) {
    return shell(fmt::format("PATH={0}bin:$PATH:/usr/sbin:/sbin dpkg --root {0}root --log {0}log "
                             "--force-not-root --force-script-chrootless {1}",
                             folder / "", action))
        .output;
  };
  EXPECT_THAT(dpkg("--install " + folder / "riffle.deb"),
              AllOf(HasSubstr("Unpacking"), Not(HasSubstr("systemctl"))));
  EXPECT_THAT(dpkg("--remove riffle"), HasSubstr("systemctl disable --now riffle.service"));
}

TEST(Service, PassesSystemdsOwnCheck) {
  const TempFolder folder;
  std::string unit =
      world::replaced(contents_of("packaging/riffle.service"), "Documentation=man:riffle(1)", "");
  unit =
      world::replaced(unit, "@RIFFLE_BIN@", std::filesystem::absolute(RIFFLE_PROGRAM).parent_path().string());
  unit = world::replaced(unit, "@RIFFLE_LIBEXEC@", std::filesystem::absolute("packaging").string());
  const Ran ran = shell("systemd-analyze verify " + folder.write("riffle.service", unit));
  EXPECT_EQ(ran.status, 0) << ran.output;
  EXPECT_THAT(ran.output, Not(HasSubstr("riffle.service")));
}

TEST(Service, LendsAKeyThatOnlyItsOwnerCanReadToTheServersGroup) {
  namespace fs = std::filesystem;
  const TempFolder folder;
  fs::permissions(folder.write("archive/key2.pem", "secret"), fs::perms::owner_read);
  fs::create_directory(folder / "tls");
  fs::create_symlink(folder / "archive/key2.pem", folder / "tls/key.pem");
  ASSERT_EQ(shell(fmt::format("packaging/lend-tls {} {} $(id -g)", folder / "tls", folder / "lent")).status,
            0);
  EXPECT_EQ(contents_of(folder / "lent/key.pem"), "secret");
  EXPECT_EQ(fs::symlink_status(folder / "lent/key.pem").permissions(),
            fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read);
}

class ServiceSettings : public Rig {};

TEST_F(ServiceSettings, ThatChangeInTheFileOfVariablesAreInForceAfterAnUpgrade) {
  start("", "RIFFLE_VARIABLES=" + folder.write("default", "# Mine.\nRIFFLE_GUESTS=false\n") + " ");
  EXPECT_THAT(piped("guest\nquit\n").output, HasSubstr("takes no guests"));
  folder.write("default", "#RIFFLE_GUESTS=false\r\nRIFFLE_PLAYER_HEALTH = \"77\"\r\n");
  ASSERT_EQ(ctl("upgrade").status, 0);
  EXPECT_THAT(piped("guest\nquit\n").output, HasSubstr("77/77"));
}

TEST_F(Package, KeepsNoCopyOfWhatIsAsShipped) {
  install("2");
  EXPECT_FALSE(std::filesystem::exists(folder / "root/etc/riffle"));
}

TEST_F(Package, KeepsEditedSettingsWhichStillFindTheShippedZones) {
  folder.write("root/usr/share/riffle/riffle.toml", "mine");
  EXPECT_THAT(install("2"), HasSubstr("your edits to riffle.toml are kept in /etc/riffle/riffle.toml"));
  EXPECT_EQ(own("riffle.toml"), "mine");
  EXPECT_EQ(own("zones/town.toml"), "2");
}

TEST_F(Package, KeepsTheWholeFolderOfAnAddedZone) {
  folder.write("root/usr/share/riffle/zones/mine.toml", "mine");
  install("2");
  EXPECT_EQ(own("zones/mine.toml"), "mine");
  EXPECT_EQ(own("zones/town.toml"), "1");
}

TEST_F(Package, KeepsAZoneThatWasEditedThroughTheLinkThatItMade) {
  folder.write("root/usr/share/riffle/riffle.toml", "mine");
  install("2");
  folder.write("root/etc/riffle/zones/town.toml", "mine");
  install("3");
  EXPECT_EQ(own("zones/town.toml"), "mine");
}

TEST_F(Package, LeavesWhatIsInEtcAlone) {
  folder.write("root/etc/riffle/greeting.txt", "mine");
  folder.write("root/usr/share/riffle/greeting.txt", "unused");
  install("2");
  EXPECT_EQ(own("greeting.txt"), "mine");
}

}  // namespace riffle::test
