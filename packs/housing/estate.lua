-- Buying a house, moving, and selling up.
local config = require "config"
local deeds = require "deeds"
local doors = require "doors"
local storage = require "storage"
local storeys = require "storeys"
local words = require "words"

local estate = {}

---@param deed Deed
---@return integer
local function refund_for(deed)
  return deed.paid * options.refund // 100
end

---@param player Creature
---@return Street? # The player is told if they cannot do business where they are.
local function street_under(player)
  local street = not player.is_apart and config.street_at[player.place.id]
  if street then return street end
  local names = {}
  for position, other in ipairs(config.streets) do names[position] = world:place(other.at).name end
  words.tell(player, "estate.no_street", { streets = table.concat(names, ", ") })
end

---@param player Creature
---@param street Street
---@param typed string A kind's id, or words of its name.
---@return HouseKind? # The player is told if there is none such.
local function kind_named(player, street, typed)
  local names = {}
  for position, kind in ipairs(street.kinds) do
    if kind.id == typed then return kind end
    names[position] = kind.name
  end
  local position, why_not = player:pick(typed, names)
  if not position then player:tell(why_not) end
  return street.kinds[position]
end

---@param player Creature
function estate.list(player)
  local street = street_under(player)
  if not street then return end
  local verb = deeds.of(player.uid) and "move" or "buy"
  local rows = {}
  words.tell(player, "estate.heading")
  for position, kind in ipairs(street.kinds) do
    local terms = words.text("estate.terms", { price = kind.price, storeys = kind.storeys, storage = kind.storage })
    player:tell("  " .. words.text("line", { name = kind.name, detail = terms }))
    local button, refund = words.button(verb, kind.id), kind.price * options.refund // 100
    if refund < kind.price then
      button.warning = words.text("estate.warning", { price = kind.price, refund = refund })
    end
    rows[position] = { text = kind.name, detail = terms, buttons = { button } }
  end
  words.tell(player, "estate.how_to_" .. verb)
  player:panel("house", { title = words.text "estate.title", rows = rows })
end

---@param player Creature
---@param typed string
function estate.buy(player, typed)
  if player.is_guest then return words.tell(player, "estate.guest") end
  if deeds.of(player.uid) then return words.tell(player, "estate.one_each") end
  if typed == "" then return estate.list(player) end
  local street = street_under(player)
  local kind = street and kind_named(player, street, typed)
  if not kind then return end
  if not player:take_gold(kind.price) then return words.tell(player, "too_dear", { price = kind.price }) end

  local deed = {
    owner = player.uid, kind = kind.id, street = street.at, paid = kind.price, storeys = kind.storeys, guests = {},
  }
  deeds.save(deed)
  storeys.build(deed)
  words.tell(player, "estate.bought", { kind = kind.name })
  player:panel("house", { title = storeys.name_of(deed), buttons = { words.button "enter" } })
end

--- The rooms themselves move, so all that is in them stays as it was.
---@param player Creature
---@param typed string
---@param deed Deed
function estate.move(player, typed, deed)
  if typed == "" then return estate.list(player) end
  local street = street_under(player)
  local kind = street and kind_named(player, street, typed)
  if not kind then return end
  if kind.id == deed.kind and street.at == deed.street then return words.tell(player, "estate.same") end
  local due = kind.price - refund_for(deed)
  if due > 0 and not player:take_gold(due) then return words.tell(player, "too_dear", { price = due }) end

  words.tell(player, "estate.moved", { kind = kind.name })
  if due < 0 then player:give_gold(-due) end
  doors.show_out_all(deed, function() return true end)
  storeys.pull_down(deed, kind.storeys + 1, config.street_of(deed))
  deed.kind, deed.street, deed.paid, deed.storeys = kind.id, street.at, kind.price, kind.storeys
  deeds.save(deed)
  storeys.build(deed)
  player:panel("house", { title = storeys.name_of(deed), buttons = { words.button "enter" } })
end

--- Ends the house. Its owner, who may be away or deleted, gets all that was in it if they still exist.
---@param deed Deed
function estate.wind_up(deed)
  local owner = world:character(deed.owner)
  storage.empty(deed, owner)
  storeys.pull_down(deed, 1, config.street_of(deed))
  deeds.cancel(deed)
  if owner and refund_for(deed) > 0 then assert(owner:pay(refund_for(deed))) end
end

---@param player Creature
---@param typed string
---@param deed Deed
function estate.sell(player, typed, deed)
  local is_at_home = storeys.owner_of(player.place) == deed.owner
  if not is_at_home and not street_under(player) then return end
  if not is_word("housing.word.confirm", typed) then
    return words.tell(player, "estate.confirm", { kind = config.kind_of(deed).name, refund = refund_for(deed) })
  end
  words.tell(player, "estate.sold", { kind = config.kind_of(deed).name })
  player:panel("house", nil)
  estate.wind_up(deed)
end

return estate
