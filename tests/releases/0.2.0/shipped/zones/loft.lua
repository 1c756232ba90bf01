local hay = room "hay"

hay:command("sow", function(e)
  e.actor.vars.sown = { count = 3, crop = "barley" }
  e.self.vars.sower = e.actor.name
  zone.vars.sowings = (zone.vars.sowings or 0) + 1
  world.vars.season = "spring"
  e.self:after("2m", "sprout")
  e.actor:tell("You sow barley between the boards.")
end)

hay:timer("sprout", function(e)
  e.self:echo("The barley that " .. e.self.vars.sower .. " sowed has sprouted.")
end)
