-- Whoever holds the baton in a run sets up a scene by saying a direction, which takes no turn. A test then depends on
-- no maze, lucky roll or tuning. Only a builder can come by a baton, and that marks the run as aided.
-- EAST is a number of cells along the lane, which runs east from the mark where `clear` puts the speaker.
local lane = 8

local extras = { dummy = monster "dummy", straw = monster "straw", boxer = monster "boxer", archer = monster "archer" }

local conditions = {
  "asleep", "stunned", "slowed", "unseen", "dazzled", "withered", "braced", "mighty", "poisoned", "burning",
}

---@param level Zone
---@param x integer
---@param y integer
---@return Place?
local function cell_at(level, x, y) return x >= 0 and y >= 0 and level:place("x" .. x .. "y" .. y) or nil end

---@param level Zone
---@param east string|integer
---@return Place
local function from_mark(level, east)
  local mark = level:place(level.vars.mark)
  return assert(cell_at(level, mark.x + tonumber(east), mark.y))
end

---@param level Zone
---@param east string
---@return Creature
local function creature_at(level, east)
  local place = from_mark(level, east)
  return assert(place:monsters()[1] or place:players()[1])
end

---The west end of a long row of floor that can take terrain, with room for the lane.
---@param level Zone
---@return Place
local function find_mark(level)
  local best, longest = nil, 0
  for _ = 1, 60 do
    local place, length = level:place("*"), 0
    for step = 0, 5 do
      local ahead = cell_at(level, place.x + step, place.y)
      if not ahead or ahead.terrain or not ahead:set_terrain() then break end
      length = length + 1
    end
    if length > longest and cell_at(level, place.x + lane + 1, place.y) then best, longest = place, length end
    if longest >= 6 then break end
  end
  return assert(best)
end

---@param level Zone
local function clear_lane(level)
  local deal = level.depth .. "/" .. level.shuffles
  if level.vars.marked ~= deal then
    local mark = find_mark(level)
    level.vars.marked, level.vars.mark = deal, "x" .. mark.x .. "y" .. mark.y
  end
  local mark = from_mark(level, 0)
  for x = mark.x - 4, mark.x + lane + 1 do
    for y = mark.y - 4, mark.y + 4 do
      local place = cell_at(level, x, y)
      if place and place.terrain then place:set_terrain() end
    end
  end
  for east = 1, lane do from_mark(level, east):open_wall() end
end

---@param creature Creature
---@param health integer
local function make_sure_target(creature, health)
  creature:boost("hittability", 100, "1d")
  creature:boost("max_health", 0, "1d")
  creature:boost("max_health", health - creature.max_health, "1d")
  creature:heal(health)
end

