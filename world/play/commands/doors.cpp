#include "world/engine/rules/doors.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/directions.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/grammar/ways.hpp"

namespace riffle::world {
namespace {

/// The doors of the actor's place, and then the things within reach.
struct Openables {
  std::vector<Way> doors;
  std::vector<Thing*> things;
  std::vector<Candidate> candidates;
};

Openables openables_for(const Call& call, Handling how) {
  Openables all{call.level().ways_from(call.actor.place().spot), things_within_reach(call.actor)};
  std::erase_if(all.doors, [](const Way& way) { return way.door == nullptr; });
  for (const Way& door : all.doors) {
    Candidate& candidate = all.candidates.emplace_back(candidate_for_door(door));
    candidate.rank = check(call.world, HandleDoor{call.actor, door, how}) ? 2 : 0;
  }
  for (const Thing* thing : all.things) {
    Candidate& candidate = all.candidates.emplace_back(candidate_for(*thing));
    candidate.suits = how == Handling::open ? thing->is_container() : thing->has_lock();
    candidate.rank = thing->is_locked() == (how != Handling::lock) ? 1 : 2;
  }
  return all;
}

/// `key` is what followed `with`, if anything did.
Objection check_named_key(const Call& call, std::string_view text,
                          const std::optional<DefinitionRef>& right_key) {
  if (text.empty()) return std::nullopt;
  std::vector<Thing*> carried;
  for (Thing* thing : call.actor.contents())
    for_each_within(*thing, [&](Thing& each) { carried.push_back(&each); });
  const auto is_right = [&](const Thing& thing) {
    return right_key && thing.item && thing.item->key == right_key->key;
  };
  const Chosen key = choose(text, carried, {.asking = {kNoneCarried}, .suits = is_right});
  if (!key) return Refusal{key.why_not};
  return is_right(key.one())
             ? Objection{}
             : Refusal{worded<"door.wrong_key", "{Key:the} does not fit.">(name_of(key.one()))};
}

Result handle_door(const Call& call, const Way& way, Handling how, std::string_view key) {
  if (const Objection objection =
          way.door != nullptr ? check_named_key(call, key, way.door->key) : std::nullopt)
    return refused(objection->why);
  return call.attempt(HandleDoor{call.actor, way, how});
}

Result handle_container(const Call& call, Thing& box, Handling how, std::string_view key) {
  if (how == Handling::open && box.is_container() && !box.is_locked())
    return call.reply(box.contents().empty() ? worded<"container.opened_empty", "It is empty.">()
                                             : worded<"container.opened_holds", "It holds {contents}.">(
                                                   list_names(box.contents())));
  if (how == Handling::close)
    return refused(worded<"container.needs_no_closing", "There is no need to close that.">());
  if (const Objection objection =
          box.has_lock() ? check_named_key(call, key, box.item->key_item) : std::nullopt)
    return refused(objection->why);
  return call.attempt(HandleContainer{call.actor, box, how});
}

Result handle(const Call& call, Handling how) {
  const Openables all = openables_for(call, how);
  const Asking asking{.stakes = Stakes::costly};
  Split reading{call.args, {}};
  const std::vector<Split> splits = splits_at(call.args, {small_word<"with">});
  if (!splits.empty() && select(call.args, all.candidates, asking).confidence == 0)
    reading = best_split(
        splits, [&](const Split& split) { return select(split.first, all.candidates, asking).confidence; });
  const auto [name, key] = reading;

  if (name.empty() && all.doors.empty()) return refused(worded<"door.none_here", "There is no door here.">());
  const WayChoice exit = choose_way(call.actor.place(), name);
  if (exit.is_exact && (exit.way->door != nullptr || read_direction(name)))
    return handle_door(call, *exit.way, how, key);
  const Selection chosen = select(name.empty() ? small_word<"door">.shown() : name, all.candidates, asking);
  if (!chosen)
    return exit.way && chosen.confidence == 0 ? handle_door(call, *exit.way, how, key)
                                              : refused(chosen.why_not);
  if (chosen.one() < all.doors.size()) return handle_door(call, all.doors[chosen.one()], how, key);
  return handle_container(call, *all.things[chosen.one() - all.doors.size()], how, key);
}

Command door_command(const std::string& name, Handling how, std::string help) {
  return {.name = name,
          .pace = Pace::turn,
          .given_by = GivenBy::any_creature,
          .usage = name + " DOOR | EXIT | CONTAINER" + (how == Handling::close ? "" : " [with KEY]"),
          .help = std::move(help),
          .run = [how](const Call& call) { return handle(call, how); }};
}

}  // namespace

std::vector<Command> door_commands() {
  return {
      door_command("open", Handling::open, "Open a door, unlocking it if you have its key."),
      door_command("close", Handling::close, "Close a door."),
      door_command("lock", Handling::lock, "Lock a door or a container, if you have its key."),
      door_command("unlock", Handling::unlock, "Unlock a door or a container, if you have its key."),
  };
}

}  // namespace riffle::world
