-- Who owns a house, and who may come in. All is kept by `uid`, so a rename changes nothing.
local deeds = {}

---@class Deed
---@field owner string
---@field kind string
---@field street string
---@field paid integer
---@field storeys integer
---@field guests string[]

local by_owner = store "deeds"
-- It has a row "GUEST OWNER" for each name on a guest list, so that a guest's invitations are one range.
local invitations = store "invitations"

---@param owner string
---@return Deed?
function deeds.of(owner)
  return by_owner:get(owner)
end

---@param deed Deed
function deeds.save(deed)
  by_owner:set(deed.owner, deed)
end

---@param deed Deed
function deeds.cancel(deed)
  for _, guest in ipairs(deed.guests) do invitations:set(guest .. " " .. deed.owner, nil) end
  by_owner:set(deed.owner, nil)
end

---@param deed Deed
---@param guest string
---@return boolean
function deeds.is_invited(deed, guest)
  return invitations:get(guest .. " " .. deed.owner) ~= nil
end

---@param deed Deed
---@param guest string
function deeds.invite(deed, guest)
  table.insert(deed.guests, guest)
  invitations:set(guest .. " " .. deed.owner, deed.owner)
  deeds.save(deed)
end

---@param deed Deed
---@param guest string
function deeds.uninvite(deed, guest)
  for position = #deed.guests, 1, -1 do
    if deed.guests[position] == guest then table.remove(deed.guests, position) end
  end
  invitations:set(guest .. " " .. deed.owner, nil)
  deeds.save(deed)
end

---@param guest string
---@param most integer
---@return Deed[]
function deeds.inviting(guest, most)
  local found = {}
  for position, row in ipairs(invitations:range { prefix = guest .. " ", limit = most }) do
    found[position] = deeds.of(row.value)
  end
  return found
end

--- An owner who ignores a guest has shut the door on them, whatever the list says.
---@param deed Deed
---@param player Creature
---@return boolean
function deeds.admits(deed, player)
  if player.uid == deed.owner then return true end
  local owner = world:character(deed.owner)
  return owner ~= nil and deeds.is_invited(deed, player.uid) and not owner:ignores(player)
end

return deeds
