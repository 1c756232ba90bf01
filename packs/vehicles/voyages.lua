-- How lifts and ships move. Each is a made room, which is linked to a stop while it lies there. One that nobody has
-- called or boarded has no timer, and costs nothing.
local config = require "config"
local words = require "riffle/words"

local voyages = {}

--- It is kept in the `vars` of the vehicle's room. Stops are named by their ids, so that a route can be edited.
---@class Voyage
---@field at string The stop where it lies, or which it last left.
---@field to string? Where it is bound, while it is under way.
---@field calls string[] The stops where it is wanted, in the order in which that was said.
---@field exit string? The way aboard, while there is one.

---@param route Route
---@return Place
function voyages.cabin_of(route)
  return zone:made_room(route.kind, route.id)
end

---@param route Route
---@return Voyage
function voyages.of(route)
  return voyages.cabin_of(route).vars.voyage
end

---@param place Place?
---@return Route? # Of the vehicle that this is the inside of.
function voyages.route_of(place)
  if not (place and place.key and place.zone.id == zone.id) then return nil end
  return config.routes[place.pattern][tostring(place.key)]
end

---@param list string[]
---@param wanted string?
---@return integer?
local function position_of(list, wanted)
  for position, element in ipairs(list) do
    if element == wanted then return position end
  end
end

---@param cabin Place
---@param voyage Voyage
local function cast_off(cabin, voyage)
  local stop = voyage.exit and world:place(voyage.at)
  if stop then stop:unlink(voyage.exit) end
  for _, exit in ipairs(cabin:exits()) do cabin:unlink(exit) end
  voyage.exit = nil
end

---@param route Route
---@param cabin Place
---@param voyage Voyage
---@param stop_id string
local function dock(route, cabin, voyage, stop_id)
  local stop = world:place(stop_id)
  stop:link(route.exit, cabin)
  cabin:link(words.first "exit.out", stop)
  voyage.at, voyage.to, voyage.exit = stop_id, nil, route.exit
  local call = position_of(voyage.calls, stop_id)
  if call then table.remove(voyage.calls, call) end
end

--- Unless it is under way or about to be, it sees whether it has anywhere to go once people have had time to board.
---@param route Route
function voyages.rouse(route)
  local cabin = voyages.cabin_of(route)
  if cabin:time_left("depart") or cabin:time_left("arrive") then return end
  local is_waiting_for_more = route.kind == "ship" and #cabin:players() > 0
  cabin:after((is_waiting_for_more and route.wait or 1) .. "s", "depart")
end

---@param route Route
---@param stop_id string
function voyages.send_for(route, stop_id)
  local voyage = voyages.of(route)
  if not position_of(voyage.calls, stop_id) then table.insert(voyage.calls, stop_id) end
  voyages.rouse(route)
end

--- A lift goes straight to where it was first wanted. A ship goes round while anybody is aboard or waiting.
---@param route Route
---@param cabin Place
---@param voyage Voyage
---@return string? stop
---@return integer? seconds
local function next_leg(route, cabin, voyage)
  local here = position_of(route.stops, voyage.at)
  if route.kind == "lift" then
    local stop = voyage.calls[1]
    return stop, stop and route.travel * math.abs(position_of(route.stops, stop) - here)
  end
  if #voyage.calls > 0 or #cabin:players() > 0 then return route.stops[here % #route.stops + 1], route.travel end
end

---@param e Event
local function depart(e)
  local cabin, route = e.self, voyages.route_of(e.self)
  if not route then return end
  local voyage = cabin.vars.voyage
  local stop, seconds = next_leg(route, cabin, voyage)
  if not stop then return end
  cast_off(cabin, voyage)
  voyage.to = stop
  cabin:after(seconds .. "s", "arrive")
  local slots = { vehicle = route.name, stop = world:place(stop).name }
  words.echo(world:place(voyage.at), route.kind .. ".leaves", slots)
  words.echo(cabin, route.kind .. ".sets_off", slots)
end

---@param e Event
local function arrive(e)
  local cabin, route = e.self, voyages.route_of(e.self)
  local voyage = route and cabin.vars.voyage
  if not (voyage and voyage.to) then return end
  dock(route, cabin, voyage, voyage.to)
  cabin:after(route.wait .. "s", "depart")
  local stop = world:place(voyage.at)
  words.echo(stop, "arrives", { vehicle = route.name, exit = route.exit })
  words.echo(cabin, "stops", { vehicle = route.name, stop = stop.name, exit = words.first "exit.out" })
end

--- Makes the vehicle, or fits it to a route that may have been edited. It carries on where it still can.
---@param route Route
local function commission(route)
  local cabin = zone:make_room(route.kind, route.id)
  local title = words.text(route.kind .. ".title", { vehicle = route.name })
  cabin:set { title = title, description = route.description or false }
  local old = cabin.vars.voyage or { calls = {} }
  cast_off(cabin, old)

  local voyage = { at = position_of(route.stops, old.at) and old.at or route.stops[1], to = old.to, calls = {} }
  for _, call in ipairs(old.calls) do
    if position_of(route.stops, call) then table.insert(voyage.calls, call) end
  end
  local is_under_way = position_of(route.stops, voyage.to) and cabin:time_left("arrive")
  if not is_under_way then
    cabin:cancel("arrive")
    dock(route, cabin, voyage, voyage.at)
  end
  cabin.vars.voyage = voyage
  if #voyage.calls > 0 or #cabin:players() > 0 then voyages.rouse(route) end
end

for kind, routes in pairs(config.routes) do
  room(kind):timer("depart", depart)
  room(kind):timer("arrive", arrive)
  -- Those aboard a vehicle that the game no longer has are put down where it last stopped.
  world:on("loaded", function()
    for _, cabin in ipairs(zone:made_rooms(kind)) do
      if not routes[tostring(cabin.key)] then cabin:unmake(cabin.vars.voyage and world:place(cabin.vars.voyage.at)) end
    end
  end)
end

for _, routes in pairs(config.routes) do
  for _, route in pairs(routes) do
    world:on("loaded", function() commission(route) end)
  end
end

return voyages
