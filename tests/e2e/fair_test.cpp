#include <map>
#include <set>
#include <thread>

#include "tests/e2e/rig.hpp"
#include "tests/simulation/fair.hpp"
#include "tests/support/reading.hpp"

namespace riffle::test {

/// Bots trade, bid and move house with the shipped packs, and note what they were told.
class AtTheFair : public Rig {
 protected:
  static inline const std::string kSettings = "--set tick_ms=1 --set seed=1 --set start=fair ";

  AtTheFair() {
    std::filesystem::remove_all(folder / "zones");
    for (const auto& [name, text] : with_fair()) folder.write("zones/" + name, text);
  }

  void start_with_traders(std::string_view login_verb, const std::string& flags = "") {
    start(kSettings + flags);
    clients.clear();
    for (const std::string& name : kTraders)
      clients.push_back(enter(fmt::format("{} {} password1", login_verb, name)));
  }

  /// Returns false once the server is gone.
  bool carry_out(const Deal& deal) {
    for (const DealStep& step : deal) {
      in_doubt = step;
      Client& client = *clients.at(step.trader);
      client.send(step.line.empty() ? "mark 2s\n" : step.line + "\nmark\n");
      const std::string told = client.until("Marked.");
      if (!holds(told, "Marked.")) return false;
      note(step, told);
      in_doubt = {};
    }
    return true;
  }

  void note(const DealStep& step, const std::string& told) {
    ++confirmed;
    last_lot = std::max(last_lot, number_after(told, "as lot #"));
    if (holds(told, "You buy ") && step.line.starts_with("market buy "))
      bought_lots.insert(number_after(step.line, "market buy "));
    if (holds(told, "You bid ")) bids[number_after(step.line, "bid ")] = number_after(told, "You bid ");
    if (holds(told, "which now holds ")) treasury = number_after(told, "which now holds ");
    if (holds(told, "You move into") || holds(told, "is yours"))
      houses[step.trader] = step.line.substr(step.line.rfind(' ') + 1);
    if (holds(told, "You sell your")) houses[step.trader] = "";
    for (const char* words : {"You have sold", "You bid", "You move into"})
      done[words] += holds(told, words) ? 1 : 0;
    // Both sides are told of a trade. It counts for the one whose word ended it.
    const bool has_ended_trade =
        step.line == "trade confirm" && !holds(told, "You confirm") && holds(told, "The trade is done");
    done["The trade is done"] += has_ended_trade ? 1 : 0;
  }

  [[nodiscard]] std::int64_t number_of(const std::string& sql) const {
    return std::stoll(query(fmt::format("SELECT coalesce(({}), 0)", sql)).front());
  }

  [[nodiscard]] std::vector<world::StoreRow> saved_stores() const {
    const auto column = [&](const char* name) {
      return query(fmt::format("SELECT {} FROM stores ORDER BY zone, store, key", name));
    };
    const std::array<Lines, 4> columns{column("zone"), column("store"), column("key"), column("details")};
    std::vector<world::StoreRow> rows;
    for (std::size_t row = 0; row < columns[0].size(); ++row)
      rows.push_back({{columns[0][row], columns[1][row], columns[2][row]}, columns[3][row]});
    return rows;
  }

  void check_counts(const std::vector<world::StoreRow>& stores) const {
    const auto kits = std::ssize(kTraders);
    EXPECT_EQ(number_of("SELECT count(*) FROM things WHERE definition = 'fair:gem'"), kits * kGemsInKit);
    EXPECT_EQ(number_of("SELECT sum(amount) FROM things WHERE definition = 'fair:nails'"),
              kits * kNailsInKit);
    EXPECT_EQ(number_of("SELECT sum(gold) FROM characters") +
                  number_of("SELECT sum(amount) FROM things WHERE kind <> 'item'") +
                  gold_spent_at_fair(stores),
              kits * kGoldInKit);
  }

  /// Each lot has its one item and its highest bid, and no vault is left over from a lot that is gone.
  void check_lots(const std::vector<world::StoreRow>& stores) {
    const auto lot = [&](int number) {
      return stored_value(stores, {"market", "lots", fmt::format("#{}", number)});
    };
    std::int64_t lots = 0;
    for (const world::StoreRow& row : stores) {
      if (row.key.zone != "market" || row.key.store != "lots") continue;
      ++lots;
      const int number = number_after(row.key.key, "#");
      const std::string vault = fmt::format("FROM things WHERE zone = 'market' AND spot = 'lot/{}'", number);
      EXPECT_EQ(number_of(fmt::format("SELECT count(*) FROM things WHERE container = (SELECT id {})", vault)),
                1);
      EXPECT_EQ(number_of("SELECT amount " + vault),
                holds(lot(number), "bidder") ? number_after(lot(number), "\"price\":") : 0);
      EXPECT_GE(number_after(lot(number), "\"price\":"), bids[number]);
      EXPECT_FALSE(bought_lots.contains(number));
    }
    EXPECT_EQ(number_of("SELECT count(*) FROM things WHERE zone = 'market' AND spot LIKE 'lot/%'"), lots);

    const int saved_last = std::stoi("0" + stored_value(stores, {"market", "totals", "last_lot"}));
    EXPECT_GE(saved_last, last_lot);
    EXPECT_LE(saved_last, last_lot + (in_doubt.line.starts_with("market ") ? 1 : 0));
    last_lot = saved_last;
  }

