-- The lots on the market. Each has a vault, which holds its item and the highest bid.
local books = require "books"
local deadlines = require "deadlines"
local words = require "words"

local lots = {}

---@class Lot
---@field number integer Never used again, so a buyer cannot be handed another lot than the one they saw.
---@field seller string A uid.
---@field name string Its item's name when it was listed, folded for searches.
---@field price integer The fixed price, the opening bid, or the highest bid.
---@field is_auction boolean
---@field bidder? string The uid of whoever has bid most.
---@field ends number

local rows = store "lots"
--- For each character, a row "UID sells NUMBER" or "UID bids NUMBER" for each lot that they have a stake in.
local stakes = store "stakes"

---@param uid string
---@param stake "sells"|"bids"
---@param number integer
---@return string
local function stake_key(uid, stake, number) return ("%s %s %012d"):format(uid, stake, number) end

---@param number integer
---@return Vault
function lots.vault(number) return vault("lot", number) end

--- Whether its item is gone, as when another script has destroyed it. Such a lot cannot be sold.
---@param lot Lot
---@return boolean
function lots.is_void(lot) return lots.vault(lot.number).count == 0 end

--- Or for a void lot, the name that its item had.
---@param lot Lot
---@return Item|string
function lots.item_of(lot) return lots.vault(lot.number):items()[1] or lot.name end

---@param number integer
---@return Lot?
function lots.get(number) return rows:get(number) end

---@return integer
function lots.count() return rows.count end

--- Lots from that number down.
---@param highest? integer
---@param most integer
---@return Lot[]
function lots.newest(highest, most)
  local found = {}
  for position, row in ipairs(rows:range { to = highest, reverse = true, limit = most }) do
    found[position] = row.value
  end
  return found
end

--- The lots that a character sells, or in which theirs is the highest bid.
---@param uid string
---@param stake "sells"|"bids"
---@return Lot[]
function lots.of(uid, stake)
  local found = {}
  for position, row in ipairs(stakes:range { prefix = uid .. " " .. stake .. " ", limit = 50 }) do
    found[position] = rows:get(row.value)
  end
  return found
end

---@param lot Lot
---@return integer
function lots.least_bid(lot)
  if not lot.bidder then return lot.price end
  return lot.price + math.max((lot.price * options.least_raise + 99) // 100, 1)
end

---@param lot Lot
local function save(lot)
  rows:set(lot.number, lot)
  deadlines.set("lot", lot.number, lot.ends)
end

--- Takes the item from its seller, and puts it on the market.
---@param seller Creature
---@param thing Item
---@param terms { price: integer, is_auction: boolean, seconds: integer }
---@return Lot?
---@return string? why_not
function lots.open(seller, thing, terms)
  local name = fold(thing.name)
  local ok, why_not = lots.vault(books.coming_number("lot")):deposit(thing)
  if not ok then return nil, why_not end
  local lot = {
    number = books.next_number("lot"),
    seller = seller.uid,
    name = name,
    price = terms.price,
    is_auction = terms.is_auction,
    ends = world.time + terms.seconds,
  }
  stakes:set(stake_key(lot.seller, "sells", lot.number), lot.number)
  save(lot)
  return lot
end

---@param lot Lot
local function forget(lot)
  rows:set(lot.number, nil)
  stakes:set(stake_key(lot.seller, "sells", lot.number), nil)
  if lot.bidder then stakes:set(stake_key(lot.bidder, "bids", lot.number), nil) end
  deadlines.clear("lot", lot.number)
end

--- Records a bid whose gold is in the lot's vault, and gives the last bidder theirs back.
---@param lot Lot
---@param uid string
---@param amount integer
function lots.take_bid(lot, uid, amount)
  if lot.bidder and lot.bidder ~= uid then
    words.notify(lot.bidder, "outbid", { item = lots.item_of(lot), number = lot.number, price = amount })
    books.pay(lots.vault(lot.number), lot.bidder, lot.price)
    stakes:set(stake_key(lot.bidder, "bids", lot.number), nil)
  end
  lot.bidder, lot.price = uid, amount
  lot.ends = math.max(lot.ends, world.time + options.last_call_seconds)
  stakes:set(stake_key(uid, "bids", lot.number), lot.number)
  save(lot)
end

--- Completes a sale whose price is in the lot's vault.
---@param lot Lot
---@param buyer string A uid.
function lots.settle(lot, buyer)
  local held, fee = lots.vault(lot.number), lot.price * options.fee // 100
  words.notify(lot.seller, "sold", {
    item = lots.item_of(lot), buyer = words.name_of(buyer), price = lot.price, fee = fee,
  })
  if fee > 0 then books.must(held:burn_gold(fee)) end
  books.count("fees", fee)
  books.pay(held, lot.seller, lot.price - fee)
  books.send_goods("lot", lot.number, buyer)
  forget(lot)
end

--- Gives the seller the item back, and the highest bidder their gold.
---@param lot Lot
function lots.withdraw(lot)
  if lot.bidder then books.pay(lots.vault(lot.number), lot.bidder, lot.price) end
  books.send_goods("lot", lot.number, lot.seller)
  forget(lot)
end

deadlines.on("lot", function(number)
  local lot = rows:get(math.tointeger(tonumber(number)))
  local slots = { item = lots.item_of(lot), number = lot.number, price = lot.price }
  if lots.is_void(lot) then
    lots.withdraw(lot)
  elseif lot.bidder then
    words.notify(lot.bidder, "won", slots)
    lots.settle(lot, lot.bidder)
  else
    words.notify(lot.seller, "unsold", slots)
    lots.withdraw(lot)
  end
end)

return lots
