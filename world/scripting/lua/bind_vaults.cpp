#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "world/content/documents/encoding.hpp"
#include "world/engine/rules/vaulting.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/vaults.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/picking.hpp"
#include "world/scripting/lua/undoing.hpp"
#include "world/scripting/lua/vault_access.hpp"
#include "world/scripting/lua/vault_moves.hpp"

// Vaults, and what is sent to characters who may be away.

namespace riffle::world {
namespace {

constexpr std::size_t kLongestVaultKey = 100;

std::string vault_key_at(const ScriptCall& call, int argument) {
  if (lua_type(call.thread, argument) == LUA_TNUMBER)
    return std::to_string(call.whole(argument, LUA_MININTEGER, LUA_MAXINTEGER));
  const std::string_view key = lua_type(call.thread, argument) == LUA_TSTRING ? call.raw_text(argument) : "";
  if (key.empty() || key.size() > kLongestVaultKey || printable(key) != key)
    call.refuse(argument,
                fmt::format("a key that is a whole number, or a line of 1 to {} bytes", kLongestVaultKey));
  return std::string{key};
}

int vault_named(ScriptCall& call) {
  auto [zone, name] = call.zoned_name(1);
  // A key that is nil by mistake must not open a vault that everyone shares.
  if (!lua_isnone(call.thread, 2)) name += "/" + vault_key_at(call, 2);
  return give_vault(call, vault_address(zone, name));
}

Thing& item_for_vault(const ScriptCall& call, int argument) {
  const std::optional<Handle> given = handle_at(call.thread, argument);
  if (!given || given->kind != HandleKind::item) call.refuse(argument, "an item");
  return call.thing(argument);
}

Recipient recipient_at(const ScriptCall& call, int argument) {
  const HandleKind kind = handle_at(call.thread, argument).value_or(Handle{}).kind;
  if (kind == HandleKind::vault) return ToVault{vault_at(call, argument)};
  if (kind == HandleKind::character) return ToCharacter{&call.character(argument)};
  if (kind != HandleKind::creature) call.refuse(argument, "a creature, a character or a vault");
  return ToCreature{&call.creature(argument)};
}

int give_vault_verdict(const ScriptCall& call, const Objection& objection) {
  call.give_truth(!objection);
  return objection ? 1 + call.give_text(objection->why) : 1;
}

int items_in_vault(ScriptCall& call) {
  const Thing* vault = call.world().vaults.find(vault_at(call, 1));
  std::vector<Thing*> items =
      items_among(call, vault != nullptr ? vault->contents() : std::vector<Thing*>{}, 2);
  // No other order outlasts a restart.
  std::ranges::sort(items, {}, &Thing::serial);
  return call.give_all(items);
}

int count_items_in_vault(ScriptCall& call) {
  const Thing* vault = call.world().vaults.find(vault_at(call, 1));
  return call.give_number(vault != nullptr ? std::ssize(vault->contents()) : 0);
}

int deposit_item(ScriptCall& call) {
  const Recipient to = ToVault{vault_at(call, 1)};
  return give_vault_verdict(call, send_item_to(call, item_for_vault(call, 2), to));
}

int withdraw_item(ScriptCall& call) {
  const std::string address = vault_at(call, 1);
  Thing& item = item_for_vault(call, 2);
  const Recipient to = recipient_at(call, 3);
  if (vault_holding(item) != address) return give_vault_verdict(call, no_longer_there());
  return give_vault_verdict(call, send_item_to(call, item, to));
}

int deposit_coins(ScriptCall& call) {
  const std::string address = vault_at(call, 1);
  Thing& payer = call.creature(2);
  return give_vault_verdict(call, deposit_gold_in(call, address, payer, call.whole(3, 0, kMostGold)));
}

int withdraw_coins(ScriptCall& call) {
  const std::string address = vault_at(call, 1);
  const Recipient to = recipient_at(call, 2);
  return give_vault_verdict(call, withdraw_gold_from(call, address, to, call.whole(3, 0, kMostGold)));
}

int burn_coins(ScriptCall& call) {
  const std::string address = vault_at(call, 1);
  return give_vault_verdict(call, burn_gold_in(call, address, call.whole(2, 0, kMostGold)));
}

int pay_character(ScriptCall& call) {
  Thing& player = call.character();
  return give_vault_verdict(call, pay_new_gold(call, player, call.amount(2)));
}

int send_to_character(ScriptCall& call) {
  const Recipient to = ToCharacter{&call.character()};
  return give_vault_verdict(call, send_item_to(call, item_for_vault(call, 2), to));
}

/// A part may go beyond the usual limit, so that one whose hands are full can still part with some of a
/// bundle.
void check_room_for_part(const World& world, const Thing& bundle) {
  const Thing* holder = bundle.holder();
  const bool lies_in_vault = holder != nullptr && is_vault(*holder);
  const int limit = lies_in_vault ? world.settings.scripts.vault_items : world.settings.items_in_place;
  const std::size_t beside = holder != nullptr ? holder->contents().size()
                                               : bundle.place().level->things.at(bundle.place().spot).size();
  if (std::cmp_greater_equal(beside, 2 * std::int64_t{limit}))
    throw ScriptError(fmt::format("there is no room for another part beside that bundle (limits.{})",
                                  lies_in_vault ? "vault_items" : "items_in_place"));
}

int split_bundle(ScriptCall& call) {
  World& world = call.world();
  Thing& whole = call.thing();
  const std::int64_t count = call.whole(2, 1, std::max<std::int64_t>(whole.amount(), 1));
  if (count >= whole.amount()) return call.give(&whole);
  check_room_for_part(world, whole);

  Thing& part = split_off(world, whole, count);
  relocate_through_barriers(
      world, part, whole.holder() != nullptr ? Destination{whole.holder()} : Destination{whole.place()});
  if (whole.state->expires) expire_after(world, part, *whole.state->expires - world.now);
  mark_for_presenting(world, outermost(whole));
  call.journal().note({change::Split{ref_to(part), ref_to(whole)}});
  return call.give(&part);
}

int can_carry_item(ScriptCall& call) {
  const Thing& creature = call.creature();
  const Thing& item = item_for_vault(call, 2);
  if (item.holder() == &creature) return call.give_truth(true);
  return call.give_truth(item.is_portable() && !check_carrying(call.world(), creature, item));
}

}  // namespace

std::vector<Member> vault_members() {
  using Form = Member::Form;
  constexpr HandleKinds kVaults{HandleKind::vault};
  constexpr HandleKinds kCharacters{HandleKind::character};
  constexpr HandleKinds kItems{HandleKind::item};
  // These are all `taking`, because a refused one gives nothing. Each notes for itself when it has given.
  return {
      {{},
       Form::query,
       "vault",
       "name: string, key?: string|integer",
       "Vault",
       "One that holds items and gold out of the world, for this zone, or as `zone:name` for another. Each "
       "key names a "
       "vault of its own.",
       vault_named},
      {kVaults, Form::property, "gold", "", "integer", "That it holds.",
       [](ScriptCall& call) { return call.give_number(gold_in_vault(call.world(), vault_at(call, 1))); }},
      {kVaults, Form::property, "count", "", "integer", "Of its items. A bag or a bundle is one.",
       count_items_in_vault},
      {kVaults, Form::query, "items", "id?: ItemId", "Item[]",
       "All of them, or those of one kind, in the order in which they were made.", items_in_vault},
      {kVaults, Form::taking, "deposit", "item: Item", "boolean, string?",
       "Takes it out of the world, with all that is in it. A refusal gives false, and a sentence for the "
       "player.",
       deposit_item},
      {kVaults, Form::taking, "deposit_gold", "from: Creature, amount: integer", "boolean, string?",
       "Takes all of that from their purse, or else none.", deposit_coins},
      {kVaults, Form::taking, "withdraw", "item: Item, to: Creature|Character|Vault", "boolean, string?",
       "A creature has to be able to carry it, and is told nothing. For a saved character it waits if need "
       "be, and they are told.",
       withdraw_item},
      {kVaults, Form::taking, "withdraw_gold", "to: Creature|Character|Vault, amount: integer",
       "boolean, string?", "Pays out all of that, or else none.", withdraw_coins},
      {kVaults, Form::taking, "burn_gold", "amount: integer", "boolean, string?",
       "Destroys all of that, as a fee, or else none.", burn_coins},
      {kCharacters, Form::taking, "pay", "amount: Amount", "boolean, string?",
       "Delivers new gold, now or when they can have it. It is refused to a guest, and to a handler that a "
       "guest set "
       "off, or that runs in a run or a closed zone.",
       pay_character},
      {kCharacters, Form::taking, "send_item", "item: Item", "boolean, string?",
       "Delivers it, now or when they can have it. It refuses what a vault would.", send_to_character},
      {kItems, Form::property, "vault", "", "Vault?", "The one in which it lies.",
       [](ScriptCall& call) { return give_vault(call, vault_holding(call.thing())); }},
      {kItems, Form::taking, "split", "count: integer", "Item",
       "So many of a bundle, as an item of their own beside the rest. For all of it, the item itself.",
       split_bundle},
      {{HandleKind::creature},
       Form::query,
       "can_carry",
       "item: Item",
       "boolean",
       "Whether it has the strength and the room for that.",
       can_carry_item},
  };
}

}  // namespace riffle::world
