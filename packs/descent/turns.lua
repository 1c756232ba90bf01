-- Whose turn it is. Only that player may be harmed, since the others of a group may be thinking.
local turns = {}

---@param e Event
local function note(e)
  if e.actor.is_player and zone.vars.mover ~= e.actor.serial then zone.vars.mover = e.actor.serial end
end

-- `turn` comes after the player's deed, and ahead of the monsters' answer.
for _, deed in ipairs { "hit", "used", "cast" } do zone:before(deed, note) end
zone:on("turn", note)

---@return Creature?
function turns.mover()
  for _, player in ipairs(zone:players()) do
    if player.serial == zone.vars.mover then return player end
  end
end

return turns
