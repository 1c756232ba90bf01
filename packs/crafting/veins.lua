-- Veins run out, and grow back. What is left of one is worked out when somebody asks, so none needs a timer.
local config = require "config"
local costs = require "costs"
local words = require "riffle/words"

local veins = {}

--- The place remembers when its vein will be full again, since a reset may replace the item.
---@param vein Vein
---@return string
local function var_of(vein)
  return "crafting_full_" .. vein.id
end

---@param vein Vein
---@param place Place
---@return integer # Seconds until it is full.
local function growth_owed(vein, place)
  local owed = (place.vars[var_of(vein)] or 0) - math.floor(world.time)
  return math.min(math.max(owed, 0), vein.count * vein.regrows)
end

---@param vein Vein
---@param place Place
---@return integer
local function left_in(vein, place)
  return (vein.count * vein.regrows - growth_owed(vein, place)) // vein.regrows
end

---@param vein Vein
---@param place Place
---@return string
local function describe(vein, place)
  local left = left_in(vein, place)
  if left > 0 then return words.text("vein.left", { yield = so_many(left, item(vein.gives).name) }) end
  local seconds = growth_owed(vein, place) - (vein.count - 1) * vein.regrows
  if seconds <= 120 then return words.text("vein.empty_seconds", { seconds = seconds }) end
  return words.text("vein.empty_minutes", { minutes = (seconds + 59) // 60 })
end

---@type table<string, Vein> By the id of the item.
local by_item = {}
for _, vein in pairs(config.veins) do
  by_item[vein.item] = vein
  item(vein.item):on("described", function(e)
    local place = e.self.place
    if not place or e.self.holder then return end
    words.append(e.view, describe(vein, place))
    if left_in(vein, place) == 0 then e.view.presence = words.text("vein.spent", { vein = e.self }) end
  end)
end

---@param player Creature
---@return Item[]
local function at_hand(player)
  local found = {}
  for _, thing in ipairs(player.place:items(nil, 1)) do
    if by_item[thing.id] and player:sees(thing) then found[#found + 1] = thing end
  end
  return found
end

--- A row of a panel for each vein at hand.
---@param player Creature
---@return table[]
function veins.rows(player)
  local rows, gather = {}, words.first("gather.names")
  for position, source in ipairs(at_hand(player)) do
    rows[position] = {
      text = source.name,
      detail = describe(by_item[source.id], source.place),
      buttons = { { label = words.text("gather.button"), command = gather .. " " .. by_item[source.id].id } },
    }
  end
  return rows
end

---@param player Creature
---@param typed string A vein's id, or words of its name.
---@return Item? source
---@return string? why_not
local function named(player, typed)
  local found = at_hand(player)
  if #found == 0 then return nil, words.text("gather.nothing") end
  for _, source in ipairs(found) do
    if by_item[source.id].id == typed then return source end
  end
  if typed ~= "" then
    local position, why_not = player:pick(typed, found)
    return found[position], why_not
  end
  if #found == 1 then return found[1] end
  local names = {}
  for position, thing in ipairs(found) do names[position] = thing.name end
  return nil, words.text("gather.which", { veins = table.concat(names, ", ") })
end

---@param player Creature
---@param typed string
function veins.gather(player, typed)
  local source, why_not = named(player, typed)
  if not source then return player:tell(why_not) end
  local vein, place = by_item[source.id], source.place
  local cost = { tool = vein.tool }
  local objection = costs.objection(player, cost)
  if objection then return player:tell(objection) end
  if left_in(vein, place) == 0 then return player:tell(describe(vein, place)) end

  words.echo(player.place, "gather.works", { actor = player, vein = source })
  if not player:give_item(vein.gives) then return words.tell(player, "gather.no_room") end
  place.vars[var_of(vein)] = math.floor(world.time) + growth_owed(vein, place) + vein.regrows
  costs.pay(player, cost)
  if vein.experience then player:give_experience(vein.experience) end
  if left_in(vein, place) == 0 then words.echo(player.place, "vein.spent", { vein = source }) end
end

return veins
