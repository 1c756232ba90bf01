// Banks and pet shops.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/wording.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/hooks.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/progress.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

Command bank_command(const std::string& name, std::string usage, std::string help,
                     Result (*serve)(const Call&)) {
  return players_turn_command(name, std::move(usage), std::move(help), [serve](const Call& call) {
    if (special_at_hand(call.actor, Special::bank) == nullptr)
      return refused(worded<"circle.bank.none", "There is no bank here.">());
    const Objection objection = check_storage(call.world);
    return objection ? refused(objection->why) : serve(call);
  });
}

Result tell_balance(const Call& call) {
  return call.reply(worded<"circle.bank.balance", "You have {amount} {@gold:amount} in the bank.">(
      career_of(call.actor).banked));
}

/// Of so much that can be moved. 0 if the words are no amount.
Gold amount_named(const Call& call, Gold most) {
  const std::string_view word = first_word(call.args).first;
  return means_all(word) ? most : parse_count(word, kMostGold).value_or(0);
}

Result deposit(const Call& call) {
  const Gold amount = amount_named(call, call.actor.amount());
  if (amount == 0) return wrong_usage();
  if (amount > call.actor.amount())
    return refused(
        worded<"circle.bank.short_in_purse", "You have only {amount} {@gold:amount}.">(call.actor.amount()));
  if (amount > kMostGold - career_of(call.actor).banked)
    return refused(worded<"circle.bank.full", "The bank cannot hold that much.">());
  edit_career(call.world, call.actor).banked += spend(call.world, call.actor, amount);
  return tell_balance(call);
}

Result withdraw(const Call& call) {
  const Gold banked = career_of(call.actor).banked;
  const Gold amount = amount_named(call, banked);
  if (amount == 0) return wrong_usage();
  if (amount > banked)
    return refused(
        worded<"circle.bank.short_in_bank", "You have only {amount} {@gold:amount} in the bank.">(banked));
  edit_career(call.world, call.actor).banked -= earn(call.world, call.actor, amount);
  return tell_balance(call);
}

/// They are kept in the room with the next number.
std::vector<Thing*> pets_for_sale(const Call& call) {
  const Place pen = room_at(call.world, {vnum_of(call.actor.place()).value + 1});
  return only(people_in(pen),
              [](const Thing& pet) { return pet.monster && table_of(*pet.monster) != nullptr; });
}

Gold price_of_pet(const Call& call, const Thing& pet) {
  return std::max(evaluate_for(call.world, rules_in(call.world).pet_price, pet), 0);
}

/// To scripts, the pet is both the ware and its keeper.
Objection objection_to_pet(const Call& call, Thing& pet) {
  const auto ware = std::make_shared<ItemDef>();
  ware->key = pet.monster->key;
  if (Objection objection = objection_of_scripts(call.world, Buy{call.actor, pet, ware})) return objection;
  if (!is_about(pet)) return no_longer_there();
  if (Objection objection = objection_of_scripts(call.world, Follow{pet, &call.actor})) return objection;
  return is_about(pet) && is_about(call.actor) ? Objection{} : no_longer_there();
}

bool is_pet_shop(const Call& call) {
  return facts_of(call.actor.place()).special == Special::pet_shop && call.actor.is_player();
}

Result dismiss_pets(const Call& call) {
  std::vector<Thing*> pets = pets_anywhere(call.world, call.actor);
  if (pets.empty()) return refused(worded<"circle.pets.none", "You have no pet.">());
  if (call.args.empty()) {
    for (const Thing* pet : pets)
      call.reply("  " + worded<"circle.pets.where", "{Pet}, in {room}">(name_of(*pet),
                                                                        title_of(pet->place()).chars));
    return call.reply(worded<"circle.pets.how_to_dismiss", "To let one go: {!dismiss} PET">());
  }
  if (!means_all(call.args)) {
    const Chosen chosen =
        choose(call.args, pets,
               {{wording<"circle.pets.not_yours", "You have no pet called {words|empty=that|{words}}.">}});
    if (!chosen) return refused(chosen.why_not);
    pets = {&chosen.one()};
  }
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  for (Thing* pet : pets) {
    call.reply(worded<"circle.pets.dismissed", "You let {pet:the} go.">(name_of(*pet)));
    release(call.world, *pet);
  }
  return took_turn();
}

}  // namespace

