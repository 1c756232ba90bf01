-- Who can deal, and where. Vaults keep the walls, but asking first gives a refusal before anything has changed.
local words = require "words"

local access = {}

local NEAR_CELLS = 3

---@type table<string, Place|Zone>
local marketplaces = {}
for _, id in ipairs(options.places) do
  if type(id) ~= "string" then error('[packs.market] places must be a list such as ["town:market", "docks"]', 0) end
  marketplaces[id] = id:find(":", 1, true) and room(id) or world:zone(id)
end

--- Whether two creatures are in one room, or a few cells apart.
---@param one Creature
---@param other Creature
---@return boolean
function access.are_together(one, other)
  local here, there = one.place, other.place
  if not here or not there then return false end
  local distance = here:distance(there)
  return distance ~= nil and distance <= (here.x and NEAR_CELLS or 0)
end

--- A monster of that kind whom the player can deal with.
---@param player Creature
---@param id string
---@return Creature?
function access.keeper_at_hand(player, id)
  for _, keeper in ipairs(player.place:monsters(id, player.place.x and NEAR_CELLS or nil)) do
    if player:sees(keeper) then return keeper end
  end
end

--- Whether the player can part with things or take them just now. If not, they are told why.
---@param player Creature
---@return boolean?
function access.can_deal(player)
  if player.is_guest then return words.tell(player, "guest") end
  if player.is_apart then return words.tell(player, "apart") end
  if player.is_fighting then return words.tell(player, "fighting") end
  if not player.is_awake then return words.tell(player, "asleep") end
  return true
end

--- In a run, a closed zone or a private copy of an adventure. What is found there has to be carried out, past its
--- dangers, and cannot be sent ahead.
---@param player Creature
---@return boolean
function access.is_cut_off(player) return player.is_apart or player.place.zone.instance ~= nil end

--- Whether the player is where the market is. If not, they are told where that is.
---@param player Creature
---@return boolean?
function access.is_at_market(player)
  if access.is_cut_off(player) then return words.tell(player, "apart") end
  local here = player.place
  if #options.places == 0 or marketplaces[here.id] or marketplaces[here.zone.id] then return true end
  local names = {}
  for _, id in ipairs(options.places) do
    if marketplaces[id].exists then table.insert(names, marketplaces[id].name) end
  end
  words.tell(player, "elsewhere", { places = table.concat(names, ", ") })
end

--- Whether the player has that much gold. If not, they are told.
---@param player Creature
---@param price integer
---@return boolean?
function access.can_pay(player, price)
  if player.gold >= price then return true end
  words.tell(player, "short", { price = price, purse = player.gold })
end

return access
