-- What is dealt into each level of the Descent. It all follows from the level's seed, so that the day's deal is the
-- same for everyone: nothing in `deal_level` may look at a player.
local magic = require "magic"
local beasts = require "tricks"

local dealing = {}

---@class Lot
---@field [1] string What it is.
---@field from? integer The first depth at which it is dealt.
---@field to? integer The last.
---@field weight? integer
---@field pack? integer How many come together.
---@field lair? string The terrain that it prefers.

---@type Lot[]
local monsters = {
  { "beasts:rat", to = 4, pack = 3, weight = 3 },
  { "beasts:bruiser", to = 6, weight = 3 },
  { "beasts:cutpurse", to = 8 },
  { "beasts:slinger", to = 6, weight = 2 },
  { "beasts:adder", to = 7, lair = "grass" },
  { "beasts:bear", from = 2 },
  { "beasts:ooze", from = 2, to = 9 },
  { "beasts:puffball", from = 2, to = 9, pack = 2 },
  { "beasts:moth", from = 2, to = 9 },
  { "beasts:doorman", from = 3 },
  { "beasts:piper", from = 3 },
  { "beasts:weaver", from = 3 },
  { "beasts:eel", from = 3, lair = "water" },
  { "hoard:casket", from = 3 },
  { "beasts:hound", from = 4, pack = 3, weight = 2 },
  { "beasts:lurker", from = 4 },
  { "beasts:mite", from = 4 },
  { "beasts:quack", from = 5 },
  { "beasts:imp", from = 5 },
  { "beasts:urchin", from = 5 },
  { "beasts:troll", from = 6, weight = 2 },
  { "beasts:clerk", from = 6 },
  { "beasts:shill", from = 7 },
  { "beasts:marksman", from = 7, weight = 2 },
  { "beasts:wight", from = 8, weight = 2 },
}

---@type Lot[]
local gear = {
  { "hoard:sword", to = 2 }, { "hoard:mace", to = 6, weight = 2 }, { "hoard:axe", from = 3, weight = 2 },
  { "hoard:greatsword", from = 6, weight = 2 }, { "hoard:long_bow", to = 7, weight = 2 },
  { "hoard:arbalest", from = 5, weight = 2 }, { "hoard:cap", weight = 2 }, { "hoard:boots", weight = 2 },
  { "hoard:buckler", to = 4 }, { "hoard:kite_shield", from = 3 }, { "hoard:jerkin", to = 4, weight = 2 },
  { "hoard:hauberk", from = 3, weight = 2 }, { "hoard:plate", from = 6 }, { "hoard:ring_of_vigor" },
  { "hoard:ring_of_edges" }, { "hoard:ring_of_porters" }, { "hoard:ring_of_lead" }, { "hoard:bag", from = 2 },
}

---@type Lot[]
local missiles = { { "hoard:darts", weight = 2 }, { "hoard:firepot" }, { "hoard:net" } }

---@type Lot[]
local treasures = {
  { "hoard:pearl", to = 5, weight = 2 }, { "hoard:goblet", to = 7, weight = 3 },
  { "hoard:chess_set", from = 2, weight = 2 }, { "hoard:ruby", from = 5, weight = 2 },
  { "hoard:idol", from = 4, weight = 2 }, { "hoard:harp", from = 7 },
}

