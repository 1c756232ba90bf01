-- What passengers do and see: `call`, `press`, `timetable`, and paying the fare.
local config = require "config"
local voyages = require "voyages"
local words = require "riffle/words"

local passengers = {}

---@param route Route
---@return string
local function whereabouts(route)
  local voyage = voyages.of(route)
  local stop = world:place(voyage.to or voyage.at).name
  return words.text(voyage.to and "status.bound" or "status.lying", { vehicle = route.name, stop = stop })
end

---@param route Route
---@return string[]
local function names_of_stops(route)
  local names = {}
  for position, stop in ipairs(route.stops) do names[position] = world:place(stop).name end
  return names
end

--- A route that could not be set up has no room, and is left out.
---@param place Place
---@return Route[]
local function routes_at(place)
  local running = {}
  for _, route in ipairs(config.routes_at[place.id] or {}) do
    if voyages.cabin_of(route) then running[#running + 1] = route end
  end
  return running
end

--- Whether some chain of lifts and ships leads from a room of the pack's island to the mainland.
---@param place Place
---@param seen table<string, true>?
---@return boolean
function passengers.can_get_away_from(place, seen)
  if place.zone.id ~= zone.id or place.id == "vehicles:quay" then return true end
  seen = seen or {}
  seen[place.id] = true
  for _, route in ipairs(config.routes_at[place.id] or {}) do
    for _, stop in ipairs(route.stops) do
      local other = not seen[stop] and world:place(stop)
      if other and passengers.can_get_away_from(other, seen) then return true end
    end
  end
  return false
end

---@param player Creature
---@param route Route
local function show_stops(player, route)
  player:tell(whereabouts(route))
  for position, name in ipairs(names_of_stops(route)) do player:tell(("%4d. %s"):format(position, name)) end
  words.tell(player, "timetable.terms", { travel = route.travel, fare = route.fare })
end

---@param player Creature
function passengers.timetable(player)
  local aboard = voyages.route_of(player.place)
  local routes = aboard and { aboard } or routes_at(player.place)
  if #routes == 0 then return words.tell(player, "no_stop") end
  for _, route in ipairs(routes) do show_stops(player, route) end
end

---@param player Creature
---@param routes Route[]
---@param typed string
---@return Route? route
---@return string? why_not
local function route_named(player, routes, typed)
  if typed == "" and #routes == 1 then return routes[1] end
  local names, exits = {}, {}
  for position, route in ipairs(routes) do
    if fold(route.exit) == fold(typed) then return route end
    names[position], exits[position] = route.name, route.exit
  end
  if typed == "" then return nil, words.text("call.which", { vehicles = table.concat(exits, ", ") }) end
  local position, why_not = player:pick(typed, names)
  return routes[position], why_not
end

---@param player Creature
---@param typed string
function passengers.call(player, typed)
  local place = player.place
  local routes = routes_at(place)
  if #routes == 0 then return words.tell(player, "no_stop") end
  local route, why_not = route_named(player, routes, typed)
  if not route then return player:tell(why_not) end
  local voyage = voyages.of(route)
  if voyage.at == place.id and not voyage.to then
    return words.tell(player, "status.here", { vehicle = route.name, exit = route.exit, fare = route.fare })
  end
  voyages.send_for(route, place.id)
  words.echo(place, "call.calls", { actor = player, vehicle = route.name })
end

---@param player Creature
---@param typed string A floor's number, or words of its name.
function passengers.press(player, typed)
  local route = voyages.route_of(player.place)
  if not route or route.kind ~= "lift" then return words.tell(player, "press.no_lift") end
  if typed == "" then return show_stops(player, route) end
  local names = names_of_stops(route)
  local position, why_not = typed:match("^%d+$") and tonumber(typed), nil
  if not names[position] then position, why_not = player:pick(typed, names) end
  if not position then return player:tell(why_not) end
  local voyage, stop = voyages.of(route), route.stops[position]
  if voyage.at == stop and not voyage.to then return words.tell(player, "press.there_already") end
  voyages.send_for(route, stop)
  words.echo(player.place, "press.presses", { actor = player, stop = names[position] })
end

---@param player Creature
---@param route Route
local function show_buttons(player, route)
  local buttons = {}
  for position, name in ipairs(names_of_stops(route)) do
    buttons[position] = { label = name, command = words.first "press.names" .. " " .. position }
  end
  player:panel("lift", { title = player.place.name, buttons = buttons })
end

---@param e Event
local function welcome_aboard(e)
  local route = voyages.route_of(e.self)
  if not route then return end
  if route.kind == "ship" then return voyages.rouse(route) end
  show_buttons(e.actor, route)
end

---@param e Event
---@return integer # Nothing for one who did not come by the way aboard, such as a builder.
local function fare_due(e)
  local route = voyages.route_of(e.self)
  return route and e.name and fold(e.name) == fold(route.exit) and route.fare or 0
end

for kind in pairs(config.routes) do
  local cabin = room(kind)
  cabin:before("entered", function(e)
    if e.actor.gold < fare_due(e) then return words.text("fare.short", { fare = fare_due(e) }) end
  end)
  cabin:on("entered", function(e)
    local fare = fare_due(e)
    if fare > 0 and e.actor:take_gold(fare) then words.tell(e.actor, "fare.paid") end
  end)
  cabin:on("entered", welcome_aboard)
  cabin:on("logged_in", welcome_aboard)
  cabin:on("described", function(e)
    local route = voyages.route_of(e.self)
    if not route then return end
    words.append(e.view, whereabouts(route))
    if route.kind == "lift" then words.append(e.view, words.text("press.hint", { floors = #route.stops })) end
  end)
end

room("lift"):on("left", function(e) e.actor:panel("lift", nil) end)

for id in pairs(config.routes_at) do
  room(id):on("described", function(e)
    for _, route in ipairs(routes_at(e.self)) do
      local voyage = voyages.of(route)
      local is_here = voyage.at == id and not voyage.to
      local slots = { vehicle = route.name, exit = route.exit, fare = route.fare }
      words.append(e.view, words.text(is_here and "status.here" or "status.away", slots))
    end
  end)
end

return passengers
