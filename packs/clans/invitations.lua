-- Who is invited where. A clan lists those whom it has invited, and a store finds the clans by the character.
local register = require "register"

local invitations = {}

--- A further invitation takes the place of the oldest.
local MOST_OF_A_CLAN = 20
local MOST_SHOWN = 10

--- A row "UID CLAN" for each invitation, with `{ clan, by }`: the clan's number, and the inviter's uid.
local rows = store "invitations"

---@param clan Clan
---@param uid string
---@return string
local function key_of(clan, uid) return uid .. " " .. clan.number end

---@param clan Clan
---@param uid string
---@return boolean
function invitations.has(clan, uid) return rows:get(key_of(clan, uid)) ~= nil end

--- The caller saves the clan, as after `add`.
---@param clan Clan
---@param uid string
---@return boolean was_invited
function invitations.withdraw(clan, uid)
  rows:set(key_of(clan, uid), nil)
  return register.strike(clan.invited, uid)
end

---@param clan Clan
---@param uid string
---@param by string The inviter's uid.
---@return boolean was_invited
function invitations.add(clan, uid, by)
  local was_invited = invitations.withdraw(clan, uid)
  if #clan.invited >= MOST_OF_A_CLAN then invitations.withdraw(clan, clan.invited[1]) end
  table.insert(clan.invited, uid)
  rows:set(key_of(clan, uid), { clan = clan.number, by = by })
  return was_invited
end

--- For a clan that is ending.
---@param clan Clan
function invitations.clear(clan)
  for _, uid in ipairs(clan.invited) do rows:set(key_of(clan, uid), nil) end
end

--- The clans that have invited a player, unless by someone whom the player ignores.
---@param player Creature
---@return Clan[]
function invitations.of(player)
  local clans = {}
  for _, row in ipairs(rows:range { prefix = player.uid .. " ", limit = MOST_SHOWN }) do
    local inviter = world:character(row.value.by)
    if not (inviter and player:ignores(inviter)) then table.insert(clans, register.get(row.value.clan)) end
  end
  return clans
end

return invitations
