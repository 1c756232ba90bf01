-- Those skills of the Descent's classes that touch more than one foe, or move their user.
local fire = require "fire"

---Those that are awake, and either seen or beside the player.
---@param player Creature
---@param radius integer
---@return Creature[]
local function foes_within(player, radius)
  local foes = {}
  for _, beast in ipairs(player.place:monsters(nil, radius)) do
    local is_noticed = player:sees(beast) or player.place:distance(beast.place) <= 1
    if is_noticed and not beast:has_condition("descent_asleep") then foes[#foes + 1] = beast end
  end
  return foes
end

---@param id string
---@param radius integer
---@param dice string
local function strike_all(id, radius, dice)
  spell(id):before("cast", function(e)
    if #foes_within(e.actor, radius) == 0 then return sentence "descent.no_foe_near" end
  end)
  spell(id):on("cast", function(e)
    e.actor:cure("descent_unseen")
    for _, foe in ipairs(foes_within(e.actor, radius)) do
      e.actor:tell(sentence("descent.strike", { foe = foe.name }))
      foe:damage(roll(dice) + e.actor.level + zone.depth // 2, e.actor)
    end
  end)
end

strike_all("sweep", 1, "2d4")
strike_all("volley", 6, "1d6")

---@param place Place
---@param foes Creature[]
---@return integer
local function distance_from(place, foes)
  local least = math.maxinteger
  for _, foe in ipairs(foes) do least = math.min(least, place:distance(foe.place)) end
  return least
end

---The end of the straight run, of up to four cells, that is furthest from every foe. Nil if none gains ground.
---@param player Creature
---@return Place?
local function landing_for(player)
  local foes = foes_within(player, 8)
  local best, farthest = nil, distance_from(player.place, foes)
  for _, side in ipairs(player.place:exits()) do
    local place = side ~= "down" and player.place or nil
    for _ = 1, 4 do
      place = place and place:beyond(side)
      local is_free = place and #place:monsters() == 0 and place.terrain ~= "chasm" and place.terrain ~= "fire"
      if is_free and distance_from(place, foes) > farthest then best, farthest = place, distance_from(place, foes) end
    end
  end
  return best
end

spell("tumble"):before("cast", function(e)
  if not landing_for(e.actor) then return sentence "descent.nowhere_to_land" end
end)

spell("tumble"):on("cast", function(e)
  local landing = landing_for(e.actor)
  if landing then e.actor:teleport(landing, true) end
end)

spell("kindle"):on("cast", function(e) fire.burst(e.target.place, e.actor) end)
