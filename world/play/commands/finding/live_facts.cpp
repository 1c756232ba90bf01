#include "world/play/commands/finding/live_facts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/engine/state/script_states.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/finding/definition_facts.hpp"
#include "world/play/view/quest_view.hpp"

namespace riffle::world {
namespace {

bool builds_in(const Thing* by, std::string_view zone) { return by == nullptr || may_build(*by, zone); }

std::string time_until(const World& world, Tick due) { return spelled(std::max(due - world.now, Ticks{})); }

/// A script may keep a player's secret, so what one wrote is shown only to those who could change that
/// script.
void describe_variables(const World& world, const Thing* by, const ScriptStateOwner& owner,
                        FactSheet& sheet) {
  constexpr std::size_t kLongestValue = 200;
  const ScriptState& state = script_state_of(world, owner);
  std::vector<std::string> lines;
  for (const Var& var : state.vars) {
    if (!var.zone.empty() && !builds_in(by, var.zone)) {
      lines.push_back(fmt::format("{}, kept by the script of {}", var.name, var.zone));
    } else if (var.value.size() > kLongestValue) {
      lines.push_back(fmt::format("{}, of {} bytes", var.name, var.value.size()));
    } else {
      lines.push_back(fmt::format("{} = {}", var.name, var.value));
    }
  }
  for (const SavedTimer& timer : state.timers)
    lines.push_back(fmt::format("{}, a timer that is due in {}", timer.name, time_until(world, timer.due)));
  sheet.add_section("Variables", lines);
}

void describe_contents(const std::vector<Thing*>& things, FactSheet& sheet) {
  std::vector<std::string> worn;
  for (const Thing* item : only(things, &Thing::is_worn))
    worn.push_back(fmt::format("{} ({})", name_of(*item), enum_name(item->slot())));
  sheet.add_list("Wears", worn);
  const std::vector<Thing*> loose = only(things, std::not_fn(&Thing::is_worn));
  if (!loose.empty()) sheet.add("Holds " + list_names(loose));
}

void describe_standing(const World& world, const Thing& player, FactSheet& sheet) {
  const CharacterRecord& record = record_of(player);
  std::vector<std::string> states;
  const auto note = [&](bool holds, std::string_view state) {
    if (holds) states.push_back(fmt::format(", {}", state));
  };
  note(mute_on(world, player).has_value(), "muted");
  note(freeze_on(world, player) != nullptr, "frozen");
  note(record.is_unseen, "unseen");
  note(record.is_unharmed, "unharmed");
  note(player.character->guest, "a guest");
  note(is_online(player) && !connection_of(player).is_up, "link lost");
  note(has_borrowed_life(player), "in a borrowed life");
  sheet.add(fmt::format("Role {}, level {}, experience {}{}", enum_name(record.role),
                        experience_level(player), record.experience, fmt::join(states, "")));
  if (!record.class_id.empty()) sheet.add("Class " + record.class_id);
  sheet.add("Title", preferences_of(player).title);
  sheet.add_list("Builds in", {record.zones.begin(), record.zones.end()});
}

void describe_achievements(const World& world, const Thing& player, FactSheet& sheet) {
  const CharacterRecord& record = record_of(player);
  sheet.add(fmt::format("Kills {}, practices left {}", record.life.kills + record.earlier_kills,
                        practices_left(player)));
  std::vector<std::string> skills;
  for (const auto& [id, skill] : rules_of(player).skills) {
    if (const int percent = proficiency(player, *skill); percent > 0)
      skills.push_back(fmt::format("{} {}%", skill->name, percent));
  }
  sheet.add_list("Knows", skills);
  for (const QuestLog::Entry& quest : quest_log(world, player).quests)
    sheet.add(fmt::format("Quest {}: {}", quest.id, quest.is_finished ? "finished" : quest.step));
  sheet.add_list("Story flags", {record.flags.begin(), record.flags.end()});
  const auto& toggles = preferences_of(player).toggles;
  sheet.add_list("Toggles", {toggles.begin(), toggles.end()});
  if (const auto group = world.groups.find(record.group); group != world.groups.end()) {
    std::vector<std::string> names;
    for (const CharacterId member : group->second) names.push_back(name_of(*world.player(member)));
    sheet.add_list("Group", names);
  }
}

void describe_conditions(const Thing& creature, FactSheet& sheet) {
  const Body& body = body_of(creature);
  std::vector<std::string> lines;
  for (const ActiveCondition& condition : body.conditions) {
    std::string line = fmt::format("{}, for {}", condition.id, spelled(condition.left));
    for (const auto& [stat, by] : condition.stats) line += fmt::format(", {} {:+}", stat, by);
    lines.push_back(std::move(line));
  }
  for (const ActiveBoost& boost : body.boosts)
    lines.push_back(fmt::format("{} {:+}, for {}", enum_name(boost.stat), boost.by, spelled(boost.left)));
  for (const Cooldown& cooldown : body.cooldowns)
    lines.push_back(fmt::format("{} is ready in {}", cooldown.spell, spelled(cooldown.left)));
  sheet.add_section("Affected by", lines);
}

void describe_creature(const World& world, const Thing* by, const Thing& creature, FactSheet& sheet) {
  const Body& body = body_of(creature);
  if (creature.monster)
    sheet.add(
        fmt::format("Level {}, damage {}", level_of(creature), spelled(dice_of_blows(creature, nullptr))));
  sheet.add(fmt::format("Health {}/{}, mana {}/{}, hittability {}, gold {}, {}", body.health,
                        max_health(creature), body.mana, max_mana(creature), hittability(world, creature),
                        creature.amount(), enum_name(body.posture)));
  std::vector<std::string> stats;
  for (const StatDef& stat : rules_of(creature).own.stats) {
    const int value = stat_of(creature, stat);
    if (!stat.hidden || value != 0) stats.push_back(fmt::format("{} {}", stat.id, value));
  }
  sheet.add_list("Stats", stats);
  describe_conditions(creature, sheet);
  for (const auto& [label, id] :
       {std::pair{"Fights", creature.creature->fight.foe}, {"Follows", body.leader}}) {
    const Thing* other = world.things.find(id);
    if (other != nullptr && (by == nullptr || !is_unseen_staff(*other, *by)))
      sheet.add(label, name_of(*other));
  }
}

void describe_own_item(const World& world, const Thing& item, FactSheet& sheet) {
  const ThingState& state = *item.state;
  sheet.add(fmt::format("Value {}, amount {}, used {}", own_value(item), item.amount(),
                        counted(state.uses, "time")));
  if (item.is_worn()) sheet.add("Worn as", enum_name(item.slot()));
  if (const std::optional<Dice> damage = own_damage(item)) sheet.add("Damage", spelled(*damage));
  sheet.add_numbers("Numbers", {{"armor", armor_of_item(item)}, {"enchantment", state.enchantment}});
  sheet.add_numbers("Stats", own_stats(item));
  if (item.is_disguised()) sheet.add("Is really", item_name(item, true));
  if (item.is_cursed()) sheet.add("It is cursed.");
  if (item.is_shut()) sheet.add(how_shut(item));
  if (!directory_of(*world.defs).number_in(item.item->extensions))
    sheet.add_list("Flags", flags_of(*world.defs, *item.item));
}

void describe_origin(const World& world, const Thing& thing, FactSheet& sheet) {
  const ThingState& state = *thing.state;
  sheet.add(fmt::format("Tag {}, heft {}, spawned by: {}", tag_of(thing), heft(thing),
                        state.origin.empty() ? "nothing" : state.origin.view()));
  sheet.add_list("Keywords", keywords_for(thing));
  if (const Thing* owner = world.player(state.claim.by)) sheet.add("Last held by", name_of(*owner));
  if (state.expires) sheet.add("Is swept away in", time_until(world, *state.expires));
  if (state.conjured) sheet.add("It was conjured, and fades outside its zone.");
}

std::string way_in_words(Place from, const Way& way) {
  const std::string to = way.to ? from.level->layout->name_of(*way.to) : way.away->written.str();
  if (way.door == nullptr) return fmt::format("{} leads to {}", way.name, to);
  return fmt::format("{} leads to {} ({})", way.name, to,
                     door_in_words(*way.door, from.level->door_state(from.spot, way)));
}

}  // namespace

FactSheet facts_of_thing(const World& world, const Thing* by, Thing& thing) {
  const std::string if_undefined = thing.is_player() ? "a player" : "no definition";
  const Appearance* def = thing.appearance();
  FactSheet sheet{fmt::format("{}: {}", name_of(thing), def != nullptr ? def->key.str() : if_undefined)};
  sheet.add("At " + location_of(world, thing));
  if (thing.holder() != nullptr && thing.holder() != &outermost(thing))
    sheet.add("Inside", name_of(*thing.holder()));
  if (thing.is_player()) {
    describe_standing(world, thing, sheet);
  } else {
    describe_origin(world, thing, sheet);
  }
  sheet.add("Presence", own_presence(thing).chars);
  if (thing.creature) describe_creature(world, by, thing, sheet);
  if (thing.monster) sheet.add_list("Flags", flags_of(*world.defs, *thing.monster));
  if (thing.item) describe_own_item(world, thing, sheet);
  directory_of(*world.defs).describe(world, thing, sheet);
  if (def != nullptr) sheet.add_section("Effects", effects_in_words(def->effects));

  // A zone's builder is shown of a player no more than the numbers.
  if (thing.is_player() && by != nullptr && by != &thing && !is_staff(*by)) return sheet;
  if (thing.is_player()) describe_achievements(world, thing, sheet);
  if (!check_may_inspect(world, by, zone_holding(thing))) describe_contents(thing.contents(), sheet);
  if (thing.is_player() && !thing.character->stash.empty())
    sheet.add("Has put away", list_names(thing.character->stash));
  describe_variables(world, by, thing.id, sheet);
  return sheet;
}

FactSheet facts_of_place(const World& world, const Thing* by, Place place) {
  const Level& level = *place.level;
  FactSheet sheet{fmt::format("{}: {}", title_of(place).chars, address_of(place))};
  // The seed gives away a maze, and the deal of a daily run.
  const std::string seed =
      builds_in(by, level.key.zone) ? fmt::format(", seed {}", level.state->seed.value) : "";
  sheet.add(fmt::format("Zone {}{}", level.zone->name, seed));
  sheet.add("Description", description_of(place).chars);
  if (const RoomDef* room = room_of(place)) describe_room(*world.defs, *level.zone, *room, sheet);
  const House* house = house_in(place);
  if (const Thing* owner = house != nullptr ? world.player(house->owner) : nullptr)
    sheet.add("The house of", name_of(*owner));
  for (const Way& way : level.ways_from(place.spot)) sheet.add(way_in_words(place, way));
  describe_contents(only(level.things.at_with_kept(place.spot),
                         [&](const Thing& thing) { return by == nullptr || !is_unseen_staff(thing, *by); }),
                    sheet);
  directory_of(*world.defs).describe(world, place, sheet);
  describe_variables(world, by, saved_form(place), sheet);
  return sheet;
}

FactSheet facts_of_zone(const World& world, const Thing* by, const ZoneDef& zone) {
  FactSheet sheet{fmt::format("{}: zone {}", zone.name, zone.id)};
  if (const Level* level = level_at_hand(world, by, zone.id)) {
    const std::vector<Thing*> things = only(level->things.all(), [&](const Thing& thing) {
      return by == nullptr || !is_unseen_staff(thing, *by);
    });
    const std::int64_t players = std::ranges::count_if(things, &Thing::is_player);
    const std::int64_t monsters = std::ranges::count(things, ThingKind::monster, &Thing::kind);
    sheet.add(fmt::format("In it now: {}, {} and {} on the ground", counted(players, "player"),
                          counted(monsters, "monster"),
                          counted(std::ssize(things) - players - monsters, "thing")));
    if (level->state->next_reset) sheet.add("Next reset in", time_until(world, *level->state->next_reset));
    describe_variables(world, by, SavedPlace{level->key, ""}, sheet);
  }
  describe_zone(*world.defs, zone, sheet);
  return sheet;
}

}  // namespace riffle::world
