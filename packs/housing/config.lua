-- The game's kinds of house, furniture and streets: the pack's own, with the options laid over them.
local checks = require "riffle/checks"
local words = require "words"

---@class HouseKind
---@field id string
---@field name string
---@field description string
---@field price integer
---@field storeys integer
---@field storage integer How many items its storage takes.

---@class Furniture
---@field id string
---@field item string
---@field price integer

---@class Street
---@field at string The id of its room.
---@field kinds HouseKind[] What is for sale there, the cheapest first.

local config = {}

local price = checks.whole(0, 1000000000)

local stock_kinds = {
  room = { price = 0, storeys = 1, storage = 10 },
  cottage = { price = 100, storeys = 2, storage = 50 },
  manor = { price = 1000, storeys = 4, storage = 200 },
}
for id, kind in pairs(stock_kinds) do
  kind.name = words.text("kind." .. id .. ".name")
  kind.description = words.text("kind." .. id .. ".description")
end

local stock_furniture = {
  bed = { item = "bed", price = 20 },
  chair = { item = "chair", price = 2 },
  chest = { item = "chest", price = 15 },
  rug = { item = "rug", price = 5 },
  table = { item = "table", price = 8 },
}

---@generic T: { price: integer }
---@param by_id table<string, T>
---@return T[]
local function cheapest_first(by_id)
  local list = {}
  for _, entry in pairs(by_id) do list[#list + 1] = entry end
  table.sort(list, function(one, other) return one.price < other.price end)
  return list
end

---@type table<string, HouseKind>
local kinds = checks.entries("kinds", options.stock and stock_kinds or {}, checks.record({
  name = checks.text,
  description = checks.text,
  price = price,
  storeys = checks.whole(1, 10),
  storage = checks.whole(0, 1000),
}, { "price" }))
for id, kind in pairs(kinds) do
  kind.name = kind.name or id
  kind.description = kind.description or words.text "kind.plain"
  kind.storeys = kind.storeys or 1
  kind.storage = kind.storage or 10
end
local all_kinds = cheapest_first(kinds)
if #all_kinds == 0 then checks.refuse("kinds", "there must be at least one kind of house") end

---@type Furniture[]
config.furniture = cheapest_first(checks.entries("furniture", options.stock and stock_furniture or {},
  checks.record({ item = checks.item, price = price }, { "item", "price" })))

---@type Check
local function kind_named(value, path)
  return kinds[value] or checks.refuse(path, ('there is no kind "%s"'):format(value))
end

config.has_own_lane = next(options.streets) == nil

---@type Street[]
config.streets = checks.list_of(checks.record({ at = checks.room, kinds = checks.list_of(kind_named) }, { "at" }))(
  config.has_own_lane and { { at = "lane" } } or options.streets, "streets")

---@type table<string, Street> By the id of its room.
config.street_at = {}
for _, street in ipairs(config.streets) do
  street.kinds = street.kinds and cheapest_first(street.kinds) or all_kinds
  config.street_at[street.at] = street
end

--- A house outlives its kind and its street. If the game has dropped its kind, it passes for the cheapest.
---@param deed Deed
---@return HouseKind
function config.kind_of(deed)
  return kinds[deed.kind] or all_kinds[1]
end

--- If the game has dropped its street, it stands in the first.
---@param deed Deed
---@return Place
function config.street_of(deed)
  return world:place((config.street_at[deed.street] or config.streets[1]).at)
end

return config
