-- The clans and their members. Characters are known by uid and clans by number, so either can be renamed.
local words = require "words"

local register = {}

---@class Clan
---@field number integer Never used again.
---@field name string
---@field leader string A uid.
---@field members string[] Uids, in the order in which they joined.
---@field invited string[] Uids, the oldest first.
---@field last_notice? integer

local clans = store "clans"
--- For each name, as `key_of` gives it, the clan's number.
local names = store "names"
--- For each member's uid, `{ clan, rank }`.
local members = store "members"
local counters = store "counters"

--- Names that differ only in case, accents, spaces or signs are one name.
---@param name string
---@return string
local function key_of(name) return (fold(name):gsub("[ '-]", "")) end

---@param number integer
---@return Clan?
function register.get(number) return clans:get(number) end

---@param clan Clan
function register.save(clan) clans:set(clan.number, clan) end

---@return integer
function register.count() return clans.count end

---@param name string
---@return Clan?
function register.named(name)
  local LONGEST_KEY_BYTES = 100
  local key = key_of(name)
  local number = key ~= "" and #key <= LONGEST_KEY_BYTES and names:get(key)
  return number and clans:get(number) or nil
end

--- Clans in the order of their names, from the first that is not before `from`.
---@param from string
---@param most integer
---@return Clan[]
function register.from(from, most)
  local found, key = {}, key_of(from)
  for position, row in ipairs(names:range { from = key ~= "" and key or nil, limit = most }) do
    found[position] = clans:get(row.value)
  end
  return found
end

---@param uid string
---@return Clan?
function register.clan_of(uid)
  local member = members:get(uid)
  return member and clans:get(member.clan)
end

--- As it was last set. `ranks.of` gives the one that counts.
---@param uid string
---@return integer
function register.saved_rank(uid) return members:get(uid).rank end

---@param clan Clan
---@param uid string
---@param rank integer
function register.set_rank(clan, uid, rank) members:set(uid, { clan = clan.number, rank = rank }) end

---@param clan Clan
---@return Channel
function register.channel(clan) return channel("clan" .. clan.number) end

---@param clan Clan
---@param id string
---@param slots? table
function register.announce(clan, id, slots) register.channel(clan):announce(words.text(id, slots)) end

--- Takes a uid out of a list, and says whether it was there.
---@param list string[]
---@param uid string
---@return boolean
function register.strike(list, uid)
  for position, each in ipairs(list) do
    if each == uid then
      table.remove(list, position)
      return true
    end
  end
  return false
end

---@param clan Clan
---@param player Creature
function register.add(clan, player)
  table.insert(clan.members, player.uid)
  register.set_rank(clan, player.uid, 1)
  register.save(clan)
  register.channel(clan):join(player)
end

---@param clan Clan
---@param uid string
function register.remove(clan, uid)
  register.strike(clan.members, uid)
  members:set(uid, nil)
  register.save(clan)
  local character = world:character(uid)
  if not character then return end
  register.channel(clan):leave(character)
  if character.player then character.player:panel("clan", nil) end
end

---@param clan Clan
---@param name string
function register.set_name(clan, name)
  names:set(key_of(clan.name), nil)
  names:set(key_of(name), clan.number)
  clan.name = name
  register.save(clan)
  register.channel(clan):set { title = words.text("channel", { clan = name }) }
end

---@param leader Creature
---@param name string
---@return Clan
function register.create(leader, name)
  local number = (counters:get("clan") or 0) + 1
  counters:set("clan", number)
  local clan = { number = number, name = name, leader = leader.uid, members = {}, invited = {} }
  register.set_name(clan, name)
  register.add(clan, leader)
  return clan
end

---@param clan Clan
function register.erase(clan)
  for _, uid in ipairs(clan.members) do
    members:set(uid, nil)
    local character = world:character(uid)
    if character and character.player then character.player:panel("clan", nil) end
  end
  register.channel(clan):close()
  names:set(key_of(clan.name), nil)
  clans:set(clan.number, nil)
end

return register
