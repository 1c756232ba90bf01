-- The game's recipes, stations, veins and wear: the pack's own, with the options laid over them.
local checks = require "riffle/checks"
local all_stock = require "stock"

---@class Station
---@field id string
---@field name string?
---@field items string[]?
---@field rooms string[]?

--- What a recipe or a repair takes.
---@class Cost
---@field needs table<string, integer>? How many of each item.
---@field station string?
---@field tool string?
---@field gold integer?

---@class Recipe: Cost
---@field id string
---@field makes string
---@field name string?
---@field count integer?
---@field level integer?
---@field flag string?
---@field experience integer?

---@class Vein
---@field id string
---@field item string
---@field gives string
---@field count integer
---@field regrows integer
---@field tool string?
---@field experience integer?

---@class Wear: Cost
---@field item string?
---@field lasts integer

local config = {}

local stock = options.stock and all_stock or { stations = {}, recipes = {}, veins = {}, wear = {} }
local amount = checks.whole(0, 1000000000)

---@type Check
local function needs(value, path)
  if type(value) ~= "table" then checks.refuse(path, 'this must be a table such as { "crafting:wood" = 2 }') end
  local counts = {}
  for id, count in pairs(value) do counts[checks.item(id, path)] = checks.whole(1, 1000)(count, path) end
  return counts
end

---@type Check
local function station(value, path)
  if not config.stations[value] then checks.refuse(path, ('there is no station "%s"'):format(value)) end
  return value
end

---@type table<string, Station>
config.stations = checks.entries("stations", stock.stations, checks.record({
  name = checks.text,
  items = checks.list_of(checks.item),
  rooms = checks.list_of(checks.room),
}, {}))

---@type table<string, Recipe>
config.recipes = checks.entries("recipes", stock.recipes, checks.record({
  makes = checks.item,
  name = checks.text,
  count = checks.whole(1, 100),
  needs = needs,
  station = station,
  tool = checks.item,
  gold = amount,
  level = checks.whole(1, 1000),
  flag = checks.text,
  experience = amount,
}, { "makes", "needs" }))

---@type table<string, Vein>
config.veins = checks.entries("veins", stock.veins, checks.record({
  item = checks.item,
  gives = checks.item,
  count = checks.whole(1, 1000000),
  regrows = checks.whole(1, 1000000000),
  tool = checks.item,
  experience = amount,
}, { "item", "gives", "count", "regrows" }))

local wear_keys = { lasts = checks.whole(1, 1000000), needs = needs, station = station, gold = amount }

---@type Wear?
config.other_gear = next(options.other_gear) and checks.record(wear_keys, { "lasts" })(options.other_gear, "other_gear")

wear_keys.item = checks.item

---@type table<string, Wear> By the id of the item.
config.wear = {}
for _, wear in pairs(checks.entries("wear", stock.wear, checks.record(wear_keys, { "item", "lasts" }))) do
  config.wear[wear.item] = wear
end

return config
