#include "tests/simulation/fair.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "tests/simulation/sqlite_store.hpp"
#include "tests/support/reading.hpp"
#include "world/engine/saving/details.hpp"
#include "world/engine/saving/saving.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::test {
namespace {

Deal all_by(std::size_t trader, const Lines& lines) {
  Deal deal;
  for (const std::string& line : lines) deal.push_back({trader, line});
  return deal;
}

Deal swap_between(std::size_t one, std::size_t other, const std::string& goods, const std::string& ending) {
  return {{one, "trade " + kTraders.at(other)},
          {other, "trade " + kTraders.at(one)},
          {one, "trade add " + goods},
          {other, "trade add 9"},
          {other, "trade remove 2"},
          {one, ""},
          {one, "trade confirm"},
          {other, ending}};
}

/// All that there is of what the kits brought.
struct FairStock {
  world::Gold gold = 0;
  std::int64_t gems = 0;
  std::int64_t nails = 0;

  bool operator==(const FairStock&) const = default;
  [[nodiscard]] std::string text() const {
    return fmt::format("{} gold, {} gems, {} nails", gold, gems, nails);
  }
};

class FairSimulation {
 public:
  FairSimulation(const Zones& zones, world::Seed seed)
      : zones_(zones),
        rng_(seed),
        game_(defs_of(zones), {.start = "fair", .seed = seed, .linger = {20}},
              std::make_unique<SqliteStore>()) {
    for (const std::string& name : kTraders) traders_.push_back(game_.join(name));
    game_.advance({5});
    const auto kits = std::ssize(kTraders);
    expected_ = {kits * kGoldInKit, kits * kGemsInKit, kits * kNailsInKit};
    for (const DealStep& step : opening_deal()) traders_.at(step.trader).does(step.line);
  }

  /// Throws what went wrong.
  void step() {
    Deal& deal = deals_.at(rng_.below(4) == 0 ? 1 : 0);
    if (deal.empty()) deal = random_deal(rng_, last_lot_);
    take(deal.front());
    deal.erase(deal.begin());
    disturb();
    audit();
  }

  /// Of the things that a run must have done, for its count to mean anything.
  [[nodiscard]] Lines never_seen() const { return {awaited_.begin(), awaited_.end()}; }
  [[nodiscard]] std::uint64_t state_hash() { return game_.game().state_hash(); }

 private:
  bool one_in(int chances) { return rng_.below(chances) == 0; }

  [[nodiscard]] bool is_linked(const Scenario::Player& player) {
    const world::Thing* body = game_.game().world().player(player.id);
    return body != nullptr && is_online(*body) && connection_of(*body).is_up;
  }

  void take(const DealStep& step) {
    Scenario::Player& trader = traders_.at(step.trader);
    if (!is_linked(trader)) game_.apply(world::Joined{trader.id, kTraders.at(step.trader)});
    if (step.line.empty()) return game_.advance(world::seconds(2));
    trader.types(step.line);
    if (one_in(8)) {
      if (!guest_ || !is_linked(*guest_)) guest_ = game_.join("Guestone");
      guest_->types(step.line);
    }
    game_.advance({5 + rng_.below(10)});
    for (Scenario::Player& each : traders_) {
      const std::string told = fmt::format("{}", fmt::join(each.reads(), "\n"));
      last_lot_ = std::max(last_lot_, number_after(told, "as lot #"));
      std::erase_if(awaited_, [&](const std::string& words) { return holds(told, words); });
    }
  }

  void disturb() {
    const std::size_t someone = rng_.below(kTraders.size());
    const world::CharacterId id = traders_.at(someone).id;
    if (one_in(3)) game_.save();
    if (one_in(40)) game_.advance(world::seconds(30));
    if (one_in(80) && is_linked(traders_.at(someone))) game_.apply(world::LinkLost{id});
    if (one_in(80) && is_linked(traders_.at(someone))) traders_.at(someone).types("quit");
    if (one_in(150)) game_.restart();
    if (one_in(200)) game_.upgrade();
    if (one_in(300)) reload_without(rng_.pick(Lines{"market", "clans"}));
    if (one_in(150)) {
      game_.apply(world::Renamed{id, "Zed"});
      game_.advance({1});
      game_.apply(world::Renamed{id, kTraders.at(someone)});
    }
    if (one_in(400)) replace(someone);
  }

