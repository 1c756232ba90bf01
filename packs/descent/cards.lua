-- What the Descent's cards do, besides their numbers. deck.toml tells players of each.
local beasts = require "tricks"
local dealing = require "dealing"
local fire = require "fire"
local magic = require "magic"
local turns = require "turns"

local cards = {}

---Runs the entries of `powers` for the cards that a creature holds, and adds up what they return.
---@param holder Creature?
---@param powers table<string, fun(holder: Creature, other: any): integer?>
---@param other? any
---@return integer
local function play(holder, powers, other)
  local sum = 0
  if not holder or not holder.is_player then return sum end
  for _, thing in ipairs(holder:items()) do
    local power = powers[thing.id]
    if power then sum = sum + (power(holder, other) or 0) end
  end
  return sum
end

---@param player Creature
---@return integer
local function foes_near(player) return #player.place:monsters(nil, 2) end

---@param foe Creature
---@return boolean
local function is_ailing(foe)
  for _, id in ipairs { "descent_poisoned", "descent_burning", "descent_slowed", "descent_stunned" } do
    if foe:has_condition(id) then return true end
  end
  return false
end

-- Blows. Each of these returns more damage.

local on_hit = {
  ["deck:poacher"] = function(player, foe) return player.place:distance(foe.place) >= 3 and 2 or 0 end,
  ["deck:vulture"] = function(_, foe) return is_ailing(foe) and 5 or 0 end,
  ["deck:boar"] = function(player) return player.health * 2 < player.max_health and 5 or 0 end,
  ["deck:duelist"] = function(player) return foes_near(player) == 1 and 3 or 0 end,
  ["deck:viper"] = function(_, foe)
    if math.random(2) == 1 then foe:afflict("descent_poisoned") end
  end,
  ["deck:salamander"] = function(_, foe)
    if math.random(4) == 1 then fire.light(foe) end
  end,
  ["deck:bell"] = function(_, foe)
    if math.random(5) == 1 then foe:afflict("descent_stunned") end
  end,
}

zone:on("hit", function(e)
  local more = play(e.actor, on_hit, e.target)
  if more > 0 then e.target:damage(more, e.actor) end
end)

-- A blow wakes its target, so the Cat has to look before it lands.
zone:before("hit", function(e)
  if e.target.is_player then return end
  local is_caught = e.target:has_condition("descent_asleep") and e.actor:has_item("deck:cat") ~= nil
  if is_caught or e.target.vars.caught_napping then e.target.vars.caught_napping = is_caught or nil end
end)

zone:on("hit", function(e)
  if e.target.is_player or not e.target.vars.caught_napping then return end
  e.target.vars.caught_napping = nil
  e.target:damage(20, e.actor)
end)

item("deck:thorn"):on("struck", function(e)
  if e.actor.place:distance(e.target.place) <= 1 then e.actor:damage(3, e.target) end
end)

item("deck:mirror"):on("struck", function(e)
  if e.actor.place:distance(e.target.place) > 1 then e.actor:damage(e.amount, e.target) end
end)

item("deck:duelist"):on("struck", function(e)
  if foes_near(e.target) > 1 then e.target:damage(1, e.actor) end
end)

-- Deaths

local on_kill = {
  ["deck:conjurer"] = function(player) player:restore_mana(1) end,
  ["deck:candle"] = function(player) player:restore_mana(2) end,
  ["deck:leech"] = function(player) player:heal(4) end,
  ["deck:pyre"] = function(_, place) fire.burst(place, turns.mover()) end,
}

---As the rules share out a kill.
---@param player Creature
---@param experience integer
local function share_experience(player, experience)
  local friends = player:companions()
  local share = experience // (#friends + 1)
  for _, friend in ipairs(friends) do friend:give_experience(share) end
  player:give_experience(experience - share * #friends)
end

-- Fire, poison and spores that a script brings on have no killer, so the kill goes to whoever's turn it is.
zone:on("killed", function(e)
  if e.target.is_player then return end
  local killer = e.actor or turns.mover()
  if killer and not e.actor then share_experience(killer, e.target.experience) end
  play(killer, on_kill, e.place)
end)

zone:before("killed", function(e)
  local phoenix = e.target.is_player and e.target:has_item("deck:phoenix")
  if not phoenix or phoenix.vars.is_spent then return end
  phoenix.vars.is_spent = true
  e.target:heal(e.target.max_health)
  e.target:tell { { sentence "descent.phoenix_burns", color = "yellow" } }
  return sentence "descent.rises_again"
end)

-- Each level. These also hold for the level on which the card is kept.

local on_level = {
  ["deck:mule"] = function() zone:delay_shuffle(-30) end,
  ["deck:hare"] = function() zone:delay_shuffle(-60) end,
  ["deck:hourglass"] = function() zone:delay_shuffle(100) end,
  ["deck:lullaby"] = function()
    zone:delay_shuffle(-40)
    for index, beast in ipairs(zone:monsters()) do
      if index % 2 == 0 then beasts.lull(beast) end
    end
  end,
  ["deck:crown"] = function() dealing.deal_crown() end,
  ["deck:apothecary"] = function(player)
    magic.learn_all("potion")
    dealing.deal_find(player.place, "potion")
  end,
  ["deck:scholar"] = function(player)
    magic.learn_all("scroll")
    dealing.deal_find(player.place, "scroll")
  end,
  ["deck:anvil"] = function(player)
    if zone.depth % 2 == 0 then magic.enchant(player, { weapon = true }) end
  end,
  ["deck:pilgrim"] = function(player)
    player:heal(player.max_health)
    player:restore_mana(player.max_mana)
  end,
  ["deck:miser"] = function(player) player:give_gold(math.min(player.gold // 5, 150)) end,
  ["deck:beggar"] = function(player) player:take_gold(player.gold // 3) end,
}

zone:on("descended", function(e) play(e.actor, on_level) end)

zone:on("card_kept", function(e)
  if on_level[e.item.id] then on_level[e.item.id](e.actor) end
end)

-- The shuffle. Each of these returns more bailiffs.

local on_shuffle = {
  ["deck:hourglass"] = function() return 1 end,
  ["deck:hare"] = function(player) player:heal(player.max_health) end,
  ["deck:gambler"] = function(player)
    player:give_gold(25 * zone.depth)
    return 1
  end,
}

---@param player Creature
---@return integer bailiffs
function cards.on_shuffle(player) return play(player, on_shuffle) end

-- The rest

---@param player Creature
---@return boolean
function cards.softens_fall(player)
  if not player:has_item("deck:diver") then return false end
  -- The toll of the stairs is taken from this too.
  player:give_gold(100)
  return true
end

item("deck:diver"):on("descended", function(e) e.actor:take_gold(math.min(e.actor.gold, 20)) end)

-- Gold in the bag would score, and be out of reach of the Beggar, the Diver and the cutpurse.
item("hoard:bag"):before("put", function(e)
  if e.item.id == "gold" then return sentence "descent.bag_spits" end
end)

zone:before("rested", function(e)
  if e.actor:has_item("deck:leech") then return sentence "descent.leech_forbids" end
end)

item("deck:otter"):on("turn", function(e)
  if e.place.terrain == "water" then e.actor:heal(3) end
end)

item("deck:salamander"):on("turn", function(e)
  e.actor:cure("descent_burning")
  if e.place.terrain ~= "water" then return end
  e.actor:tell { { sentence "descent.water_scalds", color = "bright_red" } }
  e.actor:damage(1, e.self)
end)

return cards
