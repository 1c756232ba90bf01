-- Each clan's gold is in a vault, and its members can see who last paid in and took out.
local register = require "register"
local words = require "words"

local treasury = {}

local MOST_ENTRIES = 10

--- For each clan's number, its last entries, each `{ uid, amount }`. A withdrawal is negative.
local ledgers = store "ledgers"

---@param clan Clan
---@return Vault
function treasury.vault(clan) return vault("treasury", clan.number) end

--- The gold of clans whose last member was deleted.
---@return Vault
function treasury.unclaimed() return vault("unclaimed") end

--- Moves all of a vault's gold. That cannot be refused, so an error has the handler undone if it is.
---@param from Vault
---@param to Character|Vault
function treasury.empty(from, to) assert(from:withdraw_gold(to, from.gold)) end

--- Takes a fee out of the game. If the player cannot pay, they are told why.
---@param player Creature
---@param price integer
---@return boolean?
function treasury.charge(player, price)
  if price == 0 then return true end
  if player.gold < price then return words.tell(player, "short", { price = price, purse = player.gold }) end
  local fees = vault("fees")
  local ok, why_not = fees:deposit_gold(player, price)
  if not ok then return player:tell(why_not) end
  return fees:burn_gold(price)
end

--- One member's deposits in a row are one entry, so that small ones cannot push a withdrawal out of sight.
---@param clan Clan
---@param player Creature
---@param amount integer
local function record(clan, player, amount)
  local entries = ledgers:get(clan.number) or {}
  local last = entries[#entries]
  if last and last.uid == player.uid and (last.amount > 0) == (amount > 0) then
    last.amount = last.amount + amount
  else
    table.insert(entries, { uid = player.uid, amount = amount })
  end
  if #entries > MOST_ENTRIES then table.remove(entries, 1) end
  ledgers:set(clan.number, entries)
end

--- The treasury is no way to save one's gold from a coming death, or to send it ahead out of a private adventure.
---@param player Creature
---@return boolean?
local function can_reach(player)
  if player.is_fighting then return words.tell(player, "fighting") end
  if player.place.zone.instance then return words.tell(player, "out_of_reach") end
  return true
end

--- The amount in "50", "50 gold" or "all". If there is none, the player is told.
---@param player Creature
---@param args string
---@param all integer
---@return integer?
local function amount_in(player, args, all)
  local first, rest = words.first(args)
  local amount = words.whole(first)
  if is_word("parser.all", first) and all > 0 then amount = all end
  local is_money = rest == "" or is_word("parser.coins", rest)
    or fold(rest) == fold(words.text("money", { count = amount or 0 }))
  if amount and is_money then return amount end
  words.tell(player, "bad_amount")
end

---@type Verb
function treasury.show(player, _, clan)
  words.tell(player, "treasury", { amount = treasury.vault(clan).gold })
  for _, entry in ipairs(ledgers:get(clan.number) or {}) do
    local slots = { name = words.name_of(entry.uid), amount = math.abs(entry.amount) }
    player:tell("  " .. words.text(entry.amount > 0 and "deposited" or "withdrew", slots))
  end
end

---@type Verb
function treasury.deposit(player, args, clan)
  local amount = can_reach(player) and amount_in(player, args, player.gold)
  if not amount then return end
  if player.gold < amount then return words.tell(player, "short", { price = amount, purse = player.gold }) end
  local ok, why_not = treasury.vault(clan):deposit_gold(player, amount)
  if not ok then return player:tell(why_not) end
  record(clan, player, amount)
  words.tell(player, "you_deposit", { amount = amount, total = treasury.vault(clan).gold })
end

---@type Verb
function treasury.withdraw(player, args, clan)
  local held = treasury.vault(clan)
  local amount = can_reach(player) and amount_in(player, args, held.gold)
  if not amount then return end
  if held.gold < amount then return words.tell(player, "treasury_short", { amount = held.gold }) end
  local ok, why_not = held:withdraw_gold(player, amount)
  if not ok then return player:tell(why_not) end
  record(clan, player, -amount)
  words.tell(player, "you_withdraw", { amount = amount, total = held.gold })
  register.announce(clan, "withdrew", { name = player.name, amount = amount })
end

--- For a clan that is ending.
---@param clan Clan
function treasury.close(clan)
  treasury.empty(treasury.vault(clan), world:character(clan.leader) or treasury.unclaimed())
  ledgers:set(clan.number, nil)
end

return treasury
