-- Mounts. A mount is an item that its owner leads, and the owner's `vars` say which one they are on.
local config = require "config"
local words = require "riffle/words"

local riding = {}

local STRIDE = "0.2s" -- It is long enough for followers to keep up.
local DIRECTIONS = {
  "north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest", "up", "down",
}

--- A mount does not go into a run, and one that was lost in any way is ridden no more.
---@param creature Creature
---@return Item?
function riding.mount_of(creature)
  local serial = creature.is_player and creature.vars.vehicles_mount
  if not serial or creature.is_apart then return nil end
  for _, thing in ipairs(creature:items()) do
    if thing.serial == serial and config.mounts[thing.id] then return thing end
  end
end

---@param player Creature
---@return Item[]
function riding.led_by(player)
  local mounts = {}
  for _, thing in ipairs(player:items()) do
    if config.mounts[thing.id] then mounts[#mounts + 1] = thing end
  end
  return mounts
end

---@param place Place
---@return boolean
local function bars_riders(place)
  local is_lift = place.pattern == "lift" and place.zone.id == zone.id
  return is_lift or config.no_riding[place.id] ~= nil or config.no_riding[place.zone.id] ~= nil
end

---@param player Creature
---@param typed string
function riding.mount(player, typed)
  local ridden = riding.mount_of(player)
  if ridden then return words.tell(player, "mount.already", { mount = ridden }) end
  local mounts = riding.led_by(player)
  if #mounts == 0 then return words.tell(player, "mount.none") end
  local position, why_not = 1, nil
  if typed ~= "" then position, why_not = player:pick(typed, mounts) end
  if not position then return player:tell(why_not) end
  if player.is_fighting then return words.tell(player, "fighting") end
  if player.is_apart or bars_riders(player.place) then return words.tell(player, "mount.not_here") end
  player.vars.vehicles_mount = mounts[position].serial
  words.echo(player.place, "mount.mounts", { actor = player, mount = mounts[position] })
end

---@param player Creature
function riding.dismount(player)
  local mount = riding.mount_of(player)
  if not mount then return words.tell(player, "not_riding") end
  player.vars.vehicles_mount = nil
  words.echo(player.place, "dismount.dismounts", { actor = player, mount = mount })
end

---@param typed string
---@return string?
local function direction_named(typed)
  for _, direction in ipairs(DIRECTIONS) do
    if is_word("directions." .. direction, typed) then return direction end
  end
end

---@param rider Creature
---@return boolean
local function meets_a_foe(rider)
  for _, other in ipairs(rider.place:monsters()) do
    if other.is_hostile and rider:sees(other) then return true end
  end
  return false
end

---@type table<string, table> By uid, a token of the gallop that is under way. A newer one replaces it.
local gallops = {}

--- Each stride is a step by the rules, so doors, fights, traps and other scripts all have their say.
---@param player Creature
---@param typed string
function riding.gallop(player, typed)
  local mount, direction = riding.mount_of(player), direction_named(typed)
  if not mount then return words.tell(player, "not_riding") end
  if not direction then return words.tell(player, "gallop.which_way") end
  if player.place.x then return words.tell(player, "gallop.no_room") end
  local uid, token = player.uid, {}
  gallops[uid] = token
  for _ = 1, config.mounts[mount.id].gallop do
    local has_moved, refusal = player:act(direction)
    if not has_moved then
      player:tell(refusal)
      break
    end
    if not player.exists then break end
    local reached = player.place.id
    wait(STRIDE)
    if gallops[uid] ~= token then return end
    if not (player.exists and riding.mount_of(player) and player.place.id == reached) then break end
    if player.place.x or not player.place:beyond(direction) or meets_a_foe(player) then break end
  end
  gallops[uid] = nil
end

---@param e Event
---@return string?
local function refuse_rider(e)
  local mount = riding.mount_of(e.actor)
  if mount then return words.text("dismount.first", { mount = mount }) end
end

room("lift"):before("entered", refuse_rider)
for _, where in pairs(config.no_riding) do where:before("entered", refuse_rider) end

for id in pairs(config.mounts) do
  for _, event in ipairs { "dropped", "given" } do
    item(id):before(event, function(e)
      if riding.mount_of(e.actor) == e.self then return refuse_rider(e) end
    end)
  end
  item(id):before("put", function(e)
    if e.item == e.self then return words.text("mount.too_big", { mount = e.self }) end
  end)
  -- Its rider may have died, and be taking it back from their corpse.
  item(id):on("picked_up", function(e)
    if e.item == e.self and e.actor.vars.vehicles_mount == e.self.serial then e.actor.vars.vehicles_mount = nil end
  end)
end

if next(config.mounts) then
  world:on("described", function(e)
    local mount = e.target and riding.mount_of(e.target)
    if not mount then return end
    words.append(e.view, words.text("riding.description", { mount = mount }))
    if e.view.presence == "" then
      e.view.presence = words.text("riding.presence", { rider = e.view.name, mount = mount })
    else
      e.view.presence = words.text("riding.aside", { presence = e.view.presence, mount = mount })
    end
  end)
end

return riding
