-- Reads what follows a command's name.
local verbs = require "riffle/verbs"
local words = require "words"

local parsing = {}

--- The most gold that a purse holds.
parsing.MOST_GOLD = 1000000000000

---@param line string
---@return string first
---@return string rest
function parsing.first_word(line) return line:match("^%s*(%S*)%s*(.*)$") end

---@param line string
---@return string rest
---@return string last
function parsing.last_word(line)
  local last, rest = parsing.first_word(line:reverse())
  return rest:reverse(), last:reverse()
end

--- A whole number from 1 to the most gold. It may have `#` before it, as lots are shown.
---@param word string
---@return integer?
function parsing.whole(word)
  local digits = word:match("^#?(%d+)$")
  local number = digits and math.tointeger(tonumber(digits))
  if number and number >= 1 and number <= parsing.MOST_GOLD then return number end
end

---@param name string One of the lists under `market.word`.
---@param typed string
---@return boolean
function parsing.is(name, typed) return typed ~= "" and is_word("market.word." .. name, typed) end

--- The function for a line's first word, and the rest of the line.
---@param known { word: string, run: function }[]
---@param line string
---@return function?
---@return string rest
---@return boolean? is_abbreviated
function parsing.verb(known, line)
  local first, rest = parsing.first_word(line)
  local verb, is_abbreviated = verbs.meant("market.word.", known, first)
  if not verb then return nil, line end
  return verb.run, rest, is_abbreviated
end

---@param word string
---@return boolean
local function is_money(word)
  if parsing.is("gold", word) then return true end
  local typed = fold(word)
  return typed == fold(words.text("money", { count = 1 })) or typed == fold(words.text("money", { count = 100 }))
end

--- The amount in "50" or "50 gold".
---@param line string
---@return integer?
function parsing.gold(line)
  local first, rest = parsing.first_word(line)
  if rest == "" or is_money(rest) then return parsing.whole(first) end
end

--- Parts "blade 50", "blade for 50" or "blade for 50 gold" into the goods and the price.
---@param line string
---@return string goods
---@return integer? price
function parsing.priced(line)
  local rest, last = parsing.last_word(line)
  if is_money(last) then rest, last = parsing.last_word(rest) end
  local goods, before = parsing.last_word(rest)
  if not parsing.is("for", before) then goods = rest end
  return goods, parsing.whole(last)
end

local SECONDS = { m = 60, h = 3600, d = 86400 }

--- Takes a time such as "30m", "2h" or "1d" from the end of a line.
---@param line string
---@return string rest
---@return integer? seconds
function parsing.timed(line)
  local rest, last = parsing.last_word(line)
  local digits, unit = last:lower():match("^(%d+)([mhd])$")
  local count = digits and parsing.whole(digits)
  if not count then return line end
  return rest, count * SECONDS[unit]
end

--- The carried item that "blade", "2.blade" or "5 stones" names, and how many pieces of it are meant.
--- If there is none, the player is told why.
---@param player Creature
---@param line string
---@return Item?
---@return integer?
function parsing.carried(player, line)
  local first, rest = parsing.first_word(line)
  local count = rest ~= "" and parsing.whole(first) or nil
  local thing, why_not = player:find(count and rest or line, "carried")
  if not thing then return player:tell(why_not) end
  if thing.is_worn then return words.tell(player, "worn", { item = thing }) end
  if thing.stack == 0 then
    if count and count > 1 then return words.tell(player, "one_at_a_time") end
    return thing
  end
  if count and count > thing.amount then return words.tell(player, "too_few", { item = thing }) end
  return thing, count
end

--- Whether each word that was typed begins a word of the name. Both have been through `fold`.
---@param name string
---@param typed string
---@return boolean
function parsing.matches(name, typed)
  name = " " .. name
  for word in typed:gmatch("%S+") do
    if not name:find(" " .. word, 1, true) then return false end
  end
  return true
end

return parsing
