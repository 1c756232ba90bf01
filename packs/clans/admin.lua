-- The command `clanadmin`: for a leader who has gone, a name that will not do, and gold that nobody is left to own.
local founding = require "founding"
local membership = require "membership"
local register = require "register"
local treasury = require "treasury"
local words = require "words"

local admin = {}

--- The clan that an admin names. If there is none, they are told.
---@param player Creature
---@param name string
---@return Clan?
local function clan_named(player, name) return register.named(name) or words.tell(player, "no_such_clan") end

---@type table<string, fun(player: Creature, args: string): boolean?>
local VERBS = {}

VERBS[""] = function(player)
  words.tell(player, "admin.summary", { count = register.count(), amount = treasury.unclaimed().gold })
end

function VERBS.claim(player)
  treasury.empty(treasury.unclaimed(), player.character)
  VERBS[""](player, "")
end

function VERBS.leader(player, name)
  local character = name ~= "" and world:character_named(name)
  if not character then return words.tell(player, "no_character") end
  local clan = register.clan_of(character.uid)
  if not clan then return words.tell(player, "admin.clanless", { name = character.name }) end
  membership.crown(clan, character)
  words.tell(player, "leads", { name = character.name, clan = clan.name })
end

function VERBS.rename(player, args)
  local old, new = args:match("^(.-)%s*=%s*(.*)$")
  if not old then return false end
  local clan = clan_named(player, old)
  if not clan then return end
  founding.rename(player, new, clan)
  words.tell(player, "admin.named", { clan = clan.name })
end

function VERBS.disband(player, name)
  local clan = clan_named(player, name)
  if not clan then return end
  founding.dissolve(clan)
  words.tell(player, "disbanded", { clan = clan.name })
end

---@param player Creature
---@param args string
---@return boolean?
function admin.run(player, args)
  local verb, rest = words.first(args)
  if not VERBS[verb] then return false end
  return VERBS[verb](player, rest)
end

return admin
