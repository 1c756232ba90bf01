#include <atomic>
#include <map>
#include <thread>

#include "tests/e2e/rig.hpp"
#include "tests/simulation/generated_zones.hpp"
#include "tests/support/reading.hpp"
#include "world/base/rng.hpp"

namespace riffle::test {
namespace {

constexpr std::array kGems{"agate", "beryl", "coral", "diamond", "emerald", "flint"};
constexpr std::array kBots{"Ada", "Bram", "Cyd"};

/// Bots trade, fight, die and loot in one room, a command at a time, and note what each was told that it has.
class Crash : public Rig {
 protected:
  Crash() {
    std::string zone =
        "clock = 'turns'\n[rooms.a]\n[monsters.ogre]\nhp = 1000000\ndamage = 12\nhostile = "
        "false\n[[spawn]]\nmonster = 'ogre'\n[[spawn]]\ngold = 1000\n";
    for (const char* gem : kGems) zone += fmt::format("[items.{0}]\n[[spawn]]\nitem = '{0}'\n", gem);
    std::filesystem::remove_all(folder / "zones");
    folder.write("zones/village.toml", zone + "[items.token]\n");
    folder.write("zones/village.lua", R"(zone:command('mint', function(e)
      if not e.actor:give_item('token') then return end
      zone.vars.minted = (zone.vars.minted or 0) + 1
      wait '0.1s'
      e.place:spawn('token'):destroy()
    end))");
  }

  std::vector<std::unique_ptr<Client>> start_with_bots(std::string_view login_verb) {
    start("--set tick_ms=1 --set seed=1");
    std::vector<std::unique_ptr<Client>> clients;
    clients.reserve(kBots.size());
    for (const char* bot : kBots) clients.push_back(enter(fmt::format("{} {} password1", login_verb, bot)));
    return clients;
  }

  /// Returns false once the server is gone.
  bool play_one(Client& client, const std::string& bot) {
    const std::string gem = rng.pick(kGems);
    const std::string other = rng.pick(kBots);
    const std::array<std::string, 9> lines{"mint",
                                           "get " + gem,
                                           "get " + gem,
                                           "drop " + gem,
                                           "give " + gem + " " + other,
                                           "get all from corpse",
                                           "get gold",
                                           "give 7 gold " + other,
                                           "kill ogre"};
    in_doubt = {bot, other};
    // The word that follows marks the end of this command's answer, among others' news.
    client.send(rng.pick(lines) + "\nspells\n");
    const std::string told = client.until("no spells");
    if (told.find("no spells") == std::string::npos) return false;
    ++confirmed;
    for (const std::string one : kGems) {
      const auto was_told = [&](const std::string& verb) {
        return told.find(verb + " a " + one) != std::string::npos ||
               told.find(verb + " an " + one) != std::string::npos;
      };
      if (was_told("You take")) holders[one] = bot;
      if (was_told("You give")) holders[one] = other;
      if (was_told("You drop") || (holders[one] == bot && told.find("You have died") != std::string::npos))
        holders[one] = "";
    }
    in_doubt = {};
    return true;
  }

  /// A script's gift, and the var that counts it, are saved together or not at all.
  void check_minting() {
    const std::string tokens =
        query("SELECT count(*) FROM things WHERE definition = 'village:token'").front();
    const std::vector<std::string> script_states =
        query("SELECT details FROM levels WHERE details LIKE '%minted%'");
    if (tokens == "0") {
      EXPECT_THAT(script_states, testing::IsEmpty());
    } else {
      EXPECT_THAT(script_states, testing::ElementsAre(HasSubstr('"' + tokens + '"')));
    }
  }

  void check_database() {
    for (const char* gem : kGems) {
      const auto saved =
          query(fmt::format("SELECT name FROM things LEFT JOIN characters ON characters.id = character WHERE "
                            "definition = 'village:{}'",
                            gem));
      ASSERT_EQ(saved.size(), 1) << gem;
      const auto is_in_doubt = [&](const std::string& holder) {
        return holder.empty() || holder == in_doubt.first || holder == in_doubt.second;
      };
      const bool was_moving = !in_doubt.first.empty() && is_in_doubt(saved[0]) && is_in_doubt(holders[gem]) &&
                              (saved[0] == in_doubt.first || holders[gem] == in_doubt.first);
      ASSERT_TRUE(saved[0] == holders[gem] || was_moving)
          << gem << " was told to be with '" << holders[gem] << "' but is with '" << saved[0] << "'";
      holders[gem] = saved[0];
    }
    check_minting();
    ASSERT_THAT(query("SELECT (SELECT sum(gold) FROM characters) + (SELECT coalesce(sum(amount), 0) FROM "
                      "things WHERE kind = 'gold')"),
                testing::ElementsAre("1000"));
  }

