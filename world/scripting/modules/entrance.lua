-- Joins a pack's zone to a game that it knows nothing about.
local checks = require "riffle/checks"

local entrance = {}

---@class Entrance
---@field to string The place of the script's own zone that it leads to.
---@field exit string
---@field from string? The game's place that has it. By default it is the game's home.
---@field way_out string? The name of an exit that leads back, which is there even while the entrance is shut.
---@field is_shut boolean?
---@field option string? The option that names the exit, for errors. By default it is `exit`.

---@type Entrance[]
local entrances = {}

---@param way Entrance
---@return Place?
local function outer_end(way)
  if way.from then return world:place(way.from) end
  return world.home
end

---@param place Place
---@param word string
---@return boolean
local function has_exit(place, word)
  for _, exit in ipairs(place:exits()) do
    if fold(exit) == fold(word) then return true end
  end
  return false
end

--- Another pack may have taken over the word, or be about to give it up.
---@param place Place
---@param word string
---@return boolean
local function leads_elsewhere(place, word)
  local beyond = place:beyond(word)
  return beyond ~= nil and beyond.zone.id ~= zone.id
end

--- A cell can have no exit with a name, so there the word is a command, and players are told of it.
---@param way Entrance
local function open_on_grid(way)
  local bearer = way.from and cell(way.from) or world
  ---@param e Event
  local function is_there(e) return e.actor.is_player and e.actor.place == outer_end(way) end
  ---@param e Event
  local function hint(e)
    if is_there(e) then e.actor:tell(sentence("grid.other_way", { exit = way.exit })) end
  end

  bearer:command(way.exit, function(e)
    if e.args ~= "" or not is_there(e) then return false end
    e.actor:teleport(way.to)
  end)
  bearer:on("entered", function(e)
    -- A new character comes from nowhere, and is told on logging in.
    if e.from then hint(e) end
  end)
  bearer:on("logged_in", hint)
  for _, command in ipairs { "look", "exits" } do
    bearer:command(command, function(e)
      if e.args ~= "" or not is_there(e) then return false end
      if e:proceed() then hint(e) end
    end)
  end
end

--- Call it at the top of the file. An entrance that cannot be made stops the load, and names the option to change.
---@param way Entrance
function entrance.add(way)
  way.from = way.from ~= "" and way.from and checks.room(way.from, "from") or nil
  table.insert(entrances, way)
  if way.is_shut then return end
  local path = "from, " .. (way.option or "exit")
  if not checks.exit(way.from and room(way.from) or world, way.exit, path, way.to) then open_on_grid(way) end
end

--- Each link is noted, so that a change of options leaves none behind.
---@param place Place
---@param exit string
---@param to Place|string
local function link(place, exit, to)
  place:link(exit, to)
  table.insert(zone.vars.entrances, { from = place.id, exit = exit })
end

---@param way Entrance
local function join(way)
  local outer = outer_end(way)
  if not outer or outer.zone.id == zone.id then return end
  if way.way_out then link(zone:place(way.to), way.way_out, outer) end
  if way.is_shut or outer.x then return end
  -- An exit that the game has written to the same place keeps its door.
  if not has_exit(outer, way.exit) or leads_elsewhere(outer, way.exit) then link(outer, way.exit, way.to) end
end

world:on("loaded", function()
  for _, old in ipairs(zone.vars.entrances or {}) do
    local place = world:place(old.from)
    local is_ours = place and not place.x and (place.zone.id == zone.id or not leads_elsewhere(place, old.exit))
    if is_ours then place:unlink(old.exit) end
  end
  zone.vars.entrances = {}
  for _, way in ipairs(entrances) do join(way) end
end)

return entrance
