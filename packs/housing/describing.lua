-- The owner's own words for a room. A mute stops them, and whoever ignores the owner is not shown them.
local deeds = require "deeds"
local storeys = require "storeys"
local words = require "words"

local describing = {}

local LONGEST_NAME = 40
local LONGEST_DESCRIPTION = 1000

---@param player Creature
---@param text string
---@param most integer
---@return boolean # The player is told if not.
local function may_write(player, text, most)
  if player.is_muted then
    words.tell(player, "text.muted")
  elseif (utf8.len(text) or #text) > most then
    words.tell(player, "text.too_long", { most = most })
  else
    return true
  end
  return false
end

---@param player Creature
---@param typed string
---@param deed Deed
function describing.name(player, typed, deed)
  if not may_write(player, typed, LONGEST_NAME) then return end
  player.place.vars.name = typed ~= "" and typed or nil
  storeys.build(deed)
  words.tell(player, "text.named", { title = player.place.name })
end

--- With no words, it opens the editor. An empty text brings back the plain description.
---@param player Creature
---@param typed string
function describing.describe(player, typed)
  if not may_write(player, typed, LONGEST_DESCRIPTION) then return end
  local place, text = player.place, typed
  if text == "" then
    text = player:edit(place.vars.is_described and place.description or nil, words.text "text.question")
    if not place.exists then return words.tell(player, "no_house") end
    if not may_write(player, text, LONGEST_DESCRIPTION) then
      -- They are shown what they wrote, so that they need not write it all again.
      return player:tell(text)
    end
  end
  local is_described = text:find("%S") ~= nil
  place.vars.is_described = is_described or nil
  if is_described then place:set { description = text } end
  storeys.build(deeds.of(player.uid))
  words.tell(player, is_described and "text.described" or "text.plain_again")
end

---@param deed Deed
function describing.clear(deed)
  for _, place in ipairs(storeys.all(deed)) do
    place.vars.name = nil
    place.vars.is_described = nil
  end
  storeys.build(deed)
end

room("home"):on("described", function(e)
  local uid, storey = storeys.owner_of(e.self)
  local owner = world:character(uid)
  if not owner or uid == e.actor.uid or e.actor.is_staff then return end
  if owner.is_muted or e.actor:ignores(owner) then
    e.view.name, e.view.description = storeys.plain_text(deeds.of(uid), storey)
  end
end)

return describing
