// For builders: giving a trigger to one monster, item or room, and taking one away.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/nouns.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/finding/entries.hpp"
#include "world/play/commands/rights.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/inspection/facts_in_words.hpp"
#include "world/rulesets/circle/triggers/running.hpp"

namespace riffle::world::circle {
namespace {

struct FoundOwner {
  std::optional<Owner> owner;
  std::string why_not;
};

FoundOwner room_owner_called(const Call& call, std::string_view name) {
  if (name.empty() || name == ".") return {call.actor.place()};
  const FoundPlace found = find_place(call.world, &call.actor, name);
  if (!found) return {.why_not = found.why_not};
  if (!found.place) return {.why_not = "That zone is private. Go there first."};
  return {found.place};
}

FoundOwner thing_owner_called(const Call& call, Category category, std::string_view name) {
  const Sought sought = category == Category::monster ? Sought::monster : Sought::item;
  const Chosen chosen = choose_anywhere(call.world, &call.actor, name, sought);
  if (!chosen) return {.why_not = chosen.why_not};
  if (chosen.one().appearance() == nullptr) return {.why_not = "Gold and corpses can have no triggers."};
  return {chosen.one()};
}

FoundOwner owner_called(const Call& call, Category category, std::string_view name) {
  FoundOwner found =
      category == Category::room ? room_owner_called(call, name) : thing_owner_called(call, category, name);
  if (!found.owner) return found;
  const Place place = found.owner->place();
  if (!is_circle(place)) return {.why_not = "No trigger runs where that is."};
  Objection objection = check_rights(&call.actor, place.level->key.zone);
  if (!objection) objection = check_storage(call.world);
  if (objection) return {.why_not = objection->why};
  return found;
}

std::optional<Category> kind_of_owner_called(std::string_view word) {
  const std::optional<Category> category = category_called(word);
  const bool can_own =
      category == Category::monster || category == Category::item || category == Category::room;
  return can_own ? category : std::nullopt;
}

std::string name_of_owner(const Owner& owner) {
  return owner.thing != nullptr ? definite(*owner.thing) : "the room " + address_of(owner.room);
}

/// A trigger can pay or load anything, so a zone's builder, who may not write one, gets only the zone's own.
Objection check_trigger_suits(const Call& call, const Owner& owner, const TriggerDef& trigger) {
  const Level& level = *owner.place().level;
  if (is_zone_builder(&call.actor) && (!level.is_closed || !is_in_range_of(*level.zone, trigger.vnum)))
    return Refusal{
        "What a trigger gives could leave the zone, so you can attach only its own, while it is closed."};
  if (trigger.made_for != owner.kind())
    return Refusal{
        fmt::format("Trigger {} is made for {}s.", trigger.vnum.value, enum_name(trigger.made_for))};
  if (owner.has_trigger(trigger.vnum)) return Refusal{"It has that trigger already."};
  return std::nullopt;
}

void move_last_trigger_to(World& world, const Owner& owner, std::size_t index) {
  edit_attachments(world, owner, [&](Attachments& own) {
    std::vector<Vnum>& triggers = *own.attached;
    if (index < triggers.size())
      std::rotate(triggers.begin() + static_cast<std::ptrdiff_t>(index), triggers.end() - 1, triggers.end());
  });
}

Result attach_by_hand(const Call& call) {
  const std::vector<std::string_view> words = split_words(call.args);
  if (words.size() < 2 || words.size() > 4) return wrong_usage();
  const std::optional<Category> category = kind_of_owner_called(words[0]);
  const std::optional<int> number = parse_definition_number(words[1]);
  const std::optional<int> position = words.size() == 4 ? parse_definition_number(words[3]) : std::nullopt;
  const bool lacks_a_name = words.size() == 2 && category != Category::room;
  if (!category || !number || lacks_a_name || (words.size() == 4 && !position)) return wrong_usage();

  const TriggerDef* trigger = index_of(call.world).trigger({*number});
  if (trigger == nullptr) return refused(fmt::format("There is no trigger {}.", *number));
  const FoundOwner found = owner_called(call, *category, words.size() > 2 ? words[2] : "");
  if (!found.owner) return refused(found.why_not);
  const Owner& owner = *found.owner;
  if (const Objection objection = check_trigger_suits(call, owner, *trigger)) return refused(objection->why);

  attach(call.world, owner, trigger->vnum);
  if (!owner.has_trigger(trigger->vnum)) return refused("It has as many triggers as anything can.");
  if (position) move_last_trigger_to(call.world, owner, static_cast<std::size_t>(*position));
  // A room's global triggers are known only from a search.
  if (owner.thing == nullptr && trigger->answers(TriggerType::global, OwnerKind::room))
    find_owners(call.world);
  return call.reply(fmt::format("Attached trigger {} to {}.",
                                trigger_in_words(*call.world.defs, trigger->vnum), name_of_owner(owner)));
}

/// By its number, by a word of its name, or else by its place in the list, from 1.
std::optional<std::size_t> index_of_attached(const World& world, const Owner& owner, std::string_view word) {
  const std::span<const Vnum> triggers = owner.triggers();
  const std::optional<int> number = parse_definition_number(word);
  const auto is_meant = [&](Vnum vnum) {
    const TriggerDef* trigger = index_of(world).trigger(vnum);
    return number ? vnum.value == *number : trigger != nullptr && fits(word, keywords_of(trigger->name));
  };
  if (const auto found = std::ranges::find_if(triggers, is_meant); found != triggers.end())
    return static_cast<std::size_t>(found - triggers.begin());
  if (number >= 1 && number <= std::ssize(triggers)) return static_cast<std::size_t>(*number - 1);
  return std::nullopt;
}

Result detach_by_hand(const Call& call) {
  const std::vector<std::string_view> words = split_words(call.args);
  if (words.size() < 2 || words.size() > 3) return wrong_usage();
  const std::optional<Category> category = kind_of_owner_called(words[0]);
  if (!category || (words.size() == 2 && category != Category::room)) return wrong_usage();
  const FoundOwner found = owner_called(call, *category, words.size() == 3 ? words[1] : "");
  if (!found.owner) return refused(found.why_not);
  const Owner& owner = *found.owner;
  if (is_zone_builder(&call.actor) && !owner.place().level->is_closed)
    return refused(
        "A trigger may guard what players gain, so you can detach one only while the zone is closed.");
  if (owner.triggers().empty()) return refused(capitalized(name_of_owner(owner)) + " has no trigger.");

  if (lowercase(words.back()) == "all") {
    while (!owner.triggers().empty()) detach(call.world, owner, 0);
    return call.reply(fmt::format("Detached every trigger from {}.", name_of_owner(owner)));
  }
  const std::optional<std::size_t> index = index_of_attached(call.world, owner, words.back());
  if (!index)
    return refused(
        fmt::format("{} has no trigger {}.", capitalized(name_of_owner(owner)), in_quotes(words.back())));
  const std::string trigger = trigger_in_words(*call.world.defs, owner.triggers()[*index]);
  detach(call.world, owner, *index);
  return call.reply(fmt::format("Detached trigger {} from {}.", trigger, name_of_owner(owner)));
}

/// `set` does the work, and knows who has power over whom.
Result delete_variable_by_hand(const Call& call) {
  const std::vector<std::string_view> words = split_words(call.args);
  if (words.size() != 2) return wrong_usage();
  const std::string args = fmt::format("{} variable {} none", words[1], words[0]);
  return as_usual({call.world, call.commands, call.actor, args}, "set");
}

}  // namespace

std::vector<Command> attaching_commands() {
  return {
      {.name = "attach",
       .role = Role::zone_builder,
       .usage = "attach mob | obj | room TRIGGER NAME [POSITION]",
       .help = "Give a trigger to one monster, item or room. It is saved with that, and no file changes.",
       .run = attach_by_hand},
      {.name = "detach",
       .role = Role::zone_builder,
       .usage = "detach mob | obj | room NAME TRIGGER | all",
       .help = "Take a trigger from one monster, item or room. With its last, it loses its variables.",
       .run = detach_by_hand},
      {.name = "vdelete",
       .role = Role::zone_builder,
       .usage = "vdelete VARIABLE NAME",
       .help = "Take a trigger's variable from a player or a monster. To see them: stat NAME",
       .run = delete_variable_by_hand},
  };
}

}  // namespace riffle::world::circle
