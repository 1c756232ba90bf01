#include "world/play/presence/identity.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/houses.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/saving/sleeping.hpp"
#include "world/engine/state/books.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/script_channels.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/wording.hpp"
#include "world/play/presence/presence.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

void rekey(std::map<std::string, Thing*, std::less<>>& by_name, const std::string& from,
           const std::string& to) {
  if (auto entry = by_name.extract(folded(from))) by_name[folded(to)] = entry.mapped();
}

/// Has the entry show another name for the character. The old one is free again, and must not point at them.
void show_as(BookEntry& entry, const Character& character, std::string_view old_name, std::string_view name,
             bool is_report) {
  if (entry.about == character.id) entry.text.replace(kReportOf.size(), old_name.size(), name);
  if (!entry.is_by(character.id)) return;
  const std::string names =
      replaced("+" + entry.name + "+", fmt::format("+{}+", old_name), fmt::format("+{}+", name));
  entry.name = names.substr(1, names.size() - 2);
  const std::string from = fmt::format(" from {},", old_name);
  if (const std::size_t at = entry.text.find(from); is_report && at != std::string::npos)
    entry.text.replace(at, from.size(), fmt::format(" from {},", name));
}

bool has_run_in(const Level& level, CharacterId id) {
  return level.state->dungeon && std::ranges::count(level.state->dungeon->runners, id, &Runner::id) > 0;
}

/// The rules hear of a monster that is left without its master.
void part_from_leader(World& world, Thing& follower) {
  if (follower.monster) return stop_following(world, follower);
  world.ledger.edit_body(follower).leader = {};
}

void strike_from_books(World& world, const std::set<CharacterId>& ids) {
  std::set<std::string, std::less<>> mailboxes;
  for (const CharacterId id : ids) mailboxes.insert(mailbox_of(id));
  for (auto [key, entry] : read_books(world, "")) {
    std::set<CharacterId> named{entry.by.begin(), entry.by.end()};
    named.insert(entry.about);
    std::erase_if(named, [&](CharacterId id) { return !ids.contains(id); });
    if (named.empty() && !mailboxes.contains(key.book)) continue;
    // A report is still worth reading, and a group's score is the others' too.
    if (key.book != kReportBook && entry.by.size() <= 1) {
      remove_entry(world, key);
      continue;
    }
    for (const CharacterId id : named) {
      const Character& character = *world.player(id)->character;
      show_as(entry, character, character.name, worded<"name.deleted", "{name} (deleted)">(character.name),
              key.book == kReportBook);
    }
    world.books.put(key, entry);
  }
}

}  // namespace

void rename_character(World& world, Thing& player, const std::string& name) {
  world.ledger.edit_record(player);  // The name is in the same row.
  const std::string old_name = std::exchange(player.character->name, name);
  rekey(world.names, old_name, name);
  rekey(world.online, old_name, name);
  const Character& character = *player.character;
  for (auto [key, entry] : read_books(world, "")) {
    if (!entry.is_by(character.id) && entry.about != character.id) continue;
    show_as(entry, character, old_name, name, key.book == kReportBook);
    world.books.put(key, entry);
  }
  for (const auto& [key, level] : world.levels) {
    if (has_run_in(*level, player.character->id))
      std::ranges::find(world.ledger.edit(*level).dungeon->runners, player.character->id, &Runner::id)->name =
          name;
  }
  for (Thing* thing : world.things.all()) {
    if (thing->kind == ThingKind::corpse && thing->claim() == claim_of(player))
      world.ledger.edit(*thing).label = replaced(thing->state->label, old_name, name);
  }
  tell(world, player,
       {worded<"presence.renamed", "An admin has renamed you. From now on, log in as {name}.">(name),
        Color::bright_yellow});
  world.emit(CharacterRenamed{character.id, old_name, name});
}

void erase_character(World& world, Thing& player, std::string farewell) {
  world.ledger.commit_before_telling();
  if (is_online(player)) {
    screen_of(player).needs = world.ledger.pending();  // They are gone before the step ends.
    dismiss(world, player, std::move(farewell));
  }
  erase_characters(world, {player.character->id});
}

void erase_characters(World& world, const std::set<CharacterId>& ids) {
  for (const CharacterId id : ids) {
    unpack(world, *world.player(id));
    leave_group(world, *world.player(id));
  }
  destroy_what_was_left(world, ids);
  strike_from_houses(world, ids);
  strike_from_books(world, ids);
  for (const CharacterId id : ids) {
    Thing& player = *world.player(id);
    for (const auto& [key, level] : world.levels) {
      if (remembers(*level->state, id)) forget_player(world.ledger.edit(*level), id);
    }
    forget_player_in_sleeping_levels(world, id);
    for (const InstanceId instance : instances_held_by(player)) review_instance(world, instance);
    world.emit(CharacterGone{id, player.character->name});
    destroy(world, player);
  }
}

void destroy_what_was_left(World& world, const std::set<CharacterId>& ids) {
  leave_things_to_hosts(world, ids);
  const auto is_theirs = [&](const Thing& thing) { return ids.contains(thing.claim().by); };
  const std::vector<Thing*> things = world.things.all();
  for (Thing* thing : things) {
    const Thing* leader = thing->creature ? world.things.find(body_of(*thing).leader) : nullptr;
    if (leader != nullptr && ids.contains(claim_of(*leader).by)) part_from_leader(world, *thing);
    if (!is_theirs(*thing) && thing->holder() != nullptr && is_theirs(*thing->holder()))
      relocate(world, *thing, whereabouts(*thing));
  }
  for (Thing* thing : things) {
    if (!thing->is_player() && is_theirs(*thing)) destroy(world, *thing);
  }
}

void reset_character(World& world, Thing& player) {
  unpack(world, player);
  leave_group(world, player);
  strike_from_channels(world, player);
  for (const InstanceId instance : instances_held_by(player)) review_instance(world, instance);
  while (!player.contents().empty()) destroy(world, *player.contents().back());
  while (!player.character->stash.empty()) destroy(world, *player.character->stash.back());
  world.ledger.edit(player).amount = 0;
  world.ledger.edit_record(player) = {};
  world.ledger.edit_preferences(player) = {};
  world.ledger.edit_journey(player) = {};
  Body& body = world.ledger.edit_body(player);
  body = {.base_health = body.base_health};
  body.health = max_health(player);
  body.mana = max_mana(player);
}

}  // namespace riffle::world
