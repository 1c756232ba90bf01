-- Joins the pack's own rooms to the game, by an exit each way.
local checks = require "checks"

local entrance = {}

---@param at string?
---@param exit string
local function unlink(at, exit)
  local place = at and world:place(at)
  if place then place:unlink(exit) end
end

--- The options `from` and `exit` say where the way in is. The way out is there even while the way in is not.
---@param inner Place
---@param usual_exit string
---@param way_out string
---@param is_wanted boolean
function entrance.keep(inner, usual_exit, way_out, is_wanted)
  local from = options.from ~= "" and checks.room(options.from, "from")
  local exit = options.exit ~= "" and options.exit or usual_exit

  world:on("loaded", function()
    local old = zone.vars.entrance
    if old then
      unlink(old.from, old.exit)
      inner:unlink(old.way_out)
    end
    local outer = from and world:place(from) or world.home
    if not outer then checks.refuse("from", "this must name a room that all players share") end
    if outer.zone.id == zone.id then
      zone.vars.entrance = nil
      return
    end
    inner:link(way_out, outer)
    zone.vars.entrance = { from = is_wanted and outer.id or nil, exit = exit, way_out = way_out }
    if not is_wanted then return end
    if outer.x then checks.refuse("from", outer.id .. " is a cell of a grid, which can have no exit; name a room") end
    local beyond = outer:beyond(exit)
    if beyond and beyond.id ~= inner.id then
      checks.refuse("exit", ('%s has an exit "%s" already'):format(outer.id, exit))
    end
    outer:link(exit, inner)
  end)
end

return entrance
