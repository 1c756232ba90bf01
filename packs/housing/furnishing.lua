-- Furniture. Any item can be one: it lies in its room as others do, and the room's `vars` say that it is set in place.
local config = require "config"
local storeys = require "storeys"
local words = require "words"

local furnishing = {}

local MOST_IN_A_ROOM = 30

---@param place Place
---@param thing Item
---@return boolean
local function is_furniture(place, thing)
  local furniture = place.vars.furniture
  return furniture ~= nil and furniture[thing.serial] == true
end

---@param place Place
---@return Item[]
local function furniture_in(place)
  local found = {}
  for _, thing in ipairs(place:items()) do
    if is_furniture(place, thing) then found[#found + 1] = thing end
  end
  return found
end

---@param place Place
---@param things Item[]
local function note_furniture(place, things)
  local serials = {}
  for _, thing in ipairs(things) do serials[thing.serial] = true end
  place.vars.furniture = next(serials) and serials or nil
end

room("home"):before("picked_up", function(e)
  if e.actor.uid == storeys.owner_of(e.self) and is_furniture(e.self, e.item) then
    return words.text("furniture.in_place", { item = e.item })
  end
end)

zone:on("described", function(e)
  local place = e.item and not e.item.holder and e.item.place
  if place and is_furniture(place, e.item) then
    e.view.presence = words.text("furniture.presence", { item = e.view.name })
  end
end)

--- What is carried is first dropped by the rules, so that a curse or another script can refuse.
---@param player Creature
---@param typed string
function furnishing.furnish(player, typed)
  local thing, why_not = player:find(typed)
  if not thing then return player:tell(why_not) end
  local place = player.place
  if is_furniture(place, thing) then return words.tell(player, "furniture.already", { item = thing }) end
  if thing.id == "gold" or thing.id == "corpse" or thing.stack > 0 or thing.is_worn then
    return words.tell(player, "furniture.unfit", { item = thing })
  end
  local furniture = furniture_in(place)
  if #furniture >= MOST_IN_A_ROOM then return words.tell(player, "furniture.full", { most = MOST_IN_A_ROOM }) end
  if thing.holder then
    local is_dropped, refusal = player:act("drop " .. thing.tag)
    if not is_dropped then return player:tell(refusal) end
    if not thing.exists or thing.holder then return end
  end
  furniture[#furniture + 1] = thing
  note_furniture(place, furniture)
  words.echo(place, "furniture.placed", { actor = player, item = thing })
end

---@param player Creature
---@param typed string
function furnishing.unfurnish(player, typed)
  local furniture = furniture_in(player.place)
  local position, why_not = player:pick(typed, furniture)
  if not position then return player:tell(why_not) end
  local thing = table.remove(furniture, position)
  note_furniture(player.place, furniture)
  words.tell(player, "furniture.freed", { item = thing })
end

---@param player Creature
local function show_catalog(player)
  if #config.furniture == 0 then return words.tell(player, "order.nothing") end
  local rows = {}
  words.tell(player, "order.heading")
  for position, offer in ipairs(config.furniture) do
    local name, price = item(offer.item).name, words.text("price", { price = offer.price })
    player:tell("  " .. words.text("line", { name = name, detail = price }))
    rows[position] = { text = name, detail = price, buttons = { words.button("order", offer.id) } }
  end
  player:panel("house", { title = words.text "order.title", rows = rows })
end

---@param player Creature
---@param typed string An offer's id, or words of its item's name.
---@return Furniture? offer
---@return string? why_not
local function offer_named(player, typed)
  local names = {}
  for position, offer in ipairs(config.furniture) do
    if offer.id == typed then return offer end
    names[position] = item(offer.item).name
  end
  local position, why_not = player:pick(typed, names)
  return config.furniture[position], why_not
end

---@param player Creature
---@param typed string
function furnishing.order(player, typed)
  if typed == "" then return show_catalog(player) end
  local offer, why_not = offer_named(player, typed)
  if not offer then return player:tell(why_not) end
  local place = player.place
  local furniture = furniture_in(place)
  if #furniture >= MOST_IN_A_ROOM then return words.tell(player, "furniture.full", { most = MOST_IN_A_ROOM }) end
  if player.gold < offer.price then return words.tell(player, "too_dear", { price = offer.price }) end
  local thing = player:give_item(offer.item)
  if not thing then return words.tell(player, "order.no_room") end
  player:take_gold(offer.price)
  if thing.stack > 0 or not thing:move_to(place) then return end
  furniture[#furniture + 1] = thing
  note_furniture(place, furniture)
  words.echo(place, "furniture.placed", { actor = player, item = thing })
end

return furnishing
