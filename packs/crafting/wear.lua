-- Weapons, armor and tools wear with use. A broken one is never destroyed, but is of no use until it is repaired.
local config = require "config"
local words = require "riffle/words"

local wear = {}

---@param thing Item
---@return Wear?
function wear.rule_for(thing)
  local rule = config.wear[thing.id]
  if rule or not config.other_gear or not thing.slot or thing.stack > 0 then return rule end
  if thing.slot == "weapon" or thing.armor ~= 0 then return config.other_gear end
end

---@param thing Item
---@return "sound"|"battered"|"broken"
local function state_of(thing)
  local uses = thing.vars.crafting_uses
  local rule = uses and wear.rule_for(thing)
  if not rule or uses * 2 < rule.lasts then return "sound" end
  return uses < rule.lasts and "battered" or "broken"
end

---@param thing Item
---@return boolean
function wear.is_broken(thing)
  return state_of(thing) == "broken"
end

--- Its name and its value say how it is, so that nobody buys a broken thing for a sound one.
---@param thing Item
---@param state "battered"|"broken"
local function mark(thing, state)
  local sound = thing.vars.crafting_sound or { name = thing.name, value = thing.value }
  thing.vars.crafting_sound = sound
  thing:set {
    name = words.text("name." .. state, { name = sound.name }),
    value = state == "battered" and sound.value // 2 or 0,
  }
end

---@param thing Item
function wear.mend(thing)
  local sound, kind = thing.vars.crafting_sound, item(thing.id)
  thing.vars.crafting_uses = nil
  thing.vars.crafting_sound = nil
  if not sound then return end
  -- The kind's name is shown with the enchantment, as in "a blade +1", and that is no name of the thing's own.
  local has_own_name = sound.name:gsub(" [+-]%d+$", "") ~= kind.name
  thing:set { name = has_own_name and sound.name, value = sound.value ~= kind.value and sound.value }
end

--- Counts one use. Nothing wears in a run, which has its own rules.
---@param thing Item
---@param user Creature
function wear.use(thing, user)
  if not user.is_player or user.is_apart or not wear.rule_for(thing) then return end
  local before = state_of(thing)
  thing.vars.crafting_uses = (thing.vars.crafting_uses or 0) + 1
  local state = state_of(thing)
  if state == before then return end
  words.tell(user, "becomes." .. state, { item = thing })
  mark(thing, state)
  if state == "broken" and thing.is_worn then thing:move_to(user) end
end

---@param thing Item
---@return string? # A sentence on how much use is left in it, if it is a thing that wears.
function wear.describe(thing)
  local rule = wear.rule_for(thing)
  if not rule then return nil end
  local left = math.max(rule.lasts - (thing.vars.crafting_uses or 0), 0)
  return words.text("condition", { left = left, lasts = rule.lasts })
end

---@param creature Creature?
---@param is_weapon boolean Whether it is the weapon that wears, or all else that is worn.
local function use_gear(creature, is_weapon)
  if not (creature and creature.exists and creature.is_player) then return end
  for _, thing in ipairs(creature:items()) do
    if thing.is_worn and (thing.slot == "weapon") == is_weapon then wear.use(thing, creature) end
  end
end

world:before("worn", function(e)
  if e.item.exists and wear.is_broken(e.item) then return words.text("broken", { item = e.item }, e.actor) end
end)

---@param e Event
local function strike_with(e)
  if e.self.is_worn and e.self.slot == "weapon" then wear.use(e.self, e.self.holder) end
end

-- Unless all gear wears, only the kinds that do have handlers, so that other blows cost nothing.
if config.other_gear then
  world:on("hit", function(e) use_gear(e.actor, true) end)
  world:on("killed", function(e) use_gear(e.actor, true) end)
  world:on("struck", function(e) use_gear(e.target, false) end)
else
  for id in pairs(config.wear) do
    item(id):on("hit", strike_with)
    item(id):on("killed", strike_with)
    item(id):on("struck", function(e)
      if e.self.is_worn and e.self.slot ~= "weapon" then wear.use(e.self, e.self.holder) end
    end)
  end
end

return wear
