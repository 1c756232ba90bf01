-- What others read when they look at a player.

---@param player Creature
local function show(player)
  local text = player.description
  if not text or text == "" then return player:tell(sentence "roleplay.appearance.none") end
  player:tell(sentence("roleplay.appearance.shown", { text = text }))
end

---@param player Creature
local function clear(player)
  player:set { description = false }
  player:tell(sentence "roleplay.appearance.cleared")
end

---The text is kept as one paragraph, so that no line of it can pass for the game's own.
---@param player Creature
---@param written string
local function change(player, written)
  local text = written:gsub("%s+", " "):gsub("^ ", ""):gsub(" $", "")
  if text == "" then return clear(player) end
  if player.is_muted then return player:tell(sentence "roleplay.appearance.muted") end
  local length, most = utf8.len(text) or #text, options.longest_description
  if length > most then
    return player:tell(sentence("roleplay.appearance.too_long", { length = length, most = most }))
  end
  player:set { description = text }
  show(player)
end

---@param player Creature
local function edit(player)
  if player.is_muted then return player:tell(sentence "roleplay.appearance.muted") end
  change(player, player:edit(player.description, sentence "roleplay.appearance.question"))
end

local names = word_list "roleplay.appearance.names"
world:command {
  names[1],
  aliases = names,
  group = sentence "roleplay.group",
  usage = sentence "roleplay.appearance.usage",
  help = sentence "roleplay.appearance.help",
  turn = false,
  run = function(e)
    if not e.actor.is_player then return false end
    if e.args == "" then return show(e.actor) end
    if is_word("roleplay.appearance.word_clear", e.args) then return clear(e.actor) end
    if is_word("roleplay.appearance.word_edit", e.args) then return edit(e.actor) end
    change(e.actor, e.args)
  end,
}

world:command {
  "wipeappearance",
  role = "admin",
  usage = "wipeappearance PLAYER",
  help = "Remove the description that a player has written.",
  turn = false,
  run = function(e)
    if e.args == "" then return false end
    local player = world:player(e.args)
    if not player then return e.actor:tell("Nobody in the game is called that.") end
    player:set { description = false }
    player:tell(sentence "roleplay.appearance.wiped")
    e.actor:tell("The description of " .. player.name .. " is removed.")
  end,
}
