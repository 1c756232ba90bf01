-- Ranks count from 1. The highest is the leader's alone, and has every right.
local register = require "register"
local words = require "words"

local MOST_RANKS = 20

---@return string[]
local function names_of_ranks()
  local names = {}
  if #options.ranks == 0 then
    for rank, id in ipairs { "recruit", "member", "officer", "leader" } do names[rank] = words.text("rank." .. id) end
  end
  for rank, name in ipairs(options.ranks) do
    if type(name) ~= "string" or name == "" then error("[packs.clans] each of ranks must be a name", 0) end
    names[rank] = name
  end
  if #names < 2 or #names > MOST_RANKS then
    error(("[packs.clans] ranks must have from 2 to %d names"):format(MOST_RANKS), 0)
  end
  return names
end

local NAMES = names_of_ranks()

local ranks = { LEADER = #NAMES }

---@alias Right "post"|"invite"|"expel"|"promote"|"erase"|"withdraw"|"lead"

--- If the game has come to have fewer ranks, a member has the highest that is left below the leader's.
---@param clan Clan
---@param uid string
---@return integer
function ranks.of(clan, uid)
  if clan.leader == uid then return ranks.LEADER end
  return math.min(register.saved_rank(uid), ranks.LEADER - 1)
end

---@param rank integer
---@return string
function ranks.name(rank) return NAMES[rank] end

---@param right Right
---@return integer
local function needed_for(right)
  if right == "lead" then return ranks.LEADER end
  return math.min(options[right .. "_rank"], ranks.LEADER)
end

---@param player Creature
---@param clan Clan
---@param right Right
---@return boolean
function ranks.has(player, clan, right) return ranks.of(clan, player.uid) >= needed_for(right) end

--- The same as `has`, but a player who lacks the right is told which rank has it.
---@param player Creature
---@param clan Clan
---@param right Right
---@return boolean?
function ranks.allows(player, clan, right)
  if ranks.has(player, clan, right) then return true end
  words.tell(player, "needs_rank", { rank = ranks.name(needed_for(right)) })
end

--- The members who still exist: the highest first, and of equals whoever joined first.
---@param clan Clan
---@return { character: Character, rank: integer }[]
function ranks.roster(clan)
  local by_rank, roster = {}, {}
  for rank = 1, ranks.LEADER do by_rank[rank] = {} end
  for _, uid in ipairs(clan.members) do
    local character = world:character(uid)
    if character then table.insert(by_rank[ranks.of(clan, uid)], character) end
  end
  for rank = ranks.LEADER, 1, -1 do
    for _, character in ipairs(by_rank[rank]) do table.insert(roster, { character = character, rank = rank }) end
  end
  return roster
end

return ranks
