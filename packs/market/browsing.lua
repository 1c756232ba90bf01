-- Shows lots, as text and as a panel. Anyone can look, from anywhere.
local lots = require "lots"
local parsing = require "parsing"
local visits = require "visits"
local words = require "words"

local browsing = {}

local PAGE = 15
--- One command looks through no more lots than this, however large the market is.
local MOST_SEARCHED = 300
local MOST_SEARCH_BYTES = 60

---@param lot Lot
---@return string
local function terms_of(lot)
  local slots = { price = lot.price, seller = words.name_of(lot.seller), time = words.time(lot.ends - world.time) }
  if not lot.is_auction then return words.text("terms.fixed", slots) end
  if not lot.bidder then return words.text("terms.opening", slots) end
  slots.bidder = words.name_of(lot.bidder)
  return words.text("terms.bid", slots)
end

---@param player Creature
---@param lot Lot
local function tell_lot(player, lot)
  words.tell(player, "lot", { number = lot.number, item = lots.item_of(lot), terms = terms_of(lot) })
end

---@param player Creature
---@param lot Lot
---@return table
local function row_of(player, lot)
  local buttons = { words.button("show", "market show " .. lot.number) }
  if lot.seller == player.uid then
    if not lot.bidder then table.insert(buttons, words.button("cancel", "market cancel " .. lot.number)) end
  elseif lot.is_auction then
    table.insert(buttons, words.button("bid", "bid " .. lot.number .. " "))
  else
    table.insert(buttons, words.button("buy", "market buy " .. lot.number))
  end
  local text = words.text("row", { number = lot.number, item = lots.item_of(lot) })
  return { text = text, detail = terms_of(lot), buttons = buttons }
end

---@param player Creature
---@param page Lot[]
---@param has_more boolean
local function draw(player, page, has_more)
  local rows, numbers = {}, {}
  for position = 1, math.min(#page, PAGE) do
    rows[position], numbers[position] = row_of(player, page[position]), page[position].number
  end
  local buttons = {
    words.button("all", "market"),
    words.button("find", "market find "),
    words.button("mine", "market mine"),
    words.button("sell", "market sell "),
    words.button("auction", "market auction "),
  }
  if has_more then table.insert(buttons, words.button("more", "market more")) end
  local lines = { words.text("count", { count = lots.count() }) }
  player:panel("market", { title = words.text("button.market"), lines = lines, rows = rows, buttons = buttons })
  visits.of(player).shown = numbers
end

--- A page of the lots that match, and the number from which the search goes on.
---@param typed string
---@param highest? integer
---@return Lot[]
---@return integer?
local function search(typed, highest)
  local most = typed == "" and PAGE or MOST_SEARCHED
  local page = {}
  for position, lot in ipairs(lots.newest(highest, most + 1)) do
    if #page == PAGE or position > most then return page, lot.number end
    if parsing.matches(lot.name, typed) and not lots.is_void(lot) then table.insert(page, lot) end
  end
  return page
end

---@param player Creature
---@param typed string
---@param highest? integer
local function show_page(player, typed, highest)
  local page, next_number = search(typed, highest)
  visits.of(player).search = next_number and { typed = typed, next = next_number }
  if typed == "" then
    words.tell(player, "count", { count = lots.count() })
  elseif #page == 0 then
    words.tell(player, next_number and "no_match_yet" or "no_match")
    if not next_number and not highest then words.tell(player, "see_help") end
  end
  for _, lot in ipairs(page) do tell_lot(player, lot) end
  if next_number then words.tell(player, "has_more") end
  if typed == "" and not highest then words.tell(player, #page == 0 and "how_to_sell" or "hint") end
  draw(player, page, next_number ~= nil)
end

---@param player Creature
---@param args string Words of an item's name, or none for every lot.
function browsing.find(player, args)
  if #args > MOST_SEARCH_BYTES then return words.tell(player, "no_match") end
  show_page(player, fold(args))
end

---@param player Creature
function browsing.more(player)
  local last = visits.of(player).search
  if not last then return words.tell(player, "no_more") end
  show_page(player, last.typed, last.next)
end

---@param player Creature
function browsing.mine(player)
  local page = lots.of(player.uid, "sells")
  for _, lot in ipairs(lots.of(player.uid, "bids")) do table.insert(page, lot) end
  words.tell(player, #page == 0 and "no_stakes" or "stakes")
  for _, lot in ipairs(page) do tell_lot(player, lot) end
  visits.of(player).search = nil
  draw(player, page, false)
end

---@param player Creature
---@param args string A lot's number.
---@return boolean?
function browsing.show(player, args)
  local number = parsing.whole(args)
  if not number then return false end
  local lot = lots.get(number)
  if not lot or lots.is_void(lot) then return words.tell(player, "no_lot", { number = number }) end
  tell_lot(player, lot)
  words.describe(player, lots.item_of(lot))
end

--- Brings the lots in a player's panel up to date, if they have it open.
---@param player Creature
function browsing.refresh(player)
  local visit, page = visits.of(player), {}
  if not visit.shown or not player:has_panel("market") then return end
  for _, number in ipairs(visit.shown) do page[#page + 1] = lots.get(number) end
  draw(player, page, visit.search ~= nil)
end

return browsing