  world::Rng rng{world::Seed{1}};
  std::map<std::string, std::string> holders;
  std::pair<std::string, std::string> in_doubt;
  int confirmed = 0;
};

TEST_F(Crash, EveryConfirmedChangeIsThereAndEveryItemExistsOnce) {
  const char* asked = std::getenv("CRASH_ROUNDS");
  const int rounds = asked != nullptr ? std::stoi(asked) : 6;
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    const auto clients = start_with_bots(round == 0 ? "create" : "connect");
    ASSERT_TRUE(play_one(*clients[0], kBots[0]));
    std::jthread killer{[id = server->id(), after = std::chrono::microseconds{rng.below(250'000)}] {
      std::this_thread::sleep_for(after);
      ::kill(id, SIGKILL);
    }};
    for (std::size_t bot = 0; play_one(*clients[bot], kBots.at(bot));) bot = rng.below(kBots.size());
    killer.join();
    server->stop(SIGKILL);
    check_database();
  }
  fmt::print("{} kills, {} commands confirmed\n", rounds, confirmed);
}

TEST_F(Crash, AnUpgradeThatIsKilledAtAnyMomentLosesNothingConfirmed) {
  const char* asked = std::getenv("CRASH_ROUNDS");
  const int rounds = asked != nullptr ? std::stoi(asked) : 6;
  std::atomic<int> upgrades = 0;
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    const auto clients = start_with_bots(round == 0 ? "create" : "connect");
    // One is timed, so that the kill falls anywhere in the two that follow, however slow the build.
    const auto began = std::chrono::steady_clock::now();
    ASSERT_EQ(ctl("upgrade").status, 0);
    const auto two_upgrades = (std::chrono::steady_clock::now() - began) * 2;
    std::jthread upgrader{[&] {
      while (ctl("upgrade").status == 0) ++upgrades;
    }};
    std::jthread killer{[id = server->id(), after = two_upgrades * rng.below(1000) / 1000] {
      std::this_thread::sleep_for(after);
      ::kill(id, SIGKILL);
    }};
    for (std::size_t bot = 0; play_one(*clients[bot], kBots.at(bot));) bot = rng.below(kBots.size());
    killer.join();
    upgrader.join();
    server->stop(SIGKILL);
    check_database();
  }
  fmt::print("{} kills, {} upgrades beside play, {} commands confirmed\n", rounds, upgrades.load(),
             confirmed);
}

/// A mage banks, shops, keeps pets and casts in an imported market, and goes in and out of its neighbors.
class CrashAtTheMarket : public Crash {
 protected:
  static constexpr int kFortune = 100'000;
  static constexpr int kPriceOfOtter = 300;

  CrashAtTheMarket() {
    std::filesystem::remove_all(folder / "zones");
    Zones zones = market_with_neighbors();
    // Gold comes only from her fortune, and goes only to the stall and the kennel.
    zones["hedge.toml"] = "back = '8:800'\nmaze = { shape = 'hex', size = [3, 2] }";
    zones["cellar.toml"] = "private = true\nrooms.a = {}";
    zones["well.toml"] =
        "kind = 'grid'\nmaze = { shape = 'square', size = [3, 3] }\nspawn = [{ gold = 5, count = 9 }]\nrun = "
        "{ shuffle = 20 }";
    for (const auto& [name, text] : zones) folder.write("zones/" + name, text);
  }

  /// Nothing once the server is gone.
  static std::optional<std::string> answer_to(Client& client, const std::string& lines) {
    client.send(lines + "\ndo repeat over\n");
    std::string told = client.until("You said: over");
    return holds(told, "You said: over") ? std::optional{std::move(told)} : std::nullopt;
  }