  /// The pack is taken out for a while, and put back.
  void reload_without(const std::string& pack) {
    Zones fewer = zones_;
    std::erase_if(fewer, [&](const auto& file) { return file.first.starts_with("packs/" + pack + "/"); });
    std::string& fair = fewer.at("fair.toml");
    const std::size_t options = fair.find("[packs." + pack + "]");
    fair.erase(options, fair.find("\n\n", options) - options);
    game_.reload(fewer);
    game_.advance(world::seconds(3));
    game_.reload(zones_);
  }

  /// A trader is deleted, and comes back with a new kit. Their purse, pack and house go with them, so the
  /// count begins again.
  void replace(std::size_t trader) {
    audit();
    game_.apply(world::Erased{traders_.at(trader).id, "Goodbye."});
    game_.advance({5});
    game_.save();
    ++last_id_.value;
    traders_.at(trader).id = last_id_;
    game_.apply(world::Joined{last_id_, kTraders.at(trader)});
    game_.advance({5});
    expected_ = count();
  }

  FairStock count() {
    const world::Rows rows = all_rows(game_.game().world());
    FairStock stock{.gold = gold_spent_at_fair(rows.stores)};
    for (const world::CharacterRow& row : rows.characters) stock.gold += row.gold;
    for (const world::ThingRow& row : rows.things) {
      if (row.kind == world::ThingKind::gold || row.kind == world::ThingKind::vault) stock.gold += row.amount;
      if (row.definition == "fair:gem") ++stock.gems;
      if (row.definition == "fair:nails") stock.nails += row.amount;
    }
    return stock;
  }

  void audit() {
    Lines faults = game_.game().broken_invariants();
    for (const world::LogLine& line : game_.take_log()) {
      if (line.is_error || line.is_of_script) faults.push_back(line.text);
    }
    if (const FairStock found = count(); found != expected_)
      faults.push_back(fmt::format("there are {}, and should be {}", found.text(), expected_.text()));
    if (faults.empty() && one_in(30)) faults = game_.differences_from_saved();
    if (!faults.empty()) throw std::runtime_error(faults.front());
  }

  Zones zones_;
  world::Rng rng_;
  Scenario game_;
  std::vector<Scenario::Player> traders_;
  std::optional<Scenario::Player> guest_;
  std::array<Deal, 2> deals_;
  FairStock expected_;
  int last_lot_ = 0;
  world::CharacterId last_id_{100};  ///< Above those that `Scenario::join` gives.
  std::set<std::string> awaited_{"The trade is done", "You have sold", "You bid", "You move into",
                                 "into the treasury"};
};

}  // namespace

Zones with_fair(Zones zones) {
  zones.merge(zones_in("tests/fixtures/fair"));
  return with_packs(std::move(zones), {"market", "housing", "clans"});
}

Zones with_every_pack(Zones zones) {
  return with_packs(std::move(zones),
                    {"crafting", "housing", "clans", "market", "vehicles", "roleplay", "descent"});
}

std::string random_line_of_packs(world::Rng& rng) {
  static const Lines kLines{"market",
                            "market buy {}",
                            "market cancel {}",
                            "bid {} 3",
                            "market sell {} 2",
                            "market auction {} 1 1m",
                            "trade ada",
                            "trade bram",
                            "trade cy",
                            "trade add {}",
                            "trade confirm",
                            "shop sell {}",
                            "shop buy {}",
                            "clan found Carters",
                            "clan invite bram",
                            "clan join Carters",
                            "clan deposit {}",
                            "clan withdraw {}",
                            "clan post hello",
                            "ctell hello",
                            "lane",
                            "house buy room",
                            "house enter",
                            "house enter ada",
                            "house invite bram",
                            "house invite guestone",
                            "house store {}",
                            "house take {}",
                            "house sell confirm",
                            "smithy",
                            "mine iron",
                            "craft blade",
                            "repair {}",
                            "quay",
                            "call",
                            "mount",
                            "dismount",
                            "pose bows to @ada",
                            "speak elvish"};
  const std::string& line = rng.pick(kLines);
  const bool wants_an_item = holds(line, "sell") || holds(line, "auction") || holds(line, "add") ||
                             line.starts_with("house") || line.starts_with("repair");
  return fmt::format(fmt::runtime(line), wants_an_item ? rng.pick(Lines{"ore", "blade", "dagger", "sack"})
                                                       : std::to_string(1 + rng.below(4)));
}

