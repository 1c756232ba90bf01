-- Founding, renaming and disbanding a clan.
local board = require "board"
local invitations = require "invitations"
local register = require "register"
local treasury = require "treasury"
local words = require "words"

local founding = {}

local SHORTEST_NAME, LONGEST_NAME = 3, 24

--- Letters beyond ASCII, as ranges of code points. They leave out signs, marks and what cannot be seen, with which
--- one clan could pass for another.
local LETTERS = {
  { 0xC0, 0xD6 }, { 0xD8, 0xF6 }, { 0xF8, 0x24F }, { 0x386, 0x386 }, { 0x388, 0x481 }, { 0x48A, 0x556 },
  { 0x561, 0x587 }, { 0x5D0, 0x5EA }, { 0x620, 0x64A }, { 0x900, 0x10FF }, { 0x1E00, 0x1FBC }, { 0x3041, 0x30FF },
  { 0x3400, 0x9FFF }, { 0xAC00, 0xD7A3 },
}

---@param code integer
---@return boolean
local function is_letter(code)
  if code < 0x80 then return string.char(code):find("%a") ~= nil end
  for _, range in ipairs(LETTERS) do
    if code >= range[1] and code <= range[2] then return true end
  end
  return false
end

---@param name string
---@return boolean
local function is_well_formed(name)
  local length = utf8.len(name)
  if not length or length < SHORTEST_NAME or length > LONGEST_NAME then return false end
  for position, code in utf8.codes(name) do
    local is_filler = position > 1 and name:find("^[%d '-]", position) ~= nil
    if not is_filler and not is_letter(code) then return false end
  end
  return true
end

--- The name that a player has typed for a clan, if it will do. If not, they are told why.
---@param player Creature
---@param typed string
---@param clan? Clan The one that is to be renamed.
---@return string?
local function new_name(player, typed, clan)
  if player.is_muted then return words.tell(player, "muted") end
  local name = typed:gsub("%s+", " ")
  if not is_well_formed(name) then
    return words.tell(player, "bad_name", { least = SHORTEST_NAME, most = LONGEST_NAME })
  end
  local holder = register.named(name)
  if holder and not (clan and clan.number == holder.number) then
    return words.tell(player, "name_taken", { clan = holder.name })
  end
  return name
end

---@type Verb
function founding.found(player, args, clan)
  if player.is_guest then return words.tell(player, "guest") end
  if clan then return words.tell(player, "in_clan", { clan = clan.name }) end
  if player.is_apart then return words.tell(player, "apart") end
  if player.level < options.founding_level then
    return words.tell(player, "too_low", { level = options.founding_level })
  end
  if register.count() >= options.max_clans then return words.tell(player, "too_many_clans") end
  local name = new_name(player, args)
  if not name or not treasury.charge(player, options.founding_cost) then return end
  register.create(player, name)
  words.tell(player, "founded", { clan = name, price = options.founding_cost })
end

---@type Verb
function founding.rename(player, args, clan)
  local name = new_name(player, args, clan)
  if not name then return end
  register.set_name(clan, name)
  register.announce(clan, "renamed", { clan = name, name = player.name })
end

--- Ends a clan. Its treasury goes to its leader, or if they were deleted, is kept for an admin.
---@param clan Clan
function founding.dissolve(clan)
  for _, uid in ipairs(clan.members) do
    local character = world:character(uid)
    if character then character:notify(words.text("disbanded", { clan = clan.name })) end
  end
  treasury.close(clan)
  board.clear(clan)
  invitations.clear(clan)
  register.erase(clan)
end

--- The leader types the clan's name, so that no slip ends it.
---@type Verb
function founding.disband(player, args, clan)
  if fold(args) ~= fold(clan.name) then return words.tell(player, "how_to_disband", { clan = clan.name }) end
  founding.dissolve(clan)
end

return founding
