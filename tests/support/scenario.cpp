#include "tests/support/scenario.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <gmock/gmock.h>
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "world/engine/saving/saving.hpp"
#include "world/engine/state/world.hpp"
#include "world/game/comparing.hpp"
#include "world/scripting/lua/checking.hpp"

namespace riffle::test {

namespace {

void add_zone_files(Zones& zones, const std::filesystem::path& folder, const std::string& prefix) {
  for (const auto& entry : std::filesystem::directory_iterator{folder}) {
    const std::filesystem::path extension = entry.path().extension();
    const std::string name = prefix + entry.path().filename().string();
    if (entry.is_directory()) {
      if (!prefix.empty() && (name + "/").find("/help/") != std::string::npos)
        add_zone_files(zones, entry.path(), name + "/");
    } else if (extension != ".svg" && extension != ".play" && extension != ".md" &&
               entry.path().filename() != ".added") {
      zones[name] = (std::ostringstream{} << std::ifstream{entry.path()}.rdbuf()).str();
    }
  }
}

}  // namespace

Zones zones_in(const std::string& folder) {
  Zones zones;
  add_zone_files(zones, folder, "");
  std::error_code no_packs;
  for (const auto& entry : std::filesystem::directory_iterator{folder + "/packs", no_packs}) {
    const std::string name = entry.path().stem().string();
    if (entry.path().extension() == ".shipped") zones = with_packs(std::move(zones), {name});
    if (entry.is_directory()) add_zone_files(zones, entry.path(), "packs/" + name + "/");
  }
  return zones;
}

Zones with_packs(Zones zones, const std::vector<std::string>& names) {
  for (const std::string& name : names) add_zone_files(zones, "packs/" + name, "packs/" + name + "/");
  return zones;
}

std::vector<world::ZoneSource> sources_of(const Zones& zones) {
  constexpr std::string_view kPacks = "packs/";
  std::vector<world::ZoneSource> sources;
  for (const auto& [name, text] : zones)
    sources.push_back({name, text, name.starts_with(kPacks) ? name.substr(kPacks.size()) : ""});
  std::ranges::stable_partition(sources, [](const world::ZoneSource& one) { return one.in_packs.empty(); });
  return sources;
}

Zones fixture_zones() { return zones_in("tests/fixtures/zones"); }

world::LoadedZones load(const Zones& zones) {
  world::LoadedZones loaded = world::load_zones(sources_of(zones));
  world::check_scripts(loaded);
  return loaded;
}

std::shared_ptr<const world::WorldDefs> defs_of(const Zones& zones) {
  const world::LoadedZones loaded = load(zones);
  if (!loaded.ok()) throw std::runtime_error(to_string(loaded.diagnostics.front()));
  return loaded.defs;
}

Scenario::Scenario(const Zones& zones, world::GameSettings settings)
    : Scenario(defs_of(zones), std::move(settings)) {}

Scenario::Scenario(std::shared_ptr<const world::WorldDefs> defs, world::GameSettings settings,
                   std::unique_ptr<RowStore> store)
    : settings_(std::move(settings)),
      store_(std::move(store)),
      game_(std::make_unique<world::Game>(settings_, std::move(defs), store_->rows())) {}

Scenario::~Scenario() {
  try {
    check_soundness();
    if (expects_faults_) return;
    const Lines differences = differences_from_saved();
    if (!has_missed_changes_) {
      EXPECT_THAT(differences, testing::IsEmpty());
    }
    EXPECT_THAT(game_->flaws_in_loading(game_->lasting_rows()), testing::IsEmpty());
  } catch (const std::exception& error) {
    ADD_FAILURE() << "the world cannot be saved: " << error.what();
  }
}

void Scenario::check_soundness() {
  if (expects_faults_) return;
  EXPECT_EQ(game_->world().faults, 0U)
      << "the world caught an exception" << (log_.empty() ? "" : ", and last logged: " + log_.back().text);
  EXPECT_THAT(game_->broken_invariants(), testing::IsEmpty());
}

std::string Scenario::try_reload(const Zones& zones) {
  const auto defs = defs_of(zones);
  const std::vector<world::Diagnostic> objections = game_->zone_judge()(*defs);
  if (!objections.empty()) return to_string(objections.front());
  apply(world::Reloaded{defs});
  return "";
}

void Scenario::reload(const Zones& zones) {
  if (const std::string why = try_reload(zones); !why.empty()) throw std::runtime_error(why);
}

Scenario::Player Scenario::join(const std::string& name, const world::ClientTraits& client,
                                world::Origin origin) {
  const world::CharacterId id = ids_.try_emplace(name, world::CharacterId{ids_.size() + 1}).first->second;
  apply(world::Joined{id, name, name.starts_with("Guest"), client, origin, origin});
  return {*this, id};
}

void Scenario::apply(const world::Input& input) {
  const std::optional<world::Input> concealed = game_->without_secrets(input);
  game_->apply(concealed ? *concealed : input);
  collect();
}

void Scenario::advance(world::Ticks ticks) {
  game_->advance_to(game_->now() + ticks);
  collect();
}

void Scenario::collect() {
  game_->take_output(outbox_);
  for (world::Delivery& delivery : outbox_.deliveries) inboxes_[delivery.to].push_back(std::move(delivery));
  for (const world::Verdict& verdict : outbox_.verdicts)
    verdict_ = fmt::format("{}{}", verdict.ok ? "" : "failed: ", fmt::join(verdict.lines, "\n"));
  std::ranges::move(outbox_.log, std::back_inserter(log_));
  if (outbox_.breakdown) log_.push_back({true, "breakdown: " + *outbox_.breakdown});
  std::ranges::move(outbox_.audit, std::back_inserter(audit_));
  std::ranges::move(outbox_.deal_requests, std::back_inserter(deals_));
  for (const world::EditRequest& request : std::exchange(outbox_.edit_requests, {}))
    apply(editor ? editor(request) : world::HostAnswered{request.ticket, false, {"There is no file."}});
  if (!holds_deals_) finish_deals();
}

void Scenario::finish_deals() {
  for (const world::DealRequest& request : std::exchange(deals_, {}))
    apply(world::Dealt{request.ticket, nullptr});
}

std::string Scenario::order(const std::string& line) {
  apply(world::Ordered{{}, line});
  return std::exchange(verdict_, {});
}

void Scenario::save() {
  const world::Changes changes = game_->take_changes();
  has_missed_changes_ |= changes.serial.value > last_saved_.value + 1;
  last_saved_ = changes.serial;
  store_->write(changes);
  game_->committed(changes.serial);
}

Lines Scenario::differences_from_saved() {
  // A monster's steps within its level are not worth a write, so the spot that is saved may be an earlier
  // one.
  const auto without_monsters_spots = [](world::Rows rows) {
    for (world::ThingRow& row : rows.things) {
      if (row.kind == world::ThingKind::monster) std::get<world::SavedPlace>(row.holder).spot.clear();
    }
    return rows;
  };
  save();
  const world::Rows live = without_monsters_spots(game_->lasting_rows());
  const world::Rows saved = without_monsters_spots(store_->rows());
  Lines differences = world::differences_between(live, saved);
  if (live.world != saved.world)
    differences.emplace_back("the saved clock or counters differ from the world's");
  return differences;
}

void Scenario::restart(std::shared_ptr<const world::WorldDefs> defs) {
  check_soundness();
  save();
  game_ = std::make_unique<world::Game>(settings_, defs ? std::move(defs) : game_->defs(), store_->rows());
  inboxes_.clear();
  deals_.clear();
}

void Scenario::upgrade(std::shared_ptr<const world::WorldDefs> defs,
                       const std::set<world::CharacterId>& ended) {
  check_soundness();
  world::Links links{.ended = ended};
  for (const auto& [name, player] : game_->world().online) {
    if (connection_of(*player).is_up && !ended.contains(player->character->id))
      links.kept.insert(player->character->id);
  }
  std::string handover = game_->hand_over(links);
  save();
  world::Rows rows = store_->rows();
  rows.handover = std::move(handover);
  game_ = std::make_unique<world::Game>(settings_, defs ? std::move(defs) : game_->defs(), rows);
  inboxes_.clear();
  deals_.clear();
  collect();
}

int Scenario::count(std::string_view key) {
  return static_cast<int>(
      std::ranges::count(all_rows(game_->world()).things, key, &world::ThingRow::definition));
}

world::Gold Scenario::all_gold() {
  const world::Rows rows = all_rows(game_->world());
  world::Gold total = 0;
  for (const world::CharacterRow& row : rows.characters) total += row.gold;
  for (const world::ThingRow& row : rows.things) total += row.kind == world::ThingKind::item ? 0 : row.amount;
  return total;
}

void Scenario::Player::types(std::string line) { game_->apply(world::Typed{id, std::move(line)}); }

Lines Scenario::Player::reads() {
  Lines lines;
  for (const world::Delivery& delivery : std::exchange(game_->inboxes_[id], {})) {
    if (const auto* prose = delivery.message.as<world::Prose>()) {
      std::istringstream text{prose->text->chars};
      for (std::string line; std::getline(text, line);) lines.push_back(line);
    } else if (const auto* picture = delivery.message.as<world::Picture>()) {
      for (const world::Text& row : picture->rows) lines.push_back(row.chars);
    } else if (const auto* farewell = delivery.message.as<world::Farewell>()) {
      lines.push_back(farewell->reason);
    }
  }
  return lines;
}

Lines Scenario::Player::answer_to(std::string line) {
  constexpr int kPatience = 20'000;
  game_->inboxes_[id].clear();
  types(std::move(line));
  for (int waited = 0; !game_->game().is_idle(id); ++waited) {
    if (waited == kPatience) throw std::runtime_error("a command never got its prompt");
    game_->advance({1});
  }
  return reads();
}

std::string Scenario::Player::does(std::string line) {
  return fmt::format("{}", fmt::join(answer_to(std::move(line)), "\n"));
}

void Scenario::Player::does_all(const Lines& lines) {
  for (const std::string& line : lines) does(line);
}

}  // namespace riffle::test