std::optional<Result> list_pets(const Call& call) {
  if (!is_pet_shop(call)) return std::nullopt;
  std::string text = worded<"circle.pets.heading", "Pets for sale:">();
  for (const Thing* pet : pets_for_sale(call))
    text += fmt::format("\n  {:<30}{}", name_of(*pet), price_column(price_of_pet(call, *pet)));
  return call.reply(std::move(text));
}

std::optional<Result> buy_pet(const Call& call) {
  constexpr std::size_t kLongestName = 20;
  if (!is_pet_shop(call)) return std::nullopt;
  const auto [kind, name] = first_word(call.args);
  if (kind.empty())
    return refused(worded<"circle.pets.hint", "To see the pets: {!list}. To have one: {!buy} PET [NAME]">());
  const Chosen chosen =
      choose(kind, pets_for_sale(call),
             {{wording<"circle.pets.no_such", "No {words|empty=such thing|{words}} is for sale.">}});
  if (!chosen) return refused(chosen.why_not);
  // The bytes past ASCII are the letters of other scripts.
  const auto may_be_letter = [](unsigned char byte) { return byte >= 0x80 || std::isalpha(byte) != 0; };
  const bool is_plain_name = name.size() <= kLongestName && std::ranges::all_of(name, may_be_letter);
  if (!is_plain_name) return refused(worded<"circle.pets.bad_name", "A pet's name is one short word.">());
  if (const Objection objection = objection_to_pet(call, chosen.one())) return refused(objection->why);
  const Gold price = price_of_pet(call, chosen.one());
  if (price > call.actor.amount())
    return refused(
        worded<"circle.pets.too_dear", "That one costs {price} {@gold:price}, and you have {purse}.">(
            price, call.actor.amount()));
  if (const int most = evaluate_for(call.world, rules_in(call.world).most_charmed, call.actor);
      std::ssize(pets_anywhere(call.world, call.actor)) >= most)
    return refused(
        worded<"circle.pets.too_many",
               "With your charisma you can keep only {most} {most|one=pet|pets}. To let one go: {!dismiss}">(
            most));
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);

  Thing* pet = load_monster(call.world, vnum_of(chosen.one()), call.actor.place());
  if (pet == nullptr) return refused(worded<"circle.pets.no_room", "There is no room here for it.">());
  spend(call.world, call.actor, price);
  spend(call.world, *pet, pet->amount());
  change_experience(call.world, *pet, -pet->monster->experience);
  if (!name.empty()) alter(call.world, *pet).aliases = fmt::format("{} {}", aliases_of(*pet), name);
  call.world.emit(Bought{call.actor.id, pet->id, glimpse_of(*pet), 1, price, true});
  show(call.world, {narration<"circle.pets.bought", "{Actor} {actor|you=buy|buys} {target} as a pet.">,
                    call.actor.id, pet->id});
  charm(call.world, *pet, call.actor);
  return took_turn();
}

std::vector<Command> service_commands() {
  return {
      bank_command("balance", "balance", "At a bank, see what you have in it.", tell_balance),
      bank_command("deposit", "deposit AMOUNT | all",
                   "Put {@gold} in the bank, where you keep it even if you die.", deposit),
      bank_command("withdraw", "withdraw AMOUNT | all", "Take {@gold} out of any bank.", withdraw),
      players_turn_command("dismiss", "dismiss [PET | all]", "List your pets, or let one go, wherever it is.",
                           dismiss_pets),
  };
}

}  // namespace riffle::world::circle
