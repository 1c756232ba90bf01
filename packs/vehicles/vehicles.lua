-- The pack's commands, and its ostler.
local entrance = require "entrance"
local passengers = require "passengers"
local riding = require "riding"
local stables = require "stables"
local words = require "words"

entrance.keep(room "quay", words.first "exit.in", words.first "exit.out", options.stock)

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
