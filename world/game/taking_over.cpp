#include <algorithm>
#include <unordered_map>

#include "world/base/words.hpp"
#include "world/engine/rules/bookmarks.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/script_channels.hpp"
#include "world/game/handover.hpp"
#include "world/language/wording.hpp"
#include "world/play/shows/shows.hpp"
#include "world/play/view/questions.hpp"
#include "world/play/view/snooping.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

/// However short `player.linger` is, a page gets this long to come back.
constexpr Ticks kTimeToComeBack = seconds(30);
/// A crowd is told of the upgrade in turns, so that those who have typed something are answered first.
constexpr std::int64_t kGreetedInATick = 500;

/// The zones may have been edited since the handover, so whatever it names may be gone.
class Takeover {
 public:
  Takeover(World& world, const Handover& handover) : world_(world), handover_(handover) {}

  void run() {
    for (const Handover::Stay& stay : handover_.stays) begin_visit(stay);
    for (Thing* thing : world_.things.all()) {
      if (!thing->is_player()) by_serial_[thing->serial.value] = thing;
    }
    for (const Handover::Creature& moment : handover_.creatures) place_monster(moment);
    for (const Handover::Stay& stay : handover_.stays) {
      Thing& player = *world_.player(stay.who);
      place_player(player);
      if (stay.is_being_created) visit_of(player).creation = Creation{player.creature->stay};
    }
    for (const Handover::Creature& moment : handover_.creatures) take_up(moment);
    for (const Handover::Ref fighter : handover_.fighters) {
      const Thing* thing = find(fighter);
      if (thing == nullptr || thing->creature->fight.foe == ThingId{}) continue;
      thing->creature->fight.is_engaged = true;
      world_.fighters.push_back(thing->id);
    }
    take_up_histories();
    for (const Handover::Stay& stay : handover_.stays) {
      if (stay.keeps_link) take_up(stay);
    }
  }

 private:
  [[nodiscard]] Tick ago(std::int64_t ticks) const { return {world_.now.count - ticks}; }

  /// The lines are numbered in the order in which they were said, since `history` merges channels by that.
  void take_up_histories() {
    std::vector<std::pair<const Handover::Said*, bool>> lines;
    for (const Handover::Said& said : handover_.channels) lines.emplace_back(&said, false);
    for (const Handover::Said& said : handover_.script_channels) lines.emplace_back(&said, true);
    std::ranges::stable_sort(lines, std::greater{}, [](const auto& line) { return line.first->ago; });
    for (const auto& [said, is_of_script] : lines) {
      Remark remark{++world_.remarks, said->author, Prose{said->line}, ago(said->ago)};
      if (is_of_script) {
        add_to_history(world_, said->channel, std::move(remark));
      } else {
        world_.channel_history[said->channel].push_back(std::move(remark));
      }
    }
  }

  /// Null for a player who is not in the game.
  [[nodiscard]] Thing* find(Handover::Ref ref) const {
    if (Thing* player = world_.player(ref.player)) return is_online(*player) ? player : nullptr;
    const auto found = by_serial_.find(ref.thing.value);
    return found != by_serial_.end() && !found->second->gone ? found->second : nullptr;
  }

  void begin_visit(const Handover::Stay& stay) {
    Thing* player = world_.player(stay.who);
    if (player == nullptr)
      throw UnreadableRow("characters", std::to_string(stay.who.value), "it was in the game, and is missing");
    Character& character = *player->character;
    unpack(world_, *player);
    if (!character.visit) character.visit = std::make_unique<Visit>();
    world_.online[folded(character.name)] = player;
    character.tell_history.reply_to = stay.reply_to;
    Visit& visit = *character.visit;
    visit.connection = {.is_up = stay.keeps_link, .client = stay.client};
    visit.origin = stay.origin;
    visit.address = stay.address;
    visit.invited = stay.invited;
    visit.invited_by = stay.invited_by;
    visit.panels = stay.panels;
    if (stay.keeps_link) return;
    character.tell_history.cut_off_at = world_.now;
    world_.agenda.book(visit.link_timeout, world_.now + std::max(world_.settings.linger, kTimeToComeBack),
                       {Task::Kind::time_out_link, player});
  }

