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

--- Parts "5 arrows" into the count and the name.
---@param typed string
---@return integer? count
---@return string name
local function counted(typed)
  local digits, name = typed:match("^0*([1-9]%d*)%s+(.+)$")
  local count = digits and math.tointeger(tonumber(digits))
  return count, count and name or typed
end

---@param word string
---@return boolean
local function is_money(word)
  return is_word("parser.coins", word) or fold(word) == fold(words.text("money", { count = 1 }))
    or fold(word) == fold(words.text("money", { count = 100 }))
end

--- So many of a kind: a part of a bundle, or several items of one name. If there are too few, the player is told.
---@param player Creature
---@param first Item
---@param count integer?
---@param among Item[]
---@return Item[]?
local function portion(player, first, count, among)
  if not count then return { first } end
  if first.stack > 0 then
    if count <= first.amount then return { first:split(count) } end
    return words.tell(player, "storage.too_few", { count = first.amount })
  end
  local alike = {}
  for _, thing in ipairs(among) do
    if #alike < count and thing.id == first.id and thing.name == first.name then alike[#alike + 1] = thing end
  end
  if #alike == count then return alike end
  words.tell(player, "storage.too_few", { count = #alike })
end

---@param player Creature
---@param typed string Words of a name, perhaps after a count, or "all".
---@return Item[]? # The player is told if there are none.
local function carried_named(player, typed)
  local loose = {}
  for _, thing in ipairs(player:items()) do
    if not thing.is_worn then loose[#loose + 1] = thing end
  end
  if is_word("parser.all", typed) then return #loose > 0 and loose or words.tell(player, "storage.nothing_loose") end
  local count, name = counted(typed)
  local thing, why_not = player:find(name, "carried")
  if not thing then return player:tell(why_not) end
  return portion(player, thing, count, loose)
end

---@param player Creature
---@param typed string Words of a name, perhaps after a count, or a number from the list, or "all".
---@param things Item[]
---@return Item[]? # The player is told if there are none.
local function stored_named(player, typed, things)
  if is_word("parser.all", typed) then return things end
  local listed = typed:match("^%d+$") and things[tonumber(typed)]
  if listed then return { listed } end
  local count, name = counted(typed)
  local position, why_not = player:pick(name, things)
  if not position then return player:tell(why_not) end
  return portion(player, things[position], count, things)
end

---@param typed string
---@return boolean # Whether it is such as "50 gold".
local function names_gold(typed)
  local count, name = counted(typed)
  return count ~= nil and is_money(name)
end

---@param player Creature
---@param typed string
---@param deed Deed
function storage.put_in(player, typed, deed)
  if names_gold(typed) then return storage.deposit(player, typed, deed) end
  local stored, most = vault_of(deed), config.kind_of(deed).storage
  -- This comes first, so that no bundle is split for nothing.
  if stored.count >= most then return words.tell(player, "storage.full", { most = most }) end
  local things = carried_named(player, typed)
  if not things then return end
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
---@param typed string
---@param deed Deed
function storage.take_out(player, typed, deed)
  if names_gold(typed) then return storage.withdraw(player, typed, deed) end
  local stored = vault_of(deed)
  if stored.count == 0 then return words.tell(player, "storage.empty") end
  local things = stored_named(player, typed, stored:items())
  if not things then return end
  for _, thing in ipairs(things) do
    local name = thing.name
    local is_taken, refusal = stored:withdraw(thing, player)
    player:tell(is_taken and words.text("storage.taken", { item = name }) or refusal)
    if not is_taken then break end
  end
  show_panel(player, deed)
end

---@param player Creature
---@param typed string A number or "all", perhaps with a word for gold after it.
---@param all integer
---@return integer? # The player is told if it is no amount.
local function amount_in(player, typed, all)
  local first, rest = typed:match("^(%S*)%s*(.*)$")
  local amount = first:find("^%d+$") and #first <= 12 and tonumber(first)
  if is_word("parser.all", first) then amount = all end
  if amount and amount > 0 and (rest == "" or is_money(rest)) then return amount end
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
