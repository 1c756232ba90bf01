-- Shows clans and their members, as text and as a panel.
local board = require "board"
local invitations = require "invitations"
local ranks = require "ranks"
local register = require "register"
local treasury = require "treasury"
local words = require "words"

local overview = {}

local PAGE = 20
local MOST_ROWS = 30
local LONGEST_NAME_BYTES = 96

---@param clan Clan
---@return string
local function heading(clan)
  return words.text("heading", { clan = clan.name, leader = words.name_of(clan.leader), count = #clan.members })
end

---@param player Creature
---@param clan Clan
---@return string[]
local function facts_for_member(player, clan)
  return {
    heading(clan),
    words.text("your_rank", { rank = ranks.name(ranks.of(clan, player.uid)) }),
    words.text("treasury", { amount = treasury.vault(clan).gold }),
    words.text("board", { count = #board.notices(clan) }),
  }
end

---@param player Creature
---@param clan Clan
---@return table[]
local function rows_of_members(player, clan)
  local rows, own_rank, can_promote = {}, ranks.of(clan, player.uid), ranks.has(player, clan, "promote")
  for position, member in ipairs(ranks.roster(clan)) do
    if position > MOST_ROWS then break end
    local name, buttons = member.character.name, {}
    if can_promote and member.rank + 1 < own_rank then
      table.insert(buttons, words.button("promote", "clan promote " .. name))
    end
    if can_promote and member.rank > 1 and member.rank < own_rank then
      table.insert(buttons, words.button("demote", "clan demote " .. name))
    end
    rows[position] = { text = name, detail = ranks.name(member.rank), buttons = buttons }
  end
  return rows
end

---@param player Creature
---@param clan Clan
local function draw(player, clan)
  local buttons = {
    words.button("say", "ctell "),
    words.button("board", "clan board"),
    words.button("members", "clan members"),
    words.button("treasury", "clan treasury"),
    words.button("deposit", "clan deposit "),
  }
  for _, right in ipairs { "withdraw", "post", "invite", "expel" } do
    if ranks.has(player, clan, right) then table.insert(buttons, words.button(right, "clan " .. right .. " ")) end
  end
  player:panel("clan", {
    title = clan.name, lines = facts_for_member(player, clan), rows = rows_of_members(player, clan), buttons = buttons,
  })
end

---@return string[]
local function facts_for_outsider()
  return { words.text("no_clan"), words.text("how_to_found", { price = options.founding_cost }) }
end

---@param player Creature
local function draw_for_outsider(player)
  local rows = {}
  for position, clan in ipairs(invitations.of(player)) do
    rows[position] = {
      text = clan.name,
      detail = words.text("invites_you"),
      buttons = {
        words.button("join", "clan join " .. clan.name), words.button("decline", "clan decline " .. clan.name),
      },
    }
  end
  player:panel("clan", {
    title = words.text("group"),
    lines = facts_for_outsider(),
    rows = rows,
    buttons = { words.button("list", "clan list"), words.button("found", "clan found ") },
  })
end

--- Brings a player's panel up to date, if they have it open.
---@param player Creature
function overview.refresh(player)
  if not player:has_panel("clan") then return end
  local clan = register.clan_of(player.uid)
  if clan then draw(player, clan) else draw_for_outsider(player) end
end

--- What `clan` alone shows.
---@param player Creature
---@param clan? Clan
function overview.own(player, clan)
  if clan then
    for _, line in ipairs(facts_for_member(player, clan)) do player:tell(line) end
    return draw(player, clan)
  end
  for _, line in ipairs(facts_for_outsider()) do player:tell(line) end
  for _, inviting in ipairs(invitations.of(player)) do words.tell(player, "invitation", { clan = inviting.name }) end
  draw_for_outsider(player)
end

---@type Verb
function overview.list(player, from)
  if #from > LONGEST_NAME_BYTES then return words.tell(player, "no_such_clan") end
  words.tell(player, "count", { count = register.count() })
  for position, clan in ipairs(register.from(from, PAGE + 1)) do
    if position > PAGE then return words.tell(player, "more", { clan = clan.name }) end
    player:tell("  " .. heading(clan))
  end
end

--- Who is in the game is left to `who`, which keeps unseen staff unseen.
---@type Verb
function overview.members(player, _, clan)
  player:tell(heading(clan))
  local names = {}
  local roster = ranks.roster(clan)
  for position, member in ipairs(roster) do
    table.insert(names, member.character.name)
    if position == #roster or roster[position + 1].rank ~= member.rank then
      words.tell(player, "members", { rank = ranks.name(member.rank), names = table.concat(names, ", ") })
      names = {}
    end
  end
end

--- Of a clan, or of the clan of a character.
---@type Verb
function overview.info(player, name, own_clan)
  local clan = own_clan
  if name ~= "" then
    local character = world:character_named(name)
    clan = register.named(name) or (character and register.clan_of(character.uid))
  end
  if not clan then return words.tell(player, "no_such_clan") end
  overview.members(player, "", clan)
end

return overview
