-- Stables sell mounts and buy them back, and a rider can go from one to any other that they have been to.
local config = require "config"
local riding = require "riding"
local words = require "riffle/words"

local stables = {}

---@param player Creature
---@return boolean # The player is told if not.
local function is_at_a_stable(player)
  if config.is_stable[player.place.id] and not player.is_apart then return true end
  words.tell(player, "stable.none_here")
  return false
end

---@param player Creature
function stables.list(player)
  if not is_at_a_stable(player) then return end
  if #config.for_sale == 0 then return words.tell(player, "stable.nothing_for_sale") end
  local rows, buy = {}, words.first "stable.names" .. " " .. words.first "word.buy"
  words.tell(player, "stable.heading")
  for position, mount in ipairs(config.for_sale) do
    local name = item(mount.item).name
    local terms = words.text("stable.terms", { price = mount.price, gallop = mount.gallop })
    player:tell("  " .. words.text("stable.line", { name = name, terms = terms }))
    local button = { label = words.text "stable.button", command = buy .. " " .. mount.id }
    rows[position] = { text = name, detail = terms, buttons = { button } }
  end
  player:panel("stable", { title = words.text "stable.title", rows = rows })
end

---@param player Creature
---@param typed string A mount's id, or words of its name.
---@return Mount? mount
---@return string? why_not
local function offer_named(player, typed)
  local names = {}
  for position, mount in ipairs(config.for_sale) do
    if mount.id == typed then return mount end
    names[position] = item(mount.item).name
  end
  local position, why_not = player:pick(typed, names)
  return config.for_sale[position], why_not
end

---@param player Creature
---@param typed string
local function buy(player, typed)
  local mount, why_not = offer_named(player, typed)
  if not mount then return player:tell(why_not) end
  if player.gold < mount.price then return words.tell(player, "stable.too_dear", { price = mount.price }) end
  if not player:give_item(mount.item) then return words.tell(player, "stable.no_room") end
  player:take_gold(mount.price)
  words.tell(player, "stable.bought", { mount = item(mount.item) })
end

---@param player Creature
---@param typed string
local function sell(player, typed)
  local led = riding.led_by(player)
  local position, why_not = player:pick(typed, led)
  if not position then return player:tell(why_not) end
  local mount = led[position]
  local price = config.mounts[mount.id].price
  if not price then return words.tell(player, "stable.unwanted", { mount = mount }) end
  if riding.mount_of(player) == mount then return words.tell(player, "dismount.first", { mount = mount }) end
  if #mount:items() > 0 then return words.tell(player, "stable.loaded", { mount = mount }) end
  words.tell(player, "stable.sold", { mount = mount })
  mount:destroy()
  player:give_gold(price * options.refund // 100)
end

---@param player Creature
---@param args string
function stables.deal(player, args)
  if args == "" then return stables.list(player) end
  local word, rest = args:match("^(%S+)%s*(.*)$")
  local action = is_word("vehicles.word.buy", word) and buy or is_word("vehicles.word.sell", word) and sell
  if not action then return words.tell(player, "stable.unknown_word") end
  if is_at_a_stable(player) then action(player, rest) end
end

---@param player Creature
---@param id string
local function note_visit(player, id)
  local known = player.vars.vehicles_stables or {}
  if known[id] then return end
  known[id] = true
  player.vars.vehicles_stables = known
end

--- Only a stable that they have reached by other means is known, so riding opens no way that was shut to them.
---@param player Creature
---@param typed string
function stables.ride(player, typed)
  local mount = riding.mount_of(player)
  if not mount then return words.tell(player, "not_riding") end
  if not is_at_a_stable(player) then return end
  if player.is_fighting then return words.tell(player, "fighting") end
  note_visit(player, player.place.id)
  local places, names = {}, {}
  for _, id in ipairs(config.stables) do
    local place = id ~= player.place.id and player.vars.vehicles_stables[id] and world:place(id)
    if place then
      table.insert(places, place)
      table.insert(names, place.name)
    end
  end
  if typed == "" or #names == 0 then
    return words.tell(player, "ride.known", { stables = table.concat(names, ", ") })
  end
  local position, why_not = player:pick(typed, names)
  if not position then return player:tell(why_not) end
  local from, slots = player.place, { actor = player, mount = mount, stable = names[position] }
  words.echo(from, "ride.sets_out", slots)
  if not player:teleport(places[position], true) then return words.tell(player, "ride.turned_back") end
  words.echo(player.place, "ride.arrives", slots, player)
end

for _, id in ipairs(config.stables) do
  room(id):on("entered", function(e) note_visit(e.actor, id) end)
  room(id):on("logged_in", function(e) note_visit(e.actor, id) end)
  room(id):on("left", function(e) e.actor:panel("stable", nil) end)
  room(id):on("described", function(e) words.append(e.view, words.text "stable.hint") end)
end

return stables
