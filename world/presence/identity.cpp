#include "world/presence/identity.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/presence/presence.hpp"
#include "world/rules/groups.hpp"
#include "world/rules/instances.hpp"
#include "world/saving/sleeping.hpp"
#include "world/state/books.hpp"
#include "world/state/holding.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

/// With no `new_name`, they stop ignoring that name, so that its next owner starts afresh.
void mend_ignore_lists(World& world, const std::string& old_name, const std::string& new_name) {
  count_work(cost::kGlance, world.names.size());
  for (const auto& [name, other] : world.names) {
    std::string& reply_to = other->character->hearsay.reply_to;
    if (reply_to == old_name) reply_to = new_name;
    if (!preferences_of(*other).ignored.contains(lowercase(old_name))) continue;
    auto& ignored = world.ledger.edit_preferences(*other).ignored;
    ignored.erase(lowercase(old_name));
    if (!new_name.empty()) ignored.insert(lowercase(new_name));
  }
}

void rekey(std::map<std::string, Thing*, std::less<>>& by_name, const std::string& from,
           const std::string& to) {
  if (auto entry = by_name.extract(lowercase(from))) by_name[lowercase(to)] = entry.mapped();
}

/// The old name is free again, so a report must not go on pointing at it.
void rename_in_reports(World& world, const std::string& old_name, const std::string& name) {
  for (auto [key, report] : read_book(world, kReportBook)) {
    const bool is_of_them = lowercase(reported_in(report)) == lowercase(old_name);
    if (!is_of_them && report.name != name) continue;
    if (is_of_them) report.text.replace(kReportOf.size(), old_name.size(), name);
    const std::string from = fmt::format(" from {},", old_name);
    if (const std::size_t at = report.text.find(from); !is_of_them && at != std::string::npos)
      report.text.replace(at, from.size(), fmt::format(" from {},", name));
    world.books.put(key, report);
  }
}

bool has_run_in(const Level& level, CharacterId id) {
  return level.state->dungeon && std::ranges::count(level.state->dungeon->runners, id, &Runner::id) > 0;
}

/// What others own stays, even if it was in a bag of theirs.
void destroy_what_they_left(World& world, const Thing& player) {
  const Claim claim = claim_of(player);
  const std::vector<Thing*> things = world.things.all();
  for (Thing* thing : things) {
    if (thing->creature && body_of(*thing).leader == player.id) world.ledger.edit_body(*thing).leader = {};
    if (thing->claim() != claim && thing->holder() != nullptr && thing->holder()->claim() == claim)
      relocate(world, *thing, whereabouts(*thing));
  }
  for (Thing* thing : things) {
    if (!thing->is_player() && thing->claim() == claim) destroy(world, *thing);
  }
}

void strike_from_books(World& world, const Character& character) {
  for (auto [key, entry] : read_books(world, "")) {
    if (entry.name != character.name && key.book != mailbox_of(character.id)) continue;
    // What they told the staff is still worth reading.
    if (key.book == kReportBook) {
      entry.name.clear();
      world.books.put(key, entry);
    } else {
      remove_entry(world, key);
    }
  }
}

}  // namespace

void rename_character(World& world, Thing& player, const std::string& name) {
  world.ledger.edit_standing(player);  // The name is in the same row.
  const std::string old_name = std::exchange(player.character->name, name);
  rekey(world.names, old_name, name);
  rekey(world.online, old_name, name);
  mend_ignore_lists(world, old_name, name);
  for (auto [key, entry] : read_books(world, "")) {
    if (std::exchange(entry.name, name) == old_name) world.books.put(key, entry);
  }
  rename_in_reports(world, old_name, name);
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
       {fmt::format("An admin has renamed you. From now on, log in as {}.", name), Color::bright_yellow});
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
  destroy_what_they_left(world, player);
  strike_from_books(world, character);
  mend_ignore_lists(world, character.name, "");
  for (const auto& [key, level] : world.levels) {
    if (remembers(*level->state, character.id)) forget_player(world.ledger.edit(*level), character.id);
  }
  forget_player_in_sleeping_levels(world, character.id);
  for (const InstanceId id : instances_held_by(player)) review_instance(world, id);
  destroy(world, player);
}

}  // namespace riffle::world
