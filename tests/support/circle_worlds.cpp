#include "tests/support/circle_worlds.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "tests/support/program.hpp"
#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/importer.hpp"
#include "world/tools/importing/importing.hpp"

namespace riffle::test {
namespace {

const std::string kDuelsFolder = "tests/fixtures/duels";

/// Whether she won.
bool fight_it_out(Scenario& game, Scenario::Player& player) {
  constexpr int kLongestFightInSeconds = 3600;
  player.types("kill foe");
  for (int second = 0; second < kLongestFightInSeconds; ++second) {
    for (const std::string& line : player.reads()) {
      if (line == "]] won") return true;
      if (line.starts_with("You have died")) return false;
    }
    game.advance(world::seconds(1));
  }
  throw std::runtime_error("a duel never ended");
}

}  // namespace

Zones imported_from(const std::string& folder) {
  const auto read = [&](const std::string& name) {
    const std::filesystem::path path = std::filesystem::path{folder} / name;
    return std::filesystem::is_regular_file(path) ? std::optional{contents_of(path)} : std::nullopt;
  };
  return world::import_circle(folder, read).files;
}

Zones market_zones() {
  static const std::string kRules = world::replaced(imported_from("tests/fixtures/duels").at("rules.toml"),
                                                    "start_room = 63000", "start_room = 800");
  Zones zones = zones_in("tests/fixtures/market");
  zones["rules.toml"] = kRules;
  return zones;
}

Zones arena_zones() {
  std::string arena = R"(
    rooms.700 = { title = "The Porch", exits.north = "701" }
    monsters.700 = { name = "the dummy", hp = 900000, damage = 0, stats.ac = 1000, circle.flags = ["sentinel"] }
    monsters.701 = { name = "the shadow", hp = 900000, damage = 0, stats.ac = -100, circle.flags = ["sentinel"] }
    circle.first = 700
    circle.last = 799
    circle.resets = [{ monster = 700, room = 701 }, { monster = 701, room = 701 }]
    circle.socials.nod.alone = { actor = "You nod.", others = "$n nods." }
    circle.fight_messages = [{ number = 300, miss = { attacker = "You miss.", others = "$n swings at the air." } }]
    rooms.701.title = "The Arena"
  )";
  const std::vector<std::string> sides{"north", "east", "south", "west", "up", "down"};
  int stand = 702;
  for (const std::string& side : sides) {
    arena += fmt::format("rooms.701.exits.{0} = '{1}'\nrooms.{1}.title = 'A Stand'\n", side, stand);
    for (const std::string& back : sides) arena += fmt::format("rooms.{}.exits.{} = '701'\n", stand, back);
    ++stand;
  }
  return {{"7.toml", arena},
          {"rules.toml",
           world::replaced(market_zones().at("rules.toml"), "start_room = 800", "start_room = 700")}};
}

std::vector<Duel> recorded_duels() {
  std::vector<Duel> duels;
  std::ifstream file{kDuelsFolder + "/rates.txt"};
  for (std::string line; std::getline(file, line);) {
    Duel duel;
    double wins = 0;
    double fights = 0;
    if (!(std::istringstream{line} >> duel.number >> duel.class_id >> wins >> fights)) continue;
    duel.rate_in_tbamud = 100 * wins / fights;
    duels.push_back(duel);
  }
  return duels;
}

double rate_of_winning(const Duel& duel, int fights) {
  constexpr int kSecondsInAnHour = 75;
  Scenario game{imported_from(kDuelsFolder), {.start = "630:63000"}};
  Scenario::Player ada = game.join("Ada");
  ada.does_all({"class " + duel.class_id, "sex female"});
  int wins = 0;
  for (int fight = 0; fight < fights; ++fight) {
    game.advance(world::seconds(fight % kSecondsInAnHour));
    ada.does(fmt::format("duel {}", duel.number));
    game.advance(world::seconds(3));
    wins += fight_it_out(game, ada) ? 1 : 0;
  }
  return 100.0 * wins / fights;
}

}  // namespace riffle::test
