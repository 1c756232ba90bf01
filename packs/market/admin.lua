-- The command `marketadmin`: the market's books, what deleted characters left, and taking a lot down.
local books = require "books"
local lots = require "lots"
local parsing = require "parsing"
local words = require "words"

local admin = {}

local MOST_AT_ONCE = 10

---@param player Creature
local function report(player)
  local goods, count = books.unclaimed_goods(MOST_AT_ONCE)
  words.tell(player, "admin.books", {
    lots = lots.count(), fees = books.total("fees"), took = books.total("shops_took"), paid = books.total("shops_paid"),
  })
  words.tell(player, "admin.unclaimed", { amount = books.unclaimed_gold().gold, count = count })
  for _, each in ipairs(goods) do
    for _, thing in ipairs(vault(each.name, each.key):items()) do player:tell("  " .. thing.name) end
  end
end

---@param player Creature
---@param number integer
local function take_down(player, number)
  local lot = lots.get(number)
  if not lot then return words.tell(player, "no_lot", { number = number }) end
  local slots = { item = lots.item_of(lot), number = number }
  words.tell(player, "admin.taken_down", slots)
  words.notify(lot.seller, "admin.taken_down", slots)
  if lot.bidder then words.notify(lot.bidder, "admin.taken_down", slots) end
  lots.withdraw(lot)
end

---@param player Creature
---@param args string
---@return boolean?
function admin.run(player, args)
  local verb, rest = parsing.first_word(args)
  local number = parsing.whole(rest)
  if verb == "cancel" and number then return take_down(player, number) end
  if args == "claim" then
    books.claim(player.uid, MOST_AT_ONCE)
  elseif args ~= "" then
    return false
  end
  report(player)
end

return admin
