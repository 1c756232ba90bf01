-- A house's storage, which is a vault under its owner's uid. Only the owner can reach it, and only at home.
local config = require "config"
local words = require "words"

local storage = {}

local MOST_PANEL_ROWS = 40

---@param deed Deed
---@return Vault
local function vault_of(deed)
  return vault("storage", deed.owner)
end

---@param deed Deed
---@return string
function storage.summary(deed)
  local stored, most = vault_of(deed), config.kind_of(deed).storage
  return words.text("storage.summary", { count = stored.count, most = most, gold = stored.gold })
end

---@param player Creature
---@param deed Deed
local function show_panel(player, deed)
  local rows = {}
  for position, thing in ipairs(vault_of(deed):items()) do
    if position > MOST_PANEL_ROWS then break end
    rows[position] = { text = thing.name, buttons = { words.button("take", tostring(position)) } }
  end
  player:panel("house", {
    title = words.text "storage.title",
    lines = { storage.summary(deed) },
    rows = rows,
    buttons = { words.button("store", ""), words.button("deposit", ""), words.button("withdraw", "") },
  })
end

---@param player Creature
---@param deed Deed
function storage.list(player, _, deed)
  player:tell(storage.summary(deed))
  for position, thing in ipairs(vault_of(deed):items()) do player:tell(("%4d. %s"):format(position, thing.name)) end
  show_panel(player, deed)
end

---@param player Creature
---@param typed string
---@return Item[]? things
---@return string? why_not
local function carried_named(player, typed)
  if not is_word("parser.all", typed) then
    local thing, why_not = player:find(typed, "carried")
    return thing and { thing }, why_not
  end
  local things = {}
  for _, thing in ipairs(player:items()) do
    if not thing.is_worn then things[#things + 1] = thing end
  end
  return #things > 0 and things or nil, words.text "storage.nothing_loose"
end

---@param player Creature
---@param typed string
---@param deed Deed
function storage.put_in(player, typed, deed)
  local things, why_not = carried_named(player, typed)
  if not things then return player:tell(why_not) end
  local stored, most = vault_of(deed), config.kind_of(deed).storage
  for _, thing in ipairs(things) do
    if stored.count >= most then
      words.tell(player, "storage.full", { most = most })
      break
    end
    local name = thing.name
    local is_stored, refusal = stored:deposit(thing)
    player:tell(is_stored and words.text("storage.stored", { item = name }) or refusal)
  end
  show_panel(player, deed)
end

---@param player Creature
---@param typed string Words of a name, a number from the list, or "all".
---@param deed Deed
function storage.take_out(player, typed, deed)
  local stored = vault_of(deed)
  local things = stored:items()
  if #things == 0 then return words.tell(player, "storage.empty") end
  if not is_word("parser.all", typed) then
    local position, why_not = typed:match("^%d+$") and tonumber(typed), nil
    if not things[position] then position, why_not = player:pick(typed, things) end
    if not position then return player:tell(why_not) end
    things = { things[position] }
  end
  for _, thing in ipairs(things) do
    local name = thing.name
    local is_taken, refusal = stored:withdraw(thing, player)
    player:tell(is_taken and words.text("storage.taken", { item = name }) or refusal)
    if not is_taken then break end
  end
  show_panel(player, deed)
end

---@param player Creature
---@param typed string A number, perhaps with a word for gold after it, or "all".
---@param all integer
---@return integer? # The player is told if it is no amount.
local function amount_in(player, typed, all)
  local digits = typed:match("^(%d+)$") or typed:match("^(%d+) %S+$")
  local amount = is_word("parser.all", typed) and all or digits and #digits <= 12 and tonumber(digits)
  if amount and amount > 0 then return amount end
  words.tell(player, "storage.how_much")
end

---@param player Creature
---@param typed string
---@param deed Deed
function storage.deposit(player, typed, deed)
  local amount = amount_in(player, typed, player.gold)
  if not amount then return end
  local is_done, refusal = vault_of(deed):deposit_gold(player, amount)
  player:tell(is_done and words.text("storage.deposited", { gold = amount }) or refusal)
  show_panel(player, deed)
end

---@param player Creature
---@param typed string
---@param deed Deed
function storage.withdraw(player, typed, deed)
  local stored = vault_of(deed)
  local amount = amount_in(player, typed, stored.gold)
  if not amount then return end
  local is_done, refusal = stored:withdraw_gold(player, amount)
  player:tell(is_done and words.text("storage.withdrawn", { gold = amount }) or refusal)
  show_panel(player, deed)
end

--- Everything goes to the owner. If they have been deleted, it goes with them, as what they carried did.
---@param deed Deed
---@param owner Character?
function storage.empty(deed, owner)
  local stored = vault_of(deed)
  for _, thing in ipairs(stored:items()) do
    if owner then
      assert(stored:withdraw(thing, owner))
    else
      thing:destroy()
    end
  end
  if stored.gold == 0 then return end
  if owner then
    assert(stored:withdraw_gold(owner, stored.gold))
  else
    stored:burn_gold(stored.gold)
  end
end

return storage
