-- The shops that the options describe, their stock, and their prices.
local shops = {}

--- A shop prices used goods as if this were its usual stock of each kind.
local USUAL_OF_USED = 4
local SHELF_SIZE = 30
local MOST_WARES = 30
local MOST_STOCK = 1000

---@class Shop
---@field id string "stall", or its keeper's id.
---@field keeper? Definition
---@field wares table<string, { kind: Definition, usual: integer }> Its new goods, by id.
---@field buys_used boolean

---@class Stock
---@field counts table<string, integer> Of its new goods. A bundle counts as one.
---@field at number When it last moved by itself.

local stocks = store "stocks"

---@param name string The option, for an error.
---@param written any
---@return table
local function wares_in(name, written)
  if type(written) ~= "table" or #written > 0 then
    error(('[packs.market] %s must be a table such as { "gear:torch" = 10 }'):format(name), 0)
  end
  local wares, count = {}, 0
  for id, usual in pairs(written) do
    if math.type(usual) ~= "integer" or usual < 1 or usual > MOST_STOCK then
      error(('[packs.market] %s."%s" must be a whole number from 1 to %d'):format(name, id, MOST_STOCK), 0)
    end
    local kind = item(id)
    wares[kind.id] = { kind = kind, usual = usual }
    count = count + 1
  end
  if count > MOST_WARES then error(("[packs.market] %s has more than %d kinds"):format(name, MOST_WARES), 0) end
  return wares
end

---@param id string
---@param written any
---@return Shop
local function kept_shop(id, written)
  local name = ('shops."%s"'):format(id)
  if type(written) ~= "table" then error(("[packs.market] %s must be a table"):format(name), 0) end
  for key in pairs(written) do
    if key ~= "wares" and key ~= "used" then
      error(('[packs.market] %s has no key "%s"; its keys are "wares" and "used"'):format(name, key), 0)
    end
  end
  if written.used ~= nil and type(written.used) ~= "boolean" then
    error(("[packs.market] %s.used must be true or false"):format(name), 0)
  end
  local keeper = monster(id)
  local wares = wares_in(name .. ".wares", written.wares or {})
  return { id = keeper.id, keeper = keeper, wares = wares, buys_used = written.used == true }
end

---@type Shop[]
shops.kept = {}
for id, written in pairs(options.shops) do table.insert(shops.kept, kept_shop(id, written)) end

---@type Shop?
shops.stall = nil
if options.stall then
  shops.stall = { id = "stall", wares = wares_in("stall_wares", options.stall_wares), buys_used = true }
end

--- The vault of a shop's used goods, which are the very items that players sold.
---@param shop Shop
---@return Vault
function shops.shelf(shop) return vault("shelf", shop.id) end

--- When the shelf is overfull, the oldest goods are sold out of town.
---@param shop Shop
function shops.trim_shelf(shop)
  local things = shops.shelf(shop):items()
  for position = 1, #things - SHELF_SIZE do things[position]:destroy() end
end

---@param shop Shop
---@param stock Stock
function shops.save(shop, stock) stocks:set(shop.id, stock) end

--- A shop's stock now. It catches up on the time since anyone looked, so a shop costs nothing while it is left alone.
---@param shop Shop
---@return Stock
function shops.stock(shop)
  local saved = stocks:get(shop.id) or { counts = {}, at = world.time }
  local interval = options.restock_minutes * 60
  local steps = math.floor((world.time - saved.at) / interval)
  local stock = { counts = {}, at = saved.at + steps * interval }
  for id, ware in pairs(shop.wares) do
    local count = saved.counts[id] or ware.usual
    stock.counts[id] = math.max(count - steps, math.min(count + steps, ware.usual))
  end
  if steps > 0 then
    local things = shops.shelf(shop):items()
    for position = 1, math.min(steps, #things) do things[position]:destroy() end
    shops.save(shop, stock)
  end
  return stock
end

---@param thing Item
---@return integer
local function bundles_in(thing)
  if thing.stack == 0 then return 1 end
  return (thing.amount + thing.stack - 1) // thing.stack
end

--- How many of a kind the shop has, and how many it likes to have.
---@param shop Shop
---@param stock Stock
---@param id string
---@param shelved Item[] What is on its shelf.
---@return integer count
---@return integer usual
function shops.supply(shop, stock, id, shelved)
  local count = stock.counts[id] or 0
  for _, thing in ipairs(shelved) do
    if thing.id == id then count = count + bundles_in(thing) end
  end
  return count, shop.wares[id] and shop.wares[id].usual or USUAL_OF_USED
end

-- Both prices follow the room that is left until the shop has twice its usual stock. What it asks is always above the
-- most that any shop of the game pays, and what it pays is never above the least that one asks. So nothing can be
-- carried between it and another shop at a gain.

--- What a shop asks for one of the `count` that it has.
---@param ware Item|Definition
---@param worth integer
---@param count integer
---@param usual integer
---@return integer
function shops.asking_price(ware, worth, count, usual)
  local _, most_paid = ware:shop_rates()
  local room_left, scale = math.max(2 * usual - count + 1, 0), 200 * usual
  local markup = (worth * (options.highest_price - 100) * room_left + scale - 1) // scale
  return math.max(worth + markup, worth * most_paid // 100 + 1)
end

--- What a shop pays for one more than the `count` that it has. 0 if it wants no more.
---@param ware Item
---@param worth integer
---@param count integer
---@param usual integer
---@return integer
function shops.offered_price(ware, worth, count, usual)
  local least_asked = ware:shop_rates()
  return worth * math.min(options.highest_offer, least_asked) * math.max(2 * usual - count, 0) // (200 * usual)
end

return shops
