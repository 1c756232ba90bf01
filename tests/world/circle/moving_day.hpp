#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "tests/support/circle_worlds.hpp"
#include "tests/support/old_libs.hpp"
#include "world/base/words.hpp"
#include "world/engine/state/world.hpp"
#include "world/rulesets/circle/players/moving_in.hpp"

namespace riffle::test {

/// The files of an old game, and tests/fixtures/market for its players to move into.
class MovingDay : public testing::Test {
 protected:
  static constexpr std::int64_t kToday = 1'800'000'000;

  /// A level 5 warrior, but for what `tags` say. Writing a character again replaces their files.
  void write_character(int id, const std::string& name, std::string_view tags = "",
                       std::string_view items = "") {
    const std::string path = fmt::format("{}/{}", name[0] <= 'E' ? "A-E" : "F-J", world::lowercase(name));
    index[id] = world::lowercase(name);
    files["plrfiles/" + path + ".plr"] = fmt::format(
        "Name: {}\nPass: tidewater\nId  : {}\nBrth: {}\nClas: 3\nLevl: 5\nExp : 16000\nHit : 40/60\n"
        "Mana: 90/100\nMove: 70/88\nStr : 16/0\nInt : 11\nWis : 12\nDex : 13\nCon : 14\nCha : 9\nAc  : 100\n"
        "Hung: 20\nThir: 20\nRoom: 800\nPref: efghno 0 0 0\n{}",
        name, id, kToday - 1000 + id, tags);
    files["plrobjs/" + path + ".objs"] = fmt::format("2 {} 0 0 0 0\n{}$~\n", kToday, items);
  }

  void remove_character(int id) {
    std::erase_if(files, [&](const auto& file) {
      return file.first.find("/" + index.at(id) + ".") != std::string::npos;
    });
    index.erase(id);
  }

  /// Imports them and restarts, as the server would, and returns the report.
  std::string move() {
    std::string& index_file = files["plrfiles/index"] = "";
    for (const auto& [id, name] : index) index_file += fmt::format("{} {} 5 0 {}\n", id, name, kToday);
    index_file += "~\n";
    world::circle_import::OldGame old = world::circle_import::read_old_game(old_lib_of(files));
    old.boards = boards;
    old.houses = houses;
    request.open_account = [&](const std::string& name) -> std::variant<world::CharacterId, std::string> {
      if (is_here(name)) return "That name is taken.";
      return last_id = last_id.next();
    };
    game.restart();
    imported = world::circle_import::move_in(game.game().world(), old, request);
    game.restart();
    std::string report = fmt::format("{}\n", fmt::join(imported.report, "\n"));
    EXPECT_THAT(report, testing::Not(testing::HasSubstr("not accounted for")));
    return report;
  }

  bool is_here(const std::string& name) { return game.game().world().names.contains(world::folded(name)); }
  world::Thing& character(const std::string& name) {
    return *game.game().world().names.at(world::folded(name));
  }

  Scenario::Player log_in(const std::string& name) {
    const world::CharacterId id = character(name).character->id;
    game.apply(world::Joined{id, name});
    return {game, id};
  }

  /// Moves a game whose only character is Ada, and logs her in.
  Scenario::Player move_ada(std::string_view tags, std::string_view items = "") {
    write_character(1, "Ada", tags, items);
    last_report = move();
    return log_in("Ada");
  }

  static std::shared_ptr<const world::WorldDefs> destination() {
    static const auto kDefs = defs_of(market_zones());
    return kDefs;
  }

  void TearDown() override { EXPECT_THAT(game.game().broken_invariants(), testing::IsEmpty()); }

  Scenario game{destination(), {}};
  std::map<int, std::string> index;
  OldFiles files;
  std::vector<world::circle_import::OldBoard> boards;
  std::vector<world::circle_import::OldHouse> houses;
  world::PlayerImportRequest request{.folder = "lib",
                                     .read = old_lib_of(files).read,
                                     .list = old_lib_of(files).list,
                                     .now = std::chrono::sys_seconds{std::chrono::seconds{kToday}}};
  world::ImportedPlayers imported;
  std::string last_report;
  world::CharacterId last_id{100};
};

}  // namespace riffle::test
