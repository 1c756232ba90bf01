#include "tests/e2e/rig.hpp"

namespace riffle::test {

class Scripting : public Rig {
 protected:
  void write_script(const std::string& body) const {
    folder.write("zones/village.lua", "-- A well.\nzone:command('wish', function(e) " + body + " end)\n");
  }

  std::unique_ptr<Client> enter_as_builder() {
    auto ada = enter("create Ada password1");
    ctl("grant ada builder");
    ada->until("builder");
    ada->until("> ");
    return ada;
  }
};

TEST_F(Scripting, ATypoIsPointedOutWhileTheOldScriptPlaysOnAndIsThenMended) {
  write_script("e.actor:tell('Plink.')");
  start("--watch");
  const auto ada = enter_as_builder();
  write_script("e.actor:tell('Plonk.'");
  EXPECT_THAT(ada->until("village.lua:2:"), HasSubstr("village.lua:2:"));
  ada->send("wish\n");
  EXPECT_THAT(ada->until("Plink."), HasSubstr("Plink."));
  write_script("e.actor:tell('Plonk.')");
  EXPECT_TRUE(eventually([&] {
    return ada->does("wish").find("\nPlonk.") != std::string::npos || ada->does("wish").starts_with("Plonk.");
  }));
}

TEST_F(Scripting, ARecordingOfScriptedPlayIsReplayed) {
  const std::string body = R"(for key in pairs { a = 1, b = 2, [e.actor] = 3 } do
      zone.vars.last = tostring(key) .. math.random(1000)
    end
    e.actor:give_gold('1d100') wait '0.1s' e.actor:act('north'))";
  write_script(body);
  start("--record " + folder / "tape");
  piped("create Ada password1\nwish\nwish\nwish\n");
  write_script(body + " while true do end");
  EXPECT_EQ(ctl("reload").status, 0);
  EXPECT_THAT(piped("connect Ada password1\nwish\nwish\nrest\n").output, HasSubstr("gold"));
  EXPECT_EQ(server->stop(SIGTERM), 0);
  EXPECT_THAT(riffle("replay " + folder / "tape").output, HasSubstr("That matches the server's."));
}

TEST_F(Scripting, ATestIsRecordedWhilePlayingAndCatchesALaterChange) {
  write_script("e.actor:tell('Plink.')");
  start();
  const auto ada = enter_as_builder();
  ada->send("record well\nwish\nrecord stop\nspells\n");
  ada->until("no spells");
  EXPECT_THAT(contents_of(folder / "zones/well.play"), HasSubstr("Ada: wish\nAda reads: Plink.\n"));
  EXPECT_EQ(riffle("test " + folder / "zones").status, 0);

  write_script("e.actor:tell('Plonk.')");
  const Ran failed = riffle("test " + folder / "zones");
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.output,
              AllOf(HasSubstr("well.play:"), HasSubstr("Ada reads: Plink."), HasSubstr("Plonk.")));
}

TEST_F(Scripting, ATestThatExpectsNothingFails) {
  const Ran ran = riffle("test " + folder.write("zones/idle.play", "Ada: look\n"));
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, HasSubstr("expects nothing"));
}

TEST(ShippedZones, PassTheirTests) {
  const Ran ran = riffle("test conf/zones");
  EXPECT_EQ(ran.status, 0) << ran.output;
  for (const auto& entry : std::filesystem::directory_iterator{"conf/zones"}) {
    const bool is_zone = entry.path().extension() == ".toml" || entry.path().extension() == ".json";
    if (!is_zone) continue;
    const std::string start = "ok conf/zones/" + entry.path().stem().string();
    EXPECT_THAT(ran.output, testing::AnyOf(HasSubstr(start + "."), HasSubstr(start + "-")));
  }
}

}  // namespace riffle::test
