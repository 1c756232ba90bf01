-- The pack's commands, and its ostler.
local entrance = require "riffle/entrance"
local passengers = require "passengers"
local riding = require "riding"
local stables = require "stables"
local words = require "riffle/words"

entrance.add {
  to = "quay",
  from = options.from,
  exit = options.exit ~= "" and options.exit or words.first "exit.in",
  way_out = words.first "exit.out",
  is_shut = not options.stock,
}

-- Only the pack's own ferry and lift lead to these rooms. A game that drops or reroutes them must strand nobody.
world:on("loaded", function()
  local way_out = words.first "exit.out"
  for _, id in ipairs { "isle", "loft", "lantern" } do
    local place = zone:place(id)
    if passengers.can_get_away_from(place) then
      place:unlink(way_out)
    else
      place:link(way_out, world.home or "quay")
    end
  end
end)

words.command("call", true, passengers.call)
words.command("press", true, passengers.press)
words.command("timetable", false, passengers.timetable)
words.command("mount", true, riding.mount)
words.command("dismount", true, riding.dismount)
words.command("gallop", true, riding.gallop)
words.command("ride", true, stables.ride)
words.command("stable", true, stables.deal)

monster("ostler"):on("talked_to", function(e)
  e.self:say(words.text "ostler.advice")
  if e.actor.is_player then stables.list(e.actor) end
end)