  void check_treasury() {
    const std::int64_t saved =
        number_of("SELECT amount FROM things WHERE zone = 'clans' AND spot = 'treasury/1'");
    EXPECT_TRUE(saved == treasury || in_doubt.line.starts_with("clan ")) << saved << " and not " << treasury;
    treasury = saved;
  }

  void check_houses(const std::vector<world::StoreRow>& stores) {
    for (std::size_t trader = 0; trader < kTraders.size(); ++trader) {
      const std::string uid =
          query(fmt::format("SELECT 'uid' || id FROM characters WHERE name = '{}'", kTraders[trader]))
              .front();
      const std::string deed = stored_value(stores, {"housing", "deeds", uid});
      const std::string kind = between(between(deed, R"("kind":)", ",}"), "\"", "\"");
      const bool was_moving = in_doubt.trader == trader && in_doubt.line.starts_with("house ");
      EXPECT_TRUE(kind == houses[trader] || was_moving) << kind << " and not " << houses[trader];
      houses[trader] = kind;
    }
  }

  world::Rng rng{world::Seed{1}};
  std::vector<std::unique_ptr<Client>> clients;
  DealStep in_doubt;
  int confirmed = 0;
  int last_lot = 0;
  std::int64_t treasury = 0;
  std::set<int> bought_lots;
  std::map<int, int> bids;
  std::map<std::size_t, std::string> houses;
  std::map<std::string, int> done;
};

using CrashAtTheFair = AtTheFair;

TEST_F(CrashAtTheFair, EveryItemAndCoinIsThereOnceAndEveryConfirmedDealStands) {
  const char* asked = std::getenv("CRASH_ROUNDS");
  const int rounds = asked != nullptr ? std::stoi(asked) : 6;
  int round = 0;
  for (; round < rounds && !HasFailure(); ++round) {
    start_with_traders(round == 0 ? "create" : "connect");
    // The last kill may have left a trader indoors, or in a trade.
    for (std::size_t trader = 0; trader < kTraders.size(); ++trader)
      ASSERT_TRUE(carry_out({{trader, "trade cancel"}, {trader, "down"}, {trader, "out"}}));
    ASSERT_TRUE(carry_out(round == 0 ? opening_deal() : random_deal(rng, last_lot)));
    std::jthread killer{[id = server->id(), after = std::chrono::microseconds{rng.below(600'000)}] {
      std::this_thread::sleep_for(after);
      ::kill(id, SIGKILL);
    }};
    while (carry_out(random_deal(rng, last_lot))) {
    }
    killer.join();
    server->stop(SIGKILL);

    EXPECT_THAT(server->log(), Not(HasSubstr(".lua:")));
    const std::vector<world::StoreRow> stores = saved_stores();
    check_counts(stores);
    check_lots(stores);
    check_treasury();
    check_houses(stores);
  }
  fmt::print("{} kills, {} commands confirmed: {} trades, {} sales, {} bids, {} moves of house\n", round,
             confirmed, done["The trade is done"], done["You have sold"], done["You bid"],
             done["You move into"]);
}

TEST_F(AtTheFair, ARecordingOfTradeIsReplayed) {
  start_with_traders("create", "--record " + folder / "tape");
  ASSERT_TRUE(carry_out(opening_deal()));
  const auto has_done_all = [&] {
    return std::ranges::all_of(done, [](const auto& one) { return one.second > 0; });
  };
  for (int deals = 0; deals < 200 && !has_done_all(); ++deals) {
    ASSERT_TRUE(carry_out(random_deal(rng, last_lot)));
    if (deals != 5) continue;
    folder.write("zones/fair.toml", contents_of(folder / "zones/fair.toml") + "max_members = 9\n");
    EXPECT_EQ(ctl("reload").status, 0);
  }
  EXPECT_TRUE(has_done_all());
  EXPECT_EQ(server->stop(SIGTERM), 0);
  EXPECT_THAT(riffle("replay " + folder / "tape").output, HasSubstr("That matches the server's."));
}

}  // namespace riffle::test
