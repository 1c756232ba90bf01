-- Tells players the pack's sentences, which are in words.toml, and reads their words.
local words = {}

local MOST_GOLD = 1000000000000

---@param id string Without `clans.` before it.
---@param slots? table
---@return string
function words.text(id, slots) return sentence("clans." .. id, slots) end

---@param player Creature
---@param id string
---@param slots? table
function words.tell(player, id, slots) player:tell(words.text(id, slots)) end

---@param uid string
---@return string
function words.name_of(uid)
  local character = world:character(uid)
  return character and character.name or words.text("departed")
end

--- A button of a panel. Its command is in English, which every game understands.
---@param id string
---@param command string
---@return { label: string, command: string }
function words.button(id, command) return { label = words.text("button." .. id), command = command } end

---@param line string
---@return string first
---@return string rest
function words.first(line) return line:match("^%s*(%S*)%s*(.*)$") end

--- A whole number from 1 to the most gold that a purse holds.
---@param word string
---@return integer?
function words.whole(word)
  local digits = word:match("^#?(%d+)$")
  local number = digits and math.tointeger(tonumber(digits))
  if number and number >= 1 and number <= MOST_GOLD then return number end
end

return words
