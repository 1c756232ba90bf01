// A whole ruleset, written with no edit to the engine: each blow is a touch, and a fencer can salute.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/scenario.hpp"
#include "world/content/loading/zone_format.hpp"
#include "world/engine/rules/mechanics.hpp"
#include "world/engine/saving/json_fields.hpp"
#include "world/engine/saving/saved_parts.hpp"
#include "world/play/commands/dialect.hpp"
#include "world/play/view/presentation.hpp"

namespace riffle::world::fencing {
namespace {

const Ruleset& ruleset();

struct Rules {
  int touch = 1;
};

struct Tally {
  int touches = 0;
};

void fields(Fields& io, Tally& tally) { io("touches", tally.touches); }

const Tally& tally_of(const Thing& player) { return record_of(player).extensions.get<Tally>(); }

class FencingFormat final : public ZoneFormat {
 public:
  using ZoneFormat::add_key;
  void add_key(Keys<RulesDef>& keys) const override {
    static const auto kKeys = Keys<Rules>{"fencing rules", "Has the game played as a fencing match."}.key(
        "touch", &Rules::touch, number(1, 100), "The harm that a touch does.");
    add_ruleset_key(keys, ruleset(), kKeys.kind(), "The rules of fencing.");
  }
};

class FencingMechanics final : public Mechanics {
 public:
  std::optional<Blow> resolve_blow(World& world, const Strike& strike,
                                   const Thing* /*weapon*/) const override {
    if (strike.actor.is_player()) ++world.ledger.edit_record(strike.actor).extensions.fill<Tally>().touches;
    return Blow{.lands = true, .damage = world.defs->rules.own.extensions.get<Rules>().touch};
  }
};

class FencingSavedParts final : public SavedParts {
 public:
  void describe(Fields& io, Extended owner, Extensions& extensions) const override {
    if (owner == Extended::achievements) io.extension<Tally>("fencing", extensions);
  }
};

class FencingDialect final : public Dialect {
 public:
  [[nodiscard]] std::vector<Command> commands() const override {
    const auto salute = [](const Call& call) {
      return call.reply(fmt::format("Touches: {}.", tally_of(call.actor).touches));
    };
    return {{.name = "salute", .help = "Count your touches.", .run = salute}};
  }
};

const Ruleset& ruleset() {
  static const FencingFormat format;
  static const Traits traits;
  static const FencingMechanics mechanics;
  static const FencingSavedParts saved_parts;
  static const Presentation presentation;
  static const FencingDialect dialect;
  static const Ruleset fencing{"fencing", format, traits, mechanics, saved_parts, presentation, dialect};
  return fencing;
}

}  // namespace
}  // namespace riffle::world::fencing

namespace riffle::test {
namespace {

using testing::HasSubstr;

class Fencing : public testing::Test {
 protected:
  static Zones salle(const std::string& rules = "[rules.fencing]\ntouch = 5\n") {
    static std::once_flag added;
    std::call_once(added, [] { world::add_ruleset(world::fencing::ruleset()); });
    return {{"salle.toml", R"(
spawn = [{ monster = "master", at = "piste" }]
[rooms.piste]
[monsters.master]
hp = 10
hittability = -1000
hostile = false
)" + rules},
            {"salle.lua",
             R"(monster("master"):on("struck", function(e) e.self:say("Touched for " .. e.amount) end))"}};
  }

  Scenario game{salle(), {.start = "salle"}};
  Scenario::Player ada = game.join("Ada");
};

TEST_F(Fencing, ItsKeyDecidesWhatABlowDoesAndScriptsHearOfIt) {
  EXPECT_THAT(ada.does("kill master"), HasSubstr("Touched for 5"));
}

TEST_F(Fencing, DeathIsTheEngines) {
  ada.does_all({"kill master", "kill master"});
  EXPECT_EQ(game.count("salle:master"), 0);
}

TEST_F(Fencing, ItsCommandIsAbbreviatedLikeAnyOther) { EXPECT_EQ(ada.does("sal"), "Touches: 0."); }

TEST_F(Fencing, ItsCommandHasHelp) { EXPECT_THAT(ada.does("help salute"), HasSubstr("Count your touches.")); }

TEST_F(Fencing, ItsStateLastsThroughARestart) {
  ada.does("kill master");
  game.restart();
  EXPECT_EQ(game.join("Ada").does("salute"), "Touches: 1.");
}

TEST_F(Fencing, AGameWithoutItsKeyIsNotPlayedByIt) {
  game.reload(salle(""));
  EXPECT_THAT(ada.does("salute"), HasSubstr("There is no command"));
}

}  // namespace
}  // namespace riffle::test
