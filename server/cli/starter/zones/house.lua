-- This is the script of house.toml. `riffle api` lists every event and function.
local housekeeper = monster "housekeeper"

housekeeper:on("talked_to", function(e)
  e.self:say("I have left a spoon in the summerhouse, " .. e.actor.name .. ". Would you fetch it?")
end)

-- A `before` handler refuses an action by returning the reason.
housekeeper:before("given", function(e)
  if e.item.id ~= "garden:spoon" then return "The housekeeper has no use for that." end
end)

housekeeper:on("given", function(e)
  e.item:destroy()
  e.actor:give_gold(10)
  e.self:say("That makes twelve again. Thank you!")
end)

-- This command works only in the hall. What is put in `vars` is saved.
room("hall"):command("strike gong", function(e)
  e.actor.vars.strokes = (e.actor.vars.strokes or 0) + 1
  e.actor:tell("The gong booms through the house. That was stroke number " .. e.actor.vars.strokes .. ".")
end)
