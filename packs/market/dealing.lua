-- The commands that list, buy, bid for and cancel lots. Each returns false to have its usage shown.
local access = require "access"
local browsing = require "browsing"
local lots = require "lots"
local parsing = require "parsing"
local words = require "words"

local dealing = {}

---@param player Creature
---@return boolean?
local function is_served(player) return access.can_deal(player) and access.is_at_market(player) end

--- The lot that a player names, if they can deal in it now. If not, they are told why.
---@param player Creature
---@param number integer
---@return Lot?
local function lot_to_deal_in(player, number)
  if not is_served(player) then return nil end
  local lot = lots.get(number)
  local is_open = lot and lot.ends > world.time and not lots.is_void(lot)
  if not is_open then return words.tell(player, "no_lot", { number = number }) end
  return lot
end

---@param player Creature
---@param args string
---@param is_auction boolean
---@param seconds integer
local function put_up(player, args, is_auction, seconds)
  local goods, price = parsing.priced(args)
  if goods == "" or not price then return words.tell(player, is_auction and "how_to_auction" or "how_to_sell") end
  if not is_served(player) then return end
  if #lots.of(player.uid, "sells") >= options.lots_per_player then
    return words.tell(player, "too_many_lots", { count = options.lots_per_player })
  end
  local thing, count = parsing.carried(player, goods)
  if not thing then return end
  if count and count < thing.amount then thing = thing:split(count) end

  local lot, why_not = lots.open(player, thing, { price = price, is_auction = is_auction, seconds = seconds })
  if not lot then return player:tell(why_not) end
  words.tell(player, is_auction and "auctioned" or "listed", {
    item = words.with_contents(lots.item_of(lot)), number = lot.number, price = price, time = words.time(seconds),
  })
  if options.fee > 0 then words.tell(player, "fee", { percent = options.fee }) end
  browsing.refresh(player)
end

---@param player Creature
---@param args string Such as "blade for 50".
function dealing.sell(player, args) put_up(player, args, false, options.listing_hours * 3600) end

---@param player Creature
---@param args string Such as "blade 10 2h".
function dealing.auction(player, args)
  local rest, seconds = parsing.timed(args)
  local longest = options.longest_auction_hours * 3600
  if seconds and seconds > longest then return words.tell(player, "too_long", { time = words.time(longest) }) end
  put_up(player, rest, true, seconds or math.min(options.auction_minutes * 60, longest))
end

---@param player Creature
---@param args string A lot's number.
function dealing.buy(player, args)
  local number = parsing.whole(args)
  if not number then
    browsing.find(player, args)
    return words.tell(player, "how_to_buy")
  end
  local lot = lot_to_deal_in(player, number)
  if not lot then return end
  if lot.seller == player.uid then return words.tell(player, "own_lot", { number = number }) end
  if lot.is_auction then return words.tell(player, "is_auction", { number = number, price = lots.least_bid(lot) }) end
  if not access.can_pay(player, lot.price) then return end
  local thing = lots.item_of(lot)
  if not player:can_carry(thing) then return words.tell(player, "too_heavy", { item = thing }) end

  local ok, why_not = lots.vault(number):deposit_gold(player, lot.price)
  if not ok then return player:tell(why_not) end
  words.tell(player, "bought", { item = thing, price = lot.price, seller = words.name_of(lot.seller) })
  lots.settle(lot, player.uid)
  browsing.refresh(player)
end

---@param player Creature
---@param args string A lot's number, and an amount.
function dealing.bid(player, args)
  local first, rest = parsing.first_word(args)
  local number, amount = parsing.whole(first), parsing.gold(rest)
  if not number or not amount then return words.tell(player, "how_to_bid") end
  local lot = lot_to_deal_in(player, number)
  if not lot then return end
  if lot.seller == player.uid then return words.tell(player, "own_lot", { number = number }) end
  if not lot.is_auction then return words.tell(player, "not_auction", { number = number, price = lot.price }) end
  if amount < lots.least_bid(lot) then return words.tell(player, "low_bid", { price = lots.least_bid(lot) }) end
  local owed = amount
  if lot.bidder == player.uid then owed = amount - lot.price end
  if not access.can_pay(player, owed) then return end

  local ok, why_not = lots.vault(number):deposit_gold(player, owed)
  if not ok then return player:tell(why_not) end
  lots.take_bid(lot, player.uid, amount)
  words.tell(player, "bid", { item = lots.item_of(lot), price = amount, time = words.time(lot.ends - world.time) })
  browsing.refresh(player)
end

---@param player Creature
---@param args string A lot's number.
---@return boolean?
function dealing.cancel(player, args)
  local number = parsing.whole(args)
  if not number then return false end
  local lot = lot_to_deal_in(player, number)
  if not lot then return end
  if lot.seller ~= player.uid then return words.tell(player, "not_yours", { number = number }) end
  if lot.bidder then return words.tell(player, "has_bid") end
  words.tell(player, "cancelled", { item = lots.item_of(lot) })
  lots.withdraw(lot)
  browsing.refresh(player)
end

return dealing
