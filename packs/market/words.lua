-- Tells players the pack's sentences, which are in words.toml.
local words = {}

local MINUTE, HOUR, DAY = 60, 3600, 86400

---@param id string Without `market.` before it.
---@param slots? table
---@return string
function words.text(id, slots) return sentence("market." .. id, slots) end

---@param player Creature
---@param id string
---@param slots? table
function words.tell(player, id, slots) player:tell(words.text(id, slots)) end

--- Tells a character who is in the game, and writes to one who is away. One who was deleted gets nothing.
---@param uid string
---@param id string
---@param slots? table
function words.notify(uid, id, slots)
  local character = world:character(uid)
  if character then character:notify(words.text(id, slots)) end
end

---@param uid string
---@return string
function words.name_of(uid)
  local character = world:character(uid)
  return character and character.name or words.text("departed")
end

--- A length of time, in the largest unit that is not too rough for it.
---@param seconds number
---@return string
function words.time(seconds)
  if seconds > 2 * DAY then return words.text("time.days", { count = math.floor(seconds / DAY + 0.5) }) end
  if seconds > 2 * HOUR then return words.text("time.hours", { count = math.floor(seconds / HOUR + 0.5) }) end
  if seconds > MINUTE then return words.text("time.minutes", { count = math.floor(seconds / MINUTE + 0.5) }) end
  return words.text("time.seconds", { count = math.max(math.floor(seconds + 0.5), 1) })
end

--- An item's name, and what is in it.
---@param thing Item
---@return string
function words.with_contents(thing)
  local MOST_NAMED = 10
  local inside, names = thing:items(), {}
  if #inside == 0 then return thing.name end
  if thing.is_locked then return words.text("locked", { item = thing }) end
  for position = 1, math.min(#inside, MOST_NAMED) do names[position] = inside[position].name end
  return words.text("holding", { item = thing, contents = table.concat(names, ", "), more = #inside - #names })
end

--- What a buyer wants to know of an item that they cannot examine.
---@param player Creature
---@param thing Item
function words.describe(player, thing)
  local description = player:description_for(thing)
  if description ~= "" then player:tell(description) end
  words.tell(player, "facts", { item = words.with_contents(thing), worth = thing.worth })
  if thing.facts ~= "" then return player:tell(thing.facts) end
  -- Under tbaMUD's rules, `examine` shows no numbers.
  words.tell(player, "heft", { heft = thing.heft })
  if thing.damage then words.tell(player, "damage", { damage = thing.damage }) end
end

--- A button of a panel. Its command is in English, which every game understands.
---@param id string
---@param command string
---@return { label: string, command: string }
function words.button(id, command) return { label = words.text("button." .. id), command = command } end

return words
