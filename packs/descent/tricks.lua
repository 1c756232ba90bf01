-- The tricks of the Descent's monsters. beasts.toml tells players of each.
local fire = require "fire"
local turns = require "turns"

local beasts = {}

---Until something wakes it.
---@param sleeper Creature
function beasts.lull(sleeper)
  sleeper:afflict("descent_asleep", "1d")
  sleeper.vars.sleeps_lightly = true
end

monster("beasts:bear"):on("spawned", function(e) beasts.lull(e.self) end)

monster("beasts:lurker"):on("spawned", function(e) e.self:afflict("descent_unseen", "1d") end)

-- A spell's sleep, later on, is a sound one.
zone:on("recovered", function(e)
  if e.name == "descent_asleep" and not e.target.is_player then e.target.vars.sleeps_lightly = nil end
end)

---@param sleeper Creature
---@param player Creature
---@return boolean
local function is_woken_by(sleeper, player)
  local distance = sleeper.place:distance(player.place)
  if player:has_item("deck:bell") then return distance <= 5 end
  if player:has_condition("descent_unseen") then return false end
  if player.foe then return distance <= 4 and math.random(4) == 1 end
  return distance <= 2 and not player:has_item("deck:cat") and math.random(4 * distance + 1) == 1
end

---@param troll Creature
local function mend(troll)
  if not troll:has_condition("descent_burning") and not troll:has_condition("descent_poisoned") then troll:heal(2) end
end

---@param quack Creature
local function heal_friends(quack)
  if quack:has_condition("descent_stunned") then return end
  for _, friend in ipairs(quack.place:monsters(nil, 4)) do
    if friend ~= quack and friend.health < friend.max_health then
      friend:heal(2 + zone.depth // 3)
      friend:echo(sentence("descent.quack_doses", { friend = friend.name }))
      return
    end
  end
end

---What the monsters near a player do by themselves, at each of that player's turns.
---@param player Creature
function beasts.stir(player)
  if not player.exists or player.place.zone ~= zone then return end
  for _, beast in ipairs(player.place:monsters(nil, 12)) do
    if beast.place.terrain == "water" then beast:cure("descent_burning") end
    if beast.id == "beasts:troll" then mend(beast) end
    if beast:has_condition("descent_asleep") then
      if beast.vars.sleeps_lightly and is_woken_by(beast, player) then beast:cure("descent_asleep") end
    elseif beast.id == "beasts:quack" then
      heal_friends(beast)
    end
  end
end

monster("beasts:cutpurse"):on("hit", function(e)
  local haul = (e.target.gold + 2) // 3
  if haul == 0 or e.self:has_condition("descent_afraid") or not e.target:take_gold(haul) then return end
  e.self:give_gold(haul)
  e.target:tell(sentence "descent.purse_cut")
  e.self:afflict("descent_afraid", "1d")
end)

-- Each half has half of what was left, so there is an end to it.
monster("beasts:ooze"):on("struck", function(e)
  local half = e.self.health // 2
  if half < 2 then return end
  local twin = e.self.place:spawn("beasts:ooze", true)
  if not twin then return end
  e.self:echo(sentence "descent.ooze_splits")
  twin:damage(math.max(twin.health - half, 0))
  e.self:damage(half)
end)

monster("beasts:puffball"):on("killed", function(e)
  e.place:echo { { sentence "descent.puffball_bursts", color = "bright_red" } }
  local damage = 5 + zone.depth
  for _, other in ipairs(e.place:monsters(nil, 1)) do other:damage(damage) end
  local player = turns.mover()
  if player and player.place:distance(e.place) <= 1 then player:damage(damage, e.self) end
end)

monster("beasts:eel"):on("hit", function(e)
  if e.target.mana == 0 then return end
  e.target:take_mana(math.min(e.target.mana, 3))
  e.target:tell { { sentence "descent.eel_drains", color = "bright_blue" } }
end)

monster("beasts:mite"):on("hit", function(e)
  local armor = {}
  for _, thing in ipairs(e.target:items()) do
    local is_armor = thing.is_worn and thing.slot ~= "card" and thing.slot ~= "weapon" and thing.slot ~= "finger"
    if is_armor and thing.enchantment > -1 then armor[#armor + 1] = thing end
  end
  if #armor == 0 then return end
  local spoiled = armor[math.random(#armor)]
  e.target:tell { { sentence("descent.rust_spreads", { item = spoiled }), color = "red" } }
  spoiled:enchant(-1)
end)

monster("beasts:urchin"):on("struck", function(e)
  if e.actor.place:distance(e.self.place) > 1 then return end
  e.actor:tell { { sentence "descent.urchin_pricks", color = "bright_red" } }
  e.actor:damage(2 + zone.depth // 3, e.self)
end)

monster("beasts:clerk"):on("hit", function(e)
  e.target:tell { { sentence "descent.clerk_strikes", color = "bright_magenta" } }
  zone:delay_shuffle(-15)
end)

spell("beasts:reel"):on("cast", function(e)
  for _ = 1, 2 do e.target.place:spawn("beasts:rat") end
end)

spell("beasts:cinder"):on("cast", function(e) fire.light(e.target) end)

return beasts
