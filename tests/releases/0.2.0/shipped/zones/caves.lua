-- The tilting slabs of all five levels.

---@param player Creature
---@return Item[]
local function loose_things(player)
  local loose = {}
  for _, thing in ipairs(player:items()) do
    if not thing.is_worn then loose[#loose + 1] = thing end
  end
  return loose
end

---@param e Event
item("slab"):on("entered", function(e)
  local loose = loose_things(e.actor)
  local thing = #loose > 0 and loose[math.random(#loose)]
  if thing and thing:move_to(e.self) then
    e.actor:tell({
      "You lose hold of " .. thing.name .. ". To have it back, ", { "get all from slab", color = "green" }, ".",
    })
  else
    e.actor:tell({ "Nothing shakes loose. You could ", { "get all from slab", color = "green" }, "." })
  end
end)
