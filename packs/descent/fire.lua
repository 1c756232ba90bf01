-- Fire in the Descent. A burning cell lights the grass beside it at the next turn, and is then ash.
local fire = {}

local sides = { "north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest" }

---@param creature Creature
local function scorch(creature)
  if creature.place.terrain == "water" or creature:has_item("deck:salamander") then return end
  creature:afflict("descent_burning")
end

---@param place Place
---@param burning string[] The names of cells, which it adds to.
local function ignite(place, burning)
  if place.terrain ~= "grass" or not place:set_terrain("fire") then return end
  burning[#burning + 1] = "x" .. place.x .. "y" .. place.y
  for _, beast in ipairs(place:monsters()) do scorch(beast) end
end

---@param place Place
---@param burning string[]
local function ignite_around(place, burning)
  for _, side in ipairs(sides) do
    local beside = place:beyond(side)
    if beside then ignite(beside, burning) end
  end
end

---Sets a creature on fire, and the grass that it stands in.
---@param creature Creature
function fire.light(creature)
  local burning = zone.vars.burning or {}
  scorch(creature)
  ignite(creature.place, burning)
  zone.vars.burning = #burning > 0 and burning or nil
end

---Sets fire to the monsters and the grass within a cell of `place`. Of players it touches only `by`, since the others
---may be thinking.
---@param place Place
---@param by Creature?
function fire.burst(place, by)
  local burning = zone.vars.burning or {}
  for _, beast in ipairs(place:monsters(nil, 1)) do scorch(beast) end
  if by and by.place:distance(place) <= 1 then scorch(by) end
  ignite(place, burning)
  ignite_around(place, burning)
  zone.vars.burning = #burning > 0 and burning or nil
end

---@param player Creature Whose turn it is.
function fire.spread(player)
  local burning = zone.vars.burning
  if not burning then return end
  if player.place.terrain == "fire" then scorch(player) end
  local next_burning = {}
  for _, name in ipairs(burning) do
    local place = zone:place(name)
    ignite_around(place, next_burning)
    place:set_terrain("ash")
  end
  zone.vars.burning = #next_burning > 0 and next_burning or nil
end

function fire.put_out() zone.vars.burning = nil end

item("hoard:firepot"):on("used", function(e) fire.burst(e.target.place, e.actor) end)

return fire
