-- The trades that are under way. What each side offers lies in a vault, so it cannot be used or swapped meanwhile.
local access = require "access"
local books = require "books"
local deadlines = require "deadlines"
local words = require "words"

local trades = {}

--- How often it is seen to that both sides are still there, in seconds.
local CHECK_EVERY = 2

---@class Side
---@field uid string
---@field offer integer The key of its vault.
---@field is_confirmed boolean
---@field changed? number When its offer last changed.

---@class Trade
---@field [1] Side
---@field [2] Side
---@field touched number

--- By the uid of the first side.
local rows = store "trades"
--- For the uid of each side, that of the first.
local traders = store "traders"

---@param side Side
---@return Vault
function trades.vault(side) return vault("offer", side.offer) end

--- Nil if they have left the game.
---@param side Side
---@return Creature?
function trades.player(side)
  local character = world:character(side.uid)
  return character and character.player
end

--- The trade that a character is in, their side of it, and the other side.
---@param uid string
---@return Trade?
---@return Side
---@return Side
function trades.of(uid)
  local first = traders:get(uid)
  if not first then return nil end
  local trade = rows:get(first)
  if first == uid then return trade, trade[1], trade[2] end
  return trade, trade[2], trade[1]
end

---@param trade Trade
function trades.save(trade)
  trade.touched = world.time
  rows:set(trade[1].uid, trade)
end

---@param one Creature
---@param other Creature
---@return Trade
function trades.open(one, other)
  local trade = {}
  for position, player in ipairs { one, other } do
    trade[position] = { uid = player.uid, offer = books.next_number("offer"), is_confirmed = false }
    traders:set(player.uid, one.uid)
  end
  trades.save(trade)
  deadlines.set("trade", one.uid, world.time + CHECK_EVERY)
  return trade
end

--- Any change to an offer withdraws both confirmations.
---@param trade Trade
---@param side Side
---@return boolean had_confirmation
function trades.note_change(trade, side)
  local had_confirmation = trade[1].is_confirmed or trade[2].is_confirmed
  trade[1].is_confirmed, trade[2].is_confirmed = false, false
  side.changed = world.time
  trades.save(trade)
  return had_confirmation
end

--- Tells both sides, and ends the trade. Each offer goes to the other side, or else back to its own.
---@param trade Trade
---@param is_exchanged boolean
---@param id string The sentence that says why.
---@param slots? table
function trades.close(trade, is_exchanged, id, slots)
  for _, side in ipairs(trade) do
    local player = trades.player(side)
    if player then
      words.tell(player, id, slots)
      player:panel("trade", nil)
    end
    traders:set(side.uid, nil)
  end
  for position, side in ipairs(trade) do
    local receiver = is_exchanged and trade[3 - position] or side
    books.send_goods("offer", side.offer, receiver.uid)
    books.pay(trades.vault(side), receiver.uid, trades.vault(side).gold)
  end
  rows:set(trade[1].uid, nil)
  deadlines.clear("trade", trade[1].uid)
end

--- Calls a trade off if its sides have parted.
---@param trade Trade
---@return boolean goes_on
function trades.check(trade)
  local one, other = trades.player(trade[1]), trades.player(trade[2])
  if one and other and access.are_together(one, other) and not access.is_cut_off(one) then return true end
  trades.close(trade, false, "trade.parted")
  return false
end

deadlines.on("trade", function(uid)
  local trade = rows:get(uid)
  if not trades.check(trade) then return end
  if world.time - trade.touched >= options.trade_minutes * 60 then return trades.close(trade, false, "trade.idle") end
  deadlines.set("trade", uid, world.time + CHECK_EVERY)
end)

return trades
