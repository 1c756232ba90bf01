-- In somebody else's house, a visitor or a pet can handle only what they carry, and take only what is their own.
local storeys = require "storeys"
local words = require "words"

local home = room "home"

---@param e Event
---@return boolean
local function is_owner(e)
  return e.actor.uid == storeys.owner_of(e.self)
end

---@param holder Creature|Item
---@param thing Item
---@return boolean
local function carries(holder, thing)
  for _, inner in ipairs(holder:items()) do
    if inner == thing or carries(inner, thing) then return true end
  end
  return false
end

-- A visitor may have died here, or thrown something.
home:before("picked_up", function(e)
  if is_owner(e) then return end
  local is_in_corpse = e.container and e.container.id == "corpse"
  local owner = (is_in_corpse and e.container or e.item).owner
  if not owner or owner ~= e.actor.uid then return words.text "visitor.not_yours" end
end)

-- Under the rules of CircleMUD, this also covers `junk` and `donate`.
home:before("dropped", function(e)
  if not is_owner(e) then return words.text "visitor.no_leaving" end
end)

-- A spell could curse what lies here, or summon a stranger.
home:before("cast", function(e)
  if not is_owner(e) then return words.text "visitor.no_casting" end
end)

for _, event in ipairs { "put", "opened", "closed", "locked", "unlocked", "used" } do
  home:before(event, function(e)
    local thing = e.container or e.item
    if thing and not is_owner(e) and not carries(e.actor, thing) then return words.text "visitor.not_yours" end
  end)
end
