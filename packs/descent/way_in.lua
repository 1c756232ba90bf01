-- The ways into the Descent, from the place that the game's options name.

---Where each word leads.
---@type table<string, string>
local ways = {}
if options.ways_in == "both" or options.ways_in == "fresh" then
  ways[options.exit ~= "" and options.exit or sentence "descent.exit"] = "descent"
end
if options.ways_in == "both" or options.ways_in == "daily" then
  ways[options.daily_exit ~= "" and options.daily_exit or sentence "descent.daily_exit"] = "descent:daily"
end

-- This lets `riffle check` report a room that does not exist.
if options.from:find(":") then room(options.from) end

---The id of the place that each word was linked from, so that a change of options leaves no old exit behind.
local links = store "links"

---@return Place?
local function threshold()
  if options.from == "" then return world.home end
  return world:place(options.from)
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

local function unlink_all()
  for _, link in ipairs(links:range {}) do
    local place = world:place(link.value)
    if place then place:unlink(link.key) end
    links:set(link.key, nil)
  end
end

world:on("loaded", function()
  unlink_all()
  if next(ways) == nil then return end
  local place = threshold() or error(("[packs.descent] from is %q, which is no place"):format(options.from), 0)
  if place.x then return end
  for word, destination in pairs(ways) do
    -- An exit that the game has written under that word stays as it is.
    if not has_exit(place, word) then
      place:link(word, destination)
      links:set(word, place.id)
    end
  end
end)

-- A cell of a grid can have no exit with a name, so there the same words are commands.
for word, destination in pairs(ways) do
  world:command(word, function(e)
    if not e.actor.place.x or e.args ~= "" or e.actor.place ~= threshold() then return false end
    e.actor:teleport(destination)
  end)
end
