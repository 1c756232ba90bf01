-- The game's lifts, ships, mounts and stables: the pack's own, with the options laid over them.
local checks = require "riffle/checks"
local words = require "riffle/words"

---@class Route
---@field id string
---@field kind "lift"|"ship" It is also the pattern of its room.
---@field stops string[] The ids of rooms.
---@field name string
---@field description string?
---@field exit string The name of the way aboard.
---@field fare integer
---@field travel integer Seconds from one stop to the next.
---@field wait integer Seconds at a stop.

---@class Mount
---@field id string
---@field item string
---@field price integer? With none, it is not for sale.
---@field gallop integer The most rooms of one gallop.

local config = {}

local stock = { lifts = {}, ships = {}, mounts = {}, stables = {} }
if options.stock then
  stock.lifts.lift = { stops = { "isle", "loft", "lantern" }, exit = words.first "lift.exit" }
  stock.ships.ferry = { stops = { "quay", "isle" }, name = words.text "ferry.name", exit = words.first "ferry.exit" }
  stock.mounts.pony = { item = "pony", price = 10, gallop = 3 }
  stock.mounts.horse = { item = "horse", price = 150, gallop = 8 }
  stock.stables = { "vehicles:quay", "vehicles:farm" }
end

local USUAL_TIMES = { lift = { travel = 2, wait = 4 }, ship = { travel = 15, wait = 8 } }
local MOST_STOPS = 30

local price = checks.whole(0, 1000000000)
local seconds = checks.whole(1, 86400)
local route_record = checks.record({
  stops = checks.list_of(checks.room),
  name = checks.text,
  description = checks.text,
  exit = checks.text,
  fare = price,
  travel = seconds,
  wait = seconds,
}, { "stops" })

---@type table<string, table<string, Route>> By kind, and then by id.
config.routes = {}
---@type table<string, Route[]> By the id of a room where they stop.
config.routes_at = {}

---@param route Route
---@param path string
local function note_stops(route, path)
  if #route.stops < 2 or #route.stops > MOST_STOPS then
    checks.refuse(path, ("there must be from 2 to %d stops"):format(MOST_STOPS))
  end
  for _, stop in ipairs(route.stops) do
    local others = config.routes_at[stop] or {}
    for _, other in ipairs(others) do
      if other == route then checks.refuse(path, stop .. " is named twice") end
      if other.exit == route.exit then
        checks.refuse(path, ('"%s" has the exit "%s" in %s too'):format(other.id, route.exit, stop))
      end
    end
    if not checks.exit(room(stop), route.exit, path) then
      checks.refuse(path, stop .. " is a cell of a grid, which can have no exit; name a room")
    end
    others[#others + 1] = route
    config.routes_at[stop] = others
  end
end

for kind, usual in pairs(USUAL_TIMES) do
  local option = kind .. "s"
  config.routes[kind] = checks.entries(option, stock[option], route_record)
  for id, route in pairs(config.routes[kind]) do
    route.kind = kind
    route.name = route.name or words.text(kind .. ".name")
    route.exit = route.exit or id
    route.fare = route.fare or 0
    route.travel = route.travel or usual.travel
    route.wait = route.wait or usual.wait
    note_stops(route, option .. "." .. id .. ".stops")
  end
end

---@type table<string, Mount> By the id of the item.
config.mounts = {}
---@type Mount[] The cheapest first.
config.for_sale = {}
local mount_record = checks.record({ item = checks.item, price = price, gallop = checks.whole(1, 20) }, { "item" })
for _, mount in pairs(checks.entries("mounts", stock.mounts, mount_record)) do
  mount.gallop = mount.gallop or 3
  config.mounts[mount.item] = mount
  if mount.price then table.insert(config.for_sale, mount) end
end
table.sort(config.for_sale, function(one, other) return one.price < other.price end)

---@type string[] The ids of rooms.
config.stables = {}
---@type table<string, true>
config.is_stable = {}
for _, ids in ipairs { stock.stables, checks.list_of(checks.room)(options.stables, "stables") } do
  for _, id in ipairs(ids) do
    if not config.is_stable[id] then table.insert(config.stables, id) end
    config.is_stable[id] = true
  end
end

---@type table<string, Place|Zone> By id.
config.no_riding = {}
for _, id in ipairs(checks.list_of(checks.text)(options.no_riding, "no_riding")) do
  if id:find(":") then
    config.no_riding[checks.room(id, "no_riding")] = room(id)
  else
    local exists, found = pcall(world.zone, world, id)
    if not exists then checks.refuse("no_riding", tostring(found)) end
    config.no_riding[found.id] = found
  end
end

return config
