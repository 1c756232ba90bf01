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

/// What others own stays, even if it was in a bag of theirs.
void destroy_what_they_left(World& world, const Thing& player) {
  const Claim claim = claim_of(player);
  const std::vector<Thing*> things = world.things.all();
  for (Thing* thing : things) {
    if (thing->creature && body_of(*thing).leader == player.id) part_from_leader(world, *thing);
    if (thing->claim() != claim && thing->holder() != nullptr && thing->holder()->claim() == claim)
      relocate(world, *thing, whereabouts(*thing));
  }
  for (Thing* thing : things) {
    if (!thing->is_player() && thing->claim() == claim) destroy(world, *thing);
  }
}

void strike_from_books(World& world, const Character& character) {
  for (auto [key, entry] : read_books(world, "")) {
    const bool is_to_them = key.book == mailbox_of(character.id);
    if (!is_to_them && !entry.is_by(character.id) && entry.about != character.id) continue;
    // A report is still worth reading, and a group's score is the others' too.
    if (key.book == kReportBook || entry.by.size() > 1) {
      show_as(entry, character, character.name, worded<"name.deleted", "{name} (deleted)">(character.name),
              key.book == kReportBook);
      world.books.put(key, entry);
    } else {
      remove_entry(world, key);
    }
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
  const Character& character = *player.character;
  world.ledger.commit_before_telling();
  if (is_online(player)) {
    screen_of(player).needs = world.ledger.pending();  // They are gone before the step ends.
    dismiss(world, player, std::move(farewell));
  }
  unpack(world, player);
  leave_group(world, player);
  leave_things_to_hosts(world, player);
  destroy_what_they_left(world, player);
  strike_from_houses(world, character.id);
  strike_from_books(world, character);
  for (const auto& [key, level] : world.levels) {
    if (remembers(*level->state, character.id)) forget_player(world.ledger.edit(*level), character.id);
  }
  forget_player_in_sleeping_levels(world, character.id);
  for (const InstanceId id : instances_held_by(player)) review_instance(world, id);
  world.emit(CharacterGone{character.id, character.name});
  destroy(world, player);
}

}  // namespace riffle::world