Deal opening_deal() {
  Deal deal{{0, "clan found Carters"}};
  for (std::size_t trader = 0; trader < kTraders.size(); ++trader) {
    deal.push_back({trader, "house buy room"});
    if (trader == 0) continue;
    deal.push_back({0, "clan invite " + kTraders.at(trader)});
    deal.push_back({trader, "clan join Carters"});
  }
  return deal;
}

Deal random_deal(world::Rng& rng, int last_lot) {
  const std::size_t one = rng.below(kTraders.size());
  const std::size_t other = (one + 1 + rng.below(kTraders.size() - 1)) % kTraders.size();
  const std::string goods = rng.pick(Lines{"gem", "gem", "3 nails"});
  const std::string kind = rng.pick(Lines{"room", "cottage", "manor"});
  const int price = 10 + rng.below(30);
  const int old_lot = std::max(last_lot - rng.below(4), 1);
  const std::vector<Deal> deals{
      swap_between(one, other, goods, "trade confirm"),
      swap_between(one, other, goods, "trade confirm"),
      swap_between(one, other, goods, "trade cancel"),
      {{one, fmt::format("market sell {} {}", goods, price)},
       {other, fmt::format("market buy {}", last_lot + 1)}},
      {{one, fmt::format("market auction {} 10", goods)},
       {other, fmt::format("bid {} {}", last_lot + 1, price)},
       {kTraders.size() - one - other, fmt::format("bid {} {}", last_lot + 1, price + 5)}},
      all_by(one, {fmt::format("market sell {} {}", goods, price), "market"}),
      all_by(one, {fmt::format("market buy {}", old_lot), fmt::format("bid {} {}", old_lot, 2 * price),
                   fmt::format("market cancel {}", old_lot)}),
      all_by(one, {"shop buy candle", "shop sell candle"}),
      {{one, fmt::format("clan deposit {}", price)}, {other, "clan withdraw 15"}},
      all_by(one, {"house enter", "house store gem", "house deposit 25", "up", "drop gem", "down", "out"}),
      all_by(one, {"house enter", "house take gem", "house withdraw 10", "get all", "up", "get all", "down",
                   "out"}),
      all_by(one, {"house move " + kind, "get all"}),
      all_by(one, {"house sell confirm", "house buy " + kind, "get all", "get all from bundle"}),
  };
  return rng.pick(deals);
}

std::string stored_value(const std::vector<world::StoreRow>& stores, const world::StoreRowKey& key) {
  const auto row = std::ranges::find(stores, key, &world::StoreRow::key);
  return row != stores.end() ? world::read_record(*row).second.value : "";
}

world::Gold gold_spent_at_fair(const std::vector<world::StoreRow>& stores) {
  const auto total = [&](const std::string& name) {
    const std::string value = stored_value(stores, {"market", "totals", name});
    return value.empty() ? 0 : std::stoll(value);
  };
  world::Gold spent = total("fees") + total("shops_took") - total("shops_paid");
  for (const world::StoreRow& row : stores) {
    if (row.key.zone == "housing" && row.key.store == "deeds")
      spent += number_after(world::read_record(row).second.value, "\"paid\":");
  }
  return spent;
}

std::string simulate_fair(const Zones& zones, world::Seed seed, int steps) {
  int step = 0;
  try {
    FairSimulation simulation{zones, seed};
    for (; step < steps; ++step) simulation.step();
    if (const Lines missing = simulation.never_seen(); !missing.empty())
      throw std::runtime_error(fmt::format("nobody was ever told \"{}\"", missing.front()));
    return fmt::format("ok {:016x}", simulation.state_hash());
  } catch (const std::runtime_error& error) {
    return fmt::format("seed {}, step {}: {}", seed.value, step, error.what());
  }
}

}  // namespace riffle::test