---@param lots Lot[]
---@param depth integer
---@return Lot
local function draw(lots, depth)
  local tickets = {}
  for _, lot in ipairs(lots) do
    if depth >= (lot.from or 1) and depth <= (lot.to or depth) then
      for _ = 1, lot.weight or 1 do tickets[#tickets + 1] = lot end
    end
  end
  return tickets[math.random(#tickets)]
end

---The first of many places that passes `suits`, or else the last.
---@param suits fun(place: Place): boolean
---@return Place
local function find_place(suits)
  local place
  for _ = 1, 30 do
    place = zone:place("*")
    if suits(place) then break end
  end
  return place
end

---@return Place
local function place_for_loot()
  return find_place(function(place) return place.tile == "." and #place:items() == 0 end)
end

---Well away from where players arrive.
---@param lair? string
---@return Place
local function place_for_monster(lair)
  local entrance = zone:place()
  ---@param place Place
  local function is_remote(place) return place.tile == "." and place:distance(entrance) > 8 end
  local place = find_place(function(place) return is_remote(place) and (not lair or place.terrain == lair) end)
  return is_remote(place) and place or find_place(is_remote)
end

---@param place Place
---@param lot Lot
local function bring(place, lot)
  for _ = 1, lot.pack or 1 do place:spawn(lot[1], true) end
end

---One piece in four is enchanted, and one in eight cursed.
---@param place Place
local function leave_gear(place)
  local item = place:spawn(draw(gear, zone.depth)[1])
  if not item or not item.slot or item.slot == "finger" then return end
  local luck = math.random(8)
  if luck <= 2 then
    item:enchant(item.slot == "weapon" and math.random(1 + zone.depth // 4) or 1)
  elseif luck == 3 then
    item:enchant(-1)
    item:curse()
  end
end

---@param id string
---@param fill fun(place: Place)
local function replace_markers(id, fill)
  for _, marker in ipairs(zone:items(id)) do
    local place = marker.place
    marker:destroy()
    fill(place)
  end
end

---A vault holds what belongs two levels further down.
local function fill_vaults()
  local deeper = zone.depth + 2
  replace_markers("treasure_marker", function(place) place:spawn(draw(treasures, deeper)[1]) end)
  replace_markers("gear_marker", leave_gear)
  replace_markers("guard_marker", function(place) place:spawn(draw(monsters, deeper - 1)[1], true) end)
  for _, bear in ipairs(zone:monsters("beasts:bear")) do beasts.lull(bear) end
end

local function deal_monster()
  local lot = draw(monsters, zone.depth)
  bring(place_for_monster(lot.lair), lot)
end

---Draws what cards may add to the level now, while the dice are still the same for everyone.
local function draw_extras()
  local crown = {}
  ---@param place Place
  ---@param lot Lot
  local function add(place, lot)
    crown[#crown + 1] = { id = lot[1], pack = lot.pack, at = "x" .. place.x .. "y" .. place.y }
  end
  for _ = 1, 2 do
    add(place_for_loot(), draw(treasures, zone.depth))
    local lot = draw(monsters, zone.depth)
    add(place_for_monster(lot.lair), lot)
  end
  zone.vars.extras = { crown = crown, potion = magic.draw("potion"), scroll = magic.draw("scroll") }
end

function dealing.deal_crown()
  for _, extra in ipairs(zone.vars.extras.crown) do bring(zone:place(extra.at), { extra.id, pack = extra.pack }) end
end

---@param place Place
---@param class "potion"|"scroll"
function dealing.deal_find(place, class) magic.leave(place, zone.vars.extras[class]) end

function dealing.deal_level()
  fill_vaults()
  for _ = 1, math.min(4 + zone.depth // 2, 14) do deal_monster() end
  for _ = 1, 2 do
    place_for_loot():spawn(draw(treasures, zone.depth)[1])
    leave_gear(place_for_loot())
    magic.leave(place_for_loot(), magic.draw("potion"))
    magic.leave(place_for_loot(), magic.draw("scroll"))
  end
  place_for_loot():spawn(draw(missiles, zone.depth)[1])
  draw_extras()
end

---Near enough to find their way to a player, and far enough to leave time for a plan.
---@param players Creature[]
---@param bailiffs integer
function dealing.deal_hunters(players, bailiffs)
  ---@param id string
  ---@param quarry Creature
  local function send(id, quarry)
    local place = find_place(function(place)
      local distance = place:distance(quarry.place)
      return distance >= 9 and distance <= 20
    end)
    place:spawn(id, true)
  end
  for count = 1, math.min(bailiffs, 8) do send("beasts:bailiff", players[count % #players + 1]) end
  if zone.shuffles >= 3 then send("beasts:reaper", players[1]) end
end

item("hoard:company"):on("used", function(e)
  e.actor:tell { { sentence "descent.company", color = "bright_red" } }
  local lot = draw(monsters, math.max(zone.depth - 1, 1))
  for _ = 1, lot.pack or 2 do e.place:spawn(lot[1], true) end
end)

return dealing
