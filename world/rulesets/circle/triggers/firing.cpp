#include "world/rulesets/circle/triggers/firing.hpp"

#include "world/base/words.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/pulses.hpp"
#include "world/rulesets/circle/mechanics/ranks.hpp"
#include "world/rulesets/circle/triggers/commands.hpp"

namespace riffle::world::circle {
namespace {

using Test = std::function<bool(const TriggerDef&)>;

bool is_scripted(const Owner& owner) { return !owner.triggers().empty(); }

/// Those that answer the cue and are not busy. A pet's are all still.
std::vector<const TriggerDef*> ready_triggers(const World& world, const Owner& owner, TriggerType type) {
  std::vector<const TriggerDef*> ready;
  for (const Vnum vnum : owner.triggers()) {
    count_work(cost::kLookup);
    const TriggerDef* trigger = index_of(world).trigger(vnum);
    if (trigger != nullptr && trigger->answers(type, owner.kind()) && !is_busy(world, owner, vnum))
      ready.push_back(trigger);
  }
  if (ready.empty()) return ready;
  const bool is_still = !owner.is_in_play() || !is_circle(owner.place()) ||
                        (owner.kind() == OwnerKind::monster && is_charmed(*owner.thing));
  return is_still ? std::vector<const TriggerDef*>{} : ready;
}

bool is_lucky(const Owner& owner, const TriggerDef& trigger) {
  return roll(owner.place(), 1, 100) <= trigger.number;
}

std::optional<int> fire_if(World& world, const Owner& owner, TriggerType type, const Occasion& occasion,
                           const Test& test) {
  for (const TriggerDef* trigger : ready_triggers(world, owner, type)) {
    if (test(*trigger)) return run_trigger(world, owner, *trigger, occasion);
  }
  return std::nullopt;
}

/// Returns 0 if any did.
std::optional<int> fire_all_that(World& world, const Owner& owner, TriggerType type, const Occasion& occasion,
                                 const Test& test) {
  std::optional<int> returned;
  for (const TriggerDef* trigger : ready_triggers(world, owner, type)) {
    if (!owner.is_in_play() || is_busy(world, owner, trigger->vnum) || !test(*trigger)) continue;
    const bool allows = run_trigger(world, owner, *trigger, occasion) != 0;
    returned = allows && returned != 0 ? 1 : 0;
  }
  return returned;
}

std::optional<int> fire_all_by_chance(World& world, const Owner& owner, TriggerType type,
                                      const Occasion& occasion) {
  return fire_all_that(world, owner, type, occasion,
                       [&](const TriggerDef& trigger) { return is_lucky(owner, trigger); });
}

/// Those of the room's monsters or items that have any trigger, the last to come first.
std::vector<Thing*> scripted_in(Place room, OwnerKind kind) {
  std::vector<Thing*> found;
  const auto add_if_scripted = [&](Thing& thing) {
    if (!thing.is_player() && Owner{thing}.kind() == kind && is_scripted(thing)) found.push_back(&thing);
    return false;
  };
  if (room.level->grid() == nullptr) {
    static_cast<void>(room.level->things.first_non_player_at(room.spot, add_if_scripted));
  } else {
    for (Thing* thing : things_in(room)) add_if_scripted(*thing);
  }
  std::ranges::reverse(found);
  return found;
}

/// Whether the room has one, or a monster or an item in it.
bool has_any_trigger(Place room) {
  if (is_scripted(room)) return true;
  if (room.level->grid() == nullptr)
    return room.level->things.first_non_player_at(room.spot, is_scripted) != nullptr;
  return std::ranges::any_of(non_players_in(room), [](Thing* thing) { return is_scripted(*thing); });
}

bool minds(const World& world, const Thing& monster, const Thing& actor) {
  return &monster != &actor && are_together(monster, actor) && is_awake(monster) &&
         foe_of(world, monster) == nullptr;
}

/// The first monster that sees the actor and has such a trigger answers for all.
bool monsters_allow(World& world, const std::vector<Thing*>& monsters, Thing& actor, TriggerType type,
                    const Occasion& occasion) {
  for (Thing* monster : monsters) {
    if (!minds(world, *monster, actor) || !sees(*monster, actor)) continue;
    if (const std::optional<int> answer = fire_by_chance(world, *monster, type, occasion))
      return *answer != 0;
  }
  return true;
}

/// With a number of 0 its words are one phrase, and otherwise a list.
bool is_listening_for(const TriggerDef& trigger, std::string_view text) {
  return trigger.number != 0 ? dg::has_any_of(text, trigger.words) : dg::has_phrase(text, trigger.words);
}

void fire_on_time_or_chance(World& world, const Owner& owner, TriggerType type) {
  if (!is_scripted(owner)) return;
  as_one_chain(world, [&] {
    const int hour = hour_of_day(world);
    if (type == TriggerType::random) fire_by_chance(world, owner, type);
    if (type == TriggerType::time)
      fire_if(world, owner, type, {.words = {{"time", std::to_string(hour)}}},
              [&](const TriggerDef& trigger) { return trigger.number == hour; });
  });
}

void fire_at_random(World& world, Thing& owner) { fire_on_time_or_chance(world, owner, TriggerType::random); }
void fire_on_the_hour(World& world, Thing& owner) { fire_on_time_or_chance(world, owner, TriggerType::time); }

/// The first word of a line, or its first sign, and the rest.
std::pair<std::string, std::string_view> split_command(std::string_view line) {
  line = trimmed(line);
  const bool starts_with_a_sign = !line.empty() && static_cast<unsigned char>(line.front()) < 0x80 &&
                                  std::isalpha(static_cast<unsigned char>(line.front())) == 0;
  if (starts_with_a_sign) return {std::string{line.front()}, trimmed(line.substr(1))};
  return {dg::folded(first_word(line).first), first_word(line).second};
}

/// In the order in which they are tried.
std::vector<std::pair<Owner, const TriggerDef*>> command_triggers_for(const World& world, const Thing& actor,
                                                                      std::string_view word) {
  // An item's number says where it has to be.
  constexpr int kWorn = 1;
  constexpr int kCarried = 2;
  constexpr int kLying = 4;
  if (has_nohassle(actor)) return {};
  std::vector<std::pair<Owner, const TriggerDef*>> found;
  const auto add = [&](const Owner& owner, int where) {
    for (const TriggerDef* trigger : ready_triggers(world, owner, TriggerType::command)) {
      const bool fits = trigger->words.view().starts_with('*') || dg::abbreviates(trigger->words, word);
      if (fits && (where == 0 || (trigger->number & where) != 0)) found.emplace_back(owner, trigger);
    }
  };
  add(actor.place(), 0);
  // Of a room's, only the first is tried.
  if (!found.empty()) found.erase(found.begin() + 1, found.end());
  for (Thing* monster : scripted_in(actor.place(), OwnerKind::monster)) {
    if (monster != &actor) add(*monster, 0);
  }
  count_work(cost::kGlance, actor.contents().size());
  if (std::ranges::any_of(actor.contents(), [](Thing* item) { return is_scripted(*item); })) {
    for (Thing* item : worn_by(actor)) add(*item, kWorn);
    for (Thing* item : pack_of(actor)) add(*item, kCarried);
  }
  for (Thing* item : scripted_in(actor.place(), OwnerKind::item)) add(*item, kLying);
  return found;
}

void act_on_memory(World& world, Thing& monster, Thing& other) {
  Grudges* grudges = monster.creature->mind.extensions.find<Grudges>();
  if (grudges == nullptr || is_charmed(monster)) return;
  const auto memory = std::ranges::find(grudges->remembered, other.id, &Grudges::Remembered::who);
  if (memory == grudges->remembered.end()) return;
  const std::string command = memory->command;
  if (!command.empty() && draw_on_budget(world)) return force(world, monster, command);
  grudges->remembered.erase(memory);
  fire_by_chance(world, monster, TriggerType::memory, {.actor = &other});
}

std::string name_of_means(const Means& means) {
  return means.spell != nullptr ? means.spell->name : "UNDEFINED";
}

}  // namespace

std::optional<int> fire_first(World& world, const Owner& owner, TriggerType type, const Occasion& occasion) {
  return fire_if(world, owner, type, occasion, [](const TriggerDef&) { return true; });
}

std::optional<int> fire_by_chance(World& world, const Owner& owner, TriggerType type,
                                  const Occasion& occasion) {
  return fire_if(world, owner, type, occasion,
                 [&](const TriggerDef& trigger) { return is_lucky(owner, trigger); });
}

std::optional<int> fire_each(World& world, const Owner& owner, TriggerType type) {
  return fire_all_that(world, owner, type, {}, [](const TriggerDef&) { return true; });
}

void fire_throughout(World& world, Level& level, TriggerType type) {
  std::vector<Thing*> owners;
  for (Thing* thing : level.things.all()) {
    for_each_within(*thing, [&](Thing& each) {
      if (is_scripted(each)) owners.push_back(&each);
    });
  }
  do_for_each(world, owners, type == TriggerType::random ? fire_at_random : fire_on_the_hour);
  // A maze may have a million places with the same triggers, so of those only the ones with a player in them
  // count.
  std::vector<Place> rooms = written_rooms_of(level);
  if (!is_all_written(*level.zone)) {
    std::set<Spot> listed;
    for (const Place room : rooms) listed.insert(room.spot);
    count_work(cost::kName, level.players.size());
    for (const Thing* player : level.players) {
      if (listed.insert(player->place().spot).second) rooms.push_back(player->place());
    }
  }
  for (const Place room : rooms) fire_on_time_or_chance(world, room, type);
}

void fire_in_empty_zones(World& world, TriggerType type) {
  Pulses& pulses = pulses_of(world);
  std::erase_if(pulses.global_owners, [&](ThingId id) { return world.things.find(id) == nullptr; });
  std::vector<Owner> owners;
  for (const ThingId id : pulses.global_owners) owners.emplace_back(*world.things.find(id));
  for (const Vnum room : pulses.global_rooms) owners.emplace_back(room_at(world, room));
  for (const Owner& owner : owners) {
    if (is_circle(owner.place()) && !pulses.awake.contains(owner.place().level->key) &&
        !world.storage_stalled)
      fire_on_time_or_chance(world, owner, type);
  }
}

bool has_command_trigger_for(const World& world, const Thing& actor, std::string_view line) {
  return !command_triggers_for(world, actor, split_command(line).first).empty();
}

bool has_command_trigger_named(const World& world, const Thing& actor, std::string_view word) {
  constexpr std::size_t kTellingLetters = 3;
  return std::ranges::any_of(command_triggers_for(world, actor, word), [&](const auto& candidate) {
    const std::string_view words = candidate.second->words;
    return !words.starts_with('*') && (words.size() >= kTellingLetters || word.size() <= kTellingLetters);
  });
}

bool fire_on_command(World& world, Thing& actor, std::string_view line) {
  const auto [word, rest] = split_command(line);
  const Occasion occasion{.actor = &actor, .words = {{"arg", dg::defused(rest)}, {"cmd", dg::defused(word)}}};
  return std::ranges::any_of(command_triggers_for(world, actor, word), [&](const auto& candidate) {
    const auto& [owner, trigger] = candidate;
    return is_about(actor) && owner.is_in_play() && !is_busy(world, owner, trigger->vnum) &&
           run_trigger(world, owner, *trigger, occasion) != 0;
  });
}

void fire_on_speech(World& world, Thing& speaker, std::string_view speech) {
  const Occasion occasion{.actor = &speaker, .words = {{"speech", dg::defused(speech)}}};
  const Place room = speaker.place();
  for (Thing* monster : scripted_in(room, OwnerKind::monster)) {
    if (monster != &speaker && is_awake(*monster))
      fire_if(world, *monster, TriggerType::speech, occasion,
              [&](const TriggerDef& trigger) { return is_listening_for(trigger, speech); });
  }
  fire_if(world, room, TriggerType::speech, occasion, [&](const TriggerDef& trigger) {
    return trigger.words.view().starts_with('*') || is_listening_for(trigger, speech);
  });
}

void overhear(World& world, Thing& monster, std::string_view pattern, const Act& act) {
  if (&monster == act.actor || ready_triggers(world, monster, TriggerType::act).empty()) return;
  const std::string line = act_in_english(pattern, act, monster);
  fire_if(world, monster, TriggerType::act, {act.actor, act.victim, act.item, {{"arg", dg::defused(line)}}},
          [&](const TriggerDef& trigger) { return is_listening_for(trigger, line); });
}

bool has_scripted_monster(Place room) { return !scripted_in(room, OwnerKind::monster).empty(); }

void overhear_all(World& world, Place room, std::string_view pattern, Thing& actor, Thing* item) {
  for (Thing* monster : scripted_in(room, OwnerKind::monster)) {
    if (is_awake(*monster) && !is_unseen_by(actor, *monster))
      overhear(world, *monster, pattern, {.actor = &actor, .item = item});
  }
}

void fire_on_bribe(World& world, Thing& monster, Thing& actor, Gold amount) {
  fire_if(world, monster, TriggerType::bribe,
          {.actor = &actor, .words = {{"amount", std::to_string(amount)}}},
          [&](const TriggerDef& trigger) { return amount >= trigger.number; });
}

void fire_on_wounds(World& world, Thing& monster) {
  Thing* foe = foe_of(world, monster);
  if (foe == nullptr) return;
  fire_if(world, monster, TriggerType::hit_percent, {.actor = foe}, [&](const TriggerDef& trigger) {
    return std::int64_t{body_of(monster).health} * 100 / max_health(monster) <= trigger.number;
  });
}

std::optional<int> damage_after_triggers(World& world, Thing& attacker, Thing& victim, int amount,
                                         const Means& means) {
  if (!is_scripted(victim)) return amount;
  const Occasion occasion{
      .actor = &attacker,
      .victim = &victim,
      .words = {{"damage", std::to_string(amount)}, {"attacktype", name_of_means(means)}}};
  const int answer = fire_by_chance(world, victim, TriggerType::damage, occasion).value_or(amount);
  return answer != -1 ? std::optional{answer} : std::nullopt;
}

bool lets_leave(World& world, Thing& mover, const Way& way) {
  if (is_unseen_staff(mover)) return true;
  const Place room = mover.place();
  if (!has_any_trigger(room)) return true;
  const Occasion occasion{.actor = &mover, .words = {{"direction", std::string{way.name}}}};
  // A step across a grid leaves only the things whose room it takes the mover out of.
  const bool is_step = room.level->grid() != nullptr && way.to;
  const auto is_left = [&](const Thing& thing) {
    return !is_step || !is_in_room_of({room.level, *way.to}, thing.place());
  };

  const std::vector<Thing*> monsters = only(scripted_in(room, OwnerKind::monster), is_left);
  if (!monsters_allow(world, monsters, mover, TriggerType::leave, occasion) || mover.place() != room)
    return false;
  if (!is_step && (fire_by_chance(world, room, TriggerType::leave, occasion) == 0 || mover.place() != room))
    return false;
  bool is_allowed = true;
  for (Thing* item : only(scripted_in(room, OwnerKind::item), is_left))
    is_allowed &= fire_all_by_chance(world, *item, TriggerType::leave, occasion) != 0;
  return is_allowed;
}

bool lets_enter(World& world, Thing& mover, std::string_view came_from) {
  if (is_unseen_staff(mover) || !is_scripted(mover.place())) return true;
  return fire_by_chance(world, mover.place(), TriggerType::enter,
                        {.actor = &mover, .words = {{"direction", std::string{came_from}}}}) != 0;
}

bool is_greeted(World& world, Thing& mover, std::string_view came_from, Place last_cell) {
  const Place room = mover.place();
  if (!is_circle(room) || is_unseen_staff(mover)) return true;
  const auto is_newly_met = [&](const Thing& other) { return !is_in_room_of(last_cell, other.place()); };
  const bool has_a_memory = mover.creature->mind.extensions.find<Grudges>() != nullptr;
  for (Thing* other : has_a_memory ? only(people_in(room), is_newly_met) : std::vector<Thing*>{}) {
    if (are_together(mover, *other) && !is_unseen_staff(*other)) act_on_memory(world, mover, *other);
  }
  const std::vector<Thing*> monsters = only(scripted_in(room, OwnerKind::monster), is_newly_met);
  if (monsters.empty()) return true;
  const Occasion occasion{.actor = &mover, .words = {{"direction", std::string{came_from}}}};
  bool is_welcome = true;
  for (Thing* monster : monsters) {
    if (minds(world, *monster, mover) && sees(*monster, mover))
      is_welcome &= fire_all_by_chance(world, *monster, TriggerType::greet, occasion) != 0;
    if (!minds(world, *monster, mover)) continue;
    // One that is of both kinds has had its chance.
    const auto is_due = [&](const TriggerDef& trigger) {
      return !(trigger.answers(TriggerType::greet, OwnerKind::monster) && sees(*monster, mover)) &&
             is_lucky(*monster, trigger);
    };
    is_welcome &= fire_all_that(world, *monster, TriggerType::greet_all, occasion, is_due) != 0;
  }
  for (Thing* monster : monsters) {
    if (is_welcome && minds(world, *monster, mover)) act_on_memory(world, *monster, mover);
  }
  return is_welcome;
}

bool lets_handle_door(World& world, Thing& actor, std::string_view verb, std::string_view direction) {
  const Occasion occasion{.actor = &actor,
                          .words = {{"cmd", std::string{verb}}, {"direction", std::string{direction}}}};
  return monsters_allow(world, scripted_in(actor.place(), OwnerKind::monster), actor, TriggerType::door,
                        occasion) &&
         is_about(actor) && fire_by_chance(world, actor.place(), TriggerType::door, occasion) != 0;
}

bool lets_drop(World& world, Thing& item, Thing& actor) {
  const auto is_held = [&] { return item.holder() == &actor && is_about(actor); };
  return fire_by_chance(world, item, TriggerType::drop, {.actor = &actor}) != 0 && is_held() &&
         fire_by_chance(world, actor.place(), TriggerType::drop, {.actor = &actor, .object = &item}) != 0 &&
         is_held();
}

bool lets_give(World& world, Thing& item, Thing& giver, Thing& receiver) {
  const auto is_held = [&] { return item.holder() == &giver && is_about(giver) && is_about(receiver); };
  return fire_by_chance(world, item, TriggerType::give, {.actor = &giver, .victim = &receiver}) != 0 &&
         is_held() &&
         fire_by_chance(world, receiver, TriggerType::receive, {.actor = &giver, .object = &item}) != 0 &&
         is_held();
}

bool lets_wear(World& world, Thing& item, Thing& wearer) {
  return fire_first(world, item, TriggerType::wear, {.actor = &wearer}) != 0 && item.holder() == &wearer;
}

bool lets_consume(World& world, Thing& item, Thing& actor, std::string_view verb) {
  return fire_first(world, item, TriggerType::consume,
                    {.actor = &actor, .words = {{"command", std::string{verb}}}}) != 0 &&
         !item.gone && is_about(actor);
}

bool lets_cast(World& world, const Casting& casting) {
  Occasion occasion{.actor = casting.caster,
                    .words = {{"spell", std::to_string(table_of(casting.spell)->number)},
                              {"spellname", casting.spell.name}}};
  const Occasion for_the_target = occasion;
  if (casting.target != nullptr)
    (casting.target->creature ? occasion.victim : occasion.object) = casting.target;
  return fire_by_chance(world, casting.room, TriggerType::cast, occasion) != 0 &&
         (casting.target == nullptr ||
          fire_by_chance(world, *casting.target, TriggerType::cast, for_the_target) != 0);
}

}  // namespace riffle::world::circle
