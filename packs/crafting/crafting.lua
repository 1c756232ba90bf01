-- The pack's commands, what its things look like, and its smith.
local config = require "config"
local costs = require "costs"
local entrance = require "riffle/entrance"
local recipes = require "recipes"
local veins = require "veins"
local wear = require "wear"
local words = require "riffle/words"

entrance.add {
  to = "smithy",
  from = options.from,
  exit = options.exit ~= "" and options.exit or words.first "exit.in",
  way_out = words.first "exit.out",
  is_shut = not options.smithy,
}

words.command("recipes", false, recipes.list, words.text "recipes.title")
words.command("craft", true, recipes.craft)
words.command("gather", true, function(player, typed)
  veins.gather(player, typed)
  recipes.refresh(player)
end)

-- The panel lists the veins at hand.
for _, id in ipairs { "smithy", "quarry" } do
  room(id):on("entered", function(e)
    if e.actor.is_player then recipes.refresh(e.actor) end
  end)
end

words.command("repair", true, function(player, typed)
  local thing, why_not = player:find(typed, "carried")
  if not thing then return player:tell(why_not) end
  local rule = wear.rule_for(thing)
  if not thing.vars.crafting_uses then return words.tell(player, "repair.sound", { item = thing }) end
  -- A thing whose kind no longer wears is mended for nothing.
  local cost = rule or {}
  local objection = costs.objection(player, cost, thing)
  if objection then return player:tell(objection) end
  costs.pay(player, cost, thing)
  wear.mend(thing)
  words.echo(player.place, "repair.done", { actor = player, item = thing })
end)

--- Adds who made a thing, and how worn it is.
---@param e Event
local function annotate(e)
  if not e.item then return end
  local uid = e.item.vars.crafting_maker
  local maker = uid and world:character(uid)
  if maker then words.append(e.view, words.text("made_by", { maker = maker.name })) end
  local condition = wear.describe(e.item)
  if condition then words.append(e.view, condition) end
end

---@type table<string, true> The ids of all that is made, or that wears.
local wares = {}
for _, recipe in pairs(config.recipes) do wares[recipe.makes] = true end
for id in pairs(config.wear) do wares[id] = true end

if config.other_gear then
  world:on("described", annotate)
else
  for id in pairs(wares) do item(id):on("described", annotate) end
end

local smith = monster "smith"

smith:on("talked_to", function(e) e.self:say(words.text "smith.advice") end)

-- She buys only the pack's own things, so that adding the pack puts no new price on the game's.
smith:before("sold", function(e)
  if not e.item.id:find("^crafting:") then return words.text "smith.unwanted" end
end)
