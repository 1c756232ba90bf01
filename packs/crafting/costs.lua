-- What a piece of work takes: a station, a tool, materials and gold.
local config = require "config"
local wear = require "wear"
local words = require "riffle/words"

local costs = {}

--- What is loose comes before what is in a bag. A locked bag is not looked into.
---@param holder Creature|Item
---@param id string
---@param found Item[]
---@return Item[]
local function find_all(holder, id, found)
  local contents = holder:items()
  for _, thing in ipairs(contents) do
    if thing.id == id then found[#found + 1] = thing end
  end
  for _, thing in ipairs(contents) do
    if not thing.is_locked then find_all(thing, id, found) end
  end
  return found
end

--- Nothing that is worn, that holds something, or that is the very thing being worked on is used up.
---@param player Creature
---@param id string
---@param spared Item?
---@return Item[] materials
---@return integer count
local function materials_of(player, id, spared)
  local materials, count = {}, 0
  for _, thing in ipairs(find_all(player, id, {})) do
    if thing ~= spared and not thing.is_worn and #thing:items() == 0 then
      materials[#materials + 1] = thing
      count = count + thing.amount
    end
  end
  return materials, count
end

---@param player Creature
---@param id string
---@return Item? # One that is not broken.
function costs.tool_of(player, id)
  for _, tool in ipairs(find_all(player, id, {})) do
    if not wear.is_broken(tool) then return tool end
  end
end

---@param station Station
---@return string
local function name_of(station)
  local first = station.items and station.items[1]
  return station.name or (first and item(first).name) or station.id
end

---@param place Place
---@param station Station
---@return boolean
local function has_station(place, station)
  for _, id in ipairs(station.rooms or {}) do
    if place.id == id then return true end
  end
  for _, id in ipairs(station.items or {}) do
    if place:items(id, 1)[1] then return true end
  end
  return false
end

---@param cost Cost
---@return string
function costs.describe(cost)
  local parts = {}
  for id, count in pairs(cost.needs or {}) do parts[#parts + 1] = so_many(count, item(id).name) end
  if (cost.gold or 0) > 0 then parts[#parts + 1] = words.text("cost.gold", { gold = cost.gold }) end
  if cost.tool then parts[#parts + 1] = words.text("cost.tool", { tool = item(cost.tool) }) end
  if cost.station then
    parts[#parts + 1] = words.text("cost.station", { station = name_of(config.stations[cost.station]) })
  end
  return table.concat(parts, ", ")
end

---@param player Creature
---@param cost Cost
---@param spared Item?
---@return string? # Why the player cannot meet it, if they cannot.
function costs.objection(player, cost, spared)
  if player.is_fighting then return words.text("fighting") end
  local station = config.stations[cost.station]
  if station and not has_station(player.place, station) then
    return words.text("lacks.station", { station = name_of(station) })
  end
  if cost.tool and not costs.tool_of(player, cost.tool) then
    return words.text("lacks.tool", { tool = item(cost.tool) })
  end
  for id, count in pairs(cost.needs or {}) do
    local _, held = materials_of(player, id, spared)
    if held < count then
      return words.text("lacks.material", { needed = so_many(count, item(id).name), held = held })
    end
  end
  if player.gold < (cost.gold or 0) then return words.text("lacks.gold", { gold = cost.gold }) end
end

--- Only for a cost to which there is no objection.
---@param player Creature
---@param cost Cost
---@param spared Item?
function costs.pay(player, cost, spared)
  if cost.tool then wear.use(costs.tool_of(player, cost.tool), player) end
  if cost.gold then player:take_gold(cost.gold) end
  for id, count in pairs(cost.needs or {}) do
    local owed = count
    for _, material in ipairs((materials_of(player, id, spared))) do
      local spent = material.amount > owed and material:split(owed) or material
      owed = owed - spent.amount
      spent:destroy()
      if owed == 0 then break end
    end
  end
end

return costs
