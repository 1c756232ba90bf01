-- For a game's own scripts, which get it with `require "clans/lookup"`. It names the pack's stores in full, since it
-- runs as a part of the script that requires it.
local lookup = {}

local clans, members = store "clans:clans", store "clans:members"

local USUAL_RANKS = 4

--- The clan of a creature or a character, and their place in it.
---@param who Creature|Character
---@return { number: integer, name: string, rank: integer, is_leader: boolean }?
function lookup.of(who)
  local member = who.uid and members:get(who.uid)
  if not member then return nil end
  local clan, highest = clans:get(member.clan), #options.ranks > 0 and #options.ranks or USUAL_RANKS
  local is_leader = clan.leader == who.uid
  local rank = is_leader and highest or math.min(member.rank, highest - 1)
  return { number = clan.number, name = clan.name, rank = rank, is_leader = is_leader }
end

return lookup