  int saved(const std::string& condition) const {
    return std::stoi(query("SELECT count(*) FROM things WHERE " + condition).front());
  }
};

TEST_F(CrashAtTheMarket, EveryCoinIsInThePurseOrTheBankOrHasBoughtSomething) {
  const char* asked = std::getenv("CRASH_ROUNDS");
  const int rounds = asked != nullptr ? std::stoi(asked) : 6;
  const std::string settings = "--set tick_ms=1 --set seed=1 --set start=8";
  const Lines errands{"deposit 70",   "withdraw 30", "north\nbuy pie\nsouth", "south\nbuy otter\nnorth",
                      "cast 'armor'", "hedge\nback", "cellar\nrecall",        "well\nexplore\nrecall\nyes"};
  start(settings);
  const std::string first =
      piped(fmt::format(
                "create Ada password1\nclass mage\ndo gold {}\ndo skill armor\nnorth\nbuy pie\ngold\nquit\n",
                kFortune))
          .output;
  const int price_of_pie = kFortune - number_after(first.substr(first.rfind("You have ")), "You have ");
  ASSERT_GT(price_of_pie, 0) << first;

  int pies_told = 1;
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    ctl("transfer ada 8:800");
    Client client{server->port()};
    const std::string told = answer_to(client, "connect Ada password1\ngold\nbalance").value();
    const int pies = saved("definition = '8:800' AND character NOT NULL");
    const int otters = saved("definition = '8:804' AND details LIKE '%leader%'");
    EXPECT_EQ(number_after(told, "You have ") +
                  number_after(told.substr(told.rfind("You have ")), "You have ") + pies * price_of_pie +
                  otters * kPriceOfOtter,
              kFortune)
        << told;
    EXPECT_THAT(pies, testing::AnyOf(pies_told, pies_told + 1));
    pies_told = pies;

    std::jthread killer{[id = server->id(), after = std::chrono::microseconds{rng.below(500'000)}] {
      std::this_thread::sleep_for(after);
      ::kill(id, SIGKILL);
    }};
    while (const std::optional<std::string> answer = answer_to(client, rng.pick(errands))) {
      pies_told += holds(*answer, "You buy an eel pie") ? 1 : 0;
      ++confirmed;
    }
    killer.join();
    server->stop(SIGKILL);
    start(settings);
  }
  fmt::print("{} kills, {} errands confirmed\n", rounds, confirmed);
}

/// One bot goes in and out of the shipped Descent, and takes what it can on both sides of the door.
class CrashAtTheDescent : public Crash {
 protected:
  CrashAtTheDescent() {
    std::filesystem::remove_all(folder / "zones");
    for (const auto& [name, text] : quick_descent()) folder.write("zones/" + name, text);
  }

  /// Returns false once the server is gone.
  bool play_a_little(Client& client) {
    const Lines lines{"descent", "daily",  "explore",  "fight",       "fight",      "get all",
                      "get all", "keep 1", "drop all", "travel >\n>", "recall\nyes"};
    client.send(rng.pick(lines) + "\ngtell\n");
    return client.until("no group").find("no group") != std::string::npos;
  }
};

TEST_F(CrashAtTheDescent, LetsNothingCrossItsDoorAndLosesNothingThatWaitsOutside) {
  const char* asked = std::getenv("CRASH_ROUNDS");
  const int rounds = asked != nullptr ? std::stoi(asked) : 6;
  const std::string settings = "--set tick_ms=1 --set seed=1 --set start=gate";
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    start(settings);
    const auto client = enter(round == 0 ? "create Ada password1" : "connect Ada password1");
    ASSERT_TRUE(play_a_little(*client));
    std::jthread killer{[id = server->id(), after = std::chrono::microseconds{rng.below(600'000)}] {
      std::this_thread::sleep_for(after);
      ::kill(id, SIGKILL);
    }};
    while (play_a_little(*client)) ++confirmed;
    killer.join();
    server->stop(SIGKILL);
    EXPECT_THAT(query("SELECT count(*) FROM things WHERE definition = 'gate:gem'"),
                testing::ElementsAre("5"));
  }

  start(settings);
  ctl("instances close ada");
  const std::string shown = piped("connect Ada password1\nget all\ninventory\nquit\n").output;
  EXPECT_THAT(shown, AllOf(HasSubstr("You carry:\r\n  a gem (x5)\r\nHeft"), HasSubstr("Gold: 50\r\n")));
  fmt::print("{} kills, {} commands confirmed\n", rounds, confirmed);
}

}  // namespace
}  // namespace riffle::test
