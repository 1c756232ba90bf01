-- The Descent. Each module attaches the handlers of one subject.
local dealing = require "dealing"
local magic = require "magic"
local beasts = require "tricks"
local fire = require "fire"
local cards = require "cards"
require "skills"
require "way_in"

zone:on("reset", function()
  fire.put_out()
  magic.shuffle_looks()
  dealing.deal_level()
end)

zone:on("dealt", function()
  fire.put_out()
  local players = zone:players()
  if #players == 0 then return end
  local bailiffs = zone.shuffles + #players - 1
  for _, player in ipairs(players) do bailiffs = bailiffs + cards.on_shuffle(player) end
  dealing.deal_hunters(players, bailiffs)
  zone:echo { { sentence "descent.shuffled", color = "bright_red" } }
end)

zone:on("turn", function(e)
  fire.spread(e.actor)
  beasts.stir(e.actor)
end)

cell("chasm"):on("entered", function(e)
  e.actor:tell { { sentence "descent.fall", color = "bright_red" } }
  if not cards.softens_fall(e.actor) then e.actor:damage(math.max(e.actor.max_health // 4, 1)) end
  if zone:descend(e.actor) then return end
  -- The fall was deadly, but the Phoenix may yet raise them.
  wait "0.1s"
  if e.actor.exists and e.actor.place == e.place then zone:descend(e.actor) end
end)