---@param level Zone
---@return Creature[]|Item[]
local function all_on(level)
  local things = level:monsters()
  for _, thing in ipairs(level:items()) do things[#things + 1] = thing end
  return things
end

---Each may return what to tell the speaker.
---@type table<string, fun(player: Creature, level: Zone, ...: string): string?>
local directions = {}

---Empties the level and winds its clock back. Every player is left at the mark with a cane, 200 health and no defense.
function directions.clear(_, level)
  for _, thing in ipairs(all_on(level)) do thing:destroy() end
  clear_lane(level)
  for _, player in ipairs(level:players()) do
    for _, thing in ipairs(player:items()) do
      if thing.id ~= "props:baton" then thing:destroy() end
    end
    for _, id in ipairs(conditions) do player:cure("descent_" .. id) end
    player:take_gold(player.gold)
    player:teleport(from_mark(level, 0), true)
    player:boost("light", 10, "1d")
    make_sure_target(player, 200)
    player:give_item("props:cane")
    player:act("wield cane")
    player:restore_mana(player.max_mana)
  end
  level.vars.interval = level.vars.interval or level.turns_to_shuffle
  level:delay_shuffle(level.vars.interval - level.turns_to_shuffle)
end

---`put ID EAST [HEALTH]`. A monster that is given its health is never missed.
function directions.put(_, level, id, east, health)
  local thing = assert(from_mark(level, east):spawn(extras[id] or id, true))
  if health then make_sure_target(thing, tonumber(health)) end
end

---`lay TERRAIN EAST...`
function directions.lay(_, level, terrain, ...)
  for _, east in ipairs { ... } do assert(from_mark(level, east):set_terrain(terrain)) end
end

---`go EAST`
function directions.go(player, level, east) player:teleport(from_mark(level, east), true) end

---`hurt EAST AMOUNT`
function directions.hurt(_, level, east, amount) creature_at(level, east):damage(tonumber(amount)) end

---`leave EAST HEALTH` hurts it down to that.
function directions.leave(_, level, east, health)
  local creature = creature_at(level, east)
  creature:damage(creature.health - tonumber(health))
end

---Gives the speaker health enough for a long beating.
function directions.tough(player) make_sure_target(player, 5000) end

---`afflict EAST CONDITION`, for good.
function directions.afflict(_, level, east, id) creature_at(level, east):afflict("descent_" .. id, "1d") end

---`mana AMOUNT` leaves the speaker so much.
function directions.mana(player, _, amount)
  player:take_mana(player.mana)
  player:restore_mana(tonumber(amount))
end

---`level NUMBER` raises the speaker to it.
function directions.level(player, _, number)
  while player.level < tonumber(number) do player:give_experience(5 * player.level) end
end

---`deal ID` leaves a potion or a scroll at the speaker's feet, under the look that this run has for it.
function directions.deal(player, level, id)
  local thing, look = assert(player.place:spawn(id)), level.vars.unknown[id]
  if look then thing:disguise(look) end
end

---Takes the speaker to the way down.
function directions.stairs(player, level)
  local y = 1
  while cell_at(level, 0, y) do
    local place = cell_at(level, 0, y)
    while place do
      if place.tile == ">" and player:teleport(place, true) then return end
      place = level:place("x" .. place.x + 1 .. "y" .. y)
    end
    y = y + 1
  end
  error("found no stairs")
end

---`clock [TURNS]` leaves so many until the shuffle, and tells how that differs from a fresh level.
function directions.clock(_, level, turns)
  if turns then level:delay_shuffle(tonumber(turns) - level.turns_to_shuffle) end
  return ("The clock is at %+d."):format(level.turns_to_shuffle - level.vars.interval)
end

---`count ID...` tells how many of each are on the level.
function directions.count(_, level, ...)
  local counts, parts = {}, {}
  for _, thing in ipairs(all_on(level)) do counts[thing.id] = (counts[thing.id] or 0) + 1 end
  for index, id in ipairs { ... } do parts[index] = id .. " x" .. (counts[id] or 0) .. "." end
  return table.concat(parts, " ")
end

---Tells whether the level's monsters sleep, to within one.
function directions.sleepers(_, level)
  local beasts, sleepers = level:monsters(), 0
  for _, beast in ipairs(beasts) do
    if beast:has_condition("descent_asleep") then sleepers = sleepers + 1 end
  end
  return sleepers >= #beasts // 2 and "At least half are asleep." or "Most are awake."
end

---Names what lies at the speaker's feet.
function directions.underfoot(player)
  local names = { "Underfoot:" }
  for _, thing in ipairs(player.place:items()) do names[#names + 1] = thing.name end
  return table.concat(names, " ")
end

---Remembers what lies where. Given `again`, it tells how the level differs from that.
function directions.census(player, level, again)
  local before, now, added = world.vars.props_census or {}, {}, { monsters = 0, items = 0 }
  for kind, things in pairs { monsters = level:monsters(), items = level:items() } do
    for _, thing in ipairs(things) do
      local key = thing.name .. " " .. thing.place.id
      now[key] = true
      if not before[key] then added[kind] = added[kind] + 1 end
    end
  end
  if not again then world.vars.props_census = now end
  return again and ("New to %s: %d monsters, %d items."):format(player.name, added.monsters, added.items) or nil
end

---Tells what is in the lane, from west to east.
function directions.show(_, level)
  local parts = {}
  ---@param creature Creature
  ---@param east integer
  local function describe(creature, east)
    local words = ("%s at %d has %d"):format(creature.name, east, creature.health)
    for _, id in ipairs(conditions) do
      if creature:has_condition("descent_" .. id) then words = words .. ", " .. id end
    end
    parts[#parts + 1] = words .. "."
  end
  for east = 0, lane do
    local place = from_mark(level, east)
    if place.terrain then parts[#parts + 1] = place.terrain .. " at " .. east .. "." end
    for _, player in ipairs(place:players()) do describe(player, east) end
    for _, beast in ipairs(place:monsters()) do describe(beast, east) end
  end
  return table.concat(parts, " ")
end

item("baton"):before("heard", function(e)
  local words = {}
  for word in e.text:gmatch("%S+") do words[#words + 1] = word end
  local direction = directions[words[1]]
  if not direction or not e.place.zone.turns_to_shuffle then return end
  return direction(e.actor, e.place.zone, table.unpack(words, 2)) or "Done."
end)
