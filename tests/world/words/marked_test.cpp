// With a catalog that marks every sentence, no unmarked word of the engine's may reach a player.

#include <filesystem>

#include "tests/support/marking.hpp"
#include "tests/support/program.hpp"
#include "tests/world/walls/walls.hpp"
#include "world/tools/playtest/play_file.hpp"

namespace riffle::test {
namespace {

constexpr world::ClientTraits kPage{.topics = {true, true, true, false, true, true, true, true}};

TEST(MarkedCatalog, AnUnmarkedWordIsFound) {
  const Zones zones{{"a.toml", "rooms.a.title = 'Зал'"}};
  UnmarkedWords words{zones};
  Scenario game{zones, {}};
  words.look_at(game.join("Иван"));
  EXPECT_THAT(words.found(), Contains(StartsWith("exits, in: ")));
}

class MarkedCommands : public testing::TestWithParam<Ruleset> {};

TEST_P(MarkedCommands, AnswerOnlyFromTheCatalog) {
  const Zones zones = square_of(GetParam());
  UnmarkedWords words{zones};
  // The otter has no name but its id. The server's own commands are not linked into these tests.
  words.allow("Ada Bram, an otter, password");
  words.allow("Wa");  // `who` shows the beginning of a class's name, which is a builder's word.
  Scenario game{with_marked_catalog(defs_of(zones)), {.speech_burst = 100'000}};
  auto ada = game.join("Ada", kPage);
  auto bram = game.join("Bram");
  const auto give = [&](const std::string& line) {
    ada.types(line);
    game.advance(seconds(2));
    for (Scenario::Player* player : {&ada, &bram}) {
      words.look_at(*player);
      player->reads();
    }
  };
  for (const char* line : {"class warrior", "kit", "do gold 600", "do item 800", "do item 833"}) {
    if (GetParam() == Ruleset::imported || line == std::string{"kit"}) give(line);
  }
  for (const std::string& command : every_command(GetParam())) {
    give("help " + command);
    if (command == "quit") continue;
    for (const char* args : {"", " bram", " pie", " 3", " ж", " bram ж"}) give(command + args);
    for (const char* line : {"/a", "wake", "stand"}) give(line);
  }
  // A command that is refused may be quoted back.
  Lines found = words.found();
  std::erase_if(found, [](const std::string& line) {
    return line.find("\"" + line.substr(0, line.find(',')) + "\"") != std::string::npos;
  });
  EXPECT_THAT(found, IsEmpty());
  EXPECT_GT(words.marked_texts(), 500U);
}

INSTANTIATE_TEST_SUITE_P(Catalog, MarkedCommands, testing::Values(Ruleset::standard, Ruleset::imported),
                         testing::PrintToStringParamName());

/// Types what a zone's test types. What that expects is in English, and is passed over.
void replay_marked(const std::filesystem::path& file, const std::shared_ptr<const world::WorldDefs>& defs,
                   UnmarkedWords& words) {
  using Kind = world::PlayLine::Kind;
  std::vector<world::Diagnostic> mistakes;
  world::Findings findings{file.string(), mistakes};
  const std::vector<world::PlayLine> lines = world::parse_play(contents_of(file), findings);
  const std::string name = file.stem().string();
  world::GameSettings settings{.start = name.substr(0, name.find('-')), .home = "town"};
  for (const world::PlayLine& line : lines) {
    if (line.kind == Kind::start) settings.start = line.text;
    if (line.kind == Kind::seed) settings.seed = {static_cast<std::uint64_t>(line.number)};
  }
  if (!defs->place(settings.start)) settings.start = "town";

  Scenario game{defs, settings};
  std::map<std::string, Scenario::Player> players;
  for (const world::PlayLine& line : lines) {
    if (line.kind == Kind::wait) game.advance({line.number});
    if (line.kind != Kind::types) continue;
    words.allow(line.who + " " + line.text);
    if (line.who == world::kConsole) {
      game.order(line.text);
      continue;
    }
    if (!players.contains(line.who)) players.emplace(line.who, game.join(line.who));
    players.at(line.who).types(line.text);
    game.advance(seconds(1));
    for (auto& [who, player] : players) {
      if (game.game().rights_of(player.id).role == world::Role::player) words.look_at(player);
      player.reads();
    }
  }
}

TEST(MarkedCatalog, CoversTheShippedZonesTests) {
  const Zones zones = zones_in("conf/zones");
  const auto defs = with_marked_catalog(defs_of(zones));
  UnmarkedWords words{zones};
  for (const auto& file : std::filesystem::directory_iterator{"conf/zones"}) {
    if (file.path().extension() == ".play") replay_marked(file.path(), defs, words);
  }
  EXPECT_THAT(words.found(), IsEmpty());
  EXPECT_GT(words.marked_texts(), 500U);
}

TEST(MarkedCatalog, CoversTheDescentsTests) {
  const Zones zones = with_packs(
      {{"town.toml", "rooms.gate.exits = { descent = 'descent', daily = 'descent:daily' }"}}, {"descent"});
  const auto defs = with_marked_catalog(defs_of(zones));
  UnmarkedWords words{zones};
  for (const auto& file : std::filesystem::directory_iterator{"packs/descent"}) {
    if (file.path().extension() == ".play") replay_marked(file.path(), defs, words);
  }
  EXPECT_THAT(words.found(), IsEmpty());
  EXPECT_GT(words.marked_texts(), 500U);
}

}  // namespace
}  // namespace riffle::test
