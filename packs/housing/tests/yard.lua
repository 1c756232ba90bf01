-- This stands for a spell or another script that puts a player where somebody else is.
world:command("blink", function(e) e.actor:teleport(world:player(e.args).place) end)

-- This stands for a poison that was taken outside.
world:command("perish", function(e) e.actor:damage(1000) end)