  void place_monster(const Handover::Creature& moment) {
    Thing* monster = moment.spot.empty() ? nullptr : find(moment.who);
    if (monster == nullptr) return;
    Level& level = *monster->place().level;
    const std::optional<Spot> spot = level.layout->find(moment.spot);
    if (spot && level.grid() != nullptr && is_open(level.grid()->tiles[spot->value]))
      relocate(world_, *monster, Place{&level, *spot});
  }

  void place_player(Thing& player) {
    player.creature->timing.aged_at = world_.now;
    const Place place = place_to_return_to(world_, player);
    if (saved_form(place) == player.character->journey->away_at)
      return put_back_quietly(world_, player, place);
    move(world_, player, place, Travel::login);
  }

  void take_up(const Handover::Creature& moment) {
    Thing* thing = find(moment.who);
    if (thing == nullptr) return;
    const auto nearby = [&](Handover::Ref ref) {
      const Thing* other = find(ref);
      return other != nullptr && other->place().level == thing->place().level ? other->id : ThingId{};
    };
    Creature& creature = *thing->creature;
    creature.fight = {.foe = nearby(moment.foe),
                      .last_blow = moment.last_blow ? ago(*moment.last_blow) : kLongAgo,
                      .turns_to_cool = moment.turns_to_cool};
    creature.mind.quarry = nearby(moment.quarry);
    creature.timing.ready_at = world_.now + Ticks{moment.ready_in};
    creature.timing.aged_at = ago(moment.aged);
    creature.timing.mending = {moment.mending};
    creature.timing.is_resting = moment.is_resting;
    if (const Thing* leader = find(moment.leader); leader != nullptr && creature.body->leader != leader->id)
      set_leader(world_, *thing, leader->id);
    const bool fights_by_the_clock = creature.fight.foe != ThingId{} && thing->place().level->is_running();
    if (fights_by_the_clock || moment.is_resting) schedule(world_, *thing, creature.timing.ready_at);
  }

  void take_up(const Handover::Stay& stay) {
    Thing& player = *world_.player(stay.who);
    Visit& visit = visit_of(player);
    Connection& connection = visit.connection;
    connection.queue.assign(stay.queue.begin(), stay.queue.end());
    connection.last_line = stay.last_line;
    connection.asked_about = stay.asked_about;
    if (stay.draft) {
      connection.draft = stay.draft->draft;
      connection.draft->on = id_of(find(stay.draft->on));
    }
    if (Level* show = world_.level({InstanceId{}, stay.watched_zone}); show != nullptr && show->zone->show)
      start_watching(world_, player, *show);
    if (Thing* runner = find({.player = stay.watched_player}); runner != nullptr && is_in_run(*runner)) {
      visit.watched_player = runner;
      visit_of(*runner).spectators.push_back(&player);
    }
    if (Thing* snooped = world_.player(stay.snooped); snooped != nullptr && is_online(*snooped))
      start_snooping(player, *snooped);
    if (stay.in_keys) visit.screen.keys = KeysScreen{.typing = stay.typing, .menu = stay.menu};
    visit.screen.owes_prompt = stay.was_interrupted;
    const Ticks wait{greeted_++ / kGreetedInATick};
    send_within(world_, player, display_for(player), wait);
    send_within(world_, player, stay.was_interrupted ? interrupted_ : upgraded_, wait);
    return_unfinished_text(world_, player, stay.unfinished_text);
    if (stay.was_being_asked) hold_back_lines(world_, player);
    if (!connection.queue.empty()) schedule(world_, player, world_.now);
  }

  World& world_;
  const Handover& handover_;
  std::unordered_map<std::uint64_t, Thing*> by_serial_;
  std::int64_t greeted_ = 0;
  const Prose upgraded_{{worded<"upgrade.done", "The server has been upgraded. Play on.">(), Color::gray}};
  const Prose interrupted_{
      {worded<"upgrade.interrupted",
              "The server has been upgraded, which stopped what you were doing. Play on.">(),
       Color::gray}};
};

}  // namespace

void take_over(World& world, const Handover& handover) {
  const bool has_histories = !handover.channels.empty() || !handover.script_channels.empty();
  if (!handover.stays.empty() || has_histories) Takeover{world, handover}.run();
}

}  // namespace riffle::world
