// A house's owner chooses who else may come in.

#include "world/engine/rules/houses.hpp"

#include "world/base/words.hpp"
#include "world/language/phrases.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/rulesets/circle/commands/house_control.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"

namespace riffle::world::circle {
namespace {

constexpr int kMostHouseGuests = 10;

Result list_house_guests(const Call& call, const House& house) {
  if (house.guests.empty())
    return call.reply(
        worded<"circle.house.no_guests", "You have no guests. To invite somebody: {!house} PLAYER">());
  return call.reply(worded<"circle.house.guests", "Your guests: {names}.">(
      joined_by_and(names_of_guests(call.world, house))));
}

Objection check_invitation(const House& house, const Character& invited) {
  if (invited.id == house.owner)
    return Refusal{worded<"circle.house.own_house", "You need no invitation to your own house.">()};
  if (invited.guest)
    return Refusal{
        worded<"circle.house.not_saved", "{Name} has to make a character of their own first.">(invited.name)};
  if (std::ssize(house.guests) >= kMostHouseGuests)
    return Refusal{worded<"circle.house.too_many_guests",
                          "A house can have {most} guests. To take one off the list: {!house} PLAYER">(
        kMostHouseGuests)};
  return std::nullopt;
}

Result toggle_house_guest(const Call& call, House house) {
  const Chosen chosen = choose_player(call.world, first_word(call.args).first, true);
  if (!chosen) return refused(chosen.why_not);
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  const Character& named = *chosen.one().character;
  if (std::erase(house.guests, named.id) > 0) {
    call.reply(worded<"circle.house.uninvited", "{Name} is your guest no longer.">(named.name));
  } else {
    if (const Objection objection = check_invitation(house, named)) return refused(objection->why);
    house.guests.push_back(named.id);
    call.reply(worded<"circle.house.invited", "{Name} is now your guest.">(named.name));
  }
  put_house(call.world, saved_form(call.actor.place()), std::move(house));
  return done();
}

Result manage_house(const Call& call) {
  const House* house = house_in(call.actor.place());
  if (house == nullptr)
    return refused(worded<"circle.house.not_in_one",
                          "You can do that only in a house of your own. An admin can give you one.">());
  if (house->owner != call.me().id)
    return refused(worded<"circle.house.not_owner", "Only the owner of this house chooses its guests.">());
  return call.args.empty() ? list_house_guests(call, *house) : toggle_house_guest(call, *house);
}

}  // namespace

std::vector<Command> house_commands() {
  std::vector<Command> commands = house_control_commands();
  // It is given by players only, so no trigger or script can have an owner invite somebody.
  commands.push_back(
      {.name = "house",
       .usage = "house [PLAYER]",
       .help = "In your own house, list its guests. With a name, add that player to them, or take them off.",
       .run = manage_house});
  return commands;
}

}  // namespace riffle::world::circle
