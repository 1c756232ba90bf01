-- Each clan's board. A notice is its author's speech, so it comes under mutes, ignoring and reports.
local ranks = require "ranks"
local register = require "register"
local words = require "words"

local board = {}

local LONGEST_NOTICE = 300
local MOST_NOTICES = 50

---@class Notice
---@field number integer It keeps this while others are erased.
---@field author string A uid.
---@field text string

local notices = store "notices"

---@param clan Clan
---@param number integer
---@return string
local function key_of(clan, number) return ("%d %012d"):format(clan.number, number) end

---@param clan Clan
---@return Notice[]
function board.notices(clan)
  local found = {}
  for position, row in ipairs(notices:range { prefix = clan.number .. " ", limit = MOST_NOTICES }) do
    found[position] = row.value
  end
  return found
end

---@type Verb
function board.show(player, _, clan)
  local all = board.notices(clan)
  words.tell(player, "board", { count = #all })
  for _, notice in ipairs(all) do
    local author = world:character(notice.author)
    local slots = { number = notice.number, name = words.name_of(notice.author), text = notice.text }
    words.tell(player, author and player:ignores(author) and "notice_ignored" or "notice", slots)
  end
end

---@type Verb
function board.post(player, text, clan)
  if text == "" then return words.tell(player, "how_to_post") end
  if (utf8.len(text) or #text) > LONGEST_NOTICE then
    return words.tell(player, "notice_too_long", { most = LONGEST_NOTICE })
  end
  if #board.notices(clan) >= options.board_notices then return words.tell(player, "board_full") end

  local number = (clan.last_notice or 0) + 1
  local slots = { name = player.name, number = number, text = text }
  local lines = { { to = player, text = words.text("you_post", slots) } }
  local heard = words.text("posts", slots)
  for _, uid in ipairs(clan.members) do
    local character = world:character(uid)
    local reader = character and character.player
    if reader and reader ~= player then table.insert(lines, { to = reader, text = heard }) end
  end
  local ok, why_not = player:address(text, lines)
  if not ok then return player:tell(why_not) end
  notices:set(key_of(clan, number), { number = number, author = player.uid, text = text })
  clan.last_notice = number
  register.save(clan)
end

---@type Verb
function board.erase(player, args, clan)
  local number = words.whole(args)
  local notice = number and notices:get(key_of(clan, number))
  if not notice then return words.tell(player, "no_notice") end
  if notice.author ~= player.uid and not ranks.allows(player, clan, "erase") then return end
  notices:set(key_of(clan, number), nil)
  words.tell(player, "erased", { number = number })
end

---@param clan Clan
function board.clear(clan)
  for _, notice in ipairs(board.notices(clan)) do notices:set(key_of(clan, notice.number), nil) end
end

return board
