#include <algorithm>

#include "world/engine/saving/saving.hpp"
#include "world/game/handover.hpp"
#include "world/play/view/snooping.hpp"

namespace riffle::world {
namespace {

Handover::Ref ref_to(const World& world, ThingId id) {
  const Thing* thing = world.things.find(id);
  if (thing == nullptr) return {};
  return thing->is_player() ? Handover::Ref{.player = thing->character->id}
                            : Handover::Ref{.thing = thing->serial};
}

Handover::Creature moment_of(const World& world, const Thing& thing) {
  const Creature& creature = *thing.creature;
  const Level& level = *thing.place().level;
  const Fight& fight = creature.fight;
  return {.who = ref_to(world, thing.id),
          .spot = thing.monster && level.grid() != nullptr ? level.layout->name_of(thing.place().spot) : "",
          .foe = ref_to(world, fight.foe),
          .leader = ref_to(world, creature.body->leader),
          .quarry = ref_to(world, creature.mind.quarry),
          .last_blow =
              fight.last_blow != kLongAgo ? std::optional{(world.now - fight.last_blow).count} : std::nullopt,
          .ready_in = std::max<std::int64_t>((creature.timing.ready_at - world.now).count, 0),
          .aged = (world.now - creature.timing.aged_at).count,
          .mending = creature.timing.mending.count,
          .turns_to_cool = fight.turns_to_cool,
          .is_resting = creature.timing.is_resting};
}

/// A line with a password is not passed on, since a recording starts with the handover.
bool can_be_taken_up(const Connection& connection) {
  return !connection.walk && !connection.search && !is_kept_waiting(connection) &&
         std::ranges::all_of(connection.queue,
                             [](const QueuedLine& line) { return line.secrecy == Secrecy::none; });
}

Handover::Stay stay_of(const World& world, const Thing& player, bool keeps_link) {
  const Visit& visit = visit_of(player);
  const Connection& connection = visit.connection;
  Handover::Stay stay{.who = player.character->id,
                      .keeps_link = keeps_link,
                      .origin = visit.origin,
                      .address = visit.address,
                      .reply_to = player.character->tell_history.reply_to,
                      .invited = visit.invited,
                      .invited_by = visit.invited_by};
  stay.is_being_created = is_being_created(player);
  stay.was_being_asked = is_being_asked(player) || connection.has_lost_a_question;
  stay.panels = visit.panels;
  if (!keeps_link) return stay;
  stay.client = connection.client;
  stay.in_keys = visit.screen.keys.has_value();
  if (const Boxed<KeysScreen>& keys = visit.screen.keys; keys && keys->typing) {
    const Typing& typing = *keys->typing;
    stay.typing = {.shown = typing.shown,
                   .has_lost_its_secret = typing.has_lost_its_secret || typing.shown != typing.unmasked};
    if (keys->menu && !keys->menu->entries.empty()) stay.menu = keys->menu;
  }
  if (is_being_asked(player)) stay.unfinished_text = visit.questions.front().text;
  stay.was_interrupted = !can_be_taken_up(connection) || is_being_asked(player) || is_being_created(player);
  if (!stay.was_interrupted) stay.queue.assign(connection.queue.begin(), connection.queue.end());
  stay.last_line = connection.last_line;
  stay.asked_about = connection.asked_about.str();
  if (connection.draft) stay.draft = {*connection.draft, ref_to(world, connection.draft->on)};
  if (visit.watched_player != nullptr) stay.watched_player = visit.watched_player->character->id;
  if (const Thing* snooped = snooped_by(world, player)) stay.snooped = snooped->character->id;
  if (visit.watching != nullptr) stay.watched_zone = visit.watching->key.zone;
  return stay;
}

/// Most monsters stand where their rows say, and mind nobody.
bool has_a_moment_to_keep(const Thing& thing) {
  if (!thing.monster) return false;
  const Creature& creature = *thing.creature;
  return thing.place().level->grid() != nullptr || creature.fight.foe != ThingId{} ||
         creature.body->leader != ThingId{};
}

/// That is how they will lie in the next world's memory, which makes a crowd much quicker to take over.
std::vector<const Thing*> players_by_id(const World& world) {
  std::vector<std::pair<CharacterId, const Thing*>> numbered;
  for (const auto& [name, player] : world.online) numbered.emplace_back(player->character->id, player);
  std::ranges::sort(numbered);
  std::vector<const Thing*> players;
  for (const auto& [id, player] : numbered) players.push_back(player);
  return players;
}

}  // namespace

Handover hand_over(const World& world, const Links& links) {
  Handover handover{.guests = rows_of_guests(world)};
  handover.stays.reserve(world.online.size());
  for (const Thing* player : players_by_id(world)) {
    const CharacterId id = player->character->id;
    if (links.ended.contains(id) && !player->character->guest) continue;
    handover.stays.push_back(stay_of(world, *player, links.kept.contains(id)));
    handover.creatures.push_back(moment_of(world, *player));
  }
  for (const auto& [key, level] : world.levels) {
    if (level->players.empty()) continue;
    for (const Thing* monster : level->things.all_that(has_a_moment_to_keep))
      handover.creatures.push_back(moment_of(world, *monster));
  }
  for (const ThingId fighter : world.fighters) handover.fighters.push_back(ref_to(world, fighter));
  for (const auto& [channel, remarks] : world.channel_history) {
    for (const Remark& remark : remarks)
      handover.channels.push_back({channel, remark.author, *remark.line.text, (world.now - remark.at).count});
  }
  for (const auto& [key, channel] : world.script_channels.by_key) {
    for (const Remark& remark : channel.history)
      handover.script_channels.push_back(
          {key, remark.author, *remark.line.text, (world.now - remark.at).count});
  }
  return handover;
}

}  // namespace riffle::world
