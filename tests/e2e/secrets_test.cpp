#include "tests/e2e/rig.hpp"

namespace riffle::test {

const std::string kSecret = "hunter2%hunter2";

struct Route {
  const char* name;
  std::string lines;
  bool takes_effect;
};
std::ostream& operator<<(std::ostream& out, const Route& route) { return out << route.name; }

class Secrets : public Rig, public testing::WithParamInterface<Route> {
 protected:
  void SetUp() override {
    start("--record " + folder / "recording");
    piped("create Bob password2\nquit\n");
    piped("create Ada password1\nquit\n");
    ctl("grant ada admin");
  }

  void expect_no_trace() {
    ASSERT_EQ(server->stop(SIGTERM), 0);
    for (const char* file : {"log", "recording", "data/riffle.db"})
      EXPECT_EQ(contents_of(folder / file).find(kSecret), std::string::npos) << file;
    // A key is recorded by itself, as a text of one character. No other line here has a percent sign.
    EXPECT_EQ(contents_of(folder / "recording").find("\x01\x01%"), std::string::npos);
    const Ran replayed = riffle("replay " + folder / "recording");
    EXPECT_EQ(replayed.status, 0) << replayed.output;
  }

  bool bob_has_the_secret() {
    return piped("connect Bob " + kSecret + "\nquit\n").output.find("Welcome back") != std::string::npos;
  }
};

TEST_P(Secrets, ReachNoLogAuditRowOrRecording) {
  EXPECT_THAT(piped("connect Ada password1\n" + GetParam().lines + "\nlook\n").output,
              Not(HasSubstr(kSecret)));
  EXPECT_EQ(bob_has_the_secret(), GetParam().takes_effect);
  expect_no_trace();
}

INSTANTIATE_TEST_SUITE_P(
    Typed, Secrets,
    testing::Values(Route{"in capitals", "SetPassword Bob " + kSecret, true},
                    Route{"through an alias", "alias sp setpassword\nsp Bob " + kSecret, true},
                    Route{"through numbered words", "alias sp setpassword $2 $1\nsp " + kSecret + " Bob",
                          true},
                    Route{"among other commands", "alias sp look; setpassword $*\nsp Bob " + kSecret, false},
                    Route{"into an alias", "alias sp setpassword Bob " + kSecret + "\nsp", false},
                    Route{"with no name", "setpassword " + kSecret, false},
                    Route{"before the name", "setpassword " + kSecret + " Bob", false},
                    Route{"after a semicolon", "look;setpassword Bob " + kSecret, false},
                    Route{"through an alias of an alias",
                          "alias sp setpassword\nalias spp sp $*\nspp Bob " + kSecret, false},
                    Route{"misspelled after a colon", ":setpasword Bob " + kSecret, false},
                    Route{"into an alias after a colon", ":alias sp setpassword Bob " + kSecret, false},
                    Route{"misspelled", "setpasword Bob " + kSecret, false},
                    Route{"after a colon", ":setpassword Bob " + kSecret, false},
                    Route{"as a second login", "connect Bob " + kSecret, false}));

TEST_F(Secrets, TypedInTheFullScreenReachNoLogAuditRowOrRecording) {
  const auto ada = enter("connect Ada password1");
  ada->does("goto cellar");
  ada->send("keys raw\n");
  ada->until("q leave");
  ada->send(":setpassword Bob " + kSecret + "\r");
  EXPECT_THAT(ada->until("new password"), HasSubstr("new password"));
  EXPECT_TRUE(bob_has_the_secret());
  expect_no_trace();
}

TEST_F(Secrets, SentAheadOfTheFullScreenReachNoLogAuditRowOrRecording) {
  const auto ada = enter("connect Ada password1");
  ada->does("goto cellar");
  ada->send("keys raw\n:setpassword Bob " + kSecret + "\r");
  EXPECT_THAT(ada->until("new password"), HasSubstr("new password"));
  expect_no_trace();
}

TEST_F(Secrets, GivenToCtlReachNoLogAuditRowOrRecording) {
  EXPECT_EQ(ctl("setpassword bob " + kSecret).status, 0);
  EXPECT_TRUE(bob_has_the_secret());
  expect_no_trace();
}

}  // namespace riffle::test
