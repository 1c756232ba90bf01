-- The Coiner can be harmed only while two players hold the chains, which are in two other rooms.
--
-- All state is in vars and timers, so a fight outlasts a restart or a reload:
--   a brake's `holder`      the serial of whoever holds its chain
--   the Coiner's `throws`   how often it has thrown the chains off
--   the Coiner's `health`   what it had after the last harm that counted
--   the zone's `bout`       the number of the attempt in hand
--   the zone's `won`        the latest bouts that ended in a kill
--   a player's `mint_bout`  the bout that they worked in and have not been paid for

local GOLD, EXPERIENCE = 250, 150
local REBUILD_TIME, MEND_TIME = "20m", "1m"
local THROWS = 2
local WINS_KEPT = 200
local BRAKES = { { room = "west_brake", side = "west" }, { room = "east_brake", side = "east" } }

local coiner = monster "coiner"

---@return integer
local function current_bout()
  return zone.vars.bout or 1
end

---@param brake Place
---@return Creature?
local function holder_of(brake)
  for _, player in ipairs(brake:players()) do
    if player.serial == brake.vars.holder then return player end
  end
end

---@return Creature[]
local function holders()
  local found = {}
  for _, brake in ipairs(BRAKES) do found[#found + 1] = holder_of(room(brake.room)) end
  return found
end

---@return boolean
local function is_open()
  return #holders() == #BRAKES
end

---@param striker Creature?
local function sign_on_crew(striker)
  for _, holder in ipairs(holders()) do holder.vars.mint_bout = current_bout() end
  if striker and striker.is_player then striker.vars.mint_bout = current_bout() end
end

---@param player Creature
local function pay_if_owed(player)
  local worked = player.vars.mint_bout
  if not worked then return end
  for _, bout in ipairs(zone.vars.won or {}) do
    if bout == worked then
      player.vars.mint_bout = nil
      player:tell("The assayer of the Old Mint sends your share for breaking the Coiner.")
      player:give_gold(GOLD)
      player:give_experience(EXPERIENCE)
      return
    end
  end
end

local function record_win()
  local won = {}
  for _, bout in ipairs(zone.vars.won or {}) do won[#won + 1] = bout end
  won[#won + 1] = current_bout()
  if #won > WINS_KEPT then table.remove(won, 1) end
  zone.vars.won = won
  zone.vars.bout = current_bout() + 1
end

local function free_chains()
  for _, brake in ipairs(BRAKES) do room(brake.room).vars.holder = nil end
end

local function throw_chains()
  local thrown = holders()
  free_chains()
  zone:echo({ { "The Coiner heaves, both chains fly loose, and its shutters slam.", color = "bright_red" } })
  for _, holder in ipairs(thrown) do
    holder:tell({ "The chain takes some skin with it. Quick, ", { "hold chain", color = "green" }, " again!" })
    holder:damage("1d4+1")
  end
end

for _, brake in ipairs(BRAKES) do
  local place = room(brake.room)

  ---@param serial string?
  ---@return boolean held Whether they were holding it.
  local function let_go(serial)
    local here = room(brake.room)
    if not serial or here.vars.holder ~= serial then return false end
    here.vars.holder = nil
    zone:echo("The " .. brake.side .. " chain runs slack, and its shutter drops.")
    return true
  end

  ---@param e Event
  place:command("hold", function(e)
    local holder = holder_of(e.self)
    if e.args ~= "" and not e.args:lower():find("chain", 1, true) then return false end
    if #zone:monsters(coiner) == 0 then
      e.actor:tell("There is nothing on the other end of it but scrap.")
    elseif holder then
      e.actor:tell(holder == e.actor and "You have it already." or holder.name .. " has it already.")
    else
      e.self.vars.holder = e.actor.serial
      for _, player in ipairs(zone:players()) do
        local hauls = player == e.actor and "You haul" or e.actor.name .. " hauls"
        player:tell(hauls .. " on the " .. brake.side .. " chain, and a shutter lifts.")
      end
      if is_open() then zone:echo({ { "The Coiner's works lie open. Strike now!", color = "bright_yellow" } }) end
    end
  end)

  ---@param e Event
  place:command("release", function(e)
    if not let_go(e.actor.serial) then e.actor:tell("You are not holding the chain.") end
  end)

  ---@param e Event
  place:on("left", function(e) let_go(e.actor.serial) end)

  ---@param e Event
  place:on("logged_out", function(e)
    if not holder_of(e.self) then let_go(e.self.vars.holder) end
  end)
end

---@param e Event
zone:command("gauges", function(e)
  local boss = zone:monsters(coiner)[1]
  if not boss then
    local minutes = math.max(1, math.ceil((zone:time_left("rebuild") or 0) / 60))
    local span = minutes == 1 and "a minute" or minutes .. " minutes"
    e.actor:tell("The Coiner is in pieces, and will be whole in " .. span .. ".")
    return
  end
  e.actor:tell(("The Coiner: %d of %d."):format(boss.health, boss.max_health))
  for _, brake in ipairs(BRAKES) do
    local holder = holder_of(room(brake.room))
    e.actor:tell(("The %s chain: %s."):format(brake.side, holder and "held by " .. holder.name or "slack"))
  end
end)

-- `hurt` covers spells, wands and lasting conditions as well as blows.
---@param e Event
coiner:on("hurt", function(e)
  local boss = e.self
  if not is_open() then
    boss:heal(e.amount)
    boss:echo("Behind its shutters the Coiner knocks the dent out again. Both chains must be held.")
    return
  end
  sign_on_crew(e.actor)
  boss.vars.health = boss.health
  zone:after(MEND_TIME, "mend")
  local due = (boss.max_health - boss.health) * (THROWS + 1) // boss.max_health
  if due > (boss.vars.throws or 0) then
    boss.vars.throws = due
    throw_chains()
  end
end)

---@param e Event
---@return string?
coiner:before("killed", function(e)
  if is_open() then return end
  e.self:heal((e.self.vars.health or e.self.max_health) - 1)
  return "Behind its shutters the Coiner knocks even that out again. Both chains must be held."
end)

---@return string
coiner:before("moved", function() return "The Coiner is bolted to the floor." end)

---@param e Event
coiner:on("killed", function(e)
  sign_on_crew(e.actor)
  record_win()
  free_chains()
  zone:cancel("mend")
  zone:after(REBUILD_TIME, "rebuild")
  zone:echo({ { "The Coiner stamps once more, on nothing, and comes down in pieces.", color = "bright_yellow" } })
  for _, player in ipairs(world:players()) do pay_if_owed(player) end
end)

---@param e Event
world:on("logged_in", function(e) pay_if_owed(e.actor) end)

zone:timer("mend", function()
  zone.vars.bout = current_bout() + 1
  for _, boss in ipairs(zone:monsters(coiner)) do
    boss:heal(boss.max_health)
    boss.vars.throws, boss.vars.health = nil, nil
    zone:echo("Left in peace, the Coiner has made itself as good as new.")
  end
end)

zone:timer("rebuild", function()
  if #zone:monsters(coiner) > 0 then return end
  zone:reset()
  zone:echo("Piece by piece, the Coiner picks itself up.")
end)
