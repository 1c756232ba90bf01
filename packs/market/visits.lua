-- What a player is in the middle of, such as a search. None of it needs to outlast a reload.
local visits = {}

---@class Visit
---@field uid string
---@field search? { typed: string, next: integer }
---@field shown? integer[] The lots in their panel.
---@field invited? { uid: string, at: number }
---@field asked_by? string The uid of whoever last asked them to trade.
---@field quotes? { shop: string, offers: Offer[] }

--- By name, since that is all that `logged_out` tells.
---@type table<string, Visit>
local by_name = {}

---@param player Creature
---@return Visit
function visits.of(player)
  local visit = by_name[player.name]
  if not visit or visit.uid ~= player.uid then
    visit = { uid = player.uid }
    by_name[player.name] = visit
  end
  return visit
end

world:on("logged_out", function(e) by_name[e.name] = nil end)
world:on("renamed", function(e) by_name[e.text] = nil end)

return visits
