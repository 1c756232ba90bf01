#include "world/rulesets/standard/runs/runs.hpp"

#include "world/rulesets/standard/runs/cards.hpp"
#include "world/rulesets/standard/runs/daily.hpp"
#include "world/rulesets/standard/runs/descending.hpp"
#include "world/rulesets/standard/runs/listener.hpp"
#include "world/rulesets/standard/runs/run_door.hpp"
#include "world/rulesets/standard/runs/run_scores.hpp"

namespace riffle::world::standard {
namespace {

class StandardRuns final : public Runs {
 public:
  void leave_run_for(World& world, Thing& player, Place to) const override {
    standard::leave_run_for(world, player, to);
  }
  void enter_run_here(World& world, Thing& player) const override { standard::enter_run_here(world, player); }
  bool is_open_to(const World& world, const Level& level, const Thing& player,
                  bool wants_daily) const override {
    return standard::is_open_to(world, level, player, wants_daily);
  }
  void mark_as_aided(World& world, Thing& player) const override { standard::mark_as_aided(world, player); }

  void descend(World& world, Level& level, const Thing* first) const override {
    standard::descend(world, level, first);
  }
  void delay_shuffle(World& world, Level& level, int turns) const override {
    standard::delay_shuffle(world, level, turns);
  }
  std::vector<std::shared_ptr<const ItemDef>> hand_of(const World& world,
                                                      const Thing& player) const override {
    return standard::hand_of(world, player);
  }

  void begin_day(World& world, const DateChanged& change) const override {
    standard::begin_day(world, change);
  }
  Seed seed_of_day(const World& world, const ZoneDef& zone) const override {
    return standard::seed_of_day(world, zone);
  }
  bool has_tried_today(const World& world, const Thing& player, std::string_view zone) const override {
    return standard::has_tried_today(world, player, zone);
  }
  bool note_sight_of_deal(World& world, const Thing& player, std::string_view zone) const override {
    return standard::note_sight_of_deal(world, player, zone);
  }

  std::vector<NumberedEntry> read_board(const World& world, const Board& board) const override {
    return standard::read_board(world, board);
  }
  std::int64_t score_in_run(const World& world, const Thing& player) const override {
    return standard::score_in_run(world, player);
  }
  std::string title_of_player(const World& world, const Thing& player) const override {
    return standard::title_of_player(world, player);
  }
  void conclude_run(World& world, Thing& player, std::string_view ending) const override {
    standard::conclude_run(world, player, ending);
  }

  std::unique_ptr<Listener> make_listener() const override { return run_listener(); }
};

}  // namespace

const Runs& rules_of_runs() {
  static const StandardRuns runs;
  return runs;
}

}  // namespace riffle::world::standard
